//! The aqueduct's monsters and items, in the order that they are met.

use super::*;

pub fn populate(level: &mut LevelBuilder) {
    west_bank(level);
    lower_tier(level);
    gorge(level);
    east_bank(level);
    upper_tier(level);
}

fn west_bank(level: &mut LevelBuilder) {
    level.items(&[(Shotgun, [-1880, -1472, ROAD_Z]), (Rifle, [-1980, -672, ROAD_Z]), (Rounds, [-1150, -520, ROAD_Z])]);
    level.items(&[(Health, [-2250, -760, ROAD_Z]), (Bullets, [-1400, -690, ROAD_Z]), (Health, [-1480, 580, ROAD_Z])]);
    level.item(SmallHealth, [-1880, 380, ROAD_Z]);
    level.guards(&[
        (Soldier, [-1620, -480, ROAD_Z], 0, Easy),
        (Soldier, [-1200, -470, ROAD_Z], 0, Easy),
        (Swordsman, [-1560, 0, ROAD_Z], 270, Easy),
        (Soldier, [-1780, 300, ROAD_Z], 270, Normal),
        (Swordsman, [-1400, 320, ROAD_Z], 180, Normal),
        (Goblin, [-1850, -250, ROAD_Z], 0, Hard),
    ]);
    level.ambushers(&[(Swordsman, [-2240, -690, ROAD_Z], 0, Easy), (Goblin, [-1950, -530, ROAD_Z], 270, Normal)]);
}

fn lower_tier(level: &mut LevelBuilder) {
    level.items(&[(Health, [-816, 0, ROAD_Z]), (Health, [-160, -230, ROAD_Z])]);
    level.items(&[(Bullets, [160, 60, 0]), (SmallHealth, [160, -220, 0]), (Health, [976, 0, ROAD_Z])]);
    level.guards(&[
        (Soldier, [-700, 110, ROAD_Z], 180, Easy),
        (Swordsman, [-656, 0, ROAD_Z], 180, Easy),
        (Soldier, [-400, -110, ROAD_Z], 180, Normal),
        (Soldier, [-340, 110, ROAD_Z], 180, Hard),
        (Soldier, [1020, 110, ROAD_Z], 180, Easy),
        (Soldier, [1130, -110, ROAD_Z], 180, Normal),
    ]);
    level.ambushers(&[
        (Swordsman, [-140, 110, ROAD_Z], 270, Easy),
        (Soldier, [90, -200, ROAD_Z], 135, Easy),
        (Goblin, [120, 20, 0], 180, Easy),
        (Goblin, [100, -160, 0], 135, Hard),
    ]);
    level.reinforcements(
        "bridge",
        &[(Swordsman, [1344, 0, ROAD_Z], 180, Easy), (Swordsman, [1136, 0, ROAD_Z], 180, Hard)],
    );
}

fn gorge(level: &mut LevelBuilder) {
    level.item(SilverKey, [480, -1400, 160]).target("mill");
    level.items(&[(Health, [500, -1590, 160]), (Shells, [510, -1350, 0]), (Health, [-100, -1600, 0])]);
    level.items(&[(Health, [-740, 0, 0]), (Health, [1056, 0, 0]), (Bullets, [110, 900, 0])]);
    level.items(&[(Health, [380, 1380, 0]), (Health, [-510, 1710, 0]), (Rounds, [-60, 1500, CHANNEL_Z])]);
    level.items(&[(SmallHealth, [-200, 1710, 0]), (SmallHealth, [-240, 900, 0]), (Health, [300, -1230, 0])]);
    level.guards(&[
        (Soldier, [-350, -1220, 256], 0, Easy),
        (Soldier, [980, -1020, 256], 180, Normal),
        (Soldier, [-600, 880, 256], 0, Easy),
        (Soldier, [980, 1380, 256], 180, Normal),
        (Goblin, [400, -900, 0], 90, Easy),
        (Goblin, [900, -700, 0], 180, Easy),
        (Goblin, [-700, 300, 0], 0, Normal),
        (Swordsman, [200, -1200, 0], 90, Easy),
        (Swordsman, [-160, -1400, 0], 90, Normal),
        (Brute, [-40, 1280, 0], 270, Easy),
        (Soldier, [108, 1000, 96], 270, Easy),
        (Goblin, [480, 1000, 0], 225, Easy),
        (Swordsman, [-352, 1320, 0], 270, Normal),
    ]);
    level.ambushers(&[
        (Soldier, [440, -1480, 160], 180, Easy),
        (Goblin, [440, -1560, 0], 90, Easy),
        (Swordsman, [-480, 1560, 0], 0, Easy),
        (Swordsman, [-220, 1560, 0], 180, Hard),
    ]);
    level.reinforcements(
        "mill",
        &[
            (Goblin, [90, -1360, 0], 0, Easy),
            (Goblin, [380, -1150, 0], 270, Normal),
            (Goblin, [-80, -1380, 0], 0, Easy),
            (Brute, [200, -1040, 0], 270, Hard),
        ],
    );
}

fn east_bank(level: &mut LevelBuilder) {
    level.items(&[(Health, [1530, -480, ROAD_Z]), (Bullets, [1530, -320, ROAD_Z]), (Health, [2060, 300, ROAD_Z])]);
    level.items(&[(Shells, [2190, 640, ROAD_Z]), (Health, [2190, 820, ROAD_Z]), (Health, [1590, 950, ROAD_Z])]);
    level.items(&[(Health, [2600, 300, CHANNEL_Z]), (Health, [2600, -280, CHANNEL_Z])]);
    level.guards(&[
        (Lookout, [1720, 200, ROAD_Z], 200, Easy),
        (Soldier, [2000, 130, ROAD_Z], 180, Easy),
        (Swordsman, [1760, -300, ROAD_Z], 90, Easy),
        (Soldier, [1950, 400, ROAD_Z], 225, Hard),
        (Soldier, [2130, 760, CHANNEL_Z], 180, Easy),
        (Soldier, [2500, 60, CHANNEL_Z], 180, Normal),
        (Swordsman, [2560, -120, CHANNEL_Z], 135, Easy),
    ]);
    level.ambushers(&[
        (Swordsman, [1680, 780, ROAD_Z], 315, Easy),
        (Swordsman, [2170, 730, ROAD_Z], 180, Normal),
        (Soldier, [1960, 820, ROAD_Z], 225, Hard),
    ]);
    level.reinforcements(
        "barrack_alarm",
        &[(Swordsman, [1550, -400, ROAD_Z], 0, Easy), (Soldier, [1800, 440, ROAD_Z], 270, Normal)],
    );
}

fn upper_tier(level: &mut LevelBuilder) {
    level.item(GoldKey, [-2304, 0, CHANNEL_Z]).target("basin");
    level.items(&[(Rounds, [1344, -30, CHANNEL_Z]), (Bullets, [760, 36, CHANNEL_Z]), (Health, [-160, 220, CHANNEL_Z])]);
    level.items(&[
        (Health, [160, -220, CHANNEL_Z]),
        (Health, [-1344, -30, CHANNEL_Z]),
        (SmallHealth, [-2080, 250, CHANNEL_Z]),
    ]);
    level.items(&[(Health, [-2530, 250, CHANNEL_Z]), (Health, [-2530, -250, CHANNEL_Z])]);
    level.guards(&[
        (Soldier, [1150, 0, CHANNEL_Z], 0, Easy),
        (Soldier, [380, 0, CHANNEL_Z], 0, Easy),
        (Brute, [-900, 0, CHANNEL_Z], 0, Easy),
        (Soldier, [-1560, 20, CHANNEL_Z], 0, Normal),
        (Soldier, [-1850, -20, CHANNEL_Z], 0, Hard),
    ]);
    level.ambushers(&[(Swordsman, [120, 190, CHANNEL_Z], 270, Easy), (Swordsman, [60, -190, CHANNEL_Z], 90, Hard)]);
    level.reinforcements(
        "basin",
        &[
            (Goblin, [-2370, 250, CHANNEL_Z], 270, Easy),
            (Goblin, [-2370, -250, CHANNEL_Z], 90, Easy),
            (Goblin, [-2080, -240, CHANNEL_Z], 135, Normal),
            (Goblin, [-2070, 90, CHANNEL_Z], 180, Hard),
            (Brute, [2580, 0, CHANNEL_Z], 180, Easy),
            (Soldier, [2520, 280, CHANNEL_Z], 200, Normal),
            (Brute, [2520, -270, CHANNEL_Z], 160, Hard),
        ],
    );
}
