//! What is left on disk when the program is stopped from outside.

use crate::support::desktop::TestDesktop;
use crate::support::{ChildProcess, TestUser, assert_contains, number, wait_until};

/// Waits until the file of a recording in progress has more than `ticks` ticks.
fn wait_for_recorded_ticks(user: &TestUser, ticks: u32) {
    wait_until("the demo to grow", || {
        let text = std::fs::read_to_string(user.path("game.demo")).unwrap_or_default();
        text.lines().filter_map(|line| line.split(' ').next()?.parse::<u32>().ok()).sum::<u32>() > ticks
    });
}

fn assert_leaves_the_save_and_the_demo(interrupt: impl FnOnce(&TestDesktop, &ChildProcess)) {
    let desktop = TestDesktop::for_playing("");
    let (game, _) = desktop.start_game("play arena --renderer gl --size 320x240 --record game.demo");
    wait_for_recorded_ticks(&desktop.user, 1000);
    interrupt(&desktop, &game);
    assert!(matches!(game.finish().status.code(), Some(0 | 1)));
    let saved = desktop.user.json("inspect home/saves/last-classic.save");
    let replayed = desktop.user.json("replay game.demo --headless");
    assert!(number(&replayed["ticks"]) > 1000.0);
    assert_eq!(saved["ticks"], replayed["ticks"]);
}

#[test]
fn a_display_server_that_dies_leaves_the_save_and_the_demo() {
    assert_leaves_the_save_and_the_demo(|desktop, _| desktop.kill_server());
}

#[test]
fn the_two_signals_of_a_logout_leave_the_save_and_the_demo() {
    // The game is stopped meanwhile, so that both have come before it can act on one.
    assert_leaves_the_save_and_the_demo(|_, game| {
        ["STOP", "TERM", "HUP", "CONT"].iter().for_each(|name| game.signal(name))
    });
}

#[test]
fn a_killed_game_leaves_a_demo_that_replays() {
    let desktop = TestDesktop::for_playing("");
    let (game, _) = desktop.start_game("play range.grid --renderer soft --record game.demo");
    wait_for_recorded_ticks(&desktop.user, 100);
    game.signal("KILL");
    assert_eq!(game.finish().status.code(), None);
    assert!(number(&desktop.user.json("replay game.demo --headless")["ticks"]) >= 200.0);
}

#[test]
fn a_trace_that_is_stopped_leaves_no_file() {
    let user = TestUser::new();
    user.write("out/long.demo", "niebla-demo 2\nlevel arena\n100000000\n");
    let replay = user.start("replay out/long.demo --headless --trace out/trace.csv");
    let files = || std::fs::read_dir(user.path("out")).unwrap().flatten();
    wait_until("the trace to grow", || files().any(|file| file.metadata().is_ok_and(|file| file.len() > 1000)));
    replay.signal("TERM");
    assert_contains(&String::from_utf8_lossy(&replay.finish().stderr), &["long.demo: the replay was stopped"]);
    assert_eq!(files().count(), 1);
}
