//! The model of a stick grenade in the hand, and of its throw.

use super::{Displacement, ViewWeapon, hands, swing};
use crate::models::explosives::stick_grenade;
use crate::models::mesh::Encoding;
use crate::models::rig::Bone;

/// The hand draws back, throws, follows through, drops out of view and rises with the next grenade.
#[rustfmt::skip]
const THROW: &[[[f32; 3]; 2]] = &[
    [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]],
    [[-11.0, -6.0, 12.0], [14.0, -38.0, -8.0]],
    [[10.0, 6.0, 12.0], [0.0, 10.0, -6.0]],
    [[11.0, 9.0, -6.0], [-12.0, 16.0, -4.0]],
    [[-6.0, 2.0, -32.0], [-6.0, 14.0, 0.0]],
    [[-2.0, 0.0, -9.0], [0.0, 6.0, 0.0]],
];
const EMPTY_FRAME: usize = 3;

pub fn weapon() -> ViewWeapon {
    let grenade = hands::in_fist(stick_grenade(12).translated([-7.0, 0.0, 0.0]));
    let mut motion = swing(THROW);
    // The grenade shrinks to a point ahead of the hand, so that it seems to fly off.
    motion[EMPTY_FRAME] = Displacement { travel: -30.0, thrown: true, ..motion[EMPTY_FRAME] };
    ViewWeapon {
        name: "grenade",
        parts: vec![grenade.texel_density(1.3).on_bone(Bone::GunAction)],
        hands: hands::fist(),
        position: [43.0, -20.0, -11.0],
        angles: [-8.0, 6.0, 22.0],
        motion,
        encoding: Encoding::Compact,
    }
}
