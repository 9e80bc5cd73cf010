//! Reading and writing single files, with errors that name them.

use crate::formats::{FormatError, Stowed, picture};
use anyhow::{Context, Result, anyhow, bail};
use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

const LARGEST_FILE: u64 = 512 << 20;

/// A file's content, and what to call it in a message.
pub struct Asset {
    pub name: String,
    /// None, for one that is built in.
    pub path: Option<PathBuf>,
    pub bytes: Cow<'static, [u8]>,
}

impl Asset {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let bytes = read_within_limit(path).with_context(|| name.clone())?;
        Ok(Self { name, path: Some(path.into()), bytes: bytes.into() })
    }

    /// The user's is decoded now, so that a fault in it is named.
    pub fn picture(&self) -> Result<Stowed> {
        match self.bytes {
            Cow::Borrowed(png) => Ok(Stowed::BuiltIn(png)),
            Cow::Owned(_) => self.parse(picture::parse).map(Stowed::compact),
        }
    }

    pub fn parse<T>(&self, parser: impl FnOnce(&[u8]) -> Result<T, FormatError>) -> Result<T> {
        parser(&self.bytes).with_context(|| self.name.clone())
    }
}

fn read_within_limit(path: &Path) -> Result<Vec<u8>> {
    // Asked before opening, as a pipe would wait for a writer.
    let metadata = fs::metadata(path).map_err(plain)?;
    if !metadata.is_file() {
        bail!("this is {}, not a file", if metadata.is_dir() { "a folder" } else { "a device or a pipe" });
    }
    if metadata.len() > LARGEST_FILE {
        bail!("the file is larger than the limit of {} MiB", LARGEST_FILE >> 20);
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut bytes)).map_err(plain)?;
    Ok(bytes)
}

/// The system's words, without its number or a temporary file's name.
pub fn plain(error: io::Error) -> anyhow::Error {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or(&text);
    anyhow!("{}", words.to_lowercase())
}

/// The names in a folder, sorted. A folder that cannot be listed has none.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(or_here(folder)).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort();
    names
}

/// Follows a path that was written in a file, in any letter case and with either slash.
pub fn follow(start: &Path, written: &str) -> Option<PathBuf> {
    let mut path = if written.starts_with('/') { PathBuf::from("/") } else { start.to_owned() };
    if Path::new(written).is_absolute() && Path::new(written).exists() {
        return Some(written.into());
    }
    for part in written.split(['/', '\\']).filter(|part| !part.is_empty()) {
        if path.join(part).exists() {
            path.push(part);
        } else {
            let wanted = part.to_lowercase();
            path.push(names_in(&path).into_iter().find(|name| name.to_lowercase() == wanted)?);
        }
    }
    Some(path)
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

pub fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// A file that takes its name only once it is whole. Starting one early shows that it can be written.
pub struct PendingFile {
    path: PathBuf,
    /// A device or a pipe, which a rename would replace.
    is_special: bool,
}

impl PendingFile {
    pub fn start(path: &Path) -> Result<Self> {
        // Through a link, the file behind it is the one to replace.
        let path = if path.is_symlink() { fs::canonicalize(path).unwrap_or(path.into()) } else { path.into() };
        let is_special = match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => bail!("{}: cannot write: this is a folder", path.display()),
            Ok(metadata) if !metadata.is_file() => true,
            _ => temporary_beside(&path).map(|_| false).map_err(|error| cannot_write(&path, error))?,
        };
        Ok(Self { path, is_special })
    }

    pub fn start_apart_from(path: &Path, input: &Path) -> Result<Self> {
        if path.canonicalize().is_ok_and(|path| input.canonicalize().is_ok_and(|input| input == path)) {
            bail!("{}: this is the file being read, and would be lost; choose another name", path.display());
        }
        Self::start(path)
    }

    pub fn finish(self, bytes: &[u8]) -> Result<()> {
        let replace = || {
            let mut file = temporary_beside(&self.path)?;
            file.write_all(bytes)?;
            file.as_file().sync_data()?;
            file.persist(&self.path).map(drop).map_err(|failure| failure.error)
        };
        let written = if self.is_special { fs::write(&self.path, bytes) } else { replace() };
        written.map_err(|error| cannot_write(&self.path, error))
    }
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Made by hand, as tempfile's own are private to their owner.
    tempfile::Builder::new().prefix(".niebla-").make_in(or_here(folder_of(path)), |path| File::create_new(path))
}

pub fn cannot_write(path: &Path, error: io::Error) -> anyhow::Error {
    plain(error).context(format!("{}: cannot write", path.display()))
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    PendingFile::start(path)?.finish(bytes)
}

/// A name that nothing in the folder has yet. The folder is made if need be.
pub fn dated_path(folder: &Path, extension: &str) -> Result<PathBuf> {
    create_folder(folder)?;
    let date = chrono::Local::now().format("%Y-%m-%d_%H-%M-%S");
    let named = |count: u32| {
        folder.join(if count == 1 { format!("{date}.{extension}") } else { format!("{date}_{count}.{extension}") })
    };
    Ok((1..1000).map(named).find(|path| !path.exists()).unwrap_or_else(|| named(1000)))
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| cannot_write(path, error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_followed_in_any_case_and_with_either_slash() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("Salón")).unwrap();
        fs::write(root.path().join("Salón/Hall.GRID"), "found").unwrap();
        let found = follow(root.path(), "SALÓN\\hall.grid").unwrap();
        assert_eq!(fs::read(found).unwrap(), b"found");
        assert_eq!(follow(root.path(), "salón/other.grid"), None);
    }

    #[test]
    fn a_file_that_is_never_finished_leaves_the_old_one_and_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("a.demo");
        write_atomically(&path, b"old").unwrap();
        drop(PendingFile::start(&path).unwrap());
        assert_eq!(names_in(root.path()), ["a.demo"]);
        assert_eq!(fs::read(path).unwrap(), b"old");
    }

    #[test]
    fn a_file_past_the_limit_is_refused_unread() {
        let file = NamedTempFile::new().unwrap();
        file.as_file().set_len(LARGEST_FILE + 1).unwrap();
        let error = Asset::read(file.path()).err().unwrap();
        assert!(format!("{error:#}").ends_with("larger than the limit of 512 MiB"));
    }
}
