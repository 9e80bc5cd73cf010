//! The player, who walks through the flatter's time and collides with the slice where they stand (T10).

use super::body::Body;
use super::slice::Slice;
use super::{Life, Part, Puzzle};
use crate::geometry::{Camera, heading, narrow};
use crate::input::{Actions, Input};
use cgmath::{InnerSpace, vec2, vec3};

pub const INSTANT_DEPTH: f64 = 0.1; // T1
const START_DEPTH: f64 = 2.0;
const RESET_DEPTH: f64 = 3.0;
const HIGHEST_STEP: f64 = 0.5;
const EYE_HEIGHT: f64 = 0.85;
/// Where there is room the eye is this much higher, to see over the flatter.
const TIPTOE: f64 = 0.9;
const TICK_SECONDS: f64 = 0.01;
const SPEED: f64 = 3.0;
/// Creeping is slow enough to pick a single instant.
const CREEP: f64 = 0.2;
/// The greatest distance from the player's middle to the edge of a stone that they can shift.
const STONE_REACH: f64 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub body: Body,
    pub depth: f64,
    pub yaw: f32,
    pub pitch: f32,
    /// How far the eye lags below its true height, so that the steps of a platform's ramp feel like a slope.
    pub(super) sag: f64,
    pub(super) tiptoe: f64,
}

/// Something that happened in a tick's movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Jumped,
    Landed,
    FellOut,
}

fn instant_at(depth: f64) -> u32 {
    (depth / INSTANT_DEPTH + 1e-6) as u32
}

/// The greatest depth that is still in the last instant.
fn deepest(puzzle: &Puzzle) -> f64 {
    (f64::from(puzzle.lvl.length) - 0.01) * INSTANT_DEPTH
}

impl Player {
    pub fn at_start(puzzle: &Puzzle, life: &Life) -> Self {
        Self::placed(puzzle, life, START_DEPTH)
    }

    fn placed(puzzle: &Puzzle, life: &Life, depth: f64) -> Self {
        let depth = depth.min(deepest(puzzle));
        let body = Body::placed(puzzle.slice(&life.at(instant_at(depth)).machinery), puzzle.lvl.player);
        let player = Self { body, depth, yaw: 0.0, pitch: 0.0, sag: 0.0, tiptoe: 0.0 };
        Self { tiptoe: player.headroom(player.slice(puzzle, life)), ..player }
    }

    fn headroom(&self, slice: Slice) -> f64 {
        TIPTOE * slice.trace(self.body.at, vec2(0.0, TIPTOE)).map_or(1.0, |(hit, _)| hit.share)
    }

    pub fn instant(&self) -> u32 {
        instant_at(self.depth)
    }

    fn slice<'a>(&self, puzzle: &'a Puzzle, life: &'a Life) -> Slice<'a> {
        puzzle.slice(&life.at(self.instant()).machinery)
    }

    pub fn camera(&self) -> Camera {
        let eye = vec3(self.body.at.x, self.body.at.y + EYE_HEIGHT + self.tiptoe - self.sag, self.depth);
        Camera { eye: narrow(eye), yaw: self.yaw, pitch: self.pitch }
    }

    /// Whether a player read from a save makes sense in this level.
    pub fn fits(&self, puzzle: &Puzzle) -> bool {
        let numbers =
            [self.body.at.x, self.body.at.y, self.body.rise, self.sag, self.tiptoe, self.yaw.into(), self.pitch.into()];
        (0.0..=deepest(puzzle)).contains(&self.depth) && numbers.iter().all(|number| number.abs() < 1e9)
    }

    pub fn stone_in_reach(&self, puzzle: &Puzzle, life: &Life) -> Option<u8> {
        let machinery = &life.at(self.instant()).machinery;
        let middle = self.body.at + vec2(0.0, 0.5);
        let distance = |stone: u8| {
            let (shape, place) = puzzle.locate(Part::Stone(stone), machinery);
            let [low, high] = shape.corners.map(|corner| corner + place);
            (stone, (middle.zip(low, f64::max).zip(high, f64::min) - middle).magnitude())
        };
        let near = (0..puzzle.lvl.stones.len() as u8).map(distance).filter(|&(_, distance)| distance <= STONE_REACH);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(stone, _)| stone)
    }

    /// Brings the player back into the level and out of any solid, after the solids have changed.
    pub fn make_room(&mut self, puzzle: &Puzzle, life: &Life) {
        self.depth = self.depth.min(deepest(puzzle));
        self.body.at = self.slice(puzzle, life).free_above(self.body.at, f64::MAX).unwrap_or(self.body.at);
    }

    pub fn tick(&mut self, puzzle: &Puzzle, life: &Life, input: &Input) -> Option<Stride> {
        let mut camera = self.camera();
        let held = input.held;
        let was_falling = self.body.rise < -2.0;
        camera.turn(input.turn, input.look);
        self.yaw = camera.yaw;
        self.pitch = camera.pitch;
        self.sag = if self.sag.abs() < 1e-3 { 0.0 } else { 0.8 * self.sag };

        let keys = vec2(held.axis(Actions::RIGHT, Actions::LEFT), held.axis(Actions::FORWARD, Actions::BACK));
        let wish = keys.map(f64::from) + vec2(input.stride[0], input.stride[1]).map(f64::from);
        let pace =
            SPEED * TICK_SECONDS * if held.contains(Actions::CROUCH) { CREEP } else { 1.0 } / wish.magnitude().max(1.0);
        let ahead = heading(self.yaw).map(f64::from);
        let [across, along] =
            [wish.x * ahead.z + wish.y * ahead.x, wish.y * ahead.z - wish.x * ahead.x].map(|part| part * pace);
        match held.axis(Actions::ZOOM_IN, Actions::ZOOM_OUT) * i8::from(self.body.is_standing) {
            0 => self.go_to_depth(self.depth + along, puzzle, life),
            way => self.go_to_depth((f64::from(self.instant()) + f64::from(way) + 0.5) * INSTANT_DEPTH, puzzle, life),
        }

        let slice = self.slice(puzzle, life);
        let jumps = held.contains(Actions::JUMP) && self.body.is_standing && self.body.is_on_level_ground(slice);
        if jumps {
            self.body.jump();
        }
        self.body.walk(slice, across);
        self.body.fall(slice, TICK_SECONDS, 1.05 * across.abs());
        self.tiptoe = self.headroom(slice).min(self.tiptoe + TICK_SECONDS * SPEED);
        if self.body.at.y < puzzle.lvl.threshold || held.contains(Actions::RESET) {
            *self = Self::placed(puzzle, life, RESET_DEPTH);
            return Some(Stride::FellOut);
        }
        jumps.then_some(Stride::Jumped).or((was_falling && self.body.is_standing).then_some(Stride::Landed))
    }

    /// `depth` is at most one instant away. The player stays put if the ground there is too much higher.
    fn go_to_depth(&mut self, depth: f64, puzzle: &Puzzle, life: &Life) {
        let mut there = Self { depth: depth.clamp(0.0, deepest(puzzle)), ..*self };
        if there.instant() != self.instant() {
            let slice = there.slice(puzzle, life);
            let Some(at) = slice.free_above(self.body.at, HIGHEST_STEP) else { return };
            there.body.at = at;
            if self.body.is_standing {
                there.body.settle(slice, HIGHEST_STEP);
            }
            there.sag = (self.sag + there.body.at.y - self.body.at.y).clamp(-HIGHEST_STEP, HIGHEST_STEP);
        }
        *self = there;
    }
}
