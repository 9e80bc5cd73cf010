//! Streets, and the houses that line them.

use super::*;
use crate::noise::hash;

pub const SHUTTERS: Texture = BEAMS.fitted();
const STOREY_HEIGHT: i32 = 104;

/// A pseudo-random number below `count` that depends only on the seed and the position.
pub fn hashed_choice(seed: u32, [x, y, z]: Point, count: i32) -> i32 {
    (hash(seed, x + z, y) * count as f32) as i32
}

/// Lights one window in three.
fn sometimes_lit(window: Texture, position: Point) -> Texture {
    if window == WINDOW && hashed_choice(7, position, 3) == 0 { LIT_WINDOW } else { window }
}

impl LevelBuilder {
    /// Open ground with a wall `wall_height` tall round it, and sky above that.
    pub fn walled_yard(&mut self, bounds: Bounds, floor: Texture, wall: Texture, wall_height: i32) {
        self.open_air(bounds, floor);
        self.room(bounds.with_z(bounds.bottom()..bounds.bottom() + wall_height), textures(floor, wall, SKY));
    }

    /// A building with bare walls up to the box's top, and a roof above.
    pub fn plain_building(&mut self, bounds: Bounds, ridge: Axis, wall: Texture) {
        let rise = (bounds.length(ridge.other()) * 3 / 10).min(112);
        self.structural_block(bounds, wall);
        self.roof(bounds.grown(12).with_z(bounds.top()..bounds.top() + rise), ridge, wall);
    }

    /// A row of windows along one side of a building, with their sills at `z`.
    pub fn windows(&mut self, building: Bounds, facing: Side, z: i32, count: i32) {
        for foot in points_along_side(building, facing, z, count) {
            self.panel(foot, facing, [40, 56], sometimes_lit(WINDOW, foot));
        }
    }

    /// A facing 32 tall along the bottom of a thin box.
    pub fn dado(&mut self, bounds: Bounds, facing: Side, texture: Texture) {
        let strip = bounds.with_z(bounds.bottom()..bounds.bottom() + 32);
        self.add_detail(DetailKind::Illusionary, Brush::block(strip, SKIP).with_face(facing, texture));
    }

    /// Decorates a house's front from the box's bottom up: a stone base, a shut door, windows and perhaps a balcony.
    pub fn facade(&mut self, house: Bounds, facing: Side) {
        let ground = house.bottom();
        let bays = (house.length(facing.axis().other()) / 116).max(1);
        let foot = [ASHLAR, RUBBLE, DADO][hashed_choice(1, house.min, 3) as usize];
        self.dado(house.side_slab(facing, -1), facing, foot);
        let door = hashed_choice(2, house.min, bays);
        let balcony = hashed_choice(3, house.min, bays + 1);
        let window = if hashed_choice(4, house.min, 3) == 0 { SHUTTERS } else { WINDOW };
        for storey in 0..(house.height() + 8) / STOREY_HEIGHT {
            for (bay, floor) in (0..).zip(points_along_side(house, facing, ground + storey * STOREY_HEIGHT, bays)) {
                if (storey, bay) == (0, door) {
                    self.panel(floor, facing, [80, 88], BOARDED_DOOR);
                } else if (storey, bay) == (1, balcony) {
                    self.panel(facing.step(floor, 0, 8), facing, [44, 76], SHUTTERS);
                    self.trim(on_wall(floor, facing, 76, 8, 26), ASHLAR);
                    self.trim(on_wall(facing.step(floor, 0, 8), facing, 72, 28, 24), BARS.sized(28));
                } else {
                    self.panel(
                        facing.step(floor, 0, if storey == 0 { 40 } else { 26 }),
                        facing,
                        [36, 50],
                        sometimes_lit(window, floor),
                    );
                }
            }
        }
    }

    /// A row of houses that divide the box's length evenly, each given by its height and its wall texture.
    pub fn house_row(&mut self, row: Bounds, facing: Side, houses: &[(i32, Texture)]) {
        let along = facing.axis().other();
        let party_wall = |house: i32| row.span(along).start + row.length(along) * house / houses.len() as i32;
        for (index, &(height, wall)) in (0..).zip(houses) {
            let house = row.with_span(along, party_wall(index)..party_wall(index + 1));
            let house = house.with_z(row.bottom()..row.bottom() + height);
            self.plain_building(house, if hashed_choice(5, house.min, 3) == 0 { facing.axis() } else { along }, wall);
            self.facade(house, facing);
        }
    }

    /// Merlons along the top of a wall.
    pub fn battlements(&mut self, wall: Bounds, along: Axis, texture: Texture) {
        for start in wall.span(along).step_by(80).filter(|start| start + 44 <= wall.span(along).end) {
            self.block(wall.with_span(along, start..start + 44).with_z(wall.top()..wall.top() + 32), texture);
        }
    }

    /// A board that slopes down and out from a wall. `position` is at the middle of its upper edge.
    pub fn awning(&mut self, position: Point, facing: Side, [width, depth]: [i32; 2], texture: Texture) {
        let edge = |position| on_wall(position, facing, width, 6, 0);
        self.solid(Brush::loft(
            edge(position),
            edge(facing.step(position, depth, -depth / 3)),
            textures(texture, BEAMS, BEAMS),
        ));
    }
}

/// Points spread evenly along one side of a box.
pub fn points_along_side(bounds: Bounds, side: Side, z: i32, count: i32) -> impl Iterator<Item = Point> {
    let along = side.axis().other();
    (0..count).map(move |bay| {
        along.point(
            bounds.span(along).start + bounds.length(along) * (2 * bay + 1) / (2 * count),
            bounds.side_coordinate(side),
            z,
        )
    })
}
