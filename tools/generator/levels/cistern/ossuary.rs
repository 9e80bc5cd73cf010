//! Behind the silver door: dark galleries of tombs, a shrine, and a stair back to the guard room.

use super::column_hall::GUARD_ROOM_Z;
use super::*;

const TOMBS: Bounds = aabb(-1640..-560, -1960..-1360, DRY_FLOOR_Z..136);
const SHRINE: Bounds = aabb(-2240..-1760, -1900..-1420, DRY_FLOOR_Z..320);

pub fn build(level: &mut LevelBuilder) {
    level.archway(aabb(-680..-640, -808..-664, DRY_FLOOR_Z..168), X, STONE);
    level.room(aabb(-840..-680, -1120..-648, DRY_FLOOR_Z..184), STONE);
    level.block(aabb(-640..-560, -824..-648, 0..DRY_FLOOR_Z), STONE);
    level.archway(aabb(-816..-704, -1360..-1144, DRY_FLOOR_Z..136), Y, MOSSY);
    level
        .doorway(aabb(-808..-712, -1144..-1120, DRY_FLOOR_Z..DRY_FLOOR_Z + 104), Y, ASHLAR, SILVER_LOCK)
        .needs_silver();
    level.dropping_bars(aabb(-816..-704, -1352..-1344, DRY_FLOOR_Z..136), "bones");
    level.wall_lantern([-840, -760, 110], East, 480, COLD_LIGHT);
    tombs(level);
    shrine(level);
    stair(level);
}

fn tombs(level: &mut LevelBuilder) {
    level.room(TOMBS, textures(FLAGSTONES, RUBBLE, RUBBLE));
    for x in [-1520, -1200, -880] {
        for y in [-1848, -1604] {
            let stack = aabb(x..x + 200, y..y + 132, DRY_FLOOR_Z..136);
            level.structural_block(stack, BRICK);
            level.solid(Brush::loft(stack.with_z(108..108), stack.grown(28).with_z(136..136), ASHLAR));
            // The fallen aisles bury two of the stacks.
            for side in [North, South].into_iter().filter(|_| y == -1604 || x == -1200) {
                level.room(stack.side_slab(side, 36).stretched(X, -36).with_z(40..92), ASHLAR);
                level.block(
                    stack.side_slab(side, 30).stretched(X, -48).with_z(40..62),
                    textures(FLAGSTONES, FRIEZE, FLAGSTONES),
                );
            }
        }
    }
    level.structural_block(aabb(-1320..-1200, -1604..-1472, DRY_FLOOR_Z..136), RUBBLE);
    level.structural_block(aabb(-1200..-1000, -1716..-1604, DRY_FLOOR_Z..136), RUBBLE);
    // Fallen aisles leave one winding way to the shrine.
    for (x, y) in [(-1640..-1000, -1472..-1360), (-880..-560, -1960..-1716), (-1640..-1320, -1960..-1716)] {
        level.structural_block(aabb(x, y, DRY_FLOOR_Z..136), RUBBLE);
    }
    level.boulder([-990, -1420, DRY_FLOOR_Z], 36, 50);
    for (x, y) in [(-590, -1660), (-940, -1382), (-940, -1936), (-1260, -1626), (-1610, -1560)] {
        brazier_until(level, [x, y, DRY_FLOOR_Z], 420, "bones");
    }

    let vault = aabb(-1200..-1000, -2140..-1984, DRY_FLOOR_Z..120);
    level.room(vault, STONE);
    level.room(aabb(-1140..-1060, -1984..-1960, DRY_FLOOR_Z..104), ASHLAR);
    level.door(aabb(-1140..-1060, -1974..-1964, DRY_FLOOR_Z..104), BANNER).shootable();
    level.light([-1100, -2060, 90], 280, 220, COLD_LIGHT);
    level.secret(vault.grown(-16));
}

fn shrine(level: &mut LevelBuilder) {
    level.archway(aabb(-1760..-1640, -1716..-1604, DRY_FLOOR_Z..136), X, STONE);
    level.room(SHRINE, textures(TERRACOTTA, ASHLAR, ASHLAR));
    let [x, y, _] = SHRINE.base_centre();
    for [corner_x, corner_y, _] in &SHRINE.corners()[..4] {
        let [dx, dy] = [(x - corner_x).signum() * 120, (y - corner_y).signum() * 120];
        let outline = [[*corner_x, *corner_y], [corner_x + dx, *corner_y], [*corner_x, corner_y + dy]];
        level.solid(Brush::prism(&outline, [DRY_FLOOR_Z, SHRINE.top()], BRICK));
    }
    level.lathe([x, y, DRY_FLOOR_Z], 8, &[[130, 0], [130, 12]], STONE);
    for [dx, dy] in regular_polygon(76, 4) {
        level.column([x + dx, y + dy, DRY_FLOOR_Z + 12], 10, 150, WHITEWASH);
    }
    level.lathe(
        [x, y, DRY_FLOOR_Z + 162],
        8,
        &[[124, 0], [124, 24], [90, 76], [30, 104]],
        textures(BRONZE, BRONZE, COFFERS),
    );
    level.hanging_lantern([x, y, DRY_FLOOR_Z + 162], 40, 420, WARM_LIGHT);
    for wall in [North, South] {
        level.banner([x, SHRINE.side_coordinate(wall), 130], wall.opposite(), [90, 120]);
        let crypt = on_wall([x, SHRINE.side_coordinate(wall), DRY_FLOOR_Z], wall, 160, 96, 112);
        level.room(crypt, MOSSY);
        let slab = crypt.side_slab(wall.opposite(), 8);
        level.door(slab, COFFERS.sized(80)).with_key("speed", 120).opened_by("bones");
    }
    valve(level, [-2240, y, DRY_FLOOR_Z], East, "bones");
}

fn stair(level: &mut LevelBuilder) {
    let flight = aabb(-560..-240, -1580..-1468, DRY_FLOOR_Z..GUARD_ROOM_Z + 96);
    level.room(flight, MOSSY);
    level.stairs(aabb(-512..-304, -1580..-1468, DRY_FLOOR_Z..GUARD_ROOM_Z), East, STONE);
    level.block(aabb(-304..-240, -1580..-1468, DRY_FLOOR_Z..GUARD_ROOM_Z), STONE);
    for x in [-548, -260] {
        let bars = aabb(x..x + 8, -1580..-1468, DRY_FLOOR_Z..GUARD_ROOM_Z + 96);
        level.door(bars, BARS).with_key("lip", 0).opened_by("bones").message(HELD_BY_A_VALVE);
    }
    level.light([-420, -1524, 190], 220, 240, GREEN_LIGHT);
}
