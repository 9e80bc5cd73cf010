//! Turns a game's state into a frame's draws.

mod curtain;
mod effects;
mod figure;
mod lettering;
mod overlay;
mod scenery;
mod scope;
mod shooter;
mod showroom;
mod squares;
#[cfg(test)]
mod tests;
mod weapon;

pub use curtain::Curtain;
pub use shooter::{Notice, ShooterView};
pub use showroom::{Orbit, Showroom};
pub use squares::draw_squares;

use crate::device::{Filter, Fog, FogCurve, FogKind};
use crate::world::Atmosphere;

pub const FIELD_OF_VIEW: f32 = 1.0; // D3
const FOG_COLOUR: [u8; 3] = [255; 3]; // D6
const FOG_DENSITY: f32 = 0.05; // D6
const LINEAR_FOG: FogCurve = FogCurve::Linear { start: 0.3, end: 30.0 }; // D6

/// How the player wants things drawn.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub fog_kind: Option<FogKind>,
    /// In place of the level's own.
    pub fog_curve: Option<Curve>,
    pub fov: f32,
    pub filter: Filter,
    pub dither: bool,
    pub hud: bool,
    pub culling: Culling,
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
            hud: true,
            culling: Culling { pvs: true, frustum: true },
        }
    }
}

impl Look {
    fn fog_in(&self, atmosphere: Atmosphere) -> Option<Fog> {
        let (own_curve, density, colour) = match atmosphere {
            Atmosphere::Classic => (Curve::Exp, FOG_DENSITY, FOG_COLOUR),
            Atmosphere::Fog { density, colour } => (Curve::Exp2, density, colour),
            Atmosphere::Clear => return None,
        };
        let curve = match self.fog_curve.unwrap_or(own_curve) {
            Curve::Exp => FogCurve::Exp { density },
            Curve::Exp2 => FogCurve::Exp2 { density },
            Curve::Linear if atmosphere == Atmosphere::Classic => LINEAR_FOG,
            Curve::Linear => FogCurve::Linear { start: 0.0, end: 1.5 / density },
        };
        Some(Fog { kind: self.fog_kind?, curve, colour })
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
