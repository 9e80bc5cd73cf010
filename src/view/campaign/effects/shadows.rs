//! Soft shadows that lie on whatever is under a character or a pickup.

use super::EffectContext;
use super::sprites::SpriteImage;
use crate::device::EffectsLevel;
use crate::geometry::{Vec3, Vertex};
use crate::view::campaign::particles::Shadow;
use cgmath::{InnerSpace, MetricSpace, vec3, vec4};

const DARKNESS: f32 = 0.62;
/// A shadow has faded away when its caster is this far above the ground.
const MAX_HEIGHT: f32 = 9.0;
/// The ground is looked for from this far above the feet.
const LIFT: f32 = 1.0;
/// From farther away, nobody sees a shadow overhang a ledge.
const LEDGE_DISTANCE: f32 = 36.0;

pub fn quad_under(shadow: &Shadow, EffectContext { game, view, fog, .. }: &EffectContext) -> Option<[Vertex; 4]> {
    let distance = shadow.feet.distance(view.camera.eye);
    let clarity = Some(fog.clarity_at(distance)).filter(|&clarity| clarity > 0.04)?;
    let ground_under = |point: Vec3, depth: f32| {
        let hit =
            game.level_def.raycast(&game.state.movers, point + vec3(0.0, LIFT, 0.0), point - vec3(0.0, depth, 0.0))?;
        Some((hit.fraction * (LIFT + depth) - LIFT, hit.normal))
    };
    // A grating stops feet and no ray.
    let on_grating = shadow.is_on_ground.then_some((0.0, Vec3::unit_y()));
    let (height, normal) = ground_under(shadow.feet, if shadow.is_on_ground { 2.0 } else { MAX_HEIGHT })
        .filter(|(_, normal)| normal.y > 0.5)
        .or(on_grating)?;
    let centre = shadow.feet - vec3(0.0, height - 0.03, 0.0);
    let right = normal.cross(Vec3::unit_z()).normalize();
    let up = right.cross(normal);
    let is_on_ground = |radius: f32| {
        [right, -right, up, -up].iter().all(|&side| ground_under(centre + side * (0.7 * radius), 0.5).is_some())
    };
    let full = 1.25 * shadow.radius;
    let minds_ledges = distance < LEDGE_DISTANCE && view.effects == EffectsLevel::High;
    let radius = if !minds_ledges || is_on_ground(full) { full } else { 0.6 * full };
    let alpha = DARKNESS * clarity * (1.0 - height.max(0.0) / MAX_HEIGHT);
    Some(SpriteImage::Shadow.quad(centre, right * radius, up * radius, vec4(0.0, 0.0, 0.0, alpha)))
}
