//! Brushes that swing from a hook, rock on the water, hang as cloth or are rung as a bell.

use super::EffectContext;
use crate::device::{EffectsLevel, Frame};
use crate::geometry::curves::{phase, wave};
use crate::geometry::{Bounds, Mat4, Vec3, Vertex};
use crate::input::TICK_SECONDS;
use crate::rules::campaign::Rng;
use crate::view::world::renderer::{MovedModel, WorldRenderer};
use crate::view::world::subdivide::subdivide;
use crate::view::world::surface_animator::SurfaceClock;
use crate::world::Decoration;
use cgmath::{InnerSpace, MetricSpace, Rad, vec3};
use std::f32::consts::TAU;

/// Cloth is cut into this many pieces from top to bottom.
const CLOTH_PIECES: f32 = 3.5;

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Swing,
    Rock,
    Cloth,
    Bell,
}

pub struct SwayingModel {
    model: usize,
    built_bounds: Bounds,
    motion: Motion,
    /// The widest angle, in radians.
    angle: f32,
    hertz: f32,
    first_phase: f32,
    /// The name that sets a bell swinging.
    name: String,
}

impl SwayingModel {
    pub fn read(decoration: &Decoration, seed: u64) -> Option<Self> {
        let keys = &decoration.properties;
        let (motion, degrees, seconds) = match keys.text("motion").unwrap_or_default().to_ascii_lowercase().as_str() {
            "rock" => (Motion::Rock, 2.5, 4.6),
            "cloth" => (Motion::Cloth, 4.0, 2.8),
            "bell" => (Motion::Bell, 38.0, 4.0),
            _ => (Motion::Swing, 6.0, 2.4),
        };
        let [pace, first_phase] = [0, 1].map(|which| Rng(2 * seed + which).signed_unit());
        let period = keys
            .number("period")
            .filter(|&period| period > 0.0)
            .map_or(seconds * (1.0 + 0.12 * pace), |period| period as f32);
        Some(Self {
            model: decoration.model? as usize,
            built_bounds: decoration.bounds,
            motion,
            angle: keys.number("angle").filter(|&angle| angle > 0.0).unwrap_or(degrees).min(45.0).to_radians() as f32,
            hertz: 1.0 / period.max(0.1),
            first_phase,
            name: keys.text("targetname").unwrap_or_default().into(),
        })
    }

    /// A bell hangs still until the game or a cutscene fires its name. It then swings as long as they go on.
    fn bell_angle(&self, &EffectContext { game, cutscene, .. }: &EffectContext) -> f32 {
        let in_game = || {
            let fired_at = game.state.first_fired_at(&game.level_def, *game.level_def.name_indices.get(&self.name)?)?;
            let ticks =
                game.state.clock.saturating_sub(fired_at) as f32 + cutscene.map_or(0.0, |cutscene| cutscene.ticks);
            Some(ticks * TICK_SECONDS)
        };
        let seconds =
            cutscene.and_then(|cutscene| cutscene.switch(&self.name)).map(|(_, seconds)| seconds).or_else(in_game);
        seconds.map_or(0.0, |seconds| self.angle * libm::sinf(seconds * self.hertz * TAU))
    }

    pub fn bounds(&self) -> Bounds {
        self.built_bounds.expanded(1.5 * self.angle * self.built_bounds.size().magnitude())
    }

    /// Returns how many triangles are drawn.
    pub fn draw(
        &self,
        frame: &mut Frame,
        context: &EffectContext,
        world: &mut WorldRenderer,
        clock: SurfaceClock,
    ) -> usize {
        let bounds = self.built_bounds;
        let size = bounds.size();
        // Two motions whose periods differ keep the whole from repeating.
        let [main, other] = [1.0, 0.73].map(|ratio| phase(context.seconds, self.hertz * ratio) + self.first_phase);
        let [long, short] =
            if size.x > size.z { [Vec3::unit_x(), Vec3::unit_z()] } else { [Vec3::unit_z(), Vec3::unit_x()] };
        let is_rocking = self.motion == Motion::Rock;
        let pivot = Vec3 { y: if is_rocking { bounds.min.y } else { bounds.max.y }, ..bounds.centre() };
        let heave = if is_rocking { 0.4 * self.angle * size.dot(short) * wave(other + 0.2) } else { 0.0 };
        let angles = match self.motion {
            Motion::Bell => [self.bell_angle(context), 0.0],
            _ => [self.angle * wave(main), self.angle * wave(other) * if is_rocking { 0.3 } else { 0.6 }],
        };
        let rigid = Mat4::from_translation(pivot + vec3(0.0, heave, 0.0))
            * Mat4::from_axis_angle(long, Rad(angles[0]))
            * Mat4::from_axis_angle(short, Rad(angles[1]))
            * Mat4::from_translation(-pivot);
        let moved = |vertex: Vertex| {
            let position = Vec3::from(vertex.position);
            if self.motion != Motion::Cloth {
                return Vertex { position: (rigid * position.extend(1.0)).truncate().into(), ..vertex };
            }
            let hang = (pivot.y - position.y) / size.y.max(0.1);
            let fold = wave(main - 0.7 * hang + 0.6 * (position - pivot).dot(long) / size.y.max(0.1));
            let offset = (short * (0.6 * fold) + long * wave(other - 0.45 * hang)) * (self.angle * hang * size.y);
            let [red, green, blue, alpha] = vertex.colour;
            let [red, green, blue] =
                [red, green, blue].map(|channel| (f32::from(channel) * (1.0 + 0.22 * hang * fold)) as u8);
            Vertex { position: (position + offset).into(), colour: [red, green, blue, alpha], ..vertex }
        };
        let is_cut = self.motion == Motion::Cloth && clock.effects == EffectsLevel::High;
        let max_edge = size.y.max(size.dot(long) / 2.0) / CLOTH_PIECES;
        let is_too_long = |from: Vec3, to: Vec3| is_cut && from.distance2(to) > 2.0 * max_edge * max_edge;
        let map_triangle = |corners, emit: &mut dyn FnMut([Vertex; 3])| {
            subdivide(corners, &is_too_long, &mut |part| emit(part.map(moved)))
        };
        let model = MovedModel { model: self.model, shows_alternate_frames: false, map_triangle };
        world.add_moved_model(frame, context.level, context.view, clock, model)
    }
}
