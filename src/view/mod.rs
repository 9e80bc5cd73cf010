//! Turns a game's state into a frame's draws.

mod classic;
mod effects;
mod figure;
mod lettering;
mod overlay;
mod scenery;
mod scope;
mod showroom;
mod squares;
#[cfg(test)]
mod tests;
mod weapon;

pub use classic::{ClassicView, Notice};
pub use showroom::{Orbit, Showroom};
pub use squares::draw_squares;

use crate::device::{Filter, Fog, FogCurve, FogKind};

pub const FIELD_OF_VIEW: f32 = 1.0; // D3
pub const FOG_COLOUR: [u8; 3] = [255; 3]; // D6
pub const FOG_DENSITY: f32 = 0.05; // D6
pub const LINEAR_FOG: FogCurve = FogCurve::Linear { start: 0.3, end: 30.0 }; // D6

/// How the player wants things drawn.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub fog: Option<Fog>,
    pub fov: f32,
    pub filter: Filter,
    pub dither: bool,
    pub hud: bool,
    pub culling: Culling,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            fog: Some(Fog { kind: FogKind::Vertex, curve: FogCurve::Exp { density: FOG_DENSITY }, colour: FOG_COLOUR }),
            fov: FIELD_OF_VIEW,
            filter: Filter::default(),
            dither: false,
            hud: true,
            culling: Culling { pvs: true, frustum: true },
        }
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
