//! The gates and signals that ambushes are made of.

use super::*;

/// A fight ends by itself after this long, in case its last enemy cannot be found.
const MAX_FIGHT_SECONDS: i32 = 90;

/// Bars that start raised, and fall or rise each time that `name` is fired.
pub fn falling_gate(level: &mut LevelBuilder, opening: Bounds, through: Axis, name: &str) {
    const STARTS_OPEN: u32 = 1;
    const TOGGLES: u32 = 32;
    level.portcullis(opening, through, name).flag(STARTS_OPEN | TOGGLES).with_key("speed", 400);
}

/// Fires `target` so many seconds after `name`.
pub fn delay(level: &mut LevelBuilder, position: Point, name: &str, seconds: i32, target: &str) {
    level.relay(position, name, target).with_key("delay", seconds);
}

/// Fires `NAME_gates` as the fight `name` starts. Once `NAME_won` is fired, fires it again, and `NAME_over`.
pub fn lock_in(level: &mut LevelBuilder, position: Point, name: &str) {
    let [gates, won, over] = ["gates", "won", "over"].map(|part| format!("{name}_{part}"));
    level.relay(position, name, &gates);
    delay(level, position, name, MAX_FIGHT_SECONDS, &won);
    level.counter(position, &won, 1, &over);
    level.relay(position, &over, &gates);
}
