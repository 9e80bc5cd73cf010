//! The flatter's state at every instant, under a set of orders.

use super::{Fate, InstantState, Order, Orders, Puzzle, Refusal, TimedOrder};

#[derive(Clone, Debug, PartialEq)]
pub struct Trajectory {
    /// The state at each instant, after that instant's orders. It goes on to the end that all time pickups would give.
    pub states: Vec<InstantState>,
    /// How many instants the level has, with the time pickups that the flatter touches (T15).
    pub length: u32,
}

impl Trajectory {
    pub fn new(puzzle: &Puzzle, orders: &Orders) -> Self {
        let mut trajectory = Self { states: Vec::with_capacity(puzzle.lvl.max_length() as usize), length: 0 };
        trajectory.update_from(0, puzzle, orders);
        trajectory
    }

    /// Simulates again from `instant`, after the orders have changed there or later (T4).
    pub fn update_from(&mut self, instant: u32, puzzle: &Puzzle, orders: &Orders) {
        self.states.truncate(instant as usize);
        let mut pending = orders.since(instant).iter().peekable();
        for instant in instant..puzzle.lvl.max_length() {
            let mut state = self.state_before_orders(instant, puzzle);
            while let Some(timed) = pending.next_if(|timed| timed.instant == instant) {
                // A refused order stays, as an earlier change may make it valid.
                let _ = state.apply_order(puzzle, timed.order);
            }
            self.states.push(state);
        }
        self.length = puzzle.lvl.length_with(self.states.last().map_or(0, |state| state.collected));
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

    /// Of the checkpoints that are set, the one that comes last in the level's file, and the instant of its setting.
    pub fn furthest_checkpoint(&self) -> Option<(usize, u32)> {
        let index = self.at(self.length - 1).checkpoints_set.checked_ilog2()?;
        Some((index as usize, self.states.partition_point(|state| state.checkpoints_set >> index & 1 == 0) as u32))
    }

    /// What the flatter would do from an instant on if it had one more order there. Empty if it would not obey.
    pub fn preview<'a>(
        &self,
        TimedOrder { instant, order }: TimedOrder,
        puzzle: &'a Puzzle,
        orders: &'a Orders,
    ) -> impl Iterator<Item = InstantState> + use<'a> {
        // A checkpoint that is set already would be moved.
        let moved = orders.iter().find(|old| matches!(order, Order::Checkpoint(_)) && old.order == order);
        let obey = move |mut state: InstantState| {
            let kept = orders.at(state.machinery.instant).filter(|&own| moved.is_none() || own != order);
            kept.for_each(|own| _ = state.apply_order(puzzle, own));
            (state.machinery.instant != instant || state.apply_order(puzzle, order).is_ok()).then_some(state)
        };
        let first = self.state_before_orders(moved.map_or(instant, |old| old.instant.min(instant)), puzzle);
        let next = move |state: &InstantState| {
            let goes_on = state.fate.is_none() || state.machinery.instant < instant;
            obey(goes_on.then(|| state.next(puzzle))?).filter(|next| !next.is_past_the_end(puzzle))
        };
        std::iter::successors(obey(first), next).skip_while(move |state| state.machinery.instant < instant)
    }

    pub fn arrival_instant(&self) -> Option<u32> {
        self.end().filter(|&(_, fate)| fate == Fate::ReachedGoal).map(|(instant, _)| instant)
    }
}
