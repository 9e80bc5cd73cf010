//! Enemies' attacks. Each is a wind-up, the strike itself, and a recovery in which the attacker is exposed.

use super::kinds::DifficultyScale;
use super::{AiState, DamageSource, Enemy, EnemyAction, EnemyKind, THINK_SECONDS};
use crate::geometry::{normalise_or_zero, without_y, yaw_to_direction};
use crate::rules::campaign::anim_clips::AnimClip;
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::level_def::ObjectId;
use crate::rules::campaign::tick::TickContext;
use crate::rules::campaign::{CampaignEvent, CampaignSound};
use cgmath::{InnerSpace, MetricSpace, vec3};

const RUSH_SPEED: f32 = 42.0;
const MAX_RUSH_TICKS: u32 = 150;
const STUNNED_TICKS: u32 = 160;
const LEAP_SPEED: f32 = 36.0;
const DIVE_SPEED: f32 = 44.0;
const MAX_DIVE_TICKS: u32 = 90;
/// The fraction of the way to its foe's direction that a dive turns in one think.
const DIVE_STEERING: f32 = 0.14;
const RECOVERY_TICKS: u32 = 36;
/// How far away a bell, and a lookout's shout, alert other enemies.
const BELL_RADIUS: f32 = 110.0;
const SHOUT_RADIUS: f32 = 45.0;
const CALL_RADIUS: f32 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Melee,
    Shot,
    Rush,
    Leap,
    Alarm,
    /// A lookout tells all who can hear where the player is.
    Call,
    Dive,
    Lob,
    Snipe,
    /// A boss's fan of orbs.
    Volley,
    /// The serpent's bite, which reaches far.
    Lunge,
}

impl Attack {
    /// The attack's clip, and the phase at which the wind-up ends.
    fn clip(self, kind: EnemyKind) -> (AnimClip, f32) {
        match self {
            Self::Volley | Self::Lob if kind == EnemyKind::Watchman => (AnimClip::Shout, 0.7),
            Self::Rush if kind == EnemyKind::Watchman => (AnimClip::Leap, 0.2),
            Self::Melee | Self::Lob | Self::Volley => (AnimClip::Attack, 0.6),
            Self::Shot | Self::Snipe => (AnimClip::Attack, 0.29),
            Self::Rush => (AnimClip::Attack, 0.3),
            Self::Leap | Self::Dive => (AnimClip::Leap, 0.2),
            Self::Lunge => (AnimClip::Leap, 0.6),
            Self::Alarm | Self::Call => (AnimClip::Shout, 0.7),
        }
    }
}

impl TickContext<'_> {
    pub(super) fn difficulty_scale(&self) -> DifficultyScale {
        DifficultyScale::for_difficulty(self.level_def.difficulty)
    }

    pub(super) fn begin_attack(&mut self, enemy: &mut Enemy, attack: Attack) {
        enemy.begin_action(EnemyAction::WindUp(attack));
        enemy.set_clip(attack.clip(enemy.kind).0, 0.0);
        let is_a_shout = matches!(attack, Attack::Alarm | Attack::Call);
        self.emit_sound(
            if is_a_shout { CampaignSound::Alert(enemy.kind) } else { CampaignSound::WindUp(enemy.kind) },
            enemy.eye(),
        );
        self.coast(enemy);
    }

    pub(super) fn update_wind_up(&mut self, index: u32, enemy: &mut Enemy, attack: Attack) {
        let ticks = match attack {
            Attack::Melee | Attack::Shot | Attack::Lob | Attack::Snipe | Attack::Volley => {
                enemy.kind.stats().wind_up_ticks
            }
            Attack::Rush | Attack::Lunge => 76,
            Attack::Leap => 44,
            Attack::Dive | Attack::Call => 56,
            Attack::Alarm => 100,
        };
        let fraction =
            (enemy.action_ticks as f32 / (ticks * self.difficulty_scale().delay_percent / 100) as f32).min(1.0);
        let foe = self.foe(enemy);
        enemy.anim.phase = attack.clip(enemy.kind).1
            * match attack {
                // A rifle comes up at once and is then held on its target.
                Attack::Shot => (2.0 * fraction).min(1.0),
                Attack::Snipe => (5.0 * fraction).min(1.0),
                Attack::Lunge => fraction * fraction * fraction,
                _ => fraction,
            };
        enemy.face(foe.known_position - enemy.body.feet);
        if matches!(enemy.kind, EnemyKind::Swordsman | EnemyKind::Wraith) && fraction > 0.6 {
            enemy.body.velocity = yaw_to_direction(enemy.yaw) * 22.0 + vec3(0.0, enemy.body.velocity.y, 0.0);
        }
        self.coast(enemy);
        if attack == Attack::Snipe && !enemy.sees_foe() {
            enemy.attack_cooldown = 60;
            return enemy.begin_action(EnemyAction::Free);
        }
        if fraction < 1.0 {
            return;
        }
        enemy.begin_action(if matches!(attack, Attack::Rush | Attack::Leap | Attack::Dive) {
            EnemyAction::Strike(attack)
        } else {
            EnemyAction::Recover(attack)
        });
        match attack {
            Attack::Melee | Attack::Lunge => self.swing(index, enemy),
            Attack::Shot | Attack::Snipe => self.fire_rifle(index, enemy),
            Attack::Lob => self.lob_pot(index, enemy),
            Attack::Volley => self.fire_volley(index, enemy),
            Attack::Rush => {}
            Attack::Leap => {
                let delta = foe.known_position - enemy.body.feet;
                let seconds = (without_y(delta).magnitude() / LEAP_SPEED).clamp(0.35, 0.7);
                let velocity =
                    (delta + vec3(0.0, 1.5, 0.0)) / seconds + vec3(0.0, self.level_def.gravity * seconds / 2.0, 0.0);
                enemy.body.velocity = velocity * (55.0 / velocity.magnitude().max(55.0));
                enemy.body.ground = None;
            }
            Attack::Dive => enemy.body.velocity = normalise_or_zero(foe.eye - enemy.body.centre()) * DIVE_SPEED,
            Attack::Alarm => self.raise_alarm(enemy),
            Attack::Call => self.alert_others(enemy, CALL_RADIUS),
        }
    }

    pub(super) fn scaled_damage(&self, damage: i32) -> i32 {
        damage * self.difficulty_scale().damage_percent / 100
    }

    fn hit_foe(&mut self, index: u32, enemy: &Enemy, damage: i32) {
        match enemy.rival {
            Some(rival) => self.hit_other_enemy(index, enemy, rival, damage),
            None => self.damage_player(enemy.target, self.scaled_damage(damage), Some(enemy.body.centre())),
        }
    }

    fn hit_other_enemy(&mut self, index: u32, enemy: &Enemy, other: u32, damage: i32) {
        self.emit(CampaignEvent::EnemyBled(self.state.enemies[other as usize].body.centre()));
        self.damage_enemy(other, self.scaled_damage(damage), enemy.body.centre(), DamageSource::Enemy(index));
    }

    fn swing(&mut self, index: u32, enemy: &Enemy) {
        let stats = enemy.kind.stats();
        // The serpent strikes from above the bank.
        let from = if enemy.kind == EnemyKind::Serpent { enemy.eye() } else { enemy.body.centre() };
        let to = self.foe(enemy).body.centre();
        self.emit_sound(CampaignSound::Swing, from);
        let is_ahead = yaw_to_direction(enemy.yaw).dot(normalise_or_zero(without_y(to - from))) > 0.3
            || without_y(to - from).magnitude() < 2.0;
        if from.distance(to) < stats.melee_range
            && is_ahead
            && self.level_def.raycast(&self.state.movers, from, to).is_none()
        {
            self.hit_foe(index, enemy, enemy.kind.contact_damage());
        }
    }

    fn raise_alarm(&mut self, enemy: &mut Enemy) {
        let bell = if let AiState::Fleeing { alarm, .. } = enemy.ai_state { alarm } else { None };
        enemy.ai_state = AiState::Hunting { unseen_ticks: 0 };
        enemy.has_raised_alarm = true;
        if let Some(bell) = bell.map(|index| &self.level_def.alarms[index as usize]) {
            self.emit_sound(CampaignSound::Bell, bell.position);
            self.fire_targets(bell.link);
        }
        self.emit(CampaignEvent::AlarmRaised);
        self.alert_others(enemy, if bell.is_some() { BELL_RADIUS } else { SHOUT_RADIUS });
    }

    fn alert_others(&mut self, enemy: &Enemy, radius: f32) {
        self.alert_around(enemy.body.feet, radius, (enemy.target, enemy.last_known_position), |context, other| {
            !context.level_def.enemy_spawns[other as usize].is_ambush
        });
    }

    /// A living enemy that a rush has run into.
    fn enemy_in_the_way(&mut self, index: u32, enemy: &Enemy) -> Option<u32> {
        let mut found = None;
        let ahead = enemy.body.bounds().translated(yaw_to_direction(enemy.yaw)).expanded(-0.6);
        self.for_each_object_in(&ahead, |context, object| {
            if let ObjectId::Enemy(other) = object
                && other != index
                && context.state.hitbox(other).is_some_and(|hitbox| hitbox.intersects(&ahead))
            {
                found = found.or(Some(other));
            }
        });
        found
    }

    /// A rush, a leap or a dive goes on until it hits something.
    pub(super) fn update_strike(&mut self, index: u32, enemy: &mut Enemy, attack: Attack) {
        let start = enemy.body.feet;
        if attack == Attack::Rush {
            enemy.body.velocity = yaw_to_direction(enemy.yaw) * RUSH_SPEED + vec3(0.0, enemy.body.velocity.y, 0.0);
            self.animate_run(enemy, RUSH_SPEED * THINK_SECONDS / 2.0);
        } else {
            enemy.anim.phase = (0.2 + enemy.action_ticks as f32 / 120.0).min(0.6);
        }
        if attack == Attack::Dive {
            let wanted = normalise_or_zero(self.foe(enemy).eye - enemy.body.centre());
            enemy.body.velocity =
                normalise_or_zero(enemy.body.velocity / DIVE_SPEED + wanted * DIVE_STEERING) * DIVE_SPEED;
            enemy.face(enemy.body.velocity);
        }
        let hit = self.move_body(enemy, true);
        let is_stopped =
            attack == Attack::Rush && without_y(enemy.body.feet - start).magnitude() < 0.5 * RUSH_SPEED * THINK_SECONDS;
        let damage = enemy.kind.contact_damage() + 4;
        let tramples =
            attack == Attack::Rush && enemy.action_ticks > 12 && self.level_def.rules.ruleset().has_full_combat;
        let goes_on = match attack {
            Attack::Rush => enemy.action_ticks < MAX_RUSH_TICKS,
            Attack::Dive => enemy.action_ticks < MAX_DIVE_TICKS && hit.is_none(),
            _ => enemy.action_ticks < MAX_RUSH_TICKS && enemy.body.ground.is_none() && !self.has_dived_back(enemy),
        };
        let reach = if enemy.kind.is_boss() { 2.0 } else { 0.3 };
        if enemy.body.bounds().expanded(reach).intersects(&self.foe(enemy).body.bounds()) {
            self.hit_foe(index, enemy, damage);
            enemy.body.velocity = -without_y(enemy.body.velocity) * 0.25;
        } else if let Some(other) = tramples.then(|| self.enemy_in_the_way(index, enemy)).flatten() {
            self.hit_other_enemy(index, enemy, other, damage);
        } else if is_stopped && hit != Some(Collider::Body) {
            self.emit_sound(CampaignSound::Stomp, enemy.body.centre());
            return self.begin_flinch(enemy, STUNNED_TICKS);
        } else if goes_on {
            return;
        }
        enemy.begin_action(EnemyAction::Recover(attack));
    }

    pub(super) fn update_recovery(&mut self, enemy: &mut Enemy, attack: Attack) {
        let (clip, start) = attack.clip(enemy.kind);
        let fraction = enemy.action_ticks as f32 / RECOVERY_TICKS as f32;
        let start = if matches!(attack, Attack::Leap | Attack::Dive) { 0.6 } else { start };
        enemy.set_clip(clip, start + (1.0 - start) * fraction.min(1.0));
        self.coast(enemy);
        if fraction >= 1.0 {
            let cooldown = match attack {
                Attack::Snipe | Attack::Call => 200 + self.state.rng.below(100),
                Attack::Lob if !enemy.kind.is_boss() => 170 + self.state.rng.below(100),
                Attack::Dive => 130 + self.state.rng.below(130),
                Attack::Shot => 90 + self.state.rng.below(90),
                Attack::Lob | Attack::Volley | Attack::Lunge => 40 + self.state.rng.below(30),
                Attack::Rush | Attack::Leap => 60 + self.state.rng.below(60),
                Attack::Melee | Attack::Alarm => 20 + self.state.rng.below(30),
            };
            enemy.attack_cooldown = cooldown * self.difficulty_scale().delay_percent / 100;
            enemy.strafe_side *= if self.state.rng.one_in(2) { -1.0 } else { 1.0 };
            enemy.begin_action(EnemyAction::Free);
        }
    }
}
