//! The plaza, with its fountain, its arcades and the town hall.

use super::*;

pub const BALCONY_Z: i32 = PLAZA_Z + 160;

pub fn build(level: &mut LevelBuilder) {
    let plots = [
        (West, -420..-188, Guardhouse("muster")),
        (West, -188..80, Gatehouse),
        (West, 80..400, Reserved),
        (South, -804..-560, Gatehouse),
        (South, 80..400, Gatehouse),
        (East, -520..-280, Guardhouse("muster")),
        (East, -130..110, Gatehouse),
        (North, -804..-560, Guardhouse("plaza_bell")),
        (North, -560..160, Reserved),
        (North, 160..400, Guardhouse("muster")),
    ];
    ring_with_houses(level, aabb(-804..400, -520..400, PLAZA_Z..784), FLAGSTONES, &plots);
    level.arcade(aabb(-560..80, -420..-400, PLAZA_Z..PLAZA_Z + 128), X, 4, 20, ASHLAR);
    level.awning([-240, -520, PLAZA_Z + 168], North, [664, 132], ROOF);
    fountain(level, [-200, -60, PLAZA_Z]);
    town_hall(level);
    for x in [-620, 220] {
        tree(level, [x, 170, PLAZA_Z], 200);
        level.lamp_post([x, -250, PLAZA_Z], 240, WARM_LIGHT);
    }
    for (x, y, facing) in [(400, -400, West), (280, 400, South), (-804, -304, East)] {
        balcony(level, [x, y, PLAZA_Z + BALCONY_RISE], facing);
    }
    // The crates hide the lookout and his bell from the way in.
    level.crates([-308, -520, PLAZA_Z], 44, &["2..2", "2..2"]);
    alarm_bell(level, [-220, -520, PLAZA_Z], North, "plaza_bell");
}

fn fountain(level: &mut LevelBuilder, foot: Point) {
    let [x, y, z] = foot;
    let [inner, outer] =
        [108, 128].map(|radius| regular_polygon(radius, 8).map(|[dx, dy]| [x + dx, y + dy]).collect::<Vec<_>>());
    for (one, next) in (0..8).map(|side| (side, (side + 1) % 8)) {
        let outline = [inner[one], outer[one], outer[next], inner[next]];
        level.solid(Brush::prism(&outline, [z, z + 18], textures(ASHLAR, DADO, ASHLAR)));
    }
    level.liquid_brush(Brush::prism(&inner, [z, z + 12], WATER));
    level.lathe(foot, 8, &[[30, 0], [16, 56], [62, 80], [62, 88]], WHITEWASH);
    level.lathe(foot, 6, &[[10, 88], [8, 128], [32, 144]], WHITEWASH);
    level.lathe(foot, 6, &[[4, 144], [12, 164], [0, 196]], BRONZE);
}

fn town_hall(level: &mut LevelBuilder) {
    let hall = aabb(-560..160, 400..512, PLAZA_Z..PLAZA_Z + 320);
    level.open_air(hall.with_z(PLAZA_Z..784), FLAGSTONES);
    level.plain_building(hall, X, PLASTER);
    level.arcade(aabb(-560..160, 272..296, PLAZA_Z..BALCONY_Z - 16), X, 5, 24, ASHLAR);
    level.block(aabb(-560..160, 268..400, BALCONY_Z - 16..BALCONY_Z), textures(TERRACOTTA, FRIEZE, BEAMS));
    level.railing([-556, 274, BALCONY_Z], [60, 274, BALCONY_Z], GREEN_IRON);
    for x in [-490, -350, -50, 90] {
        level.panel([x, 400, BALCONY_Z + 36], South, [52, 76], WINDOW);
    }
    let turret = aabb(-280..-120, 388..500, PLAZA_Z + 280..PLAZA_Z + 420);
    level.block(turret, ASHLAR);
    level.hipped_roof(turret.grown(12).with_z(turret.top()..turret.top() + 90));
    level.banner([-200, 388, PLAZA_Z + 300], South, [96, 108]);
    for x in [-330, -70] {
        level.wall_lantern([x, 400, PLAZA_Z + 90], South, 240, COLD_LIGHT);
    }

    let chamber = aabb(-320..340, 576..780, BALCONY_Z..BALCONY_Z + 176);
    level.room(chamber, textures(TERRACOTTA, WHITEWASH, COFFERS.sized(120)));
    level.room(aabb(-248..-152, 416..576, BALCONY_Z..BALCONY_Z + 112), textures(TERRACOTTA, WHITEWASH, BEAMS));
    level.doorway(aabb(-248..-152, 400..416, BALCONY_Z..BALCONY_Z + 96), Y, ASHLAR, DOOR).opened_by("key");
    level.trigger_once(aabb(-248..-152, 420..460, BALCONY_Z..BALCONY_Z + 96), "hall");
    level.dado(chamber.side_slab(North, 1), South, DADO);
    level.table(aabb(-120..140, 660..720, BALCONY_Z..BALCONY_Z + 30), PLANKS, BEAMS);
    for x in [-200, 160] {
        level.banner([x, 780, BALCONY_Z + 56], South, [72, 96]);
        level.hanging_lantern([x, 650, BALCONY_Z + 176], 44, 320, WARM_LIGHT);
    }
}
