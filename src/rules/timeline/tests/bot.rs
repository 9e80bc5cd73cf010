//! A bot that plays a level with the keys that a person has.

use super::parse_order;
use crate::input::{Actions, Input};
use crate::rules::timeline::solver::{Hint, RouteTarget, find_route, hint};
use crate::rules::timeline::{Heading, Order, TimedOrder, Timeline, TimelineEvent};

const MAX_ROUTE_NODES: usize = 300_000;

fn press(game: &mut Timeline, keys: &[Actions], inputs: &mut Vec<Input>) {
    for &keys in keys {
        let mut events = Vec::new();
        game.tick(&keys.into(), &mut events);
        assert!(
            !events.iter().any(|event| matches!(event, TimelineEvent::Refused(_))),
            "{events:?} after {:?}",
            game.state.orders
        );
        inputs.push(keys.into());
    }
}

fn go_and_press(game: &mut Timeline, target: RouteTarget, key: Actions, inputs: &mut Vec<Input>) {
    let path = find_route(game, target, MAX_ROUTE_NODES)
        .unwrap_or_else(|| panic!("no way to {target:?} after {:?}", game.state.orders));
    press(game, &[&path[..], &[key], &[Actions::empty(); 40]].concat(), inputs);
}

fn walk_and_give_order(game: &mut Timeline, TimedOrder { instant, order }: TimedOrder, inputs: &mut Vec<Input>) {
    let key = match order {
        Order::Shift(_) | Order::Checkpoint(_) => {
            return go_and_press(game, RouteTarget::Usable(order, Some(instant)), Actions::STONE, inputs);
        }
        Order::Jump => Actions::ORDER_JUMP,
        Order::Move(Heading::Forward) => Actions::ORDER_FORWARD,
        Order::Move(Heading::Back) => Actions::ORDER_BACK,
        Order::Move(Heading::Stop) => Actions::ORDER_STOP,
    };
    go_and_press(game, RouteTarget::Instant(instant), key, inputs);
}

fn walk_to_goal(game: &mut Timeline, inputs: &mut Vec<Input>) {
    go_and_press(game, RouteTarget::Goal, Actions::empty(), inputs);
    press(game, &vec![Actions::empty(); 6 * game.trajectory.arrival_instant().unwrap_or(0) as usize], inputs);
}

/// Plays a script, then walks to the goal. The script has orders as [`parse_order`] reads them, and `u` to undo.
pub fn play(game: &mut Timeline, script: &str) -> Vec<Input> {
    let mut inputs = Vec::new();
    press(game, &[Actions::empty(); 150], &mut inputs);
    for word in script.split_whitespace() {
        match word {
            "u" => press(game, &[Actions::UNDO, Actions::empty()], &mut inputs),
            _ => walk_and_give_order(game, parse_order(word), &mut inputs),
        }
    }
    walk_to_goal(game, &mut inputs);
    inputs
}

pub fn follow_hints(game: &mut Timeline) {
    let inputs = &mut Vec::new();
    for _ in 0..40 {
        match hint(game, &crate::rules::timeline::solver::HINT_BUDGET.into()) {
            Hint::Give(step) => walk_and_give_order(game, step, inputs),
            Hint::Cancel(TimedOrder { instant, order }) if !order.is_for_flatter() => {
                go_and_press(game, RouteTarget::Usable(order, Some(instant)), Actions::CANCEL, inputs)
            }
            Hint::Cancel(step) => walk_and_give_order(game, step, inputs),
            Hint::AlreadySolved => return walk_to_goal(game, inputs),
            other => panic!("{other:?} after {:?}", game.state.orders),
        }
    }
}
