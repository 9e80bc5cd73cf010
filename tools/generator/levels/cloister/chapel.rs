//! The chapel. Its roof has fallen and left the arches standing, with the choir loft at one end and the belfry beside.

use super::ruins::{broken_wall, cross, tomb};
use super::*;

const WALLS: Bounds = aabb(-608..928, 576..1088, 0..352);
const NAVE: Bounds = aabb(-576..896, 608..1056, 0..352);

pub fn build(level: &mut LevelBuilder) {
    level.structural_block(WALLS, textures(RUBBLE, GREAT_ASHLAR, ASHLAR));
    level.paint_walls(aabb(-576..576, 576..576, 0..GALLERY_Z - 16), PLASTER);
    level.room(NAVE, textures(FLAGSTONES, GREAT_ASHLAR, SKY));
    for side in [North, South] {
        broken_wall(level, WALLS.side_slab(side, 32).with_z(352..440), X, 6);
    }
    for x in [-64, 432] {
        level.archway(aabb(x..x + 128, 576..608, 0..128), Y, STONE);
    }
    level.archway(aabb(-608..-576, 752..912, 0..136), X, STONE);
    level.archway(aabb(896..928, 896..1024, 0..136), X, STONE);
    level.archway(aabb(-544..-416, 576..608, GALLERY_Z..GALLERY_Z + 112), Y, STONE);
    arches(level);
    loft(level);
    east_end(level);
    belfry(level);
    level.solid(Brush::rod([([90, 800, 18], 20), ([230, 860, 18], 20)], 8, ASHLAR));
    level.crag([330, 960, 0], 64, 66, RUBBLE);
    level.crag([-110, 760, 0], 48, 50, RUBBLE);
    tomb(level, [260, 680, 0]);
}

fn arches(level: &mut LevelBuilder) {
    for x in [-240, 160, 600] {
        for y in [608, 1024] {
            level.block(aabb(x - 20..x + 20, y..y + 32, 0..232), ASHLAR);
            level.trim(aabb(x - 26..x + 26, y - 6..y + 38, 216..232), textures(ASHLAR, FRIEZE, ASHLAR));
            level.block(aabb(x - 16..x + 16, y..y + 32, 232..352), GREAT_ASHLAR);
        }
        level.ringed_arch(aabb(x - 16..x + 16, 640..1024, 232..468), Y, GREAT_ASHLAR, BRICK);
    }
    for x in [-40, 380] {
        level.panel([x, 1056, 170], South, [72, 130], WINDOW);
        level.light_beam([x, 1050, 250], [280, -40], [50, 340], [235, 245, 200]);
    }
}

fn loft(level: &mut LevelBuilder) {
    level.block(aabb(-576..-384, 608..1056, GALLERY_Z - 16..GALLERY_Z), textures(PLANKS, BEAMS, BEAMS));
    level.railing([-388, 612, GALLERY_Z], [-388, 892, GALLERY_Z], BEAMS);
    level.arcade(aabb(-408..-384, 608..896, 0..GALLERY_Z - 16), Y, 2, 20, ASHLAR);
    level.stairs(aabb(-384..-144, 896..1024, 0..GALLERY_Z), West, STONE);
    level.block(aabb(-384..-260, 1024..1056, 0..GALLERY_Z), STONE);
    level.banner([-576, 830, GALLERY_Z + 50], East, [72, 110]);
    level.wall_torch([-576, 700, 80], East, 260);
}

fn east_end(level: &mut LevelBuilder) {
    for x in [-608, 896] {
        let gable = [[576, 352], [1088, 352], [832, 530]];
        level.solid(Brush::upright_prism(Y, &gable, [x, x + 32], GREAT_ASHLAR));
    }
    // The rose window.
    level.solid(Brush::rod([([888, 832, 290], 92), ([896, 832, 290], 92)], 12, BRICK));
    level.add_detail(DetailKind::Fullbright, Brush::rod([([885, 832, 290], 76), ([888, 832, 290], 76)], 12, GLASS));
    for [y, z] in regular_polygon(78, 8).take(4) {
        level.beam([883, 832 - y, 290 - z], [883, 832 + y, 290 + z], 6, ASHLAR);
    }
    level.light([820, 832, 280], 240, 380, COLD_LIGHT);
    level.table(aabb(560..640, 808..856, 0..40), WHITEWASH, FRIEZE);
    cross(level, [600, 832, 40], 64);
    for y in [720, 944] {
        level.brazier([660, y, 0], 340);
    }
}

/// A wall with three bells, which stands over the garden.
fn belfry(level: &mut LevelBuilder) {
    level.block(aabb(-150..150, 568..616, 352..392), textures(ASHLAR, FRIEZE, ASHLAR));
    level.arcade(aabb(-140..140, 572..612, 392..520), X, 3, 24, BRICK);
    level.roof(aabb(-156..156, 564..620, 520..580), Y, BRICK);
    for x in [-85, 0, 85] {
        level.bell([x, 592, 436], 22);
        level.trim(aabb(x - 32..x + 32, 588..596, 478..486), BEAMS);
    }
}
