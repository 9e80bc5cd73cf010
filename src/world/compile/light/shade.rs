//! Turns the light that reaches a vertex into its colour, the light of each style, and its opacity.

use super::{LightResponse, LightingScene, MapLightRig, Opacity, Tone, VertexDetail};
use crate::geometry::Vec3;
use crate::world::{STEADY_STYLE, StyleId};
use cgmath::{Zero, vec3};

/// Light that is added everywhere, so that no corner is quite black.
pub const AMBIENT_LIGHT: f32 = 0.12;
/// The opacity of a liquid at its shore, and from below.
const SHORE_OPACITY: f32 = 0.4;
const UNDERSIDE_OPACITY: f32 = 0.6;
/// A flickering light that adds less than this to a vertex is held steady there, which spares work in every frame.
const MIN_FLICKER: f32 = 0.04;

/// All the light that reaches one vertex.
#[derive(Clone)]
pub struct IncomingLight {
    pub steady: Vec3,
    /// The direct light of each other style, in order.
    pub styled: Vec<(StyleId, Vec3)>,
    /// The light of the strongest minimum light in sight.
    pub local_min: Vec3,
    /// The fractions of the ambient light and of the minimum light that dirt leaves.
    pub ambient_left: f32,
    pub min_light_left: f32,
}

impl IncomingLight {
    pub fn steady(steady: Vec3) -> Self {
        Self { steady, styled: Vec::new(), local_min: Vec3::zero(), ambient_left: 1.0, min_light_left: 1.0 }
    }
}

pub struct ShadedVertex {
    /// The colour by which the mesh is simplified. A switched light counts half in it, so that it shapes the mesh both on and off.
    pub mean: Vec3,
    at_start: Vec3,
    styles: Vec<(StyleId, Vec3)>,
}

impl ShadedVertex {
    pub fn steady(colour: Vec3) -> Self {
        Self { mean: colour, at_start: colour, styles: Vec::new() }
    }

    /// `min_light` is the least light of the vertex's surface.
    pub fn new(rig: &MapLightRig, incoming: &IncomingLight, response: LightResponse, min_light: Vec3) -> Self {
        let LightResponse::Lit { gain, min_light: glow } = response else { return Self::steady(vec3(1.0, 1.0, 1.0)) };
        let min_light = min_light * incoming.min_light_left;
        let min_light = min_light.zip(incoming.local_min, f32::max).map(|channel| channel.max(glow));
        let ambient = AMBIENT_LIGHT * incoming.ambient_left;
        let colour_of = |light: Vec3| {
            clamp_light(rig.tone.apply(light.zip(min_light, |light, least| (light + ambient).max(least))), gain) / gain
        };
        let gained = |light, before: Vec3| (colour_of(light) - before).map(|channel| channel.max(0.0));
        let mut light = incoming.steady;
        let mut steady = colour_of(light);
        let mut styles = Vec::new();
        // Lights that only flicker are always on together, so each adds to those before it.
        for &(style, added) in incoming.styled.iter().filter(|(style, _)| rig.switched_style(*style).is_none()) {
            let increase = gained(light + added, colour_of(light));
            light += added;
            if increase.x.max(increase.y).max(increase.z) < MIN_FLICKER {
                steady += increase;
            } else {
                styles.push((style, increase));
            }
        }
        let unswitched = steady + styles.iter().map(|&(_, increase)| increase).sum::<Vec3>();
        let mut shaded = Self { mean: unswitched, at_start: unswitched, styles };
        for &(style, added) in &incoming.styled {
            let Some(switch) = rig.switched_style(style) else { continue };
            let increase = gained(light + added, colour_of(light));
            shaded.mean += increase / 2.0;
            shaded.at_start += if switch.starts_off { Vec3::zero() } else { increase };
            shaded.styles.push((style, increase));
        }
        if !shaded.styles.is_empty() {
            shaded.styles.push((STEADY_STYLE, steady));
            shaded.styles.sort_by_key(|&(style, _)| style);
        }
        shaded
    }

    /// Returns `None` for an opaque vertex whose light never changes.
    pub fn detail(&self, opacity: f32) -> Option<VertexDetail> {
        let byte = |channel: f32| (channel * 255.0).round() as u8;
        (opacity < 1.0 || !self.styles.is_empty()).then(|| VertexDetail {
            colour: self.at_start.extend(opacity).map(byte).into(),
            styles: self.styles.iter().map(|&(style, light)| (style, light.map(byte).into())).collect(),
        })
    }
}

impl Tone {
    pub const NEUTRAL: Self = Self { max: f32::INFINITY, scale: 1.0, gamma: 1.0 };

    fn apply(self, light: Vec3) -> Vec3 {
        let light = if self.max.is_finite() { clamp_light(light, self.max) } else { light } * self.scale;
        // Quake's brightest light is 2.
        if self.gamma == 1.0 { light } else { light.map(|channel| 2.0 * libm::powf(channel / 2.0, 1.0 / self.gamma)) }
    }
}

impl Opacity {
    /// The opacity of a surface with this normal, at the point where its light is measured.
    pub(super) fn at(self, scene: &LightingScene, point: impl FnOnce() -> Vec3, normal: Vec3) -> f32 {
        match self {
            Self::Fixed(opacity) => opacity,
            Self::ByDepth(_) if normal.y < -0.7 => UNDERSIDE_OPACITY,
            Self::ByDepth(_) if normal.y < 0.7 => 1.0,
            // A bed that is not drawn must stay hidden.
            Self::ByDepth(depth) => {
                let fraction = scene.free_fraction(point(), vec3(0.0, -depth, 0.0), |kind| kind.is_some());
                1.0 - (1.0 - SHORE_OPACITY) * (1.0 - fraction)
            }
        }
    }
}

/// Light that is too bright keeps its hue.
pub fn clamp_light(light: Vec3, max: f32) -> Vec3 {
    light.map(|channel| channel.max(0.0)) * (max / light.x.max(light.y).max(light.z).max(max))
}
