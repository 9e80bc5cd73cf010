//! One instant of the flatter's world, and how the next follows from it (T1). It holds only what changes.

use super::body::Body2d;
use super::puzzle::touches_box;
use super::{GOAL_SIZE, Heading, Order, Puzzle, SWITCH_SIZE, SolidId, TIME_PICKUP_SIZE};
use crate::formats::lvl::{MAX_CIRCUITS, MAX_STONES, Platform};
use cgmath::InnerSpace;

const INSTANT_SECONDS: f64 = 0.05; // T1
const STEP_DISTANCE: f64 = 0.1; // T9

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InstantState {
    pub body: Body2d,
    pub heading: Heading,
    /// How the flatter's run has ended, at this instant or before. `None` while it goes on.
    pub fate: Option<Fate>,
    pub machinery: Machinery,
    /// A bit for each time pickup that the flatter has touched, and one for each checkpoint that has been set.
    pub collected: u8,
    pub checkpoints_set: u8,
    /// For how many more instants a checkpoint holds the flatter still.
    pub held_for: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    ReachedGoal,
    Killed,
    Crushed,
    Fallen,
}

/// The state that decides where the platforms and the stones are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Machinery {
    pub instant: u32,
    /// Both masks have a bit for each circuit. `flipped`: it has been tripped an odd number of times.
    /// `pressed`: the flatter is on one of its switches.
    pub flipped: u8,
    pub pressed: u8,
    instants_flipped: [u32; MAX_CIRCUITS],
    /// For each stone, an index into its list of positions.
    pub stone_positions: [u8; MAX_STONES],
}

/// Why an order does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Distorted,
    Ended(Fate),
    InTheAir,
    SameHeading,
    NothingToCancel,
    NothingToUndo,
    NothingToRedo,
    NoStoneInReach,
    PlayerBlocksStone,
    NothingInReach,
    CheckpointSet,
}

impl Machinery {
    pub fn is_flipped(&self, circuit: usize) -> bool {
        self.flipped >> circuit & 1 == 1
    }

    pub fn is_running(&self, platform: &Platform) -> bool {
        platform.starts_running != platform.circuit.is_some_and(|circuit| self.is_flipped(circuit))
    }

    pub fn instants_run(&self, platform: &Platform) -> u32 {
        let flipped = platform.circuit.map_or(0, |circuit| self.instants_flipped[circuit]);
        if platform.starts_running { self.instant - flipped } else { flipped }
    }

    fn advance(&mut self) {
        self.instant += 1;
        for circuit in 0..MAX_CIRCUITS {
            self.instants_flipped[circuit] += u32::from(self.is_flipped(circuit));
        }
    }
}

impl InstantState {
    pub fn initial(puzzle: &Puzzle) -> Self {
        let machinery = Machinery::default();
        let body = Body2d::spawn(puzzle.slice(&machinery), puzzle.lvl.flatter);
        let mut state =
            Self { body, heading: Heading::Stop, fate: None, machinery, collected: 0, checkpoints_set: 0, held_for: 0 };
        state.apply_touches(puzzle, body.position.y);
        state
    }

    pub fn apply_order(&mut self, puzzle: &Puzzle, order: Order) -> Result<(), Refusal> {
        let slice = puzzle.slice(&self.machinery);
        match (order, self.fate) {
            (Order::Shift(stone), _) => {
                let positions = &puzzle.lvl.stones[usize::from(stone)].positions;
                let position_index = &mut self.machinery.stone_positions[usize::from(stone)];
                *position_index = (*position_index + 1) % positions.len() as u8;
                let is_crushed = puzzle.slice(&self.machinery).overlaps(self.body.position);
                self.fate = self.fate.or(is_crushed.then_some(Fate::Crushed));
            }
            (Order::Checkpoint(index), _) if self.checkpoints_set >> index & 1 == 1 => {
                return Err(Refusal::CheckpointSet);
            }
            (Order::Checkpoint(index), _) => {
                self.checkpoints_set |= 1 << index;
                self.held_for += puzzle.lvl.checkpoints[usize::from(index)].instants; // T16
            }
            (_, Some(fate)) => return Err(Refusal::Ended(fate)),
            _ if puzzle.is_distorted(self.machinery.instant) => return Err(Refusal::Distorted), // T5
            (Order::Move(heading), _) if heading == self.heading => return Err(Refusal::SameHeading),
            (Order::Move(heading), _) => self.heading = heading,
            (Order::Jump, _) if self.body.is_standing || self.body.touches_wall(slice) => self.body.jump(), // T2
            (Order::Jump, _) => return Err(Refusal::InTheAir),
        }
        Ok(())
    }

    pub fn next(mut self, puzzle: &Puzzle) -> Self {
        let before = self.machinery;
        let previous_y = self.body.position.y;
        self.machinery.advance();
        if self.fate.is_some() || self.is_past_the_end(puzzle) {
            return self;
        }
        let slice = puzzle.slice(&self.machinery);
        if self.body.move_with_platforms(puzzle, &before, &self.machinery) && slice.overlaps(self.body.position) {
            return Self { fate: Some(Fate::Crushed), ..self };
        }
        if let Some(held_for) = self.held_for.checked_sub(1) {
            self.apply_touches(puzzle, previous_y);
            return Self { held_for, ..self };
        }
        let step = f64::from(self.heading as i8) * STEP_DISTANCE;
        self.body.walk(slice, step);
        if slice.touches_death_surface(self.body.position) {
            return Self { fate: Some(Fate::Killed), ..self };
        }
        self.body.fall(slice, INSTANT_SECONDS, 1.05 * step.abs());
        self.apply_touches(puzzle, previous_y);
        self
    }

    pub fn is_past_the_end(&self, puzzle: &Puzzle) -> bool {
        self.machinery.instant >= puzzle.lvl.length_with(self.collected)
    }

    /// Applies the switches, time pickups, goal and death surfaces that the flatter has touched since it was at `previous_y`.
    fn apply_touches(&mut self, puzzle: &Puzzle, previous_y: f64) {
        let lvl = &puzzle.lvl;
        let position = self.body.position;
        let pressed =
            lvl.switches.iter().filter(|switch| touches_box(switch.position, SWITCH_SIZE, previous_y, position));
        let pressed = pressed.fold(0, |bits, switch| bits | 1 << switch.circuit);
        self.machinery.flipped ^= pressed & !std::mem::replace(&mut self.machinery.pressed, pressed);
        for (index, pickup) in lvl.time_pickups.iter().enumerate() {
            self.collected |= u8::from(touches_box(pickup.position, TIME_PICKUP_SIZE, previous_y, position)) << index;
        }
        self.fate = if touches_box(lvl.goal, GOAL_SIZE, previous_y, position) {
            Some(Fate::ReachedGoal) // T8
        } else if puzzle.slice(&self.machinery).touches_death_surface(position) {
            Some(Fate::Killed) // T6
        } else {
            (position.y < lvl.fall_threshold.min(puzzle.bounds[0].y.min(lvl.goal.y) - 2.0)).then_some(Fate::Fallen)
        };
    }
}

impl Body2d {
    /// The platform underfoot carries the body, and any that runs into it pushes it (T7). Returns whether any did.
    fn move_with_platforms(&mut self, puzzle: &Puzzle, before: &Machinery, after: &Machinery) -> bool {
        let start = self.position;
        let mut was_moved = false;
        let near = |position| puzzle.platform_ranges.along(position, cgmath::vec2(0.0, 0.0));
        let mut remaining = near(start);
        while let Some(index) = remaining.next() {
            if !before.is_running(&puzzle.lvl.platforms[usize::from(index)]) {
                continue;
            }
            let solid = SolidId::Platform(index);
            let (shape, from) = puzzle.shape_and_origin(solid, before);
            let (_, to) = puzzle.shape_and_origin(solid, after);
            let is_under = shape.trace(start - from, cgmath::vec2(0.0, -0.005)).is_some();
            let ground = (self.is_standing && is_under).then(|| self.ground(puzzle.slice(before))).flatten();
            let others = puzzle.slice(after).without(solid);
            match shape.trace(self.position - from, from - to) {
                _ if ground.is_some_and(|(_, owner)| owner == solid) => _ = self.slide(others, to - from, |_| true),
                Some(hit) => {
                    self.push(others, hit.normal, (to - from).dot(hit.normal) * (1.0 - hit.rest_fraction(from - to)))
                }
                None => continue,
            }
            was_moved = true;
            remaining.extend(near(self.position).filter(|&other| other > index));
        }
        was_moved
    }
}
