//! Computes a triangle's colours along a row, eight pixels at a time, with perspective.

use super::binning::BinnedScene;
use super::colour::{self, Colours, FULL_WEIGHT, Quantiser};
use super::mipmaps::Mipmaps;
use super::sampler::MipLevel;
use super::simd::{F32x8, LANES, Register, U32x8};
use super::triangle::{Gradient, Interpolator, SUBPIXELS, ScreenTriangle, ScreenVertex};
use crate::device::{FogCurve, FogKind, Frame, TextureFilter, TextureKind};
use std::f32::consts::LN_2;
use std::ops::Range;

#[derive(Clone, Copy)]
enum FogMode {
    Off,
    /// The fog factor divided by w.
    Vertex(Gradient),
    Table(FogCurve),
    /// The fog hides all of the triangle, so its texture is not read.
    Opaque,
}

#[derive(Clone, Copy)]
enum VertexColour {
    /// One red, green, blue and alpha for the whole triangle.
    Flat([f32; 4]),
    /// One shade and alpha for the whole triangle, as in all ambient light.
    Grey([f32; 2]),
    /// Red, green, blue and alpha, each divided by w.
    Interpolated([Gradient; 4]),
}

pub struct TriangleShader {
    origin: [f32; 2],
    inverse_w: Gradient,
    /// The texture coordinates, each divided by w.
    uv: [Gradient; 2],
    fog_mode: FogMode,
    fog_colour: u32,
    /// The mist's transmittance divided by w.
    mist: Option<Gradient>,
    mist_colour: u32,
    light: VertexColour,
    texture: usize,
    is_filtered: bool,
    glows: bool,
    /// The mipmap, if one serves the whole triangle.
    level: Option<usize>,
}

/// A row of the image, padded so that eight pixels can be written from any column.
pub struct Row<'a> {
    pub pixels: &'a mut [u32],
    pub y: usize,
    pub quantiser: &'a Quantiser,
}

pub enum WriteMode<'a> {
    Solid,
    Blended,
    /// Writes only pixels that are at least half opaque, and stores their depth in this row of the depth buffer.
    CutOut(&'a mut [u32], &'a Gradient),
}

impl TriangleShader {
    pub fn new(triangle: &ScreenTriangle, scene: &BinnedScene, frame: &Frame, textures: &[Mipmaps]) -> Self {
        let state = &frame.draws[triangle.draw as usize].state;
        let texture = &textures[state.texture.0];
        let corners = triangle.corners.map(|corner| &scene.vertices[corner as usize]);
        let interpolator = Interpolator::new(corners.map(|corner| corner.position));
        let over_w = |index: usize, shift: f32| {
            let at = |corner: &ScreenVertex| (corner.varyings[index] + shift) * corner.inverse_w;
            interpolator.gradient([at(corners[0]), at(corners[1]), at(corners[2])])
        };
        let texture_axis = |axis: usize| {
            let lowest = corners[0].varyings[axis].min(corners[1].varyings[axis]).min(corners[2].varyings[axis]);
            over_w(axis, if texture.kind != TextureKind::Overlay { 2.0 - lowest as i32 as f32 } else { 0.0 })
        };
        let fog = frame.fog.filter(|_| state.fogged);
        let is_hidden = corners.iter().all(|corner| corner.varyings[2] < 0.49 / FULL_WEIGHT as f32);
        let [first, second, third] =
            corners.map(|&ScreenVertex { varyings: [.., red, green, blue, alpha, _], .. }| [red, green, blue, alpha]);
        let mut shader = Self {
            origin: triangle.origin,
            inverse_w: interpolator.gradient(corners.map(|corner| corner.inverse_w)),
            uv: [texture_axis(0), texture_axis(1)],
            fog_mode: fog.map_or(FogMode::Off, |fog| match fog.kind {
                FogKind::Table if !state.is_sky => FogMode::Table(fog.curve),
                _ if is_hidden && !state.blended && !state.cut_out => FogMode::Opaque,
                _ => FogMode::Vertex(over_w(2, 0.0)),
            }),
            fog_colour: fog.map_or(0, |fog| colour::pack([fog.colour[0], fog.colour[1], fog.colour[2], 0])),
            mist: fog.and(scene.mist_colour).map(|_| over_w(7, 0.0)),
            mist_colour: scene.mist_colour.map_or(0, |[red, green, blue]| colour::pack([red, green, blue, 0])),
            glows: texture.kind == TextureKind::Glowing,
            light: match first {
                _ if first != second || first != third => {
                    VertexColour::Interpolated([over_w(3, 0.0), over_w(4, 0.0), over_w(5, 0.0), over_w(6, 0.0)])
                }
                [red, green, blue, alpha] if red == green && red == blue => VertexColour::Grey([red, alpha]),
                _ => VertexColour::Flat(first),
            },
            texture: state.texture.0,
            is_filtered: texture.kind == TextureKind::Overlay || frame.filter == TextureFilter::Linear,
            level: Some(0),
        };
        if matches!(shader.fog_mode, FogMode::Opaque) {
            shader.level = Some(texture.level_count() - 1);
        } else if texture.level_count() > 1 {
            let level_at = |corner: &ScreenVertex| {
                let offset =
                    |axis: usize| (corner.position[axis] - corners[0].position[axis]) as f32 / SUBPIXELS as f32;
                shader.level_at(texture, offset(0), offset(1))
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
        (exponent.saturating_sub(126) / 2).min(texture.level_count() - 1)
    }

    /// The first part of a span over which one mipmap serves, and that mipmap.
    #[inline(always)]
    fn mip_run<'a>(&self, texture: &'a Mipmaps, span: &Range<usize>, y: f32) -> (Range<usize>, MipLevel<'a>) {
        /// If two pixels at most this far apart use the same mipmap, so do all between them.
        const MAX_RUN_PIXELS: usize = 8 * LANES;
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
        let mut last = (span.len().min(MAX_RUN_PIXELS) - 1) / LANES;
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
            let (stretch, level) = self.mip_run(texture, &span, y);
            span.start = stretch.end;
            // Each arm is a loop of its own, which decides nothing for each pixel.
            macro_rules! fill {
                ($($field:ident: $value:expr),*) => {{
                    let shader = Self { $($field: $value,)* ..*self };
                    let mut column = stretch.start;
                    let mut x = F32x8::<R>::counting_from(column as f32 - self.origin[0]);
                    let pixels = &mut *row.pixels;
                    let quantiser = row.quantiser;
                    let line = row.y;
                    while column < stretch.end {
                        let colours = shader.colours::<R, false>(&level, texture.kind, x, y);
                        quantiser.quantise(colours, column, line).store(&mut pixels[column..column + LANES]);
                        column += LANES;
                        x = x + LANES as f32;
                    }
                }};
            }
            macro_rules! fill_in_vertex_fog {
                ($fog:ident, $light:expr) => {
                    match self.mist {
                        Some(mist) => fill!(
                            is_filtered: false, glows: false, fog_mode: FogMode::Vertex($fog), mist: Some(mist), light: $light
                        ),
                        None => fill!(is_filtered: false, glows: false, fog_mode: FogMode::Vertex($fog), mist: None, light: $light),
                    }
                };
            }
            match (self.fog_mode, self.light) {
                (FogMode::Opaque, _) => {
                    fill!(glows: false, fog_mode: FogMode::Opaque, light: VertexColour::Grey([0.0; 2]))
                }
                (FogMode::Vertex(fog), light) if !(self.is_filtered || self.glows) => match light {
                    VertexColour::Flat(light) => fill_in_vertex_fog!(fog, VertexColour::Flat(light)),
                    VertexColour::Grey(light) => fill_in_vertex_fog!(fog, VertexColour::Grey(light)),
                    VertexColour::Interpolated(light) => fill_in_vertex_fog!(fog, VertexColour::Interpolated(light)),
                },
                _ => fill!(),
            }
        }
    }

    /// Sprites and water each get a loop of their own, which decides nothing for each pixel.
    #[inline(always)]
    pub fn blend<R: Register>(&self, textures: &[Mipmaps], row: &mut Row, span: Range<usize>) {
        macro_rules! blend {
            ($($field:ident: $value:expr),*) => {
                Self { $($field: $value,)* ..*self }.shade::<R>(textures, row, span, WriteMode::Blended)
            };
        }
        match (self.is_filtered || self.glows, self.fog_mode, self.mist, self.light) {
            (false, FogMode::Off, None, VertexColour::Flat(light)) => blend!(
                is_filtered: false, glows: false, fog_mode: FogMode::Off, mist: None, light: VertexColour::Flat(light)
            ),
            (false, FogMode::Vertex(fog), Some(mist), VertexColour::Interpolated(light)) => blend!(
                is_filtered: false, glows: false, fog_mode: FogMode::Vertex(fog), mist: Some(mist),
                light: VertexColour::Interpolated(light)
            ),
            _ => blend!(),
        }
    }

    #[inline(always)]
    pub fn shade<R: Register>(&self, textures: &[Mipmaps], row: &mut Row, mut span: Range<usize>, mut mode: WriteMode) {
        let texture = &textures[self.texture];
        let y = row.y as f32 - self.origin[1];
        while !span.is_empty() {
            let (stretch, level) = self.mip_run(texture, &span, y);
            span.start = stretch.end;
            let mut column = stretch.start;
            while column < stretch.end {
                let x = F32x8::<R>::counting_from(column as f32 - self.origin[0]);
                let mut colours = self.colours::<R, true>(&level, texture.kind, x, y);
                let pixels = &mut row.pixels[column..];
                let below = U32x8::load(pixels);
                let mut written = U32x8::first_lanes(stretch.end - column);
                let alpha = colours.alpha_green >> 16;
                match &mut mode {
                    WriteMode::Blended => {
                        // A fully transparent pixel must not be dithered again.
                        written = written & alpha.greater(U32x8::splat(0));
                        colours = colours.blend_over(Colours::unpack(below));
                    }
                    WriteMode::CutOut(depths, gradient) => {
                        let depths = &mut depths[column..];
                        let depth = evaluate(gradient, x, y).truncate();
                        written =
                            (written & alpha.greater(U32x8::splat(127))).without(depth.greater(U32x8::load(depths)));
                        written.select(depth, U32x8::load(depths)).store(depths);
                    }
                    WriteMode::Solid => {}
                }
                written.select(row.quantiser.quantise(colours, column, row.y), below).store(pixels);
                column += LANES;
            }
        }
    }

    #[inline(always)]
    fn colours<R: Register, const HAS_ALPHA: bool>(
        &self,
        level: &MipLevel,
        kind: TextureKind,
        x: F32x8<R>,
        y: f32,
    ) -> Colours<R> {
        let w = F32x8::splat(1.0) / evaluate(&self.inverse_w, x, y);
        let u = evaluate(&self.uv[0], x, y) * w;
        let v = evaluate(&self.uv[1], x, y) * w;
        let mut texels = match self.fog_mode {
            FogMode::Opaque => Colours::unpack(U32x8::splat(0)),
            _ if self.is_filtered => level.bilinear(u, v, kind),
            _ => level.nearest(u, v),
        };
        let full_weight = F32x8::splat(FULL_WEIGHT as f32);
        let fog_factor = match &self.fog_mode {
            FogMode::Off => full_weight,
            FogMode::Opaque => F32x8::splat(0.0),
            FogMode::Vertex(gradient) => (evaluate(gradient, x, y) * w).clamp(0.0, 1.0) * full_weight,
            FogMode::Table(curve) => table_fog(*curve, w) * full_weight,
        };
        // The mist lies in front, so it dims both the surface and the fog.
        let (fog_factor, behind_mist) = match &self.mist {
            Some(gradient) => {
                let transmittance = (evaluate(gradient, x, y) * w).clamp(0.0, 1.0);
                (fog_factor * transmittance, rounded(transmittance * full_weight))
            }
            None => (fog_factor, U32x8::splat(FULL_WEIGHT)),
        };
        let (mut red, mut green, mut blue, alpha) = match &self.light {
            VertexColour::Grey([grey, alpha]) => {
                let grey = rounded(fog_factor * *grey);
                (grey, grey, grey, rounded(full_weight * *alpha))
            }
            VertexColour::Flat([red, green, blue, alpha]) => (
                rounded(fog_factor * *red),
                rounded(fog_factor * *green),
                rounded(fog_factor * *blue),
                rounded(full_weight * *alpha),
            ),
            VertexColour::Interpolated([red, green, blue, alpha]) => (
                rounded(fog_factor * (evaluate(red, x, y) * w).clamp(0.0, 1.0)),
                rounded(fog_factor * (evaluate(green, x, y) * w).clamp(0.0, 1.0)),
                rounded(fog_factor * (evaluate(blue, x, y) * w).clamp(0.0, 1.0)),
                rounded(full_weight * (evaluate(alpha, x, y) * w).clamp(0.0, 1.0)),
            ),
        };
        if self.glows {
            let glow = (U32x8::splat(255) - (texels.alpha_green >> 16)).mul_halves(rounded(fog_factor)) >> 8;
            red = glow.greater(red).select(glow, red);
            green = glow.greater(green).select(glow, green);
            blue = glow.greater(blue).select(glow, blue);
            texels.alpha_green = texels.alpha_green | 0x00FF_0000;
        }
        let weights = Colours {
            red_blue: (red << 16) | blue,
            alpha_green: if HAS_ALPHA { (alpha << 16) | green } else { green },
        };
        let fog_weights = Colours::uniform_weight(behind_mist - rounded(fog_factor));
        let mut sum = texels.times(weights).plus(Colours::unpack(U32x8::splat(self.fog_colour)).times(fog_weights));
        if self.mist.is_some() {
            let mist_weights = Colours::uniform_weight(U32x8::splat(FULL_WEIGHT) - behind_mist);
            sum = sum.plus(Colours::unpack(U32x8::splat(self.mist_colour)).times(mist_weights));
        }
        sum.rounded()
    }
}

#[inline(always)]
pub fn evaluate<R: Register>(gradient: &Gradient, x: F32x8<R>, y: f32) -> F32x8<R> {
    x * gradient.per_column + (gradient.at_origin + gradient.per_row * y)
}

#[inline(always)]
fn rounded<R: Register>(positive: F32x8<R>) -> U32x8<R> {
    (positive + 0.5).truncate()
}

#[inline(always)]
fn table_fog<R: Register>(curve: FogCurve, depth: F32x8<R>) -> F32x8<R> {
    let [scale, shift] = curve.scale_and_bias();
    let x = depth * scale + shift;
    let halvings = match curve {
        FogCurve::Exp { .. } => x,
        FogCurve::Exp2 { .. } => x * x,
        FogCurve::Linear { .. } => return x.clamp(0.0, 1.0),
    };
    // (1 − t/256)^256 is within 0.3/255 of exp(−t). The floor keeps clear of slow subnormal numbers.
    let mut factor = (halvings * (-LN_2 / 256.0) + 1.0).clamp(0.9, 1.0);
    for _ in 0..8 {
        factor = factor * factor;
    }
    factor
}
