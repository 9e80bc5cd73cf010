//! Bakes light from the top left into a surface, since the game lights walls flat.

use super::colour::{Colour, mix, to_rgb8};
use super::point::Point;
use super::surface::{Surface, TEXELS_PER_SIDE, texel_centres, texel_index};
use crate::noise::smoothstep;
use cgmath::{ElementWise, InnerSpace, Vector3};
use image::RgbImage;

/// Cool shade against warm light gives colour to even a grey surface.
const SKY_COLOUR: Colour = Colour::new(0.44, 0.46, 0.51);
const SUN_COLOUR: Colour = Colour::new(0.59, 0.56, 0.49);
const SUN_DIRECTION: Vector3<f32> = Vector3::new(-0.42, -0.66, 0.62);
const MAX_SHADOW_TEXELS: i32 = 9;

fn blurred(heights: &[f32], radius: i32) -> Vec<f32> {
    let pass = |source: &[f32], across: i32, down: i32| -> Vec<f32> {
        let mean = |column: i32, row: i32| {
            let tap = |step: i32| source[texel_index(column + step * across, row + step * down)];
            (-radius..=radius).map(tap).sum::<f32>() / (2 * radius + 1) as f32
        };
        texel_centres().map(|pos| mean(pos.x as i32, pos.y as i32)).collect()
    };
    pass(&pass(heights, 1, 0), 0, 1)
}

/// How much of the sun a texel sees: 1 in full sun, 0 where higher texels hide it.
fn sun_visibility(heights: &[f32], column: i32, row: i32) -> f32 {
    let own_height = heights[texel_index(column, row)];
    let slope = |step: i32| (heights[texel_index(column - (step * 2 + 1) / 3, row - step)] - own_height) / step as f32;
    smoothstep(1.5, 0.45, (1..=MAX_SHADOW_TEXELS).map(slope).fold(0.0, f32::max))
}

/// Adds the same film of dust and grit to every texture, which makes them look like a set.
fn with_dust(colour: Colour, pos: Point) -> Colour {
    let dust = Colour::new(1.03, 1.0, 0.92) * colour.dot(Colour::new(0.3, 0.55, 0.15));
    mix(colour, dust, 0.14) * (1.0 + 0.09 * pos.cloud_noise(1, 44, 2) + 0.025 * pos.white_noise(10))
}

pub fn bake(surface: &Surface) -> RgbImage {
    let heights: Vec<f32> = surface.texels.iter().map(|texel| texel.height).collect();
    let near = blurred(&heights, 2);
    let far = blurred(&heights, MAX_SHADOW_TEXELS - 2);
    let halfway = (SUN_DIRECTION + Vector3::unit_z()).normalize();
    RgbImage::from_fn(TEXELS_PER_SIDE, TEXELS_PER_SIDE, |column, row| {
        let column = column as i32;
        let row = row as i32;
        let here = texel_index(column, row);
        let texel = surface.texels[here];
        let height = |across: i32, down: i32| heights[texel_index(column + across, row + down)];
        let normal = Vector3::new(height(-1, 0) - height(1, 0), height(0, -1) - height(0, 1), 2.0).normalize();
        let sun = sun_visibility(&heights, column, row);
        let direct = (normal.dot(SUN_DIRECTION) / SUN_DIRECTION.z).max(0.0) * sun;
        // Hollows gather dirt and shade; ridges are rubbed bright.
        let openness = 1.0
            + (0.13 * (texel.height - near[here])).clamp(-0.25, 0.16)
            + (0.06 * (texel.height - far[here])).clamp(-0.3, 0.06);
        let specular = libm::powf(normal.dot(halfway).max(0.0), 28.0) * texel.gloss * sun;
        let lit =
            texel.colour.mul_element_wise(SKY_COLOUR + SUN_COLOUR * direct) * openness + SUN_COLOUR * specular * 0.6;
        to_rgb8(mix(with_dust(lit, Point::texel_centre(column as u32, row as u32)), texel.colour, texel.emission), 4.0)
    })
}
