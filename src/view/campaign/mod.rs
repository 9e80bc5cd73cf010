//! Draws the campaign: the world, entities, effects, the weapon and the HUD.

mod automap;
mod entities;
mod feedback;
mod hud;
mod intermission;
mod light_grid;
mod particles;

use crate::content::{SkinnedModel, Vfs};
use crate::device::{DrawState, Flashlight, Fog, Frame, Resources, Size, TextureId, TextureKind};
use crate::geometry::{Camera, Vec3, without_y, yaw_between};
use crate::input::TICK_SECONDS;
use crate::rules::campaign::{self, Campaign, LevelStatus, SCOPE_SIGHT_FACTOR};
use crate::rules::shooter::{LevelContext, ShooterEvent, Weapon};
use crate::view::debug::views::{CollisionHull, DebugContext};
use crate::view::shooter::decals::ImpactDecals;
use crate::view::shooter::scope;
use crate::view::shooter::weapon::{FLASH_TICKS, HeldWeapon, WeaponPlacement};
use crate::view::ui::overlay;
use crate::view::world::render_view::RenderView;
use crate::view::world::renderer::WorldRenderer;
use crate::view::{FontAtlas, FrameParams, RenderOptions, VisibleCounts};
use crate::world::{Atmosphere, Level};
use anyhow::Result;
use automap::Automap;
use cgmath::{InnerSpace, MetricSpace, VectorSpace, vec3};
use entities::EntityRenderer;
use feedback::Feedback;
use hud::Hud;
use light_grid::LightGrid;
use particles::ParticleSystem;
use std::f32::consts::TAU;

/// Fog that hides everything within this distance hides the sky too.
const THICK_FOG_DISTANCE: f32 = 200.0;
const UNDERWATER_FOG: Atmosphere = Atmosphere::Fog { density: 0.035, colour: [22, 52, 58] };
const FLASHLIGHT_COLOUR: [f32; 3] = [1.0, 0.9, 0.72];

pub struct CampaignView {
    world: WorldRenderer,
    entities: EntityRenderer,
    light_grid: LightGrid,
    weapons: Vec<HeldWeapon>,
    flash: TextureId,
    scope_mask: TextureId,
    decals: ImpactDecals,
    particles: ParticleSystem,
    hud: Hud,
    automap: Automap,
    feedback: Feedback,
    /// The player's camera at the last two ticks, the older first.
    cameras: [Camera; 2],
    /// How far the scope has cleared the fog, from 0 to 1.
    scope_clarity: f32,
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
        let weapons =
            [Weapon::Pistol, Weapon::Shotgun, Weapon::Rifle].map(|weapon| HeldWeapon::load(weapon, vfs, resources));
        Ok(Self {
            world: WorldRenderer::load(level, vfs, resources)?.with_fine_culling(level),
            entities: EntityRenderer::load(game, character_models, characters, vfs, resources)?,
            light_grid: LightGrid::new(level),
            weapons: weapons.into_iter().collect::<Result<_>>()?,
            flash: resources.add_texture(vfs.image("hud/flash")?, TextureKind::Overlay),
            scope_mask: resources.add_texture(vfs.image("hud/scope")?, TextureKind::Overlay),
            decals: ImpactDecals::load(vfs, resources)?,
            particles: ParticleSystem::new(level.bounds, resources),
            hud: Hud::load(vfs, font, resources)?,
            automap: Automap::default(),
            feedback: Feedback::default(),
            cameras: [game.camera(); 2],
            scope_clarity: 0.0,
        })
    }

    /// Call once after each tick, with that tick's events.
    pub fn handle_events(&mut self, game: &Campaign, events: &[ShooterEvent]) {
        let camera = game.camera();
        let is_camera_cut = game.has_camera_override()
            || events.contains(&ShooterEvent::Discontinuity)
            || camera.eye.distance(self.cameras[1].eye) > 4.0;
        self.cameras = [if is_camera_cut { camera } else { self.cameras[1] }, camera];
        self.scope_clarity = (self.scope_clarity
            + if game.player().weapon_state.scope_fov().is_some() { 0.06 } else { -0.2 })
        .clamp(0.0, 1.0);
        self.feedback.tick(events);
        self.particles.tick(events, &self.light_grid);
        for event in events {
            match *event {
                ShooterEvent::Campaign(campaign::CampaignEvent::HitWall { position: at, normal, is_mover: false }) => {
                    self.decals.add(at, normal, |point| {
                        game.level_def.collision_model.has_line_of_sight(point, point + normal * 1e-3)
                    });
                }
                ShooterEvent::Discontinuity => self.decals.clear(),
                _ => {}
            }
        }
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
        game: &Campaign,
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
        let (max_distance, is_thick) = self.set_fog(frame, context.level, game, params);
        let lens = [scope_fov.unwrap_or(options.fov), size.aspect()];
        frame.flashlight = self.flashlight(game, options, lens);

        let weapon = &self.weapons[player.weapon_state.weapon() as usize];
        let shows_weapon = options.hud && scope_fov.is_none() && is_playing;
        let placement = WeaponPlacement { aspect: size.aspect(), offset: weapon_sway(game, options) };
        let since_shot = self.feedback.ticks_since_shot(player.weapon_state.weapon());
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
        if let Some(view) = RenderView::new(context.level, camera, lens, max_distance, params) {
            stats.leaves = self.world.cull(context.level, &view);
            let draw_context = entities::EntityContext {
                level_context: context,
                game,
                view: &view,
                light_grid: &self.light_grid,
                params,
            };
            stats.objects = self.entities.draw(frame, &draw_context, &mut self.world, &mut self.particles);
            self.world.draw(frame, &view, game.state.ticks as f32 * TICK_SECONDS, is_thick);
            if options.hud {
                self.decals.draw(frame, &view);
            }
            self.particles
                .draw(frame, &view, params.tick_fraction, |bounds| self.world.is_in_pvs(context.level, bounds));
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
            weapon.draw_flash(frame, placement, self.flash, game.state.ticks.saturating_sub(ticks), ticks);
        }
        if options.hud {
            let draw_context = hud::HudContext {
                size,
                level: context.level,
                game,
                options,
                feedback: &self.feedback,
                camera,
                is_scoped: scope_fov.is_some(),
            };
            self.hud.draw(frame, &draw_context, &self.entities);
        }
        stats
    }

    /// Samples of all that `draw` can draw in this level: above and under water, with the flashlight off and on.
    pub fn warm_up_frames(&self, level: &Level, game: &Campaign, params: &FrameParams) -> Vec<Frame> {
        const ANY_BEAM: Flashlight =
            Flashlight { colour: FLASHLIGHT_COLOUR, range: 1.0, spread: 1.0, half_fov_tangents: [1.0; 2] };
        let has_liquids = game.level_def.collision_model.brushes().iter().any(|brush| brush.contents.is_liquid());
        let underwater = has_liquids.then_some(UNDERWATER_FOG);
        let mut frames = Vec::new();
        for atmosphere in [level.info.atmosphere].into_iter().chain(underwater) {
            for flashlight in [None, Some(ANY_BEAM)] {
                let mut frame = Frame { flashlight, ..params.warm_up_frame(params.options.fog_for(atmosphere, 1.0)) };
                self.add_samples(&mut frame, level);
                frames.push(frame);
            }
        }
        frames
    }

    fn add_samples(&self, frame: &mut Frame, level: &Level) {
        self.world.add_samples(frame, level, thick_fog_depth(frame.fog, 1.0).is_some());
        self.entities.add_samples(frame);
        for weapon in &self.weapons {
            frame.draws.extend([weapon.model.sample(weapon.state()), weapon.model.morph_sample(weapon.state())]);
        }
        for state in [
            self.decals.state(),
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

    /// Returns the depth beyond which nothing shows, and whether the fog is thick.
    fn set_fog(&self, frame: &mut Frame, level: &Level, game: &Campaign, params: &FrameParams) -> (f32, bool) {
        let is_submerged =
            game.player().is_submerged && params.camera_override.is_none() && !game.has_camera_override();
        let atmosphere = if is_submerged { UNDERWATER_FOG } else { level.info.atmosphere };
        let range_scale =
            1.0 + (SCOPE_SIGHT_FACTOR - 1.0) * if params.scope_fov.is_some() { 1.0 } else { self.scope_clarity };
        frame.fog = params.options.fog_for(atmosphere, range_scale);
        frame.background = frame.fog.map_or([0; 3], |fog| fog.colour);
        let max_distance = thick_fog_depth(frame.fog, range_scale);
        (max_distance.unwrap_or(f32::MAX), max_distance.is_some())
    }

    fn flashlight(&self, game: &Campaign, options: &RenderOptions, [fov, aspect]: [f32; 2]) -> Option<Flashlight> {
        let slope = libm::tanf(fov / 2.0);
        let player = game.player();
        let beam = |strength: f32, range, spread| Flashlight {
            colour: FLASHLIGHT_COLOUR.map(|channel| channel * strength),
            range,
            spread,
            half_fov_tangents: [slope * aspect, slope],
        };
        let is_flashing = options.flashes
            && self.feedback.ticks_since_shot(player.weapon_state.weapon()).is_some_and(|ticks| ticks < FLASH_TICKS);
        match (player.has_flashlight_on, is_flashing) {
            (true, false) => Some(beam(0.85, 65.0, 0.55)),
            (true, true) => Some(beam(1.0, 65.0, 0.9)),
            (false, true) => Some(beam(0.45, 32.0, 1.3)),
            (false, false) => None,
        }
    }
}

/// The depth at which the fog hides everything, if it is thick.
fn thick_fog_depth(fog: Option<Fog>, range_scale: f32) -> Option<f32> {
    fog.map(|fog| fog.curve.opaque_depth()).filter(|&depth| depth < THICK_FOG_DISTANCE * range_scale)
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
