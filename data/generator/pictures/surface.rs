//! A texture before it is lit: colour, relief and gloss that wrap round at the edges.

use super::colour::{Colour, mix, rgb};
use super::point::{Point, SIDE, bevel, cover};
use crate::noise::lerp;

pub const TEXELS: u32 = SIDE as u32;

#[derive(Clone, Copy)]
pub struct Texel {
    pub colour: Colour,
    /// The height towards the viewer, in texels.
    pub height: f32,
    pub gloss: f32,
    /// Self-illumination: 1 where the texel takes no shading.
    pub glow: f32,
}

impl Texel {
    pub fn new(colour: Colour, height: f32) -> Self {
        Self { colour, height, gloss: 0.0, glow: 0.0 }
    }

    pub fn glossy(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    pub fn glowing(self) -> Self {
        Self { glow: 1.0, ..self }
    }

    pub fn raised(self, by: f32) -> Self {
        Self { height: self.height + by, ..self }
    }

    pub fn tint(&mut self, hex: u32, share: f32) {
        self.colour = mix(self.colour, rgb(hex), share);
    }

    /// Lightens by a fraction of the colour, or darkens if that is negative.
    pub fn lighten(&mut self, share: f32) {
        self.colour *= 1.0 + share;
    }

    pub fn blend(&mut self, other: Self, share: f32) {
        self.colour = mix(self.colour, other.colour, share);
        self.height = lerp(self.height, other.height, share);
        self.gloss = lerp(self.gloss, other.gloss, share);
        self.glow = lerp(self.glow, other.glow, share);
    }

    /// Puts `other` inside the shape that is at `distance`.
    pub fn lay(&mut self, distance: f32, other: Self) {
        self.blend(other, cover(distance));
    }

    /// Like [`Self::fill_shape`], with the shape's edge rounded up by `radius`.
    pub fn emboss(&mut self, distance: f32, radius: f32, other: Self) {
        self.lay(distance, other.raised(radius * bevel(distance, radius)));
    }

    /// Draws a domed rivet head on whatever is there, in a ring of dirt.
    pub fn rivet(&mut self, offset: Point, radius: f32, colour: Colour) {
        let distance = offset.circle(radius);
        self.lighten(-0.3 * cover((distance - 1.0) / 2.5));
        self.emboss(distance, radius, Self::new(colour, self.height).glossy(0.6));
    }
}

#[derive(Clone)]
pub struct Surface {
    pub texels: Vec<Texel>,
}

/// The centre of each texel, in the order they are stored.
pub fn points() -> impl Iterator<Item = Point> {
    (0..TEXELS * TEXELS).map(|index| Point::of_texel(index % TEXELS, index / TEXELS))
}

/// Where the texel at a column and row is stored, wrapping round.
pub fn index(column: i32, row: i32) -> usize {
    let wrap = |place: i32| place.rem_euclid(TEXELS as i32) as usize;
    wrap(row) * TEXELS as usize + wrap(column)
}

impl Surface {
    pub fn new(texel_at: impl Fn(Point) -> Texel) -> Self {
        Self { texels: points().map(texel_at).collect() }
    }

    /// A copy with `brush` applied to each texel.
    pub fn painted(&self, brush: impl Fn(Point, &mut Texel)) -> Self {
        let mut copy = self.clone();
        points().zip(&mut copy.texels).for_each(|(at, texel)| brush(at, texel));
        copy
    }

    pub fn at(&self, at: Point) -> Texel {
        self.texels[index(at.x.floor() as i32, at.y.floor() as i32)]
    }
}
