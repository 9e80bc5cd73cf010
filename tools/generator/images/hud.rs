//! The scope's mask, the muzzle flash and the bullet mark.

use super::colour::{mix, ramp, rgb, to_rgba8};
use super::point::{Point, coverage, point, repeat};
use crate::noise::{hash, smoothstep, value_noise};
use image::{Rgba, RgbaImage};

/// A square image, each texel of which is a function of its offset from the centre.
pub fn centred_image(side: u32, texel_at: impl Fn(Point) -> Rgba<u8>) -> RgbaImage {
    let half = side as f32 / 2.0;
    RgbaImage::from_fn(side, side, |x, y| texel_at(Point::texel_centre(x, y).relative_to(half, half)))
}

pub fn scope() -> RgbaImage {
    const RADIUS: f32 = 0.46 * 512.0;
    centred_image(512, |pos| {
        let folded = pos.mirrored_xy();
        let along = folded.x.max(folded.y);
        let across = folded.x.min(folded.y);
        let hair = 0.85 * coverage(across - 1.0);
        let post = coverage(across - ((along - 118.0) * 0.25).min(4.0));
        let mark_length = if repeat(along, 48.0).abs() < 12.0 { 7.0 } else { 4.0 };
        let mark = point(repeat(along, 24.0), across).rectangle(0.9, mark_length);
        let marks = 0.85 * coverage(mark.max((along - 60.0).abs() - 48.0));
        let shade = smoothstep(RADIUS * 0.5, RADIUS * 1.05, pos.length());
        let rim = smoothstep(RADIUS - 9.0, RADIUS + 2.0, pos.length());
        let clear = (1.0 - 0.7 * shade * shade) * (1.0 - rim) * (1.0 - hair.max(post).max(marks));
        to_rgba8(rgb(0), 1.0 - clear)
    })
}

/// Noise in 0..1 that depends only on the direction from the centre.
fn radial_noise(pos: Point, seed: u32, count: i32) -> f32 {
    value_noise(seed, pos.angle_in_turns(), 0.0, [count, 1])
}

pub fn muzzle_flash() -> RgbaImage {
    const TONGUES: f32 = 7.0;
    centred_image(128, |pos| {
        let billowed = pos.warped(311, 24, 0.13 * pos.length());
        let around = billowed.angle_in_turns() * TONGUES + 0.3;
        let length = hash(312, (around.round() as i32).rem_euclid(TONGUES as i32), 0);
        let tongue = 1.0 - 2.0 * repeat(around, 1.0).abs();
        let reach = 25.0 + tongue * tongue * (17.0 + 15.0 * length) + 8.0 * radial_noise(billowed, 313, 41);
        let heat = 1.0 - billowed.length() / reach + 0.12 * pos.cloud_noise(314, 36, 3);
        let colour = ramp(&[0xd8480c, 0xf67c14, 0xffb830, 0xffe880, 0xfffbe0, 0xfffff4], heat * 1.15);
        let halo = 0.3 * smoothstep(56.0, 16.0, pos.length());
        let flame = smoothstep(-0.04, 0.2, heat);
        let alpha = flame.max(halo) * smoothstep(63.0, 58.0, pos.length());
        to_rgba8(mix(rgb(0xff9428), colour, flame * 3.0), alpha)
    })
}

pub fn bullet_mark() -> RgbaImage {
    centred_image(64, |pos| {
        let radius = pos.length();
        let crater = radius - 10.0 - 6.0 * radial_noise(pos, 321, 11);
        let soot = 0.7 * smoothstep(21.0 + 10.0 * radial_noise(pos, 322, 29), 8.0, radius);
        let cracks =
            smoothstep(0.72, 0.95, radial_noise(pos.warped(323, 40, 2.0), 324, 47)) * smoothstep(29.0, 14.0, radius);
        // The far side of the pit faces the light.
        let facing = (pos.x + pos.y) / (radius * 1.414);
        let pit = ramp(&[0x1c1a17, 0x4a463e, 0x9a9484], 0.42 + 0.4 * facing + 0.5 * pos.cloud_noise(325, 70, 2));
        let colour = mix(rgb(0x141210), pit, coverage(crater) * smoothstep(4.5, 8.0, radius));
        to_rgba8(colour, coverage(crater).max(soot).max(0.9 * cracks))
    })
}
