//! The plaza, with its fountain, its arcades and the town hall.

use super::*;

pub const BALCONY: i32 = PLAZA + 160;

pub fn build(level: &mut LevelBuilder) {
    let plots = [
        (West, -188..80, Gatehouse),
        (West, 80..400, Reserved),
        (South, -804..-560, Gatehouse),
        (South, 80..400, Gatehouse),
        (East, -130..110, Gatehouse),
        (North, -560..160, Reserved),
    ];
    quarter(level, at(-804..400, -520..400, PLAZA..784), FLAGS, &plots);
    level.arcade(at(-560..80, -420..-400, PLAZA..PLAZA + 128), X, 4, 20, ASHLAR);
    level.awning([-240, -520, PLAZA + 168], North, [664, 132], ROOF);
    fountain(level, [-200, -60, PLAZA]);
    town_hall(level);
    for x in [-620, 220] {
        tree(level, [x, 200, PLAZA], 200);
        level.lamp_post([x, -250, PLAZA], 240, WARM);
    }
    level.crates([-800, -330, PLAZA], 48, &["1", "21"]);
    alarm_bell(level, [400, 250, PLAZA], West, "garrison");
    level.monster(Lookout, [-440, -200, PLAZA], 130);
    level.monster(Soldier, [-380, 320, BALCONY], 250);
    level.monster(Soldier, [-20, 320, BALCONY], 230).not_on_easy();
    level.patrol(Swordsman, &[[60, -280, PLAZA], [60, 160, PLAZA]]);
    level.monster(Soldier, [-240, -470, PLAZA], 110);
    level.monster(Soldier, [320, -300, PLAZA], 160).only_on_hard();
    level.monster(Swordsman, [190, -540, PLAZA], 90).appears_on("garrison");
    level.monster(Swordsman, [-670, -540, PLAZA], 90).appears_on("garrison").not_on_easy();
    level.monster(Soldier, [-100, 350, PLAZA], 270).appears_on("garrison").only_on_hard();
    level.monster(Swordsman, [-480, 40, PLAZA], 45).appears_on("key");
    level.monster(Soldier, [100, -200, PLAZA], 110).appears_on("key").not_on_easy();
    level.items(&[(Health, [-480, -480, PLAZA]), (Bullets, [0, -480, PLAZA]), (Health, [-760, 360, PLAZA])]);
    level.items(&[(Shells, [-460, 360, PLAZA]), (SmallHealth, [360, 360, PLAZA])]);
}

fn fountain(level: &mut LevelBuilder, foot: Point) {
    let [x, y, z] = foot;
    let [inner, outer] = [108, 128].map(|radius| ring(radius, 8).map(|[dx, dy]| [x + dx, y + dy]).collect::<Vec<_>>());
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
    let hall = at(-560..160, 400..512, PLAZA..PLAZA + 320);
    level.open_air(hall.with_z(PLAZA..784), FLAGS);
    level.barn(hall, X, PLASTER);
    level.arcade(at(-560..160, 272..296, PLAZA..BALCONY - 16), X, 5, 24, ASHLAR);
    level.block(at(-560..160, 268..400, BALCONY - 16..BALCONY), textures(TERRACOTTA, FRIEZE, BEAMS));
    level.railing([-556, 274, BALCONY], [60, 274, BALCONY], GREEN_IRON);
    for x in [-490, -350, -50, 90] {
        level.panel([x, 400, BALCONY + 36], South, [52, 76], WINDOW);
    }
    let turret = at(-280..-120, 388..500, PLAZA + 280..PLAZA + 420);
    level.block(turret, ASHLAR);
    level.hipped_roof(turret.grown(12).with_z(turret.top()..turret.top() + 90));
    level.panel([-200, 388, PLAZA + 300], South, [96, 108], BANNER);
    for x in [-330, -70] {
        level.wall_lantern([x, 400, PLAZA + 90], South, 240, COLD);
    }

    let chamber = at(-440..340, 540..780, BALCONY..BALCONY + 176);
    level.room(chamber, textures(TERRACOTTA, WHITEWASH, COFFERS.sized(120)));
    level.room(at(-248..-152, 416..540, BALCONY..BALCONY + 112), textures(TERRACOTTA, WHITEWASH, BEAMS));
    level.doorway(at(-248..-152, 400..416, BALCONY..BALCONY + 96), Y, ASHLAR, GATE).opened_by("key");
    level.dado(chamber.rim(North, 1), South, DADO);
    level.table(at(-120..140, 660..720, BALCONY..BALCONY + 30), PLANKS, BEAMS);
    for x in [-300, 160] {
        level.panel([x, 780, BALCONY + 56], South, [72, 96], BANNER);
        level.hanging_lantern([x, 650, BALCONY + 176], 44, 320, WARM);
    }
    level.monster(Swordsman, [-360, 700, BALCONY], 0).in_ambush();
    level.monster(Goblin, [-200, 480, BALCONY], 90).in_ambush().only_on_hard();
    level.items(&[(Health, [-400, 580, BALCONY]), (Rounds, [0, 690, BALCONY + 30])]);
}
