//! What light, fog and mist do to a triangle's texels: each channel is multiplied by a factor, and a term is added.
//!
//! These eight *weights* are worked out at the ends of a run of pixels, and are stepped in whole numbers between.

use super::air;
use super::gradient::{Gradient, Interpolator};
use super::simd::{Floats, Octet, Register, Words};
use super::triangle::ScreenVertex;
use crate::device::{DrawState, FogCurve, FogKind, Frame};

/// A run is this long at most, so that the rounding of its steps stays within the margins below.
pub const MAX_RUN_PIXELS: usize = 128;
const FACTOR_MARGIN: f32 = 68.0;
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
    /// Whether the alpha's factor and term are of any use.
    uses_alpha: bool,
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
            uses_alpha: glows || state.blended || state.cut_out,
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

/// Repeats a statement for each weight that is in use. Left as a loop, it would keep the weights in memory.
macro_rules! for_each_weight {
    ($index:ident, $uses_alpha:expr, $body:block) => {
        for_each_weight!($index in [0, 1, 2, 3, 4, 6] $body);
        // Weights 5 and 7 are the alpha's factor and term.
        if $uses_alpha {
            for_each_weight!($index in [5, 7] $body);
        }
    };
    ($index:ident in [$($place:literal),*] $body:block) => {$({
        let $index: usize = $place;
        $body
    })*};
}

pub struct Light {
    /// Unless `is_even`, each gradient is of a value divided by w.
    weights: Gradient<[f32; 8]>,
    /// The weights change evenly across the screen.
    pub is_even: bool,
    /// If they do, their change from one pixel to the next, in pairs.
    even_steps: [u32; 4],
    uses_alpha: bool,
    /// The fog, if it is left out of `weights`.
    late_fog: Option<LateFog>,
}

struct LateFog {
    /// What a factor of 1 adds to the weights.
    shown: Gradient<[f32; 8]>,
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

impl Light {
    /// `depth_ratio` is the farthest corner's w over the nearest one's.
    #[inline(always)]
    pub fn new<R: Register>(
        [a, b, c]: [&ScreenVertex; 3],
        interpolator: &Interpolator,
        depth_ratio: f32,
        atmosphere: &Atmosphere,
    ) -> Self {
        let [[hidden_a, shown_a], [hidden_b, shown_b], [hidden_c, shown_c]] =
            [atmosphere.at_corner::<R>(a), atmosphere.at_corner(b), atmosphere.at_corner(c)];
        let uses_alpha = atmosphere.uses_alpha;
        let [least_factor, greatest_factor] = extremes([fog_factor(a), fog_factor(b), fog_factor(c)]);
        // A factor over 1 has to be clamped on the way across.
        if greatest_factor > 1.0
            || atmosphere.table_curve.is_some()
            || !is_small([shown_a, shown_b, shown_c], greatest_factor - least_factor)
        {
            let late_fog = LateFog {
                shown: interpolator
                    .gradient([shown_a * a.inverse_w, shown_b * b.inverse_w, shown_c * c.inverse_w])
                    .to_arrays(),
                factor: interpolator.gradient([
                    fog_factor(a) * a.inverse_w,
                    fog_factor(b) * b.inverse_w,
                    fog_factor(c) * c.inverse_w,
                ]),
                table_curve: atmosphere.table_curve,
            };
            let weights =
                interpolator.gradient([hidden_a * a.inverse_w, hidden_b * b.inverse_w, hidden_c * c.inverse_w]);
            return Self {
                weights: weights.to_arrays(),
                is_even: false,
                even_steps: [0; 4],
                uses_alpha,
                late_fog: Some(late_fog),
            };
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
        let steps = weights.per_column.to_words();
        let even_steps = std::array::from_fn(|pair| steps[pair].wrapping_add(steps[pair + 4] << 16));
        Self { weights: weights.to_arrays(), is_even, even_steps, uses_alpha, late_fog: None }
    }

    /// The weights at the first pixels of some runs, and their steps, in pairs.
    #[inline(always)]
    pub fn along_runs<R: Register>(
        &self,
        [x, y]: [Floats<R>; 2],
        step_count: Floats<R>,
        w: Floats<R>,
        inverse_w: &Gradient<f32>,
    ) -> [[Words<R>; 4]; 2] {
        let [mut firsts, mut steps] = [[Words::splat(0); 4]; 2];
        if self.is_even {
            for_each_weight!(index, self.uses_alpha, {
                add_to_pair(&mut firsts, index, clamped(self.weights.part(index).at_each(x, y), index));
            });
            return [firsts, self.even_steps.map(Words::splat)];
        }
        let (one, last_x) = (Floats::splat(1.0), x + step_count);
        let (last_w, per_step) = (one / inverse_w.at_each(last_x, y), one / step_count.max(1.0));
        let factors = match &self.late_fog {
            Some(fog) => [fog.factor_at([x, y], w), fog.factor_at([last_x, y], last_w)],
            None => [one; 2],
        };
        for_each_weight!(index, self.uses_alpha, {
            let weight = self.weights.part(index);
            let (mut first, mut last) = (weight.at_each(x, y), weight.at_each(last_x, y));
            if let Some(fog) = &self.late_fog {
                first = first + fog.shown.part(index).at_each(x, y) * factors[0];
                last = last + fog.shown.part(index).at_each(last_x, y) * factors[1];
            }
            let (first, last) = (clamped(first * w, index), clamped(last * last_w, index));
            add_to_pair(&mut firsts, index, first);
            add_to_pair(&mut steps, index, (last - first) * per_step);
        });
        [firsts, steps]
    }
}

impl LateFog {
    #[inline(always)]
    fn factor_at<R: Register>(&self, [x, y]: [Floats<R>; 2], w: Floats<R>) -> Floats<R> {
        match self.table_curve {
            Some(curve) => air::fog_factor(curve, w).min(1.0),
            None => (self.factor.at_each(x, y) * w).min(1.0),
        }
    }
}

#[inline(always)]
fn clamped<R: Register>(weight: Floats<R>, index: usize) -> Floats<R> {
    weight.max(LEAST[index]).min(GREATEST[index])
}

/// Rounds a weight into its half of a word. A negative low half borrows from the high one, as a step should.
#[inline(always)]
fn add_to_pair<R: Register>(pairs: &mut [Words<R>; 4], index: usize, weight: Floats<R>) {
    pairs[index % 4] = pairs[index % 4] + (weight.to_words() << (index / 4 * 16) as u32);
}
