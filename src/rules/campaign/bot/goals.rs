//! The bot's choice of goal: first what it needs, then what it has not seen, and last the exit.

use super::memory::Knowledge;
use super::{Bot, BotView};
use crate::geometry::Vec3;
use crate::rules::campaign::collision::body_box;
use crate::rules::campaign::nav::{NavLink, NavLinkKind, PathQuery, Terrain};
use crate::rules::campaign::physics::STANDING_HEIGHT;
use crate::rules::campaign::{Ammunition, Inventory, MoverKind, ObjectId, Pickup, TriggerEffect};
use cgmath::{MetricSpace, vec3};
use std::collections::BTreeMap;

const REPLAN_TICKS: u32 = 150;
const UNLIMITED_COST: f32 = f32::MAX;
const URGENT_HEALTH: i32 = 45;
/// What a bot with a destination pays for an item on the side.
const DETOUR_COST: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BotGoal {
    Fetch {
        item: u32,
        is_urgent: bool,
    },
    PressSwitch(u32),
    /// The bot goes back to where it saw a shootable switch from.
    ShootSwitch(u32),
    Explore(u32),
    Visit(u32),
    /// The bot goes to its destination.
    Travel,
    Exit,
}

/// The highest path cost that the bot would pay for a pickup.
fn max_pickup_cost(pickup: Pickup, inventory: &Inventory) -> f32 {
    match pickup {
        _ if !inventory.can_use(pickup) => 0.0,
        Pickup::DoorKey(_) | Pickup::Weapon(_) | Pickup::MegaHealth(_) | Pickup::PowerUp(_) => UNLIMITED_COST,
        Pickup::Armour(_) => 200.0,
        Pickup::Health(_) if inventory.health < URGENT_HEALTH => 400.0,
        Pickup::Health(gain) if inventory.health + gain <= 105 => 90.0,
        Pickup::Health(_) => 0.0,
        Pickup::Ammunition(kind, _) if inventory.count(kind) < if kind == Ammunition::Bullets { 25 } else { 5 } => {
            200.0
        }
        Pickup::Ammunition(..) => 60.0,
    }
}

impl Bot {
    pub(super) fn update_goal(&mut self, view: BotView) {
        let is_done = match self.goal {
            Some(BotGoal::Fetch { item, .. }) => view.game.item_position(item).is_none(),
            Some(BotGoal::PressSwitch(mover) | BotGoal::ShootSwitch(mover)) => {
                self.memory.movers[mover as usize] == Knowledge::Tried
            }
            Some(BotGoal::Explore(node)) => self.memory.is_explored[node as usize],
            Some(BotGoal::Visit(node)) => self.memory.is_visited[node as usize],
            Some(BotGoal::Travel) => self.follower.is_at_end(),
            Some(BotGoal::Exit) | None => false,
        };
        let has_failed = !is_done && self.goal.is_some() && self.follower.has_finished();
        match self.goal.filter(|_| has_failed) {
            Some(BotGoal::Fetch { item, .. }) => self.memory.note_failure(view, ObjectId::Item(item)),
            Some(BotGoal::PressSwitch(mover) | BotGoal::ShootSwitch(mover)) => {
                self.memory.note_failure(view, ObjectId::Mover(mover))
            }
            Some(BotGoal::Explore(node) | BotGoal::Visit(node)) => {
                self.memory.is_explored[node as usize] = true;
                self.memory.is_visited[node as usize] = true;
            }
            Some(BotGoal::Exit | BotGoal::Travel) | None => {}
        }
        // A bot that starts in the air finds no goal until it has landed.
        let is_aimless = self.goal.is_none() && view.game.level_def.rules.ruleset().has_quake_entities;
        let is_due = is_done
            || has_failed
            || self.follower.is_off_route(view)
            || view.clock() >= self.replan_at && (is_aimless || !self.follower.is_at_end());
        if is_due && !self.follower.is_in_transit(view) {
            self.replan_at = view.clock() + REPLAN_TICKS;
            self.choose_goal(view);
        }
    }

    /// The nodes from which something wanted can be reached, each with its goal and the highest cost worth paying.
    fn wanted_nodes(&self, view: BotView) -> BTreeMap<u32, (BotGoal, f32)> {
        let level_def = &view.game.level_def;
        let nav = view.game.level_def.nav();
        let inventory = &view.game.player().inventory;
        let has_boss = view.game.state.active_boss().is_some();
        let mut wanted_nodes = BTreeMap::new();
        for (item, _) in
            (0..).zip(&self.memory.items).filter(|(_, knowledge)| matches!(knowledge, Knowledge::SeenFrom(_)))
        {
            let pickup = level_def.item_spawns[item as usize].pickup;
            let Some(position) = view.game.item_position(item).filter(|_| max_pickup_cost(pickup, inventory) > 0.0)
            else {
                continue;
            };
            let is_urgent = match pickup {
                Pickup::Health(_) => inventory.health < URGENT_HEALTH,
                // A fight with a boss does not end by itself, and outlasts what the bot carries.
                Pickup::Ammunition(kind, _) => has_boss && inventory.count(kind) < 5,
                _ => false,
            };
            let goal = BotGoal::Fetch { item, is_urgent };
            let max_cost = match pickup {
                _ if self.destination.is_none() => max_pickup_cost(pickup, inventory),
                // A companion leaves to its partners what it does not need.
                _ if !level_def.is_arena() => {
                    if is_urgent {
                        DETOUR_COST
                    } else {
                        0.0
                    }
                }
                Pickup::Weapon(weapon) if inventory.can_fire(weapon) => 0.0,
                _ => max_pickup_cost(pickup, inventory).min(4.0 * DETOUR_COST),
            };
            let reaches = |&node: &u32| {
                body_box(nav.node(node).feet, STANDING_HEIGHT).intersects(&body_box(position, 4.0).expanded(0.8))
            };
            wanted_nodes.extend(nav.nodes_near(position, 4.0).filter(reaches).map(|node| (node, (goal, max_cost))));
        }
        for (index, (&knowledge, def)) in (0..).zip(self.memory.movers.iter().zip(&level_def.mover_defs)) {
            let Knowledge::SeenFrom(vantage) = knowledge else { continue };
            if self.destination.is_some() {
                break;
            }
            if def.kind == MoverKind::Switch && def.is_shootable {
                wanted_nodes
                    .extend(nav.node_under(vantage).map(|node| (node, (BotGoal::ShootSwitch(index), UNLIMITED_COST))));
            } else if def.kind == MoverKind::Switch {
                let reaches = |&node: &u32| {
                    let feet = nav.node(node).feet;
                    let movers = &view.game.state.movers;
                    let sees = || {
                        level_def
                            .raycast(movers, feet + vec3(0.0, 4.0, 0.0), def.bounds.centre())
                            .is_some_and(|hit| hit.object.is_some())
                    };
                    body_box(feet, STANDING_HEIGHT).intersects(&def.bounds.expanded_by(vec3(2.4, 0.1, 2.4))) && sees()
                };
                wanted_nodes.extend(
                    nav.nodes_near(def.bounds.centre(), 8.0)
                        .filter(reaches)
                        .map(|node| (node, (BotGoal::PressSwitch(index), UNLIMITED_COST))),
                );
            }
        }
        wanted_nodes
    }

    fn choose_goal(&mut self, view: BotView) {
        let level_def = &view.game.level_def;
        let nav = view.game.level_def.nav();
        let state = &view.game.state;
        let wanted_nodes = self.wanted_nodes(view);
        let feet = view.feet();
        let destination = self.destination.map(|place| nav.node_under(place));
        let Self { memory, search, follower, .. } = self;
        let is_open =
            |link: &NavLink| nav.gates(link).iter().all(|gate| gate.will_open(level_def, &state.movers, state.keys));
        let cost = |from, link: &NavLink| {
            let to = nav.node(link.to);
            let extra = match link.kind {
                NavLinkKind::Walk => 0.0,
                NavLinkKind::Crouch => 3.0,
                NavLinkKind::Jump | NavLinkKind::Ride | NavLinkKind::Teleport => 12.0,
                NavLinkKind::Drop => 80.0,
            };
            let cost_factor = if to.terrain == Terrain::Slime {
                8.0
            } else if to.is_edge {
                1.8
            } else {
                1.0
            };
            let extra = extra
                + if to.terrain == Terrain::Water && nav.node(from).terrain == Terrain::Dry {
                    150.0 * f32::from(link.kind == NavLinkKind::Drop)
                } else {
                    0.0
                };
            is_open(link).then(|| link.length * cost_factor + extra + follower.failure_cost(link.to) + to.barrel_cost())
        };
        let is_clear = |&node: &u32| {
            level_def.raycast(&state.movers, view.eye(), nav.node(node).feet + vec3(0.0, 2.0, 0.0)).is_none()
        };
        let nearby = nav.nodes_near(feet, 4.0).filter(|&node| (-9.0..2.0).contains(&(nav.node(node).feet.y - feet.y)));
        let usable = nearby.filter(|&node| nav.links(node).iter().any(is_open)).filter(is_clear);
        let score = |&node: &u32| {
            (nav.node(node).feet.distance(feet)
                + (nav.node(node).feet.y - feet.y).abs()
                + follower.failure_cost(node) / 20.0)
                .to_bits()
        };
        let Some(from) = usable.min_by_key(score) else {
            self.goal = None;
            self.replan_at = view.clock() + 40;
            return self.follower.wander(view, &mut self.rng);
        };

        // One search visits the nodes in order of cost. It ends early once no better goal can turn up.
        let highest_max_cost = wanted_nodes.values().map(|&(_, max_cost)| max_cost).fold(0.0, f32::max);
        let mut found: [Option<(u32, BotGoal)>; 5] = [None; 5];
        let _ = search.run(nav, PathQuery { from, towards: None, max_expansions: u32::MAX }, cost, |index, cost| {
            let node = nav.node(index);
            let is_explored = memory.is_explored[index as usize];
            let is_safe = node.terrain.is_safe() && !node.has_barrel;
            let goals = [
                wanted_nodes
                    .get(&index)
                    .filter(|&&(_, max_cost)| cost < max_cost && node.terrain != Terrain::Exit)
                    .map(|&(goal, _)| goal),
                (!is_explored && (is_safe && !node.is_edge || node.terrain == Terrain::Exit))
                    .then_some(BotGoal::Explore(index)),
                (node.terrain == Terrain::Exit).then_some(BotGoal::Exit),
                (is_safe && !is_explored).then_some(BotGoal::Explore(index)),
                (is_safe && !memory.is_visited[index as usize]).then_some(BotGoal::Visit(index)),
            ];
            let goals = match destination {
                Some(node) => [goals[0], (node == Some(index)).then_some(BotGoal::Travel), None, None, None],
                None => goals,
            };
            for (first, goal) in found.iter_mut().zip(goals) {
                *first = first.or(goal.map(|goal| (index, goal)));
            }
            found[0].is_some() || found[1].is_some() && cost > highest_max_cost
        });
        let Some((end, goal)) = found.into_iter().flatten().next() else {
            memory.start_over();
            self.goal = None;
            return self.follower.wander(view, &mut self.rng);
        };
        let end_point: Option<Vec3> = match goal {
            BotGoal::Fetch { item, .. } => view.game.item_position(item),
            BotGoal::PressSwitch(mover) | BotGoal::ShootSwitch(mover) => {
                Some(level_def.mover_defs[mover as usize].bounds.centre())
            }
            // The exit's node may lie only just within its trigger.
            BotGoal::Exit if level_def.rules.ruleset().has_fair_bot => {
                let exits =
                    level_def.triggers.iter().filter(|trigger| matches!(trigger.effect, TriggerEffect::Exit(_)));
                let points = exits.filter_map(|exit| Some(exit.bounds?.closest_point(nav.node(end).feet)));
                points.min_by_key(|point| point.distance(nav.node(end).feet).to_bits())
            }
            _ => None,
        };
        let nodes: Vec<_> = search.path_back(end).collect();
        let link_to =
            |pair: &[u32]| nav.links(pair[1]).iter().find(|link| link.to == pair[0] && is_open(link)).copied();
        follower.follow(
            from,
            nodes.windows(2).filter_map(link_to),
            end_point,
            !matches!(goal, BotGoal::ShootSwitch(_)),
        );
        self.goal = Some(goal);
    }
}
