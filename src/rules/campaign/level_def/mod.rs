//! The campaign's definition of a level at one difficulty. It never changes during a game.

mod builder;
mod classnames;
mod entity_keys;
mod mover_defs;
mod point_entities;
mod starts;
mod trigger_defs;

pub use classnames::enemy_kind;
pub use mover_defs::{Crush, MoverDef, MoverKind};
pub use trigger_defs::{TriggerDef, TriggerEffect};

use super::collision::{Collider, CollisionSet, SKIN_WIDTH, body_box};
use super::fog::{FogChange, FogRegion};
use super::nav::NavGraph;
use super::teleports::TeleportTrain;
use super::{EnemyKind, Pickup};
use crate::geometry::{Bounds, Bvh, Vec3, yaw_to_direction};
use crate::input::{Difficulty, GameType, MatchConfig};
use crate::ruleset::RulesVersion;
use crate::scene::NodeId;
use crate::world::{BspTree, CollisionModel};
use cgmath::vec3;
use std::collections::BTreeMap;
use std::sync::OnceLock;

pub const MAX_PROJECTILES: u32 = 96;

pub struct LevelDef {
    pub rules: RulesVersion,
    pub difficulty: Difficulty,
    /// `None` in a game for one.
    pub multiplayer: Option<MatchConfig>,
    pub collision_model: CollisionModel,
    pub bounds: Bounds,
    /// How far anyone sees without a scope, in the level's own fog.
    pub sight_range: f32,
    /// How far anyone sees in the thinnest fog that the level can have.
    pub(super) longest_sight_range: f32,
    pub(super) fog_regions: Vec<FogRegion>,
    pub(super) fog_changes: Vec<FogChange>,
    /// Whether the level has a liquid, and rules under which that splashes.
    pub(super) has_splashes: bool,
    pub(super) gravity: f32,
    pub start: SpawnPoint,
    /// Where a player who holds a rune starts.
    pub(super) start_with_runes: Option<SpawnPoint>,
    /// Where the players of a game of several begin, and where survival's enemies appear. Empty in any other game.
    pub(super) starts: Vec<SpawnPoint>,
    pub(super) wave_starts: Vec<SpawnPoint>,
    pub mover_defs: Vec<MoverDef>,
    /// A BVH of the box that each mover can travel through.
    pub mover_ranges: Bvh,
    pub triggers: Vec<TriggerDef>,
    /// The indices of the triggers that set themselves off.
    pub(super) timed_traps: Vec<u32>,
    /// A BVH of the triggers that act on enemies.
    pub(super) enemy_triggers: Bvh,
    pub teleport_trains: Vec<TeleportTrain>,
    /// The indices of the entities that fit nowhere near their origins.
    pub misplaced_entities: Vec<u32>,
    pub item_spawns: Vec<ItemSpawn>,
    pub enemy_spawns: Vec<EnemySpawn>,
    pub barrel_spawns: Vec<BarrelSpawn>,
    pub(super) barrel_boxes: Bvh,
    pub alarms: Vec<Alarm>,
    pub target_links: Vec<TargetLink>,
    /// The objects that have each `targetname`, by the name's index.
    pub objects_by_name: Vec<Vec<ObjectId>>,
    /// The index of each name.
    pub name_indices: BTreeMap<String, u32>,
    nav: OnceLock<NavGraph>,
}

#[derive(Clone, Copy, Debug)]
pub struct SpawnPoint {
    pub feet: Vec3,
    pub yaw: f32,
}

pub struct ItemSpawn {
    pub pickup: Pickup,
    /// The position, relative to the carrier if there is one. `None` for an item that an enemy will drop.
    pub position: Option<Vec3>,
    pub carrier: Option<u32>,
    pub runes: u8,
    pub link: u32,
}

pub struct EnemySpawn {
    pub kind: EnemyKind,
    pub start: SpawnPoint,
    /// The enemy waits in ambush, and no noise wakes it.
    pub is_ambush: bool,
    /// The enemy appears only when its name is fired.
    pub starts_absent: bool,
    pub health: i32,
    /// The corners that the enemy walks round. A boss appears at these.
    pub patrol: Vec<Vec3>,
    pub dropped_item: Option<u32>,
    pub link: u32,
    pub boss_links: BossLinks,
    pub quake_boss: Option<QuakeBoss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuakeBoss {
    /// Only lightning hurts it.
    First,
    /// It neither moves nor attacks, and its death wins the level.
    Last,
}

/// The links that a boss fires as its fight goes on.
#[derive(Clone, Copy, Default)]
pub struct BossLinks {
    /// The links of the second and the third phase.
    pub phases: [u32; 2],
    pub stunned: u32,
    pub recovered: u32,
}

pub struct BarrelSpawn {
    pub feet: Vec3,
    pub link: u32,
}

pub struct Alarm {
    pub position: Vec3,
    pub link: u32,
}

/// What an entity does when it fires its targets.
#[derive(Default)]
pub struct TargetLink {
    /// `target` and `kill_target` are indices into `LevelDef::objects_by_name`.
    pub target: Option<u32>,
    pub kill_target: Option<u32>,
    pub delay_ticks: u32,
    /// The entity whose `message` is shown when the link fires.
    pub message_entity: Option<u32>,
    /// A door shows its message while it stays shut, and not as it opens.
    pub skips_message: bool,
}

impl TargetLink {
    pub fn acts(&self) -> bool {
        self.target.or(self.kill_target).is_some()
    }
}

/// An object that has a node in the scene. The nodes come in the order of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ObjectId {
    Mover(u32),
    Trigger(u32),
    Item(u32),
    Enemy(u32),
    Projectile(u32),
    Barrel(u32),
}

impl LevelDef {
    /// The first node of each kind of object, and the node after the last.
    fn first_scene_nodes(&self) -> [u32; 7] {
        let mut next = 1;
        [
            self.mover_defs.len(),
            self.triggers.len(),
            self.item_spawns.len(),
            self.enemy_spawns.len(),
            MAX_PROJECTILES as usize,
            self.barrel_spawns.len(),
            0,
        ]
        .map(|count| {
            next += count as u32;
            next - count as u32
        })
    }

    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        (1..self.first_scene_nodes()[6]).map(|node| self.object(NodeId(node)))
    }

    pub fn object(&self, NodeId(node): NodeId) -> ObjectId {
        let [movers, triggers, items, enemies, projectiles, barrels, _] = self.first_scene_nodes();
        match node {
            _ if node >= barrels => ObjectId::Barrel(node - barrels),
            _ if node >= projectiles => ObjectId::Projectile(node - projectiles),
            _ if node >= enemies => ObjectId::Enemy(node - enemies),
            _ if node >= items => ObjectId::Item(node - items),
            _ if node >= triggers => ObjectId::Trigger(node - triggers),
            _ => ObjectId::Mover(node - movers),
        }
    }

    pub fn scene_node(&self, object: ObjectId) -> NodeId {
        let [movers, triggers, items, enemies, projectiles, barrels, _] = self.first_scene_nodes();
        NodeId(match object {
            ObjectId::Mover(index) => movers + index,
            ObjectId::Trigger(index) => triggers + index,
            ObjectId::Item(index) => items + index,
            ObjectId::Enemy(index) => enemies + index,
            ObjectId::Projectile(index) => projectiles + index,
            ObjectId::Barrel(index) => barrels + index,
        })
    }

    /// The navigation graph, which is built on first use.
    pub fn nav(&self) -> &NavGraph {
        self.nav.get_or_init(|| NavGraph::build(self))
    }

    pub(super) fn toggled_name_count(&self) -> usize {
        if self.rules.ruleset().has_effects { self.objects_by_name.len() } else { 0 }
    }

    pub(super) fn timed_link_count(&self) -> usize {
        if self.rules.ruleset().has_story { self.target_links.len() } else { 0 }
    }

    /// Whether the game stays in this level, as deathmatch and survival do.
    pub fn is_arena(&self) -> bool {
        self.multiplayer.is_some_and(|config| config.game.is_in_arena())
    }

    pub fn is_deathmatch(&self) -> bool {
        self.multiplayer.is_some_and(|config| config.game == GameType::Deathmatch)
    }

    pub fn has_exit(&self) -> bool {
        self.triggers.iter().any(|trigger| matches!(trigger.effect, TriggerEffect::Exit(_)))
    }

    /// The doors that an `event_lightning` strikes between, which Quake knows by their target.
    pub(super) fn electrodes(&self) -> impl Iterator<Item = usize> {
        let name = self.name_indices.get("lightning").copied();
        let is_electrode = move |&index: &usize| {
            name.is_some() && self.target_links[self.mover_defs[index].link as usize].target == name
        };
        (0..self.mover_defs.len()).filter(is_electrode).take(2)
    }

    pub fn secret_count(&self) -> usize {
        self.triggers.iter().filter(|trigger| trigger.effect == TriggerEffect::Secret).count()
    }

    pub fn add_mover_collision(&self, collision: &mut CollisionSet, index: u32, offset: Vec3) {
        for &brush in &self.mover_defs[index as usize].brushes {
            collision.add_brush(&self.collision_model, brush, offset, Collider::Mover(index));
        }
    }

    /// An `offset_of` that has every mover at its first stop.
    pub fn movers_at_rest(&self) -> impl Fn(u32) -> Option<Vec3> {
        |index| Some(self.mover_defs[index as usize].rest_offset())
    }

    /// Fills the collision set with the world, and with each mover for which `offset_of` gives an offset.
    pub fn gather_collision(
        &self,
        collision: &mut CollisionSet,
        bounds: &Bounds,
        offset_of: impl Fn(u32) -> Option<Vec3>,
    ) {
        collision.gather(&self.collision_model, bounds);
        // Taking the next lowest index each time keeps the movers in order without a list.
        let mut last = None;
        loop {
            let mut next: Option<u32> = None;
            self.mover_ranges.query_bounds(bounds, |index| {
                if Some(index) > last && next.is_none_or(|next| index < next) {
                    next = Some(index);
                }
            });
            let Some(index) = next else { break };
            if let Some(offset) = offset_of(index) {
                self.add_mover_collision(collision, index, offset);
            }
            last = next;
        }
    }

    /// The nearest position where a body fits, as maps often put one a little into a wall or the floor.
    pub fn find_free_position(
        &self,
        collision: &mut CollisionSet,
        tree: &BspTree,
        (feet, height): (Vec3, f32),
        offset_of: impl Fn(u32) -> Option<Vec3>,
    ) -> Option<Vec3> {
        self.gather_collision(collision, &body_box(feet, height).expanded(5.0), offset_of);
        let rings = [0.0, 0.4, 1.0, 1.8, 2.6, 4.0].into_iter();
        let around = rings.flat_map(|radius| {
            (0..8).map(move |eighth| yaw_to_direction(eighth as f32 * std::f32::consts::FRAC_PI_4) * radius)
        });
        let raised =
            around.flat_map(|aside| [SKIN_WIDTH, 0.5, 1.3, 2.5, -1.0].map(|up| feet + aside + vec3(0.0, up, 0.0)));
        raised.into_iter().find(|&feet| {
            collision.has_room(feet, height) && tree.leaf_at(feet + vec3(0.0, height / 2.0, 0.0)).is_some()
        })
    }
}
