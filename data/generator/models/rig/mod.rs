//! Bones, and how vertices follow them.

pub mod pose;
mod skeleton;

pub use skeleton::{Build, Skeleton};

use super::geometry::{Vec3, mix};

/// `Elbow` and `Knee` turn half as far as the joint, which keeps a bent limb from going thin.
#[derive(Clone, Copy)]
pub enum Bone {
    Pelvis,
    Chest,
    Skull,
    UpperArm,
    Elbow,
    Forearm,
    Thigh,
    Knee,
    Shin,
    Foot,
    Weapon,
    /// The part of a gun that slides when it is fired.
    Action,
}

const BONE_COUNT: usize = Bone::Action as usize + 1;

/// Pairs of height and bone, in rising order. A vertex between two heights blends their bones.
pub struct Binding(pub Vec<(f32, Bone)>);

impl Binding {
    pub fn rigid(bone: Bone) -> Self {
        Self(vec![(0.0, bone)])
    }

    pub fn carry(&self, point: Vec3, rightness: f32, skeleton: &Skeleton) -> Vec3 {
        let carried_by = |bone| {
            let [left, right] = skeleton.bone(bone).map(|side| side.apply(point));
            mix(left, right, rightness)
        };
        let next = self.0.partition_point(|&(height, _)| height < point.z);
        let (low, lower) = self.0[next.saturating_sub(1)];
        let (high, upper) = self.0[next.min(self.0.len() - 1)];
        let share = ((point.z - low) / (high - low).max(1e-3)).clamp(0.0, 1.0);
        mix(carried_by(lower), carried_by(upper), share)
    }
}
