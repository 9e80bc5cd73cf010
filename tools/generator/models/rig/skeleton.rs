//! Turns a pose into a transform for each bone, with inverse kinematics for elbows and knees.

use super::Bone::{self, *};
use super::pose::{Control, Pose};
use super::{BONE_COUNT, BoneBinding};
use crate::models::geometry::{Rotation, Transform, Vec3, euler_rotation, length, mix, normalise};
use cgmath::vec3;

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// Where the joints are in a body modelled on z = 0 with its limbs hanging straight down.
#[derive(Clone, Copy)]
pub struct Proportions {
    /// The heights of the hip, knee and ankle.
    pub leg: [f32; 3],
    /// The heights of the shoulder, elbow and fist.
    pub arm: [f32; 3],
    pub hip_y: f32,
    pub shoulder_y: f32,
    pub waist_z: f32,
    pub neck: Vec3,
    pub heel_x: f32,
    pub toe_x: f32,
}

impl Proportions {
    pub fn arm_binding(&self) -> BoneBinding {
        let [shoulder, elbow, _] = self.arm;
        BoneBinding(vec![
            (elbow - 2.5, Forearm),
            (elbow, Elbow),
            (elbow + 2.5, UpperArm),
            (shoulder - 1.0, UpperArm),
            (shoulder + 3.0, Chest),
        ])
    }

    pub fn leg_binding(&self) -> BoneBinding {
        let [hip, knee, ankle] = self.leg;
        BoneBinding(vec![
            (ankle - 0.8, Foot),
            (ankle + 2.2, Shin),
            (knee - 2.5, Shin),
            (knee, Knee),
            (knee + 2.5, Thigh),
            (hip - 3.0, Thigh),
            (hip + 3.0, Pelvis),
        ])
    }

    /// A coat that reaches the shins also bends a little at the knees.
    pub fn long_coat_binding(&self) -> BoneBinding {
        let mut binding = self.torso_binding();
        binding.0.insert(0, (self.leg[2], Knee));
        binding
    }

    /// What hangs below the hips, such as a coat's skirts, swings with the thighs.
    pub fn torso_binding(&self) -> BoneBinding {
        BoneBinding(vec![
            (self.leg[0] - 8.0, Thigh),
            (self.leg[0] + 1.0, Pelvis),
            (self.waist_z + 5.0, Chest),
            (self.neck.z - 0.5, Chest),
            (self.neck.z + 3.0, Skull),
        ])
    }
}

/// Each bone's transform, on the left and on the right.
pub struct Skeleton([[Transform; 2]; BONE_COUNT]);

impl Skeleton {
    /// A skeleton whose bones all have the same transform.
    pub fn rigid(transform: Transform) -> Self {
        Self([[transform; 2]; BONE_COUNT])
    }

    pub fn bone(&self, bone: Bone) -> [Transform; 2] {
        self.0[bone as usize]
    }

    pub fn set(&mut self, bone: Bone, transform: Transform) {
        self.0[bone as usize] = [transform; 2];
    }

    pub fn new(proportions: &Proportions, pose: &Pose) -> Self {
        let rotation_of = |control| euler_rotation(pose.get(control));
        let hips = vec3(0.0, 0.0, proportions.leg[0]);
        let moved_hips = hips + pose.get(Control::Hips) * hips.z / 100.0;
        let pelvis = Transform::new(hips, rotation_of(Control::Lean), moved_hips);
        let chest = pelvis.rotated_about(vec3(0.0, 0.0, proportions.waist_z), rotation_of(Control::Spine));
        let mut skeleton = Self::rigid(pelvis);
        skeleton.set(Chest, chest);
        skeleton.set(Skull, chest.rotated_about(proportions.neck, rotation_of(Control::Neck)));
        // The right arm carries the weapon, which the left may then reach for.
        for side in [RIGHT, LEFT] {
            skeleton.solve_arm(proportions, pose, side);
            skeleton.solve_leg(proportions, pose, side);
        }
        skeleton
    }

    fn solve_arm(&mut self, proportions: &Proportions, pose: &Pose, side: usize) {
        const FOREGRIP: Vec3 = vec3(7.5, 0.0, -0.2);
        let chest = self.bone(Chest)[side];
        let joints = proportions.arm.map(|z| mirror_for_side(side, vec3(0.0, proportions.shoulder_y, z)));
        let control = |controls: [Control; 2]| mirror_for_side(side, pose.get(controls[side]));
        let shoulder = chest.apply(joints[0]);
        let reach = (proportions.arm[0] - proportions.arm[2]) / 100.0;
        let mut fist = shoulder + control([Control::LeftHand, Control::RightHand]) * reach;
        if side == LEFT {
            let foregrip = self.bone(Weapon)[side].apply(FOREGRIP);
            fist = mix(fist, foregrip, pose.get(Control::Grip).x / 100.0);
        }
        let pole = chest.rotation * control([Control::LeftElbow, Control::RightElbow]);
        let limb = two_bone_ik(joints, shoulder, fist, pole, -1.0);
        self.set_limb([UpperArm, Elbow, Forearm], side, limb);
        if side == RIGHT {
            let weapon = Transform::from_euler(limb[2].apply(joints[2]), pose.get(Control::Aim));
            self.set(Weapon, weapon);
        }
    }

    fn solve_leg(&mut self, proportions: &Proportions, pose: &Pose, side: usize) {
        let pelvis = self.bone(Pelvis)[side];
        let joints = proportions.leg.map(|z| mirror_for_side(side, vec3(0.0, proportions.hip_y, z)));
        let angles = pose.get([Control::LeftAnkle, Control::RightAnkle][side]);
        let rotation = euler_rotation([0.0, angles.y, [angles.z, -angles.z][side]]);
        let offset = mirror_for_side(side, pose.get([Control::LeftFoot, Control::RightFoot][side]));
        // A tilted foot rocks on its toe or its heel instead of sinking into the floor.
        let pivot_x = if angles.y > 0.0 { proportions.toe_x } else { proportions.heel_x };
        let pivot = vec3(pivot_x, joints[0].y, 0.0);
        let foot = Transform::new(pivot, rotation, pivot + offset * proportions.leg[0] / 100.0);
        let pole = pelvis.rotation * vec3(1.0, 0.0, 0.3) + vec3(0.0, rotation.x.y, 0.0);
        let hip = pelvis.apply(joints[0]);
        let limb = two_bone_ik(joints, hip, foot.apply(joints[2]), pole, 1.0);
        self.set_limb([Thigh, Knee, Shin], side, limb);
        self.0[Foot as usize][side] = Transform::new(joints[2], rotation, limb[2].apply(joints[2]));
    }

    fn set_limb(&mut self, bones: [Bone; 3], side: usize, limb: [Transform; 3]) {
        for (bone, transform) in bones.into_iter().zip(limb) {
            self.0[bone as usize][side] = transform;
        }
    }
}

fn mirror_for_side(side: usize, vector: Vec3) -> Vec3 {
    vec3(vector.x, [vector.y, -vector.y][side], vector.z)
}

/// The upper bone, joint and lower bone of a limb that reaches from `root` towards `target`.
/// The joint bends towards `pole`. `bend_sign` is 1 if that is forwards, as for a knee, and -1 for an elbow.
fn two_bone_ik(rest: [Vec3; 3], root: Vec3, target: Vec3, pole: Vec3, bend_sign: f32) -> [Transform; 3] {
    let upper = rest[0].z - rest[1].z;
    let lower = rest[1].z - rest[2].z;
    let direction = normalise(target - root);
    let span = length(target - root).clamp(0.25 * (upper + lower), upper + lower);
    let hinge = normalise(pole.cross(direction));
    let along = (span * span + upper * upper - lower * lower) / (2.0 * span);
    let out = (upper * upper - along * along).max(0.0).sqrt();
    let joint = root + direction * along + direction.cross(hinge) * out;
    let above = normalise(root - joint);
    let below = normalise(joint - root - direction * span);
    let frame = |up: Vec3| Rotation::from_cols(hinge.cross(up) * bend_sign, hinge * bend_sign, up);
    [above, normalise(above + below), below].map(|up| Transform::new(rest[1], frame(up), joint))
}
