//! A model with its skin, ready to be placed by a matrix (M5).

use crate::content::SkinnedModel;
use crate::device::{Draw, DrawState, Geometry, ModelId, Resources, TextureId, TextureKind, WarmUp};
use crate::geometry::{Bounds, Mat4};
use anyhow::Result;
use cgmath::{SquareMatrix, VectorSpace};

pub struct RenderModel {
    id: ModelId,
    pub skin: TextureId,
    pub triangle_count: usize,
    keyframes: Vec<ModelKeyframe>,
    weapon: Option<Box<RenderModel>>,
}

struct ModelKeyframe {
    unpack_transform: Mat4,
    bounds: Bounds,
}

impl RenderModel {
    pub fn load(source: &SkinnedModel, resources: &mut Resources) -> Result<Self> {
        Self::load_frames(source, &|_| true, resources)
    }

    /// Loads only the frames that `is_drawn` accepts. No other frame may be drawn.
    pub fn load_frames(
        source: &SkinnedModel,
        is_drawn: &dyn Fn(u16) -> bool,
        resources: &mut Resources,
    ) -> Result<Self> {
        let frames = source.model.frames.iter();
        let weapon = source.weapon.as_ref().map(|weapon| Self::load_frames(weapon, is_drawn, resources)).transpose()?;
        Ok(Self {
            id: resources.add_model(&source.model, is_drawn),
            skin: resources.add_texture(source.skin_image()?, TextureKind::Tiled),
            triangle_count: source.model.triangles.len() + weapon.as_ref().map_or(0, |weapon| weapon.triangle_count),
            weapon: weapon.map(Box::new),
            keyframes: frames
                .map(|frame| ModelKeyframe { unpack_transform: frame.unpack_matrix(), bounds: frame.bounds })
                .collect(),
        })
    }

    pub fn bounds(&self, frame: u16) -> &Bounds {
        &self.keyframes[usize::from(frame)].bounds
    }

    pub fn frame_count(&self) -> usize {
        self.keyframes.len()
    }

    /// `transform` goes from the model's space to clip space.
    pub fn draw(&self, frame: u16, transform: Mat4, state: DrawState) -> Draw {
        let transform = transform * self.keyframes[usize::from(frame)].unpack_transform;
        Draw { geometry: Geometry::Model { model: self.id, frame }, transform, state }
    }

    /// Draws each vertex `fraction` of the way from its position in one frame to its position in another.
    pub fn draw_interpolated(&self, from: u16, to: u16, fraction: f32, transform: Mat4, state: DrawState) -> Draw {
        if fraction >= 1.0 {
            return self.draw(to, transform, state);
        }
        if fraction <= 0.0 || from == to {
            return self.draw(from, transform, state);
        }
        // Each frame has a scale and a translation of its own. The translations can be mixed here.
        let [start, end] = [from, to].map(|frame| &self.keyframes[usize::from(frame)].unpack_transform);
        let weights =
            [start.diagonal() * (1.0 - fraction), end.diagonal() * fraction].map(|scale| scale.truncate().into());
        let transform = transform * Mat4::from_translation(start.w.lerp(end.w, fraction).truncate());
        Draw { geometry: Geometry::Morph { model: self.id, frames: [from, to], weights }, transform, state }
    }

    /// As `draw_interpolated`, and then the weapon that the character holds. A dying one has dropped it.
    pub fn draw_armed(
        &self,
        [from, to]: [u16; 2],
        fraction: f32,
        transform: Mat4,
        state: DrawState,
    ) -> impl Iterator<Item = Draw> + use<> {
        let held = self.weapon.as_ref().filter(|weapon| usize::from(from.max(to)) < weapon.frame_count());
        let weapon = held.map(|weapon| {
            weapon.draw_interpolated(from, to, fraction, transform, DrawState { texture: weapon.skin, ..state })
        });
        [self.draw_interpolated(from, to, fraction, transform, state)].into_iter().chain(weapon)
    }

    /// A sample of `draw`, for a warm-up frame.
    pub fn sample(&self, state: DrawState) -> Draw {
        Draw { geometry: Geometry::Model { model: self.id, frame: 0 }, transform: WarmUp::sample_transform(), state }
    }

    /// A sample of `draw_interpolated`, for a warm-up frame.
    pub fn morph_sample(&self, state: DrawState) -> Draw {
        Draw {
            geometry: Geometry::Morph { model: self.id, frames: [0; 2], weights: [[0.5; 3]; 2] },
            ..self.sample(state)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Vfs;
    use crate::device::soft::SoftDevice;
    use crate::device::{Device, Frame, PixelFormat, Size, SurfaceLayout};
    use crate::geometry::{Vec3, Vertex};

    #[test]
    fn a_model_between_frames_covers_what_its_mixed_vertices_do() {
        const STANDING: u16 = 0;
        const DEAD: u16 = 183;
        let source = Vfs::new(&[]).unwrap().model("1").unwrap();
        let mut resources = Resources::default();
        let model = RenderModel::load(&source, &mut resources).unwrap();
        let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
        device.load(&resources).and_then(|()| device.set_layout(SurfaceLayout::unscaled(Size::new(200, 200)))).unwrap();
        let transform = Mat4::from_scale(0.18);
        let state = DrawState::solid(TextureId::WHITE);
        let mut covered = |stream: Vec<Vertex>, draw: Draw| -> Vec<bool> {
            device.draw(&Frame { draws: vec![draw], stream, ..Frame::default() }, &resources).unwrap();
            device.read_back().pixels().map(|pixel| pixel[0] > 0).collect()
        };
        let position = |frame: u16, vertex: u16| {
            let frame = &source.model.frames[usize::from(frame)];
            (frame.unpack_matrix() * Vec3::from(frame.vertices[usize::from(vertex)].map(f32::from)).extend(1.0))
                .truncate()
        };
        for fraction in [0.0, 0.3, 0.8, 1.0] {
            let mixed = |vertex| position(STANDING, vertex) * (1.0 - fraction) + position(DEAD, vertex) * fraction;
            let corners = source.model.triangles.iter().flatten();
            let stream: Vec<_> = corners
                .map(|corner| Vertex { position: mixed(corner.vertex).into(), uv: [0.0; 2], colour: [255; 4] })
                .collect();
            let geometry = Geometry::Triangles(0..stream.len() as u32);
            let expected = covered(stream, Draw { geometry, transform, state });
            let actual = covered(Vec::new(), model.draw_interpolated(STANDING, DEAD, fraction, transform, state));
            assert!(expected.iter().filter(|&&is_covered| is_covered).count() > 300, "{fraction}");
            assert!(
                actual.iter().zip(&expected).filter(|(actual, expected)| actual != expected).count() < 3,
                "{fraction}"
            );
        }
    }
}
