//! Enemies' movement: routes, steps, and keeping clear of drops and of each other.

use super::{Enemy, Kind, TURN_SECONDS, TURN_TICKS};
use crate::geometry::{Bounds, Vec3, flat, heading, turn_between, unit, wrapped, yaw_of};
use crate::shooter::campaign::gestures::Clip;
use crate::shooter::campaign::nav::{Footing, Gait, Link, Nav, Quest};
use crate::shooter::campaign::plan::Thing;
use crate::shooter::campaign::turn::Turn;
use crate::shooter::campaign::vicinity::Matter;
use crate::shooter::campaign::walker::{GRAVITY, STEP};
use crate::shooter::campaign::{Keyring, Noise};
use crate::world::Contents;
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};

/// The nodes that all enemies together may expand in a tick, however many enemies there are.
pub const SEARCH_ALLOWANCE: u32 = 500;
const LONGEST_SEARCH: u32 = 4000;
const ROUTE_SPOTS: usize = 28;
const DEEPEST_DROP: f32 = 10.0;
/// The most that an enemy turns in one think, in radians.
const AGILITY: f32 = 0.45;
const ELBOW_ROOM: f32 = 3.4;
const STEPS_CARRY: f32 = 70.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Direct,
    /// The path keeps out of the player's view where it can.
    Unseen,
}

/// The next stretch of an enemy's path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Route {
    /// The nodes in reverse order: the next is at `count - 1`.
    pub spots: [u32; ROUTE_SPOTS],
    pub count: u8,
    pub goal: [f32; 3],
    /// Ticks until the route may be planned again.
    pub patience: u32,
    /// The thinks in a row in which the enemy has made no progress.
    pub stalled: u8,
}

impl Route {
    pub fn clear(&mut self) {
        self.count = 0;
        self.patience = 0;
    }

    pub fn fits(&self, nav: &Nav) -> bool {
        self.spots
            .get(..usize::from(self.count))
            .is_some_and(|spots| spots.iter().all(|&spot| (spot as usize) < nav.spots.len()))
    }

    fn ahead(&self, steps: usize) -> Option<u32> {
        self.spots.get(usize::from(self.count).checked_sub(steps + 1)?).copied()
    }
}

impl Enemy {
    pub(super) fn face(&mut self, way: Vec3) {
        if flat(way).magnitude2() > 1e-4 {
            self.yaw = wrapped(self.yaw + turn_between(self.yaw, yaw_of(way)).clamp(-AGILITY, AGILITY));
        }
    }
}

impl Turn<'_> {
    pub(super) fn stand(&mut self, enemy: &mut Enemy, facing: Option<Vec3>) {
        facing.into_iter().for_each(|place| enemy.face(place - enemy.body.feet));
        enemy.loop_on(Clip::Idle, TURN_SECONDS / 4.0);
        if enemy.is_awake() {
            self.feel_crowd(enemy);
            enemy.body.velocity += enemy.jostle * 3.0;
        }
        self.coast(enemy);
    }

    /// Moves the enemy by its momentum alone.
    pub(super) fn coast(&mut self, enemy: &mut Enemy) {
        let body = &mut enemy.body;
        if body.ground.is_some() {
            body.velocity = if body.velocity.magnitude2() < 1.0 { Vec3::zero() } else { body.velocity * 0.6 };
        }
        if body.ground != Some(Matter::World) || !body.velocity.is_zero() {
            self.shift(enemy, enemy.life <= 0);
        }
    }

    pub(super) fn sidestep(&mut self, enemy: &mut Enemy, way: Vec3) {
        if !self.run(enemy, way, 1.0, false) {
            enemy.side = -enemy.side;
            enemy.cooldown = enemy.cooldown.min(60);
        }
    }

    pub(super) fn travel(&mut self, enemy: &mut Enemy, goal: Vec3, pace: f32, manner: Manner) {
        let nav = self.plan.nav();
        let feet = enemy.body.feet;
        let route = &mut enemy.route;
        route.patience = route.patience.saturating_sub(TURN_TICKS);
        let is_close = feet.distance(goal) < 9.0 && (goal.y - feet.y).abs() < STEP && route.stalled == 0;
        let has_strayed = goal.distance(route.goal.into()) > 3.0 + 0.2 * feet.distance(goal);
        let is_due = route.count == 0 || has_strayed || route.stalled > 6 || manner == Manner::Unseen;
        if is_close && enemy.sees_player && route.patience == 0 {
            route.count = 0;
        } else if is_due && route.patience == 0 && self.state.search_debt < SEARCH_ALLOWANCE {
            self.plan_route(enemy, goal, manner);
        }
        let route = &mut enemy.route;
        let place = |spot: u32| nav.spot(spot).feet;
        let is_passed = |route: &Route| {
            let Some(next) = route.ahead(0).map(place) else { return false };
            let is_beyond = route.ahead(1).map(place).is_some_and(|after| feet.distance(after) < next.distance(after));
            is_beyond || flat(next - feet).magnitude() < 1.0 && (next.y - feet.y).abs() < 3.0
        };
        while is_passed(route) {
            route.count -= 1;
        }
        let next = route.ahead(0).map(place);
        let after = route.ahead(1).map(place);
        let aim = match (next, after) {
            (Some(next), Some(after)) if route.stalled == 0 => (next + after) / 2.0,
            _ => next.unwrap_or(goal),
        };
        let may_drop = next.into_iter().chain(after).any(|spot| spot.y < feet.y - STEP);
        if enemy.turns.is_multiple_of(4) {
            self.open_doors_near(&enemy.body.bounds());
        }
        let stalled = if self.run(enemy, unit(flat(aim - feet)), pace, may_drop) {
            0
        } else {
            enemy.route.stalled.saturating_add(1)
        };
        enemy.route.stalled = stalled;
    }

    fn plan_route(&mut self, enemy: &mut Enemy, goal: Vec3, manner: Manner) {
        let plan = self.plan;
        let nav = self.plan.nav();
        let movers = &self.state.movers;
        let player = &self.state.players[enemy.target];
        enemy.route = Route { goal: goal.into(), patience: 60, ..Route::default() };
        let Some(from) = nav.under(enemy.body.feet) else { return };
        let watcher = enemy.lead;
        let gaze = heading(player.yaw);
        let cost = |from: u32, link: &Link| {
            let to = nav.spot(link.to);
            let can_go = match link.gait {
                Gait::Walk => true,
                Gait::Drop => nav.spot(from).feet.y - to.feet.y <= DEEPEST_DROP,
                _ => false,
            };
            let way = to.feet - watcher;
            let is_watched =
                manner == Manner::Unseen && way.dot(gaze) > 0.75 * way.magnitude() && way.magnitude2() < 45.0 * 45.0;
            let is_open = || nav.gates(link).iter().all(|gate| gate.will_open(plan, movers, Keyring::default()));
            let reluctance = if is_watched {
                3.0
            } else if to.is_edge {
                1.4
            } else {
                1.0
            };
            (can_go && to.footing != Footing::Exit && is_open()).then_some(link.length * reluctance)
        };
        let is_goal = |spot: u32, _| {
            let way = nav.spot(spot).feet - goal;
            flat(way).magnitude2() < 2.4 * 2.4 && way.y.abs() < 4.0
        };
        let search = &mut self.scratch.search;
        let found = search.run(nav, Quest { from, towards: Some(goal), most_effort: LONGEST_SEARCH }, cost, is_goal);
        let (Ok(end) | Err(end)) = found;
        let route = &mut enemy.route;
        let length = search.way_back(end).count();
        for spot in search.way_back(end).skip(length.saturating_sub(ROUTE_SPOTS)) {
            route.spots[usize::from(route.count)] = spot;
            route.count += 1;
        }
        route.patience += if found.is_err() { 140 } else { 0 };
        self.state.search_debt += search.effort + 10;
    }

    /// Returns whether the enemy made progress.
    fn run(&mut self, enemy: &mut Enemy, way: Vec3, pace: f32, may_drop: bool) -> bool {
        let start = enemy.body.feet;
        let speed = enemy.kind.traits().speed * pace;
        if enemy.body.ground.is_some() {
            self.feel_crowd(enemy);
            enemy.body.velocity += (unit(way + enemy.jostle) * speed - enemy.body.velocity) * 0.6;
        }
        enemy.face(way);
        self.shift(enemy, may_drop);
        let distance = flat(enemy.body.feet - start).magnitude();
        let has_moved = distance > 0.25 * speed * TURN_SECONDS;
        if has_moved {
            self.stride_on(enemy, distance)
        } else {
            enemy.loop_on(Clip::Idle, TURN_SECONDS / 4.0)
        }
        has_moved
    }

    /// Advances the run animation by the distance covered, and emits footsteps.
    pub(super) fn stride_on(&mut self, enemy: &mut Enemy, distance: f32) {
        let feet = enemy.body.feet;
        let foot = enemy.gesture.phase < 0.5;
        enemy.loop_on(Clip::Run, distance / enemy.kind.traits().stride);
        if foot != (enemy.gesture.phase < 0.5)
            && self.state.players.iter().any(|player| feet.distance(player.body.feet) < STEPS_CARRY)
            && (foot || enemy.kind == Kind::Brute)
        {
            self.sound(if enemy.kind == Kind::Brute { Noise::Stomp } else { Noise::Step }, feet);
        }
    }

    /// Enemies push each other apart and do not collide, so that none can jam a doorway.
    fn feel_crowd(&mut self, enemy: &mut Enemy) {
        if !enemy.turns.is_multiple_of(3) {
            return;
        }
        let feet = enemy.body.feet;
        let mut sum = [0i32; 2];
        self.scene.search(&Bounds::cube(enemy.body.middle(), 0.0), None, |node, bounds| {
            let away = feet - bounds.centre();
            if away.x.abs().max(away.z.abs()) < ELBOW_ROOM
                && let Thing::Enemy(other) = self.plan.thing(node)
                && self.state.enemies[other as usize].life > 0
            {
                // Integers give the same sum in any order.
                let push = |along: f32| {
                    if along.abs() < 1e-3 { 0 } else { ((ELBOW_ROOM - along.abs()).copysign(along) * 64.0) as i32 }
                };
                sum = [sum[0] + push(away.x), sum[1] + push(away.z)];
            }
        });
        let push = vec3(sum[0] as f32, 0.0, sum[1] as f32) / 200.0;
        enemy.jostle = push * (0.7 / push.magnitude().max(0.7));
    }

    /// Moves the body for one think, and returns what it hit. Without `may_fall`, it stops at a ledge or at lava.
    pub(super) fn shift(&mut self, enemy: &mut Enemy, may_fall: bool) -> Option<Matter> {
        let before = enemy.body;
        if before.feet.y < self.plan.bounds.min.y - 30.0 {
            return None;
        }
        let reach = before.reach(TURN_SECONDS);
        self.gather(&reach);
        let vicinity = &mut self.scratch.vicinity;
        for player in self.state.players.iter().map(|player| player.body.bounds()) {
            if enemy.life > 0 && reach.touches(&player) {
                vicinity.add_body(player);
            }
        }
        let met = enemy.body.advance(vicinity, TURN_SECONDS, GRAVITY);
        enemy.is_in_lava = vicinity.liquid_at(enemy.body.feet + vec3(0.0, 0.1, 0.0)) == Some(Contents::Lava);
        let was_safe = before.ground == Some(Matter::World) && !before.velocity.is_zero();
        if !may_fall && was_safe && (enemy.body.ground.is_none() || enemy.is_in_lava) {
            enemy.body = before;
            enemy.is_in_lava = false;
            enemy.body.velocity = Vec3::zero();
        }
        met
    }

    pub(super) fn suffer_ground(&mut self, number: u32) {
        let enemy = &self.state.enemies[number as usize];
        if enemy.is_in_lava || enemy.body.feet.y < self.plan.bounds.min.y - 30.0 {
            self.wound_enemy(number, 1000, enemy.body.feet, None);
        }
    }
}
