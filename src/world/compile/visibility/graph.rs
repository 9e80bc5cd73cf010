//! The portal graph: the leaves, and the exits from each.

use super::window::{self, PortalFrame, PortalWindow};
use crate::geometry::{Plane, Vec3, polygon, to_f32};
use crate::world::LeafId;
use crate::world::bsp_tree::BspChild;
use crate::world::compile::partition::SplitTree;
use crate::world::compile::portals::CompilePortal;
use rayon::prelude::*;

/// A portal, taken in one direction.
pub struct PortalExit {
    pub frame: PortalFrame,
    pub window: PortalWindow,
    pub to: LeafId,
    /// The index of the node on whose plane the portal lies.
    pub node: u32,
}

pub struct PortalGraph {
    /// All exits, sorted by the leaf that they lead out of.
    pub exits: Vec<PortalExit>,
    first_exits: Vec<u32>,
    centres: Vec<Vec3>,
    forks: Vec<Fork>,
    /// Each leaf's nearest fork.
    leaf_forks: Vec<Option<ForkSide>>,
}

/// A node with leaves on both sides.
struct Fork {
    plane: Plane<f32>,
    /// The numbers of leaves in front of the plane and behind it.
    leaf_counts: [u32; 2],
    parent: Option<ForkSide>,
}

#[derive(Clone, Copy)]
struct ForkSide {
    fork: u32,
    is_back: bool,
}

impl PortalGraph {
    pub fn new(splits: &SplitTree, portals: Vec<CompilePortal>, leaves: usize) -> Self {
        let mut sums = vec![(Vec3::new(0.0, 0.0, 0.0), 0.0); leaves];
        let windows: Vec<_> =
            portals.par_iter().map(|portal| window::bounding_window(&portal.corners, &portal.plane)).collect();
        // Each exit's leaf, its portal, and whether it leads from the front to the back.
        let mut order = Vec::with_capacity(2 * portals.len());
        for ((index, portal), (frame, _)) in (0u32..).zip(&portals).zip(&windows) {
            let centre = to_f32(polygon::centre(&portal.corners));
            for (from, normal, is_flipped) in [(portal.back, frame.normal, false), (portal.front, -frame.normal, true)]
            {
                order.push((from, index, is_flipped));
                sums[from.index()] = (sums[from.index()].0 + centre - normal * 0.01, sums[from.index()].1 + 1.0);
            }
        }
        order.sort_unstable();
        // The portals' corners are freed before the exits take up their room.
        let links: Vec<_> = portals.iter().map(|portal| (portal.node, portal.front, portal.back)).collect();
        drop(portals);
        let exit = |&(_, index, is_flipped): &(LeafId, u32, bool)| {
            let (frame, window) = windows[index as usize];
            let (node, front, back) = links[index as usize];
            match is_flipped {
                false => PortalExit { frame, window, to: front, node },
                true => PortalExit { frame: frame.flipped(), window, to: back, node },
            }
        };
        let mut graph = Self {
            first_exits: (0..=leaves)
                .map(|leaf| order.partition_point(|(from, ..)| from.index() < leaf) as u32)
                .collect(),
            exits: order.iter().map(exit).collect(),
            centres: sums.into_iter().map(|(sum, count)| sum / f32::max(count, 1.0)).collect(),
            forks: Vec::new(),
            leaf_forks: vec![None; leaves],
        };
        graph.add_forks(splits, BspChild::Node(0), None);
        graph
    }

    /// Returns how many leaves are under `child`.
    fn add_forks(&mut self, splits: &SplitTree, child: BspChild, parent: Option<ForkSide>) -> u32 {
        let split = match child {
            BspChild::Solid => return 0,
            BspChild::Leaf(leaf) => {
                self.leaf_forks[leaf.index()] = parent;
                return 1;
            }
            BspChild::Node(index) => &splits.0[index as usize],
        };
        if let (BspChild::Solid, only) | (only, BspChild::Solid) = (split.front, split.back) {
            return self.add_forks(splits, only, parent);
        }
        let fork = self.forks.len() as u32;
        self.forks.push(Fork { plane: split.plane.to_f32(), leaf_counts: [0; 2], parent });
        let leaves = [(split.front, false), (split.back, true)]
            .map(|(side, is_back)| self.add_forks(splits, side, Some(ForkSide { fork, is_back })));
        self.forks[fork as usize].leaf_counts = leaves;
        leaves[0] + leaves[1]
    }

    pub fn leaf_count(&self) -> usize {
        self.centres.len()
    }

    /// A leaf's exits, each with its index in `exits`.
    #[inline(always)]
    pub fn exits_of(&self, leaf: LeafId) -> impl ExactSizeIterator<Item = (usize, &PortalExit)> {
        let range = self.first_exits[leaf.index()] as usize..self.first_exits[leaf.index() + 1] as usize;
        range.clone().zip(&self.exits[range])
    }

    /// The position of `leaf` in the tree's front-to-back order, as seen from the centre of `from`.
    pub fn rank(&self, leaf: LeafId, from: LeafId) -> u32 {
        let eye = self.centres[from.index()];
        let branches =
            std::iter::successors(self.leaf_forks[leaf.index()], |branch| self.forks[branch.fork as usize].parent);
        let nearer = |ForkSide { fork, is_back }| {
            let fork = &self.forks[fork as usize];
            if (fork.plane.distance(eye) < 0.0) == is_back { 0 } else { fork.leaf_counts[usize::from(!is_back)] }
        };
        branches.map(nearer).sum()
    }
}
