//! Computes a triangle's colours along a row, eight pixels at a time, with perspective.

use super::colour::{self, Colours, Quantiser, WHOLE};
use super::lanes::{Floats, LANES, Register, Words};
use super::mipmaps::Mipmaps;
use super::sampler::Level;
use super::triangle::{Gradient, Interpolator, SUBPIXELS, ScreenVertex, Triangle};
use crate::device::{Filter, FogCurve, FogKind, Frame, TextureKind};
use std::f32::consts::LN_2;
use std::ops::Range;

#[derive(Clone, Copy)]
enum Mist {
    Clear,
    /// The fog factor divided by w.
    Vertex(Gradient),
    Table(FogCurve),
}

#[derive(Clone, Copy)]
enum Light {
    /// One red, green, blue and alpha for the whole triangle.
    Even([f32; 4]),
    /// One shade and alpha for the whole triangle, as in all ambient light.
    Grey([f32; 2]),
    /// Red, green, blue and alpha, each divided by w.
    Graded([Gradient; 4]),
}

pub struct Shader {
    origin: [f32; 2],
    inverse_w: Gradient,
    /// The texture coordinates, each divided by w.
    uv: [Gradient; 2],
    mist: Mist,
    mist_colour: u32,
    light: Light,
    texture: usize,
    is_filtered: bool,
    /// The mipmap, if one serves the whole triangle.
    level: Option<usize>,
}

/// A row of the image, padded so that eight pixels can be written from any column.
pub struct Row<'a> {
    pub pixels: &'a mut [u32],
    pub y: usize,
    pub quantiser: &'a Quantiser,
}

pub enum Writing<'a> {
    Solid,
    Blended,
    /// Writes only pixels that are at least half opaque, and stores their depth in this row of the depth buffer.
    CutOut(&'a mut [u32], &'a Gradient),
}

impl Shader {
    pub fn new(triangle: &Triangle, vertices: &[ScreenVertex], frame: &Frame, textures: &[Mipmaps]) -> Self {
        let state = &frame.draws[triangle.draw as usize].state;
        let texture = &textures[state.texture.0];
        let corners = triangle.corners.map(|corner| &vertices[corner as usize]);
        let interpolator = Interpolator::new(corners.map(|corner| corner.at));
        let over_w = |index: usize, shift: f32| {
            let at = |corner: &ScreenVertex| (corner.varyings[index] + shift) * corner.inverse_w;
            interpolator.through([at(corners[0]), at(corners[1]), at(corners[2])])
        };
        let texture_axis = |axis: usize| {
            let lowest = corners[0].varyings[axis].min(corners[1].varyings[axis]).min(corners[2].varyings[axis]);
            over_w(axis, if texture.kind != TextureKind::Overlay { 2.0 - lowest as i32 as f32 } else { 0.0 })
        };
        let fog = frame.fog.filter(|_| state.fogged);
        let [first, second, third] =
            corners.map(|&ScreenVertex { varyings: [.., red, green, blue, alpha], .. }| [red, green, blue, alpha]);
        let mut shader = Self {
            origin: triangle.origin,
            inverse_w: interpolator.through(corners.map(|corner| corner.inverse_w)),
            uv: [texture_axis(0), texture_axis(1)],
            mist: fog.map_or(Mist::Clear, |fog| match fog.kind {
                FogKind::Vertex => Mist::Vertex(over_w(2, 0.0)),
                FogKind::Table => Mist::Table(fog.curve),
            }),
            mist_colour: fog.map_or(0, |fog| colour::pack([fog.colour[0], fog.colour[1], fog.colour[2], 0])),
            light: match first {
                _ if first != second || first != third => {
                    Light::Graded([over_w(3, 0.0), over_w(4, 0.0), over_w(5, 0.0), over_w(6, 0.0)])
                }
                [red, green, blue, alpha] if red == green && red == blue => Light::Grey([red, alpha]),
                _ => Light::Even(first),
            },
            texture: state.texture.0,
            is_filtered: texture.kind == TextureKind::Overlay || frame.filter == Filter::Linear,
            level: Some(0),
        };
        if texture.count() > 1 {
            let level_at = |corner: &ScreenVertex| {
                let along = |axis: usize| (corner.at[axis] - corners[0].at[axis]) as f32 / SUBPIXELS as f32;
                shader.level_at(texture, along(0), along(1))
            };
            let first = level_at(corners[0]);
            shader.level = (first == level_at(corners[1]) && first == level_at(corners[2])).then_some(first);
        }
        shader
    }

    /// The mipmap nearest to one texel for each pixel, along the axis that is squeezed more.
    #[inline(always)]
    fn level_at(&self, texture: &Mipmaps, x: f32, y: f32) -> usize {
        let w = 1.0 / self.inverse_w.at(x, y);
        let mut across = 0.0;
        let mut down = 0.0;
        for axis in 0..2 {
            let gradient = &self.uv[axis];
            let texels = texture.size[axis] * w;
            let coordinate = gradient.at(x, y) * w;
            let per_column = (gradient.per_column - coordinate * self.inverse_w.per_column) * texels;
            let per_row = (gradient.per_row - coordinate * self.inverse_w.per_row) * texels;
            across += per_column * per_column;
            down += per_row * per_row;
        }
        // Half the exponent of twice the square is the rounded logarithm.
        let squared: f32 = if across > down { across } else { down };
        let exponent = (squared.to_bits() >> 23) as usize & 0xFF;
        (exponent.saturating_sub(126) / 2).min(texture.count() - 1)
    }

    /// The first part of a span over which one mipmap serves, and that mipmap.
    #[inline(always)]
    fn stretch<'a>(&self, texture: &'a Mipmaps, span: &Range<usize>, y: f32) -> (Range<usize>, Level<'a>) {
        /// If two pixels at most this far apart use the same mipmap, so do all between them.
        const LONGEST: usize = 8 * LANES;
        if let Some(level) = self.level {
            return (span.clone(), texture.level(level));
        }
        let level_from = |column: usize| {
            self.level_at(
                texture,
                column as f32 - self.origin[0] + ((span.end - column).min(LANES) - 1) as f32 / 2.0,
                y,
            )
        };
        let level = level_from(span.start);
        let mut last = (span.len().min(LONGEST) - 1) / LANES;
        while last > 0 && level_from(span.start + last * LANES) != level {
            last /= 2;
        }
        (span.start..span.end.min(span.start + (last + 1) * LANES), texture.level(level))
    }

    /// May overwrite the pixels just right of the span, which are yet to be drawn.
    #[inline(always)]
    pub fn shade_left_to_right<R: Register>(&self, textures: &[Mipmaps], row: &mut Row, mut span: Range<usize>) {
        let texture = &textures[self.texture];
        let y = row.y as f32 - self.origin[1];
        while !span.is_empty() {
            let (stretch, level) = self.stretch(texture, &span, y);
            span.start = stretch.end;
            // Each arm is a loop of its own, which decides nothing for each pixel.
            macro_rules! fill {
                ($is_filtered:expr, $mist:expr, $light:expr) => {{
                    let shader = Self { is_filtered: $is_filtered, mist: $mist, light: $light, ..*self };
                    let mut column = stretch.start;
                    let mut x = Floats::<R>::counting_from(column as f32 - self.origin[0]);
                    let pixels = &mut *row.pixels;
                    let quantiser = row.quantiser;
                    let line = row.y;
                    while column < stretch.end {
                        let colours = shader.colours::<R, false>(&level, texture.kind, x, y);
                        quantiser.pixels(colours, column, line).store(&mut pixels[column..column + LANES]);
                        column = column + LANES;
                        x = x + LANES as f32;
                    }
                }};
            }
            match (self.is_filtered, self.mist, self.light) {
                (false, Mist::Vertex(fog), Light::Graded(light)) => {
                    fill!(false, Mist::Vertex(fog), Light::Graded(light))
                }
                (false, Mist::Vertex(fog), Light::Grey(light)) => fill!(false, Mist::Vertex(fog), Light::Grey(light)),
                (is_filtered, mist, light) => fill!(is_filtered, mist, light),
            }
        }
    }

    #[inline(always)]
    pub fn shade<R: Register>(
        &self,
        textures: &[Mipmaps],
        row: &mut Row,
        mut span: Range<usize>,
        mut writing: Writing,
    ) {
        let texture = &textures[self.texture];
        let y = row.y as f32 - self.origin[1];
        while !span.is_empty() {
            let (stretch, level) = self.stretch(texture, &span, y);
            span.start = stretch.end;
            let mut column = stretch.start;
            while column < stretch.end {
                let x = Floats::<R>::counting_from(column as f32 - self.origin[0]);
                let mut colours = self.colours::<R, true>(&level, texture.kind, x, y);
                let pixels = &mut row.pixels[column..];
                let below = Words::load(pixels);
                let mut written = Words::first_lanes(stretch.end - column);
                let alpha = colours.alpha_green >> 16;
                match &mut writing {
                    Writing::Blended => {
                        // A fully transparent pixel must not be dithered again.
                        written = written & alpha.greater(Words::splat(0));
                        colours = colours.over(Colours::unpack(below));
                    }
                    Writing::CutOut(depths, gradient) => {
                        let depths = &mut depths[column..];
                        let depth = along(gradient, x, y).truncate();
                        written =
                            (written & alpha.greater(Words::splat(127))).without(depth.greater(Words::load(depths)));
                        written.select(depth, Words::load(depths)).store(depths);
                    }
                    Writing::Solid => {}
                }
                written.select(row.quantiser.pixels(colours, column, row.y), below).store(pixels);
                column += LANES;
            }
        }
    }

    #[inline(always)]
    fn colours<R: Register, const HAS_ALPHA: bool>(
        &self,
        level: &Level,
        kind: TextureKind,
        x: Floats<R>,
        y: f32,
    ) -> Colours<R> {
        let w = Floats::splat(1.0) / along(&self.inverse_w, x, y);
        let u = along(&self.uv[0], x, y) * w;
        let v = along(&self.uv[1], x, y) * w;
        let texels = if self.is_filtered { level.bilinear(u, v, kind) } else { level.nearest(u, v) };
        let whole = Floats::splat(WHOLE as f32);
        let share = match &self.mist {
            Mist::Clear => whole,
            Mist::Vertex(gradient) => (along(gradient, x, y) * w).clamp(0.0, 1.0) * whole,
            Mist::Table(curve) => table_fog(*curve, w) * whole,
        };
        let (red, green, blue, alpha) = match &self.light {
            Light::Grey([grey, alpha]) => {
                let grey = rounded(share * *grey);
                (grey, grey, grey, rounded(whole * *alpha))
            }
            Light::Even([red, green, blue, alpha]) => {
                (rounded(share * *red), rounded(share * *green), rounded(share * *blue), rounded(whole * *alpha))
            }
            Light::Graded([red, green, blue, alpha]) => (
                rounded(share * (along(red, x, y) * w).clamp(0.0, 1.0)),
                rounded(share * (along(green, x, y) * w).clamp(0.0, 1.0)),
                rounded(share * (along(blue, x, y) * w).clamp(0.0, 1.0)),
                rounded(whole * (along(alpha, x, y) * w).clamp(0.0, 1.0)),
            ),
        };
        let weights = Colours {
            red_blue: (red << 16) | blue,
            alpha_green: if HAS_ALPHA { (alpha << 16) | green } else { green },
        };
        texels.weigh(
            weights,
            Colours::unpack(Words::splat(self.mist_colour)),
            Colours::grey(Words::splat(WHOLE) - rounded(share)),
        )
    }
}

#[inline(always)]
pub fn along<R: Register>(gradient: &Gradient, x: Floats<R>, y: f32) -> Floats<R> {
    x * gradient.per_column + (gradient.at_origin + gradient.per_row * y)
}

#[inline(always)]
fn rounded<R: Register>(positive: Floats<R>) -> Words<R> {
    (positive + 0.5).truncate()
}

#[inline(always)]
fn table_fog<R: Register>(curve: FogCurve, depth: Floats<R>) -> Floats<R> {
    let [scale, shift] = curve.terms();
    let x = depth * scale + shift;
    let halvings = match curve {
        FogCurve::Exp { .. } => x,
        FogCurve::Exp2 { .. } => x * x,
        FogCurve::Linear { .. } => return x.clamp(0.0, 1.0),
    };
    // (1 − t/256)^256 is within 0.3/255 of exp(−t). The floor keeps clear of slow subnormal numbers.
    let mut share = (halvings * (-LN_2 / 256.0) + 1.0).clamp(0.9, 1.0);
    for _ in 0..8 {
        share = share * share;
    }
    share
}
