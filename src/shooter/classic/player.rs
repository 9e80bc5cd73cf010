//! The classic player: walking, jumping, crouching, the scope and firing.

use super::FULL_LIFE;
use super::collision::Obstacles;
use crate::digest::Digest;
use crate::formats::grid::Start;
use crate::geometry::{Camera, heading};
use crate::input::{Actions, Input, TICKS_PER_SECOND};
use crate::shooter::{Event, Weapon};
use cgmath::{InnerSpace, vec3};

const STEP: f32 = 0.1; // P1
const EYE: f32 = 3.0; // P2
const CROUCHED_EYE: f32 = 1.5; // P6
const JUMP_SPEED: f32 = 7.0; // P5
const HALF_GRAVITY: f32 = 4.9; // P5
/// The scope's field of view, in tenths of a radian (D10).
const SCOPE_FIELDS: std::ops::RangeInclusive<i8> = 1..=7;

#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub camera: Camera,
    pub life: i32,
    /// The height at which the player starts, and stays.
    pub(super) floor: f32,
    /// Ticks into the jump, or 0 on the floor.
    pub(super) jump_ticks: u32,
    pub(super) scope_raised: bool,
    pub(super) scope_field: i8,
    /// Ticks until a trigger that stays held fires again.
    pub(super) repeat_in: u32,
}

impl Player {
    pub(super) fn new(start: Start) -> Self {
        Self {
            camera: Camera { eye: vec3(start.x, start.y + EYE, start.z), yaw: start.yaw, pitch: 0.0 },
            life: FULL_LIFE,
            floor: start.y,
            jump_ticks: 0,
            scope_raised: false,
            scope_field: *SCOPE_FIELDS.end(),
            repeat_in: 0,
        }
    }

    /// The field of view through the scope, while it is raised.
    pub fn scope(&self) -> Option<f32> {
        self.scope_raised.then(|| f32::from(self.scope_field) / 10.0)
    }

    pub(super) fn tick(&mut self, input: &Input, obstacles: &Obstacles, events: &mut Vec<Event>) {
        self.camera.turn(input.turn, input.look);
        self.rise_or_fall(input.held, obstacles, events);
        self.walk(input.held, obstacles);
        self.work_scope(input.held, events);
    }

    fn rise_or_fall(&mut self, held: Actions, obstacles: &Obstacles, events: &mut Vec<Event>) {
        let upright = self.floor + EYE;
        let standing = if held.contains(Actions::CROUCH) { self.floor + CROUCHED_EYE } else { upright };
        if self.jump_ticks == 0 {
            if !held.contains(Actions::JUMP) {
                self.camera.eye.y = standing;
                return;
            }
            self.camera.eye.y = upright;
            events.push(Event::Jumped);
        }
        self.jump_ticks += 1;
        let seconds = self.jump_ticks as f32 / TICKS_PER_SECOND as f32;
        let height = upright + JUMP_SPEED * seconds - HALF_GRAVITY * seconds * seconds;
        let eye = &mut self.camera.eye;
        if height <= upright {
            self.jump_ticks = 0;
            eye.y = standing;
            events.push(Event::Landed);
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
        let way = heading(self.camera.yaw) * f32::from(ahead) + self.camera.right() * f32::from(aside);
        let to = self.camera.eye + way.normalize_to(STEP);
        if !obstacles.block(self.camera.eye, to) {
            self.camera.eye = to;
        }
    }

    fn work_scope(&mut self, held: Actions, events: &mut Vec<Event>) {
        let raised = held.contains(Actions::SCOPE);
        if raised {
            let field = self.scope_field + held.axis(Actions::ZOOM_OUT, Actions::ZOOM_IN);
            self.scope_field = field.clamp(*SCOPE_FIELDS.start(), *SCOPE_FIELDS.end());
            if !self.scope_raised {
                events.push(Event::ScopeRaised);
            }
        }
        self.scope_raised = raised;
    }

    /// Returns the weapon that fires this tick. A press fires at once, and a held trigger repeats at the weapon's rate.
    pub(super) fn pull_trigger(&mut self, input: &Input) -> Option<Weapon> {
        if !input.held.contains(Actions::FIRE) {
            self.repeat_in = 0;
            return None;
        }
        self.repeat_in = self.repeat_in.saturating_sub(1);
        if self.repeat_in > 0 {
            return None;
        }
        let (weapon, pace) = if self.scope_raised { (Weapon::Rifle, 100) } else { (Weapon::Pistol, 40) };
        self.repeat_in = pace;
        Some(weapon)
    }

    pub(super) fn feed(&self, digest: &mut Digest) {
        digest.integer(self.life);
        digest.integer(self.jump_ticks);
        digest.integer(self.scope_raised);
        digest.integer(self.scope_field);
        digest.integer(self.repeat_in);
    }
}
