//! The grenadier's model: a stocky foundry man in an apron and goggles, with a rack of fire pots.

use super::clips::AnimationSet;
use super::head::{self, Eyes};
use super::{body, keyframes, sequences};
use crate::models::Model;
use crate::models::explosives::fire_pot;
use crate::models::geometry::{ORIGIN, Vec3};
use crate::models::mesh::Mesh;
use crate::models::paint::*;
use crate::models::part::{Part, Ring, SQUARE};
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{Pose, by, to};
use crate::models::rig::{Bone, Proportions, Skeleton};
use crate::noise::smoothstep;
use cgmath::vec3;

const FLESH: Material = Flesh(0xC4805A);
const HAIR: Material = Hair(0x38221A);
const SHIRT: Material = Cloth(0xB0A48C);
const APRON: Material = Leather(0x7C4A26);
const STRAPS: Material = Leather(0x30221A);
const TROUSERS: Material = Cloth(0x3C4048);

const PROPORTIONS: Proportions = Proportions {
    leg: [24.0, 13.5, 3.0],
    arm: [40.5, 31.5, 21.5],
    hip_y: 3.9,
    shoulder_y: 8.8,
    waist_z: 30.0,
    neck: vec3(0.5, 0.0, 44.0),
    heel_x: -2.4,
    toe_x: 5.6,
};

#[rustfmt::skip]
const TORSO: &[Ring] = &[
    [0.0, 0.0, 20.0, 0.0, 0.0],
    [1.2, 0.0, 13.5, 6.2, 8.2],
    [1.0, 0.0, 23.0, 6.4, 8.0],
    [1.6, 0.0, 29.5, 7.0, 7.8],
    [0.8, 0.0, 37.0, 6.0, 8.3],
    [-0.2, 0.0, 42.4, 4.4, 8.4],
    [0.6, 0.0, 45.6, 3.0, 3.3],
];
#[rustfmt::skip]
const ARM: &[Ring] = &[
    [0.0, -1.4, 43.6, 0.0, 0.0],
    [0.0, 0.1, 41.5, 3.1, 2.9],
    [0.2, 0.3, 36.0, 3.2, 2.9],
    [0.0, 0.0, 31.5, 2.3, 2.2],
    [0.0, 0.0, 28.6, 3.2, 3.0],
];
#[rustfmt::skip]
const GAUNTLET: &[Ring] = &[
    [0.0, 0.0, 24.0, 1.8, 1.6],
    [0.2, 0.1, 20.8, 2.4, 1.8],
    [0.2, -0.4, 19.0, 0.0, 0.0],
];
const LEG: &[Ring] = &[[0.0, 0.0, 21.0, 3.2, 3.0], [0.3, 0.0, 13.5, 3.1, 2.9], [-0.2, 0.0, 8.0, 2.9, 2.7]];
#[rustfmt::skip]
const BOOT: &[Ring] = &[
    [-0.1, 0.0, 3.8, 2.2, 2.0],
    [1.5, 0.0, 1.8, 4.1, 2.4],
    [1.6, 0.0, 0.0, 4.2, 2.5],
    [1.0, 0.0, 0.0, 0.0, 0.0],
];
/// The frames of the attack in which the pot has left the hand.
const EMPTY_FRAMES: [usize; 2] = [5, 6];

#[rustfmt::skip]
const ANIMATIONS: AnimationSet = AnimationSet {
    stance: &[
        to(Hips, -2, 0, -3), to(Spine, 0, 5, -6), to(Neck, 0, -5, 6), to(LeftFoot, 6, 10, 0), to(RightFoot, -8, 10, 0),
        to(LeftAnkle, 0, 0, 16), to(RightAnkle, 0, 0, 24), to(LeftHand, 10, 24, -86), to(RightHand, 48, 22, -42),
        to(LeftElbow, -10, 7, 0), to(RightElbow, -8, 5, -8),
    ],
    idle: &[
        (0, &[]), (2, &[by(RightHand, 0, 0, -8), by(Neck, 0, 8, -22)]),
        (4, &[by(RightHand, 2, 0, 14), by(Neck, 0, 2, -26)]),
        (6, &[by(RightHand, 0, 0, -6), by(Neck, 0, 8, -20)]), (9, &[by(Neck, 0, 0, 18), by(Hips, 0, 3, 0)]), (11, &[]),
    ],
    run_pose: &[
        to(Hips, -4, 0, -8), to(Lean, 0, 10, 0), to(Spine, 0, 6, 0), to(Neck, 0, -14, 0), to(LeftFoot, 0, 3, 0),
        to(RightFoot, 0, 3, 0), to(LeftHand, 8, 24, -66), to(RightHand, 40, 26, -34),
    ],
    run_swing: &[
        by(Lean, 0, 0, -7), by(Spine, 0, 0, 14), by(Neck, 0, 0, -7), by(LeftHand, -36, 0, 0), by(RightHand, 12, 0, 4),
    ],
    run_sway: &[by(Hips, 0, 5, 0), by(Spine, -4, 0, 0), by(Neck, 4, 0, 0)],
    stride: 30.0,
    attack: &[
        (0, &[to(RightHand, 20, 40, -30), by(Spine, 0, -2, -10)]),
        (2, &[to(RightHand, -62, 48, 22), to(RightElbow, 0, 8, -8), to(LeftHand, 76, 8, 22), by(Spine, -6, -16, -38),
            by(Neck, 0, 4, 36), by(Hips, -10, 0, -4), by(LeftFoot, 14, 0, 10), to(Aim, 0, -30, 0)]),
        (3, &[to(RightHand, -22, 30, 76), to(RightElbow, 2, 10, 0), to(LeftHand, 55, 25, -15), by(Spine, -8, -12, -12),
            by(Neck, 0, 0, 12), by(Hips, 4, 0, -2), by(LeftFoot, 28, 0, 4), to(Aim, 0, -20, 0)]),
        (4, &[to(RightHand, 62, 8, 74), to(RightElbow, 0, 10, -2), to(LeftHand, 0, 35, -55), by(Spine, -4, 8, 18),
            by(Neck, 0, -14, -16), by(Hips, 18, 0, -5), by(LeftFoot, 32, 0, 0), to(Aim, 0, 25, 0),
            to(RightAnkle, 0, 25, 20)]),
        (5, &[to(RightHand, 82, -22, -28), to(LeftHand, -35, 35, -58), by(Spine, 2, 22, 32), by(Neck, 0, -22, -28),
            by(Hips, 20, 0, -9), by(LeftFoot, 32, 0, 0), to(RightAnkle, 0, 35, 20)]),
        (6, &[to(RightHand, -12, 36, -52), by(Spine, 0, 8, 0), by(Hips, 9, 0, -4), by(LeftFoot, 16, 0, 6)]),
        (7, &[by(RightHand, -10, 4, -6)]),
    ],
};

pub fn model() -> Model {
    let mesh = Mesh::new(parts(), 256);
    let bake_pose = mesh.posed(&Skeleton::new(&PROPORTIONS, &Pose::a_pose()));
    let sequences =
        ANIMATIONS.sequences(&[("pain", keyframes::HIT_IN_THE_CHEST), ("death", keyframes::FALL_ON_THE_FACE)]);
    sequences::model(8, mesh, bake_pose, &sequences, |mesh, pose, moment| {
        let thrown = moment.sequence == "attack" && EMPTY_FRAMES.contains(&moment.frame);
        let morph = |bone, point| if thrown && bone == Bone::Weapon { ORIGIN } else { point };
        sequences::above_floor(mesh.morphed(&Skeleton::new(&PROPORTIONS, pose), morph), 1.0)
    })
}

fn parts() -> Vec<Part> {
    let frame = Part::prism(SQUARE, [-5.6, 0.0, 37.0], [0.7, 5.6, 8.5]).painted(paint_rack).texel_density(0.7);
    let shelf = Part::prism(SQUARE, [-8.0, 0.0, 45.4], [2.8, 10.4, 0.8]).painted(paint_rack).texel_density(0.7);
    let low_shelf = Part::prism(SQUARE, [-8.6, 0.0, 31.6], [2.8, 6.4, 0.8]).painted(paint_rack).texel_density(0.7);
    let pots = fire_pot(5).scaled(1.15).translated([-8.0, 7.2, 46.0]);
    let pots = pots.repeated(&[[0.0, -14.4, 0.0], [-1.2, -3.9, -13.8], [-1.2, -10.5, -13.8]]);
    let lens = Part::lathe(6, &[[0.0, 1.3], [1.3, 1.15], [1.4, 0.0]]).translated([2.5, 1.4, 0.2]).sharp();
    let mut parts = vec![
        body::torso(&PROPORTIONS, TORSO).painted(paint_torso),
        body::arms(&PROPORTIONS, ARM, GAUNTLET).painted(paint_arm),
        body::legs(&PROPORTIONS, LEG, BOOT).painted(paint_leg),
        head::attach(lens, head_shape, paint_lens).texel_density(2.0).mirrored(),
        fire_pot(6).translated([1.0, 0.0, 0.6]),
    ];
    parts.extend([frame, shelf, low_shelf, pots].map(|part| part.on_bone(Bone::Chest)));
    parts.extend(head::parts(head_shape, paint_face));
    parts
}

/// Makes the head broad, and draws the chin out into a beard.
fn head_shape(point: Vec3) -> Vec3 {
    let beard = smoothstep(-2.8, -4.6, point.z) * smoothstep(0.0, 2.5, point.x);
    vec3(point.x + 1.2 * beard, point.y * (1.12 + 0.5 * beard), point.z - 1.4 * beard) * 1.12 + vec3(1.8, 0.0, 48.6)
}

fn paint_soot(s: &mut SurfacePoint, fraction: f32) {
    s.darken(fraction * smoothstep(-0.1, 0.7, s.noise(100, [0.35; 3]) + 0.3 * s.noise(101, [1.5; 3])));
}

fn paint_torso(s: &mut SurfacePoint) {
    let flat = s.front_view();
    let is_front = s.pos.x > 0.0;
    s.fill(SHIRT);
    s.wrinkle(0.9);
    s.blend(inside_mask(flat.ellipse([0.0, 46.0], [3.4, 4.0])), FLESH, 0.0);
    s.overlay(43.9 - s.pos.z, Cloth(0xA82818));
    s.overlay(s.pos.z - 28.5, TROUSERS);
    s.overlay(band(flat.0, 4.6, 0.75).max(29.0 - s.pos.z), STRAPS);
    let bib = if is_front { flat.rectangle([0.0, 30.0], [4.9 + 0.3 * (38.0 - s.pos.z).max(0.0), 10.2]) } else { 9.0 };
    let apron = bib.min((s.pos.z - 28.5).max((s.azimuth(0.0) - 140.0) * 0.1));
    s.overlay(apron, APRON);
    s.drape(1.2 * smoothstep(28.0, 20.0, s.pos.z));
    s.tint(0.6 * line_mask(apron + 0.7, 0.16) * line_mask(repeat(s.pos.z + flat.0, 0.9), 0.4), 0xD0B078);
    if is_front {
        s.overlay(flat.rectangle([0.0, 23.2], [3.2, 2.2]), Leather(0x94602E));
        s.groove(flat.polyline(&[[0.0, 21.0], [0.0, 25.4]]), 0.2);
        s.stud(flat.distance([4.2, 39.2]), 0.6, BRASS);
    }
    paint_soot(s, 0.55);
    let burn = s.noise(102, [0.55; 3]) + 0.7 * smoothstep(18.0, 13.0, s.pos.z);
    s.tint(0.9 * inside_mask(apron) * smoothstep(0.45, 0.7, burn), 0x18120E);
    s.glow(0.6 * inside_mask(apron) * line_mask(burn - 0.78, 0.05), 0xE86018);
    body::paint_belt(s, 28.8, STRAPS);
}

fn paint_arm(s: &mut SurfacePoint) {
    s.fill(FLESH);
    s.bulge(0.9 * s.front_view().dome([0.0, 35.0], [2.4, 3.2]));
    s.overlay(38.0 - s.pos.z, SHIRT);
    s.wrinkle(0.8 * inside_mask(38.0 - s.pos.z));
    s.overlay(band(s.pos.z, 38.0, 0.8), SHIRT);
    s.overlay(s.pos.z - 29.4, Leather(0x9A6C38));
    s.overlay(band(s.pos.z, 25.0, 0.5), STRAPS);
    body::paint_fist(s, PROPORTIONS.arm[2] - 0.4);
    paint_soot(s, 0.3 + 0.4 * smoothstep(28.0, 21.0, s.pos.z));
}

fn paint_leg(s: &mut SurfacePoint) {
    s.fill(TROUSERS);
    s.wrinkle(1.2);
    body::paint_boot(s, 8.4, Leather(0x3C2A1E));
    s.overlay(s.side_view().ellipse([5.4, 1.4], [2.0, 1.6]), STEEL);
}

fn paint_face(s: &mut SurfacePoint) {
    let eyes = Eyes { white: 0xE6DCCC, iris: 0x40301C, radii: [0.62, 0.26], scowl: 0.3 };
    head::paint_human(s, FLESH, HAIR, &eyes);
    s.blend(smoothstep(0.6, 1.2, s.pos.z), FLESH, 0.0);
    let jaw = -1.9 + 0.35 * (s.pos.y.abs() - 1.2).max(0.0) - s.pos.z + 0.2 * s.noise(103, [3.0; 3]);
    s.blend(inside_mask(-jaw) * smoothstep(-0.2, 0.4, s.pos.x), HAIR, 0.3);
    head::paint_snarl(s, 1.0, -0.1);
    head::paint_moustache(s, HAIR, [1.7, -3.0]);
    paint_soot(s, 0.35);
    s.overlay(band(s.pos.z, 0.3, 0.55), STRAPS);
}

fn paint_lens(s: &mut SurfacePoint) {
    let flat = Point2d(s.pos.y, s.pos.z);
    s.fill(BRASS);
    s.glow(inside_mask(flat.distance([0.0, 0.0]) - 0.78), 0x902808);
    s.glow(flat.spot([0.1, -0.15], [0.85, 0.85]), 0xFFB040);
}

fn paint_rack(s: &mut SurfacePoint) {
    s.fill(Metal(0x4C4642));
    s.stud(Point2d(repeat(s.pos.y, 2.6), repeat(s.pos.z - 45.4, 4.6)).distance([0.0, 0.0]), 0.4, STEEL);
}
