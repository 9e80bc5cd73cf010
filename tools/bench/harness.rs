//! The benchmark harness: an Xvfb display, and commands that run Niebla, QuakeSpasm and the ceiling program on it.

use crate::Arguments;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

const SCREEN_SIZE: [i16; 2] = [1280, 720];
const SCREEN_TIMEOUT: Duration = Duration::from_secs(20);

pub struct Harness {
    pub rounds: usize,
    pub quake: PathBuf,
    pub binary: PathBuf,
    /// An earlier build to compare with.
    pub before: Option<PathBuf>,
    pub tyrquake: Option<PathBuf>,
    /// A build for 32-bit PCs.
    pub i686: Option<PathBuf>,
    /// The unpacked packages for AArch64, with the script that runs them under qemu.
    pub aarch64: Option<PathBuf>,
    /// A large map to edit.
    pub map: Option<PathBuf>,
    pub home: tempfile::TempDir,
    display: String,
    connection: x11rb::rust_connection::RustConnection,
    _server: ChildGuard,
}

/// A child process that is killed on drop.
pub struct ChildGuard(pub Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl ChildGuard {
    pub fn start(command: &mut Command) -> Result<Self> {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        child.map(Self).with_context(|| format!("{:?} does not start", command.get_program()))
    }

    /// Returns the first value that `find` extracts from a line of the child's output.
    pub fn find_in_output<T>(&mut self, find: impl Fn(&str) -> Option<T>) -> Result<T> {
        let mut lines = BufReader::new(self.0.stdout.as_mut().context("no output")?).split(b'\n');
        lines.find_map(|line| find(&String::from_utf8_lossy(&line.ok()?))).context("a program ended without its figure")
    }

    fn read_proc_file(&self, file: &str) -> Option<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).ok()
    }

    /// Waits for the child to end, and returns its peak resident memory in millions of bytes.
    pub fn peak_megabytes(mut self) -> Result<f64> {
        let mut peak = 0.0;
        while self.0.try_wait()?.is_none() {
            let kibibytes =
                |status: String| status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<f64>().ok();
            peak = self.read_proc_file("status").and_then(kibibytes).unwrap_or(peak);
            std::thread::sleep(Duration::from_millis(2));
        }
        ensure!(self.0.wait()?.success(), "a program failed");
        Ok(peak * 1024e-6)
    }

    /// The CPU time that all the child's threads have used so far.
    pub fn cpu_seconds(&self) -> Result<f64> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.0.id()))?.flatten();
        let nanoseconds = |thread: std::fs::DirEntry| {
            std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
        };
        Ok(threads.filter_map(nanoseconds).sum::<f64>() * 1e-9)
    }
}

impl Harness {
    pub fn start(quake: &Path, arguments: &Arguments) -> Result<Self> {
        let absolute = |path: &Option<PathBuf>| path.as_deref().map(Path::canonicalize).transpose();
        ensure!(quake.join("tour.demo").is_file(), "{} has no tour.demo", quake.display());
        let screen = format!("{}x{}x24", SCREEN_SIZE[0], SCREEN_SIZE[1]);
        let mut server = ChildGuard::start(Command::new("Xvfb").args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            &screen,
        ]))?;
        let display = server.find_in_output(|number| Some(format!(":{number}")))?;
        Ok(Self {
            rounds: arguments.rounds,
            quake: quake.canonicalize()?,
            binary: arguments.niebla.canonicalize()?,
            before: absolute(&arguments.before)?,
            tyrquake: absolute(&arguments.tyrquake)?,
            i686: absolute(&arguments.i686)?,
            aarch64: absolute(&arguments.aarch64)?,
            map: absolute(&arguments.map)?,
            home: tempfile::tempdir()?,
            connection: x11rb::rust_connection::RustConnection::connect(Some(&display))?.0,
            display,
            _server: server,
        })
    }

    pub fn empty_home(&self) -> Result<()> {
        std::fs::remove_dir_all(self.home.path())?;
        Ok(std::fs::create_dir(self.home.path())?)
    }

    pub fn program(&self, name: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(name);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .env("LP_NUM_THREADS", "1")
            .env("SDL_AUDIODRIVER", "dummy");
        command.current_dir(&self.quake).stdin(Stdio::null());
        command
    }

    pub fn niebla(&self, arguments: &str) -> Command {
        self.niebla_at(&self.binary, arguments)
    }

    pub fn niebla_at(&self, binary: &Path, arguments: &str) -> Command {
        let mut command = self.program(binary);
        command
            .args(["--size", "640x480", "--json", "--home"])
            .arg(self.home.path())
            .args(arguments.split_whitespace());
        command
    }

    pub fn quakespasm(&self, arguments: &str) -> Command {
        let mut command =
            self.quake_engine("quakespasm".as_ref(), &format!("+gl_texturemode GL_NEAREST_MIPMAP_NEAREST {arguments}"));
        command.env("PATH", format!("{}:/usr/games", std::env::var("PATH").unwrap_or_default()));
        command
    }

    /// Plays the tour in an engine of Quake's.
    pub fn quake_engine(&self, program: &Path, arguments: &str) -> Command {
        const USUAL: &str =
            "-noudp -nolan -nosound -nojoy -window -width 640 -height 480 -basedir . +viewsize 120 +scr_conspeed 99999";
        // The engine never exits, so without `stdbuf` its result would stay in its output buffer.
        let mut command = self.program("stdbuf");
        command.arg("-oL").arg(program).env("HOME", self.home.path());
        command.args(USUAL.split_whitespace().chain(arguments.split_whitespace())).args(["+timedemo", "tour"]);
        command
    }

    pub fn ceiling(&self) -> Result<Command> {
        let mut command = self.program(std::env::current_exe()?);
        command.arg("--ceiling");
        Ok(command)
    }

    /// Polls a strip of the screen, whose pixels are blue, green, red and a spare byte, until it is as wanted.
    pub fn wait_for_screen(&self, is_wanted: impl Fn(&[u8]) -> bool) -> Result<()> {
        let root = self.connection.setup().roots[0].root;
        let start = Instant::now();
        // A window of 640 × 480 covers this strip, whether it is in the corner or in the middle.
        while !is_wanted(&self.connection.get_image(ImageFormat::Z_PIXMAP, root, 330, 400, 300, 4, !0)?.reply()?.data) {
            ensure!(start.elapsed() < SCREEN_TIMEOUT, "the screen did not change");
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    /// The time from launch until an image appears.
    pub fn seconds_to_first_frame(&self, command: &mut Command) -> Result<f64> {
        const MIN_COLOURS: usize = 8;
        let has_image =
            |pixels: &[u8]| pixels.chunks(4).map(|pixel| &pixel[..3]).collect::<HashSet<_>>().len() >= MIN_COLOURS;
        self.wait_for_screen(|pixels| !has_image(pixels))?;
        let (start, _game) = (Instant::now(), ChildGuard::start(command)?);
        self.wait_for_screen(has_image).map(|()| start.elapsed().as_secs_f64())
    }
}

pub fn run_for_json(command: &mut Command) -> Result<Value> {
    let output = command.output()?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout)?)
}

pub fn run_for_number(command: &mut Command, pointer: &str) -> Result<f64> {
    run_for_json(command)?
        .pointer(pointer)
        .and_then(Value::as_f64)
        .with_context(|| format!("{command:?} gave no {pointer}"))
}
