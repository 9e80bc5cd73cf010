//! The customs house, and behind it the court of the sea gate, where seized powder is stacked.

use super::*;

pub const COURT_Z: i32 = 96;

pub fn build(level: &mut LevelBuilder) {
    court(level);
    sea_gate(level);
    hall(level);
}

fn hall(level: &mut LevelBuilder) {
    let house = aabb(900..1400, 384..560, 0..264);
    level.plain_building(house, X, ASHLAR);
    level.windows(house, South, 190, 4);
    level.roof(aabb(1010..1290, 290..400, 152..220), Y, ASHLAR);
    level.block(aabb(1022..1278, 300..384, 132..152), textures(ASHLAR, FRIEZE, COFFERS));
    for x in [1044, 1256] {
        level.column([x, 320, 0], 11, 132, WHITEWASH);
    }
    for x in [956, 1344] {
        level.banner([x, 384, 56], South, [80, 100]);
    }
    level.hanging_lantern([1150, 330, 132], 30, 260, COLD_LIGHT);

    let hall = aabb(924..1376, 416..1076, 0..256);
    level.room(hall, textures(TERRACOTTA, WHITEWASH, COFFERS.sized(128)));
    level.doorway(aabb(1102..1198, 384..416, 0..104), Y, ASHLAR, SILVER_LOCK).needs_silver().target("customs");
    level.band(hall.with_z(216..244), 6, textures(ASHLAR, FRIEZE, ASHLAR));
    level.structural_block(aabb(924..1376, 940..1076, 0..COURT_Z), textures(TERRACOTTA, ASHLAR, ASHLAR));
    level.stairs(aabb(1086..1214, 772..940, 0..COURT_Z), North, textures(FLAGSTONES, ASHLAR, ASHLAR));
    for (from, to) in [(928, 1082), (1218, 1372)] {
        level.railing([from, 944, COURT_Z], [to, 944, COURT_Z], BEAMS);
    }
    for (x, wall, facing) in [(1030, 924, East), (1270, 1376, West)] {
        for y in [560, 740] {
            level.column([x, y, 0], 13, 256, ASHLAR);
        }
        level.dado(hall.side_slab(facing.opposite(), 1).with_span(Y, 416..940), facing, DADO);
        level.wall_lantern([wall, 650, 110], facing, 340, WARM_LIGHT);
        level.banner([wall, 830, 90], facing, [80, 100]);
    }
    level.table(aabb(930..990, 450..540, 0..32), PLANKS, BEAMS);
    level.crates([1280, 844, 0], 48, &["12", ".1"]);
    level.hanging_lantern([1150, 980, 256], 48, 300, WARM_LIGHT);
    level.doorway(aabb(1102..1198, 1076..1100, COURT_Z..COURT_Z + 96), Y, ASHLAR, DOOR);
    level.dropping_bars(aabb(1102..1198, 1095..1099, COURT_Z..COURT_Z + 96), "gate");
}

fn court(level: &mut LevelBuilder) {
    level.walled_yard(aabb(760..1900, 1040..1960, COURT_Z..512), COBBLES, RUBBLE, 160);
    let back = aabb(760..1900, 1040..1100, COURT_Z..320);
    level.plain_building(back, X, ASHLAR);
    level.windows(back.with_span(X, 936..1724), North, 230, 6);
    for (x, facing) in [(760..936, East), (1724..1900, West)] {
        let row = aabb(x, 1100..1840, COURT_Z..COURT_Z);
        level.house_row(row.with_span(Y, 1100..1340), facing, &[(216, PLASTER)]);
        barracks(level, row.with_span(Y, 1340..1580).with_z(COURT_Z..COURT_Z + 280), facing);
        level.house_row(row.with_span(Y, 1580..1840), facing, &[(224, WHITEWASH)]);
    }
    level.paint_floor(aabb(1250..1410, 1100..1840, COURT_Z..COURT_Z), FLAGSTONES);
    for x in [1130, 1530] {
        for y in [1330, 1580] {
            level.lathe([x, y, COURT_Z], 4, &[[30, 0], [30, 40], [22, 48], [18, 130]], ASHLAR);
            level.lantern([x, y, COURT_Z + 140], 320, FIRE_LIGHT);
        }
    }
    level.crates([1620, 1110, COURT_Z], 48, &[".1", "12"]);
}

/// A house whose door springs open during the fight for the court.
fn barracks(level: &mut LevelBuilder, house: Bounds, facing: Side) {
    level.plain_building(house, X, BRICK);
    level.windows(house, facing, COURT_Z + 170, 2);
    let room = house.grown(-16).with_z(COURT_Z..COURT_Z + 128);
    level.room(room, textures(FLAGSTONES, WHITEWASH, BEAMS));
    let opening = room.side_slab(facing, -16).stretched(Y, -56).with_z(COURT_Z..COURT_Z + 104);
    level.doorway(opening, X, ASHLAR, DOOR).opened_by("barracks").with_key("speed", 400);
    level.light(facing.step(room.base_centre(), 0, 100), 260, 200, FIRE_LIGHT);
}

fn sea_gate(level: &mut LevelBuilder) {
    let wall = aabb(760..1900, 1840..1960, COURT_Z..360);
    level.structural_block(wall, ASHLAR);
    level.battlements(wall.side_slab(South, 24).with_span(X, 936..1724), X, ASHLAR);
    for x in [1170, 1490] {
        level.lathe([x, 1840, COURT_Z], 8, &[[84, 0], [68, 64], [68, 290], [84, 314], [84, 350]], ASHLAR);
        level.banner([x, 1772, COURT_Z + 140], South, [52, 90]);
    }
    level.archway(aabb(1258..1402, 1840..1900, COURT_Z..COURT_Z + 168), Y, textures(FLAGSTONES, ASHLAR, ASHLAR));
    level.room(aabb(1258..1402, 1900..2420, COURT_Z..400), textures(FLAGSTONES, ASHLAR, ASHLAR));
    level.stairs(aabb(1258..1402, 2100..2292, COURT_Z..192), North, FLAGSTONES);
    level.block(aabb(1258..1402, 2292..2420, COURT_Z..192), FLAGSTONES);
    level.panel([1330, 2420, 192], South, [128, 140], DOOR);
    level.panel([1330, 1840, COURT_Z + 180], South, [80, 24], EXIT_WORD);
    level.wall_lantern([1258, 2020, 210], East, 280, FIRE_LIGHT);
    level.wall_lantern([1402, 2300, 290], West, 300, WARM_LIGHT);
    level.dropping_bars(aabb(1258..1402, 1892..1896, COURT_Z..COURT_Z + 168), "ascent");
    level.trigger_once(aabb(1258..1402, 2130..2170, COURT_Z..300), "ascent");
    level.exit(aabb(1258..1402, 2330..2420, 192..300), "town");

    level.door(aabb(1258..1402, 1876..1888, COURT_Z..COURT_Z + 168), GATE).opened_by("gate");
    level
        .door(aabb(1258..1402, 2080..2088, COURT_Z..400), BARS)
        .opened_by("stair")
        .message(["It will not open while the guard lives.", "No se abrirá mientras viva la guardia."]);
}
