//! Builds the solid-leaf tree (W3, W4).

use super::blueprint::{MappedCorner, Surface};
use crate::geometry::{Bounds, DVec3, ON_PLANE, Plane, Side, narrow, polygon};
use crate::world::tree::{Child, Node};
use crate::world::{LeafId, Tree};
use cgmath::InnerSpace;
use std::collections::BTreeMap;

const COST_OF_A_SPLIT: i64 = 8; // W4

/// A surface, or what the splits above have left of it.
pub struct Fragment {
    pub surface: u32,
    pub corners: Vec<MappedCorner>,
    /// Its plane has served as a splitter.
    used: bool,
}

pub struct Split {
    pub plane: Plane<f64>,
    pub front: Child,
    pub back: Child,
}

/// The tree as the compiler needs it: in full precision, with each leaf's polygons.
#[derive(Default)]
pub struct Partition {
    pub splits: Vec<Split>,
    pub leaves: Vec<Vec<Fragment>>,
}

impl Partition {
    pub fn tree(&self) -> Tree {
        let node = |split: &Split| Node { plane: split.plane.narrowed(), front: split.front, back: split.back };
        Tree { nodes: self.splits.iter().map(node).collect(), leaf_bounds: self.leaves.iter().map(bounds).collect() }
    }

    pub fn bounds(&self) -> Bounds {
        bounds(self.leaves.iter().flatten())
    }

    fn grow(&mut self, surfaces: &[Surface], fragments: Vec<Fragment>, is_back: bool) -> Child {
        let Some(plane) = best_splitter(surfaces, &fragments) else {
            if is_back {
                return Child::Solid;
            }
            self.leaves.push(fragments);
            return Child::Leaf(LeafId(self.leaves.len() as u32 - 1));
        };
        let index = self.splits.len();
        self.splits.push(Split { plane, front: Child::Solid, back: Child::Solid });
        let [front, back] = divide(surfaces, fragments, &plane);
        self.splits[index].front = self.grow(surfaces, front, false);
        self.splits[index].back = self.grow(surfaces, back, true);
        Child::Node(index as u32)
    }
}

pub fn build(surfaces: &[Surface]) -> Partition {
    let whole = |(index, surface): (usize, &Surface)| Fragment {
        surface: index as u32,
        corners: surface.corners.clone(),
        used: false,
    };
    let mut partition = Partition::default();
    partition.grow(surfaces, surfaces.iter().enumerate().map(whole).collect(), false);
    partition
}

fn bounds<'a>(fragments: impl IntoIterator<Item = &'a Fragment>) -> Bounds {
    Bounds::around(fragments.into_iter().flat_map(|fragment| &fragment.corners).map(|corner| narrow(corner.position)))
}

fn divide(surfaces: &[Surface], fragments: Vec<Fragment>, plane: &Plane<f64>) -> [Vec<Fragment>; 2] {
    let (mut front, mut back) = (Vec::new(), Vec::new());
    for mut fragment in fragments {
        match polygon::side(&fragment.corners, plane) {
            Side::Front => front.push(fragment),
            Side::Back => back.push(fragment),
            Side::On => {
                fragment.used = true;
                let faces_front = surfaces[fragment.surface as usize].plane.normal.dot(plane.normal) > 0.0;
                if faces_front { &mut front } else { &mut back }.push(fragment);
            }
            Side::Spanning => {
                let [ahead, behind] = polygon::split(&fragment.corners, plane);
                front.push(Fragment { corners: ahead, ..fragment });
                back.push(Fragment { corners: behind, ..fragment });
            }
        }
    }
    [front, back]
}

/// The unused plane with the lowest |front − back| + 8 × splits.
fn best_splitter(surfaces: &[Surface], fragments: &[Fragment]) -> Option<Plane<f64>> {
    let mut by_normal: BTreeMap<[i64; 3], Vec<Plane<f64>>> = BTreeMap::new();
    for fragment in fragments.iter().filter(|fragment| !fragment.used) {
        let plane = surfaces[fragment.surface as usize].plane;
        by_normal.entry(plane.normal.map(|part| (part * 1e9).round() as i64).into()).or_default().push(plane);
    }
    let candidates = by_normal.into_values().flat_map(|mut planes| {
        planes.sort_by(|a, b| a.offset.total_cmp(&b.offset));
        planes.dedup_by(|a, b| a.offset - b.offset < ON_PLANE);
        scores(&planes, fragments).into_iter().zip(planes)
    });
    candidates.min_by_key(|&(score, _)| score).map(|(_, plane)| plane)
}

/// Scores parallel planes, sorted by offset, in one pass over the fragments.
fn scores(planes: &[Plane<f64>], fragments: &[Fragment]) -> Vec<i64> {
    // How front − back and the count of splits change from each plane to the next.
    let mut changes = vec![(0i64, 0i64); planes.len() + 1];
    for fragment in fragments {
        let (low, high) = extent(fragment, planes[0].normal);
        let in_front_until = planes.partition_point(|plane| plane.offset < high - ON_PLANE);
        let behind_from = planes.partition_point(|plane| plane.offset <= low + ON_PLANE);
        changes[in_front_until].0 -= 1;
        changes[behind_from].0 -= 1;
        if behind_from < in_front_until {
            changes[behind_from].1 += 1;
            changes[in_front_until].1 -= 1;
        }
    }
    let (mut balance, mut splits) = (fragments.len() as i64, 0);
    let score = |change: &(i64, i64)| {
        balance += change.0;
        splits += change.1;
        balance.abs() + COST_OF_A_SPLIT * splits
    };
    changes[..planes.len()].iter().map(score).collect()
}

fn extent(fragment: &Fragment, direction: DVec3) -> (f64, f64) {
    let along = fragment.corners.iter().map(|corner| direction.dot(corner.position));
    along.fold((f64::MAX, f64::MIN), |(low, high), distance| (low.min(distance), high.max(distance)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::grid;
    use crate::testing::{random_grid, seeded};
    use crate::world::Blueprint;
    use proptest::prelude::*;

    fn surfaces(text: &str) -> Vec<Surface> {
        Blueprint::from(&grid::parse(text.as_bytes()).unwrap()).surfaces
    }

    proptest! {
        #![proptest_config(seeded(30))]

        #[test]
        fn w4_the_root_has_the_lowest_score(text in random_grid()) {
            let surfaces = surfaces(&text);
            let score = |plane: &Plane<f64>| {
                let count = |side| surfaces.iter().filter(|surface| polygon::side(&surface.corners, plane) == side).count();
                count(Side::Front).abs_diff(count(Side::Back)) + 8 * count(Side::Spanning)
            };
            let lowest = surfaces.iter().map(|surface| score(&surface.plane)).min();
            prop_assert_eq!(Some(score(&build(&surfaces).splits[0].plane)), lowest);
        }

        #[test]
        fn w3_leaves_are_convex_and_hold_all_the_area(text in random_grid()) {
            let surfaces = surfaces(&text);
            let leaves = build(&surfaces).leaves;
            for leaf in &leaves {
                for (one, other) in leaf.iter().flat_map(|one| leaf.iter().map(move |other| (one, other))) {
                    let side = polygon::side(&other.corners, &surfaces[one.surface as usize].plane);
                    prop_assert!(matches!(side, Side::Front | Side::On));
                }
            }
            let area = |corners: &[MappedCorner]| polygon::area_vector(corners).magnitude();
            let whole: f64 = surfaces.iter().map(|surface| area(&surface.corners)).sum();
            let kept: f64 = leaves.iter().flatten().map(|fragment| area(&fragment.corners)).sum();
            prop_assert!((whole - kept).abs() < 1e-6);
        }
    }
}
