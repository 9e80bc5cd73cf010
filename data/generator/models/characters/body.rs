//! Limbs, and the painting of hands, boots and belts, for any character.

use crate::models::geometry::Vec3;
use crate::models::paint::*;
use crate::models::part::{HEXAGON, Part, Ring, circle};
use crate::models::rig::Build;
use crate::noise::smoothstep;
use cgmath::vec3;

pub const HUMAN: Build = Build {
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

pub fn trunk(build: &Build, rings: &[Ring]) -> Part {
    let part = Part::upright(&circle(10), rings).favouring([0.2, 0.0, 0.0]);
    part.bound(build.trunk_binding()).detail(1.1)
}

/// A mirrored pair of limbs. Each is modelled and painted about the Z axis, with positive Y outwards.
fn limbs(rings: &[&[Ring]], y: f32) -> Part {
    let part = Part::upright(HEXAGON, &rings.concat());
    part.at([0.0, y, 0.0]).paired()
}

pub fn arms(build: &Build, sleeve: &[Ring], hand: &[Ring]) -> Part {
    // Level rings would make square shoulders, so the top one slopes down and outwards.
    let sloped = |point: Vec3| {
        let top = smoothstep(-2.0, 0.5, point.z - build.arm[0]);
        let outwards = (point.y - build.shoulder_y).max(0.0);
        point - vec3(0.0, 0.0, 0.45 * top * outwards)
    };
    let arms = limbs(&[sleeve, hand], build.shoulder_y).reshaped(sloped);
    arms.bound(build.arm_binding())
}

pub fn legs(build: &Build, leg: &[Ring], foot: &[Ring]) -> Part {
    limbs(&[leg, foot], build.hip_y).bound(build.leg_binding())
}

/// Paints a fist with its knuckles at `z`.
pub fn paint_fist(s: &mut Surface, z: f32) {
    let palm_side = smoothstep(0.2, -0.4, s.at.y);
    let fingers = inside(s.at.z - z + 0.1 - 0.9 * palm_side);
    let between = repeat(s.at.x - 0.2, 0.8);
    s.groove(between.abs() + 1.0 - fingers, 0.2);
    s.swell(0.3 * near(s.at.z - z, 0.6) * near(repeat(s.at.x + 0.2, 0.8), 0.45));
    s.darken(0.5 * palm_side * near(s.at.z - z - 0.9, 0.45));
    let thumb = Flat(s.at.y, s.at.z).path(&[[-0.1, z + 1.6], [-0.6, z - 0.2]]) - 0.5;
    s.groove(thumb.abs() + inside(s.at.x - 0.9), 0.18);
}

/// Paints a boot from the sole up to `top`.
pub fn paint_boot(s: &mut Surface, top: f32, leather: Material) {
    s.piece(s.at.z - top, leather);
    s.bunch(0.7 * near(s.at.z - 4.2, 3.0));
    s.swell(0.5 * s.side().spot([4.0, 1.6], [1.8, 1.2]));
    s.groove(s.side().path(&[[3.0, 0.5], [2.7, 2.6]]), 0.15);
    s.groove(s.side().path(&[[-2.0, 2.6], [-0.3, 2.2], [0.3, 0.5]]), 0.15);
    s.piece(s.at.z - 0.55, Leather(0x241C17));
    s.soil(0.55 * smoothstep(6.0, 0.0, s.at.z));
}

pub fn paint_belt(s: &mut Surface, z: f32, leather: Material) {
    s.piece(band(s.at.z, z, 0.85), leather);
    if s.at.x > 0.0 {
        s.buckle(s.front().rectangle([0.0, z], [0.85, 0.75]));
    }
}

/// Paints a row of buttons down the front, between two heights.
pub fn paint_buttons(s: &mut Surface, y: f32, [low, high]: [f32; 2], material: Material) {
    if s.at.x > 0.0 && (low - 1.0..high + 1.0).contains(&s.at.z) {
        let from_button = Flat(s.at.y.abs() - y, repeat(s.at.z - low, 2.2));
        s.stud(from_button.distance([0.0, 0.0]), 0.36, material);
    }
}
