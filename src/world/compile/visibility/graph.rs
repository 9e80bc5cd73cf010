//! The portal graph: the leaves, and the exits from each.

use super::window::{self, Frame, Window};
use crate::geometry::{Plane, Vec3, narrow, polygon};
use crate::sorting::Arrange;
use crate::world::LeafId;
use crate::world::compile::partition::Splits;
use crate::world::compile::portals::Portal;
use crate::world::tree::Child;
use rayon::prelude::*;

/// A portal, taken in one direction.
pub struct Exit {
    pub frame: Frame,
    pub window: Window,
    pub to: LeafId,
    /// The index of the node on whose plane the portal lies.
    pub plane: u32,
}

pub struct Graph {
    /// All exits, sorted by the leaf that they lead out of.
    pub exits: Vec<Exit>,
    first_exits: Vec<u32>,
    centres: Vec<Vec3>,
    forks: Vec<Fork>,
    /// Each leaf's nearest fork.
    leaf_forks: Vec<Option<Branch>>,
}

/// A node with leaves on both sides.
struct Fork {
    plane: Plane<f32>,
    /// The numbers of leaves in front of the plane and behind it.
    leaves: [u32; 2],
    parent: Option<Branch>,
}

#[derive(Clone, Copy)]
struct Branch {
    fork: u32,
    is_back: bool,
}

impl Graph {
    pub fn new(splits: &Splits, portals: &[Portal], leaves: usize) -> Self {
        let mut ways = Vec::with_capacity(2 * portals.len());
        let mut sums = vec![(Vec3::new(0.0, 0.0, 0.0), 0.0); leaves];
        let windows: Vec<_> = portals.par_iter().map(|portal| window::around(&portal.corners, &portal.plane)).collect();
        for (Portal { corners, node, front, back, .. }, (frame, window)) in portals.iter().zip(windows) {
            let middle = narrow(polygon::middle(corners));
            for (from, to, frame) in [(*back, *front, frame), (*front, *back, frame.flipped())] {
                ways.push((from, Exit { frame, window, to, plane: *node }));
                sums[from.index()] = (sums[from.index()].0 + middle - frame.normal * 0.01, sums[from.index()].1 + 1.0);
            }
        }
        ways.arrange_by_key(|&(from, _)| from);
        let mut graph = Self {
            first_exits: (0..=leaves)
                .map(|leaf| ways.partition_point(|(from, _)| from.index() < leaf) as u32)
                .collect(),
            exits: ways.into_iter().map(|(_, exit)| exit).collect(),
            centres: sums.into_iter().map(|(sum, count)| sum / f32::max(count, 1.0)).collect(),
            forks: Vec::new(),
            leaf_forks: vec![None; leaves],
        };
        graph.add_forks(splits, Child::Node(0), None);
        graph
    }

    /// Returns how many leaves are under `child`.
    fn add_forks(&mut self, splits: &Splits, child: Child, parent: Option<Branch>) -> u32 {
        let split = match child {
            Child::Solid => return 0,
            Child::Leaf(leaf) => {
                self.leaf_forks[leaf.index()] = parent;
                return 1;
            }
            Child::Node(index) => &splits.0[index as usize],
        };
        if let (Child::Solid, only) | (only, Child::Solid) = (split.front, split.back) {
            return self.add_forks(splits, only, parent);
        }
        let fork = self.forks.len() as u32;
        self.forks.push(Fork { plane: split.plane.narrowed(), leaves: [0; 2], parent });
        let leaves = [(split.front, false), (split.back, true)]
            .map(|(side, is_back)| self.add_forks(splits, side, Some(Branch { fork, is_back })));
        self.forks[fork as usize].leaves = leaves;
        leaves[0] + leaves[1]
    }

    pub fn leaf_count(&self) -> usize {
        self.centres.len()
    }

    /// A leaf's exits, each with its index in `exits`.
    #[inline(always)]
    pub fn exits_of(&self, leaf: LeafId) -> impl ExactSizeIterator<Item = (usize, &Exit)> {
        let range = self.first_exits[leaf.index()] as usize..self.first_exits[leaf.index() + 1] as usize;
        range.clone().zip(&self.exits[range])
    }

    /// The position of `leaf` in the tree's front-to-back order, as seen from the centre of `from`.
    pub fn rank(&self, leaf: LeafId, from: LeafId) -> u32 {
        let eye = self.centres[from.index()];
        let branches =
            std::iter::successors(self.leaf_forks[leaf.index()], |branch| self.forks[branch.fork as usize].parent);
        let nearer = |Branch { fork, is_back }| {
            let fork = &self.forks[fork as usize];
            if (fork.plane.distance(eye) < 0.0) == is_back { 0 } else { fork.leaves[usize::from(!is_back)] }
        };
        branches.map(nearer).sum()
    }
}
