//! Open spaces ringed with houses, and the passages, bells, trees and washing lines that the town's areas share.

use super::*;
use std::ops::Range;

const HOUSE_DEPTH: i32 = 112;
/// How far a balcony is above the street.
pub const BALCONY_RISE: i32 = 144;

/// What takes the place of ordinary houses along part of a side.
#[derive(Clone, Copy)]
pub enum Plot {
    /// A house with a bare ground floor, for a passage to pierce.
    Gatehouse,
    /// A house with a guardroom, whose door springs open when this name is fired.
    Guardhouse(&'static str),
    Street,
    Reserved,
}

/// Rings `walk` with houses. The plots of each side must be in rising order. The box's top is the sky.
pub fn ring_with_houses(level: &mut LevelBuilder, walk: Bounds, floor: Texture, plots: &[(Side, Range<i32>, Plot)]) {
    level.walled_yard(walk, floor, ASHLAR, 208);
    for side in Side::ALL {
        let row = walk.side_slab(side, -HOUSE_DEPTH);
        let along = side.axis().other();
        let mut next = walk.span(along).start;
        for (_, span, plot) in plots.iter().filter(|(own, ..)| *own == side) {
            houses(level, row.with_span(along, next..span.start), side.opposite());
            let bounds = row.with_span(along, span.clone());
            match plot {
                Gatehouse => {
                    level.open_air(bounds, floor);
                    level.plain_building(bounds.with_z(walk.bottom()..walk.bottom() + 248), side.axis(), BRICK);
                    level.windows(bounds, side.opposite(), walk.bottom() + 168, 2);
                }
                Guardhouse(name) => guardhouse(level, bounds, side.opposite(), name),
                Street => level.open_air(bounds, floor),
                Reserved => {}
            }
            next = span.end;
        }
        houses(level, row.with_span(along, next..walk.span(along).end), side.opposite());
    }
}

fn houses(level: &mut LevelBuilder, row: Bounds, facing: Side) {
    let length = row.length(facing.axis().other());
    if length > 0 {
        let style = |house: i32| {
            let wall = [WHITEWASH, PLASTER][((house + hashed_choice(7, row.min, 2)) % 2) as usize];
            ([208, 240, 272][hashed_choice(house as u32, row.max, 3) as usize], wall)
        };
        level.open_air(row, COBBLES);
        level.house_row(row, facing, &(0..(length + 299) / 300).map(style).collect::<Vec<_>>());
    }
}

fn guardhouse(level: &mut LevelBuilder, plot: Bounds, facing: Side, name: &str) {
    let ground = plot.bottom();
    let house = plot.with_z(ground..ground + 256);
    let door = house.side_slab(facing, 0).base_centre();
    level.open_air(plot, COBBLES);
    level.plain_building(house, facing.axis(), WHITEWASH);
    let room = on_wall(facing.step(door, -16, 0), facing.opposite(), 144, 112, 112);
    level.room(room, textures(FLAGSTONES, BRICK, BEAMS));
    let opening = on_wall(door, facing.opposite(), 96, 104, 16);
    level.doorway(opening, facing.axis(), ASHLAR, DOOR).opened_by(name).with_key("speed", 400);
    level.light(facing.step(door, -64, 90), 260, 180, FIRE_LIGHT);
    level.windows(house, facing, ground + BALCONY_RISE + 12, 2);
}

/// A balcony deep enough to stand on. `foot` is on the wall, at the height of its floor.
pub fn balcony(level: &mut LevelBuilder, foot: Point, facing: Side) {
    let floor = on_wall(facing.step(foot, 0, -10), facing, 112, 10, 56);
    level.block(floor, ASHLAR);
    level.panel(foot, facing, [44, 80], SHUTTERS);
    for side in Side::ALL.into_iter().filter(|&side| side != facing.opposite()) {
        let rail = floor.side_slab(side, 2).with_z(floor.top()..floor.top() + 24);
        level.add_detail(DetailKind::Fence, Brush::block(rail, SKIP).with_face(side, BARS.sized(28)));
    }
}

/// A lit passage under houses, arched at both ends. Its floor rises by `rise` towards `direction`.
pub fn passage(level: &mut LevelBuilder, bounds: Bounds, direction: Side, rise: i32) {
    let axis = direction.axis();
    let top = bounds.top() + rise;
    let inside = bounds.stretched(axis, -24).with_z(bounds.bottom()..top);
    level.room(inside, textures(FLAGSTONES, WHITEWASH, BEAMS));
    level.archway(bounds.side_slab(direction.opposite(), 24), axis, STEP_TEXTURES);
    level.archway(bounds.side_slab(direction, 24).translated([0, 0, rise]), axis, STEP_TEXTURES);
    if rise > 0 {
        level.stairs(
            inside.side_slab(direction, 2 * rise).with_z(bounds.bottom()..bounds.bottom() + rise),
            direction,
            STEP_TEXTURES,
        );
    }
    level.hanging_lantern(direction.step(bounds.base_centre(), 0, top - bounds.bottom()), 32, 240 + rise, WARM_LIGHT);
}

/// `foot` is at the bottom of the wall that the bell hangs from.
pub fn alarm_bell(level: &mut LevelBuilder, foot: Point, facing: Side, target: &str) {
    level.trim(on_wall(facing.step(foot, 0, 116), facing, 8, 8, 48), BEAMS);
    level.bell(facing.step(foot, 32, 84), 16);
    level.trim(Bounds::from_base_centre(facing.step(foot, 32, 36), 2, 48), WHITEWASH);
    level.light(facing.step(foot, 64, 70), 260, 180, FIRE_LIGHT);
    level.alarm(facing.step(foot, 48, 0), target);
}

/// A cypress in a stone tub.
pub fn tree(level: &mut LevelBuilder, foot: Point, height: i32) {
    level.block(Bounds::from_base_centre(foot, 56, 24), textures(EARTH, ASHLAR, ASHLAR));
    let leaves = GREEN_IRON.sized(12);
    level.lathe(foot, 5, &[[8, 24], [24, height / 3], [0, height]], leaves);
}

/// A line of sheets that runs east from `from`.
pub fn washing_line(level: &mut LevelBuilder, [x, y, z]: Point, length: i32) {
    level.trim(aabb(x..x + length, y - 1..y + 1, z..z + 2), BEAMS);
    for left in (x + 24..x + length - 60).step_by(60) {
        level.trim(
            aabb(left..left + 44, y..y + 1, z - 36 - 12 * hashed_choice(9, [left, y, z], 3)..z),
            WHITEWASH.sized(256),
        );
    }
}
