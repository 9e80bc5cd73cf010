//! Draws the scene's render queue: enemies, items, movers and projectiles.

use super::light_grid::LightGrid;
use super::particles::{ParticleSystem, Shadow};
use crate::content::{SkinnedModel, Vfs};
use crate::device::{DrawState, Frame, Resources};
use crate::geometry::{Bounds, Mat4, Vec3, Vertex, yaw_to_direction};
use crate::input::TICK_SECONDS;
use crate::rules::campaign::{Campaign, DoorKey, EnemyKind, MoverKind, MoverPhase, ObjectId, Pickup};
use crate::rules::shooter::{CharacterModels, LevelContext, Weapon, facing_rotation};
use crate::scene::NodeId;
use crate::view::FrameParams;
use crate::view::world::model::RenderModel;
use crate::view::world::render_view::RenderView;
use crate::view::world::renderer::{MovedModel, WorldRenderer};
use crate::view::world::surface_animator::SurfaceClock;
use anyhow::Result;
use cgmath::{MetricSpace, Zero, vec3};

/// The budget for the world and models. With the weapon and the HUD, a frame then has under 20,000 triangles.
const MAX_TRIANGLES: usize = 17_300;
const PICKUP_MODELS: [&str; 8] =
    ["health", "bullets", "shells", "rounds", "silver", "key", "spare-shotgun", "spare-rifle"];

pub struct EntityRenderer {
    /// A model for each kind of enemy, or `None` if the level does not use it.
    characters: Vec<Option<RenderModel>>,
    pickups: Vec<RenderModel>,
    queue: Vec<NodeId>,
    /// The frame's enemies and items, each with its position.
    queued_models: Vec<(ObjectId, Vec3)>,
}

/// Whether a box can be seen. A model's own box is much smaller than the one that the scene holds for it.
type VisibilityTest<'a> = dyn Fn(Bounds) -> bool + 'a;

pub struct EntityContext<'a> {
    pub level_context: LevelContext<'a>,
    pub game: &'a Campaign,
    pub view: &'a RenderView,
    pub light_grid: &'a LightGrid,
    pub params: &'a FrameParams,
    /// `None` without effects.
    pub clock: Option<SurfaceClock<'a>>,
    /// The triangles that effects have drawn or may yet draw.
    pub effect_triangles: usize,
}

impl EntityRenderer {
    pub fn load(
        game: &Campaign,
        character_models: &CharacterModels,
        characters: &[SkinnedModel],
        vfs: &Vfs,
        resources: &mut Resources,
    ) -> Result<Self> {
        let load_model = |(kind, source): (EnemyKind, &SkinnedModel)| {
            let is_used = game.state.enemies.iter().any(|enemy| enemy.kind == kind);
            let animations = &character_models.get(kind as u8).clips;
            is_used
                .then(|| RenderModel::load_frames(source, |frame| animations.contains_frame(frame), resources))
                .transpose()
        };
        Ok(Self {
            characters: EnemyKind::ALL.into_iter().zip(characters).map(load_model).collect::<Result<_>>()?,
            pickups: PICKUP_MODELS
                .iter()
                .map(|name| RenderModel::load(&vfs.model(name)?, resources))
                .collect::<Result<_>>()?,
            queue: Vec::with_capacity(256),
            queued_models: Vec::with_capacity(256),
        })
    }

    pub fn pickup_model(&self, pickup: Pickup) -> &RenderModel {
        &self.pickups[match pickup {
            Pickup::Health(_) | Pickup::MegaHealth(_) => 0,
            Pickup::Ammunition(weapon, _) => 1 + weapon as usize,
            Pickup::DoorKey(DoorKey::Silver) => 4,
            Pickup::DoorKey(DoorKey::Gold) => 5,
            Pickup::Weapon(Weapon::Rifle) => 7,
            Pickup::Weapon(_) => 6,
        }]
    }

    pub fn add_samples(&self, frame: &mut Frame) {
        for model in self.characters.iter().flatten() {
            let state = DrawState::solid(model.skin);
            frame.draws.extend([model.sample(state), model.morph_sample(state)]);
        }
        frame.draws.extend(self.pickups.iter().map(|model| model.sample(DrawState::solid(model.skin))));
    }

    /// Returns how many entities were drawn.
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        context: &EntityContext,
        world: &mut WorldRenderer,
        particles: &mut ParticleSystem,
    ) -> usize {
        let level = context.level_context.level;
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
                ObjectId::Enemy(_) => self.queued_models.push((entity, position)),
                ObjectId::Projectile(index) => {
                    let velocity =
                        state.projectiles[index as usize].map_or(Vec3::zero(), |projectile| projectile.velocity);
                    particles.add_tracer(
                        position - velocity * (TICK_SECONDS * (1.0 - context.params.tick_fraction)),
                        velocity,
                    );
                }
                ObjectId::Trigger(_) => {}
            }
        }
        triangles += world.build_indices(frame, level, context.view);
        let dropped = self.trim_to_budget(MAX_TRIANGLES.saturating_sub(triangles), context);
        let is_visible = &|bounds: Bounds| world.is_visible(level, context.view, &bounds);
        let before = frame.draws.len();
        for &(entity, position) in &self.queued_models {
            match entity {
                ObjectId::Enemy(index) => self.draw_enemy(frame, context, particles, is_visible, index),
                ObjectId::Item(index) => self.draw_item(
                    frame,
                    context,
                    particles,
                    is_visible,
                    level_def.item_spawns[index as usize].pickup,
                    position,
                ),
                _ => {}
            }
        }
        self.queue.len() - dropped - self.queued_models.len() + frame.draws.len() - before
    }

    /// Over budget, drops hidden models, and then corpses and items, from the farthest. Returns how many it dropped.
    fn trim_to_budget(
        &mut self,
        budget: usize,
        EntityContext { game, level_context, view, .. }: &EntityContext,
    ) -> usize {
        let mut queued_models = std::mem::take(&mut self.queued_models);
        let triangles = |entity| match entity {
            ObjectId::Enemy(index) => self.character_model(game.state.enemies[index as usize].kind).triangle_count,
            ObjectId::Item(index) => {
                self.pickup_model(game.level_def.item_spawns[index as usize].pickup).triangle_count
            }
            _ => 0,
        };
        let count = queued_models.len();
        let mut total = queued_models.iter().map(|&(entity, _)| triangles(entity)).sum::<usize>();
        if total > budget && view.culling.pvs {
            let eye = view.culling_camera.eye;
            let right = view.culling_camera.right();
            let is_alive = |entity| matches!(entity, ObjectId::Enemy(index) if !game.state.enemies[index as usize].is_done_dying());
            let is_hidden = |entity, position: Vec3| {
                let height = if is_alive(entity) { 5.6 } else { 2.0 };
                let mut outline = [0.0, -2.5, 2.5]
                    .into_iter()
                    .flat_map(|aside| [1.0, 0.5, 0.1].map(|up| position + right * aside + vec3(0.0, up * height, 0.0)));
                !outline.any(|point| {
                    game.level_def.has_line_of_sight(&level_context.level.tree, &game.state.movers, eye, point)
                })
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

    fn character_model(&self, kind: EnemyKind) -> &RenderModel {
        self.characters[kind as usize].as_ref().expect("the level uses it")
    }

    fn draw_enemy(
        &self,
        frame: &mut Frame,
        context: &EntityContext,
        particles: &mut ParticleSystem,
        is_visible: &VisibilityTest,
        index: u32,
    ) {
        let state = &context.game.state;
        let enemy = &context.game.state.enemies[index as usize];
        let model = self.character_model(enemy.kind);
        let pose =
            state.pose(index, &context.level_context.models.get(enemy.kind as u8).clips, context.params.tick_fraction);
        let [from, to] = [pose.blend.from, pose.blend.to].map(|frame| model.bounds(frame).min.y);
        // Each frame stands on the floor by its own box (M6).
        let placement = Mat4::from_translation(pose.feet - vec3(0.0, from + (to - from) * pose.blend.fraction, 0.0))
            * facing_rotation(pose.yaw);
        if is_visible(
            Bounds::enclosing([pose.blend.from, pose.blend.to].map(|frame| *model.bounds(frame)))
                .transformed(&placement),
        ) {
            let shading = DrawState { tint: context.light_grid.tint_at(pose.feet), ..DrawState::solid(model.skin) };
            let transform = context.view.transform * placement;
            frame.draws.push(model.draw_interpolated(
                pose.blend.from,
                pose.blend.to,
                pose.blend.fraction,
                transform,
                shading,
            ));
        }
        if enemy.health > 0 {
            let radius = if enemy.kind == EnemyKind::Brute { 2.6 } else { 1.8 };
            particles.shadows.push(Shadow { feet: pose.feet, radius, is_on_ground: enemy.body.ground.is_some() });
        }
        if let Some(attack_warning) = enemy.wind_up_fraction() {
            let reach = if enemy.kind == EnemyKind::Soldier { 3.0 } else { 1.3 };
            let colour = if enemy.kind == EnemyKind::Soldier { [255, 230, 160] } else { [255, 70, 40] };
            particles.add_glow(
                pose.feet + vec3(0.0, enemy.body.height - 1.1, 0.0) + yaw_to_direction(pose.yaw) * reach,
                0.25 + 0.45 * attack_warning,
                colour,
                0.9,
            );
        }
    }

    fn draw_item(
        &self,
        frame: &mut Frame,
        context: &EntityContext,
        particles: &mut ParticleSystem,
        is_visible: &VisibilityTest,
        pickup: Pickup,
        position: Vec3,
    ) {
        let model = self.pickup_model(pickup);
        let seconds = (context.game.state.clock as f32 + context.params.tick_fraction) * TICK_SECONDS;
        let is_special = matches!(pickup, Pickup::DoorKey(_) | Pickup::Weapon(_) | Pickup::MegaHealth(_));
        let scale = match pickup {
            Pickup::Health(..=15) | Pickup::Ammunition(Weapon::Pistol, ..=5) => 0.7,
            Pickup::MegaHealth(_) => 1.25,
            _ => 1.0,
        };
        let (lift, yaw) = if is_special {
            (1.6 + 0.25 * libm::sinf(2.0 * seconds), 1.7 * seconds)
        } else {
            (0.0, position.x + 3.0 * position.z)
        };
        let bounds = model.bounds(0);
        let placement = Mat4::from_translation(position + vec3(0.0, lift, 0.0))
            * facing_rotation(yaw)
            * Mat4::from_scale(scale)
            * Mat4::from_translation(-Vec3 { y: bounds.min.y, ..bounds.centre() });
        if is_visible(bounds.transformed(&placement)) {
            // A pickup stands out a little from the dark.
            let tint = context.light_grid.tint_at(position).map(|light| light.max(if is_special { 255 } else { 170 }));
            frame.draws.push(model.draw(
                0,
                context.view.transform * placement,
                DrawState { tint, ..DrawState::solid(model.skin) },
            ));
        }
        particles.shadows.push(Shadow { feet: position, radius: 1.5 * scale, is_on_ground: true });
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
    let EntityContext { game, view, level_context, .. } = context;
    let def = &game.level_def.mover_defs[index as usize];
    let model = def.model as usize;
    let shows_alternate_frames = match def.kind {
        MoverKind::Switch => game.state.movers[index as usize].phase == MoverPhase::Waiting,
        MoverKind::Fixed => def.name.is_some_and(|name| game.state.is_toggled(name)),
        _ => false,
    };
    let Some(clock) = context.clock.filter(|_| shows_alternate_frames || !offset.is_zero()) else {
        return world.add_brush_model(frame, level_context.level, view, model, offset);
    };
    let map_triangle = |corners: [Vertex; 3], emit: &mut dyn FnMut([Vertex; 3])| {
        emit(corners.map(|corner| Vertex { position: (Vec3::from(corner.position) + offset).into(), ..corner }))
    };
    world.add_moved_model(
        frame,
        level_context.level,
        view,
        clock,
        MovedModel { model, shows_alternate_frames, map_triangle },
    )
}
