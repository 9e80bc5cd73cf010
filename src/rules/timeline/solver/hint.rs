//! Hints: the next order for a player to give or cancel.

use super::player_route::{RouteTarget, find_route};
use super::{Objective, SearchBudget, Verdict, solve_from};
use crate::rules::timeline::{InstantState, TimedOrder, Timeline, Trajectory};

/// A hint's search takes some seconds, and about 100 MB at worst.
pub const HINT_BUDGET: u32 = 2_500_000;
/// The player may have given any number of orders, so only this many of the latest are dropped one by one.
const MAX_ORDERS_DROPPED: usize = 24;
const MAX_ROUTE_NODES: usize = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    AlreadySolved,
    Give(TimedOrder),
    Cancel(TimedOrder),
    Impossible,
    GaveUp,
}

/// A player who is cut off from the goal, a stone or a checkpoint is first led to a switch or a time pickup.
pub fn hint(game: &Timeline, budget: &SearchBudget) -> Hint {
    let lvl = &game.puzzle.lvl;
    let tripped = game.trajectory.states.iter().fold(0, |bits, state| bits | state.machinery.flipped);
    let circuits = lvl.switches.iter().fold(0u8, |bits, switch| bits | 1 << switch.circuit) & !tripped;
    let collected = game.trajectory.at(game.trajectory.length - 1).collected;
    let pickups = (0..lvl.time_pickups.len()).fold(0u8, |bits, index| bits | 1 << index) & !collected;
    let unused = game.puzzle.usable_orders().filter(|&order| game.state.orders.iter().all(|old| old.order != order));
    let mut targets = unused
        .map(|order| RouteTarget::Usable(order, None))
        .chain((!game.state.player_touched_goal).then_some(RouteTarget::Goal));
    let is_cut_off =
        circuits | pickups != 0 && targets.any(|target| find_route(game, target, MAX_ROUTE_NODES).is_none());
    match is_cut_off.then(|| step_towards(Objective::Trigger { circuits, pickups }, game, budget)) {
        Some(step @ (Hint::Give(_) | Hint::Cancel(_))) => step,
        _ if game.trajectory.arrival_instant().is_some() => Hint::AlreadySolved,
        _ => step_towards(Objective::Goal, game, budget),
    }
}

/// The next step of the shortest solution that starts from the orders so far. The latest of those may have to go.
fn step_towards(objective: Objective, game: &Timeline, budget: &SearchBudget) -> Hint {
    let puzzle = &*game.puzzle;
    let orders = &game.state.orders;
    let counts: Vec<_> = (1..=orders.len()).rev().take(MAX_ORDERS_DROPPED).chain([0]).collect();
    let state_after = |&count: &usize| match orders[..count].last() {
        Some(last) => *Trajectory::new(puzzle, &orders[..count].to_vec().into()).at(last.instant),
        None => InstantState::initial(puzzle),
    };
    let (mut wanted, mut unwanted) =
        match solve_from(puzzle, objective, &counts.iter().map(state_after).collect::<Vec<_>>(), budget) {
            Verdict::Solved { start, steps } => (steps, orders[counts[start]..].to_vec()),
            Verdict::Impossible => return Hint::Impossible,
            Verdict::GaveUp => return Hint::GaveUp,
        };
    wanted.retain(|step| unwanted.iter().position(|other| other == step).map(|index| unwanted.remove(index)).is_none());
    // The orders that are to change may be what lets the player reach a stone.
    let first_shift = wanted
        .iter()
        .filter(|step| step.instant < game.trajectory.length)
        .find(|step| !step.order.is_for_flatter() && orders.iter().all(|old| old.order != step.order));
    // An order that lies in time which has been taken back is out of the player's reach.
    match (first_shift, unwanted.iter().rfind(|old| old.instant < game.trajectory.length)) {
        (None, Some(&last)) => Hint::Cancel(last),
        _ => first_shift.or(wanted.first()).map_or(Hint::GaveUp, |&step| Hint::Give(step)),
    }
}
