//! Reads eight texels at once.

use super::colour::Colours;
use super::simd::{F32x8, LANES, Register, U32x8};
use crate::device::TextureKind;

/// One mipmap. Coordinates to be wrapped must be well above zero, as they are rounded towards it.
pub struct MipLevel<'a> {
    /// The texels, or the palette, as 0xAARRGGBB.
    texels: &'a [u32],
    /// Each texel's index into the palette in `texels`. Empty if the level has no palette.
    indices: &'a [u8],
    width_bits: u32,
    size: [f32; 2],
}

impl<'a> MipLevel<'a> {
    #[inline(always)]
    pub fn new(texels: &'a [u32], indices: &'a [u8], [width, height]: [u32; 2]) -> Self {
        Self { texels, indices, width_bits: width.trailing_zeros(), size: [width as f32, height as f32] }
    }

    /// Must not be used for an overlay, as it neither clamps nor reads a palette.
    #[inline(always)]
    pub fn nearest<R: Register>(&self, u: F32x8<R>, v: F32x8<R>) -> Colours<R> {
        Colours::unpack(self.address((u * self.size[0]).truncate(), (v * self.size[1]).truncate()).gather(self.texels))
    }

    #[inline(always)]
    pub fn bilinear<R: Register>(&self, u: F32x8<R>, v: F32x8<R>, kind: TextureKind) -> Colours<R> {
        let x = fixed_point(u, self.size[0], kind);
        let y = fixed_point(v, self.size[1], kind);
        let left = x >> 8;
        let top = y >> 8;
        let upper = self.texels(left, top).lerp(self.texels(left + 1, top), x & 255);
        let lower = self.texels(left, top + 1).lerp(self.texels(left + 1, top + 1), x & 255);
        upper.lerp(lower, y & 255)
    }

    #[inline(always)]
    fn texels<R: Register>(&self, x: U32x8<R>, y: U32x8<R>) -> Colours<R> {
        let mut address = self.address(x, y);
        if !self.indices.is_empty() {
            let mut lanes = [0; LANES];
            address.store(&mut lanes);
            lanes.iter_mut().for_each(|lane| *lane = self.indices[*lane as usize & (self.indices.len() - 1)].into());
            address = U32x8::load(&lanes);
        }
        Colours::unpack(address.gather(self.texels))
    }

    #[inline(always)]
    fn address<R: Register>(&self, x: U32x8<R>, y: U32x8<R>) -> U32x8<R> {
        (y << self.width_bits) | (x & ((1 << self.width_bits) - 1))
    }
}

/// Converts a texture coordinate to 256ths of a texel from the first texel's centre.
#[inline(always)]
fn fixed_point<R: Register>(coordinate: F32x8<R>, texels: f32, kind: TextureKind) -> U32x8<R> {
    let fixed = coordinate * (256.0 * texels) - 127.5;
    match kind {
        TextureKind::Tiled | TextureKind::Cutout | TextureKind::Glowing => fixed.truncate(),
        TextureKind::Overlay => fixed.clamp(0.0, 256.0 * (texels - 1.0)).truncate(),
    }
}
