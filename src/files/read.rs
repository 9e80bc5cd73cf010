//! Reads whole files, within a size limit.

use super::{Folder, folder_of, short_io_error};
use crate::formats::{FormatError, PackedImage, image_file};
use anyhow::{Context, Result, bail};
use std::borrow::Cow;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

pub const MAX_FILE_BYTES: u64 = 512 << 20;

/// A file's content, and what to call it in a message.
#[derive(Clone)]
pub struct Asset {
    pub name: String,
    /// `None` unless the file lies on a disk by itself.
    pub path: Option<PathBuf>,
    /// `None` for a built-in file.
    pub folder: Option<Folder>,
    pub bytes: Cow<'static, [u8]>,
}

impl Asset {
    /// A file of the binary's own, or a save's copy of one.
    pub fn built_in(name: String, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self { name, path: None, folder: None, bytes: bytes.into() }
    }

    pub fn on_disk(path: &Path, bytes: Vec<u8>) -> Self {
        let folder = Some(Folder::Disk(folder_of(path).into()));
        Self { name: path.display().to_string(), path: Some(path.into()), folder, bytes: bytes.into() }
    }

    pub fn is_built_in(&self) -> bool {
        self.folder.is_none()
    }

    pub fn read(path: &Path) -> Result<Self> {
        Self::read_at_most(path, MAX_FILE_BYTES)
    }

    pub fn read_at_most(path: &Path, max_bytes: u64) -> Result<Self> {
        let bytes = read_limited(path, max_bytes).with_context(|| path.display().to_string())?;
        Ok(Self::on_disk(path, bytes))
    }

    /// A user's image is decoded now, so that a fault in it is reported. A built-in one is decoded when it is needed.
    pub fn image(&self) -> Result<PackedImage> {
        match self.bytes {
            Cow::Borrowed(png) => Ok(PackedImage::BuiltIn(png)),
            Cow::Owned(_) => self.parse(image_file::parse).map(PackedImage::compact),
        }
    }

    pub fn parse<T>(&self, parser: impl FnOnce(&[u8]) -> Result<T, FormatError>) -> Result<T> {
        parser(&self.bytes).with_context(|| self.name.clone())
    }
}

/// Returns the file and its length.
pub fn open_file(path: &Path) -> Result<(File, u64)> {
    // The type is checked before opening, as opening a pipe would wait for a writer.
    let metadata = fs::metadata(path).map_err(short_io_error)?;
    if !metadata.is_file() {
        bail!("this is {}, not a file", if metadata.is_dir() { "a folder" } else { "a device or a pipe" });
    }
    Ok((File::open(path).map_err(short_io_error)?, metadata.len()))
}

fn read_limited(path: &Path, max_bytes: u64) -> Result<Vec<u8>> {
    let (file, length) = open_file(path)?;
    if length > max_bytes {
        bail!("the file is larger than the limit of {} MiB", max_bytes >> 20);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length as usize).ok().context("there is too little memory to read it")?;
    file.take(max_bytes).read_to_end(&mut bytes).map_err(short_io_error)?;
    Ok(bytes)
}
