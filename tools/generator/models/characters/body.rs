//! Limbs, and the painting of hands, boots and belts, for any character.

use crate::models::geometry::Vec3;
use crate::models::paint::*;
use crate::models::part::{HEXAGON, Part, Ring, circle};
use crate::models::rig::Proportions;
use crate::noise::smoothstep;
use cgmath::vec3;

pub const HUMAN: Proportions = Proportions {
    leg: [28.0, 15.5, 3.0],
    arm: [42.6, 34.0, 24.6],
    hip_y: 2.9,
    shoulder_y: 6.4,
    waist_z: 33.0,
    neck: vec3(0.0, 0.0, 46.0),
    heel_x: -2.0,
    toe_x: 5.0,
};

#[rustfmt::skip]
pub const HUMAN_FIST: &[Ring] = &[
    [0.0, 0.0, 27.0, 1.15, 1.0],
    [0.2, 0.1, 24.6, 1.8, 1.35],
    [0.2, -0.3, 23.0, 1.35, 0.95],
    [0.2, -0.4, 22.8, 0.0, 0.0],
];

#[rustfmt::skip]
pub const HUMAN_FOOT: &[Ring] = &[
    [-0.1, 0.0, 3.6, 1.7, 1.45],
    [1.4, 0.0, 1.5, 3.6, 1.8],
    [1.5, 0.0, 0.0, 3.7, 1.85],
    [1.0, 0.0, 0.0, 0.0, 0.0],
];

pub fn torso(proportions: &Proportions, rings: &[Ring]) -> Part {
    let part = Part::loft_z(&circle(10), rings).with_more_texels_towards([0.2, 0.0, 0.0]);
    part.with_binding(proportions.torso_binding()).texel_density(1.1)
}

/// A mirrored pair of limbs. Each is modelled and painted about the Z axis, with positive Y outwards.
fn limbs(rings: &[&[Ring]], y: f32) -> Part {
    let part = Part::loft_z(HEXAGON, &rings.concat());
    part.translated([0.0, y, 0.0]).mirrored()
}

pub fn arms(proportions: &Proportions, sleeve: &[Ring], hand: &[Ring]) -> Part {
    // Level rings would make square shoulders, so the top one slopes down and outwards.
    let sloped = |point: Vec3| {
        let top = smoothstep(-2.0, 0.5, point.z - proportions.arm[0]);
        let outwards = (point.y - proportions.shoulder_y).max(0.0);
        point - vec3(0.0, 0.0, 0.45 * top * outwards)
    };
    let arms = limbs(&[sleeve, hand], proportions.shoulder_y).deformed(sloped);
    arms.with_binding(proportions.arm_binding())
}

pub fn legs(proportions: &Proportions, leg: &[Ring], foot: &[Ring]) -> Part {
    limbs(&[leg, foot], proportions.hip_y).with_binding(proportions.leg_binding())
}

/// Tears the hem of a garment of `sides` sides, by lowering every other vertex that is below `hem_z`.
pub fn ragged(part: Part, sides: usize, hem_z: f32, depth: f32) -> Part {
    part.deformed(|point| {
        let angle = libm::atan2f(point.y, point.x);
        let tooth = smoothstep(-0.3, 0.3, libm::cosf(angle * sides as f32 / 2.0));
        let uneven = 0.8 + 0.2 * libm::sinf(angle * 3.0 + 1.0);
        point - vec3(0.0, 0.0, depth * tooth * uneven * inside_mask(point.z - hem_z))
    })
}

/// Paints a fist with its knuckles at `z`.
pub fn paint_fist(s: &mut SurfacePoint, z: f32) {
    let palm_side = smoothstep(0.2, -0.4, s.pos.y);
    let fingers = inside_mask(s.pos.z - z + 0.1 - 0.9 * palm_side);
    let between = repeat(s.pos.x - 0.2, 0.8);
    s.groove(between.abs() + 1.0 - fingers, 0.2);
    s.bulge(0.3 * line_mask(s.pos.z - z, 0.6) * line_mask(repeat(s.pos.x + 0.2, 0.8), 0.45));
    s.darken(0.5 * palm_side * line_mask(s.pos.z - z - 0.9, 0.45));
    let thumb = Point2d(s.pos.y, s.pos.z).polyline(&[[-0.1, z + 1.6], [-0.6, z - 0.2]]) - 0.5;
    s.groove(thumb.abs() + inside_mask(s.pos.x - 0.9), 0.18);
}

/// Paints a boot from the sole up to `top`.
pub fn paint_boot(s: &mut SurfacePoint, top: f32, leather: Material) {
    s.overlay(s.pos.z - top, leather);
    s.wrinkle(0.7 * line_mask(s.pos.z - 4.2, 3.0));
    s.bulge(0.5 * s.side_view().spot([4.0, 1.6], [1.8, 1.2]));
    s.groove(s.side_view().polyline(&[[3.0, 0.5], [2.7, 2.6]]), 0.15);
    s.groove(s.side_view().polyline(&[[-2.0, 2.6], [-0.3, 2.2], [0.3, 0.5]]), 0.15);
    s.overlay(s.pos.z - 0.55, Leather(0x241C17));
    s.muddy(0.55 * smoothstep(6.0, 0.0, s.pos.z));
}

pub fn paint_belt(s: &mut SurfacePoint, z: f32, leather: Material) {
    s.overlay(band(s.pos.z, z, 0.85), leather);
    if s.pos.x > 0.0 {
        s.buckle(s.front_view().rectangle([0.0, z], [0.85, 0.75]));
    }
}

/// Paints a row of buttons down the front, between two heights.
pub fn paint_buttons(s: &mut SurfacePoint, y: f32, [low, high]: [f32; 2], material: Material) {
    if s.pos.x > 0.0 && (low - 1.0..high + 1.0).contains(&s.pos.z) {
        let from_button = Point2d(s.pos.y.abs() - y, repeat(s.pos.z - low, 2.2));
        s.stud(from_button.distance([0.0, 0.0]), 0.36, material);
    }
}
