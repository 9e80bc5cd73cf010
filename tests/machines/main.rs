//! The game on other machines than this one, each emulated. `make console`, `make cross` and `make wine` prepare those
//! machines, and run these tests.
#![cfg(target_os = "linux")]

mod console;
mod packages;
mod sound_card;
#[path = "../support/mod.rs"]
mod support;
mod wine;

use std::path::{Path, PathBuf};

/// The folder in which a `make` target has prepared a machine.
fn prepared_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    assert!(folder.is_dir(), "{} is missing: run these tests through `make`", folder.display());
    folder
}
