//! Frames that are drawn and never shown, so that a driver has compiled all that a level needs before play.
//!
//! Old drivers compile at a program's first draw, and again for each vertex layout, primitive, blending, depth test,
//! kind of texture and target. A *sample* is a tiny draw with one such combination.

use super::{Draw, DrawState, Frame, Geometry};
use crate::geometry::{Mat4, Vertex};

const SAMPLE_CORNERS: [[f32; 2]; 3] = [[0.0, 0.0], [0.0, 1.0], [1.0, 0.0]];

#[derive(Default)]
pub struct WarmUp {
    frames: Vec<Frame>,
    /// A counter that changes whenever `frames` does.
    revision: u64,
}

impl WarmUp {
    /// A GL device draws these before its next frame, and again whenever its resources or its layout change. The software
    /// device only decodes their textures.
    pub fn set_frames(&mut self, frames: Vec<Frame>) {
        self.frames = frames;
        self.revision += 1;
    }

    pub(super) fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    /// Shrinks a sample to next to no pixels. It stays in view, as a driver that clips on the CPU would drop it.
    pub fn sample_transform() -> Mat4 {
        Mat4::from_scale(1e-4)
    }
}

impl Frame {
    /// Adds a sample of streamed triangles.
    pub fn push_sample(&mut self, state: DrawState) {
        self.push_triangles(SAMPLE_CORNERS.map(corner), WarmUp::sample_transform(), state);
    }

    pub fn push_indexed_sample(&mut self, state: DrawState) {
        let [first_vertex, first_index] = [self.stream.len(), self.indices.len()].map(|count| count as u32);
        self.stream.extend(SAMPLE_CORNERS.map(corner));
        self.indices.extend([0, 1, 2]);
        let geometry =
            Geometry::Indexed { vertices: first_vertex..first_vertex + 3, indices: first_index..first_index + 3 };
        self.draws.push(Draw { geometry, transform: WarmUp::sample_transform(), state });
    }

    pub fn push_line_sample(&mut self, state: DrawState) {
        self.push_lines([[[0.0, 0.0], [1.0, 1.0]].map(corner)], WarmUp::sample_transform(), state);
    }
}

fn corner([x, y]: [f32; 2]) -> Vertex {
    Vertex { position: [x, y, 0.0], uv: [x, y], colour: [255; 4] }
}
