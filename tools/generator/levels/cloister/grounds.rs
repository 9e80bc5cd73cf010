//! The grounds within the monastery's wall: the graveyard, the orchard with its fish pond, and the porch.

use super::ruins::{broken_wall, cross, cypress, tomb};
use super::*;

const WALL_Z: i32 = 176;

pub fn build(level: &mut LevelBuilder) {
    let hill = aabb(-1216..1216, -1216..1216, 0..SKY_Z);
    level.open_air(hill, EARTH);
    level.level_hint(hill.with_z(0..GALLERY_Z - 16));
    for side in Side::ALL {
        let terrace = hill.side_slab(side, 128);
        level.structural_block(terrace.with_z(0..WALL_Z), textures(EARTH, RUBBLE, RUBBLE));
        level.clip(terrace.with_z(WALL_Z..SKY_Z));
    }
    for (x, y) in
        [(-1150, 760), (-1150, -700), (-700, -1150), (-160, -1150), (520, -1150), (1150, -620), (1150, 80), (1150, 560)]
    {
        cypress(level, [x, y, WALL_Z], 240 + hashed_choice(14, [x, y, 0], 100));
    }
    graveyard(level);
    orchard(level);
    porch(level);
}

fn graveyard(level: &mut LevelBuilder) {
    level.paint_floor(aabb(608..944, -48..48, 0..0), COBBLES);
    level.paint_floor(aabb(944..1040, -900..1040, 0..0), COBBLES);
    for (x, y) in [(720, 200), (860, 400), (860, -200), (720, -400)] {
        tomb(level, [x, y, 0]);
    }
    for (x, y, height) in [(700, 440, 64), (860, 180, 80), (700, -190, 72), (860, -420, 64)] {
        cross(level, [x, y, 0], height);
    }
    level.lathe([860, 0, 0], 8, &[[44, 0], [44, 24], [20, 48]], STONE);
    cross(level, [860, 0, 48], 150);
    level.light([800, 0, 40], 200, 220, WARM_LIGHT).with_key("style", 3);
    for y in [-300, 300] {
        level.panel([1088, y, 0], West, [96, 108], BOARDED_DOOR);
    }
    level.wall_lantern([1088, 760, 100], West, 280, WARM_LIGHT);
    level.wall_lantern([608, -110, 96], East, 260, WARM_LIGHT);
}

fn orchard(level: &mut LevelBuilder) {
    let pond = aabb(-720..-240, -992..-736, -16..0);
    level.room(pond, textures(COBBLES, ASHLAR, ASHLAR));
    level.liquid(pond.with_z(-16..-4), WATER);
    level.lathe([-480, -864, -16], 8, &[[22, 0], [10, 56], [40, 76]], STONE);
    level.particles(Drips, [-480, -864, 56]).spread([70, 70, 0]).rate(4.0);
    level.sound("frogs", [-480, -864, 10], 0.5, 620);
    for (x, y) in [(220, -760), (420, -960), (640, -700), (-880, -720), (980, -980)] {
        level.dead_tree([x, y, 0], 200 + hashed_choice(15, [x, y, 0], 60));
    }
    broken_wall(level, aabb(250..274, -1088..-900, 0..140), Y, 60);
    broken_wall(level, aabb(-1088..-900, -860..-836, 0..140), X, 60);
    // All that is left of the guest house.
    level.arcade(aabb(560..584, -1088..-800, 0..150), Y, 2, 24, BRICK);
    broken_wall(level, aabb(560..584, -1088..-800, 150..210), Y, 4);
    level.crag([-130, -1040, 0], 56, 70, ROCK);
    level.panel([40, -1088, 0], North, [128, 140], GATE);
    level.wall_lantern([140, -1088, 110], North, 320, WARM_LIGHT);
    level.wall_lantern([-210, -608, 96], South, 280, WARM_LIGHT);
    level.wall_lantern([430, -608, 96], South, 280, WARM_LIGHT);
}

fn porch(level: &mut LevelBuilder) {
    level.paint_floor(aabb(-1088..-608, 416..1088, 0..0), COBBLES);
    level.awning([-608, 832, 190], West, [260, 120], ROOF);
    for y in [716, 948] {
        level.column([-710, y, 0], 10, 158, ASHLAR);
    }
    level.hanging_lantern([-670, 832, 170], 44, 320, WARM_LIGHT);
    cypress(level, [-900, 760, 0], 310);
    level.crates([-1080, 520, 0], 48, &["1", "21"]);
}
