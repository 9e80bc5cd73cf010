//! A frame's draws as triangles on the screen, sorted into bands of rows.

use super::clip;
use super::simd::Simd;
use super::triangle::{self, SUBPIXELS, ScreenTriangle, ScreenVertex};
use super::vertex_stage::{VertexStage, Vertices};
use crate::device::flashlight::FlashlightParams;
use crate::device::{DepthMode, DrawState, FogKind, Frame, Geometry, Resources, Size};
use crate::geometry::Vertex;
use std::ops::Range;

/// Solid triangles are sorted into this many ranks of distance, four to an octave.
const RANKS: usize = 64;

#[derive(Default)]
pub struct BinnedScene {
    pub vertices: Vertices,
    /// The triangles that touch each band, in the order drawn.
    pub bins: Vec<Vec<ScreenTriangle>>,
    /// The logarithm of the rows in a band.
    pub band_bits: u32,
    unbinned: Vec<UnbinnedTriangle>,
    /// Indices into `unbinned`, in the order to draw.
    order: Vec<u32>,
    /// `None` if the frame has no mist.
    pub mist_colour: Option<[u8; 3]>,
    /// The index of the draw that is being added.
    draw: u32,
    /// For each vertex of a mesh, its index in `vertices`. One below the draw's first is left from an earlier draw.
    vertex_indices: Vec<u32>,
    /// The entries of `vertex_indices` count from this, so that it seldom needs clearing.
    index_base: u32,
}

struct UnbinnedTriangle {
    triangle: ScreenTriangle,
    /// The first band that it touches, and the last.
    bands: [u16; 2],
    rank: u8,
}

fn rank(state: &DrawState, inverse_w: f32) -> u8 {
    // A float's bits are near its logarithm. The ranks begin at a distance of a half.
    let quarter_octaves = (2.0_f32.to_bits() as i32 - inverse_w.abs().to_bits() as i32) >> 21;
    match state {
        DrawState { depth: DepthMode::Foreground, .. } => 0,
        DrawState { is_sky: true, .. } => RANKS as u8 - 1,
        _ => quarter_octaves.clamp(1, RANKS as i32 - 2) as u8,
    }
}

/// What a level of each channel is multiplied by.
fn tint_of(stage: &VertexStage) -> [f32; 4] {
    stage.draw.state.tint.map(|level| f32::from(level) / (255.0 * 255.0))
}

impl BinnedScene {
    pub fn build(&mut self, frame: &Frame, resources: &Resources, size: Size, band_bits: u32, simd: Simd) {
        self.index_base += self.vertices.on_screen.len() as u32 + 1;
        if self.index_base > u32::MAX / 2 {
            self.index_base = 1;
            self.vertex_indices.clear();
        }
        self.vertices.on_screen.clear();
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
            let DrawState { fogged, is_sky, .. } = draw.state;
            let vertex_fog = frame.fog.filter(|fog| fogged && fog.kind == FogKind::Vertex).map(|fog| fog.curve);
            let flashlight = flashlight.as_ref().filter(|_| fogged && !is_sky);
            let mist = mist.as_ref().filter(|_| fogged);
            self.draw = draw_index as u32;
            self.vertices.begin_draw();
            self.add_draw(&VertexStage { draw, size, simd, vertex_fog, flashlight, mist }, frame, resources);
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

    fn add_draw(&mut self, stage: &VertexStage, frame: &Frame, resources: &Resources) {
        let widened = |range: &Range<u32>| range.start as usize..range.end as usize;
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
                let vertices = self.add_vertices(stage, &frame.stream[widened(range)]);
                vertices.step_by(3).for_each(|first| self.clip_triangle(stage, [first, first + 1, first + 2]));
            }
            Geometry::Lines(range) => {
                for first in self.add_vertices(stage, &frame.stream[widened(range)]).step_by(2) {
                    self.add_line(stage, [first, first + 1]);
                }
            }
        }
    }

    /// Adds all of a draw's vertices, and returns their indices.
    fn add_vertices(&mut self, stage: &VertexStage, vertices: &[Vertex]) -> Range<u32> {
        let (first, tint) = (self.vertices.on_screen.len() as u32, tint_of(stage));
        vertices.iter().for_each(|&vertex| _ = self.vertices.push(vertex, tint));
        self.vertices.finish_draw(stage);
        first..first + vertices.len() as u32
    }

    fn add_mesh(
        &mut self,
        stage: &VertexStage,
        count: usize,
        vertex: impl Fn(usize) -> Vertex,
        triangles: impl Iterator<Item = [usize; 3]> + Clone,
    ) {
        self.vertex_indices.reserve_exact(count.saturating_sub(self.vertex_indices.len()));
        self.vertex_indices.resize(self.vertex_indices.len().max(count), 0);
        let (base, tint) = (self.index_base, tint_of(stage));
        let first = base + self.vertices.on_screen.len() as u32;
        for corners in triangles.clone() {
            for index in corners {
                if self.vertex_indices[index] < first {
                    self.vertex_indices[index] = base + self.vertices.push(vertex(index), tint);
                }
            }
        }
        self.vertices.finish_draw(stage);
        for [a, b, c] in triangles {
            let indices = &self.vertex_indices;
            self.clip_triangle(stage, [indices[a] - base, indices[b] - base, indices[c] - base]);
        }
    }

    #[inline(always)]
    fn clip_triangle(&mut self, stage: &VertexStage, corners: [u32; 3]) {
        let [a, b, c] =
            [self.vertices.outcode(corners[0]), self.vertices.outcode(corners[1]), self.vertices.outcode(corners[2])];
        if a | b | c == 0 {
            self.add_triangle(stage, corners);
        } else if a & b & c == 0 {
            self.add_clipped(stage, corners);
        }
    }

    fn add_clipped(&mut self, stage: &VertexStage, corners: [u32; 3]) {
        let first = self.vertices.on_screen.len() as u32;
        let polygon = clip::triangle(corners.map(|corner| self.vertices.in_clip_space(corner)));
        self.vertices.push_clipped(stage, polygon.corners());
        self.add_fan(stage, first);
    }

    /// A line is a strip one pixel thick, measured along the axis that it runs less.
    fn add_line(&mut self, stage: &VertexStage, ends: [u32; 2]) {
        let Some([from, to]) = clip::line(ends.map(|end| self.vertices.in_clip_space(end))) else { return };
        let first = self.vertices.on_screen.len();
        self.vertices.push_clipped(stage, &[from, to, to, from]);
        let corners = &mut self.vertices.on_screen[first..];
        let [across, down] = [0, 1].map(|axis| corners[1].position[axis] - corners[0].position[axis]);
        let to_left = if across.abs() >= down.abs() { [0, -across.signum()] } else { [down.signum(), 0] };
        for (ScreenVertex { position, .. }, side) in corners.iter_mut().zip([1, 1, -1, -1]) {
            *position = [0, 1].map(|axis| position[axis] + side * to_left[axis] * SUBPIXELS / 2);
        }
        self.add_fan(stage, first as u32);
    }

    /// Adds the polygon whose corners are the vertices from `first` on.
    fn add_fan(&mut self, stage: &VertexStage, first: u32) {
        for last in first + 2..self.vertices.on_screen.len() as u32 {
            self.add_triangle(stage, [first, last - 1, last]);
        }
    }

    fn add_triangle(&mut self, stage: &VertexStage, mut corners: [u32; 3]) {
        let vertices = corners.map(|corner| &self.vertices.on_screen[corner as usize]);
        let rows = triangle::covered_rows(vertices.map(|vertex| vertex.position));
        let (first, end) = (rows.start.max(0), rows.end.min(stage.size.height as i32));
        if first >= end {
            return;
        }
        // The corners are sorted from the top with no branch, which could not be foreseen.
        let [a, b, c] = vertices.map(|vertex| vertex.position[1]);
        let places = [(a > b, a > c), (b >= a, b > c), (c >= a, c >= b)]
            .map(|(one, other)| usize::from(one) + usize::from(other));
        corners.into_iter().zip(places).for_each(|(corner, place)| corners[place] = corner);
        let rank =
            rank(&stage.draw.state, (vertices[0].inverse_w + vertices[1].inverse_w + vertices[2].inverse_w) / 3.0);
        let bands = [first, end - 1].map(|row| (row >> self.band_bits) as u16);
        self.unbinned.push(UnbinnedTriangle { triangle: ScreenTriangle { corners, draw: self.draw }, bands, rank });
    }
}
