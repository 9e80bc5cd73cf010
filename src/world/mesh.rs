//! The level's triangles, arranged so that a frame needs one draw for each texture and page.

use crate::geometry::{Vec3, Vertex};
use cgmath::InnerSpace;
use std::ops::Range;

#[derive(Default)]
pub struct Mesh {
    /// The vertices, in pages small enough for 16-bit indices.
    pub pages: Vec<std::sync::Arc<[Vertex]>>,
    pub batches: Vec<Batch>,
    pub indices: Vec<u16>,
    pub(super) runs: Vec<Run>,
    /// Each part's range of `runs`.
    pub(super) part_runs: Vec<Range<u32>>,
}

/// What is seen or hidden as a whole: a leaf's polygons, or a model's. The leaves come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part(pub(super) u32);

impl Part {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// The page and material that the triangles of one draw call share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Batch {
    pub page: u16,
    pub material: u16,
}

/// A part's triangles in one batch.
pub(super) struct Run {
    pub batch: u32,
    pub indices: Range<u32>,
}

impl Mesh {
    pub fn parts(&self) -> impl Iterator<Item = Part> + use<> {
        (0..self.part_runs.len() as u32).map(Part)
    }

    /// The part's ranges of `indices`, each with its index in `batches`.
    pub fn runs_of(&self, part: Part) -> impl Iterator<Item = (usize, Range<u32>)> + Clone {
        let Range { start, end } = self.part_runs[part.index()];
        self.runs[start as usize..end as usize].iter().map(|run| (run.batch as usize, run.indices.clone()))
    }

    pub fn triangles_of(&self, part: Part) -> impl Iterator<Item = (usize, &[u16])> + Clone {
        self.runs_of(part).map(|(batch, indices)| (batch, &self.indices[indices.start as usize..indices.end as usize]))
    }

    pub fn vertices_of(&self, part: Part) -> impl Iterator<Item = [Vertex; 3]> {
        self.triangles_of(part).flat_map(|(batch, indices)| {
            let page = &self.pages[usize::from(self.batches[batch].page)];
            indices.as_chunks().0.iter().map(|triangle: &[u16; 3]| triangle.map(|index| page[usize::from(index)]))
        })
    }

    pub fn corners_of(&self, part: Part) -> impl Iterator<Item = [Vec3; 3]> {
        self.vertices_of(part).map(|triangle| triangle.map(|vertex| vertex.position.into()))
    }

    pub fn area_of(&self, part: Part) -> f64 {
        self.corners_of(part).map(|[a, b, c]| f64::from((b - a).cross(c - a).magnitude()) / 2.0).sum()
    }
}
