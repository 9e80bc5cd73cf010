//! Gives nearly equal points one position, and finds the points that lie along an edge.

use super::blueprint::Lattice;
use crate::geometry::DVec3;
use cgmath::{ElementWise, InnerSpace};
use std::collections::HashMap;

/// Points this close are welded. It is far more than a polygon may stray from its plane, and far less than a pixel.
const SAME_POINT: f64 = 2e-3;
/// An edge is searched in pieces that are this many buckets long.
const PIECE: f64 = 3.0;

pub struct Welder {
    lattice: Lattice,
    buckets: HashMap<[i32; 3], Vec<DVec3>>,
}

impl Welder {
    pub fn new(lattice: Lattice) -> Self {
        Self { lattice, buckets: HashMap::new() }
    }

    /// Returns an earlier point within `WELD_DISTANCE`, or else adds this point and returns it.
    pub fn weld(&mut self, point: DVec3) -> DVec3 {
        let known = self.near(point, point).find(|known| (known - point).magnitude2() < SAME_POINT * SAME_POINT);
        known.unwrap_or_else(|| {
            self.buckets.entry(self.bucket(point)).or_default().push(point);
            point
        })
    }

    /// The points strictly between two others, in order, each with its fraction along the edge.
    pub fn between(&self, from: DVec3, to: DVec3) -> Vec<(f64, DVec3)> {
        let along = to - from;
        let on_edge = |point: DVec3| {
            let share = (point - from).dot(along) / along.magnitude2();
            let is_inner = point != from && point != to && share > 0.0 && share < 1.0;
            (is_inner && (from + along * share - point).magnitude2() < SAME_POINT * SAME_POINT)
                .then_some((share, point))
        };
        // The box round a long slanting edge holds far more buckets than the edge meets.
        let pieces = (along.div_element_wise(self.lattice.spacing).magnitude() / PIECE).ceil().max(1.0);
        let at = |piece: u32| from + along * (f64::from(piece) / pieces);
        let near = (0..pieces as u32).flat_map(|piece| self.near(at(piece), at(piece + 1)));
        let mut found: Vec<_> = near.filter_map(on_edge).collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.dedup();
        found
    }

    /// Buckets are centred on the lattice's points, where most vertices are.
    fn bucket(&self, point: DVec3) -> [i32; 3] {
        (point - self.lattice.origin).div_element_wise(self.lattice.spacing).map(|steps| steps.round() as i32).into()
    }

    fn near(&self, one: DVec3, other: DVec3) -> impl Iterator<Item = DVec3> {
        let low = self.bucket(one.zip(other, f64::min).map(|part| part - SAME_POINT));
        let high = self.bucket(one.zip(other, f64::max).map(|part| part + SAME_POINT));
        let along = move |axis: usize| low[axis]..=high[axis];
        let keys = along(0).flat_map(move |x| along(1).flat_map(move |y| along(2).map(move |z| [x, y, z])));
        keys.filter_map(|key| self.buckets.get(&key)).flatten().copied()
    }
}
