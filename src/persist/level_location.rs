//! Where a save's level is, in a form that survives moving the home.

use crate::content::{LevelName, Mod};
use crate::files;
use crate::platform::Home;
use anyhow::Result;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelLocation {
    Listed(String),
    /// An absolute path.
    File(PathBuf),
    /// A path relative to the home's data folder.
    InHome(PathBuf),
    /// A mod's path, which is absolute or relative to the home's data folder, and the name of a level in it.
    InMod(PathBuf, String),
}

impl LevelLocation {
    /// Every spelling of a file's folder gives the same location.
    pub fn from_level(level: &LevelName, home: &Home) -> Self {
        let located = |path: &Path| {
            let path = match path.file_name() {
                Some(name) => canonical_folder(files::folder_of(path)).join(name),
                None => canonical_folder(path),
            };
            path.strip_prefix(canonical_folder(home.data_folder())).map_or(path.clone(), PathBuf::from)
        };
        match level {
            LevelName::Listed(name) => Self::Listed(name.clone()),
            LevelName::InMod(own, name) => Self::InMod(located(&own.path), name.clone()),
            LevelName::File(path) => match located(path) {
                path if path.is_absolute() => Self::File(path),
                relative => Self::InHome(relative),
            },
        }
    }

    /// Prefers the home that holds the save, which need not be the one in use.
    pub fn resolve_for_save(&self, save: &Path, home: &Home) -> Result<LevelName> {
        let in_saves_home = |relative| {
            canonical_folder(files::folder_of(save))
                .parent()
                .map(|folder| folder.join(relative))
                .filter(|path| path.exists())
        };
        let found = match self {
            Self::InHome(relative) => in_saves_home(relative).map(Self::File),
            Self::InMod(path, name) => in_saves_home(path).map(|path| Self::InMod(path, name.clone())),
            _ => None,
        };
        found.as_ref().unwrap_or(self).resolve(home)
    }

    pub fn resolve(&self, home: &Home) -> Result<LevelName> {
        let in_home = |path| canonical_folder(home.data_folder()).join(path);
        Ok(match self {
            Self::Listed(name) => LevelName::Listed(name.clone()),
            Self::InHome(relative) => LevelName::File(in_home(relative)),
            Self::File(path) if path.exists() => LevelName::File(path.clone()),
            Self::File(path) => LevelName::File(find_in_levels_folder(path, home).unwrap_or_else(|| path.clone())),
            Self::InMod(path, name) => Mod::find_again(&in_home(path), &home.mods_folder())?.level(name),
        })
    }
}

fn canonical_folder(folder: &Path) -> PathBuf {
    let folder = files::or_current_folder(folder);
    folder.canonicalize().or_else(|_| std::path::absolute(folder)).unwrap_or_else(|_| folder.into())
}

/// Finds a level that a version 1 save knows only by its path in the home's old place.
fn find_in_levels_folder(path: &Path, home: &Home) -> Option<PathBuf> {
    let levels = home.levels_folder();
    let old_folders = path.ancestors().filter(|folder| folder.file_name() == levels.file_name());
    old_folders.filter_map(|folder| Some(levels.join(path.strip_prefix(folder).ok()?))).find(|path| path.exists())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_1_path_into_a_moved_home_is_found_in_the_new_one() {
        let folder = tempfile::tempdir().unwrap();
        let home = Home::new(Some(folder.path()));
        let level = home.levels_folder().join("mine/levels/hall.map");
        files::create_folder(files::folder_of(&level)).unwrap();
        std::fs::write(&level, "").unwrap();
        let resolve = |path: &str| LevelLocation::File(path.into()).resolve(&home).unwrap();
        assert_eq!(resolve("/gone/levels/mine/levels/hall.map"), LevelName::File(level));
        assert_eq!(resolve("/gone/hall.map"), LevelName::File("/gone/hall.map".into()));
    }
}
