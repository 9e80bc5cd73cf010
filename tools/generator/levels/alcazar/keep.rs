//! The keep: a guardroom, and the armoury above it.

use super::*;

const INSIDE: Bounds = aabb(-512..512, 1152..1920, 0..ARMOURY_Z - 24);

pub fn build(level: &mut LevelBuilder) {
    front(level);
    floors(level);
}

fn front(level: &mut LevelBuilder) {
    level.doorway(aabb(-64..64, 1088..1152, 0..136), Y, ASHLAR, GOLD_LOCK).needs_gold();
    level.banner([0, 1088, 180], South, [128, 176]);
    level.light([0, 1010, 250], 300, 300, WARM_LIGHT);
    for x in [-1, 1] {
        level.buttress([150 * x, 1088, 0], South, 440, ASHLAR);
        level.brazier([110 * x, 1010, 0], 360);
        level.lit_window([260 * x, 1088, ARMOURY_Z + 60], South, [32, 80]);
    }
    level.block(aabb(-384..384, 1076..1088, TERRACE_Z - 28..TERRACE_Z), FRIEZE);
}

fn floors(level: &mut LevelBuilder) {
    for (floor, ground) in [(0, FLAGSTONES), (ARMOURY_Z, PLANKS)] {
        let storey = INSIDE.translated([0, 0, floor]);
        level.room(storey, textures(ground, ASHLAR, BEAMS));
        for x in [-180, 180] {
            for y in [1380, 1640] {
                level.column([x, y, floor], 24, storey.height(), ASHLAR);
            }
            level.trim(aabb(x - 16..x + 16, 1152..1790, storey.top() - 24..storey.top()), BEAMS);
            level.cresset([x * 3 / 2, 1152, floor + 100], North, 380);
        }
        level.hanging_lantern([0, 1510, storey.top()], 80, 480, WARM_LIGHT);
    }
    level.room(aabb(-160..336, 1792..1920, ARMOURY_Z - 24..ARMOURY_Z), CHAMBER);
    level.walled_stairs(aabb(-64..336, 1792..1920, 0..ARMOURY_Z), East, South, MASONRY);
    level.railing([-164, 1786, ARMOURY_Z], [332, 1786, ARMOURY_Z], RUST);
    level.railing([-164, 1786, ARMOURY_Z], [-164, 1916, ARMOURY_Z], RUST);
    level.cresset([-160, 1920, 100], South, 340);
    level.cresset([420, 1920, ARMOURY_Z + 100], South, 340);
    for y in [1300, 1560] {
        level.banner([512, y, 56], West, [96, 136]);
        level.banner([-512, y, 56], East, [96, 136]);
        level.table(aabb(420..512, y..y + 140, ARMOURY_Z..ARMOURY_Z + 34), PLANKS, BEAMS);
    }
    level.table(aabb(-40..40, 1420..1600, 0..34), PLANKS, BEAMS);
    level.crates([-512, 1824, 0], 48, &["21", "10"]);

    level.walled_stairs(aabb(-512..-384, 1296..1696, ARMOURY_Z..TERRACE_Z), South, East, MASONRY);
    level.cresset([-512, 1800, ARMOURY_Z + 100], East, 340);
}
