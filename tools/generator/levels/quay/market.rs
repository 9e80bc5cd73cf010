//! The boatyard, the net yard, the fish market and its tavern.

use super::*;

const GROUND: i32 = 64;

pub fn build(level: &mut LevelBuilder) {
    level.district(at(-1960..-240, 600..1760, GROUND..560), COBBLES, RUBBLE, 160);
    net_yard(level);
    square(level);
    boatyard(level);
    tavern(level);
}

fn boatyard(level: &mut LevelBuilder) {
    level.barn(at(-1800..-1352, 384..560, 0..224), Y, BRICK);
    level.barn(at(-1800..-1352, 600..1132, GROUND..240), Y, BRICK);
    level.windows(at(-1800..-1352, 384..560, 0..0), South, 148, 4);
    let shed = at(-1776..-1376, 408..1108, 0..216);
    level.room(shed, textures(PLANKS, BRICK, BEAMS));
    let opening = at(-1640..-1512, 384..408, 0..112);
    level.room(opening, textures(PLANKS, BEAMS, BEAMS));
    level.frame(opening, Y, BEAMS);
    level.block(at(-1640..-1512, 392..400, 44..112), RUST);
    level.wall_lantern([-1470, 384, 90], South, 280, WARM);
    level.hint(
        at(-1680..-1472, 270..384, 0..96),
        ["Hold C to crouch under the shutter.", "Mantén C para pasar agachado."],
    );

    level.block(at(-1584..-1568, 640..920, 0..20), BEAMS);
    level.beam([-1576, 912, 12], [-1576, 950, 130], 14, BEAMS);
    for (y, half) in [(660, 56), (720, 74), (780, 78), (840, 68), (895, 40)] {
        for side in [-1, 1] {
            let bilge = [-1576 + side * half * 3 / 4, y, 44];
            level.beam([-1576, y, 16], bilge, 8, PLANKS);
            level.beam([bilge[0], y, 40], [-1576 + side * half, y, 112], 8, PLANKS);
        }
    }
    for y in [560, 760, 960] {
        level.block(at(-1776..-1376, y - 8..y + 8, 176..192), BEAMS);
        for x in [-1770, -1382] {
            level.beam([x, y, 0], [x, y, 176], 12, BEAMS);
        }
    }
    level.hanging_lantern([-1576, 560, 176], 56, 340, WARM);
    level.hanging_lantern([-1480, 960, 176], 32, 320, WARM);
    for y in [660, 860] {
        level.panel([-1776, y, 90], East, [48, 68], WINDOW);
    }
    level.light([-1730, 760, 120], 200, 300, COLD);
    level.table(at(-1776..-1720, 430..540, 0..30), PLANKS, BEAMS);
    level.block(at(-1616..-1536, 520..568, 0..14), BEAMS);
    level.item(Shotgun, [-1576, 544, 14]).target("shotgun");
    level.relay([-1576, 544, 64], "shotgun", "yard").message([
        "The shotgun is best close up. 1 and 2 change weapon.",
        "La escopeta, de cerca. 1 y 2 cambian de arma.",
    ]);
    level.mass(at(-1776..-1376, 1000..1108, 0..GROUND), textures(PLANKS, ASHLAR, ASHLAR));
    level.stairs(at(-1776..-1672, 888..1000, 0..GROUND), North, PLANKS);
    level.railing([-1668, 1004, GROUND], [-1500, 1004, GROUND], BEAMS);
    level.doorway(at(-1528..-1432, 1108..1132, GROUND..GROUND + 96), Y, ASHLAR, GATE);
    level.monster(Goblin, [-1430, 900, 0], 270).in_ambush().named("yard");
    level.monster(Goblin, [-1620, 1060, GROUND], 270).in_ambush().named("yard");
    level.monster(Goblin, [-1430, 1050, GROUND], 270).named("yard").not_on_easy();
    level.items(&[(SmallHealth, [-1410, 450, 0]), (Health, [-1740, 1070, GROUND])]);
}

fn net_yard(level: &mut LevelBuilder) {
    level.mass(at(-1960..-1800, 600..1132, GROUND..560), SKY);
    level.terrace(at(-1960..-1800, 1132..1760, GROUND..GROUND), East, &[(208, WHITEWASH), (224, PLASTER)]);
    level.terrace(at(-1800..-1352, 1584..1760, GROUND..GROUND), South, &[(312, PLASTER), (216, WHITEWASH)]);
    level.wall_lantern([-1570, 1132, 150], North, 280, WARM);
    for y in [1300, 1440] {
        for x in [-1730, -1570] {
            level.beam([x, y, GROUND], [x, y, 176], 8, BEAMS);
        }
        level.beam([-1742, y, 170], [-1558, y, 170], 6, BEAMS);
        level.trim(at(-1720..-1580, y - 1..y + 1, 92..168), BARS.sized(32));
    }
    level.barrel([-1380, 1170, GROUND]);
    level.crates([-1796, 1136, GROUND], 48, &["21"]);
    level.barn(at(-1352..-1160, 1400..1760, GROUND..300), Y, BRICK);
    level.archway(at(-1352..-1160, 1424..1552, GROUND..208), X, textures(COBBLES, ASHLAR, ASHLAR));
    level.windows(at(-1352..-1160, 1400..1584, 0..0), West, 228, 2);
    level.windows(at(-1352..-1160, 1400..1584, 0..0), East, 228, 2);
    level.hanging_lantern([-1256, 1488, 208], 40, 260, WARM);
    level.monster(Soldier, [-1480, 1500, GROUND], 180);
    level.monster(Goblin, [-1680, 1520, GROUND], 300).not_on_easy();
    level.monster(Soldier, [-1260, 1488, GROUND], 180).only_on_hard();
    level.item(SmallHealth, [-1760, 1370, GROUND]);
}

fn square(level: &mut LevelBuilder) {
    level.mass(at(-1352..-1160, 600..776, GROUND..560), SKY);
    level.terrace(
        at(-1352..-1160, 776..1400, GROUND..GROUND),
        East,
        &[(216, WHITEWASH), (312, PLASTER), (224, WHITEWASH)],
    );
    level.facade(at(-1352..-1160, 1192..1400, GROUND..288), West);
    level.terrace(at(-1160..-932, 600..776, GROUND..GROUND), North, &[(224, PLASTER)]);
    level.barn(at(-932..-756, 600..776, GROUND..280), Y, BRICK);
    level.terrace(at(-756..-300, 600..776, GROUND..GROUND), North, &[(312, WHITEWASH), (216, PLASTER)]);
    level.terrace(at(-640..-300, 1584..1760, GROUND..GROUND), South, &[(232, PLASTER)]);

    level.archway(at(-900..-788, 384..408, 0..128), Y, ASHLAR);
    level.room(at(-900..-788, 408..752, 0..192), textures(COBBLES, BRICK, BEAMS));
    level.stairs(at(-900..-788, 592..752, 0..GROUND), North, FLAGS);
    level.archway(at(-900..-788, 752..776, GROUND..192), Y, ASHLAR);
    level
        .door(at(-900..-788, 412..420, 0..128), BARS)
        .opened_by("store")
        .message(["It opens elsewhere.", "Se abre en otro lugar."]);
    level.hanging_lantern([-844, 540, 192], 56, 260, WARM);
    level.item(Health, [-844, 500, 0]);

    let hall = at(-960..-500, 1000..1360, GROUND..216);
    level.block(hall.grown(16).with_z(GROUND..GROUND + 8), textures(TERRACOTTA, ASHLAR, ASHLAR));
    for side in [North, South] {
        level.arcade(hall.rim(side, 24), X, 3, 24, BRICK);
    }
    for x in [-948, -512] {
        level.column([x, 1180, GROUND + 8], 10, 144, ASHLAR);
    }
    level.hipped_roof(hall.grown(28).with_z(216..330));
    for x in [-860, -680] {
        level.table(at(x..x + 80, 1120..1240, GROUND + 8..GROUND + 40), WHITEWASH, DADO);
    }
    level.hanging_lantern([-730, 1180, 216], 44, 380, WARM);
    level.crates([-420, 800, GROUND], 48, &[".1", "12"]);
    level.barrel([-1130, 820, GROUND]);
    level.monster(Soldier, [-730, 1290, GROUND + 8], 180);
    level.patrol(Soldier, &[[-420, 950, GROUND], [-420, 1450, GROUND]]);
    level.monster(Goblin, [-1060, 860, GROUND], 90).not_on_easy();
    level.monster(Soldier, [-640, 860, GROUND], 130).only_on_hard();
    level.monster(Goblin, [-844, 480, 0], 90).appears_on("store");
    level.monster(Goblin, [-844, 560, 0], 90).appears_on("store").only_on_hard();
    level.items(&[(Bullets, [-730, 1180, GROUND + 8]), (SmallHealth, [-460, 820, GROUND])]);
}

fn tavern(level: &mut LevelBuilder) {
    let house = at(-1160..-640, 1584..1760, GROUND..288);
    level.barn(house, X, WHITEWASH);
    level.windows(house, South, 210, 4);
    level.awning([-900, 1584, 190], South, [300, 56], ROOF);
    let bar = at(-1136..-664, 1608..1960, GROUND..208);
    level.room(bar, textures(TERRACOTTA, PLASTER, BEAMS));
    level.doorway(at(-948..-852, 1584..1608, GROUND..GROUND + 96), Y, ASHLAR, GATE);
    for x in [-1010, -790] {
        level.panel([x, 1584, 100], South, [44, 56], WINDOW);
    }
    level.wall_lantern([-1090, 1584, 150], South, 300, FIRE);
    for side in [North, East] {
        level.dado(bar.rim(side, 1), side.opposite(), DADO);
    }
    for x in [-1020, -900, -780] {
        level.block(at(x - 6..x + 6, 1608..1960, 194..208), BEAMS);
    }
    level.table(at(-960..-664, 1816..1856, GROUND..GROUND + 36), PLANKS, BEAMS);
    level.table(at(-780..-716, 1660..1724, GROUND..GROUND + 28), PLANKS, BEAMS);
    level.barrel([-1110, 1936, GROUND]);
    level.barrel([-1110, 1636, GROUND]);
    level.hanging_lantern([-840, 1740, 208], 40, 300, WARM);
    level.wall_lantern([-860, 1960, 160], South, 240, FIRE);
    level
        .switch([-760, 1960, GROUND + 36], South, SWITCH, "store")
        .message(["The warehouse is open.", "El almacén está abierto."]);
    level.hint(
        at(-1136..-960, 1800..1860, GROUND..160),
        ["Walk into a switch to press it.", "Acércate a un interruptor para pulsarlo."],
    );
    level.monster(Soldier, [-880, 1905, GROUND], 270).in_ambush();
    level.monster(Goblin, [-720, 1770, GROUND], 200).in_ambush().not_on_easy();
    level.item(Health, [-696, 1900, GROUND]);

    let cellar = at(-1300..-1152, 1776..1920, GROUND..176);
    level.room(cellar, textures(FLAGS, RUBBLE, BEAMS));
    level.room(at(-1152..-1136, 1776..1856, GROUND..GROUND + 88), RUBBLE);
    level.door(at(-1148..-1138, 1776..1856, GROUND..GROUND + 88), BRICK).when_shot();
    level.hint(
        at(-1136..-1060, 1760..1870, GROUND..160),
        ["Those bricks look loose. Shoot them.", "Esos ladrillos parecen sueltos. Dispárales."],
    );
    level.secret(cellar.grown(-16));
    level.hanging_lantern([-1230, 1850, 176], 30, 200, COLD);
    level.barrel([-1276, 1896, GROUND]);
    level.items(&[(Shells, [-1270, 1810, GROUND]), (Health, [-1200, 1890, GROUND])]);
}
