//! Tilings that divide a texture into bricks, slabs or stones.

use super::point::{Point, TEXTURE_SIZE, point, repeat};
use crate::noise::hash;

/// The brick, slab or stone that a point falls in.
#[derive(Clone, Copy)]
pub struct Piece {
    pub id: i32,
    /// The point's offset from the piece's centre.
    pub offset: Point,
    /// The point's distance to the piece's outline, negative inside.
    pub distance: f32,
}

impl Piece {
    pub fn block(id: i32, offset: Point, half_width: f32, half_height: f32) -> Self {
        Self { id, offset, distance: offset.rounded_box(half_width, half_height, 3.0) }
    }

    /// A value in 0..1 that is the same all over the piece.
    pub fn random(self, seed: u32) -> f32 {
        hash(seed, self.id, 0)
    }

    /// Shifts `pos` so that noise does not run on from one piece into the next.
    pub fn noise_pos(self, pos: Point) -> Point {
        pos.relative_to(self.random(901) * TEXTURE_SIZE, self.random(902) * TEXTURE_SIZE)
    }
}

/// Staggered rows of blocks, whose joints stray by up to `jitter` of a block.
pub fn brick_rows(pos: Point, [columns, rows]: [i32; 2], jitter: f32) -> Piece {
    let width = TEXTURE_SIZE / columns as f32;
    let height = TEXTURE_SIZE / rows as f32;
    let level = (pos.y / height).floor();
    let row = (level as i32).rem_euclid(rows);
    let joint = |column: i32| {
        let stray = jitter * (hash(5, column.rem_euclid(columns), row) * 2.0 - 1.0);
        (column as f32 + 0.25 + 0.5 * (row % 2) as f32 + stray) * width
    };
    let mut column = (pos.x / width) as i32 + 1;
    while joint(column) > pos.x {
        column -= 1;
    }
    let left = joint(column);
    let right = joint(column + 1);
    let offset = pos.relative_to((left + right) / 2.0, (level + 0.5) * height);
    let id = row * columns + column.rem_euclid(columns);
    Piece::block(id, offset, (right - left) / 2.0, height / 2.0)
}

pub fn grid(pos: Point, [columns, rows]: [i32; 2]) -> Piece {
    let width = TEXTURE_SIZE / columns as f32;
    let height = TEXTURE_SIZE / rows as f32;
    let cell_index = |along: f32, count: i32| ((along / TEXTURE_SIZE * count as f32).floor() as i32).rem_euclid(count);
    let offset = pos.relative_to(width / 2.0, height / 2.0).tiled(width, height);
    let id = cell_index(pos.y, rows) * columns + cell_index(pos.x, columns);
    Piece::block(id, offset, width / 2.0, height / 2.0)
}

/// Slabs given as left, top, width and height in eighths of the texture. They may wrap round.
pub fn slabs(pos: Point, rectangles: &[[u8; 4]]) -> Piece {
    let piece = |(slab, id): (&[u8; 4], i32)| {
        let [left, top, width, height] = slab.map(|eighths| f32::from(eighths) * TEXTURE_SIZE / 8.0);
        let offset = pos.relative_to(left + width / 2.0, top + height / 2.0).tiled(TEXTURE_SIZE, TEXTURE_SIZE);
        Piece::block(id, offset, width / 2.0, height / 2.0)
    };
    let nearest = rectangles.iter().zip(0..).map(piece).min_by(|a, b| a.distance.total_cmp(&b.distance));
    nearest.expect("there are slabs")
}

/// Voronoi cells on a staggered grid, with corners worn off by about `rounding` texels.
pub fn voronoi(pos: Point, [columns, rows]: [i32; 2], jitter: f32, rounding: f32) -> Piece {
    let width = TEXTURE_SIZE / columns as f32;
    let height = TEXTURE_SIZE / rows as f32;
    // Cells are found in a space where they are square, so that they come out oblong.
    let squash = height / width;
    let sites: [(i32, Point); 25] = std::array::from_fn(|neighbour| {
        let column = (pos.x / width).floor() as i32 + neighbour as i32 % 5 - 2;
        let row = (pos.y / height).floor() as i32 + neighbour as i32 / 5 - 2;
        let id = row.rem_euclid(rows) * columns + column.rem_euclid(columns);
        let stray = |seed: u32| jitter * (hash(seed, id, columns) - 0.5);
        let x = column as f32 + 0.25 + 0.5 * row.rem_euclid(2) as f32 + stray(1);
        (id, pos.relative_to(x * width, (row as f32 + 0.5 + stray(2)) * height).scaled(squash, 1.0))
    });
    let nearest = sites.iter().min_by(|a, b| a.1.dot(a.1).total_cmp(&b.1.dot(b.1)));
    let &(id, own_offset) = nearest.expect("there are sites");
    let distance = sites.iter().filter(|site| site.0 != id).fold(-TEXTURE_SIZE, |so_far, &(_, other)| {
        let across = other.relative_to(own_offset.x, own_offset.y).scaled(squash, 1.0).length();
        let border = (own_offset.dot(own_offset) - other.dot(other)) / (2.0 * across);
        let overlap = (1.0 - (border - so_far).abs() / rounding).max(0.0);
        so_far.max(border) + overlap * overlap * rounding / 4.0
    });
    Piece { id, offset: own_offset.scaled(1.0 / squash, 1.0), distance }
}

/// The stones round a [`Point::arch`] of `radius`: `count` wedges, and jambs of the same pitch.
pub fn arch_stones(pos: Point, radius: f32, thickness: f32, count: f32) -> Piece {
    let middle = radius + thickness / 2.0;
    let half_ring = std::f32::consts::PI * middle;
    let (along, outwards) = if pos.y < 0.0 {
        (point(-pos.y, pos.x).angle_in_turns() * 2.0 * half_ring, pos.length())
    } else {
        ((half_ring / 2.0 + pos.y).copysign(pos.x), pos.x.abs())
    };
    let pitch = half_ring / count;
    let id = (along / pitch).round() as i32;
    // Every other stone is longer, to key into the wall.
    let extra = if id % 2 == 0 { thickness * 0.12 } else { 0.0 };
    let offset = point(repeat(along, pitch), outwards - middle - extra);
    Piece::block(id + 500, offset, pitch / 2.0, thickness / 2.0 + extra)
}
