use std::io::Write;
use std::path::{Path, PathBuf};

/// Other people's files, which are no part of the project. Without them, says what is left out.
pub fn samples() -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(std::env::var("NIEBLA_SAMPLES").unwrap_or("../shared/samples".into()));
    if !folder.is_dir() {
        // Written directly, as the harness hides what a passing test prints.
        let test = std::thread::current();
        let notice = format!("left out, for want of the sample files (NIEBLA_SAMPLES): {}\n", test.name().unwrap());
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    folder.is_dir().then_some(folder)
}
