//! The town's houses, on the slope between the Alcázar and the waterfront.

use super::*;

const PLOT: i32 = 32;
pub const TILES: Texture = ROOF.sized(18);
pub const LIMEWASH: Texture = WHITEWASH.sized(40);

pub fn is_built_up(x: i32, y: i32) -> bool {
    (x + 70).pow(2) * 3 / 2 + (y + 20).pow(2) < 330 * 330
}

pub fn build(level: &mut LevelBuilder) {
    for [x, y] in (-12..8).flat_map(|column| (-12..12).map(move |row| [column, row].map(|at| at * PLOT + PLOT / 2))) {
        let is_street = y == PLOT / 2;
        let is_left_empty = hashed_choice(21, [x, y, 0], 100) < 19;
        let is_free = !landmarks::CHURCH_SQUARE.contains([x, y, 0]) && land::height(x, y) > 2;
        if is_built_up(x, y) && is_free && !is_street && !is_left_empty {
            house(level, [x, y, land::height(x, y)]);
        }
    }
}

fn house(level: &mut LevelBuilder, plot: Point) {
    let pick = |seed, count| hashed_choice(seed, plot, count);
    let [x, y, z] = plot;
    let eaves = z + 13 + pick(22, 3) * 5;
    let walls = aabb(x - 7 - pick(23, 8)..x + 7 + pick(24, 8), y - 8 - pick(25, 7)..y + 8 + pick(26, 7), z - 6..eaves);
    let wall = if pick(27, 5) == 0 { PLASTER.sized(40) } else { LIMEWASH };
    building(level, walls, if walls.length(X) > walls.length(Y) { X } else { Y }, wall);
    for (bay, foot) in (0..).zip(points_along_side(walls, West, eaves - 8, 2)) {
        let window = if pick(28 + bay, 4) == 0 { LIT_WINDOW } else { SHUTTERS };
        picture(level, foot, [4, 5], window);
    }
}

/// Walls that fill the box, and a roof above them.
pub fn building(level: &mut LevelBuilder, walls: Bounds, ridge: Axis, wall: Texture) {
    let eaves = walls.grown(1).translated(ORIGIN);
    let top = eaves.top();
    let middle = eaves.base_centre()[ridge.other() as usize];
    let peak = top + walls.length(ridge.other()) / 3;
    let crest = eaves.with_span(ridge.other(), middle..middle).with_z(peak..peak);
    block(level, walls, SKIP, wall);
    add(level, Brush::loft(eaves.with_z(top..top), crest, textures(TILES, wall, SKIP)));
}
