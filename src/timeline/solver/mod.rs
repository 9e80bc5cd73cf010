//! Finds orders that bring the flatter to the goal. Only a hint asks where the player can walk.

mod hint;
mod route;
mod search;

use super::{Life, Moment, Puzzle};
pub use hint::{HINT_EFFORT, Hint, hint};
#[cfg(test)]
pub use route::{Target, route};
pub use search::{Search, Verdict};

/// How finely a search tells one state from another.
#[derive(Clone, Copy)]
pub struct Grain {
    /// Positions nearer to each other than this, across and up, count as one.
    pub cell: [f64; 2],
    /// Orders are tried only at multiples of this many instants.
    stride: u32,
    /// A running platform's position counts only while the flatter is within this distance of its track.
    sight: f64,
}

/// Most levels can be solved at these resolutions, in a fraction of the time.
const COARSE: [Grain; 3] = [
    Grain { cell: [0.5, 1.0], stride: 5, sight: 2.0 },
    Grain { cell: [0.3, 0.5], stride: 3, sight: 3.0 },
    Grain { cell: [0.2, 0.5], stride: 2, sight: f64::MAX },
];
pub const FINE: Grain = Grain { cell: [0.02, 0.1], stride: 1, sight: f64::MAX };

/// How many more states a search may visit. Another thread can end the search by setting it to 0.
pub type Effort = std::sync::atomic::AtomicU32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Home,
    /// Flip any of the circuits in this mask.
    Switch(u8),
}

/// Solves a level with as few orders as the search can find.
pub fn solve(puzzle: &Puzzle, effort: &Effort) -> Verdict {
    let verdict = from_starts(puzzle, Aim::Home, &[Moment::first(puzzle)], effort);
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

fn from_starts(puzzle: &Puzzle, aim: Aim, starts: &[Moment], effort: &Effort) -> Verdict {
    let first_verdict = |puzzle, grains: &[Grain]| {
        let run =
            |&grain| Search { puzzle, aim, grain, shift_cost: Some(1), most_cost: usize::MAX }.run(starts, effort);
        grains.iter().map(run).find(|verdict| *verdict != Verdict::Impossible)
    };
    let undistorted = puzzle.without_distortions();
    let [coarsest, coarse, finer] = COARSE;
    let verdict = first_verdict(puzzle, &[coarsest]).or_else(|| {
        // Distortions only take solutions away, and the search is far shorter without them.
        if !puzzle.deaf_spells.is_empty() {
            first_verdict(&undistorted, &[coarsest, coarse, finer, FINE])?;
        }
        first_verdict(puzzle, &[coarse, finer, FINE])
    });
    verdict.unwrap_or(Verdict::Impossible)
}
