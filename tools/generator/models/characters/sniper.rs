//! The sniper's model: a gaunt marksman in a hooded oilskin cape, with a very long rifle.

use super::body::{self, HUMAN, HUMAN_FIST, HUMAN_FOOT};
use super::clips::AnimationSet;
use super::head::{self, Eyes};
use super::{keyframes, sequences};
use crate::models::Model;
use crate::models::geometry::Vec3;
use crate::models::mesh::Mesh;
use crate::models::paint::*;
use crate::models::part::{DIAMOND, Part, Ring, circle};
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{Pose, PoseChange, by, to};
use crate::models::rig::{Bone, Skeleton};
use crate::noise::smoothstep;
use cgmath::vec3;

const OILSKIN: Material = Leather(0x56685A);
const TUNIC: Material = Cloth(0x383A38);
const LEATHER: Material = Leather(0x5A3A22);
const FLESH: Material = Flesh(0xC0A488);
const SCALE: f32 = 1.03;

#[rustfmt::skip]
const CAPE: &[Ring] = &[
    [-1.0, 0.0, 17.0, 0.0, 0.0],
    [-1.6, 0.0, 12.5, 6.8, 8.0],
    [-0.6, 0.0, 19.0, 5.8, 7.0],
    [-0.6, 0.0, 28.0, 4.3, 5.5],
    [-0.3, 0.0, 34.0, 3.7, 4.6],
    [0.0, 0.0, 43.0, 3.4, 5.4],
];
#[rustfmt::skip]
const MANTLE: &[Ring] = &[
    [0.0, 0.0, 41.0, 0.0, 0.0],
    [-0.8, 0.0, 38.5, 5.6, 10.2],
    [-0.3, 0.0, 44.0, 4.2, 8.6],
    [0.0, 0.0, 47.2, 2.6, 2.8],
];
#[rustfmt::skip]
const SLEEVE: &[Ring] = &[
    [0.0, -0.6, 43.5, 0.0, 0.0],
    [0.0, 0.0, 41.5, 1.8, 1.6],
    [-0.1, 0.0, 34.0, 1.7, 1.5],
    [0.0, 0.0, 27.2, 1.7, 1.55],
];
const LEG: &[Ring] = &[[0.0, 0.0, 18.0, 1.4, 1.4], [0.3, 0.0, 15.5, 2.0, 1.8], [-0.3, 0.0, 10.0, 1.9, 1.7]];
#[rustfmt::skip]
const RIFLE: &[Ring] = &[
    [-8.5, 0.0, -0.9, 0.0, 0.0],
    [-8.5, 0.0, -0.9, 2.1, 1.0],
    [-1.0, 0.0, 0.2, 1.0, 0.9],
    [2.0, 0.0, 0.6, 1.4, 1.1],
    [18.0, 0.0, 1.0, 0.95, 0.85],
    [18.3, 0.0, 1.3, 0.6, 0.6],
    [34.0, 0.0, 1.3, 0.55, 0.55],
    [34.0, 0.0, 1.3, 0.0, 0.0],
];
const SCOPE: &[[f32; 2]] = &[[-1.0, 0.0], [-1.0, 0.85], [6.5, 0.7], [10.0, 1.25], [10.0, 0.0]];

#[rustfmt::skip]
const AIMING: &[PoseChange] = &[
    to(Hips, 1, 0, -1), to(Lean, 0, 0, -18), to(Spine, 0, 3, -22), to(Neck, 8, 4, 40), to(RightHand, 56, -17, 24),
    to(Aim, 0, 0, 0), to(RightElbow, -2, 10, -4),
];
#[rustfmt::skip]
const ANIMATIONS: AnimationSet = AnimationSet {
    stance: &[
        to(Hips, 0, 0, -1), to(Lean, 0, 2, -14), to(Spine, 0, 7, -6), to(Neck, 0, -6, 18), to(LeftFoot, 4, 5, 0),
        to(RightFoot, -10, 6, 0), to(LeftAnkle, 0, 0, 4), to(RightAnkle, 0, 0, 30), to(RightHand, 42, -8, -62),
        to(Aim, 0, -54, 50), to(Grip, 100, 0, 0), to(LeftHand, 30, 0, -60), to(LeftElbow, -3, 6, -10),
        to(RightElbow, -10, 8, -3),
    ],
    idle: &[
        (0, &[]), (3, &[by(Neck, 0, 2, 24), by(Spine, 0, 0, 4)]), (5, &[by(Neck, 0, 2, 24), by(Spine, 0, 0, 4)]),
        (8, &[by(Neck, 0, 0, -22), by(Aim, 0, 3, -3)]), (11, &[]),
    ],
    run_pose: &[
        to(Hips, -4, 0, -9), to(Lean, 0, 16, 0), to(Spine, 0, 10, -12), to(Neck, 0, -22, 12), to(LeftFoot, 0, 0, 0),
        to(RightFoot, 0, 0, 0), to(RightHand, 28, -8, -56), to(Aim, 0, -34, 52),
    ],
    run_swing: &[by(Lean, 0, 0, -8), by(Spine, 0, 0, 14), by(Neck, 0, 0, -6), by(Aim, 0, 0, 6)],
    run_sway: &[by(Hips, 0, 2, 0), by(Spine, 2, 0, 0), by(Aim, 0, 3, 0)],
    stride: 30.0,
    attack: &[
        (0, &[by(Spine, 0, 0, -6), by(Neck, 0, 0, 6), to(RightHand, 46, -10, -42), to(Aim, 0, -38, 34)]),
        (2, AIMING),
        (3, &[to(Hips, -5, 0, -1), to(Lean, 0, -3, -18), to(Spine, 0, -7, -28), to(Neck, 4, -4, 42),
            to(RightHand, 50, -17, 28), to(Aim, 0, -14, 0), to(RightElbow, -2, 10, -4)]),
        (5, &[by(Spine, 0, 0, -12), by(Neck, 0, 16, 4), to(RightHand, 52, -14, -24), to(Aim, -25, -16, 12),
            to(Grip, 0, 0, 0), to(LeftHand, 38, -38, -6)]),
        (6, &[by(Spine, 0, 2, -10), by(Neck, 0, 18, 2), to(RightHand, 50, -14, -32), to(Aim, -25, -22, 16),
            to(Grip, 0, 0, 0), to(LeftHand, 16, -42, -16)]),
        (7, &[by(Spine, 0, 0, -4), to(RightHand, 44, -10, -52), to(Aim, 0, -42, 38)]),
    ],
};

pub fn model() -> Model {
    let mesh = Mesh::new(parts(), 256);
    let bake_pose = mesh.posed(&Skeleton::new(&HUMAN, &Pose::a_pose()));
    let sequences =
        ANIMATIONS.sequences(&[("pain", keyframes::HIT_IN_THE_CHEST), ("death", keyframes::FALL_ON_THE_BACK)]);
    sequences::model(9, mesh, bake_pose, &sequences, |mesh, pose, _| {
        sequences::above_floor(mesh.posed(&Skeleton::new(&HUMAN, pose)), SCALE)
    })
}

fn parts() -> Vec<Part> {
    // The mantle hangs lower behind, where it cannot foul the arms.
    let mantle = Part::loft_z(&circle(12), MANTLE).painted(paint_mantle);
    let mantle = body::ragged(mantle, 12, 39.0, 2.2).deformed(|point| {
        point - vec3(0.2, 0.0, 1.0) * 8.0 * smoothstep(0.0, -6.0, point.x) * smoothstep(41.0, 39.0, point.z)
    });
    let cape = body::ragged(Part::loft_z(&circle(12), CAPE), 12, 13.0, 3.6).painted(paint_cape);
    let mut parts = vec![
        cape.with_binding(HUMAN.long_coat_binding()),
        body::arms(&HUMAN, SLEEVE, HUMAN_FIST).painted(paint_sleeve),
        body::legs(&HUMAN, LEG, HUMAN_FOOT).painted(paint_leg),
        mantle.on_bone(Bone::Chest),
        head::attach(head::hood(), head_shape, paint_hood),
        Part::loft_x(DIAMOND, RIFLE).painted(paint_rifle),
        Part::lathe(6, SCOPE).translated([0.0, 0.0, 2.8]).sharp().painted(paint_scope).texel_density(1.3),
    ];
    parts.extend(head::parts(head_shape, paint_face));
    parts
}

fn head_shape(point: Vec3) -> Vec3 {
    vec3(point.x + 0.8, point.y * 0.92, point.z * 1.08 + 50.6)
}

/// Paints oilskin that rain has streaked and wear has cracked.
fn paint_oilskin(s: &mut SurfacePoint) {
    s.fill(OILSKIN);
    s.tint(0.35 * smoothstep(0.1, 0.7, s.noise(130, [0.9, 0.9, 0.08])), 0x94A090);
    s.tint(0.45 * smoothstep(0.2, 0.5, s.noise(131, [0.25; 3])), 0x34422E);
}

fn paint_cape(s: &mut SurfacePoint) {
    let flat = s.front_view();
    s.fill(TUNIC);
    s.wrinkle(0.7);
    let opening = if s.pos.x > 0.0 { 1.9 + 0.09 * (34.0 - s.pos.z).max(0.0) - flat.0 } else { -9.0 };
    body::paint_belt(s, 31.5, LEATHER);
    if opening < 0.0 {
        paint_oilskin(s);
        s.drape(1.7);
        s.overlay(-opening - 0.7, Leather(0x7C8874));
        s.overlay(s.side_view().rectangle([-3.5, 16.0], [1.3, 1.7]).max(s.pos.y), Cloth(0x5E6044));
    }
    s.darken(0.6 * line_mask(opening - 0.2, 0.5));
    if s.pos.x > 0.0 {
        let across = (s.pos.z - 35.5 - 0.9 * s.pos.y) * 0.74;
        s.overlay(band(across, 0.0, 1.0), LEATHER);
        s.overlay(Point2d(repeat(s.pos.y + 0.9 * s.pos.z, 1.3), across).rectangle([0.0, 0.0], [0.36, 0.75]), BRASS);
    }
    s.muddy(0.7 * smoothstep(19.0, 9.0, s.pos.z));
}

fn paint_mantle(s: &mut SurfacePoint) {
    paint_oilskin(s);
    s.drape(1.3 * smoothstep(45.0, 40.0, s.pos.z));
    s.overlay(s.pos.z - 39.1, Leather(0x7C8874));
    if s.pos.x > 0.0 {
        s.groove(s.pos.y, 0.35);
        s.overlay(s.front_view().rectangle([0.0, 42.6], [1.4, 0.25]), BRASS);
        s.stud(s.front_view().distance([1.5, 42.6]), 0.55, BRASS);
    }
}

fn paint_hood(s: &mut SurfacePoint) {
    paint_oilskin(s);
    s.wrinkle(0.7);
    s.groove(s.pos.y, 0.25);
    s.overlay(2.3 - s.pos.x, Leather(0x7C8874));
    s.darken(0.85 * smoothstep(0.4, 0.6, s.normal.x));
}

fn paint_sleeve(s: &mut SurfacePoint) {
    paint_oilskin(s);
    s.wrinkle(1.1);
    s.overlay(s.pos.z - 31.0, Cloth(0x8A8068));
    s.groove(repeat(s.pos.z + 0.3 * s.pos.x, 1.0).abs() + inside_mask(31.0 - s.pos.z), 0.22);
    s.blend(inside_mask(s.pos.z - 27.0), LEATHER, 0.0);
    s.blend(inside_mask(s.pos.z - 24.3), FLESH, 0.0);
    body::paint_fist(s, HUMAN.arm[2]);
}

fn paint_leg(s: &mut SurfacePoint) {
    s.fill(TUNIC);
    body::paint_boot(s, 14.0, Leather(0x3A2E24));
    s.overlay(band(s.pos.z, 6.5, 0.35), LEATHER);
}

fn paint_face(s: &mut SurfacePoint) {
    let eyes = Eyes { white: 0xF0ECDC, iris: 0x587078, radii: [0.66, 0.24], scowl: 0.32 };
    let flat = head::face_view(s);
    head::paint_human(s, FLESH, Hair(0x77726A), &eyes);
    s.darken(0.5 * flat.spot([1.9, -2.2], [0.9, 1.5]));
    head::paint_moustache(s, Hair(0x8C887E), [1.4, -3.7]);
    let front = Point2d(s.pos.y, s.pos.z);
    let patch = front.ellipse([1.3, 0.0], [0.95, 0.8]).min(front.polyline(&[[3.0, -0.6], [-1.6, 2.2]]) - 0.14);
    s.overlay(patch, Leather(0x1C1814));
    s.glow(0.12, 0xA08870);
}

fn paint_rifle(s: &mut SurfacePoint) {
    s.fill(Wood(0x643820));
    s.overlay(s.side_view().rectangle([2.6, 1.7], [3.2, 0.8]), STEEL);
    s.overlay(17.4 - s.pos.x, GUNMETAL);
    s.overlay(band(s.pos.x, 13.5, 1.8).min(band(s.pos.x, 25.0, 1.2)), Cloth(0x9A9078));
    s.overlay((s.pos.x + 7.9).min(32.8 - s.pos.x), BRASS);
}

fn paint_scope(s: &mut SurfacePoint) {
    s.fill(BRASS);
    s.overlay(band(s.pos.x, 3.6, 2.8), GUNMETAL);
    s.glow(inside_mask(9.95 - s.pos.x) * s.front_view().dome([0.0, 0.0], [1.1, 1.1]), 0xD8F4FF);
}
