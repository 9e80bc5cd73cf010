//! The glow that a lamp or a flame makes in the fog round it.

use super::EffectContext;
use super::emitters::flame_size;
use super::sprites::{MIN_ALPHA, SpriteImage, Sprites};
use crate::geometry::curves::ease;
use crate::geometry::{Bounds, Vec3};
use crate::world::Decoration;
use cgmath::{MetricSpace, VectorSpace, vec3};

const STRENGTH: f32 = 0.62;
/// The density from which a fog gives a halo its full strength.
const FULL_DENSITY: f32 = 0.02;

pub struct Halo {
    centre: Vec3,
    radius: f32,
    colour: Vec3,
}

impl Halo {
    pub fn read(decoration: &Decoration) -> Option<Self> {
        let keys = &decoration.properties;
        let flame_size = flame_size(keys.class());
        let usual = flame_size.map(|size| 4.5 * size).or((keys.class() == "light_globe").then_some(2.4));
        let radius = keys.length("_halo").or(usual).filter(|&radius| radius > 0.0)?;
        let usual_colour = if flame_size.is_some() { vec3(1.0, 0.6, 0.25) } else { vec3(1.0, 0.95, 0.8) };
        Some(Self {
            centre: decoration.bounds.centre() + vec3(0.0, flame_size.unwrap_or(0.0), 0.0),
            radius,
            colour: keys.colour(&["_color", "color"]).unwrap_or(usual_colour).lerp(vec3(1.0, 1.0, 1.0), 0.2),
        })
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::cube(self.centre, self.radius)
    }

    pub fn add_sprite(
        &self,
        sprites: &mut Sprites,
        EffectContext { game, view, fog, .. }: &EffectContext,
        brightness: f32,
    ) {
        let eye = view.camera.eye;
        let distance = self.centre.distance(eye).max(0.1);
        let before_cut_off = fog.cut_off.map_or(1.0, |depth| ease(4.0 * (1.0 - distance / depth)));
        let in_fog = 0.5 + 0.5 * (fog.density / FULL_DENSITY).min(1.0);
        // From close by, the eye is inside the glow and hardly sees it.
        let from_afar = ease((distance / self.radius - 2.0) / 2.5);
        let alpha =
            STRENGTH * brightness.min(1.3) * in_fog * from_afar * before_cut_off * fog.clarity_at(0.45 * distance);
        if alpha <= MIN_ALPHA {
            return;
        }
        // The glow is drawn nearer and smaller, or the lamp's own wall would cut it. It stays behind any other wall.
        let nearest = self.centre.lerp(eye, (self.radius / distance).min(0.6));
        let wall = game.level_def.raycast(&game.state.movers, self.centre, nearest);
        let centre = self.centre.lerp(nearest, wall.map_or(1.0, |wall| 0.8 * wall.fraction));
        let radius = self.radius * centre.distance(eye) / distance;
        sprites.add_facing(SpriteImage::Glow, centre, radius, [1.0, 0.0], self.colour.extend(alpha));
    }
}
