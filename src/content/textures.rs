//! Finds the pictures that a map or an OBJ names: beside it or in the data, and for WADs wherever it says.

use super::Library;
use super::files::{self, Asset};
use super::library::{Layer, Shelf, stem_of};
use super::models::chequer;
use crate::digest::Digest;
use crate::formats::map::Map;
use crate::formats::obj::Obj;
use crate::formats::picture::{self, EXTENSIONS};
use crate::formats::text::quoted;
use crate::formats::{mtl, wad};
use crate::world::Blueprint;
use anyhow::{Context, Result};
use image::RgbaImage;
use std::path::{Path, PathBuf};

const MOST_PICTURES: usize = 4096;
const NAMES_IN_A_WARNING: usize = 5;

pub struct TextureSearch<'a> {
    library: &'a Library,
    level: &'a Asset,
    /// None for a built-in level.
    folder: Option<&'a Path>,
    digest: Digest,
    warnings: Vec<String>,
}

impl<'a> TextureSearch<'a> {
    pub fn new(library: &'a Library, level: &'a Asset) -> Self {
        let mut digest = Digest::EMPTY;
        digest.bytes(&level.bytes);
        Self { library, level, folder: level.path.as_deref().map(files::folder_of), digest, warnings: Vec::new() }
    }

    /// A digest of the level and all that was found for it, and the warnings.
    pub fn finish(self) -> (Digest, Vec<String>) {
        (self.digest, self.warnings)
    }

    /// One for each of the map's names.
    pub fn for_map(&mut self, map: &Map) -> Vec<wad::Texture> {
        let plain = |picture| wad::Texture { picture, glow: 0.0 };
        let unseen = |name: &String| (!Blueprint::draws_texture(name)).then(|| plain(RgbaImage::new(1, 1)));
        let mut found: Vec<_> = map.textures.iter().map(unseen).collect();
        let keys = ["wad", "_wad"].into_iter().filter_map(|key| map.world().text(key));
        let named = keys
            .flat_map(|paths| paths.split(';'))
            .filter_map(|path| files::follow(self.folder?, path.trim()))
            .filter(|path| path.is_file());
        for path in named.collect::<Vec<_>>().into_iter().chain(self.wads_at_hand()) {
            if found.iter().any(Option::is_none) {
                let searched = Asset::read(&path).and_then(|file| fill_from(&file, &map.textures, &mut found));
                self.note(searched);
            }
        }
        let mut missing = Vec::new();
        let mut settled = |(name, texture): (&String, Option<wad::Texture>)| {
            let texture = texture.or_else(|| self.picture(&name.replace('*', "#")).map(plain)).unwrap_or_else(|| {
                missing.push(name.clone());
                plain(chequer())
            });
            self.take_in(&texture.picture);
            texture
        };
        let textures = map.textures.iter().zip(found).map(&mut settled).collect();
        self.warn_of_missing("textures", &missing, "a chequer");
        textures
    }

    /// A picture or a colour for each of the OBJ's materials.
    pub fn for_obj(&mut self, obj: &Obj) -> Result<Vec<(Option<RgbaImage>, [u8; 3])>> {
        let (mut known, mut missing) = (Vec::new(), Vec::new());
        for written in &obj.libraries {
            // One line may name several files, or one whose name has spaces.
            let find = |name: &str| self.file(stem_of(name), &["mtl"]);
            let files: Vec<_> =
                find(written).map_or_else(|| written.split(' ').filter_map(find).collect(), |file| vec![file]);
            missing.extend(files.is_empty().then(|| written.clone()));
            for file in files {
                known.extend(self.note(file.and_then(|file| file.parse(mtl::parse))).unwrap_or_default());
            }
        }
        self.warn_of_missing("material files", &std::mem::take(&mut missing), "the built-in textures");
        anyhow::ensure!(
            known.iter().filter(|material| material.picture.is_some()).count() <= MOST_PICTURES,
            "{}: a level has at most {MOST_PICTURES} textures",
            self.level.name
        );
        let mut paint = |name: &String| {
            let Some(material) = known.iter().rfind(|material| material.name == *name) else { return (None, [255; 3]) };
            let picture = material.picture.as_ref().map(|written| {
                self.picture(stem_of(written)).unwrap_or_else(|| {
                    missing.push(written.clone());
                    chequer()
                })
            });
            picture.iter().for_each(|picture| self.take_in(picture));
            self.digest.bytes(&material.colour);
            (picture, material.colour)
        };
        let paints = obj.materials.iter().map(&mut paint).collect();
        self.warn_of_missing("textures", &missing, "a chequer");
        Ok(paints)
    }

    fn wads_at_hand(&self) -> Vec<PathBuf> {
        let data = self
            .library
            .layers
            .iter()
            .filter_map(|layer| if let Layer::Folder(root) = layer { Some(root.as_path()) } else { None });
        let folders = self
            .folder
            .into_iter()
            .chain(data)
            .flat_map(|root| ["", "wads", "textures"].map(|inside| files::follow(root, inside)))
            .flatten();
        folders
            .flat_map(|folder| {
                Shelf::on_disk(folder.clone()).of_kind(&["wad"]).map(|name| folder.join(name)).collect::<Vec<_>>()
            })
            .collect()
    }

    fn picture(&mut self, path: &str) -> Option<RgbaImage> {
        let file = self.file(path, &EXTENSIONS)?;
        self.note(file.and_then(|file| file.parse(picture::parse)))
    }

    fn file(&self, path: &str, extensions: &[&str]) -> Option<Result<Asset>> {
        self.library.named_by(self.level, path, "textures", extensions)
    }

    fn take_in(&mut self, picture: &RgbaImage) {
        self.digest.integer(picture.width());
        self.digest.integer(crc32fast::hash(picture));
    }

    /// A bad texture file costs its textures, and not the level.
    fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.warnings.push(format!("{error:#}"))).ok()
    }

    fn warn_of_missing(&mut self, what: &str, names: &[String], instead: &str) {
        let listed: Vec<_> = names.iter().take(NAMES_IN_A_WARNING).map(|name| quoted(name)).collect();
        let more = if names.len() > listed.len() {
            format!(" and {} more", names.len() - listed.len())
        } else {
            String::new()
        };
        if !names.is_empty() {
            self.warnings.push(format!(
                "{}: these {what} are missing, and give way to {instead}: {}{more}",
                self.level.name,
                listed.join(", ")
            ));
        }
    }
}

fn fill_from(file: &Asset, names: &[String], found: &mut [Option<wad::Texture>]) -> Result<()> {
    let wad = wad::parse(&file.bytes).with_context(|| file.name.clone())?;
    for (name, slot) in names.iter().zip(found).filter(|(_, slot)| slot.is_none()) {
        *slot = wad.texture(name).transpose().with_context(|| file.name.clone())?;
    }
    Ok(())
}
