//! The edges of a frame's own triangles, as lines over them.

use super::{DepthMode, Draw, DrawState, Frame, Geometry, Resources, TextureId};
use crate::geometry::Vertex;

const LEVEL_COLOUR: [u8; 4] = [0, 200, 90, 150];
const MODEL_COLOUR: [u8; 4] = [255, 60, 200, 150];

impl Frame {
    /// Hidden triangles are outlined too, which shows what the culling has let through.
    pub fn add_wireframe(&mut self, resources: &Resources) {
        let is_solid = |draw: &Draw| draw.state.depth == DepthMode::Scene && !draw.state.blended;
        let count = self.draws.len();
        let after = self.draws.iter().rposition(is_solid).map_or(0, |last| last + 1);
        for index in 0..after {
            let draw = self.draws[index].clone();
            if is_solid(&draw) {
                let (corners, colour) = self.triangle_corners(&draw.geometry, resources);
                let end = |position| Vertex { position, uv: [0.5; 2], colour };
                let lines = corners.as_chunks().0.iter().flat_map(|&[a, b, c]| [[a, b], [b, c], [c, a]]);
                self.push_lines(lines.map(|line| line.map(end)), draw.transform, DrawState::overlay(TextureId::WHITE));
            }
        }
        // The lines go under the muzzle flash and the HUD.
        self.draws[after..].rotate_left(count - after);
    }

    fn triangle_corners(&self, geometry: &Geometry, resources: &Resources) -> (Vec<[f32; 3]>, [u8; 4]) {
        let widened = |range: &std::ops::Range<u32>| range.start as usize..range.end as usize;
        let posed = |model: &super::Model, frames: [u16; 2], weights| {
            let frames = frames.map(|frame| model.frame(frame));
            (
                model.indices.iter().map(|&index| model.morphed_position(frames, weights, index.into())).collect(),
                MODEL_COLOUR,
            )
        };
        match geometry {
            Geometry::Page { page, indices } => {
                let corner = |&index: &u16| resources.pages[page.0][usize::from(index)].position;
                (self.indices[widened(indices)].iter().map(corner).collect(), LEVEL_COLOUR)
            }
            Geometry::Indexed { vertices, indices } => {
                let corner = |&index: &u16| self.stream[widened(vertices)][usize::from(index)].position;
                (self.indices[widened(indices)].iter().map(corner).collect(), LEVEL_COLOUR)
            }
            Geometry::Triangles(range) => {
                (self.stream[widened(range)].iter().map(|at| at.position).collect(), LEVEL_COLOUR)
            }
            Geometry::Model { model, frame } => posed(&resources.models[model.0], [*frame; 2], &[[1.0; 3], [0.0; 3]]),
            Geometry::Morph { model, frames, weights } => posed(&resources.models[model.0], *frames, weights),
            Geometry::Lines(_) => (Vec::new(), LEVEL_COLOUR),
        }
    }
}
