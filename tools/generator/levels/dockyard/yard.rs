//! The yard: the buildings and the sea wall that close it in, the timber pond, and the goods that give cover.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level.open_air(aabb(-1312..1312, -1120..1120, 0..SKY_Z), COBBLES);
    level.level_hint(aabb(-1312..1312, -1120..1120, 0..DECK_Z));
    let offices = [(232, PLASTER), (312, WHITEWASH), (216, BRICK), (328, PLASTER), (232, WHITEWASH), (240, BRICK)];
    level.house_row(aabb(-1312..-1152, -960..960, 0..0), East, &offices);
    warehouses(level, aabb(-1312..-560, 960..1120, 0..256), South, 2);
    level.structural_block(aabb(-560..304, 960..1120, 0..304), BRICK);
    warehouses(level, aabb(304..1312, 960..1120, 0..240), South, 3);
    warehouses(level, aabb(-1312..1312, -1120..-960, 0..240), North, 8);
    sea_wall(level);
    timber_pond(level);
    goods(level);
    for foot in [[-840, 330, 0], [-840, -330, 0], [930, -330, 0], [930, 330, 0], [-860, 800, 0], [180, -820, 0]] {
        level.lamp_post(foot, 340, WARM_LIGHT);
    }
}

/// A row of gabled brick bays, each with a shut gate.
fn warehouses(level: &mut LevelBuilder, row: Bounds, facing: Side, bays: i32) {
    let edge = |bay| row.min[0] + row.length(X) * bay / bays;
    for bay in (0..bays).map(|bay| row.with_span(X, edge(bay)..edge(bay + 1))) {
        let [x, y] = [bay.base_centre()[0], bay.side_coordinate(facing)];
        level.plain_building(bay, Y, BRICK);
        level.windows(bay, facing, 156, 2);
        level.panel([x, y, 0], facing, [112, 120], GATE);
        level.trim(on_wall([x, y, 120], facing, 136, 14, 6), ASHLAR);
        level.trim(on_wall([bay.min[0] + 12, y, 0], facing, 24, bay.height(), 6), ASHLAR);
    }
}

fn sea_wall(level: &mut LevelBuilder) {
    let wall = aabb(1152..1312, -960..960, 0..176);
    level.structural_block(wall, textures(FLAGSTONES, GREAT_ASHLAR, ASHLAR));
    level.battlements(wall.side_slab(West, 20), Y, ASHLAR);
    level.clip(wall.with_z(176..SKY_Z));
    for y in [-720, -440, 440, 720] {
        level.buttress([1152, y, 0], West, 160, ASHLAR);
    }
    level.panel([1152, 0, 0], West, [200, 150], WELDED_DOOR);
    for y in [-170, 170] {
        level.turret([1184, y, 0], 56, 288);
        level.wall_lantern([1128, y, 120], West, 300, if y < 0 { [255, 90, 70] } else { [110, 255, 150] });
    }
}

/// Where spars are seasoned. It is the short way across this corner, and a loud one.
fn timber_pond(level: &mut LevelBuilder) {
    let pond = aabb(480..1008, 624..864, -16..0);
    level.room(pond, textures(EARTH, ASHLAR, ASHLAR));
    level.liquid(pond.with_z(-16..-4), WATER);
    for (x, y) in [(520, 830), (560, 802), (740, 660)] {
        level.solid(Brush::rod([([x, y, -12], 11), ([x + 230, y + 8, -12], 9)], 6, BEAMS));
    }
    level.wall_lantern([700, 960, 130], South, 340, COLD_LIGHT);
}

fn goods(level: &mut LevelBuilder) {
    level.crates([-1010, 520, 0], 64, &["12", "221"]);
    level.crates([-760, 690, 0], 56, &["2", "1"]);
    level.crates([-1152, -130, 0], 64, &["1", "21", "2"]);
    level.crates([-1010, -640, 0], 64, &["21", "12", ".1"]);
    level.crates([-60, -960, 0], 56, &["1", "221"]);
    level.crates([960, -560, 0], 56, &["12"]);
    level.crates([350, 760, 0], 48, &["1", "2"]);
    level.crates([-300, -470, 0], 48, &["21"]);
    for foot in [[-1124, 400, 0], [-1120, 436, 0], [1120, -560, 0], [-750, -930, 0], [1116, 900, 0]] {
        level.barrel(foot);
    }
    // A boiler waits on its cradles at the head of the dock.
    for y in [-70, 46] {
        level.block(aabb(-960..-864, y..y + 24, 0..28), BEAMS);
    }
    level.add_detail(DetailKind::Smooth, Brush::rod([([-912, -110, 66], 48), ([-912, 110, 66], 48)], 10, RUST));
    level.lathe([-912, 20, 108], 8, &[[20, 0], [20, 24], [8, 36]], BRONZE);
}
