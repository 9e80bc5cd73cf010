//! Axis-aligned bounding boxes.

use super::{Mat4, Plane, Vec3};
use cgmath::{InnerSpace, vec3};

/// An axis-aligned bounding box (AABB).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub const INFINITE: Self =
        Self { min: vec3(f32::MIN, f32::MIN, f32::MIN), max: vec3(f32::MAX, f32::MAX, f32::MAX) };

    pub fn from_points(points: impl IntoIterator<Item = Vec3>) -> Self {
        let empty = Self { min: vec3(f32::MAX, f32::MAX, f32::MAX), max: vec3(f32::MIN, f32::MIN, f32::MIN) };
        points.into_iter().fold(empty, |bounds, point| Self {
            min: bounds.min.zip(point, f32::min),
            max: bounds.max.zip(point, f32::max),
        })
    }

    pub fn enclosing(boxes: impl IntoIterator<Item = Bounds>) -> Self {
        Self::from_points(boxes.into_iter().flat_map(|bounds| [bounds.min, bounds.max]))
    }

    pub fn union(&self, other: &Bounds) -> Self {
        Self { min: self.min.zip(other.min, f32::min), max: self.max.zip(other.max, f32::max) }
    }

    pub fn cube(centre: Vec3, half_side: f32) -> Self {
        Self { min: centre.map(|c| c - half_side), max: centre.map(|c| c + half_side) }
    }

    pub fn expanded(&self, margin: f32) -> Self {
        Self { min: self.min.map(|c| c - margin), max: self.max.map(|c| c + margin) }
    }

    pub fn expanded_by(&self, by: Vec3) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn translated(&self, by: Vec3) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn closest_point(&self, point: Vec3) -> Vec3 {
        point.zip(self.min, f32::max).zip(self.max, f32::min)
    }

    /// How far along a segment it enters the box, from 0 to 1. `None` if it misses.
    pub fn intersect_segment(&self, from: Vec3, to: Vec3) -> Option<f32> {
        let mut enters = 0.0f32;
        let mut leaves = 1.0f32;
        for axis in 0..3 {
            let delta = to[axis] - from[axis];
            let [a, b] =
                [self.min, self.max].map(|side| (side[axis] - from[axis]) / if delta == 0.0 { 1e-12 } else { delta });
            enters = enters.max(a.min(b));
            leaves = leaves.min(a.max(b));
        }
        (enters <= leaves).then_some(enters)
    }

    pub fn intersects(&self, other: &Bounds) -> bool {
        (0..3).fold(true, |intersects, axis| {
            intersects & (self.min[axis] <= other.max[axis]) & (other.min[axis] <= self.max[axis])
        })
    }

    pub fn centre(&self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    pub fn size(&self) -> Vec3 {
        self.max - self.min
    }

    /// The least and the greatest signed distance from the plane to a corner.
    pub fn distance_range(&self, plane: &Plane<f32>) -> (f32, f32) {
        let centre = plane.distance(self.centre());
        let radius = plane.normal.map(f32::abs).dot(self.size()) / 2.0;
        (centre - radius, centre + radius)
    }

    /// The box that encloses this one after an affine transform.
    pub fn transformed(&self, transform: &Mat4) -> Self {
        let centre = (transform * self.centre().extend(1.0)).truncate();
        let half = self.size() / 2.0;
        let new_half: Vec3 = (0..3).map(|axis| transform[axis].truncate().map(f32::abs) * half[axis]).sum();
        Self { min: centre - new_half, max: centre + new_half }
    }
}
