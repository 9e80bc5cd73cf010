//! How the tester carries out its plan: it takes the next link, waits for a mover, or shoots.

use super::follower::{Follower, Script};
use super::graph::{Gate, Move, Support};
use super::rehearsal::{CROWDING_DISTANCE, Stride};
use super::tasks::{Consequences, Task};
use super::{Tester, is_swimming};
use crate::geometry::{normalise_or_zero, without_y};
use crate::input::{Actions, Input};
use crate::rules::campaign::bot::BotView;
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::level_def::QuakeBoss;
use crate::rules::campaign::{MoverKind, MoverPhase, ObjectId};
use crate::rules::shooter::Weapon;
use cgmath::{InnerSpace, MetricSpace};

/// How long the tester waits for a mover, and for a train, which may have far to go.
const MAX_WAIT_TICKS: u32 = 2000;
const MAX_TRAIN_WAIT_TICKS: u32 = 9000;
const RETRY_INTERVAL_TICKS: u32 = 12;
const MAX_SHOOTING_TICKS: u32 = 2500;

impl Tester {
    /// Keeps away from the edge of a platform on a long ride, as the shaft may have ledges. Returns whether this is one.
    pub(super) fn ride_safely(&mut self, view: BotView) -> bool {
        const EDGE_MARGIN: f32 = 5.0;
        let Some(Collider::Mover(index)) = view.game.player().body.ground else { return false };
        let def = &view.game.level_def.mover_defs[index as usize];
        let mover = &view.game.state.movers[index as usize];
        let left = def.stops[usize::from(mover.stop)].offset - mover.offset;
        if def.kind == MoverKind::Train || mover.offset == mover.last_offset || left.y.abs() < 8.0 {
            return false;
        }
        let middle = def
            .bounds
            .translated(mover.offset)
            .expanded_by(def.bounds.size().map(|side| -(side / 2.0).min(EDGE_MARGIN)));
        let inwards = without_y(middle.closest_point(view.feet()) - view.feet());
        if inwards.magnitude() > 1.0 && view.clock().is_multiple_of(RETRY_INTERVAL_TICKS) {
            self.script = Follower {
                view,
                graph: &self.graph,
                rehearsal: &mut self.rehearsal,
                is_impatient: true,
                is_hasty: true,
            }
            .step(inwards);
        }
        true
    }

    /// Aims and fires at a task. Returns whether it is in sight.
    fn shoot(view: BotView, task: Task, input: &mut Input) -> bool {
        let Some(point) = task.aim_point(view.game, view.eye()) else { return false };
        let player = view.game.player();
        let delta = point - view.eye();
        let is_a_fight = matches!(task.object, ObjectId::Enemy(_));
        let suits = |&weapon: &Weapon| is_a_fight && delta.magnitude() < 25.0 && view.ammunition(weapon) > 4;
        let weapon = [Weapon::MachineGun, Weapon::Shotgun].into_iter().find(suits).unwrap_or(Weapon::Pistol);
        let is_aimed = view.turn_to(delta, 0.3, input) * delta.magnitude() < if is_a_fight { 1.0 } else { 0.3 };
        input.held.set(weapon.action(), player.weapon_state.selected != weapon && view.clock().is_multiple_of(2));
        input.held.set(Actions::FIRE, is_aimed && player.weapon_state.selected == weapon);
        true
    }

    fn enemy_in_the_way(view: BotView) -> Option<Task> {
        let game = view.game;
        let near =
            (0..).zip(game.state.enemies.iter().zip(&game.level_def.enemy_spawns)).filter(|(_, (enemy, spawn))| {
                enemy.is_solid()
                    && enemy.is_present()
                    && spawn.quake_boss != Some(QuakeBoss::First)
                    && enemy.body.feet.distance(view.feet()) < CROWDING_DISTANCE
            });
        let tasks =
            near.map(|(index, (enemy, _))| (Task { object: ObjectId::Enemy(index), is_shot: true }, enemy.body.feet));
        let barrels =
            (0..).zip(&game.level_def.barrel_spawns).filter(|(_, spawn)| spawn.feet.distance(view.feet()) < 5.0);
        let barrels =
            barrels.map(|(index, spawn)| (Task { object: ObjectId::Barrel(index), is_shot: true }, spawn.feet));
        let in_sight = tasks.chain(barrels).filter(|(task, _)| task.aim_point(game, view.eye()).is_some());
        in_sight.min_by_key(|(_, feet)| feet.distance2(view.feet()).to_bits()).map(|(task, _)| task)
    }

    /// Finds the script for the plan's next step, or shoots, or waits.
    pub(super) fn follow_plan(&mut self, view: BotView, input: &mut Input) {
        let game = view.game;
        self.obstacle = self.obstacle.filter(|&task| {
            task.bounds(game).is_some_and(|bounds| bounds.centre().distance(view.feet()) < 2.0 * CROWDING_DISTANCE)
                && Self::shoot(view, task, input)
        });
        let Some(plan) = self.plan.as_ref().filter(|_| self.obstacle.is_none()) else { return };
        self.waited_ticks += 1;
        match (plan.route.last(), plan.task) {
            (Some(&link), _) => self.take_link(view, link),
            (None, Some(task)) => {
                let end = plan.end;
                let is_busy = matches!(task.object, ObjectId::Mover(index) if game.state.movers[index as usize].phase != MoverPhase::Resting);
                let is_going_well = if is_busy {
                    self.waited_ticks < MAX_WAIT_TICKS
                } else if task.is_shot {
                    (Self::shoot(view, task, input) || self.waited_ticks < 20) && self.waited_ticks < MAX_SHOOTING_TICKS
                } else {
                    let mut follower = Follower {
                        view,
                        graph: &self.graph,
                        rehearsal: &mut self.rehearsal,
                        is_impatient: true,
                        is_hasty: false,
                    };
                    self.script =
                        follower.touch(task, end, self.planned_at).filter(|_| self.waited_ticks < MAX_WAIT_TICKS);
                    self.obstacle = self.script.is_none().then(|| Self::enemy_in_the_way(view)).flatten();
                    self.script.is_some() || self.obstacle.is_some()
                };
                if !is_going_well {
                    // An enemy that has walked off is no fault of the place.
                    if self.waited_ticks >= MAX_SHOOTING_TICKS
                        || !matches!(task.object, ObjectId::Enemy(index) if game.state.enemies[index as usize].is_awake())
                    {
                        self.setbacks.bad_vantages.push((task, end));
                    }
                    self.drop_plan();
                }
            }
            (None, None) => self.drop_plan(),
        }
    }

    fn take_link(&mut self, view: BotView, (from, index): (u32, u32)) {
        let game = view.game;
        let state = &game.state;
        let graph = &self.graph;
        let link = graph.link(index);
        let body = game.player().body;
        let is_at = |node| {
            let delta = graph.live_feet(node, state) - body.feet;
            without_y(delta).magnitude() < 18.0 && delta.y.abs() < 14.0
        };
        let floors = [from, link.to].map(|node| graph.place(node).support);
        let has_fallen_off = floors[0].mover().is_some_and(|mover| {
            body.ground.is_some_and(|ground| ground != Collider::Mover(mover))
                && without_y(graph.live_feet(from, state) - body.feet).magnitude()
                    + (graph.live_feet(from, state).y - body.feet.y).abs()
                    > 5.0
        });
        let consequences = Consequences::new(game, &graph.movers);
        let has_ridden = link.kind == Move::Ride && graph.displacement(floors[1], state).magnitude() < 0.5;
        if !is_at(from)
            || has_fallen_off
            || !has_ridden && !graph.gates(link).iter().all(|&gate| consequences.is_open(gate))
        {
            return self.drop_plan();
        }
        if body.ground.is_none() && !is_swimming(game) {
            return;
        }
        let kind_of = |mover: u32| game.level_def.mover_defs[mover as usize].kind;
        let gate_movers = graph
            .gates(link)
            .iter()
            .filter_map(|gate| if let Gate::Mover(mover, _) = *gate { Some(mover) } else { None });
        let movers: Vec<_> = gate_movers.chain(floors[0].mover()).collect();
        let has_train = movers.iter().any(|&mover| kind_of(mover) == MoverKind::Train);
        let is_moving = |&mover: &u32| {
            let def = &game.level_def.mover_defs[mover as usize];
            match state.movers[mover as usize].phase {
                MoverPhase::Advancing | MoverPhase::Returning => true,
                MoverPhase::Waiting => def.stops[def.stops.len() - 1].wait_ticks.is_some(),
                MoverPhase::Resting => self.waited_ticks < if state.signals.is_empty() { 250 } else { 800 },
                MoverPhase::Removed => false,
            }
        };
        let may_wait = movers.iter().any(is_moving)
            && self.waited_ticks < if has_train { MAX_TRAIN_WAIT_TICKS } else { MAX_WAIT_TICKS };
        if link.kind == Move::Ride && !link.ends_in_trigger && (has_ridden || has_train) {
            self.waited_ticks = 0;
            self.plan.as_mut().and_then(|plan| plan.route.pop());
            return;
        }
        let is_in_place = |support: &Support| {
            let stays_aboard = floors[0] == floors[1] && !link.ends_in_trigger;
            stays_aboard || graph.displacement(*support, state).magnitude() < if has_train { 9.0 } else { 3.0 }
        };
        let is_due =
            link.kind != Move::Ride && floors[..if link.ends_in_trigger { 1 } else { 2 }].iter().all(is_in_place);
        if may_wait && !(is_due && (self.waited_ticks % RETRY_INTERVAL_TICKS == 1)) {
            // A lift starts only for someone who stands well inside it.
            let to_middle = without_y(graph.live_feet(from, state) - body.feet);
            if link.kind == Move::Ride && to_middle.magnitude() > 0.1 {
                let push = to_middle * 0.6 - without_y(body.velocity) * 0.06;
                let stride = Stride { push: push / push.magnitude().max(1.0), ..Stride::braking(&body, false) };
                self.script = Some(Script { strides: [stride].into(), links: 0, is_delicate: false });
            }
            // A platform turns back from anyone who waits under it.
            let awaited = floors[1].mover().filter(|&mover| !has_train && body.ground != Some(Collider::Mover(mover)));
            let shaft = awaited.map(|mover| game.level_def.mover_defs[mover as usize].travel_bounds());
            if let Some(shaft) =
                shaft.filter(|shaft| shaft.expanded(0.1).intersects(&body.bounds()) && self.waited_ticks % 50 == 10)
            {
                let outwards = normalise_or_zero(without_y(body.feet - shaft.centre()));
                self.script =
                    Follower { view, graph, rehearsal: &mut self.rehearsal, is_impatient: true, is_hasty: true }
                        .step(outwards * 2.0);
            }
            return;
        }
        let is_hasty = may_wait && self.waited_ticks % (8 * RETRY_INTERVAL_TICKS) != 1;
        let is_impatient = self.waited_ticks > MAX_WAIT_TICKS / 2 || self.setbacks.link_failures.contains_key(&index);
        let mut follower = Follower { view, graph, rehearsal: &mut self.rehearsal, is_impatient, is_hasty };
        self.script = self
            .plan
            .as_ref()
            .filter(|_| self.waited_ticks < 2 * MAX_TRAIN_WAIT_TICKS)
            .and_then(|plan| follower.take_links(plan));
        if self.script.is_none() {
            self.obstacle = Self::enemy_in_the_way(view);
            if self.obstacle.is_none() && !may_wait {
                let failures = self.setbacks.link_failures.entry(index).or_default();
                *failures = failures.saturating_add(1);
                let failures = self.setbacks.node_failures.entry(link.to).or_default();
                *failures = failures.saturating_add(1);
                self.drop_plan();
            }
        }
    }
}
