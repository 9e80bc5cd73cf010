//! Cuts a triangle into runs of pixels, each with one mipmap and with light that changes evenly.
//!
//! All of a triangle's runs are listed before any is drawn, so that a register of them can be set up at once.

use super::band::Target;
use super::gradient::{Gradient, Interpolator};
use super::light::{self, Atmosphere, Light, MAX_RUN_PIXELS};
use super::mipmaps::Mipmaps;
use super::simd::{Floats, MAX_LANES, Register, Words};
use super::texturing::Texturing;
use super::triangle::{SUBPIXEL_BITS, SUBPIXELS, ScreenVertex, Spans};

/// A run is short enough for its depth to change by less than this part, so that light can be stepped evenly along it.
const MAX_DEPTH_CHANGE_PER_RUN: f32 = 0.12;
const MIN_RUN_PIXELS: usize = 16;

type Lanes<T> = [T; MAX_LANES];

/// Some runs, field by field.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct RunBlock {
    /// The first pixel's index in the band.
    pub start: Lanes<u32>,
    pub length: Lanes<u32>,
    pub level: Lanes<u32>,
    pub depth: Lanes<u32>,
    /// The first pixel's centre, from the triangle's first corner.
    offset: [Lanes<f32>; 2],
    /// The first pixel's 1/w and texture coordinates. `k` pixels on, those have changed by `uv_change` × `k` × w.
    pub inverse_w: Lanes<f32>,
    pub uv: [Lanes<f32>; 2],
    pub uv_change: [Lanes<f32>; 2],
    /// The first pixel's light, and its change from one pixel to the next, in pairs of weights.
    pub weights: [Lanes<u32>; 4],
    pub steps: [Lanes<u32>; 4],
}

/// What a triangle's runs share.
#[derive(Clone, Copy)]
pub struct Runs {
    pub count: usize,
    /// The changes from one pixel to the next.
    pub inverse_w_step: f32,
    pub depth_step: u32,
}

/// A triangle's depth at each pixel, in whole numbers that wrap.
struct DepthPlane {
    at_origin: u32,
    per_column: u32,
    per_row: u32,
}

impl DepthPlane {
    /// `corner` is the gradient's origin, in subpixels.
    #[inline(always)]
    fn new(depth: Gradient<f32>, corner: [i32; 2]) -> Self {
        // The plain conversion is slow, as it must saturate.
        let to_word = |value: f32| (f64::from(value) + (3_u64 << 51) as f64).to_bits() as u32;
        let to_centre = |subpixel: i32| 0.5 - (subpixel & (SUBPIXELS - 1)) as f32 / SUBPIXELS as f32;
        let mut plane = Self { at_origin: 0, per_column: to_word(depth.per_column), per_row: to_word(depth.per_row) };
        let in_own_pixel = to_word(depth.at(to_centre(corner[0]), to_centre(corner[1])));
        plane.at_origin = in_own_pixel
            .wrapping_sub(plane.at((corner[0] >> SUBPIXEL_BITS) as usize, (corner[1] >> SUBPIXEL_BITS) as usize));
        plane
    }

    #[inline(always)]
    fn at(&self, column: usize, row: usize) -> u32 {
        self.at_origin
            .wrapping_add(self.per_column.wrapping_mul(column as u32))
            .wrapping_add(self.per_row.wrapping_mul(row as u32))
    }
}

/// Fills `target.runs`. Gives `None` if the depth test hides the whole triangle.
#[inline(always)]
pub fn list<R: Register>(
    corners @ [a, b, c]: [&ScreenVertex; 3],
    texture: &Mipmaps,
    atmosphere: &Atmosphere,
    tests_depth: bool,
    target: &mut Target,
) -> Option<Runs> {
    let points = [a.position, b.position, c.position];
    let interpolator = Interpolator::new(points);
    let depth = DepthPlane::new(interpolator.gradient([a.depth, b.depth, c.depth]), a.position);
    let mut spans = Spans::new(points, &target.rows, target.width as i32);
    // Many triangles are hidden altogether, and need no more setting up.
    let (mut row, mut span) = loop {
        let (row, span) = spans.next()?;
        if !tests_depth || is_any_shown::<R>(row, &span, &depth, target) {
            break (row, span);
        }
    };
    let inverse_w = interpolator.gradient([a.inverse_w, b.inverse_w, c.inverse_w]);
    let texturing = Texturing::new(corners, &interpolator, &inverse_w, texture);
    let [farthest, nearest] = light::extremes([a.inverse_w, b.inverse_w, c.inverse_w]);
    let light = Light::new::<R>(corners, &interpolator, nearest / farthest, atmosphere);
    let steady_pixels = (MAX_DEPTH_CHANGE_PER_RUN * farthest / inverse_w.per_column.abs()) as u32 as usize;
    let max_length =
        if light.is_even { MAX_RUN_PIXELS } else { (steady_pixels & !7).clamp(MIN_RUN_PIXELS, MAX_RUN_PIXELS) };

    let origin = [a.position[0] as f32 / SUBPIXELS as f32 - 0.5, a.position[1] as f32 / SUBPIXELS as f32 - 0.5];
    let (top, stride, blocks) = (target.rows.start as usize, target.stride, &mut *target.runs);
    let mut count = 0;
    loop {
        while !span.is_empty() {
            let (x, y) = (span.start as i32 as f32 - origin[0], row as i32 as f32 - origin[1]);
            let longest = span.len().min(max_length);
            let (length, level) = match texturing.level {
                Some(level) => (longest, level),
                None => texturing.run(x, y, longest, &inverse_w),
            };
            if count / MAX_LANES == blocks.len() {
                blocks.push(RunBlock::default());
            }
            let (block, lane) = (&mut blocks[count / MAX_LANES], count % MAX_LANES);
            block.start[lane] = ((row - top) * stride + span.start) as u32;
            (block.length[lane], block.level[lane]) = (length as u32, level as u32);
            block.depth[lane] = depth.at(span.start, row);
            (block.offset[0][lane], block.offset[1][lane]) = (x, y);
            count += 1;
            span.start += length;
        }
        let Some(next) = spans.next() else { break };
        (row, span) = next;
    }
    for first in (0..count).step_by(R::LANES) {
        blocks[first / MAX_LANES].set_up::<R>(first % MAX_LANES, &inverse_w, &texturing.uv, &light);
    }
    Some(Runs { count, inverse_w_step: inverse_w.per_column, depth_step: depth.per_column })
}

#[inline(always)]
fn is_any_shown<R: Register>(row: usize, span: &std::ops::Range<usize>, depth: &DepthPlane, target: &Target) -> bool {
    let mut depths = Words::<R>::splat(depth.per_column).multiples() + depth.at(span.start, row);
    let row_start = (row - target.rows.start as usize) * target.stride;
    for column in span.clone().step_by(R::LANES) {
        let is_behind = (depths & target.depth_mask).greater(Words::load(&target.depths[row_start + column..]));
        if Words::first_lanes(span.end - column).without(is_behind).any() {
            return true;
        }
        depths = depths + (depth.per_column << R::LANES.ilog2());
    }
    false
}

impl RunBlock {
    /// Works out the texture coordinates and the light of a register of runs, from `lane` on.
    #[inline(always)]
    fn set_up<R: Register>(&mut self, lane: usize, inverse_w: &Gradient<f32>, uv: &[Gradient<f32>; 2], light: &Light) {
        let (x, y) = (Floats::<R>::load(&self.offset[0][lane..]), Floats::load(&self.offset[1][lane..]));
        let first_inverse_w = inverse_w.at_each(x, y);
        first_inverse_w.store(&mut self.inverse_w[lane..]);
        let w = Floats::splat(1.0) / first_inverse_w;
        for (axis, over_w) in uv.iter().enumerate() {
            let coordinate = over_w.at_each(x, y) * w;
            coordinate.store(&mut self.uv[axis][lane..]);
            (coordinate * -inverse_w.per_column + over_w.per_column).store(&mut self.uv_change[axis][lane..]);
        }
        let step_count = (Words::load(&self.length[lane..]) - 1).to_floats();
        let [weights, steps] = light.along_runs([x, y], step_count, w, inverse_w);
        for pair in 0..4 {
            weights[pair].store(&mut self.weights[pair][lane..]);
            steps[pair].store(&mut self.steps[pair][lane..]);
        }
    }
}
