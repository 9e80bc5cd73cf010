//! The player's gloved hands and coat sleeves.

use crate::models::geometry::{Vec3, normalise};
use crate::models::paint::*;
use crate::models::part::{Part, Ring, circle};
use cgmath::dot;

const GLOVE: Material = Leather(0x54402F);
const THREAD_COLOUR: u32 = 0xB08C5C;
const UP: [f32; 3] = [0.0, 0.0, 1.0];

#[rustfmt::skip]
const GRIP_PALM: &[Ring] = &[
    [-11.8, -1.5, -7.9, 2.6, 2.3],
    [-9.3, -1.0, -7.7, 3.4, 2.8],
    [-6.5, -0.9, -7.3, 4.6, 3.1],
    [-1.0, -2.2, -7.0, 4.6, 1.6],
    [0.6, -2.2, -7.0, 0.0, 0.0],
];
#[rustfmt::skip]
const GRIP_THUMB: &[Ring] = &[
    [-10.4, -0.3, -7.6, 1.6, 1.5],
    [-7.6, 1.2, -5.9, 2.3, 1.8],
    [-4.4, 2.3, -4.3, 1.5, 1.25],
    [-1.2, 2.5, -3.7, 1.25, 1.1],
    [1.4, 2.2, -3.9, 1.0, 0.85],
    [2.3, 2.0, -4.0, 0.0, 0.0],
];
#[rustfmt::skip]
const GRIP_FINGER: &[Ring] = &[
    [-1.0, -2.5, -7.0, 1.1, 1.1],
    [2.3, -1.5, -7.0, 1.1, 1.1],
    [2.2, 1.5, -7.0, 1.1, 1.05],
    [-0.3, 2.4, -6.9, 1.05, 0.95],
    [-2.0, 2.2, -6.8, 0.85, 0.75],
    [-2.6, 2.0, -6.8, 0.0, 0.0],
];
#[rustfmt::skip]
const TRIGGER_FINGER: &[Ring] = &[
    [-1.5, -2.4, -4.0, 1.2, 1.1],
    [3.2, -2.0, -4.2, 1.05, 1.0],
    [4.0, 0.4, -4.5, 0.9, 0.85],
    [3.7, 1.4, -4.5, 0.0, 0.0],
];

#[rustfmt::skip]
const SUPPORT_PALM: &[Ring] = &[
    [-6.5, 4.6, -6.6, 2.3, 2.8],
    [-3.5, 2.6, -4.2, 2.4, 3.9],
    [0.0, 0.0, -3.4, 1.8, 4.6],
    [2.5, -2.2, -3.0, 1.3, 3.8],
    [3.0, -3.0, -2.8, 0.0, 0.0],
];
#[rustfmt::skip]
const SUPPORT_THUMB: &[Ring] = &[
    [-5.0, 4.0, -5.2, 1.8, 1.7],
    [-2.0, 4.0, -2.4, 2.2, 1.8],
    [0.8, 3.6, -0.2, 1.45, 1.25],
    [3.8, 3.2, 0.9, 1.25, 1.1],
    [6.4, 2.8, 1.1, 1.0, 0.85],
    [7.3, 2.6, 1.1, 0.0, 0.0],
];
#[rustfmt::skip]
const SUPPORT_FINGER: &[Ring] = &[
    [-1.5, -2.5, -3.2, 1.1, 1.1],
    [-0.5, -3.8, -0.2, 1.1, 1.1],
    [0.2, -3.1, 2.6, 1.0, 0.95],
    [0.5, -2.0, 3.5, 0.85, 0.75],
    [0.6, -1.4, 3.7, 0.0, 0.0],
];

/// The forearm's profile along X from the wrist: the glove's cuff, then the coat's.
#[rustfmt::skip]
const FOREARM: &[[f32; 2]] = &[
    [-1.5, 2.4], [1.0, 2.9], [3.6, 3.3], [3.4, 4.0], [9.0, 4.4], [9.2, 4.2], [17.0, 4.9],
    [28.0, 5.2],
];

/// A right hand round a pistol's grip.
pub fn grip_hand() -> Vec<Part> {
    let fingers = glove_part(GRIP_FINGER, UP, 6);
    vec![
        glove_part(GRIP_PALM, UP, 10),
        glove_part(GRIP_THUMB, UP, 8),
        glove_part(TRIGGER_FINGER, UP, 6).texel_density(0.5),
        fingers.repeated(&[[-0.5, 0.0, -2.05], [-1.1, -0.1, -4.0]]),
        forearm([-10.2, -1.3, -7.7], [0.0, 20.0, 194.0]),
    ]
}

/// A right hand closed round a handle, with the wrist bent so that the handle can lean forwards.
pub fn fist() -> Vec<Part> {
    let fingers = glove_part(GRIP_FINGER, UP, 6);
    vec![
        glove_part(GRIP_PALM, UP, 10),
        glove_part(GRIP_THUMB, UP, 8),
        fingers.repeated(&[[0.4, -0.2, 2.1], [-0.5, 0.0, -2.05], [-1.1, -0.1, -4.0]]),
        forearm([-9.8, -1.3, -7.7], [0.0, 42.0, 194.0]),
    ]
}

/// Moves a part that lies along X into the [`fist`], which closes round its origin.
pub fn in_fist(part: Part) -> Part {
    part.transformed([-0.7, 0.2, -7.5], [0.0, -76.0, 0.0])
}

/// A left hand under a fore-end whose middle is at `position`.
pub fn support_hand(position: [f32; 3]) -> Vec<Part> {
    let fingers = glove_part(SUPPORT_FINGER, [1.0, 0.0, 0.0], 6);
    let parts = [
        glove_part(SUPPORT_PALM, UP, 10),
        glove_part(SUPPORT_THUMB, UP, 8),
        fingers.repeated(&[[2.1, 0.0, 0.1], [4.2, 0.0, 0.1], [6.3, 0.1, -0.2]]),
        forearm([-6.0, 4.3, -6.2], [0.0, 33.0, 150.0]),
    ];
    parts.map(|part| part.translated(position)).into()
}

/// A leather tube that wrinkles at each joint, with a stitched seam on the side that faces `first_axis`.
fn glove_part(rings: &'static [Ring], first_axis: [f32; 3], sides: usize) -> Part {
    let centre = |index: usize| Vec3::new(rings[index][0], rings[index][1], rings[index][2]);
    let part = Part::tube(&circle(sides), first_axis, rings).texel_density(1.1);
    part.painted(move |s| {
        s.fill(GLOVE);
        for joint in 1..rings.len() - 2 {
            let along = dot(s.pos - centre(joint), normalise(centre(joint + 1) - centre(joint - 1)));
            let wrinkle = repeat(along + 0.35 * s.noise(81, [0.6; 3]), 0.65);
            s.darken(-0.15 * line_mask(along, 1.4));
            s.groove(wrinkle.abs() + 0.16 * (1.0 - line_mask(along, 1.4)), 0.16);
        }
        let from_seam = (dot(s.normal, first_axis.into()) - 0.72) * 2.0;
        s.groove(from_seam, 0.12);
        let stitch = line_mask(repeat(s.pos.x + s.pos.y, 0.55), 0.25);
        s.tint(0.7 * stitch * line_mask(from_seam + 0.22, 0.1), THREAD_COLOUR);
    })
}

fn forearm(wrist: [f32; 3], angles: [f32; 3]) -> Part {
    let paint = |s: &mut SurfacePoint| {
        s.fill(GLOVE);
        s.overlay(band(s.pos.x, 1.2, 0.7), Leather(0x32241A));
        s.buckle(Point2d(s.pos.x, s.pos.y).rectangle([1.2, -1.0], [0.75, 0.6]));
        s.overlay(3.3 - s.pos.x, Cloth(0x3E4C60));
        let folds = s.noise(82, [0.5, 0.2, 0.2]).abs() - 0.3;
        s.bulge(1.2 * folds * inside_mask(3.6 - s.pos.x));
        s.groove(s.pos.x - 9.1, 0.3);
        s.tint(0.5 * line_mask(s.pos.x - 4.3, 0.14) * line_mask(repeat(s.pos.y, 0.6), 0.3), THREAD_COLOUR);
        s.stud(Point2d(s.pos.x, s.pos.y).distance([6.5, -1.0]), 0.75, BRASS);
    };
    let part = Part::lathe(10, FOREARM).transformed(wrist, angles);
    part.painted(paint).texel_density(0.65)
}
