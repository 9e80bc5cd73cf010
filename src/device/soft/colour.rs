//! Eight colours at once, with room above each channel for one multiplication.

use super::simd::{Register, U32x8};
use crate::device::PixelFormat;

const LOW_BYTES: u32 = 0x00FF_00FF;
const ROUNDING_BIAS: u32 = 0x0080_0080;
/// The fixed-point weight that stands for 1.
pub const FULL_WEIGHT: u32 = 256;

/// The classic 4 × 4 ordered dither.
const BAYER: [[u32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

pub fn pack([red, green, blue, alpha]: [u8; 4]) -> u32 {
    u32::from_be_bytes([alpha, red, green, blue])
}

#[derive(Clone, Copy)]
pub struct Colours<R> {
    pub red_blue: U32x8<R>,
    pub alpha_green: U32x8<R>,
}

impl<R: Register> Colours<R> {
    #[inline(always)]
    pub fn unpack(pixels: U32x8<R>) -> Self {
        Self { red_blue: pixels & LOW_BYTES, alpha_green: (pixels >> 8) & LOW_BYTES }
    }

    /// The same weight for every channel.
    #[inline(always)]
    pub fn uniform_weight(weight: U32x8<R>) -> Self {
        let pair = weight | (weight << 16);
        Self { red_blue: pair, alpha_green: pair }
    }

    /// Packs to 0xFFRRGGBB. Alpha is dropped, as no pixel keeps it.
    #[inline(always)]
    pub fn pack(self) -> U32x8<R> {
        self.red_blue | (self.alpha_green << 8) | 0xFF00_0000
    }

    #[inline(always)]
    pub fn times(self, weights: Self) -> WeightedColours<R> {
        WeightedColours(Self {
            red_blue: self.red_blue.mul_halves(weights.red_blue),
            alpha_green: self.alpha_green.mul_halves(weights.alpha_green),
        })
    }

    /// `fraction` runs from 0, which gives `self`, to [`FULL_WEIGHT`], which gives `other`.
    #[inline(always)]
    pub fn lerp(self, other: Self, fraction: U32x8<R>) -> Self {
        let kept = self.times(Self::uniform_weight(U32x8::splat(FULL_WEIGHT) - fraction));
        kept.plus(other.times(Self::uniform_weight(fraction))).rounded()
    }

    #[inline(always)]
    pub fn blend_over(self, below: Self) -> Self {
        let alpha = self.alpha_green >> 16;
        below.lerp(self, alpha + (alpha >> 7))
    }
}

/// A sum of colours times weights. No channel's weights may pass [`FULL_WEIGHT`] together.
#[derive(Clone, Copy)]
pub struct WeightedColours<R>(Colours<R>);

impl<R: Register> WeightedColours<R> {
    #[inline(always)]
    pub fn plus(self, Self(other): Self) -> Self {
        Self(Colours {
            red_blue: self.0.red_blue + other.red_blue,
            alpha_green: self.0.alpha_green + other.alpha_green,
        })
    }

    #[inline(always)]
    pub fn rounded(self) -> Colours<R> {
        Colours {
            red_blue: ((self.0.red_blue + ROUNDING_BIAS) >> 8) & LOW_BYTES,
            alpha_green: ((self.0.alpha_green + ROUNDING_BIAS) >> 8) & LOW_BYTES,
        }
    }
}

/// Rounds colours to those that a pixel format has.
#[derive(Clone, Copy)]
pub struct Quantiser {
    format: PixelFormat,
    /// For each row and column of the pattern, what is added before five bits are taken from 11-bit
    /// fixed point. Rows repeat, so that eight can be read from any column.
    thresholds: [[u32; 12]; 4],
}

impl Quantiser {
    pub fn new(format: PixelFormat, dither: bool) -> Self {
        // 1014, not 1024, makes up for 249/2048 being a little over 31/255.
        let threshold = |level: u32| if dither { 128 * level + 64 } else { 1014 };
        Self { format, thresholds: BAYER.map(|row| std::array::from_fn(|column| threshold(row[column % 4]))) }
    }

    #[inline(always)]
    pub fn quantise<R: Register>(&self, colours: Colours<R>, x: usize, y: usize) -> U32x8<R> {
        if self.format == PixelFormat::X8R8G8B8 {
            return colours.pack();
        }
        let threshold = U32x8::load(&self.thresholds[y % 4][x % 4..]);
        let green = if self.format == PixelFormat::R5G6B5 {
            let six = (colours.alpha_green.mul_halves(U32x8::splat(253)) + (threshold >> 1) - 2) >> 10;
            (six << 2) | (six >> 4)
        } else {
            to_five_bits(colours.alpha_green, threshold)
        };
        Colours { red_blue: to_five_bits(colours.red_blue, threshold), alpha_green: green }.pack()
    }
}

/// Rounds both channels of a pair, and spreads them over eight bits again.
#[inline(always)]
fn to_five_bits<R: Register>(pair: U32x8<R>, threshold: U32x8<R>) -> U32x8<R> {
    let five = ((pair.mul_halves(U32x8::splat(249 * 0x1_0001)) + (threshold | (threshold << 16))) >> 11) & 0x001F_001F;
    ((five << 3) | (five >> 2)) & LOW_BYTES
}
