//! The flatter's state at every instant, under a set of orders.

use super::{Fate, Moment, Order, Orders, Puzzle, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub struct Life {
    /// The state at each instant, after that instant's orders.
    pub moments: Vec<Moment>,
}

impl Life {
    pub fn new(puzzle: &Puzzle, orders: &Orders) -> Self {
        let mut life = Self { moments: Vec::with_capacity(puzzle.lvl.length as usize) };
        life.update_from(0, puzzle, orders);
        life
    }

    /// Simulates again from `instant`, after the orders have changed there or later (T4).
    pub fn update_from(&mut self, instant: u32, puzzle: &Puzzle, orders: &Orders) {
        self.moments.truncate(instant as usize);
        let mut coming = orders.since(instant).iter().peekable();
        for instant in instant..puzzle.lvl.length {
            let mut moment = self.before_orders(instant, puzzle);
            while let Some(timed) = coming.next_if(|timed| timed.instant == instant) {
                // A refused order stays, as an earlier change may make it valid.
                let _ = moment.obey(puzzle, timed.order);
            }
            self.moments.push(moment);
        }
    }

    pub fn at(&self, instant: u32) -> &Moment {
        &self.moments[instant as usize]
    }

    fn before_orders(&self, instant: u32, puzzle: &Puzzle) -> Moment {
        instant.checked_sub(1).map_or_else(|| Moment::first(puzzle), |last| self.at(last).next(puzzle))
    }

    /// Why an order would do nothing at an instant. `None` if it would take effect.
    pub fn refusal(&self, instant: u32, order: Order, puzzle: &Puzzle) -> Option<Refusal> {
        self.before_orders(instant, puzzle).obey(puzzle, order).err()
    }

    /// The instant at which the flatter dies or reaches the goal, and which of those happens.
    pub fn end(&self) -> Option<(u32, Fate)> {
        let instant = self.moments.partition_point(|moment| moment.fate.is_none());
        Some((instant as u32, self.moments.get(instant)?.fate?))
    }

    pub fn arrival(&self) -> Option<u32> {
        self.end().filter(|&(_, fate)| fate == Fate::Home).map(|(instant, _)| instant)
    }
}
