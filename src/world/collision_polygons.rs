//! The polygons that the rules collide with. They are kept whole, so that no change to the compiler's splits
//! can alter how a demo plays.

use super::BspTree;
use crate::geometry::{Bounds, Plane, Vec3, polygon};
use std::convert::Infallible;
use std::ops::{ControlFlow, Range};

/// A polygon whose normal is steeper than this is a floor or a ceiling.
const MIN_FLOOR_NORMAL_Y: f32 = 0.7;
/// This margin exceeds `f32` rounding anywhere in a level, so that the search misses no leaf.
const SEARCH_MARGIN: f32 = 0.05;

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
}

impl CollisionPolygons {
    pub fn iter(&self) -> impl Iterator<Item = (&Plane<f32>, &[Vec3])> {
        let corners =
            |polygon: &CollisionPolygon| &self.corners[polygon.corners.start as usize..polygon.corners.end as usize];
        self.list.iter().map(move |polygon| (&polygon.plane, corners(polygon)))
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
        let ControlFlow::Continue(()) = tree.query_bounds(&Bounds::cube(point, max_distance + SEARCH_MARGIN), |leaf| {
            for &index in &self.by_leaf[leaf.index()] {
                let CollisionPolygon { plane, corners } = &self.list[index as usize];
                if is_wanted(plane.normal.y) && plane.distance(point).abs() < max_distance {
                    let corners = &self.corners[corners.start as usize..corners.end as usize];
                    nearest = nearest.min(polygon::distance_to(corners, plane, point));
                }
            }
            ControlFlow::<Infallible>::Continue(())
        });
        nearest
    }
}
