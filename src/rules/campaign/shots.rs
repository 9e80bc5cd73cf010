//! What a shot, a stab or a throw of the player's hits.

use super::level_def::ObjectId;
use super::projectiles::{Projectile, ProjectileKind};
use super::raycast::RayHit;
use super::tick::TickContext;
use super::{CampaignEvent, CampaignSound, DamageSource, PlayerId, SplashCause};
use crate::geometry::{Bounds, Camera, Vec3, yaw_to_direction};
use crate::input::GameType;
use crate::rules::shooter::{self, Weapon};
use cgmath::{InnerSpace, VectorSpace, vec3};

/// The height at the top of a body that counts as its head.
const HEAD_HEIGHT: f32 = 1.4;
/// A slash sweeps an arc, so it hits what its line misses by this much.
const KNIFE_MARGIN: f32 = 1.2;
const SNEAK_ATTACK_FACTOR: i32 = 4;
pub const THROW_SPEED: f32 = 52.0;
/// A throw leaves the hand this much faster upwards than the view points.
pub const THROW_LIFT: f32 = 8.0;

/// One pellet, bullet or stab.
#[derive(Clone, Copy)]
struct Pellet {
    shooter: PlayerId,
    weapon: Weapon,
    damage: i32,
    is_scoped: bool,
}

#[derive(Clone, Copy)]
enum Victim {
    Enemy(u32),
    WeakPoint(u32),
    Barrel(u32),
    Player(PlayerId),
}

impl TickContext<'_> {
    pub fn shoot(&mut self, id: PlayerId, weapon: Weapon) {
        let def = weapon.def();
        let player = &mut self.state.players[id];
        let camera = player.camera();
        let damage = def.damage * player.damage_factor();
        let weapon_state = &mut player.weapon_state;
        let is_scoped = weapon_state.is_scoped;
        let from = camera.eye;
        weapon_state.refire_ticks = def.refire_ticks;
        weapon_state.recoil += def.recoil * if is_scoped { 0.5 } else { 1.0 };
        let ahead = camera.forward();
        let right = camera.right();
        self.events.push(shooter::ShooterEvent::Shot { player: id, weapon, from, to: from + ahead * def.range });
        for _ in 0..def.pellets {
            let [across, up] = [1.0, 0.6].map(|shape| self.state.rng.signed_unit() * shape * def.spread);
            let aside = (right * across + ahead.cross(right) * up) * f32::from(!is_scoped);
            let pellet = Pellet { shooter: id, weapon, damage, is_scoped };
            self.trace_pellet(pellet, from, from + (ahead + aside).normalize() * def.range);
        }
        if weapon == Weapon::Grenade {
            self.throw_grenade(id, camera, def.damage);
        }
        if def.noise_radius > 0.0 {
            self.propagate_noise(id, def.noise_radius);
        }
    }

    fn throw_grenade(&mut self, id: PlayerId, camera: Camera, damage: i32) {
        let velocity = camera.forward() * THROW_SPEED + vec3(0.0, THROW_LIFT, 0.0);
        let source = DamageSource::Player(id, Weapon::Grenade);
        self.spawn_projectile(Projectile::new(ProjectileKind::Grenade, source, camera.eye, velocity, damage));
    }

    fn trace_pellet(&mut self, pellet: Pellet, from: Vec3, end: Vec3) {
        let wall = self.level_def.raycast(&self.state.movers, from, end);
        let to = from.lerp(end, wall.map_or(1.0, |wall| wall.fraction));
        let margin = if pellet.weapon == Weapon::Knife { KNIFE_MARGIN } else { 0.0 };
        let mut nearest: Option<(f32, Victim)> = None;
        let mut test = |victim, bounds: Option<Bounds>| {
            let entered = bounds.and_then(|bounds| bounds.expanded(margin).intersect_segment(from, to));
            nearest = entered
                .filter(|&fraction| nearest.is_none_or(|(first, _)| fraction < first))
                .map(|fraction| (fraction, victim))
                .or(nearest);
        };
        self.for_each_object_in(&Bounds::from_points([from, to]), |context, object| match object {
            ObjectId::Enemy(index) => {
                test(Victim::WeakPoint(index), context.state.weak_point(index));
                test(Victim::Enemy(index), context.state.hitbox(index));
            }
            ObjectId::Barrel(index) => {
                test(Victim::Barrel(index), context.state.barrel_bounds(context.level_def, index))
            }
            ObjectId::Trigger(index) => {
                let bounds = context.level_def.triggers[index as usize].bounds;
                if bounds.is_some_and(|bounds| bounds.intersect_segment(from, to).is_some()) {
                    context.shoot_trigger(index, pellet.damage);
                }
            }
            _ => {}
        });
        if self.game_type() == Some(GameType::Deathmatch) {
            for id in self.state.players.ids().filter(|&id| id != pellet.shooter) {
                let other = &self.state.players[id];
                test(Victim::Player(id), other.is_alive().then(|| other.body.bounds()));
            }
        }
        self.splash_along(from, from.lerp(to, nearest.map_or(1.0, |(fraction, _)| fraction)), SplashCause::Shot);
        if let Some((fraction, victim)) = nearest {
            self.hit_victim(pellet, victim, from, from.lerp(to, fraction));
        } else if let Some(RayHit { normal, object, .. }) = wall {
            self.emit(CampaignEvent::HitWall { position: to, normal, is_mover: object.is_some() });
            if let Some(ObjectId::Mover(index)) = object.filter(|_| to != from) {
                self.shoot_mover(index, pellet.damage);
            }
        }
    }

    fn hit_victim(
        &mut self,
        Pellet { shooter, weapon, damage, is_scoped }: Pellet,
        victim: Victim,
        from: Vec3,
        position: Vec3,
    ) {
        let source = DamageSource::Player(shooter, weapon);
        match victim {
            Victim::Barrel(index) => {
                self.emit(CampaignEvent::Deflected(position));
                self.damage_barrel(index, damage, source);
            }
            Victim::Player(id) => {
                let victim = &self.state.players[id];
                let is_head_shot = position.y > victim.body.feet.y + victim.body.height - HEAD_HEIGHT;
                let is_from_behind = yaw_to_direction(victim.yaw).dot((position - from).normalize()) > 0.5;
                let factor = match weapon {
                    Weapon::Knife if is_from_behind => SNEAK_ATTACK_FACTOR,
                    _ if is_scoped && is_head_shot => 2,
                    _ => 1,
                };
                self.attack_player(id, factor * damage, from, shooter);
                let is_fatal = !self.state.players[id].is_alive();
                self.emit(CampaignEvent::HitEnemy { player: shooter, position, is_fatal });
            }
            Victim::WeakPoint(index) => {
                self.damage_weak_point(index, if is_scoped { damage } else { damage / 3 }, shooter);
                self.emit(CampaignEvent::HitEnemy { player: shooter, position, is_fatal: false });
            }
            Victim::Enemy(index) if self.state.enemies[index as usize].is_guarded() => {
                self.emit(CampaignEvent::Deflected(position));
                self.damage_enemy(index, damage, from, source);
            }
            Victim::Enemy(index) => {
                let enemy = &self.state.enemies[index as usize];
                let is_head_shot =
                    !enemy.kind.is_boss() && position.y > enemy.body.feet.y + enemy.body.height - HEAD_HEIGHT;
                let factor = match weapon {
                    Weapon::Knife if !enemy.is_awake() => SNEAK_ATTACK_FACTOR,
                    _ if is_scoped && (!enemy.is_awake() || is_head_shot) => 2,
                    _ => 1,
                };
                if weapon == Weapon::Knife {
                    self.emit_sound(CampaignSound::Stab, position);
                }
                let is_fatal = self.damage_enemy(index, factor * damage, from, source);
                self.emit(CampaignEvent::HitEnemy { player: shooter, position, is_fatal });
            }
        }
    }
}
