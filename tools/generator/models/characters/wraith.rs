//! The wraith's model: a drowned figure in a shroud, with long clawed arms and no legs.

use super::{body, head, sequences};
use crate::models::Model;
use crate::models::geometry::{Vec3, mix};
use crate::models::mesh::Mesh;
use crate::models::paint::*;
use crate::models::part::{Part, RIB_LENGTH, Ring, TRIANGLE, circle};
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{Keyframe, Pose, PoseChange, by, to};
use crate::models::rig::{Bone, BoneBinding, Proportions, Skeleton};
use crate::noise::smoothstep;
use cgmath::vec3;

const SHROUD: Material = Cloth(0xC0D4E4);
const FLESH: Material = Flesh(0xB8D0D4);
const WEED_COLOUR: u32 = 0x2C5850;
const CUFF_Z: f32 = 28.4;

const PROPORTIONS: Proportions =
    Proportions { arm: [44.0, 33.0, 20.5], shoulder_y: 6.2, neck: vec3(0.5, 0.0, 47.0), ..body::HUMAN };

#[rustfmt::skip]
const ROBE: &[Ring] = &[
    [0.0, 0.0, 14.0, 0.0, 0.0],
    [0.0, 0.0, 12.0, 3.4, 4.2],
    [0.0, 0.0, 19.0, 4.4, 5.6],
    [0.0, 0.0, 27.0, 4.0, 5.4],
    [0.0, 0.0, 34.0, 2.9, 3.8],
    [0.3, 0.0, 40.5, 4.1, 5.6],
    [-0.3, 0.0, 45.0, 3.2, 5.6],
];
#[rustfmt::skip]
const COWL: &[Ring] = &[
    [0.0, 0.0, 44.0, 0.0, 0.0],
    [-1.6, 0.0, 42.5, 5.6, 10.0],
    [-0.4, 0.0, 46.0, 4.2, 7.8],
    [0.6, 0.0, 49.0, 2.6, 2.8],
];
#[rustfmt::skip]
const SLEEVE: &[Ring] = &[
    [0.0, -0.6, 45.0, 0.0, 0.0],
    [0.0, 0.0, 43.0, 2.0, 1.8],
    [-0.3, 0.0, 33.0, 2.2, 1.8],
    [-1.2, 0.0, 28.5, 3.2, 2.1],
];
#[rustfmt::skip]
const HAND: &[Ring] = &[
    [0.0, 0.0, 30.0, 1.1, 1.0],
    [0.0, 0.0, 22.5, 0.75, 0.65],
    [0.0, 0.0, 19.8, 1.9, 0.8],
    [0.0, 0.0, 19.0, 0.0, 0.0],
];
const CLAW: &[Ring] = &[[0.0, 0.0, 0.5, 0.55, 0.55], [0.0, 0.5, -4.0, 0.5, 0.5], [0.0, -1.8, -9.0, 0.0, 0.0]];

#[rustfmt::skip]
const FLOATING: &[PoseChange] = &[
    to(Hips, -4, 0, 0), to(Lean, 0, 4, 0), to(Spine, 0, 12, 0), to(Neck, 6, -12, 0), to(LeftHand, 42, 30, -62),
    to(RightHand, 50, 26, -52), to(LeftElbow, -8, 8, 2), to(RightElbow, -8, 8, 2),
];
const DRIFT: &[PoseChange] = &[by(Hips, 0, 0, 4), by(LeftHand, 6, 4, -6), by(RightHand, -6, 4, -6), by(Neck, -8, 0, 8)];
#[rustfmt::skip]
const GLIDING: &[PoseChange] = &[
    to(Lean, 0, 22, 0), to(Neck, 0, -30, 0), to(LeftHand, 78, 30, -24), to(RightHand, 82, 26, -14),
];
#[rustfmt::skip]
const WAILING: &[PoseChange] = &[
    by(Hips, -6, 0, 8), to(Spine, 0, -16, 0), to(Neck, 0, -22, 0), to(LeftHand, 14, 76, 46), to(RightHand, 14, 76, 46),
    to(LeftElbow, -4, 4, -10), to(RightElbow, -4, 4, -10),
];
#[rustfmt::skip]
const SWIPE: &[Keyframe] = &[
    (0, &[by(RightHand, -15, 20, 25)]),
    (2, &[to(RightHand, -18, 58, 60), to(LeftHand, 62, 20, -20), by(Spine, -8, -22, -34), by(Neck, 0, 12, 30),
        by(Hips, -8, 0, 6)]),
    (3, &[to(RightHand, 50, 58, 52), by(Spine, -4, -6, -10), by(Hips, 8, 0, 4)]),
    (4, &[to(RightHand, 94, -18, -8), to(LeftHand, -20, 48, -52), by(Lean, 0, 12, 0), by(Spine, 4, 4, 26),
        by(Neck, 0, -14, -22), by(Hips, 24, 0, -3)]),
    (5, &[to(RightHand, 46, -62, -48), to(LeftHand, -35, 48, -46), by(Lean, 0, 14, 0), by(Spine, 8, 10, 42),
        by(Neck, 0, -16, -32), by(Hips, 24, 0, -5)]),
    (7, &[]),
];
#[rustfmt::skip]
const PAIN: &[Keyframe] = &[
    (0, &[by(Spine, 0, -14, 8), by(Hips, -8, 0, 0)]),
    (1, &[by(Hips, -18, 0, 3), by(Spine, 8, -28, 16), by(Neck, 0, -14, 24), to(LeftHand, 42, 4, 34),
        to(RightHand, 22, 62, -4)]),
    (3, &[by(Hips, -3, 0, 0)]),
];
const SHOUT: &[Keyframe] = &[(0, &[]), (1, &[by(Spine, 0, 14, 0)]), (3, WAILING), (5, WAILING), (6, &[])];
#[rustfmt::skip]
const DEATH: &[Keyframe] = &[
    (0, PAIN[1].1), (2, WAILING),
    (7, &[to(Spine, 10, 24, 0), to(Neck, 0, 75, 20), to(LeftHand, 20, 35, -70), to(RightHand, 35, 20, -70)]),
];

pub fn model() -> Model {
    let mesh = Mesh::new(parts(), 256);
    let bake_pose = mesh.posed(&Skeleton::new(&PROPORTIONS, &Pose::a_pose()));
    let floating = Pose::a_pose().with(FLOATING);
    let sequences = [
        ("stand", vec![floating; 12]),
        ("run", vec![floating.with(GLIDING); 6]),
        ("attack", floating.sample_clip(SWIPE)),
        ("shout", floating.sample_clip(SHOUT)),
        ("pain", floating.sample_clip(PAIN)),
        ("death", floating.sample_clip(DEATH)),
    ];
    sequences::model(10, mesh, bake_pose, &sequences, |mesh, pose, moment| {
        let mut skeleton = Skeleton::new(&PROPORTIONS, &pose.with_fraction(DRIFT, libm::sinf(moment.cycle)));
        skeleton.set(Bone::Prop, skeleton.bone(Bone::Skull)[0]);
        let fallen = if moment.sequence == "death" { smoothstep(2.0, 7.0, moment.frame as f32) } else { 0.0 };
        // In death the face and the hands shrink away, which leaves only the cloth.
        let morph = |bone, point: Vec3| match bone {
            Bone::Pelvis => {
                let (sin, cos) = libm::sincosf(moment.cycle + 0.2 * point.z + 0.25 * point.y);
                point + vec3(2.2 * sin - 2.5, 2.0 * cos, 0.0) * smoothstep(32.0, 0.0, point.z)
            }
            Bone::Prop => mix(point, head_shape(vec3(-2.0, 0.0, 0.0)), fallen),
            Bone::Forearm if point.z < CUFF_Z => {
                mix(point, vec3(0.0, PROPORTIONS.shoulder_y.copysign(point.y), 30.0), fallen)
            }
            _ => point,
        };
        let points = mesh.morphed(&skeleton, morph).into_iter().map(|point| mix(point, heaped(point), fallen));
        sequences::above_floor(points.collect(), 1.0)
    })
}

/// Where a point of the shroud settles: it spreads out, and lies deepest in the middle.
fn heaped(point: Vec3) -> Vec3 {
    let spread = 0.6 + 3.0 * smoothstep(48.0, 15.0, point.z);
    let [x, y] = [point.x, point.y].map(|it| 15.0 * libm::tanhf(it * spread / 15.0));
    vec3(x, y, point.z * (0.01 + 0.19 * smoothstep(15.0, 2.0, libm::hypotf(x, y))))
}

fn parts() -> Vec<Part> {
    let robe = body::ragged(Part::loft_z(&circle(12), ROBE), 12, 12.5, 9.5).painted(paint_robe);
    let cowl = body::ragged(Part::loft_z(&circle(12), COWL), 12, 43.0, 4.0).painted(paint_cowl);
    let claw = |pitch: f32| {
        let part = Part::tube(TRIANGLE, [1.0, 0.0, 0.0], CLAW).painted(paint_claw);
        part.transformed([-0.06 * pitch, PROPORTIONS.shoulder_y, 19.8], [0.0, pitch, 0.0])
            .mirrored()
            .on_bone(Bone::Forearm)
    };
    let rag_tips = [[-3.0, 3.0, 15.0], [-6.0, 7.0, 4.0], [-3.0, 7.0, 18.0], [1.0, 9.5, 8.0], [2.0, 6.0, 21.0]];
    let rags = Part::fin([0.2, 0.4, 0.0], &rag_tips.map(|tip| [[0.4 * tip[0], 3.6, 31.0], tip]));
    let [skull, _] = head::parts(head_shape, paint_face);
    let mut parts = vec![
        robe.with_binding(BoneBinding(vec![(29.0, Bone::Pelvis), (38.0, Bone::Chest)])),
        body::arms(&PROPORTIONS, SLEEVE, HAND).painted(paint_arm),
        cowl.on_bone(Bone::Chest),
        rags.painted(paint_rags).texel_density(0.7).mirrored().on_bone(Bone::Pelvis),
        head::attach(head::hood(), head_shape, paint_hood),
        skull.on_bone(Bone::Prop),
    ];
    parts.extend([-24.0, -8.0, 8.0, 24.0].map(claw));
    parts
}

/// Makes the head narrow, with the jaw hanging open.
fn head_shape(point: Vec3) -> Vec3 {
    let jaw = smoothstep(-2.0, -4.6, point.z);
    vec3(point.x + 1.8, point.y * (1.0 - 0.15 * jaw), point.z - 0.9 * jaw + 52.6)
}

/// Paints sodden linen, stained by weed and rotted into holes as `rot` grows from 0 to 1.
fn paint_linen(s: &mut SurfacePoint, rot: f32) {
    s.fill(SHROUD);
    s.glow(0.3, 0xA0C4E4);
    s.drape(1.8);
    s.tint(0.6 * rot, 0x5880A8);
    s.tint(0.75 * smoothstep(0.45, 0.7, s.noise(140, [0.9, 0.9, 0.12]) + 0.15 * rot), WEED_COLOUR);
    s.tint(smoothstep(0.85, 0.95, s.noise(141, [0.8, 0.8, 0.3]) + 0.4 * rot), 0x101C2C);
}

fn paint_robe(s: &mut SurfacePoint) {
    let flat = s.front_view();
    paint_linen(s, smoothstep(30.0, 10.0, s.pos.z));
    if s.pos.x > 0.0 {
        let tear = flat.ellipse([0.0, 37.8], [3.0, 3.8]) + 0.4 * s.noise(142, [1.2; 3]);
        s.tint(inside_mask(tear), 0x101C2C);
        let ribs = (repeat(s.pos.z + 0.12 * flat.0 * flat.0, 1.4).abs() - 0.36).min(flat.0 - 0.4);
        s.blend(inside_mask(ribs.max(tear + 0.2)), FLESH, 0.3);
    }
    let rope = band(s.pos.z + 0.15 * s.pos.y, 33.0, 0.65).min(band(s.pos.z - 0.6 * s.pos.y, 27.5, 0.55));
    s.overlay(rope, Cloth(0x587078));
    s.groove(repeat(s.azimuth(0.0) * 0.07 + s.pos.z, 0.9).abs() + inside_mask(-rope), 0.22);
}

fn paint_cowl(s: &mut SurfacePoint) {
    paint_linen(s, 0.5 * smoothstep(45.0, 42.0, s.pos.z));
}

fn paint_rags(s: &mut SurfacePoint) {
    paint_linen(s, s.pos.z / RIB_LENGTH);
}

fn paint_hood(s: &mut SurfacePoint) {
    paint_linen(s, 0.0);
    s.glow(smoothstep(0.4, 0.6, s.normal.x), 0x14283C);
}

fn paint_arm(s: &mut SurfacePoint) {
    paint_linen(s, smoothstep(38.0, 26.0, s.pos.z));
    if s.pos.z < CUFF_Z {
        s.fill(FLESH);
        s.glow(0.3, 0xB0D0E0);
        s.groove(repeat(s.pos.x, 0.9), 0.22);
    }
}

fn paint_claw(s: &mut SurfacePoint) {
    s.fill(FLESH);
    s.glow(0.3 + 0.6 * smoothstep(-3.0, -7.0, s.pos.z), 0xE0F4FF);
    s.groove(s.pos.z + 4.0, 0.4);
}

fn paint_face(s: &mut SurfacePoint) {
    head::paint_hollow(s, Flesh(0x9CC0CC), 0x90F8FF);
    s.emission = s.emission.max(0.45);
    head::paint_snarl(s, 1.5, -0.16);
    let strands = s.noise(143, [0.0, 2.6, 0.25]) + smoothstep(-1.0, 3.0, s.pos.z) + smoothstep(1.8, 2.9, s.pos.y.abs());
    s.blend(smoothstep(0.75, 0.95, strands), Hair(WEED_COLOUR), 0.1);
}
