//! The player's inventory, and the items that can be picked up.

use super::collision::body_box;
use super::level_def::ObjectId;
use super::tick::TickContext;
use super::{CampaignEvent, PlayerId};
use crate::geometry::{Bounds, Vec3};
use crate::input::Difficulty;
use crate::rules::shooter::Weapon;

pub const FULL_HEALTH: i32 = 100;
const MAX_HEALTH: i32 = 200;
const MIN_START_HEALTH: i32 = 75;
const MAX_AMMUNITION: [u16; 3] = [200, 60, 30];
/// The ammunition that comes with each weapon.
const WEAPON_PICKUP_AMMUNITION: [u16; 3] = [20, 8, 5];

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
    Ammunition(Weapon, u16),
    Weapon(Weapon),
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
    pub ammunition: [u16; 3],
    pub(super) weapons: [bool; 3],
}

impl Default for Inventory {
    fn default() -> Self {
        Self { health: FULL_HEALTH, ammunition: [40, 0, 0], weapons: [true, false, false] }
    }
}

impl Inventory {
    pub fn has(&self, weapon: Weapon) -> bool {
        self.weapons[weapon as usize]
    }

    pub fn for_next_level(self) -> Self {
        Self { health: self.health.clamp(MIN_START_HEALTH, FULL_HEALTH), ..self }
    }

    pub fn can_use(&self, pickup: Pickup) -> bool {
        match pickup {
            Pickup::Health(_) => self.health < FULL_HEALTH,
            Pickup::Ammunition(weapon, _) => self.ammunition[weapon as usize] < MAX_AMMUNITION[weapon as usize],
            // Mega health, weapons and keys are always taken, since a map's targets may depend on it.
            Pickup::MegaHealth(_) | Pickup::Weapon(_) | Pickup::DoorKey(_) => true,
        }
    }

    fn add_ammunition(&mut self, weapon: Weapon, count: u16, difficulty: Difficulty) {
        let held = &mut self.ammunition[weapon as usize];
        *held = held.saturating_add(difficulty.scale_pickup(count)).min(MAX_AMMUNITION[weapon as usize]);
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
        let inventory = &mut player.inventory;
        match spawn.pickup {
            Pickup::Health(amount) => inventory.health = (inventory.health + amount).min(FULL_HEALTH),
            Pickup::MegaHealth(amount) => inventory.health = (inventory.health + amount).min(MAX_HEALTH),
            Pickup::Ammunition(weapon, count) => inventory.add_ammunition(weapon, count, self.level_def.difficulty),
            Pickup::Weapon(weapon) => {
                inventory.add_ammunition(weapon, WEAPON_PICKUP_AMMUNITION[weapon as usize], self.level_def.difficulty);
                if !std::mem::replace(&mut inventory.weapons[weapon as usize], true) {
                    player.weapon_state.select(weapon);
                }
            }
            Pickup::DoorKey(key) => self.state.keys.0[key as usize] = true,
        }
        self.state.items[index as usize].position = None;
        self.update_scene_node(object);
        self.emit(CampaignEvent::PickedUp(spawn.pickup));
        self.fire_targets(spawn.link);
    }
}
