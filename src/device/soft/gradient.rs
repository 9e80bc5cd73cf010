//! Values that change evenly across the screen.

use super::simd::{Floats, Octet, Register};
use super::triangle::{SUBPIXELS, twice_area};
use std::ops::{Add, Mul, Sub};

pub trait Value: Copy + Add<Output = Self> + Sub<Output = Self> + Mul<f32, Output = Self> {}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Value for T {}

/// A value over a triangle, whose first corner is the origin.
#[derive(Clone, Copy)]
pub struct Gradient<T> {
    pub at_origin: T,
    pub per_column: T,
    pub per_row: T,
}

impl Gradient<f32> {
    #[inline(always)]
    pub fn at(&self, x: f32, y: f32) -> f32 {
        y * self.per_row + self.at_origin + x * self.per_column
    }

    #[inline(always)]
    pub fn at_each<R: Register>(&self, x: Floats<R>, y: Floats<R>) -> Floats<R> {
        y * self.per_row + self.at_origin + x * self.per_column
    }
}

impl<R: Register> Gradient<Octet<R>> {
    #[inline(always)]
    pub fn to_arrays(self) -> Gradient<[f32; 8]> {
        Gradient {
            at_origin: self.at_origin.to_array(),
            per_column: self.per_column.to_array(),
            per_row: self.per_row.to_array(),
        }
    }
}

impl Gradient<[f32; 8]> {
    #[inline(always)]
    pub fn part(&self, index: usize) -> Gradient<f32> {
        Gradient { at_origin: self.at_origin[index], per_column: self.per_column[index], per_row: self.per_row[index] }
    }
}

/// Makes the [`Gradient`] through a value at each corner.
pub struct Interpolator {
    /// The second and third corners' weights.
    per_column: [f32; 2],
    per_row: [f32; 2],
}

impl Interpolator {
    /// The corners must not lie on one line.
    #[inline(always)]
    pub fn new([a, b, c]: [[i32; 2]; 3]) -> Self {
        let scale = (f64::from(SUBPIXELS) / twice_area([a, b, c])) as f32;
        Self {
            per_column: [(c[1] - a[1]) as f32 * scale, (a[1] - b[1]) as f32 * scale],
            per_row: [(a[0] - c[0]) as f32 * scale, (b[0] - a[0]) as f32 * scale],
        }
    }

    #[inline(always)]
    pub fn gradient<T: Value>(&self, [a, b, c]: [T; 3]) -> Gradient<T> {
        let (second, third) = (b - a, c - a);
        Gradient {
            at_origin: a,
            per_column: second * self.per_column[0] + third * self.per_column[1],
            per_row: second * self.per_row[0] + third * self.per_row[1],
        }
    }
}
