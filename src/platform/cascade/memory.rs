//! A cache of the rung that worked last time, valid until the machine or its drivers change.

use super::{Machine, Rung, Wishes};
use crate::digest::Digest;
use crate::files;
use crate::platform::Home;
use crate::sorting::Arrange;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;
/// The cache keeps several entries, so that a 16-bit screenshot does not cost the next game its quick start.
const MOST_ENTRIES: usize = 16;
/// The prefixes of the environment variables that affect drivers.
const DRIVER_VARIABLES: [&str; 10] =
    ["MESA_", "LIBGL_", "GALLIUM_", "EGL_", "__GL", "__EGL", "__NV", "DRI_", "LD_PRELOAD", "LD_LIBRARY_PATH"];
/// Paths that change when a driver is installed, or loaded by the kernel.
const DRIVER_FILES: [&str; 3] =
    ["/etc/ld.so.cache", "/usr/share/glvnd/egl_vendor.d", "C:\\Windows\\System32\\DriverStore\\FileRepository"];

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    version: u32,
    /// Each rung with the fingerprint of the machine and preferences that it worked for, the newest first.
    rungs: Vec<(String, Rung)>,
}

pub struct Memory {
    path: PathBuf,
    fingerprint: String,
    stored: Stored,
}

impl Memory {
    /// The cache is empty if its file is missing, damaged or of another version.
    pub fn open(home: &Home, wishes: Wishes, machine: &Machine) -> Self {
        let path = home.cache().join("devices.json");
        let stored = files::Asset::read(&path).ok().and_then(|file| serde_json::from_slice::<Stored>(&file.bytes).ok());
        let stored =
            stored.filter(|stored| stored.version == VERSION).unwrap_or(Stored { version: VERSION, rungs: Vec::new() });
        Self { path, fingerprint: fingerprint(wishes, machine).to_string(), stored }
    }

    pub fn rung(&self) -> Option<&Rung> {
        self.stored.rungs.iter().find(|(fingerprint, _)| *fingerprint == self.fingerprint).map(|(_, rung)| rung)
    }

    pub fn keep(mut self, rung: &Rung) -> Result<()> {
        if self.rung() == Some(rung) {
            return Ok(());
        }
        self.stored.rungs.retain(|(fingerprint, _)| *fingerprint != self.fingerprint);
        self.stored.rungs.insert(0, (self.fingerprint, rung.clone()));
        self.stored.rungs.truncate(MOST_ENTRIES);
        files::create_folder(files::folder_of(&self.path))?;
        files::write_atomically(&self.path, &serde_json::to_vec(&self.stored)?)
    }
}

fn fingerprint(wishes: Wishes, machine: &Machine) -> Digest {
    let steers =
        |name: &std::ffi::OsStr| DRIVER_VARIABLES.iter().any(|start| name.to_string_lossy().starts_with(start));
    let mut variables: Vec<_> = std::env::vars_os().filter(|(name, _)| steers(name)).collect();
    variables.arrange_by(Ord::cmp);
    let changed = DRIVER_FILES.map(|file| Path::new(file).metadata().and_then(|metadata| metadata.modified()).ok());
    let kernel = std::fs::read_to_string("/proc/sys/kernel/osrelease").ok();
    let circumstances = (
        env!("CARGO_PKG_VERSION"),
        wishes,
        machine,
        variables,
        changed,
        kernel,
        files::names_in(Path::new("/dev/dri")),
    );
    let mut digest = Digest::EMPTY;
    digest.bytes(format!("{circumstances:?}").as_bytes());
    digest
}
