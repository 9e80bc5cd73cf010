//! The folders for the user's settings, saves, log and caches.

use std::path::{Path, PathBuf};

pub struct Home {
    config: PathBuf,
    data: PathBuf,
    cache: PathBuf,
}

impl Home {
    /// Puts everything under `folder`, or with `None` in the system's standard folders.
    pub fn new(folder: Option<&Path>) -> Self {
        let within = |folder: &Path| Self { config: folder.into(), data: folder.into(), cache: folder.join("cache") };
        match (folder, directories::ProjectDirs::from("", "", "niebla")) {
            (Some(folder), _) => within(folder),
            (None, Some(usual)) => Self {
                config: usual.config_dir().into(),
                data: usual.data_dir().into(),
                cache: usual.cache_dir().into(),
            },
            (None, None) => within(Path::new("niebla-home")),
        }
    }

    pub fn log_file(&self) -> PathBuf {
        self.data.join("registro.txt")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn saves(&self) -> PathBuf {
        self.data.join("saves")
    }

    pub fn screenshots(&self) -> PathBuf {
        self.data.join("screenshots")
    }

    pub fn demos(&self) -> PathBuf {
        self.data.join("demos")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The folder for files that can be made again.
    pub fn cache(&self) -> &Path {
        &self.cache
    }
}
