//! The polygons that the rules collide with. They are kept whole, so that no change to the compiler's splits
//! can alter how a demo plays.

use super::Tree;
use crate::geometry::{Bounds, Plane, Vec3, polygon};
use std::convert::Infallible;
use std::ops::{ControlFlow, Range};

/// A polygon whose normal is steeper than this is a floor or a ceiling.
const LEVEL_ENOUGH: f32 = 0.7;
/// More than `f32` rounding anywhere in a level, so that the search misses no leaf.
const SEARCH_MARGIN: f32 = 0.05;

pub struct Wall {
    pub plane: Plane<f32>,
    pub corners: Range<u32>,
}

#[derive(Default)]
pub struct Walls {
    pub(super) polygons: Vec<Wall>,
    pub(super) corners: Vec<Vec3>,
    /// For each leaf, the polygons that have a piece in it.
    pub(super) by_leaf: Vec<Vec<u32>>,
}

impl Walls {
    pub fn iter(&self) -> impl Iterator<Item = (&Plane<f32>, &[Vec3])> {
        let corners = |wall: &Wall| &self.corners[wall.corners.start as usize..wall.corners.end as usize];
        self.polygons.iter().map(move |wall| (&wall.plane, corners(wall)))
    }

    /// The distance to the nearest upright polygon, up to `max_distance`.
    pub fn distance_to_wall(&self, tree: &Tree, point: Vec3, reach: f32) -> f32 {
        self.distance(tree, point, reach, |rise| rise.abs() < LEVEL_ENOUGH)
    }

    pub fn distance_to_ceiling(&self, tree: &Tree, point: Vec3, reach: f32) -> f32 {
        self.distance(tree, point, reach, |rise| rise <= -LEVEL_ENOUGH)
    }

    pub fn distance_to_anything(&self, tree: &Tree, point: Vec3, reach: f32) -> f32 {
        self.distance(tree, point, reach, |_| true)
    }

    fn distance(&self, tree: &Tree, point: Vec3, reach: f32, counts: impl Fn(f32) -> bool) -> f32 {
        let mut nearest = reach;
        let ControlFlow::Continue(()) = tree.leaves_touching(&Bounds::cube(point, reach + SEARCH_MARGIN), |leaf| {
            for &index in &self.by_leaf[leaf.index()] {
                let Wall { plane, corners } = &self.polygons[index as usize];
                if counts(plane.normal.y) && plane.distance(point).abs() < reach {
                    let corners = &self.corners[corners.start as usize..corners.end as usize];
                    nearest = nearest.min(polygon::distance_to(corners, plane, point));
                }
            }
            ControlFlow::<Infallible>::Continue(())
        });
        nearest
    }
}
