//! The east wing: settling tanks full of slime, and the culvert that leads back to the sluice.

use super::*;

const ROOM: Bounds = aabb(1280..2112, -1040..80, DRY_FLOOR_Z..320);
pub const DAIS_Z: i32 = 112;

pub fn build(level: &mut LevelBuilder) {
    level.archway(aabb(640..1280, -544..-416, DRY_FLOOR_Z..160), X, MOSSY);
    level.dropping_bars(aabb(1256..1264, -544..-416, DRY_FLOOR_Z..160), "gallery");
    level.wall_lantern([1040, -416, 84], South, 360, GREEN_LIGHT);
    tanks(level);
    culvert(level);
}

fn tanks(level: &mut LevelBuilder) {
    level.room(ROOM, textures(FLAGSTONES, CONCRETE, BRICK));
    level.structural_block(aabb(1280..1632, -1040..-560, DRY_FLOOR_Z..ROOM.top()), CONCRETE);
    for (x, y) in [(1408, -416), (1760, -912), (1760, -416)] {
        let tank = aabb(x..x + 224, y..y + 368, 0..DRY_FLOOR_Z);
        level.room(tank, textures(SKIP, RUST, RUST));
        level.liquid(tank.with_z(0..8), SLIME);
        level.light([x + 112, y + 184, 70], 420, 440, [150, 255, 90]);
        for side in [East, West] {
            let edge = tank.side_coordinate(side) + 3 * side.sign();
            level.railing([edge, y, DRY_FLOOR_Z], [edge, y + 368, DRY_FLOOR_Z], RUST);
        }
        pipe(level, [x + 112, y + 184, 130], [x + 112, y + 184, ROOM.top()], 16);
        level.lathe([x + 112, y + 184, 100], 6, &[[34, 0], [16, 30]], RUST);
    }
    for (x, y) in [(1632, -740), (1280, -240)] {
        level.arch(aabb(x..2112, y - 16..y + 16, 170..320), X, 16, BRICK);
    }
    for (x, y) in [(1632, -800), (1280, -160)] {
        level.wall_lantern([x, y, 120], East, 380, WARM_LIGHT);
    }
    level.hanging_lantern([1696, -480, ROOM.top()], 170, 400, WARM_LIGHT);
    level.panel([1280, -340, 70], East, [56, 42], DANGER_SIGN);

    // The valve's gallery looks over the tanks, and is reached from their far corner.
    level.room(aabb(2112..2400, -1040..-912, DRY_FLOOR_Z..272), MOSSY);
    level.stairs(aabb(2112..2272, -1040..-912, DRY_FLOOR_Z..DAIS_Z), East, STONE);
    level.block(aabb(2272..2400, -1040..-912, DRY_FLOOR_Z..DAIS_Z), STONE);
    let gallery = aabb(2144..2400, -880..80, DAIS_Z..272);
    level.room(gallery, textures(FLAGSTONES, BRICK, BEAMS));
    level.room(aabb(2272..2400, -912..-880, DAIS_Z..240), STONE);
    for y in [-660, -440, -180] {
        level.archway(aabb(2112..2144, y..y + 120, DAIS_Z + 24..256), X, STONE);
    }
    level.wall_lantern([2400, -976, 200], West, 300, WARM_LIGHT);
    level.wall_lantern([2144, -760, 200], East, 300, GREEN_LIGHT);
    level.wall_lantern([2400, -400, 200], West, 340, WARM_LIGHT);
    level.crates([2300, -640, DAIS_Z], 48, &["12"]);
    level.crates([2150, -290, DAIS_Z], 48, &["21"]);
    // The valve opens a short way down to the culvert.
    let hatch = aabb(2112..2144, -32..64, DAIS_Z..DAIS_Z + 112);
    level.room(hatch, STONE);
    level.portcullis(hatch, X, "tanks").message(HELD_BY_A_VALVE);
    level.block(aabb(2040..2112, -48..80, DRY_FLOOR_Z..DAIS_Z), STONE);
    level.stairs(aabb(1896..2040, -16..80, DRY_FLOOR_Z..DAIS_Z), East, STONE);
    valve(level, [2272, 80, DAIS_Z], South, "tanks");
}

fn culvert(level: &mut LevelBuilder) {
    let lining = textures(FLAGSTONES, RUBBLE, RUBBLE);
    let [north, west] = [aabb(1616..1776, 80..880, 0..160), aabb(352..1616, 880..1040, 0..160)];
    let bend = aabb(1616..1776, 880..1040, 0..240);
    level.archway(north, Y, lining);
    level.archway(west, X, lining);
    level.room(bend, textures(FLAGSTONES, BRICK, GRATING));
    for part in [north, west, bend] {
        flood(level, part);
    }
    level.light([1696, 960, 190], 380, 380, PALE_LIGHT);
    for gate in [aabb(1616..1776, 104..112, 0..160), aabb(-80..80, 432..440, DRY_FLOOR_Z..176)] {
        level.door(gate, BARS).opened_by("tanks").message(HELD_BY_A_VALVE);
    }
    level.dropping_bars(aabb(376..384, 880..1040, 0..160), "second_crossing");
    level.hanging_lantern([1696, 420, 160], 40, 280, GREEN_LIGHT);
    level.wall_lantern([1160, 1040, 70], South, 300, GREEN_LIGHT);
    level.hanging_lantern([700, 960, 160], 40, 280, WARM_LIGHT);
    for (x, y) in [(1300, 1040..1130), (1000, 790..880)] {
        level.room(aabb(x - 40..x + 40, y, 0..72), MOSSY);
    }
}
