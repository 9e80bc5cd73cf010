//! What light, fog and mist do to a triangle's texels: each channel is multiplied by a factor, and a term is added.
//!
//! These eight *weights* are worked out at the ends of a run of pixels, and are stepped in whole numbers between.

use super::gradient::{Gradient, Interpolator};
use super::simd::{Octet, Register};
use super::triangle::ScreenVertex;
use crate::device::{DrawState, FogCurve, FogKind, Frame};

/// A run is this long at most, so that the rounding of its steps stays within the margins below.
pub const MAX_RUN_PIXELS: usize = 64;
const FACTOR_MARGIN: f32 = 36.0;
const FULL_FACTOR: f32 = 65535.0 - 2.0 * FACTOR_MARGIN;
/// A term holds half a level more, which rounds the sum.
const TERM_MARGIN: f32 = 128.0;
const LEVEL: f32 = 256.0;
const LEAST: [f32; 8] = weights([FACTOR_MARGIN; 4], [TERM_MARGIN; 4]);
const GREATEST: [f32; 8] = weights([FACTOR_MARGIN + FULL_FACTOR; 4], [TERM_MARGIN + 255.0 * LEVEL; 4]);
/// A triangle's light is simplified where that errs by less than this.
const MAX_ERROR: f32 = 1.5 * LEVEL;

/// Puts factors and terms in the order in which they fill the low halves, and then the high halves, of four words.
#[inline(always)]
const fn weights([red, green, blue, alpha]: [f32; 4], terms: [f32; 4]) -> [f32; 8] {
    [blue, green, terms[2], terms[1], red, alpha, terms[0], terms[3]]
}

/// What a draw's triangles share.
#[derive(Clone, Copy)]
pub struct Atmosphere {
    /// The terms of a pixel that is all fog, and of one that is all mist.
    fog: [f32; 8],
    mist: [f32; 8],
    table_curve: Option<FogCurve>,
    /// The alpha's term carries how much shows through fog and mist, for a texture that glows.
    glow: [f32; 8],
}

impl Atmosphere {
    pub fn new(frame: &Frame, mist_colour: Option<[u8; 3]>, state: &DrawState, glows: bool) -> Self {
        let fog = frame.fog.filter(|_| state.fogged);
        let terms = |colour: Option<[u8; 3]>| {
            let [red, green, blue] = colour.unwrap_or_default().map(|level| f32::from(level) * LEVEL);
            weights([0.0; 4], [red, green, blue, 0.0])
        };
        Self {
            fog: terms(fog.map(|fog| fog.colour)),
            mist: terms(mist_colour),
            table_curve: fog.filter(|fog| fog.kind == FogKind::Table && !state.is_sky).map(|fog| fog.curve),
            glow: weights([0.0; 4], [0.0, 0.0, 0.0, if glows { 255.0 * LEVEL } else { 0.0 }]),
        }
    }

    /// A corner's weights if the fog hid it, and what a fog factor of 1 adds to those. The mist lies in front of both.
    #[inline(always)]
    fn at_corner<R: Register>(
        &self,
        &ScreenVertex { varyings: [.., red, green, blue, alpha, mist], .. }: &ScreenVertex,
    ) -> [Octet<R>; 2] {
        let (fog_terms, mist_terms) = (Octet::new(&self.fog), Octet::new(&self.mist));
        let opacity = Octet::new(&const { weights([0.0, 0.0, 0.0, FULL_FACTOR], [0.0; 4]) }) * alpha;
        let lit = Octet::new(&weights([red, green, blue, 0.0], [0.0; 4])) * FULL_FACTOR + Octet::new(&self.glow);
        [Octet::new(&LEAST) + opacity + mist_terms + (fog_terms - mist_terms) * mist, (lit - fog_terms) * mist]
    }
}

pub struct Light<R: Register> {
    /// Unless `is_even`, each gradient is of a value divided by w.
    pub weights: Gradient<Octet<R>>,
    /// The weights change evenly across the screen.
    pub is_even: bool,
    /// Whether the fog is left out of `weights`. With an `Option`, the compiler would multiply the unset bytes ahead of
    /// the test, and those are slow subnormal numbers.
    has_late_fog: bool,
    late_fog: LateFog<R>,
}

struct LateFog<R: Register> {
    /// What a factor of 1 adds to the weights.
    shown: Gradient<Octet<R>>,
    factor: Gradient<f32>,
    table_curve: Option<FogCurve>,
}

#[inline(always)]
fn fog_factor(corner: &ScreenVertex) -> f32 {
    corner.varyings[2]
}

/// Whether vertex fog leaves less than half a level of all of a triangle.
#[inline(always)]
pub fn is_lost_in_fog([a, b, c]: [&ScreenVertex; 3]) -> bool {
    const FAINTEST: f32 = 0.49 / 255.0;
    (fog_factor(a) < FAINTEST) & (fog_factor(b) < FAINTEST) & (fog_factor(c) < FAINTEST)
}

/// Whether it errs little to leave out the product of two changes, which is a quarter of it halfway along an edge.
#[inline(always)]
fn is_small<R: Register>([a, b, c]: [Octet<R>; 3], other_change: f32) -> bool {
    ((a.max(b).max(c) - a.min(b).min(c)) * other_change).is_within(4.0 * MAX_ERROR)
}

/// The least and the greatest.
#[inline(always)]
pub fn extremes([a, b, c]: [f32; 3]) -> [f32; 2] {
    let (lesser, greater) = (if a < b { a } else { b }, if a > b { a } else { b });
    [if lesser < c { lesser } else { c }, if greater > c { greater } else { c }]
}

impl<R: Register> Light<R> {
    /// `depth_ratio` is the farthest corner's w over the nearest one's.
    #[inline(always)]
    pub fn new(
        [a, b, c]: [&ScreenVertex; 3],
        interpolator: &Interpolator,
        depth_ratio: f32,
        atmosphere: &Atmosphere,
    ) -> Self {
        let [[hidden_a, shown_a], [hidden_b, shown_b], [hidden_c, shown_c]] =
            [atmosphere.at_corner(a), atmosphere.at_corner(b), atmosphere.at_corner(c)];
        let [least_factor, greatest_factor] = extremes([fog_factor(a), fog_factor(b), fog_factor(c)]);
        // A factor over 1 has to be clamped on the way across.
        if greatest_factor > 1.0
            || atmosphere.table_curve.is_some()
            || !is_small([shown_a, shown_b, shown_c], greatest_factor - least_factor)
        {
            let late_fog = LateFog {
                shown: interpolator.gradient([shown_a * a.inverse_w, shown_b * b.inverse_w, shown_c * c.inverse_w]),
                factor: interpolator.gradient([
                    fog_factor(a) * a.inverse_w,
                    fog_factor(b) * b.inverse_w,
                    fog_factor(c) * c.inverse_w,
                ]),
                table_curve: atmosphere.table_curve,
            };
            let weights =
                interpolator.gradient([hidden_a * a.inverse_w, hidden_b * b.inverse_w, hidden_c * c.inverse_w]);
            return Self { weights, is_even: false, has_late_fog: true, late_fog };
        }
        let mut corners = [
            hidden_a + shown_a * fog_factor(a),
            hidden_b + shown_b * fog_factor(b),
            hidden_c + shown_c * fog_factor(c),
        ];
        let is_even = is_small(corners, depth_ratio - 1.0);
        if !is_even {
            corners = [corners[0] * a.inverse_w, corners[1] * b.inverse_w, corners[2] * c.inverse_w];
        }
        let weights = interpolator.gradient(corners);
        let factor = Gradient { at_origin: 1.0, per_column: 0.0, per_row: 0.0 };
        Self { weights, is_even, has_late_fog: false, late_fog: LateFog { shown: weights, factor, table_curve: None } }
    }

    #[inline(always)]
    pub fn clamped(weights: Octet<R>) -> Octet<R> {
        weights.max(Octet::new(&LEAST)).min(Octet::new(&GREATEST))
    }

    /// The weights at a pixel of light that is not even.
    #[inline(always)]
    pub fn in_perspective(&self, x: f32, y: f32, w: f32) -> Octet<R> {
        let mut weights = self.weights.at(x, y);
        if self.has_late_fog {
            let LateFog { shown, factor, table_curve } = &self.late_fog;
            let factor = match table_curve {
                Some(curve) => table_fog(*curve, w),
                None => factor.at(x, y) * w,
            };
            weights = weights + shown.at(x, y) * if factor < 1.0 { factor } else { 1.0 };
        }
        Self::clamped(weights * w)
    }
}

#[inline(always)]
fn table_fog(curve: FogCurve, depth: f32) -> f32 {
    let [scale, shift] = curve.scale_and_bias();
    let x = depth * scale + shift;
    let halvings = match curve {
        FogCurve::Exp { .. } => x,
        FogCurve::Exp2 { .. } => x * x,
        FogCurve::Linear { .. } => return x.clamp(0.0, 1.0),
    };
    // (1 − t/256)^256 is within 0.3/255 of exp(−t). The floor keeps clear of slow subnormal numbers.
    (0..8).fold((halvings * (-std::f32::consts::LN_2 / 256.0) + 1.0).clamp(0.9, 1.0), |factor, _| factor * factor)
}
