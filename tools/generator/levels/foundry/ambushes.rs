//! The gates and signals that ambushes are made of.

use super::*;

/// A fight ends by itself after this long, in case its last enemy cannot be found.
pub const MAX_FIGHT_SECONDS: i32 = 90;

/// Bars that start raised, and fall or rise each time that `name` is fired.
pub fn falling_gate<'a>(level: &'a mut LevelBuilder, opening: Bounds, through: Axis, name: &str) -> &'a mut Entity {
    const STARTS_OPEN: u32 = 1;
    const TOGGLES: u32 = 32;
    level.portcullis(opening, through, name).flag(STARTS_OPEN | TOGGLES).with_key("speed", 400)
}

/// Fires `target` so many seconds after `name`.
pub fn delay(level: &mut LevelBuilder, position: Point, name: &str, seconds: i32, target: &str) {
    level.relay(position, name, target).with_key("delay", seconds);
}

/// Bars that fall when `name` is fired. They rise once the player has taken the hoist, and so is past them for good.
pub fn shut_behind<'a>(level: &'a mut LevelBuilder, opening: Bounds, through: Axis, name: &str) -> &'a mut Entity {
    let [x, y, z] = opening.base_centre();
    let gate = format!("gate_{x}_{y}");

    for signal in [name, "hoist"] {
        level.relay([x, y, z + 32], signal, &gate);
    }
    falling_gate(level, opening, through, &gate)
}
