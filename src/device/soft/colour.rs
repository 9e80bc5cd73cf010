//! Colours in registers, and their rounding to a pixel format.

use super::simd::{MAX_LANES, Register, Words};
use crate::device::PixelFormat;

const HIGH_BYTES: u32 = 0xFF00_FF00;
const LOW_BYTES: u32 = 0x00FF_00FF;
const HALF_A_LEVEL: u32 = 0x0080_0080;
pub const OPAQUE: u32 = 0xFF00_0000;

/// The classic 4 × 4 ordered dither.
const BAYER: [[u32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

pub fn pack([red, green, blue, alpha]: [u8; 4]) -> u32 {
    u32::from_be_bytes([alpha, red, green, blue])
}

/// Each channel fills a half, with its level in the high byte and a fraction below.
#[derive(Clone, Copy)]
pub struct Colours<R> {
    pub red_blue: Words<R>,
    pub alpha_green: Words<R>,
}

impl<R: Register> Colours<R> {
    #[inline(always)]
    pub fn unpack(pixels: Words<R>) -> Self {
        Self { red_blue: pixels.raise_bytes(), alpha_green: pixels & HIGH_BYTES }
    }

    /// Packs to 0xAARRGGBB, and drops the fractions.
    #[inline(always)]
    pub fn pack(self) -> Words<R> {
        self.alpha_green.join_high_bytes(self.red_blue)
    }

    /// Each half of `factors` is a fraction of 2¹⁶.
    #[inline(always)]
    pub fn times(self, factors: Self) -> Self {
        Self {
            red_blue: self.red_blue.mul_fractions(factors.red_blue),
            alpha_green: self.alpha_green.mul_fractions(factors.alpha_green),
        }
    }

    /// No channel's sum may overflow.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self { red_blue: self.red_blue + other.red_blue, alpha_green: self.alpha_green + other.alpha_green }
    }

    #[inline(always)]
    pub fn uniform(pair: Words<R>) -> Self {
        Self { red_blue: pair, alpha_green: pair }
    }

    /// Each half of `fraction` runs from 0, which gives `self`, to its greatest, which gives `other`.
    #[inline(always)]
    pub fn lerp(self, other: Self, fraction: Words<R>) -> Self {
        self.times(Self::uniform(!fraction)).plus(other.times(Self::uniform(fraction)))
    }

    /// The alpha's level, from 0 to 255.
    #[inline(always)]
    pub fn alpha(self) -> Words<R> {
        self.alpha_green >> 24
    }

    #[inline(always)]
    pub fn blend_over(self, below: Words<R>) -> Self {
        let alpha = self.alpha().in_both_halves();
        Self::unpack(below).plus(Self::uniform(Words::splat(HALF_A_LEVEL))).lerp(self, alpha | alpha.raise_bytes())
    }
}

/// Rounds pixels to the colours that a 16-bit format has.
#[derive(Clone, Copy)]
pub struct Quantiser {
    has_six_green_bits: bool,
    /// For each row and column of the pattern, what is added before five bits are taken from 11-bit
    /// fixed point. Rows repeat, so that a register can be read from any column.
    thresholds: [[u32; 4 + MAX_LANES]; 4],
}

impl Quantiser {
    /// `None` for a format that has every colour.
    pub fn new(format: PixelFormat, dither: bool) -> Option<Self> {
        // 1014, not 1024, makes up for 249/2048 being a little over 31/255.
        let threshold = |level: u32| if dither { 128 * level + 64 } else { 1014 };
        let thresholds = BAYER.map(|row| std::array::from_fn(|column| threshold(row[column % 4])));
        (format != PixelFormat::X8R8G8B8)
            .then_some(Self { has_six_green_bits: format == PixelFormat::R5G6B5, thresholds })
    }

    #[inline(always)]
    pub fn quantise<R: Register>(&self, pixels: Words<R>, x: usize, y: usize) -> Words<R> {
        let threshold = Words::load(&self.thresholds[y % 4][x % 4..]);
        let green = (pixels >> 8) & 0xFF;
        let green = if self.has_six_green_bits {
            let six = (green.mul_halves(Words::splat(253)) + (threshold >> 1) - 2) >> 10;
            (six << 2) | (six >> 4)
        } else {
            to_five_bits(green, threshold)
        };
        to_five_bits(pixels & LOW_BYTES, threshold) | (green << 8) | OPAQUE
    }
}

/// Rounds both channels of a pair, and spreads them over eight bits again.
#[inline(always)]
fn to_five_bits<R: Register>(pair: Words<R>, threshold: Words<R>) -> Words<R> {
    let five = ((pair.mul_halves(Words::splat(249 * 0x1_0001)) + threshold.in_both_halves()) >> 11) & 0x001F_001F;
    ((five << 3) | (five >> 2)) & LOW_BYTES
}
