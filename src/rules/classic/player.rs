//! The classic player: walking, jumping, crouching, the scope and firing.

use super::FULL_HEALTH;
use super::collision::Obstacles;
use crate::formats::grid::StartPoint;
use crate::geometry::{Camera, yaw_to_direction};
use crate::input::{Actions, Input, TICKS_PER_SECOND};
use crate::rules::campaign::PlayerId;
use crate::rules::shooter::{ShooterEvent, Weapon};
use crate::stable_hash::StableHash;
use cgmath::{InnerSpace, vec3};

const STEP_DISTANCE: f32 = 0.1; // P1
pub const EYE_HEIGHT: f32 = 3.0; // P2
const CROUCHED_EYE_HEIGHT: f32 = 1.5; // P6
const JUMP_SPEED: f32 = 7.0; // P5
const HALF_GRAVITY: f32 = 4.9; // P5
/// The scope's field of view, in tenths of a radian (D10).
const SCOPE_FOV_TENTHS: std::ops::RangeInclusive<i8> = 1..=7;

#[derive(Clone, Debug, PartialEq)]
pub struct ClassicPlayer {
    pub camera: Camera,
    pub health: i32,
    /// The height at which the player starts, and stays.
    pub(super) floor_height: f32,
    /// Ticks into the jump, or 0 on the floor.
    pub(super) jump_ticks: u32,
    pub(super) scope_raised: bool,
    pub(super) scope_fov_tenths: i8,
    /// Ticks until a trigger that stays held fires again.
    pub(super) refire_ticks: u32,
}

impl ClassicPlayer {
    pub(super) fn new(start: StartPoint) -> Self {
        Self {
            camera: Camera { eye: vec3(start.x, start.y + EYE_HEIGHT, start.z), yaw: start.yaw, pitch: 0.0 },
            health: FULL_HEALTH,
            floor_height: start.y,
            jump_ticks: 0,
            scope_raised: false,
            scope_fov_tenths: *SCOPE_FOV_TENTHS.end(),
            refire_ticks: 0,
        }
    }

    /// The field of view through the scope, while it is raised.
    pub fn scope_fov(&self) -> Option<f32> {
        self.scope_raised.then(|| f32::from(self.scope_fov_tenths) / 10.0)
    }

    pub(super) fn tick(&mut self, input: &Input, obstacles: &Obstacles, events: &mut Vec<ShooterEvent>) {
        self.camera.turn(input.yaw_delta, input.pitch_delta);
        self.update_height(input.held, obstacles, events);
        self.walk(input.held, obstacles);
        self.update_scope(input.held, events);
    }

    fn update_height(&mut self, held: Actions, obstacles: &Obstacles, events: &mut Vec<ShooterEvent>) {
        let upright = self.floor_height + EYE_HEIGHT;
        let grounded = if held.contains(Actions::CROUCH) { self.floor_height + CROUCHED_EYE_HEIGHT } else { upright };
        if self.jump_ticks == 0 {
            if !held.contains(Actions::JUMP) {
                self.camera.eye.y = grounded;
                return;
            }
            self.camera.eye.y = upright;
            events.push(ShooterEvent::Jumped(PlayerId::FIRST));
        }
        self.jump_ticks += 1;
        let seconds = self.jump_ticks as f32 / TICKS_PER_SECOND as f32;
        let height = upright + JUMP_SPEED * seconds - HALF_GRAVITY * seconds * seconds;
        let eye = &mut self.camera.eye;
        if height <= upright {
            self.jump_ticks = 0;
            eye.y = grounded;
            events.push(ShooterEvent::Landed(PlayerId::FIRST));
        } else if height < eye.y || !obstacles.ceiling_blocks(vec3(eye.x, height, eye.z)) {
            eye.y = height;
        }
    }

    fn walk(&mut self, held: Actions, obstacles: &Obstacles) {
        let ahead = held.axis(Actions::FORWARD, Actions::BACK);
        let aside = held.axis(Actions::RIGHT, Actions::LEFT);
        if ahead == 0 && aside == 0 {
            return;
        }
        let direction = yaw_to_direction(self.camera.yaw) * f32::from(ahead) + self.camera.right() * f32::from(aside);
        let to = self.camera.eye + direction.normalize_to(STEP_DISTANCE);
        if !obstacles.blocks_move(self.camera.eye, to) {
            self.camera.eye = to;
        }
    }

    fn update_scope(&mut self, held: Actions, events: &mut Vec<ShooterEvent>) {
        let raised = held.contains(Actions::SCOPE);
        if raised {
            let fov = self.scope_fov_tenths + held.axis(Actions::ZOOM_OUT, Actions::ZOOM_IN);
            self.scope_fov_tenths = fov.clamp(*SCOPE_FOV_TENTHS.start(), *SCOPE_FOV_TENTHS.end());
            if !self.scope_raised {
                events.push(ShooterEvent::ScopeRaised(PlayerId::FIRST));
            }
        }
        self.scope_raised = raised;
    }

    /// Returns the weapon that fires this tick. A press fires at once, and a held trigger repeats at the weapon's rate.
    pub(super) fn try_fire(&mut self, input: &Input) -> Option<Weapon> {
        if !input.held.contains(Actions::FIRE) {
            self.refire_ticks = 0;
            return None;
        }
        self.refire_ticks = self.refire_ticks.saturating_sub(1);
        if self.refire_ticks > 0 {
            return None;
        }
        let (weapon, interval) = if self.scope_raised { (Weapon::Rifle, 100) } else { (Weapon::Pistol, 40) };
        self.refire_ticks = interval;
        Some(weapon)
    }

    pub(super) fn hash_into(&self, hash: &mut StableHash) {
        hash.write_integer(self.health);
        hash.write_integer(self.jump_ticks);
        hash.write_integer(self.scope_raised);
        hash.write_integer(self.scope_fov_tenths);
        hash.write_integer(self.refire_ticks);
    }
}
