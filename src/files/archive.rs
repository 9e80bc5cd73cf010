//! Reads a zip file in place. Nothing is ever written from one.

use super::read::{MAX_FILE_BYTES, open_file};
use super::short_io_error;
use crate::formats::text::{self, quoted};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use zip::{CompressionMethod, ZipArchive};

pub const MAX_ARCHIVE_FILES: usize = 20_000;
pub const MAX_ARCHIVE_BYTES: u64 = 1 << 30;

pub struct Archive {
    /// What to call the zip in a message.
    pub name: String,
    zip: Mutex<ZipArchive<BufReader<File>>>,
    /// Each file's path in lower case, with `/` between its parts, and its index and its path as written.
    entries: BTreeMap<String, (usize, String)>,
}

/// Whether a file or a folder is one that a desktop or an editor leaves about.
pub fn is_litter(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with('.')
        || ["__macosx", "thumbs.db", "desktop.ini", "autosave"].contains(&name.as_str())
        || [".bak", ".pts", "~"].iter().any(|end| name.ends_with(end))
}

impl Archive {
    pub fn open(path: &Path, name: String) -> Result<Self> {
        let read = || {
            let mut zip = ZipArchive::new(BufReader::new(open_file(path)?.0))
                .map_err(|error| anyhow!("this is no zip file, or it is damaged ({error})"))?;
            Self::list(&mut zip).map(|entries| (zip, entries))
        };
        let (zip, entries) = read().context(name.clone())?;
        Ok(Self { name, zip: zip.into(), entries })
    }

    /// Checks every name and size, before anything is unpacked.
    fn list(zip: &mut ZipArchive<BufReader<File>>) -> Result<BTreeMap<String, (usize, String)>> {
        ensure!(zip.len() <= MAX_ARCHIVE_FILES, "a zip holds at most {MAX_ARCHIVE_FILES} files");
        let mut entries = BTreeMap::new();
        let mut total = 0u64;
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index)?;
            // A Mac writes UTF-8 without saying so.
            let written = std::str::from_utf8(entry.name_raw())
                .map_or_else(|_| entry.name().map(String::from), |name| Ok(name.into()))?;
            let name = quoted(&written);
            let parts: Vec<_> = written.split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
            let is_absolute =
                written.starts_with(['/', '\\']) || parts.first().is_some_and(|first| first.ends_with(':'));
            ensure!(!is_absolute && !parts.contains(&"..") && !entry.is_symlink(), "{name} leads out of the zip");
            total = total.saturating_add(entry.size());
            ensure!(
                entry.size() <= MAX_FILE_BYTES,
                "{name} unpacks to more than the limit of {} MiB",
                MAX_FILE_BYTES >> 20
            );
            ensure!(
                total <= MAX_ARCHIVE_BYTES,
                "with {name}, it unpacks to more than the limit of {} MiB",
                MAX_ARCHIVE_BYTES >> 20
            );
            if written.ends_with(['/', '\\']) || parts.is_empty() || parts.iter().any(|part| is_litter(part)) {
                continue;
            }
            ensure!(!entry.encrypted(), "{name} has a password");
            let is_readable = matches!(entry.compression(), CompressionMethod::Stored | CompressionMethod::Deflated);
            ensure!(is_readable, "{name} is packed by an unusual method; make the zip again with Deflate");
            let path = text::printable(&parts.join("/"));
            entries.insert(path.to_lowercase(), (index, path));
        }
        Ok(entries)
    }

    /// The names of the files and folders in a folder. `prefix` is its path in lower case, with a last `/` unless it is the top.
    pub fn names_in(&self, prefix: &str) -> Vec<String> {
        let depth = prefix.matches('/').count();
        let inside = self.entries.range(prefix.to_owned()..).take_while(|(path, _)| path.starts_with(prefix));
        let mut names: Vec<String> =
            inside.filter_map(|(_, (_, written))| written.split('/').nth(depth).map(String::from)).collect();
        names.dedup_by(|a, b| a.to_lowercase() == b.to_lowercase());
        names
    }

    pub fn has_folder(&self, prefix: &str) -> bool {
        self.entries.range(prefix.to_owned()..).next().is_some_and(|(path, _)| path.starts_with(prefix))
    }

    /// Returns what to call the file in a message, and its content.
    pub fn read(&self, path: &str) -> Result<(String, Vec<u8>)> {
        let Some((index, written)) = self.entries.get(&path.to_lowercase()) else {
            bail!("{}/{path}: no such file", self.name)
        };
        let name = format!("{}/{written}", self.name);
        let read = || {
            let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
            let entry = zip.by_index(*index)?;
            let size = entry.size();
            let mut bytes = Vec::new();
            bytes.try_reserve_exact(size as usize + 1).ok().context("there is too little memory to read it")?;
            entry.take(size + 1).read_to_end(&mut bytes).map_err(short_io_error)?;
            ensure!(bytes.len() as u64 == size, "it does not unpack to the size that the zip gives for it");
            Ok(bytes)
        };
        read().context(name.clone()).map(|bytes| (name, bytes))
    }
}
