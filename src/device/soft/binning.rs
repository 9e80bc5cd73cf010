//! A frame's draws as triangles on the screen, sorted into bands of rows.

use super::clip::{self, ClipVertex};
use super::raster::DEPTH_RANGE;
use super::triangle::{self, SUBPIXELS, ScreenTriangle, ScreenVertex};
use crate::device::flashlight::FlashlightParams;
use crate::device::mist::MistParams;
use crate::device::{DepthMode, Draw, DrawState, FogKind, Frame, Geometry, Resources, Size};
use crate::geometry::Vertex;
use cgmath::{Vector3, Vector4};

/// Solid triangles are sorted into this many ranks of distance, four to an octave.
const RANKS: usize = 64;

#[derive(Default)]
pub struct BinnedScene {
    pub vertices: Vec<ScreenVertex>,
    /// The triangles that touch each band, in the order drawn.
    pub bins: Vec<Vec<ScreenTriangle>>,
    /// The logarithm of the rows in a band.
    pub band_bits: u32,
    unbinned: Vec<UnbinnedTriangle>,
    /// Indices into `unbinned`, in the order to draw.
    order: Vec<u32>,
    /// `None` if the frame has no mist.
    pub mist_colour: Option<[u8; 3]>,
    /// The current draw's vertices, by their indices.
    cache: Vec<CachedVertex>,
    /// Counts draws, so that the cache seldom needs clearing.
    generation: u16,
}

struct UnbinnedTriangle {
    triangle: ScreenTriangle,
    /// The first band that it touches, and the last.
    bands: [u16; 2],
    rank: u8,
}

#[derive(Clone, Copy, Default)]
struct CachedVertex {
    generation: u16,
    /// An index into `BinnedScene::vertices`, valid only if the vertex is in the view volume.
    vertex: u32,
    outcode: u8,
}

/// Transforms, lights and projects one draw's vertices.
struct VertexStage<'a> {
    frame: &'a Frame,
    draw: &'a Draw,
    draw_index: u32,
    size: Size,
    /// The scale and bias that take z / w to a depth.
    depth_scale_bias: [f32; 2],
    flashlight: Option<FlashlightParams>,
    mist: Option<&'a MistParams>,
}

impl VertexStage<'_> {
    fn clip_position(&self, vertex: &Vertex) -> Vector4<f32> {
        let matrix = &self.draw.transform;
        let Vector3 { x, y, z } = vertex.position.into();
        matrix.x * x + matrix.y * y + matrix.z * z + matrix.w
    }

    fn shade_vertex(&self, vertex: &Vertex) -> ClipVertex {
        let position = self.clip_position(vertex);
        let state = &self.draw.state;
        let fog = match self.frame.fog {
            Some(fog) if state.fogged && fog.kind == FogKind::Vertex => fog.curve.factor_at_vertex(position.w),
            _ => 1.0,
        };
        let channel =
            |index: usize| f32::from(u16::from(vertex.colour[index]) * u16::from(state.tint[index])) / (255.0 * 255.0);
        let mut colour = [channel(0), channel(1), channel(2)];
        if let Some(flashlight) = &self.flashlight {
            let light = flashlight.light_at(position.x, position.y, position.w);
            colour = [0, 1, 2].map(|index| (colour[index] + light[index]).min(1.0));
        }
        let [red, green, blue] = colour;
        let [fog, alpha] = if state.is_sky { [channel(3), 1.0] } else { [fog, channel(3)] };
        let mist = self
            .mist
            .map_or(1.0, |mist| mist.transmittance(Vector3::new(position.x, position.y, position.w), state.is_sky));
        ClipVertex { position, varyings: [vertex.uv[0], vertex.uv[1], fog, red, green, blue, alpha, mist] }
    }

    fn rank(&self, inverse_w: f32) -> u8 {
        // A float's bits are near its logarithm. The ranks begin at a distance of a half.
        let quarter_octaves = (2.0_f32.to_bits() as i32 - inverse_w.to_bits() as i32) >> 21;
        match self.draw.state {
            DrawState { depth: DepthMode::Foreground, .. } => 0,
            DrawState { is_sky: true, .. } => RANKS as u8 - 1,
            _ => quarter_octaves.clamp(1, RANKS as i32 - 2) as u8,
        }
    }

    fn project(&self, &ClipVertex { position, varyings }: &ClipVertex) -> ScreenVertex {
        let inverse_w = 1.0 / position.w;
        let snap = |across: f32, pixels: u32| {
            let half = (pixels as i32 * SUBPIXELS / 2) as f32;
            ((across * inverse_w).clamp(-1.0, 1.0) * half + half + 0.5) as i32
        };
        ScreenVertex {
            position: [snap(position.x, self.size.width), snap(-position.y, self.size.height)],
            depth: position.z * inverse_w * self.depth_scale_bias[0] + self.depth_scale_bias[1],
            inverse_w,
            varyings,
        }
    }
}

impl BinnedScene {
    pub fn build(&mut self, frame: &Frame, resources: &Resources, size: Size, band_bits: u32) {
        self.vertices.clear();
        self.band_bits = band_bits;
        self.bins.resize_with(self.bins.len().max(size.height.div_ceil(1 << band_bits) as usize), Vec::new);
        self.bins.iter_mut().for_each(Vec::clear);
        let flashlight = frame.flashlight.map(FlashlightParams::from);
        let mist = frame.mist_params();
        self.mist_colour = mist.map(|mist| mist.colour);
        let mut is_solid_so_far = true;
        for (draw_index, draw) in frame.draws.iter().enumerate() {
            if is_solid_so_far && (draw.state.blended || draw.state.cut_out || draw.state.depth == DepthMode::Off) {
                is_solid_so_far = false;
                self.bin(true);
            }
            let [near, far] = draw.state.depth.range().map(|fraction| fraction * DEPTH_RANGE);
            let depth_scale_bias = [(far - near) / 2.0, (far + near) / 2.0];
            let flashlight = flashlight.filter(|_| draw.state.fogged && !draw.state.is_sky);
            let mist = mist.as_ref().filter(|_| draw.state.fogged);
            self.add_draw(
                &VertexStage { frame, draw, draw_index: draw_index as u32, size, depth_scale_bias, flashlight, mist },
                resources,
            );
        }
        self.bin(is_solid_so_far);
    }

    /// Solid triangles go roughly from the nearest, so that few hidden pixels are shaded.
    fn bin(&mut self, is_solid: bool) {
        let rank_of = |triangle: &UnbinnedTriangle| if is_solid { usize::from(triangle.rank) } else { 0 };
        let mut starts = [0_u32; RANKS + 1];
        self.unbinned.iter().for_each(|triangle| starts[rank_of(triangle) + 1] += 1);
        (1..RANKS).for_each(|rank| starts[rank] += starts[rank - 1]);
        self.order.resize(self.unbinned.len(), 0);
        for (index, triangle) in (0..).zip(&self.unbinned) {
            let place = &mut starts[rank_of(triangle)];
            self.order[*place as usize] = index;
            *place += 1;
        }
        for &index in &self.order {
            let UnbinnedTriangle { triangle, bands: [first, last], .. } = self.unbinned[index as usize];
            self.bins[first.into()..=last.into()].iter_mut().for_each(|bin| bin.push(triangle));
        }
        self.unbinned.clear();
    }

    fn add_draw(&mut self, stage: &VertexStage, resources: &Resources) {
        let frame = stage.frame;
        let widened = |range: &std::ops::Range<u32>| range.start as usize..range.end as usize;
        let triples = |indices: &[u16]| [indices[0].into(), indices[1].into(), indices[2].into()];
        match &stage.draw.geometry {
            Geometry::Page { page, indices } => {
                let page = &resources.pages[page.0];
                self.add_mesh(
                    stage,
                    page.len(),
                    |index| page[index],
                    frame.indices[widened(indices)].chunks_exact(3).map(triples),
                );
            }
            Geometry::Indexed { vertices, indices } => {
                let vertices = &frame.stream[widened(vertices)];
                let triangles = frame.indices[widened(indices)].chunks_exact(3).map(triples);
                self.add_mesh(stage, vertices.len(), |index| vertices[index], triangles);
            }
            Geometry::Model { model, frame } => {
                let model = &resources.models[model.0];
                let positions = model.frame(*frame);
                let vertex = |index: usize| {
                    let [x, y, z] = positions[usize::from(model.position_indices[index])];
                    Vertex { position: [x.into(), y.into(), z.into()], uv: model.uvs[index], colour: [255; 4] }
                };
                self.add_mesh(stage, model.uvs.len(), vertex, model.indices.chunks_exact(3).map(triples));
            }
            Geometry::Morph { model, frames, weights } => {
                let model = &resources.models[model.0];
                let frames = frames.map(|frame| model.frame(frame));
                let vertex = |index: usize| {
                    let position = model.morphed_position(frames, weights, index);
                    Vertex { position, uv: model.uvs[index], colour: [255; 4] }
                };
                self.add_mesh(stage, model.uvs.len(), vertex, model.indices.chunks_exact(3).map(triples));
            }
            Geometry::Triangles(range) => {
                let triangles = widened(range).step_by(3).map(|first| [first, first + 1, first + 2]);
                self.add_mesh(stage, frame.stream.len(), |index| frame.stream[index], triangles);
            }
            Geometry::Lines(range) => {
                for ends in frame.stream[widened(range)].chunks_exact(2) {
                    if let Some(ends) = clip::line([stage.shade_vertex(&ends[0]), stage.shade_vertex(&ends[1])]) {
                        self.add_line(stage, ends.map(|end| stage.project(&end)));
                    }
                }
            }
        }
    }

    fn add_mesh(
        &mut self,
        stage: &VertexStage,
        count: usize,
        vertex: impl Fn(usize) -> Vertex,
        triangles: impl Iterator<Item = [usize; 3]>,
    ) {
        if self.generation == u16::MAX {
            self.cache.clear();
        }
        self.generation = self.generation % u16::MAX + 1;
        self.cache.reserve_exact(count.saturating_sub(self.cache.len()));
        self.cache.resize(self.cache.len().max(count), CachedVertex::default());
        for indices in triangles {
            for index in indices {
                if self.cache[index].generation != self.generation {
                    self.cache[index] = self.add_vertex(stage, &vertex(index));
                }
            }
            let a = self.cache[indices[0]];
            let b = self.cache[indices[1]];
            let c = self.cache[indices[2]];
            if a.outcode | b.outcode | c.outcode == 0 {
                self.add_triangle(stage, [a.vertex, b.vertex, c.vertex]);
            } else if a.outcode & b.outcode & c.outcode == 0 {
                let polygon = clip::triangle(indices.map(|index| stage.shade_vertex(&vertex(index))));
                self.add_fan(stage, polygon.corners().iter().map(|corner| stage.project(corner)));
            }
        }
    }

    fn add_vertex(&mut self, stage: &VertexStage, vertex: &Vertex) -> CachedVertex {
        let outcode = ClipVertex { position: stage.clip_position(vertex), varyings: [0.0; 8] }.outcode();
        let cached = CachedVertex { generation: self.generation, vertex: self.vertices.len() as u32, outcode };
        if outcode == 0 {
            self.vertices.push(stage.project(&stage.shade_vertex(vertex)));
        }
        cached
    }

    /// A line is a strip one pixel thick, measured along the axis that it runs less.
    fn add_line(&mut self, stage: &VertexStage, [from, to]: [ScreenVertex; 2]) {
        let [across, down] = [0, 1].map(|axis| to.position[axis] - from.position[axis]);
        let to_left = if across.abs() >= down.abs() { [0, -across.signum()] } else { [down.signum(), 0] };
        let shifted = |(end, side): (ScreenVertex, i32)| ScreenVertex {
            position: [0, 1].map(|axis| end.position[axis] + side * to_left[axis] * SUBPIXELS / 2),
            ..end
        };
        self.add_fan(stage, [(from, 1), (to, 1), (to, -1), (from, -1)].into_iter().map(shifted));
    }

    fn add_fan(&mut self, stage: &VertexStage, corners: impl Iterator<Item = ScreenVertex>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        for last in first + 2..self.vertices.len() as u32 {
            self.add_triangle(stage, [first, last - 1, last]);
        }
    }

    fn add_triangle(&mut self, stage: &VertexStage, mut corners: [u32; 3]) {
        let at = |corner: u32| self.vertices[corner as usize].position;
        let rows = triangle::covered_rows(corners.map(at));
        let (first, end) = (rows.start.max(0), rows.end.min(stage.size.height as i32));
        if first >= end {
            return;
        }
        for (upper, lower) in [(0, 1), (1, 2), (0, 1)] {
            if at(corners[upper])[1] > at(corners[lower])[1] {
                corners.swap(upper, lower);
            }
        }
        let inverse_w = corners.iter().map(|&corner| self.vertices[corner as usize].inverse_w).sum::<f32>();
        let rank = stage.rank(inverse_w / 3.0);
        let bands = [first, end - 1].map(|row| (row >> self.band_bits) as u16);
        self.unbinned.push(UnbinnedTriangle {
            triangle: ScreenTriangle { corners, draw: stage.draw_index },
            bands,
            rank,
        });
    }
}
