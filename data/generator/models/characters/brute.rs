//! The brute's model: horned and hunched, in shackles.

use super::clips::Manner;
use super::head::{self, Eyes};
use super::{Character, body};
use crate::models::geometry::Vec3;
use crate::models::paint::*;
use crate::models::part::{Part, Ring, TRIANGLE};
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{by, to};
use crate::models::rig::{Bone, Build};
use crate::noise::smoothstep;
use cgmath::vec3;

const HIDE: Material = Hide(0x843E2E);
const BELLY: u32 = 0xB08058;
const DARK_BACK: u32 = 0x42222A;
const IRON: Material = Metal(0x4C4E56);

const BUILD: Build = Build {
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
const TRUNK: &[Ring] = &[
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
const MANNER: Manner = Manner {
    stance: &[
        to(Hips, -20, 0, -9), to(Lean, 0, 8, 0), to(Spine, 0, 14, 0), to(Neck, 0, -20, 0),
        to(LeftFoot, -8, 12, 0), to(RightFoot, -22, 12, 0), to(LeftAnkle, 0, 0, 18),
        to(RightAnkle, 0, 0, 24), to(LeftHand, 14, 18, -86), to(RightHand, 10, 20, -86),
        to(LeftElbow, -10, 7, 0), to(RightElbow, -10, 7, 0),
    ],
    fidget: &[
        (0, &[]), (9, &[by(Spine, 4, 3, 8), by(Neck, -12, 0, 16), by(Hips, 0, -4, -2)]),
        (19, &[by(Spine, 0, -7, 0), by(Neck, 0, -10, 0), by(LeftHand, 2, 8, 8),
            by(RightHand, 2, 8, 8)]),
        (29, &[by(Spine, -4, 3, -8), by(Neck, 12, 0, -16), by(Hips, 0, 4, -2)]), (39, &[]),
    ],
    carriage: &[
        to(Hips, -17, 0, -12), to(Lean, 0, 12, 0), to(Spine, 0, 14, 0), to(Neck, 0, -24, 0),
        to(LeftFoot, 0, 5, 0), to(RightFoot, 0, 5, 0), to(LeftHand, -6, 22, -76),
        to(RightHand, -6, 22, -76),
    ],
    swing: &[
        by(Lean, 0, 0, -6), by(Spine, 0, 0, 18), by(Neck, 0, 0, -12), by(LeftHand, -26, 2, -3),
        by(RightHand, 26, -2, 3),
    ],
    sway: &[by(Hips, 0, 4, 0), by(Spine, -5, 0, 0), by(Neck, 5, 0, 0)],
    pace: 29.0,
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
    let horns = Part::tube(TRIANGLE, [1.0, 0.0, 0.0], HORN).paired();
    let spines = Part::tube(TRIANGLE, [0.0, 0.0, 1.0], SPINE).painted(paint_spine);
    let spines = spines.repeated(&[[-2.2, 0.0, -5.0], [-1.6, 0.0, -10.5]]);
    let mut parts = vec![
        body::trunk(&BUILD, TRUNK).painted(paint_trunk),
        body::arms(&BUILD, ARM, PAW).painted(paint_arm),
        body::legs(&BUILD, LEG, FOOT).painted(paint_leg),
        claws.paired().on(Bone::Forearm),
        spines.on(Bone::Chest),
        head::worn(horns, heavy_jawed, paint_horn),
    ];
    parts.extend(head::parts(heavy_jawed, paint_face));
    Character { parts, build: BUILD, manner: MANNER, scale: 1.05 }
}

fn heavy_jawed(point: Vec3) -> Vec3 {
    let jaw = smoothstep(-0.5, -3.5, point.z);
    let snubbed = point.x.min(3.4 + 0.4 * (point.x - 3.4));
    let x = snubbed + 1.2 * jaw * smoothstep(-1.0, 2.0, point.x);
    let z = point.z - 0.25 * point.z.max(0.0);
    vec3(x, point.y * (1.1 + 0.3 * jaw), z) * 1.2 + vec3(4.8, 0.0, 56.5)
}

/// Paints a rounded muscle with a dark furrow round it.
fn paint_muscle(s: &mut Surface, at: Flat, centre: [f32; 2], radii: [f32; 2]) {
    s.swell(0.42 * radii[0].min(radii[1]) * at.dome(centre, radii));
    s.darken(0.22 * near(at.ellipse(centre, radii), 0.5));
}

fn paint_stripes(s: &mut Surface, strength: f32) {
    let stripe = repeat(s.at.z + 1.6 * s.noise(62, [0.3, 0.3, 0.2]), 3.4);
    s.tint(0.7 * near(stripe, 0.1 + strength) * strength, 0x2C161C);
}

fn paint_trunk(s: &mut Surface) {
    let at = s.front();
    s.base(HIDE);
    s.tint(0.65 * smoothstep(1.0, -6.0, s.at.x), DARK_BACK);
    paint_stripes(s, smoothstep(4.5, 0.0, s.at.x));
    if s.at.x > 0.0 {
        s.tint(0.7 * at.spot([0.0, 38.0], [8.5, 15.0]), BELLY);
        paint_muscle(s, at, [4.4, 46.2], [4.3, 3.6]);
        for z in [33.0, 36.4, 39.9] {
            paint_muscle(s, at, [1.9, z], [1.9, 1.75]);
            s.groove(at.path(&[[4.6, z + 0.8], [8.5, z + 3.5]]), 0.4);
        }
        for shift in [0.0, 1.4, 2.8] {
            let scar = Flat(s.at.y - shift, s.at.z).path(&[[4.5, 49.0], [1.0, 43.0]]);
            s.tint(0.7 * near(scar, 0.35), 0x581014);
        }
    } else {
        paint_muscle(s, at, [4.8, 47.0], [4.0, 4.6]);
        paint_muscle(s, at, [2.6, 36.5], [2.3, 6.0]);
    }
    s.piece(s.at.z - 28.5, Hair(0x4A3A28));
    s.piece(band(s.at.z, 28.8, 1.3), Leather(0x30221A));
    let rivets = Flat(repeat(s.bearing(0.0), 24.0) * 0.11, s.at.z);
    s.stud(rivets.distance([0.0, 28.8]), 0.55, STEEL);
}

fn paint_shackle(s: &mut Surface, z: f32) {
    s.piece(band(s.at.z, z, 1.5), IRON);
    let rivets = Flat(repeat(s.bearing(0.0), 45.0) * 0.05, s.at.z);
    s.stud(rivets.distance([0.0, z]), 0.45, STEEL);
}

fn paint_arm(s: &mut Surface) {
    s.base(HIDE);
    s.tint(0.6 * smoothstep(45.0, 53.0, s.at.z), DARK_BACK);
    s.tint(0.6 * smoothstep(25.0, 19.0, s.at.z), DARK_BACK);
    let side = s.side();
    let front = s.front();
    paint_stripes(s, smoothstep(-1.0, 2.5, s.at.y));
    paint_muscle(s, side, [0.0, 49.0], [4.2, 4.6]);
    paint_muscle(s, front, [0.0, 40.6], [2.8, 4.2]);
    paint_muscle(s, side, [1.2, 31.5], [2.0, 4.4]);
    let vein = s.at.x + 1.0 + 1.2 * s.noise(60, [0.2, 0.2, 0.4]);
    s.swell(0.25 * near(vein, 0.4) * near(s.at.z - 36.0, 10.0));
    s.groove(repeat(s.at.x + 1.1, 2.2).abs() + inside(21.5 - s.at.z), 0.4);
    paint_shackle(s, 25.2);
}

fn paint_leg(s: &mut Surface) {
    s.base(HIDE);
    s.tint(0.7 * smoothstep(13.0, 1.0, s.at.z), DARK_BACK);
    paint_stripes(s, smoothstep(0.0, 2.5, s.at.y));
    let at = s.front();
    paint_muscle(s, at, [0.0, 20.5], [3.0, 4.6]);
    paint_muscle(s, at, [0.0, 14.0], [1.8, 1.8]);
    s.piece(23.0 + 1.8 * s.noise(61, [0.9, 0.9, 0.0]) - s.at.z, Hair(0x4A3A28));
    if s.at.x > 3.0 {
        let toe = Flat(repeat(s.at.y, 1.8), s.at.z);
        s.groove(toe.0.abs() - 0.9, 0.3);
        s.piece(toe.ellipse([0.0, 0.3], [0.6, 1.1]), Horn(0xB8A47C));
    }
    paint_shackle(s, 6.2);
}

fn paint_face(s: &mut Surface) {
    let eyes = Eyes { white: 0xFFD830, iris: 0xFF9010, radii: [0.72, 0.32], scowl: 0.42 };
    let at = head::face(s);
    s.base(HIDE);
    s.tint(0.45 * at.spot([0.0, -2.0], [3.2, 4.0]), BELLY);
    s.tint(0.6 * smoothstep(0.5, 3.5, s.at.z), DARK_BACK);
    s.darken(0.5 * near(at.path(&[[0.3, 0.1], [2.3, 0.9]]), 0.4));
    s.groove(at.path(&[[0.25, 0.5], [0.4, 1.9]]), 0.2);
    head::paint_features(s, &eyes);
    head::paint_snarl(s, 1.9, -0.07);
    let tusk = at.path(&[[1.35, -3.5], [1.55, -2.0]]) - 0.07 + 0.17 * (at.1 + 2.0);
    s.piece(tusk, Horn(0xF0E4BC));
}

/// Paints horn that pales from a dark root, where `along` is 0, to the tip, where it is 1.
fn paint_keratin(s: &mut Surface, out: f32) {
    s.base(Horn(0xB09C70));
    s.tint(0.9 * smoothstep(0.55, 0.1, out), DARK_BACK);
    s.darken(0.25 * near(repeat(out, 0.11), 0.03) * (1.0 - out));
}

fn paint_horn(s: &mut Surface) {
    paint_keratin(s, (s.at.y + s.at.z - 3.0) / 9.5);
}

fn paint_claw(s: &mut Surface) {
    paint_keratin(s, (20.0 - s.at.z) / 9.0);
}

fn paint_spine(s: &mut Surface) {
    paint_keratin(s, (-4.0 - s.at.x) / 5.5);
}
