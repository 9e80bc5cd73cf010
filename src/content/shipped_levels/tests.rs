//! Checks the shipped levels against the compiler, and makes them again.

use super::writer::{self, CompiledLevel};
use super::*;
use crate::content::levels::EXTENSIONS;
use crate::content::vfs::built_in_files;
use crate::content::{LevelData, LevelName, Vfs};
use crate::world::PvsQuality;
use std::path::Path;

fn compile_built_in_levels() -> impl Iterator<Item = CompiledLevel> {
    let built_in = Vfs::new(&[]).unwrap();
    built_in.list("levels", &EXTENSIONS).into_iter().map(move |name| {
        // Any data folder makes the textures count in the hash.
        let empty_folder = tempfile::tempdir().unwrap();
        let modded = Vfs::new(&[empty_folder.path().into()]).unwrap();
        let [(input, source_hash), (_, full_hash)] =
            [&built_in, &modded].map(|vfs| match vfs.load_level(LevelName::Listed(name.clone())).unwrap().data {
                LevelData::Uncompiled(input, hash) => (input, hash),
                LevelData::Compiled(_) => panic!("{name} has no source"),
            });
        let level = Level::compile(*input, PvsQuality::Full, &Default::default());
        CompiledLevel { name, content_hashes: [source_hash, full_hash], level }
    })
}

/// A shipped image has the same pixels, but may have another order of colours.
fn comparable(mut level: Level) -> Vec<u8> {
    for material in &mut level.info.materials {
        if let MaterialImage::Embedded(image) = &mut material.image {
            *image = image.unpacked().into();
        }
    }
    level_file::write(&level)
}

#[test]
fn each_shipped_level_is_what_the_compiler_makes_of_its_source() {
    let mut count = 0;
    for CompiledLevel { name, content_hashes, level } in compile_built_in_levels() {
        let fresh = comparable(level);
        for hash in content_hashes {
            let is_fresh = shipped_level(hash).is_some_and(|shipped| comparable(shipped) == fresh);
            assert!(is_fresh, "the compiled `{name}` in data/{FOLDER} is stale: run `make data`");
        }
        count += 1;
    }
    let index: Vec<IndexEntry> =
        serde_json::from_slice(&built_in_file(&format!("{FOLDER}/{INDEX_FILE}")).unwrap()).unwrap();
    assert_eq!(index.len(), count, "data/{FOLDER} has a level that is no longer built in: run `make data`");
}

#[test]
#[ignore = "it writes data/compiled, for `make data`"]
fn write_the_shipped_levels() {
    let pictures = built_in_files().filter(|(path, _)| path.starts_with("textures/") && path.ends_with(".png"));
    let decoded = |bytes| match bytes {
        Cow::Borrowed(png) => PackedImage::BuiltIn(png).decoded(),
        Cow::Owned(_) => panic!("a PNG file is not deflated again"),
    };
    let textures: Vec<_> = pictures.map(|(path, read)| (path, decoded(read()))).collect();
    writer::write(compile_built_in_levels(), &textures, &Path::new(env!("CARGO_MANIFEST_DIR")).join("data"));
}
