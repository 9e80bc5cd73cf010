//! Beams of light that stand in the fog: a lighthouse's, a shaft from a window, and the flashlight's cone.

use super::EffectContext;
use super::sprites::{SpriteImage, Sprites, to_bytes};
use crate::geometry::curves::{ease, phase};
use crate::geometry::{Bounds, Mat4, Vec3, Vertex, normalise_or_zero, without_y, yaw_rotation};
use crate::view::campaign::FLASHLIGHT_COLOUR;
use crate::world::Decoration;
use cgmath::{InnerSpace, MetricSpace, VectorSpace, vec3};
use std::f32::consts::TAU;

const SEGMENTS: u8 = 8;
/// A beam shows through this many times as much fog as a wall does.
const FOG_REACH: f32 = 5.0;
const FLASHLIGHT_LENGTH: f32 = 30.0;

/// A cone, drawn as a ribbon that turns about its axis to face the eye.
#[derive(Clone, Copy)]
struct Cone {
    apex: Vec3,
    /// From the apex to the middle of the far end.
    axis: Vec3,
    /// The radius at each end.
    radii: [f32; 2],
    colour: Vec3,
    strength: f32,
}

pub struct Beam {
    cone: Cone,
    /// The turns that the beam makes about the upright in a second.
    hertz: f32,
    count: u8,
}

impl Beam {
    pub fn read(decoration: &Decoration) -> Self {
        let keys = &decoration.properties;
        let length = keys.length("length").unwrap_or(51.2).abs();
        let slope = libm::tanf(keys.number("angle").unwrap_or(14.0).clamp(0.0, 90.0).to_radians() as f32 / 2.0);
        let start_radius = keys.length("width").unwrap_or(3.2).abs() / 2.0;
        let cone = Cone {
            apex: decoration.bounds.centre(),
            axis: keys.direction("mangle").unwrap_or(-Vec3::unit_y()) * length,
            radii: [start_radius, start_radius + slope * length],
            colour: keys.colour(&["_color"]).unwrap_or(vec3(1.0, 0.96, 0.82)),
            strength: keys.number("alpha").unwrap_or(0.4).clamp(0.0, 1.0) as f32,
        };
        let hertz = keys.number("speed").unwrap_or(0.0) as f32 / 360.0;
        Self { cone, hertz, count: keys.number("count").unwrap_or(1.0).clamp(1.0, 8.0) as u8 }
    }

    pub fn bounds(&self) -> Bounds {
        let Cone { apex, axis, radii: [_, radius], .. } = self.cone;
        let across = without_y(axis).magnitude();
        let is_all_round = self.hertz != 0.0 || self.count > 1;
        let ends =
            if is_all_round { [-1.0, 1.0].map(|sign| vec3(sign * across, axis.y, sign * across)) } else { [axis; 2] };
        Bounds::from_points([apex, apex + ends[0], apex + ends[1]]).expanded(radius)
    }

    pub fn add_sprites(&self, sprites: &mut Sprites, context: &EffectContext, brightness: f32) {
        let eye = context.view.camera.eye;
        let to_eye = normalise_or_zero(eye - self.cone.apex);
        let mut dazzle = 0.0f32;
        for index in 0..self.count {
            let turns = phase(context.seconds, self.hertz) + f32::from(index) / f32::from(self.count);
            let rotation: Mat4 = yaw_rotation(-TAU * turns);
            let axis = (rotation * self.cone.axis.extend(0.0)).truncate();
            Cone { axis, strength: self.cone.strength * brightness, ..self.cone }.add_sprites(sprites, context);
            dazzle = dazzle.max(ease((normalise_or_zero(axis).dot(to_eye) - 0.8) / 0.2));
        }
        // A lamp that turns has a glow, which swells as a beam comes round to the eye.
        if self.hertz != 0.0 {
            let distance = self.cone.apex.distance(eye).max(0.1);
            let radius = self.cone.radii[0] * (4.0 + 4.0 * dazzle) + 0.03 * distance;
            let centre =
                within_far_plane(self.cone.apex.lerp(eye, (3.0 * self.cone.radii[0] / distance).min(0.5)), context);
            let alpha =
                (0.6 + 0.4 * dazzle) * brightness.min(1.0) * context.fog.clarity_at(distance / (2.0 * FOG_REACH));
            sprites.add_facing(
                SpriteImage::Glow,
                centre,
                radius * centre.distance(eye) / distance,
                [1.0, 0.0],
                self.cone.colour.extend(alpha),
            );
        }
    }
}

/// Moves a point along its line of sight until the far plane does not cut it off.
fn within_far_plane(point: Vec3, EffectContext { view, .. }: &EffectContext) -> Vec3 {
    let offset = point - view.camera.eye;
    view.camera.eye + offset * (0.9 * view.lens.far / offset.magnitude().max(1e-3)).min(1.0)
}

impl Cone {
    fn add_sprites(self, sprites: &mut Sprites, context: &EffectContext) {
        let eye = context.view.camera.eye;
        let direction = normalise_or_zero(self.axis);
        let cross = (self.apex - eye).cross(direction);
        let side = normalise_or_zero(cross);
        // The corners across the ribbon at one place along it.
        let rib = |segment: u8| {
            let along = f32::from(segment) / f32::from(SEGMENTS);
            let along = along * (0.4 + 0.6 * along);
            let centre = self.apex + self.axis * along;
            let radius = self.radii[0] + (self.radii[1] - self.radii[0]) * along;
            // With the eye inside the cone, the ribbon would swing round as a flat sheet.
            let from_outside =
                ease(cross.magnitude() / radius).max(ease((centre.distance(eye) / radius - 2.0) / 2.0) * 0.5);
            let alpha =
                self.strength * (1.0 - along) * from_outside * context.fog.clarity_at(centre.distance(eye) / FOG_REACH);
            [0.0, 0.5, 1.0].map(|across: f32| Vertex {
                position: within_far_plane(centre + side * (radius * (1.0 - 2.0 * across)), context).into(),
                uv: SpriteImage::Beam.uv([across, 0.5]),
                colour: to_bytes(self.colour.extend(alpha)),
            })
        };
        let mut near = rib(0);
        for far in (1..=SEGMENTS).map(rib) {
            for half in 0..2 {
                let distance = Vec3::from(near[1].position).distance(eye);
                sprites.add_quad(distance, [near[half], far[half], far[half + 1], near[half + 1]]);
            }
            near = far;
        }
    }
}

/// The other players' beams are drawn even with low effects, as they give their owners away.
pub fn add_other_flashlights(sprites: &mut Sprites, context @ EffectContext { game, .. }: &EffectContext) {
    let players = &game.state.players;
    for id in
        players.ids().filter(|&id| id != game.viewpoint && players[id].has_flashlight_on && players[id].is_alive())
    {
        let apex = context.poses.lamp(id, &players[id], context.tick_fraction);
        let full = players[id].camera().forward() * FLASHLIGHT_LENGTH;
        let fraction = game.level_def.raycast(&game.state.movers, apex, apex + full).map_or(1.0, |wall| wall.fraction);
        let cone = Cone {
            apex,
            axis: full * fraction,
            radii: [0.2, 0.2 + 6.0 * fraction],
            colour: FLASHLIGHT_COLOUR.into(),
            strength: 0.45,
        };
        let is_near = apex.distance(context.view.camera.eye) < context.view.lens.far;
        if is_near && context.view.is_in_frustum(&Bounds::from_points([apex, apex + cone.axis]).expanded(cone.radii[1]))
        {
            cone.add_sprites(sprites, context);
        }
    }
}

pub fn add_flashlight_cone(sprites: &mut Sprites, context @ EffectContext { game, view, fog, .. }: &EffectContext) {
    let strength = (fog.density / 0.02).min(1.0);
    if !game.player().has_flashlight_on || game.player().weapon_state.scope_fov().is_some() || strength < 0.1 {
        return;
    }
    let camera = view.camera;
    let [forward, right] = [camera.forward(), camera.right()];
    let wall = game.level_def.raycast(&game.state.movers, camera.eye, camera.eye + forward * FLASHLIGHT_LENGTH);
    let length = FLASHLIGHT_LENGTH * wall.map_or(1.0, |wall| wall.fraction);
    // Little fog lies before a near wall.
    let strength = strength * ease(length / 16.0);
    let colour = Vec3::from(FLASHLIGHT_COLOUR).lerp(vec3(1.0, 1.0, 1.0), 0.3);
    let apex = camera.eye + forward * 1.6 - right * 1.3 - forward.cross(right) * 1.2;
    let axis = camera.eye + forward * 12.0 - apex;
    Cone { apex, axis, radii: [0.12, 2.6], colour, strength: 0.3 * strength }.add_sprites(sprites, context);
    let distance = length.min(9.0) * 0.8;
    sprites.add_facing(
        SpriteImage::Glow,
        camera.eye + forward * distance,
        0.34 * distance,
        [1.0, 0.0],
        colour.extend(0.2 * strength),
    );
}
