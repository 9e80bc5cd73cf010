//! The long stair and the court of the well, which lie behind the silver door.

use super::*;

const COURT: i32 = 320;
const TERRACE: i32 = COURT + 80;

pub fn build(level: &mut LevelBuilder) {
    let plots = [(South, -320..-80, Gatehouse), (North, -480..-160, Reserved)];
    quarter(level, at(-900..200, 1320..2000, COURT..784), COBBLES, &plots);
    level.room(at(-264..-136, 424..840, PLAZA..PLAZA + 128), textures(FLAGS, ASHLAR, BEAMS));
    level.doorway(at(-252..-148, 400..424, PLAZA..PLAZA + 112), Y, ASHLAR, SILVER).needs_silver();
    level.wall_lantern([-264, 640, PLAZA + 84], East, 260, WARM);
    passage(level, at(-264..-136, 840..1320, PLAZA..PLAZA + 128), North, COURT - PLAZA);
    level.items(&[(Shells, [-164, 760, PLAZA]), (Health, [-164, 700, PLAZA])]);
    court(level);
    well_house(level);
}

fn court(level: &mut LevelBuilder) {
    level.mass(at(-900..-700, 1640..2000, COURT..TERRACE), textures(TERRACOTTA, ASHLAR, ASHLAR));
    level.walled_stairs(at(-900..-772, 1480..1640, COURT..TERRACE), North, East, STEPS);
    level.railing([-704, 1644, TERRACE], [-704, 1996, TERRACE], GREEN_IRON);
    level.block(at(-840..-760, 1992..2000, TERRACE..TERRACE + 88), ASHLAR);
    level
        .switch([-800, 1992, TERRACE + 28], South, SWITCH, "well")
        .message(["The well house is open.", "La casa del pozo está abierta."]);
    level.lathe([-320, 1660, COURT], 8, &[[52, 0], [52, 36]], textures(GRATING, RUBBLE, RUBBLE));
    for x in [-376, -264] {
        level.beam([x, 1660, COURT], [x, 1660, COURT + 120], 14, ASHLAR);
    }
    level.roof(at(-400..-240, 1616..1704, COURT + 120..COURT + 160), X, BEAMS);
    level.hanging_lantern([-320, 1660, COURT + 120], 30, 240, WARM);
    for (x, y) in [(-560, 1480), (-560, 1860), (-20, 1860), (40, 1480)] {
        tree(level, [x, y, COURT], 230);
    }
    alarm_bell(level, [200, 1700, COURT], West, "guard");
    level.monster(Lookout, [-440, 1560, COURT], 300);
    level.monster(Soldier, [-200, 1400, COURT], 270).in_ambush();
    level.monster(Soldier, [-760, 1760, TERRACE], 330);
    level.monster(Swordsman, [-100, 1740, COURT], 250);
    level.monster(Soldier, [120, 1930, COURT], 230).not_on_easy();
    level.monster(Swordsman, [-820, 1380, COURT], 0).only_on_hard();
    level.monster(Swordsman, [140, 1420, COURT], 130).appears_on("guard").not_on_easy();
    level.items(&[(Health, [-860, 1950, TERRACE]), (SmallHealth, [-860, 1880, TERRACE]), (Health, [160, 1360, COURT])]);
}

fn well_house(level: &mut LevelBuilder) {
    let house = at(-480..-160, 2000..2112, COURT..COURT + 224);
    level.open_air(house.with_z(COURT..784), FLAGS);
    level.barn(house, Y, ASHLAR);
    level.panel([-320, 2000, COURT + 160], South, [80, 24], EXIT_WORD);
    level.room(at(-440..-200, 2024..2240, COURT..COURT + 160), textures(FLAGS, RUBBLE, BEAMS));
    level
        .doorway(at(-384..-256, 2000..2024, COURT..COURT + 128), Y, ASHLAR, GATE)
        .opened_by("well")
        .message(["The switch is on the terrace.", "El interruptor está en la terraza."]);
    level.room(at(-384..-256, 2240..2620, COURT - 128..COURT + 112), textures(FLAGS, RUBBLE, RUBBLE));
    level.stairs(at(-384..-256, 2240..2464, COURT - 128..COURT), South, STEPS);
    level.wall_lantern([-440, 2130, COURT + 100], East, 260, WARM);
    level.wall_lantern([-320, 2620, COURT - 20], South, 320, [120, 255, 170]);
    level.exit(at(-384..-256, 2520..2620, COURT - 128..COURT), "cistern");
    level.monster(Brute, [-320, 2120, COURT], 270).appears_on("well");
    level.monster(Goblin, [-400, 2190, COURT], 270).appears_on("well").only_on_hard();
}
