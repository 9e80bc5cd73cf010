//! One tick of the world, and the scene graph that mirrors the state.

use super::collision::{CollisionSet, body_box};
use super::level_def::{LevelDef, ObjectId};
use super::nav::PathSearch;
use super::{CampaignEvent, CampaignSound, CampaignState, FLAME_RADIUS, LevelStatus, PlayerId, ProjectileKind};
use crate::geometry::{Bounds, Mat4, Vec3};
use crate::input::{Actions, Input};
use crate::rules::shooter;
use crate::scene::{NodeId, SceneGraph};
use crate::world::BspTree;
use cgmath::{Zero, vec3};

/// Buffers that are kept between ticks only to avoid allocation.
#[derive(Default)]
pub struct Scratch {
    pub collision: CollisionSet,
    pub search: PathSearch,
    spare_lists: Vec<Vec<NodeId>>,
    near_barrels: Vec<u32>,
}

/// One player's input for a tick.
#[derive(Clone, Copy, Default)]
pub struct PlayerCommand {
    pub input: Input,
    /// The actions that were not held on the tick before.
    pub pressed: Actions,
}

pub struct TickContext<'a> {
    pub level_def: &'a LevelDef,
    pub tree: &'a BspTree,
    pub state: &'a mut CampaignState,
    pub scene: &'a mut SceneGraph,
    pub scratch: &'a mut Scratch,
    pub events: &'a mut Vec<shooter::ShooterEvent>,
}

impl TickContext<'_> {
    pub fn run_tick(&mut self, commands: &[PlayerCommand]) {
        self.state.clock = self.state.clock.wrapping_add(1);
        self.update_movers();
        let has_cheats = self.level_def.rules.ruleset().has_cheats && self.state.multiplayer.is_none();
        for (id, command @ PlayerCommand { input, pressed }) in self.state.players.ids().zip(commands) {
            if let Some(cheat) = input.cheat.filter(|_| has_cheats) {
                self.apply_cheat(id, cheat);
            }
            self.update_member(id, command);
            if self.state.players[id].is_alive() {
                self.move_player(id, input, *pressed);
                self.update_weapons(id, input.held, *pressed);
                self.count_down_power_ups(id);
                self.touch_objects(id);
                self.state.extend_trail(id);
            } else if !self.state.is_away(id) {
                self.move_dead_player(id);
            }
        }
        self.move_enemies();
        self.update_traps();
        self.move_projectiles();
        self.update_barrels();
        self.dispatch_signals();
        self.update_combat_stats();
        self.update_match();
        let is_cleared = || {
            !self.level_def.is_arena()
                && !self.state.enemies.is_empty()
                && self.state.enemies.iter().all(|enemy| enemy.is_done_dying())
        };
        if self.state.status == LevelStatus::Playing && !self.level_def.has_exit() && is_cleared() {
            self.state.status = LevelStatus::Won { ticks: 0, exit: None };
        }
    }

    pub fn emit(&mut self, event: CampaignEvent) {
        self.events.push(shooter::ShooterEvent::Campaign(event));
    }

    pub fn emit_sound(&mut self, sound: CampaignSound, position: Vec3) {
        self.emit(CampaignEvent::Sound(sound, position));
    }

    /// Visits the objects in a box, in the order of their scene nodes (G7).
    pub fn for_each_object_in(&mut self, bounds: &Bounds, mut visit: impl FnMut(&mut Self, ObjectId)) {
        let mut found = self.scratch.spare_lists.pop().unwrap_or_default();
        self.scene.query(bounds, None, |node, _| found.push(node));
        found.sort_unstable();
        for node in found.drain(..) {
            visit(self, self.level_def.object(node));
        }
        self.scratch.spare_lists.push(found);
    }

    /// Fills the collision set with the world, and with the movers at their current offsets.
    pub fn gather_collision(&mut self, bounds: &Bounds) {
        let movers = &self.state.movers;
        self.level_def
            .gather_collision(&mut self.scratch.collision, bounds, |index| movers[index as usize].current_offset());
    }

    /// The nearest position where a body fits, with the movers at their current offsets.
    pub fn free_position(&mut self, feet: Vec3, height: f32) -> Option<Vec3> {
        let offset_of = |index: u32| self.state.movers[index as usize].current_offset();
        self.level_def.find_free_position(&mut self.scratch.collision, self.tree, (feet, height), offset_of)
    }

    /// Adds the barrels in a box to the collision set.
    pub fn gather_barrels(&mut self, bounds: &Bounds) {
        let Self { level_def, state, scratch, .. } = self;
        if !state.barrels.is_empty() {
            let mut near = std::mem::take(&mut scratch.near_barrels);
            level_def.barrel_boxes.query_bounds(bounds, |index| near.push(index));
            near.sort_unstable();
            for barrel in near.drain(..).filter_map(|index| state.barrel_bounds(level_def, index)) {
                scratch.collision.add_body(barrel);
            }
            scratch.near_barrels = near;
        }
    }

    pub fn update_scene_node(&mut self, object: ObjectId) {
        place_scene_node(self.scene, self.level_def, self.state, object);
    }

    /// Handles the doors, switches, items and triggers that the player touches.
    pub fn touch_objects(&mut self, id: PlayerId) {
        if self.state.players[id].inventory.cheats.has_noclip {
            return;
        }
        let body = self.state.players[id].body.bounds();
        self.open_doors_near(&body);
        self.for_each_object_in(&body.expanded(0.2), |context, object| match object {
            ObjectId::Mover(index) => context.touch_mover(index, id, &body),
            ObjectId::Trigger(index) => context.touch_trigger(index, id, &body),
            ObjectId::Item(index) => context.touch_item(index, id, &body),
            ObjectId::Enemy(_) | ObjectId::Projectile(_) | ObjectId::Barrel(_) => {}
        });
    }
}

pub fn build_scene(level_def: &LevelDef, state: &CampaignState) -> SceneGraph {
    let mut scene = SceneGraph::new(level_def.bounds);
    for object in level_def.objects() {
        let carrier =
            if let ObjectId::Item(index) = object { level_def.item_spawns[index as usize].carrier } else { None };
        scene.add(carrier.map_or(SceneGraph::ROOT, |mover| level_def.scene_node(ObjectId::Mover(mover)))); // G1
        place_scene_node(&mut scene, level_def, state, object);
    }
    scene
}

pub fn place_scene_node(scene: &mut SceneGraph, level_def: &LevelDef, state: &CampaignState, object: ObjectId) {
    // A corpse, or a sword at full reach, lies this far outside the body's box.
    const ENEMY_BOUNDS_MARGIN: Vec3 = vec3(4.0, 2.5, 4.0);
    const BOSS_BOUNDS_MARGIN: Vec3 = vec3(13.0, 13.0, 13.0);
    let (position, bounds) = match object {
        ObjectId::Mover(index) => {
            let mover = &state.movers[index as usize];
            (mover.offset, mover.current_offset().map(|_| level_def.mover_defs[index as usize].bounds))
        }
        ObjectId::Trigger(index) => (
            Vec3::zero(),
            level_def.triggers[index as usize].bounds.filter(|_| !state.trigger_states[index as usize].is_spent),
        ),
        ObjectId::Item(index) => {
            let position = state.items[index as usize].position;
            (position.unwrap_or(Vec3::zero()), position.map(|_| body_box(Vec3::zero(), 4.0).expanded(0.5)))
        }
        ObjectId::Enemy(index) => {
            let enemy = &state.enemies[index as usize];
            let margin = if enemy.kind.is_boss() { BOSS_BOUNDS_MARGIN } else { ENEMY_BOUNDS_MARGIN };
            (enemy.body.feet, enemy.is_present().then(|| body_box(Vec3::zero(), enemy.body.height).expanded_by(margin)))
        }
        ObjectId::Projectile(index) => {
            let projectile = state.projectiles[index as usize];
            (
                projectile.map_or(Vec3::zero(), |projectile| projectile.position),
                projectile.map(|projectile| {
                    Bounds::cube(
                        Vec3::zero(),
                        if projectile.kind == ProjectileKind::Flames { FLAME_RADIUS } else { 3.0 },
                    )
                }),
            )
        }
        ObjectId::Barrel(index) => {
            let feet = level_def.barrel_spawns[index as usize].feet;
            (feet, state.barrel_bounds(level_def, index).map(|bounds| bounds.translated(-feet).expanded(0.5)))
        }
    };
    scene.set_transform(level_def.scene_node(object), Mat4::from_translation(position), bounds);
}
