//! Distance fog: its kinds and curves.

use std::f32::consts::LOG2_E;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    pub kind: FogKind,
    pub curve: FogCurve,
    pub colour: [u8; 3],
}

/// Where the fog curve is evaluated (D7).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FogKind {
    Vertex,
    /// The curve is evaluated for each pixel.
    Table,
}

/// The fog factor at depth d (the fraction of the surface's colour that remains), by Direct3D's rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FogCurve {
    /// exp(−ρd)
    Exp { density: f32 },
    /// exp(−(ρd)²)
    Exp2 { density: f32 },
    /// (end − d) / (end − start)
    Linear { start: f32, end: f32 },
}

impl FogCurve {
    /// The depth at which the fog factor falls to one 255th.
    pub fn opaque_depth(self) -> f32 {
        const LN_255: f32 = 5.541;
        match self {
            Self::Exp { density } => LN_255 / density,
            Self::Exp2 { density } => LN_255.sqrt() / density,
            Self::Linear { end, .. } => end,
        }
    }

    /// The scale and bias that take a depth to an x whose fog factor is 2^−x, 2^−x² or x.
    pub(super) fn scale_and_bias(self) -> [f32; 2] {
        match self {
            Self::Exp { density } => [density * LOG2_E, 0.0],
            Self::Exp2 { density } => [density * LOG2_E.sqrt(), 0.0],
            Self::Linear { start, end } => [-1.0 / (end - start), end / (end - start)],
        }
    }
}
