//! Builds a grid's solid-leaf tree as the original did (W3, W4).

use super::input::{LevelSurface, SurfaceCorner};
use super::partition::{self, Partition, SplitNode};
use super::{CompileStage, DividedSpace, ProgressTracker, portals};
use crate::geometry::{DVec3, PLANE_EPSILON, Plane, Side, polygon};
use crate::world::LeafId;
use crate::world::bsp_tree::BspChild;
use cgmath::InnerSpace;
use std::collections::BTreeMap;

const SPLIT_COST: i64 = 8; // W4

struct GridFragment {
    surface: u32,
    corners: Vec<SurfaceCorner>,
    was_splitter: bool,
}

pub(super) fn divide_space(surfaces: Vec<LevelSurface>, progress: &ProgressTracker) -> DividedSpace {
    let partition = build(surfaces);
    progress.start_stage(CompileStage::Portals, 1);
    let portals = portals::find(&partition.splits, &partition::bounds(partition.leaves.iter().flatten()));
    DividedSpace { partition, portals, leak: None }
}

fn build(surfaces: Vec<LevelSurface>) -> Partition {
    let whole = |(surface, source): (u32, &LevelSurface)| GridFragment {
        surface,
        corners: source.corners.clone(),
        was_splitter: false,
    };
    let mut partition = Partition::default();
    build_subtree(&mut partition, &surfaces, (0..).zip(&surfaces).map(whole).collect(), false);
    Partition { surfaces, ..partition }
}

fn build_subtree(
    partition: &mut Partition,
    surfaces: &[LevelSurface],
    fragments: Vec<GridFragment>,
    is_back: bool,
) -> BspChild {
    let Some(plane) = best_splitter(surfaces, &fragments) else {
        if is_back {
            return BspChild::Solid;
        }
        let kept =
            fragments.into_iter().map(|GridFragment { surface, corners, .. }| partition::Fragment { surface, corners });
        partition.leaves.push(kept.collect());
        return BspChild::Leaf(LeafId(partition.leaves.len() as u32 - 1));
    };
    let index = partition.splits.0.len();
    partition.splits.0.push(SplitNode { plane, front: BspChild::Solid, back: BspChild::Solid });
    let [front, back] = split_fragments(surfaces, fragments, &plane);
    partition.splits.0[index].front = build_subtree(partition, surfaces, front, false);
    partition.splits.0[index].back = build_subtree(partition, surfaces, back, true);
    BspChild::Node(index as u32)
}

fn split_fragments(
    surfaces: &[LevelSurface],
    fragments: Vec<GridFragment>,
    plane: &Plane<f64>,
) -> [Vec<GridFragment>; 2] {
    let mut front = Vec::new();
    let mut back = Vec::new();
    for mut fragment in fragments {
        match polygon::side(&fragment.corners, plane) {
            Side::Front => front.push(fragment),
            Side::Back => back.push(fragment),
            Side::On => {
                fragment.was_splitter = true;
                let faces_front = surfaces[fragment.surface as usize].plane.normal.dot(plane.normal) > 0.0;
                if faces_front { &mut front } else { &mut back }.push(fragment);
            }
            Side::Spanning => {
                let [ahead, behind] = polygon::split(&fragment.corners, plane);
                front.push(GridFragment { corners: ahead, ..fragment });
                back.push(GridFragment { corners: behind, ..fragment });
            }
        }
    }
    [front, back]
}

/// The best splitter is the unused plane with the lowest |front − back| + 8 × splits.
fn best_splitter(surfaces: &[LevelSurface], fragments: &[GridFragment]) -> Option<Plane<f64>> {
    let mut by_normal: BTreeMap<[i64; 3], Vec<Plane<f64>>> = BTreeMap::new();
    for fragment in fragments.iter().filter(|fragment| !fragment.was_splitter) {
        let plane = surfaces[fragment.surface as usize].plane;
        by_normal.entry(plane.normal.map(|part| (part * 1e9).round() as i64).into()).or_default().push(plane);
    }
    let candidates = by_normal.into_values().flat_map(|mut planes| {
        planes.sort_by(|a, b| a.offset.total_cmp(&b.offset));
        planes.dedup_by(|a, b| a.offset - b.offset < PLANE_EPSILON);
        scores(&planes, fragments).into_iter().zip(planes)
    });
    candidates.min_by_key(|&(score, _)| score).map(|(_, plane)| plane)
}

/// Scores parallel planes, sorted by offset, in one pass over the fragments.
fn scores(planes: &[Plane<f64>], fragments: &[GridFragment]) -> Vec<i64> {
    // How front − back and the count of splits change from each plane to the next.
    let mut changes = vec![(0i64, 0i64); planes.len() + 1];
    for fragment in fragments {
        let (low, high) = extent(fragment, planes[0].normal);
        let in_front_until = planes.partition_point(|plane| plane.offset < high - PLANE_EPSILON);
        let behind_from = planes.partition_point(|plane| plane.offset <= low + PLANE_EPSILON);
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
        balance.abs() + SPLIT_COST * splits
    };
    changes[..planes.len()].iter().map(score).collect()
}

fn extent(fragment: &GridFragment, direction: DVec3) -> (f64, f64) {
    let along = fragment.corners.iter().map(|corner| direction.dot(corner.position));
    along.fold((f64::MAX, f64::MIN), |(low, high), distance| (low.min(distance), high.max(distance)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::grid;
    use crate::testing::{random_grid, seeded};
    use proptest::prelude::*;

    fn surfaces(text: &str) -> Vec<LevelSurface> {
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
            let area = |corners: &[SurfaceCorner]| polygon::area_vector(corners).magnitude();
            let whole: f64 = surfaces.iter().map(|surface| area(&surface.corners)).sum();
            let kept: f64 = leaves.iter().flatten().map(|fragment| area(&fragment.corners)).sum();
            prop_assert!((whole - kept).abs() < 1e-6);
        }
    }
}
