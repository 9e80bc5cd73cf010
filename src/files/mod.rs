//! Finding, reading and writing files, on a disk or in a zip, with errors that name them.

mod archive;
mod folder;
mod problem;
mod read;
mod temporary;
mod write;

pub use archive::{Archive, MAX_ARCHIVE_BYTES, MAX_ARCHIVE_FILES, is_litter};
pub use folder::Folder;
pub use problem::Problem;
pub use read::Asset;
pub use temporary::clear_stale_temporaries;
pub use write::{AtomicWriter, PendingFile, create_folder, dated_path, write_atomically, write_error, write_to_stdout};

use anyhow::anyhow;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The system's message, without its error number or a temporary file's name.
pub fn short_io_error(error: io::Error) -> anyhow::Error {
    let text = error.to_string();
    let words = text.split(" (os error").next().unwrap_or(&text);
    anyhow!("{}", words.to_lowercase())
}

/// The names in a folder, sorted. A folder that cannot be listed has none.
pub fn list_folder(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(or_current_folder(folder)).into_iter().flatten().flatten();
    let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.sort_by(Ord::cmp);
    names
}

/// Resolves a path that was written in a file, in any letter case and with either slash.
pub fn resolve_path(base: &Path, written: &str) -> Option<PathBuf> {
    let mut path = if written.starts_with('/') { PathBuf::from("/") } else { base.to_owned() };
    if Path::new(written).is_absolute() && Path::new(written).exists() {
        return Some(written.into());
    }
    for part in written.split(['/', '\\']).filter(|part| !part.is_empty()) {
        if path.join(part).exists() {
            path.push(part);
        } else {
            let wanted = part.to_lowercase();
            path.push(list_folder(&path).into_iter().find(|name| name.to_lowercase() == wanted)?);
        }
    }
    Some(path)
}

/// A path as a file in `folder` writes it. It is never a bare word, which would be taken for something built in.
pub fn written_path(path: &Path, folder: &Path) -> String {
    let path = path.canonicalize().unwrap_or(path.into());
    let relative = or_current_folder(folder).canonicalize().ok().and_then(|folder| pathdiff::diff_paths(&path, folder));
    let written = relative.unwrap_or(path).to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    if written.contains(['.', '/']) { written } else { format!("./{written}") }
}

/// Whether the path has this extension, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

pub fn or_current_folder(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_is_followed_in_any_case_and_with_either_slash() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("Salón")).unwrap();
        fs::write(root.path().join("Salón/Hall.GRID"), "found").unwrap();
        let found = resolve_path(root.path(), "SALÓN\\hall.grid").unwrap();
        assert_eq!(fs::read(found).unwrap(), b"found");
        assert_eq!(resolve_path(root.path(), "salón/other.grid"), None);
    }

    #[test]
    fn a_file_that_is_never_finished_leaves_the_old_one_and_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("a.demo");
        write_atomically(&path, b"old").unwrap();
        drop(PendingFile::new(&path).unwrap());
        assert_eq!(list_folder(root.path()), ["a.demo"]);
        assert_eq!(fs::read(path).unwrap(), b"old");
    }

    #[test]
    fn a_read_only_file_is_refused_at_the_start_and_if_it_becomes_so_later() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("a.demo");
        write_atomically(&path, b"old").unwrap();
        let started = PendingFile::new(&path).unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        for error in [PendingFile::new(&path).err(), started.finish(b"new").err()] {
            assert_eq!(
                format!("{:#}", error.unwrap()),
                format!("{}: cannot write: the file is read-only", path.display())
            );
        }
        assert_eq!(list_folder(root.path()), ["a.demo"]);
        assert_eq!(fs::read(path).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn a_replaced_file_keeps_its_permissions() {
        use std::os::unix::fs::PermissionsExt;
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("settings.toml");
        fs::write(&path, "old").unwrap();
        for mode in [0o600, 0o766] {
            fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
            write_atomically(&path, b"new").unwrap();
            assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, mode);
        }
    }

    #[test]
    fn a_file_past_the_limit_is_refused_unread() {
        let file = tempfile::NamedTempFile::new().unwrap();
        file.as_file().set_len((512 << 20) + 1).unwrap();
        let error = Asset::read(file.path()).err().unwrap();
        assert!(format!("{error:#}").ends_with("larger than the limit of 512 MiB"));
    }
}
