//! The solid-leaf BSP tree, in flat arrays (W3).

use crate::geometry::{Bounds, Plane, Vec3};
use cgmath::VectorSpace;
use std::ops::ControlFlow;

/// No tree is deeper, so that a search of it fits any thread's stack.
pub const DEEPEST: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LeafId(pub u32);

impl LeafId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Child {
    Node(u32),
    /// A convex region of empty space.
    Leaf(LeafId),
    Solid,
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub plane: Plane<f32>,
    pub front: Child,
    pub back: Child,
}

/// A solid-leaf BSP tree, whose root is node 0.
pub struct Tree {
    pub(super) nodes: Vec<Node>,
    /// The box around each leaf's polygons.
    pub(super) leaf_bounds: Vec<Bounds>,
}

/// Where a segment first enters solid.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub point: Vec3,
    pub normal: Vec3,
}

impl Tree {
    const ROOT: Child = Child::Node(0);

    pub fn leaf_count(&self) -> usize {
        self.leaf_bounds.len()
    }

    pub fn leaves(&self) -> impl Iterator<Item = LeafId> + use<> {
        (0..self.leaf_count() as u32).map(LeafId)
    }

    pub fn bounds(&self, leaf: LeafId) -> &Bounds {
        &self.leaf_bounds[leaf.index()]
    }

    /// The leaf that contains a point, or `None` if the point is in solid.
    pub fn leaf_at(&self, point: Vec3) -> Option<LeafId> {
        let mut child = Self::ROOT;
        loop {
            match child {
                Child::Leaf(leaf) => return Some(leaf),
                Child::Solid => return None,
                Child::Node(index) => {
                    let node = &self.nodes[index as usize];
                    let distance = node.plane.distance(point);
                    // A plane reaches far past its wall, where only one side of it may be open.
                    if distance == 0.0 {
                        return self.find_leaf(child, &Bounds::cube(point, 0.0), &mut ControlFlow::Break).break_value();
                    }
                    child = if distance > 0.0 { node.front } else { node.back };
                }
            }
        }
    }

    /// Visits each leaf that the box may touch, until `visit` breaks.
    pub fn leaves_touching<B>(
        &self,
        bounds: &Bounds,
        mut visit: impl FnMut(LeafId) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.find_leaf(Self::ROOT, bounds, &mut visit)
    }

    fn find_leaf<B>(
        &self,
        child: Child,
        bounds: &Bounds,
        visit: &mut impl FnMut(LeafId) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match child {
            Child::Solid => ControlFlow::Continue(()),
            Child::Leaf(leaf) => visit(leaf),
            Child::Node(index) => {
                let node = &self.nodes[index as usize];
                let (least, greatest) = bounds.distances(&node.plane);
                if greatest >= 0.0 {
                    self.find_leaf(node.front, bounds, visit)?;
                }
                if least <= 0.0 {
                    self.find_leaf(node.back, bounds, visit)?;
                }
                ControlFlow::Continue(())
            }
        }
    }

    /// Where a segment first enters solid, or `None` if it is a line of sight (W10).
    pub fn first_hit(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        self.trace(Self::ROOT, Hit { point: from, normal: Vec3::unit_y() }, to)
    }

    /// `entry` is where the segment came into `child`, and by which plane.
    fn trace(&self, child: Child, entry: Hit, to: Vec3) -> Option<Hit> {
        let node = match child {
            Child::Solid => return Some(entry),
            Child::Leaf(_) => return None,
            Child::Node(index) => &self.nodes[index as usize],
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
        self.trace(near, entry, point).or_else(|| self.trace(far, Hit { point, normal }, to))
    }
}

#[cfg(test)]
mod tests {
    use crate::formats::grid;
    use crate::testing::{level, random_grid, seeded};
    use cgmath::{abs_diff_eq, vec3};
    use proptest::prelude::*;

    #[test]
    fn w10_a_line_of_sight_crosses_no_solid() {
        let tree = level("map\n000\n010\n000").tree;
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
            let tree = level(&text).tree;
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
