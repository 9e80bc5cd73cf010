//! A* over the navigation graph, with buffers that are kept from one search to the next.

use super::{NavGraph, NavLink};
use crate::geometry::Vec3;
use cgmath::MetricSpace;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub struct PathSearch {
    visits: Vec<Visit>,
    /// A count of searches, so that `visits` never needs clearing.
    generation: u32,
    /// The open set, as (cost's bits, node). The bits of a non-negative float sort as the float does.
    open: BinaryHeap<Reverse<(u32, u32)>>,
    /// How many nodes the last search expanded.
    pub expansions: u32,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    generation: u32,
    parent: u32,
    cost: f32,
    is_closed: bool,
}

pub struct PathQuery {
    pub from: u32,
    /// The point that the heuristic aims at. Without one, the search spreads evenly.
    pub towards: Option<Vec3>,
    pub max_expansions: u32,
}

impl PathSearch {
    /// Returns the first node that `is_goal` accepts, given its cost; or else, as an error, the nearest to `towards`.
    pub fn run(
        &mut self,
        nav: &NavGraph,
        PathQuery { from, towards, max_expansions }: PathQuery,
        cost_of: impl Fn(u32, &NavLink) -> Option<f32>,
        mut is_goal: impl FnMut(u32, f32) -> bool,
    ) -> Result<u32, u32> {
        // Overestimating the remaining distance finds a path much sooner, and one that is little longer.
        const HEURISTIC_WEIGHT: f32 = 1.3;
        let heuristic = |node: u32| towards.map_or(0.0, |goal| nav.node(node).feet.distance(goal) * HEURISTIC_WEIGHT);
        self.generation += 1;
        self.expansions = 0;
        self.visits.resize(nav.nodes.len(), Visit::default());
        self.visits[from as usize] = Visit { generation: self.generation, parent: from, cost: 0.0, is_closed: false };
        self.open.clear();
        self.open.push(Reverse((0, from)));
        let mut nearest = (f32::MAX, from);
        while let Some(Reverse((_, node))) = self.open.pop().filter(|_| self.expansions < max_expansions) {
            let visit = &mut self.visits[node as usize];
            if std::mem::replace(&mut visit.is_closed, true) {
                continue;
            }
            let cost_so_far = visit.cost;
            self.expansions += 1;
            if is_goal(node, cost_so_far) {
                return Ok(node);
            }
            if heuristic(node) < nearest.0 {
                nearest = (heuristic(node), node);
            }
            for link in nav.links(node) {
                let next = &mut self.visits[link.to as usize];
                let is_known = next.generation == self.generation;
                if is_known && next.is_closed {
                    continue;
                }
                let Some(cost) = cost_of(node, link).map(|cost| cost_so_far + cost) else { continue };
                if !is_known || cost < next.cost {
                    *next = Visit { generation: self.generation, parent: node, cost, is_closed: false };
                    self.open.push(Reverse(((cost + heuristic(link.to)).to_bits(), link.to)));
                }
            }
        }
        Err(nearest.1)
    }

    /// The cost of a node, if the last search expanded it.
    pub fn cost(&self, node: u32) -> Option<f32> {
        self.visits
            .get(node as usize)
            .filter(|visit| visit.generation == self.generation && visit.is_closed)
            .map(|visit| visit.cost)
    }

    /// The path from a node that the last search reached back to its start, both included.
    pub fn path_back(&self, end: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(end), |&node| Some(self.visits[node as usize].parent).filter(|&from| from != node))
    }
}
