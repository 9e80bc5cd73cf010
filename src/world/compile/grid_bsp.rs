//! Builds a grid's solid-leaf tree as the original did (W3, W4).

use super::grid_faces::{GridFace, GridFaces};
use super::input::{LevelSurface, SurfaceCorner};
use super::level_polygons::{FragmentView, LevelPolygons};
use super::partition::{SplitNode, SplitTree};
use super::{CompileStage, DividedSpace, ProgressTracker, portals};
use crate::geometry::{DVec3, PLANE_EPSILON, Plane, Side, polygon};
use crate::world::LeafId;
use crate::world::bsp_tree::BspChild;
use cgmath::InnerSpace;
use std::borrow::Cow;
use std::collections::BTreeMap;

const SPLIT_COST: i64 = 8; // W4

#[derive(Clone, Copy)]
struct GridFragment {
    surface: u32,
    /// An index into the pieces, or `None` if the surface is whole.
    piece: Option<u32>,
    was_splitter: bool,
}

pub struct GridPartition {
    faces: GridFaces,
    splits: SplitTree,
    /// The corners of the fragments that a diagonal has cut.
    pieces: Vec<Vec<SurfaceCorner>>,
    leaves: Vec<Box<[GridFragment]>>,
}

pub(super) fn divide_space(faces: GridFaces, progress: &ProgressTracker) -> DividedSpace<GridPartition> {
    let partition = GridPartition::new(faces);
    progress.start_stage(CompileStage::Portals, 1);
    let portals = portals::find(&partition.splits, &partition.bounds(0..partition.leaf_count()));
    DividedSpace { partition, portals, leak: None }
}

impl LevelPolygons for GridPartition {
    fn splits(&self) -> &SplitTree {
        &self.splits
    }

    fn into_surfaces(self) -> impl Iterator<Item = LevelSurface> {
        let faces = self.faces;
        (0..faces.list.len()).map(move |index| faces.surface(faces.list[index]))
    }

    fn leaf_count(&self) -> usize {
        self.leaves.len()
    }

    fn part_count(&self) -> usize {
        self.leaves.len()
    }

    fn fragments(&self, part: usize) -> impl ExactSizeIterator<Item = FragmentView<'_>> {
        self.leaves[part].iter().map(|&fragment| FragmentView {
            surface: fragment.surface,
            plane: self.faces.plane(self.face(fragment)),
            material: self.face(fragment).material,
            corners: self.corners(fragment),
        })
    }
}

impl GridPartition {
    fn new(faces: GridFaces) -> Self {
        let whole = |surface| GridFragment { surface, piece: None, was_splitter: false };
        let fragments = (0..faces.list.len() as u32).map(whole).collect();
        let mut listed_at = vec![usize::MAX; faces.planes.len()];
        let mut partition = Self { faces, splits: SplitTree::default(), pieces: Vec::new(), leaves: Vec::new() };
        partition.build_subtree(fragments, false, &mut listed_at);
        partition
    }

    fn face(&self, fragment: GridFragment) -> GridFace {
        self.faces.list[fragment.surface as usize]
    }

    fn corners(&self, fragment: GridFragment) -> Cow<'_, [SurfaceCorner]> {
        match fragment.piece {
            Some(piece) => Cow::Borrowed(&self.pieces[piece as usize]),
            None => Cow::Owned(self.faces.corners(self.face(fragment))),
        }
    }

    /// The least and the greatest distance of a fragment's corners along a direction.
    fn extent(&self, fragment: GridFragment, direction: DVec3) -> (f64, f64) {
        let widen = |(low, high): (f64, f64), position: DVec3| {
            let distance = direction.dot(position);
            (if distance < low { distance } else { low }, if distance > high { distance } else { high })
        };
        let empty = (f64::MAX, f64::MIN);
        match fragment.piece {
            Some(piece) => self.pieces[piece as usize].iter().map(|corner| corner.position).fold(empty, widen),
            None => self.faces.padded_positions(self.face(fragment)).into_iter().fold(empty, widen),
        }
    }

    fn side(&self, fragment: GridFragment, plane: &Plane<f64>) -> Side {
        match fragment.piece {
            Some(piece) => polygon::side(&self.pieces[piece as usize], plane),
            None => plane.side_of(self.faces.padded_positions(self.face(fragment))),
        }
    }

    /// `listed_at` has, for each plane, the last node for which it was a candidate.
    fn build_subtree(&mut self, fragments: Vec<GridFragment>, is_back: bool, listed_at: &mut [usize]) -> BspChild {
        let Some(plane) = self.best_splitter(&fragments, listed_at) else {
            if is_back {
                return BspChild::Solid;
            }
            self.leaves.push(fragments.as_slice().into());
            return BspChild::Leaf(LeafId(self.leaves.len() as u32 - 1));
        };
        let index = self.splits.0.len();
        self.splits.0.push(SplitNode { plane, front: BspChild::Solid, back: BspChild::Solid });
        let [front, back] = self.split_fragments(fragments, &plane);
        self.splits.0[index].front = self.build_subtree(front, false, listed_at);
        self.splits.0[index].back = self.build_subtree(back, true, listed_at);
        BspChild::Node(index as u32)
    }

    fn split_fragments(&mut self, fragments: Vec<GridFragment>, plane: &Plane<f64>) -> [Vec<GridFragment>; 2] {
        let mut front = Vec::new();
        let mut back = Vec::new();
        for mut fragment in fragments {
            match self.side(fragment, plane) {
                Side::Front => front.push(fragment),
                Side::Back => back.push(fragment),
                Side::On => {
                    fragment.was_splitter = true;
                    let faces_front = self.faces.plane(self.face(fragment)).normal.dot(plane.normal) > 0.0;
                    if faces_front { &mut front } else { &mut back }.push(fragment);
                }
                Side::Spanning => {
                    let halves = polygon::split(&self.corners(fragment), plane);
                    if let Some(piece) = fragment.piece {
                        self.pieces[piece as usize] = Vec::new();
                    }
                    for (side, corners) in [&mut front, &mut back].into_iter().zip(halves) {
                        side.push(GridFragment { piece: Some(self.pieces.len() as u32), ..fragment });
                        self.pieces.push(corners);
                    }
                }
            }
        }
        [front, back]
    }

    /// The best splitter is the unused plane with the lowest |front − back| + 8 × splits.
    fn best_splitter(&self, fragments: &[GridFragment], listed_at: &mut [usize]) -> Option<Plane<f64>> {
        let node = self.splits.0.len();
        let mut by_normal: BTreeMap<[i64; 3], Vec<Plane<f64>>> = BTreeMap::new();
        for face in fragments.iter().filter(|fragment| !fragment.was_splitter).map(|&fragment| self.face(fragment)) {
            if std::mem::replace(&mut listed_at[face.plane as usize], node) != node {
                let plane = self.faces.plane(face);
                by_normal.entry(plane.normal.map(|part| (part * 1e9).round() as i64).into()).or_default().push(plane);
            }
        }
        let candidates = by_normal.into_values().flat_map(|mut planes| {
            planes.sort_by(|a, b| a.offset.total_cmp(&b.offset));
            planes.dedup_by(|a, b| a.offset - b.offset < PLANE_EPSILON);
            let extents = fragments.iter().map(|&fragment| self.extent(fragment, planes[0].normal));
            scores(&planes, extents).into_iter().zip(planes)
        });
        candidates.min_by_key(|&(score, _)| score).map(|(_, plane)| plane)
    }
}

/// Scores parallel planes, sorted by offset, in one pass over the fragments' extents along their normal.
fn scores(planes: &[Plane<f64>], extents: impl ExactSizeIterator<Item = (f64, f64)>) -> Vec<i64> {
    // How front − back and the count of splits change from each plane to the next.
    let mut changes = vec![(0i64, 0i64); planes.len() + 1];
    let mut balance = extents.len() as i64;
    for (low, high) in extents {
        let in_front_until = planes.partition_point(|plane| plane.offset < high - PLANE_EPSILON);
        let behind_from = planes.partition_point(|plane| plane.offset <= low + PLANE_EPSILON);
        changes[in_front_until].0 -= 1;
        changes[behind_from].0 -= 1;
        if behind_from < in_front_until {
            changes[behind_from].1 += 1;
            changes[in_front_until].1 -= 1;
        }
    }
    let mut splits = 0;
    let score = |change: &(i64, i64)| {
        balance += change.0;
        splits += change.1;
        balance.abs() + SPLIT_COST * splits
    };
    changes[..planes.len()].iter().map(score).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::grid;
    use crate::testing::{random_grid, seeded};
    use proptest::prelude::*;

    fn partition(text: &str) -> GridPartition {
        GridPartition::new(super::super::from_grid::faces(&grid::parse(text.as_bytes()).unwrap()))
    }

    proptest! {
        #![proptest_config(seeded(30))]

        #[test]
        fn w4_the_root_has_the_lowest_score(text in random_grid()) {
            let partition = partition(&text);
            let surfaces: Vec<_> = partition.faces.surfaces().collect();
            let score = |plane: &Plane<f64>| {
                let count = |side| surfaces.iter().filter(|surface| polygon::side(&surface.corners, plane) == side).count();
                count(Side::Front).abs_diff(count(Side::Back)) + 8 * count(Side::Spanning)
            };
            let lowest = surfaces.iter().map(|surface| score(&surface.plane)).min();
            prop_assert_eq!(Some(score(&partition.splits.0[0].plane)), lowest);
        }

        #[test]
        fn w3_leaves_are_convex_and_hold_all_the_area(text in random_grid()) {
            let partition = partition(&text);
            let surfaces: Vec<_> = partition.faces.surfaces().collect();
            let leaves: Vec<Vec<_>> = (0..partition.leaf_count()).map(|leaf| partition.fragments(leaf).collect()).collect();
            for leaf in &leaves {
                for (one, other) in leaf.iter().flat_map(|one| leaf.iter().map(move |other| (one, other))) {
                    let side = polygon::side(&other.corners, &surfaces[one.surface as usize].plane);
                    prop_assert!(matches!(side, Side::Front | Side::On));
                }
            }
            let area = |corners: &[SurfaceCorner]| polygon::area_vector(corners).magnitude();
            let whole: f64 = surfaces.iter().map(|surface| area(&surface.corners)).sum();
            let kept: f64 = leaves.iter().flatten().map(|fragment| area(&fragment.corners)).sum();
            prop_assert!((whole - kept).abs() < 1e-6);
        }
    }
}
