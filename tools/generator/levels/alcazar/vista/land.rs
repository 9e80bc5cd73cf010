//! The hills round the bay, their cypresses, and the sea.

use super::*;

const CELL: i32 = 128;

/// The height at a corner of the grid: a bowl round the bay, with a valley that the aqueduct crosses.
fn corner_height(x: i32, y: i32) -> i32 {
    let shore = 128 + y * y / 700;
    let slope = ((shore - x) / 5).min((1060 - x) / 3);
    let valley = if x < 256 && shore > x { (64 - (y - 448).abs() / 3).max(0) } else { 0 };
    let roughness = (y.abs() - 380).max(0) * (hashed_choice(11, [x, y, 0], 100) - 40) / 500;
    (slope - valley + roughness.min(slope.max(0))).max(-24)
}

/// The height of the ground anywhere. Each cell is two triangles, which meet from its south-west to its north-east.
pub fn height(x: i32, y: i32) -> i32 {
    let [east, north] = [x, y].map(|part| part.rem_euclid(CELL));
    let corner = |right: i32, up: i32| corner_height(x - east + right * CELL, y - north + up * CELL);
    let between = if east > north { corner(1, 0) } else { corner(0, 1) };
    let [near, far] = [east.min(north), east.max(north)];
    (corner(0, 0) * (CELL - far) + between * (far - near) + corner(1, 1) * near) / CELL
}

pub fn build(level: &mut LevelBuilder) {
    hills(level);
    cypresses(level);
    let outline =
        [[64, -320], [960, -1000], [1280, -640], [1408, -192], [1408, 192], [1280, 640], [960, 1000], [64, 320]];
    let outline = outline.map(|[x, y]| [ORIGIN[0] + x, ORIGIN[1] + y]);
    let sea = Brush::prism(&outline, [ORIGIN[2] - 64, ORIGIN[2]], textures(WATER.sized(26), SKIP, SKIP));
    add(level, sea);
    // The sun's path on the water.
    let from = placed([SUN[0], SUN[1], 8]);
    level
        .light_beam(from, [171, 0], [150, 1000], [255, 190, 90])
        .with_key("angle", 1)
        .with_key("alpha", 1)
        .named("sunrise")
        .flag(1);
}

fn hills(level: &mut LevelBuilder) {
    let cells = (-5..9).flat_map(|column| (-7..7).map(move |row| [column * CELL, row * CELL]));
    let in_view = cells.filter(|[x, y]| (y + CELL / 2).abs() < 2 * x + 1500);
    let triangles = in_view.flat_map(|[x, y]| {
        [[CELL, 0], [0, CELL]].map(|between| {
            [[0, 0], between, [CELL, CELL]]
                .map(|[east, north]| [x + east, y + north, corner_height(x + east, y + north)])
        })
    });
    let brushes = triangles.filter(|corners| corners.iter().any(|corner| corner[2] > 0)).map(|[a, b, c]| {
        Brush::hull(&[a, b, c, East.step(b, 0, -32)].map(placed), textures(EARTH.sized(40), SKIP, SKIP))
    });
    level.brush_entity("func_detail_illusionary", brushes).with_key("_phong_angle", 50);
}

fn cypresses(level: &mut LevelBuilder) {
    for grove in 0..22 {
        let [x, y] =
            [(12, 900, 440), (13, 1400, 700)].map(|(seed, span, back)| hashed_choice(seed, [grove, 0, 0], span) - back);
        for [x, y] in [[x, y], [x + 5, y + 11], [x - 9, y - 8]] {
            if height(x, y) > 8 && !town::is_built_up(x, y) {
                let tall = 20 + hashed_choice(14, [x, y, 0], 16);
                shaft(level, [x, y, height(x, y)], 3, [[3, -2], [0, tall]], GREEN_IRON.sized(6));
            }
        }
    }
}
