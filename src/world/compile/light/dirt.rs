//! Dirt, or ambient occlusion: light is dimmed where other faces are near.

use super::{LightingScene, rays};
use crate::geometry::Vec3;
use crate::world::MaterialKind;

const RAY_COUNT: usize = 24;

/// How occlusion is measured.
#[derive(Clone, Copy)]
pub struct DirtRays {
    pub length: f32,
    /// The widest angle from the normal, in radians.
    pub angle: f32,
}

/// How strongly occlusion dims one light.
#[derive(Clone, Copy, Debug)]
pub struct Dirt {
    pub scale: f32,
    /// The power that the occlusion is raised to.
    pub gain: f32,
}

impl DirtRays {
    /// From 0 in the open to 1 where every ray is stopped at once.
    pub(super) fn occlusion(self, scene: &LightingScene, point: Vec3, normal: Vec3) -> f32 {
        let directions = rays::directions(normal, RAY_COUNT, |fraction| libm::sinf(fraction * self.angle).powi(2));
        let free =
            |direction| scene.free_fraction(point, direction * self.length, |kind| kind != Some(MaterialKind::Sky));
        1.0 - directions.map(free).sum::<f32>() / RAY_COUNT as f32
    }
}

/// The fraction of a light that is left.
pub(super) fn undimmed(dirt: Option<Dirt>, occlusion: f32) -> f32 {
    dirt.filter(|_| occlusion > 0.0).map_or(1.0, |dirt| 1.0 - (libm::powf(occlusion, dirt.gain) * dirt.scale).min(1.0))
}
