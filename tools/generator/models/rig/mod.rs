//! Bones, and how vertices follow them.

pub mod pose;
mod skeleton;

pub use skeleton::{Proportions, Skeleton};

use super::geometry::{Vec3, mix};

/// `Elbow` and `Knee` turn half as far as the joint, which keeps a bent limb from going thin.
#[derive(Clone, Copy, PartialEq)]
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
    Jaw,
    /// A wing or a frill.
    Fin,
    /// Something that moves apart from the body, such as a lantern.
    Prop,
    Weapon,
    /// The part of a gun that slides when it is fired.
    GunAction,
}

const BONE_COUNT: usize = Bone::GunAction as usize + 1;

/// Pairs of height and bone, in rising order. A vertex between two heights blends their bones.
pub struct BoneBinding(pub Vec<(f32, Bone)>);

impl BoneBinding {
    pub fn rigid(bone: Bone) -> Self {
        Self(vec![(0.0, bone)])
    }

    pub fn deform(&self, point: Vec3, right_weight: f32, skeleton: &Skeleton) -> Vec3 {
        let moved_by = |bone| {
            let [left, right] = skeleton.bone(bone).map(|side| side.apply(point));
            mix(left, right, right_weight)
        };
        let next = self.0.partition_point(|&(height, _)| height < point.z);
        let (low, lower) = self.0[next.saturating_sub(1)];
        let (high, upper) = self.0[next.min(self.0.len() - 1)];
        let fraction = ((point.z - low) / (high - low).max(1e-3)).clamp(0.0, 1.0);
        mix(moved_by(lower), moved_by(upper), fraction)
    }
}
