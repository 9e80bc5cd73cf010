//! Cuts the polygons into tiles, and gives each corner its light.

mod bake;
mod classic;
mod map_light;
mod simplify;

pub use map_light::{Falloff, LightResponse, MapLight, MapLightRig, SpotCone};

use super::ProgressTracker;
use super::input::Lattice;
use super::partition::{Fragment, Partition};
use super::tessellate::{self, Tile};
use crate::formats::grid::PointLight;
use crate::geometry::Vec3;
use crate::world::{CollisionModel, Pvs};
use cgmath::ElementWise;
use rayon::prelude::*;

/// The steps of progress for each polygon: one for cutting it, and the rest for lighting it.
pub const STEPS_PER_POLYGON: usize = 4;

pub enum Lighting {
    Classic {
        ambient: [u8; 3],
        lights: Vec<PointLight>,
    },
    /// A map's lighting, which has shadows.
    Baked(MapLightRig),
}

pub struct LightingScene<'a> {
    pub partition: &'a Partition,
    pub pvs: &'a Pvs,
    pub collision: &'a CollisionModel,
    /// Which of the collision model's planes show the sky.
    pub sky_planes: &'a [bool],
}

impl Lighting {
    /// Returns the tiles of each mesh part.
    pub fn lit_tiles(&self, scene: &LightingScene, lattice: Lattice, progress: &ProgressTracker) -> Vec<Vec<Tile>> {
        let (ambient, lights) = match self {
            Lighting::Baked(rig) => return bake::lit_tiles(rig, scene, lattice, progress),
            Lighting::Classic { ambient, lights } => (ambient, lights),
        };
        let surfaces = &scene.partition.surfaces;
        let subdivided = |part: &&[Fragment]| {
            progress.advance(part.len());
            tessellate::tiles_of(part, surfaces, lattice)
        };
        let mut parts: Vec<_> = scene.partition.parts().par_iter().map(subdivided).collect();
        tessellate::fix_t_junctions(&mut parts, lattice);
        parts.par_iter_mut().zip(scene.partition.parts()).for_each(|(tiles, part)| {
            for Tile { surface, corners } in tiles {
                for corner in corners {
                    let light =
                        classic::shade(*ambient, lights, corner.position, surfaces[*surface as usize].plane.normal);
                    corner.colour.mul_assign_element_wise(Vec3::from(light.map(f32::from)) / 255.0);
                }
            }
            progress.advance((STEPS_PER_POLYGON - 1) * part.len());
        });
        parts
    }
}
