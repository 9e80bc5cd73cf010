//! The warehouse: lanes between crates, and a lift to the gallery from which the loading doors are opened.

use super::*;

pub const GALLERY_Z: i32 = 192;
const HALL: Bounds = aabb(-268..700, 416..1400, 0..336);

pub fn build(level: &mut LevelBuilder) {
    walls(level);
    gallery(level);
    goods(level);
}

fn walls(level: &mut LevelBuilder) {
    for x in [-300, 44, 388] {
        let bay = aabb(x..x + 344, 384..560, 0..344);
        level.plain_building(bay, Y, BRICK);
        level.windows(bay, South, 232, 3);
        level.block(aabb(x..x + 24, 372..384, 0..344), ASHLAR);
        if x != 44 {
            level.windows(bay, South, 72, 2);
        }
    }
    level.trim(aabb(-300..732, 378..384, 184..204), FRIEZE);
    let side = aabb(-300..-240, 600..1760, 64..352);
    level.plain_building(side, Y, BRICK);
    level.windows(side.with_span(Y, 776..1584), West, 230, 6);
    level.room(HALL, textures(CONCRETE, BRICK, BEAMS));
    level
        .doorway(aabb(-300..-268, 1120..1232, 64..176), X, ASHLAR, DOOR)
        .opened_by("store")
        .message(["Locked. Look for a switch in the tavern.", "Cerrado. Busca un interruptor en la taberna."]);
    level.wall_lantern([-300, 1270, 160], West, 280, WARM_LIGHT);
    level
        .doorway(aabb(136..296, 384..416, 0..144), Y, ASHLAR, GATE)
        .opened_by("loading")
        .message(["These doors are worked from the gallery.", "Estas puertas se abren desde la galería."]);
    level.dropping_bars(aabb(136..296, 408..414, 0..144), "quayside");
    level.trigger_once(aabb(-536..1700, 80..120, 0..96), "quayside");
    level.wall_lantern([340, 384, 120], South, 300, WARM_LIGHT);
    level.structural_block(aabb(-268..-140, 1080..1400, 0..64), textures(PLANKS, ASHLAR, ASHLAR));
    level.stairs(aabb(-140..-20, 1120..1232, 0..64), West, PLANKS);
    for y in [660, 920, 1180] {
        level.block(aabb(-268..700, y - 10..y + 10, 312..336), BEAMS);
        level.beam([216, y, 0], [216, y, 312], 20, BEAMS);
        for x in [146, 286] {
            level.beam([216, y, 236], [x, y, 316], 10, BEAMS);
        }
    }
    level.hanging_lantern([-60, 1180, 312], 130, 420, WARM_LIGHT);
    level.hanging_lantern([400, 920, 312], 130, 420, WARM_LIGHT);
    level.hanging_lantern([0, 660, 312], 100, 420, WARM_LIGHT);
    for x in [-100, 120, 340] {
        level.panel([x, 1400, 200], South, [64, 88], WINDOW);
    }
    level.light([200, 1330, 230], 200, 400, COLD_LIGHT);
}

fn gallery(level: &mut LevelBuilder) {
    let boards = textures(PLANKS, BEAMS, BEAMS);
    level.block(aabb(572..700, 544..1160, GALLERY_Z - 12..GALLERY_Z), boards);
    level.structural_block(aabb(572..700, 1160..1272, 0..GALLERY_Z), textures(PLANKS, BRICK, BRICK));
    level.block(aabb(-268..700, 416..544, GALLERY_Z - 12..GALLERY_Z), boards);
    level.lift(aabb(572..700, 1272..1400, 0..GALLERY_Z), GALLERY_Z - 4, textures(TREAD, GREEN_IRON, RUST));
    level.wall_lantern([520, 1400, 100], South, 260, COLD_LIGHT);
    for parapet in [aabb(572..578, 544..1268, 0..0), aabb(-140..578, 538..544, 0..0)] {
        level.block(parapet.with_z(GALLERY_Z..GALLERY_Z + 28), PLANKS);
    }
    level.stairs(aabb(-268..-140, 544..856, 0..GALLERY_Z), South, boards);
    // These bars keep the player from reaching the gallery by the stairs until the switch lifts them.
    level.door(aabb(-268..-140, 536..544, GALLERY_Z..GALLERY_Z + 144), BARS).opened_by("loading");
    level.add_detail(DetailKind::Fence, Brush::block(aabb(-140..-20, 536..544, GALLERY_Z..336), BARS));
    level
        .switch([-268, 476, GALLERY_Z + 28], East, SWITCH, "loading")
        .message(["The loading doors are open.", "Las puertas de carga están abiertas."]);
    level.wall_lantern([-180, 416, GALLERY_Z + 84], North, 260, WARM_LIGHT);
    level.wall_lantern([700, 700, GALLERY_Z + 84], West, 280, WARM_LIGHT);
    level.wall_lantern([400, 416, 110], North, 280, WARM_LIGHT);
}

fn goods(level: &mut LevelBuilder) {
    level.crates([44, 952, 0], 64, &["2", "2", "2", "21", "2", "2", "1"]);
    level.crates([300, 700, 0], 64, &["..21", "", "", "12", ".2", "..", "221"]);
    level.crates([-30, 690, 0], 64, &["1", "21"]);
    level.crates([300, 1272, 0], 64, &["2", "1"]);
    level.barrel([-236, 1370, 64]);
    level.barrel([670, 580, 0]);
    level.barrel([664, 620, 0]);

    // The secret is reached by a jump from the gallery, over its parapet.
    level.secret(aabb(428..492, 1084..1148, 128..192));
    level.item(MegaHealth, [460, 1116, 128]);
}
