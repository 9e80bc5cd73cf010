//! A breadth-first search of the flatter's trajectories, by how many orders they take.
//!
//! A trail is what follows one order when no other comes. Each round branches from every state of the last
//! round's trails. A trail ends where another has been as early, with the machinery in the same phase.

use super::{Aim, Effort, Grain};
use crate::geometry::DVec2;
use crate::timeline::body::{GRAVITY, JUMP_SPEED};
use crate::timeline::{Fate, Heading, Moment, Order, Puzzle, Timed};
use cgmath::MetricSpace;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::atomic::Ordering::Relaxed;

/// The height of a jump, plus the body's own height.
const HIGHEST_REACH: f64 = JUMP_SPEED * JUMP_SPEED / (2.0 * GRAVITY) + 1.01;

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub puzzle: &'a Puzzle,
    pub aim: Aim,
    pub grain: Grain,
    /// What a stone's shift costs, 0 or 1, where any other order costs 1. With `None`, the stones stay put.
    pub shift_cost: Option<usize>,
    pub most_cost: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// `start` is an index into the search's starts, and `steps` are the orders to give from there.
    Solved {
        start: usize,
        steps: Vec<Timed>,
    },
    Impossible,
    GaveUp,
}

#[derive(Clone, Copy)]
enum Origin {
    Start(u32),
    Step { trail: u32, step: Timed },
}

struct Trail {
    number: u32,
    length: u32,
    first: Moment,
}

/// A hasher for keys that are hashes already.
#[derive(Default)]
struct Verbatim(u64);

impl Hasher for Verbatim {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

struct Run<'a> {
    search: Search<'a>,
    effort: &'a Effort,
    /// The earliest instant at which each quantised state has been visited.
    met: HashMap<u64, u32, BuildHasherDefault<Verbatim>>,
    origins: Vec<Origin>,
    /// From this instant on there is no distortion, so one instant is as good as another.
    calm_from: u32,
    /// The box round all that each platform passes through.
    tracks: Vec<[DVec2; 2]>,
    /// Below this height the flatter has nothing left to touch.
    abyss: f64,
}

impl Search<'_> {
    /// Each start costs one more than the start before it.
    pub fn run(self, starts: &[Moment], effort: &Effort) -> Verdict {
        let calm_from = self.puzzle.deaf_spells.last().map_or(0, |&[_, last]| last + 1);
        let lvl = &self.puzzle.lvl;
        let tracks = lvl.platforms.iter().map(|platform| self.puzzle.track(platform.file, &platform.ends)).collect();
        let [low, high] = self.puzzle.extent;
        if self.aim == Aim::Home && lvl.goal.y > high.y + HIGHEST_REACH {
            return Verdict::Impossible;
        }
        let abyss = low.y.min(lvl.goal.y) - 1.0;
        let mut run =
            Run { search: self, effort, met: HashMap::default(), origins: Vec::new(), calm_from, tracks, abyss };
        run.rounds(starts).err().unwrap_or(Verdict::Impossible)
    }
}

impl Run<'_> {
    /// `Ok` means that every trail has run out. Any other verdict ends the search early, as an `Err`.
    fn rounds(&mut self, starts: &[Moment]) -> Result<(), Verdict> {
        let Search { puzzle, shift_cost, most_cost, .. } = self.search;
        let shifts =
            |cost| (0..puzzle.lvl.stones.len() as u8).filter(move |_| shift_cost == Some(cost)).map(Order::Shift);
        let orders =
            [Order::Move(Heading::Forward), Order::Move(Heading::Back), Order::Move(Heading::Stop), Order::Jump];
        let (free, costly): (Vec<_>, Vec<_>) = (shifts(0).collect(), orders.into_iter().chain(shifts(1)).collect());
        let mut trails = Vec::<Trail>::new();
        for cost in 0..=most_cost {
            let mut next = Vec::new();
            for trail in trails {
                self.branch(&trail, &costly, &mut next)?;
            }
            if let Some(&start) = starts.get(cost) {
                next.extend(self.follow(Origin::Start(cost as u32), start)?);
            }
            let mut done = if free.is_empty() { usize::MAX } else { 0 };
            while let Some(&Trail { number, length, first }) = next.get(done) {
                self.branch(&Trail { number, length, first }, &free, &mut next)?;
                done += 1;
            }
            if next.is_empty() && cost >= starts.len() {
                break;
            }
            next.sort_by_key(|trail| trail.first.machinery.instant);
            trails = next;
        }
        Ok(())
    }

    fn branch(&mut self, trail: &Trail, steps: &[Order], into: &mut Vec<Trail>) -> Result<(), Verdict> {
        let puzzle = self.search.puzzle;
        let mut moment = trail.first;
        let mut last =
            if let Origin::Step { step, .. } = self.origins[trail.number as usize] { Some(step.order) } else { None };
        for _ in 0..trail.length {
            let steps = if moment.machinery.instant.is_multiple_of(self.search.grain.stride) { steps } else { &[] };
            // Within an instant, orders are obeyed before stones are shifted.
            for &order in
                steps.iter().filter(|order| !order.is_for_the_flatter() || last.is_none_or(Order::is_for_the_flatter))
            {
                let mut changed = moment;
                let step = Timed { instant: moment.machinery.instant, order };
                if changed.obey(puzzle, order).is_ok() {
                    into.extend(self.follow(Origin::Step { trail: trail.number, step }, changed)?);
                }
            }
            moment = moment.next(puzzle);
            last = None;
        }
        Ok(())
    }

    fn follow(&mut self, origin: Origin, first: Moment) -> Result<Option<Trail>, Verdict> {
        let puzzle = self.search.puzzle;
        let mut moment = first;
        let mut length = 0;
        while moment.machinery.instant < puzzle.lvl.length {
            let has_arrived = match self.search.aim {
                Aim::Home => moment.fate == Some(Fate::Home),
                Aim::Switch(circuits) => moment.machinery.flipped & circuits != 0,
            };
            if has_arrived {
                return Err(self.way_to(origin));
            }
            let is_a_fork = moment.machinery.instant.is_multiple_of(self.search.grain.stride);
            if moment.fate.is_some() || moment.body.at.y < self.abyss || is_a_fork && !self.is_new(&moment) {
                break;
            }
            self.effort
                .fetch_update(Relaxed, Relaxed, |left| left.checked_sub(is_a_fork.into()))
                .map_err(|_| Verdict::GaveUp)?;
            moment = moment.next(puzzle);
            length = length + 1;
        }
        Ok((length > 0).then(|| {
            self.origins.push(origin);
            Trail { number: self.origins.len() as u32 - 1, length, first }
        }))
    }

    fn is_new(&mut self, &Moment { body, heading, ref machinery, .. }: &Moment) -> bool {
        let Grain { cell: [across, up], stride, sight } = self.search.grain;
        let mut key = 0u64;
        let mut mix = |value: u64| {
            key = (key ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            key ^= key >> 29;
        };
        // Cell borders are kept off the round numbers, where levels put their edges.
        let cell = |value: f64, size: f64| (value / size + 1e8 + 0.37) as u64;
        mix(cell(body.at.x, across));
        mix(cell(body.at.y, up));
        mix(cell(body.rise, 0.2));
        mix(u64::from_le_bytes([
            heading as u8,
            body.is_standing.into(),
            machinery.flipped,
            machinery.pressed,
            0,
            0,
            0,
            0,
        ]));
        mix(u64::from_le_bytes(machinery.stones));
        mix(machinery.instant.min(self.calm_from).into());
        for (platform, &[low, high]) in self.search.puzzle.lvl.platforms.iter().zip(&self.tracks) {
            let is_in_sight = body.at.zip(low, f64::max).zip(high, f64::min).distance2(body.at) < sight * sight;
            if platform.speed > 0.0 && (is_in_sight || !machinery.is_running(platform)) {
                mix(cell(platform.phase(machinery.instants_run(platform)), platform.speed * f64::from(stride)));
            }
        }
        let earliest = self.met.entry(key).or_insert(u32::MAX);
        let is_new = machinery.instant < *earliest;
        *earliest = machinery.instant.min(*earliest);
        is_new
    }

    fn way_to(&self, mut origin: Origin) -> Verdict {
        let mut steps = Vec::new();
        loop {
            match origin {
                Origin::Start(start) => {
                    return Verdict::Solved { start: start as usize, steps: steps.into_iter().rev().collect() };
                }
                Origin::Step { trail, step } => {
                    steps.push(step);
                    origin = self.origins[trail as usize];
                }
            }
        }
    }
}
