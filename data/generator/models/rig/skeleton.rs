//! Turns a pose into a transform for each bone, with inverse kinematics for elbows and knees.

use super::Bone::{self, *};
use super::pose::{Control, Pose};
use super::{BONE_COUNT, Binding};
use crate::models::geometry::{Rotation, Transform, Vec3, length, mix, turn, unit};
use cgmath::vec3;

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// Where the joints are in a body modelled on z = 0 with its limbs hanging straight down.
#[derive(Clone, Copy)]
pub struct Build {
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

impl Build {
    pub fn arm_binding(&self) -> Binding {
        let [shoulder, elbow, _] = self.arm;
        Binding(vec![
            (elbow - 2.5, Forearm),
            (elbow, Elbow),
            (elbow + 2.5, UpperArm),
            (shoulder - 1.0, UpperArm),
            (shoulder + 3.0, Chest),
        ])
    }

    pub fn leg_binding(&self) -> Binding {
        let [hip, knee, ankle] = self.leg;
        Binding(vec![
            (ankle - 0.8, Foot),
            (ankle + 2.2, Shin),
            (knee - 2.5, Shin),
            (knee, Knee),
            (knee + 2.5, Thigh),
            (hip - 3.0, Thigh),
            (hip + 3.0, Pelvis),
        ])
    }

    /// What hangs below the hips, such as a coat's skirts, swings with the thighs.
    pub fn trunk_binding(&self) -> Binding {
        Binding(vec![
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
    pub fn rigid(movement: Transform) -> Self {
        Self([[movement; 2]; BONE_COUNT])
    }

    pub fn bone(&self, bone: Bone) -> [Transform; 2] {
        self.0[bone as usize]
    }

    pub fn set(&mut self, bone: Bone, movement: Transform) {
        self.0[bone as usize] = [movement; 2];
    }

    pub fn new(build: &Build, pose: &Pose) -> Self {
        let turn_of = |control| turn(pose.get(control));
        let hips = vec3(0.0, 0.0, build.leg[0]);
        let moved_hips = hips + pose.get(Control::Hips) * hips.z / 100.0;
        let pelvis = Transform::new(hips, turn_of(Control::Lean), moved_hips);
        let chest = pelvis.bent(vec3(0.0, 0.0, build.waist_z), turn_of(Control::Spine));
        let mut skeleton = Self::rigid(pelvis);
        skeleton.set(Chest, chest);
        skeleton.set(Skull, chest.bent(build.neck, turn_of(Control::Neck)));
        // The right arm carries the weapon, which the left may then reach for.
        for side in [RIGHT, LEFT] {
            skeleton.place_arm(build, pose, side);
            skeleton.place_leg(build, pose, side);
        }
        skeleton
    }

    fn place_arm(&mut self, build: &Build, pose: &Pose, side: usize) {
        const FOREGRIP: Vec3 = vec3(7.5, 0.0, -0.2);
        let chest = self.bone(Chest)[side];
        let joints = build.arm.map(|z| outwards(side, vec3(0.0, build.shoulder_y, z)));
        let control = |controls: [Control; 2]| outwards(side, pose.get(controls[side]));
        let shoulder = chest.apply(joints[0]);
        let reach = (build.arm[0] - build.arm[2]) / 100.0;
        let mut fist = shoulder + control([Control::LeftHand, Control::RightHand]) * reach;
        if side == LEFT {
            let foregrip = self.bone(Weapon)[side].apply(FOREGRIP);
            fist = mix(fist, foregrip, pose.get(Control::Grip).x / 100.0);
        }
        let pointing = chest.rotation * control([Control::LeftElbow, Control::RightElbow]);
        let limb = solve_limb(joints, shoulder, fist, pointing, -1.0);
        self.set_limb([UpperArm, Elbow, Forearm], side, limb);
        if side == RIGHT {
            let weapon = Transform::placing(limb[2].apply(joints[2]), pose.get(Control::Aim));
            self.set(Weapon, weapon);
        }
    }

    fn place_leg(&mut self, build: &Build, pose: &Pose, side: usize) {
        let pelvis = self.bone(Pelvis)[side];
        let joints = build.leg.map(|z| outwards(side, vec3(0.0, build.hip_y, z)));
        let angles = pose.get([Control::LeftAnkle, Control::RightAnkle][side]);
        let rotation = turn([0.0, angles.y, [angles.z, -angles.z][side]]);
        let offset = outwards(side, pose.get([Control::LeftFoot, Control::RightFoot][side]));
        // A tilted foot rocks on its toe or its heel instead of sinking into the floor.
        let rocker_x = if angles.y > 0.0 { build.toe_x } else { build.heel_x };
        let rocker = vec3(rocker_x, joints[0].y, 0.0);
        let foot = Transform::new(rocker, rotation, rocker + offset * build.leg[0] / 100.0);
        let pointing = pelvis.rotation * vec3(1.0, 0.0, 0.3) + vec3(0.0, rotation.x.y, 0.0);
        let hip = pelvis.apply(joints[0]);
        let limb = solve_limb(joints, hip, foot.apply(joints[2]), pointing, 1.0);
        self.set_limb([Thigh, Knee, Shin], side, limb);
        self.0[Foot as usize][side] = Transform::new(joints[2], rotation, limb[2].apply(joints[2]));
    }

    fn set_limb(&mut self, bones: [Bone; 3], side: usize, limb: [Transform; 3]) {
        for (bone, movement) in bones.into_iter().zip(limb) {
            self.0[bone as usize][side] = movement;
        }
    }
}

fn outwards(side: usize, vector: Vec3) -> Vec3 {
    vec3(vector.x, [vector.y, -vector.y][side], vector.z)
}

/// The upper bone, joint and lower bone of a limb that reaches from `root` towards `target`.
/// The joint bends towards `pole`. `bend_sign` is 1 if that is forwards, as for a knee, and -1 for an elbow.
fn solve_limb(rest: [Vec3; 3], root: Vec3, target: Vec3, pointing: Vec3, bends: f32) -> [Transform; 3] {
    let upper = rest[0].z - rest[1].z;
    let lower = rest[1].z - rest[2].z;
    let heading = unit(target - root);
    let span = length(target - root).clamp(0.25 * (upper + lower), upper + lower);
    let hinge = unit(pointing.cross(heading));
    let along = (span * span + upper * upper - lower * lower) / (2.0 * span);
    let out = (upper * upper - along * along).max(0.0).sqrt();
    let joint = root + heading * along + heading.cross(hinge) * out;
    let above = unit(root - joint);
    let below = unit(joint - root - heading * span);
    let frame = |up: Vec3| Rotation::from_cols(hinge.cross(up) * bends, hinge * bends, up);
    [above, unit(above + below), below].map(|up| Transform::new(rest[1], frame(up), joint))
}
