//! Says what has stopped the tester, in the editor's axes and units.

use super::graph::{EXIT, Gate, Move, MoveGraph};
use super::planner::{Search, Setbacks};
use crate::formats::map::to_quake;
use crate::formats::text::quoted;
use crate::geometry::{Vec3, to_f64};
use crate::rules::campaign::level_def::TriggerEffect;
use crate::rules::campaign::{Campaign, DoorKey, MoverKind};
use cgmath::MetricSpace;

fn in_map_units(point: Vec3) -> String {
    let point = to_quake(to_f64(point)).map(|part| part.round() + 0.0);
    format!("({} {} {})", point.x, point.y, point.z)
}

fn describe_gate(game: &Campaign, gate: Gate) -> String {
    let level_def = &game.level_def;
    let index = match gate {
        Gate::Mover(index, _) => index,
        Gate::Teleporter(index) => {
            let place = level_def.triggers[index as usize]
                .bounds
                .map(|bounds| in_map_units(bounds.centre()))
                .unwrap_or_default();
            return format!(
                "the teleporter at {place} works only when its name is fired, and nothing within reach fires it"
            );
        }
    };
    let def = &level_def.mover_defs[index as usize];
    let kind = match def.kind {
        MoverKind::Door => "door",
        MoverKind::Lift => "lift",
        MoverKind::Train => "train",
        MoverKind::Switch | MoverKind::Fixed => "wall",
    };
    let mut team = level_def.mover_defs[def.leader as usize]
        .team
        .iter()
        .filter_map(|&member| level_def.mover_defs[member as usize].name);
    let name = team.next().and_then(|own| level_def.name_indices.iter().find(|&(_, &index)| index == own));
    let cause = match (def.key, name) {
        (Some(DoorKey::Silver), _) => "needs the silver key, and none is within reach".into(),
        (Some(DoorKey::Gold), _) => "needs the gold key, and none is within reach".into(),
        (None, Some((name, _))) => {
            format!("waits for {} to be fired, and nothing within reach does that", quoted(name))
        }
        (None, None) => "is in the way, and nothing moves it".into(),
    };
    format!("the {kind} at {} {cause}", in_map_units(def.bounds.centre()))
}

fn describe_link(graph: &MoveGraph, (from, index): (u32, u32)) -> String {
    let link = graph.link(index);
    let what = match link.kind {
        Move::Leap | Move::Drop => "cross the gap",
        Move::Climb => "climb the ledge",
        Move::Ride => "ride",
        Move::Walk | Move::Crawl | Move::Swim => "get",
    };
    format!("it cannot {what} from {} to {}", in_map_units(graph.place(from).feet), in_map_units(link.aim))
}

pub fn reason(game: &Campaign, graph: &MoveGraph, setbacks: &Setbacks, from: u32) -> String {
    let level_def = &game.level_def;
    let feet = game.player().body.feet;
    let exits = level_def.triggers.iter().filter(|trigger| matches!(trigger.effect, TriggerEffect::Exit(_)));
    let Some(exit) =
        exits.filter_map(|trigger| trigger.bounds).min_by_key(|bounds| bounds.centre().distance2(feet).to_bits())
    else {
        let living = game.state.enemies.iter().find(|enemy| enemy.health > 0);
        return living.map_or("the level has no exit and no enemies".into(), |enemy| {
            format!("the level has no exit, and the enemy at {} is out of reach", in_map_units(enemy.body.feet))
        });
    };
    let no_setbacks = Setbacks::default();
    let hopeful = Search::run(game, graph, &no_setbacks, from, true);
    if !hopeful.has_reached(EXIT) {
        let nearest = hopeful.nearest_to(&exit).unwrap_or(feet);
        return format!(
            "a gap or a wall cuts off the exit at {}; the nearest that it can get is {}",
            in_map_units(exit.centre()),
            in_map_units(nearest)
        );
    }
    let route = hopeful.route_to(EXIT);
    let gates = || route.iter().rev().flat_map(|&(_, index)| graph.gates(graph.link(index))).copied();
    if let Some(gate) = gates().find(|&gate| !hopeful.can_open(gate)) {
        return describe_gate(game, gate);
    }
    // What opens a gate may lie behind that gate.
    let real = Search::run(game, graph, &no_setbacks, from, false);
    if let Some(gate) = gates().find(|&gate| !real.can_open(gate)).filter(|_| real.plan().is_none()) {
        return describe_gate(game, gate);
    }
    let next = hopeful.plan().map(|plan| (plan.route, plan.task.and_then(|task| task.bounds(game))));
    let (next_route, task_bounds) = next.unwrap_or_default();
    let failed =
        next_route.iter().rev().chain(route.iter().rev()).find(|(_, index)| setbacks.link_failures.contains_key(index));
    match (failed, task_bounds) {
        (Some(&link), _) => describe_link(graph, link),
        (None, Some(bounds)) => format!(
            "it cannot work the switch, key or trigger at {}, or get from there to its door in time",
            in_map_units(bounds.centre())
        ),
        (None, None) => format!("it has run out of time on the way to the exit at {}", in_map_units(exit.centre())),
    }
}
