//! What enemies see and hear, and how they wake each other.

use super::{Enemy, Kind, Mind, TURN_TICKS};
use crate::geometry::{Bounds, Vec3, flat, heading, unit};
use crate::shooter::campaign::nav::Quest;
use crate::shooter::campaign::plan::Thing;
use crate::shooter::campaign::turn::Turn;
use crate::shooter::campaign::{Event, Noise, PlayerId, Progress};
use cgmath::{InnerSpace, MetricSpace};

const TURNS_BETWEEN_LOOKS: u32 = 4;
/// Within this distance, an idle enemy notices even a player who is behind it.
const ARMS_LENGTH: f32 = 7.0;
/// How far a wounded enemy's cry alerts others who can see it.
const CRY: f32 = 24.0;
const MUTTERS_WITHIN: f32 = 120.0;
const ECHO_TICKS: u32 = 60;
const FARTHEST_ALARM: f32 = 120.0;
const LONGEST_FLIGHT: u32 = 1800;

impl Turn<'_> {
    pub(super) fn look_out(&mut self, number: u32, enemy: &mut Enemy) {
        if let Mind::Hunting { unseen } = &mut enemy.mind {
            *unseen = if enemy.sees_player { 0 } else { *unseen + TURN_TICKS };
        }
        // Check sight at once after a teleport, or the enemy would learn the player's new position.
        let players = &self.state.players;
        let has_vanished = enemy.sees_player && enemy.lead.distance(players[enemy.target].body.feet) > ARMS_LENGTH;
        if has_vanished || enemy.turns.wrapping_add(number / TURN_TICKS).is_multiple_of(TURNS_BETWEEN_LOOKS) {
            let eye = enemy.eye();
            let distance_to = |id: PlayerId| eye.distance(players[id].eye());
            let seen = players.ids().filter(|&id| self.can_see(enemy, id)).min_by_key(|&id| distance_to(id).to_bits());
            let distance = distance_to(players.nearest_to(enemy.body.feet));
            enemy.sees_player = seen.is_some();
            enemy.target = seen.unwrap_or(enemy.target);
            // Enemies mutter, so that the player hears them long before seeing them.
            if distance < MUTTERS_WITHIN && !self.plan.posts[number as usize].is_deaf && self.state.dice.one_in(50) {
                self.sound(Noise::Mutter(enemy.kind), eye);
            }
        }
        if enemy.sees_player {
            self.alert(enemy, self.state.players[enemy.target].body.feet);
        }
    }

    fn can_see(&self, enemy: &Enemy, id: PlayerId) -> bool {
        let player = &self.state.players[id];
        let eye = enemy.eye();
        let seen = player.eye();
        let distance = eye.distance(seen);
        let is_facing = || distance < ARMS_LENGTH || heading(enemy.yaw).dot(unit(flat(seen - eye))) > -0.1;
        self.state.progress == Progress::Playing
            && player.is_alive()
            && distance < self.plan.sight
            && (enemy.is_awake() || is_facing())
            && self.plan.is_in_sight(self.tree, &self.state.movers, eye, seen)
    }

    /// Tells an enemy where the player is, and wakes it.
    fn alert(&mut self, enemy: &mut Enemy, lead: Vec3) {
        enemy.lead = lead;
        if !enemy.is_awake() {
            self.sound(Noise::Alert(enemy.kind), enemy.eye());
            enemy.cooldown = 30 + self.state.dice.below(50);
            enemy.side = if self.state.dice.one_in(2) { 1.0 } else { -1.0 };
        }
        match enemy.mind {
            Mind::Fleeing { .. } => {}
            Mind::Hunting { .. } => enemy.mind = Mind::Hunting { unseen: 0 },
            _ => {
                enemy.route.clear();
                enemy.mind = self.flight_for(enemy).unwrap_or(Mind::Hunting { unseen: 0 });
            }
        }
    }

    /// A lookout runs for the nearest bell, or failing that for an ally who has noticed nothing.
    fn flight_for(&self, enemy: &Enemy) -> Option<Mind> {
        if enemy.kind != Kind::Lookout || enemy.has_raised_alarm {
            return None;
        }
        let distance = |at: Vec3| at.distance(enemy.body.feet);
        let bells = (0..).zip(&self.plan.alarms).map(|(number, alarm)| (alarm.at, Some(number)));
        let unaware =
            self.state.enemies.iter().filter(|other| other.life > 0 && matches!(other.mind, Mind::Calm { .. }));
        let comrades = unaware.map(|other| (other.body.feet, None)).filter(|&(at, _)| distance(at) > CRY);
        let places = bells.chain(comrades).filter(|&(at, _)| distance(at) < FARTHEST_ALARM);
        let (goal, alarm) = places.min_by_key(|&(at, bell)| (bell.is_none(), distance(at).to_bits()))?;
        Some(Mind::Fleeing { ticks_left: LONGEST_FLIGHT, goal, alarm })
    }

    fn alert_other(&mut self, number: u32, (target, lead): (PlayerId, Vec3)) {
        let mut enemy = self.state.enemies[number as usize];
        if enemy.life > 0 && enemy.is_present() {
            enemy.target = target;
            self.alert(&mut enemy, lead);
            self.state.enemies[number as usize] = enemy;
        }
    }

    /// Alerts each enemy within `radius` of `position` for which `hears` is true.
    pub(super) fn alert_around(
        &mut self,
        at: Vec3,
        radius: f32,
        lead: (PlayerId, Vec3),
        hears: impl Fn(&Self, u32) -> bool,
    ) {
        self.each_in(&Bounds::cube(at, radius), |turn, thing| {
            let Thing::Enemy(number) = thing else { return };
            let enemy = &turn.state.enemies[number as usize];
            if enemy.life > 0 && !enemy.sees_player && enemy.body.feet.distance(at) < radius && hears(turn, number) {
                turn.alert_other(number, lead);
            }
        });
    }

    /// A wounded enemy knows where the shot came from, and so do those beside it.
    pub(super) fn cry_out(&mut self, number: u32, attacker: PlayerId) {
        let eye = self.state.enemies[number as usize].eye();
        let lead = (attacker, self.state.players[attacker].body.feet);
        self.alert_other(number, lead);
        self.alert_around(eye, CRY, lead, |turn, other| {
            turn.plan.is_in_sight(turn.tree, &turn.state.movers, eye, turn.state.enemies[other as usize].eye())
        });
    }

    /// A shot is heard through the open air and round corners, and not through walls or shut doors.
    pub fn spread_noise(&mut self, id: PlayerId, earshot: f32) {
        let player = &mut self.state.players[id];
        let movers = &self.state.movers;
        if self.state.clock < player.hands.echo_until || self.state.enemies.is_empty() {
            return;
        }
        player.hands.echo_until = self.state.clock + ECHO_TICKS;
        let nav = self.plan.nav();
        let feet = player.body.feet;
        let eye = player.eye();
        let from = nav.under(feet);
        if let Some(from) = from {
            let open = |_, link: &_| nav.gates(link).iter().all(|gate| gate.is_open(movers)).then_some(link.length);
            let _ = self
                .scratch
                .search
                .run(nav, Quest { from, towards: None, most_effort: 3000 }, open, |_, cost| cost > earshot);
        }
        self.alert_around(feet, earshot, (id, feet), |turn, number| {
            let enemy = &turn.state.enemies[number as usize];
            let is_reached =
                || from.and(nav.under(enemy.body.feet)).is_some_and(|spot| turn.scratch.search.cost(spot).is_some());
            (enemy.is_awake() || !turn.plan.posts[number as usize].is_deaf)
                && (is_reached() || turn.plan.is_in_sight(turn.tree, &turn.state.movers, eye, enemy.eye()))
        });
    }

    /// Wakes an enemy whose name has been fired, and spawns it first if it is absent.
    pub fn summon(&mut self, number: u32) {
        let enemy = &mut self.state.enemies[number as usize];
        if enemy.life > 0 && !enemy.is_present() {
            enemy.mind = Mind::Calm { corner: 0 };
            let at = enemy.body.middle();
            self.refresh(Thing::Enemy(number));
            self.tell(Event::Appeared(at));
        }
        let target = self.state.players.nearest_to(self.state.enemies[number as usize].body.feet);
        self.alert_other(number, (target, self.state.players[target].body.feet));
    }
}
