//! Each kind of surface has a colour, and a pattern for those who cannot tell the colours apart (T11).

use crate::device::{DrawState, Resources, TextureId, TextureKind};
use crate::rules::timeline::SolidId;
use image::{Rgba, RgbaImage};

/// A texture's side in world units, which is one second of depth.
pub const TEXTURE_WORLD_SIZE: f64 = 2.0;
const TEXTURE_SIZE: u32 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SurfaceKind {
    Level,
    Distorted,
    Death,
    Platform,
    Stone,
    Switch,
    Flatter,
    Goal,
}

pub struct SurfaceTextures([TextureId; 8]);

impl From<SolidId> for SurfaceKind {
    fn from(solid: SolidId) -> Self {
        match solid {
            SolidId::Level => Self::Level,
            SolidId::DeathSurface(_) => Self::Death,
            SolidId::Platform(_) => Self::Platform,
            SolidId::Stone(_) => Self::Stone,
        }
    }
}

/// A stripe pattern: 1 on each whole number, and 0 from `width` away.
fn stripe(along: f32, width: f32) -> f32 {
    (2.0 - 2.0 * (along - along.round()).abs() / width).clamp(0.0, 1.0)
}

/// A triangle wave: from 0 to 1 and back, once in each whole number.
fn zigzag(along: f32) -> f32 {
    2.0 * (along - along.round()).abs()
}

impl SurfaceKind {
    pub const ALL: [Self; 8] = [
        Self::Level,
        Self::Distorted,
        Self::Death,
        Self::Platform,
        Self::Stone,
        Self::Switch,
        Self::Flatter,
        Self::Goal,
    ];

    pub const fn colour(self) -> [u8; 4] {
        match self {
            Self::Level => [250, 142, 44, 255],
            Self::Distorted => [176, 178, 184, 255],
            Self::Death => [226, 36, 32, 255],
            Self::Platform => [255, 226, 60, 255],
            Self::Stone => [112, 150, 236, 255],
            Self::Switch => [206, 104, 250, 255],
            Self::Flatter => [64, 224, 208, 255],
            Self::Goal => [80, 240, 90, 255],
        }
    }

    /// `u` goes across and `v` along time, each from 0 to 1.
    fn brightness(self, u: f32, v: f32) -> f32 {
        let instants = if ((20.0 * v) as u32).is_multiple_of(2) { 1.0 } else { 0.93 };
        let pattern = match self {
            Self::Level => {
                (0.84 + 0.16 * (2.0 * v).fract()) * (1.0 - 0.2 * stripe(2.0 * v, 0.025)) - 0.05 * stripe(2.0 * u, 0.02)
            }
            Self::Distorted => 0.72 + 0.28 * zigzag(4.0 * u + 0.6 * zigzag(4.0 * v)),
            Self::Death => 1.0 - 0.55 * stripe(4.0 * (u + v), 0.14).max(stripe(4.0 * (u - v), 0.14)),
            Self::Platform => 1.0 - 0.3 * stripe(2.0 * v + zigzag(u), 0.24),
            Self::Stone => 1.0 - 0.35 * stripe(4.0 * u, 0.08).max(stripe(2.0 * v + 0.5 * (4.0 * u).floor(), 0.04)),
            Self::Switch => 1.0 - 0.45 * stripe((zigzag(8.0 * u).hypot(zigzag(8.0 * v)) / 2.0).min(0.5), 0.3),
            Self::Flatter => (0.86 + 0.14 * zigzag(2.0 * v)) * (1.0 - 0.25 * stripe(2.0 * v, 0.03)),
            Self::Goal => return 0.8 + 0.2 * stripe(2.0 * v, 0.12),
        };
        pattern * instants
    }
}

impl SurfaceTextures {
    pub fn load(resources: &mut Resources) -> Self {
        Self(SurfaceKind::ALL.map(|surface| {
            let texel = |x: u32, y: u32| {
                let brightness =
                    surface.brightness((x as f32 + 0.5) / TEXTURE_SIZE as f32, (y as f32 + 0.5) / TEXTURE_SIZE as f32);
                Rgba(surface.colour().map(|channel| (f32::from(channel) * brightness) as u8))
            };
            resources.add_texture(RgbaImage::from_fn(TEXTURE_SIZE, TEXTURE_SIZE, texel), TextureKind::Tiled)
        }))
    }

    pub fn state(&self, surface: SurfaceKind) -> DrawState {
        DrawState { fogged: false, ..DrawState::solid(self.0[surface as usize]) }
    }
}
