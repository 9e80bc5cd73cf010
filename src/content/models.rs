//! A model, and the skin that goes with it (M2).

use super::vfs::{FolderListing, Vfs, file_stem};
use crate::files::{self, Asset};
use crate::formats::PackedImage;
use crate::formats::image_file::EXTENSIONS;
use crate::formats::md2::{self, Md2};
use anyhow::{Context, Result};
use image::{Rgba, RgbaImage};
use std::path::Path;

#[derive(Clone)]
pub struct SkinnedModel {
    /// What to call the model's file in a message.
    pub name: String,
    pub model: Md2,
    /// The skin's file, not yet decoded, as the rules need no skin.
    pub skin: Option<Asset>,
    /// A Quake II player's `weapon.md2`, whose frames go with the model's.
    pub weapon: Option<Box<SkinnedModel>>,
}

impl SkinnedModel {
    /// Reads a model from any path, with the skin given or the likeliest one beside it.
    pub fn open(path: &Path, skin: Option<&Path>) -> Result<Self> {
        let file = Asset::read(path)?;
        let model = file.parse(md2::parse)?;
        let own_stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let skin = match skin {
            Some(skin) => Some(Asset::read(skin)),
            None => find_skin(&FolderListing::on_disk(files::folder_of(path).into()), &model, &own_stem),
        };
        let listing = FolderListing::on_disk(files::folder_of(path).into());
        let weapon = own_stem.eq_ignore_ascii_case("tris").then(|| read_weapon(&listing, &model)).flatten();
        Ok(Self { name: file.name, skin: skin.transpose()?, model, weapon: weapon.and_then(Result::ok) })
    }

    /// The skin, or a checkerboard if there is none.
    pub fn skin_image(&self) -> Result<PackedImage> {
        self.skin.as_ref().map_or_else(|| Ok(checkerboard().into()), Asset::image)
    }
}

impl Vfs {
    /// The model in `models/NAME`. A skin comes from the model's own mount or one that is searched earlier.
    pub fn model(&self, name: &str) -> Result<SkinnedModel> {
        let folder = format!("models/{name}");
        let listings: Vec<_> = self.listings(&folder).collect();
        let (depth, file_name) = (listings.iter().enumerate())
            .find_map(|(depth, listing)| {
                Some((depth, listing.with_stem("tris", &["md2"]).or(listing.with_extensions(&["md2"]).next())?))
            })
            .with_context(|| format!("{folder}/tris.md2: no such file in the data"))?;
        let file = listings[depth].read(file_name)?;
        let model = file.parse(md2::parse)?;
        let skin = listings[..=depth].iter().find_map(|listing| find_skin(listing, &model, file_stem(file_name)));
        let weapon =
            read_weapon(&listings[depth], &model).filter(|_| file_stem(file_name).eq_ignore_ascii_case("tris"));
        let weapon = weapon.and_then(|weapon| self.ok_or_note(weapon));
        Ok(SkinnedModel {
            name: file.name,
            skin: skin.and_then(|skin| self.ok_or_note(skin.and_then(decodable))),
            model,
            weapon,
        })
    }

    /// A bad skin costs a warning, and not the game.
    fn ok_or_note<T>(&self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.journal().problems.push(error.into())).ok()
    }
}

fn decodable(skin: Asset) -> Result<Asset> {
    if skin.is_built_in() { Ok(skin) } else { skin.image().map(|_| skin) }
}

fn read_weapon(listing: &FolderListing, body: &Md2) -> Option<Result<Box<SkinnedModel>>> {
    let read = |name| {
        let file = listing.read(name)?;
        let mut model = file.parse(md2::parse)?;
        model.frames.truncate(body.frames.len());
        let skin = listing.with_stem("weapon", &EXTENSIONS).or_else(|| named_skin(listing, &model));
        let skin = skin.map(|name| listing.read(name).and_then(decodable)).transpose()?;
        Ok(Box::new(SkinnedModel { name: file.name, model, skin, weapon: None }))
    };
    listing.with_stem("weapon", &["md2"]).map(read)
}

fn named_skin<'a>(listing: &'a FolderListing, model: &Md2) -> Option<&'a str> {
    let named = || model.skin_names.iter().map(|path| path.rsplit(['/', '\\']).next().unwrap_or(path));
    let exactly = |wanted: &str| listing.with_extensions(&EXTENSIONS).find(|name| name.eq_ignore_ascii_case(wanted));
    named().find_map(exactly).or_else(|| named().find_map(|name| listing.with_stem(file_stem(name), &EXTENSIONS)))
}

/// Picks the image called `skin`, or one that the model names, or one named as the model is, or the first.
pub(super) fn find_skin(listing: &FolderListing, model: &Md2, model_stem: &str) -> Option<Result<Asset>> {
    let name = (listing.with_stem("skin", &EXTENSIONS))
        .or_else(|| named_skin(listing, model))
        .or_else(|| listing.with_stem(model_stem, &EXTENSIONS))
        .or_else(|| listing.with_extensions(&EXTENSIONS).next())?;
    Some(listing.read(name))
}

pub(super) fn checkerboard() -> RgbaImage {
    RgbaImage::from_fn(64, 64, |x, y| {
        if (x / 8 + y / 8) % 2 == 0 { Rgba([150, 150, 150, 255]) } else { Rgba([90, 90, 90, 255]) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn skin_among(names: &[&str]) -> Option<String> {
        let root = tempfile::tempdir().unwrap();
        names.iter().for_each(|name| fs::write(root.path().join(name), name).unwrap());
        let mut model = md2::parse(&md2::tests::file(&["a"], 50)).unwrap();
        model.skin_names = vec!["..\\players/Red.pcx".into()];
        let skin = find_skin(&FolderListing::on_disk(root.path().into()), &model, "tris")?;
        Some(String::from_utf8_lossy(&skin.unwrap().bytes).into())
    }

    #[test]
    fn m2_the_skin_is_the_file_so_called_or_the_one_named_or_the_first() {
        assert_eq!(skin_among(&["a.bmp", "red.pcx", "SKIN.TGA"]).unwrap(), "SKIN.TGA");
        assert_eq!(skin_among(&["a.bmp", "red.png", "RED.PCX"]).unwrap(), "RED.PCX");
        assert_eq!(skin_among(&["a.bmp", "red.png"]).unwrap(), "red.png");
        assert_eq!(skin_among(&["._a.bmp", "b.bmp", "c.png", "a.txt"]).unwrap(), "b.bmp");
        assert_eq!(skin_among(&["a.txt"]), None);
    }
}
