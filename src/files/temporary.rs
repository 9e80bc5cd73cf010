//! The hidden files in which output is written before it takes its name. A writer holds a lock on its file, which the
//! system lets go however the process ends, so an unlocked one is stale.
#![cfg_attr(unix, allow(unsafe_code))]

use super::or_current_folder;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tempfile::NamedTempFile;

const PREFIX: &str = ".niebla-";
const RANDOM_CHARACTERS: usize = 6;
const SUFFIX: &str = ".tmp";

/// Listing a huge folder is slow, so writing clears each folder only once in a run.
static CLEARED_FOLDERS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Creates a temporary file, which is safe from `clear_stale_temporaries` for as long as it is open.
pub fn create_in(folder: &Path) -> io::Result<NamedTempFile> {
    if CLEARED_FOLDERS.lock().is_ok_and(|mut cleared| cleared.insert(folder.into())) {
        clear_stale_temporaries(folder);
    }
    // The file is created here, as the ones that tempfile creates are private to their owner.
    tempfile::Builder::new()
        .prefix(PREFIX)
        .rand_bytes(RANDOM_CHARACTERS)
        .suffix(SUFFIX)
        .make_in(or_current_folder(folder), create_locked)
}

/// Removes the temporary files that killed processes have left in a folder. One that cannot be removed stays.
pub fn clear_stale_temporaries(folder: &Path) {
    for entry in fs::read_dir(or_current_folder(folder)).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_temporary_name)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(_lock) = open_if_unused(&entry.path())
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Niebla 0.1's names have no suffix. Of those, one that could be a word, as in `.niebla-backup`, is the user's.
fn is_temporary_name(name: &str) -> bool {
    let is_random =
        |text: &str| text.len() == RANDOM_CHARACTERS && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_word = |text: &str| text.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    name.strip_prefix(PREFIX).is_some_and(|rest| match rest.strip_suffix(SUFFIX) {
        Some(random) => is_random(random),
        None => is_random(rest) && !is_word(rest),
    })
}

#[cfg(unix)]
fn flock(file: &File, operation: libc::c_int) -> io::Result<()> {
    use std::os::fd::AsRawFd;
    // SAFETY: the descriptor is open, and the call touches no memory.
    if unsafe { libc::flock(file.as_raw_fd(), operation) } == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

#[cfg(unix)]
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Another process may have taken the file for stale before it was locked. Without locks, no process does.
    let is_taken =
        flock(&file, libc::LOCK_EX | libc::LOCK_NB).is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
    // This error makes tempfile try another name.
    if is_taken || !path.try_exists()? { Err(io::ErrorKind::AlreadyExists.into()) } else { Ok(file) }
}

#[cfg(unix)]
fn open_if_unused(path: &Path) -> io::Result<File> {
    let file = File::open(path)?;
    flock(&file, libc::LOCK_SH | libc::LOCK_NB).map(|()| file)
}

/// On Windows an open handle is the lock.
#[cfg(windows)]
fn create_locked(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

#[cfg(windows)]
fn open_if_unused(path: &Path) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_DELETE: u32 = 4;
    File::options().read(true).share_mode(FILE_SHARE_DELETE).open(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::{PendingFile, list_folder, write_atomically};

    #[test]
    fn the_first_write_clears_stale_files_and_none_of_the_users() {
        let root = tempfile::tempdir().unwrap();
        let users = [".niebla-Backup", ".niebla-a1B2c3.txt", ".niebla-config", ".niebla-notes.tmp", "a1B2c3.tmp"];
        for name in users.iter().chain(&[".niebla-a1B2c3", ".niebla-abcdef.tmp"]) {
            fs::write(root.path().join(name), "").unwrap();
        }
        write_atomically(&root.path().join("z.save"), b"").unwrap();
        assert_eq!(list_folder(root.path()), [&users[..], &["z.save"]].concat());
    }

    #[test]
    fn later_writes_do_not_list_the_folder() {
        let root = tempfile::tempdir().unwrap();
        let stale = root.path().join(".niebla-a1B2c3.tmp");
        write_atomically(&root.path().join("a.save"), b"").unwrap();
        fs::write(&stale, "").unwrap();
        write_atomically(&root.path().join("b.save"), b"").unwrap();
        assert!(stale.exists());
        clear_stale_temporaries(root.path());
        assert!(!stale.exists());
    }

    #[test]
    fn a_file_that_is_being_written_is_left_alone() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("a.trace");
        let mut writer = PendingFile::new(&path).unwrap().open().unwrap();
        writer.write(b"whole").unwrap();
        clear_stale_temporaries(root.path());
        writer.close().unwrap();
        assert_eq!(fs::read(path).unwrap(), b"whole");
    }
}
