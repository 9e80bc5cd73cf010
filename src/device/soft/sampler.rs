//! Reads eight texels at once.

use super::colour::{self, Colours};
use super::lanes::{Floats, Register, Words};
use crate::device::{Texture, TextureKind};

pub struct Mipmaps {
    pub levels: Vec<Level>,
    pub kind: TextureKind,
}

pub struct Level {
    /// As 0xAARRGGBB.
    texels: Vec<u32>,
    width_bits: u32,
    pub size: [f32; 2],
}

impl Mipmaps {
    pub fn new(texture: &Texture) -> Self {
        let level = |picture: image::RgbaImage| Level {
            texels: picture.as_chunks().0.iter().map(|&texel| colour::pack(texel)).collect(),
            width_bits: picture.width().ilog2(),
            size: [picture.width() as f32, picture.height() as f32],
        };
        Self { levels: texture.levels(u32::MAX).map(level).collect(), kind: texture.kind }
    }
}

/// Coordinates to be wrapped must be well above zero, as they are rounded towards it.
impl Level {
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
        Colours::unpack(((y << self.width_bits) | (x & ((1 << self.width_bits) - 1))).gather(&self.texels))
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
