//! Reads eight texels at once.

use super::colour::Colours;
use super::lanes::{Floats, LANES, Register, Words};
use crate::device::TextureKind;

/// One mipmap. Coordinates to be wrapped must be well above zero, as they are rounded towards it.
pub struct Level<'a> {
    /// The texels, or the palette, as 0xAARRGGBB.
    texels: &'a [u32],
    /// Each texel's index into the palette in `texels`. Empty if the level has no palette.
    places: &'a [u8],
    width_bits: u32,
    size: [f32; 2],
}

impl<'a> Level<'a> {
    #[inline(always)]
    pub fn new(texels: &'a [u32], places: &'a [u8], [width, height]: [u32; 2]) -> Self {
        Self { texels, places, width_bits: width.trailing_zeros(), size: [width as f32, height as f32] }
    }

    /// Must not be used for an overlay, as it neither clamps nor reads a palette.
    #[inline(always)]
    pub fn nearest<R: Register>(&self, u: Floats<R>, v: Floats<R>) -> Colours<R> {
        Colours::unpack(self.address((u * self.size[0]).truncate(), (v * self.size[1]).truncate()).gather(self.texels))
    }

    #[inline(always)]
    pub fn bilinear<R: Register>(&self, u: Floats<R>, v: Floats<R>, kind: TextureKind) -> Colours<R> {
        let x = fixed_point(u, self.size[0], kind);
        let y = fixed_point(v, self.size[1], kind);
        let left = x >> 8;
        let top = y >> 8;
        let upper = self.texels(left, top).towards(self.texels(left + 1, top), x & 255);
        let lower = self.texels(left, top + 1).towards(self.texels(left + 1, top + 1), x & 255);
        upper.towards(lower, y & 255)
    }

    #[inline(always)]
    fn texels<R: Register>(&self, x: Words<R>, y: Words<R>) -> Colours<R> {
        let mut address = self.address(x, y);
        if !self.places.is_empty() {
            let mut lanes = [0; LANES];
            address.store(&mut lanes);
            lanes.iter_mut().for_each(|lane| *lane = self.places[*lane as usize & (self.places.len() - 1)].into());
            address = Words::load(&lanes);
        }
        Colours::unpack(address.gather(self.texels))
    }

    #[inline(always)]
    fn address<R: Register>(&self, x: Words<R>, y: Words<R>) -> Words<R> {
        (y << self.width_bits) | (x & ((1 << self.width_bits) - 1))
    }
}

/// Converts a texture coordinate to 256ths of a texel from the first texel's centre.
#[inline(always)]
fn fixed_point<R: Register>(coordinate: Floats<R>, texels: f32, kind: TextureKind) -> Words<R> {
    let fixed = coordinate * (256.0 * texels) - 127.5;
    match kind {
        TextureKind::Tiled | TextureKind::Cutout => fixed.truncate(),
        TextureKind::Overlay => fixed.clamp(0.0, 256.0 * (texels - 1.0)).truncate(),
    }
}
