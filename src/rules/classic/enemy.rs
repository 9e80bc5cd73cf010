//! The classic enemy, which paces along a line or is driven as the puppet.

use super::FULL_HEALTH;
use super::collision::{COLLISION_RADIUS, Obstacles, sphere_at};
use crate::formats::grid::EnemyStart;
use crate::geometry::{Bounds, Sphere, Vec3, wrap_yaw, yaw_to_direction};
use crate::input::Actions;
use crate::rules::shooter::{Animation, CharacterModels, ShooterEvent, standing_transform};
use crate::scene::{NodeId, SceneGraph};
use crate::stable_hash::StableHash;
use cgmath::vec3;
use std::f32::consts::PI;

const STEP_DISTANCE: f32 = 0.03; // M8
const PUPPET_TURN_RATE: f32 = 0.01; // M9

#[derive(Clone, Debug, PartialEq)]
pub struct ClassicEnemy {
    pub character: u8,
    /// The point on the floor where the enemy stands.
    pub position: Vec3,
    pub health: i32,
    /// The yaw of the line along which the enemy paces.
    pub(super) patrol_yaw: f32,
    /// The direction is kept apart from `patrol_yaw`, so that rounding never takes the enemy off its line.
    pub(super) reversed: bool,
    pub(super) animation: Animation,
    pub(super) animation_ticks: u32,
}

impl ClassicEnemy {
    pub(super) fn new(&EnemyStart { character, start }: &EnemyStart) -> Self {
        Self {
            character,
            position: vec3(start.x, start.y, start.z),
            health: FULL_HEALTH,
            patrol_yaw: start.yaw,
            reversed: false,
            animation: Animation::Idle,
            animation_ticks: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn yaw(&self) -> f32 {
        if self.reversed { self.patrol_yaw + PI } else { self.patrol_yaw }
    }

    pub fn frame(&self, models: &CharacterModels) -> u16 {
        models.get(self.character).animations.frame(self.animation, self.animation_ticks)
    }

    pub fn sphere(&self, models: &CharacterModels) -> Sphere {
        sphere_at(self.position + models.get(self.character).centre(self.frame(models), self.yaw()))
    }

    /// The node's bounds enclose both the drawn frame and the collision sphere.
    pub(super) fn update_scene_node(&self, models: &CharacterModels, scene: &mut SceneGraph, node: NodeId) {
        const ROUNDING_MARGIN: f32 = 0.05;
        let drawn = models.get(self.character).bounds[usize::from(self.frame(models))];
        let collision_box = Bounds::cube(drawn.centre(), COLLISION_RADIUS + ROUNDING_MARGIN);
        let bounds = Bounds::enclosing([drawn, collision_box]);
        scene.set_transform(node, standing_transform(&drawn, self.position, self.yaw()), Some(bounds));
    }

    pub(super) fn take_damage(&mut self, damage: i32) -> ShooterEvent {
        self.health -= damage;
        if self.is_alive() {
            return ShooterEvent::Wounded { character: self.character, position: self.position };
        }
        self.set_animation(Animation::Death);
        ShooterEvent::Killed { character: self.character, position: self.position }
    }

    /// With `puppet_keys`, the enemy does what those keys say and nothing else.
    pub(super) fn tick(&mut self, puppet_keys: Option<Actions>, obstacles: &Obstacles, events: &mut Vec<ShooterEvent>) {
        self.animation_ticks = self.animation_ticks.saturating_add(1);
        if !self.is_alive() {
            return;
        }
        match puppet_keys {
            Some(held) if held.contains(Actions::PUPPET_KILL) => events.push(self.take_damage(self.health)),
            Some(held) => self.tick_puppet(held, obstacles),
            None => {
                self.set_animation(Animation::Run);
                self.reversed ^= !self.walk(if self.reversed { -STEP_DISTANCE } else { STEP_DISTANCE }, obstacles);
            }
        }
    }

    fn tick_puppet(&mut self, held: Actions, obstacles: &Obstacles) {
        let turn = f32::from(held.axis(Actions::PUPPET_RIGHT, Actions::PUPPET_LEFT));
        self.patrol_yaw = wrap_yaw(self.patrol_yaw + turn * PUPPET_TURN_RATE);
        let attack_ticks = obstacles.context.models.get(self.character).animations.duration(Animation::Attack);
        if self.animation == Animation::Attack && self.animation_ticks < attack_ticks {
            return;
        }
        match held.axis(Actions::PUPPET_FORWARD, Actions::PUPPET_BACK) {
            _ if held.contains(Actions::PUPPET_ATTACK) => {
                self.animation = Animation::Attack;
                self.animation_ticks = 0;
            }
            0 => self.set_animation(Animation::Idle),
            direction => {
                self.set_animation(Animation::Run);
                self.walk(f32::from(direction) * STEP_DISTANCE, obstacles);
            }
        }
    }

    fn set_animation(&mut self, animation: Animation) {
        if self.animation != animation {
            self.animation = animation;
            self.animation_ticks = 0;
        }
    }

    /// Returns whether the step was made.
    fn walk(&mut self, distance: f32, obstacles: &Obstacles) -> bool {
        let step = yaw_to_direction(self.patrol_yaw) * distance;
        let centre = self.sphere(obstacles.context.models).centre;
        // A model's centre may be far from its feet, or above the ceiling, where no wall would stop it.
        let feet_stay_inside =
            obstacles.context.level.tree.leaf_at(self.position + step + vec3(0.0, COLLISION_RADIUS, 0.0)).is_some();
        let is_free = feet_stay_inside && !obstacles.blocks_move(centre, centre + step);
        if is_free {
            self.position += step;
        }
        is_free
    }

    pub(super) fn hash_into(&self, hash: &mut StableHash) {
        hash.write_integer(self.character);
        hash.write_vector(self.position);
        hash.write_integer(self.health);
        hash.write_float(self.patrol_yaw);
        hash.write_integer(self.reversed);
        hash.write_integer(self.animation as u8);
        hash.write_integer(self.animation_ticks);
    }
}
