//! The cache of compiled levels, keyed by a hash of the content that they were made from (W9).

use crate::files::{self, Asset, PendingFile};
use crate::formats::nlv;
use crate::stable_hash::StableHash;
use crate::world::{Level, level_file};
use anyhow::Result;
use std::path::{Path, PathBuf};

const MAX_CACHE_BYTES: u64 = 128 << 20;

pub struct CachedLevel(PathBuf);

impl CachedLevel {
    /// A change to the compiler's own source makes every entry stale.
    pub fn new(cache: &Path, mut content_hash: StableHash) -> Self {
        content_hash.write_bytes(env!("NIEBLA_COMPILER").as_bytes());
        Self(cache.join("levels").join(format!("{content_hash}.{}", nlv::EXTENSION)))
    }

    /// Returns `None` if the entry is missing or damaged.
    pub fn read(&self) -> Option<Level> {
        Asset::read(&self.0).ok()?.parse(level_file::parse).ok()
    }

    /// Writes the entry, deleting the oldest entries to keep the cache within its limit.
    pub fn write(&self, level: &Level) -> Result<()> {
        let folder = files::folder_of(&self.0);
        files::create_folder(folder)?;
        let mut file = PendingFile::new(&self.0)?.open()?;
        let mut total = 0;
        level_file::stream(level, |chunk| {
            total += chunk.len() as u64;
            file.write(chunk)
        })?;
        let mut entries: Vec<_> = files::list_folder(folder).iter().map(|name| folder.join(name)).collect();
        entries.retain(|path| path.extension().is_some_and(|extension| extension == nlv::EXTENSION));
        entries.sort_by_cached_key(|path| {
            std::cmp::Reverse(path.metadata().and_then(|metadata| metadata.modified()).ok())
        });
        for path in entries {
            total += path.metadata().map_or(0, |metadata| metadata.len());
            if total > MAX_CACHE_BYTES {
                let _ = std::fs::remove_file(path);
            }
        }
        file.close()
    }
}
