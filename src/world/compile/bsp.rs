//! Builds a grid's solid-leaf tree as the original did (W3, W4).

use super::blueprint::{MappedCorner, Surface};
use super::partition::{self, Partition, Split};
use super::{Progress, Space, Stage, portals};
use crate::geometry::{DVec3, ON_PLANE, Plane, Side, polygon};
use crate::world::LeafId;
use crate::world::tree::Child;
use cgmath::InnerSpace;
use std::collections::BTreeMap;

const COST_OF_A_SPLIT: i64 = 8; // W4

struct Fragment {
    surface: u32,
    corners: Vec<MappedCorner>,
    used: bool,
}

pub(super) fn divide_space(surfaces: Vec<Surface>, progress: &Progress) -> Space {
    let partition = build(surfaces);
    progress.start(Stage::Portals, 1);
    let portals = portals::find(&partition.splits, &partition::bounds(partition.leaves.iter().flatten()));
    Space { partition, portals, leak: None }
}

fn build(surfaces: Vec<Surface>) -> Partition {
    let whole = |(surface, source): (u32, &Surface)| Fragment { surface, corners: source.corners.clone(), used: false };
    let mut partition = Partition::default();
    grow(&mut partition, &surfaces, (0..).zip(&surfaces).map(whole).collect(), false);
    Partition { surfaces, ..partition }
}

fn grow(partition: &mut Partition, surfaces: &[Surface], fragments: Vec<Fragment>, is_back: bool) -> Child {
    let Some(plane) = best_splitter(surfaces, &fragments) else {
        if is_back {
            return Child::Solid;
        }
        let kept =
            fragments.into_iter().map(|Fragment { surface, corners, .. }| partition::Fragment { surface, corners });
        partition.leaves.push(kept.collect());
        return Child::Leaf(LeafId(partition.leaves.len() as u32 - 1));
    };
    let index = partition.splits.0.len();
    partition.splits.0.push(Split { plane, front: Child::Solid, back: Child::Solid });
    let [front, back] = divide(surfaces, fragments, &plane);
    partition.splits.0[index].front = grow(partition, surfaces, front, false);
    partition.splits.0[index].back = grow(partition, surfaces, back, true);
    Child::Node(index as u32)
}

fn divide(surfaces: &[Surface], fragments: Vec<Fragment>, plane: &Plane<f64>) -> [Vec<Fragment>; 2] {
    let mut front = Vec::new();
    let mut back = Vec::new();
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
    let mut balance = fragments.len() as i64;
    let mut splits = 0;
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
    use proptest::prelude::*;

    fn surfaces(text: &str) -> Vec<Surface> {
        super::super::from_grid::surfaces(&grid::parse(text.as_bytes()).unwrap())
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
            prop_assert_eq!(Some(score(&build(surfaces.clone()).splits.0[0].plane)), lowest);
        }

        #[test]
        fn w3_leaves_are_convex_and_hold_all_the_area(text in random_grid()) {
            let surfaces = surfaces(&text);
            let leaves = build(surfaces.clone()).leaves;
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
