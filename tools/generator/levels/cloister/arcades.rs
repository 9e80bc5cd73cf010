//! The cloister itself: the walk, the gallery over it, and the garden.

use super::ruins::{broken_wall, cypress};
use super::*;

const OUTSIDE: Bounds = aabb(-608..608, -608..608, 0..GALLERY_Z);
const WALK: Bounds = aabb(-576..576, -576..576, 0..GALLERY_Z - 16);
/// The garden and the arcades round it.
const COURT: Bounds = aabb(-416..416, -416..416, 0..GALLERY_Z - 16);
const EAVES_Z: i32 = GALLERY_Z + 128;

pub fn build(level: &mut LevelBuilder) {
    level.structural_block(OUTSIDE, textures(TERRACOTTA, ASHLAR, ASHLAR));
    level.room(WALK, textures(FLAGSTONES, PLASTER, BEAMS));
    level.room(COURT.grown(-32).with_z(0..GALLERY_Z), textures(EARTH, ASHLAR, SKY));
    for side in Side::ALL {
        let along = side.axis().other();
        level.arcade(COURT.side_slab(side, 32), along, 5, 32, ASHLAR);
        level.trim(
            COURT.grown(-32).side_slab(side, 4).with_z(GALLERY_Z - 22..GALLERY_Z),
            textures(ASHLAR, FRIEZE, ASHLAR),
        );
        for foot in points_along_side(WALK, side, 84, 2).take(1) {
            level.wall_lantern(foot, side.opposite(), 300, WARM_LIGHT);
        }
    }
    for (side, middle) in [(South, -320), (South, 320), (East, 0)] {
        let opening = OUTSIDE.side_slab(side, 32).with_span(side.axis().other(), middle - 64..middle + 64);
        level.archway(opening.with_z(0..128), side.axis(), STONE);
    }
    roofed_gallery(level);
    fallen_gallery(level);
    garden(level);
}

/// The north and west sides lean on the chapel and the refectory, and still have their roof.
fn roofed_gallery(level: &mut LevelBuilder) {
    for side in [North, West] {
        let along = side.axis().other();
        let line = COURT.side_slab(side, 32).with_z(GALLERY_Z..EAVES_Z);
        level.arcade(line, along, 5, 32, ASHLAR);
        level.block(line.stretched(side.axis(), -8).with_z(GALLERY_Z..GALLERY_Z + 28), ASHLAR);
        let edge = |out: i32, z: i32| {
            let reach = if side == North { -out..416 } else { -416..out };
            OUTSIDE
                .with_span(side.axis(), side.sign() * out..side.sign() * out)
                .with_span(along, reach)
                .with_z(z..z + 8)
        };
        level.solid(Brush::loft(edge(364, EAVES_Z - 6), edge(576, EAVES_Z + 56), textures(ROOF, BEAMS, BEAMS)));
    }
    level.wall_torch([-576, 300, GALLERY_Z + 70], East, 260);
    level.wall_torch([160, 576, GALLERY_Z + 70], South, 260);
}

/// The south and east sides are open to the sky, and overlook the orchard and the graves.
fn fallen_gallery(level: &mut LevelBuilder) {
    let outer = OUTSIDE.with_z(GALLERY_Z..GALLERY_Z + 110);
    for span in [-576..-64, 64..608] {
        broken_wall(level, outer.side_slab(South, 24).with_span(X, span), X, 20);
    }
    for span in [-584..-100, 100..576] {
        broken_wall(level, outer.side_slab(East, 24).with_span(Y, span), Y, 20);
    }
    for side in [South, East] {
        let along = side.axis().other();
        let line = COURT.side_slab(side, 32);
        for span in [-392..-80, 80..408] {
            level.block(
                line.stretched(side.axis(), -8).with_span(along, span).with_z(GALLERY_Z..GALLERY_Z + 26),
                ASHLAR,
            );
        }
        level.arcade(line.with_span(along, -256..-64).with_z(GALLERY_Z..EAVES_Z), along, 1, 32, ASHLAR);
        for (start, height) in [(64, 96), (224, 60)] {
            broken_wall(
                level,
                line.with_span(along, start..start + 32).with_z(GALLERY_Z..GALLERY_Z + height),
                along,
                height / 2,
            );
        }
    }
    // The stairs from the orchard.
    level.stairs(aabb(-64..64, -848..-608, 0..GALLERY_Z), North, STONE);
}

fn garden(level: &mut LevelBuilder) {
    for path in [aabb(-384..384, -48..48, 0..0), aabb(-48..48, -384..384, 0..0)] {
        level.paint_floor(path, COBBLES);
    }
    // The well has overflowed into the court round it.
    let pool = aabb(-160..160, -160..160, -14..0);
    level.room(pool, STONE);
    level.liquid(pool.with_z(-14..-4), WATER);
    level.lathe([0, 0, -14], 8, &[[46, 0], [46, 50]], textures(GRATING, RUBBLE, RUBBLE));
    level.arcade(aabb(-60..60, -10..10, -14..150), X, 1, 16, ASHLAR);
    level.roof(aabb(-76..76, -44..44, 150..186), X, BEAMS);
    level.hanging_lantern([0, 0, 134], 44, 320, WARM_LIGHT);
    for (x, y, height) in [(-250, 250, 330), (250, -250, 290), (260, 240, 250)] {
        cypress(level, [x, y, 0], height);
    }
    level.dead_tree([-250, -240, 0], 220);
    level.crag([310, -130, 0], 44, 44, RUBBLE);
}
