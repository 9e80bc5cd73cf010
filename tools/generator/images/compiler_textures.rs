//! The textures that mean something to the level compiler: sky, liquids, a fence and the editor's tools.

use super::point::{coverage, point};
use super::stroke_font;
use crate::noise::{fractal_noise, lerp, smoothstep};
use crate::output::Asset;
use image::{Rgb, RgbImage, Rgba, RgbaImage};

const TEXTURE_SIZE: u32 = 128;

type Colour255 = [f32; 3];

fn mix(from: Colour255, to: Colour255, fraction: f32) -> [u8; 3] {
    [0, 1, 2].map(|channel| lerp(from[channel], to[channel], fraction.clamp(0.0, 1.0)).round() as u8)
}

/// Blends from `dark` to `light` by `fraction_at`, which is given u and v from 0 to 1.
fn two_toned(dark: Colour255, light: Colour255, fraction_at: impl Fn(f32, f32) -> f32) -> RgbImage {
    RgbImage::from_fn(TEXTURE_SIZE, TEXTURE_SIZE, |x, y| {
        Rgb(mix(dark, light, fraction_at(x as f32 / TEXTURE_SIZE as f32, y as f32 / TEXTURE_SIZE as f32)))
    })
}

fn sky() -> RgbImage {
    two_toned([126.0, 142.0, 164.0], [240.0, 240.0, 236.0], |u, v| {
        smoothstep(0.25, 0.7, fractal_noise(81, u, v, [3, 3], 5))
    })
}

/// Bright ripples where a warped noise crosses its middle.
fn liquid(seed: u32, deep: Colour255, crest: Colour255, sharpness: f32) -> RgbImage {
    two_toned(deep, crest, |u, v| {
        let warp = |seed| 0.2 * fractal_noise(seed, u, v, [3, 3], 2);
        let ripple = (fractal_noise(seed, u + warp(seed + 1), v + warp(seed + 2), [5, 5], 3) - 0.5).abs();
        0.75 * (1.0 - smoothstep(0.0, 1.0 / sharpness, ripple)) + 0.3 * fractal_noise(seed + 3, u, v, [2, 2], 3)
    })
}

/// Round iron uprights, held by one flat strap.
fn bars() -> RgbaImage {
    RgbaImage::from_fn(TEXTURE_SIZE, TEXTURE_SIZE, |x, y| {
        let across = ((x % 32) as f32 - 15.5) / 5.0;
        let down = (y as f32 - 63.5) / 6.0;
        let is_strap = down.abs() < 1.0;
        let shine = if is_strap { 0.45 - 0.25 * down } else { 0.75 - 0.6 * (across + 0.3).abs() };
        let rust = smoothstep(
            0.5,
            0.7,
            fractal_noise(85, x as f32 / TEXTURE_SIZE as f32, y as f32 / TEXTURE_SIZE as f32, [6, 4], 4),
        );
        let [red, green, blue] =
            mix([18.0, 18.0, 22.0], mix([112.0, 116.0, 124.0], [142.0, 84.0, 48.0], rust).map(f32::from), shine);
        if is_strap || across.abs() < 1.0 { Rgba([red, green, blue, 255]) } else { Rgba([0; 4]) }
    })
}

fn tool_texture(name: &str, colour: Colour255) -> RgbImage {
    let label = name.to_uppercase();
    RgbImage::from_fn(64, 64, |x, y| {
        let ink = coverage(stroke_font::text_distance(point(x as f32 - 31.5, y as f32 - 31.5), &label, 1.2) - 0.7);
        Rgb(mix(colour, [255.0; 3], if x.min(y) == 0 { 0.5 } else { ink }))
    })
}

pub fn assets() -> Vec<Asset> {
    let path = |name: &str| format!("textures/special/{name}.png");
    let tools = [
        ("clip", [170.0, 50.0, 130.0]),
        ("skip", [90.0, 90.0, 100.0]),
        ("hint", [40.0, 130.0, 70.0]),
        ("hintskip", [60.0, 100.0, 80.0]),
        ("trigger", [190.0, 120.0, 30.0]),
    ];
    let opaque = [
        ("sky1", sky()),
        ("#water1", liquid(90, [24.0, 58.0, 72.0], [104.0, 150.0, 158.0], 12.0)),
        ("#slime1", liquid(94, [30.0, 52.0, 18.0], [122.0, 162.0, 54.0], 6.0)),
        ("#lava1", liquid(98, [70.0, 12.0, 6.0], [255.0, 170.0, 40.0], 7.0)),
    ];
    let opaque = opaque.into_iter().chain(tools.map(|(name, colour)| (name, tool_texture(name, colour))));
    opaque.map(|(name, image)| Asset::png(path(name), image)).chain([Asset::png(path("{bars"), bars())]).collect()
}
