//! The search for a hint, which runs on a thread of its own while the game goes on.

use crate::rules::timeline::solver::{self, HINT_BUDGET, Hint, SearchBudget};
use crate::rules::timeline::{Orders, Timeline};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::thread::JoinHandle;

/// A running search for a hint. Dropping it ends the search.
pub struct HintSearch {
    /// The orders that had been given when the hint was asked for.
    pub orders: Orders,
    budget: Arc<SearchBudget>,
    thread: Option<JoinHandle<Hint>>,
}

impl HintSearch {
    pub fn start(game: Timeline) -> Self {
        let orders = game.state.orders.clone();
        let budget = Arc::new(SearchBudget::new(HINT_BUDGET));
        let thread_budget = Arc::clone(&budget);
        let thread = std::thread::Builder::new().spawn(move || solver::hint(&game, &thread_budget)).ok();
        Self { orders, budget, thread }
    }

    /// Returns the hint once, when the search has ended.
    pub fn take_result(&mut self) -> Option<Hint> {
        self.thread.take_if(|thread| thread.is_finished())?.join().ok()
    }
}

impl Drop for HintSearch {
    fn drop(&mut self) {
        self.budget.store(0, Ordering::Relaxed);
    }
}
