//! Finds the player's route to a target, with the keys that a person has.

use crate::input::Actions;
use crate::timeline::player::{Player, Stride};
use crate::timeline::puzzle::touches;
use crate::timeline::{GOAL_SIZE, Game, Moment, Part};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// How long each choice of keys is held.
const TICKS: usize = 12;

#[derive(Clone, Copy, Debug)]
pub enum Target {
    #[cfg(test)]
    Instant(u32),
    /// Within reach of a stone, at the given instant or else at any.
    Stone(u8, Option<u32>),
    Goal,
}

/// The keys to hold at each tick. `None` if no route is found within `max_nodes`.
pub fn route(game: &Game, target: Target, patience: usize) -> Option<Vec<Actions>> {
    let puzzle = &*game.puzzle;
    let life = &game.life;
    let (place, instant) = match target {
        #[cfg(test)]
        Target::Instant(instant) => (None, Some(instant)),
        Target::Stone(stone, instant) => {
            (Some(puzzle.locate(Part::Stone(stone), &life.at(instant.unwrap_or(0)).machinery).1), instant)
        }
        Target::Goal => (Some(puzzle.lvl.goal), None),
    };
    let has_arrived = |player: &Player| match target {
        Target::Goal => touches(puzzle.lvl.goal, GOAL_SIZE, player.body.at.y, player.body.at),
        _ if !player.body.is_standing || instant.is_some_and(|instant| instant != player.instant()) => false,
        #[cfg(test)]
        Target::Instant(_) => true,
        Target::Stone(stone, _) => {
            let ground = player.body.ground(puzzle.slice(&life.at(player.instant()).machinery));
            player.stone_in_reach(puzzle, life) == Some(stone)
                && ground.is_some_and(|(_, part)| part != Part::Stone(stone))
        }
    };
    let distance = |player: &Player| {
        let across =
            place.map_or(0.0, |place| (place.x - player.body.at.x).abs() + (place.y - player.body.at.y).abs() / 3.0);
        across + instant.map_or(0.0, |instant| f64::from(instant.abs_diff(player.instant())) / 10.0)
    };
    let is_alike = |moment: &Moment| {
        puzzle
            .parts()
            .all(|part| puzzle.locate(part, &moment.machinery).1 == puzzle.locate(part, &life.at(0).machinery).1)
    };
    let depth_matters = instant.is_some() || !life.moments.iter().all(is_alike);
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
    let mut met = HashSet::new();
    let keys_to = |nodes: &[(Player, usize, Actions, f64)], mut node: usize| {
        let mut keys = Vec::new();
        while node > 0 {
            keys.splice(..0, [nodes[node].2; TICKS]);
            node = nodes[node].1;
        }
        keys
    };
    if has_arrived(&game.state.player) {
        return Some(Vec::new());
    }
    while let Some((_, node)) = open.pop().filter(|_| nodes.len() < patience) {
        let (from, .., cost) = nodes[node];
        'choices: for &keys in choices.iter().filter(|keys| from.body.is_standing || !keys.contains(Actions::JUMP)) {
            let mut player = from;
            for tick in 1..=TICKS {
                if player.tick(puzzle, life, &keys.into()) == Some(Stride::FellOut) {
                    continue 'choices;
                }
                if has_arrived(&player) {
                    return Some([keys_to(&nodes, node), vec![keys; tick]].concat());
                }
            }
            let cells = [player.body.at.x / 0.35, player.body.at.y / 0.5, player.depth / 0.35, player.body.rise / 1.1];
            if met.insert(cells.map(|cell| cell.round() as i32)) {
                let cost = cost + if keys.contains(Actions::JUMP) { 0.6 } else { 0.2 };
                open.push((Reverse((100.0 * (cost + distance(&player))) as u32), nodes.len()));
                nodes.push((player, node, keys, cost));
            }
        }
    }
    None
}
