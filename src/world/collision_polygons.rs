//! The polygons that the rules collide with. They are kept whole, so that no change to the compiler's splits
//! can alter how a demo plays.

use super::{BspTree, LeafId};
use crate::geometry::{Bounds, Bvh, Plane, Vec3, polygon};
use std::collections::BTreeMap;
use std::convert::Infallible;
use std::ops::{ControlFlow, Range};
use std::sync::OnceLock;

/// A polygon whose normal is steeper than this is a floor or a ceiling.
const MIN_FLOOR_NORMAL_Y: f32 = 0.7;
/// This margin exceeds `f32` rounding anywhere in a level, so that the search misses no leaf.
const SEARCH_MARGIN: f32 = 0.05;
/// A leaf with more polygons than this gets a BVH of them.
const MAX_SCANNED_POLYGONS: usize = 64;
/// To save memory, a BVH holds runs of consecutive polygons if it would otherwise have more items than this.
const MAX_BVH_ITEMS: usize = 1 << 16;

pub struct CollisionPolygon {
    pub plane: Plane<f32>,
    pub corners: Range<u32>,
}

#[derive(Default)]
pub struct CollisionPolygons {
    pub(super) list: Vec<CollisionPolygon>,
    pub(super) corners: Vec<Vec3>,
    /// For each leaf, the polygons that have a piece in it.
    pub(super) by_leaf: Vec<Vec<u32>>,
    /// The BVH of each crowded leaf. Only classic searches them, so they are built on first use.
    pub(super) leaf_bvhs: OnceLock<BTreeMap<usize, Bvh>>,
}

impl CollisionPolygons {
    pub fn iter(&self) -> impl Iterator<Item = (&Plane<f32>, &[Vec3])> {
        (0..self.list.len() as u32).map(|index| self.get(index))
    }

    fn get(&self, index: u32) -> (&Plane<f32>, &[Vec3]) {
        let CollisionPolygon { plane, corners } = &self.list[index as usize];
        (plane, &self.corners[corners.start as usize..corners.end as usize])
    }

    /// The distance to the nearest upright polygon, up to `max_distance`.
    pub fn distance_to_wall(&self, tree: &BspTree, point: Vec3, max_distance: f32) -> f32 {
        self.distance(tree, point, max_distance, |normal_y| normal_y.abs() < MIN_FLOOR_NORMAL_Y)
    }

    pub fn distance_to_ceiling(&self, tree: &BspTree, point: Vec3, max_distance: f32) -> f32 {
        self.distance(tree, point, max_distance, |normal_y| normal_y <= -MIN_FLOOR_NORMAL_Y)
    }

    pub fn distance_to_anything(&self, tree: &BspTree, point: Vec3, max_distance: f32) -> f32 {
        self.distance(tree, point, max_distance, |_| true)
    }

    fn distance(&self, tree: &BspTree, point: Vec3, max_distance: f32, is_wanted: impl Fn(f32) -> bool) -> f32 {
        let mut nearest = max_distance;
        let bounds = Bounds::cube(point, max_distance + SEARCH_MARGIN);
        let ControlFlow::Continue(()) = tree.query_bounds(&bounds, |leaf| {
            self.query_leaf(leaf, &bounds, |index| {
                let (plane, corners) = self.get(index);
                if is_wanted(plane.normal.y) && plane.distance(point).abs() < max_distance {
                    nearest = nearest.min(polygon::distance_to(corners, plane, point));
                }
            });
            ControlFlow::<Infallible>::Continue(())
        });
        nearest
    }

    /// Visits at least those of a leaf's polygons that reach into `bounds`.
    fn query_leaf(&self, leaf: LeafId, bounds: &Bounds, mut visit: impl FnMut(u32)) {
        let polygons = &self.by_leaf[leaf.index()];
        if polygons.len() <= MAX_SCANNED_POLYGONS {
            return polygons.iter().copied().for_each(visit);
        }
        self.leaf_bvhs.get_or_init(|| self.build_bvhs())[&leaf.index()].query_bounds(bounds, |run| {
            runs(polygons).nth(run as usize).into_iter().flatten().for_each(|&index| visit(index))
        });
    }

    fn build_bvhs(&self) -> BTreeMap<usize, Bvh> {
        let run_bounds = |run: &[u32]| Bounds::from_points(run.iter().flat_map(|&index| self.get(index).1).copied());
        let crowded = self.by_leaf.iter().enumerate().filter(|(_, polygons)| polygons.len() > MAX_SCANNED_POLYGONS);
        crowded.map(|(leaf, polygons)| (leaf, Bvh::new((0..).zip(runs(polygons).map(run_bounds))))).collect()
    }
}

fn runs(polygons: &[u32]) -> std::slice::Chunks<'_, u32> {
    polygons.chunks(polygons.len().div_ceil(MAX_BVH_ITEMS))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::compile_grid;
    use cgmath::vec3;

    #[test]
    fn a_search_in_a_vast_hall_visits_few_polygons_and_finds_the_nearest() {
        let hall = compile_grid(&format!("cell 4\nmap\n{}", format!("{}\n", "0".repeat(40)).repeat(40)));
        let polygons = &hall.collision_polygons;
        for step in 0..=160 {
            let point = vec3(step as f32 * 0.995 - 79.6, 1.5 + (step % 7) as f32, 79.7 - (step % 5) as f32);
            let distances = polygons.iter().map(|(plane, corners)| polygon::distance_to(corners, plane, point));
            assert_eq!(polygons.distance_to_anything(&hall.tree, point, 2.0), distances.fold(2.0, f32::min));
            let mut visited = 0;
            polygons.query_leaf(LeafId(0), &Bounds::cube(point, 2.0), |_| visited += 1);
            assert!(visited <= 16, "{visited} of {}", polygons.list.len());
        }
    }
}
