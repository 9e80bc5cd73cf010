//! Cliffs, rocks and dead trees, with random shapes seeded by their positions.

use super::*;
use crate::noise::Rng;

pub const CLIFF: Texture = ROCK.sized(224);

/// Returns a function that scales a length by a random percentage from `low` to `high`. The point is its seed.
fn random_scaler([x, y, z]: Point) -> impl FnMut(i32, i32, i32) -> i32 {
    let mut rng = Rng::new((x * 7919 + y * 31 + z).unsigned_abs().into());
    move |length, low, high| length * rng.range(low as f32, high as f32) as i32 / 100
}

impl LevelBuilder {
    /// Hides one wall of a room behind buttresses of rock, with a ragged top.
    pub fn cliff(&mut self, room: Bounds, side: Side, depth: i32) {
        let along = side.axis().other();
        let height = room.height();
        let span = room.span(along);
        let count = (room.length(along) / 240).max(1);
        let width = room.length(along) / count;
        let mut scale = random_scaler(room.side_slab(side, depth).base_centre());
        for start in (0..count).map(|piece| span.start + piece * width) {
            let outline = [
                [-width / 4, 0, 0],
                [width + width / 4, 0, 0],
                [-width / 6, 0, scale(height, 80, 100)],
                [width + width / 6, 0, scale(height, 80, 100)],
                [scale(width, 5, 30), scale(depth, 50, 100), 0],
                [scale(width, 70, 95), scale(depth, 50, 100), 0],
                [scale(width, 20, 80), scale(depth, 85, 110), scale(height, 30, 55)],
                [scale(width, 30, 70), scale(depth, 45, 70), scale(height, 78, 95)],
            ];
            let corners = outline.map(|[on, out, up]| {
                let on = (start + on).clamp(span.start, span.end);
                along.point(on, room.side_coordinate(side) - side.sign() * out, room.bottom() + up)
            });
            self.solid(Brush::hull(&corners, CLIFF));
        }
    }

    /// A boulder, a pinnacle or a heap.
    pub fn crag(&mut self, foot: Point, radius: i32, height: i32, texture: Texture) {
        let [x, y, z] = foot;
        let mut scale = random_scaler(foot);
        let mut corners = Vec::new();
        for (sides, [near, far], [low, high]) in [(5, [75, 105], [0, 0]), (4, [35, 65], [65, 100])] {
            for [east, north] in regular_polygon(radius, sides) {
                corners.push([x + scale(east, near, far), y + scale(north, near, far), z + scale(height, low, high)]);
            }
        }
        self.solid(Brush::hull(&corners, texture));
    }

    pub fn dead_tree(&mut self, foot: Point, height: i32) {
        let [x, y, z] = foot;
        let mut scale = random_scaler(foot);
        let fork = [x + scale(height, -6, 6), y + scale(height, -6, 6), z + height * 2 / 5];
        self.solid(Brush::rod([(foot, 11), (fork, 7)], 5, BEAMS));
        for [east, north] in regular_polygon(height / 6, 3) {
            let elbow = [fork[0] + scale(east, 40, 70), fork[1] + scale(north, 40, 70), z + scale(height, 62, 72)];
            let twigs = [-1, 1].map(|sign| {
                let out = [scale(east, 30, 90) + sign * north / 2, scale(north, 30, 90) - sign * east / 2];
                ([elbow[0] + out[0], elbow[1] + out[1], z + scale(height, 86, 105)], 0)
            });
            for limb in [[(fork, 4), (elbow, 2)], [(elbow, 2), twigs[0]], [(elbow, 2), twigs[1]]] {
                self.add_detail(DetailKind::Illusionary, Brush::rod(limb, 3, BEAMS));
            }
        }
    }
}
