//! How the bot follows a route with the four movement keys.

use super::BotView;
use crate::geometry::{Camera, Vec3, normalise_or_zero, without_y, yaw_to_direction};
use crate::input::{Actions, Input};
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::nav::{NavLink, NavLinkKind, Terrain};
use crate::rules::campaign::physics::STEP_HEIGHT;
use crate::rules::campaign::player::RUN_SPEED;
use crate::rules::campaign::{MoverKind, MoverPhase, Rng};
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};
use std::collections::BTreeMap;

/// How long the bot tries without making progress, and how long it waits for a door or a lift.
const MAX_STALL_TICKS: u32 = 170;
const MAX_WAIT_TICKS: u32 = 1200;
const END_POINT_TICKS: u32 = 110;

#[derive(Default)]
pub struct PathFollower {
    last_node: u32,
    /// The links still to follow, in reverse order: the next is last.
    route: Vec<NavLink>,
    /// The point that the bot faces at the end of the route, and whether it walks into that point.
    end_point: Option<Vec3>,
    approaches_end: bool,
    ticks_at_end: u32,
    /// Where the bot last made progress, and the ticks since.
    last_progress_position: [f32; 3],
    stalled_ticks: u32,
    waited_ticks: u32,
    /// A direction to walk in without a route, and for how many ticks.
    wandering: Option<(Vec3, u32)>,
    /// How often the bot has failed to reach each node.
    failures: BTreeMap<u32, u32>,
}

impl PathFollower {
    pub fn follow(
        &mut self,
        from: u32,
        backwards: impl Iterator<Item = NavLink>,
        end_point: Option<Vec3>,
        approaches_end: bool,
    ) {
        self.route.clear();
        self.route.extend(backwards);
        self.last_node = from;
        self.end_point = end_point;
        self.approaches_end = approaches_end;
        self.ticks_at_end = 0;
    }

    pub fn wander(&mut self, view: BotView, rng: &mut Rng) {
        let directions = [(); 6].map(|()| yaw_to_direction(rng.signed_unit() * std::f32::consts::PI));
        // When the bot is off the graph, as in lava, it heads for the nearest node.
        let nav = view.game.level_def.nav();
        let feet = view.feet();
        let to_ground = nav
            .nodes_near(feet, 15.0)
            .map(|node| nav.node(node).feet - feet)
            .min_by_key(|direction| direction.magnitude2().to_bits());
        let to_safety = to_ground
            .filter(|direction| without_y(*direction).magnitude() > 2.5)
            .map(|direction| normalise_or_zero(without_y(direction)));
        self.wandering = Some((
            directions.into_iter().find(|&direction| view.is_safe(direction)).or(to_safety).unwrap_or(directions[0]),
            25,
        ));
        self.follow(self.last_node, std::iter::empty(), None, false);
    }

    /// Keeps a deliberate pause from counting as being stuck.
    pub fn reset_stall(&mut self) {
        self.stalled_ticks = 0;
        self.ticks_at_end = 0;
    }

    pub fn failure_cost(&self, node: u32) -> f32 {
        self.failures.get(&node).map_or(0.0, |&count| 30.0 * count as f32)
    }

    pub fn is_at_end(&self) -> bool {
        self.ticks_at_end > 0
    }

    pub fn has_finished(&self) -> bool {
        self.route.is_empty() && self.ticks_at_end > if self.end_point.is_some() { END_POINT_TICKS } else { 20 }
    }

    pub fn is_off_route(&self, view: BotView) -> bool {
        let nav = view.game.level_def.nav();
        let feet = view.feet();
        let is_off = |node: u32| {
            without_y(nav.node(node).feet - feet).magnitude() > 7.0 || (nav.node(node).feet.y - feet.y).abs() > 5.0
        };
        self.route.last().is_some_and(|link| is_off(link.to) && is_off(self.last_node))
    }

    fn lift_under(view: BotView) -> Option<u32> {
        let Some(Collider::Mover(index)) = view.game.player().body.ground else { return None };
        let is_moving =
            matches!(view.game.state.movers[index as usize].phase, MoverPhase::Advancing | MoverPhase::Returning);
        (is_moving && view.game.level_def.mover_defs[index as usize].kind == MoverKind::Lift).then_some(index)
    }

    pub fn is_in_transit(&self, view: BotView) -> bool {
        let player = view.game.player();
        self.wandering.is_some()
            || Self::lift_under(view).is_some()
            || player.body.ground.is_none() && !player.is_submerged
    }

    /// Whether the bot is somewhere that it should not stop for a fight.
    pub fn must_keep_moving(&self, view: BotView) -> bool {
        let nav = view.game.level_def.nav();
        self.is_in_transit(view)
            || nav.node_under(view.feet()).is_some_and(|node| nav.node(node).terrain == Terrain::Slime)
    }

    /// Returns the velocity that the bot wants, as a fraction of the run speed.
    pub fn steer(&mut self, view: BotView, rng: &mut Rng, input: &mut Input) -> Vec3 {
        let level_def = &view.game.level_def;
        let nav = view.game.level_def.nav();
        let state = &view.game.state;
        let feet = view.feet();
        let easing_to = |goal: Vec3| {
            normalise_or_zero(without_y(goal - feet)) * (without_y(goal - feet).magnitude() / 4.0).min(1.0)
        };
        if let Some((direction, ticks)) = self.wandering.take() {
            self.wandering = ticks.checked_sub(1).map(|ticks| (direction, ticks));
            input.held.set(
                Actions::JUMP,
                view.game.player().is_submerged
                    || !view.is_safe(direction) && view.game.player().body.velocity.magnitude() < 3.0,
            );
            return direction;
        }
        if let Some(lift) = Self::lift_under(view) {
            return easing_to(level_def.mover_defs[lift as usize].bounds.centre());
        }
        let position_of = |link: &NavLink| nav.node(link.to).feet;
        while let [.., next] = self.route[..] {
            let after = self
                .route
                .iter()
                .rev()
                .nth(1)
                .filter(|after| after.kind == NavLinkKind::Walk && next.kind != NavLinkKind::Ride);
            let is_beyond = after.is_some_and(|after| {
                feet.distance(position_of(after)) < position_of(&next).distance(position_of(after))
            });
            let is_level = (position_of(&next).y - feet.y).abs()
                < if is_beyond && position_of(&next).y > feet.y { 1.0 } else { 2.0 };
            if !(is_level && (is_beyond || without_y(position_of(&next) - feet).magnitude() < 1.1)) {
                break;
            }
            self.last_node = next.to;
            self.route.pop();
        }
        let Some(&next) = self.route.last() else {
            self.ticks_at_end += 1;
            let node = nav.nodes.get(self.last_node as usize).map_or(feet, |node| node.feet);
            return self
                .end_point
                .filter(|_| self.approaches_end)
                .map_or_else(|| easing_to(node), |end_point| normalise_or_zero(without_y(end_point - feet)) * 0.6);
        };

        // The bot walks up to a door that has not begun to open. It waits for any other mover.
        let is_blocked = |link: &NavLink| {
            let mut shut = nav.gates(link).iter().filter(|gate| !gate.is_open(&state.movers));
            shut.any(|gate| {
                state.movers[gate.mover as usize].phase != MoverPhase::Resting
                    || level_def.mover_defs[gate.mover as usize].kind == MoverKind::Lift
            })
        };
        let ahead = || self.route.iter().rev().take(3);
        if let Some(count) = ahead().position(is_blocked).filter(|_| self.waited_ticks < MAX_WAIT_TICKS) {
            self.waited_ticks += 1;
            return easing_to(
                count
                    .checked_sub(1)
                    .and_then(|before| ahead().nth(before))
                    .map_or(nav.node(self.last_node).feet, position_of),
            );
        }
        input.held.set(Actions::CROUCH, ahead().take(2).any(|link| link.kind == NavLinkKind::Crouch));
        let is_at_ledge = next.kind == NavLinkKind::Jump && without_y(position_of(&next) - feet).magnitude() < 3.6;
        input.held.set(Actions::JUMP, is_at_ledge && position_of(&next).y > feet.y + 1.0);
        let is_plain = |link: &&NavLink| {
            link.kind == NavLinkKind::Walk && !nav.node(link.to).is_edge && position_of(link).y < feet.y + STEP_HEIGHT
        };
        let aim = if next.kind == NavLinkKind::Teleport {
            nav.node(self.last_node).feet
        } else {
            position_of(ahead().take_while(is_plain).last().unwrap_or(&next))
        };
        let needs_care = ahead().any(|link| matches!(link.kind, NavLinkKind::Drop | NavLinkKind::Ride))
            || ahead().all(|link| nav.node(link.to).is_edge);
        let direction = if matches!(next.kind, NavLinkKind::Ride | NavLinkKind::Drop) {
            easing_to(aim) + normalise_or_zero(without_y(aim - feet)) * 0.15
        } else {
            normalise_or_zero(without_y(aim - feet))
        };

        if feet.distance(self.last_progress_position.into()) > 7.0 {
            self.last_progress_position = feet.into();
            self.stalled_ticks = 0;
            self.waited_ticks = 0;
        }
        self.stalled_ticks += 1;
        if self.stalled_ticks > MAX_STALL_TICKS {
            *self.failures.entry(next.to).or_default() += 1;
            self.stalled_ticks = 0;
            self.wander(view, rng);
            self.ticks_at_end = 0;
        }
        direction * if needs_care { 0.65 } else { 1.0 }
    }

    pub fn look_direction(&self, view: BotView) -> Option<Vec3> {
        let on_foot = self
            .route
            .iter()
            .rev()
            .take(5)
            .take_while(|link| !matches!(link.kind, NavLinkKind::Teleport | NavLinkKind::Ride));
        let ahead = on_foot.last().map(|link| view.game.level_def.nav().node(link.to).feet - view.feet());
        let ahead = ahead
            .map(|direction| vec3(direction.x, 0.4 * direction.y, direction.z))
            .filter(|direction| without_y(*direction).magnitude() > 1.0);
        ahead
            .or(self.end_point.filter(|_| self.route.is_empty()).map(|end_point| end_point - view.eye()))
            .or(self.wandering.map(|(direction, _)| direction))
    }
}

impl BotView<'_> {
    /// Whether there is safe ground for a few steps in a direction.
    pub fn is_safe(self, direction: Vec3) -> bool {
        let nav = self.game.level_def.nav();
        [2.0, 4.0, 6.0].into_iter().all(|steps| {
            let point = self.feet() + direction * steps;
            nav.node_under(point + vec3(0.0, 0.3 * steps, 0.0)).map(|node| nav.node(node)).is_some_and(|node| {
                let is_there = without_y(node.feet - point).magnitude() < 1.75
                    && (node.feet.y - point.y).abs() < 0.7 * steps + 0.5;
                is_there && node.terrain.is_safe() && !node.is_on_mover
            })
        })
    }
}

/// The keys that bring the player's velocity nearest to the one wanted, once the view has turned.
pub fn movement_keys(view: BotView, movement: Vec3, turn: f32) -> Actions {
    let player = view.game.player();
    let camera = Camera { eye: Vec3::zero(), yaw: player.yaw + turn, pitch: 0.0 };
    let wanted = movement * 3.0 - without_y(player.body.velocity) * (2.0 / RUN_SPEED);
    let alongs = [(Actions::empty(), 0.0), (Actions::FORWARD, 1.0), (Actions::BACK, -1.0)];
    let asides = [(Actions::empty(), 0.0), (Actions::RIGHT, 1.0), (Actions::LEFT, -1.0)];
    let ahead = camera.forward();
    let right = camera.right();
    let choices = alongs.into_iter().flat_map(|(first, along)| {
        asides.map(|(second, aside)| (first | second, normalise_or_zero(ahead * along + right * aside)))
    });
    choices.min_by_key(|&(_, push)| push.distance2(wanted).to_bits()).map_or(Actions::empty(), |(keys, _)| keys)
}
