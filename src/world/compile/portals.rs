//! Finds the portals between empty leaves (W6).

use super::partition::SplitTree;
use crate::geometry::{Bounds, DVec3, Plane, polygon, to_f64};
use crate::world::LeafId;
use crate::world::bsp_tree::BspChild;
use cgmath::InnerSpace;
use rayon::prelude::*;

pub struct CompilePortal {
    pub corners: Vec<DVec3>,
    pub plane: Plane<f64>,
    /// The index of the node on whose plane the portal lies.
    pub node: u32,
    pub front: LeafId,
    pub back: LeafId,
}

/// Each portal lies on exactly one node's plane within that node's cell, so none is found twice.
pub fn find(splits: &SplitTree, bounds: &Bounds) -> Vec<CompilePortal> {
    // Each node's parent, and the parent's plane turned to face it.
    let mut parents = vec![None; splits.0.len()];
    for (parent, split) in splits.0.iter().enumerate() {
        for (child, plane) in [(split.front, split.plane), (split.back, split.plane.flipped())] {
            if let BspChild::Node(child) = child {
                parents[child as usize] = Some((parent, plane));
            }
        }
    }
    let on_node = |node: usize| {
        let split = &splits.0[node];
        let mut portals = Vec::new();
        if split.front == BspChild::Solid || split.back == BspChild::Solid {
            return portals;
        }
        let square = polygon::square_on_plane(&split.plane, to_f64(bounds.centre()), to_f64(bounds.size()).magnitude());
        let mut cell = std::iter::successors(parents[node].as_ref(), |(parent, _)| parents[*parent].as_ref());
        if let Some(section) = cell.try_fold(square, |corners, (_, plane)| polygon::clip(corners, plane)) {
            splits.clip_to_leaves(split.front, section, split.plane.normal, &mut |front, piece| {
                splits.clip_to_leaves(split.back, piece, -split.plane.normal, &mut |back, corners| {
                    portals.push(CompilePortal { corners, plane: split.plane, node: node as u32, front, back });
                });
            });
        }
        portals
    };
    (0..splits.0.len()).into_par_iter().flat_map_iter(on_node).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::grid;
    use crate::testing::{random_grid, seeded};
    use crate::world::compile::level_polygons::LevelPolygons;
    use crate::world::compile::{DividedSpace, ProgressTracker, from_grid, grid_bsp};
    use cgmath::Zero;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(60))]

        /// A missing portal leaves a hole, and a duplicate closes one twice.
        #[test]
        fn w6_each_leafs_polygons_and_portals_close_it_in(text in random_grid()) {
            let faces = from_grid::faces(&grid::parse(text.as_bytes()).unwrap());
            let DividedSpace { partition, portals, .. } = grid_bsp::divide_space(faces, &ProgressTracker::default());
            let mut gaps = vec![DVec3::zero(); partition.leaf_count()];
            for (leaf, gap) in gaps.iter_mut().enumerate() {
                *gap = partition.fragments(leaf).map(|fragment| polygon::area_vector(&fragment.corners)).sum();
            }
            for portal in portals {
                gaps[portal.front.index()] += polygon::area_vector(&portal.corners);
                gaps[portal.back.index()] -= polygon::area_vector(&portal.corners);
            }
            prop_assert!(gaps.iter().all(|gap| gap.magnitude() < 1e-5), "{gaps:?}");
        }
    }
}
