//! Spreads point lights over the surfaces whose texture a light names.

use crate::geometry::{polygon, to_f32};
use crate::world::compile::input::{Lattice, LevelSurface};
use crate::world::compile::light::{MapLight, MapLightRig, SpotCone};
use crate::world::compile::tessellate;
use cgmath::InnerSpace;

const SURFACE_LIGHT_SPACING: f64 = 12.8;
const MAX_SURFACE_LIGHTS: usize = 2000;

pub fn surface_lights<'a>(rig: &'a MapLightRig, surfaces: &'a [LevelSurface]) -> impl Iterator<Item = MapLight> {
    let lights_of = move |surface: &'a LevelSurface| {
        let texture = rig.materials[usize::from(surface.material)].texture;
        let lights = rig.surface_lights.iter().filter(move |source| source.texture == texture);
        lights.flat_map(move |source| {
            let width = f64::from(polygon::bounds(&surface.corners).size().magnitude());
            let lattice = Lattice::cubic(SURFACE_LIGHT_SPACING.max(width / (MAX_SURFACE_LIGHTS as f64).sqrt() / 2.0));
            let patches = tessellate::subdivide(surface.corners.clone(), surface.plane.normal, lattice);
            patches.into_iter().map(move |patch| MapLight {
                position: to_f32(polygon::centre(&patch) + surface.plane.normal * source.offset),
                cone: source
                    .cone
                    .map(|cone| SpotCone { axis: to_f32(surface.plane.normal), ..cone })
                    .or(source.light.cone),
                ..source.light
            })
        })
    };
    surfaces.iter().flat_map(lights_of).take(MAX_SURFACE_LIGHTS)
}
