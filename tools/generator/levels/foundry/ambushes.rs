//! The gates and signals that ambushes are made of.

use super::*;

/// A fight ends by itself after this long, in case its last enemy cannot be found.
pub const MAX_FIGHT_SECONDS: i32 = 90;

/// Bars that fall when `name` is fired. They rise once the player has taken the hoist, and so is past them for good.
pub fn shut_behind<'a>(level: &'a mut LevelBuilder, opening: Bounds, through: Axis, name: &str) -> &'a mut Entity {
    let [x, y, z] = opening.base_centre();
    let gate = format!("gate_{x}_{y}");

    for signal in [name, "hoist"] {
        level.relay([x, y, z + 32], signal, &gate);
    }
    level.falling_gate(opening, through, &gate)
}
