//! Where players and waves appear, and what lies about for them.

use super::*;

#[rustfmt::skip]
pub fn populate(level: &mut LevelBuilder) {
    level.deathmatch_starts(&[
        ([1020, -240, 0], 160), ([-1060, 860, 0], 315), ([-1070, -860, 0], 45), ([-610, -880, 0], 0),
        ([420, 900, 0], 315), ([1060, -900, 0], 110), ([-690, 80, DOCK_Z], 0),
        ([-150, -880, 0], 60), ([220, 570, DECK_Z], 180), ([500, 210, DOCK_Z], 180), ([-1090, 180, 0], 0),
    ]);
    level.wave_spawns(&[
        ([-1070, 720, 0], 0), ([-680, 880, 0], 270), ([-1070, -340, 0], 0), ([-860, -870, 0], 90),
        ([300, -880, 0], 90), ([1070, -640, 0], 180), ([1060, 40, 0], 180), ([1070, 580, 0], 180),
        ([760, 912, 0], 270), ([-1070, 320, 0], 0),
    ]);
    level.items(&[
        (Fury, [480, 0, DECK_Z]), (Rifle, [192, -570, DECK_Z]), (MachineGun, [-128, 790, 0]),
        (Shotgun, [-820, -460, 0]), (Shotgun, [800, 520, 0]), (GrenadeWeapon, [-40, 0, BILGE_Z]),
        (Knife, [740, -780, 0]), (HeavyArmour, [-432, -450, BILGE_Z]), (LightArmour, [-400, 0, DECK_Z]),
        (Health, [-310, -640, 0]), (Health, [-880, 680, 0]), (Health, [720, -30, BILGE_Z]), (Health, [900, -740, 0]),
        (Health, [-470, 580, DECK_Z]), (Health, [-1040, 100, 0]), (SmallHealth, [-140, 400, 0]),
        (SmallHealth, [30, -400, 0]), (SmallHealth, [900, 750, -16]), (SmallHealth, [-200, -200, DOCK_Z]),
        (Shells, [-820, -520, 0]), (Shells, [860, 520, 0]), (Shells, [-130, 580, 0]), (Shells, [200, -200, DOCK_Z]),
        (Shells, [400, -780, 0]), (Shells, [-640, 600, 0]),
        (Bullets, [100, 880, 0]), (Bullets, [-800, 0, 0]), (Bullets, [960, 120, 0]), (Bullets, [192, -540, 0]),
        (Bullets, [-100, 200, DOCK_Z]), (Bullets, [-310, -880, 0]), (Bullets, [620, 720, -16]), (Bullets, [30, 96, DECK_Z]),
        (Rounds, [120, -540, DECK_Z]), (Rounds, [0, 580, DECK_Z]), (Rounds, [-1000, 460, 0]), (Rounds, [700, -440, 0]),
        (Grenades, [-620, -60, DOCK_Z]), (Grenades, [600, 470, 0]),
    ]);
    for foot in [[-530, 440, 0], [560, -660, 0], [-850, 170, 0], [340, 690, 0], [-180, -440, 0]] {
        level.powder_keg(foot);
    }
}
