//! Reads eight texels at once.

use super::colour::Colours;
use super::lanes::{Floats, Register, Words};
use crate::device::TextureKind;

/// One mipmap. Coordinates to be wrapped must be well above zero, as they are rounded towards it.
pub struct Level<'a> {
    /// As 0xAARRGGBB.
    texels: &'a [u32],
    width_bits: u32,
    size: [f32; 2],
}

impl<'a> Level<'a> {
    #[inline(always)]
    pub fn new(texels: &'a [u32], [width, height]: [u32; 2]) -> Self {
        Self { texels, width_bits: width.trailing_zeros(), size: [width as f32, height as f32] }
    }

    #[inline(always)]
    pub fn nearest<R: Register>(&self, u: Floats<R>, v: Floats<R>) -> Colours<R> {
        self.texels((u * self.size[0]).truncate(), (v * self.size[1]).truncate())
    }

    #[inline(always)]
    pub fn bilinear<R: Register>(&self, u: Floats<R>, v: Floats<R>, kind: TextureKind) -> Colours<R> {
        let (x, y) = (fixed_point(u, self.size[0], kind), fixed_point(v, self.size[1], kind));
        let (left, top) = (x >> 8, y >> 8);
        let upper = self.texels(left, top).towards(self.texels(left + 1, top), x & 255);
        let lower = self.texels(left, top + 1).towards(self.texels(left + 1, top + 1), x & 255);
        upper.towards(lower, y & 255)
    }

    #[inline(always)]
    fn texels<R: Register>(&self, x: Words<R>, y: Words<R>) -> Colours<R> {
        Colours::unpack(((y << self.width_bits) | (x & ((1 << self.width_bits) - 1))).gather(self.texels))
    }
}

/// In 256ths of a texel from the first texel's centre.
#[inline(always)]
fn fixed_point<R: Register>(coordinate: Floats<R>, texels: f32, kind: TextureKind) -> Words<R> {
    let fixed = coordinate * (256.0 * texels) - 127.5;
    match kind {
        TextureKind::Tiled | TextureKind::Cutout => fixed.truncate(),
        TextureKind::Overlay => fixed.clamp(0.0, 256.0 * (texels - 1.0)).truncate(),
    }
}
