//! The player's weapons and the scope.

use super::tick::TickContext;
use super::{Ammunition, CampaignEvent, CampaignSound, Inventory, PlayerId};
use crate::input::Actions;
use crate::rules::shooter::{self, Weapon};

pub const WEAPON_COUNT: usize = 6;
/// The weapons in the order of their keys and of the wheel.
pub const WEAPONS: [Weapon; WEAPON_COUNT] =
    [Weapon::Pistol, Weapon::Shotgun, Weapon::Rifle, Weapon::Knife, Weapon::MachineGun, Weapon::Grenade];
const SCOPE_FOVS: [f32; 4] = [0.5, 0.35, 0.22, 0.12];
pub const DRAW_TICKS: u16 = 22;
/// A player with fewer bullets than this gains one now and then, so that a switch can always be shot.
const REGEN_BULLET_LIMIT: u16 = 4;
const REGEN_BULLET_TICKS: u32 = 150;

pub struct WeaponDef {
    pub pellets: u32,
    pub damage: i32,
    /// The most that a pellet strays to either side, in radians.
    pub spread: f32,
    pub range: f32,
    pub refire_ticks: u16,
    /// How far a shot kicks the view upwards, in radians.
    pub recoil: f32,
    /// The distance at which enemies hear a shot, measured round corners.
    pub noise_radius: f32,
    /// The ammunition that comes with the weapon.
    pub pickup_ammunition: u16,
}

impl Weapon {
    #[rustfmt::skip]
    pub(super) fn def(self) -> WeaponDef {
        let (pellets, damage, spread, range, refire_ticks, recoil, noise_radius, pickup_ammunition) = match self {
            Self::Pistol =>     (1,  15, 0.012, 400.0,  30, 0.018, 55.0, 20),
            Self::Shotgun =>    (8,   9, 0.075, 400.0,  80, 0.05,  70.0,  8),
            Self::Rifle =>      (1,  90, 0.04,  400.0, 115, 0.06,  70.0,  5),
            Self::Knife =>      (1,  35, 0.0,     6.0,  40, 0.0,    0.0,  0),
            Self::MachineGun => (1,   9, 0.045, 400.0,   9, 0.008, 80.0, 50),
            Self::Grenade =>    (0, 120, 0.0,     0.0,  80, 0.0,    0.0,  4),
        };
        WeaponDef { pellets, damage, spread, range, refire_ticks, recoil, noise_radius, pickup_ammunition }
    }

    pub fn ammunition(self) -> Option<Ammunition> {
        match self {
            Self::Pistol | Self::MachineGun => Some(Ammunition::Bullets),
            Self::Shotgun => Some(Ammunition::Shells),
            Self::Rifle => Some(Ammunition::Rounds),
            Self::Grenade => Some(Ammunition::Grenades),
            Self::Knife => None,
        }
    }

    /// The action that selects the weapon.
    pub fn action(self) -> Actions {
        match self {
            Self::Pistol => Actions::PISTOL,
            Self::Shotgun => Actions::SHOTGUN,
            Self::Rifle => Actions::RIFLE,
            Self::Knife => Actions::KNIFE,
            Self::MachineGun => Actions::MACHINE_GUN,
            Self::Grenade => Actions::GRENADE,
        }
    }
}

/// The weapon that comes up when another has run out.
fn fallback_weapon(inventory: &Inventory) -> Weapon {
    [Weapon::Shotgun, Weapon::MachineGun, Weapon::Pistol, Weapon::Knife]
        .into_iter()
        .find(|&weapon| inventory.can_fire(weapon))
        .unwrap_or(Weapon::Pistol)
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
        weapon_state.draw_ticks = weapon_state.draw_ticks.saturating_sub(1);
        weapon_state.refire_ticks = weapon_state.refire_ticks.saturating_sub(1);
        weapon_state.recoil = if weapon_state.recoil > 1e-4 { weapon_state.recoil * 0.9 } else { 0.0 };
        let bullets = &mut player.inventory.ammunition[Ammunition::Bullets as usize];
        if *bullets < REGEN_BULLET_LIMIT && self.state.clock.is_multiple_of(REGEN_BULLET_TICKS) {
            *bullets += 1;
        }
        // With the last grenade gone, the hand has nothing to hold.
        if !player.inventory.can_hold(weapon_state.selected) && weapon_state.refire_ticks == 0 {
            weapon_state.select(fallback_weapon(&player.inventory));
        }
        if !held.contains(Actions::FIRE) || weapon_state.draw_ticks > 0 || weapon_state.refire_ticks > 0 {
            return;
        }
        let weapon = weapon_state.weapon();
        if player.inventory.spend_shot(weapon) {
            return self.shoot(id, weapon);
        }
        weapon_state.refire_ticks = 35;
        if !weapon_state.is_scoped {
            weapon_state.select(fallback_weapon(&player.inventory));
        }
        self.emit(CampaignEvent::PlayerSound(id, CampaignSound::DryFire));
    }

    fn select_weapon(&mut self, id: PlayerId, held: Actions, pressed: Actions) {
        let player = &mut self.state.players[id];
        let weapon_state = &mut player.weapon_state;
        let inventory = &player.inventory;
        let wants_scope = held.contains(Actions::SCOPE) && inventory.has(Weapon::Rifle);
        if std::mem::replace(&mut weapon_state.is_scoped, wants_scope) != wants_scope {
            weapon_state.draw_ticks = DRAW_TICKS / 2;
            self.events.extend(wants_scope.then_some(shooter::ShooterEvent::ScopeRaised(id)));
        }
        let wheel = held.axis(Actions::ZOOM_IN, Actions::ZOOM_OUT);
        if weapon_state.is_scoped {
            weapon_state.zoom = weapon_state.zoom.saturating_add_signed(wheel).min(SCOPE_FOVS.len() as u8 - 1);
            return;
        }
        let step = if pressed.contains(Actions::NEXT_WEAPON) { 1 } else { wheel };
        let total = WEAPON_COUNT as i8;
        let cycled =
            (1..total).map(|count| WEAPONS[(weapon_state.selected as i8 + count * step).rem_euclid(total) as usize]);
        let named = WEAPONS.into_iter().filter(|weapon| pressed.contains(weapon.action()));
        if let Some(weapon) = named.chain(cycled).find(|&weapon| inventory.can_hold(weapon)) {
            weapon_state.select(weapon);
        }
    }
}
