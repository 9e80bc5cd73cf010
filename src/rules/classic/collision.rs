//! Spheres against walls and each other (P3). A move is made whole or not at all (P4).

use super::{ClassicEnemy, LevelContext, enemy_index};
use crate::geometry::{Bounds, Sphere, Vec3};
use crate::scene::{NodeId, SceneGraph};
use cgmath::MetricSpace;

pub const COLLISION_RADIUS: f32 = 1.0;

pub fn sphere_at(centre: Vec3) -> Sphere {
    Sphere { centre, radius: COLLISION_RADIUS }
}

#[derive(Clone, Copy, PartialEq)]
pub enum MovingBody {
    Player,
    Enemy { node: NodeId, player_eye: Vec3 },
}

/// Everything that can block one moving body.
pub struct Obstacles<'a> {
    pub context: LevelContext<'a>,
    pub scene: &'a SceneGraph,
    pub enemies: &'a [ClassicEnemy],
    pub moving: MovingBody,
}

impl Obstacles<'_> {
    /// Whether a sphere's move from one centre to another is blocked. A sphere may always leave what it overlaps.
    pub fn blocks_move(&self, from: Vec3, to: Vec3) -> bool {
        let level = self.context.level;
        let wall_distance = |centre| level.collision_polygons.distance_to_wall(&level.tree, centre, COLLISION_RADIUS);
        let collides = |other: Sphere| {
            sphere_at(to).intersects(&other) && to.distance2(other.centre) <= from.distance2(other.centre)
        };
        let (own_node, player) = match self.moving {
            MovingBody::Player => (None, None),
            MovingBody::Enemy { node, player_eye } => (Some(node), Some(player_eye)),
        };
        let mut hits_enemy = false;
        self.scene.query(&Bounds::cube(to, COLLISION_RADIUS), None, |node, _| {
            let enemy = &self.enemies[enemy_index(node)];
            hits_enemy |= Some(node) != own_node && enemy.is_alive() && collides(enemy.sphere(self.context.models));
        });
        let distance_after = wall_distance(to);
        // A slope is a floor, which blocks nothing, but nobody may walk on into the solid under it.
        let enters_solid = level.tree.leaf_at(to).is_none() && level.tree.leaf_at(from).is_some();
        enters_solid
            || (distance_after < COLLISION_RADIUS && distance_after < wall_distance(from))
            || player.is_some_and(|eye| collides(sphere_at(eye)))
            || hits_enemy
    }

    pub fn ceiling_blocks(&self, centre: Vec3) -> bool {
        let level = self.context.level;
        level.tree.leaf_at(centre).is_none()
            || level.collision_polygons.distance_to_ceiling(&level.tree, centre, COLLISION_RADIUS) < COLLISION_RADIUS
    }
}
