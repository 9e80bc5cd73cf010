//! Spheres against walls and each other (P3). A move is made whole or not at all (P4).

use super::{Enemy, Stage};
use crate::geometry::{Sphere, Vec3};
use cgmath::MetricSpace;

pub const RADIUS: f32 = 1.0;

pub fn sphere_at(centre: Vec3) -> Sphere {
    Sphere { centre, radius: RADIUS }
}

/// All that can stand in one mover's way.
pub struct Obstacles<'a> {
    pub stage: Stage<'a>,
    /// Those before the mover, and those after.
    pub enemies: [&'a [Enemy]; 2],
    pub player: Option<Vec3>,
}

impl Obstacles<'_> {
    /// Whether a sphere may not go from one centre to another. It may always leave what it overlaps.
    pub fn block(&self, from: Vec3, to: Vec3) -> bool {
        let level = self.stage.level;
        let to_wall = |centre| level.walls.distance_to_wall(&level.tree, centre, RADIUS);
        let meets =
            |other: Sphere| sphere_at(to).meets(&other) && to.distance2(other.centre) <= from.distance2(other.centre);
        let mut near =
            self.enemies.into_iter().flatten().filter(|enemy| enemy.is_alive() && enemy.may_reach(self.stage.cast, to));
        let after = to_wall(to);
        // A slope is a floor, which blocks nothing, but nobody may walk on into the solid under it.
        let leaves_the_air = level.tree.leaf_at(to).is_none() && level.tree.leaf_at(from).is_some();
        leaves_the_air
            || (after < RADIUS && after < to_wall(from))
            || self.player.is_some_and(|eye| meets(sphere_at(eye)))
            || near.any(|enemy| meets(enemy.sphere(self.stage.cast)))
    }

    pub fn ceiling_blocks(&self, centre: Vec3) -> bool {
        let level = self.stage.level;
        level.tree.leaf_at(centre).is_none() || level.walls.distance_to_ceiling(&level.tree, centre, RADIUS) < RADIUS
    }
}
