//! The places that the player has come through: the church, the aqueduct, the harbour and the lighthouse.

use super::town::{LIMEWASH, TILES, building};
use super::*;

pub const CHURCH_SQUARE: Bounds = aabb(-160..-32, -128..-32, 0..0);
const STONE: Texture = ASHLAR.sized(20);
const DARK_OPENING: Texture = BEAMS.fitted();

pub fn build(level: &mut LevelBuilder) {
    church(level);
    aqueduct(level);
    harbour(level);
    lighthouse(level, [470, 96, 0]);
}

fn church(level: &mut LevelBuilder) {
    let ground = land::height(-112, -80);
    building(level, aabb(-120..-48, -116..-80, ground - 16..ground + 38), X, STONE);
    picture(level, [-120, -98, ground], [12, 18], GATE);
    picture(level, [-120, -98, ground + 24], [8, 11], LIT_WINDOW);
    let foot = [-112, -66, ground];
    shaft(level, foot, 4, [[11, -8], [11, 66]], STONE);
    shaft(level, foot, 4, [[13, 66], [13, 69]], LIMEWASH);
    shaft(level, foot, 4, [[9, 69], [9, 92]], STONE);
    shaft(level, foot, 4, [[12, 92], [0, 124]], TILES);
    for y in [-70, -62] {
        picture(level, [-121, y, ground + 74], [4, 13], DARK_OPENING);
    }
    picture(level, [-123, -66, ground + 46], [6, 10], LIT_WINDOW);
}

fn aqueduct(level: &mut LevelBuilder) {
    const BAY: i32 = 32;
    const FACE_X: i32 = -16;
    const TOP: i32 = 128;
    const TIERS: [i32; 2] = [TOP - 8, TOP - 42];
    let thickness = [FACE_X, FACE_X + 8];
    let wall = aabb(FACE_X..FACE_X + 8, 256..704, 0..TOP);
    for spring in TIERS {
        block(level, wall.with_z(spring..spring + 7), STONE, STONE);
    }
    for y in wall.span(Y).step_by(BAY as usize) {
        let ground = land::height(FACE_X, y);
        block(level, wall.with_span(Y, y + 1..y + 8).with_z(ground.min(TIERS[1]) - 8..TIERS[0]), SKIP, STONE);
        for crown in TIERS.into_iter().filter(|&crown| crown > ground) {
            for (pier, inwards) in [(y + 8, 1), (y + BAY + 1, -1)] {
                // Two wedges on each side make the arch's curve.
                for [out, down] in [[4, 13], [12, 5]] {
                    let outline = [[pier, crown], [pier + inwards * out, crown], [pier, crown - down]];
                    let outline = outline.map(|[y, z]| [y + ORIGIN[1], z + ORIGIN[2]]);
                    let wedge = Brush::upright_prism(Y, &outline, thickness.map(|x| x + ORIGIN[0]), SKIP);
                    add(level, wedge.with_face(West, STONE));
                }
            }
        }
    }
    building(level, aabb(FACE_X - 8..FACE_X + 16, 232..256, 20..TOP + 6), Y, STONE);
}

fn harbour(level: &mut LevelBuilder) {
    block(level, aabb(112..140, -160..160, -4..5), COBBLES.sized(16), STONE);
    for y in [-120, -40, 40] {
        block(level, aabb(140..216, y..y + 8, -2..4), PLANKS.sized(12), BEAMS.sized(12));
    }
    // The mole runs out from the north shore to the lighthouse.
    block(level, aabb(456..470, 104..500, -4..7), STONE, STONE);
    for ([x, y], size) in
        [([196, -96], 1), ([204, -20], 1), ([310, 110], 2), ([330, -150], 2), ([430, -10], 2), ([640, -260], 2)]
    {
        boat(level, [x, y, 0], size);
    }
}

fn boat(level: &mut LevelBuilder, [x, y, z]: Point, size: i32) {
    let scaled = |[east, north, up]: Point| placed([x + east * size, y + north * size, z + up * size]);
    let hull = [[0, -7, 2], [-2, 0, 2], [2, 0, 2], [0, 6, 2], [0, -4, -1], [0, 4, -1]];
    add(level, Brush::hull(&hull.map(scaled), PLANKS.sized(12)));
    for sail in [[[0, 0, 3], [0, 6, 3], [0, 0, 16], [1, 1, 4]], [[0, -1, 3], [0, -7, 3], [0, -1, 13], [1, -2, 4]]] {
        add(level, Brush::hull(&sail.map(scaled), SKIP).with_face(West, LIMEWASH));
    }
}

fn lighthouse(level: &mut LevelBuilder, foot: Point) {
    shaft(level, foot, 6, [[30, -4], [18, 12]], ROCK.sized(32));
    shaft(level, foot, 8, [[12, 12], [10, 42]], LIMEWASH);
    shaft(level, foot, 8, [[10, 42], [9, 58]], BRICK.sized(16));
    shaft(level, foot, 8, [[9, 58], [7, 88]], LIMEWASH);
    shaft(level, foot, 8, [[7, 88], [11, 93]], STONE);
    shaft(level, foot, 6, [[5, 93], [5, 104]], LAMP);
    shaft(level, foot, 6, [[8, 104], [0, 114]], TILES);
    level.light(placed(East.step(foot, 0, 99)), 1, 1, WARM_LIGHT).with_key("_nostaticlight", 1).with_key("_halo", 34);
}
