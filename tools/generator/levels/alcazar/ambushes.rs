//! The gates and signals that ambushes are made of.

use super::*;

/// A fight ends by itself after this long, in case its last enemy cannot be found.
const MAX_FIGHT_SECONDS: i32 = 90;

/// Fires `NAME_gates` as the fight `name` starts. Once `NAME_won` is fired, fires it again, and `NAME_over`.
pub fn lock_in(level: &mut LevelBuilder, position: Point, name: &str) {
    let [gates, won, over] = ["gates", "won", "over"].map(|part| format!("{name}_{part}"));
    level.relay(position, name, &gates);
    level.delay(position, name, MAX_FIGHT_SECONDS, &won);
    level.counter(position, &won, 1, &over);
    level.relay(position, &over, &gates);
}
