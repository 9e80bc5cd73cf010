//! A folder of the user's, on a disk or in a zip.

use super::{Archive, Asset, list_folder, or_current_folder, resolve_path};
use anyhow::Result;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone)]
pub enum Folder {
    Disk(PathBuf),
    /// The string is the folder's path in lower case, with a last `/` unless it is the top.
    Archived(Arc<Archive>, String),
}

impl Folder {
    /// The folder that a written path leads to, in any letter case and with either slash. No path leads out of a zip.
    pub fn join(&self, written: &str) -> Option<Self> {
        match self {
            Self::Disk(path) => {
                resolve_path(path, written).filter(|path| or_current_folder(path).is_dir()).map(Self::Disk)
            }
            Self::Archived(..) if written.starts_with(['/', '\\']) => None,
            Self::Archived(archive, prefix) => {
                let mut parts: Vec<_> = prefix.split_terminator('/').collect();
                for part in written.split(['/', '\\']) {
                    match part {
                        "" | "." => {}
                        ".." => _ = parts.pop()?,
                        part => parts.push(part),
                    }
                }
                let prefix: String = parts.iter().map(|part| part.to_lowercase() + "/").collect();
                archive.has_folder(&prefix).then(|| Self::Archived(archive.clone(), prefix))
            }
        }
    }

    /// A path that tells this folder from any other. In a zip, it goes on from the zip's own name.
    pub fn identity(&self) -> PathBuf {
        match self {
            Self::Disk(path) => path.clone(),
            Self::Archived(archive, prefix) => format!("{}/{prefix}", archive.name).into(),
        }
    }

    /// The names of the files and folders inside, sorted, without the hidden ones.
    pub fn names(&self) -> Vec<String> {
        match self {
            Self::Disk(path) => list_folder(path).into_iter().filter(|name| !name.starts_with('.')).collect(),
            Self::Archived(archive, prefix) => archive.names_in(prefix),
        }
    }

    pub fn read(&self, name: &str) -> Result<Asset> {
        match self {
            Self::Disk(path) => Asset::read(&path.join(name)),
            Self::Archived(archive, prefix) => {
                let (name, bytes) = archive.read(&format!("{prefix}{name}"))?;
                Ok(Asset { name, path: None, folder: Some(self.clone()), bytes: bytes.into() })
            }
        }
    }
}
