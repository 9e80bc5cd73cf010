//! A package in a real window, with real keys, and with its CPU's own sound libraries and Mesa.

use crate::package::Package;
use crate::support::desktop::TestDesktop;
use crate::support::images::has_crosshair;
use crate::support::{ChildProcess, TestUser, assert_contains, assert_near, number, wait_for, wait_until};
use serde_json::Value;
use std::fs;

/// The pitch of the tone that replaces the pistol's sound.
const SHOT_HERTZ: f64 = 1000.0;

fn run_tool(user: &TestUser, line: &str) -> String {
    let output = ChildProcess::start(user.program("sh").args(["-c", &format!("{line} 2>&1")]));
    output.text()
}

fn desktop_with_sound(driver: &str) -> TestDesktop {
    let mut desktop = TestDesktop::for_playing("[sound]\nmusic = 0\n");
    desktop.user.set_env("SDL_AUDIODRIVER", driver);
    desktop
}

pub fn it_plays_with_sound_through_alsa(package: &Package) {
    let desktop = desktop_with_sound("alsa");
    run_tool(&desktop.user, "mkfifo sound.fifo");
    desktop.user.write(".asoundrc", "pcm.!default { type file; slave.pcm null; file \"sound.fifo\"; format raw }\n");
    walk_and_fire(package, &desktop);
}

pub fn it_plays_with_sound_through_pulseaudio(package: &Package) {
    let mut desktop = desktop_with_sound("pulseaudio");
    let [socket, fifo] = ["pulse.socket", "sound.fifo"].map(|name| desktop.user.path(name));
    desktop.user.set_env("PULSE_SERVER", format!("unix:{}", socket.display()));
    // Without `LD_BIND_NOW` the server would start itself again, outside qemu.
    let _server = ChildProcess::start(package.emulate(&desktop.user, "pulseaudio").env("LD_BIND_NOW", "1").args([
        "-n",
        "--exit-idle-time=-1",
        "--realtime=no",
        "--disable-shm",
        &format!("--load=module-pipe-sink file={} format=s16le rate=44100 channels=2", fifo.display()),
        &format!("--load=module-native-protocol-unix socket={}", socket.display()),
    ]));
    wait_until("PulseAudio", || socket.exists());
    walk_and_fire(package, &desktop);
}

/// The game's sound must come out of `sound.fifo`.
fn walk_and_fire(package: &Package, desktop: &TestDesktop) {
    let user = &desktop.user;
    run_tool(
        user,
        &format!("mkdir -p data/audio && sox -n -r 44100 -b 16 data/audio/shot.wav synth 1 sine {SHOT_HERTZ}"),
    );
    // The pipe is emptied at a sound card's pace.
    let _card = ChildProcess::start(user.program("sh").args(["-c", "exec pv -qL 176400 sound.fifo >sound.raw"]));
    let game =
        package.start(user, "play range.grid --data data --renderer soft --size 320x240 --record game.demo --json");
    let window = desktop.game_window();
    desktop.wait_to_see(window, "the first frame", has_crosshair);
    assert!(!user.log().contains("Sin sonido"), "{}", user.log());

    desktop.press_until_the_view_moves(window, "w");
    desktop.xdotool("keyup w");
    assert_eq!(first_pitch(user), None);
    desktop.xdotool("keydown Control_R");
    assert_near(wait_for("the shot's sound", || first_pitch(user)), SHOT_HERTZ, 0.03 * SHOT_HERTZ);
    desktop.xdotool("keyup Control_R");

    let end = desktop.quit(game);
    assert!(number(&end["player"]["pos"][2]) > -20.0, "{end}");
    assert_eq!(user.json("replay game.demo --headless")["state_hash"].as_str().unwrap(), end["state_hash"]);
}

/// The pitch of the first tenth of a second of sound, if there has been so much.
fn first_pitch(user: &TestUser) -> Option<f64> {
    let recorded = fs::read(user.path("sound.raw")).ok()?;
    user.write("so-far.raw", &recorded[..recorded.len() / 4 * 4]);
    let report =
        run_tool(user, "sox -r 44100 -e signed -b 16 -c 2 so-far.raw -n remix 1 silence 1 0 1% trim 0 0.1 stat");
    let figure = |name| report.lines().find_map(|line| line.strip_prefix(name)?.trim().parse::<f64>().ok());
    figure("Rough   frequency:").filter(|_| figure("Samples read:") == Some(4410.0))
}

/// The game tries a driver in a child process, which qemu cannot start. So this test starts that child itself.
pub fn gl_and_es_draw_the_test_card(package: &Package) {
    for renderer in ["gl", "gles"] {
        let mut desktop = TestDesktop::for_playing("");
        desktop.user.json(&format!("play range.grid --ticks 1 --renderer {renderer}"));
        let remembered: Value = serde_json::from_str(&desktop.user.read("home/cache/devices.json")).unwrap();
        let rung = &remembered["rungs"][0][1];
        assert_eq!(rung["renderer"], renderer, "{remembered}");
        // llvmpipe needs more than the least CPUs have.
        desktop.user.set_env("GALLIUM_DRIVER", "softpipe");
        let mut trial = package.emulate(&desktop.user, "niebla");
        let result = ChildProcess::start(trial.args(["try-rung", &format!("[{rung}, false]")])).text();
        assert_contains(&result, &["niebla-trial: {\"Ok\""]);
    }
}
