//! 0.1's demos on the built-in levels end as they did.

use crate::fixtures::{check_all, check_json, stems, user_with};
use crate::support::TestUser;

/// Replays every demo whose path starts with `prefix`.
#[track_caller]
pub fn check_demos(user: &TestUser, prefix: &str) {
    check_all(&stems(user, prefix, ".demo"), |stem| check_demo(user, stem));
}

fn check_demo(user: &TestUser, stem: &str) -> Result<(), String> {
    let hashes = user.read(&format!("{stem}.hashes"));
    let trace = if hashes.is_empty() { "" } else { "--trace trace.csv" };
    user.write("trace.csv", "");
    let outcome = check_json(user, &format!("replay {stem}.demo --headless {trace}"), &format!("{stem}.json"));
    // The trace is compared first, as it says when the games parted.
    compare_trace(&hashes, &user.read("trace.csv")).and(outcome)
}

/// Each line of `hashes` has a tick, and 0.1's state hash after it.
fn compare_trace(hashes: &str, trace: &str) -> Result<(), String> {
    let rows: Vec<_> = trace.lines().collect();
    // A run that fails leaves no trace, and its own message says more.
    let Some(header) = rows.first() else { return Ok(()) };
    let column = header.split(',').position(|name| name == "state_hash").ok_or("the trace has no state_hash")?;
    let mut last_equal = 0;
    for line in hashes.lines() {
        let (tick, expected) = line.split_once(' ').unwrap();
        let tick: usize = tick.parse().unwrap();
        if rows.get(tick).and_then(|row| row.split(',').nth(column)) != Some(expected) {
            return Err(format!("the state first differs after tick {last_equal}, and by tick {tick}"));
        }
        last_equal = tick;
    }
    Ok(())
}

#[track_caller]
fn check(prefix: &str) {
    check_demos(&user_with(&["demos"]), &format!("demos/{prefix}"));
}

#[test]
fn classic() {
    check("classic/");
}

#[test]
fn timeline() {
    check("timeline/");
}

#[test]
fn campaign_on_grids() {
    check("grids/");
}

#[test]
fn campaign_across_levels() {
    check("campaign/whole-");
}

#[test]
fn quay() {
    check("campaign/quay-");
}

#[test]
fn town() {
    check("campaign/town-");
}

#[test]
fn cistern() {
    check("campaign/cistern-");
}

#[test]
fn aqueduct() {
    check("campaign/aqueduct-");
}

#[test]
fn foundry() {
    check("campaign/foundry-");
}

#[test]
fn alcazar() {
    check("campaign/alcazar-");
}
