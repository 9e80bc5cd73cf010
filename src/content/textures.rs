//! Loads the textures that a map or an OBJ names: from beside it, from the data, or from the WADs that it lists.

use super::Vfs;
use super::models::checkerboard;
use super::vfs::{FolderListing, Mount, file_stem};
use crate::files::{self, Asset};
use crate::formats::image_file::{self, EXTENSIONS};
use crate::formats::map::Map;
use crate::formats::obj::Obj;
use crate::formats::text::quoted;
use crate::formats::{mtl, wad};
use crate::stable_hash::StableHash;
use crate::world::{CompileInput, ObjMaterials};
use anyhow::{Context, Result, ensure};
use image::RgbaImage;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const MAX_IMAGES: usize = 4096;
/// The limit on all a level's textures together: the largest image and half as much again.
const MAX_TOTAL_PIXELS: usize = 96 << 20;
const MAX_WADS: usize = 256;
const MAX_NAMES_IN_WARNING: usize = 5;

pub struct TextureLoader<'a> {
    vfs: &'a Vfs,
    level: &'a Asset,
    /// The level's folder, or `None` for a built-in level.
    folder: Option<&'a Path>,
    /// The hash of everything loaded so far.
    hash: StableHash,
    pixel_count: usize,
    warnings: Vec<String>,
}

impl<'a> TextureLoader<'a> {
    pub fn new(vfs: &'a Vfs, level: &'a Asset) -> Self {
        let folder = level.path.as_deref().map(files::folder_of);
        Self { vfs, level, folder, hash: StableHash::EMPTY, pixel_count: 0, warnings: Vec::new() }
    }

    /// Returns a hash of the level and all that was loaded for it, and the warnings.
    pub fn finish(mut self) -> (StableHash, Vec<String>) {
        self.hash.write_bytes(&self.level.bytes);
        self.hash.write_integer(self.vfs.rules.number());
        (self.hash, self.warnings)
    }

    /// Returns one texture for each name in `map.textures`.
    pub fn load_for_map(&mut self, map: &Map) -> Result<Vec<wad::WadTexture>> {
        let without_fullbrights = |image| wad::WadTexture { image, fullbright_fraction: 0.0 };
        let placeholder_if_undrawn =
            |name: &String| (!CompileInput::draws_texture(name)).then(|| without_fullbrights(RgbaImage::new(1, 1)));
        let mut found: Vec<_> = map.textures.iter().map(placeholder_if_undrawn).collect();
        let keys = ["wad", "_wad"].into_iter().filter_map(|key| map.worldspawn().text(key));
        let named = keys.flat_map(|paths| paths.split(';')).take(MAX_WADS);
        let named =
            named.filter_map(|path| files::resolve_path(self.folder?, path.trim())).filter(|path| path.is_file());
        let mut searched = HashSet::new();
        for path in named.collect::<Vec<_>>().into_iter().chain(self.nearby_wads()) {
            if found.iter().any(Option::is_none)
                && searched.insert(path.canonicalize().ok())
                && let Some(file) = self.ok_or_warn(Asset::read(&path))
            {
                self.fill_from_wad(&file, &map.textures, &mut found)?;
            }
        }
        let mut textures = Vec::new();
        let mut missing = Vec::new();
        for (name, texture) in map.textures.iter().zip(found) {
            textures.push(match texture {
                Some(texture) => texture,
                None => without_fullbrights(self.load_image(&name.replace('*', "#"), || missing.push(name.clone()))?),
            });
        }
        self.warn_of_missing("textures", &missing, "a chequer");
        Ok(textures)
    }

    fn fill_from_wad(&mut self, file: &Asset, names: &[String], found: &mut [Option<wad::WadTexture>]) -> Result<()> {
        let Some(wad) = self.ok_or_warn(wad::parse(&file.bytes).with_context(|| file.name.clone())) else {
            return Ok(());
        };
        for (name, slot) in names.iter().zip(found).filter(|(_, slot)| slot.is_none()) {
            let Some(texture) = self.ok_or_warn(wad.texture(name).transpose().with_context(|| file.name.clone()))
            else {
                break;
            };
            texture.iter().try_for_each(|texture| self.hash_and_count(name, &texture.image))?;
            *slot = texture;
        }
        Ok(())
    }

    pub fn load_for_obj(&mut self, obj: &Obj) -> Result<ObjMaterials> {
        let mut known = self.load_materials(obj);
        let mut mesh_materials = ObjMaterials::default();
        let mut indices = HashMap::new();
        let mut missing = Vec::new();
        for name in &obj.materials {
            let (image, colour) =
                known.remove(name).map_or((None, [255; 3]), |material| (material.texture, material.colour));
            if let Some(written) = image.as_ref().filter(|&written| !indices.contains_key(written)) {
                let level = &self.level.name;
                ensure!(indices.len() < MAX_IMAGES, "{level}: a level has at most {MAX_IMAGES} textures");
                indices.insert(written.clone(), mesh_materials.images.len());
                mesh_materials.images.push(self.load_image(file_stem(written), || missing.push(written.clone()))?);
            }
            let index = image.map(|written| indices[&written]);
            self.hash.write_integer(index.map_or(0, |index| index as u32 + 1));
            self.hash.write_bytes(&colour);
            mesh_materials.materials.push((index, colour));
        }
        self.warn_of_missing("textures", &missing, "a chequer");
        Ok(mesh_materials)
    }

    /// The materials that the OBJ uses, by name.
    fn load_materials(&mut self, obj: &Obj) -> HashMap<String, mtl::Material> {
        let mut known = HashMap::new();
        let mut missing = Vec::new();
        let (wanted, mut tried): (HashSet<_>, _) = (obj.materials.iter().collect(), HashSet::new());
        for written in &obj.material_files {
            // One line may name several files, or one whose name has spaces.
            let is_single_name = self.find_file(file_stem(written), &["mtl"]).is_some();
            let mut is_missing = true;
            for name in written.split(|letter| letter == ' ' && !is_single_name) {
                let is_new = tried.insert(name.to_lowercase());
                let file = is_new.then(|| self.find_file(file_stem(name), &["mtl"])).flatten();
                is_missing &= is_new && file.is_none();
                let materials = file.and_then(|file| self.ok_or_warn(file.and_then(|file| file.parse(mtl::parse))));
                let used = materials.into_iter().flatten().filter(|material| wanted.contains(&material.name));
                known.extend(used.map(|material| (material.name.clone(), material)));
            }
            missing.extend(is_missing.then(|| written.clone()));
        }
        self.warn_of_missing("material files", &missing, "the built-in textures");
        known
    }

    fn nearby_wads(&self) -> Vec<PathBuf> {
        let data = self
            .vfs
            .mounts
            .iter()
            .filter_map(|mount| if let Mount::Folder(root) = mount { Some(root.as_path()) } else { None });
        let folders = self
            .folder
            .into_iter()
            .chain(data)
            .flat_map(|root| ["", "wads", "textures"].map(|inside| files::resolve_path(root, inside)))
            .flatten();
        folders
            .flat_map(|folder| {
                FolderListing::on_disk(folder.clone())
                    .with_extensions(&["wad"])
                    .map(|name| folder.join(name))
                    .collect::<Vec<_>>()
            })
            .collect()
    }

    /// A missing or unreadable image gives a checkerboard.
    fn load_image(&mut self, path: &str, on_missing: impl FnOnce()) -> Result<RgbaImage> {
        let found = self
            .find_file(path, &EXTENSIONS)
            .and_then(|file| self.ok_or_warn(file.and_then(|file| file.parse(image_file::parse))));
        let image = found.unwrap_or_else(|| {
            on_missing();
            checkerboard()
        });
        self.hash_and_count(path, &image).map(|()| image)
    }

    fn find_file(&self, path: &str, extensions: &[&str]) -> Option<Result<Asset>> {
        self.vfs.find_for_level(self.level, path, "textures", extensions)
    }

    fn hash_and_count(&mut self, name: &str, image: &RgbaImage) -> Result<()> {
        self.hash.write_bytes(name.as_bytes());
        self.hash.write_integer(image.width());
        self.hash.write_integer(crc32fast::hash(image));
        self.pixel_count += image.pixels().len();
        ensure!(
            self.pixel_count <= MAX_TOTAL_PIXELS,
            "{}: a level's textures have at most {MAX_TOTAL_PIXELS} pixels",
            self.level.name
        );
        Ok(())
    }

    /// Turns an error into a warning, so that a bad texture file costs only its textures and not the level.
    fn ok_or_warn<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.warnings.push(format!("{error:#}"))).ok()
    }

    fn warn_of_missing(&mut self, what: &str, names: &[String], instead: &str) {
        let listed: Vec<_> = names.iter().take(MAX_NAMES_IN_WARNING).map(|name| quoted(name)).collect();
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
