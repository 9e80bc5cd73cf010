//! Smooth shading: near a gentle edge, a surface is lit by a normal that leans towards its neighbour's.

use super::SurfaceOptions;
use crate::geometry::{Bvh, DVec3, Plane, Vec3, polygon, to_f32};
use crate::world::compile::input::LevelSurface;
use cgmath::InnerSpace;
use rayon::prelude::*;

/// Surfaces this near each other touch.
const TOUCH_DISTANCE: f32 = 0.01;
/// The cosine above which two normals count as one.
const SAME_NORMAL: f64 = 0.9999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phong {
    /// The cosines of the widest angles between two normals that are smoothed, at a ridge and in a crease.
    pub min_convex_cosine: f64,
    pub min_concave_cosine: f64,
    /// Only surfaces of one group are smoothed into each other.
    pub group: i32,
}

/// The neighbours of each surface.
pub struct SmoothNormals(Vec<Vec<Neighbour>>);

struct Neighbour {
    plane: Plane<f64>,
    /// How far from that plane the surface's farthest corner lies. The neighbour counts for nothing there.
    reach: f64,
}

impl SmoothNormals {
    pub fn new(surfaces: &[LevelSurface], options: &[SurfaceOptions]) -> Self {
        let phong_of = |surface: &LevelSurface| options[usize::from(surface.options)].phong;
        let bounds_of = |surface: &LevelSurface| polygon::bounds(&surface.corners).expanded(TOUCH_DISTANCE);
        let smooth = (0..).zip(surfaces).filter(|(_, surface)| phong_of(surface).is_some());
        let bvh = Bvh::new(smooth.map(|(index, surface)| (index, bounds_of(surface))));
        let neighbours_of = |surface: &LevelSurface| {
            let Some(phong) = phong_of(surface) else { return Vec::new() };
            let mut near = Vec::new();
            bvh.query_bounds(&bounds_of(surface), |index| near.push(index));
            near.sort_unstable();
            let mut neighbours = Vec::<Neighbour>::new();
            for other in near.into_iter().map(|index| &surfaces[index as usize]) {
                let cosine = surface.plane.normal.dot(other.plane.normal);
                let is_concave = other.plane.distance(polygon::centre(&surface.corners)) > 0.0;
                let min_cosine =
                    |phong: Phong| if is_concave { phong.min_concave_cosine } else { phong.min_convex_cosine };
                let is_smoothed =
                    |theirs: Phong| theirs.group == phong.group && cosine >= min_cosine(phong).max(min_cosine(theirs));
                if cosine < SAME_NORMAL
                    && phong_of(other).is_some_and(is_smoothed)
                    && neighbours.iter().all(|known| known.plane.normal.dot(other.plane.normal) < SAME_NORMAL)
                    && (has_corner_on(surface, other) || has_corner_on(other, surface))
                {
                    let distances = surface.corners.iter().map(|corner| other.plane.distance(corner.position).abs());
                    neighbours.push(Neighbour { plane: other.plane, reach: distances.fold(1e-6, f64::max) });
                }
            }
            neighbours
        };
        Self(surfaces.par_iter().map(neighbours_of).collect())
    }

    /// The normal by which a point of the surface with this index and this flat normal is lit.
    pub fn at(&self, surface: u32, flat: DVec3, point: DVec3) -> Vec3 {
        let neighbours = &self.0[surface as usize];
        let lean = |Neighbour { plane, reach }: &Neighbour| {
            plane.normal * (1.0 - plane.distance(point).abs() / reach).max(0.0)
        };
        to_f32(if neighbours.is_empty() {
            flat
        } else {
            (flat + neighbours.iter().map(lean).sum::<DVec3>()).normalize()
        })
    }
}

fn has_corner_on(surface: &LevelSurface, other: &LevelSurface) -> bool {
    let outline: Vec<_> = other.corners.iter().map(|corner| to_f32(corner.position)).collect();
    let distance = |position| polygon::distance_to(&outline, &other.plane.to_f32(), to_f32(position));
    surface.corners.iter().any(|corner| distance(corner.position) < TOUCH_DISTANCE)
}
