//! A frame's draws as triangles on the screen, sorted into bands of rows.

use super::BAND_ROWS;
use super::clip::{self, ClipVertex};
use super::triangle::{SUBPIXELS, ScreenTriangle, ScreenVertex};
use crate::device::flashlight::FlashlightParams;
use crate::device::mist::MistParams;
use crate::device::{DepthMode, Draw, FogKind, Frame, Geometry, Resources, Size};
use crate::geometry::Vertex;
use cgmath::{Vector3, Vector4};

#[derive(Default)]
pub struct BinnedScene {
    pub vertices: Vec<ScreenVertex>,
    pub triangles: Vec<ScreenTriangle>,
    /// The triangles that touch each band, in the order drawn.
    pub bins: Vec<Vec<u32>>,
    /// The triangles before this one are solid and depth-tested, so only the nearest need be shaded.
    pub first_in_order: u32,
    pub max_depth: u32,
    /// `None` if the frame has no mist.
    pub mist_colour: Option<[u8; 3]>,
    /// The current draw's vertices, by their indices.
    cache: Vec<CachedVertex>,
    /// Counts draws, so that the cache seldom needs clearing.
    generation: u16,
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
    /// The scale and bias that take z / w to steps of the depth buffer.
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
    pub fn build(&mut self, frame: &Frame, resources: &Resources, size: Size, depth_bits: u8) {
        self.vertices.clear();
        self.triangles.clear();
        self.bins.resize_with((size.height as usize).div_ceil(BAND_ROWS), Vec::new);
        self.bins.iter_mut().for_each(Vec::clear);
        self.first_in_order = u32::MAX;
        self.max_depth = (1 << depth_bits) - 1;
        let flashlight = frame.flashlight.map(FlashlightParams::from);
        let mist = frame.mist_params();
        self.mist_colour = mist.map(|mist| mist.colour);
        for (draw_index, draw) in frame.draws.iter().enumerate() {
            if draw.state.blended || draw.state.cut_out || draw.state.depth == DepthMode::Off {
                self.first_in_order = self.first_in_order.min(self.triangles.len() as u32);
            }
            let [near, far] = draw.state.depth.range().map(|fraction| fraction * self.max_depth as f32);
            let depth_scale_bias = [(far - near) / 2.0, (far + near) / 2.0];
            let flashlight = flashlight.filter(|_| draw.state.fogged && !draw.state.is_sky);
            let mist = mist.as_ref().filter(|_| draw.state.fogged);
            self.add_draw(
                &VertexStage { frame, draw, draw_index: draw_index as u32, size, depth_scale_bias, flashlight, mist },
                resources,
            );
        }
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

    fn add_triangle(&mut self, stage: &VertexStage, corners: [u32; 3]) {
        let Some(triangle) = ScreenTriangle::new(corners, &self.vertices, stage.draw_index, stage.size.height) else {
            return;
        };
        let bands = usize::from(triangle.rows.start) / BAND_ROWS..usize::from(triangle.rows.end).div_ceil(BAND_ROWS);
        self.bins[bands].iter_mut().for_each(|bin| bin.push(self.triangles.len() as u32));
        self.triangles.push(triangle);
    }
}
