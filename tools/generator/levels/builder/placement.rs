//! Places the player, monsters and items, each by the floor position under its middle.

use super::{Entity, LevelBuilder, Point};

#[derive(Clone, Copy)]
pub enum Monster {
    Soldier,
    Goblin,
    Swordsman,
    Brute,
    Lookout,
    /// A harpy hovers, and an eel floats, with its underside at the position given.
    Harpy,
    Eel,
    Grenadier,
    Sniper,
    Wraith,
    /// The serpent's position is on the water's surface.
    Serpent,
    Watchman,
}

#[derive(Clone, Copy)]
pub enum Item {
    SmallHealth,
    Health,
    MegaHealth,
    Bullets,
    Shells,
    Rounds,
    Grenades,
    LightArmour,
    HeavyArmour,
    Fury,
    Shield,
    Shotgun,
    Rifle,
    Knife,
    MachineGun,
    /// The first grenades, which come up in the hand as a new weapon does.
    GrenadeWeapon,
    SilverKey,
    GoldKey,
}

impl LevelBuilder {
    fn standing_entity(&mut self, class: &str, [x, y, z]: Point) -> &mut Entity {
        self.point_entity(class, [x, y, z + 24])
    }

    pub fn player_start(&mut self, foot: Point, angle: i32) {
        self.standing_entity("info_player_start", foot).with_key("angle", angle);
    }

    /// Where players appear in an arena, and the angle that each faces. The first is also a lone player's start.
    pub fn deathmatch_starts(&mut self, starts: &[(Point, i32)]) {
        self.player_start(starts[0].0, starts[0].1);
        for &(foot, angle) in starts {
            self.standing_entity("info_player_deathmatch", foot).with_key("angle", angle);
        }
    }

    /// Where the enemies of survival's waves appear, and the angle that each faces.
    pub fn wave_spawns(&mut self, spawns: &[(Point, i32)]) {
        for &(foot, angle) in spawns {
            self.standing_entity("info_wave_spawn", foot).with_key("angle", angle);
        }
    }

    pub fn monster(&mut self, monster: Monster, foot: Point, angle: i32) -> &mut Entity {
        let class = match monster {
            Monster::Soldier => "monster_soldier",
            Monster::Goblin => "monster_goblin",
            Monster::Swordsman => "monster_swordsman",
            Monster::Brute => "monster_brute",
            Monster::Lookout => "monster_lookout",
            Monster::Harpy => "monster_harpy",
            Monster::Eel => "monster_eel",
            Monster::Grenadier => "monster_grenadier",
            Monster::Sniper => "monster_sniper",
            Monster::Wraith => "monster_wraith",
            Monster::Serpent => "monster_serpent",
            Monster::Watchman => "monster_watchman",
        };
        self.standing_entity(class, foot).with_key("angle", angle)
    }

    /// A monster that starts at the last waypoint, and walks round them all.
    pub fn patrol(&mut self, monster: Monster, waypoints: &[Point]) -> &mut Entity {
        let first = self.entities.len();
        let name = |waypoint: usize| format!("beat{}", first + waypoint % waypoints.len());
        for (index, &waypoint) in waypoints.iter().enumerate() {
            self.standing_entity("path_corner", waypoint).named(&name(index)).target(&name(index + 1));
        }
        self.monster(monster, waypoints[waypoints.len() - 1], 0).target(&name(0))
    }

    /// Marks where a lookout runs to fire `target`.
    pub fn alarm(&mut self, foot: Point, target: &str) {
        self.standing_entity("info_alarm", foot).target(target);
    }

    pub fn item(&mut self, item: Item, foot: Point) -> &mut Entity {
        let corner = [foot[0] - 16, foot[1] - 16, foot[2]];
        match item {
            Item::SmallHealth => self.point_entity("item_health", corner).flag(1),
            Item::Health => self.point_entity("item_health", corner),
            Item::MegaHealth => self.point_entity("item_health", corner).flag(2),
            Item::Bullets => self.point_entity("item_bullets", corner),
            Item::Shells => self.point_entity("item_shells", corner),
            Item::Rounds => self.point_entity("item_rounds", corner),
            Item::Grenades => self.point_entity("item_grenades", corner),
            Item::LightArmour => self.standing_entity("item_armor1", foot),
            Item::HeavyArmour => self.standing_entity("item_armor2", foot),
            Item::Fury => self.standing_entity("item_artifact_super_damage", foot),
            Item::Shield => self.standing_entity("item_artifact_invulnerability", foot),
            Item::Knife => self.standing_entity("weapon_knife", foot),
            Item::MachineGun => self.standing_entity("weapon_machinegun", foot),
            Item::GrenadeWeapon => self.standing_entity("weapon_grenade", foot),
            Item::Shotgun => self.standing_entity("weapon_shotgun", foot),
            Item::Rifle => self.standing_entity("weapon_rifle", foot),
            Item::SilverKey => self.standing_entity("item_key1", foot),
            Item::GoldKey => self.standing_entity("item_key2", foot),
        }
    }

    /// A barrel that explodes.
    pub fn powder_keg(&mut self, [x, y, z]: Point) -> &mut Entity {
        self.point_entity("misc_explobox", [x - 16, y - 16, z])
    }

    pub fn items(&mut self, items: &[(Item, Point)]) {
        for &(item, foot) in items {
            self.item(item, foot);
        }
    }
}
