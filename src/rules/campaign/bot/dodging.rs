//! How the bot moves in a fight: it takes the direction that leads into the least danger that it has seen.

use super::BotView;
use super::awareness::{Awareness, KnownEnemy, REACTION_TICKS};
use crate::geometry::{Vec3, normalise_or_zero, without_y, yaw_to_direction};
use crate::rules::campaign::enemy::{Attack, EnemyAction};
use crate::rules::campaign::player::RUN_SPEED;
use crate::rules::campaign::projectiles::GRENADE_RADIUS;
use crate::rules::campaign::{FLAME_RADIUS, Projectile, ProjectileKind, Rng};
use cgmath::{InnerSpace, MetricSpace, Zero, vec3};
use std::f32::consts::FRAC_PI_4;

/// The moments at which each direction is tried against the dangers, in seconds from now.
const LOOK_AHEAD_SECONDS: [f32; 4] = [0.12, 0.25, 0.4, 0.6];
/// The bot holds a direction for no longer than this, as it has checked only so much ground.
const MAX_STEP_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Dodger {
    direction: [f32; 3],
    is_in_danger: bool,
    circles_left: bool,
}

/// 1 at no distance, falling to 0 at `radius`.
fn nearness(distance: f32, radius: f32) -> f32 {
    (1.0 - distance / radius).max(0.0)
}

/// The danger to a body that is at `centre` in `seconds`.
fn projectile_danger(projectile: &Projectile, centre: Vec3, seconds: f32) -> f32 {
    let Projectile { kind, position, velocity, .. } = *projectile;
    match kind {
        ProjectileKind::Flames => 3.0 * nearness(centre.distance(position), FLAME_RADIUS + 3.0),
        ProjectileKind::Grenade => 2.0 * nearness(centre.distance(position + velocity * seconds), GRENADE_RADIUS),
        ProjectileKind::FirePot => {
            let drop = (position.y - centre.y + 2.0).max(0.0);
            let flight = (velocity.y + (velocity.y * velocity.y + 2.0 * kind.gravity() * drop).sqrt()) / kind.gravity();
            2.0 * nearness(without_y(position + velocity * flight - centre).magnitude(), FLAME_RADIUS + 3.0)
        }
        ProjectileKind::Bullet | ProjectileKind::Orb | ProjectileKind::Spike | ProjectileKind::Fireball => {
            let arrival = (centre - position).dot(velocity) / velocity.magnitude2().max(1.0);
            let is_due = arrival > 0.0 && (arrival.min(0.6) - seconds).abs() < 0.11;
            if is_due { 12.0 * nearness(centre.distance(position + velocity * arrival), 4.0) } else { 0.0 }
        }
    }
}

fn enemy_danger(KnownEnemy { enemy, feet, is_seen, .. }: KnownEnemy, centre: Vec3) -> f32 {
    let delta = without_y(centre - feet);
    let reach = enemy.kind.stats().melee_range;
    let is_charging = match enemy.action {
        EnemyAction::WindUp(Attack::Rush | Attack::Leap | Attack::Dive) => enemy.action_ticks >= REACTION_TICKS,
        action => matches!(action, EnemyAction::Strike(_)),
    };
    let ahead = yaw_to_direction(enemy.yaw);
    let in_its_path = if is_seen && is_charging && delta.dot(ahead) > 0.0 {
        nearness(delta.cross(ahead).magnitude(), 7.0)
    } else {
        0.0
    };
    let in_its_reach = if reach > 0.0 { nearness(delta.magnitude(), reach + 9.0) } else { 0.0 };
    2.0 * (in_its_path + in_its_reach)
}

impl Dodger {
    pub fn direction(&self) -> Vec3 {
        self.direction.into()
    }

    pub fn is_in_danger(&self) -> bool {
        self.is_in_danger
    }

    pub fn update(&mut self, view: BotView, awareness: &Awareness, rng: &mut Rng) {
        let player = view.game.player();
        let centre = player.body.centre();
        let enemies = || awareness.known_enemies(view).filter(|known| known.enemy.is_awake());
        let speed = RUN_SPEED * if player.weapon_state.scope_fov().is_some() { 0.5 } else { 1.0 };
        let danger = |direction: Vec3| -> f32 {
            let at = |seconds: f32| {
                // The body takes a tenth of a second to change its velocity.
                let position = centre
                    + without_y(player.body.velocity) * 0.08
                    + direction * speed * (seconds - 0.08).min(MAX_STEP_SECONDS);
                awareness
                    .known_projectiles(view)
                    .map(|projectile| projectile_danger(projectile, position, seconds))
                    .sum::<f32>()
                    + enemies().map(|known| enemy_danger(known, position)).sum::<f32>()
            };
            LOOK_AHEAD_SECONDS.into_iter().map(at).sum()
        };
        let danger_here = danger(Vec3::zero());
        self.is_in_danger = danger_here > 0.5;
        // With nothing in the air, the bot moves to and fro across the line of the nearest enemy who shoots.
        self.circles_left ^= rng.one_in(3);
        let shooter = enemies()
            .filter(|KnownEnemy { enemy, .. }| {
                enemy.sees_player && (enemy.kind.stats().melee_range == 0.0 || enemy.kind.is_boss())
            })
            .min_by_key(|known| known.feet.distance(centre).to_bits());
        if shooter.is_none() && danger_here == 0.0 {
            self.direction = [0.0; 3];
            return;
        }
        let away = shooter.map_or(Vec3::zero(), |known| normalise_or_zero(without_y(centre - known.feet)));
        let aside = vec3(away.z, 0.0, -away.x) * if self.circles_left { -1.0 } else { 1.0 };
        let directions = (0..8).map(|eighth| yaw_to_direction(eighth as f32 * FRAC_PI_4));
        let costs = directions
            .filter(|&direction| view.is_safe(direction))
            .map(|direction| (direction, danger(direction) + 0.1 - 0.4 * direction.dot(aside)));
        let best = costs.chain([(Vec3::zero(), danger_here)]).min_by(|a, b| a.1.total_cmp(&b.1));
        self.direction = best.map_or(Vec3::zero(), |(direction, _)| direction).into();
        self.circles_left ^= self.direction().dot(aside) <= 0.0;
    }
}
