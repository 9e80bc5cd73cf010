//! Measures the space round the listener with a few rays.

use crate::geometry::{GOLDEN_ANGLE, Vec3};
use crate::world::{CollisionModel, Contents};
use cgmath::{Zero, vec3};

const RAY_COUNT: u8 = 24;
const RAY_LENGTH: f32 = 90.0;

pub struct Surroundings {
    /// The mean distance to the walls and the ceiling.
    pub size: f32,
    /// How much sky there is, from 0 to 1.
    pub openness: f32,
}

impl Surroundings {
    pub fn measure(collision: &CollisionModel, sky_planes: &[u32], eye: Vec3) -> Self {
        // The floor is always near, and so says nothing of the room.
        let distance_along = |ray: u8| {
            let up = (f32::from(ray) + 0.5) / f32::from(RAY_COUNT);
            let (sin, cos) = libm::sincosf(f32::from(ray) * GOLDEN_ANGLE);
            let direction = vec3(cos, 0.0, sin) * (1.0 - up.powi(4)).sqrt() + vec3(0.0, up * up, 0.0);
            let hit = collision
                .sweep(eye, eye + direction * RAY_LENGTH, Vec3::zero(), |contents| contents == Contents::Opaque);
            match hit {
                Some(hit) if hit.plane_index.is_some_and(|plane| sky_planes.binary_search(&plane).is_ok()) => None,
                Some(hit) => Some(hit.fraction * RAY_LENGTH),
                None => sky_planes.is_empty().then_some(RAY_LENGTH),
            }
        };
        let (walls, sum) = (0..RAY_COUNT)
            .filter_map(distance_along)
            .fold((0.0, 0.0), |(count, sum), distance| (count + 1.0, sum + distance));
        // A street sees the sky along a third of the rays, and counts as open.
        Self { size: sum / f32::max(walls, 1.0), openness: (3.0 * (1.0 - walls / f32::from(RAY_COUNT))).min(1.0) }
    }
}
