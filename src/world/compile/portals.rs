//! Finds the openings between empty leaves (W6).

use super::bsp::Partition;
use crate::geometry::{DVec3, Plane, Side, polygon, widen};
use crate::world::LeafId;
use crate::world::tree::Child;
use cgmath::InnerSpace;

pub struct Portal {
    pub corners: Vec<DVec3>,
    pub plane: Plane<f64>,
    pub front: LeafId,
    pub back: LeafId,
}

/// Each opening lies on exactly one node's plane within that node's cell, so none comes twice.
pub fn find(partition: &Partition) -> Vec<Portal> {
    let bounds = partition.bounds();
    let mut finder = Finder {
        partition,
        centre: widen(bounds.centre()),
        reach: widen(bounds.size()).magnitude(),
        cell: Vec::new(),
        portals: Vec::new(),
    };
    finder.visit(Child::Node(0));
    finder.portals
}

struct Finder<'a> {
    partition: &'a Partition,
    centre: DVec3,
    reach: f64,
    /// The planes above the node being visited, facing it.
    cell: Vec<Plane<f64>>,
    portals: Vec<Portal>,
}

impl Finder<'_> {
    fn visit(&mut self, child: Child) {
        let Child::Node(index) = child else { return };
        let partition = self.partition;
        let split = &partition.splits[index as usize];
        if split.back != Child::Solid
            && let Some(section) = self.cell.iter().rev().try_fold(self.covering_square(&split.plane), polygon::clip)
        {
            scatter(partition, split.front, section, &mut |front, piece| {
                scatter(partition, split.back, piece, &mut |back, corners| {
                    self.portals.push(Portal { corners, plane: split.plane, front, back });
                });
            });
        }
        for (side, plane) in [(split.front, split.plane), (split.back, split.plane.flipped())] {
            self.cell.push(plane);
            self.visit(side);
            self.cell.pop();
        }
    }

    fn covering_square(&self, plane: &Plane<f64>) -> Vec<DVec3> {
        let middle = self.centre - plane.normal * plane.distance(self.centre);
        let [across, up] = plane.axes().map(|axis| axis * self.reach);
        vec![middle - across - up, middle - across + up, middle + across + up, middle + across - up]
    }
}

/// Clips a polygon down the tree, and hands over the pieces that land in empty leaves.
fn scatter(partition: &Partition, child: Child, corners: Vec<DVec3>, land: &mut dyn FnMut(LeafId, Vec<DVec3>)) {
    match child {
        Child::Solid => {}
        Child::Leaf(leaf) => land(leaf, corners),
        Child::Node(index) => {
            let split = &partition.splits[index as usize];
            match polygon::side(&corners, &split.plane) {
                Side::Front | Side::On => scatter(partition, split.front, corners, land),
                Side::Back => scatter(partition, split.back, corners, land),
                Side::Spanning => {
                    let [front, back] = polygon::split(&corners, &split.plane);
                    scatter(partition, split.front, front, land);
                    scatter(partition, split.back, back, land);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::grid;
    use crate::testing::{random_grid, seeded};
    use crate::world::Blueprint;
    use crate::world::compile::bsp;
    use cgmath::Zero;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(60))]

        /// A missing portal leaves a hole, and a duplicate closes one twice.
        #[test]
        fn w6_each_leafs_polygons_and_portals_close_it_in(text in random_grid()) {
            let partition = bsp::build(&Blueprint::from(&grid::parse(text.as_bytes()).unwrap()).surfaces);
            let mut gaps = vec![DVec3::zero(); partition.leaves.len()];
            for (gap, leaf) in gaps.iter_mut().zip(&partition.leaves) {
                *gap = leaf.iter().map(|fragment| polygon::area_vector(&fragment.corners)).sum();
            }
            for portal in find(&partition) {
                gaps[portal.front.index()] += polygon::area_vector(&portal.corners);
                gaps[portal.back.index()] -= polygon::area_vector(&portal.corners);
            }
            prop_assert!(gaps.iter().all(|gap| gap.magnitude() < 1e-5), "{gaps:?}");
        }
    }
}
