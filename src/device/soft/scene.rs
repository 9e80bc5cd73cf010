//! A frame's draws as triangles on the screen, sorted into bands of rows.

use super::BAND_ROWS;
use super::clip::{self, ClipVertex};
use super::triangle::{SUBPIXELS, ScreenVertex, Triangle};
use crate::device::torch::Beam;
use crate::device::{Depth, Draw, FogKind, Frame, Geometry, Resources, Size};
use crate::geometry::Vertex;
use cgmath::{Vector3, Vector4};

#[derive(Default)]
pub struct Scene {
    pub vertices: Vec<ScreenVertex>,
    pub triangles: Vec<Triangle>,
    /// The triangles that touch each band, in the order drawn.
    pub bins: Vec<Vec<u32>>,
    /// The triangles before this one are solid and depth-tested, so only the nearest need be shaded.
    pub first_in_order: u32,
    pub farthest_depth: u32,
    /// The current draw's vertices, by their indices.
    cache: Vec<Cached>,
    /// Counts draws, so that the cache seldom needs clearing.
    stamp: u16,
}

#[derive(Clone, Copy, Default)]
struct Cached {
    stamp: u16,
    /// An index into `BinnedScene::vertices`, valid only if the vertex is in the view volume.
    vertex: u32,
    outcode: u8,
}

/// Transforms, lights and projects one draw's vertices.
struct Projector<'a> {
    frame: &'a Frame,
    draw: &'a Draw,
    number: u32,
    size: Size,
    /// The scale and bias that take z / w to steps of the depth buffer.
    depth_terms: [f32; 2],
    beam: Option<Beam>,
}

impl Projector<'_> {
    fn position(&self, vertex: &Vertex) -> Vector4<f32> {
        let matrix = &self.draw.transform;
        let Vector3 { x, y, z } = vertex.position.into();
        matrix.x * x + matrix.y * y + matrix.z * z + matrix.w
    }

    fn light(&self, vertex: &Vertex) -> ClipVertex {
        let position = self.position(vertex);
        let state = &self.draw.state;
        let fog = match self.frame.fog {
            Some(fog) if state.fogged && fog.kind == FogKind::Vertex => fog.curve.share_at_vertex(position.w),
            _ => 1.0,
        };
        let channel =
            |index: usize| f32::from(u16::from(vertex.colour[index]) * u16::from(state.tint[index])) / (255.0 * 255.0);
        let mut colour = [channel(0), channel(1), channel(2)];
        if let Some(beam) = &self.beam {
            let light = beam.light_at(position.x, position.y, position.w);
            colour = [0, 1, 2].map(|index| (colour[index] + light[index]).min(1.0));
        }
        let [red, green, blue] = colour;
        ClipVertex { position, varyings: [vertex.uv[0], vertex.uv[1], fog, red, green, blue, channel(3)] }
    }

    fn project(&self, &ClipVertex { position, varyings }: &ClipVertex) -> ScreenVertex {
        let inverse_w = 1.0 / position.w;
        let snap = |across: f32, pixels: u32| {
            let half = (pixels as i32 * SUBPIXELS / 2) as f32;
            ((across * inverse_w).clamp(-1.0, 1.0) * half + half + 0.5) as i32
        };
        ScreenVertex {
            at: [snap(position.x, self.size.width), snap(-position.y, self.size.height)],
            depth: position.z * inverse_w * self.depth_terms[0] + self.depth_terms[1],
            inverse_w,
            varyings,
        }
    }
}

impl Scene {
    pub fn build(&mut self, frame: &Frame, resources: &Resources, size: Size, depth_bits: u8) {
        self.vertices.clear();
        self.triangles.clear();
        self.bins.resize_with((size.height as usize).div_ceil(BAND_ROWS), Vec::new);
        self.bins.iter_mut().for_each(Vec::clear);
        self.first_in_order = u32::MAX;
        self.farthest_depth = (1 << depth_bits) - 1;
        let beam = frame.torch.map(Beam::from);
        for (number, draw) in frame.draws.iter().enumerate() {
            if draw.state.blended || draw.state.cut_out || draw.state.depth == Depth::Off {
                self.first_in_order = self.first_in_order.min(self.triangles.len() as u32);
            }
            let [near, far] = draw.state.depth.range().map(|share| share * self.farthest_depth as f32);
            let depth_terms = [(far - near) / 2.0, (far + near) / 2.0];
            let beam = beam.filter(|_| draw.state.fogged);
            self.add_draw(&Projector { frame, draw, number: number as u32, size, depth_terms, beam }, resources);
        }
    }

    fn add_draw(&mut self, projector: &Projector, resources: &Resources) {
        let frame = projector.frame;
        let widened = |range: &std::ops::Range<u32>| range.start as usize..range.end as usize;
        let triples = |indices: &[u16]| [indices[0].into(), indices[1].into(), indices[2].into()];
        match &projector.draw.geometry {
            Geometry::Page { page, indices } => {
                let page = &resources.pages[page.0];
                self.add_mesh(
                    projector,
                    page.len(),
                    |index| page[index],
                    frame.indices[widened(indices)].chunks_exact(3).map(triples),
                );
            }
            Geometry::Model { model, frame } => {
                let model = &resources.models[model.0];
                let positions = model.frame(*frame);
                let vertex = |index: usize| {
                    let [x, y, z] = positions[usize::from(model.places[index])];
                    Vertex { position: [x.into(), y.into(), z.into()], uv: model.uvs[index], colour: [255; 4] }
                };
                self.add_mesh(projector, model.uvs.len(), vertex, model.indices.chunks_exact(3).map(triples));
            }
            Geometry::Morph { model, frames, weights } => {
                let model = &resources.models[model.0];
                let frames = frames.map(|frame| model.frame(frame));
                let vertex = |index: usize| {
                    let position = model.morphed(frames, weights, index);
                    Vertex { position, uv: model.uvs[index], colour: [255; 4] }
                };
                self.add_mesh(projector, model.uvs.len(), vertex, model.indices.chunks_exact(3).map(triples));
            }
            Geometry::Triangles(range) => {
                let triangles = widened(range).step_by(3).map(|first| [first, first + 1, first + 2]);
                self.add_mesh(projector, frame.stream.len(), |index| frame.stream[index], triangles);
            }
            Geometry::Lines(range) => {
                for ends in frame.stream[widened(range)].chunks_exact(2) {
                    if let Some(ends) = clip::line([projector.light(&ends[0]), projector.light(&ends[1])]) {
                        self.add_line(projector, ends.map(|end| projector.project(&end)));
                    }
                }
            }
        }
    }

    fn add_mesh(
        &mut self,
        projector: &Projector,
        count: usize,
        vertex: impl Fn(usize) -> Vertex,
        triangles: impl Iterator<Item = [usize; 3]>,
    ) {
        if self.stamp == u16::MAX {
            self.cache.clear();
        }
        self.stamp = self.stamp % u16::MAX + 1;
        self.cache.reserve_exact(count.saturating_sub(self.cache.len()));
        self.cache.resize(self.cache.len().max(count), Cached::default());
        for indices in triangles {
            for index in indices {
                if self.cache[index].stamp != self.stamp {
                    self.cache[index] = self.add_vertex(projector, &vertex(index));
                }
            }
            let a = self.cache[indices[0]];
            let b = self.cache[indices[1]];
            let c = self.cache[indices[2]];
            if a.outcode | b.outcode | c.outcode == 0 {
                self.add_triangle(projector, [a.vertex, b.vertex, c.vertex]);
            } else if a.outcode & b.outcode & c.outcode == 0 {
                let polygon = clip::triangle(indices.map(|index| projector.light(&vertex(index))));
                self.add_fan(projector, polygon.corners().iter().map(|corner| projector.project(corner)));
            }
        }
    }

    fn add_vertex(&mut self, projector: &Projector, vertex: &Vertex) -> Cached {
        let outcode = ClipVertex { position: projector.position(vertex), varyings: [0.0; 7] }.outcode();
        let cached = Cached { stamp: self.stamp, vertex: self.vertices.len() as u32, outcode };
        if outcode == 0 {
            self.vertices.push(projector.project(&projector.light(vertex)));
        }
        cached
    }

    /// A line is a strip one pixel thick, measured along the axis that it runs less.
    fn add_line(&mut self, projector: &Projector, [from, to]: [ScreenVertex; 2]) {
        let [across, down] = [0, 1].map(|axis| to.at[axis] - from.at[axis]);
        let to_left = if across.abs() >= down.abs() { [0, -across.signum()] } else { [down.signum(), 0] };
        let shifted = |(end, side): (ScreenVertex, i32)| ScreenVertex {
            at: [0, 1].map(|axis| end.at[axis] + side * to_left[axis] * SUBPIXELS / 2),
            ..end
        };
        self.add_fan(projector, [(from, 1), (to, 1), (to, -1), (from, -1)].into_iter().map(shifted));
    }

    fn add_fan(&mut self, projector: &Projector, corners: impl Iterator<Item = ScreenVertex>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        for last in first + 2..self.vertices.len() as u32 {
            self.add_triangle(projector, [first, last - 1, last]);
        }
    }

    fn add_triangle(&mut self, projector: &Projector, corners: [u32; 3]) {
        let Some(triangle) = Triangle::new(corners, &self.vertices, projector.number, projector.size.height) else {
            return;
        };
        let bands = usize::from(triangle.rows.start) / BAND_ROWS..usize::from(triangle.rows.end).div_ceil(BAND_ROWS);
        self.bins[bands].iter_mut().for_each(|bin| bin.push(self.triangles.len() as u32));
        self.triangles.push(triangle);
    }
}
