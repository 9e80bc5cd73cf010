//! A level's collision model: convex brushes, against which a ray or a box can be swept.

use super::CollisionPolygons;
use crate::geometry::{Bounds, Bvh, Plane, Vec3, normalise_or_zero, polygon};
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

impl Contents {
    /// Whether a falling drop ends at it.
    pub fn stops_drops(self) -> bool {
        self == Self::Opaque || self.is_liquid()
    }

    pub fn is_liquid(self) -> bool {
        matches!(self, Self::Water | Self::Slime | Self::Lava)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CollisionBrush {
    pub contents: Contents,
    pub bounds: Bounds,
    /// The brush's planes, facing out: its own faces, and then the bevels that keep a box from catching on air.
    pub planes: Range<u32>,
    pub face_count: u32,
    /// The brush model that this brush moves with, or `None` for a world brush.
    pub model: Option<u32>,
}

#[derive(Clone, Default)]
pub struct CollisionModel {
    pub(super) planes: Vec<Plane<f32>>,
    pub(super) brushes: Vec<CollisionBrush>,
    /// A BVH of the world's brushes only.
    bvh: Bvh,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SweepHit {
    /// How far along the sweep the hit lies, from 0 to 1.
    pub fraction: f32,
    /// The plane that was hit, among all the collision model's. `None` if the sweep starts inside a brush.
    pub plane_index: Option<u32>,
}

impl CollisionModel {
    pub(super) fn new(planes: Vec<Plane<f32>>, brushes: Vec<CollisionBrush>) -> Self {
        let bvh = Bvh::new(
            (0..).zip(&brushes).filter(|(_, brush)| brush.model.is_none()).map(|(index, brush)| (index, brush.bounds)),
        );
        Self { planes, brushes, bvh }
    }

    /// Puts a thin slab behind each polygon, for a level that has no brushes.
    pub fn from_polygons(polygons: &CollisionPolygons) -> Self {
        const THICKNESS: f32 = 0.05;
        let axes = [Vec3::unit_x(), Vec3::unit_y(), Vec3::unit_z()];
        let mut planes = Vec::<Plane<f32>>::new();
        let mut brushes = Vec::new();
        for (plane, corners) in polygons.iter() {
            let first = planes.len();
            let edges = || polygon::edges(corners).map(|(from, to)| normalise_or_zero(to - from));
            let points = || corners.iter().flat_map(|&corner| [corner, corner - plane.normal * THICKNESS]);
            let mut add = |normals: &mut dyn Iterator<Item = Vec3>| {
                for normal in normals.map(normalise_or_zero).filter(|normal| !normal.is_zero()) {
                    if planes[first..].iter().all(|known| known.normal.dot(normal) < 1.0 - 1e-6) {
                        let offset = points().map(|point| normal.dot(point)).fold(f32::MIN, f32::max);
                        planes.push(Plane { normal, offset });
                    }
                }
                planes.len() as u32
            };
            let sides = edges().map(|edge| edge.cross(plane.normal));
            let face_count = add(&mut [plane.normal, -plane.normal].into_iter().chain(sides)) - first as u32;
            let bevels = axes.into_iter().chain(edges().flat_map(|edge| axes.map(|axis| edge.cross(axis))));
            let planes = first as u32..add(&mut bevels.flat_map(|normal| [normal, -normal]));
            brushes.push(CollisionBrush {
                contents: Contents::Opaque,
                bounds: Bounds::from_points(points()),
                planes,
                face_count,
                model: None,
            });
        }
        Self::new(planes, brushes)
    }

    pub fn brushes(&self) -> &[CollisionBrush] {
        &self.brushes
    }

    pub fn planes(&self) -> &[Plane<f32>] {
        &self.planes
    }

    /// Visits the index of each world brush whose box intersects `bounds`.
    pub fn query_bounds(&self, bounds: &Bounds, visit: impl FnMut(u32)) {
        self.bvh.query_bounds(bounds, visit);
    }

    /// Where a swept box first hits a world brush for whose contents `stops` is true.
    #[inline]
    pub fn sweep(&self, from: Vec3, to: Vec3, half_size: Vec3, stops: impl Fn(Contents) -> bool) -> Option<SweepHit> {
        let mut first: Option<SweepHit> = None;
        self.bvh.query_sweep(from, to, half_size, |index| {
            let brush = &self.brushes[index as usize];
            let hit = stops(brush.contents).then(|| self.sweep_brush(brush, from, to, half_size)).flatten();
            first = hit.filter(|hit| first.is_none_or(|first| hit.fraction < first.fraction)).or(first);
            first.map_or(1.0, |first| first.fraction)
        });
        first
    }

    pub fn has_liquids(&self) -> bool {
        self.brushes.iter().any(|brush| brush.contents.is_liquid())
    }

    /// The liquid that a point is in, among the world's brushes.
    pub fn liquid_at(&self, point: Vec3) -> Option<Contents> {
        let mut found = None;
        self.bvh.query_bounds(&Bounds::cube(point, 0.0), |index| {
            let brush = &self.brushes[index as usize];
            let faces = &self.planes[brush.planes.start as usize..][..brush.face_count as usize];
            if brush.contents.is_liquid() && faces.iter().all(|plane| plane.distance(point) <= 0.0) {
                found = Some(brush.contents);
            }
        });
        found
    }

    /// Whether nothing opaque lies between two points.
    pub fn has_line_of_sight(&self, from: Vec3, to: Vec3) -> bool {
        let mut is_clear = true;
        self.bvh.query_sweep(from, to, Vec3::zero(), |index| {
            let brush = &self.brushes[index as usize];
            is_clear &= brush.contents != Contents::Opaque || self.sweep_brush(brush, from, to, Vec3::zero()).is_none();
            if is_clear { 1.0 } else { -1.0 }
        });
        is_clear
    }

    #[inline(always)]
    pub fn sweep_brush(&self, brush: &CollisionBrush, from: Vec3, to: Vec3, half_size: Vec3) -> Option<SweepHit> {
        let is_ray = half_size.is_zero();
        let end = if is_ray { brush.planes.start + brush.face_count } else { brush.planes.end };
        let mut hit = SweepHit { fraction: 0.0, plane_index: None };
        let mut leaves = 1.0f32;
        for index in brush.planes.start..end {
            let plane = &self.planes[index as usize];
            let radius = if is_ray { 0.0 } else { plane.normal.map(f32::abs).dot(half_size) };
            let before = plane.distance(from) - radius;
            let after = plane.distance(to) - radius;
            match (before >= 0.0, after >= 0.0) {
                (true, true) => return None,
                (true, false) if before / (before - after) >= hit.fraction => {
                    hit = SweepHit { fraction: before / (before - after), plane_index: Some(index) }
                }
                (false, true) => leaves = leaves.min(before / (before - after)),
                _ => {}
            }
        }
        (hit.fraction < leaves).then_some(hit)
    }

    /// The point, pushed to `margin` from any opaque world brush that it is in or beside.
    pub fn pushed_out(&self, mut point: Vec3, margin: f32) -> Vec3 {
        for _ in 0..4 {
            let before = point;
            self.bvh.query_bounds(&Bounds::cube(point, margin), |index| {
                let brush = &self.brushes[index as usize];
                let faces = &self.planes[brush.planes.start as usize..][..brush.face_count as usize];
                let nearest =
                    faces.iter().map(|plane| (plane.distance(point), plane.normal)).max_by(|a, b| a.0.total_cmp(&b.0));
                // From deep inside, the nearest way out may be to the wrong side of a wall.
                if let Some((distance, normal)) = nearest.filter(|&(distance, _)| {
                    brush.contents == Contents::Opaque && (-6.0 * margin..0.9 * margin).contains(&distance)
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
