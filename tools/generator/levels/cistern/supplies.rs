//! The cistern's weapons, ammunition and health, in the order that they are found.

use super::basin::at;
use super::column_hall::GUARD_ROOM_Z;
use super::sluice::BALCONY_Z;
use super::tanks::DAIS_Z;
use super::*;

pub fn place(level: &mut LevelBuilder) {
    guard_room_and_hall(level);
    wings(level);
    basin(level);
    secrets(level);
    hard_extras(level);
}

fn guard_room_and_hall(level: &mut LevelBuilder) {
    level.items(&[
        (Knife, [0, -1690, GUARD_ROOM_Z]),
        (Shotgun, [0, -1560, GUARD_ROOM_Z]),
        (Rifle, [150, -1500, GUARD_ROOM_Z + 16]),
        (Rounds, [0, -1080, GUARD_ROOM_Z]),
    ]);
}

fn wings(level: &mut LevelBuilder) {
    level.item(GrenadeWeapon, [1060, -480, DRY_FLOOR_Z]).target("grenades");
    level.message_on(
        [1060, -480, 80],
        "grenades",
        [
            "{grenade} takes a grenade. Try one on the eels in the tank.",
            "{grenade} saca una granada. Lánzala a las anguilas del tanque.",
        ],
    );
    level.item(SilverKey, [-1588, 862, BALCONY_Z + 16]).target("key");
    level.items(&[
        (Grenades, [2272, 36, DAIS_Z]),
        (Health, [2360, 30, DAIS_Z]),
        (Shells, [1696, -480, DRY_FLOOR_Z]),
        (Rounds, [2050, -900, DRY_FLOOR_Z]),
        (Rounds, [0, 760, DRY_FLOOR_Z]),
        (Bullets, [-1000, -224, DRY_FLOOR_Z]),
        (Health, [-2040, -240, DRY_FLOOR_Z]),
        (Shells, [-1900, 120, BALCONY_Z]),
        (Health, [-1290, 1010, BALCONY_Z]),
        (Rounds, [-700, 990, BALCONY_Z]),
        (Health, [-1260, -1700, DRY_FLOOR_Z]),
        (Health, [-2000, -1660, DRY_FLOOR_Z + 12]),
        (Rounds, [-280, -1496, GUARD_ROOM_Z]),
    ]);
}

fn basin(level: &mut LevelBuilder) {
    level.items(&[(Grenades, [0, 1350, 0]), (Rounds, [-40, 1450, 0]), (Bullets, [40, 1450, 0])]);
    for sign in [-1, 1] {
        level.items(&[
            (Rounds, at(sign * 200, -576, DRY_FLOOR_Z)),
            (Health, at(sign * 730, -50, DRY_FLOOR_Z)),
            (Grenades, at(sign * 730, 50, DRY_FLOOR_Z)),
            (Rounds, at(sign * 690, -30, DRY_FLOOR_Z)),
            (Bullets, at(sign * 730, 0, DRY_FLOOR_Z)),
        ]);
    }
    level.items(&[
        (Health, at(690, -70, DRY_FLOOR_Z)),
        (Shells, at(30, 718, DRY_FLOOR_Z)),
        (Rounds, at(-30, 718, DRY_FLOOR_Z)),
        (Shells, at(30, 686, DRY_FLOOR_Z)),
    ]);
}

/// The hall's drain, the workshop's store and the ossuary's vault.
fn secrets(level: &mut LevelBuilder) {
    level.items(&[(Grenades, [420, 580, 0]), (Rounds, [470, 580, 0]), (SmallHealth, [520, 580, 0])]);
    level.items(&[(HeavyArmour, [-1180, 440, BALCONY_Z]), (Shells, [-1180, 520, BALCONY_Z])]);
    level.item(MegaHealth, [-1100, -2090, DRY_FLOOR_Z]);
}

/// Enemies hit harder and oftener on hard, so there is more armour and health.
fn hard_extras(level: &mut LevelBuilder) {
    for (item, foot) in [
        (LightArmour, [-40, -1060, GUARD_ROOM_Z]),
        (Health, [760, -480, DRY_FLOOR_Z]),
        (Health, [-280, -1556, GUARD_ROOM_Z]),
        (Health, [300, 720, DRY_FLOOR_Z]),
        (Health, [1696, 500, 0]),
        (Health, [-900, -224, DRY_FLOOR_Z]),
        (Health, [-1400, 400, BALCONY_Z]),
        (HeavyArmour, [-760, -900, DRY_FLOOR_Z]),
        (Health, [-1700, -1660, DRY_FLOOR_Z]),
        (HeavyArmour, [0, 1480, 0]),
        (Health, [0, 1520, 0]),
        (Health, at(0, 416, DRY_FLOOR_Z)),
        (Health, at(-200, 576, DRY_FLOOR_Z)),
        (Health, at(200, 576, DRY_FLOOR_Z)),
        (Health, at(-690, 70, DRY_FLOOR_Z)),
    ] {
        level.item(item, foot).only_on_hard();
    }
}
