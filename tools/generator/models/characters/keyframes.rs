//! The keyframes that all characters share. Gestures use the left hand, which holds no weapon.

use crate::models::rig::pose::Control::*;
use crate::models::rig::pose::{Keyframe, PoseChange, by, to};

const NO_GRIP: PoseChange = to(Grip, 0, 0, 0);

#[rustfmt::skip]
pub const CROUCH: &[PoseChange] = &[
    to(Hips, -14, 0, -52), by(Lean, 0, 20, 0), by(Spine, 0, 8, 0), by(Neck, 0, -24, 0),
    by(LeftHand, 10, 0, 25), by(RightHand, 10, 0, 25),
];

#[rustfmt::skip]
pub const HIT_IN_THE_CHEST: &[Keyframe] = &[
    (0, &[by(Hips, -5, 0, -1), by(Spine, 0, -13, 8), by(Neck, 0, 12, 0), by(RightHand, 5, 10, 12),
        by(LeftHand, 5, 15, 15)]),
    (1, &[by(Hips, -11, 0, -5), by(Spine, 4, -21, 16), by(Neck, 0, -18, 10), by(Aim, 0, -18, 0),
        by(RightHand, 0, 20, 25), to(LeftHand, 30, 55, -20), NO_GRIP]),
    (3, &[by(Hips, -2, 0, -2), by(Spine, 0, -1, 2), by(Neck, 0, 5, 0)]),
];

#[rustfmt::skip]
pub const HIT_IN_THE_BELLY: &[Keyframe] = &[
    (0, &[by(Hips, -9, 0, -3), by(Spine, 0, 16, 0), by(Neck, 0, -14, 0)]),
    (1, &[by(Hips, -16, 0, -10), by(Lean, 0, 10, 0), by(Spine, 0, 27, -8), by(Neck, 0, 10, 0),
        to(LeftHand, 2, -25, -52), by(RightHand, 0, 8, 10), NO_GRIP]),
    (3, &[by(Hips, -3, 0, -2), by(Spine, 0, 6, 0)]),
];

#[rustfmt::skip]
pub const HIT_IN_THE_HEAD: &[Keyframe] = &[
    (0, &[by(Spine, 6, -7, -10), by(Neck, 12, -24, -25)]),
    (1, &[by(Hips, -6, -5, -5), by(Spine, 10, -10, -24), by(Neck, 10, -12, -35),
        to(LeftHand, 22, -32, 28), by(RightHand, -5, 15, 8), NO_GRIP]),
    (3, &[by(Spine, 2, 0, -5), by(Neck, 0, 6, -6)]),
];

#[rustfmt::skip]
pub const JUMP: &[Keyframe] = &[
    (0, &[by(Hips, -6, 0, -20), by(Lean, 0, 18, 0), by(Neck, 0, -14, 0)]),
    (1, &[to(Hips, 0, 0, 8), to(LeftAnkle, 0, 45, 0), to(RightAnkle, 0, 45, 0),
        by(LeftHand, 10, 15, 45), by(RightHand, 5, 10, 25)]),
    (2, &[to(Hips, 0, 0, 0), to(LeftFoot, 20, 5, 42), to(RightFoot, -25, 5, 22),
        to(RightAnkle, 0, 55, 0), by(LeftHand, 0, 30, 55), by(RightHand, 0, 15, 30)]),
    (4, &[by(Hips, -8, 0, -27), by(Lean, 0, 24, 0), by(Neck, 0, -10, 0), by(LeftHand, 10, 10, 15),
        by(RightHand, 10, 10, 15)]),
    (5, &[by(Hips, -2, 0, -7), by(Lean, 0, 6, 0)]),
];

#[rustfmt::skip]
pub const FLIP: &[Keyframe] = &[
    (0, &[]),
    (3, &[to(LeftHand, 55, -15, -35), by(Spine, 0, 8, -12), NO_GRIP]),
    (5, &[to(LeftHand, 55, -5, 35), by(Spine, 0, -8, -20), by(Neck, 0, -10, 15), NO_GRIP]),
    (8, &[to(LeftHand, 62, -5, 25), by(Spine, 0, -4, -18), by(Neck, 0, -6, 15), NO_GRIP]),
    (11, &[]),
];

#[rustfmt::skip]
const SALUTING: &[PoseChange] = &[
    to(LeftHand, 24, -8, 44), to(LeftElbow, 3, 10, 0), by(Spine, 0, -6, 0), by(Hips, 0, 0, 2),
    NO_GRIP,
];
pub const SALUTE: &[Keyframe] = &[(0, &[]), (3, SALUTING), (7, SALUTING), (10, &[])];

#[rustfmt::skip]
const FIST_RAISED: &[PoseChange] = &[
    to(LeftHand, 20, 35, 85), by(RightHand, 0, 25, 35), by(Spine, 0, -16, 0), by(Neck, 0, -18, 0),
    NO_GRIP,
];
#[rustfmt::skip]
const FIST_DRAWN_DOWN: &[PoseChange] = &[
    to(LeftHand, 35, 35, 20), by(RightHand, 0, 15, 10), by(Hips, 0, 0, -8), by(Spine, 0, 6, 0),
    NO_GRIP,
];
#[rustfmt::skip]
pub const TAUNT: &[Keyframe] = &[
    (0, &[]), (3, FIST_DRAWN_DOWN), (5, FIST_RAISED), (8, FIST_DRAWN_DOWN), (10, FIST_RAISED),
    (12, FIST_RAISED), (16, &[]),
];

#[rustfmt::skip]
const WAVING_OUT: &[PoseChange] = &[to(LeftHand, 20, 62, 62), by(Spine, 5, -3, 0), NO_GRIP];
#[rustfmt::skip]
const WAVING_IN: &[PoseChange] = &[to(LeftHand, 25, 5, 80), by(Spine, 8, -3, 0), NO_GRIP];
#[rustfmt::skip]
pub const WAVE: &[Keyframe] = &[
    (0, &[]), (2, WAVING_OUT), (4, WAVING_IN), (6, WAVING_OUT), (7, WAVING_IN), (10, &[]),
];

#[rustfmt::skip]
const POINTING: &[PoseChange] = &[
    to(LeftHand, 99, 0, 12), by(Spine, 0, 6, -22), by(Neck, 0, -4, 20), by(Hips, 5, 0, -2), NO_GRIP,
];
#[rustfmt::skip]
pub const POINT: &[Keyframe] = &[
    (0, &[]), (3, &[to(LeftHand, 25, 15, 35), by(Spine, 0, -5, 8), NO_GRIP]),
    (5, POINTING), (8, POINTING), (11, &[]),
];

#[rustfmt::skip]
const ON_THE_BACK: &[PoseChange] = &[
    to(Hips, -22, 0, -88), to(Lean, 0, -90, 0), to(Spine, -5, 0, 0), to(Neck, 0, -4, 48),
    to(LeftHand, -35, 75, -14), to(RightHand, 50, 60, -14), to(Aim, 90, 0, -20), NO_GRIP,
    to(LeftElbow, 0, 5, -10), to(RightElbow, 0, 10, 5),
    to(LeftFoot, 76, 18, 0), to(RightFoot, 66, 6, 0), to(LeftAnkle, 0, -55, 45),
    to(RightAnkle, 0, -40, 60),
];

#[rustfmt::skip]
const ON_THE_FACE: &[PoseChange] = &[
    to(Hips, 15, 0, -87), to(Lean, 0, 90, 0), to(Spine, 6, 0, 0), to(Neck, 0, -8, -70),
    to(LeftHand, 55, 45, -14), to(RightHand, -65, 50, -14), to(Aim, 90, 0, -150), NO_GRIP,
    to(LeftElbow, 0, 10, -3), to(RightElbow, 0, 10, 3),
    to(LeftFoot, -112, 16, 0), to(RightFoot, -114, 4, 0), to(LeftAnkle, 0, 115, 0),
    to(RightAnkle, 0, 115, 0),
];

#[rustfmt::skip]
const KNEELING: &[PoseChange] = &[
    to(Hips, 0, 0, -48), to(Lean, 0, 25, 0), to(Spine, 0, 15, 0), to(Neck, 0, 15, -15),
    to(LeftHand, 25, 20, -75), to(RightHand, 10, 25, -70), to(Aim, 45, 0, -50), NO_GRIP,
    to(LeftFoot, -55, 8, 0), to(RightFoot, -60, 6, 0), to(LeftAnkle, 0, 75, 0),
    to(RightAnkle, 0, 75, 0),
];

pub const SLUMP: &[Keyframe] = &[(0, HIT_IN_THE_CHEST[0].1), (2, KNEELING), (4, ON_THE_FACE)];

#[rustfmt::skip]
pub const FALL_ON_THE_FACE: &[Keyframe] = &[
    (0, HIT_IN_THE_BELLY[0].1), (1, HIT_IN_THE_BELLY[1].1), (3, KNEELING), (5, ON_THE_FACE),
];

#[rustfmt::skip]
pub const SPIN_AND_FALL: &[Keyframe] = &[
    (0, HIT_IN_THE_HEAD[0].1),
    (2, &[to(Hips, -12, -8, -24), to(Lean, 14, -18, -45), to(Spine, 10, -8, -25),
        to(Neck, 10, -20, -30), to(LeftHand, 70, -10, 30), to(RightHand, -50, 55, -20),
        to(Aim, 40, -20, -70), by(LeftFoot, 20, 0, 8), NO_GRIP]),
    (5, ON_THE_BACK),
];

/// The character staggers, its knees give, and it lands on its seat and then its back. The limbs bounce and settle.
#[rustfmt::skip]
pub const FALL_ON_THE_BACK: &[Keyframe] = &[
    (0, HIT_IN_THE_CHEST[0].1),
    (1, &[to(Hips, -10, 0, -8), to(Lean, 0, -8, 8), to(Spine, 0, -16, 10), to(Neck, 0, -25, 0),
        to(LeftHand, 45, 55, 10), to(RightHand, 45, 45, -15), to(Aim, 20, -50, 0), NO_GRIP,
        by(LeftFoot, 8, 0, 4), to(LeftAnkle, 0, -15, 15)]),
    (3, &[to(Hips, -20, 0, -50), to(Lean, 0, -28, 6), to(Spine, 0, 8, 5), to(Neck, 0, 18, 0),
        to(LeftHand, 65, 45, 30), to(RightHand, 60, 45, 15), to(Aim, 50, -45, -15), NO_GRIP,
        to(LeftFoot, 48, 10, 4), to(RightFoot, 22, 6, 0), to(LeftAnkle, 0, -35, 20)]),
    (4, &[to(Hips, -22, 0, -86), to(Lean, 0, -62, 0), to(Spine, 0, 10, 0), to(Neck, 0, 25, 5),
        to(LeftHand, 35, 60, 50), to(RightHand, 45, 55, 35), to(Aim, 70, -30, -20), NO_GRIP,
        to(LeftFoot, 68, 14, 14), to(RightFoot, 48, 6, 0), to(LeftAnkle, 0, -55, 25),
        to(RightAnkle, 0, -25, 30)]),
    (5, &[to(Hips, -22, 0, -86), to(Lean, 0, -94, 0), to(Spine, -3, 0, 0), to(Neck, 0, 14, 15),
        to(LeftHand, -20, 75, 35), to(RightHand, 40, 65, 25), to(Aim, 85, -12, -20), NO_GRIP,
        to(LeftElbow, -5, 5, -10), to(RightElbow, -5, 10, 5),
        to(LeftFoot, 72, 16, 24), to(RightFoot, 60, 6, 12), to(LeftAnkle, 0, -70, 30),
        to(RightAnkle, 0, -50, 40)]),
    (7, ON_THE_BACK),
];
