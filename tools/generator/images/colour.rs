//! Colours in display space (not linear), each channel in 0..1.

use cgmath::Vector3;
use image::{Rgb, Rgba};

pub type Colour = Vector3<f32>;

pub const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Colour::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

pub fn mix(from: Colour, to: Colour, fraction: f32) -> Colour {
    from + (to - from) * fraction.clamp(0.0, 1.0)
}

/// The colour at `fraction` of the way along evenly spaced `stops`.
pub fn ramp(stops: &[u32], fraction: f32) -> Colour {
    let position = fraction.clamp(0.0, 0.9999) * (stops.len() - 1) as f32;
    let index = position as usize;
    mix(rgb(stops[index]), rgb(stops[index + 1]), position.fract())
}

/// Rounds to multiples of `step` out of 255. Fewer levels make a smaller file.
pub fn to_rgb8(colour: Colour, step: f32) -> Rgb<u8> {
    Rgb(colour.map(|channel| ((channel * 255.0 / step).round() * step) as u8).into())
}

pub fn to_rgba8(colour: Colour, alpha: f32) -> Rgba<u8> {
    let Rgb([red, green, blue]) = to_rgb8(colour, 1.0);
    Rgba([red, green, blue, (alpha * 255.0).round() as u8])
}
