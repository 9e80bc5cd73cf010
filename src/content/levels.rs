//! Finds a level by name, and reads it as a `CompileInput` or as a compiled level.

use super::textures::TextureLoader;
use super::vfs::FolderListing;
use super::{Vfs, puzzles};
use crate::files::{self, Asset, PendingFile};
use crate::formats::{FileKind, FormatError, grid, lvl, map, mwm, nlv, obj};
use crate::stable_hash::StableHash;
use crate::world::{CompileInput, Level, LevelInfo, level_file};
use anyhow::{Context, Result, bail};
use std::fmt;
use std::path::{Path, PathBuf};

pub(super) const EXTENSIONS: [&str; 7] = ["lvl", "lv1", "grid", "map", "obj", "mwm", nlv::EXTENSION];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelName {
    /// A level that is built in, or in a data folder's `levels`.
    Listed(String),
    File(PathBuf),
}

pub struct LevelSource {
    pub name: LevelName,
    /// What to call the level's file in a message.
    pub file_name: String,
    pub data: LevelData,
    pub warnings: Vec<String>,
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
    /// Prepares an output file made from this level. Fails if it would replace the level's own file.
    pub fn pending_output(&self, path: &Path) -> Result<PendingFile> {
        if let Self::File(level) = self { PendingFile::new_unless_input(path, level) } else { PendingFile::new(path) }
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
        let path = match self {
            Self::Listed(name) => return name.clone(),
            Self::File(path) => path.canonicalize().unwrap_or(path.clone()),
        };
        let relative =
            files::or_current_folder(folder).canonicalize().ok().and_then(|folder| pathdiff::diff_paths(&path, folder));
        let written = relative.unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        // A bare word would be taken for a built-in level.
        if written.contains(['.', '/']) { written } else { format!("./{written}") }
    }
}

impl fmt::Display for LevelName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Listed(name) => f.write_str(name),
            Self::File(path) => path.display().fmt(f),
        }
    }
}

impl Vfs {
    /// The level that an exit names: one beside the level's own file, or for a listed level another listed one.
    pub fn next_level(&self, level: &LevelName, next: &str) -> Option<LevelName> {
        let LevelName::File(path) = level else { return self.listed_level(next) };
        let folder = files::folder_of(path);
        FolderListing::on_disk(folder.into())
            .with_stem(next, &EXTENSIONS)
            .map(|name| LevelName::File(folder.join(name)))
    }

    /// The level that a command-line argument names: a listed level if there is one, or else a file.
    pub fn level_from_argument(&self, argument: &Path) -> LevelName {
        argument.to_str().and_then(|name| self.listed_level(name)).unwrap_or_else(|| LevelName::File(argument.into()))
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

    fn level_names(&self) -> Vec<String> {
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
            LevelName::File(path) => Asset::read(path),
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
        (file.path.is_none() && self.mounts.len() == 1).then(|| TextureLoader::new(self, file).finish().0)
    }

    pub fn parse_level(&self, name: LevelName, file: Asset) -> Result<LevelSource> {
        let mut textures = TextureLoader::new(self, &file);
        let mut compile_warnings = Vec::new();
        let input = match file.parse(|bytes| FileKind::detect(bytes, Path::new(&file.name)))? {
            FileKind::CompiledLevel => {
                let level = file.parse(level_file::parse)?;
                let own = level.info.rules;
                let wanted = self.rules;
                let warning = format!(
                    "{}: it was compiled for rules {own}, and may play differently under rules {wanted}; \
                     compile it again with `--rules {wanted}`",
                    file.name
                );
                let warnings = Vec::from_iter((own > wanted).then_some(warning));
                let data = LevelData::Compiled(level.into());
                return Ok(LevelSource { name, file_name: file.name.clone(), data, warnings });
            }
            FileKind::Grid => Ok(CompileInput::from_grid(&file.parse(grid::parse)?, self.rules)),
            FileKind::Mwm => CompileInput::from_mwm(&file.parse(mwm::parse)?, self.rules, &mut compile_warnings),
            FileKind::Obj => {
                let obj = file.parse(obj::parse)?;
                CompileInput::from_obj(&obj, textures.load_for_obj(&obj)?, self.rules, &mut compile_warnings)
            }
            FileKind::Map => {
                let map = file.parse(map::parse)?;
                CompileInput::from_map(&map, textures.load_for_map(&map)?, self.map_options(), &mut compile_warnings)
            }
            FileKind::Lvl => Err(FormatError::whole_file("this is a Timeline level, which needs no compiling")),
            _ => Err(FormatError::whole_file(
                "this is not a level: Niebla plays .grid, .map, .obj, .mwm, .nlv and .lvl files",
            )),
        };
        let input = input.with_context(|| file.name.clone())?;
        let (hash, mut warnings) = textures.finish();
        warnings.extend(compile_warnings.iter().map(|warning| format!("{}: {warning}", file.name)));
        Ok(LevelSource {
            name,
            file_name: file.name.clone(),
            data: LevelData::Uncompiled(input.into(), self.built_in_hash(&file).unwrap_or(hash)),
            warnings,
        })
    }
}
