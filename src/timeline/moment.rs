//! One instant of the flatter's world, and how the next follows from it (T1). It holds only what changes.

use super::body::Body;
use super::puzzle::touches;
use super::{GOAL_SIZE, Heading, Order, Part, Puzzle, SWITCH_SIZE};
use crate::formats::lvl::{MOST_CIRCUITS, MOST_STONES, Platform};
use cgmath::InnerSpace;

const INSTANT_SECONDS: f64 = 0.05; // T1
const STEP: f64 = 0.1; // T9

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub body: Body,
    pub heading: Heading,
    /// How the flatter's run has ended, at this instant or before. `None` while it goes on.
    pub fate: Option<Fate>,
    pub machinery: Machinery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Home,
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
    instants_flipped: [u32; MOST_CIRCUITS],
    /// For each stone, an index into its list of positions.
    pub stones: [u8; MOST_STONES],
}

/// Why an order does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Distorted,
    Ended(Fate),
    InTheAir,
    AlreadySo,
    NothingToCancel,
    NothingToUndo,
    NothingToRedo,
    NoStoneInReach,
    InTheStonesWay,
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
        for circuit in 0..MOST_CIRCUITS {
            self.instants_flipped[circuit] += u32::from(self.is_flipped(circuit));
        }
    }
}

impl Moment {
    pub fn first(puzzle: &Puzzle) -> Self {
        let machinery = Machinery::default();
        let body = Body::placed(puzzle.slice(&machinery), puzzle.lvl.flatter);
        let mut moment = Self { body, heading: Heading::Stop, fate: None, machinery };
        moment.meet(puzzle, body.at.y);
        moment
    }

    pub fn obey(&mut self, puzzle: &Puzzle, order: Order) -> Result<(), Refusal> {
        let slice = puzzle.slice(&self.machinery);
        match (order, self.fate) {
            (Order::Shift(stone), _) => {
                let places = &puzzle.lvl.stones[usize::from(stone)].places;
                let place = &mut self.machinery.stones[usize::from(stone)];
                *place = (*place + 1) % places.len() as u8;
                let is_crushed = puzzle.slice(&self.machinery).holds(self.body.at);
                self.fate = self.fate.or(is_crushed.then_some(Fate::Crushed));
            }
            (_, Some(fate)) => return Err(Refusal::Ended(fate)),
            _ if puzzle.is_distorted(self.machinery.instant) => return Err(Refusal::Distorted), // T5
            (Order::Move(heading), _) if heading == self.heading => return Err(Refusal::AlreadySo),
            (Order::Move(heading), _) => self.heading = heading,
            (Order::Jump, _) if self.body.is_standing || self.body.touches_a_wall(slice) => self.body.jump(), // T2
            (Order::Jump, _) => return Err(Refusal::InTheAir),
        }
        Ok(())
    }

    pub fn next(mut self, puzzle: &Puzzle) -> Self {
        let before = self.machinery;
        let height = self.body.at.y;
        self.machinery.advance();
        if self.fate.is_some() {
            return self;
        }
        let slice = puzzle.slice(&self.machinery);
        if self.body.give_way_to_platforms(puzzle, &before, &self.machinery) && slice.holds(self.body.at) {
            return Self { fate: Some(Fate::Crushed), ..self };
        }
        let step = f64::from(self.heading as i8) * STEP;
        self.body.walk(slice, step);
        if slice.kills(self.body.at) {
            return Self { fate: Some(Fate::Killed), ..self };
        }
        self.body.fall(slice, INSTANT_SECONDS, 1.05 * step.abs());
        self.meet(puzzle, height);
        self
    }

    /// Applies the switches, goal and death surfaces that the flatter has touched since it was at `previous_y`.
    fn meet(&mut self, puzzle: &Puzzle, height: f64) {
        let lvl = &puzzle.lvl;
        let at = self.body.at;
        let pressed = lvl.switches.iter().filter(|switch| touches(switch.at, SWITCH_SIZE, height, at));
        let pressed = pressed.fold(0, |bits, switch| bits | 1 << switch.circuit);
        self.machinery.flipped ^= pressed & !std::mem::replace(&mut self.machinery.pressed, pressed);
        self.fate = if touches(lvl.goal, GOAL_SIZE, height, at) {
            Some(Fate::Home) // T8
        } else if puzzle.slice(&self.machinery).kills(at) {
            Some(Fate::Killed) // T6
        } else {
            (at.y < lvl.threshold.min(puzzle.extent[0].y.min(lvl.goal.y) - 2.0)).then_some(Fate::Fallen)
        };
    }
}

impl Body {
    /// The platform underfoot carries the body, and any that runs into it pushes it (T7). Returns whether any did.
    fn give_way_to_platforms(&mut self, puzzle: &Puzzle, before: &Machinery, after: &Machinery) -> bool {
        let start = self.at;
        let mut was_moved = false;
        for (number, _) in puzzle.lvl.platforms.iter().enumerate().filter(|(_, platform)| before.is_running(platform)) {
            let part = Part::Platform(number as u8);
            let (shape, from) = puzzle.locate(part, before);
            let (_, to) = puzzle.locate(part, after);
            let is_under = shape.trace(start - from, cgmath::vec2(0.0, -0.005)).is_some();
            let ground = (self.is_standing && is_under).then(|| self.ground(puzzle.slice(before))).flatten();
            let others = puzzle.slice(after).without(part);
            match shape.trace(self.at - from, from - to) {
                _ if ground.is_some_and(|(_, owner)| owner == part) => _ = self.slide(others, to - from, |_| true),
                Some(hit) => {
                    self.be_pushed(others, hit.normal, (to - from).dot(hit.normal) * (1.0 - hit.rest(from - to)))
                }
                None => continue,
            }
            was_moved = true;
        }
        was_moved
    }
}
