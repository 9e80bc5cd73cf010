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
        (Health, [-500, 500, MIDDLE]),
        (Health, [1000, -570, 0]),
        (Health, [-500, 300, TOP]),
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
    level.items(&[(Health, [1550, 560, MIDDLE]), (Shells, [1250, 830, MIDDLE]), (Health, [830, 390, MIDDLE])]);
    level.item(SilverKey, [1450, 810, MIDDLE]).target("office");
    level.guards(&[
        (Brute, [-1312, 260, 0], 270, Easy),
        (Brute, [-1740, 330, 0], 315, Hard),
        (Soldier, [-1312, 200, MIDDLE], 270, Hard),
        (Swordsman, [960, -120, 0], 225, Hard),
        (Soldier, [-1680, 200, 0], 300, Easy),
        (Soldier, [-920, 200, 0], 240, Normal),
        (Soldier, [-1100, 0, MIDDLE], 250, Easy),
        (Swordsman, [-1660, -200, 0], 0, Easy),
        (Swordsman, [-200, 330, 0], 180, Easy),
        (Swordsman, [700, -264, 0], 180, Normal),
        (Soldier, [-300, -300, 0], 90, Easy),
        (Soldier, [120, 480, MIDDLE], 230, Easy),
        (Soldier, [840, 200, MIDDLE], 300, Normal),
        (Soldier, [-1000, -200, 0], 200, Hard),
        (Goblin, [330, 130, 0], 180, Easy),
        (Brute, [1600, -150, 0], 180, Easy),
        (Swordsman, [1290, -480, 0], 150, Easy),
        (Soldier, [1100, 150, 0], 240, Normal),
        (Soldier, [1500, 350, MIDDLE], 250, Easy),
        (Goblin, [1500, 150, 0], 200, Normal),
        (Brute, [1100, 370, 0], 270, Hard),
    ]);
    level.ambushers(&[(Swordsman, [1160, 600, MIDDLE], 0, Easy), (Soldier, [1550, 800, MIDDLE], 220, Hard)]);
    level.reinforcements(
        "office",
        &[
            (Goblin, [1000, 380, MIDDLE], 0, Easy),
            (Goblin, [1600, 380, MIDDLE], 180, Normal),
            (Swordsman, [840, 100, MIDDLE], 90, Easy),
        ],
    );
}

fn cavern(level: &mut LevelBuilder) {
    level.items(&[(Rounds, [-380, 1070, MIDDLE]), (Health, [-960, 1090, 0]), (Health, [-820, 1960, 0])]);
    level.items(&[(Health, [-220, 1940, 0]), (Shells, [250, 1940, 0]), (Health, [800, 1200, 0])]);
    level.items(&[(Bullets, [200, 1090, 0]), (SmallHealth, [250, 1570, 0]), (Health, [500, 500, MIDDLE])]);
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
            (Swordsman, [-500, 300, MIDDLE], 90, Hard),
        ],
    );
}

fn upper_floors(level: &mut LevelBuilder) {
    level.items(&[(Health, [-500, -500, MIDDLE]), (Health, [-1920, 1280, MIDDLE]), (Shells, [-1860, 910, MIDDLE])]);
    level.items(&[(Health, [-1150, 700, MIDDLE]), (Health, [-1150, 1290, TOP]), (Rounds, [-500, 760, TOP])]);
    level.items(&[(Health, [760, 330, TOP]), (Health, [1540, -390, TOP]), (Bullets, [1540, 330, TOP])]);
    level.item(GoldKey, [1500, -30, TOP]).target("bins");
    level.guards(&[
        (Swordsman, [-1312, 420, MIDDLE], 270, Easy),
        (Brute, [-1500, 1120, MIDDLE], 290, Easy),
        (Soldier, [-1170, 980, TOP], 200, Easy),
        (Soldier, [-1780, 1220, MIDDLE], 315, Normal),
        (Soldier, [-800, 760, TOP], 180, Normal),
        (Soldier, [0, 125, TOP], 150, Easy),
        (Soldier, [500, -250, TOP], 160, Normal),
        (Swordsman, [1050, -30, TOP], 180, Easy),
        (Soldier, [1290, 60, TOP], 180, Easy),
        (Swordsman, [1260, -200, TOP], 170, Hard),
        (Swordsman, [-1540, 760, MIDDLE], 0, Hard),
        (Soldier, [-1300, 1100, MIDDLE], 270, Hard),
    ]);
    level.ambushers(&[(Goblin, [-1840, 680, MIDDLE], 0, Normal), (Goblin, [-1150, 1200, MIDDLE], 225, Easy)]);
    level.reinforcements(
        "bins",
        &[
            (Brute, [800, -30, TOP], 0, Easy),
            (Goblin, [1040, 320, TOP], 315, Easy),
            (Goblin, [1040, -380, TOP], 45, Normal),
            (Swordsman, [200, -500, TOP], 0, Normal),
        ],
    );
}

fn pithead(level: &mut LevelBuilder) {
    level.items(&[(Health, [500, -500, TOP]), (Shells, [0, -760, TOP]), (Rounds, [0, -1500, TOP])]);
    level.items(&[(Health, [-380, -1760, TOP]), (Health, [380, -1760, TOP]), (Health, [-380, -2400, TOP])]);
    level.items(&[(Health, [380, -2400, TOP]), (Bullets, [0, -2100, TOP])]);
    level.guards(&[(Soldier, [0, -1740, TOP], 90, Easy)]);
    level.trigger_once(at(-576..576, -1900..-1840, TOP..TOP + 160), "pithead");
    level.wave(
        "pithead",
        "road",
        ["The ore road is open", "El camino de la mina está abierto"],
        &[
            (Brute, [-60, -2420, TOP], 90, Easy),
            (Brute, [300, -2340, TOP], 110, Normal),
            (Swordsman, [-320, -2300, TOP], 60, Easy),
            (Soldier, [120, -2460, TOP], 90, Easy),
            (Swordsman, [-240, -2420, TOP], 70, Hard),
            (Goblin, [380, -2220, TOP], 120, Hard),
        ],
    );
}
