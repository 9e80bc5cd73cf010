//! Says how to get the use of a device file.
#![allow(unsafe_code)]

use std::ffi::CStr;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

/// Describes a failure to open a device. `usual_group` is named if the file has no group but root's.
pub fn open_error(path: &Path, error: &io::Error, usual_group: &str) -> String {
    if error.kind() != io::ErrorKind::PermissionDenied {
        return format!("{}: {error}", path.display());
    }
    let group = path.metadata().ok().map(|file| file.gid()).filter(|&id| id != 0).and_then(group_name);
    let group = group.as_deref().unwrap_or(usual_group);
    format!(
        "{}: permission denied. Join the group `{group}` with `sudo usermod -aG {group} $USER`, and log in again",
        path.display()
    )
}

fn group_name(id: u32) -> Option<String> {
    // SAFETY: no other thread looks up groups, and the entry is copied before the next lookup.
    unsafe { libc::getgrgid(id).as_ref().map(|group| CStr::from_ptr(group.gr_name).to_string_lossy().into()) }
}
