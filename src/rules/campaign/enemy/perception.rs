//! What enemies see and hear, and how they wake each other.

use super::{AiState, Enemy, EnemyKind, THINK_TICKS};
use crate::geometry::{Bounds, Vec3, normalise_or_zero, without_y, yaw_to_direction};
use crate::rules::campaign::level_def::ObjectId;
use crate::rules::campaign::nav::PathQuery;
use crate::rules::campaign::tick::TickContext;
use crate::rules::campaign::{CampaignEvent, CampaignPlayer, CampaignSound, LevelStatus, PlayerId};
use crate::rules::shooter::Weapon;
use cgmath::{InnerSpace, MetricSpace};

const THINKS_PER_SIGHT_CHECK: u32 = 4;
/// Within this distance, an idle enemy notices even a player who is behind it.
const PROXIMITY_RADIUS: f32 = 7.0;
/// How far a wounded enemy's cry alerts others who can see it.
const CRY_RADIUS: f32 = 24.0;
const MUTTER_RADIUS: f32 = 120.0;
/// The flashlight shows a wraith within this distance, and this cosine of the angle from its middle.
const BEAM_RANGE: f32 = 50.0;
const BEAM_COSINE: f32 = 0.85;
const NOISE_INTERVAL_TICKS: u32 = 60;
const MAX_ALARM_DISTANCE: f32 = 120.0;
const MAX_FLEE_TICKS: u32 = 1800;

impl TickContext<'_> {
    pub(super) fn look_for_player(&mut self, index: u32, enemy: &mut Enemy) {
        if let AiState::Hunting { unseen_ticks } = &mut enemy.ai_state {
            *unseen_ticks = if enemy.sees_player { 0 } else { *unseen_ticks + THINK_TICKS };
        }
        // Check sight at once after a teleport, or the enemy would learn the player's new position.
        let players = &self.state.players;
        let has_vanished =
            enemy.sees_player && enemy.last_known_position.distance(players[enemy.target].body.feet) > PROXIMITY_RADIUS;
        if has_vanished || enemy.think_count.wrapping_add(index / THINK_TICKS).is_multiple_of(THINKS_PER_SIGHT_CHECK) {
            let eye = enemy.eye();
            let distance_to = |id: PlayerId| eye.distance(players[id].eye());
            let player_eye =
                players.ids().filter(|&id| self.can_see(enemy, id)).min_by_key(|&id| distance_to(id).to_bits());
            let distance = distance_to(players.nearest_to(enemy.body.feet));
            enemy.sees_player = player_eye.is_some();
            enemy.target = player_eye.unwrap_or(enemy.target);
            enemy.rival = enemy.rival.filter(|&rival| {
                let rival_eye = self.state.enemies[rival as usize].eye();
                self.level_def.has_line_of_sight(self.tree, &self.state.movers, eye, rival_eye)
            });
            let is_hunting_unseen = enemy.kind == EnemyKind::Wraith && enemy.is_awake();
            // Enemies mutter, so that the player hears them long before seeing them.
            if distance < MUTTER_RADIUS
                && (is_hunting_unseen || !self.level_def.enemy_spawns[index as usize].is_ambush)
                && self.state.rng.one_in(if is_hunting_unseen { 7 } else { 50 })
            {
                self.emit_sound(CampaignSound::Mutter(enemy.kind), eye);
            }
        }
        enemy.rival = enemy.rival.filter(|&rival| self.state.enemies[rival as usize].health > 0);
        if enemy.sees_player {
            self.alert(enemy, self.state.players[enemy.target].body.feet);
        }
    }

    fn can_see(&self, enemy: &Enemy, id: PlayerId) -> bool {
        let player = &self.state.players[id];
        let eye = enemy.eye();
        let player_eye = player.eye();
        let distance = eye.distance(player_eye);
        let is_facing = || {
            distance < PROXIMITY_RADIUS && !self.is_sneaking(id)
                || yaw_to_direction(enemy.yaw).dot(normalise_or_zero(without_y(player_eye - eye))) > -0.1
        };
        self.state.status == LevelStatus::Playing
            && player.is_alive()
            && distance < self.state.sight_range(self.level_def, id) * enemy.kind.sight_factor()
            && (enemy.is_awake() || is_facing())
            && self.level_def.has_line_of_sight(self.tree, &self.state.movers, eye, player_eye)
    }

    /// A player who holds the knife can come right up behind an enemy.
    fn is_sneaking(&self, id: PlayerId) -> bool {
        self.state.players[id].weapon_state.weapon() == Weapon::Knife
    }

    /// A wraith fades in while a flashlight is on it, and shows for good once it is dead.
    pub(super) fn update_wraith_presence(&self, enemy: &mut Enemy) {
        let is_lit_by = |player: &CampaignPlayer| {
            let delta = enemy.body.centre() - player.eye();
            player.has_flashlight_on
                && delta.magnitude() < BEAM_RANGE
                && (delta.magnitude() < 5.0 || normalise_or_zero(delta).dot(player.camera().forward()) > BEAM_COSINE)
        };
        let is_shown = enemy.health <= 0 || self.state.players.iter().any(is_lit_by);
        enemy.presence = (enemy.presence + if is_shown { 0.25 } else { -0.08 }).clamp(0.0, 1.0);
    }

    /// Tells an enemy where the player is, and wakes it.
    fn alert(&mut self, enemy: &mut Enemy, player_position: Vec3) {
        enemy.last_known_position = player_position;
        if !enemy.is_awake() {
            self.emit_sound(CampaignSound::Alert(enemy.kind), enemy.eye());
            enemy.attack_cooldown = 30 + self.state.rng.below(50);
            enemy.strafe_side = if self.state.rng.one_in(2) { 1.0 } else { -1.0 };
        }
        match enemy.ai_state {
            AiState::Fleeing { .. } => {}
            AiState::Hunting { .. } => enemy.ai_state = AiState::Hunting { unseen_ticks: 0 },
            _ => {
                enemy.route.clear();
                enemy.ai_state = self.flee_state(enemy).unwrap_or(AiState::Hunting { unseen_ticks: 0 });
            }
        }
    }

    /// A lookout runs for the nearest bell, or failing that for an ally who has noticed nothing.
    fn flee_state(&self, enemy: &Enemy) -> Option<AiState> {
        if enemy.kind != EnemyKind::Lookout || enemy.has_raised_alarm {
            return None;
        }
        let distance = |position: Vec3| position.distance(enemy.body.feet);
        let bells = (0..).zip(&self.level_def.alarms).map(|(index, alarm)| (alarm.position, Some(index)));
        let unaware = self
            .state
            .enemies
            .iter()
            .filter(|other| other.health > 0 && matches!(other.ai_state, AiState::Idle { .. }));
        let allies =
            unaware.map(|other| (other.body.feet, None)).filter(|&(position, _)| distance(position) > CRY_RADIUS);
        let goals = bells.chain(allies).filter(|&(position, _)| distance(position) < MAX_ALARM_DISTANCE);
        let (goal, alarm) = goals.min_by_key(|&(position, bell)| (bell.is_none(), distance(position).to_bits()))?;
        Some(AiState::Fleeing { ticks_left: MAX_FLEE_TICKS, goal, alarm })
    }

    fn alert_by_index(&mut self, index: u32, (target, player_position): (PlayerId, Vec3)) {
        let mut enemy = self.state.enemies[index as usize];
        if enemy.health > 0 && enemy.is_present() {
            enemy.target = target;
            self.alert(&mut enemy, player_position);
            self.state.enemies[index as usize] = enemy;
        }
    }

    /// Alerts each enemy within `radius` of `position` for which `hears` is true.
    pub(super) fn alert_around(
        &mut self,
        position: Vec3,
        radius: f32,
        player_position: (PlayerId, Vec3),
        hears: impl Fn(&Self, u32) -> bool,
    ) {
        self.for_each_object_in(&Bounds::cube(position, radius), |context, object| {
            let ObjectId::Enemy(index) = object else { return };
            let enemy = &context.state.enemies[index as usize];
            if enemy.health > 0
                && !enemy.sees_player
                && enemy.body.feet.distance(position) < radius
                && hears(context, index)
            {
                context.alert_by_index(index, player_position);
            }
        });
    }

    /// A wounded enemy knows where the shot came from, and if it cries out so do those beside it.
    pub(super) fn alert_on_damage(&mut self, index: u32, attacker: PlayerId, cries_out: bool) {
        let eye = self.state.enemies[index as usize].eye();
        let player_position = (attacker, self.state.players[attacker].body.feet);
        self.alert_by_index(index, player_position);
        if !cries_out {
            return;
        }
        self.alert_around(eye, CRY_RADIUS, player_position, |context, other| {
            context.level_def.has_line_of_sight(
                context.tree,
                &context.state.movers,
                eye,
                context.state.enemies[other as usize].eye(),
            )
        });
    }

    /// A shot is heard through the open air and round corners, and not through walls or shut doors.
    pub fn propagate_noise(&mut self, id: PlayerId, radius: f32) {
        let player = &mut self.state.players[id];
        let movers = &self.state.movers;
        if self.state.clock < player.weapon_state.next_noise_at || self.state.enemies.is_empty() {
            return;
        }
        player.weapon_state.next_noise_at = self.state.clock + NOISE_INTERVAL_TICKS;
        let nav = self.level_def.nav();
        let feet = player.body.feet;
        let eye = player.eye();
        let from = nav.node_under(feet);
        if let Some(from) = from {
            let open = |_, link: &_| nav.gates(link).iter().all(|gate| gate.is_open(movers)).then_some(link.length);
            let _ = self.scratch.search.run(
                nav,
                PathQuery { from, towards: None, max_expansions: 3000 },
                open,
                |_, cost| cost > radius,
            );
        }
        self.alert_around(feet, radius, (id, feet), |context, index| {
            let enemy = &context.state.enemies[index as usize];
            let is_reached = || {
                from.and(nav.node_under(enemy.body.feet))
                    .is_some_and(|node| context.scratch.search.cost(node).is_some())
            };
            (enemy.is_awake() || !context.level_def.enemy_spawns[index as usize].is_ambush)
                && (is_reached()
                    || context.level_def.has_line_of_sight(context.tree, &context.state.movers, eye, enemy.eye()))
        });
    }

    /// Wakes an enemy whose name has been fired, and spawns it first if it is absent.
    pub fn activate_enemy(&mut self, index: u32) {
        let enemy = &mut self.state.enemies[index as usize];
        if enemy.health > 0 && !enemy.is_present() {
            enemy.ai_state = AiState::Idle { corner: 0 };
            let position = enemy.body.centre();
            self.update_scene_node(ObjectId::Enemy(index));
            self.emit(CampaignEvent::EnemySpawned(position));
        }
        let target = self.state.players.nearest_to(self.state.enemies[index as usize].body.feet);
        self.alert_by_index(index, (target, self.state.players[target].body.feet));
    }
}
