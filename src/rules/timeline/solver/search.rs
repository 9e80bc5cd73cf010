//! A breadth-first search of the flatter's trajectories, by how many orders they take.
//!
//! A rollout is what follows one order when no other comes. Each round branches from every state of the last
//! round's rollouts. A rollout ends where another has been as early, with the machinery in the same phase.

use super::{Objective, Resolution, SearchBudget};
use crate::geometry::DVec2;
use crate::rules::timeline::body::{GRAVITY, JUMP_SPEED};
use crate::rules::timeline::{Fate, Heading, InstantState, Order, Puzzle, TimedOrder};
use cgmath::MetricSpace;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::atomic::Ordering::Relaxed;

/// The height of a jump, plus the body's own height.
const MAX_REACH_HEIGHT: f64 = JUMP_SPEED * JUMP_SPEED / (2.0 * GRAVITY) + 1.01;

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub puzzle: &'a Puzzle,
    pub objective: Objective,
    pub resolution: Resolution,
    /// What using a stone or a checkpoint costs, 0 or 1, where any other order costs 1. With `None`, none is used.
    pub shift_cost: Option<usize>,
    pub max_cost: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// `start` is an index into the search's starts, and `steps` are the orders to give from there.
    Solved {
        start: usize,
        steps: Vec<TimedOrder>,
    },
    Impossible,
    GaveUp,
}

#[derive(Clone, Copy)]
enum RolloutOrigin {
    Start(u32),
    Step { rollout: u32, step: TimedOrder },
}

struct Rollout {
    origin_index: u32,
    length: u32,
    first: InstantState,
}

/// A hasher for keys that are hashes already.
#[derive(Default)]
struct IdentityHasher(u64);

impl Hasher for IdentityHasher {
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

struct SearchState<'a> {
    search: Search<'a>,
    budget: &'a SearchBudget,
    /// The earliest instant at which each quantised state has been visited.
    visited: HashMap<u64, u32, BuildHasherDefault<IdentityHasher>>,
    origins: Vec<RolloutOrigin>,
    /// From this instant on there is no distortion, so one instant is as good as another.
    undistorted_from: u32,
    /// The box round all that each platform passes through.
    platform_bounds: Vec<[DVec2; 2]>,
    /// Below this height the flatter has nothing left to touch.
    min_y: f64,
}

impl Search<'_> {
    /// Each start costs one more than the start before it.
    pub fn run(self, starts: &[InstantState], budget: &SearchBudget) -> Verdict {
        let undistorted_from = self.puzzle.distorted_ranges.last().map_or(0, |&[_, last]| last + 1);
        let lvl = &self.puzzle.lvl;
        let platform_bounds =
            lvl.platforms.iter().map(|platform| self.puzzle.swept_bounds(platform.file, &platform.ends)).collect();
        let [low, high] = self.puzzle.bounds;
        if self.objective == Objective::Goal && lvl.goal.y > high.y + MAX_REACH_HEIGHT {
            return Verdict::Impossible;
        }
        let min_y = low.y.min(lvl.goal.y) - 1.0;
        let mut state = SearchState {
            search: self,
            budget,
            visited: HashMap::default(),
            origins: Vec::new(),
            undistorted_from,
            platform_bounds,
            min_y,
        };
        state.run_rounds(starts).err().unwrap_or(Verdict::Impossible)
    }
}

impl SearchState<'_> {
    /// `Ok` means that every rollout has ended. Any other verdict ends the search early, as an `Err`.
    fn run_rounds(&mut self, starts: &[InstantState]) -> Result<(), Verdict> {
        let Search { puzzle, shift_cost, max_cost, .. } = self.search;
        let shifts = |cost| puzzle.usable_orders().filter(move |_| shift_cost == Some(cost));
        let orders =
            [Order::Move(Heading::Forward), Order::Move(Heading::Back), Order::Move(Heading::Stop), Order::Jump];
        let (free, costly): (Vec<_>, Vec<_>) = (shifts(0).collect(), orders.into_iter().chain(shifts(1)).collect());
        let mut rollouts = Vec::<Rollout>::new();
        for cost in 0..=max_cost {
            let mut next = Vec::new();
            for rollout in rollouts {
                self.branch(&rollout, &costly, &mut next)?;
            }
            if let Some(&start) = starts.get(cost) {
                next.extend(self.roll_out(RolloutOrigin::Start(cost as u32), start)?);
            }
            let mut done = if free.is_empty() { usize::MAX } else { 0 };
            while let Some(&Rollout { origin_index, length, first }) = next.get(done) {
                self.branch(&Rollout { origin_index, length, first }, &free, &mut next)?;
                done += 1;
            }
            if next.is_empty() && cost >= starts.len() {
                break;
            }
            next.sort_by_key(|rollout| rollout.first.machinery.instant);
            rollouts = next;
        }
        Ok(())
    }

    fn branch(&mut self, rollout: &Rollout, steps: &[Order], into: &mut Vec<Rollout>) -> Result<(), Verdict> {
        let puzzle = self.search.puzzle;
        let mut state = rollout.first;
        let mut last = if let RolloutOrigin::Step { step, .. } = self.origins[rollout.origin_index as usize] {
            Some(step.order)
        } else {
            None
        };
        for _ in 0..rollout.length {
            let steps = if state.machinery.instant.is_multiple_of(self.search.resolution.stride) { steps } else { &[] };
            // Within an instant, orders are obeyed before stones are shifted.
            for &order in steps.iter().filter(|order| !order.is_for_flatter() || last.is_none_or(Order::is_for_flatter))
            {
                let mut changed = state;
                let step = TimedOrder { instant: state.machinery.instant, order };
                if changed.apply_order(puzzle, order).is_ok() {
                    into.extend(self.roll_out(RolloutOrigin::Step { rollout: rollout.origin_index, step }, changed)?);
                }
            }
            state = state.next(puzzle);
            last = None;
        }
        Ok(())
    }

    fn roll_out(&mut self, origin: RolloutOrigin, first: InstantState) -> Result<Option<Rollout>, Verdict> {
        let puzzle = self.search.puzzle;
        let mut state = first;
        let mut length = 0;
        while !state.is_past_the_end(puzzle) {
            let has_arrived = match self.search.objective {
                Objective::Goal => state.fate == Some(Fate::ReachedGoal),
                Objective::Trigger { circuits, pickups } => {
                    state.machinery.flipped & circuits != 0 || state.collected & pickups != 0
                }
            };
            if has_arrived {
                return Err(self.solution_to(origin));
            }
            let is_branch_point = state.machinery.instant.is_multiple_of(self.search.resolution.stride);
            if state.fate.is_some() || state.body.position.y < self.min_y || is_branch_point && !self.visit(&state) {
                break;
            }
            self.budget
                .fetch_update(Relaxed, Relaxed, |left| left.checked_sub(is_branch_point.into()))
                .map_err(|_| Verdict::GaveUp)?;
            state = state.next(puzzle);
            length += 1;
        }
        Ok((length > 0).then(|| {
            self.origins.push(origin);
            Rollout { origin_index: self.origins.len() as u32 - 1, length, first }
        }))
    }

    fn visit(&mut self, state: &InstantState) -> bool {
        let &InstantState { body, heading, ref machinery, collected, checkpoints_set, held_for, .. } = state;
        let Resolution { cell_size: [across, up], stride, platform_radius } = self.search.resolution;
        let mut key = 0u64;
        let mut mix = |value: u64| {
            key = (key ^ value).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            key ^= key >> 29;
        };
        // Cell borders are kept off the round numbers, where levels put their edges.
        let cell = |value: f64, size: f64| (value / size + 1e8 + 0.37) as u64;
        mix(cell(body.position.x, across));
        mix(cell(body.position.y, up));
        mix(cell(body.vertical_speed, 0.2));
        mix(u64::from_le_bytes([
            heading as u8,
            body.is_standing.into(),
            machinery.flipped,
            machinery.pressed,
            collected,
            checkpoints_set,
            held_for as u8,
            (held_for >> 8) as u8,
        ]));
        mix(u64::from_le_bytes(machinery.stone_positions));
        mix(machinery.instant.min(self.undistorted_from).into());
        for (platform, &[low, high]) in self.search.puzzle.lvl.platforms.iter().zip(&self.platform_bounds) {
            let is_near = body.position.zip(low, f64::max).zip(high, f64::min).distance2(body.position)
                < platform_radius * platform_radius;
            if platform.speed > 0.0 && (is_near || !machinery.is_running(platform)) {
                mix(cell(platform.phase(machinery.instants_run(platform)), platform.speed * f64::from(stride)));
            }
        }
        let earliest = self.visited.entry(key).or_insert(u32::MAX);
        let is_new = machinery.instant < *earliest;
        *earliest = machinery.instant.min(*earliest);
        is_new
    }

    fn solution_to(&self, mut origin: RolloutOrigin) -> Verdict {
        let mut steps = Vec::new();
        loop {
            match origin {
                RolloutOrigin::Start(start) => {
                    return Verdict::Solved { start: start as usize, steps: steps.into_iter().rev().collect() };
                }
                RolloutOrigin::Step { rollout, step } => {
                    steps.push(step);
                    origin = self.origins[rollout as usize];
                }
            }
        }
    }
}
