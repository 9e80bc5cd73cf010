//! The rays by which light is baked.

use super::LightingScene;
use crate::geometry::{DVec3, GOLDEN_ANGLE, Plane, Vec3, to_f32, to_f64};
use crate::world::{Contents, MaterialKind};
use cgmath::Zero;

/// Samples are taken this far off a surface, and no nearer than half that to any other.
pub const SAMPLE_OFFSET: f32 = 0.1;
const SKY_DISTANCE: f32 = 1e5;

impl LightingScene<'_> {
    /// Where a corner's light is measured: off its surface, and out of whatever it touches.
    pub(super) fn sample_point(&self, corner: DVec3, centre: DVec3, normal: Vec3) -> Vec3 {
        let lifted = |fraction: f64| {
            let point = to_f32(corner + (centre - corner) * fraction) + normal * SAMPLE_OFFSET;
            self.collision.pushed_out(point, SAMPLE_OFFSET / 2.0)
        };
        [0.0, 0.3, 0.6]
            .into_iter()
            .map(lifted)
            .find(|&point| self.collision.has_line_of_sight(point, point + normal * 1e-3))
            .unwrap_or_else(|| lifted(1.0))
    }

    /// The point that a ray hits and the normal there, or `None` if the ray reaches the sky.
    pub(super) fn cast_ray(&self, from: Vec3, direction: Vec3) -> Option<(Vec3, Vec3)> {
        let hit = self.collision.sweep(from, from + direction * SKY_DISTANCE, Vec3::zero(), is_opaque)?;
        let Some(plane) = hit.plane_index.map(|plane| plane as usize) else { return Some((from, -direction)) };
        (self.plane_kinds[plane] != Some(MaterialKind::Sky))
            .then(|| (from + direction * (SKY_DISTANCE * hit.fraction), self.collision.planes[plane].normal))
    }

    /// How far along `ray` the first face lies, from 0 to 1. It is 1 if that face's kind of material does not count.
    pub(super) fn free_fraction(&self, from: Vec3, ray: Vec3, counts: impl Fn(Option<MaterialKind>) -> bool) -> f32 {
        let hit = self.collision.sweep(from, from + ray, Vec3::zero(), is_opaque);
        let hit = hit.filter(|hit| hit.plane_index.is_none_or(|plane| counts(self.plane_kinds[plane as usize])));
        hit.map_or(1.0, |hit| hit.fraction)
    }
}

fn is_opaque(contents: Contents) -> bool {
    contents == Contents::Opaque
}

/// `count` directions round a normal. `sine_squared` takes a fraction of them to the square of the sine of their widest angle.
pub fn directions(normal: Vec3, count: usize, sine_squared: impl Fn(f32) -> f32) -> impl Iterator<Item = Vec3> {
    let [across, up] = Plane { normal: to_f64(normal), offset: 0.0 }.tangents().map(to_f32);
    (0..count).map(move |ray| {
        let area = sine_squared((ray as f32 + 0.5) / count as f32);
        let (sin, cos) = libm::sincosf(ray as f32 * GOLDEN_ANGLE);
        (across * cos + up * sin) * area.sqrt() + normal * (1.0 - area).sqrt()
    })
}
