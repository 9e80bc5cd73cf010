//! A point in an image: its signed distance to shapes, and the noise there.
//!
//! Distances are in texels, negative inside a shape. Shapes stand at the origin, so move the point
//! with [`Point::relative_to`] first. `y` grows downwards.

use crate::noise::{fractal_noise, hash, lerp, smoothstep};
use std::f32::consts::TAU;

/// The side of a wall texture in texels, and so the period of all noise here.
pub const TEXTURE_SIZE: f32 = 256.0;

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

/// How much of a texel a shape at this distance covers.
pub fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

/// A quarter circle from 0 on a shape's outline to 1 at `width` inside it.
pub fn bevel(distance: f32, width: f32) -> f32 {
    let short = (1.0 + distance / width).clamp(0.0, 1.0);
    (1.0 - short * short).sqrt()
}

/// The signed distance from the nearest multiple of `period`.
pub fn repeat(coordinate: f32, period: f32) -> f32 {
    coordinate - period * (coordinate / period).round()
}

impl Point {
    pub fn texel_centre(column: u32, row: u32) -> Self {
        point(column as f32 + 0.5, row as f32 + 0.5)
    }

    pub fn relative_to(self, x: f32, y: f32) -> Self {
        point(self.x - x, self.y - y)
    }

    pub fn scaled(self, across: f32, down: f32) -> Self {
        point(self.x * across, self.y * down)
    }

    pub fn transposed(self) -> Self {
        point(self.y, self.x)
    }

    /// Makes a shape show turned clockwise.
    pub fn rotated(self, radians: f32) -> Self {
        let (sine, cosine) = libm::sincosf(radians);
        point(self.dot(point(cosine, sine)), self.dot(point(-sine, cosine)))
    }

    /// Makes a shape on the right show on the left too.
    pub fn mirrored_x(self) -> Self {
        point(self.x.abs(), self.y)
    }

    /// Makes a shape show in all four quadrants.
    pub fn mirrored_xy(self) -> Self {
        point(self.x.abs(), self.y.abs())
    }

    pub fn tiled(self, across: f32, down: f32) -> Self {
        point(repeat(self.x, across), repeat(self.y, down))
    }

    /// Makes a shape on the positive x axis show `count` times around the origin.
    pub fn radial_repeat(self, count: f32) -> Self {
        let (sine, cosine) = libm::sincosf(repeat(self.angle_in_turns(), 1.0 / count) * TAU);
        point(cosine, sine).scaled(self.length(), self.length())
    }

    /// The angle from the x axis, in -0.5..0.5.
    pub fn angle_in_turns(self) -> f32 {
        libm::atan2f(self.y, self.x) / TAU
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn circle(self, radius: f32) -> f32 {
        self.length() - radius
    }

    pub fn rectangle(self, half_width: f32, half_height: f32) -> f32 {
        self.rounded_box(half_width, half_height, 0.0)
    }

    pub fn rounded_box(self, half_width: f32, half_height: f32, radius: f32) -> f32 {
        let out = self.mirrored_xy().relative_to(half_width - radius, half_height - radius);
        point(out.x.max(0.0), out.y.max(0.0)).length() + out.x.max(out.y).min(0.0) - radius
    }

    pub fn diamond(self, radius: f32) -> f32 {
        (self.x.abs() + self.y.abs() - radius) * 0.707
    }

    /// A half circle above the origin, on sides that go down by `drop`.
    pub fn arch(self, radius: f32, drop: f32) -> f32 {
        point(self.x, self.y.min(0.0)).circle(radius).max(self.y - drop)
    }

    pub fn line(self, start: Self, end: Self) -> f32 {
        let offset = self.relative_to(start.x, start.y);
        let span = end.relative_to(start.x, start.y);
        let along = (offset.dot(span) / span.dot(span).max(1e-6)).clamp(0.0, 1.0);
        offset.relative_to(span.x * along, span.y * along).length()
    }

    /// Fractal noise in -1..1, mostly within half that, with `cells` features across and down a texture.
    pub fn streak_noise(self, seed: u32, cells: [i32; 2], octaves: u32) -> f32 {
        fractal_noise(seed, self.x / TEXTURE_SIZE, self.y / TEXTURE_SIZE, cells, octaves) * 2.0 - 1.0
    }

    /// Like [`Self::streak_noise`] but with no direction. The lattice is rotated to hide its rows.
    pub fn cloud_noise(self, seed: u32, cells: i32, octaves: u32) -> f32 {
        let mut sum = 0.0;
        let mut total = 0.0;
        for octave in 0..octaves {
            let weight = 1.0 / (1 << octave) as f32;
            sum += weight * self.rotated_noise(seed * 8 + octave, ((cells + 1) / 2) << octave);
            total += weight;
        }
        sum / total * 2.0 - 1.0
    }

    /// Value noise in 0..1 on a lattice whose axes are a knight's move from the texture's.
    fn rotated_noise(self, seed: u32, cells: i32) -> f32 {
        let scale = cells as f32 / TEXTURE_SIZE;
        let rotated = point(2.0 * self.x + self.y, 2.0 * self.y - self.x).scaled(scale, scale);
        let left = rotated.x.floor();
        let top = rotated.y.floor();
        // Corners are hashed by their position in the texture, in fifths of a cell. Wrapping the
        // lattice's own coordinates would show the same pattern five times over.
        let period = 5 * cells;
        let column = ((2.0 * left - top) as i32).rem_euclid(period);
        let row = ((left + 2.0 * top) as i32).rem_euclid(period);
        let wrap = |coordinate: i32| match coordinate {
            ..0 => coordinate + period,
            _ if coordinate >= period => coordinate - period,
            _ => coordinate,
        };
        let corner = |right: i32, down: i32| hash(seed, wrap(column + right), wrap(row + down));
        let across = smoothstep(0.0, 1.0, rotated.x - left);
        lerp(
            lerp(corner(0, 0), corner(2, 1), across),
            lerp(corner(-1, 2), corner(1, 3), across),
            smoothstep(0.0, 1.0, rotated.y - top),
        )
    }

    /// White noise in -1..1.
    pub fn white_noise(self, seed: u32) -> f32 {
        hash(seed, self.x as i32, self.y as i32) * 2.0 - 1.0
    }

    /// The point displaced by noise, so that outlines drawn with it look made by hand.
    pub fn warped(self, seed: u32, cells: i32, amplitude: f32) -> Self {
        self.relative_to(
            amplitude * self.cloud_noise(seed, cells, 3),
            amplitude * self.cloud_noise(seed + 77, cells, 3),
        )
    }
}
