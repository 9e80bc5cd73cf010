//! The classic enemy, which paces along a line or is driven as the puppet.

use super::FULL_LIFE;
use super::collision::{Obstacles, RADIUS, sphere_at};
use crate::digest::Digest;
use crate::formats::grid::EnemyStart;
use crate::geometry::{Bounds, Sphere, Vec3, heading, wrapped};
use crate::input::Actions;
use crate::scene::{NodeId, Scene};
use crate::shooter::{Animation, Cast, Event, standing};
use cgmath::vec3;
use std::f32::consts::PI;

const STEP: f32 = 0.03; // M8
const PUPPET_TURN: f32 = 0.01; // M9

#[derive(Clone, Debug, PartialEq)]
pub struct Enemy {
    pub character: u8,
    /// The point on the floor where the enemy stands.
    pub position: Vec3,
    pub life: i32,
    /// The yaw of the line along which the enemy paces.
    pub(super) line: f32,
    /// The direction is kept apart from `patrol_yaw`, so that rounding never takes the enemy off its line.
    pub(super) reversed: bool,
    pub(super) animation: Animation,
    pub(super) animation_ticks: u32,
}

impl Enemy {
    pub(super) fn new(&EnemyStart { character, start }: &EnemyStart) -> Self {
        Self {
            character,
            position: vec3(start.x, start.y, start.z),
            life: FULL_LIFE,
            line: start.yaw,
            reversed: false,
            animation: Animation::Idle,
            animation_ticks: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.life > 0
    }

    pub fn yaw(&self) -> f32 {
        if self.reversed { self.line + PI } else { self.line }
    }

    pub fn frame(&self, cast: &Cast) -> u16 {
        cast.body(self.character).animations.frame(self.animation, self.animation_ticks)
    }

    pub fn sphere(&self, cast: &Cast) -> Sphere {
        sphere_at(self.position + cast.body(self.character).centre(self.frame(cast), self.yaw()))
    }

    /// The node's bounds enclose both the drawn frame and the collision sphere.
    pub(super) fn take_place(&self, cast: &Cast, scene: &mut Scene, node: NodeId) {
        const ROUNDING: f32 = 0.05;
        let drawn = cast.body(self.character).bounds[usize::from(self.frame(cast))];
        let felt = Bounds::cube(drawn.centre(), RADIUS + ROUNDING);
        let bounds = Bounds::enclosing([drawn, felt]);
        scene.place(node, standing(&drawn, self.position, self.yaw()), Some(bounds));
    }

    pub(super) fn wound(&mut self, damage: i32) -> Event {
        self.life -= damage;
        if self.is_alive() {
            return Event::Wounded { character: self.character, at: self.position };
        }
        self.play(Animation::Death);
        Event::Killed { character: self.character, at: self.position }
    }

    /// With `puppet_keys`, the enemy does what those keys say and nothing else.
    pub(super) fn tick(&mut self, strings: Option<Actions>, obstacles: &Obstacles, events: &mut Vec<Event>) {
        self.animation_ticks = self.animation_ticks.saturating_add(1);
        if !self.is_alive() {
            return;
        }
        match strings {
            Some(held) if held.contains(Actions::PUPPET_KILL) => events.push(self.wound(self.life)),
            Some(held) => self.obey(held, obstacles),
            None => {
                self.play(Animation::Run);
                self.reversed ^= !self.walk(if self.reversed { -STEP } else { STEP }, obstacles);
            }
        }
    }

    fn obey(&mut self, held: Actions, obstacles: &Obstacles) {
        let turn = f32::from(held.axis(Actions::PUPPET_RIGHT, Actions::PUPPET_LEFT));
        self.line = wrapped(self.line + turn * PUPPET_TURN);
        let attack = obstacles.stage.cast.body(self.character).animations.duration(Animation::Attack);
        if self.animation == Animation::Attack && self.animation_ticks < attack {
            return;
        }
        match held.axis(Actions::PUPPET_FORWARD, Actions::PUPPET_BACK) {
            _ if held.contains(Actions::PUPPET_ATTACK) => {
                (self.animation, self.animation_ticks) = (Animation::Attack, 0)
            }
            0 => self.play(Animation::Idle),
            way => {
                self.play(Animation::Run);
                self.walk(f32::from(way) * STEP, obstacles);
            }
        }
    }

    fn play(&mut self, animation: Animation) {
        if self.animation != animation {
            self.animation = animation;
            self.animation_ticks = 0;
        }
    }

    /// Returns whether the step was made.
    fn walk(&mut self, distance: f32, obstacles: &Obstacles) -> bool {
        let step = heading(self.line) * distance;
        let centre = self.sphere(obstacles.stage.cast).centre;
        // A model's centre may be far from its feet, or above the ceiling, where no wall would stop it.
        let feet_stay_inside =
            obstacles.stage.level.tree.leaf_at(self.position + step + vec3(0.0, RADIUS, 0.0)).is_some();
        let is_free = feet_stay_inside && !obstacles.block(centre, centre + step);
        if is_free {
            self.position += step;
        }
        is_free
    }

    pub(super) fn feed(&self, digest: &mut Digest) {
        digest.integer(self.character);
        digest.vector(self.position);
        digest.integer(self.life);
        digest.float(self.line);
        digest.integer(self.reversed);
        digest.integer(self.animation as u8);
        digest.integer(self.animation_ticks);
    }
}
