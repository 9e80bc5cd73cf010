//! A level's decorations as they are drawn. Each is a function of the time and the game's state alone.

mod beams;
mod emitters;
mod gulls;
mod halos;
mod light_levels;
mod rain;
mod shadows;
mod splashes;
mod sprites;
mod sway;

pub use splashes::Splashes;

use super::fog::FrameFog;
use super::light_grid::LightGrid;
use super::particles::Shadow;
use super::players::PlayerPoses;
use super::story::CutsceneMoment;
use crate::content::Vfs;
use crate::device::{DrawState, EffectsLevel, Frame, Resources, TextureId};
use crate::geometry::Bounds;
use crate::input::MAX_PLAYERS;
use crate::rules::campaign::{Campaign, ProjectileKind};
use crate::view::world::render_view::RenderView;
use crate::view::world::renderer::WorldRenderer;
use crate::world::{Decoration, Level, StyleId};
use anyhow::Result;
use beams::Beam;
use emitters::Emitter;
use gulls::Flock;
use halos::Halo;
use light_levels::LightLevels;
use rain::Rain;
use sprites::Sprites;
use sway::SwayingModel;

/// The triangles of the sky's backdrop, and an allowance for the splitting of its faces.
const SKY_TRIANGLES: usize = 400;

pub struct EffectContext<'a> {
    pub level: &'a Level,
    pub game: &'a Campaign,
    pub cutscene: Option<CutsceneMoment<'a>>,
    pub view: &'a RenderView,
    pub fog: &'a FrameFog,
    pub poses: &'a PlayerPoses,
    pub tick_fraction: f32,
    pub seconds: f64,
}

enum Effect {
    Emitter(Emitter),
    Halo(Halo),
    Beam(Beam),
    Rain(Rain),
    Flock(Flock),
    Sway(SwayingModel),
}

struct PlacedEffect {
    effect: Effect,
    /// A box round all that the effect draws.
    bounds: Bounds,
    style: StyleId,
}

pub struct Effects {
    pub lights: LightLevels,
    placed: Vec<PlacedEffect>,
    sprites: Sprites,
}

impl Effects {
    pub fn load(
        level: &Level,
        game: &Campaign,
        light_grid: &LightGrid,
        vfs: &Vfs,
        resources: &mut Resources,
    ) -> Result<Self> {
        let mut placed = Vec::new();
        let viewpoints = if game.level_def.multiplayer.is_some() { MAX_PLAYERS } else { 1 };
        for (seed, decoration @ &Decoration { style, .. }) in (1..).zip(&level.info.effects.decorations) {
            let light = light_grid.tint_at(decoration.bounds.centre());
            let mut add = |bounds, effect| placed.push(PlacedEffect { effect, bounds, style });
            if let Some(emitter) = Emitter::read(decoration, seed, light, &level.collision) {
                add(emitter.bounds(), Effect::Emitter(emitter));
            }
            if let Some(halo) = Halo::read(decoration) {
                add(halo.bounds(), Effect::Halo(halo));
            }
            match decoration.properties.class() {
                "info_beam" => {
                    let beam = Beam::read(decoration);
                    add(beam.bounds(), Effect::Beam(beam));
                }
                "func_rain" => add(decoration.bounds, Effect::Rain(Rain::read(decoration, viewpoints))),
                "info_gulls" => {
                    let flock = Flock::read(decoration, seed);
                    add(flock.bounds(), Effect::Flock(flock));
                }
                _ => {}
            }
            if let Some(model) = SwayingModel::read(decoration, seed) {
                add(model.bounds(), Effect::Sway(model));
            }
        }
        Ok(Self { lights: LightLevels::new(level, game), placed, sprites: Sprites::load(vfs, resources)? })
    }

    /// Draws what is opaque and collects the sprites. Returns how many triangles that will make in all.
    pub fn gather(
        &mut self,
        frame: &mut Frame,
        context: &EffectContext,
        world: &mut WorldRenderer,
        splashes: &Splashes,
    ) -> usize {
        let &EffectContext { level, view, seconds, .. } = context;
        let is_high = view.effects == EffectsLevel::High;
        let sprites = &mut self.sprites;
        let clock = self.lights.clock(seconds, view);
        let mut triangles = SKY_TRIANGLES;
        sprites.begin(view);
        for PlacedEffect { effect, bounds, style } in &mut self.placed {
            let brightness = clock.light_levels[usize::from(style.0)];
            let is_visible = || view.is_in_frustum(bounds) && world.is_visible(level, view, bounds);
            match effect {
                Effect::Sway(model) if is_visible() => triangles += model.draw(frame, context, world, clock),
                _ if !self.lights.is_on(*style) => {}
                Effect::Emitter(emitter) if is_visible() => emitter.add_sprites(sprites, context),
                Effect::Halo(halo) if is_high && is_visible() => halo.add_sprite(sprites, context, brightness),
                // A beam shows from far beyond the fog's cut-off.
                Effect::Beam(beam) if is_high && world.is_in_pvs(level, bounds) => {
                    beam.add_sprites(sprites, context, brightness)
                }
                Effect::Rain(rain) if is_visible() => rain.add_sprites(sprites, context),
                Effect::Flock(flock) if is_visible() => triangles += flock.draw(frame, context),
                _ => {}
            }
        }
        for (seed, projectile) in (0..).zip(&context.game.state.projectiles) {
            if let Some(flames) = projectile.filter(|projectile| projectile.kind == ProjectileKind::Flames) {
                let emitter = Emitter::burning_ground(&flames, context.game, seed);
                if view.is_in_frustum(&emitter.bounds()) && world.is_visible(level, view, &emitter.bounds()) {
                    emitter.add_sprites(sprites, context);
                    emitter.add_ground_glow(sprites, context);
                }
            }
        }
        splashes.add_sprites(sprites, context);
        if is_high && context.cutscene.is_none() {
            beams::add_flashlight_cone(sprites, context);
        }
        beams::add_other_flashlights(sprites, context);
        triangles + 2 * sprites.count()
    }

    pub fn draw_shadows(&self, frame: &mut Frame, context: &EffectContext, shadows: impl Iterator<Item = Shadow>) {
        let quads = shadows.filter_map(|shadow| shadows::quad_under(&shadow, context));
        frame.push_quads(quads, context.view.decal_transform, self.sprites.state);
    }

    pub fn draw_sprites(&mut self, frame: &mut Frame, view: &RenderView) {
        self.sprites.draw(frame, view);
    }

    pub fn add_samples(&self, frame: &mut Frame) {
        frame.push_sample(self.sprites.state);
        frame.push_sample(DrawState::solid(TextureId::WHITE));
    }
}
