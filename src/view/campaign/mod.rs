//! Draws the campaign: the world, entities, effects, the weapon and the HUD.

mod automap;
mod bursts;
mod compass;
mod effects;
mod enemies;
mod entities;
mod feedback;
mod fog;
mod history;
mod hud;
mod intermission;
mod light_grid;
mod match_hud;
mod messages;
mod particles;
mod pickups;
mod players;
mod scoreboard;
mod seats;
mod split_screen;
mod story;
mod totals;

pub use automap::MapView;
pub use history::EventHistory;
pub use seats::Seats;
pub use story::Story;
pub use totals::Totals;

use crate::content::{SkinnedModel, Vfs};
use crate::device::{DrawState, Flashlight, Frame, Resources, Size, TextureId, TextureKind};
use crate::geometry::{Camera, Vec3, without_y, yaw_between};
use crate::input::{MAX_PLAYERS, TICK_SECONDS, TICKS_PER_SECOND};
use crate::rules::campaign::{Campaign, EnemyKind, LevelStatus, WEAPONS};
use crate::rules::shooter::ShooterEvent;
use crate::view::debug::views::{CollisionHull, DebugContext};
use crate::view::debug::wiring::draw_wiring;
use crate::view::figure::{GHOST_STATE, draw_ghost};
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
use fog::{FogModel, FrameFog};
use hud::{Hud, HudContext};
use light_grid::LightGrid;
use particles::ParticleSystem;
use players::PlayerPoses;
use seats::player_colour;
use std::f32::consts::TAU;
use story::CutsceneMoment;

const RULES_1_WEAPON_COUNT: usize = 3;
const GHOST_HEIGHT: f32 = 5.6;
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
    /// Each player's camera at the last two ticks, the older first.
    cameras: [[Camera; 2]; MAX_PLAYERS],
    poses: PlayerPoses,
}

impl CampaignView {
    pub fn load<'a>(
        level: &Level,
        game: &Campaign,
        character: &dyn Fn(EnemyKind) -> &'a SkinnedModel,
        vfs: &Vfs,
        font: &FontAtlas,
        resources: &mut Resources,
    ) -> Result<Self> {
        let has_effects = game.level_def.rules.ruleset().has_effects;
        let weapon_count =
            if game.level_def.rules.ruleset().has_full_combat { WEAPONS.len() } else { RULES_1_WEAPON_COUNT };
        let weapons = WEAPONS[..weapon_count].iter().map(|&weapon| {
            HeldWeapon::load(weapon, vfs, resources)
                .map(|held| if has_effects { held.with_flash_off_target() } else { held })
        });
        let weapons = weapons.collect::<Result<_>>()?;
        let light_grid = LightGrid::new(level);
        Ok(Self {
            world: WorldRenderer::load_for_campaign(level, has_effects, vfs, resources)?,
            entities: EntityRenderer::load(game, character, vfs, resources)?,
            fog: FogModel::new(level, has_effects),
            effects: has_effects.then(|| Effects::load(level, game, &light_grid, vfs, resources)).transpose()?,
            light_grid,
            weapons,
            flash: resources.add_texture(vfs.image("hud/flash")?, TextureKind::Overlay),
            scope_mask: resources.add_texture(vfs.image("hud/scope")?, TextureKind::Overlay),
            decal_state: ImpactDecals::load_state(vfs, resources)?,
            particles: ParticleSystem::new(resources),
            hud: Hud::load(vfs, font, resources)?,
            automap: Automap::default(),
            cameras: std::array::from_fn(|index| {
                [game.state.players.get(index).map_or(game.camera(), |player| game.camera_of(player)); 2]
            }),
            poses: PlayerPoses::new(game),
        })
    }

    /// Call once after each tick, with that tick's events.
    pub fn handle_events(&mut self, game: &Campaign, events: &[ShooterEvent]) {
        let is_cut = game.has_camera_override() || events.contains(&ShooterEvent::Discontinuity);
        for (cameras, player) in self.cameras.iter_mut().zip(game.state.players.iter()) {
            let camera = game.camera_of(player);
            *cameras = [if is_cut || camera.eye.distance(cameras[1].eye) > 4.0 { camera } else { cameras[1] }, camera];
        }
        self.poses.tick(game, is_cut);
    }

    fn camera(&self, game: &Campaign, params: &FrameParams) -> Camera {
        let [before, last] = self.cameras[game.viewpoint.index()];
        let player = game.player();
        let mut camera = Camera { eye: before.eye.lerp(last.eye, params.tick_fraction), ..last };
        match params.pending_look {
            Some([right, up]) if game.state.status == LevelStatus::Playing && player.is_alive() => {
                camera.turn(right, up)
            }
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
        level: &Level,
        (game, history, story): (&Campaign, &EventHistory, &Story),
        params: &FrameParams,
    ) -> VisibleCounts {
        params.begin(frame);
        let options = &params.options;
        let cutscene = story.cutscene(game, params.tick_fraction).filter(|_| !game.has_camera_override());
        let fixed_camera = cutscene.map(CutsceneMoment::camera).or(story.intermission_camera(game));
        let camera = fixed_camera.unwrap_or_else(|| self.camera(game, params));
        let player = game.player();
        let is_playing = game.state.status == LevelStatus::Playing && cutscene.is_none() && player.is_alive();
        let scope_fov = params.scope_fov.or(player.weapon_state.scope_fov());
        let fov = scope_fov.unwrap_or(options.campaign_fov(game.level_def.rules));
        let feedback = history.feedback(game.viewpoint);
        let poses = self.poses;
        let hud_context = HudContext {
            size,
            level,
            game,
            story,
            params,
            feedback,
            history,
            poses: &poses,
            camera,
            fov,
            cutscene,
            is_scoped: scope_fov.is_some(),
        };
        if params.shows_map && is_playing && !game.level_def.is_arena() {
            self.automap.draw(frame, &hud_context);
            self.hud.draw_over_map(frame, &hud_context, &self.entities.pickups);
            return VisibleCounts::default();
        }
        let lens = [fov, size.aspect()];
        // The opening runs while the rules stand still.
        let opening_ticks = cutscene.filter(|_| !game.is_completed()).map(|opening| f64::from(opening.ticks));
        let ticks = opening_ticks.unwrap_or(game.state.ticks as f64 - 1.0 + f64::from(params.tick_fraction));
        let seconds = ticks.max(0.0) / f64::from(TICKS_PER_SECOND);
        let scope_clarity = if params.scope_fov.is_some() { 1.0 } else { history.scope_clarity(game.viewpoint) };
        let fog = self.fog.at((game, cutscene), params, (camera, lens), seconds, scope_clarity);
        fog.apply(frame);
        let weapon = &self.weapons[player.weapon_state.weapon() as usize];
        let since_shot = feedback.ticks_since_shot(player.weapon_state.weapon());
        let is_flashing = options.flashes && weapon.has_flash() && since_shot.is_some_and(|ticks| ticks < FLASH_TICKS);
        frame.flashlight = flashlight(player.has_flashlight_on, is_flashing, lens).filter(|_| cutscene.is_none());
        if let Some(effects) = &mut self.effects {
            effects.lights.update((game, cutscene), seconds, options, &mut self.light_grid.switch_changes);
        }

        let shows_weapon = options.hud && scope_fov.is_none() && is_playing;
        let placement = WeaponPlacement { aspect: size.aspect(), offset: weapon_sway(game, options) };
        if shows_weapon {
            let recoil =
                since_shot.map_or(0.0, |ticks| 1.0 + (ticks as f32 + params.tick_fraction) / weapon.ticks_per_frame);
            let min_light = if frame.flashlight.is_some() { 190 } else { 0 };
            weapon.draw(
                frame,
                placement,
                self.light_grid.tint_at(player.body.feet).map(|light| light.max(min_light)),
                recoil,
            );
        }
        let mut stats = VisibleCounts::default();
        if let Some(view) = RenderView::new(level, camera, lens, fog.cut_off.unwrap_or(f32::MAX), params) {
            let scene = EffectContext {
                level,
                game,
                cutscene,
                view: &view,
                fog: &fog,
                poses: &poses,
                tick_fraction: params.tick_fraction,
                seconds,
            };
            stats = self.draw_scene(frame, &scene, history, params);
            let hulls = game
                .state
                .enemies
                .iter()
                .filter(|enemy| enemy.health > 0)
                .map(|enemy| CollisionHull::Box(enemy.body.bounds()));
            let debug_context =
                DebugContext { level, leaves: &self.world.visible_leaves, scene: &game.scene, view: &view };
            options.debug_views.draw(frame, &debug_context, hulls);
            draw_wiring(frame, size, options.debug_views, game, &view);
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
            self.hud.draw(frame, &hud_context, &self.entities.pickups);
        }
        stats
    }

    fn draw_scene(
        &mut self,
        frame: &mut Frame,
        scene @ &EffectContext { level, game, view, fog, poses, seconds, .. }: &EffectContext,
        history: &EventHistory,
        params: &FrameParams,
    ) -> VisibleCounts {
        let Self { world, entities, effects, particles, light_grid, .. } = self;
        let leaves = world.cull(level, view);
        let effect_triangles =
            effects.as_mut().map_or(0, |effects| effects.gather(frame, scene, world, &history.splashes));
        let clock = effects.as_ref().map(|effects| effects.lights.clock(seconds, view));
        let context =
            entities::EntityContext { level, game, view, light_grid, params, history, poses, clock, effect_triangles };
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
        entities.enemies.draw_see_through(frame);
        draw_ghost(frame, params.ghost, GHOST_HEIGHT, &view.camera, view.transform);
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
            GHOST_STATE,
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

fn flashlight(is_on: bool, is_flashing: bool, [fov, aspect]: [f32; 2]) -> Option<Flashlight> {
    let slope = libm::tanf(fov / 2.0);
    let beam = |strength: f32, range, spread| Flashlight {
        colour: FLASHLIGHT_COLOUR.map(|channel| channel * strength),
        range,
        spread,
        half_fov_tangents: [slope * aspect, slope],
    };
    match (is_on, is_flashing) {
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
