//! The long stair and the court of the well, which lie behind the silver door.

use super::*;

pub const COURT_Z: i32 = 320;
pub const TERRACE_Z: i32 = COURT_Z + 80;

pub fn build(level: &mut LevelBuilder) {
    let plots =
        [(South, -320..-80, Gatehouse), (North, -480..-160, Reserved), (East, 1400..1600, Guardhouse("well_bell"))];
    ring_with_houses(level, aabb(-900..200, 1320..2000, COURT_Z..704), COBBLES, &plots);
    level.room(aabb(-264..-136, 424..840, PLAZA_Z..PLAZA_Z + 128), textures(FLAGSTONES, ASHLAR, BEAMS));
    level
        .doorway(aabb(-252..-148, 400..424, PLAZA_Z..PLAZA_Z + 112), Y, ASHLAR, SILVER_LOCK)
        .needs_silver()
        .target("silver");
    level.wall_lantern([-264, 640, PLAZA_Z + 84], East, 260, WARM_LIGHT);
    passage(level, aabb(-264..-136, 840..1320, PLAZA_Z..PLAZA_Z + 128), North, COURT_Z - PLAZA_Z);
    level.dropping_bars(aabb(-264..-136, 780..788, PLAZA_Z..PLAZA_Z + 128), "court");
    level.trigger_once(aabb(-264..-136, 1280..1320, COURT_Z..COURT_Z + 128), "court");
    court(level);
    well_house(level);
}

fn court(level: &mut LevelBuilder) {
    level.structural_block(aabb(-900..-700, 1640..2000, COURT_Z..TERRACE_Z), textures(TERRACOTTA, ASHLAR, ASHLAR));
    level.walled_stairs(aabb(-900..-772, 1480..1640, COURT_Z..TERRACE_Z), North, East, STEP_TEXTURES);
    level.railing([-704, 1644, TERRACE_Z], [-704, 1996, TERRACE_Z], GREEN_IRON);
    level.block(aabb(-840..-760, 1992..2000, TERRACE_Z..TERRACE_Z + 88), ASHLAR);
    level
        .switch([-800, 1992, TERRACE_Z + 28], South, SWITCH, "well")
        .message(["The well house is open.", "La casa del pozo está abierta."]);
    level.lathe([-320, 1660, COURT_Z], 8, &[[52, 0], [52, 36]], textures(GRATING, RUBBLE, RUBBLE));
    for x in [-376, -264] {
        level.beam([x, 1660, COURT_Z], [x, 1660, COURT_Z + 120], 14, ASHLAR);
    }
    level.roof(aabb(-400..-240, 1616..1704, COURT_Z + 120..COURT_Z + 160), X, BEAMS);
    level.hanging_lantern([-320, 1660, COURT_Z + 120], 30, 240, WARM_LIGHT);
    for (x, y) in [(-560, 1480), (-20, 1860)] {
        tree(level, [x, y, COURT_Z], 230);
    }
    level.crates([72, 1320, COURT_Z], 44, &["2", "2", "2"]);
    alarm_bell(level, [160, 1320, COURT_Z], North, "well_bell");
}

fn well_house(level: &mut LevelBuilder) {
    let house = aabb(-480..-160, 2000..2112, COURT_Z..COURT_Z + 224);
    level.open_air(house.with_z(COURT_Z..704), FLAGSTONES);
    level.plain_building(house, Y, ASHLAR);
    level.panel([-320, 2000, COURT_Z + 160], South, [80, 24], EXIT_WORD);
    level.room(aabb(-440..-200, 2024..2240, COURT_Z..COURT_Z + 160), textures(FLAGSTONES, RUBBLE, BEAMS));
    level
        .doorway(aabb(-384..-256, 2000..2024, COURT_Z..COURT_Z + 128), Y, ASHLAR, DOOR)
        .opened_by("well")
        .message(["The switch is on the terrace.", "El interruptor está en la terraza."]);
    level.room(aabb(-384..-256, 2240..2620, COURT_Z - 128..COURT_Z + 112), textures(FLAGSTONES, RUBBLE, RUBBLE));
    level.stairs(aabb(-384..-256, 2240..2464, COURT_Z - 128..COURT_Z), South, STEP_TEXTURES);
    level.wall_lantern([-440, 2130, COURT_Z + 100], East, 260, WARM_LIGHT);
    level.wall_lantern([-320, 2620, COURT_Z - 20], South, 320, [120, 255, 170]);
    level.dropping_bars(aabb(-384..-256, 2018..2022, COURT_Z..COURT_Z + 128), "descent");
    level.trigger_once(aabb(-384..-256, 2250..2290, COURT_Z - 32..COURT_Z + 64), "descent");
    level.exit(aabb(-384..-256, 2520..2620, COURT_Z - 128..COURT_Z), "cistern");
}
