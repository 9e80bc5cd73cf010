//! The river in flood, which leaves only one bank to walk on, and the fall at its head.

use super::gorge::RIM_Z;
use super::*;

const SURFACE_Z: i32 = -4;
const BED_Z: i32 = -112;
/// The plunge pool's ford leads to the grotto behind the fall.
const FORD: Bounds = aabb(576..864, 1664..1920, BED_Z..-16);

pub fn build(level: &mut LevelBuilder) {
    let beside_the_bank = [
        aabb(-576..-256, -640..640, BED_Z..0),
        aabb(-512..-256, -1792..-640, BED_Z..0),
        aabb(-256..0, -1792..-320, BED_Z..0),
        aabb(0..576, -1792..-1664, BED_Z..0),
        aabb(-256..128, 320..640, BED_Z..0),
        aabb(576..1152, -1792..1920, BED_Z..0),
        aabb(1152..1280, -640..640, BED_Z..0),
    ];
    // Whoever falls in to the west may not yet have opened the gate, and so is washed up in the hamlet.
    deep_water(level, aabb(-1280..-576, -640..640, BED_Z..0), "hamlet_shore");
    for reach in beside_the_bank {
        deep_water(level, reach, "bank_shore");
    }
    level.teleport_destination([-1600, -300, ROAD_Z], 0, "hamlet_shore");
    level.teleport_destination([300, -420, 0], 270, "bank_shore");
    embankment(level);
    fall(level);
}

fn deep_water(level: &mut LevelBuilder, reach: Bounds, shore: &str) {
    level.room(reach, textures(SKIP, RUBBLE, RUBBLE));
    level.flowing(reach.with_z(BED_Z..SURFACE_Z), WATER.sized(192), [0, 46]);
    level.teleport_trigger(reach.with_z(BED_Z..-24), shore);
}

/// A low wall along the water, so that nobody backs into it in a fight.
fn embankment(level: &mut LevelBuilder) {
    for (x, y) in [
        (0..16, -1280..-320),
        (560..576, -1280..-216),
        (560..576, 216..1680),
        (128..144, 320..640),
        (-560..144, 640..656),
    ] {
        level.block(aabb(x, y, 0..28), textures(ASHLAR, RUBBLE, RUBBLE));
    }
}

fn fall(level: &mut LevelBuilder) {
    level.block(FORD, textures(COBBLES, RUBBLE, RUBBLE));
    level
        .falling(Brush::block(aabb(656..816, 1900..1912, -16..RIM_Z), WATER.sized(256)), 150)
        .with_key("_minlight", 300);
    level.light([736, 1780, 120], 260, 420, COLD_LIGHT);
    let grotto = aabb(624..848, 1984..2176, 0..128);
    level.room(aabb(688..784, 1920..1984, 0..96), ROCK);
    level.room(grotto, ROCK);
    level.crag([640, 2150, 0], 48, 128, ROCK);
    level.light([736, 2080, 80], 260, 220, COLD_LIGHT);
    level.secret(grotto);
    level.panel([736, -1792, -16], North, [256, 256], GRATING);
}
