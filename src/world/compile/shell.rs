//! A level made of polygons that face the air, and that may run into each other.

use super::blueprint::Surface;
use super::cells::Cells;
use super::partition::{Fragment, Partition};
use super::planes::Planes;
use super::splitter::Face;
use super::{Progress, Space, Stage};
use crate::geometry::{Bounds, Bvh, DVec3, narrow, polygon};
use crate::world::Leak;
use crate::world::tree::Child;
use cgmath::{InnerSpace, Zero, vec3};
use rayon::prelude::*;

/// A ray direction along which no modelled edge is likely to lie.
const ASKEW: DVec3 = vec3(0.413_871, 0.801_237, 0.432_119);

pub struct Shell<'a> {
    surfaces: &'a [Surface],
    bvh: Bvh,
    pub bounds: Bounds,
}

impl<'a> Shell<'a> {
    pub fn new(surfaces: &'a [Surface]) -> Self {
        let boxes = surfaces.iter().map(|surface| polygon::bounds(&surface.corners).grown(0.01));
        Self {
            surfaces,
            bvh: Bvh::new((0..).zip(boxes)),
            bounds: polygon::bounds(surfaces.iter().flat_map(|surface| &surface.corners)),
        }
    }

    /// Visits each surface that a ray crosses, with the distance to it.
    pub fn crossings(&self, from: DVec3, direction: DVec3, mut visit: impl FnMut(&Surface, f64)) {
        let reach = f64::from(self.bounds.size().magnitude() + (narrow(from) - self.bounds.centre()).magnitude());
        self.bvh.along(narrow(from), narrow(from + direction * reach), Zero::zero(), |number| {
            let surface = &self.surfaces[number as usize];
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
        self.crossings(point, ASKEW, |surface, _| exits += if surface.plane.normal.dot(ASKEW) < 0.0 { 1 } else { -1 });
        exits > 0
    }

    pub fn has_room_around(&self, point: DVec3, radius: f32) -> bool {
        let mut has_room = true;
        self.bvh.touching(&Bounds::cube(narrow(point), radius), |number| {
            let surface = &self.surfaces[number as usize];
            let corners: Vec<_> = surface.corners.iter().map(|corner| narrow(corner.position)).collect();
            has_room &= polygon::distance_to(&corners, &surface.plane.narrowed(), narrow(point)) >= radius;
        });
        has_room
    }
}

/// With a leak there is no telling air from solid, and every cell is a leaf.
pub(super) fn divide_space(surfaces: Vec<Surface>, leak: Option<Leak>, progress: &Progress) -> Space {
    let shell = Shell::new(&surfaces);
    let mut planes = Planes::default();
    let face = |surface: &Surface| {
        Face::new(planes.add(surface.plane), surface.corners.iter().map(|corner| corner.position).collect(), false)
    };
    let cells = Cells::cut(surfaces.iter().map(face).collect(), &planes, shell.bounds);
    progress.start(Stage::Portals, 1);
    let (portals, centres) = cells.survey();
    let is_air: Vec<_> =
        centres.par_iter().map(|centre| leak.is_some() || centre.is_some_and(|centre| shell.is_air(centre))).collect();
    let (splits, count, portals) = cells.keep(&is_air, portals);
    let mut leaves: Vec<Vec<Fragment>> = (0..count).map(|_| Vec::new()).collect();
    for (number, surface) in (0..).zip(&surfaces) {
        splits.scatter(Child::Node(0), surface.corners.clone(), surface.plane.normal, &mut |leaf, corners| {
            leaves[leaf.index()].push(Fragment { surface: number, corners });
        });
    }
    Space { partition: Partition { splits, surfaces, leaves, models: Vec::new() }, portals, leak }
}
