//! What flies or burns: bullets that can be dodged, fire pots and the flames that they leave, and grenades.

use super::level_def::ObjectId;
use super::raycast::RayHit;
use super::tick::TickContext;
use super::{CampaignEvent, CampaignSound, DamageSource, SplashCause};
use crate::geometry::{Bounds, Vec3, without_y};
use crate::input::{GameType, TICK_SECONDS};
use cgmath::{InnerSpace, VectorSpace, Zero, vec3};

/// Thrown things fall more slowly than bodies, which keeps their arcs under a ceiling.
pub const THROWN_GRAVITY: f32 = 40.0;
pub const FLAME_RADIUS: f32 = 5.5;
pub const GRENADE_RADIUS: f32 = 14.0;
const FLAME_HEIGHT: f32 = 3.0;
/// Flames burn once in this many ticks, for a third of their pot's damage.
const BURN_INTERVAL_TICKS: u16 = 30;
/// An enemy's shot passes through its neighbours for this long, as enemies may overlap.
const MUZZLE_TICKS: u16 = 6;
/// The fraction of its speed that a grenade keeps in a bounce.
const RESTITUTION: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProjectileKind {
    Bullet,
    /// A boss's shot, which is large and slow.
    Orb,
    FirePot,
    Flames,
    Grenade,
    /// A trap's shot.
    Spike,
    Fireball,
}

impl ProjectileKind {
    pub fn lifetime_ticks(self) -> u16 {
        match self {
            Self::Bullet | Self::FirePot => 300,
            Self::Orb | Self::Fireball => 500,
            Self::Spike => 600,
            Self::Flames => 420,
            Self::Grenade => 150,
        }
    }

    pub fn gravity(self) -> f32 {
        if matches!(self, Self::FirePot | Self::Grenade) { THROWN_GRAVITY } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projectile {
    pub kind: ProjectileKind,
    pub source: DamageSource,
    pub position: Vec3,
    pub velocity: Vec3,
    pub(super) damage: i32,
    pub ticks_left: u16,
}

impl Projectile {
    pub fn new(kind: ProjectileKind, source: DamageSource, position: Vec3, velocity: Vec3, damage: i32) -> Self {
        Self { kind, source, position, velocity, damage, ticks_left: kind.lifetime_ticks() }
    }

    pub fn age_ticks(&self) -> u16 {
        self.kind.lifetime_ticks().saturating_sub(self.ticks_left)
    }
}

impl TickContext<'_> {
    pub fn spawn_projectile(&mut self, projectile: Projectile) {
        let slots = &self.state.projectiles;
        // A grenade has been paid for, so it takes the place of an enemy's projectile if it must.
        let is_an_enemys = |slot: &Option<Projectile>| slot.is_some_and(|other| other.kind != ProjectileKind::Grenade);
        let taken = || slots.iter().position(is_an_enemys).filter(|_| projectile.kind == ProjectileKind::Grenade);
        if let Some(index) = slots.iter().position(Option::is_none).or_else(taken) {
            self.state.projectiles[index] = Some(projectile);
        }
    }

    pub fn move_projectiles(&mut self) {
        for index in 0..self.state.projectiles.len() {
            let Some(projectile) = self.state.projectiles[index] else { continue };
            let moved = if projectile.kind == ProjectileKind::Flames {
                self.burn(&projectile);
                Some(projectile)
            } else {
                self.fly(projectile)
            };
            self.state.projectiles[index] =
                moved.and_then(|moved| Some(Projectile { ticks_left: moved.ticks_left.checked_sub(1)?, ..moved }));
            self.update_scene_node(ObjectId::Projectile(index as u32));
        }
    }

    /// Returns what is left of the projectile after a tick's flight.
    fn fly(&mut self, mut projectile: Projectile) -> Option<Projectile> {
        let is_heavy = projectile.kind == ProjectileKind::Fireball;
        projectile.velocity.y -=
            if is_heavy { self.level_def.gravity } else { projectile.kind.gravity() } * TICK_SECONDS;
        let from = projectile.position;
        let to = from + projectile.velocity * TICK_SECONDS;
        let wall = self.level_def.raycast(&self.state.movers, from, to);
        projectile.position = from.lerp(to, wall.map_or(1.0, |wall| wall.fraction));
        let has_splashed = self.splash_along(from, projectile.position, SplashCause::Shot);
        let has_hit_a_body = self.hit_body(&projectile, from);
        match projectile.kind {
            ProjectileKind::Grenade if has_hit_a_body || has_splashed || projectile.ticks_left == 0 => {
                self.explode(from, GRENADE_RADIUS, projectile.damage, projectile.source);
                None
            }
            ProjectileKind::Grenade => Some(wall.map_or(projectile, |wall| self.bounce(projectile, wall))),
            ProjectileKind::FirePot if has_hit_a_body || wall.is_some() => self.shatter(projectile, from),
            _ if has_hit_a_body => None,
            _ => {
                let Some(RayHit { normal, object, .. }) = wall else { return Some(projectile) };
                self.emit(CampaignEvent::HitWall { position: projectile.position, normal, is_mover: object.is_some() });
                None
            }
        }
    }

    /// Damages the first body on the projectile's last move, and returns whether there is one.
    fn hit_body(&mut self, projectile: &Projectile, from: Vec3) -> bool {
        let &Projectile { kind, source, position, velocity, damage, .. } = projectile;
        let is_hit = |bounds: Bounds| {
            let bounds = if kind == ProjectileKind::Orb { bounds.expanded(0.6) } else { bounds };
            bounds.intersect_segment(from, position).is_some()
        };
        // A grenade does its damage by exploding.
        let damage = if kind == ProjectileKind::Grenade { 0 } else { damage };
        let players = &self.state.players;
        let stops_at = |id| match (self.game_type(), source) {
            (Some(_), _) if !players[id].is_alive() => false,
            (Some(GameType::Deathmatch), DamageSource::Player(owner, _)) => owner != id,
            _ => damage > 0,
        };
        if let Some(id) = players.ids().find(|&id| stops_at(id) && is_hit(players[id].body.bounds())) {
            self.damage_player(id, damage, Some(position - velocity));
            return true;
        }
        if !self.level_def.rules.ruleset().has_full_combat || damage > 0 && projectile.age_ticks() < MUZZLE_TICKS {
            return false;
        }
        let mut victim = None;
        self.for_each_object_in(&Bounds::from_points([from, position]), |context, object| {
            let bounds = match object {
                ObjectId::Enemy(index) if source != DamageSource::Enemy(index) => context.state.hitbox(index),
                ObjectId::Barrel(index) => context.state.barrel_bounds(context.level_def, index),
                _ => None,
            };
            victim = victim.or(bounds.is_some_and(is_hit).then_some(object));
        });
        match victim.filter(|_| damage > 0) {
            Some(ObjectId::Enemy(index)) => {
                self.damage_enemy(index, damage, from, source);
                self.emit(CampaignEvent::EnemyBled(position));
            }
            Some(ObjectId::Barrel(index)) => self.damage_barrel(index, damage, source),
            _ => {}
        }
        victim.is_some()
    }

    fn bounce(&mut self, grenade: Projectile, RayHit { normal, .. }: RayHit) -> Projectile {
        let closing_speed = -grenade.velocity.dot(normal);
        if closing_speed > 6.0 {
            self.emit_sound(CampaignSound::Bounce, grenade.position);
        }
        let velocity = (grenade.velocity + normal * (2.0 * closing_speed)) * RESTITUTION;
        Projectile { position: grenade.position + normal * 0.02, velocity, ..grenade }
    }

    /// Returns the flames that a pot leaves on the floor under it. There are none in water.
    fn shatter(&mut self, pot: Projectile, from: Vec3) -> Option<Projectile> {
        const MAX_FALL: f32 = 12.0;
        self.emit_sound(CampaignSound::FirePot, from);
        let floor = self.level_def.raycast(&self.state.movers, from, from - vec3(0.0, MAX_FALL, 0.0))?;
        let position = from - vec3(0.0, MAX_FALL * floor.fraction - 0.1, 0.0);
        let is_dry = self.level_def.collision_model.liquid_at(position).is_none();
        is_dry.then(|| Projectile::new(ProjectileKind::Flames, pot.source, position, Vec3::zero(), pot.damage / 3))
    }

    fn is_in_flames(&self, flames: &Projectile, feet: Vec3) -> bool {
        let lift = vec3(0.0, 1.0, 0.0);
        without_y(feet - flames.position).magnitude() < FLAME_RADIUS
            && (feet.y - flames.position.y).abs() < FLAME_HEIGHT
            && self.level_def.raycast(&self.state.movers, flames.position + lift, feet + lift).is_none()
    }

    fn burn(&mut self, flames: &Projectile) {
        if !flames.ticks_left.is_multiple_of(BURN_INTERVAL_TICKS) {
            return;
        }
        for id in self.state.players.ids() {
            if self.is_in_flames(flames, self.state.players[id].body.feet) {
                self.damage_player(id, flames.damage, None);
            }
        }
        self.for_each_object_in(&Bounds::cube(flames.position, FLAME_RADIUS), |context, object| match object {
            ObjectId::Enemy(index)
                if flames.source != DamageSource::Enemy(index)
                    && context.is_in_flames(flames, context.state.enemies[index as usize].body.feet) =>
            {
                context.damage_enemy(index, flames.damage, flames.position, flames.source);
            }
            ObjectId::Barrel(index)
                if context.is_in_flames(flames, context.level_def.barrel_spawns[index as usize].feet) =>
            {
                context.damage_barrel(index, flames.damage, flames.source);
            }
            _ => {}
        });
    }
}
