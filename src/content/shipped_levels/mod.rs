//! The built-in levels in compiled form, which `make data` writes to `data/compiled`, so that no player waits for one.
//!
//! Their textures are over half of their bytes and mostly the same, so each is kept once, in a file of its own.

use super::vfs::built_in_file;
use crate::formats::PackedImage;
use crate::stable_hash::StableHash;
use crate::world::{Level, MaterialImage, level_file};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::collections::BTreeMap;

const FOLDER: &str = "compiled";
const INDEX_FILE: &str = "index.json";

#[derive(Serialize, Deserialize)]
struct IndexEntry {
    /// The level's `.nlv`, deflated, with stand-ins for its images.
    file: String,
    /// The hash of the level's source, and that of its source and textures together.
    content_hashes: [String; 2],
    /// The PNG file of each material that has an image of its own.
    images: BTreeMap<usize, String>,
}

/// Returns the level that was compiled from this content, if the binary holds it.
pub fn shipped_level(content_hash: StableHash) -> Option<Level> {
    let read = |name: &str| built_in_file(&format!("{FOLDER}/{name}"));
    let index: Vec<IndexEntry> = serde_json::from_slice(&read(INDEX_FILE)?).ok()?;
    let entry = index.iter().find(|entry| entry.content_hashes.contains(&content_hash.to_string()))?;
    let mut level = level_file::parse(&fdeflate::decompress_to_vec(&read(&entry.file)?).ok()?).ok()?;
    for (&material, name) in &entry.images {
        let Cow::Borrowed(png) = read(name)? else { return None };
        level.info.materials.get_mut(material)?.image = MaterialImage::Embedded(PackedImage::BuiltIn(png).decoded());
    }
    Some(level)
}

#[cfg(test)]
mod tests;
