//! A pool of planes, in which planes that differ only by rounding get one id and one value.

use crate::geometry::{DVec3, ON_PLANE, Plane};
use cgmath::InnerSpace;
use std::collections::HashMap;

const SAME_NORMAL: f64 = 1e-7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlaneId(u32);

impl PlaneId {
    pub fn flipped(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The id that a plane and its flip have in common.
    pub fn either_way(self) -> Self {
        Self(self.0 & !1)
    }
}

#[derive(Default)]
pub struct Planes {
    /// Each plane is followed by its flip.
    list: Vec<Plane<f64>>,
    buckets: HashMap<i64, Vec<PlaneId>>,
}

impl Planes {
    pub fn get(&self, id: PlaneId) -> &Plane<f64> {
        &self.list[id.0 as usize]
    }

    pub fn add(&mut self, plane: Plane<f64>) -> PlaneId {
        // The key blends all four terms. It is equal for a plane and its flip, and differs for most other planes.
        let key = (plane.offset.abs() + plane.normal.map(f64::abs).dot(DVec3::new(7.3, 13.1, 19.7))) * 100.0;
        let is_same = |id: &PlaneId| {
            let known = self.get(*id);
            (known.offset - plane.offset).abs() < ON_PLANE
                && (known.normal - plane.normal).magnitude2() < SAME_NORMAL * SAME_NORMAL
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
