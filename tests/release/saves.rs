//! 0.1's saves open, and play on as they did.

use crate::fixtures::{check_all, check_json, stems, user_with};
use crate::support::desktop::TestDesktop;

/// `play` keeps to the clock, so each save takes this many hundredths of a second.
const TICKS: u32 = 300;

/// Plays on from every save whose name starts with `prefix`, with no input.
#[track_caller]
fn check(prefix: &str) {
    let stems = stems(&user_with(&["saves"]), &format!("saves/{prefix}"), ".save");
    // The games mostly wait, so they run together, each on a desktop of its own.
    let outcomes: Vec<_> = std::thread::scope(|scope| {
        let games: Vec<_> = stems.iter().map(|stem| scope.spawn(|| play_on(stem))).collect();
        games.into_iter().map(|game| game.join().unwrap()).collect()
    });
    check_all(&stems, |stem| outcomes[stems.iter().position(|other| other == stem).unwrap()].clone());
}

fn play_on(stem: &str) -> Result<(), String> {
    let desktop = TestDesktop::bare(user_with(&["saves"]), 24, &[]);
    for ticks in [0, TICKS] {
        let arguments = format!("play {stem}.save --ticks {ticks} --renderer soft --mute --size 160x120");
        check_json(&desktop.user, &arguments, &format!("{stem}.after-{ticks}.json"))
            .map_err(|fault| format!("after {ticks} ticks, {fault}"))?;
    }
    Ok(())
}

#[test]
fn classic() {
    check("classic-");
}

#[test]
fn campaign() {
    check("campaign-");
}

#[test]
fn timeline() {
    check("timeline-");
}

/// These saves name their levels through `/proc/self/cwd`.
#[test]
#[cfg(target_os = "linux")]
fn loose_levels() {
    check("loose-");
}

#[test]
fn inspect_describes_them() {
    let user = user_with(&["saves"]);
    check_all(&stems(&user, "saves/", ".save"), |stem| {
        check_json(&user, &format!("inspect {stem}.save"), &format!("{stem}.inspect.json"))
    });
}
