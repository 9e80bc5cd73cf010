//! Loads the textures that a map or an OBJ names: from beside it, from the data, or from the WADs that it lists.

use super::Vfs;
use super::models::checkerboard;
use super::vfs::file_stem;
use crate::files::{Asset, Folder, Problem};
use crate::formats::image_file::{self, EXTENSIONS};
use crate::formats::map::{Face, Map};
use crate::formats::obj::Obj;
use crate::formats::text::quoted;
use crate::formats::{FileLocation, FormatError, mtl, wad};
use crate::stable_hash::StableHash;
use crate::world::{CompileInput, MapTextures, ObjMaterial, ObjMaterials, SKYBOX_SUFFIXES, possible_frames};
use anyhow::{Context, Result, ensure};
use image::{GrayImage, Luma, RgbaImage, imageops};
use std::collections::{HashMap, HashSet};

const MAX_IMAGES: usize = 4096;
/// The limit on all a level's textures together: the largest image and half as much again.
const MAX_TOTAL_PIXELS: usize = 96 << 20;
const MAX_WADS: usize = 256;
const MAX_NAMES_IN_WARNING: usize = 5;

pub struct TextureLoader<'a> {
    vfs: &'a Vfs,
    level: &'a Asset,
    /// The level's folder, or `None` for a built-in level.
    folder: Option<&'a Folder>,
    /// The hash of everything loaded so far.
    hash: StableHash,
    pixel_count: usize,
    /// The skins of a map's props, by the names that stand for them among its textures.
    pub skins: HashMap<String, RgbaImage>,
    warnings: Vec<Problem>,
}

impl<'a> TextureLoader<'a> {
    pub fn new(vfs: &'a Vfs, level: &'a Asset) -> Self {
        let folder = level.folder.as_ref();
        Self {
            vfs,
            level,
            folder,
            hash: StableHash::EMPTY,
            pixel_count: 0,
            skins: HashMap::new(),
            warnings: Vec::new(),
        }
    }

    /// Returns a hash of the level and all that was loaded for it, and the warnings.
    pub fn finish(mut self) -> (StableHash, Vec<Problem>) {
        self.hash.write_bytes(&self.level.bytes);
        self.hash.write_integer(self.vfs.rules.number());
        self.hash.write_integer(self.vfs.map_options().has_effects);
        (self.hash, self.warnings)
    }

    /// Loads what the map names. With effects, it also loads any further frames, glow maps and skybox.
    pub fn load_for_map(&mut self, map: &Map) -> Result<MapTextures> {
        let has_effects = self.vfs.map_options().has_effects;
        let mut names = map.textures.clone();
        if has_effects {
            names.extend(possible_frames(&map.textures).into_iter().take(MAX_IMAGES));
        }
        let needs_no_search = |(index, name): (usize, &String)| {
            let is_drawn = CompileInput::draws_texture(map.quake_name(index).unwrap_or(name));
            self.skins.remove(name).or((!is_drawn).then(|| RgbaImage::new(1, 1))).map(wad::WadTexture::from)
        };
        let mut found: Vec<_> = names.iter().enumerate().map(needs_no_search).collect();
        let mut searched = HashSet::new();
        for (folder, name) in self.wads(map) {
            let path = folder.identity().join(&name);
            if found.iter().any(Option::is_none)
                && searched.insert(path.canonicalize().unwrap_or(path))
                && let Some(file) = self.ok_or_warn(folder.read(&name))
            {
                self.fill_from_wad(&file, &names, &mut found)?;
            }
        }
        let mut textures = Vec::new();
        let mut missing = Vec::new();
        for (index, (name, texture)) in names.into_iter().zip(found).enumerate() {
            let is_optional = index >= map.textures.len();
            let path = if texture.is_some() { String::new() } else { self.spelling_on_disk(&name) };
            let texture = match texture {
                Some(texture) => texture,
                None if is_optional && self.find_anywhere(&path, "textures", &EXTENSIONS).is_none() => {
                    continue;
                }
                None => {
                    let image = self.load_image(&path, || missing.push(name.clone()))?;
                    wad::WadTexture { glow: if has_effects { self.load_glow(&path, &image)? } else { None }, image }
                }
            };
            textures.push((name, texture));
        }
        let is_missing = |face: &Face| missing.contains(&map.textures[usize::from(face.texture)]);
        let mut brushes = map.entities.iter().flat_map(|entity| &entity.brushes);
        let first_use = brushes.find(|brush| !missing.is_empty() && brush.faces.iter().any(is_missing));
        self.warn_of_missing(first_use.map(|brush| brush.line), "textures", &missing, "a chequer");
        let sky = ["sky", "_sky", "skyname"].into_iter().find_map(|key| map.worldspawn().text(key));
        let skybox = sky.filter(|_| has_effects).map(|name| self.load_skybox(name)).transpose()?;
        Ok(MapTextures { textures, skybox: skybox.unwrap_or_default() })
    }

    /// Reads the picture that holds a texture's glowing texels, and returns how far each of them glows.
    fn load_glow(&mut self, path: &str, image: &RgbaImage) -> Result<Option<GrayImage>> {
        let file = ["_glow", "_luma"].iter().find_map(|end| self.find_file(&format!("{path}{end}"), &EXTENSIONS));
        let Some(glow) = self.decode(file) else { return Ok(None) };
        self.hash_and_count(path, &glow)?;
        let glow = imageops::resize(&glow, image.width(), image.height(), imageops::Nearest);
        let level = |x, y| {
            let [glowing, whole] = [glow[(x, y)], image[(x, y)]].map(|texel| texel[0].max(texel[1]).max(texel[2]));
            Luma([(u32::from(glowing) * u32::from(glow[(x, y)][3]) / u32::from(whole.max(1))).min(255) as u8])
        };
        Ok(Some(GrayImage::from_fn(image.width(), image.height(), level)))
    }

    /// Returns all six pictures, or none.
    fn load_skybox(&mut self, name: &str) -> Result<Vec<RgbaImage>> {
        let mut images = Vec::new();
        let mut missing = Vec::new();
        for suffix in SKYBOX_SUFFIXES {
            let paths = ["", "_"].map(|joint| format!("gfx/env/{name}{joint}{suffix}"));
            match self.decode(paths.iter().find_map(|path| self.find_file(path, &EXTENSIONS))) {
                Some(image) => self.hash_and_count(suffix, &image).map(|()| images.push(image))?,
                None => missing.push(paths[0].clone()),
            }
        }
        self.warn_of_missing(None, "pictures of the skybox", &missing, "the sky's own texture");
        Ok(if missing.is_empty() { images } else { Vec::new() })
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
            if let Some(wad::WadTexture { image, glow }) = &texture {
                self.hash_and_count(name, image)?;
                self.hash.write_integer(glow.as_ref().map_or(0, |glow| crc32fast::hash(glow)));
            }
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
            let mtl::Material { texture: image, colour, mapping, .. } = known.remove(name).unwrap_or_default();
            if let Some(written) = image.as_ref().filter(|&written| !indices.contains_key(written)) {
                let level = &self.level.name;
                ensure!(indices.len() < MAX_IMAGES, "{level}: a level has at most {MAX_IMAGES} textures");
                indices.insert(written.clone(), mesh_materials.images.len());
                mesh_materials.images.push(self.load_image(file_stem(written), || missing.push(written.clone()))?);
            }
            let index = image.map(|written| indices[&written]);
            self.hash.write_integer(index.map_or(0, |index| index as u32 + 1));
            self.hash.write_bytes(&colour);
            mapping.scale.iter().chain(&mapping.offset).for_each(|&part| self.hash.write_float(part as f32));
            mesh_materials.materials.push(ObjMaterial { image: index, colour, mapping });
        }
        self.warn_of_missing(None, "textures", &missing, "a chequer");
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
                let Some(file) = file.and_then(|file| self.ok_or_warn(file)) else { continue };
                let materials = self.ok_or_warn(file.parse(mtl::parse)).unwrap_or_default();
                for material in materials.into_iter().filter(|material| wanted.contains(&material.name)) {
                    self.warnings.extend(material.warning.clone().map(|warning| Problem::new(&file.name, warning)));
                    known.insert(material.name.clone(), material);
                }
            }
            missing.extend(is_missing.then(|| written.clone()));
        }
        self.warn_of_missing(None, "material files", &missing, "the built-in textures");
        known
    }

    /// The WADs that the map names, and then all that lie beside it or in the data, each with its folder.
    fn wads(&self, map: &Map) -> Vec<(Folder, String)> {
        let keys = ["wad", "_wad"].into_iter().filter_map(|key| map.worldspawn().text(key));
        let named = keys.flat_map(|paths| paths.split(';')).take(MAX_WADS).filter_map(|path| {
            let path = path.trim();
            let (folder, name) = path.split_at(path.rfind(['/', '\\']).map_or(0, |slash| slash + 1));
            let folder = self.folder?.join(folder)?;
            let names = self.vfs.listing(folder.clone()).names;
            Some((folder, names.iter().find(|own| own.to_lowercase() == name.to_lowercase())?.clone()))
        });
        let roots = self.folder.into_iter().chain(self.vfs.roots());
        let folders = roots.flat_map(|root| ["", "wads", "textures"].map(|inside| root.join(inside))).flatten();
        let nearby = folders.flat_map(|folder| {
            let listing = self.vfs.listing(folder.clone());
            listing.with_extensions(&["wad"]).map(|name| (folder.clone(), name.to_owned())).collect::<Vec<_>>()
        });
        named.chain(nearby).collect()
    }

    /// A missing or unreadable image gives a checkerboard.
    fn load_image(&mut self, path: &str, on_missing: impl FnOnce()) -> Result<RgbaImage> {
        let image = self.decode(self.find_anywhere(path, "textures", &EXTENSIONS)).unwrap_or_else(|| {
            on_missing();
            checkerboard()
        });
        self.hash_and_count(path, &image).map(|()| image)
    }

    fn decode(&mut self, file: Option<Result<Asset>>) -> Option<RgbaImage> {
        self.ok_or_warn(file?.and_then(|file| file.parse(image_file::parse)))
    }

    fn find_file(&self, path: &str, extensions: &[&str]) -> Option<Result<Asset>> {
        self.vfs.find_for_level(self.folder, path, "textures", extensions)
    }

    /// As `find_file`, but a path from the level's folder may lead out of it.
    pub fn find_anywhere(&self, path: &str, default_folder: &str, extensions: &[&str]) -> Option<Result<Asset>> {
        let exact = self.folder.and_then(|folder| self.vfs.find_from(folder, path, extensions));
        exact.or_else(|| self.vfs.find_for_level(self.folder, path, default_folder, extensions))
    }

    /// A file's name cannot hold every sign that a texture's does, so editors and texture packs spell those out.
    fn spelling_on_disk(&self, name: &str) -> String {
        const SIGNS: [(char, &[&str]); 4] =
            [('*', &["#", "star_", "*"]), ('#', &["#", "star_", "*"]), ('+', &["+", "plus_"]), ('-', &["-", "minu_"])];
        let (folder, last) = name.split_at(name.rfind('/').map_or(0, |slash| slash + 1));
        let (starts, rest) =
            SIGNS.iter().find_map(|&(sign, starts)| Some((starts, last.strip_prefix(sign)?))).unwrap_or((&[""], last));
        let mut spellings = ["", "_fbr"]
            .into_iter()
            .flat_map(|end| starts.iter().map(move |start| format!("{folder}{start}{rest}{end}")));
        let is_there = |path: &String| self.find_anywhere(path, "textures", &EXTENSIONS).is_some();
        // A built-in level's textures are all there under their first spellings.
        let found = spellings.find(|path| self.level.is_built_in() && self.vfs.mounts.len() == 1 || is_there(path));
        found.unwrap_or_else(|| name.replace('*', "#"))
    }

    /// Adds a file that the level takes in, such as a prefab, to the hash.
    pub fn note_part(&mut self, file: &Asset) {
        self.hash.write_integer(crc32fast::hash(&file.bytes));
    }

    /// Loads the materials of a prop's OBJ file, from beside that.
    pub fn load_for_prop(&mut self, file: &Asset, obj: &Obj) -> Result<ObjMaterials> {
        let mut own = TextureLoader { pixel_count: self.pixel_count, ..TextureLoader::new(self.vfs, file) };
        let materials = own.load_for_obj(obj)?;
        self.pixel_count = own.pixel_count;
        self.hash.write_bytes(&own.hash.0.to_le_bytes());
        self.warnings.extend(own.warnings);
        Ok(materials)
    }

    pub fn hash_and_count(&mut self, name: &str, image: &RgbaImage) -> Result<()> {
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
    pub fn ok_or_warn<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.warnings.push(error.into())).ok()
    }

    fn warn_of_missing(&mut self, line: Option<usize>, what: &str, names: &[String], instead: &str) {
        let listed: Vec<_> = names.iter().take(MAX_NAMES_IN_WARNING).map(|name| quoted(name)).collect();
        let more = if names.len() > listed.len() {
            format!(" and {} more", names.len() - listed.len())
        } else {
            String::new()
        };
        if !names.is_empty() {
            let cause = format!("these {what} are missing, and give way to {instead}: {}{more}", listed.join(", "));
            let location = line.map_or(FileLocation::WholeFile, FileLocation::Line);
            self.warnings.push(Problem::new(&self.level.name, FormatError { location, cause }));
        }
    }
}
