//! Builds a `LevelDef` from a level's entities.

use super::entity_keys::EntityKeys;
use super::{
    Alarm, BarrelSpawn, BossLinks, EnemySpawn, ItemSpawn, LevelDef, MoverDef, ObjectId, SpawnPoint, TargetLink,
    TriggerDef, classnames, mover_defs,
};
use crate::geometry::{Bounds, Bvh, Vec3};
use crate::input::Difficulty;
use crate::named::Named;
use crate::rules::campaign::EnemyKind;
use crate::rules::campaign::collision::{Collider, CollisionSet, body_box};
use crate::rules::campaign::enemy::Locomotion;
use crate::rules::campaign::explosions::BARREL_HEIGHT;
use crate::rules::campaign::fog::{FogChange, FogRegion, FogSource};
use crate::rules::campaign::physics::{CROUCHING_HEIGHT, PhysicsBody, STANDING_HEIGHT};
use crate::ruleset::RulesVersion;
use crate::world::{Atmosphere, CollisionModel, Level, SourceFormat};
use cgmath::{Zero, vec3};
use std::collections::BTreeMap;

/// A monster's origin is this far above its feet.
const ORIGIN_HEIGHT: f32 = 2.4;
const MAX_DROP_HEIGHT: f32 = 25.6;
const ITEM_HEIGHT: f32 = 1.0;
const MAX_PATH_CORNERS: usize = 256;
const MAX_BOSS_HEALTH: f64 = 100_000.0;

struct LevelDefBuilder<'a> {
    level: &'a Level,
    level_def: LevelDef,
    /// The indices of the fog regions that have each name.
    region_names: BTreeMap<&'a str, Vec<u32>>,
    /// The first point entity of each name.
    points: BTreeMap<&'a str, EntityKeys<'a>>,
    collision: CollisionSet,
}

impl LevelDef {
    pub fn new(level: &Level, difficulty: Difficulty, rules: RulesVersion) -> Self {
        let info = &level.info;
        let start = level.info.player_start;
        let level_def = LevelDef {
            rules,
            difficulty,
            collision_model: if info.source_format == SourceFormat::Map {
                level.collision.clone()
            } else {
                CollisionModel::from_polygons(&level.collision_polygons)
            },
            bounds: level.bounds,
            sight_range: info.atmosphere.sight_range(),
            start: SpawnPoint { feet: vec3(start.x, start.y, start.z), yaw: start.yaw },
            longest_sight_range: info.atmosphere.sight_range(),
            fog_regions: Vec::new(),
            fog_changes: Vec::new(),
            has_splashes: rules.ruleset().has_effects && level.collision.has_liquids(),
            mover_defs: Vec::new(),
            mover_ranges: Bvh::default(),
            triggers: Vec::new(),
            item_spawns: Vec::new(),
            enemy_spawns: Vec::new(),
            barrel_spawns: Vec::new(),
            barrel_boxes: Bvh::default(),
            alarms: Vec::new(),
            target_links: vec![TargetLink::default()],
            objects_by_name: Vec::new(),
            name_indices: BTreeMap::new(),
            nav: Default::default(),
        };
        let entities = || {
            let all =
                (0..).zip(&info.entities).map(|(index, entity)| (index, EntityKeys(&entity.properties), entity.model));
            all.filter(|(_, keys, _)| keys.is_in_difficulty(difficulty))
        };
        let mut points = BTreeMap::new();
        for (_, keys, _) in entities().filter(|(_, keys, _)| keys.origin().is_some()) {
            if let Some(name) = keys.text("targetname") {
                points.entry(name).or_insert(keys);
            }
        }
        let mut builder = LevelDefBuilder {
            level,
            level_def,
            region_names: BTreeMap::new(),
            points,
            collision: CollisionSet::default(),
        };
        let is_region = |keys: &EntityKeys| keys.class() == "func_fog";
        for (index, keys, model) in entities().filter(|(_, keys, _)| is_region(keys) && rules.ruleset().has_effects) {
            builder.read_fog_region(index, keys, model);
        }
        let entities = || entities().filter(|(_, keys, _)| !is_region(keys));
        // Movers come first, as enemies and items may stand on them.
        entities().for_each(|(index, keys, model)| builder.read_mover_or_trigger(index, keys, model));
        builder.finish_movers();
        entities().for_each(|(index, keys, _)| builder.read_point_entity(index, keys));
        for enemy in &info.enemy_starts {
            let spawn_point =
                SpawnPoint { feet: vec3(enemy.start.x, enemy.start.y, enemy.start.z), yaw: enemy.start.yaw };
            builder.add_enemy_spawn(EnemyKind::ALL[usize::from(enemy.character)], spawn_point, 0);
        }
        let barrels = (0..).zip(&builder.level_def.barrel_spawns);
        builder.level_def.barrel_boxes =
            Bvh::new(barrels.map(|(index, spawn)| (index, body_box(spawn.feet, BARREL_HEIGHT))));
        let feet = builder.level_def.start.feet;
        let free_position =
            [STANDING_HEIGHT, CROUCHING_HEIGHT].into_iter().find_map(|height| builder.find_free_position(feet, height));
        builder.level_def.start.feet = free_position.unwrap_or(feet);
        builder.level_def
    }
}

impl<'a> LevelDefBuilder<'a> {
    fn intern_name(&mut self, name: Option<&'a str>) -> Option<u32> {
        let named = &mut self.level_def.objects_by_name;
        Some(*self.level_def.name_indices.entry(name?.into()).or_insert_with(|| {
            named.push(Vec::new());
            named.len() as u32 - 1
        }))
    }

    fn register_name(&mut self, keys: EntityKeys<'a>, object: ObjectId) {
        if let Some(name) = self.intern_name(keys.text("targetname")) {
            self.level_def.objects_by_name[name as usize].push(object);
        }
    }

    fn add_target_link(&mut self, entity: u32, keys: EntityKeys<'a>) -> u32 {
        let link = TargetLink {
            target: self.intern_name(keys.text("target")),
            kill_target: self.intern_name(keys.text("killtarget")),
            delay_ticks: keys.ticks("delay", 0.0).unwrap_or(0),
            message_entity: keys.has_message().then_some(entity),
            skips_message: keys.class().starts_with("func_door"),
        };
        self.level_def.target_links.push(link);
        self.level_def.target_links.len() as u32 - 1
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

    /// The chain of corners that an entity's target starts, and the index of the one that the last leads back to.
    fn corner_path(&self, keys: EntityKeys) -> (Vec<EntityKeys<'a>>, Option<usize>) {
        let mut corners = Vec::<EntityKeys>::new();
        let mut name = keys.text("target");
        while let Some(&corner) =
            name.and_then(|name| self.points.get(name)).filter(|keys| keys.class() == "path_corner")
        {
            let loops_to = corners.iter().position(|known| known.text("targetname") == name);
            if loops_to.is_some() || corners.len() == MAX_PATH_CORNERS {
                return (corners, loops_to);
            }
            corners.push(corner);
            name = corner.text("target");
        }
        (corners, None)
    }

    fn read_mover_or_trigger(&mut self, entity: u32, keys: EntityKeys<'a>, model: Option<u32>) {
        let bounds = model.map(|model| self.level.model_bounds[model as usize]);
        if keys.class() == "trigger_fog" && self.level_def.rules.ruleset().has_effects {
            self.read_fog_trigger(entity, keys, bounds);
        } else if keys.class().starts_with("trigger_") {
            let destination = keys.text("target").and_then(|name| self.points.get(name).copied());
            if let Some(trigger) = TriggerDef::new(keys, bounds, self.add_target_link(entity, keys), destination) {
                self.register_name(keys, ObjectId::Trigger(self.level_def.triggers.len() as u32));
                self.level_def.triggers.push(trigger);
            }
        // An episode's gate shuts only once that episode is won.
        } else if let Some((model, bounds)) = model.zip(bounds).filter(|_| keys.class() != "func_episodegate") {
            let def = MoverDef::new(keys, model, bounds, self.add_target_link(entity, keys), self.corner_path(keys));
            self.register_name(keys, ObjectId::Mover(self.level_def.mover_defs.len() as u32));
            let name = self.intern_name(keys.text("targetname"));
            self.level_def.mover_defs.push(def.with_name(name));
        }
    }

    fn read_fog_source(&mut self, entity: u32, keys: EntityKeys) -> FogSource {
        let sight_range = Atmosphere::from_keys(keys.0).map(Atmosphere::sight_range);
        self.level_def.longest_sight_range = self.level_def.longest_sight_range.max(sight_range.unwrap_or(0.0));
        FogSource { entity, sight_range }
    }

    fn read_fog_region(&mut self, entity: u32, keys: EntityKeys<'a>, model: Option<u32>) {
        let Some(bounds) = model.map(|model| self.level.model_bounds[model as usize]) else { return };
        let source = self.read_fog_source(entity, keys);
        let regions = &mut self.level_def.fog_regions;
        if let Some(name) = keys.text("targetname") {
            self.region_names.entry(name).or_default().push(regions.len() as u32);
        }
        let blend_distance = keys.length("blend", 128.0).max(0.01);
        regions.push(FogRegion { source, bounds, blend_distance });
    }

    fn read_fog_trigger(&mut self, entity: u32, keys: EntityKeys<'a>, bounds: Option<Bounds>) {
        let change = self.level_def.fog_changes.len() as u32;
        let source = self.read_fog_source(entity, keys);
        self.level_def.fog_changes.push(FogChange {
            source,
            regions: keys.text("region").map(|name| self.region_names.get(name).cloned().unwrap_or_default()),
            ticks: keys.ticks("fade", 2.0).unwrap_or(0),
        });
        let trigger = TriggerDef::for_fog(keys, bounds, self.add_target_link(entity, keys), change);
        self.register_name(keys, ObjectId::Trigger(self.level_def.triggers.len() as u32));
        self.level_def.triggers.push(trigger);
    }

    fn finish_movers(&mut self) {
        let LevelDef { mover_defs, collision_model, mover_ranges: ranges, .. } = &mut self.level_def;
        let by_model: BTreeMap<_, _> =
            mover_defs.iter().enumerate().map(|(mover_index, def)| (def.model, mover_index)).collect();
        for (index, collidable) in (0..).zip(collision_model.brushes()) {
            if let Some(&mover_index) = collidable.model.and_then(|model| by_model.get(&model)) {
                mover_defs[mover_index].brushes.push(index);
            }
        }
        mover_defs::form_teams(mover_defs);
        let collidable = (0..).zip(&*mover_defs).filter(|(_, def)| !def.brushes.is_empty());
        *ranges = Bvh::new(collidable.map(|(index, def)| (index, def.travel_bounds())));
    }

    fn read_point_entity(&mut self, entity: u32, keys: EntityKeys<'a>) {
        let Some(origin) = keys.origin() else { return };
        let ruleset = self.level_def.rules.ruleset();
        if let Some(kind) = classnames::enemy_kind(keys.class(), ruleset) {
            let spawn_point = SpawnPoint { feet: origin - vec3(0.0, ORIGIN_HEIGHT, 0.0), yaw: keys.yaw() };
            let link = self.add_target_link(entity, keys);
            let corners = self.corner_path(keys).0;
            let object = ObjectId::Enemy(self.level_def.enemy_spawns.len() as u32);
            // Quake's crucified zombies are ornaments.
            if keys.class() == "monster_zombie" && keys.has_flag(1) {
                return;
            }
            let boss_links = kind.is_boss().then(|| self.read_boss_links(keys));
            if let Some(spawn) = self.add_enemy_spawn(kind, spawn_point, link) {
                if let Some(boss_links) = boss_links {
                    spawn.boss_links = boss_links;
                    spawn.health = keys.number("health", spawn.health.into()).clamp(1.0, MAX_BOSS_HEALTH) as i32;
                }
                spawn.is_ambush = keys.has_flag(1);
                spawn.starts_absent = keys.has_flag(64) && keys.text("targetname").is_some();
                spawn.patrol = corners.iter().filter_map(|corner| corner.origin()).collect();
                self.register_name(keys, object);
            }
        } else if let Some((pickup, origin_is_corner)) = classnames::pickup(keys.class(), keys.0.spawn_flags(), ruleset)
        {
            let centre = origin + if origin_is_corner { vec3(1.6, 0.0, 1.6) } else { Vec3::zero() };
            let landed = self.drop_to_floor(centre, ITEM_HEIGHT).unwrap_or(PhysicsBody::new(centre, ITEM_HEIGHT));
            let carrier = if let Some(Collider::Mover(index)) = landed.ground { Some(index) } else { None };
            let rest_offset =
                carrier.map_or(Vec3::zero(), |index| self.level_def.mover_defs[index as usize].stops[0].offset);
            let spawn = ItemSpawn {
                pickup,
                position: Some(landed.feet - rest_offset),
                carrier,
                link: self.add_target_link(entity, keys),
            };
            self.register_name(keys, ObjectId::Item(self.level_def.item_spawns.len() as u32));
            self.level_def.item_spawns.push(spawn);
        } else if keys.class().starts_with("misc_explobox") && ruleset.has_full_combat {
            // As with Quake's boxes, the origin is a corner.
            if let Some(body) = self.drop_to_floor(origin + vec3(1.6, 0.0, 1.6), BARREL_HEIGHT) {
                let spawn = BarrelSpawn { feet: body.feet, link: self.add_target_link(entity, keys) };
                self.register_name(keys, ObjectId::Barrel(self.level_def.barrel_spawns.len() as u32));
                self.level_def.barrel_spawns.push(spawn);
            }
        } else if keys.class() == "info_alarm" {
            let alarm = Alarm { position: origin, link: self.add_target_link(entity, keys) };
            self.level_def.alarms.push(alarm);
        }
    }

    /// An enemy that fits nowhere near its spawn point is left out.
    fn add_enemy_spawn(&mut self, kind: EnemyKind, spawn_point: SpawnPoint, link: u32) -> Option<&mut EnemySpawn> {
        let feet = if kind.locomotion() == Locomotion::Walks {
            self.drop_to_floor(spawn_point.feet, kind.height())?.feet
        } else {
            self.find_free_position(spawn_point.feet, kind.height())?
        };
        let spawn_point = SpawnPoint { feet, ..spawn_point };
        let dropped_item = kind.dropped_pickup().map(|pickup| {
            self.level_def.item_spawns.push(ItemSpawn { pickup, position: None, carrier: None, link: 0 });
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
        });
        self.level_def.enemy_spawns.last_mut()
    }

    fn find_free_position(&mut self, feet: Vec3, height: f32) -> Option<Vec3> {
        let at_rest = |index: u32| Some(self.level_def.mover_defs[index as usize].stops[0].offset);
        self.level_def.find_free_position(&mut self.collision, &self.level.tree, (feet, height), at_rest)
    }

    fn drop_to_floor(&mut self, feet: Vec3, height: f32) -> Option<PhysicsBody> {
        let mut body = PhysicsBody::new(self.find_free_position(feet, height)?, height);
        let at_rest = |index: u32| Some(self.level_def.mover_defs[index as usize].stops[0].offset);
        self.level_def.gather_collision(
            &mut self.collision,
            &body.bounds().expanded_by(vec3(0.1, MAX_DROP_HEIGHT, 0.1)),
            at_rest,
        );
        body.snap_to_floor(&self.collision, MAX_DROP_HEIGHT);
        Some(body)
    }
}
