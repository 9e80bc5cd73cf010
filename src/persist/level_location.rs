//! Where a save's level is, in a form that survives moving the home.

use crate::content::LevelName;
use crate::files;
use crate::platform::Home;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelLocation {
    Listed(String),
    /// An absolute path.
    File(PathBuf),
    /// A path relative to the home's data folder.
    InHome(PathBuf),
}

impl LevelLocation {
    /// Every spelling of a file's folder gives the same location.
    pub fn from_level(level: &LevelName, home: &Home) -> Self {
        let path = match level {
            LevelName::Listed(name) => return Self::Listed(name.clone()),
            LevelName::File(path) => path,
        };
        let path = canonical_folder(files::folder_of(path)).join(path.file_name().unwrap_or_default());
        match path.strip_prefix(canonical_folder(home.data_folder())) {
            Ok(relative) => Self::InHome(relative.into()),
            Err(_) => Self::File(path),
        }
    }

    /// Prefers the home that holds the save, which need not be the one in use.
    pub fn resolve_for_save(&self, save: &Path, home: &Home) -> LevelName {
        let in_saves_home = match self {
            Self::InHome(relative) => {
                canonical_folder(files::folder_of(save)).parent().map(|folder| folder.join(relative))
            }
            _ => None,
        };
        in_saves_home.filter(|path| path.exists()).map_or_else(|| self.resolve(home), LevelName::File)
    }

    pub fn resolve(&self, home: &Home) -> LevelName {
        match self {
            Self::Listed(name) => LevelName::Listed(name.clone()),
            Self::InHome(relative) => LevelName::File(canonical_folder(home.data_folder()).join(relative)),
            Self::File(path) if path.exists() => LevelName::File(path.clone()),
            Self::File(path) => LevelName::File(find_in_levels_folder(path, home).unwrap_or_else(|| path.clone())),
        }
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
        let resolve = |path: &str| LevelLocation::File(path.into()).resolve(&home);
        assert_eq!(resolve("/gone/levels/mine/levels/hall.map"), LevelName::File(level));
        assert_eq!(resolve("/gone/hall.map"), LevelName::File("/gone/hall.map".into()));
    }
}
