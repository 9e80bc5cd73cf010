//! An MD2 as the devices take it.

use crate::formats::md2::Md2;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// A model has one vertex for each pair of position and texture coordinate. Its frames stay bytes,
/// which the draw's matrix unpacks (M5).
pub struct Model {
    pub(super) uvs: Vec<[f32; 2]>,
    /// For each vertex, the index of its position in a frame.
    pub(super) position_indices: Vec<u16>,
    pub(super) indices: Vec<u16>,
    /// The positions of only those frames that will be drawn.
    pub(super) frames: Vec<Arc<[[u8; 3]]>>,
    /// For each frame in the file, its index in `frames`.
    pub(super) frame_slots: Vec<u16>,
}

impl Model {
    /// Every frame's positions in turn, each padded to four bytes, which old cards read faster than three.
    pub(super) fn padded_positions(&self) -> Vec<[u8; 4]> {
        let mut positions = Vec::with_capacity(self.position_indices.len() * self.frames.len());
        for frame in &self.frames {
            positions.extend(
                self.position_indices
                    .iter()
                    .map(|&position_index| frame[usize::from(position_index)])
                    .map(|[x, y, z]| [x, y, z, 0]),
            );
        }
        positions
    }

    pub(super) fn gpu_bytes(&self) -> usize {
        size_of_val(&self.uvs[..])
            + size_of_val(&self.indices[..])
            + 4 * self.position_indices.len() * self.frames.len()
    }

    pub(super) fn frame(&self, index: u16) -> &[[u8; 3]] {
        &self.frames[usize::from(self.frame_slots[usize::from(index)])]
    }

    /// A vertex's position between two frames: the sum of their bytes, each times its weight along each axis.
    #[inline]
    pub(super) fn morphed_position(&self, frames: [&[[u8; 3]]; 2], weights: &[[f32; 3]; 2], vertex: usize) -> [f32; 3] {
        let position_index = usize::from(self.position_indices[vertex]);
        let from = frames[0][position_index];
        let to = frames[1][position_index];
        let along = |axis: usize| f32::from(from[axis]) * weights[0][axis] + f32::from(to[axis]) * weights[1][axis];
        [along(0), along(1), along(2)]
    }

    pub(super) fn new(model: &Md2, is_drawn: impl Fn(u16) -> bool) -> Self {
        let mut frames = Vec::new();
        let mut frame_slots = Vec::new();
        for (index, frame) in (0..).zip(&model.frames) {
            frames.extend((index == 0 || is_drawn(index)).then(|| Arc::clone(&frame.vertices)));
            frame_slots.push(frames.len() as u16 - 1);
        }
        let mut corners = Vec::new();
        let mut vertex_indices = FxHashMap::default();
        let index = |&corner| {
            *vertex_indices.entry(corner).or_insert_with(|| {
                corners.push(corner);
                (corners.len() - 1) as u16
            })
        };
        let indices = model.triangles.iter().flatten().map(index).collect();
        Self {
            uvs: corners.iter().map(|corner| model.uvs[usize::from(corner.uv)]).collect(),
            position_indices: corners.iter().map(|corner| corner.vertex).collect(),
            indices,
            frames,
            frame_slots,
        }
    }
}
