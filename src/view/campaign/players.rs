//! Draws the other players: a figure, a coat in the player's colour, the weapon in hand, and what glints.

use super::entities::{EntityContext, VisibilityTest};
use super::particles::{ParticleSystem, Shadow};
use super::player_colour;
use crate::content::Vfs;
use crate::device::{DrawState, Frame, Resources};
use crate::geometry::{Mat4, Vec3, without_y, yaw_between, yaw_to_direction};
use crate::input::{MAX_PLAYERS, TICK_SECONDS};
use crate::named::Named;
use crate::rules::campaign::{Campaign, CampaignPlayer, FrameBlend, PlayerId, PowerUp, SCOPE_SIGHT_FACTOR, WEAPONS};
use crate::rules::shooter::{Weapon, facing_rotation, sequences};
use crate::view::shooter::weapon::FLASH_TICKS;
use crate::view::world::model::RenderModel;
use anyhow::Result;
use cgmath::{InnerSpace, MetricSpace, VectorSpace, Zero, vec3};
use std::ops::RangeInclusive;

/// The model's floor lies this far below its origin.
const MODEL_FLOOR: f32 = 2.4;
const DYING_TICKS: f32 = 70.0;
const RECOIL_TICKS: f32 = 24.0;
const IDLE_TICKS: f32 = 200.0;
/// The part of the way to its true place that a figure is drawn in each tick, after a rollback has moved it.
const CATCH_UP: f32 = 0.25;
/// A longer move in one tick is a teleport.
const MAX_SMOOTHED_DISTANCE: f32 = 12.0;
const CLIP_NAMES: [&str; 7] = ["stand", "run", "attack", "jump", "crstnd", "crwalk", "death"];

/// The clips, in the order of `CLIP_NAMES`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Clip {
    Stand,
    Run,
    Attack,
    Jump,
    Crouch,
    CrouchWalk,
    Death,
}

/// Each player's feet and yaw as they are drawn, at the last two ticks, the older first.
#[derive(Clone, Copy)]
pub struct PlayerPoses([[(Vec3, f32); 2]; MAX_PLAYERS]);

impl PlayerPoses {
    pub fn new(game: &Campaign) -> Self {
        let mut poses = Self([[(Vec3::zero(), 0.0); 2]; MAX_PLAYERS]);
        poses.tick(game, true);
        poses
    }

    pub fn tick(&mut self, game: &Campaign, is_cut: bool) {
        for (poses, player) in self.0.iter_mut().zip(game.state.players.iter()) {
            let (feet, yaw) = poses[1];
            let body = &player.body;
            *poses = if is_cut || feet.distance(body.feet) > MAX_SMOOTHED_DISTANCE {
                [(body.feet, player.yaw); 2]
            } else {
                let moved = (feet + body.velocity * TICK_SECONDS).lerp(body.feet, CATCH_UP);
                [(feet, yaw), (moved, yaw + yaw_between(yaw, player.yaw) * CATCH_UP)]
            };
        }
    }

    pub fn feet(&self, id: PlayerId, tick_fraction: f32) -> Vec3 {
        let [(before, _), (last, _)] = self.0[id.index()];
        before.lerp(last, tick_fraction)
    }

    fn yaw(&self, id: PlayerId, tick_fraction: f32) -> f32 {
        let [(_, before), (_, last)] = self.0[id.index()];
        before + (last - before) * tick_fraction
    }

    /// Where the flashlight sits on the player's chest.
    pub fn lamp(&self, id: PlayerId, player: &CampaignPlayer, tick_fraction: f32) -> Vec3 {
        let ahead = yaw_to_direction(self.yaw(id, tick_fraction));
        self.feet(id, tick_fraction) + ahead * 0.9 + vec3(-0.3 * ahead.z, 0.74 * player.body.height, 0.3 * ahead.x)
    }
}

pub struct PlayerRenderer {
    figure: RenderModel,
    coat: RenderModel,
    /// In the order of `WEAPONS`.
    weapons: Vec<RenderModel>,
    clips: [RangeInclusive<u16>; CLIP_NAMES.len()],
}

impl PlayerRenderer {
    pub fn load(vfs: &Vfs, resources: &mut Resources) -> Result<Self> {
        let figure = vfs.model("player")?;
        let sequences = sequences(figure.model.frames.iter().map(|frame| frame.name.as_str()));
        let find = |name| sequences.iter().find(|sequence| sequence.name == name).unwrap_or(&sequences[0]);
        let mut load = |name: &str| RenderModel::load(&vfs.model(&format!("player-{name}"))?, resources);
        Ok(Self {
            clips: CLIP_NAMES.map(|name| find(name).frames.clone()),
            coat: load("coat")?,
            weapons: WEAPONS.iter().map(|weapon| load(weapon.name())).collect::<Result<_>>()?,
            figure: RenderModel::load(&figure, resources)?,
        })
    }

    pub fn add_samples(&self, frame: &mut Frame) {
        for model in [&self.figure, &self.coat].into_iter().chain(&self.weapons) {
            let state = DrawState::solid(model.skin);
            frame.draws.extend([model.sample(state), model.morph_sample(state)]);
        }
    }

    fn blend(&self, clip: Clip, phase: f32) -> FrameBlend {
        let loops = !matches!(clip, Clip::Attack | Clip::Jump | Clip::Death);
        let phase = if loops { phase.rem_euclid(1.0) } else { phase.clamp(0.0, 1.0) };
        FrameBlend::within(&self.clips[clip as usize], phase, loops)
    }

    fn pose(
        &self,
        &EntityContext { game, params, .. }: &EntityContext,
        id: PlayerId,
        since_shot: Option<u64>,
    ) -> FrameBlend {
        let player = &game.state.players[id];
        let velocity = without_y(player.body.velocity);
        let is_moving = velocity.magnitude() > 3.0;
        let stride = player.stride_phase() * velocity.dot(yaw_to_direction(player.yaw) + velocity * 0.01).signum();
        let idle = (game.state.clock % IDLE_TICKS as u32 + 37 * u32::from(id.0)) as f32 / IDLE_TICKS;
        let since = |ticks: u32, length: f32| (ticks as f32 + params.tick_fraction) / length;
        match since_shot.map(|ticks| since(ticks as u32, RECOIL_TICKS)).filter(|&phase| phase < 1.0) {
            _ if !player.is_alive() => {
                self.blend(Clip::Death, since(game.state.member(id).map_or(0, |member| member.dead_ticks), DYING_TICKS))
            }
            _ if player.is_crouching() && is_moving => self.blend(Clip::CrouchWalk, 2.0 * stride),
            _ if player.is_crouching() => self.blend(Clip::Crouch, idle),
            _ if player.body.ground.is_none() => self.blend(Clip::Jump, 0.5 - player.body.velocity.y / 50.0),
            _ if is_moving => self.blend(Clip::Run, stride),
            Some(phase) => self.blend(Clip::Attack, phase),
            None => self.blend(Clip::Stand, idle),
        }
    }

    /// Returns how many triangles are drawn.
    pub fn draw(
        &self,
        frame: &mut Frame,
        context: &EntityContext,
        particles: &mut ParticleSystem,
        is_visible: &VisibilityTest,
    ) -> usize {
        let &EntityContext { game, view, poses, params, .. } = context;
        let mut triangles = 0;
        for id in game.state.players.ids().filter(|&id| id != game.viewpoint && !game.state.is_away(id)) {
            let player = &game.state.players[id];
            let weapon = player.weapon_state.weapon();
            let since_shot = context.history.feedback(id).ticks_since_shot(weapon);
            add_glints(context, particles, id, since_shot);
            let feet = poses.feet(id, params.tick_fraction);
            let FrameBlend { from, to, fraction } = self.pose(context, id, since_shot);
            let placement = Mat4::from_translation(feet + vec3(0.0, MODEL_FLOOR, 0.0))
                * facing_rotation(poses.yaw(id, params.tick_fraction));
            let bounds = self.figure.bounds(from).expanded(2.0).transformed(&placement);
            // Partners can stand in each other, and a coat would then fill the picture.
            let is_at_eye = player.is_alive()
                && player.body.bounds().expanded(0.2).closest_point(view.camera.eye) == view.camera.eye;
            if is_at_eye || !view.is_in_frustum(&bounds) || !is_visible(bounds) {
                continue;
            }
            let light = context.light_grid.tint_at(feet);
            let glows =
                player.has_flashlight_on || PowerUp::ALL.into_iter().any(|power_up| player.has_power_up(power_up));
            let light = light.map(|channel| channel.max(if glows { 200 } else { 90 }));
            let dyed = std::array::from_fn(|channel| {
                (u16::from(light[channel].max(150)) * u16::from(player_colour(id)[channel]) / 255) as u8
            });
            for (model, tint) in [(&self.figure, light), (&self.coat, dyed), (&self.weapons[weapon as usize], light)] {
                // A replaced part may lack some of the figure's frames.
                if usize::from(from.max(to)) < model.frame_count() {
                    let state = DrawState { tint, ..DrawState::solid(model.skin) };
                    frame.draws.push(model.draw_interpolated(from, to, fraction, view.transform * placement, state));
                    triangles += model.triangle_count;
                }
            }
            if player.is_alive() {
                particles.shadows.push(Shadow { feet, radius: 1.8, is_on_ground: player.body.ground.is_some() });
            }
        }
        triangles
    }
}

/// A flashlight, a scope's lens and a muzzle's flash give a player away from as far as a scope sees.
fn add_glints(context: &EntityContext, particles: &mut ParticleSystem, id: PlayerId, since_shot: Option<u64>) {
    let &EntityContext { game, level, view, poses, params, .. } = context;
    let player = &game.state.players[id];
    let eye = view.camera.eye;
    let lamp = poses.lamp(id, player, params.tick_fraction);
    let aim = player.camera().forward();
    let distance = lamp.distance(eye);
    let facing = ((aim.dot((eye - lamp) / distance.max(0.1)) - 0.7) / 0.3).max(0.0);
    let has_flash = !matches!(player.weapon_state.weapon(), Weapon::Knife | Weapon::Grenade);
    let is_firing = has_flash && params.options.flashes && since_shot.is_some_and(|ticks| ticks < FLASH_TICKS + 2);
    let glints = [
        (player.has_flashlight_on && facing > 0.0, lamp, 0.14 * facing, [255, 240, 205]),
        (player.weapon_state.scope_fov().is_some() && facing > 0.8, lamp + vec3(0.0, 0.7, 0.0), 0.05, [255, 110, 60]),
        (is_firing, lamp + aim * 2.2, (2.0 / distance).clamp(0.05, 0.25), [255, 200, 110]),
    ];
    let is_in_sight = || {
        player.is_alive()
            && (3.0..SCOPE_SIGHT_FACTOR * game.sight_range()).contains(&distance)
            && game.level_def.has_line_of_sight(&level.tree, &game.state.movers, eye, lamp)
    };
    for (_, position, size, colour) in glints.into_iter().filter(|&(shows, ..)| shows && is_in_sight()) {
        particles.add_far_star(position, size, colour, view);
    }
}
