//! A* over the navigation graph, with buffers that are kept from one search to the next.

use super::{Link, Nav};
use crate::geometry::Vec3;
use cgmath::MetricSpace;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub struct Search {
    visits: Vec<Visit>,
    /// A count of searches, so that `visits` never needs clearing.
    stamp: u32,
    /// The open set, as (cost's bits, node). The bits of a non-negative float sort as the float does.
    open: BinaryHeap<Reverse<(u32, u32)>>,
    /// How many nodes the last search expanded.
    pub effort: u32,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    stamp: u32,
    from: u32,
    cost: f32,
    is_done: bool,
}

pub struct Quest {
    pub from: u32,
    /// The point that the heuristic aims at. Without one, the search spreads evenly.
    pub towards: Option<Vec3>,
    pub most_effort: u32,
}

impl Search {
    /// Returns the first node that `is_goal` accepts, given its cost; or else, as an error, the nearest to `towards`.
    pub fn run(
        &mut self,
        nav: &Nav,
        Quest { from, towards, most_effort }: Quest,
        cost_of: impl Fn(u32, &Link) -> Option<f32>,
        mut is_goal: impl FnMut(u32, f32) -> bool,
    ) -> Result<u32, u32> {
        // Overestimating the remaining distance finds a path much sooner, and one that is little longer.
        const HASTE: f32 = 1.3;
        let left_from = |spot: u32| towards.map_or(0.0, |goal| nav.spot(spot).feet.distance(goal) * HASTE);
        self.stamp = self.stamp + 1;
        self.effort = 0;
        self.visits.resize(nav.spots.len(), Visit::default());
        self.visits[from as usize] = Visit { stamp: self.stamp, from, cost: 0.0, is_done: false };
        self.open.clear();
        self.open.push(Reverse((0, from)));
        let mut nearest = (f32::MAX, from);
        while let Some(Reverse((_, spot))) = self.open.pop().filter(|_| self.effort < most_effort) {
            let visit = &mut self.visits[spot as usize];
            if std::mem::replace(&mut visit.is_done, true) {
                continue;
            }
            let so_far = visit.cost;
            self.effort += 1;
            if is_goal(spot, so_far) {
                return Ok(spot);
            }
            if left_from(spot) < nearest.0 {
                nearest = (left_from(spot), spot);
            }
            for link in nav.links(spot) {
                let next = &mut self.visits[link.to as usize];
                let is_known = next.stamp == self.stamp;
                if is_known && next.is_done {
                    continue;
                }
                let Some(cost) = cost_of(spot, link).map(|cost| so_far + cost) else { continue };
                if !is_known || cost < next.cost {
                    *next = Visit { stamp: self.stamp, from: spot, cost, is_done: false };
                    self.open.push(Reverse(((cost + left_from(link.to)).to_bits(), link.to)));
                }
            }
        }
        Err(nearest.1)
    }

    /// The cost of a node, if the last search expanded it.
    pub fn cost(&self, spot: u32) -> Option<f32> {
        self.visits
            .get(spot as usize)
            .filter(|visit| visit.stamp == self.stamp && visit.is_done)
            .map(|visit| visit.cost)
    }

    /// The path from a node that the last search reached back to its start, both included.
    pub fn way_back(&self, end: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(end), |&spot| Some(self.visits[spot as usize].from).filter(|&from| from != spot))
    }
}
