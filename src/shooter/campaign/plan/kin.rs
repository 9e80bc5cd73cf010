//! Maps a monster's or an item's classname to the nearest enemy kind or pickup.

use crate::shooter::Weapon;
use crate::shooter::campaign::{Key, Kind, Loot};

pub fn enemy(class: &str) -> Option<Kind> {
    Some(match class.strip_prefix("monster_")? {
        "soldier" | "army" | "enforcer" | "wizard" | "shalrath" | "ogre_marksman" => Kind::Soldier,
        "lookout" | "zombie" => Kind::Lookout,
        "brute" | "ogre" | "demon1" | "shambler" | "boss" | "oldone" => Kind::Brute,
        "swordsman" | "knight" | "hell_knight" => Kind::Swordsman,
        _ => Kind::Goblin,
    })
}

/// The pickup, and whether its origin is its box's corner, as for Quake's boxes of health and ammunition.
pub fn loot(class: &str, flags: u32) -> Option<(Loot, bool)> {
    let ammunition =
        |weapon, count: u16| (Loot::Ammunition(weapon, if flags & 1 != 0 { 2 * count } else { count }), true);
    Some(match class {
        "item_health" if flags & 1 != 0 => (Loot::Health(15), true),
        "item_health" if flags & 2 != 0 => (Loot::Vigour(100), true),
        "item_health" => (Loot::Health(25), true),
        "item_bullets" | "item_spikes" | "item_weapon" => ammunition(Weapon::Pistol, 20),
        "item_shells" => ammunition(Weapon::Shotgun, 8),
        "item_rounds" | "item_rockets" | "item_cells" => ammunition(Weapon::Rifle, 5),
        "item_key1" => (Loot::Key(Key::Silver), false),
        "item_key2" => (Loot::Key(Key::Gold), false),
        "item_armor1" => (Loot::Vigour(50), false),
        "weapon_shotgun" | "weapon_supershotgun" | "weapon_nailgun" | "weapon_grenadelauncher" => {
            (Loot::Weapon(Weapon::Shotgun), false)
        }
        _ if class.starts_with("weapon_") => (Loot::Weapon(Weapon::Rifle), false),
        _ if class.starts_with("item_") => (Loot::Vigour(100), false),
        _ => return None,
    })
}
