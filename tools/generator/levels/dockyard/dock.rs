//! The dry dock, its leaking gate, and the culvert that drains it.

use super::*;

const DOCK: Bounds = aabb(-760..840, -288..288, DOCK_Z..0);

pub fn build(level: &mut LevelBuilder) {
    level.paint_floor(DOCK.grown(64).with_z(0..0), FLAGSTONES);
    level.room(DOCK, textures(CONCRETE, GREAT_ASHLAR, ASHLAR));
    for side in [North, South] {
        let strip = DOCK.side_slab(side, 128);
        level.stairs(strip.side_slab(West, 240), West, STONE);
        level.stairs(strip.side_slab(East, 240), East, STONE);
        let y = DOCK.side_coordinate(side);
        for [from, to] in [[-740, -260], [300, 820]] {
            level.railing([from, y + 6 * side.sign(), 0], [to, y + 6 * side.sign(), 0], GREEN_IRON);
        }
        for x in [-200, 40, 240] {
            level.lathe([x, y + 20 * side.sign(), 0], 6, &[[7, 0], [11, 24]], RUST);
        }
        // The sides step inwards, as a dock's do to take the shores.
        level.block(DOCK.side_slab(side, 16).with_span(X, -340..600).with_z(DOCK_Z + 72..-48), STONE);
        level.block(DOCK.side_slab(side, 32).with_span(X, -340..600).with_z(DOCK_Z..DOCK_Z + 72), STONE);
        level.lantern([420, y - 24 * side.sign(), -38], 340, WARM_LIGHT);
    }
    level.wall_lantern([-760, 0, -60], East, 380, WARM_LIGHT);
    level.wall_lantern([-420, 288, -60], South, 300, WARM_LIGHT);
    level.railing([-766, -150, 0], [-766, 150, 0], GREEN_IRON);
    for water in [aabb(-496..560, -144..144, BILGE_Z..DOCK_Z), aabb(560..840, -96..96, BILGE_Z..DOCK_Z)] {
        level.room(water, CONCRETE);
        level.liquid(water.with_z(BILGE_Z..DOCK_Z - 2), WATER);
    }
    gate(level);
    culvert(level);
}

fn gate(level: &mut LevelBuilder) {
    level.block(aabb(824..840, -160..160, BILGE_Z..0), textures(TREAD, GREEN_IRON, RUST));
    for z in [-120, -64, -12] {
        level.trim(aabb(816..824, -160..160, z..z + 12), RUST);
    }
    level.railing([832, -150, 0], [832, 150, 0], RUST);
    level.falling(Brush::rod([([820, 40, -70], 3), ([796, 40, DOCK_Z - 2], 7)], 4, WATER), 150);
    level.particles(Spray, [796, 40, DOCK_Z]).rate(0.7);
    level.sound("stream", [796, 40, DOCK_Z + 20], 0.5, 520);
    level.wall_lantern([816, -70, -50], West, 320, COLD_LIGHT);
}

fn culvert(level: &mut LevelBuilder) {
    let tunnel = aabb(-496..-368, -600..-288, BILGE_Z..-40);
    level.archway(tunnel, Y, textures(CONCRETE, BRICK, BRICK));
    level.liquid(tunnel.with_z(BILGE_Z..DOCK_Z - 2), WATER);
    level.particles(Drips, [-432, -440, -56]).spread([60, 240, 0]);
    level.sound("drips", [-432, -440, -100], 0.7, 420);
    level.light([-432, -480, -100], 110, 220, [120, 255, 190]);
}
