//! The workshops round the furnace hall.

use super::*;

const DAYLIGHT: Colour = [190, 210, 255];

pub fn build(level: &mut LevelBuilder) {
    coal_store(level);
    casting_floor(level);
    forge(level);
    office(level);
    blowing_house(level);
    ore_bins(level);
}

fn high_windows(level: &mut LevelBuilder, room: Bounds, side: Side, sill: i32, count: i32) {
    for foot in points_along_side(room, side, sill, count) {
        level.panel(foot, side.opposite(), [80, 112], WINDOW);
        level.light(side.opposite().step(foot, 72, 40), 300, 560, DAYLIGHT);
    }
}

fn coal_store(level: &mut LevelBuilder) {
    let store = aabb(-1600..-832, -1408..-832, 0..224);
    level.room(store, textures(COBBLES, BRICK, BEAMS));
    level.doorway(aabb(-832..-768, -1184..-1072, 0..112), X, ASHLAR, DOOR);
    level.arcade(store.with_span(Y, -1240..-1208), X, 4, 32, BRICK);
    level.arcade(store.with_span(Y, -1032..-1000), X, 4, 32, BRICK);
    for foot in [[-1000, -1400, 0], [-1310, -1390, 0], [-1000, -850, 0], [-1560, -860, 0]] {
        level.crag(foot, 120, 96, SLAG);
    }
    level.hanging_lantern([-960, -1120, 224], 90, 200, WARM_LIGHT);
    let passage = aabb(-1376..-1248, -832..-576, 0..144);
    level.archway(passage, Y, PASSAGE);
    shut_behind(level, passage.side_slab(North, 32), Y, "casting");
    level.panel([-1200, -832, 56], South, [56, 40], DANGER_SIGN);
    level.wall_lantern([-1376, -720, 84], East, 240, WARM_LIGHT);

    let bunker = aabb(-1824..-1680, -1392..-1248, 0..96);
    level.room(aabb(-1680..-1600, -1360..-1288, 0..44), RUST);
    level.room(bunker, textures(SLAG, BRICK, BRICK));
    level.light([-1690, -1324, 30], 280, 220, COLD_LIGHT);
    level.secret(bunker);
    level.items(&[(Grenades, [-1780, -1350, 0]), (LightArmour, [-1780, -1290, 0])]);
}

fn casting_floor(level: &mut LevelBuilder) {
    let floor = aabb(-1856..-768, -576..576, 0..SECOND_GALLERY_Z);
    level.room(floor, textures(EARTH, SHOP.side, SHOP.down));
    level.paint_floor(aabb(-1408..-1216, -576..576, 0..0), FLAGSTONES);
    level.paint_floor(aabb(-1408..-1216, -48..48, 0..0), GRATING);
    level.rafters(floor, Y, 4, GREEN_IRON);
    runnel(level, aabb(-1206..-778, -40..40, 0..0));
    runnel(level, aabb(-1700..-1418, -40..40, 0..0));
    firebox(level, [-768, 0, 24], West);
    ladle(level, [-1560, 0, 130], SECOND_GALLERY_Z);
    for x in [-1530, -1060] {
        for y in [-290, 290] {
            pillar(level, [x, y, 0], SECOND_GALLERY_Z);
        }
    }
    for (foot, radius) in [([-1760, 470, 0], 64), ([-870, -470, 0], 56), ([-1770, -300, 0], 40)] {
        level.bell(foot, radius);
    }
    crucible(level, [-1700, -500, 0], 40);
    crucible(level, [-880, 500, 0], 36);
    high_windows(level, floor, West, 230, 3);
    high_windows(level, floor, South, 230, 2);
    level.wall_lantern([-1440, -576, 100], North, 340, WARM_LIGHT);
    level.wall_lantern([-768, 150, 100], West, 340, WARM_LIGHT);
    level.wall_lantern([-1312, 576, 110], South, 360, WARM_LIGHT);

    catwalk(level, aabb(-1256..-768, -56..56, 0..FIRST_GALLERY_Z), &[North, South]);
    catwalk(level, aabb(-1368..-1256, -56..56, 0..FIRST_GALLERY_Z), &[West, South]);
    catwalk(level, aabb(-1368..-1256, 56..576, 0..FIRST_GALLERY_Z), &[West, East]);
    for [x, y] in [[-1364, -52], [-1260, 60], [-1364, 380], [-1260, 380], [-1000, -52], [-1000, 52]] {
        level.trim(Bounds::from_base_centre([x, y, FIRST_GALLERY_Z], 4, SECOND_GALLERY_Z - FIRST_GALLERY_Z), RUST);
    }
    level.hanging_lantern([-1312, 0, SECOND_GALLERY_Z], 110, 340, WARM_LIGHT);
    level.doorway(aabb(-1368..-1256, 576..640, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 112), Y, RUST, BULKHEAD);
}

fn forge(level: &mut LevelBuilder) {
    let forge = aabb(768..1792, -640..448, 0..SECOND_GALLERY_Z - 32);
    level.room(forge, SHOP);
    level.rafters(forge, Y, 3, GREEN_IRON);
    for [x, y] in [[1130, -330], [1450, -330], [1290, 30]] {
        steam_hammer(level, [x, y, 0]);
    }
    for foot in points_along_side(forge, South, 0, 3) {
        firebox(level, foot, North);
        let hood = on_wall(East.step(foot, 0, 110), North, 144, 16, 72);
        level.solid(Brush::loft(hood, on_wall(East.step(foot, 0, 220), North, 56, 0, 32), RUST));
        level.block(on_wall(East.step(foot, 0, 220), North, 56, forge.top() - 220, 32), BRICK);
    }
    high_windows(level, forge.with_span(Y, -640..128), East, 200, 2);
    level.crates([1696, -240, 0], 48, &["12", "01"]);
    level.barrel([790, -600, 0]);

    catwalk(level, aabb(768..912, -72..304, 0..FIRST_GALLERY_Z), &[East, South]);
    catwalk(level, aabb(768..912, 304..448, 0..FIRST_GALLERY_Z), &[]);
    catwalk(level, aabb(912..1664, 304..448, 0..FIRST_GALLERY_Z), &[South]);
    catwalk(level, aabb(1664..1792, 304..448, 0..FIRST_GALLERY_Z), &[]);
    level.block(aabb(1664..1792, 304..448, 0..FIRST_GALLERY_Z - 16), GREEN_IRON);
    for foot in [[896, -56, 0], [896, 320, 0], [1280, 320, 0]] {
        stanchion(level, foot);
    }
    gallery_gate(level, aabb(1128..1144, 312..440, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 100), "office")
        .message(["It opens from the office", "Se abre desde la oficina"]);
    level.lift(aabb(1666..1790, 178..302, 0..FIRST_GALLERY_Z + 4), FIRST_GALLERY_Z, textures(GRATING, RUST, RUST));
    level.wall_lantern([1792, 140, 100], West, 340, COLD_LIGHT);
    level.wall_lantern([1090, 448, 100], South, 320, WARM_LIGHT);
    level.wall_lantern([1440, 448, FIRST_GALLERY_Z + 92], South, 340, WARM_LIGHT);
    level.wall_lantern([768, 160, FIRST_GALLERY_Z + 92], East, 320, WARM_LIGHT);

    let plate = aabb(1440..1520, 448..464, 0..88);
    let locker = aabb(1408..1552, 464..592, 0..112);
    level.room(plate, RUST);
    level.door(plate.stretched(Y, -2), VALVE).shootable();
    level.room(locker, PASSAGE);
    level.light([1480, 530, 80], 240, 180, COLD_LIGHT);
    level.secret(locker);
    level.items(&[(Fury, [1450, 550, 0]), (Shield, [1510, 550, 0])]);
}

fn steam_hammer(level: &mut LevelBuilder, foot: Point) {
    let [x, y, _] = foot;
    for sign in [-1, 1] {
        let leg = [[x + 72 * sign, 0], [x + 36 * sign, 0], [x + 28 * sign, 200], [x + 52 * sign, 200]];
        level.solid(Brush::upright_prism(X, &leg, [y - 24, y + 24], GREEN_IRON));
    }
    level.block(aabb(x - 36..x + 36, y - 28..y + 28, 0..36), TREAD);
    level.add_detail(DetailKind::Fullbright, Brush::block(aabb(x - 10..x + 10, y - 34..y + 34, 36..44), MOLTEN));
    level.block(aabb(x - 24..x + 24, y - 20..y + 20, 64..200), RUST);
    level.lathe(foot, 8, &[[56, 200], [56, 216], [36, 216], [36, 300], [10, 320], [10, SECOND_GALLERY_Z - 32]], BRONZE);
    for sign in [-1, 1] {
        level.light([x, y + 60 * sign, 56], 380, 340, MOLTEN_LIGHT);
    }
}

fn office(level: &mut LevelBuilder) {
    let office = aabb(1088..1600, 496..880, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 160);
    level.room(office, textures(PLANKS, PLASTER, BEAMS));
    level.doorway(aabb(1232..1328, 448..496, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 104), Y, ASHLAR, DOOR);
    level.rafters(office, Y, 2, BEAMS);
    level.table(aabb(1380..1520, 690..750, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 34), PLANKS, BEAMS);
    level.crates([1088, 784, FIRST_GALLERY_Z], 48, &["21", "10"]);
    level.bell([1490, 720, FIRST_GALLERY_Z + 34], 10);
    level.panel([1450, 880, FIRST_GALLERY_Z + 48], South, [64, 80], WINDOW);
    level.hanging_lantern([1450, 780, office.top()], 50, 320, WARM_LIGHT);
    level.wall_lantern([1088, 640, FIRST_GALLERY_Z + 84], East, 260, WARM_LIGHT);
}

fn blowing_house(level: &mut LevelBuilder) {
    let house = aabb(-1984..-1088, 640..1344, FIRST_GALLERY_Z..SECOND_GALLERY_Z + 192);
    level.room(house, textures(TREAD, CONCRETE.sized(128), BEAMS));
    level.rafters(house, Y, 3, GREEN_IRON);
    for y in [790, 1030] {
        let leather = |x, half, top| aabb(x..x, y - half..y + half, FIRST_GALLERY_Z..FIRST_GALLERY_Z + top);
        level.solid(Brush::loft(leather(-1984, 72, 150), leather(-1760, 24, 48), textures(PLANKS, BEAMS, BEAMS)));
        pipe(level, [[-1770, y, FIRST_GALLERY_Z + 26], [-1680, y, FIRST_GALLERY_Z + 26]], 16);
        level.lathe([-1660, y, FIRST_GALLERY_Z], 8, &[[40, 0], [40, 96], [20, 120], [20, house.height()]], GREEN_IRON);
    }
    pillar(level, [-1440, 960, FIRST_GALLERY_Z], house.height());
    level.walled_stairs(
        aabb(-1616..-1232, 1216..1344, FIRST_GALLERY_Z..SECOND_GALLERY_Z),
        East,
        South,
        textures(TREAD, RUST, RUST),
    );
    catwalk(level, aabb(-1232..-1088, 640..1216, 0..SECOND_GALLERY_Z), &[West]);
    catwalk(level, aabb(-1232..-1088, 1216..1344, 0..SECOND_GALLERY_Z), &[]);
    for y in [760, 1060] {
        stanchion(level, [-1216, y, FIRST_GALLERY_Z]);
        level.panel([-1088, y + 100, FIRST_GALLERY_Z], West, [128, 128], VALVE);
    }
    high_windows(level, house, West, FIRST_GALLERY_Z + 220, 2);
    level.wall_lantern([-1700, 1344, FIRST_GALLERY_Z + 100], South, 380, [150, 255, 190]);
    level.wall_lantern([-1520, 640, FIRST_GALLERY_Z + 100], North, 380, [150, 255, 190]);
    level.wall_lantern([-1088, 1000, FIRST_GALLERY_Z + 100], West, 300, WARM_LIGHT);
    level.wall_lantern([-1088, 1100, SECOND_GALLERY_Z + 92], West, 380, WARM_LIGHT);
    level.archway(aabb(-1088..-560, 704..816, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 128), X, PASSAGE);
    level.room(aabb(-560..-448, 576..816, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 128), PASSAGE);
    level.wall_lantern([-448, 760, SECOND_GALLERY_Z + 84], West, 380, WARM_LIGHT);
}

fn ore_bins(level: &mut LevelBuilder) {
    let loft = aabb(704..1600, -448..384, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 256);
    level.room(loft, textures(PLANKS, BRICK, BEAMS));
    level.archway(aabb(576..704, -56..56, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 128), X, PASSAGE);
    level.rafters(loft, Y, 3, BEAMS);
    tramway(level, aabb(1120..1184, -448..384, SECOND_GALLERY_Z..SECOND_GALLERY_Z), &[-330, 240]);
    for x in [900, 1400] {
        for y in [-230, 170] {
            let spout = Bounds::from_base_centre([x, y, SECOND_GALLERY_Z + 110], 48, 0);
            level.solid(Brush::loft(spout, Bounds::from_base_centre([x, y, loft.top() - 40], 200, 40), RUST));
            level.crag([x, y, SECOND_GALLERY_Z], 72, 96, SLAG);
        }
        level.hanging_lantern([x, -30, loft.top()], 120, 420, WARM_LIGHT);
    }
    firebox(level, [1600, -30, SECOND_GALLERY_Z], West);
    high_windows(level, loft, North, SECOND_GALLERY_Z + 90, 1);
    high_windows(level, loft, South, SECOND_GALLERY_Z + 90, 1);
}
