//! The foundry's monsters and items, in the order that they are met.

use super::*;

pub fn populate(level: &mut LevelBuilder) {
    way_in(level);
    ground_floor(level);
    cavern(level);
    upper_floors(level);
    pithead(level);
}

fn way_in(level: &mut LevelBuilder) {
    level.items(&[(Shotgun, [1112, -1500, 0]), (Rifle, [-900, -1128, 0]), (Bullets, [330, -1140, 0])]);
    level.items(&[
        (Health, [-600, -1300, 0]),
        (Health, [-1790, 150, 0]),
        (Health, [-500, 500, FIRST_GALLERY_Z]),
        (Health, [1000, -570, 0]),
        (Health, [-500, 300, SECOND_GALLERY_Z]),
        (Health, [-1120, -1340, 0]),
        (SmallHealth, [-1530, -1120, 0]),
    ]);
    level.guards(&[
        (Soldier, [140, -1240, 0], 0, Easy),
        (Soldier, [1600, -480, 0], 170, Hard),
        (Goblin, [880, 1500, 0], 180, Hard),
        (Soldier, [-220, -800, 0], 315, Easy),
        (Swordsman, [-420, -1120, 0], 0, Easy),
        (Soldier, [400, -800, 0], 250, Normal),
        (Swordsman, [-60, -1500, 0], 30, Easy),
    ]);
    level.ambushers(&[
        (Goblin, [-1130, -1290, 0], 90, Easy),
        (Goblin, [-1200, -920, 0], 270, Easy),
        (Goblin, [-1490, -1300, 0], 45, Normal),
        (Goblin, [-1420, -930, 0], 315, Easy),
        (Soldier, [-1480, -1120, 0], 0, Easy),
    ]);
}

fn ground_floor(level: &mut LevelBuilder) {
    level.items(&[(Health, [-1000, -520, 0]), (Shells, [-1790, 0, 0]), (Health, [-1600, 520, 0])]);
    level.items(&[(Health, [-520, -400, 0]), (Bullets, [-400, 520, 0]), (Health, [520, 0, 0])]);
    level.items(&[(Health, [830, 380, 0]), (Shells, [1730, -560, 0]), (Health, [1730, 40, 0])]);
    level.items(&[
        (Health, [1550, 560, FIRST_GALLERY_Z]),
        (Shells, [1250, 830, FIRST_GALLERY_Z]),
        (Health, [830, 390, FIRST_GALLERY_Z]),
    ]);
    level.item(SilverKey, [1450, 810, FIRST_GALLERY_Z]).target("office");
    level.guards(&[
        (Brute, [-1312, 260, 0], 270, Easy),
        (Brute, [-1740, 330, 0], 315, Hard),
        (Soldier, [-1312, 200, FIRST_GALLERY_Z], 270, Hard),
        (Swordsman, [960, -120, 0], 225, Hard),
        (Soldier, [-1680, 200, 0], 300, Easy),
        (Soldier, [-920, 200, 0], 240, Normal),
        (Soldier, [-1100, 0, FIRST_GALLERY_Z], 250, Easy),
        (Swordsman, [-1660, -200, 0], 0, Easy),
        (Swordsman, [-200, 330, 0], 180, Easy),
        (Swordsman, [700, -264, 0], 180, Normal),
        (Soldier, [-300, -300, 0], 90, Easy),
        (Soldier, [120, 480, FIRST_GALLERY_Z], 230, Easy),
        (Soldier, [840, 200, FIRST_GALLERY_Z], 300, Normal),
        (Soldier, [-1000, -200, 0], 200, Hard),
        (Goblin, [330, 130, 0], 180, Easy),
        (Brute, [1600, -150, 0], 180, Easy),
        (Swordsman, [1290, -480, 0], 150, Easy),
        (Soldier, [1100, 150, 0], 240, Normal),
        (Soldier, [1500, 350, FIRST_GALLERY_Z], 250, Easy),
        (Goblin, [1500, 150, 0], 200, Normal),
        (Brute, [1100, 370, 0], 270, Hard),
    ]);
    level.ambushers(&[
        (Swordsman, [1160, 600, FIRST_GALLERY_Z], 0, Easy),
        (Soldier, [1550, 800, FIRST_GALLERY_Z], 220, Hard),
    ]);
    level.reinforcements(
        "office",
        &[
            (Goblin, [1000, 380, FIRST_GALLERY_Z], 0, Easy),
            (Goblin, [1600, 380, FIRST_GALLERY_Z], 180, Normal),
            (Swordsman, [840, 100, FIRST_GALLERY_Z], 90, Easy),
        ],
    );
}

fn cavern(level: &mut LevelBuilder) {
    level.items(&[(Rounds, [-380, 1070, FIRST_GALLERY_Z]), (Health, [-960, 1090, 0]), (Health, [-820, 1960, 0])]);
    level.items(&[(Health, [-220, 1940, 0]), (Shells, [250, 1940, 0]), (Health, [800, 1200, 0])]);
    level.items(&[(Bullets, [200, 1090, 0]), (SmallHealth, [250, 1570, 0]), (Health, [500, 500, FIRST_GALLERY_Z])]);
    level.guards(&[
        (Soldier, [-60, 1560, 0], 270, Easy),
        (Soldier, [-700, 1420, 0], 300, Easy),
        (Goblin, [-820, 1750, 0], 270, Easy),
        (Goblin, [-720, 1650, 0], 270, Normal),
        (Goblin, [-840, 1330, 0], 270, Easy),
        (Brute, [30, 1810, 0], 180, Easy),
        (Swordsman, [-720, 1860, 0], 270, Hard),
        (Soldier, [740, 1300, 0], 180, Hard),
        (Soldier, [720, 1480, 0], 180, Normal),
        (Soldier, [200, 1620, 0], 200, Hard),
    ]);
    level.reinforcements(
        "steam",
        &[
            (Swordsman, [760, 1680, 0], 180, Easy),
            (Goblin, [-760, 1800, 0], 0, Easy),
            (Goblin, [780, 1900, 0], 200, Normal),
            (Swordsman, [496, 1130, 0], 0, Easy),
            (Brute, [300, 440, 0], 0, Normal),
            (Swordsman, [-500, 300, FIRST_GALLERY_Z], 90, Hard),
        ],
    );
}

fn upper_floors(level: &mut LevelBuilder) {
    level.items(&[
        (Health, [-500, -500, FIRST_GALLERY_Z]),
        (Health, [-1920, 1280, FIRST_GALLERY_Z]),
        (Shells, [-1860, 910, FIRST_GALLERY_Z]),
    ]);
    level.items(&[
        (Health, [-1150, 700, FIRST_GALLERY_Z]),
        (Health, [-1150, 1290, SECOND_GALLERY_Z]),
        (Rounds, [-500, 760, SECOND_GALLERY_Z]),
    ]);
    level.items(&[
        (Health, [760, 330, SECOND_GALLERY_Z]),
        (Health, [1540, -390, SECOND_GALLERY_Z]),
        (Bullets, [1540, 330, SECOND_GALLERY_Z]),
    ]);
    level.item(GoldKey, [1500, -30, SECOND_GALLERY_Z]).target("bins");
    level.guards(&[
        (Swordsman, [-1312, 420, FIRST_GALLERY_Z], 270, Easy),
        (Brute, [-1500, 1120, FIRST_GALLERY_Z], 290, Easy),
        (Soldier, [-1170, 980, SECOND_GALLERY_Z], 200, Easy),
        (Soldier, [-1780, 1220, FIRST_GALLERY_Z], 315, Normal),
        (Soldier, [-800, 760, SECOND_GALLERY_Z], 180, Normal),
        (Soldier, [0, 125, SECOND_GALLERY_Z], 150, Easy),
        (Soldier, [500, -250, SECOND_GALLERY_Z], 160, Normal),
        (Swordsman, [1050, -30, SECOND_GALLERY_Z], 180, Easy),
        (Soldier, [1290, 60, SECOND_GALLERY_Z], 180, Easy),
        (Swordsman, [1260, -200, SECOND_GALLERY_Z], 170, Hard),
        (Swordsman, [-1540, 760, FIRST_GALLERY_Z], 0, Hard),
        (Soldier, [-1300, 1100, FIRST_GALLERY_Z], 270, Hard),
    ]);
    level.ambushers(&[
        (Goblin, [-1840, 680, FIRST_GALLERY_Z], 0, Normal),
        (Goblin, [-1150, 1200, FIRST_GALLERY_Z], 225, Easy),
    ]);
    level.reinforcements(
        "bins",
        &[
            (Brute, [800, -30, SECOND_GALLERY_Z], 0, Easy),
            (Goblin, [1040, 320, SECOND_GALLERY_Z], 315, Easy),
            (Goblin, [1040, -380, SECOND_GALLERY_Z], 45, Normal),
            (Swordsman, [200, -500, SECOND_GALLERY_Z], 0, Normal),
        ],
    );
}

fn pithead(level: &mut LevelBuilder) {
    level.items(&[
        (Health, [500, -500, SECOND_GALLERY_Z]),
        (Shells, [0, -760, SECOND_GALLERY_Z]),
        (Rounds, [0, -1500, SECOND_GALLERY_Z]),
    ]);
    level.items(&[
        (Health, [-380, -1760, SECOND_GALLERY_Z]),
        (Health, [380, -1760, SECOND_GALLERY_Z]),
        (Health, [-380, -2400, SECOND_GALLERY_Z]),
    ]);
    level.items(&[(Health, [380, -2400, SECOND_GALLERY_Z]), (Bullets, [0, -2100, SECOND_GALLERY_Z])]);
    level.guards(&[(Soldier, [0, -1740, SECOND_GALLERY_Z], 90, Easy)]);
    level.trigger_once(aabb(-576..576, -1900..-1840, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 160), "pithead");
    level.wave(
        "pithead",
        "road",
        ["The ore road is open", "El camino de la mina está abierto"],
        &[
            (Brute, [-60, -2420, SECOND_GALLERY_Z], 90, Easy),
            (Brute, [300, -2340, SECOND_GALLERY_Z], 110, Normal),
            (Swordsman, [-320, -2300, SECOND_GALLERY_Z], 60, Easy),
            (Soldier, [120, -2460, SECOND_GALLERY_Z], 90, Easy),
            (Swordsman, [-240, -2420, SECOND_GALLERY_Z], 70, Hard),
            (Goblin, [380, -2220, SECOND_GALLERY_Z], 120, Hard),
        ],
    );
}
