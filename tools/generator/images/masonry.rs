//! Wall and floor textures of brick, stone and tile.

use super::colour::{ramp, rgb};
use super::point::{Point, bevel, coverage};
use super::surface::{Surface, Texel};
use super::tiling::{Piece, brick_rows, grid, slabs, voronoi};
use crate::noise::smoothstep;

/// A kind of block and the mortar that it is set in. Lengths are in texels.
pub struct MasonryStyle {
    palette: &'static [u32],
    mortar: u32,
    half_joint: f32,
    bevel: f32,
    relief: f32,
    chipping: f32,
    roughness: f32,
}

pub const BRICK: MasonryStyle = MasonryStyle {
    palette: &[0x48302a, 0x683827, 0x7a3f2a, 0x70422d, 0x874c30, 0x8a5f3e],
    mortar: 0x7d725f,
    half_joint: 1.1,
    bevel: 2.2,
    relief: 2.0,
    chipping: 5.0,
    roughness: 1.0,
};

pub const ASHLAR: MasonryStyle = MasonryStyle {
    palette: &[0x6f6a5c, 0x8a7c60, 0x998660, 0x857254],
    mortar: 0x524a3b,
    half_joint: 1.0,
    bevel: 5.0,
    relief: 3.6,
    chipping: 7.0,
    roughness: 1.1,
};

const FLAGSTONE: MasonryStyle = MasonryStyle {
    palette: &[0x515a5c, 0x676a62, 0x767060, 0x685d4d],
    mortar: 0x3a3528,
    half_joint: 1.3,
    bevel: 3.5,
    relief: 2.6,
    roughness: 0.9,
    ..ASHLAR
};

const RUBBLE: MasonryStyle = MasonryStyle {
    palette: &[0x4c5152, 0x6c6b5f, 0x847559, 0x6d5742, 0x858172],
    mortar: 0x4a4433,
    bevel: 7.0,
    relief: 5.5,
    chipping: 5.0,
    roughness: 1.5,
    ..ASHLAR
};

const COBBLE: MasonryStyle = MasonryStyle {
    palette: &[0x454d54, 0x5c6162, 0x706a5c, 0x6c5a48],
    half_joint: 0.7,
    bevel: 6.0,
    relief: 4.2,
    chipping: 3.0,
    roughness: 0.95,
    ..RUBBLE
};

const TERRACOTTA: MasonryStyle =
    MasonryStyle { palette: &[0x683a28, 0x88492d, 0x965e3a], mortar: 0x5c5140, roughness: 0.4, ..BRICK };

impl MasonryStyle {
    /// The bare face, with no joints: mottled, pitted and flaking in layers.
    pub fn face(&self, pos: Point, shade: f32) -> Texel {
        let broad = pos.cloud_noise(11, 10, 5);
        let fine = pos.cloud_noise(12, 56, 2);
        let flakes = smoothstep(0.14, 0.2, broad) - smoothstep(-0.24, -0.3, broad);
        let pit = smoothstep(0.52, 0.75, fine);
        let colour = ramp(self.palette, shade + 0.3 * pos.cloud_noise(13, 12, 3));
        let height = self.roughness * (1.7 * broad + 0.55 * flakes + 0.3 * fine - 0.8 * pit);
        let mut texel = Texel::new(colour, height);
        texel.lighten(0.14 * broad + 0.04 * flakes - 0.12 * pit);
        texel
    }

    pub fn texel(&self, pos: Point, piece: Piece) -> Texel {
        let noise_pos = piece.noise_pos(pos);
        let chips = self.chipping * smoothstep(0.1, 0.8, noise_pos.cloud_noise(14, 20, 3));
        let distance = piece.distance + self.half_joint + 0.35 * chips;
        let slope = 0.09 * self.roughness * self.relief / (4.0 + piece.offset.length() * 0.12);
        let tilt = slope * (piece.offset.x * (piece.random(2) - 0.5) + piece.offset.y * (piece.random(3) - 0.6));
        let mut block = self.face(noise_pos, piece.random(1));
        let rounding = 0.5 * (bevel(distance, self.bevel) + (-distance / (self.bevel + chips)).min(1.0));
        block.height += self.relief * rounding * (0.8 + 0.5 * piece.random(4)) + tilt * rounding;
        block.lighten(0.24 * (piece.random(5) - 0.5) + 0.05 * pos.white_noise(1));
        block.lighten(-0.14 * smoothstep(-3.0 * self.bevel, 0.0, distance) + 0.06);

        let mut texel = Texel::new(rgb(self.mortar), 0.3 * pos.white_noise(2));
        texel.lighten(0.6 * pos.cloud_noise(15, 8, 3));
        texel.fill_shape(distance, block);
        texel
    }

    fn surface(&self, wobble: f32, layout: impl Fn(Point) -> Piece) -> Surface {
        Surface::new(|pos| self.texel(pos, layout(pos.warped(3, 10, wobble))))
    }
}

pub fn brick() -> Surface {
    BRICK.surface(1.2, |pos| brick_rows(pos, [5, 14], 0.1)).painted(|pos, texel| {
        let lime = pos.cloud_noise(21, 5, 5) + 0.25 * pos.white_noise(3);
        texel.tint(0xa89c86, 0.35 * smoothstep(0.25, 0.75, lime));
        texel.grime(pos, 22, 0.35);
        texel.water_stains(pos, 23, 0.33);
        texel.moss(pos, 24, -4.5);
    })
}

pub fn flagstones() -> Surface {
    const SLABS: [[u8; 4]; 11] = [
        [0, 0, 3, 3],
        [3, 1, 2, 2],
        [5, 0, 3, 2],
        [5, 2, 2, 3],
        [7, 2, 1, 1],
        [7, 3, 3, 2],
        [2, 3, 3, 3],
        [0, 5, 2, 3],
        [2, 6, 1, 2],
        [3, 6, 2, 3],
        [5, 5, 3, 3],
    ];
    FLAGSTONE.surface(2.2, |pos| slabs(pos.relative_to(13.0, 19.0), &SLABS)).painted(|pos, texel| {
        texel.cracks(pos, 31, -0.05);
        texel.grime(pos, 32, 0.25);
        texel.moss(pos, 33, -0.5);
    })
}

pub fn ashlar() -> Surface {
    ASHLAR.surface(1.3, |pos| brick_rows(pos, [3, 6], 0.17)).painted(|pos, texel| {
        texel.cracks(pos, 41, -0.15);
        texel.grime(pos, 42, 0.25);
        texel.water_stains(pos, 43, 0.42);
        texel.moss(pos, 44, -1.5);
    })
}

pub fn rubble() -> Surface {
    RUBBLE.surface(4.5, |pos| voronoi(pos, [5, 8], 0.95, 5.0)).painted(|pos, texel| {
        texel.water_stains(pos, 51, 0.3);
        texel.moss(pos, 52, 6.4);
    })
}

pub fn cobbles() -> Surface {
    COBBLE.surface(2.0, |pos| voronoi(pos, [8, 10], 0.6, 4.5)).painted(|pos, texel| {
        texel.gloss = 0.22 * smoothstep(2.0, 5.0, texel.height);
        let silt = Texel::new(rgb(0x463c2b), 0.7 + 4.5 * pos.cloud_noise(63, 5, 4) + 0.3 * pos.white_noise(11));
        texel.blend(silt, smoothstep(-0.6, 0.6, silt.height - texel.height));
        texel.grime(pos, 61, 0.3);
        texel.moss(pos, 62, 0.5);
    })
}

/// Clay tiles with glazed squares let into their corners.
pub fn terracotta() -> Surface {
    Surface::new(|pos| {
        let shifted = pos.relative_to(32.0, 32.0);
        let corner = shifted.tiled(64.0, 64.0);
        let inset = corner.diamond(16.0);
        let mut tile = grid(shifted.warped(3, 10, 0.8), [4, 4]);
        tile.distance = tile.distance.max(-inset);
        let mut texel = TERRACOTTA.texel(pos, tile);

        let flower = corner.radial_repeat(4.0).relative_to(6.0, 0.0).scaled(0.7, 1.0).circle(2.4);
        let blue_ground = (grid(pos, [4, 4]).id * 5 / 4) % 2 == 0;
        let (ground, petals) = if blue_ground { (0x274068, 0xb0a88e) } else { (0xa0987c, 0x2c5a4c) };
        let mut glaze = Texel::new(rgb(ground), 0.4).glossy(0.6);
        glaze.tint(petals, coverage(flower));
        glaze.tint(0xc0902c, coverage(corner.circle(2.2)));
        glaze.tint(0x94704e, smoothstep(0.35, 0.45, pos.cloud_noise(71, 30, 3)));
        texel.emboss(inset + 1.2, 1.8, glaze);

        texel.tint(0xa8937a, 0.3 * smoothstep(0.1, 0.7, pos.cloud_noise(72, 6, 5)));
        texel.cracks(pos, 73, -0.05);
        texel.grime(pos, 74, 0.35);
        texel
    })
}
