//! Places the player, monsters and items, each by the floor position under its middle.

use super::{Entity, LevelBuilder, Point};

#[derive(Clone, Copy)]
pub enum Monster {
    Soldier,
    Goblin,
    Swordsman,
    Brute,
    Lookout,
}

#[derive(Clone, Copy)]
pub enum Item {
    SmallHealth,
    Health,
    MegaHealth,
    Bullets,
    Shells,
    Rounds,
    Shotgun,
    Rifle,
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

    pub fn monster(&mut self, monster: Monster, foot: Point, angle: i32) -> &mut Entity {
        let class = match monster {
            Monster::Soldier => "monster_soldier",
            Monster::Goblin => "monster_goblin",
            Monster::Swordsman => "monster_swordsman",
            Monster::Brute => "monster_brute",
            Monster::Lookout => "monster_lookout",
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
            Item::Shotgun => self.standing_entity("weapon_shotgun", foot),
            Item::Rifle => self.standing_entity("weapon_rifle", foot),
            Item::SilverKey => self.standing_entity("item_key1", foot),
            Item::GoldKey => self.standing_entity("item_key2", foot),
        }
    }

    pub fn items(&mut self, items: &[(Item, Point)]) {
        for &(item, foot) in items {
            self.item(item, foot);
        }
    }
}
