//! The refectory: the one hall that has kept its roof, and the darkest place above ground.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    let building = aabb(-1088..-576, -416..416, 0..352);
    let hall = aabb(-1056..-608, -384..384, 0..304);
    level.structural_block(aabb(-608..-576, -608..576, GALLERY_Z..352), ASHLAR);
    level.plain_building(building, Y, ASHLAR);
    level.paint_walls(aabb(-576..-576, -416..416, 0..GALLERY_Z - 16), PLASTER);
    level.room(hall, textures(TERRACOTTA, WHITEWASH, BEAMS));
    level.rafters(hall, X, 4, BEAMS);
    level.dado(hall.side_slab(West, 1), East, DADO);
    for side in [North, South] {
        level.archway(building.side_slab(side, 32).with_span(X, -976..-848).with_z(0..136), Y, STONE);
        level.windows(building, side, 200, 3);
        level.wall_lantern([-800, building.side_coordinate(side), 100], side, 280, WARM_LIGHT);
    }
    level.archway(aabb(-608..-576, 128..256, 0..128), X, STONE);

    // The reader's stair climbs to the gallery.
    level.structural_block(aabb(-736..-608, -64..64, 0..GALLERY_Z), textures(PLANKS, ASHLAR, ASHLAR));
    level.stairs(aabb(-736..-608, -304..-64, 0..GALLERY_Z), North, STONE);
    level.railing([-732, -60, GALLERY_Z], [-732, 60, GALLERY_Z], BEAMS);
    level.archway(aabb(-608..-576, -64..64, GALLERY_Z..GALLERY_Z + 112), X, STONE);

    for y in [-230, 70] {
        level.table(aabb(-940..-884, y..y + 160, 0..32), PLANKS, BEAMS);
    }
    for y in [-230, 0, 230] {
        level.panel([-1056, y, 130], East, [56, 96], WINDOW);
        level.light([-1010, y, 170], 130, 300, [200, 235, 205]);
    }
    level.light_beam([-1050, 0, 190], [0, -42], [44, 280], [220, 240, 200]);
    level.hanging_lantern([-830, 76, 280], 130, 340, WARM_LIGHT);
    level.barrel([-640, 354, 0]);
    level.barrel([-678, 358, 0]);
}
