//! Spheres against walls and each other (P3). A move is made whole or not at all (P4).

use super::{Enemy, Stage, place_of};
use crate::geometry::{Bounds, Sphere, Vec3};
use crate::scene::{NodeId, Scene};
use cgmath::MetricSpace;

pub const RADIUS: f32 = 1.0;

pub fn sphere_at(centre: Vec3) -> Sphere {
    Sphere { centre, radius: RADIUS }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mover {
    Player,
    Enemy { node: NodeId, players_eye: Vec3 },
}

/// Everything that can block one moving body.
pub struct Obstacles<'a> {
    pub stage: Stage<'a>,
    pub scene: &'a Scene,
    pub enemies: &'a [Enemy],
    pub mover: Mover,
}

impl Obstacles<'_> {
    /// Whether a sphere's move from one centre to another is blocked. A sphere may always leave what it overlaps.
    pub fn block(&self, from: Vec3, to: Vec3) -> bool {
        let level = self.stage.level;
        let to_wall = |centre| level.walls.distance_to_wall(&level.tree, centre, RADIUS);
        let meets =
            |other: Sphere| sphere_at(to).meets(&other) && to.distance2(other.centre) <= from.distance2(other.centre);
        let (own_node, player) = match self.mover {
            Mover::Player => (None, None),
            Mover::Enemy { node, players_eye } => (Some(node), Some(players_eye)),
        };
        let mut meets_an_enemy = false;
        self.scene.search(&Bounds::cube(to, RADIUS), None, |node, _| {
            let enemy = &self.enemies[place_of(node)];
            meets_an_enemy |= Some(node) != own_node && enemy.is_alive() && meets(enemy.sphere(self.stage.cast));
        });
        let after = to_wall(to);
        // A slope is a floor, which blocks nothing, but nobody may walk on into the solid under it.
        let leaves_the_air = level.tree.leaf_at(to).is_none() && level.tree.leaf_at(from).is_some();
        leaves_the_air
            || (after < RADIUS && after < to_wall(from))
            || player.is_some_and(|eye| meets(sphere_at(eye)))
            || meets_an_enemy
    }

    pub fn ceiling_blocks(&self, centre: Vec3) -> bool {
        let level = self.stage.level;
        level.tree.leaf_at(centre).is_none() || level.walls.distance_to_ceiling(&level.tree, centre, RADIUS) < RADIUS
    }
}
