//! Draws the scene's render queue: enemies, items, movers and projectiles.

use super::enemies::{self, EnemyRenderer};
use super::history::EventHistory;
use super::light_grid::LightGrid;
use super::particles::ParticleSystem;
use super::pickups::PickupModels;
use super::players::{PlayerPoses, PlayerRenderer};
use crate::content::{SkinnedModel, Vfs};
use crate::device::{Frame, Resources};
use crate::geometry::{Bounds, Vec3, Vertex};
use crate::input::TICK_SECONDS;
use crate::rules::campaign::{Campaign, EnemyKind, MoverKind, MoverPhase, ObjectId, Projectile, ProjectileKind};
use crate::scene::NodeId;
use crate::view::FrameParams;
use crate::view::world::render_view::RenderView;
use crate::view::world::renderer::{MovedModel, WorldRenderer};
use crate::view::world::surface_animator::SurfaceClock;
use crate::world::Level;
use anyhow::Result;
use cgmath::{MetricSpace, Zero, vec3};

/// The budget for the world and models. With the weapon and the HUD, a frame then has under 25,000 triangles.
const MAX_TRIANGLES: usize = 21_000;
/// Under rules 1 a frame has under 20,000.
const MAX_TRIANGLES_IN_RULES_1: usize = 17_300;

pub struct EntityRenderer {
    pub enemies: EnemyRenderer,
    pub pickups: PickupModels,
    /// `None` in a game for one.
    players: Option<PlayerRenderer>,
    queue: Vec<NodeId>,
    /// The frame's enemies, items and barrels, each with its position.
    queued_models: Vec<(ObjectId, Vec3)>,
}

/// Whether a box can be seen. A model's own box is much smaller than the one that the scene holds for it.
pub type VisibilityTest<'a> = dyn Fn(Bounds) -> bool + 'a;

pub struct EntityContext<'a> {
    pub level: &'a Level,
    pub game: &'a Campaign,
    pub view: &'a RenderView,
    pub light_grid: &'a LightGrid,
    pub params: &'a FrameParams,
    pub history: &'a EventHistory,
    pub poses: &'a PlayerPoses,
    /// `None` without effects.
    pub clock: Option<SurfaceClock<'a>>,
    /// The triangles that effects have drawn or may yet draw.
    pub effect_triangles: usize,
}

impl EntityRenderer {
    pub fn load<'a>(
        game: &Campaign,
        character: &dyn Fn(EnemyKind) -> &'a SkinnedModel,
        vfs: &Vfs,
        resources: &mut Resources,
    ) -> Result<Self> {
        Ok(Self {
            enemies: EnemyRenderer::load(game, character, resources)?,
            pickups: PickupModels::load(game.level_def.rules.ruleset(), vfs, resources)?,
            players: (game.state.players.len() > 1).then(|| PlayerRenderer::load(vfs, resources)).transpose()?,
            queue: Vec::with_capacity(256),
            queued_models: Vec::with_capacity(256),
        })
    }

    pub fn add_samples(&self, frame: &mut Frame) {
        self.enemies.add_samples(frame);
        self.pickups.add_samples(frame);
        if let Some(players) = &self.players {
            players.add_samples(frame);
        }
    }

    /// Returns how many entities were drawn.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        context: &EntityContext,
        world: &mut WorldRenderer,
        particles: &mut ParticleSystem,
    ) -> usize {
        let level = context.level;
        let level_def = &context.game.level_def;
        let state = &context.game.state;
        let may_be_visible = |node, bounds: &_| {
            !matches!(level_def.object(node), ObjectId::Trigger(_)) && world.is_visible(level, context.view, bounds)
        };
        context.view.fill_queue(&context.game.scene, may_be_visible, &mut self.queue);
        let interpolation_offset = |mover: u32| {
            (state.movers[mover as usize].last_offset - state.movers[mover as usize].offset)
                * (1.0 - context.params.tick_fraction)
        };
        let mut triangles = context.effect_triangles;
        self.queued_models.clear();
        for &node in &self.queue {
            let entity = level_def.object(node);
            let position = context.game.scene.world_transform(node).w.truncate();
            match entity {
                ObjectId::Mover(index) => {
                    triangles += draw_mover(frame, context, world, index, position + interpolation_offset(index))
                }
                ObjectId::Item(index) => self.queued_models.push((
                    entity,
                    position + level_def.item_spawns[index as usize].carrier.map_or(Vec3::zero(), interpolation_offset),
                )),
                ObjectId::Enemy(_) | ObjectId::Barrel(_) => self.queued_models.push((entity, position)),
                ObjectId::Projectile(index) => {
                    if let Some(projectile) = &state.projectiles[index as usize] {
                        triangles += self.draw_projectile(frame, context, particles, projectile);
                    }
                }
                ObjectId::Trigger(_) => {}
            }
        }
        triangles += world.build_indices(frame, level, context.view);
        let is_visible = &|bounds: Bounds| world.is_visible(level, context.view, &bounds);
        triangles += self.players.as_ref().map_or(0, |players| players.draw(frame, context, particles, is_visible));
        let budget = if level_def.rules.ruleset().has_full_combat { MAX_TRIANGLES } else { MAX_TRIANGLES_IN_RULES_1 };
        let dropped = self.trim_to_budget(budget.saturating_sub(triangles), context);
        let before = frame.draws.len();
        for &(entity, position) in &self.queued_models {
            match entity {
                ObjectId::Enemy(index) => self.enemies.draw(frame, context, particles, is_visible, index),
                ObjectId::Item(index) => self.pickups.draw_item(
                    frame,
                    context,
                    particles,
                    is_visible,
                    level_def.item_spawns[index as usize].pickup,
                    position,
                ),
                ObjectId::Barrel(_) => self.pickups.draw_barrel(frame, context, is_visible, position),
                _ => {}
            }
        }
        enemies::add_far_glints(context, particles);
        for position in level_def.teleport_trains.iter().map(|train| train.position(state.clock)) {
            particles.add_glow(position, 2.5, [170, 110, 255], 0.9);
        }
        self.queue.len() - dropped - self.queued_models.len() + frame.draws.len() - before
    }

    /// Over budget, drops hidden models, and then corpses and items, from the farthest. Returns how many it dropped.
    fn trim_to_budget(&mut self, budget: usize, EntityContext { game, level, view, .. }: &EntityContext) -> usize {
        let mut queued_models = std::mem::take(&mut self.queued_models);
        let triangles = |entity| match entity {
            ObjectId::Enemy(index) => self.enemies.triangle_count(game.state.enemies[index as usize].kind),
            ObjectId::Item(index) => {
                self.pickups.for_pickup(game.level_def.item_spawns[index as usize].pickup).triangle_count
            }
            _ => self.pickups.named("barrel").triangle_count,
        };
        let count = queued_models.len();
        let mut total = queued_models.iter().map(|&(entity, _)| triangles(entity)).sum::<usize>();
        if total > budget && view.culling.pvs {
            let eye = view.culling_camera.eye;
            let right = view.culling_camera.right();
            let is_alive = |entity| matches!(entity, ObjectId::Enemy(index) if !game.state.enemies[index as usize].is_done_dying());
            let is_hidden = |entity, position: Vec3| {
                let height = match entity {
                    ObjectId::Enemy(index) if is_alive(entity) => {
                        game.state.enemies[index as usize].kind.visible_height().max(5.6)
                    }
                    ObjectId::Barrel(_) => 4.0,
                    _ => 2.0,
                };
                let mut outline = [0.0, -2.5, 2.5]
                    .into_iter()
                    .flat_map(|aside| [1.0, 0.5, 0.1].map(|up| position + right * aside + vec3(0.0, up * height, 0.0)));
                !outline.any(|point| game.level_def.has_line_of_sight(&level.tree, &game.state.movers, eye, point))
            };
            queued_models.sort_unstable_by_key(|&(entity, position)| {
                (std::cmp::Reverse(position.distance(eye).to_bits()), entity)
            });
            for only_hidden in [true, false] {
                queued_models.retain(|&(entity, position)| {
                    let is_dropped = total > budget
                        && if only_hidden {
                            is_hidden(entity, position)
                        } else {
                            !is_alive(entity) && position.distance(eye) > 20.0
                        };
                    total -= if is_dropped { triangles(entity) } else { 0 };
                    !is_dropped
                });
            }
        }
        self.queued_models = queued_models;
        count - self.queued_models.len()
    }

    /// Returns how many triangles of a model are drawn. Flames are among the effects.
    fn draw_projectile(
        &self,
        frame: &mut Frame,
        context: &EntityContext,
        particles: &mut ParticleSystem,
        projectile: &Projectile,
    ) -> usize {
        let position =
            projectile.position - projectile.velocity * (TICK_SECONDS * (1.0 - context.params.tick_fraction));
        let model = match (projectile.kind, enemies::boss_colour(context.game, projectile.source)) {
            (ProjectileKind::Flames, _) => None,
            (_, Some(colour)) => {
                for (behind, radius, strength) in [(0.05, 0.9, 0.35), (0.025, 1.2, 0.5), (0.0, 1.6, 0.9)] {
                    particles.add_glow(position - projectile.velocity * behind, radius, colour, strength);
                }
                particles.add_glow(position, 0.7, [255; 3], 0.9);
                None
            }
            (ProjectileKind::Grenade, _) => Some("thrown-grenade"),
            (ProjectileKind::FirePot, _) => {
                particles.add_glow(position, 1.5, [255, 140, 30], 0.7);
                Some("fire-pot")
            }
            (ProjectileKind::Fireball, _) => {
                for (behind, radius, strength) in [(0.08, 0.7, 0.3), (0.04, 1.0, 0.5), (0.0, 1.4, 0.9)] {
                    particles.add_glow(position - projectile.velocity * behind, radius, [255, 110, 20], strength);
                }
                particles.add_glow(position, 0.6, [255, 230, 150], 0.9);
                None
            }
            (ProjectileKind::Bullet | ProjectileKind::Orb | ProjectileKind::Spike, _) => {
                particles.add_tracer(position, projectile.velocity);
                None
            }
        };
        // What has just left the hand would fill the picture.
        model.filter(|_| position.distance(context.view.camera.eye) > 2.0).map_or(0, |name| {
            self.pickups.draw_thrown(frame, context, name, position);
            self.pickups.named(name).triangle_count
        })
    }
}

/// Returns how many triangles are drawn outside the world's batches.
fn draw_mover(
    frame: &mut Frame,
    context: &EntityContext,
    world: &mut WorldRenderer,
    index: u32,
    offset: Vec3,
) -> usize {
    let EntityContext { game, view, level, .. } = context;
    let def = &game.level_def.mover_defs[index as usize];
    let model = def.model as usize;
    let shows_alternate_frames = match def.kind {
        MoverKind::Switch => game.state.movers[index as usize].phase == MoverPhase::Waiting,
        MoverKind::Fixed => def.name.is_some_and(|name| game.state.is_toggled(name)),
        _ => false,
    };
    let Some(clock) = context.clock.filter(|_| shows_alternate_frames || !offset.is_zero()) else {
        return world.add_brush_model(frame, level, view, model, offset);
    };
    let map_triangle = |corners: [Vertex; 3], emit: &mut dyn FnMut([Vertex; 3])| {
        emit(corners.map(|corner| Vertex { position: (Vec3::from(corner.position) + offset).into(), ..corner }))
    };
    world.add_moved_model(frame, level, view, clock, MovedModel { model, shows_alternate_frames, map_triangle })
}
