//! The built-in levels in compiled form, which `make data` writes to `data/compiled`, so that no player waits for one.
//!
//! Their textures are over half of their bytes and mostly the same, so each is kept once. Most are built-in textures in
//! brighter colours, and of those only the palette is kept.

mod columns;

use super::vfs::built_in_file;
use crate::formats::PackedImage;
use crate::parallel;
use crate::stable_hash::StableHash;
use crate::world::{Level, MaterialImage, level_file};
use columns::MeshPlaces;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

const FOLDER: &str = "compiled";
const INDEX_FILE: &str = "index.json";

#[derive(Serialize, Deserialize)]
struct IndexEntry {
    /// The level's `.nlv`, deflated, with stand-ins for its images.
    file: String,
    mesh: MeshPlaces,
    /// The hash of the level's source, and that of its source and textures together.
    content_hashes: [String; 2],
    /// For each material that has an image of its own.
    images: BTreeMap<usize, ShippedImage>,
}

#[derive(Serialize, Deserialize)]
struct ShippedImage {
    /// Any built-in PNG file.
    png: String,
    /// A file of the 256 colours that take the place of the PNG file's.
    palette: Option<String>,
}

impl ShippedImage {
    fn read(&self) -> Option<PackedImage> {
        let Cow::Borrowed(png) = built_in_file(&self.png)? else { return None };
        let mut image = PackedImage::BuiltIn(png).decoded();
        if let (Some(name), PackedImage::Indexed { palette, .. }) = (&self.palette, &mut image) {
            *palette = Arc::new(built_in_file(name)?.as_chunks().0.try_into().ok()?);
        }
        Some(image)
    }
}

impl IndexEntry {
    fn read_without_images(&self) -> Option<Level> {
        let mut file = fdeflate::decompress_to_vec(&read(&self.file)?).ok()?;
        self.mesh.restore(&mut file)?;
        level_file::parse(&file).ok()
    }

    fn read_images(&self) -> Option<Vec<PackedImage>> {
        self.images.values().map(ShippedImage::read).collect()
    }
}

fn read(name: &str) -> Option<Cow<'static, [u8]>> {
    built_in_file(&format!("{FOLDER}/{name}"))
}

/// Returns the level that was compiled from this content, if the binary holds it.
pub fn shipped_level(content_hash: StableHash) -> Option<Level> {
    let index: Vec<IndexEntry> = serde_json::from_slice(&read(INDEX_FILE)?).ok()?;
    let entry = index.iter().find(|entry| entry.content_hashes.contains(&content_hash.to_string()))?;
    let (images, level) = parallel::join(|| entry.read_images(), || entry.read_without_images());
    let (images, mut level) = images.zip(level)?;
    for (&material, image) in entry.images.keys().zip(images) {
        level.info.materials.get_mut(material)?.image = MaterialImage::Embedded(image);
    }
    Some(level)
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod writer;
