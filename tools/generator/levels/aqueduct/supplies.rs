//! The aqueduct's weapons, ammunition and health, in the order that they are found.

use super::mill::LOFT_Z;
use super::*;

pub fn place(level: &mut LevelBuilder) {
    west_bank(level);
    gorge(level);
    east_bank(level);
    channel(level);
    secrets(level);
    hard_extras(level);
}

fn west_bank(level: &mut LevelBuilder) {
    level.items(&[
        (Shotgun, [-1880, -1472, ROAD_Z]),
        (Knife, [-1728, -1380, ROAD_Z]),
        (Rifle, [-1728, -1100, ROAD_Z]),
        (GrenadeWeapon, [-1980, -672, ROAD_Z]),
        (Health, [-2250, -760, ROAD_Z]),
        (Rounds, [-1180, -520, ROAD_Z]),
        (Bullets, [-1270, 0, ROAD_Z]),
        (Health, [-816, 0, ROAD_Z]),
        (Bullets, [-336, 0, ROAD_Z]),
        (Shells, [60, 100, ROAD_Z]),
        (Health, [-60, -230, ROAD_Z]),
    ]);
    level.item(MachineGun, [-1380, 0, ROAD_Z]).target("machine_gun");
    level.message_on(
        [-1380, 0, ROAD_Z + 64],
        "machine_gun",
        [
            "{machine_gun}: the machine gun. It spends the pistol's bullets",
            "{machine_gun}: la ametralladora. Gasta las balas de la pistola",
        ],
    );
}

fn gorge(level: &mut LevelBuilder) {
    level.item(SilverKey, [480, -1400, LOFT_Z]).target("mill");
    level.items(&[
        (Health, [500, -1590, LOFT_Z]),
        (Bullets, [300, 900, 0]),
        (LightArmour, [416, 140, 0]),
        (Shells, [510, -1350, 0]),
        (Health, [380, 1400, 0]),
        (Health, [-510, 1710, 0]),
        (Rounds, [-60, 1500, CHANNEL_Z]),
    ]);
}

fn east_bank(level: &mut LevelBuilder) {
    level.items(&[
        (Bullets, [1344, 0, ROAD_Z]),
        (Health, [1530, -320, ROAD_Z]),
        (Health, [2060, 300, ROAD_Z]),
        (Shells, [1960, 700, ROAD_Z]),
        (Health, [2184, 400, CHANNEL_Z]),
        (LightArmour, [2180, 800, CHANNEL_Z]),
        (Health, [2600, -200, CHANNEL_Z]),
    ]);
}

fn channel(level: &mut LevelBuilder) {
    level.item(GoldKey, [-2304, 0, CHANNEL_Z]).target("basin");
    level.items(&[
        (Rounds, [1400, -30, CHANNEL_Z]),
        (Bullets, [880, 36, CHANNEL_Z]),
        (Rounds, [640, -36, CHANNEL_Z]),
        (Health, [400, 36, CHANNEL_Z]),
        (Health, [-120, 60, CHANNEL_Z]),
        (Rounds, [-160, -40, CHANNEL_Z]),
        (Health, [-1344, -30, CHANNEL_Z]),
        (Health, [-2530, 250, CHANNEL_Z]),
        (Health, [-2530, -250, CHANNEL_Z]),
        (Shells, [2780, 0, CHANNEL_Z]),
        (Shells, [2400, 60, CHANNEL_Z]),
        (Rounds, [2850, 0, CHANNEL_Z]),
        (Shells, [-1700, 0, CHANNEL_Z]),
    ]);
}

/// The inn's cellar, the grotto behind the fall, and the barrack yard's store.
fn secrets(level: &mut LevelBuilder) {
    level.items(&[(HeavyArmour, [-2420, -600, ROAD_Z]), (Rounds, [-2420, -540, ROAD_Z])]);
    level.items(&[(Rounds, [750, 2100, 0]), (Grenades, [800, 2060, 0])]);
    level.items(&[(Fury, [2290, -540, ROAD_Z]), (Shells, [2290, -470, ROAD_Z])]);
}

/// Enemies hit harder and oftener on hard, so there is more armour and health.
fn hard_extras(level: &mut LevelBuilder) {
    for (item, foot) in [
        (HeavyArmour, [-1728, -1200, ROAD_Z]),
        (Health, [-1500, -120, ROAD_Z]),
        (Health, [-976, 0, ROAD_Z]),
        (Health, [-496, 0, ROAD_Z]),
        (HeavyArmour, [64, -230, 0]),
        (Health, [120, -60, 0]),
        (Health, [380, -1200, 0]),
        (Health, [420, -1340, LOFT_Z]),
        (Health, [416, -30, 0]),
        (HeavyArmour, [380, 400, 0]),
        (Health, [-352, 1340, 0]),
        (Health, [336, 0, ROAD_Z]),
        (HeavyArmour, [1400, 0, ROAD_Z]),
        (Health, [1290, 0, ROAD_Z]),
        (Health, [1792, 640, ROAD_Z]),
        (LightArmour, [1700, 0, CHANNEL_Z]),
        (Health, [1344, 20, CHANNEL_Z]),
        (LightArmour, [0, 0, CHANNEL_Z]),
        (Health, [-1850, 0, CHANNEL_Z]),
    ] {
        level.item(item, foot).only_on_hard();
    }
}
