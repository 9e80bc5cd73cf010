//! Enemies' movement: routes, steps, and keeping clear of drops and of each other.

use super::{DamageSource, Enemy, EnemyKind, Locomotion, THINK_SECONDS, THINK_TICKS};
use crate::geometry::{
    Bounds, Vec3, direction_to_yaw, normalise_or_zero, without_y, wrap_yaw, yaw_between, yaw_to_direction,
};
use crate::rules::campaign::SplashCause;
use crate::rules::campaign::anim_clips::AnimClip;
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::level_def::ObjectId;
use crate::rules::campaign::nav::{NavGraph, NavLink, NavLinkKind, PathQuery, Terrain};
use crate::rules::campaign::physics::STEP_HEIGHT;
use crate::rules::campaign::tick::TickContext;
use crate::rules::campaign::{CampaignSound, Keyring, MoverPhase};
use crate::world::Contents;
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};

/// The nodes that all enemies together may expand in a tick, however many enemies there are.
pub const SEARCH_BUDGET: u32 = 500;
const MAX_SEARCH_EXPANSIONS: u32 = 4000;
const MAX_ROUTE_NODES: usize = 28;
const MAX_DROP_HEIGHT: f32 = 10.0;
/// The most that an enemy turns in one think, in radians.
const MAX_TURN_PER_THINK: f32 = 0.45;
const SEPARATION_DISTANCE: f32 = 3.4;
const FOOTSTEP_RADIUS: f32 = 70.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PathStyle {
    Direct,
    /// The path keeps out of the player's view where it can.
    Unseen,
}

/// The next stretch of an enemy's path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Route {
    /// The nodes in reverse order: the next is at `count - 1`.
    pub nodes: [u32; MAX_ROUTE_NODES],
    pub count: u8,
    pub goal: [f32; 3],
    /// Ticks until the route may be planned again.
    pub replan_ticks: u32,
    /// The thinks in a row in which the enemy has made no progress.
    pub stalled_thinks: u8,
}

impl Route {
    pub fn clear(&mut self) {
        self.count = 0;
        self.replan_ticks = 0;
    }

    pub fn is_valid_for(&self, nav: &NavGraph) -> bool {
        self.nodes
            .get(..usize::from(self.count))
            .is_some_and(|nodes| nodes.iter().all(|&node| (node as usize) < nav.nodes.len()))
    }

    fn node_ahead(&self, steps: usize) -> Option<u32> {
        self.nodes.get(usize::from(self.count).checked_sub(steps + 1)?).copied()
    }
}

impl Enemy {
    pub(super) fn advance_idle(&mut self) {
        let cycle_seconds = match self.kind.locomotion() {
            Locomotion::Walks => 4.0,
            Locomotion::Flies => 0.6,
            Locomotion::Swims => 2.0,
        };
        self.advance_loop(AnimClip::Idle, THINK_SECONDS / cycle_seconds);
    }

    pub(super) fn face(&mut self, direction: Vec3) {
        if without_y(direction).magnitude2() > 1e-4 {
            self.yaw = wrap_yaw(
                self.yaw
                    + yaw_between(self.yaw, direction_to_yaw(direction)).clamp(-MAX_TURN_PER_THINK, MAX_TURN_PER_THINK),
            );
        }
    }
}

impl TickContext<'_> {
    pub(super) fn stand(&mut self, enemy: &mut Enemy, facing: Option<Vec3>) {
        if let Some(point) = facing {
            enemy.face(point - enemy.body.feet);
        }
        enemy.advance_idle();
        if enemy.is_awake() {
            self.update_separation(enemy);
            enemy.body.velocity += enemy.separation * 3.0;
        }
        self.coast(enemy);
    }

    /// Moves the enemy by its momentum alone.
    pub(super) fn coast(&mut self, enemy: &mut Enemy) {
        // The serpent keeps to its own places.
        if enemy.kind == EnemyKind::Serpent {
            return;
        }
        let is_afloat = self.is_afloat(enemy);
        let body = &mut enemy.body;
        if body.ground.is_some() || is_afloat {
            body.velocity = if body.velocity.magnitude2() < 1.0 { Vec3::zero() } else { body.velocity * 0.6 };
        }
        if body.ground != Some(Collider::World) && !is_afloat || !body.velocity.is_zero() {
            self.move_body(enemy, enemy.health <= 0);
        }
    }

    pub(super) fn sidestep(&mut self, enemy: &mut Enemy, direction: Vec3) {
        if !self.run_towards(enemy, direction, 1.0, false) {
            enemy.strafe_side = -enemy.strafe_side;
            enemy.attack_cooldown = enemy.attack_cooldown.min(60);
        }
    }

    pub(super) fn move_to(&mut self, enemy: &mut Enemy, goal: Vec3, speed_fraction: f32, style: PathStyle) {
        if self.ride_lift(enemy) {
            return self.stand(enemy, Some(goal));
        }
        let nav = self.level_def.nav();
        let feet = enemy.body.feet;
        let route = &mut enemy.route;
        route.replan_ticks = route.replan_ticks.saturating_sub(THINK_TICKS);
        let is_close = feet.distance(goal) < 9.0 && (goal.y - feet.y).abs() < STEP_HEIGHT && route.stalled_thinks == 0;
        let has_strayed = goal.distance(route.goal.into()) > 3.0 + 0.2 * feet.distance(goal);
        let is_due = route.count == 0 || has_strayed || route.stalled_thinks > 6 || style == PathStyle::Unseen;
        if is_close && enemy.sees_player && route.replan_ticks == 0 {
            route.count = 0;
        } else if is_due && route.replan_ticks == 0 && self.state.search_debt < SEARCH_BUDGET {
            self.plan_route(enemy, goal, style);
        }
        let route = &mut enemy.route;
        let position_of = |node: u32| nav.node(node).feet;
        let is_passed = |route: &Route| {
            let Some(next) = route.node_ahead(0).map(position_of) else { return false };
            let is_beyond =
                route.node_ahead(1).map(position_of).is_some_and(|after| feet.distance(after) < next.distance(after));
            is_beyond || without_y(next - feet).magnitude() < 1.0 && (next.y - feet.y).abs() < 3.0
        };
        while is_passed(route) {
            route.count -= 1;
        }
        let next = route.node_ahead(0).map(position_of);
        let after = route.node_ahead(1).map(position_of);
        let aim = match (next, after) {
            (Some(next), Some(after)) if route.stalled_thinks == 0 => (next + after) / 2.0,
            _ => next.unwrap_or(goal),
        };
        let may_drop = next.into_iter().chain(after).any(|node| node.y < feet.y - STEP_HEIGHT);
        if enemy.think_count.is_multiple_of(4) {
            self.open_doors_near(&enemy.body.bounds());
        }
        let stalled = if self.run_towards(enemy, normalise_or_zero(without_y(aim - feet)), speed_fraction, may_drop) {
            0
        } else {
            enemy.route.stalled_thinks.saturating_add(1)
        };
        enemy.route.stalled_thinks = stalled;
    }

    /// Sets off the lift under the enemy if its route leads up. Returns whether the enemy must stand still for the ride.
    fn ride_lift(&mut self, enemy: &Enemy) -> bool {
        let Some(Collider::Mover(lift)) = enemy.body.ground else { return false };
        if !self.level_def.mover_defs[lift as usize].carries_enemies {
            return false;
        }
        let next = enemy.route.node_ahead(0).map(|node| self.level_def.nav().node(node).feet - enemy.body.feet);
        let leads_up = next.is_some_and(|next| next.y > 2.0 * STEP_HEIGHT && without_y(next).magnitude() < 1.5);
        if leads_up && self.state.movers[lift as usize].phase == MoverPhase::Resting {
            self.activate_mover(lift);
        }
        self.state.movers[lift as usize].phase == MoverPhase::Advancing
    }

    fn plan_route(&mut self, enemy: &mut Enemy, goal: Vec3, style: PathStyle) {
        let level_def = self.level_def;
        let nav = self.level_def.nav();
        let movers = &self.state.movers;
        let player = &self.state.players[enemy.target];
        enemy.route = Route { goal: goal.into(), replan_ticks: 60, ..Route::default() };
        let Some(from) = nav.node_under(enemy.body.feet) else { return };
        let locomotion = enemy.kind.locomotion();
        let watcher = enemy.last_known_position;
        let view_direction = yaw_to_direction(player.yaw);
        let cost = |from: u32, link: &NavLink| {
            let to = nav.node(link.to);
            let can_go = match link.kind {
                _ if locomotion == Locomotion::Swims && to.terrain == Terrain::Dry => false,
                NavLinkKind::Drop | NavLinkKind::Jump | NavLinkKind::Crouch if locomotion != Locomotion::Walks => true,
                NavLinkKind::Walk => true,
                NavLinkKind::Ride => {
                    nav.gates(link).iter().any(|gate| level_def.mover_defs[gate.mover as usize].carries_enemies)
                }
                NavLinkKind::Drop => nav.node(from).feet.y - to.feet.y <= MAX_DROP_HEIGHT,
                _ => false,
            };
            let delta = to.feet - watcher;
            let is_watched = style == PathStyle::Unseen
                && delta.dot(view_direction) > 0.75 * delta.magnitude()
                && delta.magnitude2() < 45.0 * 45.0;
            let is_open = || nav.gates(link).iter().all(|gate| gate.will_open(level_def, movers, Keyring::default()));
            let cost_factor = if is_watched {
                3.0
            } else if to.is_edge {
                1.4
            } else {
                1.0
            };
            (can_go && to.terrain != Terrain::Exit && is_open()).then_some(link.length * cost_factor + to.barrel_cost())
        };
        let is_goal = |node: u32, _| {
            let delta = nav.node(node).feet - goal;
            without_y(delta).magnitude2() < 2.4 * 2.4 && delta.y.abs() < 4.0
        };
        let search = &mut self.scratch.search;
        let found = search.run(
            nav,
            PathQuery { from, towards: Some(goal), max_expansions: MAX_SEARCH_EXPANSIONS },
            cost,
            is_goal,
        );
        let (Ok(end) | Err(end)) = found;
        let route = &mut enemy.route;
        let length = search.path_back(end).count();
        for node in search.path_back(end).skip(length.saturating_sub(MAX_ROUTE_NODES)) {
            route.nodes[usize::from(route.count)] = node;
            route.count += 1;
        }
        route.replan_ticks += if found.is_err() { 140 } else { 0 };
        self.state.search_debt += search.expansions + 10;
    }

    /// Returns whether the enemy made progress.
    pub(super) fn run_towards(
        &mut self,
        enemy: &mut Enemy,
        direction: Vec3,
        speed_fraction: f32,
        may_drop: bool,
    ) -> bool {
        let start = enemy.body.feet;
        let is_afloat = self.is_afloat(enemy);
        let handicap = match enemy.kind {
            EnemyKind::Wraith => 1.0 - 0.6 * enemy.presence,
            EnemyKind::Eel if !is_afloat => 0.3,
            _ => 1.0,
        };
        let speed = enemy.kind.stats().speed * speed_fraction * handicap;
        if is_afloat {
            self.update_separation(enemy);
            let wanted =
                normalise_or_zero(direction + enemy.separation) * speed + vec3(0.0, self.climb_speed(enemy), 0.0);
            enemy.body.velocity += (wanted - enemy.body.velocity) * 0.3;
        } else if enemy.body.ground.is_some() {
            self.update_separation(enemy);
            enemy.body.velocity +=
                (normalise_or_zero(direction + enemy.separation) * speed - enemy.body.velocity) * 0.6;
        }
        enemy.face(direction);
        self.move_body(enemy, may_drop);
        let distance = without_y(enemy.body.feet - start).magnitude();
        let has_moved = distance > 0.25 * speed * THINK_SECONDS;
        if has_moved {
            self.animate_run(enemy, distance)
        } else {
            enemy.advance_idle()
        }
        has_moved
    }

    /// Advances the run animation by the distance covered, and emits footsteps.
    pub(super) fn animate_run(&mut self, enemy: &mut Enemy, distance: f32) {
        let feet = enemy.body.feet;
        let is_first_half = enemy.anim.phase < 0.5;
        enemy.advance_loop(AnimClip::Run, distance / enemy.kind.stats().stride_length);
        let is_heavy = matches!(enemy.kind, EnemyKind::Brute | EnemyKind::Watchman);
        if is_first_half != (enemy.anim.phase < 0.5)
            && enemy.kind.locomotion() == Locomotion::Walks
            && enemy.kind != EnemyKind::Wraith
            && self.state.players.iter().any(|player| feet.distance(player.body.feet) < FOOTSTEP_RADIUS)
            && (is_first_half || is_heavy)
        {
            let step = if self.splash_around(&enemy.body, SplashCause::Foot) {
                CampaignSound::Splash
            } else {
                CampaignSound::Step
            };
            self.emit_sound(if is_heavy { CampaignSound::Stomp } else { step }, feet);
        }
    }

    /// Enemies push each other apart and do not collide, so that none can jam a doorway.
    fn update_separation(&mut self, enemy: &mut Enemy) {
        if !enemy.think_count.is_multiple_of(3) {
            return;
        }
        let feet = enemy.body.feet;
        let mut sum = [0i32; 2];
        self.scene.query(&Bounds::cube(enemy.body.centre(), 0.0), None, |node, bounds| {
            let away = feet - bounds.centre();
            if away.x.abs().max(away.z.abs()) < SEPARATION_DISTANCE
                && let ObjectId::Enemy(other) = self.level_def.object(node)
                && self.state.enemies[other as usize].health > 0
            {
                // Integers give the same sum in any order.
                let push = |along: f32| {
                    if along.abs() < 1e-3 {
                        0
                    } else {
                        ((SEPARATION_DISTANCE - along.abs()).copysign(along) * 64.0) as i32
                    }
                };
                sum = [sum[0] + push(away.x), sum[1] + push(away.z)];
            }
        });
        let push = vec3(sum[0] as f32, 0.0, sum[1] as f32) / 200.0;
        enemy.separation = push * (0.7 / push.magnitude().max(0.7));
    }

    /// Moves the body for one think, and returns what it hit. Without `may_fall`, it stops at a ledge or at lava.
    pub(super) fn move_body(&mut self, enemy: &mut Enemy, may_fall: bool) -> Option<Collider> {
        let before = enemy.body;
        if before.feet.y < self.level_def.bounds.min.y - 30.0 {
            return None;
        }
        let bounds = before.move_bounds(THINK_SECONDS);
        self.gather_collision(&bounds);
        self.gather_barrels(&bounds);
        let is_afloat = self.is_afloat(enemy);
        let collision = &mut self.scratch.collision;
        for player in self.state.players.iter().map(|player| player.body.bounds()) {
            if enemy.health > 0 && bounds.intersects(&player) {
                collision.add_body(player);
            }
        }
        if is_afloat {
            return self.float(enemy);
        }
        let hit = enemy.body.advance(collision, THINK_SECONDS, self.level_def.gravity);
        enemy.is_in_lava = collision.liquid_at(enemy.body.feet + vec3(0.0, 0.1, 0.0)) == Some(Contents::Lava);
        let was_safe = before.ground == Some(Collider::World) && !before.velocity.is_zero();
        if !may_fall && was_safe && (enemy.body.ground.is_none() || enemy.is_in_lava) {
            enemy.body = before;
            enemy.is_in_lava = false;
            enemy.body.velocity = Vec3::zero();
        }
        self.splash_if_plunging(&before, enemy.body.feet);
        hit
    }

    pub(super) fn apply_enemy_hazards(&mut self, index: u32) {
        let enemy = &self.state.enemies[index as usize];
        if enemy.is_in_lava || enemy.body.feet.y < self.level_def.bounds.min.y - 30.0 {
            self.damage_enemy(index, 1000, enemy.body.feet, DamageSource::World);
        }
    }
}
