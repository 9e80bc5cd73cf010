//! The solid-leaf BSP tree, in flat arrays (W3).

use crate::geometry::{Bounds, Plane, Vec3};
use cgmath::VectorSpace;
use std::ops::ControlFlow;

/// No tree is deeper, so that a search of it fits any thread's stack.
pub const MAX_TREE_DEPTH: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LeafId(pub u32);

impl LeafId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BspChild {
    Node(u32),
    /// A convex region of empty space.
    Leaf(LeafId),
    Solid,
}

#[derive(Clone, Copy, Debug)]
pub struct BspNode {
    pub plane: Plane<f32>,
    pub front: BspChild,
    pub back: BspChild,
}

/// A solid-leaf BSP tree, whose root is node 0.
pub struct BspTree {
    pub(super) nodes: Vec<BspNode>,
    /// The box around each leaf's polygons.
    pub(super) leaf_bounds: Vec<Bounds>,
}

/// Where a segment first enters solid.
#[derive(Clone, Copy, Debug)]
pub struct BspHit {
    pub point: Vec3,
    pub normal: Vec3,
}

impl BspTree {
    const ROOT: BspChild = BspChild::Node(0);

    pub fn leaf_count(&self) -> usize {
        self.leaf_bounds.len()
    }

    pub fn leaves(&self) -> impl Iterator<Item = LeafId> + use<> {
        (0..self.leaf_count() as u32).map(LeafId)
    }

    pub fn leaf_bounds_of(&self, leaf: LeafId) -> &Bounds {
        &self.leaf_bounds[leaf.index()]
    }

    /// The leaf that contains a point, or `None` if the point is in solid.
    pub fn leaf_at(&self, point: Vec3) -> Option<LeafId> {
        let mut child = Self::ROOT;
        loop {
            match child {
                BspChild::Leaf(leaf) => return Some(leaf),
                BspChild::Solid => return None,
                BspChild::Node(index) => {
                    let node = &self.nodes[index as usize];
                    let distance = node.plane.distance(point);
                    // A plane reaches far past its wall, where only one side of it may be open.
                    if distance == 0.0 {
                        return self
                            .visit_leaves(child, &Bounds::cube(point, 0.0), &mut ControlFlow::Break)
                            .break_value();
                    }
                    child = if distance > 0.0 { node.front } else { node.back };
                }
            }
        }
    }

    /// Visits each leaf that the box may touch, until `visit` breaks.
    pub fn query_bounds<B>(&self, bounds: &Bounds, mut visit: impl FnMut(LeafId) -> ControlFlow<B>) -> ControlFlow<B> {
        self.visit_leaves(Self::ROOT, bounds, &mut visit)
    }

    fn visit_leaves<B>(
        &self,
        child: BspChild,
        bounds: &Bounds,
        visit: &mut impl FnMut(LeafId) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match child {
            BspChild::Solid => ControlFlow::Continue(()),
            BspChild::Leaf(leaf) => visit(leaf),
            BspChild::Node(index) => {
                let node = &self.nodes[index as usize];
                let (min_distance, max_distance) = bounds.distance_range(&node.plane);
                if max_distance >= 0.0 {
                    self.visit_leaves(node.front, bounds, visit)?;
                }
                if min_distance <= 0.0 {
                    self.visit_leaves(node.back, bounds, visit)?;
                }
                ControlFlow::Continue(())
            }
        }
    }

    /// Where a segment first enters solid, or `None` if it is a line of sight (W10).
    pub fn first_hit(&self, from: Vec3, to: Vec3) -> Option<BspHit> {
        self.trace(Self::ROOT, BspHit { point: from, normal: Vec3::unit_y() }, to)
    }

    /// `entry` is where the segment came into `child`, and by which plane.
    fn trace(&self, child: BspChild, entry: BspHit, to: Vec3) -> Option<BspHit> {
        let node = match child {
            BspChild::Solid => return Some(entry),
            BspChild::Leaf(_) => return None,
            BspChild::Node(index) => &self.nodes[index as usize],
        };
        let start = node.plane.distance(entry.point);
        let end = node.plane.distance(to);
        let (near, far, normal) = if start > 0.0 || (start == 0.0 && end >= 0.0) {
            (node.front, node.back, node.plane.normal)
        } else {
            (node.back, node.front, -node.plane.normal)
        };
        if start * end >= 0.0 {
            return self.trace(near, entry, to);
        }
        let point = entry.point.lerp(to, start / (start - end));
        self.trace(near, entry, point).or_else(|| self.trace(far, BspHit { point, normal }, to))
    }
}

#[cfg(test)]
mod tests {
    use crate::formats::grid;
    use crate::testing::{compile_grid, random_grid, seeded};
    use cgmath::{abs_diff_eq, vec3};
    use proptest::prelude::*;

    #[test]
    fn w10_a_line_of_sight_crosses_no_solid() {
        let tree = compile_grid("map\n000\n010\n000").tree;
        assert!(tree.first_hit(vec3(-5.0, 3.0, -4.0), vec3(5.0, 7.0, -3.0)).is_none());
        let hit = tree.first_hit(vec3(0.5, 3.0, -4.0), vec3(0.5, 3.0, 4.0)).unwrap();
        assert!(abs_diff_eq!(hit.point, vec3(0.5, 3.0, -2.0)));
        assert_eq!(hit.normal, vec3(0.0, 0.0, -1.0));
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn w3_the_tree_is_empty_exactly_where_the_grid_is(
            text in random_grid(), points in prop::collection::vec(prop::array::uniform3(-0.6f64..0.6), 300),
        ) {
            let grid = grid::parse(text.as_bytes()).unwrap();
            let tree = compile_grid(&text).tree;
            for [across, up, along] in points {
                let x = across * grid.columns as f64 * grid.cell_side;
                let z = along * grid.rows as f64 * grid.cell_side;
                let y = (up + 0.5) * grid.height;
                let in_leaf = tree.leaf_at(vec3(x as f32, y as f32, z as f32)).is_some();
                let open = |dx: f64, dz: f64| grid.is_open(x + dx, z + dz) && (0.0..grid.height).contains(&y);
                let around = [open(0.01, 0.0), open(-0.01, 0.0), open(0.0, 0.01), open(0.0, -0.01)];
                prop_assert!(around.contains(&in_leaf), "at {x}, {y}, {z}");
            }
        }
    }
}
