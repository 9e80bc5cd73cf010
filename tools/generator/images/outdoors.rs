//! Outdoor textures: cliffs, paths, walls, roofs and bell bronze.

use super::colour::{ramp, rgb};
use super::point::{Point, bevel, coverage, point};
use super::surface::{Surface, Texel};
use super::tiling::{brick_rows, grid, voronoi};
use super::weathering::drip;
use crate::noise::smoothstep;

/// Bedded limestone, split into facets.
pub fn rock() -> Surface {
    Surface::new(|pos| {
        let facet = voronoi(pos.warped(301, 8, 16.0), [3, 6], 0.95, 1.0);
        let chip = voronoi(pos.warped(302, 12, 8.0), [7, 12], 1.0, 0.5);
        let beds = pos.warped(303, 4, 14.0).streak_noise(304, [2, 22], 3);
        let open = smoothstep(-0.3, 0.3, pos.cloud_noise(305, 6, 2));
        let tilt = |random: f32| 0.5 * (random - 0.5);
        let height = facet.offset.dot(point(0.5 * tilt(facet.random(31)), 0.12 + tilt(facet.random(32))))
            + 0.8 * chip.offset.dot(point(tilt(chip.random(33)), tilt(chip.random(34))))
            + 5.0 * open * (bevel(facet.distance, 7.0) - 1.0)
            + 2.5 * beds
            + 2.0 * pos.cloud_noise(306, 20, 4);
        let shade = 0.5 + 0.45 * beds + 0.5 * pos.cloud_noise(307, 6, 4) + 0.2 * (facet.random(35) - 0.5);
        let mut texel = Texel::new(ramp(&[0x57524e, 0x7c756a, 0x9c907c], shade), height);
        texel.lighten(-0.3 * open * smoothstep(-3.0, 0.0, facet.distance));
        texel.water_stains(pos, 308, 0.25);
        texel.tint(0x565e38, 0.4 * smoothstep(0.15, 0.6, pos.cloud_noise(309, 10, 4)));
        texel
    })
}

/// Trodden clay with gravel and dry grass.
pub fn earth() -> Surface {
    Surface::new(|pos| {
        let colour = ramp(&[0x54432f, 0x6c573d, 0x847050], 0.5 + 0.7 * pos.cloud_noise(311, 8, 5));
        let mut texel = Texel::new(colour, 2.5 * pos.cloud_noise(312, 14, 4) + 0.2 * pos.white_noise(11));
        texel.cracks(pos, 313, -0.05);
        for (seed, count, radius, chance) in [(36, 22, 2.6, 0.3), (37, 8, 6.0, 0.25)] {
            let stone = voronoi(pos.warped(314, 24, 3.0), [count, count], 1.0, 2.0);
            if stone.random(seed) < chance {
                let radius = radius * (0.6 + 0.7 * stone.random(38));
                let colour = ramp(&[0x5e564c, 0x8c8270], stone.random(39));
                texel.emboss(stone.offset.circle(radius), radius * 0.6, Texel::new(colour, texel.height));
            }
        }
        let blades = pos.warped(315, 16, 6.0).streak_noise(316, [90, 30], 2);
        let grass = Texel::new(ramp(&[0x3c4424, 0x6c7040], 0.5 + blades), texel.height + 1.0 + blades);
        texel.blend(grass, 0.8 * smoothstep(0.12, 0.5, pos.cloud_noise(317, 7, 4) + 0.3 * blades));
        texel
    })
}

/// The yellow sand of a bullring, scuffed by feet.
pub fn sand() -> Surface {
    Surface::new(|pos| {
        let shade = 0.5 + 0.6 * pos.cloud_noise(701, 6, 5) + 0.3 * pos.white_noise(71);
        let raked = pos.warped(702, 5, 14.0).streak_noise(703, [4, 36], 2);
        let height = 1.1 * raked + 2.2 * pos.cloud_noise(704, 16, 3) + 0.25 * pos.white_noise(72);
        Texel::new(ramp(&[0x8c6c3c, 0xa88648, 0xbc9c5c], shade), height)
    })
}

/// Level boards under flaking oxblood paint.
pub fn barrier() -> Surface {
    Surface::new(|pos| {
        let board = grid(pos, [1, 6]);
        let grain = pos.streak_noise(711, [4, 70], 3);
        let height = 3.0 * bevel(board.distance, 3.0) + 0.7 * grain;
        let shade = 0.3 + 0.5 * grain + 0.4 * board.random(73);
        let mut texel = Texel::new(ramp(&[0x581814, 0x80241c, 0x983828], shade), height);
        let flaked = smoothstep(0.3, 0.4, pos.streak_noise(712, [8, 30], 4));
        texel.blend(Texel::new(rgb(0x6c543c), height - 0.6), 0.8 * flaked);
        texel.lighten(-0.5 * smoothstep(-3.0, 0.0, board.distance));
        texel
    })
}

/// Many coats of lime, through which the masonry shows faintly.
pub fn whitewash() -> Surface {
    Surface::new(|pos| {
        let stone = brick_rows(pos.warped(321, 10, 5.0), [3, 6], 0.2);
        let thin = smoothstep(-0.15, 0.45, pos.cloud_noise(322, 4, 3));
        let height = 1.6 * thin * smoothstep(0.0, -6.0, stone.distance) + 1.3 * pos.cloud_noise(323, 12, 4);
        let mut texel =
            Texel::new(ramp(&[0xa19c90, 0xb8b4a8, 0xc4c2ba], 0.55 + 0.7 * pos.cloud_noise(324, 6, 5)), height);
        let flaked = smoothstep(0.4, 0.44, pos.cloud_noise(325, 9, 5) + 0.25 * pos.cloud_noise(326, 36, 2));
        texel.blend(Texel::new(rgb(0x978a72), height - 0.8), 0.7 * flaked);
        texel.cracks(pos, 327, -0.12);
        texel.water_stains(pos, 328, 0.13);
        texel.grime(pos, 329, 0.08);
        texel
    })
}

/// Half-round clay tiles, with the eaves towards the bottom.
pub fn roof() -> Surface {
    Surface::new(|pos| {
        let pan = grid(pos.relative_to(21.3, 24.0), [6, 4]);
        let mut texel = Texel::new(ramp(&[0x4c2a1c, 0x683824], pan.random(41)), 0.05 * pan.offset.y);
        let across = grid(pos, [6, 1]).offset.x;
        // The curve of a tile's lower lip.
        let tile = grid(pos.relative_to(0.0, 20.0 - 0.03 * across * across), [6, 4]);
        let radius = 15.5 + 0.07 * tile.offset.y;
        let shade = 0.1 + 0.75 * tile.random(42) + 0.45 * tile.noise_pos(pos).cloud_noise(331, 12, 4);
        let mut clay = Texel::new(ramp(&[0x74382a, 0x9a5232, 0xb0703f, 0xa88458], shade), 4.0 + 0.08 * tile.offset.y);
        clay.height += 9.0 * bevel(across.abs() - radius, radius) + 0.5 * pos.cloud_noise(332, 30, 2);
        clay.lighten(-0.55 * smoothstep(-24.0, -32.0, tile.offset.y));
        clay.tint(0x9c9a70, 0.55 * smoothstep(0.35, 0.5, pos.cloud_noise(333, 22, 3)));
        texel.fill_shape(across.abs() - radius, clay);
        texel.water_stains(pos, 334, 0.25);
        texel.grime(pos, 335, 0.2);
        texel
    })
}

/// Bell metal, polished in places and green in others.
pub fn bronze_at(pos: Point) -> Texel {
    let colour = ramp(&[0x5c4220, 0x8c6a30, 0xb08c44], 0.55 + 0.6 * pos.cloud_noise(341, 6, 4));
    let mut texel = Texel::new(colour, 0.9 * pos.cloud_noise(342, 26, 2)).glossy(0.7);
    texel.tint(0x487060, 0.55 * smoothstep(0.1, 0.6, pos.cloud_noise(343, 8, 5)));
    texel
}

/// Bands of beading and lozenges, as cast round a bell.
pub fn bronze() -> Surface {
    Surface::new(|pos| {
        let metal = bronze_at(pos);
        let mut texel = metal;
        let band = pos.relative_to(0.0, 128.0);
        texel.tint(0x4c7c68, 0.5 * drip(pos, point(0.0, band.y - 34.0), 9.0, 50.0));
        texel.tint(0x2c4438, 0.6 * coverage(band.y.abs() - 24.0));
        texel.emboss((band.y.abs() - 28.0).abs() - 4.5, 4.5, metal.raised(1.0));
        texel.emboss(point(band.tiled(64.0, 256.0).x * 0.7, band.y).diamond(15.0).abs() - 2.6, 2.6, metal);
        texel.emboss(band.relative_to(32.0, 0.0).tiled(64.0, 256.0).circle(5.0), 5.0, metal);
        texel.scratches(pos, 344, 0.25);
        texel
    })
}
