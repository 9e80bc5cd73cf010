//! Finds the folder of third-party sample files.

use std::io::Write;
use std::path::{Path, PathBuf};

/// The sample folder, which is no part of the project. If it is missing, prints which test is skipped.
pub fn samples() -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(std::env::var("NIEBLA_SAMPLES").unwrap_or("../shared/samples".into()));
    if !folder.is_dir() {
        // The notice goes straight to stderr, because the harness hides what a passing test prints.
        let test = std::thread::current();
        let notice = format!("left out, for want of the sample files (NIEBLA_SAMPLES): {}\n", test.name().unwrap());
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    folder.is_dir().then_some(folder)
}
