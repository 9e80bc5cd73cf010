//! Draws one band of rows.

use super::BAND_ROWS;
use super::colour::{self, Colours, Quantiser};
use super::lanes::{Floats, Kernel, LANES, Register, Words};
use super::mipmaps::Mipmaps;
use super::scene::Scene;
use super::shader::{self, Row, Shader, Writing};
use super::triangle::Triangle;
use crate::device::{Depth, Frame, PixelFormat};
use std::ops::Range;

const BACKGROUND: u32 = u32::MAX;
const NO_SHADER: u32 = u32::MAX;

/// The buffers that a thread reuses from band to band, small enough to stay in its cache.
#[derive(Default)]
pub struct Workspace {
    depths: Vec<u32>,
    /// For each pixel, the index in the band's bin of the nearest solid triangle.
    owners: Vec<u32>,
    /// Shaders are made only for the triangles that turn out to be visible.
    shaders: Vec<Shader>,
    /// For each solid triangle in the bin, an index into `shaders`, or `NO_SHADER`.
    shader_places: Vec<u32>,
}

pub struct Band<'a> {
    pub number: usize,
    pub pixels: &'a mut [u32],
    pub stride: usize,
    pub workspace: &'a mut Workspace,
    pub scene: &'a Scene,
    pub frame: &'a Frame,
    pub textures: &'a [Mipmaps],
    pub format: PixelFormat,
}

impl Kernel for Band<'_> {
    #[inline(always)]
    fn run<R: Register>(mut self) {
        let scene = self.scene;
        let bin = &scene.bins[self.number];
        let (solid, in_order) = bin.split_at(bin.partition_point(|&triangle| triangle < scene.first_in_order));
        let Workspace { depths, owners, shaders, shader_places } = &mut *self.workspace;
        for (buffer, length, value) in [
            (depths, self.pixels.len(), scene.farthest_depth),
            (owners, self.pixels.len(), BACKGROUND),
            (shader_places, solid.len(), NO_SHADER),
        ] {
            buffer.clear();
            buffer.resize(length, value);
        }
        shaders.clear();

        let quantiser = Quantiser::new(self.format, self.frame.dither);
        for (place, &triangle) in solid.iter().enumerate() {
            self.claim::<R>(&scene.triangles[triangle as usize], place as u32);
        }
        for y in self.rows() {
            self.shade_owners::<R>(y, solid, &quantiser);
        }
        for &triangle in in_order {
            self.draw_in_order::<R>(&scene.triangles[triangle as usize], &quantiser);
        }
    }
}

impl Band<'_> {
    fn width(&self) -> usize {
        self.stride - LANES
    }

    fn rows(&self) -> Range<usize> {
        let top = self.number * BAND_ROWS;
        top..top + self.pixels.len() / self.stride
    }

    fn rows_of(&self, triangle: &Triangle) -> Range<usize> {
        let top = self.number * BAND_ROWS;
        top.max(triangle.rows.start.into())..(top + BAND_ROWS).min(triangle.rows.end.into())
    }

    /// Where row `y` is in each of the band's buffers.
    fn place_of(&self, y: usize) -> Range<usize> {
        let start = y % BAND_ROWS * self.stride;
        start..start + self.stride
    }

    /// Writes the triangle's depth and bin index to the pixels where it is the nearest so far.
    #[inline(always)]
    fn claim<R: Register>(&mut self, triangle: &Triangle, place: u32) {
        // These are copied, so that the compiler knows that no store to a buffer changes them.
        let gradient = triangle.depth;
        let [left, top] = triangle.origin;
        let width = self.width();
        let stride = self.stride;
        let rows = self.rows_of(triangle);
        let length = self.pixels.len();
        let depths = &mut self.workspace.depths[..length];
        let owners = &mut self.workspace.owners[..length];
        for y in rows {
            let span = triangle.span(y, width);
            let row = y % BAND_ROWS * stride;
            let mut x = Floats::<R>::counting_from(span.start as i32 as f32 - left);
            let mut at = row + span.start;
            let end = row + span.end;
            let y = y as i32 as f32 - top;
            while at < end {
                let depth = shader::along(&gradient, x, y).truncate();
                let depths = &mut depths[at..at + LANES];
                let owners = &mut owners[at..at + LANES];
                let before = Words::load(depths);
                let won = Words::first_lanes(end - at).without(depth.greater(before));
                won.select(depth, before).store(depths);
                won.select(Words::splat(place), Words::load(owners)).store(owners);
                at = at + LANES;
                x = x + LANES as f32;
            }
        }
    }

    /// Shades each run of pixels in which one triangle is visible.
    #[inline(always)]
    fn shade_owners<R: Register>(&mut self, y: usize, solid: &[u32], quantiser: &Quantiser) {
        let width = self.width();
        let place = self.place_of(y);
        let Workspace { owners, shaders, shader_places, .. } = &mut *self.workspace;
        let owners = &owners[place.clone()];
        let mut row = Row { pixels: &mut self.pixels[place], y, quantiser };
        let mut start = 0;
        while start < width {
            let owner = owners[start];
            let span = start..end_of_run::<R>(owners, start, width);
            start = span.end;
            if owner == BACKGROUND {
                fill::<R>(&mut row, span, self.frame.background);
                continue;
            }
            let shader_place = &mut shader_places[owner as usize];
            if *shader_place == NO_SHADER {
                *shader_place = shaders.len() as u32;
                let triangle = &self.scene.triangles[solid[owner as usize] as usize];
                shaders.push(Shader::new(triangle, &self.scene.vertices, self.frame, self.textures));
            }
            shaders[*shader_place as usize].shade_left_to_right::<R>(self.textures, &mut row, span);
        }
    }

    #[inline(always)]
    fn draw_in_order<R: Register>(&mut self, triangle: &Triangle, quantiser: &Quantiser) {
        let state = &self.frame.draws[triangle.draw as usize].state;
        let shader = Shader::new(triangle, &self.scene.vertices, self.frame, self.textures);
        for y in self.rows_of(triangle) {
            let mut rest = triangle.span(y, self.width());
            let place = self.place_of(y);
            let depths = &mut self.workspace.depths[place.clone()];
            let mut row = Row { pixels: &mut self.pixels[place], y, quantiser };
            if state.cut_out {
                shader.shade::<R>(self.textures, &mut row, rest, Writing::CutOut(depths, &triangle.depth));
                continue;
            }
            while !rest.is_empty() {
                let writing = if state.blended { Writing::Blended } else { Writing::Solid };
                let end = if state.depth == Depth::Off {
                    rest.end
                } else {
                    passes_until(triangle, y, rest.clone(), depths, !state.blended)
                };
                shader.shade::<R>(self.textures, &mut row, rest.start..end, writing);
                rest.start = end + 1;
            }
        }
    }
}

/// The first column of the span that fails the depth test, or its end.
fn passes_until(triangle: &Triangle, y: usize, span: Range<usize>, depths: &mut [u32], writes: bool) -> usize {
    for column in span.clone() {
        let depth = triangle.depth.at(column as f32 - triangle.origin[0], y as f32 - triangle.origin[1]) as u32;
        if depth > depths[column] {
            return column;
        }
        if writes {
            depths[column] = depth;
        }
    }
    span.end
}

#[inline(always)]
fn end_of_run<R: Register>(owners: &[u32], start: usize, width: usize) -> usize {
    let owner = Words::<R>::splat(owners[start]);
    let mut end = start;
    while end < width {
        let same = Words::load(&owners[end..]).equal_bits(owner).trailing_ones() as usize;
        if same < LANES {
            return (end + same).min(width);
        }
        end += LANES;
    }
    width
}

#[inline(always)]
fn fill<R: Register>(row: &mut Row, span: Range<usize>, [red, green, blue]: [u8; 3]) {
    let colours = Colours::<R>::unpack(Words::splat(colour::pack([red, green, blue, 255])));
    for column in span.step_by(LANES) {
        row.quantiser.pixels(colours, column, row.y).store(&mut row.pixels[column..]);
    }
}
