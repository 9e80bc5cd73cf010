//! Hints: the next order for a player to give or cancel.

use super::route::{Target, route};
use super::{Aim, Effort, Verdict, from_starts};
use crate::timeline::{Game, Life, Moment, Order, Timed};

/// A hint's search takes some seconds, and about 100 MB at worst.
pub const HINT_EFFORT: u32 = 2_500_000;
/// The player may have given any number of orders, so only this many of the latest are dropped one by one.
const MOST_TAKEN_BACK: usize = 24;
const PLACES_TRIED: usize = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    AlreadyHome,
    Give(Timed),
    Cancel(Timed),
    Impossible,
    GaveUp,
}

/// A player who is cut off from the goal or from a stone is first led to a switch.
pub fn hint(game: &Game, effort: &Effort) -> Hint {
    let lvl = &game.puzzle.lvl;
    let tripped = game.life.moments.iter().fold(0, |bits, moment| bits | moment.machinery.flipped);
    let untripped = lvl.switches.iter().fold(0u8, |bits, switch| bits | 1 << switch.circuit) & !tripped;
    let unshifted = (0..lvl.stones.len() as u8)
        .filter(|&stone| game.state.orders.iter().all(|timed| timed.order != Order::Shift(stone)));
    let mut needs = unshifted
        .map(|stone| Target::Stone(stone, None))
        .chain((!game.state.player_has_touched).then_some(Target::Goal));
    let is_cut_off = untripped != 0 && needs.any(|target| route(game, target, PLACES_TRIED).is_none());
    match is_cut_off.then(|| step_towards(Aim::Switch(untripped), game, effort)) {
        Some(step @ (Hint::Give(_) | Hint::Cancel(_))) => step,
        _ if game.life.arrival().is_some() => Hint::AlreadyHome,
        _ => step_towards(Aim::Home, game, effort),
    }
}

/// The next step of the shortest solution that starts from the orders so far. The latest of those may have to go.
fn step_towards(aim: Aim, game: &Game, effort: &Effort) -> Hint {
    let puzzle = &*game.puzzle;
    let orders = &game.state.orders;
    let counts: Vec<_> = (1..=orders.len()).rev().take(MOST_TAKEN_BACK).chain([0]).collect();
    let after = |&count: &usize| match orders[..count].last() {
        Some(last) => *Life::new(puzzle, &orders[..count].to_vec().into()).at(last.instant),
        None => Moment::first(puzzle),
    };
    let (mut wanted, mut unwanted) =
        match from_starts(puzzle, aim, &counts.iter().map(after).collect::<Vec<_>>(), effort) {
            Verdict::Solved { start, steps } => (steps, orders[counts[start]..].to_vec()),
            Verdict::Impossible => return Hint::Impossible,
            Verdict::GaveUp => return Hint::GaveUp,
        };
    wanted.retain(|step| unwanted.iter().position(|other| other == step).map(|place| unwanted.remove(place)).is_none());
    // The orders that are to change may be what lets the player reach a stone.
    let first_shift =
        wanted.iter().find(|step| !step.order.is_for_the_flatter() && orders.iter().all(|old| old.order != step.order));
    match (first_shift, unwanted.last()) {
        (None, Some(&last)) => Hint::Cancel(last),
        _ => first_shift.or(wanted.first()).map_or(Hint::GaveUp, |&step| Hint::Give(step)),
    }
}
