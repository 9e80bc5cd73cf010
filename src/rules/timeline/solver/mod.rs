//! Finds orders that bring the flatter to the goal. Only a hint asks where the player can walk.

mod hint;
mod player_route;
mod search;

use super::{InstantState, Puzzle, Trajectory};
pub use hint::{HINT_BUDGET, Hint, hint};
#[cfg(test)]
pub use player_route::{RouteTarget, find_route};
pub use search::{Search, Verdict};

/// How finely a search tells one state from another.
#[derive(Clone, Copy)]
pub struct Resolution {
    /// Positions nearer to each other than this, across and up, count as one.
    pub cell_size: [f64; 2],
    /// Orders are tried only at multiples of this many instants.
    stride: u32,
    /// A running platform's position counts only while the flatter is within this distance of its track.
    platform_radius: f64,
}

/// Most levels can be solved at these resolutions, in a fraction of the time.
const COARSE: [Resolution; 3] = [
    Resolution { cell_size: [0.5, 1.0], stride: 5, platform_radius: 2.0 },
    Resolution { cell_size: [0.3, 0.5], stride: 3, platform_radius: 3.0 },
    Resolution { cell_size: [0.2, 0.5], stride: 2, platform_radius: f64::MAX },
];
pub const FINE: Resolution = Resolution { cell_size: [0.02, 0.1], stride: 1, platform_radius: f64::MAX };

/// How many more states a search may visit. Another thread can end the search by setting it to 0.
pub type SearchBudget = std::sync::atomic::AtomicU32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    Goal,
    /// The flatter must flip one of the circuits, or touch one of the time pickups, in these masks.
    Trigger {
        circuits: u8,
        pickups: u8,
    },
}

/// Solves a level with as few orders as the search can find.
pub fn solve(puzzle: &Puzzle, budget: &SearchBudget) -> Verdict {
    let verdict = solve_from(puzzle, Objective::Goal, &[InstantState::initial(puzzle)], budget);
    let Verdict::Solved { start, mut steps } = verdict else { return verdict };
    // A coarse search may have gone a long way round.
    for index in (0..steps.len()).rev() {
        let fewer = [&steps[..index], &steps[index + 1..]].concat();
        if Trajectory::new(puzzle, &fewer.clone().into()).arrival_instant().is_some() {
            steps = fewer;
        }
    }
    Verdict::Solved { start, steps }
}

fn solve_from(puzzle: &Puzzle, objective: Objective, starts: &[InstantState], budget: &SearchBudget) -> Verdict {
    let first_verdict = |puzzle, resolutions: &[Resolution]| {
        let run = |&resolution| {
            Search { puzzle, objective, resolution, shift_cost: Some(1), max_cost: usize::MAX }.run(starts, budget)
        };
        resolutions.iter().map(run).find(|verdict| *verdict != Verdict::Impossible)
    };
    let undistorted = puzzle.without_distortions();
    let [coarsest, coarse, finer] = COARSE;
    let verdict = first_verdict(puzzle, &[coarsest]).or_else(|| {
        // Distortions only take solutions away, and the search is far shorter without them.
        if !puzzle.distorted_ranges.is_empty() {
            first_verdict(&undistorted, &[coarsest, coarse, finer, FINE])?;
        }
        first_verdict(puzzle, &[coarse, finer, FINE])
    });
    verdict.unwrap_or(Verdict::Impossible)
}
