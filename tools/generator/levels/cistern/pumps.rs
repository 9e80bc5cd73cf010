//! The west wing: the pump room, its catwalk, and the workshop with the silver key.

use super::sluice::BALCONY;
use super::*;

const ROOM: Bounds = at(-2080..-1296, -640..160, DRY..384);
const PLATES: TextureSet = textures(TREAD, RUST, RUST);

pub fn build(level: &mut LevelBuilder) {
    level.archway(at(-1280..-896, -288..-160, DRY..160), X, textures(FLAGS, BRICK, BRICK));
    level.doorway(at(-1296..-1280, -272..-176, DRY..DRY + 104), X, RUST, HATCH);
    level.wall_lantern([-1100, -160, 84], South, 260, WARM);
    level.panel([-896, -350, 70], East, [56, 42], DANGER_SIGN);
    machines(level);
    catwalk(level);
    workshop(level);
}

fn machines(level: &mut LevelBuilder) {
    level.room(ROOM, textures(CONCRETE, BRICK, CONCRETE));
    for y in [-400, -80] {
        level.block(at(-1860..-1500, y - 64..y + 64, DRY..DRY + 16), PLATES);
        level.lathe([-1780, y, DRY + 16], 8, &[[56, 0], [56, 110], [24, 150]], GREEN_IRON);
        pipe(level, [-1780, y, 180], [-1780, y, ROOM.top()], 20);
        level.solid(Brush::rod([-12, 12].map(|side| ([-1590, y + side, 100], 72)), 12, RUST));
        pipe(level, [-1590, y - 36, 100], [-1590, y + 36, 100], 12);
        level.beam([-1730, y - 28, 120], [-1590, y - 28, 100], 10, BRONZE);
        level.add_detail(DetailKind::Fullbright, Brush::block(on_wall([-1780, y - 56, 50], South, 32, 28, 2), LAMP));
        level.light([-1780, y - 90, 60], 320, 260, FIRE);
    }
    level.hanging_lantern([-1480, -240, ROOM.top()], 190, 460, WARM);
    level.hanging_lantern([-1900, -240, ROOM.top()], 110, 380, PALE);
    for y in [-540, -440, 20] {
        level.panel([-1296, y, DRY + 8], West, [96, 96], VALVE);
    }
    pipe(level, [-1316, -640, 150], [-1316, 30, 150], 14);
    level.crates([-1400, -636, DRY], 48, &[".1", "12"]);
    level.monster(Soldier, [-1660, -240, DRY], 0);
    level.monster(Swordsman, [-1900, -560, DRY], 30);
    level.monster(Goblin, [-1900, -80, DRY], 0).in_ambush();
    level.monster(Goblin, [-1420, 100, DRY], 270).in_ambush().not_on_easy();
    level.items(&[(Health, [-2040, -240, DRY]), (Bullets, [-1450, -600, DRY])]);
}

fn catwalk(level: &mut LevelBuilder) {
    level.lift(at(-2080..-1952, -640..-512, DRY..BALCONY), BALCONY - DRY - 4, textures(TREAD, GREEN_IRON, RUST));
    level.wall_lantern([-1900, -640, 120], North, 260, COLD);
    level.mass(at(-2080..-1952, -512..-400, DRY..BALCONY), textures(TREAD, CONCRETE, RUST));
    level.block(at(-2080..-1952, -400..32, BALCONY - 12..BALCONY), PLATES);
    level.block(at(-2080..-1296, 32..160, BALCONY - 12..BALCONY), PLATES);
    level.railing([-1956, -508, BALCONY], [-1956, 32, BALCONY], RUST);
    level.railing([-1950, 36, BALCONY], [-1400, 36, BALCONY], RUST);
    valve(level, [-1760, 160, BALCONY], South, "pumps");
    level.monster(Soldier, [-1560, 100, BALCONY], 290);
    level.monster(Soldier, [-2020, -100, BALCONY], 0).not_on_easy();
    level.monster(Soldier, [-2020, 100, BALCONY], 320).only_on_hard();
    level.item(Shells, [-1900, 120, BALCONY]);
}

fn workshop(level: &mut LevelBuilder) {
    let lining = textures(TREAD, CONCRETE, CONCRETE);
    level.room(at(-1464..-1336, 176..640, BALCONY..BALCONY + 128), lining);
    level
        .doorway(at(-1448..-1352, 160..176, BALCONY..BALCONY + 104), Y, RUST, HATCH)
        .opened_by("pumps")
        .message(["The valve holds it shut.", "La válvula la mantiene cerrada."]);
    pipe(level, [-1452, 176, BALCONY + 108], [-1452, 640, BALCONY + 108], 10);
    level.wall_lantern([-1336, 420, BALCONY + 84], West, 240, GREEN);
    let shop = at(-1640..-1080, 640..1100, BALCONY..BALCONY + 168);
    level.room(shop, textures(PLANKS, BRICK, BEAMS));
    for x in [-1460, -1260] {
        level.beam([x, 870, BALCONY], [x, 870, shop.top() - 16], 16, BEAMS);
    }
    level.block(at(-1640..-1080, 860..880, shop.top() - 16..shop.top()), BEAMS);
    level.table(at(-1500..-1300, 1044..1100, BALCONY..BALCONY + 30), PLANKS, BEAMS);
    level.crates([-1176, 644, BALCONY], 48, &[".2", "12"]);
    level.barrel([-1610, 1070, BALCONY]);
    level.hanging_lantern([-1360, 960, shop.top()], 44, 400, WARM);
    level.block(at(-1620..-1556, 830..894, BALCONY..BALCONY + 16), PLATES);
    level.item(SilverKey, [-1588, 862, BALCONY + 16]);
    level.light([-1570, 862, BALCONY + 90], 280, 200, COLD);
    level.monster(Swordsman, [-1200, 1000, BALCONY], 230).in_ambush();
    level.monster(Soldier, [-1560, 980, BALCONY], 300).in_ambush();
    level.monster(Goblin, [-1590, 690, BALCONY], 0).in_ambush().not_on_easy();
    level.items(&[(Health, [-1250, 1064, BALCONY]), (Rounds, [-1540, 1064, BALCONY])]);

    level.archway(at(-1080..-300, 936..1048, BALCONY..BALCONY + 128), X, textures(FLAGS, BRICK, BRICK));
    level.wall_lantern([-720, 1048, BALCONY + 60], South, 280, GREEN);
    level.monster(Goblin, [-560, 990, BALCONY], 180).in_ambush();
    level.monster(Goblin, [-460, 990, BALCONY], 180).in_ambush().only_on_hard();
    level.monster(Goblin, [-1400, 560, BALCONY], 270).appears_on("pumps");

    let store = at(-1320..-1140, 400..560, BALCONY..BALCONY + 112);
    level.room(store, lining);
    level.room(at(-1336..-1320, 480..552, BALCONY..BALCONY + 80), lining);
    level.door(at(-1333..-1324, 480..552, BALCONY..BALCONY + 80), VALVE).when_shot();
    level.hanging_lantern([-1230, 480, store.top()], 30, 200, WARM);
    level.secret(store.grown(-16));
    level.items(&[(Shells, [-1180, 440, BALCONY]), (Health, [-1180, 520, BALCONY])]);
}
