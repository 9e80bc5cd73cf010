//! Reads a register's worth of texels.

use super::colour::Colours;
use super::simd::{Floats, Register, Words};

/// A coordinate keeps this many bits below a texel, and so may be up to 2¹⁴ texels from 0.
const FRACTION_BITS: u32 = 8;
const MANTISSA: u32 = (1 << 23) - 1;
/// What a mantissa holds for a coordinate of 0.
const MANTISSA_AT_ZERO: u32 = 1 << 22;

/// One mipmap. It is read at coordinates to which its `bias` has been added.
#[derive(Clone, Copy)]
pub struct MipLevel<'a> {
    /// The texels, or the palette, as 0xAARRGGBB.
    pub texels: &'a [u32],
    /// Each texel's index into the palette in `texels`. Empty if the level has no palette.
    indices: &'a [u8],
    /// The logarithms of the width and the height.
    size_bits: [u32; 2],
}

impl<'a> MipLevel<'a> {
    #[inline(always)]
    pub fn new(texels: &'a [u32], indices: &'a [u8], size_bits: [u32; 2]) -> Self {
        Self { texels, indices, size_bits }
    }

    #[inline(always)]
    pub fn first_texel(&self) -> u32 {
        self.texels[self.indices.first().map_or(0, |&index| index.into())]
    }

    /// What is added to a coordinate, so that the sum's low bits are the coordinate in fixed point. No conversion is both
    /// quick and alike on every CPU.
    #[inline(always)]
    pub fn bias(&self, axis: usize) -> f32 {
        let exponent = 127 + 23 - FRACTION_BITS - self.size_bits[axis];
        f32::from_bits(exponent << 23 | MANTISSA_AT_ZERO)
    }

    /// The nearest texel's index in `texels`, before it wraps. It does not serve an overlay, which clamps and may have a palette.
    #[inline(always)]
    pub fn nearest<R: Register>(&self, [u, v]: [Floats<R>; 2]) -> Words<R> {
        self.address(u.to_bits() >> FRACTION_BITS, v.to_bits() >> FRACTION_BITS)
    }

    #[inline(always)]
    pub fn bilinear<R: Register>(&self, [u, v]: [Floats<R>; 2], is_clamped: bool) -> Colours<R> {
        let (x, y) = (self.past_first_centre(u, 0, is_clamped), self.past_first_centre(v, 1, is_clamped));
        let (left, top) = (x >> FRACTION_BITS, y >> FRACTION_BITS);
        let (across, down) = (((x & 0xFF) << 8).in_both_halves(), ((y & 0xFF) << 8).in_both_halves());
        let upper = self.texels(left, top).lerp(self.texels(left + 1, top), across);
        let lower = self.texels(left, top + 1).lerp(self.texels(left + 1, top + 1), across);
        upper.lerp(lower, down)
    }

    #[inline(always)]
    fn past_first_centre<R: Register>(&self, coordinate: Floats<R>, axis: usize, is_clamped: bool) -> Words<R> {
        let fixed = (coordinate.to_bits() & MANTISSA) - (MANTISSA_AT_ZERO + (1 << (FRACTION_BITS - 1)));
        if !is_clamped {
            return fixed;
        }
        let last = Words::splat(((1 << self.size_bits[axis]) - 1) << FRACTION_BITS);
        fixed.greater(last).select(last, fixed) & fixed.greater(Words::splat(0))
    }

    #[inline(always)]
    fn texels<R: Register>(&self, x: Words<R>, y: Words<R>) -> Colours<R> {
        let address = self.address(x, y);
        Colours::unpack(
            if self.indices.is_empty() { address } else { address.gather(self.indices) }.gather(self.texels),
        )
    }

    #[inline(always)]
    fn address<R: Register>(&self, x: Words<R>, y: Words<R>) -> Words<R> {
        (y << self.size_bits[0]) | (x & ((1 << self.size_bits[0]) - 1))
    }
}
