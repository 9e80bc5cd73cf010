//! Finds orders that bring the flatter home. It does not ask where the player can walk.

mod search;

use super::{Life, Moment, Orders, Puzzle, Timed};
pub use search::{Search, Verdict};

/// How finely a search tells one life from another.
#[derive(Clone, Copy)]
pub struct Grain {
    /// Places nearer to each other than this, across and up, count as one.
    pub cell: [f64; 2],
    /// Steps are tried only at every so many instants.
    stride: u32,
    /// Where a running platform is counts only within this distance of its track.
    sight: f64,
}

/// Most levels give way to these, in a fraction of the time.
const COARSE: [Grain; 3] = [
    Grain { cell: [0.5, 1.0], stride: 5, sight: 2.0 },
    Grain { cell: [0.3, 0.5], stride: 3, sight: 3.0 },
    Grain { cell: [0.2, 0.5], stride: 2, sight: f64::MAX },
];
pub const FINE: Grain = Grain { cell: [0.02, 0.1], stride: 1, sight: f64::MAX };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    AlreadyHome,
    Give(Timed),
    Cancel(Timed),
    Impossible,
    GaveUp,
}

/// With as few steps as it can find. `effort` is how many moments it may look at; what is left of it stays there.
pub fn solve(puzzle: &Puzzle, effort: &mut u64) -> Verdict {
    let verdict = from_starts(puzzle, &[Moment::first(puzzle)], effort);
    let Verdict::Solved { start, mut steps } = verdict else { return verdict };
    // A coarse search may have gone a long way round.
    for place in (0..steps.len()).rev() {
        let fewer = [&steps[..place], &steps[place + 1..]].concat();
        if Life::new(puzzle, &fewer.clone().into()).arrival().is_some() {
            steps = fewer;
        }
    }
    Verdict::Solved { start, steps }
}

fn from_starts(puzzle: &Puzzle, starts: &[Moment], effort: &mut u64) -> Verdict {
    let mut run = |grain| Search { puzzle, grain, shift_cost: Some(1), most_cost: usize::MAX }.run(starts, effort);
    let mut verdicts = COARSE.into_iter().chain([FINE]).map(&mut run);
    verdicts.find(|verdict| *verdict != Verdict::Impossible).unwrap_or(Verdict::Impossible)
}

/// The next step of the shortest way on from the orders so far, of which the latest may have to go.
pub fn hint(puzzle: &Puzzle, orders: &Orders, mut effort: u64) -> Hint {
    /// The player may have given any number.
    const MOST_TAKEN_BACK: usize = 24;
    if Life::new(puzzle, orders).arrival().is_some() {
        return Hint::AlreadyHome;
    }
    let after = |count: usize| match orders[..count].last() {
        Some(last) => *Life::new(puzzle, &orders[..count].to_vec().into()).at(last.instant),
        None => Moment::first(puzzle),
    };
    let starts: Vec<_> = (1..=orders.len()).rev().take(MOST_TAKEN_BACK).chain([0]).map(after).collect();
    match from_starts(puzzle, &starts, &mut effort) {
        Verdict::Solved { start: 0, steps } => steps.first().map_or(Hint::AlreadyHome, |&step| Hint::Give(step)),
        Verdict::Solved { .. } => Hint::Cancel(orders[orders.len() - 1]),
        Verdict::Impossible => Hint::Impossible,
        Verdict::GaveUp => Hint::GaveUp,
    }
}
