//! Cuts space along a set of faces into convex cells, each wholly air or wholly solid.
//!
//! Each cell is classified afterwards, by testing its centre. A face that rounding has bent or lost then
//! costs a sliver, where judging by the faces' sides could fill a whole room.

use super::partition::{SplitNode, SplitTree};
use super::planes::PlanePool;
use super::portals::{self, CompilePortal};
use super::splitter::{self, SplitterFace};
use crate::geometry::{Bounds, DVec3, Plane, Side, polygon};
use crate::world::LeafId;
use crate::world::bsp_tree::{BspChild, MAX_TREE_DEPTH};
use cgmath::Zero;

/// The cell that holds everything beyond the level's bounds.
pub const VOID: LeafId = LeafId(0);
const BOUNDS_MARGIN: f32 = 2.4;
const PARALLEL_FACE_THRESHOLD: usize = 64;

pub struct CellTree {
    pub splits: SplitTree,
    pub count: usize,
    bounds: Bounds,
}

struct Subtree {
    plane: Plane<f64>,
    /// The front and back subtrees. `None` is a cell.
    sides: [Option<Box<Subtree>>; 2],
}

impl CellTree {
    pub fn build(mut faces: Vec<SplitterFace>, planes: &PlanePool, bounds: Bounds) -> Self {
        faces.sort_by_key(|face| face.plane);
        let bounds = bounds.expanded(BOUNDS_MARGIN);
        let mut cells = Self { splits: SplitTree::default(), count: 1, bounds };
        for (axis, normal) in [DVec3::unit_x(), DVec3::unit_y(), DVec3::unit_z()].into_iter().enumerate() {
            for plane in [
                Plane { normal, offset: bounds.min[axis].into() },
                Plane { normal, offset: bounds.max[axis].into() }.flipped(),
            ] {
                let front = BspChild::Node(cells.splits.0.len() as u32 + 1);
                cells.splits.0.push(SplitNode { plane, front, back: BspChild::Leaf(VOID) });
            }
        }
        cells.splits.0[5].front = cells.flatten(build_subtree(faces, planes, 6, true));
        cells
    }

    fn flatten(&mut self, branch: Option<Box<Subtree>>) -> BspChild {
        let Some(branch) = branch else {
            self.count += 1;
            return BspChild::Leaf(LeafId(self.count as u32 - 1));
        };
        let index = self.splits.0.len();
        self.splits.0.push(SplitNode { plane: branch.plane, front: BspChild::Solid, back: BspChild::Solid });
        let [front, back] = branch.sides.map(|side| self.flatten(side));
        self.splits.0[index] = SplitNode { plane: branch.plane, front, back };
        BspChild::Node(index as u32)
    }

    /// The portals between all the cells, and a point well inside each cell but the void.
    pub fn portals_and_centres(&self) -> (Vec<CompilePortal>, Vec<Option<DVec3>>) {
        let portals = portals::find(&self.splits, &self.bounds);
        let mut sums = vec![(DVec3::zero(), 0.0); self.count];
        for portal in &portals {
            let centre = polygon::centre(&portal.corners);
            let area = polygon::area(&portal.corners);
            for cell in [portal.front, portal.back].into_iter().filter(|&cell| cell != VOID) {
                sums[cell.index()] = (sums[cell.index()].0 + centre * area, sums[cell.index()].1 + area);
            }
        }
        (portals, sums.into_iter().map(|(sum, area)| (area > 0.0).then(|| sum / area)).collect())
    }

    /// The tree in which the cells of air are the leaves, how many they are, and the portals between them.
    pub fn keep_air(&self, is_air: &[bool], portals: Vec<CompilePortal>) -> (SplitTree, usize, Vec<CompilePortal>) {
        let mut count = 0;
        let next_leaf = |&is_air: &bool| {
            count += u32::from(is_air);
            is_air.then(|| LeafId(count - 1))
        };
        let leaves: Vec<_> = is_air.iter().map(next_leaf).collect();
        let mut kept = SplitTree::default();
        if self.copy_pruned(BspChild::Node(0), &leaves, &mut kept) == BspChild::Solid {
            kept.0.push(SplitNode { plane: self.splits.0[0].plane, front: BspChild::Solid, back: BspChild::Solid });
        }
        let renumbered = |portal: CompilePortal| {
            Some(CompilePortal { front: leaves[portal.front.index()]?, back: leaves[portal.back.index()]?, ..portal })
        };
        (kept, count as usize, portals.into_iter().filter_map(renumbered).collect())
    }

    fn copy_pruned(&self, child: BspChild, leaves: &[Option<LeafId>], into: &mut SplitTree) -> BspChild {
        let split = match child {
            BspChild::Solid => return BspChild::Solid,
            BspChild::Leaf(cell) => return leaves[cell.index()].map_or(BspChild::Solid, BspChild::Leaf),
            BspChild::Node(index) => &self.splits.0[index as usize],
        };
        let index = into.0.len();
        into.0.push(SplitNode { plane: split.plane, front: BspChild::Solid, back: BspChild::Solid });
        match [split.front, split.back].map(|side| self.copy_pruned(side, leaves, into)) {
            [BspChild::Solid, BspChild::Solid] => {
                into.0.truncate(index);
                BspChild::Solid
            }
            [front, back] => {
                into.0[index] = SplitNode { plane: split.plane, front, back };
                BspChild::Node(index as u32)
            }
        }
    }
}

fn build_subtree(faces: Vec<SplitterFace>, planes: &PlanePool, depth: usize, may_halve: bool) -> Option<Box<Subtree>> {
    if faces.is_empty() || depth + 1 >= MAX_TREE_DEPTH {
        return None;
    }
    let (plane, face_plane) = splitter::choose(&faces, planes, depth, may_halve);
    let count = faces.len();
    let mut front = Vec::new();
    let mut back = Vec::new();
    for face in faces.into_iter().filter(|face| Some(face.plane) != face_plane) {
        match polygon::side(&face.corners, &plane) {
            Side::Front => front.push(face),
            Side::Back => back.push(face),
            Side::On => {}
            Side::Spanning => {
                let [ahead, behind] = polygon::split(&face.corners, &plane)
                    .map(|corners| SplitterFace::new(face.plane, corners, face.is_hint));
                front.push(ahead);
                back.push(behind);
            }
        }
    }
    // Halving a fan of long faces only doubles them.
    let may_halve = may_halve && (face_plane.is_some() || front.len().min(back.len()) < count * 3 / 4);
    let side = |faces| build_subtree(faces, planes, depth + 1, may_halve);
    let sides = if count > PARALLEL_FACE_THRESHOLD {
        rayon::join(|| side(front), || side(back)).into()
    } else {
        [side(front), side(back)]
    };
    Some(Box::new(Subtree { plane, sides }))
}
