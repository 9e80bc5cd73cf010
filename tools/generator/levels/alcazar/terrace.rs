//! The terrace on top of the keep, where the Watchman is fought.

use super::*;

pub const TERRACE: Bounds = aabb(-672..672, 1088..2560, TERRACE_Z..1408);
/// The range of storerooms that closes the terrace to the north. The belfry stands in its middle.
const STORES: Bounds = aabb(-672..672, 2560..2704, TERRACE_Z..TERRACE_Z + 208);

pub fn build(level: &mut LevelBuilder) {
    level.open_air(TERRACE, FLAGSTONES);
    level.open_air(TERRACE.with_span(Y, 2560..3008).with_z(STORES.top()..TERRACE.top()), SKY);
    level.paint_floor(aabb(-64..64, 1280..2560, TERRACE_Z..TERRACE_Z), TERRACOTTA);
    level.paint_floor(aabb(-192..192, 1728..2112, TERRACE_Z..TERRACE_Z), TERRACOTTA);
    parapets(level);
    stair_tower(level);
    stores(level);
    for [x, y] in [[-270, 1660], [270, 1660], [-270, 2180], [270, 2180]] {
        level.block(Bounds::from_base_centre([x, y, TERRACE_Z], 64, 112), GREAT_ASHLAR);
        level.brazier([x, y, TERRACE_Z + 112], 520);
    }
}

fn parapets(level: &mut LevelBuilder) {
    for side in [South, East, West] {
        let along = side.axis().other();
        level.crenellate(TERRACE.side_slab(side, 16).stretched(along, if side == South { -96 } else { -8 }), along);
        level.clip(TERRACE.side_slab(side, 16));
    }
    for x in [-624, 624] {
        level.turret([x, 1136, TERRACE_Z], 60, 200);
    }
}

fn stair_tower(level: &mut LevelBuilder) {
    let tower = aabb(-528..-368, 1264..1504, TERRACE_Z..TERRACE_Z + 208);
    level.structural_block(tower, MASONRY);
    level.tower_spire(tower, 110);
    level.room(aabb(-512..-384, 1296..1488, TERRACE_Z - 24..TERRACE_Z + 112), CHAMBER);
    let door = aabb(-496..-400, 1264..1296, TERRACE_Z..TERRACE_Z + 100);
    level.archway(door, Y, CHAMBER);
    level.falling_gate(door, Y, "watchman");
    level.cresset([-564, 1136, TERRACE_Z + 100], East, 360);
}

fn stores(level: &mut LevelBuilder) {
    level.structural_block(STORES, MASONRY);
    level.clip(TERRACE.with_span(Y, 2560..3008).with_z(STORES.top()..TERRACE.top()).side_slab(West, 480));
    level.clip(TERRACE.with_span(Y, 2560..3008).with_z(STORES.top()..TERRACE.top()).side_slab(East, 480));
    for (side, name) in [(West, "second_phase"), (East, "third_phase")] {
        let x = 432 * side.sign();
        let door = aabb(x - 64..x + 64, 2560..2576, TERRACE_Z..TERRACE_Z + 104);
        level.crenellate(STORES.side_slab(side, 496).side_slab(South, 16).translated([0, 0, STORES.height()]), X);
        level.room(aabb(x - 96..x + 96, 2576..2688, TERRACE_Z..TERRACE_Z + 112), CHAMBER);
        level.archway(door, Y, CHAMBER);
        level.portcullis(door, Y, name).message(["Wound the Watchman, and it opens", "Hiere al Sereno y se abrirá"]);
        level.light([x, 2600, TERRACE_Z + 80], 300, 300, WARM_LIGHT).with_key("_halo", 40);
    }
}
