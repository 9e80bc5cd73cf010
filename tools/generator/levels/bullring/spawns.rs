//! Where players and waves appear, and what lies about for them.

use super::ring::Sector;
use super::*;

#[rustfmt::skip]
pub fn populate(level: &mut LevelBuilder) {
    let alley = |sector| Sector(sector).point(TIERS - 60, 50, 0);
    let tunnel = |sector| Sector(sector).point(TIERS + 130, 50, 0);
    let passage = |sector| Sector(sector).point(PASSAGE + 80, 50, 0);
    let gallery = |sector| Sector(sector).point(PASSAGE + 96, 50, GALLERY_Z);
    let street = |sector| Sector(sector).point(OUTSIDE + 80, 50, 0);
    level.deathmatch_starts(&[
        (tunnel(12), 90), (passage(1), 112), (passage(5), 202), (passage(9), 292), (passage(13), 22),
        (gallery(3), 247), (gallery(7), 337), (gallery(11), 67), (gallery(15), 157),
        ([1150, 1150, 0], 250), ([-1140, 1140, 0], 290), ([-1165, -1165, 0], 10), ([1130, -1110, 0], 180),
    ]);
    level.wave_spawns(&[
        (tunnel(0), 180), (tunnel(4), 270), (tunnel(8), 0), (passage(11), 337),
        ([840, 1120, 0], 270), ([1120, 840, 0], 180), ([-1110, 760, 0], 0), ([-680, -1100, 0], 135),
        ([-1100, -680, 0], 315), ([960, -1130, 0], 135),
    ]);
    level.items(&[
        (Fury, [190, 0, 0]), (Rifle, [0, 765, 144]), (MachineGun, Sector(12).point(PASSAGE + 80, 50, -12)),
        (Shotgun, passage(0)), (Shotgun, passage(8)), (GrenadeWeapon, [1060, 1060, 0]), (Knife, [-1000, 980, 0]),
        (HeavyArmour, [-900, -900, -16]), (LightArmour, gallery(12)),
        (Health, passage(3)), (Health, passage(15)), (Health, gallery(8)), (Health, gallery(0)), (Health, street(4)),
        (Health, street(12)), (Health, [-190, 0, 0]), (SmallHealth, alley(3)), (SmallHealth, alley(11)),
        (SmallHealth, street(0)), (SmallHealth, street(8)),
        (Shells, passage(7)), (Shells, alley(1)), (Shells, alley(9)), (Shells, street(3)), (Shells, street(13)),
        (Shells, gallery(5)),
        (Bullets, alley(5)), (Bullets, alley(13)), (Bullets, passage(2)), (Bullets, passage(10)), (Bullets, street(7)),
        (Bullets, street(15)), (Bullets, gallery(1)), (Bullets, gallery(9)),
        (Rounds, gallery(4)), (Rounds, gallery(14)), (Rounds, street(9)), (Rounds, [0, -170, 0]),
        (Grenades, Sector(4).point(PASSAGE + 80, 50, -12)), (Grenades, [880, -860, 0]),
    ]);
    for foot in [[-130, 300, 0], [140, -300, 0], [1060, -880, 0], [-860, 1010, 0], Sector(7).point(WALL - 30, 15, 0)] {
        level.powder_keg(foot);
    }
}
