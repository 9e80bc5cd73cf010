//! Tests of the cascade against drivers that lie, crash, hang and lose their context.

use crate::support::desktop::TestDesktop;
use crate::support::images::has_crosshair;
use crate::support::{BINARY, TestUser, assert_contains, wait_for, wait_until};
use crate::{NO_USABLE_GL, desktop_with_faulty_driver, rung_name, user_with};
use serde_json::Value;

pub fn tried(probe: &Value) -> Vec<String> {
    let attempts = probe["attempts"].as_array().unwrap().iter().filter(|attempt| attempt["tried"] == true);
    attempts.map(|attempt| format!("{}: {}", rung_name(attempt), attempt["reason"].as_str().unwrap())).collect()
}

#[test]
fn a_card_that_works_is_taken_at_once() {
    let probe = desktop_with_faulty_driver("none").user.json("probe");
    assert_eq!(tried(&probe), ["hardware gl glx desktop: it works"]);
    assert_eq!(probe["chosen"]["adapter"], "Pretend GPU");
}

#[test]
fn a_software_driver_is_not_taken_for_a_card() {
    let probe = TestDesktop::bare(TestUser::new(), 24, &[]).user.json("probe");
    assert_contains(&tried(&probe)[0], &["hardware gl glx desktop: llvmpipe", "is a software driver"]);
}

#[test]
fn a_crash_costs_only_its_rung() {
    let tried = tried(&desktop_with_faulty_driver("crash-once").user.json("probe"));
    assert_contains(&tried[0], &["hardware gl glx desktop: the driver crashed", "SIGABRT"]);
    assert_eq!(tried[1..], ["hardware gl glx x8r8g8b8: it works"]);
}

#[test]
fn past_a_broken_card_the_first_start_reaches_mesa_and_later_ones_go_straight_there() {
    for (fault, reason) in
        [("crash", "crashed"), ("shader", "a shader did not link"), ("blank", "the test draw reads back wrong")]
    {
        let user = &desktop_with_faulty_driver(fault).user;
        user.json("play --ticks 5");
        assert_contains(&user.log(), &[reason, "Tarjeta gráfica detectada: llvmpipe"]);
        user.json("play --ticks 5");
        let log = user.log();
        assert_eq!(
            log.lines().filter(|line| line.starts_with("Probando")).collect::<Vec<_>>(),
            ["Probando dispositivo: software gl (GLX) desktop"]
        );
        assert_contains(&tried(&user.json("probe"))[0], &["hardware gl glx desktop", reason]);
    }
}

#[test]
fn a_driver_that_hangs_is_given_up() {
    let desktop = desktop_with_faulty_driver("hang");
    let mut probe = desktop.user.program(BINARY);
    let probe =
        crate::support::ChildProcess::start(probe.env("NIEBLA_TRIAL_SECONDS", "4").args(["probe", "--json"])).json();
    // On a slow machine a sound driver may run out of time too, so only the card's rungs are counted.
    let tried = tried(&probe);
    let of_the_card: Vec<_> = tried.iter().filter(|attempt| attempt.starts_with("hardware gl glx")).collect();
    assert_eq!(of_the_card.len(), 2, "{tried:?}");
    assert!(of_the_card.iter().all(|attempt| attempt.ends_with("the driver hung for 4 s")), "{tried:?}");
    assert_eq!(probe["chosen"]["tier"], "software");
}

#[test]
fn a_remembered_card_that_has_since_broken_costs_nothing_but_its_rung() {
    let desktop = desktop_with_faulty_driver("none");
    desktop.user.json("probe");
    let mut play = desktop.user.program(BINARY);
    crate::support::ChildProcess::start(
        play.env("NIEBLA_FAULT", "crash").args(["play", "--ticks", "5", "--home", "home"]),
    )
    .text();
    assert_contains(&desktop.user.log(), &["la última vez", "crashed", "Tarjeta gráfica detectada: llvmpipe"]);
}

#[test]
fn a_lost_context_is_opened_again_and_one_that_stays_lost_gives_way() {
    for (fault, rung) in [("lose-once", "hardware gl (GLX) desktop"), ("lose-always", "software soft x8r8g8b8")] {
        let desktop = desktop_with_faulty_driver(fault);
        let game = desktop.user.start("play --json");
        wait_until(rung, || desktop.user.log().contains(&format!("Dispositivo recuperado: {rung}")));
        wait_until("a picture", || {
            desktop.screenshot(desktop.game_window()).is_some_and(|image| has_crosshair(&image))
        });
        assert_eq!(desktop.quit(game)["player"]["life"], 100);
    }
}

#[test]
fn with_no_gl_library_at_all_the_built_in_device_plays() {
    let user = TestUser::new();
    ["libGL.so.1", "libGL.so", "libEGL.so.1", "libEGL.so", "libGLX.so.0"]
        .into_iter()
        .for_each(|name| user.write(name, ""));
    let folder = user.path("");
    let desktop = TestDesktop::bare(user, 24, &[]);
    let mut play = desktop.user.program(BINARY);
    crate::support::ChildProcess::start(
        play.env("LD_LIBRARY_PATH", folder).args(["play", "--ticks", "5", "--home", "home"]),
    )
    .text();
    assert_contains(&desktop.user.log(), &["GLX does not open", "EGL does not open", "Niebla software device"]);
}

#[test]
fn a_renderer_that_is_asked_for_is_tried_alone() {
    let output = TestDesktop::bare(user_with(&NO_USABLE_GL), 24, &[]).user.run("probe --renderer gl --json");
    let probe: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &probe["chosen"]), (Some(1), &Value::Null));
    assert!(
        probe["attempts"]
            .as_array()
            .unwrap()
            .iter()
            .all(|attempt| attempt["renderer"] == "gl" && attempt["ok"] == false)
    );
}

#[test]
fn s2_on_a_256_colour_desktop_a_box_advises_16_or_32_bits_and_names_the_log() {
    let desktop = TestDesktop::bare(TestUser::new(), 8, &[]);
    let game = desktop.user.start("play");
    let search =
        || desktop.user.program("xdotool").args(["search", "--onlyvisible", "--name", "^Niebla$"]).output().unwrap();
    let window = wait_for("the box", || String::from_utf8(search().stdout).unwrap().trim().parse::<u32>().ok());
    desktop.xdotool(&format!("windowfocus --sync {window} key Return"));
    let output = game.finish();
    assert_eq!(output.status.code(), Some(1));
    assert_contains(&String::from_utf8_lossy(&output.stderr), &["16 or 32 bits", "home/registro.txt"]);
}

#[test]
fn a_window_that_is_killed_lets_the_game_end_by_itself() {
    for renderer in ["soft", "gl", "gles"] {
        let desktop = TestDesktop::bare(TestUser::new(), 24, &[]);
        let game = desktop.user.start(&format!("play arena --renderer {renderer} --json"));
        desktop.xdotool(&format!("windowkill {}", desktop.game_window()));
        let output = game.finish();
        assert!(matches!(output.status.code(), Some(0 | 1)), "{renderer}: {output:?}");
        let log = desktop.user.log();
        let last_line = log.lines().last().unwrap();
        let is_time = last_line.split(':').map(|part| part.parse::<u8>().is_ok()).eq([true; 3]);
        assert!(is_time || last_line.ends_with("the connection to the display was lost"), "{renderer}: {log}");
    }
}

/// Plays with `first` as the renderer, while the sound's thread rules out any change to the environment. Then steps
/// the Display page's renderer with `keys`, and waits for `adapter`. Returns the log.
fn change_renderer_in_mid_game(desktop: &TestDesktop, first: &str, keys: &str, adapter: &str) -> String {
    let game = desktop.user.start(&format!("play arena --renderer {first} --json"));
    wait_until("sound", || {
        desktop.user.path("home/registro.txt").exists() && desktop.user.log().contains("Sonido iniciado")
    });
    desktop.wait_to_see(desktop.game_window(), "the game", has_crosshair);
    desktop.xdotool(&format!("key Escape Up Up Up Return Return Down Down Down {keys} Down Down Return"));
    wait_until(adapter, || desktop.user.log().contains(&format!("Tarjeta gráfica detectada: {adapter}")));
    game.signal("TERM");
    game.json();
    desktop.user.log()
}

#[test]
fn the_renderer_changes_both_ways_in_mid_game_on_mesa() {
    for (first, keys, adapter) in [("soft", "Left Left", "llvmpipe"), ("gl", "Right Right", "Niebla software device")] {
        let log = change_renderer_in_mid_game(&TestDesktop::bare(TestUser::new(), 24, &[]), first, keys, adapter);
        assert_contains(&log, &[" (GLX)\nVersión", "Niebla software device"]);
    }
}

#[test]
fn a_rung_that_needs_other_variables_in_mid_game_waits_for_the_next_start() {
    let desktop = desktop_with_faulty_driver("shader");
    let log = change_renderer_in_mid_game(&desktop, "soft", "Left Left", "llvmpipe");
    assert_contains(&log, &["its driver can be chosen only as the game starts", " (EGL)\nVersión"]);
    desktop.user.json("play arena --renderer gl --ticks 5");
    assert_contains(&desktop.user.log(), &[" (GLX)\nVersión"]);
}
