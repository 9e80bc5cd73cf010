//! A level made of polygons that face the air, and that may run into each other.

use super::cells::CellTree;
use super::input::LevelSurface;
use super::partition::{Fragment, Partition};
use super::planes::PlanePool;
use super::splitter::SplitterFace;
use super::{CompileStage, DividedSpace, ProgressTracker};
use crate::geometry::{Bounds, Bvh, DVec3, polygon, to_f32};
use crate::world::Leak;
use crate::world::bsp_tree::BspChild;
use cgmath::{InnerSpace, Zero, vec3};
use rayon::prelude::*;

/// A ray direction along which no modelled edge is likely to lie.
const SKEW_DIRECTION: DVec3 = vec3(0.413_871, 0.801_237, 0.432_119);

pub struct MeshShell<'a> {
    surfaces: &'a [LevelSurface],
    bvh: Bvh,
    pub bounds: Bounds,
}

impl<'a> MeshShell<'a> {
    pub fn new(surfaces: &'a [LevelSurface]) -> Self {
        let boxes = surfaces.iter().map(|surface| polygon::bounds(&surface.corners).expanded(0.01));
        Self {
            surfaces,
            bvh: Bvh::new((0..).zip(boxes)),
            bounds: polygon::bounds(surfaces.iter().flat_map(|surface| &surface.corners)),
        }
    }

    /// Visits each surface that a ray crosses, with the distance to it.
    pub fn cast_ray(&self, from: DVec3, direction: DVec3, mut visit: impl FnMut(&LevelSurface, f64)) {
        let length = f64::from(self.bounds.size().magnitude() + (to_f32(from) - self.bounds.centre()).magnitude());
        self.bvh.query_sweep(to_f32(from), to_f32(from + direction * length), Zero::zero(), |index| {
            let surface = &self.surfaces[index as usize];
            let distance = -surface.plane.distance(from) / surface.plane.normal.dot(direction);
            let point = from + direction * distance;
            let mut edges = polygon::edges(&surface.corners);
            if distance.is_finite()
                && distance > 0.0
                && edges
                    .all(|(a, b)| (b.position - a.position).cross(point - a.position).dot(surface.plane.normal) >= 0.0)
            {
                visit(surface, distance);
            }
            1.0
        });
    }

    /// A ray from the air leaves it once more often than it comes back in.
    pub fn is_air(&self, point: DVec3) -> bool {
        let mut exits = 0;
        self.cast_ray(point, SKEW_DIRECTION, |surface, _| {
            exits += if surface.plane.normal.dot(SKEW_DIRECTION) < 0.0 { 1 } else { -1 }
        });
        exits > 0
    }

    pub fn has_clearance(&self, point: DVec3, radius: f32) -> bool {
        let mut has_room = true;
        self.bvh.query_bounds(&Bounds::cube(to_f32(point), radius), |index| {
            let surface = &self.surfaces[index as usize];
            let corners: Vec<_> = surface.corners.iter().map(|corner| to_f32(corner.position)).collect();
            has_room &= polygon::distance_to(&corners, &surface.plane.to_f32(), to_f32(point)) >= radius;
        });
        has_room
    }
}

/// With a leak there is no telling air from solid, and every cell is a leaf.
pub(super) fn divide_space(
    surfaces: Vec<LevelSurface>,
    leak: Option<Leak>,
    progress: &ProgressTracker,
) -> DividedSpace {
    let shell = MeshShell::new(&surfaces);
    let mut planes = PlanePool::default();
    let face = |surface: &LevelSurface| {
        SplitterFace::new(
            planes.add(surface.plane),
            surface.corners.iter().map(|corner| corner.position).collect(),
            false,
        )
    };
    let cells = CellTree::build(surfaces.iter().map(face).collect(), &planes, shell.bounds);
    progress.start_stage(CompileStage::Portals, 1);
    let (portals, centres) = cells.portals_and_centres();
    let is_air: Vec<_> =
        centres.par_iter().map(|centre| leak.is_some() || centre.is_some_and(|centre| shell.is_air(centre))).collect();
    let (splits, count, portals) = cells.keep_air(&is_air, portals);
    let mut leaves: Vec<Vec<Fragment>> = (0..count).map(|_| Vec::new()).collect();
    for (index, surface) in (0..).zip(&surfaces) {
        splits.clip_to_leaves(
            BspChild::Node(0),
            surface.corners.clone(),
            surface.plane.normal,
            &mut |leaf, corners| {
                leaves[leaf.index()].push(Fragment { surface: index, corners });
            },
        );
    }
    DividedSpace { partition: Partition { splits, surfaces, leaves, models: Vec::new() }, portals, leak }
}
