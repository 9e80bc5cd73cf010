//! Draws the campaign: the world, entities, effects, the weapon and the HUD.

mod actors;
mod automap;
mod feedback;
mod hud;
mod interludes;
mod light;
mod sparks;

use super::effects::ImpactMarks;
use super::insights::{Hull, Workings};
use super::optics::Optics;
use super::scenery::Scenery;
use super::weapon::{Carriage, FLASH_TICKS, HeldWeapon};
use super::{Drawn, Framing, Look, Typeface, scope};
use crate::content::{Library, SkinnedModel};
use crate::device::{Frame, Resources, Size, TextureId, TextureKind, Torch};
use crate::geometry::{Camera, Vec3, flat, turn_between};
use crate::input::TICK_SECONDS;
use crate::shooter::campaign::{self, Game, Progress, SCOPE_SIGHT};
use crate::shooter::{Event, Stage, Weapon};
use crate::world::{Atmosphere, Level};
use actors::Actors;
use anyhow::Result;
use automap::Automap;
use cgmath::{InnerSpace, MetricSpace, VectorSpace, vec3};
use feedback::Feedback;
use hud::Hud;
use light::Ambience;
use sparks::Sparks;
use std::f32::consts::TAU;

/// Fog that hides everything within this distance hides the sky too.
const THICK_FOG_REACH: f32 = 200.0;
const UNDER_WATER: Atmosphere = Atmosphere::Fog { density: 0.035, colour: [22, 52, 58] };
const WARM_LIGHT: [f32; 3] = [1.0, 0.9, 0.72];

pub struct CampaignView {
    scenery: Scenery,
    actors: Actors,
    ambience: Ambience,
    weapons: Vec<HeldWeapon>,
    flash: TextureId,
    mask: TextureId,
    marks: ImpactMarks,
    sparks: Sparks,
    hud: Hud,
    automap: Automap,
    feedback: Feedback,
    /// The player's camera at the last two ticks, the older first.
    cameras: [Camera; 2],
    /// How far the scope has cleared the fog, from 0 to 1.
    clarity: f32,
}

impl CampaignView {
    pub fn load(
        Stage { level, cast }: Stage,
        game: &Game,
        characters: &[SkinnedModel],
        library: &Library,
        typeface: &Typeface,
        resources: &mut Resources,
    ) -> Result<Self> {
        let weapons =
            [Weapon::Pistol, Weapon::Shotgun, Weapon::Rifle].map(|weapon| HeldWeapon::load(weapon, library, resources));
        Ok(Self {
            scenery: Scenery::load(level, library, resources)?.with_facets(level),
            actors: Actors::load(game, cast, characters, library, resources)?,
            ambience: Ambience::of(level),
            weapons: weapons.into_iter().collect::<Result<_>>()?,
            flash: resources.add_texture(library.picture("hud/flash")?, TextureKind::Overlay),
            mask: resources.add_texture(library.picture("hud/scope")?, TextureKind::Overlay),
            marks: ImpactMarks::load(library, resources)?,
            sparks: Sparks::new(level.bounds, resources),
            hud: Hud::load(library, typeface, resources)?,
            automap: Automap::default(),
            feedback: Feedback::default(),
            cameras: [game.camera(); 2],
            clarity: 0.0,
        })
    }

    pub fn notice(&mut self, game: &Game, events: &[Event]) {
        let camera = game.camera();
        let has_leapt =
            game.is_touring() || events.contains(&Event::Skipped) || camera.eye.distance(self.cameras[1].eye) > 4.0;
        self.cameras = [if has_leapt { camera } else { self.cameras[1] }, camera];
        self.clarity = (self.clarity + if game.player().hands.scope().is_some() { 0.06 } else { -0.2 }).clamp(0.0, 1.0);
        self.feedback.tick(events);
        self.sparks.tick(events, &self.ambience);
        for event in events {
            match *event {
                Event::Campaign(campaign::Event::HitWall { at, normal, is_moving: false }) => {
                    self.marks.add(at, normal, |point| game.plan.solids.is_clear(point, point + normal * 1e-3));
                }
                Event::Skipped => self.marks.clear(),
                _ => {}
            }
        }
    }

    fn camera(&self, game: &Game, framing: &Framing) -> Camera {
        let [before, last] = self.cameras;
        let player = game.player();
        let mut camera = Camera { eye: before.eye.lerp(last.eye, framing.share), ..last };
        match framing.pending_look {
            Some([right, up]) if game.state.progress == Progress::Playing => camera.turn(right, up),
            _ => camera.turn(
                turn_between(last.yaw, before.yaw) * (1.0 - framing.share),
                (before.pitch - last.pitch) * (1.0 - framing.share),
            ),
        }
        if framing.look.bob && !game.is_touring() && player.hands.scope().is_none() {
            camera.eye.y -= 0.12 * haste(game) * libm::sinf(player.gait() * TAU).abs();
        }
        framing.camera.unwrap_or(camera)
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size, stage: Stage, game: &Game, framing: &Framing) -> Drawn {
        let look = &framing.look;
        let camera = self.camera(game, framing);
        let player = game.player();
        let is_playing = game.state.progress == Progress::Playing;
        if framing.shows_map && is_playing {
            self.automap.draw(frame, size, stage.level, game, camera);
            self.hud.draw_over_map(frame, size, stage.level, game, look);
            return Drawn::default();
        }
        let scope = framing.scope.or(player.hands.scope());
        let (reach, is_thick) = self.set_fog(frame, stage.level, game, framing);
        let lens = [scope.unwrap_or(look.fov), size.aspect()];
        frame.torch = self.torch(game, look, lens);

        let weapon = &self.weapons[player.hands.weapon() as usize];
        let shows_weapon = look.hud && scope.is_none() && is_playing;
        let carriage = Carriage { aspect: size.aspect(), shift: sway(game, look) };
        let since_shot = self.feedback.since_shot(player.hands.weapon());
        if shows_weapon {
            let ticks_a_frame = [4.0, 9.0, 12.0][player.hands.weapon() as usize];
            let recoil = since_shot.map_or(0.0, |ticks| 1.0 + (ticks as f32 + framing.share) / ticks_a_frame);
            let least = if frame.torch.is_some() { 190 } else { 0 };
            weapon.draw(frame, carriage, self.ambience.tint_at(player.body.feet).map(|light| light.max(least)), recoil);
        }
        let mut drawn = Drawn::default();
        if let Some(optics) = Optics::new(stage.level, camera, lens, reach, framing) {
            drawn.leaves = self.scenery.cull(stage.level, &optics);
            let props = actors::Props { stage, game, optics: &optics, ambience: &self.ambience, framing };
            drawn.objects = self.actors.draw(frame, &props, &mut self.scenery, &mut self.sparks);
            self.scenery.draw(frame, stage.level, &optics, game.state.ticks as f32 * TICK_SECONDS, is_thick);
            if look.hud {
                self.marks.draw(frame, &optics);
            }
            self.sparks.draw(frame, &optics, framing.share, |bounds| self.scenery.may_show(stage.level, bounds));
            let bodies =
                game.state.enemies.iter().filter(|enemy| enemy.life > 0).map(|enemy| Hull::Box(enemy.body.bounds()));
            let workings =
                Workings { level: stage.level, leaves: &self.scenery.shown, scene: &game.scene, optics: &optics };
            look.insights.draw(frame, &workings, bodies);
        }
        if let Some(fov) = scope {
            scope::draw_mask(frame, self.mask, fov, size.aspect());
        }
        if let Some(ticks) = since_shot.filter(|_| shows_weapon && look.flashes) {
            weapon.draw_flash(frame, carriage, self.flash, game.state.ticks.saturating_sub(ticks), ticks);
        }
        if look.hud {
            let props = hud::Props {
                size,
                level: stage.level,
                game,
                look,
                feedback: &self.feedback,
                camera,
                is_scoped: scope.is_some(),
            };
            self.hud.draw(frame, &props, &self.actors);
        }
        drawn
    }

    /// Returns the depth beyond which nothing shows, and whether the fog is thick.
    fn set_fog(&self, frame: &mut Frame, level: &Level, game: &Game, framing: &Framing) -> (f32, bool) {
        let is_submerged = game.player().is_submerged && framing.camera.is_none() && !game.is_touring();
        let atmosphere = if is_submerged { UNDER_WATER } else { level.setting.atmosphere };
        let thinning = 1.0 + (SCOPE_SIGHT - 1.0) * if framing.scope.is_some() { 1.0 } else { self.clarity };
        frame.fog = framing.look.fog_in(atmosphere, thinning);
        frame.background = frame.fog.map_or([0; 3], |fog| fog.colour);
        let reach = frame.fog.map(|fog| fog.curve.reach()).filter(|&reach| reach < THICK_FOG_REACH * thinning);
        (reach.unwrap_or(f32::MAX), reach.is_some())
    }

    fn torch(&self, game: &Game, look: &Look, [fov, aspect]: [f32; 2]) -> Option<Torch> {
        let slope = libm::tanf(fov / 2.0);
        let player = game.player();
        let torch = |strength: f32, reach, spread| Torch {
            colour: WARM_LIGHT.map(|share| share * strength),
            reach,
            spread,
            slopes: [slope * aspect, slope],
        };
        let is_flashing =
            look.flashes && self.feedback.since_shot(player.hands.weapon()).is_some_and(|ticks| ticks < FLASH_TICKS);
        match (player.has_flashlight_on, is_flashing) {
            (true, false) => Some(torch(0.85, 65.0, 0.55)),
            (true, true) => Some(torch(1.0, 65.0, 0.9)),
            (false, true) => Some(torch(0.45, 32.0, 1.3)),
            (false, false) => None,
        }
    }
}

/// The player's speed, from 0 at a stand to 1 at a run.
fn haste(game: &Game) -> f32 {
    (flat(game.player().body.velocity).magnitude() / 32.0).min(1.0)
}

fn sway(game: &Game, look: &Look) -> Vec3 {
    let player = game.player();
    let swing = if look.bob { haste(game) } else { 0.0 };
    let (sin, cos) = libm::sincosf(player.gait() * TAU);
    vec3(0.05 * swing * cos, -0.04 * swing * sin * sin - 0.9 * player.hands.lowering().powi(2), 0.0)
}
