//! Draws one triangle into one band, a register of pixels at a time.

use super::colour::{Colours, OPAQUE, Quantiser};
use super::gradient::Interpolator;
use super::light::{self, Atmosphere, Light, MAX_RUN_PIXELS};
use super::mipmaps::Mipmaps;
use super::simd::{Floats, Kernel, Octet, Register, Simd, Words};
use super::texturing::Texturing;
use super::triangle::{SUBPIXELS, ScreenVertex, Spans};
use crate::device::{DepthMode, DrawState, Frame, TextureFilter, TextureKind};
use std::ops::Range;

/// Depths run from 0 to this, whatever the depth buffer's bits. The bits that it lacks are masked off.
pub const DEPTH_RANGE: f32 = (1 << 30) as f32;
/// A run is short enough for its depth to change by less than this part, so that light can be stepped evenly along it.
const MAX_DEPTH_CHANGE_PER_RUN: f32 = 0.12;
const MIN_RUN_PIXELS: usize = 16;

/// Some rows of the image and of the depth buffer, each padded by a register.
pub struct Target<'a> {
    pub pixels: &'a mut [u32],
    pub depths: &'a mut [u32],
    pub rows: Range<i32>,
    pub width: usize,
    pub stride: usize,
    pub depth_mask: u32,
    pub quantiser: Option<&'a Quantiser>,
}

/// What the triangles of one draw share.
pub struct Material {
    state: DrawState,
    filter: TextureFilter,
    atmosphere: Atmosphere,
}

/// How texels are read. These are numbers so that each can have a loop of its own.
const UNIFORM: u8 = 0;
const NEAREST: u8 = 1;
const BILINEAR: u8 = 2;

impl Material {
    pub fn new(state: DrawState, frame: &Frame, mist_colour: Option<[u8; 3]>, textures: &[Mipmaps]) -> Self {
        let glows = textures[state.texture.0].kind == TextureKind::Glowing;
        Self { state, filter: frame.filter, atmosphere: Atmosphere::new(frame, mist_colour, &state, glows) }
    }

    #[inline(always)]
    pub fn draw(&self, corners: [&ScreenVertex; 3], textures: &[Mipmaps], target: &mut Target, simd: Simd) {
        let (state, texture) = (&self.state, &textures[self.state.texture.0]);
        let has_alpha = state.blended || state.cut_out;
        let is_plain = !has_alpha
            && state.depth != DepthMode::Off
            && texture.kind != TextureKind::Glowing
            && target.quantiser.is_none();
        let is_uniform = texture.size == [1.0; 2] || !has_alpha && light::is_lost_in_fog(corners);
        let is_filtered = texture.kind == TextureKind::Overlay || self.filter == TextureFilter::Linear;
        macro_rules! draw {
            ($sampling:ident) => {
                match is_plain {
                    true => simd.run(Triangle::<$sampling, true> { corners, material: self, texture, target }),
                    false => simd.run(Triangle::<$sampling, false> { corners, material: self, texture, target }),
                }
            };
        }
        match (is_uniform, is_filtered) {
            (true, _) => draw!(UNIFORM),
            (false, false) => draw!(NEAREST),
            (false, true) => draw!(BILINEAR),
        }
    }
}

/// A *plain* triangle is opaque, tests and writes depth, does not glow, and is drawn in full colour.
struct Triangle<'a, 'b, const SAMPLING: u8, const IS_PLAIN: bool> {
    corners: [&'a ScreenVertex; 3],
    material: &'a Material,
    texture: &'a Mipmaps,
    target: &'a mut Target<'b>,
}

/// How a word changes from lane to lane, and from one register of pixels to the next.
#[derive(Clone, Copy)]
struct Slope<R> {
    lanes: Words<R>,
    stride: Words<R>,
}

impl<R: Register> Slope<R> {
    #[inline(always)]
    fn new(step: Words<R>) -> Self {
        Self { lanes: step.multiples(), stride: step << R::LANES.ilog2() }
    }

    #[inline(always)]
    fn of_weights(per_column: Octet<R>) -> [Self; 4] {
        let [first, second, third, fourth] = per_column.to_pairs();
        [Self::new(first), Self::new(second), Self::new(third), Self::new(fourth)]
    }
}

impl<const SAMPLING: u8, const IS_PLAIN: bool> Kernel for Triangle<'_, '_, SAMPLING, IS_PLAIN> {
    #[inline(always)]
    fn run<R: Register>(self) {
        let Self { corners: corners @ [a, b, c], material: Material { state, atmosphere, .. }, texture, target } = self;
        // These are copied, so that the compiler knows that no store to a pixel changes them.
        let (state, kind) = (*state, texture.kind);
        let Target { stride, depth_mask, quantiser, .. } = *target;
        let (all_pixels, all_depths, top) = (&mut *target.pixels, &mut *target.depths, target.rows.start as usize);

        let points = [a.position, b.position, c.position];
        let origin = [a.position[0] as f32 / SUBPIXELS as f32 - 0.5, a.position[1] as f32 / SUBPIXELS as f32 - 0.5];
        let interpolator = Interpolator::new(points);
        let depth = interpolator.gradient([a.depth, b.depth, c.depth]);
        let depth_step = to_word(depth.per_column);
        let depth_slope = Slope::<R>::new(Words::splat(depth_step));
        let mut spans = Spans::new(points, &target.rows, target.width as i32);
        // Many triangles are hidden altogether, and need no more setting up.
        let (mut row, mut span) = 'shown: loop {
            let Some((row, span)) = spans.next() else { return };
            if !IS_PLAIN && state.depth == DepthMode::Off {
                break (row, span);
            }
            let y = row as i32 as f32 - origin[1];
            let mut depths_now = depth_slope.lanes + to_word(depth.at(span.start as i32 as f32 - origin[0], y));
            for column in span.clone().step_by(R::LANES) {
                let is_behind =
                    (depths_now & depth_mask).greater(Words::load(&all_depths[(row - top) * stride + column..]));
                if Words::first_lanes(span.end - column).without(is_behind).any() {
                    break 'shown (row, span);
                }
                depths_now = depths_now + depth_slope.stride;
            }
        };
        let inverse_w = interpolator.gradient([a.inverse_w, b.inverse_w, c.inverse_w]);
        let texturing = Texturing::new(corners, &interpolator, &inverse_w, texture);
        let only_level = if SAMPLING == UNIFORM { Some(texture.level_count() - 1) } else { texturing.level };
        let mut level = texture.level(only_level.unwrap_or(texture.level_count() - 1));
        let uniform_texel = Colours::unpack(Words::splat(if SAMPLING == UNIFORM { level.first_texel() } else { 0 }));

        let [farthest, nearest] = light::extremes([a.inverse_w, b.inverse_w, c.inverse_w]);
        let light = Light::<R>::new(corners, &interpolator, nearest / farthest, atmosphere);
        let mut slopes = Slope::of_weights(light.weights.per_column);
        let steady_pixels = (MAX_DEPTH_CHANGE_PER_RUN * farthest / inverse_w.per_column.abs()) as u32 as usize;
        let max_run =
            if light.is_even { MAX_RUN_PIXELS } else { (steady_pixels & !7).clamp(MIN_RUN_PIXELS, MAX_RUN_PIXELS) };

        loop {
            let y = row as i32 as f32 - origin[1];
            let mut first_depth = to_word(depth.at(span.start as i32 as f32 - origin[0], y));
            while !span.is_empty() {
                let x = span.start as i32 as f32 - origin[0];
                let mut length = span.len().min(max_run);
                if only_level.is_none() {
                    let index;
                    (length, index) = texturing.run(x, y, length, &inverse_w);
                    level = texture.level(index);
                }
                let first = if light.is_even {
                    Light::clamped(light.weights.at(x, y))
                } else {
                    let steps = (length - 1) as i32 as f32;
                    let first = light.in_perspective(x, y, 1.0 / inverse_w.at(x, y));
                    let last = light.in_perspective(x + steps, y, 1.0 / inverse_w.at(x + steps, y));
                    slopes = Slope::of_weights((last - first) * (1.0 / if length > 1 { steps } else { 1.0 }));
                    first
                };
                let first = first.to_pairs();
                let mut weights = [
                    slopes[0].lanes + first[0],
                    slopes[1].lanes + first[1],
                    slopes[2].lanes + first[2],
                    slopes[3].lanes + first[3],
                ];
                let mut depths_now = depth_slope.lanes + first_depth;
                first_depth = first_depth.wrapping_add(depth_step.wrapping_mul(length as u32));
                let mut columns = Floats::<R>::lane_numbers() + x;
                let in_row = [inverse_w.in_row(y), texturing.uv[0].in_row(y), texturing.uv[1].in_row(y)];

                let start = (row - top) * stride + span.start;
                let place = start..start + length.next_multiple_of(R::LANES);
                let (pixels, depths) = (&mut all_pixels[place.clone()], &mut all_depths[place]);
                let mut left = length;
                for index in 0..pixels.len() / R::LANES {
                    let (pixels, depths) =
                        (&mut pixels[index * R::LANES..][..R::LANES], &mut depths[index * R::LANES..][..R::LANES]);
                    let (new_depths, old_depths) = (depths_now & depth_mask, Words::load(depths));
                    let mut written = Words::first_lanes(left);
                    if IS_PLAIN || state.depth != DepthMode::Off {
                        written = written.without(new_depths.greater(old_depths));
                    }
                    if written.any() {
                        let w = Floats::splat(1.0) / (columns * inverse_w.per_column + in_row[0]);
                        let uv = [
                            (columns * texturing.uv[0].per_column + in_row[1]) * w,
                            (columns * texturing.uv[1].per_column + in_row[2]) * w,
                        ];
                        let texels = match SAMPLING {
                            UNIFORM => uniform_texel,
                            NEAREST => Colours::unpack(level.nearest(uv).gather(level.texels)),
                            _ => level.bilinear(uv, kind == TextureKind::Overlay),
                        };
                        let factors = Colours { red_blue: weights[0], alpha_green: weights[1] };
                        let terms = Colours { red_blue: weights[2], alpha_green: weights[3] };
                        let mut colours = if !IS_PLAIN && kind == TextureKind::Glowing {
                            glow(texels, factors, terms)
                        } else {
                            texels.times(factors).plus(terms)
                        };
                        let below = Words::load(pixels);
                        if !IS_PLAIN && (state.blended || state.cut_out) {
                            // A fully transparent pixel must not be dithered again.
                            written =
                                written & colours.alpha().greater(Words::splat(if state.cut_out { 127 } else { 0 }));
                        }
                        if !IS_PLAIN && state.blended {
                            colours = colours.blend_over(below);
                        } else if IS_PLAIN || state.depth != DepthMode::Off {
                            written.select(new_depths, old_depths).store(depths);
                        }
                        let packed = match quantiser.filter(|_| !IS_PLAIN) {
                            Some(quantiser) => quantiser.quantise(colours.pack(), span.start + length - left, row),
                            None => colours.pack() | OPAQUE,
                        };
                        written.select(packed, below).store(pixels);
                    }
                    for (weight, slope) in weights.iter_mut().zip(&slopes) {
                        *weight = *weight + slope.stride;
                    }
                    depths_now = depths_now + depth_slope.stride;
                    columns = columns + R::LANES as f32;
                    left = left.wrapping_sub(R::LANES);
                }
                span.start += length;
            }
            let Some(next) = spans.next() else { break };
            (row, span) = next;
        }
    }
}

/// Rounds to a whole number, which wraps. The plain conversion is slow, as it must saturate.
#[inline(always)]
fn to_word(value: f32) -> u32 {
    (f64::from(value) + (3_u64 << 51) as f64).to_bits() as u32
}

/// Lights each texel by no less than 1 − its alpha. The alpha's term says how much of that shows through the fog.
#[inline(always)]
fn glow<R: Register>(texels: Colours<R>, factors: Colours<R>, terms: Colours<R>) -> Colours<R> {
    let least = ((!texels.alpha_green) >> 16).mul_fractions(terms.alpha_green >> 16);
    let least = least.reduce_halves(Words::splat(0xFF));
    let lacking = Colours {
        red_blue: least.in_both_halves().reduce_halves(factors.red_blue),
        alpha_green: least.reduce_halves(factors.alpha_green),
    };
    let opaque = Colours { alpha_green: texels.alpha_green | OPAQUE, ..texels };
    opaque.times(factors.plus(lacking)).plus(Colours { alpha_green: terms.alpha_green & 0xFFFF | 0x0080_0000, ..terms })
}
