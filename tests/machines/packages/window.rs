//! A package in a real window, with real keys, and with its CPU's own sound libraries and Mesa.

use super::package::Package;
use crate::sound_card;
use crate::support::desktop::TestDesktop;
use crate::support::images::has_crosshair;
use crate::support::{ChildProcess, assert_contains, number, wait_until};
use serde_json::Value;

fn desktop_with_sound(driver: &str) -> TestDesktop {
    let mut desktop = TestDesktop::for_playing("[sound]\nmusic = 0\n");
    desktop.user.set_env("SDL_AUDIODRIVER", driver);
    desktop
}

pub fn it_plays_with_sound_through_alsa(package: &Package) {
    let desktop = desktop_with_sound("alsa");
    let _card = sound_card::start_alsa(&desktop.user);
    walk_and_fire(package, &desktop);
}

pub fn it_plays_with_sound_through_pulseaudio(package: &Package) {
    let mut desktop = desktop_with_sound("pulseaudio");
    let [socket, fifo] = ["pulse.socket", "sound.fifo"].map(|name| desktop.user.path(name));
    desktop.user.set_env("PULSE_SERVER", format!("unix:{}", socket.display()));
    // On AArch64, qemu does not lead the server's search for modules into the root.
    let mut folders = package.path("root/usr/lib").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let modules = folders.find(|folder| folder.join("modules/module-pipe-sink.so").exists()).unwrap().join("modules");
    // Without `LD_BIND_NOW` the server would start itself again, outside qemu.
    let _server = ChildProcess::start(package.emulate(&desktop.user, "pulseaudio").env("LD_BIND_NOW", "1").args([
        "-n",
        &format!("--dl-search-path={}", modules.display()),
        "--exit-idle-time=-1",
        "--realtime=no",
        "--disable-shm",
        &format!("--load=module-pipe-sink file={} format=s16le rate=44100 channels=2", fifo.display()),
        &format!("--load=module-native-protocol-unix socket={}", socket.display()),
    ]));
    wait_until("PulseAudio", || socket.exists());
    let _card = sound_card::start(&desktop.user);
    walk_and_fire(package, &desktop);
}

fn walk_and_fire(package: &Package, desktop: &TestDesktop) {
    let user = &desktop.user;
    let game =
        package.start(user, "play range.grid --data data --renderer soft --size 320x240 --record game.demo --json");
    let window = desktop.game_window();
    desktop.wait_to_see(window, "the first frame", has_crosshair);

    desktop.press_until_the_view_moves(window, "w");
    desktop.xdotool("keyup w");
    sound_card::assert_fires_audibly(desktop, "keydown Control_R");
    desktop.xdotool("keyup Control_R");

    let end = desktop.quit(game);
    assert!(number(&end["player"]["pos"][2]) > -20.0, "{end}");
    assert_eq!(user.json("replay game.demo --headless")["state_hash"].as_str().unwrap(), end["state_hash"]);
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
