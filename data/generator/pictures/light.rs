//! Bakes light from the top left into a surface, since the game lights walls flat.

use super::colour::{Colour, mix, opaque};
use super::point::Point;
use super::surface::{Surface, TEXELS, index, points};
use crate::noise::smoothstep;
use cgmath::{ElementWise, InnerSpace, Vector3};
use image::RgbImage;

/// Cool shade against warm light gives colour to even a grey surface.
const SKY: Colour = Colour::new(0.44, 0.46, 0.51);
const SUN: Colour = Colour::new(0.59, 0.56, 0.49);
const TO_SUN: Vector3<f32> = Vector3::new(-0.42, -0.66, 0.62);
const REACH: i32 = 9;

fn blurred(heights: &[f32], radius: i32) -> Vec<f32> {
    let pass = |source: &[f32], across: i32, down: i32| -> Vec<f32> {
        let mean = |column: i32, row: i32| {
            let tap = |step: i32| source[index(column + step * across, row + step * down)];
            (-radius..=radius).map(tap).sum::<f32>() / (2 * radius + 1) as f32
        };
        points().map(|at| mean(at.x as i32, at.y as i32)).collect()
    };
    pass(&pass(heights, 1, 0), 0, 1)
}

/// How much of the sun a texel sees: 1 in full sun, 0 where higher texels hide it.
fn sunshine(heights: &[f32], column: i32, row: i32) -> f32 {
    let own = heights[index(column, row)];
    let slope = |step: i32| (heights[index(column - (step * 2 + 1) / 3, row - step)] - own) / step as f32;
    smoothstep(1.5, 0.45, (1..=REACH).map(slope).fold(0.0, f32::max))
}

/// Adds the same film of dust and grit to every texture, which makes them look like a set.
fn aged(colour: Colour, at: Point) -> Colour {
    let dust = Colour::new(1.03, 1.0, 0.92) * colour.dot(Colour::new(0.3, 0.55, 0.15));
    mix(colour, dust, 0.14) * (1.0 + 0.09 * at.clouds(1, 44, 2) + 0.025 * at.grain(10))
}

pub fn bake(surface: &Surface) -> RgbImage {
    let heights: Vec<f32> = surface.texels.iter().map(|texel| texel.height).collect();
    let near = blurred(&heights, 2);
    let far = blurred(&heights, REACH - 2);
    let halfway = (TO_SUN + Vector3::unit_z()).normalize();
    RgbImage::from_fn(TEXELS, TEXELS, |column, row| {
        let column = column as i32;
        let row = row as i32;
        let here = index(column, row);
        let texel = surface.texels[here];
        let height = |across: i32, down: i32| heights[index(column + across, row + down)];
        let normal = Vector3::new(height(-1, 0) - height(1, 0), height(0, -1) - height(0, 1), 2.0).normalize();
        let sun = sunshine(&heights, column, row);
        let direct = (normal.dot(TO_SUN) / TO_SUN.z).max(0.0) * sun;
        // Hollows gather dirt and shade; ridges are rubbed bright.
        let openness = 1.0
            + (0.13 * (texel.height - near[here])).clamp(-0.25, 0.16)
            + (0.06 * (texel.height - far[here])).clamp(-0.3, 0.06);
        let shine = libm::powf(normal.dot(halfway).max(0.0), 28.0) * texel.gloss * sun;
        let lit = texel.colour.mul_element_wise(SKY + SUN * direct) * openness + SUN * shine * 0.6;
        opaque(mix(aged(lit, Point::of_texel(column as u32, row as u32)), texel.colour, texel.glow), 4.0)
    })
}
