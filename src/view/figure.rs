//! A model with its skin, ready to be placed by a matrix (M5).

use crate::content::SkinnedModel;
use crate::device::{Draw, Geometry, ModelId, Resources, State, TextureId, TextureKind};
use crate::geometry::{Bounds, Mat4};
use anyhow::Result;
use cgmath::{SquareMatrix, VectorSpace};

pub struct Figure {
    model: ModelId,
    pub skin: TextureId,
    pub triangles: usize,
    poses: Vec<Pose>,
}

struct Pose {
    unpacking: Mat4,
    bounds: Bounds,
}

impl Figure {
    pub fn load(source: &SkinnedModel, resources: &mut Resources) -> Result<Self> {
        Self::with_frames(source, |_| true, resources)
    }

    /// Loads only the frames that `is_drawn` accepts. No other frame may be drawn.
    pub fn with_frames(
        source: &SkinnedModel,
        is_drawn: impl Fn(u16) -> bool,
        resources: &mut Resources,
    ) -> Result<Self> {
        let frames = source.model.frames.iter();
        Ok(Self {
            model: resources.add_model(&source.model, is_drawn),
            skin: resources.add_texture(source.skin_picture()?, TextureKind::Tiled),
            triangles: source.model.triangles.len(),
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

    /// Draws each vertex `fraction` of the way from its position in one frame to its position in another.
    pub fn draw_between(&self, from: u16, to: u16, share: f32, transform: Mat4, state: State) -> Draw {
        if share >= 1.0 {
            return self.draw(to, transform, state);
        }
        if share <= 0.0 || from == to {
            return self.draw(from, transform, state);
        }
        // Each frame has a scale and a translation of its own. The translations can be mixed here.
        let [start, end] = [from, to].map(|frame| &self.poses[usize::from(frame)].unpacking);
        let weights = [start.diagonal() * (1.0 - share), end.diagonal() * share].map(|scale| scale.truncate().into());
        let transform = transform * Mat4::from_translation(start.w.lerp(end.w, share).truncate());
        Draw { geometry: Geometry::Morph { model: self.model, frames: [from, to], weights }, transform, state }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Library;
    use crate::device::soft::SoftDevice;
    use crate::device::{Device, Frame, Layout, PixelFormat, Size};
    use crate::geometry::{Vec3, Vertex};

    #[test]
    fn a_figure_between_frames_covers_what_its_mixed_vertices_do() {
        const STANDING: u16 = 0;
        const DEAD: u16 = 183;
        let source = Library::new(&[]).unwrap().model("1").unwrap();
        let mut resources = Resources::default();
        let figure = Figure::load(&source, &mut resources).unwrap();
        let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
        device.load(&resources).and_then(|()| device.set_layout(Layout::unscaled(Size::new(200, 200)))).unwrap();
        let transform = Mat4::from_scale(0.18);
        let state = State::solid(TextureId::WHITE);
        let mut covered = |stream: Vec<Vertex>, draw: Draw| -> Vec<bool> {
            device.draw(&Frame { draws: vec![draw], stream, ..Frame::default() }, &resources).unwrap();
            device.read_back().pixels().map(|pixel| pixel[0] > 0).collect()
        };
        let place = |frame: u16, vertex: u16| {
            let frame = &source.model.frames[usize::from(frame)];
            (frame.unpacking() * Vec3::from(frame.vertices[usize::from(vertex)].map(f32::from)).extend(1.0)).truncate()
        };
        for share in [0.0, 0.3, 0.8, 1.0] {
            let mixed = |vertex| place(STANDING, vertex) * (1.0 - share) + place(DEAD, vertex) * share;
            let corners = source.model.triangles.iter().flatten();
            let stream: Vec<_> = corners
                .map(|corner| Vertex { position: mixed(corner.vertex).into(), uv: [0.0; 2], colour: [255; 4] })
                .collect();
            let geometry = Geometry::Triangles(0..stream.len() as u32);
            let expected = covered(stream, Draw { geometry, transform, state });
            let seen = covered(Vec::new(), figure.draw_between(STANDING, DEAD, share, transform, state));
            assert!(expected.iter().filter(|&&is_covered| is_covered).count() > 300, "{share}");
            assert!(seen.iter().zip(&expected).filter(|(seen, expected)| seen != expected).count() < 3, "{share}");
        }
    }
}
