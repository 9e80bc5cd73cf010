//! The direct light on a level's surfaces, averaged in cells, from which one bounce is gathered.

use crate::geometry::{DVec3, Vec3, polygon};
use crate::world::compile::input::{Lattice, LevelSurface};
use crate::world::compile::tessellate::{self, Tile};
use cgmath::{InnerSpace, Zero};
use std::collections::HashMap;

/// The side of the cubic cells in which direct light is averaged for the bounce.
const BOUNCE_CELL_SIZE: f64 = 12.8;

/// For each bounce cell and each of six facings, the surfaces' light weighted by area, and their total area.
pub type Radiance = HashMap<[i32; 4], (Vec3, f32)>;

pub fn bounce_cell(point: DVec3, normal: DVec3) -> [i32; 4] {
    let cube = (point + normal * 0.05).map(|part| (part / BOUNCE_CELL_SIZE).floor() as i32);
    let axis = tessellate::dominant_axis(normal);
    [cube.x, cube.y, cube.z, 2 * axis as i32 + i32::from(normal[axis] > 0.0)]
}

pub fn radiance(parts: &[Vec<Tile>], surfaces: &[LevelSurface]) -> Radiance {
    let mut radiance = Radiance::new();
    for tile in parts.iter().flatten() {
        let normal = surfaces[tile.surface as usize].plane.normal;
        for patch in tessellate::subdivide(
            tile.corners.clone(),
            normal,
            Lattice::cubic(BOUNCE_CELL_SIZE.max(f64::from(polygon::bounds(&tile.corners).size().magnitude()) / 4.0)),
        ) {
            let area = (polygon::area(&patch) as f32).max(1e-6);
            let (sum, total) =
                radiance.entry(bounce_cell(polygon::centre(&patch), normal)).or_insert((Vec3::zero(), 0.0));
            *sum += patch.iter().map(|corner| corner.colour).sum::<Vec3>() * (area / patch.len() as f32);
            *total += area;
        }
    }
    radiance
}
