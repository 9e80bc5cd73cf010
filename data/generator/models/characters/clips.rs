//! Builds the standard animations from one character's way of standing, running and attacking.

use super::keys;
use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{Change, Key, Pose, by};
use cgmath::vec3;
use std::f32::consts::TAU;

pub struct Manner {
    pub stance: &'static [Change],
    /// The idle animation: 40 frames of looking about, to which breathing is added.
    pub fidget: &'static [Key],
    /// How the stance changes for running.
    pub carriage: &'static [Change],
    /// Limb swing while running, applied in full as the left foot lands and in reverse as the right one does.
    pub swing: &'static [Change],
    /// Body sway while running, which peaks a quarter of a cycle after the swing, as the weight passes over the foot.
    pub sway: &'static [Change],
    /// How far a planted foot moves back each frame, as a percentage of the leg.
    pub pace: f32,
    /// The attack animation: 8 frames.
    pub attack: &'static [Key],
}

/// One foot in each frame of the step cycle: strides ahead of the hip, lift, and pitch.
/// The foot lands on the heel, takes the weight, pushes off, trails, kicks up and swings through.
#[rustfmt::skip]
const FOOTFALL: [[f32; 3]; 6] = [
    [1.25, 0.0, -16.0], [0.25, 0.0, 0.0], [-0.75, 0.0, 14.0],
    [-1.75, 5.0, 62.0], [-1.25, 24.0, 80.0], [0.5, 19.0, 25.0],
];
/// The hips' height in each frame of a step.
const BOUNCE: [f32; 3] = [0.0, -2.0, 5.0];
const BREATH: &[Change] =
    &[by(Hips, 0, 0, 1), by(Spine, 0, -2, 0), by(Neck, 0, 1, 0), by(LeftHand, 0, 2, 2), by(RightHand, 0, 1, 2)];

impl Manner {
    /// All 198 frames, with their names.
    pub fn poses(&self) -> Vec<(String, Pose)> {
        let standing = Pose::open().with(self.stance);
        let running = standing.with(self.carriage);
        let crouched = standing.with(keys::CROUCH);
        let mut crouched_attack = crouched.clip(self.attack);
        crouched_attack.push(crouched);
        let clips = [
            ("stand", 2, breathing(standing.clip(self.fidget), 2.0)),
            ("run", 1, self.gait(running, 1.0)),
            ("attack", 1, standing.clip(self.attack)),
            ("pain1", 2, standing.clip(keys::HIT_IN_THE_CHEST)),
            ("pain2", 2, standing.clip(keys::HIT_IN_THE_BELLY)),
            ("pain3", 2, standing.clip(keys::HIT_IN_THE_HEAD)),
            ("jump", 1, standing.clip(keys::JUMP)),
            ("flip", 2, standing.clip(keys::FLIP)),
            ("salute", 2, standing.clip(keys::SALUTE)),
            ("taunt", 2, standing.clip(keys::TAUNT)),
            ("wave", 2, standing.clip(keys::WAVE)),
            ("point", 2, standing.clip(keys::POINT)),
            ("crstnd", 2, breathing(vec![crouched; 19], 1.0)),
            ("crwalk", 1, self.gait(crouched, 0.5)),
            ("crattak", 1, crouched_attack),
            ("crpain", 1, crouched.clip(keys::HIT_IN_THE_CHEST)),
            ("crdeath", 1, crouched.clip(keys::SLUMP)),
            ("death1", 2, standing.clip(keys::FALL_ON_THE_FACE)),
            ("death2", 2, standing.clip(keys::SPIN_AND_FALL)),
            ("death3", 2, standing.clip(keys::FALL_ON_THE_BACK)),
        ];
        let mut poses = Vec::new();
        for (name, digits, clip) in clips {
            let names = (1..).map(|number| format!("{name}{number:0digits$}"));
            poses.extend(names.zip(clip));
        }
        poses
    }

    fn gait(&self, carried: Pose, vigour: f32) -> Vec<Pose> {
        let pose_at = |frame: usize| {
            let (sin, cos) = libm::sincosf(TAU * frame as f32 / 6.0);
            let swung = carried.towards(self.swing, cos * vigour);
            let mut pose = swung.towards(self.sway, sin * vigour);
            let bounce = vec3(0.0, 0.0, BOUNCE[frame % 3] * vigour);
            pose.set(Hips, pose.get(Hips) + bounce);
            for (foot, ankle, lag) in [(LeftFoot, LeftAnkle, 0), (RightFoot, RightAnkle, 3)] {
                let [paces, lift, pitch] = FOOTFALL[(frame + lag) % 6].map(|it| it * vigour);
                pose.set(foot, vec3(paces * self.pace, carried.get(foot).y, lift * vigour));
                pose.set(ankle, vec3(0.0, pitch, 4.0));
            }
            pose
        };
        (0..6).map(pose_at).collect()
    }
}

fn breathing(mut clip: Vec<Pose>, breaths: f32) -> Vec<Pose> {
    let step = TAU * breaths / clip.len() as f32;
    for (frame, pose) in clip.iter_mut().enumerate() {
        *pose = pose.towards(BREATH, 1.2 * libm::sinf(step * frame as f32));
    }
    clip
}
