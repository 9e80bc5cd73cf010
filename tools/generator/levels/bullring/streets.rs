//! The street round the ring, and its four corners: the pens, the stable, the fountain and the carters' yard.

use super::*;

const STREET: i32 = 1216;

pub fn build(level: &mut LevelBuilder) {
    let town = aabb(-STREET..STREET, -STREET..STREET, 0..SKY_Z).grown(112);
    level.open_air(town, COBBLES);
    level.level_hint(town.with_z(0..GALLERY_Z));
    let mut houses =
        [(216, WHITEWASH), (200, PLASTER), (232, WHITEWASH), (190, BRICK), (224, WHITEWASH), (200, PLASTER)];
    for side in Side::ALL {
        let row = town.side_slab(side, 112);
        level.house_row(row.stretched(Y, if side.axis() == X { -112 } else { 0 }), side.opposite(), &houses);
        level.wall_lantern(side.step([0, 0, 110], STREET, 0), side.opposite(), 300, WARM_LIGHT);
        level.clip(row.with_z(180..SKY_Z));
        houses.rotate_left(1);
    }
    pens(level);
    stable(level);
    fountain(level);
    carters_yard(level);
}

/// Each pen has two ways out.
fn pens(level: &mut LevelBuilder) {
    level.paint_floor(aabb(720..STREET, 720..STREET, 0..0), EARTH);
    let walls = [
        aabb(720..736, 1000..1104, 0..84),
        aabb(1000..1104, 720..736, 0..84),
        aabb(944..960, 944..1104, 0..84),
        aabb(960..1104, 944..960, 0..84),
    ];
    for wall in walls {
        level.block(wall, WHITEWASH);
        level.trim(wall.grown(4).with_z(84..92), ROOF);
    }
    level.block(aabb(960..1000, 990..1090, 0..24), textures(SAND, PLANKS, PLANKS));
    level.panel([944, 1030, 0], West, [80, 76], GATE);
    level.panel([1030, 944, 0], South, [80, 76], GATE);
    level.lantern([952, 952, 102], 340, WARM_LIGHT);
}

fn stable(level: &mut LevelBuilder) {
    level.paint_floor(aabb(-STREET..-720, 720..STREET, 0..0), EARTH);
    level.awning([-980, STREET, 170], South, [460, 180], ROOF);
    for x in [-1080, -920, -760] {
        level.beam([x, 1050, 0], [x, 1050, 116], 12, BEAMS);
    }
    level.block(aabb(-926..-914, 1056..STREET, 0..64), PLANKS);
    for bale in
        [aabb(-1040..-976, 860..908, 0..36), aabb(-1030..-982, 866..902, 36..68), aabb(-1216..-1168, 900..980, 0..36)]
    {
        level.block(bale, SAND.sized(32));
    }
    level.hanging_lantern([-1000, 1090, 128], 30, 280, WARM_LIGHT);
}

fn fountain(level: &mut LevelBuilder) {
    let pool = aabb(-1120..-848, -1120..-848, -16..0);
    level.paint_floor(pool.grown(24).with_z(0..0), FLAGSTONES);
    level.room(pool, textures(TERRACOTTA, ASHLAR, ASHLAR));
    level.liquid(pool.with_z(-16..-4), WATER);
    level.lathe(pool.base_centre(), 8, &[[34, 0], [16, 64], [52, 88]], STONE);
    level.lathe(pool.base_centre(), 8, &[[10, 88], [6, 130], [22, 144]], STONE);
    level.particles(Spray, East.step(pool.base_centre(), 0, 146));
    level.sound("stream", pool.base_centre(), 0.5, 520);
    for foot in [[-1170, -780, 0], [-780, -1170, 0]] {
        level.lamp_post(foot, 320, WARM_LIGHT);
    }
}

fn carters_yard(level: &mut LevelBuilder) {
    level.block(aabb(900..1040, -1000..-924, 28..68), textures(PLANKS, RED_BOARDS, BEAMS));
    for y in [-1008, -924] {
        level.solid(Brush::rod([([980, y, 32], 32), ([980, y + 8, 32], 32)], 10, BEAMS));
    }
    for y in [-990, -934] {
        level.beam([900, y, 34], [830, y, 3], 6, BEAMS);
    }
    level.crates([1104, -800, 0], 56, &[".2", ".1"]);
    level.crates([700, -1216, 0], 56, &["121"]);
    for foot in [[1186, -1186, 0], [1150, -1190, 0]] {
        level.barrel(foot);
    }
    level.lamp_post([1070, -1050, 0], 340, WARM_LIGHT);
}
