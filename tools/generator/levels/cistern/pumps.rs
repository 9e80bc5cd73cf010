//! The west wing: the pump room, its catwalk, and the workshop with the silver key.

use super::sluice::BALCONY_Z;
use super::*;

const ROOM: Bounds = aabb(-2080..-1296, -640..160, DRY_FLOOR_Z..384);
pub const VENTS: [[i32; 2]; 2] = [[-1620, -240], [-1440, -60]];
const PLATES: TextureSet = textures(TREAD, RUST, RUST);

pub fn build(level: &mut LevelBuilder) {
    level.archway(aabb(-1280..-640, -288..-160, DRY_FLOOR_Z..160), X, textures(FLAGSTONES, BRICK, BRICK));
    level.door(aabb(-664..-656, -288..-160, DRY_FLOOR_Z..160), BARS).opened_by("tanks").message(HELD_BY_A_VALVE);
    level.dropping_bars(aabb(-700..-692, -288..-160, DRY_FLOOR_Z..160), "pumps");
    level.doorway(aabb(-1296..-1280, -272..-176, DRY_FLOOR_Z..DRY_FLOOR_Z + 104), X, RUST, BULKHEAD);
    level.wall_lantern([-980, -160, 84], South, 360, WARM_LIGHT);
    level.panel([-640, -420, 70], East, [56, 42], DANGER_SIGN);
    machines(level);
    vents(level);
    catwalk(level);
    workshop(level);
}

fn machines(level: &mut LevelBuilder) {
    level.room(ROOM, textures(CONCRETE, BRICK, CONCRETE));
    for y in [-400, -80] {
        level.block(aabb(-1860..-1500, y - 64..y + 64, DRY_FLOOR_Z..DRY_FLOOR_Z + 16), PLATES);
        level.lathe([-1780, y, DRY_FLOOR_Z + 16], 8, &[[56, 0], [56, 110], [24, 150]], GREEN_IRON);
        pipe(level, [-1780, y, 180], [-1780, y, ROOM.top()], 20);
        level.solid(Brush::rod([-12, 12].map(|side| ([-1590, y + side, 100], 72)), 12, RUST));
        pipe(level, [-1590, y - 36, 100], [-1590, y + 36, 100], 12);
        level.beam([-1730, y - 28, 120], [-1590, y - 28, 100], 10, BRONZE);
        level.add_detail(DetailKind::Fullbright, Brush::block(on_wall([-1780, y - 56, 50], South, 32, 28, 2), LAMP));
        level.light([-1780, y - 90, 60], 320, 260, FIRE_LIGHT);
    }
    level.hanging_lantern([-1480, -240, ROOM.top()], 190, 460, WARM_LIGHT);
    level.hanging_lantern([-1900, -240, ROOM.top()], 110, 380, PALE_LIGHT);
    for y in [-540, -440, 20] {
        level.panel([-1296, y, DRY_FLOOR_Z + 8], West, [96, 96], VALVE);
    }
    pipe(level, [-1316, -640, 150], [-1316, 30, 150], 14);
    level.crates([-1400, -636, DRY_FLOOR_Z], 48, &[".1", "12"]);
}

/// Harpies roost in two air shafts, whose grates the valve slides back.
fn vents(level: &mut LevelBuilder) {
    for [x, y] in VENTS {
        let shaft = Bounds::from_base_centre([x, y, ROOM.top()], 160, 112);
        level.room(shaft, textures(RUST, RUST, GRATING));
        level.light([x, y, ROOM.top() + 90], 380, 360, PALE_LIGHT);
        let grate = Brush::block(shaft.with_z(ROOM.top() + 2..ROOM.top() + 8), GRATING);
        level.mover([grate], 270).with_key("speed", 300).opened_by("pumps");
    }
}

fn catwalk(level: &mut LevelBuilder) {
    level.lift(
        aabb(-2080..-1952, -640..-512, DRY_FLOOR_Z..BALCONY_Z),
        BALCONY_Z - DRY_FLOOR_Z - 4,
        textures(TREAD, GREEN_IRON, RUST),
    );
    level.wall_lantern([-1900, -640, 120], North, 260, COLD_LIGHT);
    level.structural_block(aabb(-2080..-1952, -512..-400, DRY_FLOOR_Z..BALCONY_Z), textures(TREAD, CONCRETE, RUST));
    level.block(aabb(-2080..-1952, -400..32, BALCONY_Z - 12..BALCONY_Z), PLATES);
    level.block(aabb(-2080..-1296, 32..160, BALCONY_Z - 12..BALCONY_Z), PLATES);
    level.railing([-1956, -508, BALCONY_Z], [-1956, 32, BALCONY_Z], RUST);
    level.railing([-1950, 36, BALCONY_Z], [-1400, 36, BALCONY_Z], RUST);
    valve(level, [-1760, 160, BALCONY_Z], South, "pumps");
}

fn workshop(level: &mut LevelBuilder) {
    let lining = textures(TREAD, CONCRETE, CONCRETE);
    level.room(aabb(-1464..-1336, 176..640, BALCONY_Z..BALCONY_Z + 128), lining);
    level
        .doorway(aabb(-1448..-1352, 160..176, BALCONY_Z..BALCONY_Z + 104), Y, RUST, BULKHEAD)
        .opened_by("pumps")
        .message(HELD_BY_A_VALVE);
    level.dropping_bars(aabb(-1464..-1336, 208..216, BALCONY_Z..BALCONY_Z + 128), "key");
    pipe(level, [-1452, 176, BALCONY_Z + 108], [-1452, 640, BALCONY_Z + 108], 10);
    level.wall_lantern([-1336, 420, BALCONY_Z + 84], West, 240, GREEN_LIGHT);
    let shop = aabb(-1640..-1080, 640..1100, BALCONY_Z..BALCONY_Z + 168);
    level.room(shop, textures(PLANKS, BRICK, BEAMS));
    for x in [-1460, -1260] {
        level.beam([x, 870, BALCONY_Z], [x, 870, shop.top() - 16], 16, BEAMS);
    }
    level.block(aabb(-1640..-1080, 860..880, shop.top() - 16..shop.top()), BEAMS);
    level.table(aabb(-1500..-1300, 1044..1100, BALCONY_Z..BALCONY_Z + 30), PLANKS, BEAMS);
    level.crates([-1176, 644, BALCONY_Z], 48, &[".2", "12"]);
    level.barrel([-1610, 1070, BALCONY_Z]);
    level.hanging_lantern([-1360, 960, shop.top()], 44, 400, WARM_LIGHT);
    level.block(aabb(-1620..-1556, 830..894, BALCONY_Z..BALCONY_Z + 16), PLATES);
    level.light([-1570, 862, BALCONY_Z + 90], 280, 200, COLD_LIGHT);

    // The key springs the lockers on both sides of the workshop.
    for (locker, side) in [(aabb(-1712..-1640, 680..792, 0..0), East), (aabb(-1240..-1112, 1100..1172, 0..0), South)] {
        let locker = locker.with_z(BALCONY_Z..BALCONY_Z + 104);
        level.room(locker, lining);
        level.door(locker.side_slab(side, 8), BULKHEAD).with_key("speed", 300).opened_by("key");
    }

    level.archway(aabb(-1080..-300, 936..1048, BALCONY_Z..BALCONY_Z + 128), X, textures(FLAGSTONES, BRICK, BRICK));
    // The balcony is a one-way drop, so the player must not reach it without the key.
    level
        .portcullis(aabb(-1072..-1056, 936..1048, BALCONY_Z..BALCONY_Z + 128), X, "key")
        .message(["Taking the key raises it.", "Se alza al coger la llave."]);
    level.wall_lantern([-720, 1048, BALCONY_Z + 60], South, 280, GREEN_LIGHT);

    let store = aabb(-1320..-1140, 400..560, BALCONY_Z..BALCONY_Z + 112);
    level.room(store, lining);
    level.room(aabb(-1336..-1320, 480..552, BALCONY_Z..BALCONY_Z + 80), lining);
    level.door(aabb(-1333..-1324, 480..552, BALCONY_Z..BALCONY_Z + 80), VALVE).shootable();
    level.hanging_lantern([-1230, 480, store.top()], 30, 200, WARM_LIGHT);
    level.secret(store.grown(-16));
}
