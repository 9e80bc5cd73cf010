//! Lights that fade as Quake's do. A light of 1 shows a texture as it is.

use super::{Dirt, DirtRays, Phong};
use crate::geometry::Vec3;
use crate::world::{LightStyle, StyleId};
use cgmath::InnerSpace;

/// Light fainter than this is not worth a ray.
pub const MIN_INTENSITY: f32 = 0.004;
/// The distance at which the inverse falloffs give a light's own strength: 128 Quake units.
const REFERENCE_DISTANCE: f32 = 12.8;
/// The distance at which a linear light of strength 1 ends.
pub const LINEAR_RANGE: f32 = 25.6;

/// All of a map's lights, and how its surfaces take them.
pub struct MapLightRig {
    pub lights: Vec<MapLight>,
    pub surface_lights: Vec<SurfaceLight>,
    pub suns: Vec<Sun>,
    pub upper_sky: Vec3,
    pub lower_sky: Vec3,
    pub min_light: Vec3,
    /// The dirt that darkens the sky's light, the minimum light, and the bounce with the ambient light.
    pub sky_dirt: Option<Dirt>,
    pub min_light_dirt: Option<Dirt>,
    pub bounce_dirt: Option<Dirt>,
    pub dirt_rays: DirtRays,
    pub bounce_scale: f32,
    pub tone: Tone,
    pub styles: Vec<LightStyle>,
    pub materials: Vec<MaterialLighting>,
    /// The options that surfaces refer to by index.
    pub surface_options: Vec<SurfaceOptions>,
}

/// A light that is copied all over the surfaces that have a texture.
pub struct SurfaceLight {
    pub texture: u16,
    pub light: MapLight,
    /// How far off the surface each copy hangs.
    pub offset: f64,
    /// The cone of a copy that shines straight out of its surface. Its axis is not used.
    pub cone: Option<SpotCone>,
}

#[derive(Clone, Copy)]
pub struct Sun {
    /// The direction in which the sun shines.
    pub direction: Vec3,
    pub light: Vec3,
    pub angle_scale: f32,
    pub dirt: Option<Dirt>,
    pub style: StyleId,
}

/// What is done to the sum of all light, in this order.
#[derive(Clone, Copy)]
pub struct Tone {
    pub max: f32,
    pub scale: f32,
    pub gamma: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct MaterialLighting {
    /// The index of the map's texture, which a scrolling copy shares with its original.
    pub texture: u16,
    pub response: LightResponse,
    pub opacity: Opacity,
    pub ripples: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opacity {
    Fixed(f32),
    /// A liquid that hides more of its bed the deeper it is, and all of it from this depth on.
    ByDepth(f32),
}

/// What a brush entity's keys say of its surfaces.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SurfaceOptions {
    /// Overrides the material's opacity.
    pub alpha: Option<f32>,
    pub phong: Option<Phong>,
    pub ignores_dirt: bool,
    pub textures_without_min_light: [Option<u16>; 3],
    /// The surfaces take only the minimum light.
    pub ignores_lights: bool,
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
    /// How much the angle at which the light falls counts, from 0 to 1.
    pub angle_scale: f32,
    pub bounce_scale: f32,
    pub dirt: Option<Dirt>,
    /// The distance within which the light has no dirt, and the one from which it has all of it.
    pub dirt_radii: Option<[f32; 2]>,
    pub style: StyleId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Falloff {
    Linear,
    Inverse,
    InverseSquare,
    SoftInverseSquare,
    None,
    /// The light adds nothing, but raises all that it can see to its own strength.
    Minimum,
}

#[derive(Clone, Copy, Debug)]
pub struct SpotCone {
    pub axis: Vec3,
    /// The light ends at `cos_outer`, and is at full strength within `cos_inner`.
    pub cos_outer: f32,
    pub cos_inner: f32,
}

impl MapLightRig {
    /// The style, if something switches it on and off.
    pub fn switched_style(&self, StyleId(number): StyleId) -> Option<&LightStyle> {
        self.styles.get(usize::from(number).checked_sub(1)?).filter(|style| style.is_switched())
    }

    pub fn has_dirt(&self) -> bool {
        let lights = self.lights.iter().chain(self.surface_lights.iter().map(|surface| &surface.light));
        let others = self.suns.iter().map(|sun| sun.dirt).chain([self.sky_dirt, self.min_light_dirt, self.bounce_dirt]);
        lights.map(|light| light.dirt).chain(others).any(|dirt| dirt.is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.lights.is_empty()
            && self.surface_lights.is_empty()
            && self.suns.is_empty()
            && (self.upper_sky + self.lower_sky + self.min_light).magnitude2() == 0.0
    }
}

impl MapLight {
    pub fn dirt_at(&self, point: Vec3) -> Option<Dirt> {
        let Some([off, on]) = self.dirt_radii else { return self.dirt };
        let fraction = (((point - self.position).magnitude() - off) / (on - off).max(1e-3)).clamp(0.0, 1.0);
        self.dirt.map(|dirt| Dirt { scale: dirt.scale * fraction, ..dirt })
    }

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
            Falloff::None | Falloff::Minimum => strength,
        }
    }

    /// How much of the light's colour reaches a surface, ignoring shadows.
    pub fn intensity_on(&self, point: Vec3, normal: Vec3) -> f32 {
        let distance = (self.position - point).magnitude().max(1e-3);
        let direction = (self.position - point) / distance;
        let spot_factor = self.cone.map_or(1.0, |cone| {
            ((-direction.dot(cone.axis) - cone.cos_outer) / (cone.cos_inner - cone.cos_outer).max(1e-4)).clamp(0.0, 1.0)
        });
        (self.strength_at(distance) * spot_factor * incidence(direction.dot(normal), self.angle_scale))
            .copysign(self.strength)
    }
}

/// With its usual `angle_scale` of a half, Quake gives a grazing light half its strength, even a noon sun on a wall.
pub fn incidence(cosine: f32, angle_scale: f32) -> f32 {
    if cosine > -1e-4 { (1.0 - angle_scale) + angle_scale * cosine } else { 0.0 }
}
