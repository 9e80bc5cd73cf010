//! Lights that fade as Quake's do. A light of 1 shows a texture as it is.

use crate::geometry::Vec3;
use cgmath::InnerSpace;

/// Light fainter than this is not worth a ray.
pub const MIN_INTENSITY: f32 = 0.004;
/// The distance at which the inverse falloffs give a light's own strength: 128 Quake units.
const REFERENCE_DISTANCE: f32 = 12.8;
/// The distance at which a linear light of strength 1 ends.
const LINEAR_RANGE: f32 = 25.6;

/// All of a map's lights.
pub struct MapLightRig {
    pub lights: Vec<MapLight>,
    /// Pairs of a material and a light that is copied all over the surfaces that have it.
    pub surface_lights: Vec<(u16, MapLight)>,
    /// The direction in which each sun shines, and its light.
    pub suns: Vec<(Vec3, Vec3)>,
    pub upper_sky: Vec3,
    pub lower_sky: Vec3,
    pub min_light: Vec3,
    /// How each material responds to light.
    pub responses: Vec<LightResponse>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LightResponse {
    Unlit,
    /// The material's image has been brightened by `gain`, and it glows with a light of `min_light`.
    Lit {
        gain: f32,
        min_light: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct MapLight {
    pub position: Vec3,
    /// A negative strength takes light away.
    pub strength: f32,
    pub colour: Vec3,
    pub falloff: Falloff,
    /// The factor by which distance is multiplied before the falloff: Quake's `wait`.
    pub distance_scale: f32,
    pub cone: Option<SpotCone>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Falloff {
    Linear,
    Inverse,
    InverseSquare,
    SoftInverseSquare,
    None,
}

#[derive(Clone, Copy, Debug)]
pub struct SpotCone {
    pub axis: Vec3,
    /// The light ends at `cos_outer`, and is at full strength within `cos_inner`.
    pub cos_outer: f32,
    pub cos_inner: f32,
}

impl MapLightRig {
    pub fn is_empty(&self) -> bool {
        self.lights.is_empty()
            && self.surface_lights.is_empty()
            && self.suns.is_empty()
            && (self.upper_sky + self.lower_sky + self.min_light).magnitude2() == 0.0
    }
}

impl MapLight {
    /// The strength after falloff. It is never negative, even for a negative light.
    pub fn strength_at(&self, distance: f32) -> f32 {
        let distance = distance * self.distance_scale;
        let strength = self.strength.abs();
        let scaled_distance = (distance / REFERENCE_DISTANCE).max(0.05);
        match self.falloff {
            Falloff::Linear => (strength - distance / LINEAR_RANGE).max(0.0),
            Falloff::Inverse => strength / scaled_distance,
            Falloff::InverseSquare => strength / (scaled_distance * scaled_distance),
            Falloff::SoftInverseSquare => strength / ((scaled_distance + 1.0) * (scaled_distance + 1.0)),
            Falloff::None => strength,
        }
    }

    /// How much of the light's colour reaches a surface, ignoring shadows.
    pub fn intensity_on(&self, point: Vec3, normal: Vec3) -> f32 {
        let distance = (self.position - point).magnitude().max(1e-3);
        let direction = (self.position - point) / distance;
        let spot_factor = self.cone.map_or(1.0, |cone| {
            ((-direction.dot(cone.axis) - cone.cos_outer) / (cone.cos_inner - cone.cos_outer).max(1e-4)).clamp(0.0, 1.0)
        });
        (self.strength_at(distance) * spot_factor * incidence(direction.dot(normal))).copysign(self.strength)
    }
}

/// Quake gives a grazing light half its strength, even a noon sun on an upright wall.
pub fn incidence(cosine: f32) -> f32 {
    if cosine > -1e-4 { 0.5 + 0.5 * cosine } else { 0.0 }
}
