//! The church square, the bell tower with the rifle, and the nave.

use super::*;

const TOWER: Bounds = aabb(-1124..-804, 80..400, PLAZA_Z..BELFRY_Z);
pub const BELFRY_Z: i32 = PLAZA_Z + 320;

pub fn build(level: &mut LevelBuilder) {
    square(level);
    tower(level);
    belfry(level);
    nave(level);
}

fn square(level: &mut LevelBuilder) {
    let plots = [
        (South, -1664..-1440, Street),
        (North, -1560..-1320, Guardhouse("square_bell")),
        (West, -188..400, Reserved),
        (East, -188..80, Gatehouse),
        (East, 80..400, Reserved),
    ];
    ring_with_houses(level, aabb(-1800..-1060, -188..400, PLAZA_Z..784), COBBLES, &plots);
    passage(level, aabb(-1060..-804, -116..12, PLAZA_Z..PLAZA_Z + 144), East, 0);
    level
        .door(aabb(-1032..-1024, -116..12, PLAZA_Z..PLAZA_Z + 144), BARS)
        .opened_by("plaza")
        .message(["The way to the plaza opens from the church.", "El paso a la plaza se abre desde la iglesia."]);
    level.paint_floor(aabb(-1800..-1124, 56..156, PLAZA_Z..PLAZA_Z), FLAGSTONES);
    alarm_bell(level, [-1240, -188, PLAZA_Z], North, "square_bell");
    tree(level, [-1750, -140, PLAZA_Z], 220);
}

/// Five flights go round a core, each from one corner to the next.
fn tower(level: &mut LevelBuilder) {
    level.open_air(TOWER.with_z(PLAZA_Z..784), FLAGSTONES);
    level.structural_block(TOWER, textures(FLAGSTONES, ASHLAR, ASHLAR));
    let well = TOWER.grown(-16);
    level.room(well, textures(FLAGSTONES, BRICK, BEAMS));
    level.structural_block(well.grown(-88), textures(FLAGSTONES, BRICK, BRICK));
    let mut z = PLAZA_Z;
    for (wall, up) in [(South, East), (East, North), (North, West), (West, South), (South, East)] {
        let run = well.side_slab(wall, 88);
        level.stairs(run.stretched(up.axis(), -88).with_z(z..z + 64), up, textures(PLANKS, BEAMS, BEAMS));
        z += 64;
        let landing = run.side_slab(up, 88).with_z(z - 16..z);
        level.block(landing, PLANKS);
        if z < BELFRY_Z {
            level.wall_lantern(up.step(landing.base_centre(), 44, 100), up.opposite(), 200, WARM_LIGHT);
        }
    }
    level.block(well.side_slab(North, 88).with_z(BELFRY_Z - 16..BELFRY_Z), PLANKS);
    level.block(well.side_slab(East, 88).with_span(Y, 184..296).with_z(BELFRY_Z - 16..BELFRY_Z), PLANKS);
    level.doorway(aabb(-1124..-1108, 100..180, PLAZA_Z..PLAZA_Z + 96), X, ASHLAR, DOOR);
    level.wall_lantern([-1124, 230, PLAZA_Z + 90], West, 240, WARM_LIGHT);
    for side in [West, East] {
        level.windows(TOWER, side, PLAZA_Z + 170, 1);
        level.trim(TOWER.side_slab(side, -6).with_z(BELFRY_Z - 28..BELFRY_Z), textures(ASHLAR, FRIEZE, ASHLAR));
    }
}

fn belfry(level: &mut LevelBuilder) {
    let storey = TOWER.with_z(BELFRY_Z..BELFRY_Z + 160);
    for side in Side::ALL {
        let wall = storey.side_slab(side, 16);
        if side.axis() == X {
            level.arcade(wall, Y, 2, 40, BRICK);
            level.clip(wall);
            level.block(wall.stretched(X, -2).with_z(BELFRY_Z..BELFRY_Z + 20), ASHLAR);
        } else {
            level.block(wall.stretched(X, -16), BRICK);
        }
    }
    level.block(TOWER.grown(8).with_z(BELFRY_Z + 160..BELFRY_Z + 176), textures(ASHLAR, ASHLAR, BEAMS));
    level.hipped_roof(TOWER.with_z(BELFRY_Z + 176..780));
    level.bell([-964, 240, BELFRY_Z + 80], 40);
    level.light([-900, 300, BELFRY_Z + 60], 260, 300, WARM_LIGHT);
    level.item(Rifle, [-964, 240, BELFRY_Z]);
    level
        .switch([-1060, 384, BELFRY_Z + 28], South, SWITCH, "church")
        .message(["The church is open.", "La iglesia está abierta."]);
}

fn nave(level: &mut LevelBuilder) {
    let front = aabb(-1912..-1800, -188..400, PLAZA_Z..PLAZA_Z + 280);
    level.open_air(front.with_z(PLAZA_Z..784), FLAGSTONES);
    level.plain_building(front, X, ASHLAR);
    level.block(aabb(-1816..-1796, 46..166, PLAZA_Z + 340..PLAZA_Z + 420), WHITEWASH);
    level.roof(aabb(-1824..-1788, 36..176, PLAZA_Z + 420..PLAZA_Z + 456), X, WHITEWASH);
    level.panel([-1796, 106, PLAZA_Z + 350], East, [44, 62], WINDOW);
    let rose = COFFERS.cropped([32, 32, 68, 68]);
    let disc = |x: i32, radius| [x, x + 4].map(|x| ([x, 106, PLAZA_Z + 226], radius));
    level.add_detail(
        DetailKind::Fullbright,
        Brush::rod(disc(-1800, 38), 12, textures(ASHLAR, ASHLAR, ASHLAR)).with_face(East, rose),
    );
    level.roof(aabb(-1800..-1756, -4..216, PLAZA_Z + 144..PLAZA_Z + 186), X, ASHLAR);
    for y in [14, 198] {
        level.column([-1778, y, PLAZA_Z], 10, 144, WHITEWASH);
    }
    for y in [-80, 292] {
        level.banner([-1800, y, PLAZA_Z + 120], East, [80, 110]);
    }

    let nave = aabb(-2560..-1832, -134..346, PLAZA_Z..PLAZA_Z + 256);
    level.room(nave, textures(FLAGSTONES, WHITEWASH, COFFERS.sized(128)));
    level
        .doorway(aabb(-1832..-1800, 50..162, PLAZA_Z..PLAZA_Z + 128), X, ASHLAR, DOOR)
        .opened_by("church")
        .message(["Locked. Try the bell tower.", "Cerrada. Prueba en el campanario."]);
    level.paint_floor(nave.with_span(Y, 66..146), TERRACOTTA);
    for (y, wall, facing) in [(-30, -134, North), (218, 346, South)] {
        level.arcade(aabb(-2400..-1832, y..y + 24, PLAZA_Z..PLAZA_Z + 256), X, 3, 28, ASHLAR);
        for (x, colour) in [(-2300, COLD_LIGHT), (-1940, FIRE_LIGHT)] {
            level.add_detail(
                DetailKind::Fullbright,
                Brush::block(on_wall([x, wall, PLAZA_Z + 110], facing, 56, 88, 2), WINDOW),
            );
            level.light(facing.step([x, wall, PLAZA_Z + 130], 48, 0), 280, 300, colour);
        }
    }
    for x in [-2000, -2120, -2240] {
        for y in [0, 156] {
            level.block(aabb(x..x + 20, y..y + 56, PLAZA_Z..PLAZA_Z + 18), PLANKS);
        }
    }
    level.block(aabb(-2560..-2420, -14..226, PLAZA_Z..PLAZA_Z + 16), textures(TERRACOTTA, ASHLAR, ASHLAR));
    level.block(aabb(-2560..-2548, 26..186, PLAZA_Z + 16..PLAZA_Z + 200), BRONZE);
    level.roof(aabb(-2560..-2532, 10..202, PLAZA_Z + 200..PLAZA_Z + 240), X, BRONZE);
    level.banner([-2548, 106, PLAZA_Z + 100], East, [72, 90]);
    for y in [20, 192] {
        level.column([-2530, y, PLAZA_Z + 16], 7, 184, BRONZE);
    }
    level.hanging_lantern([-2450, 106, PLAZA_Z + 256], 110, 340, WARM_LIGHT);
    level
        .switch([-2548, 106, PLAZA_Z + 44], East, SWITCH, "plaza")
        .message(["The plaza is open.", "La plaza está abierta."]);

    let crypt = aabb(-2740..-2576, -134..10, PLAZA_Z..PLAZA_Z + 104);
    level.room(crypt, textures(FLAGSTONES, RUBBLE, RUBBLE));
    level.room(aabb(-2576..-2560, -114..-42, PLAZA_Z..PLAZA_Z + 88), ASHLAR);
    level.door(aabb(-2572..-2562, -114..-42, PLAZA_Z..PLAZA_Z + 88), BANNER).shootable();
    level.secret(crypt.grown(-16));
    level.block(aabb(-2740..-2680, -110..-10, PLAZA_Z..PLAZA_Z + 16), textures(FLAGSTONES, FRIEZE, FLAGSTONES));
    level.light([-2660, -60, PLAZA_Z + 70], 240, 200, COLD_LIGHT);
    level.item(MegaHealth, [-2710, -60, PLAZA_Z + 16]);
}
