//! The lower town: the first square, the stepped street, and the lanes in which swordsmen come round corners.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    sea_square(level);
    stepped_street(level);
    lanes(level);
}

/// Cuts the passages. Call this last, once the houses at both their ends stand.
pub fn cut_passages(level: &mut LevelBuilder) {
    passage(level, aabb(-1300..-1044, -1568..-1456, 0..136), East, 0);
    level.door(aabb(-1272..-1264, -1568..-1456, 0..136), BARS).opened_by("patio").message(BARRED_MESSAGE);
    passage(level, aabb(134..246, -900..-520, 0..136), North, PLAZA_Z);
    passage(level, aabb(-726..-614, -900..-520, 0..136), North, PLAZA_Z);
    level.door(aabb(-726..-614, -872..-864, 0..264), BARS).opened_by("patio").message(BARRED_MESSAGE);
}

const BARRED_MESSAGE: Translations = ["Barred. It opens from the lanes.", "Atrancada. Se abre desde las callejas."];

fn sea_square(level: &mut LevelBuilder) {
    let plots = [(South, -1640..-1460, Gatehouse), (East, -1700..-1400, Gatehouse), (North, -1664..-1440, Street)];
    ring_with_houses(level, aabb(-1800..-1300, -1700..-1300, 0..448), COBBLES, &plots);
    passage(level, aabb(-1606..-1494, -1960..-1700, 0..136), North, 0);
    level.panel([-1550, -1960, 0], North, [112, 128], BOARDED_DOOR);
    level.player_start([-1550, -1880, 0], 90);
    level.lathe([-1600, -1480, 0], 8, &[[64, 0], [64, 14]], STEP_TEXTURES);
    level.lathe([-1600, -1480, 14], 8, &[[28, 0], [22, 28], [7, 36], [6, 156]], ASHLAR);
    level.block(aabb(-1630..-1570, -1485..-1475, 130..142), ASHLAR);
    level.item(Shotgun, [-1554, -1490, 14]);
    tree(level, [-1760, -1340, 0], 190);
    level.barrel([-1330, -1330, 0]);
    level.item(Bullets, [-1760, -1660, 0]);
}

fn stepped_street(level: &mut LevelBuilder) {
    let ends = [(South, -1664..-1440, Reserved), (North, -1664..-1440, Reserved)];
    for (y, z) in [(-1188..-740, 0), (-740..-300, 64)] {
        let street = aabb(-1664..-1440, y, z..512);
        ring_with_houses(level, street, COBBLES, &ends);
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
    level.crates([-1660, -1000, 0], 40, &["1", "2"]);
    level.monster(Swordsman, [-1520, -660, 64], 90);
    level.monster(Soldier, [-1600, -250, PLAZA_Z], 270);
    level.monster(Soldier, [-1480, -480, 64], 90).only_on_hard();
    level.item(SmallHealth, [-1636, -600, 64]);
}

fn lanes(level: &mut LevelBuilder) {
    let plots = [(West, -1600..-1400, Gatehouse), (North, -780..-560, Gatehouse), (North, 80..300, Gatehouse)];
    ring_with_houses(level, aabb(-1044..300, -1600..-900, 0..448), COBBLES, &plots);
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
    level.lathe([-360, -1340, 0], 8, &[[34, 0], [34, 30]], textures(GRATING, RUBBLE, RUBBLE));
    level.wall_lantern([110, -1400, 110], East, 260, WARM_LIGHT);
    level.wall_lantern([-1044, -1060, 110], East, 260, WARM_LIGHT);
    level.crates([204, -1596, 0], 48, &[".1", "12"]);
    level.barrel([-1016, -930, 0]);
    level.block(aabb(-1044..-1036, -1190..-1110, 0..88), ASHLAR);
    level
        .switch([-1036, -1150, 28], East, SWITCH, "patio")
        .message(["The house on the east of the plaza is open.", "La casa al este de la plaza está abierta."]);
    alarm_bell(level, [-800, -1410, 0], West, "lanes");
    level.monster(Lookout, [-360, -980, 0], 0);
    level.patrol(Swordsman, &[[200, -1500, 0], [-360, -1510, 0]]);
    level.monster(Swordsman, [-360, -1200, 0], 90).in_ambush();
    level.monster(Swordsman, [-900, -1000, 0], 0).not_on_easy();
    level.monster(Goblin, [-980, -1540, 0], 45).in_ambush();
    level.monster(Soldier, [-940, -1280, 0], 45);
    level.monster(Soldier, [-640, -1520, 0], 0).not_on_easy();
    level.monster(Goblin, [-60, -1520, 0], 0).only_on_hard();
    level.monster(Swordsman, [-1130, -1512, 0], 0).appears_on("lanes");
    level.monster(Soldier, [-1200, -1512, 0], 0).appears_on("lanes").not_on_easy();
    level.monster(Swordsman, [190, -850, 0], 270).appears_on("patio");
    level.monster(Goblin, [-670, -836, 0], 270).appears_on("patio").only_on_hard();
    level.items(&[(Shells, [170, -1570, 0]), (Health, [-440, -1400, 0]), (Health, [-1000, -1000, 0])]);
    level.items(&[(Bullets, [-1010, -1350, 0])]);

    let coal_hole = aabb(-190..60, -1400..-1250, 0..96);
    level.room(coal_hole, textures(EARTH, RUBBLE, BEAMS));
    level.room(aabb(-10..54, -1430..-1400, 0..42), RUBBLE);
    level.light([20, -1380, 24], 300, 220, FIRE_LIGHT);
    level.secret(coal_hole.grown(-16));
    level.barrel([-164, -1276, 0]);
    level.items(&[(Shells, [-140, -1360, 0]), (Health, [-60, -1290, 0])]);
}
