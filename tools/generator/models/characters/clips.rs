//! Builds the standard animations from one character's way of standing, running and attacking.

use super::keyframes;
use super::sequences::Sequence;
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{Keyframe, Pose, PoseChange, by};
use cgmath::vec3;
use std::f32::consts::TAU;

pub struct AnimationSet {
    pub stance: &'static [PoseChange],
    /// The idle animation: looking about, to which breathing is added. The standard set needs 40 frames.
    pub idle: &'static [Keyframe],
    /// How the stance changes for running.
    pub run_pose: &'static [PoseChange],
    /// Limb swing while running, applied in full as the left foot lands and in reverse as the right one does.
    pub run_swing: &'static [PoseChange],
    /// Body sway while running, which peaks a quarter of a cycle after the swing, as the weight passes over the foot.
    pub run_sway: &'static [PoseChange],
    /// How far a planted foot moves back each frame, as a percentage of the leg.
    pub stride: f32,
    /// The attack animation: 8 frames.
    pub attack: &'static [Keyframe],
}

/// One foot in each frame of the step cycle: strides ahead of the hip, lift, and pitch.
/// The foot lands on the heel, takes the weight, pushes off, trails, kicks up and swings through.
#[rustfmt::skip]
const FOOT_CYCLE: [[f32; 3]; 6] = [
    [1.25, 0.0, -16.0], [0.25, 0.0, 0.0], [-0.75, 0.0, 14.0],
    [-1.75, 5.0, 62.0], [-1.25, 24.0, 80.0], [0.5, 19.0, 25.0],
];
/// The hips' height in each frame of a step.
const HIP_BOUNCE: [f32; 3] = [0.0, -2.0, 5.0];
const BREATH: &[PoseChange] =
    &[by(Hips, 0, 0, 1), by(Spine, 0, -2, 0), by(Neck, 0, 1, 0), by(LeftHand, 0, 2, 2), by(RightHand, 0, 1, 2)];

impl AnimationSet {
    /// All 198 frames, with their names.
    pub fn poses(&self) -> Vec<(String, Pose)> {
        let standing = Pose::a_pose().with(self.stance);
        let running = standing.with(self.run_pose);
        let crouched = standing.with(keyframes::CROUCH);
        let mut crouched_attack = crouched.sample_clip(self.attack);
        crouched_attack.push(crouched);
        let clips = [
            ("stand", 2, with_breathing(standing.sample_clip(self.idle), 2.0)),
            ("run", 1, self.step_cycle(running, 1.0)),
            ("attack", 1, standing.sample_clip(self.attack)),
            ("pain1", 2, standing.sample_clip(keyframes::HIT_IN_THE_CHEST)),
            ("pain2", 2, standing.sample_clip(keyframes::HIT_IN_THE_BELLY)),
            ("pain3", 2, standing.sample_clip(keyframes::HIT_IN_THE_HEAD)),
            ("jump", 1, standing.sample_clip(keyframes::JUMP)),
            ("flip", 2, standing.sample_clip(keyframes::FLIP)),
            ("salute", 2, standing.sample_clip(keyframes::SALUTE)),
            ("taunt", 2, standing.sample_clip(keyframes::TAUNT)),
            ("wave", 2, standing.sample_clip(keyframes::WAVE)),
            ("point", 2, standing.sample_clip(keyframes::POINT)),
            ("crstnd", 2, with_breathing(vec![crouched; 19], 1.0)),
            ("crwalk", 1, self.step_cycle(crouched, 0.5)),
            ("crattak", 1, crouched_attack),
            ("crpain", 1, crouched.sample_clip(keyframes::HIT_IN_THE_CHEST)),
            ("crdeath", 1, crouched.sample_clip(keyframes::SLUMP)),
            ("death1", 2, standing.sample_clip(keyframes::FALL_ON_THE_FACE)),
            ("death2", 2, standing.sample_clip(keyframes::SPIN_AND_FALL)),
            ("death3", 2, standing.sample_clip(keyframes::FALL_ON_THE_BACK)),
        ];
        let mut poses = Vec::new();
        for (name, digits, clip) in clips {
            let names = (1..).map(|number| format!("{name}{number:0digits$}"));
            poses.extend(names.zip(clip));
        }
        poses
    }

    /// The stand, run and attack sequences, then `others`, which are based on the stance.
    pub fn sequences(&self, others: &[(&'static str, &[Keyframe])]) -> Vec<Sequence<Pose>> {
        let standing = Pose::a_pose().with(self.stance);
        let mut sequences = vec![
            ("stand", with_breathing(standing.sample_clip(self.idle), 1.0)),
            ("run", self.step_cycle(standing.with(self.run_pose), 1.0)),
            ("attack", standing.sample_clip(self.attack)),
        ];
        sequences.extend(others.iter().map(|&(name, keys)| (name, standing.sample_clip(keys))));
        sequences
    }

    fn step_cycle(&self, base: Pose, strength: f32) -> Vec<Pose> {
        let pose_at = |frame: usize| {
            let (sin, cos) = libm::sincosf(TAU * frame as f32 / 6.0);
            let swung = base.with_fraction(self.run_swing, cos * strength);
            let mut pose = swung.with_fraction(self.run_sway, sin * strength);
            let bounce = vec3(0.0, 0.0, HIP_BOUNCE[frame % 3] * strength);
            pose.set(Hips, pose.get(Hips) + bounce);
            for (foot, ankle, lag) in [(LeftFoot, LeftAnkle, 0), (RightFoot, RightAnkle, 3)] {
                let [strides, lift, pitch] = FOOT_CYCLE[(frame + lag) % 6].map(|it| it * strength);
                pose.set(foot, vec3(strides * self.stride, base.get(foot).y, lift * strength));
                pose.set(ankle, vec3(0.0, pitch, 4.0));
            }
            pose
        };
        (0..6).map(pose_at).collect()
    }
}

fn with_breathing(mut clip: Vec<Pose>, breaths: f32) -> Vec<Pose> {
    let step = TAU * breaths / clip.len() as f32;
    for (frame, pose) in clip.iter_mut().enumerate() {
        *pose = pose.with_fraction(BREATH, 1.2 * libm::sinf(step * frame as f32));
    }
    clip
}
