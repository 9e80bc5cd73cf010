//! Runs the binary as a user does, each test in a folder of its own.
#![allow(dead_code, reason = "each test binary uses a part")]

pub mod desktop;
pub mod images;
pub mod map_text;
pub mod network;
pub mod samples;

use image::RgbImage;
use serde_json::Value;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_niebla");
/// The limit on any wait, there only so that a hang fails instead of stalling the run.
const TIMEOUT: Duration = Duration::from_secs(600);

/// A user with an empty home and, until one is given, no display.
pub struct TestUser {
    folder: TempDir,
    variables: Vec<(String, OsString)>,
}

impl TestUser {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), variables: Vec::new() }
            .with_env("SDL_AUDIODRIVER", "dummy")
            // On a busy machine, a driver that works would pass for one that hangs.
            .with_env("NIEBLA_TRIAL_SECONDS", TIMEOUT.as_secs().to_string())
    }

    pub fn with_env(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.set_env(name, value);
        self
    }

    pub fn set_env(&mut self, name: &str, value: impl Into<OsString>) -> &mut Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn log(&self) -> String {
        self.read("home/registro.txt")
    }

    #[track_caller]
    pub fn wait_for_log(&self, text: &str) {
        wait_until(text, || self.log().contains(text));
    }

    /// Waits for the game to write a screenshot, and moves that to `screenshot.png`.
    #[track_caller]
    pub fn collect_screenshot(&self) {
        let picture = wait_for("a screenshot", || {
            let mut paths = fs::read_dir(self.path("home/screenshots")).ok()?.map(|entry| entry.unwrap().path());
            paths.find(|path| path.extension().is_some_and(|extension| extension == "png"))
        });
        fs::rename(picture, self.path("screenshot.png")).unwrap();
    }

    /// A command that runs any program in this user's folder and environment.
    pub fn program(&self, name: &str) -> Command {
        let mut command = Command::new(name);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap()).env("HOME", self.folder.path());
        command.envs(self.variables.iter().cloned()).current_dir(self.folder.path()).stdin(Stdio::null());
        command
    }

    /// Starts the binary. `arguments` is split at whitespace.
    pub fn start(&self, arguments: &str) -> ChildProcess {
        // On a busy machine, a game would otherwise change its device or its size in the middle of a test.
        let arguments = ["--tuning", "off"].into_iter().chain(arguments.split_whitespace());
        ChildProcess::start(self.program(BINARY).args(arguments).args(["--home", "home"]))
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.start(arguments).finish()
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.start(&format!("{arguments} --json")).json()
    }

    /// Runs a command that must fail with exit 1, and returns its one-line message.
    pub fn error(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{arguments}: {message}");
        message
    }

    pub fn shot(&self, arguments: &str) -> RgbImage {
        self.json(&format!("shot {arguments} --out shot.png"));
        self.read_image("shot.png")
    }

    pub fn read_image(&self, name: &str) -> RgbImage {
        image::open(self.path(name)).unwrap().into_rgb8()
    }

    /// Copies a file or a folder's files in from elsewhere.
    pub fn copy(&self, from: &Path, name: &str) {
        if from.is_file() {
            return self.write(name, fs::read(from).unwrap());
        }
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            self.copy(&entry.path(), &format!("{name}/{}", entry.file_name().display()));
        }
    }
}

/// A process that is killed if the test ends first.
pub struct ChildProcess {
    pub child: Child,
    streams: [tempfile::NamedTempFile; 2],
}

impl ChildProcess {
    pub fn start(command: &mut Command) -> Self {
        let streams = [(); 2].map(|()| tempfile::NamedTempFile::new().unwrap());
        let child = command.stdout(streams[0].reopen().unwrap()).stderr(streams[1].reopen().unwrap()).spawn();
        let child = child.unwrap_or_else(|error| {
            panic!("{:?} does not start ({error}); `make test` installs it", command.get_program())
        });
        Self { child, streams }
    }

    pub fn stdout_so_far(&self) -> String {
        fs::read_to_string(self.streams[0].path()).unwrap()
    }

    pub fn signal(&self, signal: &str) {
        assert!(
            Command::new("sh").arg("-c").arg(format!("kill -{signal} {}", self.child.id())).status().unwrap().success()
        );
    }

    pub fn finish(mut self) -> Output {
        let status = wait_for("the process to end", || self.child.try_wait().unwrap());
        let [stdout, stderr] = self.streams.each_ref().map(|file| fs::read(file.path()).unwrap());
        Output { status, stdout, stderr }
    }

    /// Waits for a run that must succeed, and returns its stdout.
    pub fn text(self) -> String {
        let output = self.finish();
        assert!(output.status.success(), "{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into()
    }

    pub fn json(self) -> Value {
        serde_json::from_str(&self.text()).unwrap()
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = poll() {
            return found;
        }
        assert!(start.elapsed() < TIMEOUT, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The path and text of each `.rs` file in a folder, recursively.
pub fn rust_files(path: &Path) -> Vec<(PathBuf, String)> {
    match path.extension() {
        _ if path.is_dir() => path.read_dir().unwrap().flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Some(extension) if extension == "rs" => vec![(path.into(), fs::read_to_string(path).unwrap())],
        _ => Vec::new(),
    }
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in: {text}");
    }
}
