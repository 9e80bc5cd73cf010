//! A PC in qemu with no window system, which a test drives through its keyboard, its monitor and root's serial shell.

use crate::support::desktop::{NO_SPEED_UP_OFFER, RANGE_GRID};
use crate::support::{BINARY, ChildProcess, TestUser, wait_for, wait_until};
use image::RgbImage;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

pub const SIZE: &str = "640x480";
/// A pause before each screen dump leaves the emulated CPU time to run.
const DUMP_INTERVAL: Duration = Duration::from_millis(200);

pub struct Machine {
    qemu: ChildProcess,
    monitor: BufReader<UnixStream>,
    /// Its folder is the home of the machine's player.
    pub user: TestUser,
    /// The first console with nothing on it but its prompt.
    empty_console: RgbImage,
}

impl Machine {
    /// `card` is one of qemu's `-vga` names.
    pub fn boot(card: &str) -> Self {
        let user = TestUser::new();
        user.write("range.grid", RANGE_GRID);
        user.write("home/settings.toml", format!("{NO_SPEED_UP_OFFER}tuning = \"off\"\n"));
        user.copy(Path::new(BINARY), "niebla");
        user.copy(&Path::new(BINARY).with_file_name("examples/libfailing_clock.so"), "failing-clock.so");
        let player_id = Some(user.path("").metadata().unwrap().uid()).filter(|&id| id != 0).unwrap_or(1000);
        let folder = crate::prepared_folder("console");
        let mut command = user.program("qemu-system-x86_64");
        command.args(["-accel", "tcg", "-m", "1024", "-nic", "none", "-display", "none", "-no-reboot", "-vga", card]);
        command.args(["-serial", "stdio", "-qmp", "unix:qmp.socket,server=on,wait=off"]);
        command.args(["-virtfs", "local,path=/,mount_tag=host,security_model=none,readonly=on,multidevs=remap"]);
        command.args(["-virtfs", "local,path=.,mount_tag=home,security_model=none"]);
        command.arg("-kernel").arg(folder.join("vmlinuz")).arg("-initrd").arg(folder.join("initramfs"));
        command.arg("-append").arg(format!(
            "rdinit=/init.sh console=ttyS0 quiet mitigations=off vt.global_cursor_default=0 video={SIZE} player_id={player_id}"
        ));
        let qemu = ChildProcess::start(command.stdin(Stdio::piped()));
        wait_until("the machine to boot", || {
            let output = qemu.stdout_so_far();
            assert!(!output.contains("Kernel panic"), "{output}");
            output.contains("The machine is ready.")
        });
        let monitor = BufReader::new(UnixStream::connect(user.path("qmp.socket")).unwrap());
        let mut machine = Self { qemu, monitor, user, empty_console: RgbImage::default() };
        machine.execute("qmp_capabilities", json!({}));
        machine.as_root(&format!("install niebla failing-clock.so /run && chown -R {player_id} ."));
        machine.empty_console = machine.cleared_console();
        machine
    }

    fn execute(&mut self, command: &str, arguments: Value) {
        let request = format!("{}\n", json!({ "execute": command, "arguments": arguments }));
        self.monitor.get_mut().write_all(request.as_bytes()).unwrap();
        let mut messages = (&mut self.monitor).lines().map(|line| line.unwrap().parse::<Value>().unwrap());
        let answer = messages.find(|message| message.get("return").or(message.get("error")).is_some()).unwrap();
        assert!(answer.get("error").is_none(), "{command}: {answer}");
    }

    /// Runs a shell command in the player's folder, and returns all that it prints.
    pub fn as_root(&mut self, command: &str) -> String {
        self.user.write("as-root", format!("({command}) >root.part 2>&1\nmv root.part root.txt\n"));
        writeln!(self.qemu.child.stdin.as_mut().unwrap(), "cd /home/player; sh as-root").unwrap();
        self.take_file("root.txt")
    }

    fn take_file(&self, name: &str) -> String {
        wait_until(name, || self.user.path(name).exists());
        let text = self.user.read(name);
        std::fs::remove_file(self.user.path(name)).unwrap();
        text
    }

    /// Has the shell of the console in view run a command. Any key that has reached that shell before would spoil it.
    pub fn start(&mut self, command: &str) {
        self.user.write("a", format!("{command}\necho $? >status.part\nmv status.part status\n"));
        self.tap("dot spc dot slash a ret");
    }

    /// Waits for that command, and returns its exit status.
    pub fn finish(&mut self) -> u8 {
        self.take_file("status").trim().parse().unwrap()
    }

    /// Sends one of qemu's input events, such as `rel` or `btn`.
    pub fn send(&mut self, kind: &str, data: Value) {
        self.execute("input-send-event", json!({ "events": [{ "type": kind, "data": data }] }));
    }

    pub fn set_key(&mut self, key: &str, is_down: bool) {
        self.send("key", json!({ "down": is_down, "key": { "type": "qcode", "data": key } }));
    }

    /// Taps keys, named as qemu names them, such as `ret` or `alt+f2`.
    pub fn tap(&mut self, keys: &str) {
        for combination in keys.split(' ') {
            combination.split('+').for_each(|key| self.set_key(key, true));
            combination.rsplit('+').for_each(|key| self.set_key(key, false));
            // The keyboard's queue holds only 16 bytes.
            std::thread::sleep(Duration::from_millis(100));
        }
    }

    /// Returns once the game has opened it.
    pub fn plug_in_mouse(&mut self) {
        let count_inputs = "ls -l /proc/$(pidof niebla)/fd | grep -o /dev/input/event.* | sort -u | wc -l";
        let inputs_before = self.as_root(count_inputs);
        self.execute("device_add", json!({ "driver": "virtio-mouse-pci" }));
        wait_until("the game to open the mouse", || self.as_root(count_inputs) > inputs_before);
    }

    pub fn screen(&mut self) -> RgbImage {
        std::thread::sleep(DUMP_INTERVAL);
        self.execute("screendump", json!({ "filename": "screen.png", "format": "png" }));
        self.user.read_image("screen.png")
    }

    #[track_caller]
    pub fn wait_to_see(&mut self, what: &str, mut condition: impl FnMut(&RgbImage) -> bool) -> RgbImage {
        wait_for(what, || {
            assert!(!self.user.path("status").exists(), "the command ended before {what}: {}", self.user.log());
            Some(self.screen()).filter(&mut condition)
        })
    }

    fn cleared_console(&mut self) -> RgbImage {
        self.start(r"printf '\033[H\033[J'");
        assert_eq!(self.finish(), 0);
        self.wait_to_see("the prompt", |screen| text_line_count(screen) == Some(1))
    }

    /// Checks that the first console shows its text again, and takes and echoes keys as it did.
    #[track_caller]
    pub fn assert_console_is_whole(&mut self) {
        self.wait_to_see("the console", |screen| text_line_count(screen).is_some_and(|count| count > 1));
        assert!(self.cleared_console() == self.empty_console);
        self.tap("x");
        let empty_console = self.empty_console.clone();
        self.wait_to_see("the key's echo", |screen| *screen != empty_console);
        self.tap("backspace");
        self.wait_to_see("the key's erasure", |screen| *screen == empty_console);
    }
}

/// How many lines of a console hold text. `None` if the screen shows more than a console's black and grey.
pub fn text_line_count(screen: &RgbImage) -> Option<usize> {
    const LINE_HEIGHT: usize = 16;
    let is_text = screen.pixels().all(|pixel| pixel.0 == [0; 3] || pixel.0.iter().all(|level| level.abs_diff(170) < 6));
    let lines = screen.chunks(3 * LINE_HEIGHT * screen.width() as usize);
    is_text.then(|| lines.filter(|line| line.iter().any(|&level| level != 0)).count())
}
