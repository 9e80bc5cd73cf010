//! The flatter's state at every instant, under a set of orders.

use super::{Fate, InstantState, Order, Orders, Puzzle, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub struct Trajectory {
    /// The state at each instant, after that instant's orders.
    pub states: Vec<InstantState>,
}

impl Trajectory {
    pub fn new(puzzle: &Puzzle, orders: &Orders) -> Self {
        let mut trajectory = Self { states: Vec::with_capacity(puzzle.lvl.length as usize) };
        trajectory.update_from(0, puzzle, orders);
        trajectory
    }

    /// Simulates again from `instant`, after the orders have changed there or later (T4).
    pub fn update_from(&mut self, instant: u32, puzzle: &Puzzle, orders: &Orders) {
        self.states.truncate(instant as usize);
        let mut pending = orders.since(instant).iter().peekable();
        for instant in instant..puzzle.lvl.length {
            let mut state = self.state_before_orders(instant, puzzle);
            while let Some(timed) = pending.next_if(|timed| timed.instant == instant) {
                // A refused order stays, as an earlier change may make it valid.
                let _ = state.apply_order(puzzle, timed.order);
            }
            self.states.push(state);
        }
    }

    pub fn at(&self, instant: u32) -> &InstantState {
        &self.states[instant as usize]
    }

    fn state_before_orders(&self, instant: u32, puzzle: &Puzzle) -> InstantState {
        instant.checked_sub(1).map_or_else(|| InstantState::initial(puzzle), |last| self.at(last).next(puzzle))
    }

    /// Why an order would do nothing at an instant. `None` if it would take effect.
    pub fn refusal(&self, instant: u32, order: Order, puzzle: &Puzzle) -> Option<Refusal> {
        self.state_before_orders(instant, puzzle).apply_order(puzzle, order).err()
    }

    /// The instant at which the flatter dies or reaches the goal, and which of those happens.
    pub fn end(&self) -> Option<(u32, Fate)> {
        let instant = self.states.partition_point(|state| state.fate.is_none());
        Some((instant as u32, self.states.get(instant)?.fate?))
    }

    pub fn arrival_instant(&self) -> Option<u32> {
        self.end().filter(|&(_, fate)| fate == Fate::ReachedGoal).map(|(instant, _)| instant)
    }
}
