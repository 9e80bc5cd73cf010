//! Turns a game's state into a frame's draws.

mod apertures;
mod campaign;
mod caption;
mod classic;
mod curtain;
mod effects;
mod facets;
mod figure;
mod insights;
mod lettering;
mod menu;
mod optics;
mod overlay;
mod scenery;
mod scope;
mod shooter;
mod showroom;
mod signs;
mod squares;
#[cfg(test)]
mod tests;
mod timeline;
mod typeface;
mod weapon;

pub use caption::captions;
pub use curtain::Curtain;
pub use insights::Insights;
pub use menu::{Backdrop, Line, MenuLayout, Sheet, draw_sheet};
pub use shooter::{Framing, ShooterView};
pub use showroom::{Orbit, Showroom};
pub use signs::Signs;
pub use squares::draw_squares;
pub use timeline::{Advice, TimelineView};
pub use typeface::Typeface;

use crate::device::{Filter, Fog, FogCurve, FogKind, Size};
use crate::language::Language;
use crate::world::Atmosphere;

pub const FIELD_OF_VIEW: f32 = 1.0; // D3
const FOG_COLOUR: [u8; 3] = [255; 3]; // D6
const LINEAR_FOG: FogCurve = FogCurve::Linear { start: 0.3, end: 30.0 }; // D6

/// How the player wants things drawn.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub fog_kind: Option<FogKind>,
    /// Overrides the level's own fog curve.
    pub fog_curve: Option<Curve>,
    pub fov: f32,
    pub filter: Filter,
    pub dither: bool,
    /// Only Timeline uses multisampling.
    pub multisampling: bool,
    pub hud: bool,
    pub culling: Culling,
    pub insights: Insights,
    pub language: Language,
    pub flashes: bool,
    pub bob: bool,
    /// A factor on the size of text, where 1 is the usual size.
    pub text_scale: f32,
    /// The power that colours are raised to. Under 1 brightens.
    pub gamma: f32,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum Curve {
    Exp,
    Exp2,
    Linear,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            fog_kind: Some(FogKind::Vertex),
            fog_curve: None,
            fov: FIELD_OF_VIEW,
            filter: Filter::default(),
            dither: false,
            multisampling: true,
            hud: true,
            culling: Culling { pvs: true, frustum: true },
            insights: Insights::default(),
            language: Language::default(),
            flashes: true,
            bob: true,
            text_scale: 1.0,
            gamma: 1.0,
        }
    }
}

impl Look {
    pub fn brightened(&self, channel: u8) -> u8 {
        if self.gamma == 1.0 { channel } else { (255.0 * (f32::from(channel) / 255.0).powf(self.gamma)).round() as u8 }
    }

    /// The height of a line of running text, in pixels.
    fn text_size(&self, size: Size) -> f32 {
        (21.0 * overlay::scale(size)).max(13.0) * self.text_scale
    }

    /// The fog to draw, thinned so that one sees `range_scale` times as far as the level's own fog allows.
    fn fog_in(&self, atmosphere: Atmosphere, thinning: f32) -> Option<Fog> {
        let (own_curve, density, colour) = match atmosphere {
            Atmosphere::Classic => (Curve::Exp, Atmosphere::CLASSIC_DENSITY, FOG_COLOUR),
            Atmosphere::Fog { density, colour } => (Curve::Exp2, density, colour),
            Atmosphere::Clear => return None,
        };
        let density = density / thinning;
        let curve = match self.fog_curve.unwrap_or(own_curve) {
            Curve::Exp => FogCurve::Exp { density },
            Curve::Exp2 => FogCurve::Exp2 { density },
            Curve::Linear if atmosphere == Atmosphere::Classic && thinning == 1.0 => LINEAR_FOG,
            Curve::Linear => FogCurve::Linear { start: 0.0, end: 1.5 / density },
        };
        Some(Fog { kind: self.fog_kind?, curve, colour: colour.map(|channel| self.brightened(channel)) })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Culling {
    pub pvs: bool,
    pub frustum: bool,
}

/// What a frame holds, after culling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Drawn {
    pub leaves: usize,
    pub objects: usize,
}
