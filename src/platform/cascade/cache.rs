//! A cache of the rung that worked last time, valid until the machine or its drivers change.

use super::{MachineInfo, Preferences, Rung};
use crate::files;
use crate::platform::Home;
use crate::stable_hash::StableHash;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

const VERSION: u32 = 1;
/// The cache keeps several entries, so that a 16-bit screenshot does not cost the next game its quick start.
const MAX_ENTRIES: usize = 16;
/// The prefixes of the environment variables that affect drivers.
const DRIVER_VARIABLE_PREFIXES: [&str; 10] =
    ["MESA_", "LIBGL_", "GALLIUM_", "EGL_", "__GL", "__EGL", "__NV", "DRI_", "LD_PRELOAD", "LD_LIBRARY_PATH"];
/// Paths that change when a driver is installed, or loaded by the kernel.
const DRIVER_FILES: [&str; 3] =
    ["/etc/ld.so.cache", "/usr/share/glvnd/egl_vendor.d", "C:\\Windows\\System32\\DriverStore\\FileRepository"];

#[derive(Default, Serialize, Deserialize)]
struct CacheFile {
    version: u32,
    /// Each rung with the fingerprint of the machine and preferences that it worked for, the newest first.
    rungs: Vec<(String, Rung)>,
    /// The fingerprints for which the software GL driver could not hold the frame rate.
    #[serde(default)]
    slow_drivers: Vec<String>,
}

type Variables = Vec<(OsString, OsString)>;

/// The first cascade reads this, before it changes any variable.
static LAUNCH_VARIABLES: LazyLock<Variables> = LazyLock::new(driver_variables);

pub struct RungCache {
    path: PathBuf,
    fingerprint: String,
    /// The fingerprint that the next start will have. Choosing a software driver changes this process's own.
    launch_fingerprint: String,
    contents: CacheFile,
}

impl RungCache {
    /// The cache is empty if its file is missing, damaged or of another version.
    pub fn load(home: &Home, preferences: Preferences, machine: &MachineInfo) -> Self {
        let path = home.cache().join("devices.json");
        let contents =
            files::Asset::read(&path).ok().and_then(|file| serde_json::from_slice::<CacheFile>(&file.bytes).ok());
        let contents = contents
            .filter(|contents| contents.version == VERSION)
            .unwrap_or(CacheFile { version: VERSION, ..CacheFile::default() });
        Self {
            path,
            fingerprint: fingerprint(preferences, machine, &driver_variables()),
            launch_fingerprint: fingerprint(preferences, machine, &LAUNCH_VARIABLES),
            contents,
        }
    }

    pub fn rung(&self) -> Option<&Rung> {
        self.contents.rungs.iter().find(|(fingerprint, _)| *fingerprint == self.fingerprint).map(|(_, rung)| rung)
    }

    pub fn store(&mut self, rung: &Rung) -> Result<()> {
        if self.rung() == Some(rung) {
            return Ok(());
        }
        self.contents.rungs.retain(|(fingerprint, _)| *fingerprint != self.fingerprint);
        self.contents.rungs.insert(0, (self.fingerprint.clone(), rung.clone()));
        self.contents.rungs.truncate(MAX_ENTRIES);
        self.write()
    }

    pub fn is_driver_slow(&self) -> bool {
        self.contents.slow_drivers.contains(&self.launch_fingerprint)
    }

    pub fn store_slow_driver(&mut self) -> Result<()> {
        self.contents.slow_drivers.insert(0, self.launch_fingerprint.clone());
        self.contents.slow_drivers.truncate(MAX_ENTRIES);
        self.write()
    }

    pub fn forget_slow_drivers(&mut self) -> Result<()> {
        if std::mem::take(&mut self.contents.slow_drivers).is_empty() { Ok(()) } else { self.write() }
    }

    fn write(&self) -> Result<()> {
        files::create_folder(files::folder_of(&self.path))?;
        files::write_atomically(&self.path, &serde_json::to_vec(&self.contents)?)
    }
}

fn driver_variables() -> Variables {
    let affects_driver = |name: &std::ffi::OsStr| {
        DRIVER_VARIABLE_PREFIXES.iter().any(|prefix| name.to_string_lossy().starts_with(prefix))
    };
    let mut variables: Vec<_> = std::env::vars_os().filter(|(name, _)| affects_driver(name)).collect();
    variables.sort_by(Ord::cmp);
    variables
}

fn fingerprint(preferences: Preferences, machine: &MachineInfo, variables: &Variables) -> String {
    let modified_times =
        DRIVER_FILES.map(|file| Path::new(file).metadata().and_then(|metadata| metadata.modified()).ok());
    let kernel = std::fs::read_to_string("/proc/sys/kernel/osrelease").ok();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let inputs = (
        env!("CARGO_PKG_VERSION"),
        preferences,
        machine,
        variables,
        modified_times,
        kernel,
        #[cfg(unix)]
        crate::platform::memory::address_space_limit(),
        files::list_folder(Path::new("/dev/dri")),
        // Joining a group can open the way to a card.
        status.lines().find(|line| line.starts_with("Groups:")),
    );
    let mut hash = StableHash::EMPTY;
    hash.write_bytes(format!("{inputs:?}").as_bytes());
    hash.to_string()
}
