//! The east wing: settling tanks full of slime, and the culvert that leads back to the sluice.

use super::*;

const ROOM: Bounds = at(1280..2112, -1040..80, DRY..320);
const DAIS: i32 = 112;

pub fn build(level: &mut LevelBuilder) {
    level.archway(at(896..1280, -544..-416, DRY..160), X, MOSSY);
    level.wall_lantern([1090, -416, 84], South, 260, GREEN);
    tanks(level);
    culvert(level);
}

fn tanks(level: &mut LevelBuilder) {
    level.room(ROOM, textures(FLAGS, CONCRETE, BRICK));
    for x in [1408, 1760] {
        for y in [-912, -416] {
            let tank = at(x..x + 224, y..y + 368, 0..DRY);
            level.room(tank, textures(SKIP, RUST, RUST));
            level.liquid(tank.with_z(0..8), SLIME);
            level.light([x + 112, y + 184, 70], 420, 440, [150, 255, 90]);
            for side in [East, West] {
                let edge = tank.edge(side) + 3 * side.sign();
                level.railing([edge, y, DRY], [edge, y + 368, DRY], RUST);
            }
            pipe(level, [x + 112, y + 184, 130], [x + 112, y + 184, ROOM.top()], 16);
            level.lathe([x + 112, y + 184, 100], 6, &[[34, 0], [16, 30]], RUST);
        }
    }
    for y in [-740, -240] {
        level.arch(at(1280..2112, y - 16..y + 16, 170..320), X, 16, BRICK);
    }
    for y in [-800, -160] {
        level.wall_lantern([1280, y, 120], East, 380, WARM);
    }
    level.hanging_lantern([1696, -480, ROOM.top()], 170, 400, WARM);
    level.panel([1280, -340, 70], East, [56, 42], DANGER_SIGN);

    // The valve's gallery looks over the tanks, and is reached from their far corner.
    level.room(at(2112..2400, -1040..-912, DRY..272), MOSSY);
    level.stairs(at(2112..2272, -1040..-912, DRY..DAIS), East, STONE);
    level.block(at(2272..2400, -1040..-912, DRY..DAIS), STONE);
    let gallery = at(2144..2400, -880..80, DAIS..272);
    level.room(gallery, textures(FLAGS, BRICK, BEAMS));
    level.room(at(2272..2400, -912..-880, DAIS..240), STONE);
    for y in [-660, -440, -180] {
        level.archway(at(2112..2144, y..y + 120, DAIS + 24..256), X, STONE);
    }
    level.wall_lantern([2400, -976, 200], West, 300, WARM);
    level.wall_lantern([2144, -760, 200], East, 300, GREEN);
    level.wall_lantern([2400, -400, 200], West, 340, WARM);
    level.crates([2300, -640, DAIS], 48, &["12"]);
    level.crates([2150, -290, DAIS], 48, &["21"]);
    valve(level, [2272, 80, DAIS], South, "tanks");
    level.monster(Soldier, [2170, -600, DAIS], 180);
    level.monster(Soldier, [2170, -120, DAIS], 200).not_on_easy();
    level.monster(Swordsman, [2330, -200, DAIS], 270).in_ambush();
    level.monster(Goblin, [2350, -560, DAIS], 180).in_ambush().only_on_hard();
    level.monster(Goblin, [2336, -976, DAIS], 90).appears_on("tanks");
    level.monster(Goblin, [2050, -700, DRY], 270).appears_on("tanks").only_on_hard();
    level.monster(Soldier, [560, 960, 0], 0).in_ambush();
    level.patrol(Swordsman, &[[1696, -976, DRY], [1696, 16, DRY]]);
    level.monster(Goblin, [1340, -980, DRY], 60).in_ambush();
    level.monster(Goblin, [2050, 20, DRY], 200).not_on_easy();
    level.monster(Soldier, [2050, -480, DRY], 180).only_on_hard();
    level.items(&[(Shells, [1330, 30, DRY]), (Health, [2060, -860, DRY]), (Health, [2360, 30, DAIS])]);
    level.item(Bullets, [2190, -830, DAIS]);
}

fn culvert(level: &mut LevelBuilder) {
    let lining = textures(FLAGS, RUBBLE, RUBBLE);
    let [north, west] = [at(1616..1776, 80..880, 0..160), at(352..1616, 880..1040, 0..160)];
    let bend = at(1616..1776, 880..1040, 0..240);
    level.archway(north, Y, lining);
    level.archway(west, X, lining);
    level.room(bend, textures(FLAGS, BRICK, GRATING));
    for part in [north, west, bend] {
        flood(level, part);
    }
    level.light([1696, 960, 190], 380, 380, PALE);
    for gate in [at(1616..1776, 104..112, 0..160), at(376..384, 880..1040, 0..160)] {
        level
            .door(gate, BARS)
            .opened_by("tanks")
            .message(["A valve holds it shut.", "Una válvula la mantiene cerrada."]);
    }
    level.hanging_lantern([1696, 420, 160], 40, 280, GREEN);
    level.hanging_lantern([700, 960, 160], 40, 280, WARM);
    for (x, y) in [(1300, 1040..1130), (1000, 790..880)] {
        level.room(at(x - 40..x + 40, y, 0..72), MOSSY);
    }
    level.monster(Goblin, [1300, 1096, 0], 270).in_ambush();
    level.monster(Goblin, [1000, 830, 0], 90).in_ambush();
    level.monster(Goblin, [1730, 1000, 0], 270).in_ambush().not_on_easy();
    level.item(SmallHealth, [1696, 700, 0]);
}
