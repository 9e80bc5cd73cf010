//! Builds a `LevelDef` from a level's entities.

use super::keys::Keys;
use super::{Alarm, Cache, Fixture, Place, Plan, Post, Thing, Trigger, Wire, fixtures, kin};
use crate::geometry::{Bvh, Vec3};
use crate::input::Difficulty;
use crate::ruleset::RulesVersion;
use crate::shooter::Weapon;
use crate::shooter::campaign::vicinity::{Matter, Vicinity};
use crate::shooter::campaign::walker::{CROUCHING, STANDING, Walker};
use crate::shooter::campaign::{Kind, Loot};
use crate::world::{Level, Origin, Solids};
use cgmath::{Zero, vec3};
use std::collections::BTreeMap;

/// A monster's origin is this far above its feet.
const ORIGIN_HEIGHT: f32 = 2.4;
const DEEPEST_DROP: f32 = 25.6;
const ITEM_HEIGHT: f32 = 1.0;
const MOST_CORNERS: usize = 256;

struct Reader<'a> {
    level: &'a Level,
    plan: Plan,
    names: BTreeMap<&'a str, u32>,
    /// The first point entity of each name.
    points: BTreeMap<&'a str, Keys<'a>>,
    vicinity: Vicinity,
}

impl Plan {
    pub fn new(level: &Level, difficulty: Difficulty, rules: RulesVersion) -> Self {
        let setting = &level.setting;
        let start = level.setting.player;
        let plan = Plan {
            rules,
            difficulty,
            solids: if setting.origin == Origin::Map { level.solids.clone() } else { Solids::behind(&level.walls) },
            bounds: level.bounds,
            sight: setting.atmosphere.sight(),
            start: Place { feet: vec3(start.x, start.y, start.z), yaw: start.yaw },
            fixtures: Vec::new(),
            ranges: Bvh::default(),
            triggers: Vec::new(),
            caches: Vec::new(),
            posts: Vec::new(),
            alarms: Vec::new(),
            wires: vec![Wire::default()],
            named: Vec::new(),
            nav: Default::default(),
        };
        let entities = || {
            let all =
                (0..).zip(&setting.entities).map(|(number, entity)| (number, Keys(&entity.properties), entity.model));
            all.filter(|(_, keys, _)| keys.is_in(difficulty))
        };
        let mut points = BTreeMap::new();
        for (_, keys, _) in entities().filter(|(_, keys, _)| keys.origin().is_some()) {
            keys.text("targetname").into_iter().for_each(|name| _ = points.entry(name).or_insert(keys));
        }
        let mut reader = Reader { level, plan, names: BTreeMap::new(), points, vicinity: Vicinity::default() };
        // Movers come first, as enemies and items may stand on them.
        entities().for_each(|(number, keys, model)| reader.read_machinery(number, keys, model));
        reader.finish_machinery();
        entities().for_each(|(number, keys, _)| reader.read_point(number, keys));
        for enemy in &setting.enemies {
            let place = Place { feet: vec3(enemy.start.x, enemy.start.y, enemy.start.z), yaw: enemy.start.yaw };
            reader.add_post(Kind::ALL[usize::from(enemy.character)], place, 0);
        }
        let feet = reader.plan.start.feet;
        let room = [STANDING, CROUCHING].into_iter().find_map(|height| reader.room_near(feet, height));
        reader.plan.start.feet = room.unwrap_or(feet);
        reader.plan
    }
}

impl<'a> Reader<'a> {
    fn name(&mut self, name: Option<&'a str>) -> Option<u32> {
        let named = &mut self.plan.named;
        Some(*self.names.entry(name?).or_insert_with(|| {
            named.push(Vec::new());
            named.len() as u32 - 1
        }))
    }

    fn christen(&mut self, keys: Keys<'a>, thing: Thing) {
        if let Some(name) = self.name(keys.text("targetname")) {
            self.plan.named[name as usize].push(thing);
        }
    }

    fn wire(&mut self, entity: u32, keys: Keys<'a>) -> u32 {
        let wire = Wire {
            fires: self.name(keys.text("target")),
            removes: self.name(keys.text("killtarget")),
            delay: keys.ticks("delay", 0.0).unwrap_or(0),
            speaker: keys.has_message().then_some(entity),
            is_quiet: keys.class().starts_with("func_door"),
        };
        self.plan.wires.push(wire);
        self.plan.wires.len() as u32 - 1
    }

    /// The chain of corners that an entity's target starts, and the index of the one that the last leads back to.
    fn route(&self, keys: Keys) -> (Vec<Keys<'a>>, Option<usize>) {
        let mut corners = Vec::<Keys>::new();
        let mut name = keys.text("target");
        while let Some(&corner) =
            name.and_then(|name| self.points.get(name)).filter(|keys| keys.class() == "path_corner")
        {
            let again = corners.iter().position(|known| known.text("targetname") == name);
            if again.is_some() || corners.len() == MOST_CORNERS {
                return (corners, again);
            }
            corners.push(corner);
            name = corner.text("target");
        }
        (corners, None)
    }

    fn read_machinery(&mut self, entity: u32, keys: Keys<'a>, model: Option<u32>) {
        let bounds = model.map(|model| self.level.models[model as usize]);
        if keys.class().starts_with("trigger_") {
            let destination = keys.text("target").and_then(|name| self.points.get(name).copied());
            if let Some(trigger) = Trigger::new(keys, bounds, self.wire(entity, keys), destination) {
                self.christen(keys, Thing::Trigger(self.plan.triggers.len() as u32));
                self.plan.triggers.push(trigger);
            }
        // An episode's gate shuts only once that episode is won.
        } else if let Some((model, bounds)) = model.zip(bounds).filter(|_| keys.class() != "func_episodegate") {
            let fixture = Fixture::new(keys, model, bounds, self.wire(entity, keys), self.route(keys));
            self.christen(keys, Thing::Mover(self.plan.fixtures.len() as u32));
            self.plan.fixtures.push(fixture);
        }
    }

    fn finish_machinery(&mut self) {
        let Plan { fixtures, solids, ranges, .. } = &mut self.plan;
        let by_model: BTreeMap<_, _> =
            fixtures.iter().enumerate().map(|(place, fixture)| (fixture.model, place)).collect();
        for (number, solid) in (0..).zip(solids.list()) {
            if let Some(&place) = solid.model.and_then(|model| by_model.get(&model)) {
                fixtures[place].solids.push(number);
            }
        }
        fixtures::form_teams(fixtures);
        let solid = (0..).zip(&*fixtures).filter(|(_, fixture)| !fixture.solids.is_empty());
        *ranges = Bvh::new(solid.map(|(number, fixture)| (number, fixture.range())));
    }

    fn read_point(&mut self, entity: u32, keys: Keys<'a>) {
        let Some(origin) = keys.origin() else { return };
        if let Some(kind) = kin::enemy(keys.class()) {
            let place = Place { feet: origin - vec3(0.0, ORIGIN_HEIGHT, 0.0), yaw: keys.yaw() };
            let wire = self.wire(entity, keys);
            let corners = self.route(keys).0;
            let thing = Thing::Enemy(self.plan.posts.len() as u32);
            // Quake's crucified zombies are ornaments.
            if keys.class() == "monster_zombie" && keys.has_flag(1) {
                return;
            }
            if let Some(post) = self.add_post(kind, place, wire) {
                post.is_deaf = keys.has_flag(1);
                post.is_absent = keys.has_flag(64) && keys.text("targetname").is_some();
                post.beat = corners.iter().filter_map(|corner| corner.origin()).collect();
                self.christen(keys, thing);
            }
        } else if let Some((loot, is_cornered)) = kin::loot(keys.class(), keys.0.flags()) {
            let middle = origin + if is_cornered { vec3(1.6, 0.0, 1.6) } else { Vec3::zero() };
            let landed = self.dropped(middle, ITEM_HEIGHT).unwrap_or(Walker::at(middle, ITEM_HEIGHT));
            let carrier = if let Some(Matter::Mover(number)) = landed.ground { Some(number) } else { None };
            let rest = carrier.map_or(Vec3::zero(), |number| self.plan.fixtures[number as usize].stops[0].offset);
            let cache = Cache { loot, at: Some(landed.feet - rest), carrier, wire: self.wire(entity, keys) };
            self.christen(keys, Thing::Item(self.plan.caches.len() as u32));
            self.plan.caches.push(cache);
        } else if keys.class() == "info_alarm" {
            let alarm = Alarm { at: origin, wire: self.wire(entity, keys) };
            self.plan.alarms.push(alarm);
        }
    }

    /// An enemy that fits nowhere near its spawn point is left out.
    fn add_post(&mut self, kind: Kind, place: Place, wire: u32) -> Option<&mut Post> {
        let place = Place { feet: self.dropped(place.feet, kind.height())?.feet, ..place };
        let drops = (kind == Kind::Soldier).then(|| {
            self.plan.caches.push(Cache {
                loot: Loot::Ammunition(Weapon::Pistol, 5),
                at: None,
                carrier: None,
                wire: 0,
            });
            self.plan.caches.len() as u32 - 1
        });
        self.plan.posts.push(Post { kind, place, is_deaf: false, is_absent: false, beat: Vec::new(), drops, wire });
        self.plan.posts.last_mut()
    }

    fn room_near(&mut self, feet: Vec3, height: f32) -> Option<Vec3> {
        let at_rest = |number: u32| Some(self.plan.fixtures[number as usize].stops[0].offset);
        self.plan.room_near(&mut self.vicinity, &self.level.tree, (feet, height), at_rest)
    }

    fn dropped(&mut self, feet: Vec3, height: f32) -> Option<Walker> {
        let mut walker = Walker::at(self.room_near(feet, height)?, height);
        let at_rest = |number: u32| Some(self.plan.fixtures[number as usize].stops[0].offset);
        self.plan.gather(&mut self.vicinity, &walker.bounds().widened(vec3(0.1, DEEPEST_DROP, 0.1)), at_rest);
        walker.settle(&self.vicinity, DEEPEST_DROP);
        Some(walker)
    }
}
