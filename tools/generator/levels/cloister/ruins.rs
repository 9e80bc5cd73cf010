//! Broken walls, tombs and cypresses, which every part of the monastery has.

use super::*;

/// A wall whose ragged top wanders between `lowest` above the box's bottom and the box's top.
pub fn broken_wall(level: &mut LevelBuilder, wall: Bounds, along: Axis, lowest: i32) {
    let count = (wall.length(along) / 88).max(1);
    let edge = |piece| wall.span(along).start + wall.length(along) * piece / count;
    let across = wall.span(along.other());
    for [from, to] in (0..count).map(|piece| [edge(piece), edge(piece + 1)]) {
        let rise = |seed, range| hashed_choice(seed, along.point(from, across.start, 0), range);
        let spare = (wall.height() - lowest) / 2;
        let top = |seed| wall.bottom() + lowest + rise(11, spare) + rise(seed, spare);
        let outline = [[from, wall.bottom()], [to, wall.bottom()], [from, top(12)], [to, top(13)]];
        level.solid(Brush::upright_prism(
            along,
            &outline,
            [across.start, across.end],
            textures(RUBBLE, ASHLAR, ASHLAR),
        ));
    }
}

pub fn cypress(level: &mut LevelBuilder, foot: Point, height: i32) {
    level.lathe(foot, 5, &[[8, 0], [7, 60]], BEAMS);
    for pair in [[12, 48], [30, height / 3], [22, 2 * height / 3], [0, height]].windows(2) {
        let ends = [pair[0], pair[1]].map(|[radius, up]| (East.step(foot, 0, up), radius));
        level.add_detail(DetailKind::Smooth, Brush::rod(ends, 6, GREEN_IRON.sized(12)));
    }
}

pub fn cross(level: &mut LevelBuilder, foot: Point, height: i32) {
    let [x, y, z] = foot;
    let [arm, half] = [height / 4, height / 16];
    level.block(Bounds::from_base_centre(foot, 2 * half, height), CONCRETE);
    level.trim(
        aabb(x - arm..x + arm, y - half + 1..y + half - 1, z + height - arm - half..z + height - arm + half),
        CONCRETE,
    );
}

/// A stone chest that lies north and south, and hides a crouching player.
pub fn tomb(level: &mut LevelBuilder, [x, y, z]: Point) {
    let chest = aabb(x - 20..x + 20, y - 44..y + 44, z..z + 30);
    level.block(chest, textures(CONCRETE, FRIEZE, CONCRETE));
    level.solid(Brush::loft(chest.grown(4).with_z(z + 30..z + 34), chest.grown(-12).with_z(z + 42..z + 42), CONCRETE));
}
