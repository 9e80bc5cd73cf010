//! Maps a monster's or an item's classname to the nearest enemy kind or pickup.

use crate::rules::campaign::{Ammunition, DoorKey, EnemyKind, Pickup, PowerUp};
use crate::rules::shooter::Weapon;
use crate::ruleset::Ruleset;

pub fn enemy_kind(class: &str, ruleset: &Ruleset) -> Option<EnemyKind> {
    let name = class.strip_prefix("monster_")?;
    let later_kind = match name {
        "harpy" => Some(EnemyKind::Harpy),
        "eel" => Some(EnemyKind::Eel),
        "grenadier" => Some(EnemyKind::Grenadier),
        "sniper" => Some(EnemyKind::Sniper),
        "wraith" => Some(EnemyKind::Wraith),
        "serpent" => Some(EnemyKind::Serpent),
        "watchman" => Some(EnemyKind::Watchman),
        _ => None,
    };
    let quake_kin = match name {
        "wizard" => Some(EnemyKind::Harpy),
        "fish" => Some(EnemyKind::Eel),
        "ogre" | "ogre_marksman" => Some(EnemyKind::Grenadier),
        "shalrath" => Some(EnemyKind::Wraith),
        "zombie" => Some(EnemyKind::Goblin),
        "boss" => Some(EnemyKind::Serpent),
        _ => None,
    };
    let later_kind =
        later_kind.filter(|_| ruleset.has_full_combat).or(quake_kin.filter(|_| ruleset.has_quake_entities));
    Some(later_kind.unwrap_or(match name {
        "soldier" | "army" | "enforcer" | "wizard" | "shalrath" | "ogre_marksman" => EnemyKind::Soldier,
        "lookout" | "zombie" => EnemyKind::Lookout,
        "brute" | "ogre" | "demon1" | "shambler" | "boss" | "oldone" => EnemyKind::Brute,
        "swordsman" | "knight" | "hell_knight" => EnemyKind::Swordsman,
        _ => EnemyKind::Goblin,
    }))
}

/// The pickup, and whether its origin is its box's corner, as for Quake's boxes of health and ammunition.
pub fn pickup(class: &str, flags: u32, ruleset: &Ruleset) -> Option<(Pickup, bool)> {
    let ammunition =
        |kind, count: u16| (Pickup::Ammunition(kind, if flags & 1 != 0 { 2 * count } else { count }), true);
    let later_pickup = match class {
        "item_grenades" => Some(ammunition(Ammunition::Grenades, 3)),
        "item_armor1" => Some((Pickup::Armour(50), false)),
        "item_armor2" => Some((Pickup::Armour(100), false)),
        "item_armorinv" => Some((Pickup::Armour(150), false)),
        "item_artifact_super_damage" => Some((Pickup::PowerUp(PowerUp::Fury), false)),
        "item_artifact_invulnerability" => Some((Pickup::PowerUp(PowerUp::Shield), false)),
        "weapon_knife" => Some((Pickup::Weapon(Weapon::Knife), false)),
        "weapon_machinegun" => Some((Pickup::Weapon(Weapon::MachineGun), false)),
        "weapon_grenade" => Some((Pickup::Weapon(Weapon::Grenade), false)),
        _ => None,
    };
    // Quake's oldest maps have one class of ammunition, whose flags give its kind and its size.
    let flagged = |kind, count: u16| (Pickup::Ammunition(kind, if flags & 8 != 0 { 2 * count } else { count }), true);
    let quake_kin = match class {
        "item_weapon" if flags & 1 != 0 => Some(flagged(Ammunition::Shells, 8)),
        "item_weapon" if flags & 2 != 0 => Some(flagged(Ammunition::Grenades, 3)),
        "item_weapon" => Some(flagged(Ammunition::Bullets, 20)),
        "item_rockets" => Some(ammunition(Ammunition::Grenades, 3)),
        "item_artifact_envirosuit" | "item_artifact_invisibility" => Some((Pickup::PowerUp(PowerUp::Shield), false)),
        "weapon_nailgun" | "weapon_supernailgun" => Some((Pickup::Weapon(Weapon::MachineGun), false)),
        "weapon_grenadelauncher" | "weapon_rocketlauncher" => Some((Pickup::Weapon(Weapon::Grenade), false)),
        _ => None,
    };
    let later_pickup = later_pickup.filter(|_| ruleset.has_full_combat);
    later_pickup.or(quake_kin.filter(|_| ruleset.has_quake_entities)).or_else(|| {
        Some(match class {
            "item_health" if flags & 1 != 0 => (Pickup::Health(15), true),
            "item_health" if flags & 2 != 0 => (Pickup::MegaHealth(100), true),
            "item_health" => (Pickup::Health(25), true),
            "item_bullets" | "item_spikes" | "item_weapon" => ammunition(Ammunition::Bullets, 20),
            "item_shells" => ammunition(Ammunition::Shells, 8),
            "item_rounds" | "item_rockets" | "item_cells" => ammunition(Ammunition::Rounds, 5),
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
    })
}
