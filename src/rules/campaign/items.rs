//! The player's inventory, and the items that can be picked up.

use super::collision::body_box;
use super::level_def::ObjectId;
use super::tick::TickContext;
use super::weapons::WEAPON_COUNT;
use super::{CampaignEvent, CampaignSound, CheatState, PlayerId};
use crate::geometry::{Bounds, Vec3};
use crate::input::Difficulty;
use crate::rules::shooter::Weapon;

pub const FULL_HEALTH: i32 = 100;
const MAX_HEALTH: i32 = 200;
const MIN_START_HEALTH: i32 = 75;
pub const MAX_ARMOUR: i32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ammunition {
    Bullets,
    Shells,
    Rounds,
    Grenades,
}

impl Ammunition {
    fn limit(self) -> u16 {
        [200, 60, 30, 12][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PowerUp {
    /// The player's weapons do three times their damage.
    Fury,
    /// Nothing hurts the player.
    Shield,
}

impl PowerUp {
    pub const ALL: [Self; 2] = [Self::Fury, Self::Shield];

    pub fn ticks(self) -> u16 {
        match self {
            Self::Fury => 3000,
            Self::Shield => 2000,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorKey {
    Silver,
    Gold,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keyring(pub(super) [bool; 2]);

impl Keyring {
    pub fn has(self, key: DoorKey) -> bool {
        self.0[key as usize]
    }

    pub fn remove(&mut self, key: DoorKey) {
        self.0[key as usize] = false;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickup {
    Health(i32),
    /// Health that goes beyond full.
    MegaHealth(i32),
    Armour(i32),
    Ammunition(Ammunition, u16),
    Weapon(Weapon),
    PowerUp(PowerUp),
    DoorKey(DoorKey),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// The position, relative to the item's carrier if it has one. `None` once the item is taken.
    pub position: Option<Vec3>,
}

/// What goes with the player from level to level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inventory {
    pub health: i32,
    /// Armour takes half of all damage, until it is used up.
    pub armour: i32,
    pub(super) ammunition: [u16; 4],
    pub(super) weapons: [bool; WEAPON_COUNT],
    /// A bit for each of Quake's four runes.
    pub(super) runes: u8,
    pub cheats: CheatState,
}

impl Default for Inventory {
    fn default() -> Self {
        let weapons = std::array::from_fn(|weapon| weapon == Weapon::Pistol as usize);
        Self {
            health: FULL_HEALTH,
            armour: 0,
            ammunition: [40, 0, 0, 0],
            weapons,
            runes: 0,
            cheats: CheatState::default(),
        }
    }
}

impl Inventory {
    pub fn has(&self, weapon: Weapon) -> bool {
        self.weapons[weapon as usize]
    }

    pub fn count(&self, ammunition: Ammunition) -> u16 {
        self.ammunition[ammunition as usize]
    }

    /// Whether the player has the weapon, and any ammunition that it needs.
    pub fn can_fire(&self, weapon: Weapon) -> bool {
        self.has(weapon) && weapon.ammunition().is_none_or(|ammunition| self.count(ammunition) > 0)
    }

    /// An empty gun can be held, but not a grenade that has been thrown.
    pub(super) fn can_hold(&self, weapon: Weapon) -> bool {
        if weapon == Weapon::Grenade { self.can_fire(weapon) } else { self.has(weapon) }
    }

    pub fn for_next_level(self) -> Self {
        let cheats = CheatState { has_noclip: false, ..self.cheats };
        Self { health: self.health.clamp(MIN_START_HEALTH, FULL_HEALTH), cheats, ..self }
    }

    pub fn can_use(&self, pickup: Pickup) -> bool {
        match pickup {
            Pickup::Health(_) => self.health < FULL_HEALTH,
            Pickup::Armour(_) => self.armour < MAX_ARMOUR,
            Pickup::Ammunition(ammunition, _) => self.count(ammunition) < ammunition.limit(),
            // These are always taken, since a map's targets may depend on it.
            Pickup::MegaHealth(_) | Pickup::Weapon(_) | Pickup::PowerUp(_) | Pickup::DoorKey(_) => true,
        }
    }

    /// Takes ammunition for one shot. Returns `false` if there is none.
    pub(super) fn spend_shot(&mut self, weapon: Weapon) -> bool {
        let Some(ammunition) = weapon.ammunition() else { return true };
        let held = &mut self.ammunition[ammunition as usize];
        held.checked_sub(1).map(|left| *held = left).is_some()
    }

    fn add_ammunition(&mut self, ammunition: Ammunition, count: u16, difficulty: Difficulty) {
        let held = &mut self.ammunition[ammunition as usize];
        *held = held.saturating_add(difficulty.scale_pickup(count)).min(ammunition.limit());
        // A grenade is its own weapon.
        self.weapons[Weapon::Grenade as usize] |= ammunition == Ammunition::Grenades;
    }
}

impl TickContext<'_> {
    pub fn touch_item(&mut self, index: u32, id: PlayerId, body: &Bounds) {
        let spawn = &self.level_def.item_spawns[index as usize];
        let object = ObjectId::Item(index);
        let position = self.scene.world_transform(self.level_def.scene_node(object)).w.truncate();
        // A key that a door will use up is left where it is while the players hold one of its colour.
        let is_a_spare_key = matches!(spawn.pickup, Pickup::DoorKey(key) if self.state.keys.has(key))
            && self.level_def.rules.ruleset().doors_take_keys;
        let player = &mut self.state.players[id];
        if !body_box(position, 4.0).intersects(body) || !player.inventory.can_use(spawn.pickup) || is_a_spare_key {
            return;
        }
        player.inventory.runes |= spawn.runes;
        self.give(id, spawn.pickup);
        self.state.items[index as usize].position = None;
        self.update_scene_node(object);
        self.emit(CampaignEvent::PickedUp(id, spawn.pickup));
        self.note_pickup(index, id);
        self.fire_targets(spawn.link);
    }

    pub fn give(&mut self, id: PlayerId, pickup: Pickup) {
        let player = &mut self.state.players[id];
        let inventory = &mut player.inventory;
        let difficulty = self.level_def.difficulty;
        match pickup {
            Pickup::Health(amount) => inventory.health = (inventory.health + amount).min(FULL_HEALTH),
            Pickup::MegaHealth(amount) => inventory.health = (inventory.health + amount).min(MAX_HEALTH),
            Pickup::Armour(amount) => inventory.armour = (inventory.armour + amount).min(MAX_ARMOUR),
            Pickup::Ammunition(ammunition, count) => inventory.add_ammunition(ammunition, count, difficulty),
            Pickup::Weapon(weapon) => {
                if !std::mem::replace(&mut inventory.weapons[weapon as usize], true) {
                    player.weapon_state.select(weapon);
                }
                if let Some(ammunition) = weapon.ammunition() {
                    inventory.add_ammunition(ammunition, weapon.def().pickup_ammunition, difficulty);
                }
            }
            Pickup::PowerUp(power_up) => player.power_up_ticks[power_up as usize] = power_up.ticks(),
            Pickup::DoorKey(key) => self.state.keys.0[key as usize] = true,
        }
    }

    pub fn count_down_power_ups(&mut self, id: PlayerId) {
        let ticks = &mut self.state.players[id].power_up_ticks;
        let is_ending = ticks.contains(&1);
        *ticks = ticks.map(|left| left.saturating_sub(1));
        if is_ending {
            self.emit(CampaignEvent::PlayerSound(id, CampaignSound::PowerDown));
        }
    }
}
