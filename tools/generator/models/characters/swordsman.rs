//! The swordsman's model: a Spanish veteran with a morion helmet, a breastplate, slashed breeches and a rapier.

use super::Character;
use super::body::{self, HUMAN, HUMAN_FIST, HUMAN_FOOT};
use super::clips::AnimationSet;
use super::head::{self, Eyes};
use crate::models::paint::*;
use crate::models::part::{DIAMOND, Part, Ring, circle};
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{by, to};
use crate::noise::smoothstep;
use cgmath::vec3;

const CRIMSON: Material = Cloth(0x961C22);
const GOLD: Material = Cloth(0xD09A2C);
const BUFF: Material = Leather(0x66401F);
const HAIR: Material = Hair(0x1E1612);

#[rustfmt::skip]
const TORSO: &[Ring] = &[
    [0.0, 0.0, 27.0, 0.0, 0.0],
    [0.1, 0.0, 29.0, 4.7, 6.2],
    [0.4, 0.0, 33.0, 3.7, 4.3],
    [0.7, 0.0, 38.5, 4.6, 5.7],
    [-0.1, 0.0, 43.8, 3.4, 6.1],
    [0.0, 0.0, 45.2, 2.3, 2.5],
    [0.0, 0.0, 46.8, 3.3, 3.4],
    [0.0, 0.0, 47.2, 0.0, 0.0],
];
#[rustfmt::skip]
const SLEEVE: &[Ring] = &[
    [0.0, -1.0, 45.3, 0.0, 0.0],
    [0.0, 0.2, 43.6, 2.5, 2.3],
    [0.0, 0.3, 39.3, 2.7, 2.45],
    [0.0, 0.0, 34.0, 1.65, 1.5],
    [0.0, 0.0, 30.4, 1.9, 1.75],
];
#[rustfmt::skip]
const LEG: &[Ring] = &[
    [0.0, -0.3, 30.0, 3.0, 2.6],
    [0.2, 0.6, 23.0, 4.0, 3.5],
    [0.2, 0.0, 19.0, 2.2, 2.05],
    [0.4, 0.0, 15.5, 2.3, 2.15],
    [-0.3, 0.0, 10.5, 2.15, 1.9],
];
#[rustfmt::skip]
const HELMET: &[Ring] = &[
    [0.0, 0.0, 2.0, 0.0, 0.0],
    [-0.2, 0.0, 0.9, 6.4, 4.7],
    [-0.3, 0.0, 1.9, 3.9, 3.2],
    [-0.3, 0.0, 4.0, 3.0, 2.3],
    [-0.3, 0.0, 5.0, 0.0, 0.0],
];
#[rustfmt::skip]
const COMB: &[Ring] = &[
    [3.4, 0.0, 2.8, 0.0, 0.0],
    [2.1, 0.0, 4.2, 1.4, 0.4],
    [-0.3, 0.0, 4.9, 1.7, 0.4],
    [-2.7, 0.0, 4.2, 1.4, 0.4],
    [-4.1, 0.0, 2.8, 0.0, 0.0],
];
#[rustfmt::skip]
const SWORD: &[Ring] = &[
    [-3.2, 0.0, 0.0, 0.0, 0.0],
    [-2.3, 0.0, 0.0, 0.7, 0.7],
    [1.8, 0.0, 0.0, 0.45, 0.45],
    [1.9, 0.0, 0.0, 3.1, 1.8],
    [3.0, 0.0, 0.0, 0.95, 0.45],
    [20.0, 0.0, 0.0, 0.7, 0.35],
    [24.0, 0.0, 0.0, 0.0, 0.0],
];

#[rustfmt::skip]
const ANIMATIONS: AnimationSet = AnimationSet {
    stance: &[
        to(Hips, -6, 0, -5), to(Lean, 0, 0, 18), to(Spine, 0, -3, 4), to(Neck, 0, 0, -20),
        to(LeftFoot, -20, 7, 0), to(RightFoot, 9, 5, 0), to(LeftAnkle, 0, 0, 45),
        to(RightAnkle, 0, 0, 2), to(RightHand, 32, 18, -58), to(Aim, 0, -72, 0),
        to(LeftHand, 10, 4, -62), to(LeftElbow, -4, 10, 0),
    ],
    idle: &[
        (0, &[]), (9, &[by(Aim, 0, 8, 30), by(Hips, 3, 0, -1), by(RightHand, 3, -4, 4)]),
        (18, &[by(Aim, 0, -12, 0), by(Neck, 0, -6, 22)]),
        (28, &[by(Aim, 0, 6, -30), by(Hips, -3, 0, 0), by(Neck, 0, 0, -14)]), (39, &[]),
    ],
    run_pose: &[
        to(Hips, -2, 0, -7), to(Lean, 0, 14, 0), to(Spine, 0, 0, 0), to(Neck, 0, -12, 0),
        to(LeftFoot, 0, 1, 0), to(RightFoot, 0, 1, 0), to(RightHand, 30, 22, -48),
        to(Aim, 0, -78, -25), to(LeftHand, 12, 18, -64), to(LeftElbow, -10, 4, -3),
    ],
    run_swing: &[
        by(Lean, 0, 0, -8), by(Spine, 0, 0, 17), by(Neck, 0, 0, -9), by(LeftHand, -38, 4, -10),
        by(RightHand, 12, 0, 6), by(Aim, 0, -6, 0),
    ],
    run_sway: &[by(Hips, 0, 2, 0), by(Aim, 0, 5, 0)],
    stride: 32.0,
    attack: &[
        (0, &[to(RightHand, 35, 30, -15), to(Aim, 0, -95, 0), by(Spine, 0, -2, -14)]),
        (2, &[to(RightHand, 0, 35, 68), to(Aim, 0, -155, 15), by(Spine, -5, -10, -44),
            by(Neck, 0, 4, 40), by(Hips, -7, 0, 0), by(RightFoot, 4, 0, 8),
            to(LeftHand, 50, 10, -30), to(RightElbow, 4, 10, -2)]),
        (3, &[to(RightHand, 72, 18, 52), to(Aim, 0, -60, 0), by(Spine, 0, 4, -12),
            by(Neck, 0, 0, 12), by(Hips, 7, 0, -5), by(RightFoot, 22, 0, 6)]),
        (4, &[to(RightHand, 90, -20, -18), to(Aim, 0, 8, 18), by(Spine, 4, 18, 16),
            by(Neck, 0, -14, -14), by(Hips, 19, 0, -14), by(RightFoot, 32, 0, 0),
            to(LeftHand, -50, 35, -50)]),
        (5, &[to(RightHand, 55, -55, -52), to(Aim, 0, 22, 62), by(Spine, 6, 22, 30),
            by(Neck, 0, -16, -26), by(Hips, 20, 0, -15), by(RightFoot, 32, 0, 0),
            to(LeftHand, -55, 35, -45)]),
        (7, &[by(RightHand, 10, -12, 0), to(Aim, 0, -48, 18), by(Spine, 0, 4, 5),
            by(Hips, 3, 0, -2), by(RightFoot, 5, 0, 2)]),
    ],
};

pub fn character() -> Character {
    // The brim sweeps up to a point before and behind, like a boat.
    let helmet = Part::loft_z(&circle(10), HELMET).deformed(|point| {
        let brim = smoothstep(1.8, 0.9, point.z);
        let end = point.x * point.x / 40.0;
        point + vec3(0.0, -0.35 * point.y * end, 2.7 * end) * brim
    });
    let comb = Part::loft_x(DIAMOND, COMB);
    let mut parts = vec![
        body::torso(&HUMAN, TORSO).painted(paint_breastplate),
        body::arms(&HUMAN, SLEEVE, HUMAN_FIST).painted(paint_sleeve),
        body::legs(&HUMAN, LEG, HUMAN_FOOT).painted(paint_leg),
        head::attach(helmet.sharp(), head::human_shape, paint_helmet),
        head::attach(comb, head::human_shape, paint_comb),
        Part::loft_x(DIAMOND, SWORD).painted(paint_sword).sharp(),
    ];
    parts.extend(head::parts(head::human_shape, paint_face));
    Character { parts, proportions: HUMAN, animations: ANIMATIONS, scale: 0.985 }
}

fn paint_breastplate(s: &mut SurfacePoint) {
    let flat = s.front_view();
    let azimuth = s.azimuth(0.0);
    s.fill(STEEL);
    s.relief += 0.9 * (1.0 - flat.0 / 3.0).max(0.0) * inside_mask(33.5 - s.pos.z);
    s.bulge(0.6 * flat.spot([2.8, 40.0], [3.0, 3.2]));
    s.groove(azimuth.to_radians() * 5.0 - 8.0, 0.25);
    for plate_z in [30.4, 31.6] {
        s.groove(s.pos.z - plate_z, 0.22);
        let rivets = Point2d(repeat(azimuth, 30.0) * 0.09, s.pos.z);
        s.stud(rivets.distance([0.0, plate_z - 0.6]), 0.22, BRASS);
    }
    let armhole = flat.ellipse([6.6, 41.5], [1.9, 4.2]);
    s.overlay(armhole - 0.45, BRASS);
    s.blend(inside_mask(armhole), CRIMSON, 0.0);
    s.overlay(flat.ellipse([0.0, 46.0], [4.0, 3.3]).abs() - 0.22, BRASS);
    body::paint_belt(s, 33.0, BUFF);
    let sash = (s.pos.z - 38.6 + 0.95 * s.pos.y) * 0.72;
    s.overlay(band(sash, 0.0, 1.05), Cloth(0xB42428));
    s.groove(band(sash + 0.2 * s.noise(50, [0.5; 3]), 0.0, 0.36), 0.2);
    s.overlay(45.1 - s.pos.z, Cloth(0xE0D8C4));
    s.groove(repeat(azimuth, 15.0).abs() * 0.05 + inside_mask(s.pos.z - 45.2), 0.2);
}

/// Paints strips of crimson, with the gold lining showing between them where `open` is 1.
fn paint_slashes(s: &mut SurfacePoint, period: f32, open: f32) {
    let from_slash = repeat(s.azimuth(0.0), period).abs() / period;
    s.fill(GOLD);
    s.overlay((0.3 * open - 0.08 - from_slash) * 2.0, CRIMSON);
    s.wrinkle(0.5);
}

fn paint_sleeve(s: &mut SurfacePoint) {
    paint_slashes(s, 45.0, line_mask(s.pos.z - 38.5, 6.0));
    s.wrinkle(0.7 * line_mask(s.pos.z - 33.5, 3.0));
    s.overlay(41.2 - s.pos.z, STEEL);
    s.groove(s.pos.z - 42.9, 0.2);
    s.overlay(band(s.pos.z, 41.3, 0.25), BRASS);
    s.overlay(s.pos.z - 30.6, BUFF);
    s.overlay(band(s.pos.z, 30.2, 0.25), GOLD);
    body::paint_fist(s, HUMAN.arm[2]);
}

fn paint_leg(s: &mut SurfacePoint) {
    paint_slashes(s, 36.0, line_mask(s.pos.z - 24.0, 9.0));
    s.overlay(band(s.pos.z, 19.2, 0.5), GOLD);
    s.overlay(s.pos.z - 18.7, Cloth(0x3A3038));
    body::paint_boot(s, 16.5, Leather(0x46301F));
    s.overlay(band(s.pos.z, 15.4, 1.6), BUFF);
    s.overlay(band(s.pos.z + 0.25 * s.pos.x, 3.1, 0.3), BUFF);
    s.stud(s.side_view().distance([0.0, 3.1]), 0.35, BRASS);
}

fn paint_face(s: &mut SurfacePoint) {
    let eyes = Eyes { white: 0xE6DCCC, iris: 0x2C3A30, radii: [0.62, 0.25], scowl: 0.3 };
    head::paint_human(s, Flesh(0xC49270), HAIR, &eyes);
    head::paint_moustache(s, HAIR, [1.9, -1.95]);
    let flat = head::face_view(s);
    s.blend(inside_mask(flat.ellipse([0.0, -4.5], [0.95, 1.15])), HAIR, 0.3);
    let scar = Point2d(s.pos.y, s.pos.z).polyline(&[[1.6, -0.6], [2.2, -1.9]]);
    s.tint(0.7 * line_mask(scar, 0.14), 0x8A3C34);
}

fn paint_helmet(s: &mut SurfacePoint) {
    s.fill(STEEL);
    s.overlay(band(s.pos.z, 2.25, 0.33), BRASS);
    s.tint(0.8 * line_mask(s.pos.z - 0.9, 0.2), 0xC89A3C);
    let rivets = Point2d(repeat(s.azimuth(0.0), 26.0) * 0.06, s.pos.z);
    s.stud(rivets.distance([0.0, 2.25]), 0.22, STEEL);
}

fn paint_comb(s: &mut SurfacePoint) {
    s.fill(STEEL);
    s.overlay(0.14 - s.pos.y.abs(), BRASS);
}

fn paint_sword(s: &mut SurfacePoint) {
    s.fill(Metal(0xA0ACBC));
    s.darken(0.45 * line_mask(s.pos.z, 0.3) * inside_mask(s.pos.x - 17.0));
    s.overlay(s.pos.x - 3.0, BRASS);
    s.overlay(band(s.pos.x, -0.1, 1.7), BUFF);
}
