//! The church square, the bell tower with the rifle, and the nave.

use super::*;

const TOWER: Bounds = at(-1124..-804, 80..400, PLAZA..BELFRY);
const BELFRY: i32 = PLAZA + 320;

pub fn build(level: &mut LevelBuilder) {
    square(level);
    tower(level);
    belfry(level);
    nave(level);
}

fn square(level: &mut LevelBuilder) {
    let plots = [
        (South, -1664..-1440, Street),
        (West, -188..400, Reserved),
        (East, -188..80, Gatehouse),
        (East, 80..400, Reserved),
    ];
    quarter(level, at(-1800..-1060, -188..400, PLAZA..784), COBBLES, &plots);
    passage(level, at(-1060..-804, -116..12, PLAZA..PLAZA + 144), East, 0);
    level
        .door(at(-1032..-1024, -116..12, PLAZA..PLAZA + 144), BARS)
        .opened_by("plaza")
        .message(["The way to the plaza opens from the church.", "El paso a la plaza se abre desde la iglesia."]);
    level.paint_floor(at(-1800..-1124, 56..156, PLAZA..PLAZA), FLAGS);
    tree(level, [-1750, -140, PLAZA], 220);
    tree(level, [-1750, 350, PLAZA], 240);
    level.monster(Swordsman, [-1300, 240, PLAZA], 200);
    level.monster(Soldier, [-1160, -100, PLAZA], 180).not_on_easy();
    level.monster(Goblin, [-1660, 330, PLAZA], 300).only_on_hard();
    level.item(Health, [-1170, 360, PLAZA]);
}

/// Five flights go round a core, each from one corner to the next.
fn tower(level: &mut LevelBuilder) {
    level.open_air(TOWER.with_z(PLAZA..784), FLAGS);
    level.mass(TOWER, textures(FLAGS, ASHLAR, ASHLAR));
    let well = TOWER.grown(-16);
    level.room(well, textures(FLAGS, BRICK, BEAMS));
    level.mass(well.grown(-88), textures(FLAGS, BRICK, BRICK));
    let mut z = PLAZA;
    for (wall, up) in [(South, East), (East, North), (North, West), (West, South), (South, East)] {
        let run = well.rim(wall, 88);
        level.stairs(run.stretched(up.axis(), -88).with_z(z..z + 64), up, textures(PLANKS, BEAMS, BEAMS));
        z += 64;
        let landing = run.rim(up, 88).with_z(z - 16..z);
        level.block(landing, PLANKS);
        if z < BELFRY {
            level.wall_lantern(up.step(landing.foot(), 44, 100), up.opposite(), 200, WARM);
        }
    }
    level.block(well.rim(North, 88).with_z(BELFRY - 16..BELFRY), PLANKS);
    level.block(well.rim(East, 88).with(Y, 184..296).with_z(BELFRY - 16..BELFRY), PLANKS);
    level.doorway(at(-1124..-1108, 100..180, PLAZA..PLAZA + 96), X, ASHLAR, GATE);
    level.wall_lantern([-1124, 230, PLAZA + 90], West, 240, WARM);
    for side in [West, East] {
        level.windows(TOWER, side, PLAZA + 170, 1);
        level.trim(TOWER.rim(side, -6).with_z(BELFRY - 28..BELFRY), textures(ASHLAR, FRIEZE, ASHLAR));
    }
    level.monster(Goblin, [-864, 340, PLAZA + 128], 270).in_ambush().not_on_easy();
}

fn belfry(level: &mut LevelBuilder) {
    let storey = TOWER.with_z(BELFRY..BELFRY + 160);
    for side in Side::ALL {
        let wall = storey.rim(side, 16);
        if side.axis() == X {
            level.arcade(wall, Y, 2, 40, BRICK);
            level.clip(wall);
            level.block(wall.stretched(X, -2).with_z(BELFRY..BELFRY + 20), ASHLAR);
        } else {
            level.block(wall.stretched(X, -16), BRICK);
        }
    }
    level.block(TOWER.grown(8).with_z(BELFRY + 160..BELFRY + 176), textures(ASHLAR, ASHLAR, BEAMS));
    level.hipped_roof(TOWER.with_z(BELFRY + 176..780));
    level.bell([-964, 240, BELFRY + 80], 40);
    level.light([-900, 300, BELFRY + 60], 260, 300, WARM);
    level.item(Rifle, [-964, 240, BELFRY]).target("rifle");
    level.message_on(
        [-964, 240, BELFRY + 40],
        "rifle",
        ["The right mouse button sees through the fog.", "Con el botón derecho se ve entre la niebla."],
    );
    level
        .switch([-1060, 384, BELFRY + 28], South, SWITCH, "church")
        .message(["The church is open.", "La iglesia está abierta."]);
    level.item(Rounds, [-860, 350, BELFRY]);
}

fn nave(level: &mut LevelBuilder) {
    let front = at(-1912..-1800, -188..400, PLAZA..PLAZA + 280);
    level.open_air(front.with_z(PLAZA..784), FLAGS);
    level.barn(front, X, ASHLAR);
    level.block(at(-1816..-1796, 46..166, PLAZA + 340..PLAZA + 420), WHITEWASH);
    level.roof(at(-1824..-1788, 36..176, PLAZA + 420..PLAZA + 456), X, WHITEWASH);
    level.panel([-1796, 106, PLAZA + 350], East, [44, 62], WINDOW);
    let rose = COFFERS.cropped([32, 32, 68, 68]);
    let disc = |x: i32, radius| [x, x + 4].map(|x| ([x, 106, PLAZA + 226], radius));
    level.add_detail(
        DetailKind::Fullbright,
        Brush::rod(disc(-1800, 38), 12, textures(ASHLAR, ASHLAR, ASHLAR)).with_face(East, rose),
    );
    level.roof(at(-1800..-1756, -4..216, PLAZA + 144..PLAZA + 186), X, ASHLAR);
    for y in [14, 198] {
        level.column([-1778, y, PLAZA], 10, 144, WHITEWASH);
    }
    for y in [-80, 292] {
        level.panel([-1800, y, PLAZA + 120], East, [80, 110], BANNER);
    }

    let nave = at(-2560..-1832, -134..346, PLAZA..PLAZA + 256);
    level.room(nave, textures(FLAGS, WHITEWASH, COFFERS.sized(128)));
    level
        .doorway(at(-1832..-1800, 50..162, PLAZA..PLAZA + 128), X, ASHLAR, GATE)
        .opened_by("church")
        .message(["Locked. Try the bell tower.", "Cerrada. Prueba en el campanario."]);
    level.paint_floor(nave.with(Y, 66..146), TERRACOTTA);
    for (y, wall, facing) in [(-30, -134, North), (218, 346, South)] {
        level.arcade(at(-2400..-1832, y..y + 24, PLAZA..PLAZA + 256), X, 3, 28, ASHLAR);
        for (x, colour) in [(-2300, COLD), (-1940, FIRE)] {
            level.add_detail(
                DetailKind::Fullbright,
                Brush::block(on_wall([x, wall, PLAZA + 110], facing, 56, 88, 2), WINDOW),
            );
            level.light(facing.step([x, wall, PLAZA + 130], 48, 0), 280, 300, colour);
        }
    }
    for x in [-2000, -2120, -2240] {
        for y in [0, 156] {
            level.block(at(x..x + 20, y..y + 56, PLAZA..PLAZA + 18), PLANKS);
        }
    }
    level.block(at(-2560..-2420, -14..226, PLAZA..PLAZA + 16), textures(TERRACOTTA, ASHLAR, ASHLAR));
    level.block(at(-2560..-2548, 26..186, PLAZA + 16..PLAZA + 200), BRONZE);
    level.roof(at(-2560..-2532, 10..202, PLAZA + 200..PLAZA + 240), X, BRONZE);
    level.panel([-2548, 106, PLAZA + 100], East, [72, 90], BANNER);
    for y in [20, 192] {
        level.column([-2530, y, PLAZA + 16], 7, 184, BRONZE);
    }
    level.hanging_lantern([-2450, 106, PLAZA + 256], 110, 340, WARM);
    level
        .switch([-2548, 106, PLAZA + 44], East, SWITCH, "plaza")
        .message(["The plaza is open.", "La plaza está abierta."]);
    level.monster(Swordsman, [-1900, 106, PLAZA], 0).appears_on("church");
    level.monster(Soldier, [-1900, 30, PLAZA], 0).appears_on("church").not_on_easy();
    level.monster(Soldier, [-2470, 40, PLAZA + 16], 0).in_ambush();
    level.monster(Swordsman, [-2200, 296, PLAZA], 0).in_ambush();
    level.monster(Goblin, [-2200, -84, PLAZA], 0).in_ambush().only_on_hard();
    level.items(&[(Health, [-2520, 300, PLAZA]), (Health, [-1870, -90, PLAZA])]);

    let crypt = at(-2740..-2576, -134..10, PLAZA..PLAZA + 104);
    level.room(crypt, textures(FLAGS, RUBBLE, RUBBLE));
    level.room(at(-2576..-2560, -114..-42, PLAZA..PLAZA + 88), ASHLAR);
    level.door(at(-2572..-2562, -114..-42, PLAZA..PLAZA + 88), BANNER).when_shot();
    level.secret(crypt.grown(-16));
    level.block(at(-2740..-2680, -110..-10, PLAZA..PLAZA + 16), textures(FLAGS, FRIEZE, FLAGS));
    level.light([-2660, -60, PLAZA + 70], 240, 200, COLD);
    level.item(GreatHealth, [-2710, -60, PLAZA + 16]);
}
