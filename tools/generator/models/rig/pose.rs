//! Poses, in units that suit any proportions, and interpolation between keyframes.

use crate::models::geometry::{ORIGIN, Vec3, mix};
use cgmath::vec3;

/// One control of the rig. Positions are percentages of the limb's length.
/// Rotations are roll, pitch and yaw in degrees.
/// For hands, elbows, feet and ankles, positive Y and yaw are outwards on either side.
#[derive(Clone, Copy)]
pub enum Control {
    /// The pelvis's offset from standing straight.
    Hips,
    /// The rotation of the pelvis, and so of the whole torso.
    Lean,
    Spine,
    Neck,
    /// The fist's offset from the shoulder, along the model's axes.
    LeftHand,
    RightHand,
    /// The direction in which the elbow points, along the chest's axes.
    LeftElbow,
    RightElbow,
    /// The foot's offset from the floor under its hip.
    LeftFoot,
    RightFoot,
    LeftAnkle,
    RightAnkle,
    /// The rotation of the weapon in the right fist, about the model's axes.
    Aim,
    /// The rotation of the left wing at the shoulder. The right wing mirrors it.
    Wing,
    /// The further rotation of the wing's outer half.
    WingTip,
    /// How far the left hand has moved onto the weapon: X is 0 when it is free and 100 when it holds on.
    Grip,
}

/// A change to one control: [`to`] sets it, and [`by`] adds to it.
#[derive(Clone, Copy)]
pub struct PoseChange {
    control: Control,
    old_weight: f32,
    amount: Vec3,
}

pub const fn to(control: Control, x: i16, y: i16, z: i16) -> PoseChange {
    PoseChange { control, old_weight: 0.0, amount: vec3(x as f32, y as f32, z as f32) }
}

pub const fn by(control: Control, x: i16, y: i16, z: i16) -> PoseChange {
    PoseChange { old_weight: 1.0, ..to(control, x, y, z) }
}

/// A frame number, and how the pose then differs from the one that the clip is based on.
pub type Keyframe = (u8, &'static [PoseChange]);

#[derive(Clone, Copy)]
pub struct Pose([Vec3; Control::Grip as usize + 1]);

impl Pose {
    /// The A-pose: standing straight with the arms held clear, so that they shadow little of the body.
    #[rustfmt::skip]
    pub fn a_pose() -> Self {
        use Control::*;
        Self([ORIGIN; Grip as usize + 1]).with(&[
            to(LeftHand, 15, 52, -82), to(RightHand, 15, 52, -82),
            to(LeftElbow, -10, 4, -3), to(RightElbow, -10, 4, -3),
            to(LeftFoot, 0, 12, 0), to(RightFoot, 0, 12, 0),
        ])
    }

    pub fn get(&self, control: Control) -> Vec3 {
        self.0[control as usize]
    }

    pub fn set(&mut self, control: Control, value: Vec3) {
        self.0[control as usize] = value;
    }

    pub fn with(self, changes: &[PoseChange]) -> Self {
        self.with_fraction(changes, 1.0)
    }

    /// Applies a fraction of some changes. A negative fraction applies them in reverse.
    pub fn with_fraction(mut self, changes: &[PoseChange], fraction: f32) -> Self {
        for change in changes {
            let now = self.get(change.control);
            let changed = now * change.old_weight + change.amount;
            self.set(change.control, mix(now, changed, fraction));
        }
        self
    }

    /// The pose in every frame up to the last keyframe. The curve never overshoots, so planted feet stay put.
    pub fn sample_clip(self, keys: &[Keyframe]) -> Vec<Self> {
        let pose_at = |frame: u8| {
            let next = keys.partition_point(|key| key.0 <= frame);
            let around = [-2, -1, 0, 1].map(|step| next.saturating_add_signed(step));
            let around = around.map(|index| keys[index.min(keys.len() - 1)]);
            let times = around.map(|(time, _)| f32::from(time));
            let poses = around.map(|(_, changes)| self.with(changes));
            Self(std::array::from_fn(|control| {
                let values = |axis| poses.map(|pose| pose.0[control][axis]);
                vec3(0, 1, 2).map(|axis| monotone_cubic(times, values(axis), frame.into()))
            }))
        };
        (0..=keys[keys.len() - 1].0).map(pose_at).collect()
    }
}

/// The value at a time between the middle two of four keys.
fn monotone_cubic(times: [f32; 4], values: [f32; 4], time: f32) -> f32 {
    let span = |key: usize| (times[key + 1] - times[key]).max(1.0);
    let [before, during, after] = [0, 1, 2].map(|key| (values[key + 1] - values[key]) / span(key));
    let tangent = |other: f32| match other * during > 0.0 {
        true => 2.0 * other * during / (other + during),
        false => 0.0,
    };
    let fraction = (time - times[1]) / span(1);
    let bulge = (tangent(before) - during) * (1.0 - fraction) - (tangent(after) - during) * fraction;
    values[1] + span(1) * fraction * (during + (1.0 - fraction) * bulge)
}
