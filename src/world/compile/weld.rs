//! Gives nearly equal points one position, and finds the points that lie along an edge.

use super::input::Lattice;
use crate::geometry::DVec3;
use cgmath::{ElementWise, InnerSpace};
use std::collections::HashMap;
use std::num::NonZeroU32;

/// Points this close are welded. It is far more than a polygon may stray from its plane, and far less than a pixel.
const WELD_DISTANCE: f64 = 2e-3;
/// An edge is searched in pieces that are this many buckets long.
const EDGE_PIECE_BUCKETS: f64 = 3.0;

pub struct Welder {
    lattice: Lattice,
    /// The indices of each bucket's first and last points.
    buckets: HashMap<[i32; 3], [u32; 2]>,
    points: Vec<DVec3>,
    /// For each point, the next in its bucket. Most buckets hold one point, for which a `Vec` would cost far more.
    next_points: Vec<Option<NonZeroU32>>,
}

impl Welder {
    pub fn new(lattice: Lattice) -> Self {
        Self { lattice, buckets: HashMap::new(), points: Vec::new(), next_points: Vec::new() }
    }

    /// A known point within `WELD_DISTANCE`.
    pub fn find(&self, point: DVec3) -> Option<DVec3> {
        self.points_near(point, point).find(|known| (known - point).magnitude2() < WELD_DISTANCE * WELD_DISTANCE)
    }

    /// Returns an earlier point within `WELD_DISTANCE`, or else adds this point and returns it.
    pub fn weld(&mut self, point: DVec3) -> DVec3 {
        self.find(point).unwrap_or_else(|| {
            let index = self.points.len() as u32;
            let append = |[_, last]: &mut [u32; 2]| {
                self.next_points[std::mem::replace(last, index) as usize] = NonZeroU32::new(index);
            };
            self.buckets.entry(bucket(self.lattice, point)).and_modify(append).or_insert([index; 2]);
            self.points.push(point);
            self.next_points.push(None);
            point
        })
    }

    /// The points strictly between two others, in order, each with its fraction along the edge.
    pub fn points_on_edge(&self, from: DVec3, to: DVec3) -> Vec<(f64, DVec3)> {
        let along = to - from;
        let on_edge = |point: DVec3| {
            let fraction = (point - from).dot(along) / along.magnitude2();
            let is_inner = point != from && point != to && fraction > 0.0 && fraction < 1.0;
            (is_inner && (from + along * fraction - point).magnitude2() < WELD_DISTANCE * WELD_DISTANCE)
                .then_some((fraction, point))
        };
        // The box round a long slanting edge holds far more buckets than the edge meets.
        let pieces = (along.div_element_wise(self.lattice.spacing).magnitude() / EDGE_PIECE_BUCKETS).ceil().max(1.0);
        let at = |piece: u32| from + along * (f64::from(piece) / pieces);
        let near = (0..pieces as u32).flat_map(|piece| self.points_near(at(piece), at(piece + 1)));
        let mut found: Vec<_> = near.filter_map(on_edge).collect();
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        found.dedup();
        found
    }

    fn points_near(&self, one: DVec3, other: DVec3) -> impl Iterator<Item = DVec3> {
        let low = bucket(self.lattice, one.zip(other, f64::min).map(|part| part - WELD_DISTANCE));
        let high = bucket(self.lattice, one.zip(other, f64::max).map(|part| part + WELD_DISTANCE));
        let along = move |axis: usize| low[axis]..=high[axis];
        let keys = along(0).flat_map(move |x| along(1).flat_map(move |y| along(2).map(move |z| [x, y, z])));
        let chain = |&[first, _]: &[u32; 2]| {
            std::iter::successors(Some(first), |&index| self.next_points[index as usize].map(NonZeroU32::get))
        };
        keys.filter_map(|key| self.buckets.get(&key)).flat_map(chain).map(|index| self.points[index as usize])
    }
}

/// Buckets are centred on the lattice's points, where most vertices are.
fn bucket(lattice: Lattice, point: DVec3) -> [i32; 3] {
    (point - lattice.origin).div_element_wise(lattice.spacing).map(|steps| steps.round() as i32).into()
}
