//! The steamer on the stocks, and the gangways to her deck.

use super::*;

/// From stern to bow: the position, half the width of the deck, and how far the keel falls short of that position.
const STATIONS: [[i32; 3]; 6] =
    [[-500, 84, -90], [-340, 140, -20], [-60, 152, 0], [280, 144, 0], [470, 92, 40], [620, 4, 110]];
/// From the keel up: the height, and the percentages of the deck's width and of the keel's shortfall.
const WATERLINES: [[i32; 3]; 5] = [[-80, 10, 100], [-44, 64, 70], [24, 92, 40], [36, 94, 35], [DECK_Z, 100, 0]];
/// Each gangway, and the side of the deck that it leaves.
const GANGWAYS: [(Bounds, Side); 2] =
    [(aabb(-208..-80, 140..496, DECK_Z - 10..DECK_Z), North), (aabb(128..256, -448..-140, DECK_Z - 10..DECK_Z), South)];

pub fn build(level: &mut LevelBuilder) {
    hull(level);
    stocks(level);
    bulwarks(level);
    fittings(level);
    for (gangway, side) in GANGWAYS {
        level.block(gangway, TIMBER);
        for x in [gangway.min[0] + 3, gangway.max[0] - 3] {
            let far = gangway.side_coordinate(side) - 4 * side.sign();
            level.railing([x, 152 * side.sign(), DECK_Z], [x, far, DECK_Z], BEAMS);
            level.beam([x, 300 * side.sign(), 0], [x, 300 * side.sign(), DECK_Z - 10], 10, BEAMS);
        }
    }
}

fn hull(level: &mut LevelBuilder) {
    let outline = |[z, width, rake]: [i32; 3]| {
        STATIONS.into_iter().flat_map(move |[x, half, short]| {
            [-1, 1].map(|sign| [x - short * rake / 100, sign * (half * width / 100).max(3), z])
        })
    };
    for (pair, plating) in WATERLINES.windows(2).zip([RED_BOARDS, RED_BOARDS, WHITEWASH, GREEN_IRON]) {
        let corners: Vec<_> = outline(pair[0]).chain(outline(pair[1])).collect();
        level.solid(Brush::hull(&corners, textures(PLANKS, plating, plating)));
    }
    level.block(aabb(-500..-440, -4..4, -84..30), RUST);
    for [y, z] in [[44, 0], [-22, 38], [-22, -38]] {
        let blade =
            [[-436, 0, -40], [-428, 0, -40], [-438, y - z / 3, z + y / 3 - 40], [-424, y + z / 3, z - y / 3 - 40]];
        level.add_detail(DetailKind::Illusionary, Brush::hull(&blade, BRONZE));
    }
}

/// The blocks under the keel, between which a walker can pass, and the shores that hold her upright.
fn stocks(level: &mut LevelBuilder) {
    for x in [-340, -140, 60, 260, 460] {
        let block = aabb(x - 24..x + 24, -44..44, BILGE_Z..BILGE_Z);
        level.solid(Brush::loft(block, block.stretched(Y, -18).with_z(-78..-78), BEAMS));
    }
    for x in [-280, -20, 100, 340] {
        for sign in [-1, 1] {
            level.beam([x, 280 * sign, -46], [x, 116 * sign, 30], 10, BEAMS);
        }
    }
}

fn bulwarks(level: &mut LevelBuilder) {
    let mut plate = |[from, to]: [[i32; 2]; 2], sign: i32| {
        let outline = [from, to].map(|[x, y]| [[x, sign * y], [x, sign * (y - 8)]]);
        level.solid(Brush::prism(outline.as_flattened(), [DECK_Z, DECK_Z + 28], textures(BEAMS, WHITEWASH, BEAMS)));
    };
    for (gangway, side) in GANGWAYS {
        for pair in STATIONS.windows(2) {
            let [[x0, y0, _], [x1, y1, _]] = [pair[0], pair[1]];
            let edge = |x: i32| [x, y0 + (y1 - y0) * (x - x0) / (x1 - x0)];
            let stretches = [[x0, x1.min(gangway.min[0])], [x0.max(gangway.max[0]), x1]];
            for ends in stretches.into_iter().filter(|[from, to]| from < to) {
                plate(ends.map(edge), side.sign());
            }
        }
    }
    level.block(aabb(-500..-492, -78..78, DECK_Z..DECK_Z + 28), WHITEWASH);
}

fn fittings(level: &mut LevelBuilder) {
    let casing = aabb(-50..110, -44..44, DECK_Z..DECK_Z + 72);
    level.block(casing, WHITEWASH);
    level.block(casing.grown(8).with_z(casing.top()..casing.top() + 6), TIMBER);
    for side in [North, South] {
        for foot in points_along_side(casing, side, DECK_Z + 26, 3) {
            level.panel(foot, side, [24, 34], LIT_WINDOW);
        }
    }
    for (from, to, paint) in [(0, 96, RUST), (96, 124, WHITEWASH), (124, 150, RUST)] {
        let ends = [from, to].map(|up| ([34 - up / 8, 0, casing.top() + 6 + up], 30));
        level.add_detail(DetailKind::Smooth, Brush::rod(ends, 10, paint));
    }
    level.wall_lantern([110, 0, DECK_Z + 56], East, 300, WARM_LIGHT);
    level.wall_lantern([-50, 0, DECK_Z + 56], West, 300, WARM_LIGHT);
    for (x, stay_x) in [(-290, -494), (340, 700)] {
        let top = [x, 0, DECK_Z + 320];
        level.lathe([x, 0, DECK_Z], 6, &[[9, 0], [4, 330]], BEAMS);
        level.beam([x, -100, DECK_Z + 230], [x, 100, DECK_Z + 230], 6, BEAMS);
        for foot in [[stay_x, 0, DECK_Z + 36], [x - 30, 126, DECK_Z + 28], [x - 30, -126, DECK_Z + 28]] {
            level.add_detail(DetailKind::Illusionary, Brush::rod([(foot, 1), (top, 1)], 4, BEAMS));
        }
    }
    level.beam([590, 0, DECK_Z + 12], [720, 0, DECK_Z + 42], 10, BEAMS);
    level.hanging_lantern([690, 0, DECK_Z + 32], 56, 420, WARM_LIGHT);
}
