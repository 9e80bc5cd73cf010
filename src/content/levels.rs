//! Finds a level by name, and reads it as a `CompileInput` or as a compiled level.

use super::textures::TextureLoader;
use super::vfs::FolderListing;
use super::{Mod, Vfs, maps, puzzles};
use crate::files::{self, Asset, Folder, PendingFile, Problem};
use crate::formats::{FileKind, FormatError, grid, lvl, mwm, nlv, obj};
use crate::stable_hash::StableHash;
use crate::world::{CompileInput, Level, LevelInfo, level_file};
use anyhow::{Context, Result, bail};
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(super) const EXTENSIONS: [&str; 7] = ["lvl", "lv1", "grid", "map", "obj", "mwm", nlv::EXTENSION];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelName {
    /// A level that is built in, or in a data folder's `levels`.
    Listed(String),
    File(PathBuf),
    /// A level of a mod's, or a listed one that the mod leads to.
    InMod(Arc<Mod>, String),
}

pub struct LevelSource {
    pub name: LevelName,
    /// What to call the level's file in a message.
    pub file_name: String,
    pub data: LevelData,
    pub warnings: Vec<Problem>,
    /// The line of each entity in a user's map. Empty for any other level.
    pub entity_lines: Vec<usize>,
}

pub enum LevelData {
    /// The compiler's input, and a hash of all that went into it.
    Uncompiled(Box<CompileInput>, StableHash),
    Compiled(Box<Level>),
}

impl LevelSource {
    pub fn info(&self) -> &LevelInfo {
        match &self.data {
            LevelData::Uncompiled(input, _) => &input.info,
            LevelData::Compiled(level) => &level.info,
        }
    }
}

impl LevelName {
    /// A level's file, which may be part of a mod, or the first level of a mod.
    pub fn at(path: &Path) -> Result<Self> {
        if Mod::is_at(path) {
            return Ok(Mod::open(path)?.first_level());
        }
        Ok(Mod::level_at(path)?.unwrap_or_else(|| Self::File(path.into())))
    }

    /// Prepares an output file made from this level. Fails if it would replace the level's own file.
    pub fn pending_output(&self, path: &Path) -> Result<PendingFile> {
        match self {
            Self::Listed(_) => PendingFile::new(path),
            Self::File(level) => PendingFile::new_unless_input(path, level),
            Self::InMod(own, _) => PendingFile::new_unless_input(path, &own.path),
        }
    }

    /// The folder beside which the level's own sounds lie. `None` for a listed level.
    pub fn folder(&self) -> Option<Folder> {
        match self {
            Self::Listed(_) => None,
            Self::File(path) => Some(Folder::Disk(files::folder_of(path).into())),
            Self::InMod(own, _) => Some(own.level_folder.clone()),
        }
    }

    /// The names of the levels in the same folder.
    pub fn neighbours(&self) -> Vec<String> {
        self.folder().map(|folder| super::mods::level_names(&folder)).unwrap_or_default()
    }

    pub fn own_mod(&self) -> Option<&Arc<Mod>> {
        if let Self::InMod(own, _) = self { Some(own) } else { None }
    }

    /// The name without its folder.
    pub fn short_name(&self) -> String {
        if let Self::File(path) = self {
            path.file_name().unwrap_or_default().to_string_lossy().into()
        } else {
            self.to_string()
        }
    }

    /// The name as a demo in `folder` writes it.
    pub fn to_demo_path(&self, folder: &Path) -> String {
        match self {
            Self::Listed(name) | Self::InMod(_, name) => name.clone(),
            Self::File(path) => files::written_path(path, folder),
        }
    }
}

impl fmt::Display for LevelName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Listed(name) | Self::InMod(_, name) => f.write_str(name),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

impl Vfs {
    /// The level that an exit names: one beside the level's own file, or for a listed level another listed one.
    pub fn next_level(&self, level: &LevelName, next: &str) -> Option<LevelName> {
        let path = match level {
            LevelName::Listed(_) => return self.listed_level(next),
            LevelName::InMod(own, _) => {
                let is_there = FolderListing::of(own.level_folder.clone()).with_stem(next, &EXTENSIONS).is_some();
                return (is_there || self.for_level(level).listed_level(next).is_some()).then(|| own.level(next));
            }
            LevelName::File(path) => path,
        };
        let folder = files::folder_of(path);
        FolderListing::on_disk(folder.into())
            .with_stem(next, &EXTENSIONS)
            .map(|name| LevelName::File(folder.join(name)))
    }

    /// The level that a command-line argument names: a listed level if there is one, or else a mod's first or a file.
    pub fn level_from_argument(&self, argument: &Path) -> Result<LevelName> {
        argument.to_str().and_then(|name| self.listed_level(name)).map_or_else(|| LevelName::at(argument), Ok)
    }

    /// The level that a demo in `folder` names.
    pub fn level_from_demo_path(&self, written: &str, folder: &Path) -> LevelName {
        let file = || LevelName::File(files::resolve_path(folder, written).unwrap_or_else(|| folder.join(written)));
        self.listed_level(written).unwrap_or_else(file)
    }

    fn listed_level(&self, name: &str) -> Option<LevelName> {
        let name = name.to_lowercase();
        self.level_names().contains(&name).then_some(LevelName::Listed(name))
    }

    pub fn level_names(&self) -> Vec<String> {
        let mut names = [self.list("levels", &EXTENSIONS), self.list(puzzles::FOLDER, &lvl::EXTENSIONS)].concat();
        names.sort_by(Ord::cmp);
        names.dedup();
        names
    }

    #[cfg(test)]
    pub fn load_level(&self, name: LevelName) -> Result<LevelSource> {
        let file = self.level_file(&name)?;
        self.parse_level(name, file)
    }

    pub fn level_file(&self, name: &LevelName) -> Result<Asset> {
        match name {
            LevelName::Listed(name) => {
                let file = self.read(&format!("levels/{name}"), &EXTENSIONS);
                file.or_else(|error| {
                    self.find(&format!("{}/{name}", puzzles::FOLDER), &lvl::EXTENSIONS).unwrap_or(Err(error))
                })
            }
            LevelName::File(path) if path.extension().is_none() && !path.exists() => {
                let listed = self.level_names().join(", ");
                bail!("{}: no such file, and the built-in levels are {listed}", path.display())
            }
            LevelName::File(path) => {
                self.journal().folders.insert(files::folder_of(path).into());
                Asset::read(path)
            }
            LevelName::InMod(own, level) => self
                .find_from(&own.level_folder, level, &EXTENSIONS)
                .unwrap_or_else(|| self.for_level(name).level_file(&LevelName::Listed(level.clone()))),
        }
    }

    /// The listed levels, and then the level files in `folder`, except the OBJ files that Timeline levels use.
    pub fn list_levels(&self, folder: &Path) -> Vec<LevelName> {
        let listing = FolderListing::on_disk(folder.into());
        let puzzles = listing
            .with_extensions(&lvl::EXTENSIONS)
            .filter_map(|name| listing.read(name).ok()?.parse(lvl::parse).ok());
        let obj_names: Vec<_> = puzzles.flat_map(|lvl| lvl.files).map(|(name, _)| name.to_lowercase()).collect();
        let files = listing.with_extensions(&EXTENSIONS).filter(|name| !obj_names.contains(&name.to_lowercase()));
        self.level_names()
            .into_iter()
            .map(LevelName::Listed)
            .chain(files.map(|name| LevelName::File(folder.join(name))))
            .collect()
    }

    /// The hash of all that goes into a level, without parsing it. `None` unless the level is built in and there is no
    /// data folder.
    pub fn built_in_hash(&self, file: &Asset) -> Option<StableHash> {
        (file.is_built_in() && self.mounts.len() == 1).then(|| TextureLoader::new(self, file).finish().0)
    }

    pub fn parse_level(&self, name: LevelName, file: Asset) -> Result<LevelSource> {
        // Most of the frames, spellings and glow maps that are looked for do not exist.
        let vfs = self.keeping_listings();
        let mut textures = TextureLoader::new(&vfs, &file);
        let mut compile_warnings = Vec::new();
        let mut map_problems = Vec::new();
        let input = match file.parse(|bytes| FileKind::detect(bytes, Path::new(&file.name)))? {
            FileKind::CompiledLevel => {
                let level = file.parse(level_file::parse)?;
                let own = level.info.rules;
                let wanted = self.rules;
                let warning = format!(
                    "it was compiled for rules {own}, and may play differently under rules {wanted}; \
                     compile it again with `--rules {wanted}`"
                );
                let warnings =
                    Vec::from_iter((own > wanted).then(|| Problem::new(&file.name, FormatError::whole_file(warning))));
                let data = LevelData::Compiled(level.into());
                return Ok(LevelSource {
                    name,
                    file_name: file.name.clone(),
                    data,
                    warnings,
                    entity_lines: Vec::new(),
                });
            }
            FileKind::Grid => Ok(CompileInput::from_grid(&file.parse(grid::parse)?, self.rules)),
            FileKind::Mwm => CompileInput::from_mwm(&file.parse(mwm::parse)?, self.rules, &mut compile_warnings),
            FileKind::Obj => {
                let obj = file.parse(obj::parse)?;
                CompileInput::from_obj(&obj, textures.load_for_obj(&obj)?, self.rules, &mut compile_warnings)
            }
            FileKind::Map => {
                let map;
                (map, map_problems) = maps::read(&vfs, &name, &file, &mut textures)?;
                CompileInput::from_map(&map, textures.load_for_map(&map)?, self.map_options(), &mut compile_warnings)
            }
            FileKind::Lvl => Err(FormatError::whole_file("this is a Timeline level, which needs no compiling")),
            _ => Err(FormatError::whole_file(
                "this is not a level: Niebla plays .grid, .map, .obj, .mwm, .nlv and .lvl files",
            )),
        };
        let input = input.with_context(|| file.name.clone())?;
        let (hash, mut warnings) = textures.finish();
        warnings.extend(map_problems);
        warnings.extend(compile_warnings.into_iter().map(|warning| Problem::new(&file.name, warning)));
        warnings.sort_by_key(|problem| (problem.is_harmless, problem.line));
        let is_checked = !file.is_built_in() && self.rules.ruleset().has_quake_entities;
        Ok(LevelSource {
            name,
            entity_lines: if is_checked { input.entity_lines.clone() } else { Vec::new() },
            file_name: file.name.clone(),
            data: LevelData::Uncompiled(input.into(), self.built_in_hash(&file).unwrap_or(hash)),
            warnings,
        })
    }
}
