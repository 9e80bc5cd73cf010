//! An MD2 as the devices take it.

use crate::formats::md2::Md2;
use std::collections::HashMap;
use std::sync::Arc;

/// A model has one vertex for each pair of position and texture coordinate. Its frames stay bytes,
/// which the draw's matrix unpacks (M5).
pub struct Model {
    pub(super) uvs: Vec<[f32; 2]>,
    /// For each vertex, the index of its position in a frame.
    pub(super) places: Vec<u16>,
    pub(super) indices: Vec<u16>,
    /// The positions of only those frames that will be drawn.
    pub(super) frames: Vec<Arc<[[u8; 3]]>>,
    /// For each frame in the file, its index in `frames`.
    pub(super) slots: Vec<u16>,
}

impl Model {
    /// Every frame's positions in turn, each padded to four bytes, which old cards read faster than three.
    pub(super) fn positions(&self) -> Vec<[u8; 4]> {
        let mut positions = Vec::with_capacity(self.places.len() * self.frames.len());
        for frame in &self.frames {
            positions.extend(self.places.iter().map(|&place| frame[usize::from(place)]).map(|[x, y, z]| [x, y, z, 0]));
        }
        positions
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.uvs[..]) + size_of_val(&self.indices[..]) + 4 * self.places.len() * self.frames.len()
    }

    pub(super) fn frame(&self, number: u16) -> &[[u8; 3]] {
        &self.frames[usize::from(self.slots[usize::from(number)])]
    }

    /// A vertex's position between two frames: the sum of their bytes, each times its weight along each axis.
    #[inline]
    pub(super) fn morphed(&self, frames: [&[[u8; 3]]; 2], weights: &[[f32; 3]; 2], vertex: usize) -> [f32; 3] {
        let place = usize::from(self.places[vertex]);
        let from = frames[0][place];
        let to = frames[1][place];
        let along = |axis: usize| f32::from(from[axis]) * weights[0][axis] + f32::from(to[axis]) * weights[1][axis];
        [along(0), along(1), along(2)]
    }

    pub(super) fn new(model: &Md2, is_drawn: impl Fn(u16) -> bool) -> Self {
        let mut frames = Vec::new();
        let mut slots = Vec::new();
        for (number, frame) in (0..).zip(&model.frames) {
            frames.extend((number == 0 || is_drawn(number)).then(|| Arc::clone(&frame.vertices)));
            slots.push(frames.len() as u16 - 1);
        }
        let mut corners = Vec::new();
        let mut numbers = HashMap::new();
        let number = |&corner| {
            *numbers.entry(corner).or_insert_with(|| {
                corners.push(corner);
                (corners.len() - 1) as u16
            })
        };
        let indices = model.triangles.iter().flatten().map(number).collect();
        Self {
            uvs: corners.iter().map(|corner| model.uvs[usize::from(corner.uv)]).collect(),
            places: corners.iter().map(|corner| corner.vertex).collect(),
            indices,
            frames,
            slots,
        }
    }
}
