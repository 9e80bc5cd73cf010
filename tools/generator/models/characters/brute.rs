//! The brute's model: horned and hunched, in shackles.

use super::clips::AnimationSet;
use super::head::{self, Eyes};
use super::{Character, body};
use crate::models::geometry::Vec3;
use crate::models::paint::*;
use crate::models::part::{Part, Ring, TRIANGLE};
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{by, to};
use crate::models::rig::{Bone, Proportions};
use crate::noise::smoothstep;
use cgmath::vec3;

const HIDE: Material = Hide(0x843E2E);
const BELLY: u32 = 0xB08058;
const DARK_BACK: u32 = 0x42222A;
const IRON: Material = Metal(0x4C4E56);

const PROPORTIONS: Proportions = Proportions {
    leg: [26.0, 14.5, 3.5],
    arm: [48.5, 35.5, 20.5],
    hip_y: 4.4,
    shoulder_y: 11.0,
    waist_z: 32.0,
    neck: vec3(2.0, 0.0, 53.0),
    heel_x: -2.6,
    toe_x: 6.5,
};

#[rustfmt::skip]
const TORSO: &[Ring] = &[
    [0.0, 0.0, 21.5, 0.0, 0.0],
    [0.0, 0.0, 25.0, 5.0, 7.2],
    [0.6, 0.0, 32.0, 5.3, 6.5],
    [0.4, 0.0, 39.0, 6.5, 8.6],
    [0.2, 0.0, 45.5, 8.0, 10.8],
    [-0.8, 0.0, 51.5, 6.4, 10.0],
    [0.4, 0.0, 55.6, 4.2, 4.4],
    [1.5, 0.0, 57.0, 0.0, 0.0],
];
#[rustfmt::skip]
const ARM: &[Ring] = &[
    [0.0, -1.5, 53.2, 0.0, 0.0],
    [0.0, 0.3, 50.5, 4.2, 3.8],
    [0.2, 0.5, 43.0, 4.1, 3.6],
    [0.0, 0.0, 35.5, 2.9, 2.7],
    [0.0, 0.2, 31.5, 3.9, 3.4],
];
#[rustfmt::skip]
const PAW: &[Ring] = &[
    [0.0, 0.0, 24.0, 2.4, 2.1],
    [0.0, 0.0, 19.5, 3.4, 2.0],
    [0.0, -0.3, 17.6, 0.0, 0.0],
];
#[rustfmt::skip]
const CLAW: &[Ring] = &[
    [0.0, 11.3, 20.0, 1.2, 1.05],
    [0.0, 11.2, 15.5, 0.95, 0.75],
    [0.0, 8.2, 11.0, 0.0, 0.0],
];
#[rustfmt::skip]
const LEG: &[Ring] = &[
    [0.0, -0.6, 28.5, 3.8, 3.2],
    [0.5, 0.3, 21.5, 4.5, 3.9],
    [0.4, 0.0, 14.5, 3.0, 2.8],
    [-0.6, 0.0, 10.5, 3.4, 3.0],
];
#[rustfmt::skip]
const FOOT: &[Ring] = &[
    [0.0, 0.0, 4.0, 2.2, 2.0],
    [2.0, 0.0, 0.0, 4.9, 3.5],
    [1.5, 0.0, 0.0, 0.0, 0.0],
];
#[rustfmt::skip]
const HORN: &[Ring] = &[
    [0.4, 1.8, 2.0, 1.3, 1.2],
    [0.4, 5.0, 3.0, 1.0, 0.9],
    [1.4, 6.0, 5.4, 0.65, 0.6],
    [3.0, 4.8, 7.6, 0.0, 0.0],
];
const SPINE: &[Ring] = &[[-4.0, 0.0, 52.0, 2.0, 1.2], [-9.5, 0.0, 56.5, 0.0, 0.0]];

#[rustfmt::skip]
const ANIMATIONS: AnimationSet = AnimationSet {
    stance: &[
        to(Hips, -20, 0, -9), to(Lean, 0, 8, 0), to(Spine, 0, 14, 0), to(Neck, 0, -20, 0),
        to(LeftFoot, -8, 12, 0), to(RightFoot, -22, 12, 0), to(LeftAnkle, 0, 0, 18),
        to(RightAnkle, 0, 0, 24), to(LeftHand, 14, 18, -86), to(RightHand, 10, 20, -86),
        to(LeftElbow, -10, 7, 0), to(RightElbow, -10, 7, 0),
    ],
    idle: &[
        (0, &[]), (9, &[by(Spine, 4, 3, 8), by(Neck, -12, 0, 16), by(Hips, 0, -4, -2)]),
        (19, &[by(Spine, 0, -7, 0), by(Neck, 0, -10, 0), by(LeftHand, 2, 8, 8),
            by(RightHand, 2, 8, 8)]),
        (29, &[by(Spine, -4, 3, -8), by(Neck, 12, 0, -16), by(Hips, 0, 4, -2)]), (39, &[]),
    ],
    run_pose: &[
        to(Hips, -17, 0, -12), to(Lean, 0, 12, 0), to(Spine, 0, 14, 0), to(Neck, 0, -24, 0),
        to(LeftFoot, 0, 5, 0), to(RightFoot, 0, 5, 0), to(LeftHand, -6, 22, -76),
        to(RightHand, -6, 22, -76),
    ],
    run_swing: &[
        by(Lean, 0, 0, -6), by(Spine, 0, 0, 18), by(Neck, 0, 0, -12), by(LeftHand, -26, 2, -3),
        by(RightHand, 26, -2, 3),
    ],
    run_sway: &[by(Hips, 0, 4, 0), by(Spine, -5, 0, 0), by(Neck, 5, 0, 0)],
    stride: 29.0,
    attack: &[
        (0, &[to(RightHand, 15, 50, -40), by(Spine, 0, -6, -10)]),
        (2, &[to(RightHand, -10, 45, 58), to(RightElbow, -4, 10, -4), to(LeftHand, 45, 25, -50),
            by(Spine, -8, -22, -32), by(Neck, 0, 14, 26), by(Hips, -4, 0, 4)]),
        (3, &[to(RightHand, 70, 32, 42), to(RightElbow, -4, 10, 0), by(Spine, -4, -2, -4),
            by(Hips, 10, 0, 0), by(LeftFoot, 15, 0, 8)]),
        (4, &[to(RightHand, 85, -25, -28), to(RightElbow, -4, 10, 3), to(LeftHand, -30, 35, -60),
            by(Spine, 6, 14, 28), by(Neck, 0, -10, -22), by(Hips, 20, 0, -7),
            by(LeftFoot, 28, 0, 0)]),
        (5, &[to(RightHand, 38, -52, -58), to(LeftHand, -40, 35, -52), by(Spine, 8, 18, 40),
            by(Neck, 0, -12, -30), by(Hips, 21, 0, -9), by(LeftFoot, 28, 0, 0)]),
        (7, &[by(RightHand, 12, -14, 4), by(Spine, 0, 4, 8), by(Hips, 4, 0, -2)]),
    ],
};

pub fn character() -> Character {
    let claws = Part::tube(TRIANGLE, [0.0, 1.0, 0.0], CLAW).painted(paint_claw);
    let claws = claws.repeated(&[[2.2, -0.2, 0.7], [-2.2, -0.2, 0.9]]);
    let horns = Part::tube(TRIANGLE, [1.0, 0.0, 0.0], HORN).mirrored();
    let spines = Part::tube(TRIANGLE, [0.0, 0.0, 1.0], SPINE).painted(paint_spine);
    let spines = spines.repeated(&[[-2.2, 0.0, -5.0], [-1.6, 0.0, -10.5]]);
    let mut parts = vec![
        body::torso(&PROPORTIONS, TORSO).painted(paint_torso),
        body::arms(&PROPORTIONS, ARM, PAW).painted(paint_arm),
        body::legs(&PROPORTIONS, LEG, FOOT).painted(paint_leg),
        claws.mirrored().on_bone(Bone::Forearm),
        spines.on_bone(Bone::Chest),
        head::attach(horns, head_shape, paint_horn),
    ];
    parts.extend(head::parts(head_shape, paint_face));
    Character { parts, proportions: PROPORTIONS, animations: ANIMATIONS, scale: 1.05 }
}

fn head_shape(point: Vec3) -> Vec3 {
    let jaw = smoothstep(-0.5, -3.5, point.z);
    let snubbed = point.x.min(3.4 + 0.4 * (point.x - 3.4));
    let x = snubbed + 1.2 * jaw * smoothstep(-1.0, 2.0, point.x);
    let z = point.z - 0.25 * point.z.max(0.0);
    vec3(x, point.y * (1.1 + 0.3 * jaw), z) * 1.2 + vec3(4.8, 0.0, 56.5)
}

/// Paints a rounded muscle with a dark furrow round it.
fn paint_muscle(s: &mut SurfacePoint, flat: Point2d, centre: [f32; 2], radii: [f32; 2]) {
    s.bulge(0.42 * radii[0].min(radii[1]) * flat.dome(centre, radii));
    s.darken(0.22 * line_mask(flat.ellipse(centre, radii), 0.5));
}

fn paint_stripes(s: &mut SurfacePoint, strength: f32) {
    let stripe = repeat(s.pos.z + 1.6 * s.noise(62, [0.3, 0.3, 0.2]), 3.4);
    s.tint(0.7 * line_mask(stripe, 0.1 + strength) * strength, 0x2C161C);
}

fn paint_torso(s: &mut SurfacePoint) {
    let flat = s.front_view();
    s.fill(HIDE);
    s.tint(0.65 * smoothstep(1.0, -6.0, s.pos.x), DARK_BACK);
    paint_stripes(s, smoothstep(4.5, 0.0, s.pos.x));
    if s.pos.x > 0.0 {
        s.tint(0.7 * flat.spot([0.0, 38.0], [8.5, 15.0]), BELLY);
        paint_muscle(s, flat, [4.4, 46.2], [4.3, 3.6]);
        for z in [33.0, 36.4, 39.9] {
            paint_muscle(s, flat, [1.9, z], [1.9, 1.75]);
            s.groove(flat.polyline(&[[4.6, z + 0.8], [8.5, z + 3.5]]), 0.4);
        }
        for shift in [0.0, 1.4, 2.8] {
            let scar = Point2d(s.pos.y - shift, s.pos.z).polyline(&[[4.5, 49.0], [1.0, 43.0]]);
            s.tint(0.7 * line_mask(scar, 0.35), 0x581014);
        }
    } else {
        paint_muscle(s, flat, [4.8, 47.0], [4.0, 4.6]);
        paint_muscle(s, flat, [2.6, 36.5], [2.3, 6.0]);
    }
    s.overlay(s.pos.z - 28.5, Hair(0x4A3A28));
    s.overlay(band(s.pos.z, 28.8, 1.3), Leather(0x30221A));
    let rivets = Point2d(repeat(s.azimuth(0.0), 24.0) * 0.11, s.pos.z);
    s.stud(rivets.distance([0.0, 28.8]), 0.55, STEEL);
}

fn paint_shackle(s: &mut SurfacePoint, z: f32) {
    s.overlay(band(s.pos.z, z, 1.5), IRON);
    let rivets = Point2d(repeat(s.azimuth(0.0), 45.0) * 0.05, s.pos.z);
    s.stud(rivets.distance([0.0, z]), 0.45, STEEL);
}

fn paint_arm(s: &mut SurfacePoint) {
    s.fill(HIDE);
    s.tint(0.6 * smoothstep(45.0, 53.0, s.pos.z), DARK_BACK);
    s.tint(0.6 * smoothstep(25.0, 19.0, s.pos.z), DARK_BACK);
    let side = s.side_view();
    let front = s.front_view();
    paint_stripes(s, smoothstep(-1.0, 2.5, s.pos.y));
    paint_muscle(s, side, [0.0, 49.0], [4.2, 4.6]);
    paint_muscle(s, front, [0.0, 40.6], [2.8, 4.2]);
    paint_muscle(s, side, [1.2, 31.5], [2.0, 4.4]);
    let vein = s.pos.x + 1.0 + 1.2 * s.noise(60, [0.2, 0.2, 0.4]);
    s.bulge(0.25 * line_mask(vein, 0.4) * line_mask(s.pos.z - 36.0, 10.0));
    s.groove(repeat(s.pos.x + 1.1, 2.2).abs() + inside_mask(21.5 - s.pos.z), 0.4);
    paint_shackle(s, 25.2);
}

fn paint_leg(s: &mut SurfacePoint) {
    s.fill(HIDE);
    s.tint(0.7 * smoothstep(13.0, 1.0, s.pos.z), DARK_BACK);
    paint_stripes(s, smoothstep(0.0, 2.5, s.pos.y));
    let flat = s.front_view();
    paint_muscle(s, flat, [0.0, 20.5], [3.0, 4.6]);
    paint_muscle(s, flat, [0.0, 14.0], [1.8, 1.8]);
    s.overlay(23.0 + 1.8 * s.noise(61, [0.9, 0.9, 0.0]) - s.pos.z, Hair(0x4A3A28));
    if s.pos.x > 3.0 {
        let toe = Point2d(repeat(s.pos.y, 1.8), s.pos.z);
        s.groove(toe.0.abs() - 0.9, 0.3);
        s.overlay(toe.ellipse([0.0, 0.3], [0.6, 1.1]), Horn(0xB8A47C));
    }
    paint_shackle(s, 6.2);
}

fn paint_face(s: &mut SurfacePoint) {
    let eyes = Eyes { white: 0xFFD830, iris: 0xFF9010, radii: [0.72, 0.32], scowl: 0.42 };
    let flat = head::face_view(s);
    s.fill(HIDE);
    s.tint(0.45 * flat.spot([0.0, -2.0], [3.2, 4.0]), BELLY);
    s.tint(0.6 * smoothstep(0.5, 3.5, s.pos.z), DARK_BACK);
    s.darken(0.5 * line_mask(flat.polyline(&[[0.3, 0.1], [2.3, 0.9]]), 0.4));
    s.groove(flat.polyline(&[[0.25, 0.5], [0.4, 1.9]]), 0.2);
    head::paint_features(s, &eyes);
    head::paint_snarl(s, 1.9, -0.07);
    let tusk = flat.polyline(&[[1.35, -3.5], [1.55, -2.0]]) - 0.07 + 0.17 * (flat.1 + 2.0);
    s.overlay(tusk, Horn(0xF0E4BC));
}

/// Paints horn that pales from a dark root, where `along` is 0, to the tip, where it is 1.
fn paint_keratin(s: &mut SurfacePoint, along: f32) {
    s.fill(Horn(0xB09C70));
    s.tint(0.9 * smoothstep(0.55, 0.1, along), DARK_BACK);
    s.darken(0.25 * line_mask(repeat(along, 0.11), 0.03) * (1.0 - along));
}

fn paint_horn(s: &mut SurfacePoint) {
    paint_keratin(s, (s.pos.y + s.pos.z - 3.0) / 9.5);
}

fn paint_claw(s: &mut SurfacePoint) {
    paint_keratin(s, (20.0 - s.pos.z) / 9.0);
}

fn paint_spine(s: &mut SurfacePoint) {
    paint_keratin(s, (-4.0 - s.pos.x) / 5.5);
}
