//! A level's collision model: convex brushes, against which a ray or a box can be swept.

use super::Walls;
use crate::geometry::{Bounds, Bvh, Plane, Vec3, polygon, unit};
use cgmath::{InnerSpace, Zero};
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contents {
    Opaque,
    /// A fence stops bodies, but not light or sight.
    Fence,
    /// A clip brush stops bodies, and is not drawn.
    Clip,
    Water,
    Slime,
    Lava,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solid {
    pub contents: Contents,
    pub bounds: Bounds,
    /// The brush's planes, facing out: its own faces, and then the bevels that keep a box from catching on air.
    pub planes: Range<u32>,
    pub faces: u32,
    /// The brush model that this brush moves with, or `None` for a world brush.
    pub model: Option<u32>,
}

#[derive(Clone, Default)]
pub struct Solids {
    pub(super) planes: Vec<Plane<f32>>,
    pub(super) list: Vec<Solid>,
    /// A BVH of the world's brushes only.
    bvh: Bvh,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// How far along the sweep the hit lies, from 0 to 1.
    pub share: f32,
    /// The plane that was hit, among all the collision model's. `None` if the sweep starts inside a brush.
    pub plane: Option<u32>,
}

impl Solids {
    pub(super) fn new(planes: Vec<Plane<f32>>, list: Vec<Solid>) -> Self {
        let bvh = Bvh::new(
            (0..).zip(&list).filter(|(_, solid)| solid.model.is_none()).map(|(number, solid)| (number, solid.bounds)),
        );
        Self { planes, list, bvh }
    }

    /// Puts a thin slab behind each polygon, for a level that has no brushes.
    pub fn behind(walls: &Walls) -> Self {
        const THICKNESS: f32 = 0.05;
        let axes = [Vec3::unit_x(), Vec3::unit_y(), Vec3::unit_z()];
        let mut planes = Vec::<Plane<f32>>::new();
        let mut list = Vec::new();
        for (plane, corners) in walls.iter() {
            let first = planes.len();
            let edges = || polygon::edges(corners).map(|(from, to)| unit(to - from));
            let points = || corners.iter().flat_map(|&corner| [corner, corner - plane.normal * THICKNESS]);
            let mut add = |normals: &mut dyn Iterator<Item = Vec3>| {
                for normal in normals.map(unit).filter(|normal| !normal.is_zero()) {
                    if planes[first..].iter().all(|known| known.normal.dot(normal) < 1.0 - 1e-6) {
                        let offset = points().map(|point| normal.dot(point)).fold(f32::MIN, f32::max);
                        planes.push(Plane { normal, offset });
                    }
                }
                planes.len() as u32
            };
            let sides = edges().map(|edge| edge.cross(plane.normal));
            let faces = add(&mut [plane.normal, -plane.normal].into_iter().chain(sides)) - first as u32;
            let bevels = axes.into_iter().chain(edges().flat_map(|edge| axes.map(|axis| edge.cross(axis))));
            let planes = first as u32..add(&mut bevels.flat_map(|normal| [normal, -normal]));
            list.push(Solid {
                contents: Contents::Opaque,
                bounds: Bounds::around(points()),
                planes,
                faces,
                model: None,
            });
        }
        Self::new(planes, list)
    }

    pub fn list(&self) -> &[Solid] {
        &self.list
    }

    pub fn planes(&self) -> &[Plane<f32>] {
        &self.planes
    }

    /// Visits the index of each world brush whose box intersects `bounds`.
    pub fn touching(&self, bounds: &Bounds, visit: impl FnMut(u32)) {
        self.bvh.touching(bounds, visit);
    }

    /// Where a swept box first hits a world brush for whose contents `stops` is true.
    #[inline]
    pub fn sweep(&self, from: Vec3, to: Vec3, half: Vec3, stops: impl Fn(Contents) -> bool) -> Option<Contact> {
        let mut first: Option<Contact> = None;
        self.bvh.along(from, to, half, |number| {
            let solid = &self.list[number as usize];
            let contact = stops(solid.contents).then(|| self.meet(solid, from, to, half)).flatten();
            first = contact.filter(|contact| first.is_none_or(|first| contact.share < first.share)).or(first);
            first.map_or(1.0, |first| first.share)
        });
        first
    }

    /// Whether nothing opaque lies between two points.
    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let mut is_clear = true;
        self.bvh.along(from, to, Vec3::zero(), |number| {
            let solid = &self.list[number as usize];
            is_clear &= solid.contents != Contents::Opaque || self.meet(solid, from, to, Vec3::zero()).is_none();
            if is_clear { 1.0 } else { -1.0 }
        });
        is_clear
    }

    #[inline(always)]
    pub fn meet(&self, solid: &Solid, from: Vec3, to: Vec3, half: Vec3) -> Option<Contact> {
        let is_ray = half.is_zero();
        let end = if is_ray { solid.planes.start + solid.faces } else { solid.planes.end };
        let mut contact = Contact { share: 0.0, plane: None };
        let mut leaves = 1.0f32;
        for number in solid.planes.start..end {
            let plane = &self.planes[number as usize];
            let reach = if is_ray { 0.0 } else { plane.normal.map(f32::abs).dot(half) };
            let before = plane.distance(from) - reach;
            let after = plane.distance(to) - reach;
            match (before >= 0.0, after >= 0.0) {
                (true, true) => return None,
                (true, false) if before / (before - after) >= contact.share => {
                    contact = Contact { share: before / (before - after), plane: Some(number) }
                }
                (false, true) => leaves = leaves.min(before / (before - after)),
                _ => {}
            }
        }
        (contact.share < leaves).then_some(contact)
    }

    /// The point, pushed to `margin` from any opaque world brush that it is in or beside.
    pub fn pushed_clear(&self, mut point: Vec3, margin: f32) -> Vec3 {
        for _ in 0..4 {
            let before = point;
            self.bvh.touching(&Bounds::cube(point, margin), |number| {
                let solid = &self.list[number as usize];
                let faces = &self.planes[solid.planes.start as usize..][..solid.faces as usize];
                let nearest =
                    faces.iter().map(|plane| (plane.distance(point), plane.normal)).max_by(|a, b| a.0.total_cmp(&b.0));
                // From deep inside, the nearest way out may be to the wrong side of a wall.
                if let Some((distance, normal)) = nearest.filter(|&(distance, _)| {
                    solid.contents == Contents::Opaque && (-6.0 * margin..0.9 * margin).contains(&distance)
                }) {
                    point += normal * (margin - distance);
                }
            });
            if point == before {
                break;
            }
        }
        point
    }
}
