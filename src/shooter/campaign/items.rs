//! The player's inventory, and the items that can be picked up.

use super::plan::Thing;
use super::turn::Turn;
use super::vicinity::body_box;
use super::{Event, PlayerId};
use crate::geometry::{Bounds, Vec3};
use crate::input::Difficulty;
use crate::shooter::Weapon;

pub const FULL_LIFE: i32 = 100;
const MOST_LIFE: i32 = 200;
const RESTED_LIFE: i32 = 75;
const MOST_AMMUNITION: [u16; 3] = [200, 60, 30];
/// The ammunition that comes with each weapon.
const LOADED_WITH: [u16; 3] = [20, 8, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Silver,
    Gold,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keyring(pub(super) [bool; 2]);

impl Keyring {
    pub fn has(self, key: Key) -> bool {
        self.0[key as usize]
    }

    pub fn remove(&mut self, key: Key) {
        self.0[key as usize] = false;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loot {
    Health(i32),
    /// Health that goes beyond full.
    Vigour(i32),
    Ammunition(Weapon, u16),
    Weapon(Weapon),
    Key(Key),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    /// The position, relative to the item's carrier if it has one. `None` once the item is taken.
    pub at: Option<Vec3>,
}

/// What goes with the player from level to level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kit {
    pub life: i32,
    pub ammunition: [u16; 3],
    pub(super) weapons: [bool; 3],
}

impl Default for Kit {
    fn default() -> Self {
        Self { life: FULL_LIFE, ammunition: [40, 0, 0], weapons: [true, false, false] }
    }
}

impl Kit {
    pub fn has(&self, weapon: Weapon) -> bool {
        self.weapons[weapon as usize]
    }

    pub fn rested(self) -> Self {
        Self { life: self.life.clamp(RESTED_LIFE, FULL_LIFE), ..self }
    }

    pub fn can_use(&self, loot: Loot) -> bool {
        match loot {
            Loot::Health(_) => self.life < FULL_LIFE,
            Loot::Ammunition(weapon, _) => self.ammunition[weapon as usize] < MOST_AMMUNITION[weapon as usize],
            // These are always taken, since a map's targets may depend on it.
            Loot::Vigour(_) | Loot::Weapon(_) | Loot::Key(_) => true,
        }
    }

    fn load(&mut self, weapon: Weapon, count: u16, difficulty: Difficulty) {
        let held = &mut self.ammunition[weapon as usize];
        *held = held.saturating_add(difficulty.ration(count)).min(MOST_AMMUNITION[weapon as usize]);
    }
}

impl Turn<'_> {
    pub fn touch_item(&mut self, number: u32, id: PlayerId, body: &Bounds) {
        let cache = &self.plan.caches[number as usize];
        let thing = Thing::Item(number);
        let at = self.scene.world_transform(self.plan.node(thing)).w.truncate();
        let player = &mut self.state.players[id];
        if !body_box(at, 4.0).touches(body) || !player.kit.can_use(cache.loot) {
            return;
        }
        let kit = &mut player.kit;
        match cache.loot {
            Loot::Health(life) => kit.life = (kit.life + life).min(FULL_LIFE),
            Loot::Vigour(life) => kit.life = (kit.life + life).min(MOST_LIFE),
            Loot::Ammunition(weapon, count) => kit.load(weapon, count, self.plan.difficulty),
            Loot::Weapon(weapon) => {
                kit.load(weapon, LOADED_WITH[weapon as usize], self.plan.difficulty);
                if !std::mem::replace(&mut kit.weapons[weapon as usize], true) {
                    player.hands.choose(weapon);
                }
            }
            Loot::Key(key) => self.state.keys.0[key as usize] = true,
        }
        self.state.items[number as usize].at = None;
        self.refresh(thing);
        self.tell(Event::Took(cache.loot));
        self.set_off(cache.wire);
    }
}
