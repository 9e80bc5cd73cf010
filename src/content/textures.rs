//! Loads the textures that a map or an OBJ names: from beside it, from the data, or from the WADs that it lists.

use super::Library;
use super::library::{Layer, Shelf, stem_of};
use super::models::chequer;
use crate::digest::Digest;
use crate::files::{self, Asset};
use crate::formats::map::Map;
use crate::formats::obj::Obj;
use crate::formats::picture::{self, EXTENSIONS};
use crate::formats::text::quoted;
use crate::formats::{mtl, wad};
use crate::world::{Blueprint, Paints};
use anyhow::{Context, Result, ensure};
use image::RgbaImage;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const MOST_PICTURES: usize = 4096;
/// The limit on all a level's textures together: the largest image and half as much again.
const MOST_PIXELS: usize = 96 << 20;
const MOST_WADS: usize = 256;
const NAMES_IN_A_WARNING: usize = 5;

pub struct TextureSearch<'a> {
    library: &'a Library,
    level: &'a Asset,
    /// The level's folder, or `None` for a built-in level.
    folder: Option<&'a Path>,
    /// The hash of everything loaded so far.
    digest: Digest,
    pixels: usize,
    warnings: Vec<String>,
}

impl<'a> TextureSearch<'a> {
    pub fn new(library: &'a Library, level: &'a Asset) -> Self {
        let folder = level.path.as_deref().map(files::folder_of);
        Self { library, level, folder, digest: Digest::EMPTY, pixels: 0, warnings: Vec::new() }
    }

    /// Returns a hash of the level and all that was loaded for it, and the warnings.
    pub fn finish(mut self) -> (Digest, Vec<String>) {
        self.digest.bytes(&self.level.bytes);
        self.digest.integer(self.library.rules.number());
        (self.digest, self.warnings)
    }

    /// Returns one texture for each name in `map.textures`.
    pub fn for_map(&mut self, map: &Map) -> Result<Vec<wad::Texture>> {
        let plain = |picture| wad::Texture { picture, glow: 0.0 };
        let unseen = |name: &String| (!Blueprint::draws_texture(name)).then(|| plain(RgbaImage::new(1, 1)));
        let mut found: Vec<_> = map.textures.iter().map(unseen).collect();
        let keys = ["wad", "_wad"].into_iter().filter_map(|key| map.world().text(key));
        let named = keys.flat_map(|paths| paths.split(';')).take(MOST_WADS);
        let named = named.filter_map(|path| files::follow(self.folder?, path.trim())).filter(|path| path.is_file());
        let mut searched = HashSet::new();
        for path in named.collect::<Vec<_>>().into_iter().chain(self.wads_at_hand()) {
            if found.iter().any(Option::is_none)
                && searched.insert(path.canonicalize().ok())
                && let Some(file) = self.note(Asset::read(&path))
            {
                self.fill_from(&file, &map.textures, &mut found)?;
            }
        }
        let mut textures = Vec::new();
        let mut missing = Vec::new();
        for (name, texture) in map.textures.iter().zip(found) {
            textures.push(match texture {
                Some(texture) => texture,
                None => plain(self.picture(&name.replace('*', "#"), || missing.push(name.clone()))?),
            });
        }
        self.warn_of_missing("textures", &missing, "a chequer");
        Ok(textures)
    }

    fn fill_from(&mut self, file: &Asset, names: &[String], found: &mut [Option<wad::Texture>]) -> Result<()> {
        let Some(wad) = self.note(wad::parse(&file.bytes).with_context(|| file.name.clone())) else { return Ok(()) };
        for (name, slot) in names.iter().zip(found).filter(|(_, slot)| slot.is_none()) {
            let Some(texture) = self.note(wad.texture(name).transpose().with_context(|| file.name.clone())) else {
                break;
            };
            texture.iter().try_for_each(|texture| self.take_in(name, &texture.picture))?;
            *slot = texture;
        }
        Ok(())
    }

    pub fn for_obj(&mut self, obj: &Obj) -> Result<Paints> {
        let mut known = self.materials_of(obj);
        let mut paints = Paints::default();
        let mut numbers = HashMap::new();
        let mut missing = Vec::new();
        for name in &obj.materials {
            let (picture, colour) = known.remove(name).map_or((None, [255; 3]), |own| (own.picture, own.colour));
            if let Some(written) = picture.as_ref().filter(|&written| !numbers.contains_key(written)) {
                let level = &self.level.name;
                ensure!(numbers.len() < MOST_PICTURES, "{level}: a level has at most {MOST_PICTURES} textures");
                numbers.insert(written.clone(), paints.pictures.len());
                paints.pictures.push(self.picture(stem_of(written), || missing.push(written.clone()))?);
            }
            let number = picture.map(|written| numbers[&written]);
            self.digest.integer(number.map_or(0, |number| number as u32 + 1));
            self.digest.bytes(&colour);
            paints.materials.push((number, colour));
        }
        self.warn_of_missing("textures", &missing, "a chequer");
        Ok(paints)
    }

    /// The materials that the OBJ uses, by name.
    fn materials_of(&mut self, obj: &Obj) -> HashMap<String, mtl::Material> {
        let mut known = HashMap::new();
        let mut missing = Vec::new();
        let (wanted, mut tried): (HashSet<_>, _) = (obj.materials.iter().collect(), HashSet::new());
        for written in &obj.libraries {
            // One line may name several files, or one whose name has spaces.
            let is_one = self.file(stem_of(written), &["mtl"]).is_some();
            let mut is_missing = true;
            for name in written.split(|letter| letter == ' ' && !is_one) {
                let is_new = tried.insert(name.to_lowercase());
                let file = is_new.then(|| self.file(stem_of(name), &["mtl"])).flatten();
                is_missing &= is_new && file.is_none();
                let materials = file.and_then(|file| self.note(file.and_then(|file| file.parse(mtl::parse))));
                let used = materials.into_iter().flatten().filter(|material| wanted.contains(&material.name));
                known.extend(used.map(|material| (material.name.clone(), material)));
            }
            missing.extend(is_missing.then(|| written.clone()));
        }
        self.warn_of_missing("material files", &missing, "the built-in textures");
        known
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

    /// A missing or unreadable image gives a checkerboard.
    fn picture(&mut self, path: &str, on_missing: impl FnOnce()) -> Result<RgbaImage> {
        let found =
            self.file(path, &EXTENSIONS).and_then(|file| self.note(file.and_then(|file| file.parse(picture::parse))));
        let picture = found.unwrap_or_else(|| {
            on_missing();
            chequer()
        });
        self.take_in(path, &picture).map(|()| picture)
    }

    fn file(&self, path: &str, extensions: &[&str]) -> Option<Result<Asset>> {
        self.library.named_by(self.level, path, "textures", extensions)
    }

    fn take_in(&mut self, name: &str, picture: &RgbaImage) -> Result<()> {
        self.digest.bytes(name.as_bytes());
        self.digest.integer(picture.width());
        self.digest.integer(crc32fast::hash(picture));
        self.pixels += picture.pixels().len();
        ensure!(
            self.pixels <= MOST_PIXELS,
            "{}: a level's textures have at most {MOST_PIXELS} pixels",
            self.level.name
        );
        Ok(())
    }

    /// Turns an error into a warning, so that a bad texture file costs only its textures and not the level.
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
