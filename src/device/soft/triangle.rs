//! A triangle on the screen, and the pixels that it covers.
//!
//! A pixel is covered when its centre is inside, or on a top or left edge. Two triangles work out a
//! shared edge from the same numbers, so they leave no crack and hit no pixel twice.

use super::clip::Varyings;
use std::ops::Range;

/// This limit on a side, in pixels, keeps an edge's arithmetic exact.
pub const MAX_TARGET_SIZE: u32 = 8192;
pub const SUBPIXEL_BITS: u32 = 8;
pub const SUBPIXELS: i32 = 1 << SUBPIXEL_BITS;

#[derive(Clone, Copy, Default)]
pub struct ScreenVertex {
    /// The position in subpixels from the top left.
    pub position: [i32; 2],
    /// The depth, from 0 to `DEPTH_RANGE`.
    pub depth: f32,
    pub inverse_w: f32,
    pub varyings: Varyings,
}

/// The area is exact, and positive when the corners run clockwise.
#[inline(always)]
pub fn twice_area([a, b, c]: [[i32; 2]; 3]) -> f64 {
    f64::from(b[0] - a[0]) * f64::from(c[1] - a[1]) - f64::from(c[0] - a[0]) * f64::from(b[1] - a[1])
}

/// The first column or row whose centre is at or after this subpixel.
#[inline(always)]
fn first_centre(subpixel: i32) -> i32 {
    (subpixel + SUBPIXELS / 2 - 1) >> SUBPIXEL_BITS
}

/// The rows that a triangle may cover. They are none if it faces away, or lies between pixel centres.
#[inline(always)]
pub fn covered_rows(points @ [a, b, c]: [[i32; 2]; 3]) -> Range<i32> {
    let centres =
        |axis: usize| first_centre(a[axis].min(b[axis]).min(c[axis]))..first_centre(a[axis].max(b[axis]).max(c[axis]));
    if (twice_area(points) > 0.0) & !centres(0).is_empty() { centres(1) } else { 0..0 }
}

#[derive(Clone, Copy)]
pub struct ScreenTriangle {
    /// Indices into the scene's vertices, from the top down.
    pub corners: [u32; 3],
    pub draw: u32,
}

/// An edge in one row, as a number in 32.32 fixed point whose whole part is the first column at or right of it.
#[derive(Clone, Copy)]
struct Edge {
    x: i64,
    per_row: i64,
}

/// Exact to 2⁻³² for a value within ±2¹⁹. A 32-bit CPU has no instruction for the plain conversion.
#[inline(always)]
fn to_fixed_point(value: f64) -> i64 {
    const SHIFT: f64 = (3 << 19) as f64;
    (value + SHIFT).to_bits().wrapping_sub(SHIFT.to_bits()) as i64
}

impl Edge {
    /// A slope that is out of range belongs to an edge of one row at most, and is never added.
    #[inline(always)]
    fn new(top: [i32; 2], bottom: [i32; 2], row: i32) -> Self {
        /// This exceeds all rounding, and keeps a centre that is exactly on the edge to its right.
        const TIE_BREAK: f64 = 1.0 / (1 << 19) as f64;
        let first_row = first_centre(top[1]);
        let slope = f64::from(bottom[0] - top[0]) / f64::from(bottom[1] - top[1]);
        let lead = f64::from(first_row * SUBPIXELS + SUBPIXELS / 2 - top[1]);
        let x = to_fixed_point((f64::from(top[0]) + lead * slope) / f64::from(SUBPIXELS) + (0.5 - TIE_BREAK));
        let per_row = to_fixed_point(slope);
        Self { x: x.wrapping_add(per_row.wrapping_mul((row - first_row).into())), per_row }
    }

    #[inline(always)]
    fn step(&mut self) -> i32 {
        let column = (self.x >> 32) as i32;
        self.x = self.x.wrapping_add(self.per_row);
        column
    }
}

/// Each of a triangle's rows in turn, with the columns that it covers there.
#[derive(Clone)]
pub struct Spans {
    rows: Range<i32>,
    middle_row: i32,
    long: Edge,
    short: Edge,
    lower: Edge,
    width: i32,
}

impl Spans {
    /// The corners are in order from the top. Only the rows `within` are given.
    #[inline(always)]
    pub fn new([top, middle, bottom]: [[i32; 2]; 3], within: &Range<i32>, width: i32) -> Self {
        let rows = first_centre(top[1]).max(within.start)..first_centre(bottom[1]).min(within.end);
        let middle_row = first_centre(middle[1]).max(rows.start);
        let (long, short) = (Edge::new(top, bottom, rows.start), Edge::new(top, middle, rows.start));
        Self { rows, middle_row, long, short, lower: Edge::new(middle, bottom, middle_row), width }
    }
}

impl Iterator for Spans {
    type Item = (usize, Range<usize>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let row = self.rows.next()?;
        self.short = std::hint::select_unpredictable(row == self.middle_row, self.lower, self.short);
        let (one, other) = (self.long.step(), self.short.step());
        Some((row as usize, one.min(other).max(0) as usize..one.max(other).min(self.width).max(0) as usize))
    }
}
