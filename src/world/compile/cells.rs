//! Cuts space along a set of faces into convex cells, each wholly air or wholly solid.
//!
//! Each cell is classified afterwards, by testing its centre. A face that rounding has bent or lost then
//! costs a sliver, where judging by the faces' sides could fill a whole room.

use super::partition::{Split, Splits};
use super::planes::Planes;
use super::portals::{self, Portal};
use super::splitter::{self, Face};
use crate::geometry::{Bounds, DVec3, Plane, Side, polygon};
use crate::world::LeafId;
use crate::world::tree::{Child, DEEPEST};
use cgmath::Zero;

/// The cell that holds everything beyond the level's bounds.
pub const VOID: LeafId = LeafId(0);
const ROOM_AROUND: f32 = 2.4;
const FACES_WORTH_A_THREAD: usize = 64;

pub struct Cells {
    pub splits: Splits,
    pub count: usize,
    bounds: Bounds,
}

struct Branch {
    plane: Plane<f64>,
    /// The front and back subtrees. `None` is a cell.
    sides: [Option<Box<Branch>>; 2],
}

impl Cells {
    pub fn cut(mut faces: Vec<Face>, planes: &Planes, bounds: Bounds) -> Self {
        faces.sort_by_key(|face| face.plane);
        let bounds = bounds.grown(ROOM_AROUND);
        let mut cells = Self { splits: Splits::default(), count: 1, bounds };
        for (axis, normal) in [DVec3::unit_x(), DVec3::unit_y(), DVec3::unit_z()].into_iter().enumerate() {
            for plane in [
                Plane { normal, offset: bounds.min[axis].into() },
                Plane { normal, offset: bounds.max[axis].into() }.flipped(),
            ] {
                let front = Child::Node(cells.splits.0.len() as u32 + 1);
                cells.splits.0.push(Split { plane, front, back: Child::Leaf(VOID) });
            }
        }
        cells.splits.0[5].front = cells.flatten(grow(faces, planes, 6, true));
        cells
    }

    fn flatten(&mut self, branch: Option<Box<Branch>>) -> Child {
        let Some(branch) = branch else {
            self.count += 1;
            return Child::Leaf(LeafId(self.count as u32 - 1));
        };
        let index = self.splits.0.len();
        self.splits.0.push(Split { plane: branch.plane, front: Child::Solid, back: Child::Solid });
        let [front, back] = branch.sides.map(|side| self.flatten(side));
        self.splits.0[index] = Split { plane: branch.plane, front, back };
        Child::Node(index as u32)
    }

    /// The portals between all the cells, and a point well inside each cell but the void.
    pub fn survey(&self) -> (Vec<Portal>, Vec<Option<DVec3>>) {
        let portals = portals::find(&self.splits, &self.bounds);
        let mut sums = vec![(DVec3::zero(), 0.0); self.count];
        for portal in &portals {
            let middle = polygon::middle(&portal.corners);
            let area = polygon::area(&portal.corners);
            for cell in [portal.front, portal.back].into_iter().filter(|&cell| cell != VOID) {
                sums[cell.index()] = (sums[cell.index()].0 + middle * area, sums[cell.index()].1 + area);
            }
        }
        (portals, sums.into_iter().map(|(sum, area)| (area > 0.0).then(|| sum / area)).collect())
    }

    /// The tree in which the cells of air are the leaves, how many they are, and the portals between them.
    pub fn keep(&self, is_air: &[bool], portals: Vec<Portal>) -> (Splits, usize, Vec<Portal>) {
        let mut count = 0;
        let number = |&is_air: &bool| {
            count += u32::from(is_air);
            is_air.then(|| LeafId(count - 1))
        };
        let leaves: Vec<_> = is_air.iter().map(number).collect();
        let mut kept = Splits::default();
        if self.copy(Child::Node(0), &leaves, &mut kept) == Child::Solid {
            kept.0.push(Split { plane: self.splits.0[0].plane, front: Child::Solid, back: Child::Solid });
        }
        let renumbered = |portal: Portal| {
            Some(Portal { front: leaves[portal.front.index()]?, back: leaves[portal.back.index()]?, ..portal })
        };
        (kept, count as usize, portals.into_iter().filter_map(renumbered).collect())
    }

    fn copy(&self, child: Child, leaves: &[Option<LeafId>], into: &mut Splits) -> Child {
        let split = match child {
            Child::Solid => return Child::Solid,
            Child::Leaf(cell) => return leaves[cell.index()].map_or(Child::Solid, Child::Leaf),
            Child::Node(index) => &self.splits.0[index as usize],
        };
        let index = into.0.len();
        into.0.push(Split { plane: split.plane, front: Child::Solid, back: Child::Solid });
        match [split.front, split.back].map(|side| self.copy(side, leaves, into)) {
            [Child::Solid, Child::Solid] => {
                into.0.truncate(index);
                Child::Solid
            }
            [front, back] => {
                into.0[index] = Split { plane: split.plane, front, back };
                Child::Node(index as u32)
            }
        }
    }
}

fn grow(faces: Vec<Face>, planes: &Planes, depth: usize, may_halve: bool) -> Option<Box<Branch>> {
    if faces.is_empty() || depth + 1 >= DEEPEST {
        return None;
    }
    let (plane, own) = splitter::choose(&faces, planes, depth, may_halve);
    let count = faces.len();
    let mut front = Vec::new();
    let mut back = Vec::new();
    for face in faces.into_iter().filter(|face| Some(face.plane) != own) {
        match polygon::side(&face.corners, &plane) {
            Side::Front => front.push(face),
            Side::Back => back.push(face),
            Side::On => {}
            Side::Spanning => {
                let [ahead, behind] =
                    polygon::split(&face.corners, &plane).map(|corners| Face::new(face.plane, corners, face.is_hint));
                front.push(ahead);
                back.push(behind);
            }
        }
    }
    // Halving a fan of long faces only doubles them.
    let may_halve = may_halve && (own.is_some() || front.len().min(back.len()) < count * 3 / 4);
    let side = |faces| grow(faces, planes, depth + 1, may_halve);
    let sides = if count > FACES_WORTH_A_THREAD {
        rayon::join(|| side(front), || side(back)).into()
    } else {
        [side(front), side(back)]
    };
    Some(Box::new(Branch { plane, sides }))
}
