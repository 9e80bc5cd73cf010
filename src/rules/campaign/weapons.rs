//! The player's three weapons and the scope.

use super::level_def::ObjectId;
use super::raycast::RayHit;
use super::tick::TickContext;
use super::{CampaignEvent, CampaignSound, PlayerId, SplashCause};
use crate::geometry::{Bounds, Vec3};
use crate::input::Actions;
use crate::rules::shooter::{self, Weapon};
use cgmath::{InnerSpace, VectorSpace};

pub const WEAPONS: [Weapon; 3] = [Weapon::Pistol, Weapon::Shotgun, Weapon::Rifle];
const SCOPE_FOVS: [f32; 4] = [0.5, 0.35, 0.22, 0.12];
pub const DRAW_TICKS: u16 = 22;
/// A player with fewer bullets than this gains one now and then, so that a switch can always be shot.
const REGEN_BULLET_LIMIT: u16 = 4;
const REGEN_BULLET_TICKS: u32 = 150;
const SHOT_RANGE: f32 = 400.0;
/// The height at the top of a body that counts as its head.
const HEAD_HEIGHT: f32 = 1.4;

struct WeaponDef {
    pellets: u32,
    damage: i32,
    /// The most that a pellet strays to either side, in radians.
    spread: f32,
    refire_ticks: u16,
    /// How far a shot kicks the view upwards, in radians.
    recoil: f32,
    /// The distance at which enemies hear a shot, measured round corners.
    noise_radius: f32,
}

fn weapon_def(weapon: Weapon) -> WeaponDef {
    match weapon {
        Weapon::Pistol => {
            WeaponDef { pellets: 1, damage: 15, spread: 0.012, refire_ticks: 30, recoil: 0.018, noise_radius: 55.0 }
        }
        Weapon::Shotgun => {
            WeaponDef { pellets: 8, damage: 9, spread: 0.075, refire_ticks: 80, recoil: 0.05, noise_radius: 70.0 }
        }
        Weapon::Rifle => {
            WeaponDef { pellets: 1, damage: 90, spread: 0.04, refire_ticks: 115, recoil: 0.06, noise_radius: 70.0 }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WeaponState {
    pub selected: Weapon,
    pub(super) is_scoped: bool,
    pub(super) zoom: u8,
    /// Ticks until the weapon is up, and until it can fire again.
    pub draw_ticks: u16,
    pub refire_ticks: u16,
    pub recoil: f32,
    /// No shot's noise is propagated through the level again before this tick.
    pub(super) next_noise_at: u32,
}

impl Default for WeaponState {
    fn default() -> Self {
        Self {
            selected: Weapon::Pistol,
            is_scoped: false,
            zoom: 1,
            draw_ticks: 0,
            refire_ticks: 0,
            recoil: 0.0,
            next_noise_at: 0,
        }
    }
}

impl WeaponState {
    /// The weapon in use. The scope brings the rifle up, whatever is selected.
    pub fn weapon(&self) -> Weapon {
        if self.is_scoped { Weapon::Rifle } else { self.selected }
    }

    pub fn scope_fov(&self) -> Option<f32> {
        self.is_scoped.then(|| SCOPE_FOVS[usize::from(self.zoom) % SCOPE_FOVS.len()])
    }

    pub fn lower_scope(&mut self) {
        self.is_scoped = false;
    }

    /// How far the weapon is lowered, from 0 to 1.
    pub fn lowered_fraction(&self) -> f32 {
        f32::from(self.draw_ticks) / f32::from(DRAW_TICKS)
    }

    pub fn select(&mut self, weapon: Weapon) {
        if std::mem::replace(&mut self.selected, weapon) != weapon {
            self.draw_ticks = DRAW_TICKS;
        }
    }
}

impl TickContext<'_> {
    pub fn update_weapons(&mut self, id: PlayerId, held: Actions, pressed: Actions) {
        self.select_weapon(id, held, pressed);
        let player = &mut self.state.players[id];
        let weapon_state = &mut player.weapon_state;
        let ammunition = &mut player.inventory.ammunition;
        weapon_state.draw_ticks = weapon_state.draw_ticks.saturating_sub(1);
        weapon_state.refire_ticks = weapon_state.refire_ticks.saturating_sub(1);
        weapon_state.recoil = if weapon_state.recoil > 1e-4 { weapon_state.recoil * 0.9 } else { 0.0 };
        if ammunition[0] < REGEN_BULLET_LIMIT && self.state.clock.is_multiple_of(REGEN_BULLET_TICKS) {
            ammunition[0] += 1;
        }
        if !held.contains(Actions::FIRE) || weapon_state.draw_ticks > 0 || weapon_state.refire_ticks > 0 {
            return;
        }
        let weapon = weapon_state.weapon();
        if let Some(left) = ammunition[weapon as usize].checked_sub(1) {
            ammunition[weapon as usize] = left;
            return self.shoot(id, weapon);
        }
        weapon_state.refire_ticks = 35;
        if !weapon_state.is_scoped {
            let has_shells =
                player.inventory.has(Weapon::Shotgun) && player.inventory.ammunition[Weapon::Shotgun as usize] > 0;
            weapon_state.select(if has_shells { Weapon::Shotgun } else { Weapon::Pistol });
        }
        self.emit(CampaignEvent::PlayerSound(CampaignSound::DryFire));
    }

    fn select_weapon(&mut self, id: PlayerId, held: Actions, pressed: Actions) {
        let player = &mut self.state.players[id];
        let weapon_state = &mut player.weapon_state;
        let inventory = &player.inventory;
        let wants_scope = held.contains(Actions::SCOPE) && inventory.has(Weapon::Rifle);
        if std::mem::replace(&mut weapon_state.is_scoped, wants_scope) != wants_scope {
            weapon_state.draw_ticks = DRAW_TICKS / 2;
            self.events.extend(wants_scope.then_some(shooter::ShooterEvent::ScopeRaised));
        }
        let wheel = held.axis(Actions::ZOOM_IN, Actions::ZOOM_OUT);
        if weapon_state.is_scoped {
            weapon_state.zoom = weapon_state.zoom.saturating_add_signed(wheel).min(SCOPE_FOVS.len() as u8 - 1);
            return;
        }
        let step = if pressed.contains(Actions::NEXT_WEAPON) { 1 } else { wheel };
        let cycled = (1..3).map(|count| WEAPONS[(weapon_state.selected as i8 + count * step).rem_euclid(3) as usize]);
        let keys = [Actions::PISTOL, Actions::SHOTGUN, Actions::RIFLE];
        let named = WEAPONS.into_iter().filter(|&weapon| pressed.contains(keys[weapon as usize]));
        if let Some(weapon) = named.chain(cycled).find(|&weapon| inventory.has(weapon)) {
            weapon_state.select(weapon);
        }
    }

    fn shoot(&mut self, id: PlayerId, weapon: Weapon) {
        let def = weapon_def(weapon);
        let camera = self.state.players[id].camera();
        let weapon_state = &mut self.state.players[id].weapon_state;
        let is_scoped = weapon_state.is_scoped;
        let from = camera.eye;
        weapon_state.refire_ticks = def.refire_ticks;
        weapon_state.recoil += def.recoil * if is_scoped { 0.5 } else { 1.0 };
        let ahead = camera.forward();
        let right = camera.right();
        self.events.push(shooter::ShooterEvent::Shot { weapon, from, to: from + ahead * SHOT_RANGE });
        for _ in 0..def.pellets {
            let [across, up] = [1.0, 0.6].map(|shape| self.state.rng.signed_unit() * shape * def.spread);
            let aside = (right * across + ahead.cross(right) * up) * f32::from(!is_scoped);
            self.trace_pellet(id, from, from + (ahead + aside).normalize() * SHOT_RANGE, def.damage, is_scoped);
        }
        self.propagate_noise(id, def.noise_radius);
    }

    fn trace_pellet(&mut self, id: PlayerId, from: Vec3, end: Vec3, damage: i32, is_scoped: bool) {
        let wall = self.level_def.raycast(&self.state.movers, from, end);
        let to = from.lerp(end, wall.map_or(1.0, |wall| wall.fraction));
        let mut victim: Option<(f32, u32)> = None;
        self.for_each_object_in(&Bounds::from_points([from, to]), |context, object| match object {
            ObjectId::Enemy(index) => {
                let entered = context.state.hitbox(index).and_then(|hitbox| hitbox.intersect_segment(from, to));
                victim = entered
                    .filter(|&fraction| victim.is_none_or(|(first, _)| fraction < first))
                    .map(|fraction| (fraction, index))
                    .or(victim);
            }
            ObjectId::Trigger(index) => context.shoot_trigger(index, from, to),
            _ => {}
        });
        self.splash_along(from, from.lerp(to, victim.map_or(1.0, |(fraction, _)| fraction)), SplashCause::Shot);
        if let Some((fraction, index)) = victim {
            let position = from.lerp(to, fraction);
            let enemy = &self.state.enemies[index as usize];
            let is_critical =
                is_scoped && (!enemy.is_awake() || position.y > enemy.body.feet.y + enemy.body.height - HEAD_HEIGHT);
            let is_fatal = self.damage_enemy(index, if is_critical { 2 * damage } else { damage }, from, Some(id));
            self.emit(CampaignEvent::HitEnemy { position, is_fatal });
        } else if let Some(RayHit { normal, object, .. }) = wall {
            self.emit(CampaignEvent::HitWall { position: to, normal, is_mover: object.is_some() });
            if let Some(ObjectId::Mover(index)) = object.filter(|_| to != from) {
                self.shoot_mover(index);
            }
        }
    }
}
