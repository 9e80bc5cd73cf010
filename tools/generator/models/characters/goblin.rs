//! The goblin's model: all ears, nose and belly, with a red cap and a knife.

use super::clips::AnimationSet;
use super::head::{self, Eyes};
use super::{Character, body};
use crate::models::geometry::Vec3;
use crate::models::paint::*;
use crate::models::part::{DIAMOND, Part, Ring, TRIANGLE, circle};
use crate::models::rig::Proportions;
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{by, to};
use crate::noise::smoothstep;
use cgmath::vec3;

const HIDE: Material = Hide(0x587832);
const RAGS: Material = Leather(0x5E3E24);

const PROPORTIONS: Proportions = Proportions {
    leg: [19.0, 11.0, 2.6],
    arm: [32.5, 24.0, 14.5],
    hip_y: 2.9,
    shoulder_y: 5.4,
    waist_z: 24.0,
    neck: vec3(0.5, 0.0, 35.0),
    heel_x: -2.0,
    toe_x: 6.5,
};

#[rustfmt::skip]
const TORSO: &[Ring] = &[
    [0.0, 0.0, 17.0, 0.0, 0.0],
    [0.2, 0.0, 16.5, 4.3, 5.6],
    [1.2, 0.0, 23.0, 5.2, 5.4],
    [0.2, 0.0, 28.5, 4.0, 4.6],
    [-0.4, 0.0, 33.2, 3.0, 5.3],
    [0.6, 0.0, 37.0, 1.7, 1.8],
];
#[rustfmt::skip]
const ARM: &[Ring] = &[
    [0.0, -0.9, 34.3, 0.0, 0.0],
    [0.0, 0.0, 32.4, 1.9, 1.75],
    [0.1, 0.0, 28.0, 1.7, 1.45],
    [0.0, 0.0, 24.0, 1.15, 1.1],
    [0.0, 0.0, 21.5, 1.55, 1.4],
];
#[rustfmt::skip]
const HAND: &[Ring] = &[
    [0.0, 0.0, 17.2, 0.95, 0.85],
    [0.2, 0.0, 14.3, 2.0, 1.4],
    [0.2, -0.6, 11.8, 0.0, 0.0],
];
#[rustfmt::skip]
const LEG: &[Ring] = &[
    [0.0, -0.2, 19.0, 2.4, 2.2],
    [0.2, 0.1, 14.0, 2.4, 2.2],
    [0.3, 0.0, 11.0, 1.6, 1.5],
    [-0.3, 0.0, 8.0, 1.75, 1.5],
];
#[rustfmt::skip]
const FOOT: &[Ring] = &[
    [0.0, 0.0, 3.0, 1.2, 1.1],
    [2.3, 0.0, 0.0, 4.5, 2.6],
    [2.0, 0.0, 0.0, 0.0, 0.0],
];
#[rustfmt::skip]
const EAR: &[Ring] = &[
    [-0.3, 2.5, -0.6, 0.5, 0.8],
    [-0.8, 4.4, 0.3, 0.5, 1.6],
    [-2.0, 8.2, 2.2, 0.0, 0.0],
];
#[rustfmt::skip]
const CAP: &[Ring] = &[
    [-0.4, 0.0, 1.2, 0.0, 0.0],
    [-0.4, 0.0, 1.6, 4.05, 3.3],
    [-1.0, 0.0, 4.3, 3.0, 2.7],
    [-3.2, 0.4, 5.9, 1.4, 1.4],
    [-6.2, 1.2, 4.0, 0.0, 0.0],
];
#[rustfmt::skip]
const KNIFE: &[Ring] = &[
    [-2.8, 0.0, 0.0, 0.0, 0.0],
    [2.2, 0.0, 0.0, 0.8, 0.6],
    [7.5, 0.0, -0.2, 1.5, 0.35],
    [12.5, 0.0, 1.2, 0.0, 0.0],
];

#[rustfmt::skip]
const ANIMATIONS: AnimationSet = AnimationSet {
    stance: &[
        to(Hips, -19, 0, -14), to(Lean, 0, 12, 0), to(Spine, 0, 12, 0), to(Neck, 0, -24, 0),
        to(LeftFoot, -7, 14, 0), to(RightFoot, -19, 14, 0), to(LeftAnkle, 0, 0, 28),
        to(RightAnkle, 0, 0, 32), to(LeftHand, 28, 30, -68), to(RightHand, 30, 34, -55),
        to(Aim, 0, -50, 10), to(LeftElbow, -10, 8, 0), to(RightElbow, -10, 8, 0),
    ],
    idle: &[
        (0, &[]), (3, &[by(Neck, 14, 0, 32)]), (9, &[by(Neck, 18, 0, 28), by(Hips, 0, 6, -4)]),
        (12, &[by(Neck, -14, 0, -34), by(Hips, 0, -6, 0)]),
        (19, &[by(Neck, -18, 4, -30), by(Hips, 0, -6, -5)]),
        (23, &[by(Hips, 0, 0, 7), by(Neck, 0, -14, 0), by(RightHand, 8, -10, 25)]),
        (26, &[by(Hips, 0, 0, -6), by(Aim, 0, 25, 0)]),
        (29, &[by(Hips, 0, 0, 5), by(RightHand, 8, -10, 20), by(Aim, 0, -20, 0)]),
        (33, &[by(Hips, 0, 0, -3)]), (39, &[]),
    ],
    run_pose: &[
        to(Hips, -11, 0, -14), to(Lean, 0, 18, 0), to(Neck, 0, -30, 0), to(LeftFoot, 0, 7, 0),
        to(RightFoot, 0, 7, 0), to(LeftHand, -15, 45, -55), to(RightHand, 20, 48, -15),
        to(Aim, 0, -60, 0), to(RightElbow, -6, 6, -10),
    ],
    run_swing: &[
        by(Lean, 0, 0, -12), by(Spine, 0, 0, 24), by(Neck, 0, 0, -12), by(LeftHand, -42, 0, 0),
        by(RightHand, 18, 0, 10),
    ],
    run_sway: &[by(Hips, 0, 7, 0), by(Spine, -6, 0, 0), by(Neck, 12, 0, 0)],
    stride: 36.0,
    attack: &[
        (0, &[by(Hips, -4, 0, -6), by(RightHand, -20, 5, 10), to(Aim, 0, -25, 5)]),
        (2, &[by(Hips, -10, 0, -12), by(Spine, 0, -8, -35), by(Neck, 0, 6, 30),
            to(RightHand, -35, 35, -25), to(Aim, 0, -12, 8), to(LeftHand, 60, 15, -15)]),
        (4, &[by(Hips, 32, 0, 4), by(Spine, 0, 4, 34), by(Neck, 0, -8, -30),
            to(RightHand, 94, -12, 25), to(Aim, 0, -24, 8), to(LeftHand, -55, 45, -25),
            by(LeftFoot, 40, 0, 0), to(RightAnkle, 0, 35, 15)]),
        (5, &[by(Hips, 30, 0, -2), by(Spine, 0, 8, 38), by(Neck, 0, -10, -30),
            to(RightHand, 85, -25, 10), to(Aim, 0, -10, 25), to(LeftHand, -50, 45, -35),
            by(LeftFoot, 40, 0, 0), to(RightAnkle, 0, 30, 15)]),
        (7, &[by(Hips, 5, 0, -4), by(RightHand, 12, -8, 5), by(LeftFoot, 6, 0, 4)]),
    ],
};

pub fn character() -> Character {
    let ears = Part::tube(TRIANGLE, [-1.0, 0.0, 0.0], EAR).mirrored();
    let cap = Part::tube(&circle(8), [1.0, 0.0, 0.4], CAP);
    let mut parts = vec![
        body::torso(&PROPORTIONS, TORSO).painted(paint_torso),
        body::arms(&PROPORTIONS, ARM, HAND).painted(paint_arm),
        body::legs(&PROPORTIONS, LEG, FOOT).painted(paint_leg),
        head::attach(ears, head_shape, paint_ear),
        head::attach(cap, head_shape, paint_cap).texel_density(0.8),
        Part::loft_x(DIAMOND, KNIFE).painted(paint_knife),
    ];
    parts.extend(head::parts(head_shape, paint_face).map(|part| part.texel_density(1.6)));
    Character { parts, proportions: PROPORTIONS, animations: ANIMATIONS, scale: 0.66 }
}

/// Makes the head big and wide, with a pointed chin and the tip of the nose drawn far out.
fn head_shape(point: Vec3) -> Vec3 {
    let nose = smoothstep(3.7, 4.1, point.x) * inside_mask(point.z);
    let width = 1.15 - 0.3 * smoothstep(-3.0, -4.6, point.z);
    let shaped = vec3(point.x + 1.9 * nose, point.y * width, point.z * 0.92 - 0.3 * nose);
    shaped * 1.5 + vec3(2.0, 0.0, 40.0)
}

fn paint_torso(s: &mut SurfacePoint) {
    let flat = s.front_view();
    s.fill(HIDE);
    if s.pos.x > 0.0 {
        s.tint(0.7 * flat.spot([0.0, 24.0], [5.0, 8.0]), 0x9CA05A);
        s.groove(flat.distance([0.0, 23.0]), 0.45);
        for z in [28.2, 29.6, 31.0] {
            s.groove(flat.polyline(&[[0.5, z + 0.4], [3.5, z - 0.5]]), 0.3);
        }
    }
    let tatters = 0.9 * s.noise(70, [1.1; 3]);
    let opening = if s.pos.x > 0.0 { 2.2 + 0.3 * (31.0 - s.pos.z).max(0.0) - flat.0 } else { -9.0 };
    let jerkin = opening.max(23.5 + tatters - s.pos.z).max(s.pos.z - 34.6);
    s.overlay(jerkin, RAGS);
    s.tint(0.7 * line_mask(jerkin + 0.6, 0.2) * line_mask(repeat(s.pos.z + flat.0, 0.9), 0.4), 0xC0A878);
    s.overlay(s.pos.z - 20.0, Cloth(0x6E5A38));
    s.drape(0.5 + inside_mask(s.pos.z - 20.0) - 0.5 * inside_mask(-jerkin));
    body::paint_belt(s, 20.2, Leather(0x33221A));
}

fn paint_arm(s: &mut SurfacePoint) {
    s.fill(HIDE);
    s.bulge(0.6 * s.side_view().spot([0.0, 31.5], [2.0, 3.0]));
    s.groove(s.pos.z - 24.0, 0.2);
    s.overlay(band(s.pos.z, 19.0, 1.6), RAGS);
    s.groove(band(s.pos.z + 0.3 * s.pos.x, 19.0, 0.5), 0.2);
    body::paint_fist(s, PROPORTIONS.arm[2]);
}

fn paint_leg(s: &mut SurfacePoint) {
    s.fill(HIDE);
    s.bulge(0.5 * s.front_view().dome([0.0, 11.0], [1.2, 1.3]));
    s.overlay(13.4 + s.noise(71, [1.2; 3]) - s.pos.z, Cloth(0x6E5A38));
    if s.pos.x > 3.6 {
        let toe = Point2d(repeat(s.pos.y, 1.3), s.pos.x);
        s.groove(toe.0.abs() - 0.65, 0.25);
        s.overlay(toe.ellipse([0.0, 6.3], [0.42, 0.8]), Horn(0xB8A46C));
    }
    s.muddy(0.6 * smoothstep(7.0, 0.0, s.pos.z));
}

fn paint_face(s: &mut SurfacePoint) {
    let eyes = Eyes { white: 0xFFE050, iris: 0xC83010, radii: [0.85, 0.44], scowl: 0.35 };
    let flat = head::face_view(s);
    s.fill(HIDE);
    s.tint(0.4 * flat.spot([0.0, -1.5], [3.2, 4.0]), 0x9CA05A);
    s.tint(0.5 * smoothstep(3.4, 4.2, s.pos.x), 0xB06840);
    s.darken(0.6 * line_mask(flat.polyline(&[[0.35, 0.35], [1.6, 0.9], [2.4, 0.9]]), 0.28));
    head::paint_features(s, &eyes);
    head::paint_snarl(s, 2.2, 0.17);
}

fn paint_ear(s: &mut SurfacePoint) {
    s.fill(HIDE);
    let hollow = s.front_view().polyline(&[[3.2, -0.3], [4.5, 0.3], [6.6, 1.4]]);
    s.tint(0.8 * line_mask(hollow, 1.0) * inside_mask(-s.normal.x), 0x7A4030);
}

fn paint_cap(s: &mut SurfacePoint) {
    s.fill(Cloth(0x9C2820));
    s.wrinkle(1.0);
    s.overlay(s.pos.z - 0.2 * s.pos.x - 2.5 + inside_mask(s.pos.x + 4.4) * 9.0, Cloth(0x7C1814));
}

fn paint_knife(s: &mut SurfacePoint) {
    s.fill(STEEL);
    s.darken(-0.5 * smoothstep(-0.3, -0.9, s.pos.z));
    s.overlay(s.pos.x - 2.4, Wood(0x4A2C18));
}
