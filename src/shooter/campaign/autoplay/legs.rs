//! How the bot follows a route with the four movement keys.

use super::Sights;
use crate::geometry::{Camera, Vec3, flat, heading, unit};
use crate::input::{Actions, Input};
use crate::shooter::campaign::nav::{Footing, Gait, Link};
use crate::shooter::campaign::player::RUN_SPEED;
use crate::shooter::campaign::vicinity::Matter;
use crate::shooter::campaign::walker::STEP;
use crate::shooter::campaign::{Dice, Gear, Phase};
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};
use std::collections::BTreeMap;

/// How long the bot tries without making progress, and how long it waits for a door or a lift.
const PATIENCE: u32 = 170;
const LONGEST_WAIT: u32 = 1200;
const FINISHING_TICKS: u32 = 110;

#[derive(Default)]
pub struct Legs {
    at: u32,
    /// The links still to follow, in reverse order: the next is last.
    route: Vec<Link>,
    /// The point that the bot faces at the end of the route, and whether it walks into that point.
    last: Option<Vec3>,
    closes_in: bool,
    finishing: u32,
    /// Where the bot last made progress, and the ticks since.
    anchor: [f32; 3],
    stalled: u32,
    waited: u32,
    /// A direction to walk in without a route, and for how many ticks.
    whim: Option<(Vec3, u32)>,
    /// How often the bot has failed to reach each node.
    failures: BTreeMap<u32, u32>,
}

impl Legs {
    pub fn follow(&mut self, from: u32, backwards: impl Iterator<Item = Link>, last: Option<Vec3>, closes_in: bool) {
        self.route.clear();
        self.route.extend(backwards);
        self.at = from;
        self.last = last;
        self.closes_in = closes_in;
        self.finishing = 0;
    }

    pub fn wander(&mut self, sights: Sights, dice: &mut Dice) {
        let ways = [(); 6].map(|()| heading(dice.spread() * std::f32::consts::PI));
        // When the bot is off the graph, as in lava, it heads for the nearest node.
        let nav = sights.game.plan.nav();
        let feet = sights.feet();
        let to_ground =
            nav.around(feet, 15.0).map(|spot| nav.spot(spot).feet - feet).min_by_key(|way| way.magnitude2().to_bits());
        let way_back = to_ground.filter(|way| flat(*way).magnitude() > 2.5).map(|way| unit(flat(way)));
        self.whim = Some((ways.into_iter().find(|&way| sights.is_safe(way)).or(way_back).unwrap_or(ways[0]), 25));
        self.follow(self.at, std::iter::empty(), None, false);
    }

    /// Keeps a deliberate pause from counting as being stuck.
    pub fn wait(&mut self) {
        self.stalled = 0;
        self.finishing = 0;
    }

    pub fn grudge(&self, spot: u32) -> f32 {
        self.failures.get(&spot).map_or(0.0, |&count| 30.0 * count as f32)
    }

    pub fn is_finishing(&self) -> bool {
        self.finishing > 0
    }

    pub fn has_finished(&self) -> bool {
        self.route.is_empty() && self.finishing > if self.last.is_some() { FINISHING_TICKS } else { 20 }
    }

    pub fn is_lost(&self, sights: Sights) -> bool {
        let nav = sights.game.plan.nav();
        let feet = sights.feet();
        let is_off = |spot: u32| {
            flat(nav.spot(spot).feet - feet).magnitude() > 7.0 || (nav.spot(spot).feet.y - feet.y).abs() > 5.0
        };
        self.route.last().is_some_and(|link| is_off(link.to) && is_off(self.at))
    }

    fn lift_under(sights: Sights) -> Option<u32> {
        let Some(Matter::Mover(number)) = sights.game.player().body.ground else { return None };
        let is_moving = matches!(sights.game.state.movers[number as usize].phase, Phase::Going | Phase::Returning);
        (is_moving && sights.game.plan.fixtures[number as usize].gear == Gear::Lift).then_some(number)
    }

    pub fn is_in_transit(&self, sights: Sights) -> bool {
        let player = sights.game.player();
        self.whim.is_some()
            || Self::lift_under(sights).is_some()
            || player.body.ground.is_none() && !player.is_submerged
    }

    /// Whether the bot is somewhere that it should not stop for a fight.
    pub fn must_go_on(&self, sights: Sights) -> bool {
        let nav = sights.game.plan.nav();
        self.is_in_transit(sights)
            || nav.under(sights.feet()).is_some_and(|spot| nav.spot(spot).footing == Footing::Slime)
    }

    /// Returns the velocity that the bot wants, as a fraction of the run speed.
    pub fn way(&mut self, sights: Sights, dice: &mut Dice, input: &mut Input) -> Vec3 {
        let plan = &sights.game.plan;
        let nav = sights.game.plan.nav();
        let state = &sights.game.state;
        let feet = sights.feet();
        let easing_to = |goal: Vec3| unit(flat(goal - feet)) * (flat(goal - feet).magnitude() / 4.0).min(1.0);
        if let Some((way, ticks)) = self.whim.take() {
            self.whim = ticks.checked_sub(1).map(|ticks| (way, ticks));
            input.held.set(
                Actions::JUMP,
                sights.game.player().is_submerged
                    || !sights.is_safe(way) && sights.game.player().body.velocity.magnitude() < 3.0,
            );
            return way;
        }
        if let Some(lift) = Self::lift_under(sights) {
            return easing_to(plan.fixtures[lift as usize].bounds.centre());
        }
        let place = |link: &Link| nav.spot(link.to).feet;
        while let [.., next] = self.route[..] {
            let after =
                self.route.iter().rev().nth(1).filter(|after| after.gait == Gait::Walk && next.gait != Gait::Ride);
            let is_beyond =
                after.is_some_and(|after| feet.distance(place(after)) < place(&next).distance(place(after)));
            let is_level =
                (place(&next).y - feet.y).abs() < if is_beyond && place(&next).y > feet.y { 1.0 } else { 2.0 };
            if !(is_level && (is_beyond || flat(place(&next) - feet).magnitude() < 1.1)) {
                break;
            }
            self.at = next.to;
            self.route.pop();
        }
        let Some(&next) = self.route.last() else {
            self.finishing += 1;
            let spot = nav.spots.get(self.at as usize).map_or(feet, |spot| spot.feet);
            return self
                .last
                .filter(|_| self.closes_in)
                .map_or_else(|| easing_to(spot), |last| unit(flat(last - feet)) * 0.6);
        };

        // The bot walks up to a door that has not begun to open. It waits for any other mover.
        let holds_up = |link: &Link| {
            let mut shut = nav.gates(link).iter().filter(|gate| !gate.is_open(&state.movers));
            shut.any(|gate| {
                state.movers[gate.mover as usize].phase != Phase::Resting
                    || plan.fixtures[gate.mover as usize].gear == Gear::Lift
            })
        };
        let ahead = || self.route.iter().rev().take(3);
        if let Some(count) = ahead().position(holds_up).filter(|_| self.waited < LONGEST_WAIT) {
            self.waited += 1;
            return easing_to(
                count.checked_sub(1).and_then(|before| ahead().nth(before)).map_or(nav.spot(self.at).feet, place),
            );
        }
        input.held.set(Actions::CROUCH, ahead().take(2).any(|link| link.gait == Gait::Crouch));
        let is_at_ledge = next.gait == Gait::Jump && flat(place(&next) - feet).magnitude() < 3.6;
        input.held.set(Actions::JUMP, is_at_ledge && place(&next).y > feet.y + 1.0);
        let is_plain =
            |link: &&Link| link.gait == Gait::Walk && !nav.spot(link.to).is_edge && place(link).y < feet.y + STEP;
        let aim = if next.gait == Gait::Teleport {
            nav.spot(self.at).feet
        } else {
            place(ahead().take_while(is_plain).last().unwrap_or(&next))
        };
        let is_delicate = ahead().any(|link| matches!(link.gait, Gait::Drop | Gait::Ride))
            || ahead().all(|link| nav.spot(link.to).is_edge);
        let way = if matches!(next.gait, Gait::Ride | Gait::Drop) {
            easing_to(aim) + unit(flat(aim - feet)) * 0.15
        } else {
            unit(flat(aim - feet))
        };

        if feet.distance(self.anchor.into()) > 7.0 {
            self.anchor = feet.into();
            self.stalled = 0;
            self.waited = 0;
        }
        self.stalled += 1;
        if self.stalled > PATIENCE {
            *self.failures.entry(next.to).or_default() += 1;
            self.stalled = 0;
            self.wander(sights, dice);
            self.finishing = 0;
        }
        way * if is_delicate { 0.65 } else { 1.0 }
    }

    pub fn gaze(&self, sights: Sights) -> Option<Vec3> {
        let on_foot =
            self.route.iter().rev().take(5).take_while(|link| !matches!(link.gait, Gait::Teleport | Gait::Ride));
        let ahead = on_foot.last().map(|link| sights.game.plan.nav().spot(link.to).feet - sights.feet());
        let ahead = ahead.map(|way| vec3(way.x, 0.4 * way.y, way.z)).filter(|way| flat(*way).magnitude() > 1.0);
        ahead
            .or(self.last.filter(|_| self.route.is_empty()).map(|last| last - sights.eye()))
            .or(self.whim.map(|(way, _)| way))
    }
}

impl Sights<'_> {
    /// Whether there is safe ground for a few steps in a direction.
    pub fn is_safe(self, way: Vec3) -> bool {
        let nav = self.game.plan.nav();
        [2.0, 4.0, 6.0].into_iter().all(|steps| {
            let point = self.feet() + way * steps;
            nav.under(point + vec3(0.0, 0.3 * steps, 0.0)).map(|spot| nav.spot(spot)).is_some_and(|spot| {
                let is_there =
                    flat(spot.feet - point).magnitude() < 1.75 && (spot.feet.y - point.y).abs() < 0.7 * steps + 0.5;
                is_there && spot.footing.is_safe() && !spot.is_on_mover
            })
        })
    }
}

/// The keys that bring the player's velocity nearest to the one wanted, once the view has turned.
pub fn keys_for(sights: Sights, way: Vec3, turn: f32) -> Actions {
    let player = sights.game.player();
    let camera = Camera { eye: Vec3::zero(), yaw: player.yaw + turn, pitch: 0.0 };
    let wanted = way * 3.0 - flat(player.body.velocity) * (2.0 / RUN_SPEED);
    let alongs = [(Actions::empty(), 0.0), (Actions::FORWARD, 1.0), (Actions::BACK, -1.0)];
    let asides = [(Actions::empty(), 0.0), (Actions::RIGHT, 1.0), (Actions::LEFT, -1.0)];
    let ahead = camera.forward();
    let right = camera.right();
    let choices = alongs
        .into_iter()
        .flat_map(|(first, along)| asides.map(|(second, aside)| (first | second, unit(ahead * along + right * aside))));
    choices.min_by_key(|&(_, push)| push.distance2(wanted).to_bits()).map_or(Actions::empty(), |(keys, _)| keys)
}
