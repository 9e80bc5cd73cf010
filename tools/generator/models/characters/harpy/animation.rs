//! The harpy's wingbeats, strikes and fall.

use super::PROPORTIONS;
use crate::models::Model;
use crate::models::characters::sequences;
use crate::models::geometry::{Transform, Vec3, euler_rotation, mix};
use crate::models::mesh::Mesh;
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{Keyframe, Pose, PoseChange, by, to};
use crate::models::rig::{Bone, Skeleton};
use crate::noise::smoothstep;
use cgmath::vec3;

const SCALE: f32 = 0.7;
const SHOULDER: Vec3 = vec3(-1.0, 3.0, 30.0);
const WRIST: Vec3 = vec3(-1.0, 21.0, 35.0);

#[rustfmt::skip]
const HOVERING: &[PoseChange] = &[
    to(Hips, -14, 0, 4), to(Lean, 0, 16, 0), to(Spine, 0, 10, 0), to(Neck, 0, -20, 0),
    to(LeftFoot, 4, 10, 24), to(RightFoot, -8, 10, 18), to(LeftAnkle, 0, 35, 10), to(RightAnkle, 0, 42, 10),
];
#[rustfmt::skip]
const FLYING: &[PoseChange] = &[
    to(Hips, -30, 0, 10), to(Lean, 0, 52, 0), to(Neck, 0, -54, 0),
    to(LeftFoot, -80, 6, 46), to(RightFoot, -84, 6, 42), to(LeftAnkle, 0, 110, 0), to(RightAnkle, 0, 110, 0),
];
/// The wings at the top of their stroke. The reverse is the bottom.
const UPSTROKE: &[PoseChange] = &[by(Wing, 24, 0, 30), by(Hips, 0, 0, -6), by(LeftFoot, 0, 0, -2)];
/// The tips trail the stroke by a quarter of a beat.
const TIP_LAG: &[PoseChange] = &[by(WingTip, 16, 0, 28), by(Spine, 0, 3, 0), by(Neck, 0, -3, 0)];

#[rustfmt::skip]
const REARING: &[PoseChange] = &[
    to(Hips, -20, 0, 14), to(Lean, 0, -10, 0), to(Neck, 0, 6, 0), to(Wing, 46, 0, 24), to(WingTip, 14, 0, -8),
    to(LeftFoot, 20, 16, 70), to(RightFoot, 16, 16, 64), to(LeftAnkle, 0, -10, 10), to(RightAnkle, 0, -10, 10),
];
#[rustfmt::skip]
const CLAWING: &[PoseChange] = &[
    to(Hips, 28, 0, 6), to(Lean, 0, -34, 0), to(Spine, 0, 22, 0), to(Neck, 0, 18, 0), to(Wing, 8, 0, -34),
    to(WingTip, -8, 0, -26), to(LeftFoot, 112, 18, 96), to(RightFoot, 108, 18, 80), to(LeftAnkle, 0, -65, 10),
    to(RightAnkle, 0, -60, 10),
];
#[rustfmt::skip]
const DIVING: &[PoseChange] = &[
    to(Hips, -10, 0, 0), to(Lean, 0, 22, 0), to(Spine, 0, 22, 0), to(Neck, 0, -34, 0), to(Wing, -14, 0, 66),
    to(WingTip, -42, 0, 16), to(LeftFoot, 70, 12, 56), to(RightFoot, 66, 12, 48), to(LeftAnkle, 0, -45, 10),
    to(RightAnkle, 0, -45, 10),
];
#[rustfmt::skip]
const FLINCHING: &[PoseChange] = &[
    by(Hips, -18, 0, 4), to(Lean, 16, -16, 14), to(Neck, 14, -26, 24), to(Wing, 30, 0, -26), to(WingTip, -40, 0, -30),
    by(LeftFoot, 24, 14, 30),
];
#[rustfmt::skip]
const DEAD: &[PoseChange] = &[
    to(Hips, 10, 0, -84), to(Lean, 0, -90, 12), to(Spine, 0, 0, 0), to(Neck, 0, -6, 62), to(Wing, -12, 0, 3),
    to(WingTip, -26, 0, -4), to(LeftFoot, 66, 22, 34), to(RightFoot, 86, 4, 8), to(LeftAnkle, 0, -50, 20),
    to(RightAnkle, 0, -70, 30),
];
const RECOVERING: &[PoseChange] =
    &[to(Wing, 26, 0, 20), to(WingTip, -14, 0, -20), by(LeftFoot, 30, 0, 20), by(RightFoot, 30, 0, 16)];

const ATTACK: &[Keyframe] = &[(0, &[]), (2, REARING), (4, CLAWING), (6, RECOVERING), (7, &[])];
const DIVE: &[Keyframe] = &[(0, RECOVERING), (1, REARING), (2, DIVING), (3, DIVING), (4, CLAWING), (5, &[])];
const PAIN: &[Keyframe] = &[(0, RECOVERING), (1, FLINCHING), (3, &[])];
#[rustfmt::skip]
const DEATH: &[Keyframe] = &[
    (0, FLINCHING),
    (2, &[to(Hips, -5, 0, -14), to(Lean, -18, -48, 24), to(Neck, 0, -30, -20), to(Wing, 30, 0, -52),
        to(WingTip, 10, 0, -20), to(LeftFoot, 60, 20, 70), to(RightFoot, 70, 10, 40)]),
    (4, &[to(Hips, 10, 0, -80), to(Lean, 0, -86, 14), to(Neck, 0, 20, 20), to(Wing, 4, 0, -46), to(WingTip, 0, 0, -24),
        to(LeftFoot, 50, 22, 70), to(RightFoot, 66, 6, 56), to(LeftAnkle, 0, -70, 20), to(RightAnkle, 0, -70, 20)]),
    (6, DEAD),
];

pub fn model(mesh: Mesh) -> Model {
    let hovering = Pose::a_pose().with(HOVERING);
    let sequences = [
        ("stand", vec![hovering; 12]),
        ("run", vec![hovering.with(FLYING); 6]),
        ("attack", hovering.sample_clip(ATTACK)),
        ("jump", hovering.sample_clip(DIVE)),
        ("pain", hovering.sample_clip(PAIN)),
        ("death", hovering.sample_clip(DEATH)),
    ];
    let bake_pose = points(&mesh, &Pose::a_pose());
    sequences::model(6, mesh, bake_pose, &sequences, |mesh, pose, moment| {
        let beat = f32::from(matches!(moment.sequence, "stand" | "run"));
        let (sin, cos) = libm::sincosf(moment.cycle);
        let pose = pose.with_fraction(UPSTROKE, sin * beat).with_fraction(TIP_LAG, -cos * beat);
        sequences::above_floor(points(mesh, &pose), SCALE)
    })
}

fn points(mesh: &Mesh, pose: &Pose) -> Vec<Vec3> {
    let mut skeleton = Skeleton::new(&PROPORTIONS, pose);
    skeleton.set(Bone::Fin, skeleton.bone(Bone::Chest)[0]);
    let inner = Transform::new(SHOULDER, euler_rotation(pose.get(Wing)), SHOULDER);
    let outer = inner.rotated_about(WRIST, euler_rotation(pose.get(WingTip)));
    mesh.morphed(&skeleton, |bone, point| {
        if bone != Bone::Fin {
            return point;
        }
        let left = vec3(point.x, point.y.abs(), point.z);
        let bent = mix(inner.apply(left), outer.apply(left), smoothstep(14.0, 28.0, left.y));
        // The root stays on the body, however far the wing turns.
        let moved = mix(left, bent, smoothstep(2.0, 7.0, left.y));
        vec3(moved.x, moved.y * point.y.signum(), moved.z)
    })
}
