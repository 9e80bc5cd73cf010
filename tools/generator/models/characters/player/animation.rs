//! The player's frames. The weapon points straight ahead in all but the recoil and the death.

use crate::models::characters::body::HUMAN;
use crate::models::characters::keyframes::FALL_ON_THE_BACK;
use crate::models::geometry::{Transform, Vec3, euler_rotation, mix};
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{Keyframe, Pose, PoseChange, by, to};
use crate::models::rig::{Bone, Skeleton};
use cgmath::vec3;
use std::f32::consts::TAU;

#[rustfmt::skip]
const STANCE: &[PoseChange] = &[
    to(Hips, 0, 0, -2), to(Lean, 0, 0, -10), to(Spine, 0, 2, 4), to(Neck, 0, -2, 6), to(LeftFoot, 12, 6, 0),
    to(RightFoot, -12, 7, 0), to(LeftAnkle, 0, 0, 4), to(RightAnkle, 0, 0, 28), to(RightHand, 62, -16, -30),
    to(Aim, 0, 0, 0), to(Grip, 100, 0, 0), to(LeftElbow, -2, 6, -10), to(RightElbow, -4, 7, -10),
];
const BREATH: &[PoseChange] = &[by(Hips, 0, 0, 1), by(Spine, 0, -2, 0), by(Neck, 0, 2, 0), by(RightHand, 1, 0, 1)];
#[rustfmt::skip]
const RUNNING: &[PoseChange] = &[
    to(Hips, -4, 0, -6), to(Lean, 0, 10, 0), to(Spine, 0, 3, -5), to(Neck, 0, -12, 5), to(LeftFoot, 0, 1, 0),
    to(RightFoot, 0, 1, 0), by(RightHand, -6, 0, 5),
];
#[rustfmt::skip]
const CROUCHED: &[PoseChange] = &[
    to(Hips, -30, 0, -64), to(Lean, 0, 45, 0), to(Spine, 0, 18, -4), to(Neck, 0, -56, 4), to(LeftFoot, 2, 12, 0),
    to(RightFoot, -26, 12, 0), to(RightAnkle, 0, 35, 15), to(RightHand, 50, -14, -6), to(LeftElbow, 6, 10, -6),
    to(RightElbow, 6, 10, -6),
];
/// The hips swing with the legs, and the spine undoes it, so that the aim holds.
const SWING: &[PoseChange] = &[by(Lean, 0, 0, -8), by(Spine, 0, 0, 11), by(Neck, 0, 0, -3)];

#[rustfmt::skip]
const RECOIL: &[Keyframe] = &[
    (0, &[by(Spine, 0, -2, -2), by(RightHand, -7, 0, 3), to(Aim, 0, -4, 0)]),
    (1, &[by(Hips, -3, 0, 0), by(Spine, 0, -6, -4), by(Neck, 0, 3, 4), by(RightHand, -9, 0, 9), to(Aim, 0, -13, 0)]),
    (3, &[by(RightHand, -1, 0, 1), to(Aim, 0, -1, 0)]),
];
#[rustfmt::skip]
const JUMP: &[Keyframe] = &[
    (0, &[to(Hips, 0, 0, 1), to(LeftFoot, 18, 4, 30), to(RightFoot, -22, 4, 0), to(LeftAnkle, 0, 25, 0),
        to(RightAnkle, 0, 55, 5)]),
    (1, &[by(Lean, 0, 8, 0), by(Neck, 0, -8, 0), to(LeftFoot, 20, 5, 40), to(RightFoot, -25, 5, 26),
        to(LeftAnkle, 0, 20, 0), to(RightAnkle, 0, 60, 5), by(RightHand, -4, 0, 6)]),
    (2, &[by(Neck, 0, 6, 0), to(LeftFoot, 20, 9, 8), to(RightFoot, -14, 9, 10), to(LeftAnkle, 0, 12, 5),
        to(RightAnkle, 0, 30, 10), by(RightHand, 0, 0, 10)]),
];

/// One foot in each frame of a loop: how far it is ahead of the hip, its lift, and its pitch.
#[rustfmt::skip]
const RUNNING_FOOT: &[[f32; 3]] = &[
    [38.0, 0.0, -16.0], [10.0, 0.0, 0.0], [-18.0, 0.0, 10.0], [-46.0, 2.0, 45.0],
    [-56.0, 16.0, 75.0], [-32.0, 26.0, 75.0], [6.0, 22.0, 35.0], [38.0, 11.0, -5.0],
];
#[rustfmt::skip]
const CREEPING_FOOT: &[[f32; 3]] = &[
    [14.0, 0.0, -8.0], [0.0, 0.0, 0.0], [-14.0, 0.0, 10.0], [-28.0, 0.0, 35.0], [-16.0, 5.0, 30.0], [4.0, 5.0, 5.0],
];

/// The weapon's position and rotation in the last frames of the death, once the hand has let it go.
#[rustfmt::skip]
const DROPPED: [[[f32; 3]; 2]; 5] = [
    [[7.0, -16.0, 27.0], [40.0, -25.0, -15.0]], [[7.0, -17.0, 15.0], [60.0, 5.0, -20.0]],
    [[7.0, -18.0, 1.4], [90.0, 0.0, -25.0]], [[7.5, -18.5, 2.6], [75.0, -5.0, -30.0]],
    [[8.0, -19.0, 1.4], [90.0, 0.0, -32.0]],
];

/// Each frame's name and skeleton.
pub fn frames() -> Vec<(String, Skeleton)> {
    let standing = Pose::a_pose().with(STANCE);
    let crouched = standing.with(CROUCHED);
    // Each sequence has the angle in degrees by which the scarf's tail lifts, and how far it flutters.
    let sequences = [
        ("stand", breathing(standing, 8), [3.0, 3.0]),
        ("run", stepping(standing.with(RUNNING), RUNNING_FOOT, 3.0), [42.0, 12.0]),
        ("attack", standing.sample_clip(RECOIL), [6.0, 4.0]),
        ("jump", standing.sample_clip(JUMP), [40.0, 25.0]),
        ("crstnd", breathing(crouched, 6), [-10.0, 1.0]),
        ("crwalk", stepping(crouched, CREEPING_FOOT, 0.8), [-8.0, 3.0]),
        ("death", standing.sample_clip(FALL_ON_THE_BACK), [0.0, 0.0]),
    ];
    let mut frames = Vec::new();
    for (name, poses, [lift, flutter]) in sequences {
        for (frame, &pose) in poses.iter().enumerate() {
            let mut skeleton = Skeleton::new(&HUMAN, &with_both_hands(pose));
            let (sin, cos) = libm::sincosf(TAU * frame as f32 / poses.len() as f32);
            let blown = euler_rotation([flutter * sin, lift - flutter * cos, 0.0]);
            skeleton.set(Bone::Fin, skeleton.bone(Bone::Chest)[0].rotated_about(vec3(-3.9, -1.4, 46.6), blown));
            if let ("death", Some(since)) = (name, (frame + DROPPED.len()).checked_sub(poses.len())) {
                skeleton.set(Bone::Weapon, Transform::from_euler(DROPPED[since][0], DROPPED[since][1]));
            }
            frames.push((format!("{name}{:02}", frame + 1), skeleton));
        }
    }
    frames
}

/// Puts the left hand just ahead of the right, where it suits a pistol as well as a rifle. The rig's own foregrip is
/// beyond the end of the short weapons.
fn with_both_hands(mut pose: Pose) -> Pose {
    const SUPPORT: Vec3 = vec3(2.2, 1.3, -0.7);
    let skeleton = Skeleton::new(&HUMAN, &pose);
    let shoulder = skeleton.bone(Bone::Chest)[0].apply(vec3(0.0, HUMAN.shoulder_y, HUMAN.arm[0]));
    let reach = (skeleton.bone(Bone::Weapon)[0].apply(SUPPORT) - shoulder) * 100.0 / (HUMAN.arm[0] - HUMAN.arm[2]);
    pose.set(LeftHand, mix(pose.get(LeftHand), reach, pose.get(Grip).x / 100.0));
    pose.with(&[to(Grip, 0, 0, 0)])
}

fn breathing(base: Pose, count: usize) -> Vec<Pose> {
    (0..count).map(|frame| base.with_fraction(BREATH, libm::sinf(TAU * frame as f32 / count as f32))).collect()
}

/// Two strides, with the right foot half a loop behind the left. `bounce` is how far the hips rise and fall.
fn stepping(base: Pose, foot_cycle: &[[f32; 3]], bounce: f32) -> Vec<Pose> {
    let count = foot_cycle.len();
    let pose_at = |frame: usize| {
        let angle = TAU * frame as f32 / count as f32;
        let mut pose = base.with_fraction(SWING, libm::cosf(angle) * bounce / 3.0);
        pose.set(Hips, pose.get(Hips) - vec3(0.0, 0.0, bounce * libm::sinf(2.0 * angle)));
        for (foot, ankle, lag) in [(LeftFoot, LeftAnkle, 0), (RightFoot, RightAnkle, count / 2)] {
            let [ahead, lift, pitch] = foot_cycle[(frame + lag) % count];
            pose.set(foot, vec3(ahead, base.get(foot).y, lift));
            pose.set(ankle, vec3(0.0, pitch, 4.0));
        }
        pose
    };
    (0..count).map(pose_at).collect()
}
