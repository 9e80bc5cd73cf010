//! The lower town: the first square, the stepped street, and the lanes in which swordsmen come round corners.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    sea_square(level);
    stepped_street(level);
    lanes(level);
}

/// Cuts the passages. Call this last, once the houses at both their ends stand.
pub fn cut_passages(level: &mut LevelBuilder) {
    passage(level, aabb(134..246, -900..-520, 0..136), North, PLAZA_Z);
    passage(level, aabb(-726..-614, -900..-520, 0..136), North, PLAZA_Z);
    for (y, z) in [(-872, 0), (-556, PLAZA_Z)] {
        level
            .door(aabb(-726..-614, y..y + 8, z..264), BARS)
            .opened_by("gold")
            .message(["Barred until the gold key is taken.", "Atrancada hasta que cojas la llave de oro."]);
    }
}

fn sea_square(level: &mut LevelBuilder) {
    let plots = [(South, -1640..-1460, Gatehouse), (North, -1664..-1440, Street)];
    ring_with_houses(level, aabb(-1728..-1376, -1700..-1300, 0..384), COBBLES, &plots);
    passage(level, aabb(-1606..-1494, -1960..-1700, 0..136), North, 0);
    level.panel([-1550, -1960, 0], North, [112, 128], BOARDED_DOOR);
    level.player_start([-1550, -1880, 0], 90);
    level.lathe([-1600, -1480, 0], 8, &[[64, 0], [64, 14]], STEP_TEXTURES);
    level.lathe([-1600, -1480, 14], 8, &[[28, 0], [22, 28], [7, 36], [6, 156]], ASHLAR);
    level.block(aabb(-1630..-1570, -1485..-1475, 130..142), ASHLAR);
    level.item(Knife, [-1550, -1790, 0]).target("knife");
    level.item(Shotgun, [-1648, -1480, 14]);
    tree(level, [-1696, -1336, 0], 190);
    level.barrel([-1400, -1330, 0]);
}

fn stepped_street(level: &mut LevelBuilder) {
    for (y, z) in [(-1188..-740, 0), (-740..-300, 64)] {
        let street = aabb(-1664..-1440, y, z..448);
        let mut plots = vec![(South, -1664..-1440, Reserved), (North, -1664..-1440, Reserved)];
        plots.extend((z > 0).then_some((West, -640..-440, Guardhouse("street_bell"))));
        ring_with_houses(level, street, COBBLES, &plots);
        level.paint_floor(street.with_span(X, -1584..-1520), FLAGSTONES);
        level.stairs(street.side_slab(North, 128).with_z(z..z + 64), North, STEP_TEXTURES);
    }
    let bridge = aabb(-1664..-1440, -730..-650, 200..330);
    level.arch(bridge.with_z(160..232), X, 12, BRICK);
    level.block(bridge.with_z(232..312), WHITEWASH);
    level.roof(bridge.stretched(Y, 12).with_z(312..344), X, WHITEWASH);
    level.windows(bridge, South, 244, 3);
    washing_line(level, [-1664, -1060, 184], 224);
    washing_line(level, [-1664, -500, 250], 224);
    level.wall_lantern([-1440, -780, 150], West, 260, WARM_LIGHT);
    alarm_bell(level, [-1440, -900, 0], West, "street_bell");
    level.crates([-1664, -1180, 0], 48, &["1", "2"]);
}

fn lanes(level: &mut LevelBuilder) {
    let plots = [
        (North, -780..-560, Gatehouse),
        (North, 80..300, Gatehouse),
        (South, -460..-260, Guardhouse("lanes_bell")),
        (West, -1100..-900, Guardhouse("gold")),
    ];
    ring_with_houses(level, aabb(-1044..300, -1600..-900, 0..384), COBBLES, &plots);
    for (island, wall) in
        [(aabb(-800..-480, -1430..-1070, 0..208), WHITEWASH), (aabb(-240..110, -1430..-1070, 0..232), PLASTER)]
    {
        level.plain_building(island, X, wall);
        for side in [North, East, West] {
            level.facade(island, side);
        }
        level.windows(island, South, 130, 2);
        level.arch(
            island
                .side_slab(South, -170)
                .with_span(X, island.base_centre()[0] - 12..island.base_centre()[0] + 12)
                .with_z(130..190),
            Y,
            14,
            BRICK,
        );
    }
    washing_line(level, [-480, -1250, 180], 240);
    level.awning([-60, -1070, 108], North, [160, 56], ROOF);
    level.lathe([-420, -1340, 0], 8, &[[34, 0], [34, 30]], textures(GRATING, RUBBLE, RUBBLE));
    level.wall_lantern([110, -1400, 110], East, 260, WARM_LIGHT);
    level.wall_lantern([-1044, -1150, 110], East, 260, WARM_LIGHT);
    level.block(aabb(-960..-900, -1280..-1220, 0..14), STEP_TEXTURES);
    level.item(GoldKey, [-930, -1250, 14]).target("gold");
    level.crates([-336, -1360, 0], 48, &["22"]);
    alarm_bell(level, [-240, -1220, 0], West, "lanes_bell");
    balcony(level, [-360, -1600, BALCONY_RISE], North);

    let coal_hole = aabb(-190..60, -1400..-1250, 0..96);
    level.room(coal_hole, textures(EARTH, RUBBLE, BEAMS));
    level.room(aabb(-10..54, -1430..-1400, 0..42), RUBBLE);
    level.door(aabb(-10..54, -1426..-1422, 0..42), BARS.sized(28)).shootable();
    level.light([20, -1380, 24], 300, 220, FIRE_LIGHT);
    level.secret(coal_hole.grown(-16));
    level.barrel([-164, -1276, 0]);
    level.items(&[(Fury, [-140, -1360, 0]), (Shells, [-60, -1290, 0])]);
}
