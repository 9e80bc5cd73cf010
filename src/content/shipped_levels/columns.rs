//! Rearranges a compiled level's mesh in place, so that the file deflates to three quarters of the size.
//!
//! Vertices are stored field by field, and indices as their differences.

use crate::content::differences::{self, transpose};
use crate::geometry::Vertex;
use serde::{Deserialize, Serialize};
use std::ops::Range;

const VERTEX_WORDS: usize = size_of::<Vertex>() / 4;

/// Where the mesh lies in the file.
#[derive(Serialize, Deserialize)]
pub struct MeshPlaces {
    pages: Vec<Range<usize>>,
    indices: Range<usize>,
}

impl MeshPlaces {
    #[cfg(test)]
    pub fn rearrange(file: &mut [u8], mesh: &crate::world::LevelMesh) -> Self {
        let place_of = |bytes: &[u8]| {
            let start = (0..file.len()).find(|&start| file[start..].starts_with(bytes)).unwrap();
            start..start + bytes.len()
        };
        let pages: Vec<_> = mesh.pages.iter().map(|page| place_of(bytemuck::cast_slice(page))).collect();
        let indices = place_of(bytemuck::cast_slice(&mesh.indices));
        pages.iter().for_each(|page| transpose(file[page.clone()].as_chunks_mut::<4>().0, VERTEX_WORDS));
        differences::encode(&mut file[indices.clone()]);
        Self { pages, indices }
    }

    pub fn restore(&self, file: &mut [u8]) -> Option<()> {
        for page in &self.pages {
            let words = file.get_mut(page.clone())?.as_chunks_mut::<4>().0;
            transpose(words, words.len() / VERTEX_WORDS);
        }
        file.get_mut(self.indices.clone()).map(differences::decode)
    }
}
