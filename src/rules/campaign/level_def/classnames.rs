//! Maps a monster's or an item's classname to the nearest enemy kind or pickup.

use crate::rules::campaign::{DoorKey, EnemyKind, Pickup};
use crate::rules::shooter::Weapon;

pub fn enemy_kind(class: &str) -> Option<EnemyKind> {
    Some(match class.strip_prefix("monster_")? {
        "soldier" | "army" | "enforcer" | "wizard" | "shalrath" | "ogre_marksman" => EnemyKind::Soldier,
        "lookout" | "zombie" => EnemyKind::Lookout,
        "brute" | "ogre" | "demon1" | "shambler" | "boss" | "oldone" => EnemyKind::Brute,
        "swordsman" | "knight" | "hell_knight" => EnemyKind::Swordsman,
        _ => EnemyKind::Goblin,
    })
}

/// The pickup, and whether its origin is its box's corner, as for Quake's boxes of health and ammunition.
pub fn pickup(class: &str, flags: u32) -> Option<(Pickup, bool)> {
    let ammunition =
        |weapon, count: u16| (Pickup::Ammunition(weapon, if flags & 1 != 0 { 2 * count } else { count }), true);
    Some(match class {
        "item_health" if flags & 1 != 0 => (Pickup::Health(15), true),
        "item_health" if flags & 2 != 0 => (Pickup::MegaHealth(100), true),
        "item_health" => (Pickup::Health(25), true),
        "item_bullets" | "item_spikes" | "item_weapon" => ammunition(Weapon::Pistol, 20),
        "item_shells" => ammunition(Weapon::Shotgun, 8),
        "item_rounds" | "item_rockets" | "item_cells" => ammunition(Weapon::Rifle, 5),
        "item_key1" => (Pickup::DoorKey(DoorKey::Silver), false),
        "item_key2" => (Pickup::DoorKey(DoorKey::Gold), false),
        "item_armor1" => (Pickup::MegaHealth(50), false),
        "weapon_shotgun" | "weapon_supershotgun" | "weapon_nailgun" | "weapon_grenadelauncher" => {
            (Pickup::Weapon(Weapon::Shotgun), false)
        }
        _ if class.starts_with("weapon_") => (Pickup::Weapon(Weapon::Rifle), false),
        _ if class.starts_with("item_") => (Pickup::MegaHealth(100), false),
        _ => return None,
    })
}
