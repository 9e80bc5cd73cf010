//! Plays a level with the keys that a person has, finding its own way from each order's instant to the next.

use super::timed;
use crate::input::{Actions, Input};
use crate::timeline::player::{Player, Stride};
use crate::timeline::puzzle::touches;
use crate::timeline::{Event, GOAL_SIZE, Game, Heading, Order, Part, Timed};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

/// How long each choice of keys is held.
const TICKS: usize = 12;

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Instant(u32),
    Stone(u8, u32),
    Goal,
}

/// The keys for each tick, if there is a way.
pub fn route(game: &Game, target: Target) -> Option<Vec<Actions>> {
    let (puzzle, life) = (&*game.puzzle, &game.life);
    let (place, instant) = match target {
        Target::Instant(instant) => (None, Some(instant)),
        Target::Stone(stone, instant) => {
            (Some(puzzle.locate(Part::Stone(stone), &life.at(instant).machinery).1), Some(instant))
        }
        Target::Goal => (Some(puzzle.lvl.goal), None),
    };
    let has_arrived = |player: &Player| match target {
        Target::Goal => touches(puzzle.lvl.goal, GOAL_SIZE, player.body.at.y, player.body.at),
        _ if !player.body.is_standing || Some(player.instant()) != instant => false,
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
    let mut choices = Vec::new();
    for jump in [Actions::empty(), Actions::JUMP] {
        for along in [Actions::empty(), Actions::FORWARD, Actions::BACK] {
            choices.extend([Actions::empty(), Actions::LEFT, Actions::RIGHT].map(|across| jump | along | across));
        }
    }
    let (mut nodes, mut open, mut met) =
        (vec![(game.state.player, 0, Actions::empty(), 0.0)], BinaryHeap::from([(Reverse(0), 0)]), HashSet::new());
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
    while let Some((_, node)) = open.pop() {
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

/// The script has orders as [`timed`] reads them, `u` to undo, and `g` to go to the goal.
pub fn play(game: &mut Game, script: &str) -> Vec<Input> {
    let mut inputs = Vec::new();
    let mut press = |game: &mut Game, keys: Vec<Actions>| {
        for keys in keys {
            let mut events = Vec::new();
            game.tick(&keys.into(), &mut events);
            assert!(
                !events.iter().any(|event| matches!(event, Event::Refused(_))),
                "{events:?} after {:?}",
                game.state.orders
            );
            inputs.push(keys.into());
        }
    };
    let rest = |ticks| vec![Actions::empty(); ticks];
    press(game, rest(150));
    for word in script.split_whitespace() {
        let (target, key) = match (word, (word.len() > 1).then(|| timed(word))) {
            (_, Some(Timed { instant, order })) => match order {
                Order::Shift(stone) => (Some(Target::Stone(stone, instant)), Actions::STONE),
                Order::Jump => (Some(Target::Instant(instant)), Actions::ORDER_JUMP),
                Order::Move(Heading::Forward) => (Some(Target::Instant(instant)), Actions::ORDER_FORWARD),
                Order::Move(Heading::Back) => (Some(Target::Instant(instant)), Actions::ORDER_BACK),
                Order::Move(Heading::Stop) => (Some(Target::Instant(instant)), Actions::ORDER_STOP),
            },
            ("u", _) => (None, Actions::UNDO),
            _ => (Some(Target::Goal), Actions::empty()),
        };
        let way = target.map(|target| route(game, target).unwrap_or_else(|| panic!("no way to {word} in {script}")));
        press(game, [way.unwrap_or_default(), vec![key], rest(40)].concat());
    }
    while !game.is_completed() && game.state.front + 1 < game.puzzle.lvl.length {
        press(game, rest(1));
    }
    press(game, rest(5 * game.life.arrival().unwrap_or(0) as usize));
    inputs
}
