//! Finds the player's route to a target, with the keys that a person has.

use crate::input::Actions;
use crate::rules::timeline::player::{MoveEvent, TimelinePlayer};
use crate::rules::timeline::puzzle::touches_box;
use crate::rules::timeline::{GOAL_SIZE, InstantState, Order, SolidId, Timeline};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// How long each choice of keys is held.
const HOLD_TICKS: usize = 12;

#[derive(Clone, Copy, Debug)]
pub enum RouteTarget {
    #[cfg(test)]
    Instant(u32),
    /// The route ends within reach of a stone or a checkpoint, at the given instant or else at any.
    Usable(Order, Option<u32>),
    Goal,
}

/// The keys to hold at each tick. `None` if no route is found within `max_nodes`.
pub fn find_route(game: &Timeline, target: RouteTarget, max_nodes: usize) -> Option<Vec<Actions>> {
    let puzzle = &*game.puzzle;
    let trajectory = &game.trajectory;
    let (destination, instant) = match target {
        #[cfg(test)]
        RouteTarget::Instant(instant) => (None, Some(instant)),
        RouteTarget::Usable(Order::Shift(stone), instant) => (
            Some(puzzle.shape_and_origin(SolidId::Stone(stone), &trajectory.at(instant.unwrap_or(0)).machinery).1),
            instant,
        ),
        RouteTarget::Usable(Order::Checkpoint(index), instant) => {
            (Some(puzzle.lvl.checkpoints[usize::from(index)].position), instant)
        }
        RouteTarget::Usable(..) => return None,
        RouteTarget::Goal => (Some(puzzle.lvl.goal), None),
    };
    let has_arrived = |player: &TimelinePlayer| match target {
        RouteTarget::Goal => touches_box(puzzle.lvl.goal, GOAL_SIZE, player.body.position.y, player.body.position),
        _ if !player.body.is_standing || instant.is_some_and(|instant| instant != player.instant()) => false,
        #[cfg(test)]
        RouteTarget::Instant(_) => true,
        RouteTarget::Usable(order, _) => {
            let ground = player.body.ground(puzzle.slice(&trajectory.at(player.instant()).machinery));
            player.usable_in_reach(puzzle, trajectory) == Some(order)
                && !matches!(ground, Some((_, SolidId::Stone(stone))) if order == Order::Shift(stone))
                && ground.is_some()
        }
    };
    let distance = |player: &TimelinePlayer| {
        let across = destination.map_or(0.0, |destination| {
            (destination.x - player.body.position.x).abs() + (destination.y - player.body.position.y).abs() / 3.0
        });
        across + instant.map_or(0.0, |instant| f64::from(instant.abs_diff(player.instant())) / 10.0)
    };
    let is_like_first = |state: &InstantState| {
        puzzle.solids().all(|solid| {
            puzzle.shape_and_origin(solid, &state.machinery).1
                == puzzle.shape_and_origin(solid, &trajectory.at(0).machinery).1
        })
    };
    let depth_matters = instant.is_some() || !trajectory.states.iter().all(is_like_first);
    let mut choices = Vec::new();
    for jump in [Actions::empty(), Actions::JUMP] {
        for along in
            [Actions::empty(), Actions::FORWARD, Actions::BACK].into_iter().take(if depth_matters { 3 } else { 1 })
        {
            choices.extend([Actions::empty(), Actions::LEFT, Actions::RIGHT].map(|across| jump | along | across));
        }
    }
    let mut nodes = vec![(game.state.player, 0, Actions::empty(), 0.0)];
    let mut open = BinaryHeap::from([(Reverse(0), 0)]);
    let mut visited = HashSet::new();
    let keys_to = |nodes: &[(TimelinePlayer, usize, Actions, f64)], mut node: usize| {
        let mut keys = Vec::new();
        while node > 0 {
            keys.splice(..0, [nodes[node].2; HOLD_TICKS]);
            node = nodes[node].1;
        }
        keys
    };
    if has_arrived(&game.state.player) {
        return Some(Vec::new());
    }
    while let Some((_, node)) = open.pop().filter(|_| nodes.len() < max_nodes) {
        let (from, .., cost) = nodes[node];
        'choices: for &keys in choices.iter().filter(|keys| from.body.is_standing || !keys.contains(Actions::JUMP)) {
            let mut player = from;
            for tick in 1..=HOLD_TICKS {
                if player.tick(puzzle, trajectory, &keys.into()) == Some(MoveEvent::FellOut) {
                    continue 'choices;
                }
                if has_arrived(&player) {
                    return Some([keys_to(&nodes, node), vec![keys; tick]].concat());
                }
            }
            let cells = [
                player.body.position.x / 0.35,
                player.body.position.y / 0.5,
                player.depth / 0.35,
                player.body.vertical_speed / 1.1,
            ];
            if visited.insert(cells.map(|cell| cell.round() as i32)) {
                let cost = cost + if keys.contains(Actions::JUMP) { 0.6 } else { 0.2 };
                open.push((Reverse((100.0 * (cost + distance(&player))) as u32), nodes.len()));
                nodes.push((player, node, keys, cost));
            }
        }
    }
    None
}
