//! Where players and waves appear, and what lies about for them.

use super::*;

const FLOOD_Z: i32 = CRYPT_Z - 12;

#[rustfmt::skip]
pub fn populate(level: &mut LevelBuilder) {
    level.deathmatch_starts(&[
        ([500, -500, 0], 135), ([-500, 500, 0], 315), ([-1010, 1010, 0], 315), ([-1000, -1000, 0], 20),
        ([-1000, -320, 0], 60), ([1010, 660, 0], 270), ([660, -1010, 0], 135), ([-490, 990, GALLERY_Z], 0),
        ([500, 990, 0], 200), ([690, -330, FLOOD_Z], 60), ([-500, -500, GALLERY_Z], 0), ([500, 500, GALLERY_Z], 270),
    ]);
    level.wave_spawns(&[
        ([-850, 1000, 0], 270), ([-1000, 690, 0], 0), ([-1000, -600, 0], 0), ([-800, -1020, 0], 90),
        ([80, -1000, 0], 90), ([1010, -820, 0], 180), ([1010, -120, 0], 180), ([1010, 440, 0], 180),
        ([780, 980, 0], 180), ([20, 980, 0], 270),
    ]);
    level.items(&[
        (Fury, [0, -104, -14]), (Rifle, [496, -496, GALLERY_Z]), (MachineGun, [480, 832, 0]),
        (Shotgun, [-830, 0, 0]), (Shotgun, [760, 0, 0]), (GrenadeWeapon, [-400, -800, -16]),
        (Knife, [-800, 600, 0]), (HeavyArmour, [940, 0, FLOOD_Z]), (LightArmour, [-480, 800, GALLERY_Z]),
        (Health, [-500, -500, 0]), (Health, [500, 500, 0]), (Health, [-1000, 320, 0]), (Health, [420, -800, 0]),
        (Health, [800, 260, FLOOD_Z]), (Health, [-480, 990, 0]), (SmallHealth, [-500, 500, GALLERY_Z]),
        (SmallHealth, [1010, 1000, 0]), (SmallHealth, [-820, -560, 0]), (SmallHealth, [780, -520, 0]),
        (Shells, [-830, -70, 0]), (Shells, [760, 90, 0]), (Shells, [0, 496, 0]), (Shells, [800, -260, FLOOD_Z]),
        (Shells, [-160, -900, 0]), (Shells, [-500, 160, GALLERY_Z]),
        (Bullets, [400, 760, 0]), (Bullets, [-280, 0, 0]), (Bullets, [0, -496, 0]), (Bullets, [-820, 900, 0]),
        (Bullets, [990, 180, 0]), (Bullets, [800, -960, 0]), (Bullets, [-260, 760, 0]), (Bullets, [-160, -496, GALLERY_Z]),
        (Rounds, [496, -400, GALLERY_Z]), (Rounds, [0, 496, GALLERY_Z]), (Rounds, [-620, -680, 0]), (Rounds, [20, 860, 0]),
        (Grenades, [660, 0, FLOOD_Z]), (Grenades, [-680, 280, 0]),
    ]);
    for foot in [[-530, -300, 0], [550, 280, 0], [100, -640, 0], [-650, 620, 0], [340, 636, 0]] {
        level.powder_keg(foot);
    }
}
