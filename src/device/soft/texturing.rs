//! Where a triangle's pixels lie in its texture, and which mipmap serves them.

use super::gradient::{Gradient, Interpolator};
use super::mipmaps::Mipmaps;
use super::triangle::{SUBPIXELS, ScreenVertex};
use crate::device::TextureKind;

/// A run changes its mipmap only at a multiple of this from its start.
const MIP_STEP_PIXELS: usize = 8;

pub struct Texturing {
    /// The texture coordinates, each divided by w.
    pub uv: [Gradient<f32>; 2],
    /// The mipmap, if one serves the whole triangle.
    pub level: Option<usize>,
    /// For each axis, the texels passed in a step to the right, over w². That depends on the row alone.
    across: [[f32; 2]; 2],
    /// The same for a step down, which depends on the column alone.
    down: [[f32; 2]; 2],
    last_level: usize,
}

impl Texturing {
    #[inline(always)]
    pub fn new(
        [a, b, c]: [&ScreenVertex; 3],
        interpolator: &Interpolator,
        inverse_w: &Gradient<f32>,
        texture: &Mipmaps,
    ) -> Self {
        // Coordinates count from the repeat at the nearest corner, where they need to be most exact.
        let nearer = if a.inverse_w > b.inverse_w { a } else { b };
        let nearest = if nearer.inverse_w > c.inverse_w { nearer } else { c };
        let mut texturing = Self {
            uv: [*inverse_w; 2],
            level: Some(0),
            across: [[0.0; 2]; 2],
            down: [[0.0; 2]; 2],
            last_level: texture.level_count() - 1,
        };
        for axis in 0..2 {
            const ROUNDING: f32 = (3 << 22) as f32;
            let start =
                if texture.kind == TextureKind::Overlay { 0.0 } else { nearest.varyings[axis] + ROUNDING - ROUNDING };
            let over_w = |corner: &ScreenVertex| (corner.varyings[axis] - start) * corner.inverse_w;
            let own = interpolator.gradient([over_w(a), over_w(b), over_w(c)]);
            let size = texture.size[axis];
            let twist = (own.per_column * inverse_w.per_row - own.per_row * inverse_w.per_column) * size;
            texturing.across[axis] =
                [(own.per_column * inverse_w.at_origin - own.at_origin * inverse_w.per_column) * size, twist];
            texturing.down[axis] =
                [(own.per_row * inverse_w.at_origin - own.at_origin * inverse_w.per_row) * size, -twist];
            texturing.uv[axis] = own;
        }
        let level_at = |corner: &ScreenVertex| {
            let offset = |axis: usize| (corner.position[axis] - a.position[axis]) as f32 / SUBPIXELS as f32;
            texturing.level_at(offset(0), offset(1), corner.inverse_w)
        };
        let first = level_at(a);
        texturing.level = ((first == level_at(b)) & (first == level_at(c))).then_some(first);
        texturing
    }

    /// The mipmap nearest to one texel for each pixel, along the axis that is squeezed more.
    #[inline(always)]
    fn level_at(&self, x: f32, y: f32, inverse_w: f32) -> usize {
        let squared = |[[u, u_slope], [v, v_slope]]: [[f32; 2]; 2], at: f32| {
            (u + u_slope * at) * (u + u_slope * at) + (v + v_slope * at) * (v + v_slope * at)
        };
        let (across, down) = (squared(self.across, y), squared(self.down, x));
        let [texels, scale] =
            [if across > down { across } else { down }, (inverse_w * inverse_w) * (inverse_w * inverse_w)];
        // A float's bits are near its logarithm. A step of the square's exponent is half a level, which rounds it.
        let half_levels = (texels.abs().to_bits() as i32 - scale.abs().to_bits() as i32) >> 23;
        ((half_levels + 1) >> 1).min(self.last_level as i32).max(0) as usize
    }

    /// How many of the `length` pixels from `x` on one mipmap serves, and that mipmap.
    #[inline(always)]
    pub fn run(&self, x: f32, y: f32, length: usize, inverse_w: &Gradient<f32>) -> (usize, usize) {
        let level_of = |step: usize| {
            let start = step * MIP_STEP_PIXELS;
            let middle = x + (start + length.min(start + MIP_STEP_PIXELS) - 1) as i32 as f32 / 2.0;
            self.level_at(middle, y, inverse_w.at(middle, y))
        };
        let level = level_of(0);
        let mut last = (length - 1) / MIP_STEP_PIXELS;
        while last > 0 && level_of(last) != level {
            last /= 2;
        }
        (length.min((last + 1) * MIP_STEP_PIXELS), level)
    }
}
