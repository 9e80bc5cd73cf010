//! A texture before it is lit: colour, relief and gloss that wrap round at the edges.

use super::colour::{Colour, mix, rgb};
use super::point::{Point, TEXTURE_SIZE, bevel, coverage};
use crate::noise::lerp;

pub const TEXELS_PER_SIDE: u32 = TEXTURE_SIZE as u32;

#[derive(Clone, Copy)]
pub struct Texel {
    pub colour: Colour,
    /// The height towards the viewer, in texels.
    pub height: f32,
    pub gloss: f32,
    /// Self-illumination: 1 where the texel takes no shading.
    pub emission: f32,
}

impl Texel {
    pub fn new(colour: Colour, height: f32) -> Self {
        Self { colour, height, gloss: 0.0, emission: 0.0 }
    }

    pub fn glossy(self, gloss: f32) -> Self {
        Self { gloss, ..self }
    }

    pub fn emissive(self) -> Self {
        Self { emission: 1.0, ..self }
    }

    pub fn raised(self, by: f32) -> Self {
        Self { height: self.height + by, ..self }
    }

    pub fn tint(&mut self, hex: u32, fraction: f32) {
        self.colour = mix(self.colour, rgb(hex), fraction);
    }

    /// Lightens by a fraction of the colour, or darkens if that is negative.
    pub fn lighten(&mut self, fraction: f32) {
        self.colour *= 1.0 + fraction;
    }

    pub fn blend(&mut self, other: Self, fraction: f32) {
        self.colour = mix(self.colour, other.colour, fraction);
        self.height = lerp(self.height, other.height, fraction);
        self.gloss = lerp(self.gloss, other.gloss, fraction);
        self.emission = lerp(self.emission, other.emission, fraction);
    }

    /// Puts `other` inside the shape that is at `distance`.
    pub fn fill_shape(&mut self, distance: f32, other: Self) {
        self.blend(other, coverage(distance));
    }

    /// Like [`Self::fill_shape`], with the shape's edge rounded up by `radius`.
    pub fn emboss(&mut self, distance: f32, radius: f32, other: Self) {
        self.fill_shape(distance, other.raised(radius * bevel(distance, radius)));
    }

    /// Draws a domed rivet head on whatever is there, in a ring of dirt.
    pub fn rivet(&mut self, offset: Point, radius: f32, colour: Colour) {
        let distance = offset.circle(radius);
        self.lighten(-0.3 * coverage((distance - 1.0) / 2.5));
        self.emboss(distance, radius, Self::new(colour, self.height).glossy(0.6));
    }
}

#[derive(Clone)]
pub struct Surface {
    pub texels: Vec<Texel>,
}

/// The centre of each texel, in the order they are stored.
pub fn texel_centres() -> impl Iterator<Item = Point> {
    (0..TEXELS_PER_SIDE * TEXELS_PER_SIDE)
        .map(|offset| Point::texel_centre(offset % TEXELS_PER_SIDE, offset / TEXELS_PER_SIDE))
}

/// Where the texel at a column and row is stored, wrapping round.
pub fn texel_index(column: i32, row: i32) -> usize {
    let wrap = |coordinate: i32| coordinate.rem_euclid(TEXELS_PER_SIDE as i32) as usize;
    wrap(row) * TEXELS_PER_SIDE as usize + wrap(column)
}

impl Surface {
    pub fn new(texel_at: impl Fn(Point) -> Texel) -> Self {
        Self { texels: texel_centres().map(texel_at).collect() }
    }

    /// A copy with `brush` applied to each texel.
    pub fn painted(&self, brush: impl Fn(Point, &mut Texel)) -> Self {
        let mut copy = self.clone();
        texel_centres().zip(&mut copy.texels).for_each(|(pos, texel)| brush(pos, texel));
        copy
    }

    pub fn sample(&self, pos: Point) -> Texel {
        self.texels[texel_index(pos.x.floor() as i32, pos.y.floor() as i32)]
    }
}
