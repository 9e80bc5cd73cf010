//! Planes, and the classification of points against them.

use super::{DVec3, to_f32};
use cgmath::{BaseFloat, InnerSpace, Vector3};

/// Points this close to a plane lie on it: above the rounding in editors' files, far below any real feature.
pub const PLANE_EPSILON: f64 = 1e-4;

/// The points whose dot product with the unit `normal` is `offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane<S> {
    pub normal: Vector3<S>,
    pub offset: S,
}

/// Where something lies with respect to a plane (W5).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Front,
    Back,
    On,
    Spanning,
}

impl<S: BaseFloat> Plane<S> {
    pub fn from_point_normal(point: Vector3<S>, normal: Vector3<S>) -> Self {
        Self { normal, offset: normal.dot(point) }
    }

    /// The signed distance to a point, positive in front of the plane.
    pub fn distance(&self, point: Vector3<S>) -> S {
        self.normal.dot(point) - self.offset
    }

    pub fn flipped(&self) -> Self {
        Self { normal: -self.normal, offset: -self.offset }
    }
}

impl Plane<f64> {
    pub fn side_of(&self, points: impl IntoIterator<Item = DVec3>) -> Side {
        let mut front = false;
        let mut back = false;
        for point in points {
            let distance = self.distance(point);
            front |= distance > PLANE_EPSILON;
            back |= distance < -PLANE_EPSILON;
        }
        match (front, back) {
            (true, true) => Side::Spanning,
            (true, false) => Side::Front,
            (false, true) => Side::Back,
            (false, false) => Side::On,
        }
    }

    /// The axis that the plane faces exactly, if any.
    pub fn aligned_axis(&self) -> Option<usize> {
        (0..3).find(|&axis| self.normal[axis].abs() == 1.0)
    }

    /// Two unit vectors in the plane, at right angles. On a wall the first is horizontal.
    pub fn tangents(&self) -> [DVec3; 2] {
        let upright = if self.normal.y.abs() < 0.9 { DVec3::unit_y() } else { DVec3::unit_z() };
        let across = self.normal.cross(upright).normalize();
        [across, across.cross(self.normal)]
    }

    pub fn to_f32(self) -> Plane<f32> {
        Plane { normal: to_f32(self.normal), offset: self.offset as f32 }
    }
}
