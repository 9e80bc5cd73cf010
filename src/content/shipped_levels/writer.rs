//! Writes `data/compiled`.

use super::columns::MeshPlaces;
use super::{FOLDER, INDEX_FILE, IndexEntry, ShippedImage};
use crate::formats::{PackedImage, Palette};
use crate::stable_hash::StableHash;
use crate::world::{Level, MaterialImage, level_file};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

pub struct CompiledLevel {
    pub name: String,
    pub content_hashes: [StableHash; 2],
    pub level: Level,
}

/// `textures` are the built-in ones, each with its path.
pub fn write(levels: impl Iterator<Item = CompiledLevel>, textures: &[(&str, PackedImage)], data: &Path) {
    let mut files = BTreeMap::new();
    let mut index = Vec::new();
    for CompiledLevel { name, content_hashes, mut level } in levels {
        let mut keep = |bytes: Vec<u8>, extension: &str| {
            let mut hash = StableHash::EMPTY;
            hash.write_bytes(&bytes);
            let file = format!("images/{hash}.{extension}");
            files.insert(file.clone(), bytes);
            format!("{FOLDER}/{file}")
        };
        let mut images = BTreeMap::new();
        for (number, material) in level.info.materials.iter_mut().enumerate() {
            let MaterialImage::Embedded(image) = &material.image else { continue };
            let shipped = match textures.iter().find_map(|(path, texture)| Some((path, recolouring(texture, image)?))) {
                Some((&path, palette)) => {
                    ShippedImage { png: path.into(), palette: Some(keep(palette.concat(), "palette")) }
                }
                None => ShippedImage { png: keep(encode_png(image), "png"), palette: None },
            };
            images.insert(number, shipped);
            material.image = MaterialImage::BuiltIn(0);
        }
        let (file, mut bytes) = (format!("{name}.nlv.zlib"), level_file::write(&level));
        let mesh = MeshPlaces::rearrange(&mut bytes, &level.mesh);
        files.insert(file.clone(), deflate(&bytes));
        index.push(IndexEntry { file, mesh, content_hashes: content_hashes.map(|hash| hash.to_string()), images });
    }
    files.insert(INDEX_FILE.into(), serde_json::to_vec_pretty(&index).unwrap());

    let folder = data.join(FOLDER);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(folder.join("images")).unwrap();
    for (name, bytes) in files {
        fs::write(folder.join(name), bytes).unwrap();
    }
}

/// Zopfli is slow, but saves a tenth more than the usual search, and the downloads have a size limit.
fn deflate(bytes: &[u8]) -> Vec<u8> {
    let options = zopfli::Options { iteration_count: std::num::NonZeroU64::MIN, ..Default::default() };
    let mut deflated = Vec::new();
    zopfli::compress(options, zopfli::Format::Zlib, bytes, &mut deflated).unwrap();
    deflated
}

/// The palette that makes `image` of `texture`, if one does.
fn recolouring(texture: &PackedImage, image: &PackedImage) -> Option<Palette> {
    let PackedImage::Indexed { indices, .. } = Some(texture).filter(|_| texture.size() == image.size())? else {
        return None;
    };
    let mut palette = [None; 256];
    let is_alike = |(&index, &pixel): (&u8, &[u8; 4])| *palette[usize::from(index)].get_or_insert(pixel) == pixel;
    indices.iter().zip(image.unpacked().as_chunks().0).all(is_alike).then(|| palette.map(Option::unwrap_or_default))
}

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
