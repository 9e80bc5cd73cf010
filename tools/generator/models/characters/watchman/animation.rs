//! The watchman's sequences, and how the lantern follows them.

use super::PROPORTIONS;
use super::gear::LANTERN_CENTRE;
use crate::models::Model;
use crate::models::characters::clips::AnimationSet;
use crate::models::characters::{keyframes, sequences};
use crate::models::geometry::{Transform, euler_rotation, length};
use crate::models::mesh::Mesh;
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{Keyframe, Pose, PoseChange, by, to};
use crate::models::rig::{Bone, Skeleton};

const SCALE: f32 = 1.95;
/// The lantern is the weak point, which the game expects in one place, so it strays no farther than this.
const LANTERN_PLAY: f32 = 3.4;
/// The height of the lantern's centre when it lies on its side.
const FALLEN_LANTERN_Z: f32 = 6.5;
const TWO_HANDED: PoseChange = to(Grip, 100, 0, 0);

#[rustfmt::skip]
const ANIMATIONS: AnimationSet = AnimationSet {
    stance: &[
        to(Hips, -2, 0, -1), to(Spine, 0, 3, 0), to(Neck, 0, 2, 0), to(LeftFoot, 6, 7, 0), to(RightFoot, -8, 7, 0),
        to(LeftAnkle, 0, 0, 12), to(RightAnkle, 0, 0, 22), to(RightHand, 44, 26, -62), to(Aim, 0, -78, -40),
        to(LeftHand, 10, 22, -90), to(LeftElbow, -8, 6, -6), to(RightElbow, -10, 6, -4),
    ],
    idle: &[
        (0, &[]), (3, &[by(Neck, 0, 4, 24), by(Spine, 1, 0, 5)]), (5, &[by(Neck, 0, 6, 22), by(Spine, 1, 0, 5)]),
        (8, &[by(Neck, 0, 6, -22), by(Spine, -1, 0, -5), by(Hips, 0, -2, 0)]), (11, &[]),
    ],
    run_pose: &[
        to(Hips, -8, 0, -6), to(Lean, 0, 5, 0), to(Spine, 0, 3, -10), to(Neck, 0, -2, 10), to(LeftFoot, 0, 1, 0),
        to(RightFoot, 0, 1, 0), to(RightHand, 42, -14, -60), to(Aim, 0, -36, 62), TWO_HANDED,
    ],
    run_swing: &[by(Lean, 0, 0, -7), by(Spine, 0, 0, 13), by(Neck, 0, 0, -6), by(Aim, 0, 0, 6)],
    run_sway: &[by(Hips, 0, 3, 0), by(Spine, 2, 0, 0), by(Aim, 0, 3, 0)],
    stride: 27.0,
    attack: &[
        (0, &[to(RightHand, 40, 25, -50), to(Aim, 0, -58, -45), by(Spine, 0, 0, -12), to(Grip, 40, 0, 0)]),
        (2, &[to(RightHand, 16, 16, -30), to(Aim, 0, -24, -100), by(Lean, 0, 0, -20), by(Spine, 0, -4, -40),
            by(Neck, 0, 4, 48), by(Hips, -4, 0, -4), TWO_HANDED]),
        (3, &[to(RightHand, 52, 8, -48), to(Aim, 0, 4, -58), by(Lean, 0, 0, -10), by(Spine, 0, 2, -24),
            by(Neck, 0, 4, 30), by(Hips, 0, 0, -6), by(LeftFoot, 12, 0, 6), TWO_HANDED]),
        (4, &[to(RightHand, 58, -32, -66), to(Aim, 0, 20, 0), by(Spine, 0, 7, 4), by(Hips, 3, 0, -10),
            by(LeftFoot, 24, 0, 0), TWO_HANDED]),
        (5, &[to(RightHand, 38, -56, -62), to(Aim, 0, 16, 72), by(Lean, 0, 0, 14), by(Spine, 0, 6, 30),
            by(Neck, 0, 0, -32), by(Hips, 3, 0, -10), by(LeftFoot, 24, 0, 0), TWO_HANDED]),
        (7, &[to(RightHand, 46, 10, -60), to(Aim, 0, -62, 0), by(Spine, 0, 0, 6), by(LeftFoot, 4, 0, 2)]),
    ],
};

#[rustfmt::skip]
const WIND_UP: &[PoseChange] = &[
    to(Hips, -12, 0, -8), to(Lean, 0, 2, -18), to(Spine, 0, 2, -24), to(Neck, 0, 2, 40), to(RightHand, 4, 4, -62),
    to(Aim, 0, -16, 8), TWO_HANDED,
];
#[rustfmt::skip]
const CHARGING: &[PoseChange] = &[
    to(Hips, -14, 0, -9), to(Lean, 0, 10, -10), to(Spine, 0, 6, -20), to(Neck, 0, -8, 30), to(RightHand, 36, -8, -70),
    to(Aim, 0, 10, 4), TWO_HANDED,
];
#[rustfmt::skip]
const STRIDES: [&[PoseChange]; 4] = [
    &[to(LeftFoot, 30, 2, 0), to(LeftAnkle, 0, -14, 4), to(RightFoot, -52, 2, 6), to(RightAnkle, 0, 55, 4)],
    &[to(LeftFoot, -16, 2, 0), to(LeftAnkle, 0, 6, 4), to(RightFoot, -4, 2, 22), to(RightAnkle, 0, 40, 4)],
    &[to(RightFoot, 30, 2, 0), to(RightAnkle, 0, -14, 4), to(LeftFoot, -52, 2, 6), to(LeftAnkle, 0, 55, 4)],
    &[to(RightFoot, -16, 2, 0), to(RightAnkle, 0, 6, 4), to(LeftFoot, -4, 2, 22), to(LeftAnkle, 0, 40, 4)],
];
const CHARGE: &[Keyframe] = &[(0, ANIMATIONS.attack[0].1), (1, WIND_UP), (2, CHARGING), (5, CHARGING)];
#[rustfmt::skip]
const CAST: &[Keyframe] = &[
    (0, &[]),
    (2, &[to(LeftHand, 40, -22, -22), by(Spine, 0, 6, -14), by(Neck, 0, 12, 8), by(Hips, -2, 0, -5)]),
    (4, &[to(LeftHand, 30, 48, 70), by(Spine, 2, -5, 6), by(Neck, 0, -16, 10), by(RightHand, 0, 14, 14)]),
    (5, &[to(LeftHand, 42, 46, 80), by(Spine, 3, -6, -4), by(Neck, 0, -20, 10), by(RightHand, 0, 22, 26),
        by(Aim, 0, 8, -20)]),
    (6, &[to(LeftHand, 84, 30, 26), by(Spine, 0, 4, -14), by(Neck, 0, 0, 12), by(RightHand, 0, 10, 6)]),
    (7, &[by(LeftHand, 25, 0, 20)]),
];
#[rustfmt::skip]
const ON_ONE_KNEE: &[PoseChange] = &[
    to(Hips, -10, 0, -44), to(Lean, 0, 10, 0), to(Spine, 0, 12, 0), to(Neck, 0, 16, 0), to(LeftFoot, 36, 8, 0),
    to(RightFoot, -66, 4, 0), to(RightAnkle, 0, 72, 0), to(LeftHand, 40, -8, -58), to(RightHand, 48, 32, -8),
];
const KNEEL: &[Keyframe] = &[(0, keyframes::HIT_IN_THE_BELLY[1].1), (1, ON_ONE_KNEE), (3, ON_ONE_KNEE)];
#[rustfmt::skip]
const TOPPLE: &[Keyframe] = &[
    (0, keyframes::HIT_IN_THE_CHEST[0].1), (1, keyframes::HIT_IN_THE_CHEST[1].1), (3, ON_ONE_KNEE),
    (4, keyframes::FALL_ON_THE_FACE[2].1), (7, keyframes::FALL_ON_THE_FACE[3].1),
];

pub fn model(mesh: Mesh) -> Model {
    let bake_pose = mesh.posed(&skeleton(&Pose::a_pose().with(&[to(Aim, 0, -78, -40)]), false));
    let sequences = ANIMATIONS.sequences(&[("jump", CHARGE), ("shout", CAST), ("pain", KNEEL), ("death", TOPPLE)]);
    sequences::model(12, mesh, bake_pose, &sequences, |mesh, &pose, moment| {
        let pose = match (moment.sequence, moment.frame) {
            ("jump", frame @ 2..) => pose.with(STRIDES[frame - 2]),
            _ => pose,
        };
        let is_down = matches!(moment.sequence, "pain" | "death");
        sequences::above_floor(mesh.posed(&skeleton(&pose, is_down)), SCALE)
    })
}

/// While he is up, the pole bends to keep the lantern in its place. When he is down, it follows his back.
fn skeleton(pose: &Pose, is_down: bool) -> Skeleton {
    let mut skeleton = Skeleton::new(&PROPORTIONS, pose);
    let chest = skeleton.bone(Bone::Chest)[0];
    let mut centre = chest.apply(LANTERN_CENTRE);
    let mut rotation = chest.rotation;
    if is_down {
        centre.z = centre.z.max(FALLEN_LANTERN_Z);
    } else {
        let strayed = centre - LANTERN_CENTRE;
        centre = LANTERN_CENTRE + strayed * (LANTERN_PLAY / length(strayed)).min(1.0);
        rotation = euler_rotation([-strayed.y, 0.5 * strayed.x, pose.get(Lean).z + pose.get(Spine).z]);
    }
    skeleton.set(Bone::Prop, Transform::new(LANTERN_CENTRE, rotation, centre));
    skeleton
}
