//! The plating shop, the pump house and the timber shed.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    plating_shop(level);
    pump_house(level);
    timber_shed(level);
}

fn door(level: &mut LevelBuilder, opening: Bounds, through: Axis) {
    level.room(opening, STONE);
    level.frame(opening, through, ASHLAR);
}

fn plating_shop(level: &mut LevelBuilder) {
    let shop = aabb(-560..304, 496..960, 0..304);
    let hall = shop.grown(-24).with_z(0..288);
    for x in [-560, -272, 16] {
        level.plain_building(shop.with_span(X, x..x + 288), Y, BRICK);
    }
    level.room(hall, textures(CONCRETE, BRICK, BEAMS));
    level.rafters(hall, Y, 4, RUST);
    level.windows(shop, South, 236, 6);
    level.windows(shop, East, 170, 3);
    level.windows(shop, West, 170, 3);
    for x in [-400, 40] {
        door(level, aabb(x..x + 128, 496..520, 0..100), Y);
        level.wall_lantern([x + 64, 496, 140], South, 320, WARM_LIGHT);
    }
    door(level, aabb(-208..-80, 496..520, DECK_Z..DECK_Z + 88), Y);
    level.block(hall.side_slab(South, 128).with_z(DECK_Z - 12..DECK_Z), textures(TREAD, RUST, RUST));
    level.railing([-404, 644, DECK_Z], [148, 644, DECK_Z], RUST);
    for side in [West, East] {
        door(level, shop.side_slab(side, 24).with_span(Y, 534..634).with_z(0..100), X);
        level.stairs(
            hall.side_slab(side, 128).with_span(Y, 648..840).with_z(0..DECK_Z),
            South,
            textures(TREAD, RUST, RUST),
        );
    }
    level.panel([-170, 496, 40], South, [56, 42], DANGER_SIGN);

    // The forge is nearly the only light, so the gallery and the space under it are dark.
    let hearth = aabb(-200..-56, 864..936, 0..36);
    level.block(hearth, textures(COALS, BRICK, BRICK));
    level.solid(Brush::loft(hearth.with_z(110..110), aabb(-152..-104, 900..936, 190..288), RUST));
    level.flame([-128, 896, 36], 1.2, 480, 620);
    level.block(aabb(-330..-250, 740..790, 0..44), textures(TREAD, GREEN_IRON, RUST));
    level.crates([0, 740, 0], 48, &["21"]);
    for x in [-330, 70] {
        level.panel([x, 936, 150], South, [64, 88], WINDOW);
        level.light([x, 880, 190], 170, 340, COLD_LIGHT);
    }
}

fn pump_house(level: &mut LevelBuilder) {
    let house = aabb(-720..-240, -960..-560, 0..208);
    level.plain_building(house, Y, WHITEWASH);
    level.dado(house.side_slab(North, -1), North, ASHLAR);
    level.windows(house, North, 90, 4);
    level.room(house.grown(-24).with_z(0..176), textures(TREAD, BRICK, BEAMS));
    for side in [West, East] {
        door(level, house.side_slab(side, 24).with_span(Y, -832..-704).with_z(0..112), X);
        level.wall_lantern([house.side_coordinate(side), -660, 110], side, 280, WARM_LIGHT);
    }
    let well = aabb(-496..-368, -840..-600, DOCK_Z..0);
    level.room(well, textures(CONCRETE, BRICK, BRICK));
    level.stairs(well, South, STONE);
    for x in [-500, -364] {
        level.railing([x, -816, 0], [x, -590, 0], GREEN_IRON);
    }
    level.lathe([-640, -636, 0], 8, &[[44, 0], [44, 96], [14, 124], [14, 176]], GREEN_IRON);
    level.panel([-560, -936, 24], North, [72, 72], VALVE);
    level.hanging_lantern([-432, -860, 176], 44, 340, [150, 255, 200]);
    level.lathe([-660, -620, 208], 8, &[[36, 0], [26, 260], [34, 276]], BRICK);
    level.particles(Smoke, [-660, -620, 490]).scale(1.6);
}

fn timber_shed(level: &mut LevelBuilder) {
    let shed = aabb(480..1000, -880..-680, 0..140);
    level.roof(shed.grown(28).with_z(140..210), X, PLANKS);
    for side in [North, South] {
        for foot in points_along_side(shed.stretched(X, 80), side, 0, 4) {
            level.beam(foot, side.step(foot, 0, 140), 14, BEAMS);
        }
    }
    for (x, y) in [(500, -760), (820, -850)] {
        level.block(aabb(x..x + 160, y..y + 56, 0..68), textures(BEAMS, PLANKS, BEAMS));
    }
    level.hanging_lantern([740, -780, 140], 34, 260, WARM_LIGHT);
}
