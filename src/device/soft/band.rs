//! Draws one band of rows.

use super::BAND_ROWS;
use super::binning::BinnedScene;
use super::colour::{self, Colours, Quantiser};
use super::mipmaps::Mipmaps;
use super::shader::{self, Row, TriangleShader, WriteMode};
use super::simd::{F32x8, Kernel, LANES, Register, U32x8};
use super::triangle::ScreenTriangle;
use crate::device::{DepthMode, Frame, PixelFormat};
use std::ops::Range;

const BACKGROUND: u32 = u32::MAX;
const NO_SHADER: u32 = u32::MAX;

/// The buffers that a thread reuses from band to band, small enough to stay in its cache.
#[derive(Default)]
pub struct BandBuffers {
    depths: Vec<u32>,
    /// For each pixel, the index in the band's bin of the nearest solid triangle.
    visible_ids: Vec<u32>,
    /// Shaders are made only for the triangles that turn out to be visible.
    shaders: Vec<TriangleShader>,
    /// For each solid triangle in the bin, an index into `shaders`, or `NO_SHADER`.
    shader_indices: Vec<u32>,
}

pub struct Band<'a> {
    pub index: usize,
    pub pixels: &'a mut [u32],
    pub stride: usize,
    pub buffers: &'a mut BandBuffers,
    pub scene: &'a BinnedScene,
    pub frame: &'a Frame,
    pub textures: &'a [Mipmaps],
    pub format: PixelFormat,
}

impl Kernel for Band<'_> {
    #[inline(always)]
    fn run<R: Register>(mut self) {
        let scene = self.scene;
        let bin = &scene.bins[self.index];
        let (solid, in_order) = bin.split_at(bin.partition_point(|&triangle| triangle < scene.first_in_order));
        let quantiser = Quantiser::new(self.format, self.frame.dither);
        // What lies over a split screen is menus and lines, which need no depth.
        if !self.frame.viewports.is_empty() {
            self.buffers.depths.resize(self.pixels.len(), scene.max_depth);
            for &triangle in bin {
                self.draw_in_order::<R>(&scene.triangles[triangle as usize], &quantiser);
            }
            return;
        }
        let BandBuffers { depths, visible_ids, shaders, shader_indices } = &mut *self.buffers;
        for (buffer, length, value) in [
            (depths, self.pixels.len(), scene.max_depth),
            (visible_ids, self.pixels.len(), BACKGROUND),
            (shader_indices, solid.len(), NO_SHADER),
        ] {
            buffer.clear();
            buffer.resize(length, value);
        }
        shaders.clear();

        let mut farthest = None;
        for (bin_index, &triangle) in solid.iter().enumerate() {
            let triangle = &scene.triangles[triangle as usize];
            let mut rows = self.triangle_rows(triangle);
            // The sky comes late and is mostly covered, so the rows that hide all of a triangle are passed over.
            if self.frame.draws[triangle.draw as usize].state.is_sky {
                let farthest = match farthest {
                    Some(known) => known,
                    None => *farthest.insert(self.farthest_depths()),
                };
                let nearest = triangle.corners.iter().map(|&corner| scene.vertices[corner as usize].depth);
                let nearest = (0.999_99 * nearest.fold(f32::MAX, f32::min)) as u32;
                let may_show = |y: &usize| farthest[y % BAND_ROWS] >= nearest;
                let Some(first) = rows.clone().find(may_show) else { continue };
                rows = first..rows.rfind(may_show).unwrap_or(first) + 1;
            }
            self.depth_pass::<R>(triangle, rows, bin_index as u32);
        }
        for y in self.rows() {
            self.shade_visible::<R>(y, solid, &quantiser);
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
        let top = self.index * BAND_ROWS;
        top..top + self.pixels.len() / self.stride
    }

    fn triangle_rows(&self, triangle: &ScreenTriangle) -> Range<usize> {
        let top = self.index * BAND_ROWS;
        top.max(triangle.rows.start.into())..(top + BAND_ROWS).min(triangle.rows.end.into())
    }

    /// Where row `y` is in each of the band's buffers.
    fn row_range(&self, y: usize) -> Range<usize> {
        let start = y % BAND_ROWS * self.stride;
        start..start + self.stride
    }

    /// The greatest depth in each row so far.
    #[inline(always)]
    fn farthest_depths(&self) -> [u32; BAND_ROWS] {
        let mut farthest = [0; BAND_ROWS];
        for (row, depths) in farthest.iter_mut().zip(self.buffers.depths.chunks_exact(self.stride)) {
            for &depth in &depths[..self.width()] {
                *row = depth.max(*row);
            }
        }
        farthest
    }

    /// Writes the triangle's depth and bin index to the pixels where it is the nearest so far.
    #[inline(always)]
    fn depth_pass<R: Register>(&mut self, triangle: &ScreenTriangle, rows: Range<usize>, bin_index: u32) {
        // The triangle's values are copied, so that the compiler knows that no store to a buffer changes them.
        let gradient = triangle.depth;
        let [left, top] = triangle.origin;
        let width = self.width();
        let stride = self.stride;
        let length = self.pixels.len();
        let depths = &mut self.buffers.depths[..length];
        let visible_ids = &mut self.buffers.visible_ids[..length];
        for y in rows {
            let span = triangle.span(y, width);
            let row = y % BAND_ROWS * stride;
            let mut x = F32x8::<R>::counting_from(span.start as i32 as f32 - left);
            let mut at = row + span.start;
            let end = row + span.end;
            let y = y as i32 as f32 - top;
            while at < end {
                let depth = shader::evaluate(&gradient, x, y).truncate();
                let depths = &mut depths[at..at + LANES];
                let visible_ids = &mut visible_ids[at..at + LANES];
                let before = U32x8::load(depths);
                let passed = U32x8::first_lanes(end - at).without(depth.greater(before));
                passed.select(depth, before).store(depths);
                passed.select(U32x8::splat(bin_index), U32x8::load(visible_ids)).store(visible_ids);
                at += LANES;
                x = x + LANES as f32;
            }
        }
    }

    /// Shades each run of pixels in which one triangle is visible.
    #[inline(always)]
    fn shade_visible<R: Register>(&mut self, y: usize, solid: &[u32], quantiser: &Quantiser) {
        let width = self.width();
        let range = self.row_range(y);
        let BandBuffers { visible_ids, shaders, shader_indices, .. } = &mut *self.buffers;
        let visible_ids = &visible_ids[range.clone()];
        let mut row = Row { pixels: &mut self.pixels[range], y, quantiser };
        let mut start = 0;
        while start < width {
            let visible_id = visible_ids[start];
            let span = start..end_of_run::<R>(visible_ids, start, width);
            start = span.end;
            if visible_id == BACKGROUND {
                fill_background::<R>(&mut row, span, self.frame.background);
                continue;
            }
            let shader_index = &mut shader_indices[visible_id as usize];
            if *shader_index == NO_SHADER {
                *shader_index = shaders.len() as u32;
                let triangle = &self.scene.triangles[solid[visible_id as usize] as usize];
                shaders.push(TriangleShader::new(triangle, self.scene, self.frame, self.textures));
            }
            shaders[*shader_index as usize].shade_left_to_right::<R>(self.textures, &mut row, span);
        }
    }

    #[inline(always)]
    fn draw_in_order<R: Register>(&mut self, triangle: &ScreenTriangle, quantiser: &Quantiser) {
        let state = &self.frame.draws[triangle.draw as usize].state;
        let shader = TriangleShader::new(triangle, self.scene, self.frame, self.textures);
        for y in self.triangle_rows(triangle) {
            let mut rest = triangle.span(y, self.width());
            let range = self.row_range(y);
            let depths = &mut self.buffers.depths[range.clone()];
            let mut row = Row { pixels: &mut self.pixels[range], y, quantiser };
            if state.cut_out {
                shader.shade::<R>(self.textures, &mut row, rest, WriteMode::CutOut(depths, &triangle.depth));
                continue;
            }
            while !rest.is_empty() {
                let mut visible = rest.clone();
                if state.depth != DepthMode::Off {
                    visible.start = end_of_depth_run::<R>(triangle, y, rest.clone(), depths, false);
                    visible.end = end_of_depth_run::<R>(triangle, y, visible.clone(), depths, true);
                    if !state.blended {
                        write_depths(triangle, y, visible.clone(), depths);
                    }
                }
                rest.start = visible.end;
                if state.blended {
                    shader.blend::<R>(self.textures, &mut row, visible);
                } else {
                    shader.shade::<R>(self.textures, &mut row, visible, WriteMode::Solid);
                }
            }
        }
    }
}

/// The first column of the span whose depth test does not give `passes`, or the span's end.
#[inline(always)]
fn end_of_depth_run<R: Register>(
    triangle: &ScreenTriangle,
    y: usize,
    span: Range<usize>,
    depths: &[u32],
    passes: bool,
) -> usize {
    let fails = U32x8::<R>::splat(if passes { 0 } else { u32::MAX });
    let mut end = span.start;
    while end < span.end {
        let x = F32x8::<R>::counting_from(end as f32 - triangle.origin[0]);
        let depth = shader::evaluate(&triangle.depth, x, y as f32 - triangle.origin[1]).truncate();
        let same = depth.greater(U32x8::load(&depths[end..])).equal_bits(fails).trailing_ones() as usize;
        if same < LANES {
            return (end + same).min(span.end);
        }
        end += LANES;
    }
    span.end
}

fn write_depths(triangle: &ScreenTriangle, y: usize, span: Range<usize>, depths: &mut [u32]) {
    for column in span {
        depths[column] = triangle.depth.at(column as f32 - triangle.origin[0], y as f32 - triangle.origin[1]) as u32;
    }
}

#[inline(always)]
fn end_of_run<R: Register>(visible_ids: &[u32], start: usize, width: usize) -> usize {
    let visible_id = U32x8::<R>::splat(visible_ids[start]);
    let mut end = start;
    while end < width {
        let same = U32x8::load(&visible_ids[end..]).equal_bits(visible_id).trailing_ones() as usize;
        if same < LANES {
            return (end + same).min(width);
        }
        end += LANES;
    }
    width
}

#[inline(always)]
fn fill_background<R: Register>(row: &mut Row, span: Range<usize>, [red, green, blue]: [u8; 3]) {
    let colours = Colours::<R>::unpack(U32x8::splat(colour::pack([red, green, blue, 255])));
    for column in span.step_by(LANES) {
        row.quantiser.quantise(colours, column, row.y).store(&mut row.pixels[column..]);
    }
}
