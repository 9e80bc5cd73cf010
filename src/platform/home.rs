//! The folders for the user's settings, saves, log and caches.

use std::path::{Path, PathBuf};

/// A file of either name beside the program makes that folder the home. Windows adds the extension unasked.
const PORTABLE_MARKERS: [&str; 2] = ["portable", "portable.txt"];

pub struct Home {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
}

impl Home {
    /// Puts everything under `folder`, or with `None` in a portable program's folder or the system's standard ones.
    pub fn new(folder: Option<&Path>) -> Self {
        let within = |folder: &Path| Self { config: folder.into(), data: folder.into(), cache: folder.join("cache") };
        match (folder.or(portable_folder().as_deref()), directories::ProjectDirs::from("", "", "niebla")) {
            (Some(folder), _) => within(folder),
            (None, Some(standard)) => Self {
                config: standard.config_dir().into(),
                data: standard.data_dir().into(),
                cache: standard.cache_dir().into(),
            },
            (None, None) => within(Path::new("niebla-home")),
        }
    }

    pub fn data_folder(&self) -> &Path {
        &self.data
    }

    pub fn log_file(&self) -> PathBuf {
        self.data.join("registro.txt")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn saves_folder(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn screenshots_folder(&self) -> PathBuf {
        self.data.join("screenshots")
    }

    pub fn demos_folder(&self) -> PathBuf {
        self.data.join("demos")
    }

    pub fn levels_folder(&self) -> PathBuf {
        self.data.join("levels")
    }

    pub fn mods_folder(&self) -> PathBuf {
        self.data.join("mods")
    }

    pub fn locales_folder(&self) -> PathBuf {
        self.data.join("locales")
    }

    pub fn records_folder(&self) -> PathBuf {
        self.data.join("records")
    }

    /// The folder for files that can be made again.
    pub fn cache(&self) -> &Path {
        &self.cache
    }
}

fn portable_folder() -> Option<PathBuf> {
    let folder = std::env::current_exe().ok()?.parent()?.to_owned();
    PORTABLE_MARKERS.iter().any(|marker| folder.join(marker).is_file()).then_some(folder)
}
