//! An MD2 as the devices take it.

use crate::formats::md2::Md2;
use std::collections::HashMap;
use std::sync::Arc;

/// It has one vertex for each pair of position and texture coordinate. Its frames stay bytes,
/// which the draw's matrix unpacks (M5).
pub struct Model {
    pub(super) uvs: Vec<[f32; 2]>,
    /// Each vertex's place in a frame.
    pub(super) places: Vec<u16>,
    pub(super) indices: Vec<u16>,
    pub(super) frames: Vec<Arc<[[u8; 3]]>>,
}

impl Model {
    /// Frame after frame, padded to four bytes, which old cards read faster than three.
    pub(super) fn positions(&self) -> Vec<[u8; 4]> {
        let mut positions = Vec::with_capacity(self.places.len() * self.frames.len());
        for frame in &self.frames {
            positions.extend(self.places.iter().map(|&place| frame[usize::from(place)]).map(|[x, y, z]| [x, y, z, 0]));
        }
        positions
    }

    /// As a card holds it.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.uvs[..]) + size_of_val(&self.indices[..]) + 4 * self.places.len() * self.frames.len()
    }
}

impl From<&Md2> for Model {
    fn from(model: &Md2) -> Self {
        let (mut corners, mut numbers) = (Vec::new(), HashMap::new());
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
            frames: model.frames.iter().map(|frame| Arc::clone(&frame.vertices)).collect(),
        }
    }
}
