//! A model with its skin, ready to be placed by a matrix (M5).

use crate::content::SkinnedModel;
use crate::device::{Draw, Geometry, ModelId, Resources, State, TextureId, TextureKind};
use crate::geometry::{Bounds, Mat4};
use anyhow::Result;

pub struct Figure {
    model: ModelId,
    pub skin: TextureId,
    poses: Vec<Pose>,
}

struct Pose {
    unpacking: Mat4,
    bounds: Bounds,
}

impl Figure {
    pub fn load(source: &SkinnedModel, resources: &mut Resources) -> Result<Self> {
        let frames = source.model.frames.iter();
        Ok(Self {
            model: resources.add_model(&source.model),
            skin: resources.add_texture(source.skin_picture()?, TextureKind::Tiled),
            poses: frames.map(|frame| Pose { unpacking: frame.unpacking(), bounds: frame.bounds }).collect(),
        })
    }

    pub fn bounds(&self, frame: u16) -> &Bounds {
        &self.poses[usize::from(frame)].bounds
    }

    pub fn frame_count(&self) -> usize {
        self.poses.len()
    }

    /// `transform` goes from the model's space to clip space.
    pub fn draw(&self, frame: u16, transform: Mat4, state: State) -> Draw {
        let transform = transform * self.poses[usize::from(frame)].unpacking;
        Draw { geometry: Geometry::Model { model: self.model, frame }, transform, state }
    }
}
