//! The game on a Linux console, with no X or Wayland. `make console` runs these tests.

mod machine;

use crate::support::images::{ImageDifference, has_crosshair, has_scope};
use crate::support::{TestUser, assert_contains, assert_near, number, wait_until};
use image::RgbImage;
use machine::{Machine, SIZE, text_line_count};
use serde_json::{Value, json};

const SOFT_GAME: &str = "niebla play --renderer soft --home home";

fn is_playing(screen: &RgbImage) -> bool {
    // A 16-bit screen's red has fewer bits.
    has_crosshair(screen) || crate::support::images::centre(screen) == [248, 0, 0]
}

/// Walks with the keyboard and turns with a mouse that comes late. Returns the screen at the end, and the frame that the
/// software device draws from there with `options`.
fn walk_and_turn(machine: &mut Machine, options: &str) -> [RgbImage; 2] {
    machine.start("niebla play range.grid --no-hud --record game.demo --home home --json >end.json");
    let reference_user = TestUser::new();
    reference_user.copy(&machine.user.path("range.grid"), "range.grid");
    let frame = |view: &str| {
        reference_user.shot(&format!("range.grid --no-hud --renderer soft --size {SIZE} {options} {view}"))
    };
    let start = frame("");
    let start = machine.wait_to_see("the first frame", |now| ImageDifference::between(now, &start).is_small(true));
    machine.set_key("w", true);
    machine.wait_to_see("movement", |now| ImageDifference::between(now, &start).mean > 1.0);
    machine.set_key("w", false);

    machine.plug_in_mouse();
    machine.send("rel", json!({ "axis": "x", "value": 200 }));
    machine.send("rel", json!({ "axis": "y", "value": -40 }));
    // Only a tick raises or lowers the scope, so all earlier input has then been used.
    machine.send("btn", json!({ "button": "right", "down": true }));
    machine.wait_to_see("the scope", has_scope);
    machine.send("btn", json!({ "button": "right", "down": false }));
    let frame_at = |summary: &Value| {
        let Value::Array(eye) = &summary["player"]["pos"] else { panic!("{summary}") };
        let [yaw, pitch] = ["yaw", "pitch"].map(|angle| number(&summary["player"][angle]));
        frame(&format!("--pos {},{},{} --yaw {yaw} --pitch {pitch}", eye[0], eye[1], eye[2]))
    };
    // The recording grows during play, and so tells where the player is.
    let recording = machine.user.path("game.demo");
    let replay = || {
        reference_user.copy(&recording, "game.demo");
        reference_user.json("replay game.demo --headless")
    };
    let mut earlier = machine.screen();
    let screen = machine.wait_to_see("a still picture of that place", |now| {
        *now == std::mem::replace(&mut earlier, now.clone())
            && ImageDifference::between(now, &frame_at(&replay())).is_small(true)
    });

    machine.tap("ctrl+alt+delete");
    assert_eq!(machine.finish(), 0);
    machine.assert_console_is_whole();
    let end: Value = machine.user.read("end.json").parse().unwrap();
    assert!(number(&end["player"]["pos"][2]) > -20.0, "{end}");
    assert_near(number(&end["player"]["yaw"]), 200.0 * 0.0025, 1e-4);
    assert_near(number(&end["player"]["pitch"]), 40.0 * 0.0025, 1e-4);
    assert_eq!(replay()["state_hash"], end["state_hash"]);
    [screen, frame_at(&end)]
}

#[test]
#[ignore = "it needs the machine that `make console` prepares"]
fn virtio_plays_with_gl_and_shows_the_software_devices_picture() {
    let mut machine = Machine::boot("virtio");
    let [screen, frame] = walk_and_turn(&mut machine, "");
    assert_contains(&machine.user.log(), &["gl (GBM)", "Tarjeta gráfica detectada: llvmpipe"]);
    let difference = ImageDifference::between(&screen, &frame);
    assert!(difference.is_small(false), "{difference:?}");

    machine.start("niebla play --renderer gles --home home");
    machine.wait_to_see("the game on ES", is_playing);
    switch_away_and_back(&mut machine);
    machine.tap("esc up ret");
    assert_eq!(machine.finish(), 0);
    machine.assert_console_is_whole();
}

#[test]
#[ignore = "it needs the machine that `make console` prepares"]
fn cirrus_plays_in_16_bits_with_no_gl_library_and_shows_the_software_devices_frame_exactly() {
    let mut machine = Machine::boot("cirrus");
    machine.as_root("mount --bind /dev/null /usr/lib/x86_64-linux-gnu/libEGL.so.1");
    let [screen, frame] = walk_and_turn(&mut machine, "--format r5g6b5");
    assert_contains(&machine.user.log(), &["Tarjeta gráfica detectada: Niebla", "r5g6b5"]);
    let in_16_bits = |image: &RgbImage| -> Vec<_> {
        image.pixels().map(|&image::Rgb([red, green, blue])| [red >> 3, green >> 2, blue >> 3]).collect()
    };
    assert!(in_16_bits(&screen) == in_16_bits(&frame), "{:?}", ImageDifference::between(&screen, &frame));
}

#[test]
#[ignore = "it needs the machine that `make console` prepares"]
fn the_launcher_opens_by_itself_on_every_card_and_draws_a_cursor() {
    for card in ["std", "cirrus"] {
        let mut machine = Machine::boot(card);
        machine.start("niebla --mode classic --home home");
        let launcher = machine.wait_to_see("the launcher", |now| text_line_count(now).is_none());
        machine.plug_in_mouse();
        // The cursor starts in the middle, and the row that starts the game is this far below.
        machine.send("rel", json!({ "axis": "y", "value": 167 }));
        let tip = (322, 414);
        machine.wait_to_see("the cursor", |now| now[tip].0[2] > launcher[tip].0[2] + 100);
        for is_down in [true, false] {
            machine.send("btn", json!({ "button": "left", "down": is_down }));
        }
        machine.wait_to_see("the game", is_playing);
        machine.tap("esc up ret");
        assert_eq!(machine.finish(), 0);
        machine.assert_console_is_whole();
    }
}

/// Leaves a running game for the second console, uses that, and comes back.
fn switch_away_and_back(machine: &mut Machine) {
    machine.tap("ctrl+alt+f2");
    machine.wait_to_see("the second console", |now| text_line_count(now).is_some());
    machine.start("tty >tty.txt");
    assert_eq!((machine.finish(), machine.user.read("tty.txt").trim()), (0, "/dev/tty2"));
    machine.tap("alt+f1");
    machine.wait_to_see("the game again", is_playing);
}

#[test]
#[ignore = "it needs the machine that `make console` prepares"]
fn consoles_switch_and_the_first_comes_back_whole_however_the_game_ends() {
    // The `std` card wipes its memory when the kernel sets the mode again, as it does after a kill.
    let mut machine = Machine::boot("virtio");
    for (signal, status) in [("TERM", 0), ("URG", 101), ("KILL", 128 + 9), ("ABRT", 128 + 6)] {
        machine.start(&format!("LD_PRELOAD=/run/failing-clock.so {SOFT_GAME} 2>errors.txt"));
        machine.wait_to_see("the game", is_playing);
        switch_away_and_back(&mut machine);
        machine.tap("w a s d");
        machine.as_root(&format!("kill -s {signal} $(pidof niebla)"));
        assert_eq!(machine.finish(), status, "{signal}");
        assert_eq!(machine.user.read("errors.txt").contains("panicked"), signal == "URG");
        machine.assert_console_is_whole();
    }

    // A game that hangs lets go of the keyboard after a while, and the second Ctrl+C then ends it.
    machine.start(&format!("LD_PRELOAD=/run/failing-clock.so {SOFT_GAME}"));
    machine.wait_to_see("the game", is_playing);
    switch_away_and_back(&mut machine);
    machine.as_root("kill -s WINCH $(pidof niebla)");
    wait_until("Ctrl+C to end the game", || {
        machine.tap("ctrl+c");
        machine.as_root("pidof niebla").is_empty()
    });
    assert_eq!(machine.finish(), 128 + 2);
    machine.assert_console_is_whole();
}

#[test]
#[ignore = "it needs the machine that `make console` prepares"]
fn a_missing_permission_names_its_group_and_stops_only_what_needs_the_screen() {
    let mut machine = Machine::boot("virtio");
    machine.as_root("chmod g= /dev/dri/render*");
    machine
        .start("niebla shot --renderer soft --out shot.png --home home && niebla replay arena --headless --home home && niebla probe --home home 2>errors.txt");
    while !machine.user.path("status").exists() {
        assert!(text_line_count(&machine.screen()).is_some());
    }
    assert_eq!(machine.finish(), 0);
    assert_contains(&machine.user.read("errors.txt"), &["the graphics card is not used: /dev/dri/render", "usermod"]);

    for (devices, group) in [("/dev/input/event*", "input"), ("/dev/dri/card*", "video")] {
        // The player is in the group, so the group loses the device instead.
        machine.as_root(&format!("chmod g= {devices}"));
        machine.start(&format!("{SOFT_GAME} 2>errors.txt"));
        assert_eq!(machine.finish(), 1);
        assert_contains(&machine.user.read("errors.txt"), &[&format!("sudo usermod -aG {group} $USER")]);
    }
    machine.start("niebla shot --renderer soft --out shot.png --home home 2>errors.txt");
    assert_eq!((machine.finish(), machine.user.read("errors.txt").as_str()), (0, ""));
}
