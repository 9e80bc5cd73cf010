//! From a level's name to its blueprint.

use super::Library;
use super::files::{self, Asset};
use crate::formats::grid;
use crate::world::Blueprint;
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

const EXTENSIONS: [&str; 1] = ["grid"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelName {
    /// Built in, or in a data folder's `levels`.
    Listed(String),
    File(PathBuf),
}

pub struct LevelSource {
    pub name: LevelName,
    pub blueprint: Blueprint,
}

impl LevelName {
    pub fn first() -> Self {
        Self::Listed("arena".into())
    }

    /// As a demo in `folder` writes it.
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

impl Library {
    /// What a person means on the command line.
    pub fn level_named(&self, given: &Path) -> LevelName {
        given.to_str().and_then(|name| self.listed_level(name)).unwrap_or_else(|| LevelName::File(given.into()))
    }

    /// What a demo in `folder` means.
    pub fn level_written(&self, written: &str, folder: &Path) -> LevelName {
        let file = || LevelName::File(files::follow(folder, written).unwrap_or_else(|| folder.join(written)));
        self.listed_level(written).unwrap_or_else(file)
    }

    fn listed_level(&self, name: &str) -> Option<LevelName> {
        let name = name.to_lowercase();
        self.list("levels", &EXTENSIONS).contains(&name).then_some(LevelName::Listed(name))
    }

    pub fn level(&self, name: LevelName) -> Result<LevelSource> {
        let file = match &name {
            LevelName::Listed(name) => self.file(&format!("levels/{name}"), &EXTENSIONS)?,
            LevelName::File(path) if path.extension().is_none() && !path.exists() => {
                let listed = self.list("levels", &EXTENSIONS).join(", ");
                bail!("{}: no such file, and the built-in levels are {listed}", path.display())
            }
            LevelName::File(path) => Asset::read(path)?,
        };
        Ok(LevelSource { name, blueprint: (&file.parse(grid::parse)?).into() })
    }
}
