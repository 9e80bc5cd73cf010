//! Weathering for textures: grime, stains, moss, rust, cracks and scratches.

use super::colour::ramp;
use super::point::Point;
use super::surface::Texel;
use super::tiling::voronoi;
use crate::noise::smoothstep;

/// How wet a point is, in 0..1, from water running down in threads.
pub fn water_streaks(pos: Point, seed: u32) -> f32 {
    let threads = pos.streak_noise(seed, [24, 3], 4)
        + 0.7 * pos.streak_noise(seed + 1, [5, 2], 2)
        + 0.3 * pos.cloud_noise(seed, 24, 3);
    smoothstep(-0.1, 0.7, threads)
}

/// The stain, in 0..1, that tapers away below something at the origin of `offset`.
pub fn drip(pos: Point, offset: Point, half_width: f32, length: f32) -> f32 {
    if offset.y < -2.0 || offset.x.abs() > half_width + 1.5 {
        return 0.0;
    }
    let reach = length * (1.0 + 1.1 * pos.streak_noise(40, [48, 1], 2));
    let fade = smoothstep(reach.max(1.0), 0.0, offset.y) * smoothstep(-2.0, 1.0, offset.y);
    fade * smoothstep(half_width + 1.5, half_width * fade - 1.5, offset.x.abs())
}

impl Texel {
    /// Adds broad patches of dirt, which still show when fog has washed out the detail.
    pub fn grime(&mut self, pos: Point, seed: u32, strength: f32) {
        let patches = pos.cloud_noise(seed, 4, 5);
        self.tint(0x2b2519, strength * smoothstep(-0.1, 0.55, patches));
        // Dirt dries to a ragged tide mark.
        self.lighten(-0.3 * strength * smoothstep(0.1, 0.14, patches + 0.25 * pos.cloud_noise(seed, 40, 2)));
        self.lighten(0.3 * strength * smoothstep(0.0, -0.5, patches));
    }

    pub fn water_stains(&mut self, pos: Point, seed: u32, strength: f32) {
        self.tint(0x22231c, strength * water_streaks(pos, seed));
    }

    /// Adds patches of moss, first in whatever lies lower than `level`.
    pub fn moss(&mut self, pos: Point, seed: u32, level: f32) {
        let damp = pos.cloud_noise(seed, 4, 4) + 0.09 * (level - self.height);
        if damp < -0.3 {
            return;
        }
        let tufts = pos.cloud_noise(seed + 1, 64, 2);
        let growth = damp + 0.2 * tufts;
        self.tint(0x44502a, 0.4 * smoothstep(-0.1, 0.4, growth));
        let colour = ramp(&[0x27311b, 0x425223, 0x687236], 0.25 + 0.6 * tufts + 0.4 * growth);
        let cushion = Self::new(colour, self.height + 0.8 + tufts);
        self.blend(cushion, 0.9 * smoothstep(0.26, 0.44, growth));
    }

    /// Adds rust in a brown halo. `exposure` is about -1 for none and 1 for all over.
    pub fn rust(&mut self, pos: Point, seed: u32, exposure: f32) {
        let scale = pos.cloud_noise(seed + 1, 40, 3);
        let bite = pos.cloud_noise(seed, 8, 5) + 0.25 * scale + exposure;
        self.tint(0x5e3c1e, 0.45 * smoothstep(-0.35, 0.15, bite));
        let colour = ramp(&[0x84522c, 0x633820, 0x3c271c], bite * 0.9 + 0.7 * scale + 0.1);
        self.blend(Self::new(colour, self.height - 0.5 + 0.6 * scale), smoothstep(0.08, 0.16, bite));
    }

    /// Adds a branching net of cracks. `extent`, from about -0.5 to 0.5, says how much of it shows.
    pub fn cracks(&mut self, pos: Point, seed: u32, extent: f32) {
        let width = smoothstep(0.0, 0.35, pos.cloud_noise(seed, 4, 2) + extent);
        if width > 0.0 {
            let warped = pos.warped(seed, 14, 8.0).relative_to(seed as f32 * 37.0, seed as f32 * 11.0);
            let crack = width * smoothstep(-1.4, -0.1, voronoi(warped, [4, 4], 1.0, 0.1).distance);
            self.height -= 1.3 * crack;
            self.lighten(-0.45 * crack);
        }
    }

    /// Adds short bright scores in two directions.
    pub fn scratches(&mut self, pos: Point, seed: u32, strength: f32) {
        for slanted in [pos.relative_to(pos.y, 0.0), pos.relative_to(0.0, -pos.x).transposed()] {
            let score = smoothstep(0.75, 0.95, slanted.warped(seed, 6, 5.0).streak_noise(seed, [130, 12], 1));
            self.lighten(strength * score * smoothstep(0.0, 0.4, slanted.cloud_noise(seed, 6, 1)));
        }
    }
}
