//! Where the user's own files go.

use std::path::{Path, PathBuf};

pub struct Home {
    data: PathBuf,
    cache: PathBuf,
}

impl Home {
    /// Without a folder, the system's usual places.
    pub fn new(folder: Option<&Path>) -> Self {
        let within = |folder: &Path| Self { data: folder.into(), cache: folder.join("cache") };
        match (folder, directories::ProjectDirs::from("", "", "niebla")) {
            (Some(folder), _) => within(folder),
            (None, Some(usual)) => Self { data: usual.data_dir().into(), cache: usual.cache_dir().into() },
            (None, None) => within(Path::new("niebla-home")),
        }
    }

    pub fn log_file(&self) -> PathBuf {
        self.data.join("registro.txt")
    }

    /// For what can be worked out again.
    pub fn cache(&self) -> &Path {
        &self.cache
    }
}
