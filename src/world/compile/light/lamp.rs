//! Lights that fade as Quake's do. A light of 1 shows a texture as it is.

use crate::geometry::Vec3;
use cgmath::InnerSpace;

/// Light fainter than this is not worth a ray.
pub const FAINTEST: f32 = 0.004;
/// The distance at which the inverse falloffs give a light's own strength: 128 Quake units.
const REFERENCE_DISTANCE: f32 = 12.8;
/// The distance at which a linear light of strength 1 ends.
const LINEAR_REACH: f32 = 25.6;

/// All of a map's lights.
pub struct Rig {
    pub lamps: Vec<Lamp>,
    /// Pairs of a material and a light that is copied all over the surfaces that have it.
    pub glowing: Vec<(u16, Lamp)>,
    /// The direction in which each sun shines, and its light.
    pub suns: Vec<(Vec3, Vec3)>,
    pub upper_sky: Vec3,
    pub lower_sky: Vec3,
    pub least: Vec3,
    /// How each material responds to light.
    pub responses: Vec<Response>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Response {
    Unlit,
    /// The material's image has been brightened by `gain`, and it glows with a light of `min_light`.
    Lit {
        gain: f32,
        least: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub position: Vec3,
    /// A negative strength takes light away.
    pub strength: f32,
    pub colour: Vec3,
    pub falloff: Falloff,
    /// The factor by which distance is multiplied before the falloff: Quake's `wait`.
    pub haste: f32,
    pub cone: Option<Cone>,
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
pub struct Cone {
    pub axis: Vec3,
    /// The light ends at `cos_outer`, and is at full strength within `cos_inner`.
    pub outer: f32,
    pub inner: f32,
}

impl Rig {
    pub fn is_dark(&self) -> bool {
        self.lamps.is_empty()
            && self.glowing.is_empty()
            && self.suns.is_empty()
            && (self.upper_sky + self.lower_sky + self.least).magnitude2() == 0.0
    }
}

impl Lamp {
    /// The strength after falloff. It is never negative, even for a negative light.
    pub fn strength_at(&self, distance: f32) -> f32 {
        let distance = distance * self.haste;
        let strength = self.strength.abs();
        let far = (distance / REFERENCE_DISTANCE).max(0.05);
        match self.falloff {
            Falloff::Linear => (strength - distance / LINEAR_REACH).max(0.0),
            Falloff::Inverse => strength / far,
            Falloff::InverseSquare => strength / (far * far),
            Falloff::SoftInverseSquare => strength / ((far + 1.0) * (far + 1.0)),
            Falloff::None => strength,
        }
    }

    /// How much of the light's colour reaches a surface, ignoring shadows.
    pub fn falls_on(&self, point: Vec3, normal: Vec3) -> f32 {
        let distance = (self.position - point).magnitude().max(1e-3);
        let way = (self.position - point) / distance;
        let within = self.cone.map_or(1.0, |cone| {
            ((-way.dot(cone.axis) - cone.outer) / (cone.inner - cone.outer).max(1e-4)).clamp(0.0, 1.0)
        });
        (self.strength_at(distance) * within * incidence(way.dot(normal))).copysign(self.strength)
    }
}

/// Quake gives a grazing light half its strength, even a noon sun on an upright wall.
pub fn incidence(cosine: f32) -> f32 {
    if cosine > -1e-4 { 0.5 + 0.5 * cosine } else { 0.0 }
}
