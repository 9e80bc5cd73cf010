//! Writes files atomically, through a temporary file and a rename.

use super::{folder_of, short_io_error, temporary};
use anyhow::{Result, bail};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use tempfile::{NamedTempFile, TempPath};

/// A file that takes its name only once it is complete. Creating one early checks that the path can be written.
pub struct PendingFile {
    path: PathBuf,
    /// Whether the path is a device or a pipe, which a rename would replace.
    is_special: bool,
}

impl PendingFile {
    pub fn new(path: &Path) -> Result<Self> {
        // Through a link, the file behind it is the one to replace.
        let path = if path.is_symlink() { fs::canonicalize(path).unwrap_or(path.into()) } else { path.into() };
        let is_special = match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => bail!("{}: cannot write: this is a folder", path.display()),
            Ok(metadata) if !metadata.is_file() => true,
            _ => temporary_beside(&path).map(|_| false).map_err(|error| write_error(&path, error))?,
        };
        Ok(Self { path, is_special })
    }

    pub fn new_unless_input(path: &Path, input: &Path) -> Result<Self> {
        if path.canonicalize().is_ok_and(|path| input.canonicalize().is_ok_and(|input| input == path)) {
            bail!("{}: this is the file being read, and would be lost; choose another name", path.display());
        }
        Self::new(path)
    }

    pub fn finish(self, bytes: &[u8]) -> Result<()> {
        let mut file = self.open()?;
        file.write(bytes).and_then(|()| file.close())
    }

    /// Opens the file for streaming, for content that is too long to be kept in memory.
    pub fn open(self) -> Result<AtomicWriter> {
        let opened = match self.is_special {
            true => File::create(&self.path).map(|file| (file, None)),
            false => temporary_beside(&self.path).map(NamedTempFile::into_parts).map(|(file, name)| (file, Some(name))),
        };
        let (file, temporary) = opened.map_err(|error| write_error(&self.path, error))?;
        Ok(AtomicWriter { writer: BufWriter::new(file), temporary, path: self.path })
    }
}

/// A `PendingFile` that is being written. If it is dropped before `close`, it leaves no file.
pub struct AtomicWriter {
    writer: BufWriter<File>,
    temporary: Option<TempPath>,
    path: PathBuf,
}

impl AtomicWriter {
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.writer.write_all(bytes).map_err(|error| write_error(&self.path, error))
    }

    pub fn close(self) -> Result<()> {
        let close = || {
            let file = self.writer.into_inner()?;
            let Some(temporary) = self.temporary else { return Ok(()) };
            file.sync_data()?;
            // The file stays open, and so locked, until it has its name.
            temporary.persist(&self.path).map_err(|failure| failure.error)
        };
        close().map_err(|error| write_error(&self.path, error))
    }
}

/// Creates the file that is to replace `path`, with the permissions of the one that is there.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let permissions = permissions_if_writable(path)?;
    let temporary = temporary::create_in(folder_of(path))?;
    if let Some(permissions) = permissions {
        // FAT, for one, refuses to change permissions, and has none to lose.
        let _ = temporary.as_file().set_permissions(permissions);
    }
    Ok(temporary)
}

/// Fails for a read-only file, which a rename would replace all the same. Gives `None` if there is no file.
fn permissions_if_writable(path: &Path) -> io::Result<Option<fs::Permissions>> {
    let Ok(permissions) = fs::metadata(path).map(|metadata| metadata.permissions()) else { return Ok(None) };
    // The bits come first, as root may open any file.
    if permissions.readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    match File::options().write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => Err(error),
        _ => Ok(Some(permissions)),
    }
}

pub fn write_error(path: &Path, error: io::Error) -> anyhow::Error {
    short_io_error(error).context(format!("{}: cannot write", path.display()))
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    PendingFile::new(path)?.finish(bytes)
}

/// A path named for the date and time, which nothing in the folder has yet. The folder is created if need be.
pub fn dated_path(folder: &Path, extension: &str) -> Result<PathBuf> {
    create_folder(folder)?;
    let date = chrono::Local::now().format("%Y-%m-%d_%H-%M-%S");
    let named = |count: u32| {
        folder.join(if count == 1 { format!("{date}.{extension}") } else { format!("{date}_{count}.{extension}") })
    };
    Ok((1..1000).map(named).find(|path| !path.exists()).unwrap_or_else(|| named(1000)))
}

pub fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).map_err(|error| write_error(path, error))
}

pub fn write_to_stdout(bytes: &[u8]) -> Result<()> {
    match io::stdout().write_all(bytes) {
        // The reader has closed the pipe, as `head` does, which is no error.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.map_err(|error| short_io_error(error).context("cannot write to stdout")),
    }
}
