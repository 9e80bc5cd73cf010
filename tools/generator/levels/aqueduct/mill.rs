//! The mill at the south end of the gorge's bank, whose loft holds the silver key.

use super::*;

pub const LOFT_Z: i32 = 160;

pub fn build(level: &mut LevelBuilder) {
    let walls = aabb(0..576, -1664..-1280, 0..LOFT_Z + 144);
    let inside = walls.grown(-24).with_z(0..walls.top() - 8);
    level.structural_block(walls, WHITEWASH);
    level.paint_walls(walls.with_z(0..LOFT_Z - 16), RUBBLE);
    level.room(inside, textures(PLANKS, WHITEWASH, BEAMS));
    level.roof(walls.grown(20).with_z(walls.top()..walls.top() + 128), X, WHITEWASH);
    level.doorway(aabb(336..432, -1304..-1280, 0..104), Y, ASHLAR, DOOR);
    level.panel([24, -1392, 0], East, [96, 104], BOARDED_DOOR);
    level.wall_lantern([476, -1280, 96], North, 340, WARM_LIGHT);
    for x in [112, 288, 464] {
        level.lit_window([x, -1280, LOFT_Z + 40], North, [36, 52]);
    }
    level.walled_stairs(aabb(120..376, -1640..-1544, 0..LOFT_Z), East, North, PLANKS.into());
    level.block(aabb(376..552, -1640..-1304, LOFT_Z - 12..LOFT_Z), textures(PLANKS, BEAMS, BEAMS));
    level.railing([380, -1540, LOFT_Z], [380, -1310, LOFT_Z], PLANKS);
    level.rafters(inside, Y, 2, BEAMS);
    level.lathe([230, -1430, 0], 8, &[[52, 0], [52, 24], [42, 24], [42, 44]], CONCRETE);
    level.beam([230, -1430, 44], [230, -1430, inside.top()], 12, BEAMS);
    level.hanging_lantern([140, -1470, inside.top()], 150, 380, WARM_LIGHT);
    level.wall_lantern([552, -1470, LOFT_Z + 76], West, 280, WARM_LIGHT);
    level.wall_lantern([552, -1470, 90], West, 220, WARM_LIGHT);
    level.barrel([524, -1610, 0]);
    level.barrel([484, -1616, 0]);

    let hub = [628, -1472, 116];
    level.beam([576, hub[1], hub[2]], [668, hub[1], hub[2]], 20, RUST);
    let rim = |radius| regular_polygon(radius, 10).map(|[y, z]| [hub[1] + y, hub[2] + z]).collect::<Vec<_>>();
    let inner = rim(104);
    let outer = rim(124);
    for (one, next) in (0..10).map(|board| (board, (board + 1) % 10)) {
        level.solid(Brush::upright_prism(Y, &[inner[one], inner[next], outer[one], outer[next]], [604, 652], PLANKS));
        if one < 5 {
            let [from, to] = [inner[one], inner[one + 5]].map(|[y, z]| [hub[0], y, z]);
            level.beam(from, to, 8, BEAMS);
        }
    }
}
