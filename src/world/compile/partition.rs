//! The BSP tree as the compiler needs it: in full precision, with each leaf's polygons.

use super::input::{LevelSurface, SurfaceCorner};
use crate::geometry::polygon::{self, PolygonCorner};
use crate::geometry::{Bounds, DVec3, Plane, Side};
use crate::world::LeafId;
use crate::world::bsp_tree::BspChild;
use cgmath::InnerSpace;

/// A surface, or the piece of it that the tree's splits have left.
pub struct Fragment {
    pub surface: u32,
    pub corners: Vec<SurfaceCorner>,
}

pub struct SplitNode {
    pub plane: Plane<f64>,
    pub front: BspChild,
    pub back: BspChild,
}

/// The nodes of a BSP tree. The root is the first, and a node comes before its children.
#[derive(Default)]
pub struct SplitTree(pub Vec<SplitNode>);

impl SplitTree {
    pub fn leaf_at(&self, point: DVec3) -> Option<LeafId> {
        let mut child = BspChild::Node(0);
        loop {
            match child {
                BspChild::Solid => return None,
                BspChild::Leaf(leaf) => return Some(leaf),
                BspChild::Node(index) => {
                    let split = &self.0[index as usize];
                    child = if split.plane.distance(point) >= 0.0 { split.front } else { split.back };
                }
            }
        }
    }

    /// Whether every leaf that a segment passes through, from `child` down, is open.
    pub fn is_open_along(&self, child: BspChild, [from, to]: [DVec3; 2], is_open: &impl Fn(LeafId) -> bool) -> bool {
        let split = match child {
            BspChild::Solid => return false,
            BspChild::Leaf(leaf) => return is_open(leaf),
            BspChild::Node(index) => &self.0[index as usize],
        };
        let start = split.plane.distance(from);
        let end = split.plane.distance(to);
        let side = |distance: f64| if distance > 0.0 { split.front } else { split.back };
        if start * end >= 0.0 {
            return self.is_open_along(side(start + end), [from, to], is_open);
        }
        let crossing = from.interpolate(&to, start / (start - end));
        self.is_open_along(side(start), [from, crossing], is_open)
            && self.is_open_along(side(end), [crossing, to], is_open)
    }

    /// Clips a polygon down from `child`, and visits the pieces that land in leaves. A piece that
    /// lies on a plane goes to the side that it is `facing`.
    pub fn clip_to_leaves<C: PolygonCorner>(
        &self,
        mut child: BspChild,
        mut corners: Vec<C>,
        facing: DVec3,
        visit: &mut dyn FnMut(LeafId, Vec<C>),
    ) {
        loop {
            let split = match child {
                BspChild::Solid => return,
                BspChild::Leaf(leaf) => return visit(leaf, corners),
                BspChild::Node(index) => &self.0[index as usize],
            };
            child = match polygon::side(&corners, &split.plane) {
                Side::Front => split.front,
                Side::On if facing.dot(split.plane.normal) > 0.0 => split.front,
                Side::Back | Side::On => split.back,
                Side::Spanning => {
                    let [front, back] = polygon::split(&corners, &split.plane);
                    self.clip_to_leaves(split.front, front, facing, visit);
                    corners = back;
                    split.back
                }
            };
        }
    }
}

#[derive(Default)]
pub struct Partition {
    pub splits: SplitTree,
    pub surfaces: Vec<LevelSurface>,
    pub leaves: Vec<Vec<Fragment>>,
    /// Each brush entity's polygons.
    pub models: Vec<Vec<Fragment>>,
}

impl Partition {
    pub fn parts(&self) -> Vec<&[Fragment]> {
        self.leaves.iter().chain(&self.models).map(Vec::as_slice).collect()
    }
}

/// The box around the fragments, or a point at the origin if there are none.
pub fn bounds<'a>(fragments: impl IntoIterator<Item = &'a Fragment>) -> Bounds {
    point_if_empty(polygon::bounds(fragments.into_iter().flat_map(|fragment| &fragment.corners)))
}

pub fn point_if_empty(bounds: Bounds) -> Bounds {
    if bounds.min.x > bounds.max.x { Bounds::cube(cgmath::Zero::zero(), 0.0) } else { bounds }
}
