//! Builds a `LevelDef` from a level's entities.

use super::entity_keys::EntityKeys;
use super::{LevelDef, MoverDef, ObjectId, SpawnPoint, TargetLink, TriggerDef, mover_defs};
use crate::geometry::{Bounds, Bvh};
use crate::input::{Difficulty, MatchConfig};
use crate::named::Named;
use crate::rules::campaign::EnemyKind;
use crate::rules::campaign::collision::{CollisionSet, body_box};
use crate::rules::campaign::explosions::BARREL_HEIGHT;
use crate::rules::campaign::fog::{FogChange, FogRegion, FogSource};
use crate::rules::campaign::physics::{CROUCHING_HEIGHT, GRAVITY, STANDING_HEIGHT};
use crate::rules::campaign::teleports::TeleportTrain;
use crate::ruleset::RulesVersion;
use crate::world::{Atmosphere, CollisionModel, Level, SourceFormat};
use cgmath::vec3;
use std::collections::BTreeMap;

const MAX_PATH_CORNERS: usize = 256;

pub struct LevelDefBuilder<'a> {
    pub level: &'a Level,
    pub level_def: LevelDef,
    /// The indices of the fog regions that have each name.
    region_names: BTreeMap<&'a str, Vec<u32>>,
    /// The first point entity of each name.
    points: BTreeMap<&'a str, EntityKeys<'a>>,
    pub collision: CollisionSet,
}

impl LevelDef {
    /// The level for one player.
    pub fn new(level: &Level, difficulty: Difficulty, rules: RulesVersion) -> Self {
        Self::for_match(level, difficulty, rules, None)
    }

    pub fn for_match(
        level: &Level,
        difficulty: Difficulty,
        rules: RulesVersion,
        multiplayer: Option<MatchConfig>,
    ) -> Self {
        let info = &level.info;
        let start = level.info.player_start;
        let world = info.worldspawn().filter(|_| rules.ruleset().has_quake_entities);
        let gravity = world.and_then(|world| world.properties.gravity());
        let level_def = LevelDef {
            rules,
            difficulty,
            multiplayer,
            starts: Vec::new(),
            wave_starts: Vec::new(),
            collision_model: if info.source_format == SourceFormat::Map {
                level.collision.clone()
            } else {
                CollisionModel::from_polygons(&level.collision_polygons)
            },
            bounds: level.bounds,
            sight_range: info.atmosphere.sight_range(),
            start: SpawnPoint { feet: vec3(start.x, start.y, start.z), yaw: start.yaw },
            start_with_runes: None,
            gravity: gravity.unwrap_or(GRAVITY),
            longest_sight_range: info.atmosphere.sight_range(),
            fog_regions: Vec::new(),
            fog_changes: Vec::new(),
            has_splashes: rules.ruleset().has_effects && level.collision.has_liquids(),
            mover_defs: Vec::new(),
            mover_ranges: Bvh::default(),
            triggers: Vec::new(),
            timed_traps: Vec::new(),
            enemy_triggers: Bvh::default(),
            teleport_trains: Vec::new(),
            misplaced_entities: Vec::new(),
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
        let is_arena = level_def.is_arena();
        let entities = || {
            let all =
                (0..).zip(&info.entities).map(|(index, entity)| (index, EntityKeys(&entity.properties), entity.model));
            all.filter(|(_, keys, _)| if is_arena { keys.is_in_arena() } else { keys.is_in_difficulty(difficulty) })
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
        builder.finish_triggers();
        entities().for_each(|(index, keys, _)| builder.read_point_entity(index, keys));
        for enemy in info.enemy_starts.iter().filter(|_| !is_arena) {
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
        if let Some(config) = multiplayer {
            builder.add_starts(config.game);
        }
        builder.level_def
    }
}

impl<'a> LevelDefBuilder<'a> {
    pub fn intern_name(&mut self, name: Option<&'a str>) -> Option<u32> {
        let named = &mut self.level_def.objects_by_name;
        Some(*self.level_def.name_indices.entry(name?.into()).or_insert_with(|| {
            named.push(Vec::new());
            named.len() as u32 - 1
        }))
    }

    pub fn register_name(&mut self, keys: EntityKeys<'a>, object: ObjectId) {
        if let Some(name) = self.intern_name(keys.text("targetname")) {
            self.level_def.objects_by_name[name as usize].push(object);
        }
    }

    pub fn add_target_link(&mut self, entity: u32, keys: EntityKeys<'a>) -> u32 {
        let link = TargetLink {
            target: self.intern_name(keys.text("target")),
            kill_target: self.intern_name(keys.text("killtarget")),
            delay_ticks: keys.ticks("delay", 0.0).unwrap_or(0),
            message_entity: keys.has_message().then_some(entity),
            skips_message: keys.class().starts_with("func_door")
                || keys.class() == "trigger_onlyregistered" && self.level_def.rules.ruleset().has_quake_entities,
        };
        self.level_def.target_links.push(link);
        self.level_def.target_links.len() as u32 - 1
    }

    /// The chain of corners that an entity's target starts, and the index of the one that the last leads back to.
    pub fn corner_path(&self, keys: EntityKeys) -> (Vec<EntityKeys<'a>>, Option<usize>) {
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
        let ruleset = self.level_def.rules.ruleset();
        if keys.class() == "trigger_fog" && ruleset.has_effects {
            self.read_fog_trigger(entity, keys, bounds);
        } else if let Some(trap) = TriggerDef::for_trap(keys, bounds).filter(|_| ruleset.has_quake_entities) {
            self.add_trigger(keys, trap);
        } else if keys.class().starts_with("trigger_") {
            let destination = keys.text("target").and_then(|name| self.points.get(name).copied());
            let Some(mut trigger) = TriggerDef::new(keys, bounds, self.add_target_link(entity, keys), destination)
            else {
                return;
            };
            if ruleset.has_quake_entities {
                let train = destination.filter(|keys| keys.class() == "misc_teleporttrain");
                trigger = trigger.with_quake_keys(keys, destination);
                trigger.train = train.and_then(|train| self.add_teleport_train(train));
            }
            self.add_trigger(keys, trigger);
        // Rules 1 have no runes, for which an episode's gate would shut.
        } else if let Some((model, bounds)) = model.zip(bounds)
            && (ruleset.has_quake_entities || keys.class() != "func_episodegate")
        {
            let def = MoverDef::new(keys, model, bounds, self.add_target_link(entity, keys), self.corner_path(keys));
            let def = if ruleset.has_quake_entities { def.with_quake_keys(keys) } else { def };
            self.register_name(keys, ObjectId::Mover(self.level_def.mover_defs.len() as u32));
            let name = self.intern_name(keys.text("targetname"));
            self.level_def.mover_defs.push(def.with_name(name));
        }
    }

    fn add_teleport_train(&mut self, keys: EntityKeys) -> Option<u32> {
        let (corners, loops_to) = self.corner_path(keys);
        let stops = corners.iter().filter_map(|corner| Some((corner.origin()?, corner.ticks("wait", 0.1))));
        let train = TeleportTrain::new(stops.collect(), loops_to, keys.length("speed", 100.0))?;
        self.level_def.teleport_trains.push(train);
        Some(self.level_def.teleport_trains.len() as u32 - 1)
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
        self.add_trigger(keys, trigger);
    }

    fn add_trigger(&mut self, keys: EntityKeys<'a>, trigger: TriggerDef) {
        self.register_name(keys, ObjectId::Trigger(self.level_def.triggers.len() as u32));
        self.level_def.triggers.push(trigger);
    }

    fn finish_triggers(&mut self) {
        let triggers = || (0..).zip(&self.level_def.triggers);
        let timed_traps = triggers().filter(|(_, def)| def.starts_at.is_some()).map(|(index, _)| index).collect();
        let for_enemies = triggers().filter(|(_, def)| def.affects_enemies);
        self.level_def.enemy_triggers = Bvh::new(for_enemies.filter_map(|(index, def)| Some((index, def.bounds?))));
        self.level_def.timed_traps = timed_traps;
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
}
