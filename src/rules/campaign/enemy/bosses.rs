//! The two bosses. Each appears at the corners of its path, attacks a few times from there, and moves on.

use super::attacks::Attack;
use super::movement::PathStyle;
use super::{AiState, Enemy, EnemyAction, EnemyKind, THINK_SECONDS, THINK_TICKS};
use crate::geometry::{Bounds, Vec3, direction_to_yaw, normalise_or_zero, without_y};
use crate::rules::campaign::anim_clips::AnimClip;
use crate::rules::campaign::tick::TickContext;
use crate::rules::campaign::{CampaignEvent, CampaignSound, CampaignState, PlayerId, SplashCause};
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};

const PHASE_COUNT: u8 = 3;
/// How much a boss's presence changes in one think.
const FADE_PER_THINK: f32 = 0.07;
const STUNNED_TICKS: u32 = 260;
/// The lantern's centre above the watchman's feet, and half its side.
const LANTERN_HEIGHT: f32 = 13.2;
const LANTERN_HALF_SIDE: f32 = 2.0;
/// Three rounds through the scope break the lantern.
const LANTERN_HEALTH: i32 = 250;
/// How long the lantern stays dark.
const EXPOSED_TICKS: u32 = 1400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BossState {
    /// The phase, from 0 to 2. The next begins with each third of the health that is lost.
    pub phase: u8,
    /// The attacks to make before moving on.
    pub(in crate::rules::campaign) attacks_left: u8,
    /// The index of the corner that the boss is at, or is heading for.
    pub(in crate::rules::campaign) corner: u8,
    pub(in crate::rules::campaign) lantern_damage: i32,
    /// The ticks until the watchman's lantern burns again.
    pub(in crate::rules::campaign) exposed_ticks: u32,
}

impl BossState {
    pub fn is_valid(&self) -> bool {
        self.phase < PHASE_COUNT && (0..LANTERN_HEALTH).contains(&self.lantern_damage)
    }
}

impl Enemy {
    /// Whether the enemy is a watchman whose lantern burns, and whom nothing can hurt.
    pub fn is_guarded(&self) -> bool {
        self.kind == EnemyKind::Watchman && self.boss.exposed_ticks == 0 && self.health > 0
    }

    pub(super) fn is_stunned_boss(&self) -> bool {
        self.kind.is_boss() && matches!(self.action, EnemyAction::Flinch { .. })
    }

    /// Changes the presence by one think's worth, up or down. Returns whether there was any change left to make.
    fn fade(&mut self, direction: f32) -> bool {
        let before = self.presence;
        self.presence = (before + direction * FADE_PER_THINK).clamp(0.0, 1.0);
        self.presence != before
    }

    fn stun(&mut self) {
        self.begin_action(EnemyAction::Flinch { ticks: STUNNED_TICKS });
        self.set_clip(AnimClip::Pain(0), 0.0);
    }
}

impl CampaignState {
    /// The box round a watchman's burning lantern.
    pub fn weak_point(&self, index: u32) -> Option<Bounds> {
        let enemy = &self.enemies[index as usize];
        (enemy.is_guarded() && enemy.is_solid() && enemy.is_present())
            .then(|| Bounds::cube(enemy.body.feet + vec3(0.0, LANTERN_HEIGHT, 0.0), LANTERN_HALF_SIDE))
    }
}

impl TickContext<'_> {
    /// What a boss does in every think, whatever its action.
    pub(super) fn update_boss(&mut self, index: u32, enemy: &mut Enemy) {
        let spawn = &self.level_def.enemy_spawns[index as usize];
        if enemy.health <= 0 || enemy.is_stunned_boss() {
            enemy.presence = (enemy.presence + 3.0 * FADE_PER_THINK).min(1.0);
        }
        if !enemy.is_awake() {
            return;
        }
        // A boss never loses track of the player.
        enemy.ai_state = AiState::Hunting { unseen_ticks: 0 };
        enemy.last_known_position = self.state.players[enemy.target].body.feet;
        let thirds_lost = 3 * (i64::from(spawn.health) - i64::from(enemy.health)) / i64::from(spawn.health);
        if thirds_lost > enemy.boss.phase.into() && enemy.boss.phase + 1 < PHASE_COUNT {
            self.fire_targets(spawn.boss_links.phases[usize::from(enemy.boss.phase)]);
            self.emit_sound(CampaignSound::Alert(enemy.kind), enemy.eye());
            enemy.boss.phase += 1;
            enemy.boss.attacks_left = 0;
            enemy.boss.exposed_ticks = enemy.boss.exposed_ticks.min(THINK_TICKS);
        }
        if enemy.boss.exposed_ticks > 0 {
            enemy.boss.exposed_ticks = enemy.boss.exposed_ticks.saturating_sub(THINK_TICKS);
            if enemy.boss.exposed_ticks == 0 {
                enemy.boss.attacks_left = 0;
                enemy.begin_action(EnemyAction::Free);
                self.fire_targets(spawn.boss_links.recovered);
            }
        }
    }

    pub fn damage_weak_point(&mut self, index: u32, damage: i32, attacker: PlayerId) {
        let enemy = &mut self.state.enemies[index as usize];
        enemy.boss.lantern_damage += damage;
        if enemy.boss.lantern_damage >= LANTERN_HEALTH {
            enemy.boss.lantern_damage = 0;
            enemy.boss.exposed_ticks = EXPOSED_TICKS;
            enemy.stun();
            let position = enemy.body.feet + vec3(0.0, LANTERN_HEIGHT, 0.0);
            self.emit_sound(CampaignSound::Glass, position);
            self.fire_targets(self.level_def.enemy_spawns[index as usize].boss_links.stunned);
        }
        self.alert_on_damage(index, attacker, true);
    }

    /// A blast in the water brings the serpent up, stunned.
    pub fn stun_if_submerged(&mut self, index: u32) {
        let enemy = &mut self.state.enemies[index as usize];
        if enemy.kind == EnemyKind::Serpent && !enemy.is_solid() && !enemy.is_stunned_boss() {
            enemy.stun();
            enemy.boss.attacks_left = 1;
            let position = enemy.body.feet;
            self.emit_boss_splash(position, SplashCause::Body);
            self.fire_targets(self.level_def.enemy_spawns[index as usize].boss_links.stunned);
        }
    }

    fn emit_boss_splash(&mut self, feet: Vec3, cause: SplashCause) {
        self.splash_along(feet + vec3(0.0, 4.0, 0.0), feet - vec3(0.0, 4.0, 0.0), cause);
    }

    /// Where a boss appears. Without a path, that is always where it began.
    fn corner_position(&self, index: u32, corner: u8) -> Vec3 {
        let spawn = &self.level_def.enemy_spawns[index as usize];
        let position = spawn.patrol.get(usize::from(corner)).copied().unwrap_or(spawn.start.feet);
        match spawn.kind {
            EnemyKind::Serpent => Vec3 { y: spawn.start.feet.y, ..position },
            _ => position,
        }
    }

    /// The best of three corners drawn at random, leaving out the present one. `rank` is given a corner's position.
    fn draw_corner(&mut self, index: u32, enemy: &Enemy, rank: impl Fn(&Self, Vec3) -> f32) -> u8 {
        let count = self.level_def.enemy_spawns[index as usize].patrol.len().max(1) as u32;
        let drawn =
            [(); 3].map(|()| ((u32::from(enemy.boss.corner) + 1 + self.state.rng.below(count - 1)) % count) as u8);
        let rank = |corner| rank(self, self.corner_position(index, corner));
        drawn.into_iter().min_by(|&a, &b| rank(a).total_cmp(&rank(b))).unwrap_or(0)
    }

    /// The attack of a boss that stands at a corner. From the second phase on, every other one leaves flames.
    fn attack_from_corner(&mut self, enemy: &mut Enemy, close_attack: Attack) {
        let player = enemy.last_known_position;
        if enemy.attack_cooldown > 0 {
            return self.stand(enemy, Some(player));
        }
        enemy.boss.attacks_left -= 1;
        let is_close = without_y(player - enemy.body.feet).magnitude() < enemy.kind.stats().melee_range - 3.0;
        let lobs = enemy.boss.phase > 0 && enemy.boss.attacks_left % 2 == 1;
        self.begin_attack(
            enemy,
            if is_close {
                close_attack
            } else if lobs {
                Attack::Lob
            } else {
                Attack::Volley
            },
        );
    }

    pub(super) fn choose_serpent_action(&mut self, index: u32, enemy: &mut Enemy) {
        let feet = enemy.body.feet;
        let player = enemy.last_known_position;
        if enemy.boss.attacks_left > 0 {
            if !enemy.fade(1.0) {
                return self.attack_from_corner(enemy, Attack::Lunge);
            }
        } else if enemy.fade(-1.0) {
            if enemy.presence == 0.0 {
                // It comes up ever nearer to the player, as the fight goes on.
                let wanted_distance = [40.0, 25.0, 10.0][usize::from(enemy.boss.phase)];
                enemy.boss.corner =
                    self.draw_corner(index, enemy, |_, corner| (corner.distance(player) - wanted_distance).abs());
                enemy.attack_cooldown = 300;
                self.emit_boss_splash(feet, SplashCause::Body);
            }
        } else {
            let delta = self.corner_position(index, enemy.boss.corner) - feet;
            let step = enemy.kind.stats().speed * THINK_SECONDS;
            enemy.body.feet += normalise_or_zero(delta) * delta.magnitude().min(step);
            if delta.magnitude() < step && enemy.attack_cooldown == 0 {
                enemy.boss.attacks_left = 3 + enemy.boss.phase;
                self.emit_boss_splash(feet, SplashCause::Body);
                self.emit_sound(CampaignSound::Mutter(enemy.kind), feet);
            } else if enemy.think_count.is_multiple_of(3) {
                // The wake shows where it will rise.
                self.emit_boss_splash(feet, SplashCause::Shot);
            }
        }
        enemy.face(player - feet);
        enemy.advance_idle();
    }

    pub(super) fn choose_watchman_action(&mut self, index: u32, enemy: &mut Enemy) {
        let player = enemy.last_known_position;
        if !enemy.is_guarded() {
            let distance = enemy.body.feet.distance(player);
            let is_ready = enemy.attack_cooldown == 0 && enemy.sees_player;
            return match distance < enemy.kind.stats().melee_range - 2.0 {
                true if is_ready => self.begin_attack(enemy, Attack::Melee),
                true => self.stand(enemy, Some(player)),
                false if is_ready && (18.0..55.0).contains(&distance) => self.begin_attack(enemy, Attack::Rush),
                false => self.move_to(enemy, player, 1.0, PathStyle::Direct),
            };
        }
        if enemy.boss.attacks_left > 0 {
            if !enemy.fade(1.0) {
                return self.attack_from_corner(enemy, Attack::Melee);
            }
        } else if !enemy.fade(-1.0) {
            self.reappear_in_the_fog(index, enemy);
        }
        self.stand(enemy, Some(player));
    }

    /// The watchman prefers a corner from which he sees the player, and which lies just beyond the player's own sight.
    fn reappear_in_the_fog(&mut self, index: u32, enemy: &mut Enemy) {
        let eye = self.state.players[enemy.target].eye();
        let wanted_distance = 1.3 * self.state.sight_range(self.level_def, enemy.target);
        enemy.boss.corner = self.draw_corner(index, enemy, |context, corner| {
            let lantern = corner + vec3(0.0, LANTERN_HEIGHT - 2.0, 0.0);
            let is_hidden = !context.level_def.has_line_of_sight(context.tree, &context.state.movers, lantern, eye);
            (corner.distance(eye) - wanted_distance).abs() + if is_hidden { 1000.0 } else { 0.0 }
        });
        enemy.boss.attacks_left = 4 + enemy.boss.phase;
        enemy.body.feet = self.corner_position(index, enemy.boss.corner);
        enemy.body.velocity = Vec3::zero();
        enemy.body.ground = None;
        enemy.yaw = direction_to_yaw(eye - enemy.body.feet);
        enemy.route.clear();
        self.emit(CampaignEvent::EnemySpawned(enemy.body.centre()));
    }
}
