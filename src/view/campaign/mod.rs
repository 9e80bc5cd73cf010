//! Draws the campaign: the world, entities, effects, the weapon and the HUD.

mod automap;
mod bursts;
mod effects;
mod entities;
mod feedback;
mod fog;
mod history;
mod hud;
mod intermission;
mod light_grid;
mod particles;

pub use history::EventHistory;

use crate::content::{SkinnedModel, Vfs};
use crate::device::{DrawState, Flashlight, Frame, Resources, Size, TextureId, TextureKind};
use crate::geometry::{Camera, Vec3, without_y, yaw_between};
use crate::input::{TICK_SECONDS, TICKS_PER_SECOND};
use crate::rules::campaign::{Campaign, LevelStatus};
use crate::rules::shooter::{LevelContext, ShooterEvent, Weapon};
use crate::view::debug::views::{CollisionHull, DebugContext};
use crate::view::shooter::decals::ImpactDecals;
use crate::view::shooter::scope;
use crate::view::shooter::weapon::{FLASH_TICKS, HeldWeapon, WeaponPlacement};
use crate::view::ui::overlay;
use crate::view::world::render_view::RenderView;
use crate::view::world::renderer::WorldRenderer;
use crate::view::{FontAtlas, FrameParams, RenderOptions, VisibleCounts};
use crate::world::Level;
use anyhow::Result;
use automap::Automap;
use cgmath::{InnerSpace, MetricSpace, VectorSpace, vec3};
use effects::{EffectContext, Effects};
use entities::EntityRenderer;
use feedback::Feedback;
use fog::{FogModel, FrameFog};
use hud::Hud;
use light_grid::LightGrid;
use particles::ParticleSystem;
use std::f32::consts::TAU;

const FLASHLIGHT_COLOUR: [f32; 3] = [1.0, 0.9, 0.72];

pub struct CampaignView {
    world: WorldRenderer,
    entities: EntityRenderer,
    light_grid: LightGrid,
    weapons: Vec<HeldWeapon>,
    flash: TextureId,
    scope_mask: TextureId,
    decal_state: DrawState,
    fog: FogModel,
    /// `None` under rules 1, whose picture stays as it was.
    effects: Option<Effects>,
    particles: ParticleSystem,
    hud: Hud,
    automap: Automap,
    /// The player's camera at the last two ticks, the older first.
    cameras: [Camera; 2],
}

impl CampaignView {
    pub fn load(
        LevelContext { level, models: character_models }: LevelContext,
        game: &Campaign,
        characters: &[SkinnedModel],
        vfs: &Vfs,
        font: &FontAtlas,
        resources: &mut Resources,
    ) -> Result<Self> {
        let has_effects = game.level_def.rules.ruleset().has_effects;
        let weapons = [Weapon::Pistol, Weapon::Shotgun, Weapon::Rifle].map(|weapon| {
            HeldWeapon::load(weapon, vfs, resources)
                .map(|held| if has_effects { held.with_flash_off_target() } else { held })
        });
        let light_grid = LightGrid::new(level);
        Ok(Self {
            world: WorldRenderer::load_for_campaign(level, has_effects, vfs, resources)?,
            entities: EntityRenderer::load(game, character_models, characters, vfs, resources)?,
            fog: FogModel::new(level, has_effects),
            effects: has_effects.then(|| Effects::load(level, game, &light_grid, vfs, resources)).transpose()?,
            light_grid,
            weapons: weapons.into_iter().collect::<Result<_>>()?,
            flash: resources.add_texture(vfs.image("hud/flash")?, TextureKind::Overlay),
            scope_mask: resources.add_texture(vfs.image("hud/scope")?, TextureKind::Overlay),
            decal_state: ImpactDecals::load_state(vfs, resources)?,
            particles: ParticleSystem::new(resources),
            hud: Hud::load(vfs, font, resources)?,
            automap: Automap::default(),
            cameras: [game.camera(); 2],
        })
    }

    /// Call once after each tick, with that tick's events.
    pub fn handle_events(&mut self, game: &Campaign, events: &[ShooterEvent]) {
        let camera = game.camera();
        let is_camera_cut = game.has_camera_override()
            || events.contains(&ShooterEvent::Discontinuity)
            || camera.eye.distance(self.cameras[1].eye) > 4.0;
        self.cameras = [if is_camera_cut { camera } else { self.cameras[1] }, camera];
    }

    fn camera(&self, game: &Campaign, params: &FrameParams) -> Camera {
        let [before, last] = self.cameras;
        let player = game.player();
        let mut camera = Camera { eye: before.eye.lerp(last.eye, params.tick_fraction), ..last };
        match params.pending_look {
            Some([right, up]) if game.state.status == LevelStatus::Playing => camera.turn(right, up),
            _ => camera.turn(
                yaw_between(last.yaw, before.yaw) * (1.0 - params.tick_fraction),
                (before.pitch - last.pitch) * (1.0 - params.tick_fraction),
            ),
        }
        if params.options.bob && !game.has_camera_override() && player.weapon_state.scope_fov().is_none() {
            camera.eye.y -= 0.12 * speed_fraction(game) * libm::sinf(player.stride_phase() * TAU).abs();
        }
        params.camera_override.unwrap_or(camera)
    }

    pub fn draw(
        &mut self,
        frame: &mut Frame,
        size: Size,
        context: LevelContext,
        (game, history): (&Campaign, &EventHistory),
        params: &FrameParams,
    ) -> VisibleCounts {
        params.begin(frame);
        let options = &params.options;
        let camera = self.camera(game, params);
        let player = game.player();
        let is_playing = game.state.status == LevelStatus::Playing;
        if params.shows_map && is_playing {
            self.automap.draw(frame, size, context.level, game, camera);
            self.hud.draw_over_map(frame, size, context.level, game, options);
            return VisibleCounts::default();
        }
        let scope_fov = params.scope_fov.or(player.weapon_state.scope_fov());
        let lens = [scope_fov.unwrap_or(options.fov), size.aspect()];
        let seconds =
            (game.state.ticks as f64 - 1.0 + f64::from(params.tick_fraction)).max(0.0) / f64::from(TICKS_PER_SECOND);
        let scope_clarity = if params.scope_fov.is_some() { 1.0 } else { history.scope_clarity };
        let fog = self.fog.at(game, params, (camera, lens), seconds, scope_clarity);
        fog.apply(frame);
        frame.flashlight = flashlight(game, &history.feedback, options, lens);
        if let Some(effects) = &mut self.effects {
            effects.lights.update(game, seconds, options, &mut self.light_grid.switch_changes);
        }

        let weapon = &self.weapons[player.weapon_state.weapon() as usize];
        let shows_weapon = options.hud && scope_fov.is_none() && is_playing;
        let placement = WeaponPlacement { aspect: size.aspect(), offset: weapon_sway(game, options) };
        let since_shot = history.feedback.ticks_since_shot(player.weapon_state.weapon());
        if shows_weapon {
            let ticks_per_frame = [4.0, 9.0, 12.0][player.weapon_state.weapon() as usize];
            let recoil = since_shot.map_or(0.0, |ticks| 1.0 + (ticks as f32 + params.tick_fraction) / ticks_per_frame);
            let min_light = if frame.flashlight.is_some() { 190 } else { 0 };
            weapon.draw(
                frame,
                placement,
                self.light_grid.tint_at(player.body.feet).map(|light| light.max(min_light)),
                recoil,
            );
        }
        let mut stats = VisibleCounts::default();
        if let Some(view) = RenderView::new(context.level, camera, lens, fog.cut_off.unwrap_or(f32::MAX), params) {
            let scene = EffectContext { level: context.level, game, view: &view, fog: &fog, seconds };
            stats = self.draw_scene(frame, context, &scene, history, params);
            let hulls = game
                .state
                .enemies
                .iter()
                .filter(|enemy| enemy.health > 0)
                .map(|enemy| CollisionHull::Box(enemy.body.bounds()));
            let debug_context = DebugContext {
                level: context.level,
                leaves: &self.world.visible_leaves,
                scene: &game.scene,
                view: &view,
            };
            options.debug_views.draw(frame, &debug_context, hulls);
        }
        if let Some(fov) = scope_fov {
            scope::draw_mask(frame, self.scope_mask, fov, size.aspect());
        }
        if let Some(ticks) = since_shot.filter(|_| shows_weapon && options.flashes) {
            self.weapons[player.weapon_state.weapon() as usize].draw_flash(
                frame,
                placement,
                self.flash,
                game.state.ticks.saturating_sub(ticks),
                ticks,
            );
        }
        if options.hud {
            let draw_context = hud::HudContext {
                size,
                level: context.level,
                game,
                options,
                feedback: &history.feedback,
                camera,
                is_scoped: scope_fov.is_some(),
            };
            self.hud.draw(frame, &draw_context, &self.entities);
        }
        stats
    }

    fn draw_scene(
        &mut self,
        frame: &mut Frame,
        level_context: LevelContext,
        scene @ &EffectContext { level, game, view, fog, seconds }: &EffectContext,
        history: &EventHistory,
        params: &FrameParams,
    ) -> VisibleCounts {
        let Self { world, entities, effects, particles, light_grid, .. } = self;
        let leaves = world.cull(level, view);
        let effect_triangles =
            effects.as_mut().map_or(0, |effects| effects.gather(frame, scene, world, &history.splashes));
        let clock = effects.as_ref().map(|effects| effects.lights.clock(seconds, view));
        let context =
            entities::EntityContext { level_context, game, view, light_grid, params, clock, effect_triangles };
        let objects = entities.draw(frame, &context, world, particles);
        match clock {
            Some(clock) => world.draw_with_effects(frame, level, view, clock, (&fog.sky, fog.cut_off.is_some())),
            None => world.draw(frame, view, game.state.ticks as f32 * TICK_SECONDS, fog.cut_off.is_some()),
        }
        if params.options.hud {
            history.decals.draw(frame, view, self.decal_state);
        }
        match effects {
            Some(effects) => {
                effects.draw_shadows(frame, scene, particles.shadows.drain(..));
                world.draw_see_through(frame, view);
                effects.draw_sprites(frame, view);
            }
            None => particles.draw_flat_shadows(frame, view),
        }
        let is_visible = |bounds: &_| view.is_in_frustum(bounds) && world.is_in_pvs(level, bounds);
        particles
            .add_bursts(&history.bursts, params.tick_fraction, is_visible, |position| light_grid.tint_at(position));
        particles.draw(frame, view);
        VisibleCounts { leaves, objects }
    }

    /// Samples of all that `draw` can draw in this level: in each fog, with the flashlight off and on.
    pub fn warm_up_frames(&self, level: &Level, game: &Campaign, params: &FrameParams) -> Vec<Frame> {
        const ANY_BEAM: Flashlight =
            Flashlight { colour: FLASHLIGHT_COLOUR, range: 1.0, spread: 1.0, half_fov_tangents: [1.0; 2] };
        let mut frames = Vec::new();
        for fog in self.fog.samples(game, &params.options) {
            for flashlight in [None, Some(ANY_BEAM)] {
                let mut frame = Frame { flashlight, ..params.warm_up_frame(None) };
                fog.apply(&mut frame);
                self.add_samples(&mut frame, level, &fog);
                frames.push(frame);
            }
        }
        frames
    }

    fn add_samples(&self, frame: &mut Frame, level: &Level, fog: &FrameFog) {
        self.world.add_samples(frame, level, fog.cut_off.is_some());
        if let Some(effects) = &self.effects {
            self.world.add_effect_samples(frame);
            effects.add_samples(frame);
        }
        self.entities.add_samples(frame);
        for weapon in &self.weapons {
            frame.draws.extend([weapon.model.sample(weapon.state()), weapon.model.morph_sample(weapon.state())]);
        }
        for state in [
            self.decal_state,
            self.particles.state(false),
            self.particles.state(true),
            HeldWeapon::flash_state(self.flash),
            DrawState::overlay(self.scope_mask),
        ] {
            frame.push_sample(state);
        }
        self.hud.add_samples(frame);
        frame.push_sample(overlay::FLAT_COLOUR);
    }
}

fn flashlight(
    game: &Campaign,
    feedback: &Feedback,
    options: &RenderOptions,
    [fov, aspect]: [f32; 2],
) -> Option<Flashlight> {
    let slope = libm::tanf(fov / 2.0);
    let player = game.player();
    let beam = |strength: f32, range, spread| Flashlight {
        colour: FLASHLIGHT_COLOUR.map(|channel| channel * strength),
        range,
        spread,
        half_fov_tangents: [slope * aspect, slope],
    };
    let is_flashing = options.flashes
        && feedback.ticks_since_shot(player.weapon_state.weapon()).is_some_and(|ticks| ticks < FLASH_TICKS);
    match (player.has_flashlight_on, is_flashing) {
        (true, false) => Some(beam(0.85, 65.0, 0.55)),
        (true, true) => Some(beam(1.0, 65.0, 0.9)),
        (false, true) => Some(beam(0.45, 32.0, 1.3)),
        (false, false) => None,
    }
}

/// The player's speed, from 0 at a stand to 1 at a run.
fn speed_fraction(game: &Campaign) -> f32 {
    (without_y(game.player().body.velocity).magnitude() / 32.0).min(1.0)
}

fn weapon_sway(game: &Campaign, options: &RenderOptions) -> Vec3 {
    let player = game.player();
    let swing = if options.bob { speed_fraction(game) } else { 0.0 };
    let (sin, cos) = libm::sincosf(player.stride_phase() * TAU);
    vec3(0.05 * swing * cos, -0.04 * swing * sin * sin - 0.9 * player.weapon_state.lowered_fraction().powi(2), 0.0)
}
