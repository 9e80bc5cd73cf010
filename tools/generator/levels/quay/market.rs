//! The boatyard, the net yard, the fish market and its tavern.

use super::*;

pub const GROUND_Z: i32 = 64;

pub fn build(level: &mut LevelBuilder) {
    level.walled_yard(aabb(-1960..-240, 600..1760, GROUND_Z..512), COBBLES, RUBBLE, 160);
    net_yard(level);
    square(level);
    boatyard(level);
    tavern(level);
}

fn boatyard(level: &mut LevelBuilder) {
    level.plain_building(aabb(-1800..-1352, 384..560, 0..224), Y, BRICK);
    level.plain_building(aabb(-1800..-1352, 600..1132, GROUND_Z..240), Y, BRICK);
    level.windows(aabb(-1800..-1352, 384..560, 0..0), South, 148, 4);
    let shed = aabb(-1776..-1376, 408..1108, 0..216);
    level.room(shed, textures(PLANKS, BRICK, BEAMS));
    let opening = aabb(-1640..-1512, 384..408, 0..112);
    level.room(opening, textures(PLANKS, BEAMS, BEAMS));
    level.frame(opening, Y, BEAMS);
    level.block(aabb(-1640..-1512, 392..400, 44..112), RUST);
    level.wall_lantern([-1470, 384, 90], South, 280, WARM_LIGHT);

    level.block(aabb(-1584..-1568, 640..920, 0..20), BEAMS);
    level.beam([-1576, 912, 12], [-1576, 950, 130], 14, BEAMS);
    for (y, half) in [(660, 56), (720, 74), (780, 78), (840, 68), (895, 40)] {
        for side in [-1, 1] {
            let bilge = [-1576 + side * half * 3 / 4, y, 44];
            level.beam([-1576, y, 16], bilge, 8, PLANKS);
            level.beam([bilge[0], y, 40], [-1576 + side * half, y, 112], 8, PLANKS);
        }
    }
    for y in [560, 760, 960] {
        level.block(aabb(-1776..-1376, y - 8..y + 8, 176..192), BEAMS);
        for x in [-1770, -1382] {
            level.beam([x, y, 0], [x, y, 176], 12, BEAMS);
        }
    }
    level.hanging_lantern([-1576, 560, 176], 56, 340, WARM_LIGHT);
    level.hanging_lantern([-1480, 960, 176], 32, 320, WARM_LIGHT);
    for y in [660, 860] {
        level.panel([-1776, y, 90], East, [48, 68], WINDOW);
    }
    level.light([-1730, 760, 120], 200, 300, COLD_LIGHT);
    level.table(aabb(-1776..-1720, 430..540, 0..30), PLANKS, BEAMS);
    level.block(aabb(-1616..-1536, 520..568, 0..14), BEAMS);
    level.item(Shotgun, [-1576, 544, 14]).target("shotgun");
    level.structural_block(aabb(-1776..-1376, 1000..1108, 0..GROUND_Z), textures(PLANKS, ASHLAR, ASHLAR));
    level.stairs(aabb(-1776..-1672, 888..1000, 0..GROUND_Z), North, PLANKS);
    level.railing([-1668, 1004, GROUND_Z], [-1500, 1004, GROUND_Z], BEAMS);
    level.doorway(aabb(-1528..-1432, 1108..1132, GROUND_Z..GROUND_Z + 96), Y, ASHLAR, DOOR);
}

fn net_yard(level: &mut LevelBuilder) {
    level.structural_block(aabb(-1960..-1800, 600..1132, GROUND_Z..512), SKY);
    level.house_row(aabb(-1960..-1800, 1132..1760, GROUND_Z..GROUND_Z), East, &[(208, WHITEWASH), (224, PLASTER)]);
    level.house_row(aabb(-1800..-1352, 1584..1760, GROUND_Z..GROUND_Z), South, &[(312, PLASTER), (216, WHITEWASH)]);
    level.wall_lantern([-1570, 1132, 150], North, 280, WARM_LIGHT);
    for y in [1300, 1440] {
        for x in [-1730, -1570] {
            level.beam([x, y, GROUND_Z], [x, y, 176], 8, BEAMS);
        }
        level.beam([-1742, y, 170], [-1558, y, 170], 6, BEAMS);
        level.trim(aabb(-1720..-1580, y - 1..y + 1, 92..168), BARS.sized(32));
    }
    level.barrel([-1380, 1170, GROUND_Z]);
    level.crates([-1796, 1136, GROUND_Z], 48, &["21"]);
    level.plain_building(aabb(-1352..-1160, 1400..1760, GROUND_Z..300), Y, BRICK);
    level.archway(aabb(-1352..-1160, 1424..1552, GROUND_Z..208), X, textures(COBBLES, ASHLAR, ASHLAR));
    level.windows(aabb(-1352..-1160, 1400..1584, 0..0), West, 228, 2);
    level.windows(aabb(-1352..-1160, 1400..1584, 0..0), East, 228, 2);
    level.hanging_lantern([-1256, 1488, 208], 40, 260, WARM_LIGHT);
}

fn square(level: &mut LevelBuilder) {
    level.structural_block(aabb(-1352..-1160, 600..776, GROUND_Z..512), SKY);
    level.house_row(
        aabb(-1352..-1160, 776..1400, GROUND_Z..GROUND_Z),
        East,
        &[(216, WHITEWASH), (312, PLASTER), (224, WHITEWASH)],
    );
    level.facade(aabb(-1352..-1160, 1192..1400, GROUND_Z..288), West);
    level.house_row(aabb(-1160..-932, 600..776, GROUND_Z..GROUND_Z), North, &[(224, PLASTER)]);
    level.plain_building(aabb(-932..-756, 600..776, GROUND_Z..280), Y, BRICK);
    level.house_row(aabb(-756..-300, 600..776, GROUND_Z..GROUND_Z), North, &[(312, WHITEWASH), (216, PLASTER)]);
    level.house_row(aabb(-640..-300, 1584..1760, GROUND_Z..GROUND_Z), South, &[(232, PLASTER)]);

    level.archway(aabb(-900..-788, 384..408, 0..128), Y, ASHLAR);
    level.room(aabb(-900..-788, 408..752, 0..192), textures(COBBLES, BRICK, BEAMS));
    level.stairs(aabb(-900..-788, 592..752, 0..GROUND_Z), North, FLAGSTONES);
    level.archway(aabb(-900..-788, 752..776, GROUND_Z..192), Y, ASHLAR);
    level
        .door(aabb(-900..-788, 412..420, 0..128), BARS)
        .opened_by("customs")
        .message(["This gate is worked from the customs house.", "Esta puerta se abre desde la aduana."]);
    level.hanging_lantern([-844, 540, 192], 56, 260, WARM_LIGHT);

    let hall = aabb(-960..-500, 1000..1360, GROUND_Z..216);
    level.block(hall.grown(16).with_z(GROUND_Z..GROUND_Z + 8), textures(TERRACOTTA, ASHLAR, ASHLAR));
    for side in [North, South] {
        level.arcade(hall.side_slab(side, 24), X, 3, 24, BRICK);
    }
    for x in [-948, -512] {
        level.column([x, 1180, GROUND_Z + 8], 10, 144, ASHLAR);
    }
    level.hipped_roof(hall.grown(28).with_z(216..330));
    for x in [-860, -680] {
        level.table(aabb(x..x + 80, 1120..1240, GROUND_Z + 8..GROUND_Z + 40), WHITEWASH, DADO);
    }
    level.hanging_lantern([-730, 1180, 216], 44, 380, WARM_LIGHT);
    level.crates([-420, 800, GROUND_Z], 48, &[".1", "12"]);
    level.barrel([-1130, 820, GROUND_Z]);
}

fn tavern(level: &mut LevelBuilder) {
    let house = aabb(-1160..-640, 1584..1760, GROUND_Z..288);
    level.plain_building(house, X, WHITEWASH);
    level.windows(house, South, 210, 4);
    level.awning([-900, 1584, 190], South, [300, 56], ROOF);
    let bar = aabb(-1136..-664, 1608..1960, GROUND_Z..208);
    level.room(bar, textures(TERRACOTTA, PLASTER, BEAMS));
    level.doorway(aabb(-948..-852, 1584..1608, GROUND_Z..GROUND_Z + 96), Y, ASHLAR, DOOR);
    for x in [-1010, -790] {
        level.panel([x, 1584, 100], South, [44, 56], WINDOW);
    }
    level.wall_lantern([-1090, 1584, 150], South, 300, FIRE_LIGHT);
    for side in [North, East] {
        level.dado(bar.side_slab(side, 1), side.opposite(), DADO);
    }
    for x in [-1020, -900, -780] {
        level.block(aabb(x - 6..x + 6, 1608..1960, 194..208), BEAMS);
    }
    level.table(aabb(-960..-664, 1816..1856, GROUND_Z..GROUND_Z + 36), PLANKS, BEAMS);
    level.table(aabb(-780..-716, 1660..1724, GROUND_Z..GROUND_Z + 28), PLANKS, BEAMS);
    level.barrel([-1110, 1936, GROUND_Z]);
    level.barrel([-1110, 1636, GROUND_Z]);
    level.hanging_lantern([-840, 1740, 208], 40, 300, WARM_LIGHT);
    level.wall_lantern([-860, 1960, 160], South, 240, FIRE_LIGHT);
    level
        .switch([-760, 1960, GROUND_Z + 36], South, SWITCH, "store")
        .message(["The warehouse is open.", "El almacén está abierto."]);

    let cellar = aabb(-1300..-1152, 1776..1920, GROUND_Z..176);
    level.room(cellar, textures(FLAGSTONES, RUBBLE, BEAMS));
    level.room(aabb(-1152..-1136, 1776..1856, GROUND_Z..GROUND_Z + 88), RUBBLE);
    level.door(aabb(-1148..-1138, 1776..1856, GROUND_Z..GROUND_Z + 88), BRICK).shootable();
    level.secret(cellar.grown(-16));
    level.hanging_lantern([-1230, 1850, 176], 30, 200, COLD_LIGHT);
    level.barrel([-1276, 1896, GROUND_Z]);
    level.items(&[(Fury, [-1230, 1850, GROUND_Z]), (Shells, [-1270, 1810, GROUND_Z])]);
}
