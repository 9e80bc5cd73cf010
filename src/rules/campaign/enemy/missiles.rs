//! How enemies aim what they shoot and throw.

use super::{DamageSource, Enemy, EnemyKind, Foe};
use crate::geometry::{Vec3, direction_to_yaw, normalise_or_zero, without_y, yaw_to_direction};
use crate::rules::campaign::projectiles::THROWN_GRAVITY;
use crate::rules::campaign::tick::TickContext;
use crate::rules::campaign::{CampaignSound, Projectile, ProjectileKind};
use cgmath::{InnerSpace, MetricSpace, vec3};

/// A sniper's bullet and a boss's orb fly at these multiples of a soldier's bullet's speed.
const SNIPER_SPEED_FACTOR: f32 = 3.0;
const ORB_SPEED_FACTOR: f32 = 0.7;
const LOB_SPEED: f32 = 38.0;
/// The distance between a volley's orbs where they pass the foe, which leaves room to stand between two.
const ORB_SPACING: f32 = 8.0;

impl Foe {
    /// How far the foe will have moved in a time, if it keeps its course.
    fn lead(&self, seconds: f32) -> Vec3 {
        without_y(self.body.velocity) * seconds.min(1.3)
    }
}

impl TickContext<'_> {
    fn launch(&mut self, index: u32, enemy: &Enemy, kind: ProjectileKind, velocity: Vec3) {
        let damage = self.scaled_damage(enemy.kind.stats().damage);
        self.spawn_projectile(Projectile::new(kind, DamageSource::Enemy(index), enemy.eye(), velocity, damage));
    }

    pub(super) fn fire_rifle(&mut self, index: u32, enemy: &Enemy) {
        let is_sniper = enemy.kind == EnemyKind::Sniper;
        let speed = self.difficulty_scale().projectile_speed * if is_sniper { SNIPER_SPEED_FACTOR } else { 1.0 };
        let position = enemy.eye();
        let foe = self.foe(enemy);
        // The enemy aims at what he can see of his foe, which over a parapet is only the head.
        let is_exposed = self.level_def.raycast(&self.state.movers, position, foe.body.centre()).is_none();
        let mut aim_point = foe.known_position + if is_exposed { foe.body.centre() } else { foe.eye } - foe.body.feet;
        // A sniper leads every shot, and a soldier about half of them, so that running in circles is not safe.
        if is_sniper || self.level_def.rules.ruleset().has_full_combat && enemy.strafe_side > 0.0 {
            aim_point += foe.lead(position.distance(aim_point) / speed);
        }
        let scatter = [(); 3].map(|()| self.state.rng.signed_unit() * if is_sniper { 0.003 } else { 0.018 });
        let direction = normalise_or_zero(normalise_or_zero(aim_point - position) + Vec3::from(scatter));
        self.launch(index, enemy, ProjectileKind::Bullet, direction * speed);
        self.emit_sound(CampaignSound::Gunfire, position);
    }

    /// The pot lands half way between the foe and where it is heading, so that its flames cover both.
    pub(super) fn lob_pot(&mut self, index: u32, enemy: &Enemy) {
        let foe = self.foe(enemy);
        let seconds = (enemy.eye().distance(foe.known_position) / LOB_SPEED).clamp(0.6, 1.8);
        let lead = foe.lead(seconds) * 0.5 * f32::from(enemy.sees_foe());
        let delta = foe.known_position + lead - enemy.eye();
        self.launch(
            index,
            enemy,
            ProjectileKind::FirePot,
            delta / seconds + vec3(0.0, THROWN_GRAVITY * seconds / 2.0, 0.0),
        );
        self.emit_sound(CampaignSound::Swing, enemy.eye());
    }

    /// The fan has three orbs in a boss's first phase, and two more in each later one.
    pub(super) fn fire_volley(&mut self, index: u32, enemy: &Enemy) {
        let foe = self.foe(enemy);
        let mut delta = foe.known_position + vec3(0.0, foe.body.height / 2.0, 0.0) - enemy.eye();
        let speed = self.difficulty_scale().projectile_speed * ORB_SPEED_FACTOR;
        // The watchman casts from afar, so he leads about half of his volleys.
        if enemy.kind == EnemyKind::Watchman && enemy.strafe_side > 0.0 {
            delta += foe.lead(delta.magnitude() / speed);
        }
        let ahead = yaw_to_direction(direction_to_yaw(delta));
        let spacing = ORB_SPACING.min(0.3 * delta.magnitude());
        let half_count = i32::from(enemy.boss.phase) + 1;
        for step in -half_count..=half_count {
            let aside = vec3(ahead.z, 0.0, -ahead.x) * (step as f32 * spacing);
            self.launch(index, enemy, ProjectileKind::Orb, normalise_or_zero(delta + aside) * speed);
        }
        self.emit_sound(CampaignSound::Spit, enemy.eye());
    }
}
