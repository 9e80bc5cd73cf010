//! Enemies' attacks. Each is a wind-up, the strike itself, and a recovery in which the attacker is exposed.

use super::kinds::DifficultyScale;
use super::{AiState, Enemy, EnemyAction, EnemyKind, THINK_SECONDS};
use crate::geometry::{Vec3, normalise_or_zero, without_y, yaw_to_direction};
use crate::rules::campaign::anim_clips::AnimClip;
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::physics::GRAVITY;
use crate::rules::campaign::tick::TickContext;
use crate::rules::campaign::{CampaignEvent, CampaignSound, Projectile};
use cgmath::{InnerSpace, MetricSpace, vec3};

const RUSH_SPEED: f32 = 42.0;
const MAX_RUSH_TICKS: u32 = 150;
const STUNNED_TICKS: u32 = 160;
const LEAP_SPEED: f32 = 36.0;
const RECOVERY_TICKS: u32 = 36;
/// How far away a bell, and a lookout's shout, alert other enemies.
const BELL_RADIUS: f32 = 110.0;
const SHOUT_RADIUS: f32 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attack {
    Melee,
    Shot,
    Rush,
    Leap,
    Alarm,
}

impl Attack {
    /// The attack's clip, and the phase at which the wind-up ends.
    fn clip(self) -> (AnimClip, f32) {
        match self {
            Self::Melee => (AnimClip::Attack, 0.6),
            Self::Shot => (AnimClip::Attack, 0.29),
            Self::Rush => (AnimClip::Attack, 0.3),
            Self::Leap => (AnimClip::Leap, 0.2),
            Self::Alarm => (AnimClip::Shout, 0.7),
        }
    }
}

impl TickContext<'_> {
    fn difficulty_scale(&self) -> DifficultyScale {
        DifficultyScale::for_difficulty(self.level_def.difficulty)
    }

    pub(super) fn begin_attack(&mut self, enemy: &mut Enemy, attack: Attack) {
        enemy.begin_action(EnemyAction::WindUp(attack));
        enemy.set_clip(attack.clip().0, 0.0);
        self.emit_sound(
            if attack == Attack::Alarm { CampaignSound::Alert(enemy.kind) } else { CampaignSound::WindUp(enemy.kind) },
            enemy.eye(),
        );
        self.coast(enemy);
    }

    pub(super) fn update_wind_up(&mut self, enemy: &mut Enemy, attack: Attack) {
        let ticks = match attack {
            Attack::Melee | Attack::Shot => enemy.kind.stats().wind_up_ticks,
            Attack::Rush => 76,
            Attack::Leap => 44,
            Attack::Alarm => 100,
        };
        let fraction =
            (enemy.action_ticks as f32 / (ticks * self.difficulty_scale().delay_percent / 100) as f32).min(1.0);
        // A rifle comes up at once and is then held on its target.
        enemy.anim.phase = attack.clip().1 * if attack == Attack::Shot { (2.0 * fraction).min(1.0) } else { fraction };
        enemy.face(enemy.last_known_position - enemy.body.feet);
        if enemy.kind == EnemyKind::Swordsman && fraction > 0.6 {
            enemy.body.velocity = yaw_to_direction(enemy.yaw) * 22.0 + vec3(0.0, enemy.body.velocity.y, 0.0);
        }
        self.coast(enemy);
        if fraction < 1.0 {
            return;
        }
        enemy.begin_action(if matches!(attack, Attack::Rush | Attack::Leap) {
            EnemyAction::Strike(attack)
        } else {
            EnemyAction::Recover(attack)
        });
        match attack {
            Attack::Melee => self.swing(enemy),
            Attack::Shot => self.fire_rifle(enemy),
            Attack::Rush => {}
            Attack::Leap => {
                let delta = enemy.last_known_position - enemy.body.feet;
                let seconds = (without_y(delta).magnitude() / LEAP_SPEED).clamp(0.35, 0.7);
                let velocity = (delta + vec3(0.0, 1.5, 0.0)) / seconds + vec3(0.0, GRAVITY * seconds / 2.0, 0.0);
                enemy.body.velocity = velocity * (55.0 / velocity.magnitude().max(55.0));
                enemy.body.ground = None;
            }
            Attack::Alarm => self.raise_alarm(enemy),
        }
    }

    fn hit_player(&mut self, enemy: &Enemy, damage: i32) {
        self.damage_player(
            enemy.target,
            damage * self.difficulty_scale().damage_percent / 100,
            Some(enemy.body.centre()),
        );
    }

    fn swing(&mut self, enemy: &Enemy) {
        let stats = enemy.kind.stats();
        let from = enemy.body.centre();
        let to = self.state.players[enemy.target].body.centre();
        self.emit_sound(CampaignSound::Swing, from);
        let is_ahead = yaw_to_direction(enemy.yaw).dot(normalise_or_zero(without_y(to - from))) > 0.3
            || without_y(to - from).magnitude() < 2.0;
        if from.distance(to) < stats.melee_range
            && is_ahead
            && self.level_def.raycast(&self.state.movers, from, to).is_none()
        {
            self.hit_player(enemy, stats.damage);
        }
    }

    fn fire_rifle(&mut self, enemy: &Enemy) {
        let DifficultyScale { damage_percent: damage, projectile_speed, .. } = self.difficulty_scale();
        let position = enemy.eye();
        let player = &self.state.players[enemy.target];
        // The soldier aims at what he can see of the player, which over a parapet is only the head.
        let is_exposed = self.level_def.raycast(&self.state.movers, position, player.body.centre()).is_none();
        let aim_point =
            enemy.last_known_position + if is_exposed { player.body.centre() } else { player.eye() } - player.body.feet;
        let scatter = [(); 3].map(|()| self.state.rng.signed_unit() * 0.018);
        let velocity =
            normalise_or_zero(normalise_or_zero(aim_point - position) + Vec3::from(scatter)) * projectile_speed;
        self.spawn_projectile(Projectile {
            position,
            velocity,
            damage: enemy.kind.stats().damage * damage / 100,
            ticks_left: 300,
        });
        self.emit_sound(CampaignSound::Gunfire, position);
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
        let radius = if bell.is_some() { BELL_RADIUS } else { SHOUT_RADIUS };
        self.alert_around(enemy.body.feet, radius, (enemy.target, enemy.last_known_position), |context, other| {
            !context.level_def.enemy_spawns[other as usize].is_ambush
        });
    }

    /// A rush or a leap goes on until it hits something.
    pub(super) fn update_strike(&mut self, enemy: &mut Enemy, attack: Attack) {
        let start = enemy.body.feet;
        if attack == Attack::Rush {
            enemy.body.velocity = yaw_to_direction(enemy.yaw) * RUSH_SPEED + vec3(0.0, enemy.body.velocity.y, 0.0);
            self.animate_run(enemy, RUSH_SPEED * THINK_SECONDS / 2.0);
        } else {
            enemy.anim.phase = (0.2 + enemy.action_ticks as f32 / 120.0).min(0.6);
        }
        let hit = self.move_body(enemy, true);
        let is_stopped =
            attack == Attack::Rush && without_y(enemy.body.feet - start).magnitude() < 0.5 * RUSH_SPEED * THINK_SECONDS;
        if enemy.body.bounds().expanded(0.3).intersects(&self.state.players[enemy.target].body.bounds()) {
            self.hit_player(enemy, enemy.kind.stats().damage + 4);
            enemy.body.velocity = -without_y(enemy.body.velocity) * 0.25;
        } else if is_stopped && hit != Some(Collider::Body) {
            self.emit_sound(CampaignSound::Stomp, enemy.body.centre());
            return self.begin_flinch(enemy, STUNNED_TICKS);
        } else if enemy.action_ticks < MAX_RUSH_TICKS && (attack == Attack::Rush || enemy.body.ground.is_none()) {
            return;
        }
        enemy.begin_action(EnemyAction::Recover(attack));
    }

    pub(super) fn update_recovery(&mut self, enemy: &mut Enemy, attack: Attack) {
        let (clip, start) = attack.clip();
        let fraction = enemy.action_ticks as f32 / RECOVERY_TICKS as f32;
        let start = if attack == Attack::Leap { 0.6 } else { start };
        enemy.set_clip(clip, start + (1.0 - start) * fraction.min(1.0));
        self.coast(enemy);
        if fraction >= 1.0 {
            let cooldown = match attack {
                Attack::Shot => 90 + self.state.rng.below(90),
                Attack::Rush | Attack::Leap => 60 + self.state.rng.below(60),
                Attack::Melee | Attack::Alarm => 20 + self.state.rng.below(30),
            };
            enemy.attack_cooldown = cooldown * self.difficulty_scale().delay_percent / 100;
            enemy.strafe_side *= if self.state.rng.one_in(2) { -1.0 } else { 1.0 };
            enemy.begin_action(EnemyAction::Free);
        }
    }
}
