//! The BSP tree as the compiler needs it: in full precision, with each leaf's polygons.

use super::blueprint::{MappedCorner, Surface};
use crate::geometry::polygon::{self, Corner};
use crate::geometry::{Bounds, DVec3, Plane, Side};
use crate::world::tree::{Child, Node};
use crate::world::{LeafId, Tree};
use cgmath::InnerSpace;

/// A surface, or the piece of it that the tree's splits have left.
pub struct Fragment {
    pub surface: u32,
    pub corners: Vec<MappedCorner>,
}

pub struct Split {
    pub plane: Plane<f64>,
    pub front: Child,
    pub back: Child,
}

/// The nodes of a BSP tree. The root is the first, and a node comes before its children.
#[derive(Default)]
pub struct Splits(pub Vec<Split>);

impl Splits {
    pub fn leaf_at(&self, point: DVec3) -> Option<LeafId> {
        let mut child = Child::Node(0);
        loop {
            match child {
                Child::Solid => return None,
                Child::Leaf(leaf) => return Some(leaf),
                Child::Node(index) => {
                    let split = &self.0[index as usize];
                    child = if split.plane.distance(point) >= 0.0 { split.front } else { split.back };
                }
            }
        }
    }

    /// Whether every leaf that a segment passes through, from `child` down, is open.
    pub fn is_open_along(&self, child: Child, [from, to]: [DVec3; 2], is_open: &impl Fn(LeafId) -> bool) -> bool {
        let split = match child {
            Child::Solid => return false,
            Child::Leaf(leaf) => return is_open(leaf),
            Child::Node(index) => &self.0[index as usize],
        };
        let start = split.plane.distance(from);
        let end = split.plane.distance(to);
        let side = |distance: f64| if distance > 0.0 { split.front } else { split.back };
        if start * end >= 0.0 {
            return self.is_open_along(side(start + end), [from, to], is_open);
        }
        let crossing = from.towards(&to, start / (start - end));
        self.is_open_along(side(start), [from, crossing], is_open)
            && self.is_open_along(side(end), [crossing, to], is_open)
    }

    /// Clips a polygon down from `child`, and visits the pieces that land in leaves. A piece that
    /// lies on a plane goes to the side that it is `facing`.
    pub fn scatter<C: Corner>(
        &self,
        mut child: Child,
        mut corners: Vec<C>,
        facing: DVec3,
        land: &mut dyn FnMut(LeafId, Vec<C>),
    ) {
        loop {
            let split = match child {
                Child::Solid => return,
                Child::Leaf(leaf) => return land(leaf, corners),
                Child::Node(index) => &self.0[index as usize],
            };
            child = match polygon::side(&corners, &split.plane) {
                Side::Front => split.front,
                Side::On if facing.dot(split.plane.normal) > 0.0 => split.front,
                Side::Back | Side::On => split.back,
                Side::Spanning => {
                    let [front, back] = polygon::split(&corners, &split.plane);
                    self.scatter(split.front, front, facing, land);
                    corners = back;
                    split.back
                }
            };
        }
    }
}

#[derive(Default)]
pub struct Partition {
    pub splits: Splits,
    pub surfaces: Vec<Surface>,
    pub leaves: Vec<Vec<Fragment>>,
    /// Each brush entity's polygons.
    pub models: Vec<Vec<Fragment>>,
}

impl Partition {
    pub fn tree(&self) -> Tree {
        let node = |split: &Split| Node { plane: split.plane.narrowed(), front: split.front, back: split.back };
        Tree { nodes: self.splits.0.iter().map(node).collect(), leaf_bounds: self.leaves.iter().map(bounds).collect() }
    }

    pub fn parts(&self) -> Vec<&[Fragment]> {
        self.leaves.iter().chain(&self.models).map(Vec::as_slice).collect()
    }
}

/// The box around the fragments, or a point at the origin if there are none.
pub fn bounds<'a>(fragments: impl IntoIterator<Item = &'a Fragment>) -> Bounds {
    let bounds = polygon::bounds(fragments.into_iter().flat_map(|fragment| &fragment.corners));
    if bounds.min.x > bounds.max.x { Bounds::cube(cgmath::Zero::zero(), 0.0) } else { bounds }
}
