//! Draws the enemies, with the glints that warn of their attacks.

use super::entities::{EntityContext, VisibilityTest};
use super::particles::{ParticleSystem, Shadow};
use crate::content::SkinnedModel;
use crate::device::{Draw, DrawState, Frame, Resources};
use crate::formats::grid::CHARACTER_COUNT;
use crate::geometry::curves::wave;
use crate::geometry::{Bounds, Mat4, yaw_to_direction};
use crate::input::TICK_SECONDS;
use crate::named::Named;
use crate::rules::campaign::{Campaign, ClipTable, DamageSource, EnemyKind};
use crate::rules::shooter::{CharacterModel, facing_rotation};
use crate::view::world::model::RenderModel;
use anyhow::Result;
use cgmath::vec3;

/// A model's floor lies this far below its origin, as in Quake II.
const MODEL_FLOOR: f32 = -2.4;
/// How far the serpent sinks when it dives.
const DIVE_DEPTH: f32 = 12.5;
const WRAITH_OPACITY: f32 = 0.8;
const LANTERN_COLOUR: [u8; 3] = [170, 215, 255];
const VENOM_COLOUR: [u8; 3] = [150, 255, 70];

pub struct EnemyRenderer {
    /// A model for each kind of enemy, or `None` if the level does not use it.
    models: Vec<Option<(RenderModel, ClipTable)>>,
    /// The frame's faded enemies, which must be drawn after the world.
    see_through: Vec<Draw>,
}

/// The colour of a boss's orbs and flames.
pub fn boss_colour(game: &Campaign, source: DamageSource) -> Option<[u8; 3]> {
    let DamageSource::Enemy(index) = source else { return None };
    match game.state.enemies[index as usize].kind {
        EnemyKind::Serpent => Some(VENOM_COLOUR),
        EnemyKind::Watchman => Some(LANTERN_COLOUR),
        _ => None,
    }
}

fn fades(kind: EnemyKind) -> bool {
    matches!(kind, EnemyKind::Wraith | EnemyKind::Watchman)
}

impl EnemyRenderer {
    pub fn load<'a>(
        game: &Campaign,
        character: &dyn Fn(EnemyKind) -> &'a SkinnedModel,
        resources: &mut Resources,
    ) -> Result<Self> {
        let mut load = |kind| {
            let source = character(kind);
            let clips = CharacterModel::from(&source.model).clips;
            Ok((RenderModel::load_frames(source, &|frame| clips.contains_frame(frame), resources)?, clips))
        };
        let is_used = |kind| game.state.enemies.iter().any(|enemy| enemy.kind == kind);
        let models = EnemyKind::ALL.iter().map(|&kind| is_used(kind).then(|| load(kind)).transpose());
        Ok(Self { models: models.collect::<Result<_>>()?, see_through: Vec::with_capacity(16) })
    }

    fn model(&self, kind: EnemyKind) -> &(RenderModel, ClipTable) {
        self.models[kind as usize].as_ref().expect("the level uses it")
    }

    pub fn triangle_count(&self, kind: EnemyKind) -> usize {
        self.model(kind).0.triangle_count
    }

    pub fn add_samples(&self, frame: &mut Frame) {
        for (&kind, (model, _)) in
            EnemyKind::ALL.iter().zip(&self.models).filter_map(|(kind, model)| Some((kind, model.as_ref()?)))
        {
            for blended in [false, true].into_iter().filter(|&blended| !blended || fades(kind)) {
                let state = DrawState { blended, ..DrawState::solid(model.skin) };
                frame.draws.extend([model.sample(state), model.morph_sample(state)]);
            }
        }
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame,
        context: &EntityContext,
        particles: &mut ParticleSystem,
        is_visible: &VisibilityTest,
        index: u32,
    ) {
        let enemy = &context.game.state.enemies[index as usize];
        if enemy.presence == 0.0 {
            return;
        }
        let (model, clips) = self.model(enemy.kind);
        let pose = context.game.state.pose(index, clips, context.params.tick_fraction);
        let [from, to] = [pose.blend.from, pose.blend.to].map(|frame| model.bounds(frame).min.y);
        let floor = match enemy.kind {
            EnemyKind::Serpent => MODEL_FLOOR + DIVE_DEPTH * (1.0 - pose.presence),
            // Each frame of classic's characters stands on the floor by its own box (M6).
            kind if (kind as u8) < CHARACTER_COUNT => from + (to - from) * pose.blend.fraction,
            _ => MODEL_FLOOR,
        };
        let placement = Mat4::from_translation(pose.feet - vec3(0.0, floor, 0.0)) * facing_rotation(pose.yaw);
        let bounds = Bounds::enclosing([pose.blend.from, pose.blend.to].map(|frame| *model.bounds(frame)));
        if is_visible(bounds.transformed(&placement)) {
            let (min_light, opacity) = match enemy.kind {
                EnemyKind::Wraith => (230, WRAITH_OPACITY * pose.presence),
                EnemyKind::Watchman => (190, pose.presence),
                EnemyKind::Serpent => (190, 1.0),
                _ => (0, 1.0),
            };
            let mut tint = context.light_grid.tint_at(pose.feet).map(|light| light.max(min_light));
            tint[3] = (f32::from(tint[3]) * opacity) as u8;
            let state = DrawState { tint, blended: opacity < 1.0, ..DrawState::solid(model.skin) };
            let transform = context.view.transform * placement;
            let draws = model.draw_armed([pose.blend.from, pose.blend.to], pose.blend.fraction, transform, state);
            if state.blended { &mut self.see_through } else { &mut frame.draws }.extend(draws);
        }
        let shadow_radius = match enemy.kind {
            EnemyKind::Wraith | EnemyKind::Eel | EnemyKind::Serpent => None,
            EnemyKind::Watchman => Some(4.0 * pose.presence),
            EnemyKind::Brute => Some(2.6),
            _ => Some(1.8),
        };
        if let Some(radius) = shadow_radius.filter(|_| enemy.health > 0) {
            particles.shadows.push(Shadow { feet: pose.feet, radius, is_on_ground: enemy.body.ground.is_some() });
        }
        if let Some(warning) = enemy.wind_up_fraction().filter(|_| enemy.kind != EnemyKind::Sniper) {
            let (reach, colour) =
                if enemy.kind == EnemyKind::Soldier { (3.0, [255, 230, 160]) } else { (1.3, [255, 70, 40]) };
            let size = if enemy.kind.is_boss() { 1.5 } else { 1.0 };
            let position = pose.feet
                + vec3(0.0, enemy.kind.visible_height() - 1.1, 0.0)
                + yaw_to_direction(pose.yaw) * (reach * size);
            particles.add_glow(position, (0.25 + 0.45 * warning) * size, colour, 0.9 * pose.presence);
        }
    }

    pub fn draw_see_through(&mut self, frame: &mut Frame) {
        frame.draws.append(&mut self.see_through);
    }
}

/// Adds the glints of snipers' sights and of the watchman's lantern, which show through any fog.
pub fn add_far_glints(context: &EntityContext, particles: &mut ParticleSystem) {
    let state = &context.game.state;
    let seconds = (state.clock as f32 + context.params.tick_fraction) * TICK_SECONDS;
    for (index, enemy) in (0..).zip(&state.enemies).filter(|(_, enemy)| enemy.sees_player && enemy.is_awake()) {
        let (position, size, colour) = match state.weak_point(index) {
            Some(lantern) => (lantern.centre(), 0.09 * enemy.presence, LANTERN_COLOUR),
            None if enemy.kind == EnemyKind::Sniper => {
                let twinkle =
                    if context.params.options.flashes { wave(2.0 * seconds + 0.37 * index as f32) } else { 0.0 };
                let size = 0.035 + 0.012 * twinkle + 0.075 * enemy.wind_up_fraction().unwrap_or(0.0);
                (enemy.eye() + yaw_to_direction(enemy.yaw) * 1.5, size, [255, 110, 60])
            }
            None => continue,
        };
        // The owner sees its target, so nothing lies between it and that player.
        let eye = context.view.camera.eye;
        let has_line =
            || context.game.level_def.has_line_of_sight(&context.level.tree, &state.movers, eye, enemy.eye());
        if state.players.len() == 1 || has_line() {
            particles.add_far_star(position, size, colour, context.view);
        }
    }
}
