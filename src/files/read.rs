//! Reads whole files, within a size limit.

use super::short_io_error;
use crate::formats::{FormatError, PackedImage, image_file};
use anyhow::{Context, Result, bail};
use std::borrow::Cow;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: u64 = 512 << 20;

/// A file's content, and what to call it in a message.
#[derive(Clone)]
pub struct Asset {
    pub name: String,
    /// `None` for a built-in file.
    pub path: Option<PathBuf>,
    pub bytes: Cow<'static, [u8]>,
}

impl Asset {
    pub fn read(path: &Path) -> Result<Self> {
        Self::read_at_most(path, MAX_FILE_BYTES)
    }

    pub fn read_at_most(path: &Path, max_bytes: u64) -> Result<Self> {
        let name = path.display().to_string();
        let bytes = read_limited(path, max_bytes).with_context(|| name.clone())?;
        Ok(Self { name, path: Some(path.into()), bytes: bytes.into() })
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

fn read_limited(path: &Path, max_bytes: u64) -> Result<Vec<u8>> {
    // The type is checked before opening, as opening a pipe would wait for a writer.
    let metadata = fs::metadata(path).map_err(short_io_error)?;
    if !metadata.is_file() {
        bail!("this is {}, not a file", if metadata.is_dir() { "a folder" } else { "a device or a pipe" });
    }
    if metadata.len() > max_bytes {
        bail!("the file is larger than the limit of {} MiB", max_bytes >> 20);
    }
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(metadata.len() as usize).ok().context("there is too little memory to read it")?;
    File::open(path).and_then(|file| file.take(max_bytes).read_to_end(&mut bytes)).map_err(short_io_error)?;
    Ok(bytes)
}
