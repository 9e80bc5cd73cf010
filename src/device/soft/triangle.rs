//! A triangle on the screen, and the pixels that it covers.
//!
//! A pixel is covered when its centre is inside, or on a top or left edge. Two triangles work out a
//! shared edge from the same integers, so they leave no crack and hit no pixel twice.

use super::clip::Varyings;
use std::ops::Range;

/// This limit on a side, in pixels, keeps an edge's arithmetic within 64 bits.
pub const MAX_TARGET_SIZE: u32 = 8192;
pub const SUBPIXEL_BITS: u32 = 8;
pub const SUBPIXELS: i32 = 1 << SUBPIXEL_BITS;
/// The fixed-point bits after the point in an edge's x, which is in pixels.
const EDGE_BITS: u32 = 40;

#[derive(Clone, Copy)]
pub struct ScreenVertex {
    /// The position in subpixels from the top left.
    pub position: [i32; 2],
    /// The depth, in steps of the depth buffer.
    pub depth: f32,
    pub inverse_w: f32,
    pub varyings: Varyings,
}

/// A value that changes evenly across the screen, counted from a triangle's first corner.
#[derive(Clone, Copy, Default)]
pub struct Gradient {
    pub at_origin: f32,
    pub per_column: f32,
    pub per_row: f32,
}

impl Gradient {
    #[inline(always)]
    pub fn at(&self, x: f32, y: f32) -> f32 {
        self.at_origin + self.per_row * y + self.per_column * x
    }
}

/// Makes the [`Gradient`] through a value at each corner.
pub struct Interpolator {
    /// The second and third corners' weights, for columns and for rows.
    weights: [[f32; 2]; 2],
}

impl Interpolator {
    /// The corners must not lie on one line.
    pub fn new([a, b, c]: [[i32; 2]; 3]) -> Self {
        let scale = SUBPIXELS as f32 / twice_area([a, b, c]) as f32;
        let weights = [[c[1] - a[1], a[1] - b[1]], [a[0] - c[0], b[0] - a[0]]];
        Self { weights: weights.map(|pair| pair.map(|weight| weight as f32 * scale)) }
    }

    #[inline(always)]
    pub fn gradient(&self, [a, b, c]: [f32; 3]) -> Gradient {
        let slope = |[second, third]: [f32; 2]| (b - a) * second + (c - a) * third;
        Gradient { at_origin: a, per_column: slope(self.weights[0]), per_row: slope(self.weights[1]) }
    }
}

/// The area is positive when the corners run clockwise.
pub fn twice_area([a, b, c]: [[i32; 2]; 3]) -> i64 {
    i64::from(b[0] - a[0]) * i64::from(c[1] - a[1]) - i64::from(c[0] - a[0]) * i64::from(b[1] - a[1])
}

/// The first column or row whose centre is at or after this subpixel.
fn first_centre(subpixel: i32) -> i32 {
    (subpixel + SUBPIXELS / 2 - 1) >> SUBPIXEL_BITS
}

/// For each row, a number whose whole part is the first column at or right of the edge.
#[derive(Clone, Copy, Default)]
struct Edge {
    at_row_zero: i64,
    per_row: i64,
}

impl Edge {
    fn new(top: [i32; 2], bottom: [i32; 2]) -> Self {
        let first_row = first_centre(top[1]);
        if first_row == first_centre(bottom[1]) {
            return Self::default();
        }
        // Rounding down keeps a centre that is exactly on the edge to its right.
        let per_row = (i64::from(bottom[0] - top[0]) << EDGE_BITS).div_euclid(i64::from(bottom[1] - top[1]));
        let lead = i64::from(first_row * SUBPIXELS + SUBPIXELS / 2 - top[1]);
        let x = (i64::from(top[0]) << (EDGE_BITS - SUBPIXEL_BITS)) + ((lead * per_row) >> SUBPIXEL_BITS);
        let rounded_up = x + (1 << (EDGE_BITS - 1)) - 1;
        // A nearly level edge overflows on the way to row zero, and comes back right.
        Self { at_row_zero: rounded_up.wrapping_sub(per_row.wrapping_mul(first_row.into())), per_row }
    }

    #[inline(always)]
    fn column(&self, row: usize) -> i64 {
        self.at_row_zero.wrapping_add(self.per_row.wrapping_mul(row as i64)) >> EDGE_BITS
    }
}

pub struct ScreenTriangle {
    /// Indices into the scene's vertices, from the top down.
    pub corners: [u32; 3],
    pub draw: u32,
    pub depth: Gradient,
    /// Where gradients count from, in pixel centres.
    pub origin: [f32; 2],
    pub rows: Range<u16>,
    middle_row: u16,
    /// The left and right edges, above the middle corner and below it.
    sides: [[Edge; 2]; 2],
}

impl ScreenTriangle {
    /// Returns `None` if the triangle faces away or lies between pixel centres.
    pub fn new(mut corners: [u32; 3], vertices: &[ScreenVertex], draw: u32, height: u32) -> Option<Self> {
        let at = |corner: u32| vertices[corner as usize].position;
        let [a, b, c] = corners.map(at);
        let misses = |axis: usize| {
            first_centre(a[axis].min(b[axis]).min(c[axis])) == first_centre(a[axis].max(b[axis]).max(c[axis]))
        };
        if twice_area([a, b, c]) <= 0 || misses(0) || misses(1) {
            return None;
        }
        for (upper, lower) in [(0, 1), (1, 2), (0, 1)] {
            if at(corners[upper])[1] > at(corners[lower])[1] {
                corners.swap(upper, lower);
            }
        }
        let points @ [top, middle, bottom] = corners.map(at);
        let [first, middle_row, end] = points.map(|point| first_centre(point[1]).clamp(0, height as i32) as u16);
        let long = Edge::new(top, bottom);
        let middle_is_right = twice_area(points) > 0;
        let sides = [Edge::new(top, middle), Edge::new(middle, bottom)]
            .map(|short| if middle_is_right { [long, short] } else { [short, long] });
        Some(Self {
            corners,
            draw,
            depth: Interpolator::new(points).gradient(corners.map(|corner| vertices[corner as usize].depth)),
            origin: top.map(|subpixel| subpixel as f32 / SUBPIXELS as f32 - 0.5),
            rows: first..end,
            middle_row,
            sides,
        })
    }

    /// The columns covered in one of the triangle's rows.
    #[inline(always)]
    pub fn span(&self, row: usize, width: usize) -> Range<usize> {
        let [left, right] = &self.sides[usize::from(row >= self.middle_row.into())];
        left.column(row).max(0) as usize..right.column(row).clamp(0, width as i64) as usize
    }
}
