//! The player, who walks through the flatter's time and collides with the slice where they stand (T10).

use super::body::Body2d;
use super::puzzle::touches_box;
use super::slice::Slice;
use super::{Order, Puzzle, SolidId, Trajectory};
use crate::geometry::{Camera, DVec2, Vec3, to_f32, yaw_to_direction};
use crate::input::{Actions, Input};
use cgmath::{InnerSpace, vec2, vec3};

pub const INSTANT_DEPTH: f64 = 0.1; // T1
const START_DEPTH: f64 = 2.0;
const RESET_DEPTH: f64 = 3.0;
const MAX_STEP_HEIGHT: f64 = 0.5;
const EYE_HEIGHT: f64 = 0.85;
/// Where there is room the eye is this much higher, to see over the flatter.
const MAX_EYE_LIFT: f64 = 0.9;
const TICK_SECONDS: f64 = 0.01;
const WALK_SPEED: f64 = 3.0;
/// Creeping is slow enough to pick a single instant.
const CREEP_SPEED_FRACTION: f64 = 0.2;
/// The greatest distance from the player's middle to the edge of a stone that they can shift.
const STONE_REACH: f64 = 1.6;
/// The width and height of the box in which the player can set a checkpoint.
const CHECKPOINT_REACH: [f64; 2] = [1.0, 1.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TimelinePlayer {
    pub body: Body2d,
    pub depth: f64,
    pub yaw: f32,
    pub pitch: f32,
    /// How far the eye lags below its true height, so that the steps of a platform's ramp feel like a slope.
    pub(super) eye_lag: f64,
    pub(super) eye_lift: f64,
}

/// Something that happened in a tick's movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveEvent {
    Jumped,
    Landed,
    FellOut,
}

fn instant_at(depth: f64) -> u32 {
    (depth / INSTANT_DEPTH + 1e-6) as u32
}

/// The greatest depth that is still in the last instant.
fn max_depth(length: u32) -> f64 {
    (f64::from(length) - 0.01) * INSTANT_DEPTH
}

impl TimelinePlayer {
    pub fn at_start(puzzle: &Puzzle, trajectory: &Trajectory) -> Self {
        Self::spawn(puzzle, trajectory, puzzle.lvl.player, START_DEPTH)
    }

    fn after_a_fall(puzzle: &Puzzle, trajectory: &Trajectory, may_use_checkpoint: bool) -> Self {
        let (position, depth) = match trajectory.furthest_checkpoint().filter(|_| may_use_checkpoint) {
            Some((index, instant)) => {
                (puzzle.lvl.checkpoints[index].position, (f64::from(instant) + 0.5) * INSTANT_DEPTH)
            }
            None => (puzzle.lvl.player, RESET_DEPTH),
        };
        Self::spawn(puzzle, trajectory, position, depth)
    }

    fn spawn(puzzle: &Puzzle, trajectory: &Trajectory, position: DVec2, depth: f64) -> Self {
        let depth = depth.min(max_depth(trajectory.length));
        let body = Body2d::spawn(puzzle.slice(&trajectory.at(instant_at(depth)).machinery), position);
        let player = Self { body, depth, yaw: 0.0, pitch: 0.0, eye_lag: 0.0, eye_lift: 0.0 };
        Self { eye_lift: player.headroom(player.slice(puzzle, trajectory)), ..player }
    }

    fn headroom(&self, slice: Slice) -> f64 {
        MAX_EYE_LIFT * slice.trace(self.body.position, vec2(0.0, MAX_EYE_LIFT)).map_or(1.0, |(hit, _)| hit.fraction)
    }

    pub fn instant(&self) -> u32 {
        instant_at(self.depth)
    }

    fn slice<'a>(&self, puzzle: &'a Puzzle, trajectory: &'a Trajectory) -> Slice<'a> {
        puzzle.slice(&trajectory.at(self.instant()).machinery)
    }

    pub fn feet(&self) -> Vec3 {
        to_f32(self.body.position.extend(self.depth))
    }

    pub fn camera(&self) -> Camera {
        let eye =
            vec3(self.body.position.x, self.body.position.y + EYE_HEIGHT + self.eye_lift - self.eye_lag, self.depth);
        Camera { eye: to_f32(eye), yaw: self.yaw, pitch: self.pitch }
    }

    /// Whether a player read from a save makes sense in this level.
    pub fn is_valid_for(&self, puzzle: &Puzzle) -> bool {
        let values = [
            self.body.position.x,
            self.body.position.y,
            self.body.vertical_speed,
            self.eye_lag,
            self.eye_lift,
            self.yaw.into(),
            self.pitch.into(),
        ];
        (0.0..=max_depth(puzzle.lvl.max_length())).contains(&self.depth) && values.iter().all(|value| value.abs() < 1e9)
    }

    /// The order that sets the checkpoint or shifts the stone which the player is beside.
    pub fn usable_in_reach(&self, puzzle: &Puzzle, trajectory: &Trajectory) -> Option<Order> {
        let feet = self.body.position;
        let mut checkpoints = puzzle.lvl.checkpoints.iter();
        let checkpoint = checkpoints.position(|own| touches_box(own.position, CHECKPOINT_REACH, feet.y, feet));
        let stone = || self.stone_in_reach(puzzle, trajectory).map(Order::Shift);
        checkpoint.map(|index| Order::Checkpoint(index as u8)).or_else(stone)
    }

    fn stone_in_reach(&self, puzzle: &Puzzle, trajectory: &Trajectory) -> Option<u8> {
        let machinery = &trajectory.at(self.instant()).machinery;
        let middle = self.body.position + vec2(0.0, 0.5);
        let distance = |stone: u8| {
            let (shape, origin) = puzzle.shape_and_origin(SolidId::Stone(stone), machinery);
            let [low, high] = shape.bounds.map(|corner| corner + origin);
            (stone, (middle.zip(low, f64::max).zip(high, f64::min) - middle).magnitude())
        };
        let near = (0..puzzle.lvl.stones.len() as u8).map(distance).filter(|&(_, distance)| distance <= STONE_REACH);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(stone, _)| stone)
    }

    /// Brings the player back into the level and out of any solid, after the solids have changed.
    pub fn unstick(&mut self, puzzle: &Puzzle, trajectory: &Trajectory) {
        self.depth = self.depth.min(max_depth(trajectory.length));
        self.body.position = self
            .slice(puzzle, trajectory)
            .free_position_above(self.body.position, f64::MAX)
            .unwrap_or(self.body.position);
    }

    pub fn tick(&mut self, puzzle: &Puzzle, trajectory: &Trajectory, input: &Input) -> Option<MoveEvent> {
        let mut camera = self.camera();
        let held = input.held;
        let was_falling = self.body.vertical_speed < -2.0;
        camera.turn(input.yaw_delta, input.pitch_delta);
        self.yaw = camera.yaw;
        self.pitch = camera.pitch;
        self.eye_lag = if self.eye_lag.abs() < 1e-3 { 0.0 } else { 0.8 * self.eye_lag };

        let keys = vec2(held.axis(Actions::RIGHT, Actions::LEFT), held.axis(Actions::FORWARD, Actions::BACK));
        let wish = keys.map(f64::from) + vec2(input.stick_move[0], input.stick_move[1]).map(f64::from);
        let tick_distance =
            WALK_SPEED * TICK_SECONDS * if held.contains(Actions::CROUCH) { CREEP_SPEED_FRACTION } else { 1.0 }
                / wish.magnitude().max(1.0);
        let ahead = yaw_to_direction(self.yaw).map(f64::from);
        let [across, along] = [wish.x * ahead.z + wish.y * ahead.x, wish.y * ahead.z - wish.x * ahead.x]
            .map(|component| component * tick_distance);
        match held.axis(Actions::ZOOM_IN, Actions::ZOOM_OUT) * i8::from(self.body.is_standing) {
            0 => self.go_to_depth(self.depth + along, puzzle, trajectory),
            direction => self.go_to_depth(
                (f64::from(self.instant()) + f64::from(direction) + 0.5) * INSTANT_DEPTH,
                puzzle,
                trajectory,
            ),
        }

        let slice = self.slice(puzzle, trajectory);
        let jumps = held.contains(Actions::JUMP) && self.body.is_standing && self.body.is_on_level_ground(slice);
        if jumps {
            self.body.jump();
        }
        self.body.walk(slice, across);
        self.body.fall(slice, TICK_SECONDS, 1.05 * across.abs());
        self.eye_lift = self.headroom(slice).min(self.eye_lift + TICK_SECONDS * WALK_SPEED);
        if self.body.position.y < puzzle.lvl.fall_threshold || held.contains(Actions::RESET) {
            *self = Self::after_a_fall(puzzle, trajectory, !held.contains(Actions::RESET));
            return Some(MoveEvent::FellOut);
        }
        jumps.then_some(MoveEvent::Jumped).or((was_falling && self.body.is_standing).then_some(MoveEvent::Landed))
    }

    /// `depth` is at most one instant away. The player stays put if the ground there is too much higher.
    fn go_to_depth(&mut self, depth: f64, puzzle: &Puzzle, trajectory: &Trajectory) {
        let mut moved = Self { depth: depth.clamp(0.0, max_depth(trajectory.length)), ..*self };
        if moved.instant() != self.instant() {
            let slice = moved.slice(puzzle, trajectory);
            let Some(position) = slice.free_position_above(self.body.position, MAX_STEP_HEIGHT) else { return };
            moved.body.position = position;
            if self.body.is_standing {
                moved.body.snap_to_ground(slice, MAX_STEP_HEIGHT);
            }
            moved.eye_lag =
                (self.eye_lag + moved.body.position.y - self.body.position.y).clamp(-MAX_STEP_HEIGHT, MAX_STEP_HEIGHT);
        }
        *self = moved;
    }
}
