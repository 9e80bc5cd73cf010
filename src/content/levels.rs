//! Finds a level by name, and reads it as a `CompileInput` or as a compiled level.

use super::library::Shelf;
use super::textures::TextureSearch;
use super::{Library, puzzles};
use crate::digest::Digest;
use crate::files::{self, Asset, PendingFile};
use crate::formats::{FormatError, Kind, grid, lvl, map, mwm, nlv, obj};
use crate::input::Mode;
use crate::ruleset::RulesVersion;
use crate::sorting::Arrange;
use crate::world::{Blueprint, Level, Setting, stored};
use anyhow::{Context, Result, bail};
use std::fmt;
use std::path::{Path, PathBuf};

const EXTENSIONS: [&str; 7] = ["lvl", "lv1", "grid", "map", "obj", "mwm", nlv::EXTENSION];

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
    pub form: LevelForm,
    pub warnings: Vec<String>,
}

pub enum LevelForm {
    /// The compiler's input, and a hash of all that went into it.
    Blueprint(Box<Blueprint>, Digest),
    Compiled(Box<Level>),
}

impl LevelSource {
    pub fn setting(&self) -> &Setting {
        match &self.form {
            LevelForm::Blueprint(blueprint, _) => &blueprint.setting,
            LevelForm::Compiled(level) => &level.setting,
        }
    }
}

impl LevelName {
    pub fn first(mode: Option<Mode>, rules: RulesVersion) -> Self {
        Self::Listed(
            match mode {
                Some(Mode::Campaign) => rules.ruleset().campaign_levels[0],
                Some(Mode::Timeline) => rules.ruleset().timeline_levels[0],
                Some(Mode::Classic) | None => "arena",
            }
            .into(),
        )
    }

    /// Prepares an output file made from this level. Fails if it would replace the level's own file.
    pub fn start_output(&self, path: &Path) -> Result<PendingFile> {
        if let Self::File(level) = self { PendingFile::start_apart_from(path, level) } else { PendingFile::start(path) }
    }

    /// The name without its folder.
    pub fn short(&self) -> String {
        if let Self::File(path) = self {
            path.file_name().unwrap_or_default().to_string_lossy().into()
        } else {
            self.to_string()
        }
    }

    pub fn absolute(self) -> Self {
        if let Self::File(path) = &self { Self::File(std::path::absolute(path).unwrap_or(path.clone())) } else { self }
    }

    /// The name as a demo in `folder` writes it.
    pub fn written_from(&self, folder: &Path) -> String {
        let path = match self {
            Self::Listed(name) => return name.clone(),
            Self::File(path) => path.canonicalize().unwrap_or(path.clone()),
        };
        let relative =
            files::or_here(folder).canonicalize().ok().and_then(|folder| pathdiff::diff_paths(&path, folder));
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

impl Library {
    /// The level that an exit names: one beside the level's own file, or for a listed level another listed one.
    pub fn level_after(&self, level: &LevelName, next: &str) -> Option<LevelName> {
        let LevelName::File(path) = level else { return self.listed_level(next) };
        let folder = files::folder_of(path);
        Shelf::on_disk(folder.into()).with_stem(next, &EXTENSIONS).map(|name| LevelName::File(folder.join(name)))
    }

    /// The level that a command-line argument names: a listed level if there is one, or else a file.
    pub fn level_named(&self, given: &Path) -> LevelName {
        given.to_str().and_then(|name| self.listed_level(name)).unwrap_or_else(|| LevelName::File(given.into()))
    }

    /// The level that a demo in `folder` names.
    pub fn level_written(&self, written: &str, folder: &Path) -> LevelName {
        let file = || LevelName::File(files::follow(folder, written).unwrap_or_else(|| folder.join(written)));
        self.listed_level(written).unwrap_or_else(file)
    }

    fn listed_level(&self, name: &str) -> Option<LevelName> {
        let name = name.to_lowercase();
        self.level_names().contains(&name).then_some(LevelName::Listed(name))
    }

    fn level_names(&self) -> Vec<String> {
        let mut names = [self.list("levels", &EXTENSIONS), self.list(puzzles::FOLDER, &lvl::EXTENSIONS)].concat();
        names.arrange_by(Ord::cmp);
        names.dedup();
        names
    }

    #[cfg(test)]
    pub fn level(&self, name: LevelName) -> Result<LevelSource> {
        let file = self.level_file(&name)?;
        self.level_from(name, file)
    }

    pub fn level_file(&self, name: &LevelName) -> Result<Asset> {
        match name {
            LevelName::Listed(name) => {
                let file = self.file(&format!("levels/{name}"), &EXTENSIONS);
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
    pub fn levels_with(&self, folder: &Path) -> Vec<LevelName> {
        let shelf = Shelf::on_disk(folder.into());
        let puzzles = shelf.of_kind(&lvl::EXTENSIONS).filter_map(|name| shelf.read(name).ok()?.parse(lvl::parse).ok());
        let solids: Vec<_> = puzzles.flat_map(|lvl| lvl.files).map(|(name, _)| name.to_lowercase()).collect();
        let files = shelf.of_kind(&EXTENSIONS).filter(|name| !solids.contains(&name.to_lowercase()));
        self.level_names()
            .into_iter()
            .map(LevelName::Listed)
            .chain(files.map(|name| LevelName::File(folder.join(name))))
            .collect()
    }

    /// The hash of all that goes into a level, without parsing it. `None` unless the level is built in and there is no
    /// data folder.
    pub fn foregone_digest(&self, file: &Asset) -> Option<Digest> {
        (file.path.is_none() && self.layers.len() == 1).then(|| TextureSearch::new(self, file).finish().0)
    }

    pub fn level_from(&self, name: LevelName, file: Asset) -> Result<LevelSource> {
        let mut search = TextureSearch::new(self, &file);
        let mut remarks = Vec::new();
        let blueprint = match file.parse(|bytes| Kind::of(bytes, Path::new(&file.name)))? {
            Kind::Compiled => {
                let level = file.parse(stored::parse)?;
                let own = level.setting.rules;
                let wanted = self.rules;
                let warning = format!(
                    "{}: it was compiled for rules {own}, and may play differently under rules {wanted}; \
                     compile it again with `--rules {wanted}`",
                    file.name
                );
                let warnings = Vec::from_iter((own > wanted).then_some(warning));
                let form = LevelForm::Compiled(level.into());
                return Ok(LevelSource { name, file_name: file.name.clone(), form, warnings });
            }
            Kind::Grid => Ok(Blueprint::from_grid(&file.parse(grid::parse)?, self.rules)),
            Kind::Mwm => Blueprint::from_mwm(&file.parse(mwm::parse)?, self.rules, &mut remarks),
            Kind::Obj => {
                let obj = file.parse(obj::parse)?;
                Blueprint::from_obj(&obj, search.for_obj(&obj)?, self.rules, &mut remarks)
            }
            Kind::Map => {
                let map = file.parse(map::parse)?;
                Blueprint::from_map(&map, search.for_map(&map)?, self.rules, &mut remarks)
            }
            Kind::Lvl => Err(FormatError::whole_file("this is a Timeline level, which needs no compiling")),
            _ => Err(FormatError::whole_file(
                "this is not a level: Niebla plays .grid, .map, .obj, .mwm, .nlv and .lvl files",
            )),
        };
        let blueprint = blueprint.with_context(|| file.name.clone())?;
        let (digest, mut warnings) = search.finish();
        warnings.extend(remarks.iter().map(|remark| format!("{}: {remark}", file.name)));
        Ok(LevelSource {
            name,
            file_name: file.name.clone(),
            form: LevelForm::Blueprint(blueprint.into(), self.foregone_digest(&file).unwrap_or(digest)),
            warnings,
        })
    }
}
