//! Decides what the tester does next.
//!
//! One search spreads from the player. Each task that it reaches opens gates, as if it had been done, and the search
//! goes on through them. From the exit, the plan is then traced back to the first task that needs no other.

use super::graph::{EXIT, Gate, Move, MoveGraph, Support};
use super::tasks::{Consequences, Task};
use crate::geometry::{Bounds, Vec3};
use crate::rules::campaign::collision::body_box;
use crate::rules::campaign::physics::STANDING_HEIGHT;
use crate::rules::campaign::{Campaign, DoorKey, ObjectId, Pickup};
use cgmath::{MetricSpace, vec3};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

/// What a gate adds to a way's cost. Whatever lies this much farther is found before the search goes through.
const GATE_COST: f32 = 150.0;
const FAILURE_COST: f32 = 100.0;
const MAX_LINK_FAILURES: u8 = 3;
const MAX_TASK_TRIES: u8 = 8;
const MAX_SHOT_DISTANCE: f32 = 70.0;
const MAX_FIGHT_DISTANCE: f32 = 30.0;
/// A task is within reach of a node if it is this near to a body that stands there, sideways and upwards.
const REACH: Vec3 = vec3(2.4, 3.8, 2.4);
const EYE: Vec3 = vec3(0.0, STANDING_HEIGHT - 1.0, 0.0);

/// What has gone wrong so far.
#[derive(Default)]
pub struct Setbacks {
    pub link_failures: BTreeMap<u32, u8>,
    /// How often a link into each node has failed. Its other links are likely to fail too.
    pub node_failures: BTreeMap<u32, u8>,
    /// How often each task has been tried since the level last changed for good.
    pub task_tries: BTreeMap<Task, u8>,
    /// The nodes from which a task has failed.
    pub bad_vantages: Vec<(Task, u32)>,
}

pub struct Plan {
    /// The links still to take, each with the node that it leaves. The next is last.
    pub route: Vec<(u32, u32)>,
    /// `None` if the route leads to the exit.
    pub task: Option<Task>,
    pub end: u32,
}

#[derive(Clone, Copy)]
struct Visit {
    /// The node before, and the link from it.
    parent: (u32, u32),
    /// How many nodes were visited earlier.
    order: u32,
}

pub struct Search<'a> {
    game: &'a Campaign,
    graph: &'a MoveGraph,
    setbacks: &'a Setbacks,
    from: u32,
    tasks: Vec<Task>,
    /// The nodes from which each task can be done, in the order of their visits.
    vantages: Vec<Vec<u32>>,
    pub consequences: Consequences<'a>,
    visits: Vec<Option<Visit>>,
}

impl Task {
    /// A point that a shot from `eye` would hit.
    pub fn aim_point(self, game: &Campaign, eye: Vec3) -> Option<Vec3> {
        let bounds = self.bounds(game)?;
        let inner = bounds.expanded_by(bounds.size() * -0.2);
        let is_hit = |&point: &Vec3| {
            let hit = game.level_def.raycast(&game.state.movers, eye, point);
            if matches!(self.object, ObjectId::Mover(_)) {
                hit.is_some_and(|hit| hit.object == Some(self.object))
            } else {
                hit.is_none()
            }
        };
        [bounds.centre(), inner.closest_point(eye), Vec3 { y: inner.max.y, ..bounds.centre() }].into_iter().find(is_hit)
    }
}

impl<'a> Search<'a> {
    /// With `ignores_gates`, the search also goes through the gates that nothing opens, as a last resort.
    pub fn run(
        game: &'a Campaign,
        graph: &'a MoveGraph,
        setbacks: &'a Setbacks,
        from: u32,
        ignores_gates: bool,
    ) -> Self {
        let mut tasks = Task::all(game);
        tasks.retain(|task| setbacks.task_tries.get(task).is_none_or(|&tries| tries < MAX_TASK_TRIES));
        let mut search = Self {
            game,
            graph,
            setbacks,
            from,
            vantages: vec![Vec::new(); tasks.len()],
            tasks,
            consequences: Consequences::new(game, &graph.movers),
            visits: vec![None; graph.nodes.len()],
        };
        search.spread(ignores_gates);
        search
    }

    /// The tasks that can be touched from each node.
    fn touchable_tasks(&self, bounds: &[Bounds]) -> BTreeMap<u32, Vec<usize>> {
        let mut by_node = BTreeMap::<u32, Vec<usize>>::new();
        for (index, (task, bounds)) in self.tasks.iter().zip(bounds).enumerate().filter(|(_, (task, _))| !task.is_shot)
        {
            let half = bounds.size() / 2.0 + REACH + vec3(1.6, 0.0, 1.6);
            for node in self.graph.nodes_near(bounds.centre(), [half.x, half.z]) {
                let feet = self.graph.place(node).feet;
                let body = body_box(feet, STANDING_HEIGHT);
                let reach = Bounds { min: body.min - vec3(REACH.x, 0.9, REACH.z), max: body.max + REACH };
                let is_clear = |from: Vec3| {
                    let to = bounds.expanded_by(bounds.size().map(|side| -(side / 2.0).min(0.05))).closest_point(from);
                    let hit = self.game.level_def.raycast(&self.game.state.movers, from, to);
                    hit.is_none_or(|hit| hit.object == Some(task.object) || hit.fraction > 0.9 || hit.fraction == 0.0)
                };
                if reach.intersects(bounds) && [0.5, 3.0, 5.2].into_iter().any(|up| is_clear(feet + vec3(0.0, up, 0.0)))
                {
                    by_node.entry(node).or_default().push(index);
                }
            }
        }
        by_node
    }

    fn can_shoot_from(&self, task: usize, bounds: &Bounds, node: u32) -> bool {
        let place = self.graph.place(node);
        let range =
            if matches!(self.tasks[task].object, ObjectId::Enemy(_)) { MAX_FIGHT_DISTANCE } else { MAX_SHOT_DISTANCE };
        // An enemy out of reach may still be shot from afar.
        let range = if node.is_multiple_of(16) { 2.0 * MAX_SHOT_DISTANCE } else { range };
        (self.vantages[task].is_empty() || place.support.mover().is_some())
            && bounds.closest_point(place.feet).distance2(place.feet) < range * range
            && self.tasks[task].aim_point(self.game, place.feet + EYE).is_some()
    }

    fn spread(&mut self, ignores_gates: bool) {
        let Self { graph, game, setbacks, .. } = *self;
        let bounds: Vec<_> = self.tasks.iter().filter_map(|task| task.bounds(game)).collect();
        let touchable = self.touchable_tasks(&bounds);
        let shootable: Vec<_> = (0..self.tasks.len()).filter(|&task| self.tasks[task].is_shot).collect();
        let mut open = BinaryHeap::from([Reverse((0u32, self.from, (self.from, 0)))]);
        let mut costs = vec![f32::MAX; graph.nodes.len()];
        // The links that wait for a gate to open, each with the node that it leaves.
        let mut blocked: Vec<(u32, u32)> = Vec::new();
        let mut keys = [DoorKey::Silver, DoorKey::Gold].map(|key| game.state.keys.has(key).then_some(None));
        let mut locked = Vec::new();
        let mut order = 0;
        while let Some(Reverse((cost, node, parent))) = open.pop() {
            if self.visits[node as usize].is_some() {
                continue;
            }
            self.visits[node as usize] = Some(Visit { parent, order });
            order += 1;
            if node == EXIT || self.consequences.victory.is_some() {
                break;
            }
            let cost = f32::from_bits(cost);
            let shots = shootable.iter().filter(|&&task| self.can_shoot_from(task, &bounds[task], node));
            let here: Vec<_> = shots.chain(touchable.get(&node).into_iter().flatten()).copied().collect();
            let is_far_from_failures = |task: Task| {
                let feet = graph.place(node).feet;
                setbacks.bad_vantages.iter().all(|&(other, bad)| {
                    other != task || graph.place(bad).feet.distance(feet) > if task.is_shot { 6.0 } else { 1.0 }
                })
            };
            let mut has_new_task = false;
            for task in here {
                if is_far_from_failures(self.tasks[task]) {
                    self.vantages[task].push(node);
                    if self.vantages[task].len() == 1 {
                        has_new_task = true;
                        locked.push(task);
                    }
                }
            }
            if has_new_task {
                self.add_tasks(&mut locked, &mut keys);
                blocked.retain(|&(from, index)| {
                    let link = graph.link(index);
                    let opens = graph.gates(link).iter().all(|&gate| self.can_open(gate));
                    open.extend(opens.then_some(Reverse((
                        (cost + self.link_cost(index) + GATE_COST).to_bits(),
                        link.to,
                        (from, index),
                    ))));
                    !opens
                });
            }
            for index in graph.nodes[node as usize].links.clone() {
                let link = graph.link(index);
                if self.visits[link.to as usize].is_some()
                    || setbacks.link_failures.get(&index) >= Some(&MAX_LINK_FAILURES)
                {
                    continue;
                }
                let gates = || graph.gates(link).iter().copied();
                let gate_cost = match () {
                    () if gates().all(|gate| self.consequences.is_open(gate)) => 0.0,
                    () if gates().all(|gate| self.can_open(gate)) => GATE_COST,
                    () => {
                        blocked.push((node, index));
                        if ignores_gates { 1e5 } else { continue }
                    }
                };
                let total = cost + self.link_cost(index) + gate_cost;
                if total < costs[link.to as usize] {
                    costs[link.to as usize] = total;
                    open.push(Reverse((total.to_bits(), link.to, (node, index))));
                }
            }
        }
    }

    /// Follows the consequences of the waiting tasks, but for those whose key has not been found.
    fn add_tasks(&mut self, waiting: &mut Vec<usize>, keys: &mut [Option<Option<usize>>; 2]) {
        let level_def = &self.game.level_def;
        for &task in waiting.iter() {
            if let ObjectId::Item(item) = self.tasks[task].object
                && let Pickup::DoorKey(key) = level_def.item_spawns[item as usize].pickup
            {
                keys[key as usize].get_or_insert(Some(task));
            }
        }
        waiting.retain(|&task| {
            let Some(fetching) = self.tasks[task].key(level_def).map_or(Some(None), |key| keys[key as usize]) else {
                return true;
            };
            self.consequences.add(self.tasks[task], fetching.unwrap_or(task));
            false
        });
    }

    fn link_cost(&self, index: u32) -> f32 {
        let link = self.graph.link(index);
        let failures = [self.setbacks.link_failures.get(&index), self.setbacks.node_failures.get(&link.to)];
        link.cost + FAILURE_COST * failures.into_iter().flatten().map(|&count| f32::from(count)).sum::<f32>()
    }

    pub fn can_open(&self, gate: Gate) -> bool {
        self.consequences.is_open(gate) || !self.consequences.openers(gate).is_empty()
    }

    pub fn has_reached(&self, node: u32) -> bool {
        self.visits[node as usize].is_some()
    }

    fn order(&self, node: u32) -> u32 {
        self.visits[node as usize].map_or(u32::MAX, |visit| visit.order)
    }

    /// The links to a node that has been reached, the last first, each with the node that it leaves.
    pub fn route_to(&self, end: u32) -> Vec<(u32, u32)> {
        let step = |node: u32| self.visits[node as usize].filter(|_| node != self.from).map(|visit| visit.parent);
        std::iter::successors(step(end), |&(node, _)| step(node)).collect()
    }

    fn tries(&self, task: usize) -> u8 {
        self.setbacks.task_tries.get(&self.tasks[task]).copied().unwrap_or(0)
    }

    /// Whether a gate stays open once it has been opened.
    fn stays_open(&self, gate: Gate) -> bool {
        let Gate::Mover(index, _) = gate else { return false };
        let def = &self.game.level_def.mover_defs[index as usize];
        !def.toggles && def.stops[def.stops.len() - 1].wait_ticks.is_none() || def.stops.len() == 1
    }

    /// The task that opens a link's gate, and the node to do it from. A gate that shuts again needs one that is near.
    fn opener(&self, gate: Gate, (from, index): (u32, u32)) -> Option<(usize, u32)> {
        let link = self.graph.link(index);
        let start = self.graph.place(from);
        let is_a_ride = link.kind == Move::Ride;
        let choices = self
            .consequences
            .openers(gate)
            .into_iter()
            .flat_map(|task| self.vantages[task].iter().map(move |&node| (task, node)));
        choices.filter(|&(_, node)| self.order(node) < self.order(link.to)).min_by_key(|&(task, node)| {
            let place = self.graph.place(node);
            let is_aboard = is_a_ride && place.support == start.support;
            let distance =
                if self.stays_open(gate) && !is_a_ride { 0 } else { place.feet.distance(start.feet) as u32 / 8 };
            let is_first = node == self.vantages[task][0];
            (self.tries(task) / 2, !is_aboard, distance, !is_first, self.order(node))
        })
    }

    /// The plan that leads towards a goal: to the goal itself, or to the first task that opens the way.
    fn plan_for(&self, mut task: Option<usize>, mut end: u32) -> Plan {
        loop {
            let route = self.route_to(end);
            let gates_of = |&(from, index): &(u32, u32)| {
                self.graph.gates(self.graph.link(index)).iter().map(move |&gate| (gate, (from, index)))
            };
            let shut = route.iter().rev().flat_map(gates_of).filter(|&(gate, _)| !self.consequences.is_open(gate));
            let due = shut.enumerate().filter(|&(count, (gate, _))| count == 0 || self.stays_open(gate));
            match due.filter_map(|(_, (gate, link))| self.opener(gate, link)).min_by_key(|&(_, node)| self.order(node))
            {
                Some((opener, node)) => (task, end) = (Some(opener), node),
                None => return Plan { route, task: task.map(|task| self.tasks[task]), end },
            }
        }
    }

    pub fn finds_the_end(&self) -> bool {
        self.has_reached(EXIT) || self.consequences.victory.is_some()
    }

    /// With no known way to the end, the plan is for the nearest task that has been tried least.
    pub fn plan(&self) -> Option<Plan> {
        if self.has_reached(EXIT) {
            return Some(self.plan_for(None, EXIT));
        }
        let level_def = &self.game.level_def;
        let is_possible = |&task: &usize| {
            !self.vantages[task].is_empty()
                && self.tries(task) < 2
                && self.tasks[task].key(level_def).is_none_or(|key| self.game.state.keys.has(key))
        };
        let nearest = || {
            (0..self.tasks.len())
                .filter(is_possible)
                .min_by_key(|&task| (self.tries(task), self.order(self.vantages[task][0])))
        };
        let task = self.consequences.victory.flatten().or_else(nearest)?;
        Some(self.plan_for(Some(task), self.vantages[task][0]))
    }

    /// The reached node that is nearest to a box.
    pub fn nearest_to(&self, bounds: &Bounds) -> Option<Vec3> {
        let reached = (1..self.graph.nodes.len() as u32)
            .filter(|&node| self.has_reached(node))
            .map(|node| self.graph.place(node));
        let on_foot = reached.filter(|place| place.support != Support::Liquid).map(|place| place.feet);
        on_foot.min_by_key(|&feet| bounds.closest_point(feet).distance2(feet).to_bits())
    }
}
