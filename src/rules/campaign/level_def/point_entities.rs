//! Reads a level's enemies, items, barrels and alarms, and finds room for each.

use super::builder::LevelDefBuilder;
use super::entity_keys::EntityKeys;
use super::{
    Alarm, BarrelSpawn, BossLinks, EnemySpawn, ItemSpawn, ObjectId, QuakeBoss, SpawnPoint, TargetLink, classnames,
};
use crate::formats::map::ORIGIN_HEIGHT;
use crate::geometry::Vec3;
use crate::input::Difficulty;
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::enemy::Locomotion;
use crate::rules::campaign::explosions::BARREL_HEIGHT;
use crate::rules::campaign::physics::{PhysicsBody, STANDING_HEIGHT};
use crate::rules::campaign::traps::LIGHTNING_DAMAGE;
use crate::rules::campaign::{EnemyKind, Pickup};
use cgmath::{Zero, vec3};

const MAX_DROP_HEIGHT: f32 = 25.6;
const ITEM_HEIGHT: f32 = 1.0;
const MAX_BOSS_HEALTH: f64 = 100_000.0;
/// From the origin of one of Quake's boxes, which is a corner, to the middle of its base.
const TO_BOX_CENTRE: Vec3 = vec3(1.6, 0.0, 1.6);

impl<'a> LevelDefBuilder<'a> {
    pub fn read_point_entity(&mut self, entity: u32, keys: EntityKeys<'a>) {
        let Some(origin) = keys.origin() else { return };
        let ruleset = self.level_def.rules.ruleset();
        let spawn_point = SpawnPoint { feet: origin - vec3(0.0, ORIGIN_HEIGHT, 0.0), yaw: keys.yaw() };
        let mut fits = true;
        if let Some(kind) = classnames::enemy_kind(keys.class(), ruleset) {
            fits = self.read_enemy(entity, keys, kind, spawn_point);
        } else if let Some((pickup, origin_is_corner)) = classnames::pickup(keys.class(), keys.0.spawn_flags(), ruleset)
        {
            fits = self.read_item(
                entity,
                keys,
                pickup,
                origin + if origin_is_corner { TO_BOX_CENTRE } else { Vec3::zero() },
            );
        } else if keys.class().starts_with("misc_explobox") && ruleset.has_full_combat {
            let body = self.drop_to_floor(origin + TO_BOX_CENTRE, BARREL_HEIGHT);
            fits = body.is_some();
            if let Some(body) = body {
                let spawn = BarrelSpawn { feet: body.feet, link: self.add_target_link(entity, keys) };
                self.register_name(keys, ObjectId::Barrel(self.level_def.barrel_spawns.len() as u32));
                self.level_def.barrel_spawns.push(spawn);
            }
        } else if keys.class() == "info_alarm" {
            let alarm = Alarm { position: origin, link: self.add_target_link(entity, keys) };
            self.level_def.alarms.push(alarm);
        } else if keys.class() == "info_teleport_destination" {
            fits = self.find_free_position(origin + vec3(0.0, 0.3, 0.0), STANDING_HEIGHT).is_some();
        } else if keys.class() == "info_player_start2" && ruleset.has_quake_entities {
            let feet = self.find_free_position(spawn_point.feet, STANDING_HEIGHT);
            self.level_def.start_with_runes = feet.map(|feet| SpawnPoint { feet, ..spawn_point });
        }
        self.level_def.misplaced_entities.extend((!fits).then_some(entity));
    }

    /// Returns whether the enemy fits.
    fn read_enemy(&mut self, entity: u32, keys: EntityKeys<'a>, kind: EnemyKind, spawn_point: SpawnPoint) -> bool {
        let link = self.add_target_link(entity, keys);
        let corners = self.corner_path(keys).0;
        let object = ObjectId::Enemy(self.level_def.enemy_spawns.len() as u32);
        let is_a_zombie = keys.class() == "monster_zombie";
        // Quake's crucified zombies are ornaments.
        if is_a_zombie && keys.has_flag(1) {
            return true;
        }
        let boss_links = kind.is_boss().then(|| self.read_boss_links(keys));
        let has_quake_entities = self.level_def.rules.ruleset().has_quake_entities;
        let strikes_to_kill = if self.level_def.difficulty == Difficulty::Easy { 1 } else { 3 };
        let can_be_telefragged = !self.level_def.teleport_trains.is_empty();
        let Some(spawn) = self.add_enemy_spawn(kind, spawn_point, link) else { return false };
        if let Some(boss_links) = boss_links {
            spawn.boss_links = boss_links;
            spawn.health = keys.number("health", spawn.health.into()).clamp(1.0, MAX_BOSS_HEALTH) as i32;
        }
        let is_named = keys.text("targetname").is_some();
        spawn.is_ambush = keys.has_flag(if is_a_zombie && has_quake_entities { 2 } else { 1 });
        spawn.starts_absent = keys.has_flag(64) && is_named;
        spawn.patrol = corners.iter().filter_map(|corner| corner.origin()).collect();
        match keys.class() {
            "monster_boss" if has_quake_entities => {
                spawn.quake_boss = Some(QuakeBoss::First);
                spawn.starts_absent = is_named;
                spawn.health = strikes_to_kill * LIGHTNING_DAMAGE;
            }
            "monster_oldone" if has_quake_entities => {
                spawn.quake_boss = Some(QuakeBoss::Last);
                spawn.health = if can_be_telefragged { 40_000 } else { 500 };
            }
            _ => {}
        }
        self.register_name(keys, object);
        true
    }

    /// Returns whether the item fits. One that does not is left in its wall.
    fn read_item(&mut self, entity: u32, keys: EntityKeys<'a>, pickup: Pickup, centre: Vec3) -> bool {
        let dropped = self.drop_to_floor(centre, ITEM_HEIGHT);
        let landed = dropped.unwrap_or(PhysicsBody::new(centre, ITEM_HEIGHT));
        let carrier = if let Some(Collider::Mover(index)) = landed.ground { Some(index) } else { None };
        let rest_offset = carrier.map_or(Vec3::zero(), |index| self.level_def.mover_defs[index as usize].rest_offset());
        let is_a_rune = keys.class() == "item_sigil" && self.level_def.rules.ruleset().has_quake_entities;
        let spawn = ItemSpawn {
            pickup,
            position: Some(landed.feet - rest_offset),
            carrier,
            runes: if is_a_rune { keys.0.spawn_flags() as u8 & 0b1111 } else { 0 },
            link: self.add_target_link(entity, keys),
        };
        self.register_name(keys, ObjectId::Item(self.level_def.item_spawns.len() as u32));
        self.level_def.item_spawns.push(spawn);
        dropped.is_some()
    }

    fn read_boss_links(&mut self, keys: EntityKeys<'a>) -> BossLinks {
        let mut link = |key| {
            let link = TargetLink { target: self.intern_name(keys.text(key)), ..TargetLink::default() };
            self.level_def.target_links.push(link);
            self.level_def.target_links.len() as u32 - 1
        };
        BossLinks {
            phases: [link("target_phase2"), link("target_phase3")],
            stunned: link("target_stunned"),
            recovered: link("target_recovered"),
        }
    }

    /// An enemy that fits nowhere near its spawn point is left out.
    pub fn add_enemy_spawn(&mut self, kind: EnemyKind, spawn_point: SpawnPoint, link: u32) -> Option<&mut EnemySpawn> {
        let feet = if kind.locomotion() == Locomotion::Walks {
            self.drop_to_floor(spawn_point.feet, kind.height())?.feet
        } else {
            self.find_free_position(spawn_point.feet, kind.height())?
        };
        let spawn_point = SpawnPoint { feet, ..spawn_point };
        let dropped_item = kind.dropped_pickup().map(|pickup| {
            self.level_def.item_spawns.push(ItemSpawn { pickup, position: None, carrier: None, runes: 0, link: 0 });
            self.level_def.item_spawns.len() as u32 - 1
        });
        self.level_def.enemy_spawns.push(EnemySpawn {
            kind,
            start: spawn_point,
            is_ambush: false,
            starts_absent: false,
            health: kind.stats().health,
            patrol: Vec::new(),
            dropped_item,
            link,
            boss_links: BossLinks::default(),
            quake_boss: None,
        });
        self.level_def.enemy_spawns.last_mut()
    }

    pub fn find_free_position(&mut self, feet: Vec3, height: f32) -> Option<Vec3> {
        let at_rest = self.level_def.movers_at_rest();
        self.level_def.find_free_position(&mut self.collision, &self.level.tree, (feet, height), at_rest)
    }

    pub fn drop_to_floor(&mut self, feet: Vec3, height: f32) -> Option<PhysicsBody> {
        let mut body = PhysicsBody::new(self.find_free_position(feet, height)?, height);
        let at_rest = self.level_def.movers_at_rest();
        self.level_def.gather_collision(
            &mut self.collision,
            &body.bounds().expanded_by(vec3(0.1, MAX_DROP_HEIGHT, 0.1)),
            at_rest,
        );
        body.snap_to_floor(&self.collision, MAX_DROP_HEIGHT);
        Some(body)
    }
}
