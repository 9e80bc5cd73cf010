//! Checks the shipped levels against the compiler, and makes them again.

use super::*;
use crate::content::levels::EXTENSIONS;
use crate::content::{LevelData, LevelName, Vfs};
use crate::world::PvsQuality;
use std::fs;
use std::path::Path;

struct CompiledLevel {
    name: String,
    content_hashes: [StableHash; 2],
    level: Level,
}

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

#[test]
fn each_shipped_level_is_what_the_compiler_makes_of_its_source() {
    let mut count = 0;
    for CompiledLevel { name, content_hashes, level } in compile_built_in_levels() {
        let fresh = level_file::write(&level);
        for hash in content_hashes {
            let is_fresh = shipped_level(hash).is_some_and(|shipped| level_file::write(&shipped) == fresh);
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
    let mut files = BTreeMap::new();
    let mut index = Vec::new();
    for CompiledLevel { name, content_hashes, mut level } in compile_built_in_levels() {
        let mut images = BTreeMap::new();
        for (number, material) in level.info.materials.iter_mut().enumerate() {
            if let MaterialImage::Embedded(image) = &material.image {
                let png = encode_png(image);
                let mut hash = StableHash::EMPTY;
                hash.write_bytes(&png);
                let file = format!("images/{hash}.png");
                images.insert(number, file.clone());
                files.insert(file, png);
                material.image = MaterialImage::BuiltIn(0);
            }
        }
        let file = format!("{name}.nlv.zlib");
        files.insert(file.clone(), miniz_oxide::deflate::compress_to_vec_zlib(&level_file::write(&level), 9));
        index.push(IndexEntry { file, content_hashes: content_hashes.map(|hash| hash.to_string()), images });
    }
    files.insert(INDEX_FILE.into(), serde_json::to_vec_pretty(&index).unwrap());

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data").join(FOLDER);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(folder.join("images")).unwrap();
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).unwrap();
    }
}

/// The file keeps an indexed image's palette in its order, so that the image comes back byte for byte.
fn encode_png(image: &PackedImage) -> Vec<u8> {
    let mut file = Vec::new();
    let [width, height] = image.size();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_compression(png::Compression::High);
    let pixels = if let PackedImage::Indexed { palette, indices, .. } = image {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.map(|[red, green, blue, _]| [red, green, blue]).concat());
        encoder.set_trns(palette.map(|[.., alpha]| alpha).to_vec());
        encoder.set_filter(png::Filter::NoFilter);
        indices.to_vec()
    } else {
        encoder.set_color(png::ColorType::Rgba);
        image.unpacked().into_raw()
    };
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}
