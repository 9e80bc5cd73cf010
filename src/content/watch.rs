//! Notices when a file is saved in a folder from which the game has read.

use super::{LevelName, Vfs, levels};
use crate::audio::SONG_EXTENSIONS;
use crate::files::{self, is_litter};
use crate::formats::image_file;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const OTHER_EXTENSIONS: [&str; 4] = ["wad", "mtl", "md2", "ftl"];

/// Each file's time and length.
type Listing = BTreeMap<PathBuf, (Option<SystemTime>, u64)>;

pub struct FolderWatch {
    listings: BTreeMap<PathBuf, Listing>,
    /// A file that is newer than this may have been saved after the game read it, and before its folder was listed.
    listed_at: SystemTime,
    /// A file has changed, and may still be being written.
    is_settling: bool,
    has_sound_changed: bool,
}

impl Default for FolderWatch {
    fn default() -> Self {
        Self { listings: BTreeMap::new(), listed_at: SystemTime::now(), is_settling: false, has_sound_changed: false }
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| files::has_extension(path, extension))
}

/// Lists the files in a folder that the game could read. A zip lists as itself.
fn list(path: &Path) -> Listing {
    let kinds = [&levels::EXTENSIONS[..], &image_file::EXTENSIONS, &SONG_EXTENSIONS, &OTHER_EXTENSIONS];
    let inside = files::list_folder(path).into_iter().filter(|name| !is_litter(name)).map(|name| path.join(name));
    let readable = inside.filter(|path| kinds.iter().any(|extensions| has_extension(path, extensions)));
    let stamped = |path: PathBuf| {
        path.metadata().ok().filter(|file| file.is_file()).map(|file| (path, (file.modified().ok(), file.len())))
    };
    readable.chain([path.into()]).filter_map(stamped).collect()
}

impl FolderWatch {
    /// Returns true once for each change, at the first call that finds the files at rest again.
    pub fn has_changed(&mut self, vfs: &Vfs, level: &LevelName) -> bool {
        let since = std::mem::replace(&mut self.listed_at, SystemTime::now());
        let mut paths = vfs.journal().folders.clone();
        paths.extend(level.own_mod().map(|own| own.path.clone()));
        let was_settling = std::mem::take(&mut self.is_settling);
        for path in paths {
            let listing = list(&path);
            let old = self.listings.get(&path);
            let is_new = |(file, stamp): &(&PathBuf, &(Option<SystemTime>, u64))| match old {
                Some(old) => old.get(*file) != Some(stamp),
                None => stamp.0.is_some_and(|time| (since..self.listed_at).contains(&time)),
            };
            let new: Vec<_> = listing.iter().filter(is_new).collect();
            self.has_sound_changed |=
                new.iter().any(|&(file, _)| *file == path || has_extension(file, &SONG_EXTENSIONS));
            self.is_settling |= !new.is_empty() || old.is_some_and(|old| old.len() != listing.len());
            self.listings.insert(path, listing);
        }
        was_settling && !self.is_settling
    }

    pub fn is_settling(&self) -> bool {
        self.is_settling
    }

    /// Whether a sound may have changed since the last call.
    pub fn take_sound_change(&mut self) -> bool {
        std::mem::take(&mut self.has_sound_changed)
    }
}
