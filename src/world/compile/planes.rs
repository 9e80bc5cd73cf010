//! A pool of planes, in which planes that differ only by rounding get one id and one value.

use crate::geometry::{DVec3, PLANE_EPSILON, Plane};
use cgmath::InnerSpace;
use std::collections::HashMap;

const NORMAL_EPSILON: f64 = 1e-7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlaneId(u32);

impl PlaneId {
    pub fn flipped(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The id that a plane and its flip have in common.
    pub fn unoriented(self) -> Self {
        Self(self.0 & !1)
    }
}

#[derive(Default)]
pub struct PlanePool {
    /// Each plane is followed by its flip.
    list: Vec<Plane<f64>>,
    buckets: HashMap<i64, Vec<PlaneId>>,
}

impl PlanePool {
    pub fn get(&self, id: PlaneId) -> &Plane<f64> {
        &self.list[id.0 as usize]
    }

    pub fn add(&mut self, plane: Plane<f64>) -> PlaneId {
        // The key blends all four terms. It is equal for a plane and its flip, and differs for most other planes.
        let key = (plane.offset.abs() + plane.normal.map(f64::abs).dot(DVec3::new(7.3, 13.1, 19.7))) * 100.0;
        let is_same = |id: &PlaneId| {
            let known = self.get(*id);
            (known.offset - plane.offset).abs() < PLANE_EPSILON
                && (known.normal - plane.normal).magnitude2() < NORMAL_EPSILON * NORMAL_EPSILON
        };
        let near = ((key - 0.02).round() as i64..=(key + 0.02).round() as i64).filter_map(|key| self.buckets.get(&key));
        near.flatten().flat_map(|&id| [id, id.flipped()]).find(is_same).unwrap_or_else(|| {
            let id = PlaneId(self.list.len() as u32);
            self.list.extend([plane, plane.flipped()]);
            self.buckets.entry(key.round() as i64).or_default().push(id);
            id
        })
    }
}
