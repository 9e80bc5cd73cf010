//! The Alcázar's monsters and items, in the order that they are met.

use super::*;

pub fn populate(level: &mut LevelBuilder) {
    moat(level);
    bailey(level);
    ramparts(level);
    palace(level);
    keep(level);
    last_stand(level);
}

fn moat(level: &mut LevelBuilder) {
    level.items(&[(Shotgun, [-832, -2240, 0]), (Rifle, [-60, -2040, 0]), (Health, [360, -1800, 0])]);
    level.items(&[(Health, [-980, -530, MOAT_Z]), (Bullets, [-980, -1130, MOAT_Z]), (Health, [-530, -1130, MOAT_Z])]);
    level.guards(&[
        (Soldier, [0, -1620, 0], 270, Easy),
        (Swordsman, [200, -1900, 0], 270, Easy),
        (Soldier, [-200, -1820, 0], 90, Normal),
        (Goblin, [800, -1500, MOAT_Z], 180, Easy),
        (Goblin, [1220, -1000, MOAT_Z], 270, Hard),
        (Swordsman, [-820, -1520, MOAT_Z], 0, Hard),
        (Goblin, [-420, -1560, MOAT_Z], 0, Easy),
        (Goblin, [-600, -1480, MOAT_Z], 0, Normal),
        (Goblin, [-1240, -1500, MOAT_Z], 0, Easy),
        (Swordsman, [-1220, -980, MOAT_Z], 270, Easy),
    ]);
    level.ambushers(&[
        (Goblin, [-920, -540, MOAT_Z], 270, Easy),
        (Goblin, [-900, -1120, MOAT_Z], 90, Normal),
        (Brute, [-580, -900, MOAT_Z], 180, Easy),
        (Soldier, [-600, -560, MOAT_Z], 210, Easy),
    ]);
}

fn bailey(level: &mut LevelBuilder) {
    level.items(&[(Health, [870, -990, 0]), (Shells, [870, -830, 0]), (Health, [-870, -840, 0])]);
    level.items(&[
        (Health, [-330, -1140, 0]),
        (Health, [780, -380, 0]),
        (Health, [-780, -380, 0]),
        (Health, [-1230, -620, MOAT_Z]),
        (SmallHealth, [0, -1200, 0]),
    ]);
    level.guards(&[
        (Lookout, [200, -700, 0], 200, Easy),
        (Swordsman, [120, -1020, 0], 180, Hard),
        (Soldier, [-760, -1000, 0], 0, Hard),
        (Swordsman, [0, -480, 0], 270, Easy),
        (Swordsman, [-560, -680, 0], 330, Normal),
        (Soldier, [560, -960, 0], 180, Easy),
        (Soldier, [-420, -420, 0], 300, Easy),
    ]);
    level.reinforcements(
        "bailey_alarm",
        &[
            (Swordsman, [850, -900, 0], 180, Easy),
            (Soldier, [850, -740, 0], 180, Normal),
            (Brute, [640, -1080, 0], 135, Hard),
        ],
    );
}

fn ramparts(level: &mut LevelBuilder) {
    level.items(&[
        (Health, [-1080, -440, RAMPART_Z]),
        (Rounds, [-1080, -1340, RAMPART_Z]),
        (Health, [-170, -1170, RAMPART_Z]),
    ]);
    level.items(&[
        (Shells, [170, -1170, RAMPART_Z]),
        (Health, [1080, -1340, RAMPART_Z]),
        (Health, [930, -390, RAMPART_Z]),
    ]);
    level.item(SilverKey, [1070, -440, RAMPART_Z]).target("silver");
    level.guards(&[
        (Soldier, [-990, -860, RAMPART_Z], 90, Easy),
        (Swordsman, [-1020, -1020, RAMPART_Z], 90, Hard),
        (Soldier, [980, -420, RAMPART_Z], 270, Hard),
        (Soldier, [-520, -1240, RAMPART_Z], 180, Easy),
        (Soldier, [-360, -1280, RAMPART_Z], 180, Normal),
        (Soldier, [600, -1240, RAMPART_Z], 180, Easy),
        (Soldier, [740, -1280, RAMPART_Z], 180, Normal),
        (Brute, [1008, -680, RAMPART_Z], 270, Easy),
    ]);
    level.ambushers(&[
        (Swordsman, [-1060, -1280, RAMPART_Z], 45, Easy),
        (Swordsman, [-60, -1180, RAMPART_Z], 200, Normal),
        (Swordsman, [120, -1280, RAMPART_Z], 180, Hard),
        (Goblin, [1070, -1200, RAMPART_Z], 200, Normal),
    ]);
    level.reinforcements(
        "winch",
        &[(Swordsman, [440, -1264, RAMPART_Z], 180, Easy), (Goblin, [-440, -1290, RAMPART_Z], 0, Normal)],
    );
    level.reinforcements("silver", &[(Goblin, [490, -230, 0], 0, Easy), (Swordsman, [300, -560, 0], 45, Normal)]);
}

fn palace(level: &mut LevelBuilder) {
    level.items(&[
        (Health, [-150, -210, 0]),
        (Bullets, [150, -210, 0]),
        (Health, [490, 560, 0]),
        (Health, [-490, 560, 0]),
    ]);
    level.items(&[(Health, [-1230, 224, 0]), (Shells, [-780, 1540, 64]), (Health, [-780, 1450, 64])]);
    level.items(&[(Health, [-1420, 700, 0]), (Health, [1420, 90, 0]), (Rounds, [1420, 1220, 48])]);
    level.items(&[
        (Health, [760, 1220, 48]),
        (Health, [760, 560, 0]),
        (Health, [-700, 330, 0]),
        (Health, [-330, 1040, 0]),
        (Health, [330, 1040, 0]),
        (Health, [1000, 1460, 48]),
        (Shells, [1170, 1460, 48]),
    ]);
    level.item(GoldKey, [1088, 1420, 48]).target("treasury");
    level.guards(&[
        (Swordsman, [-240, 500, 0], 270, Easy),
        (Brute, [1088, 860, 0], 270, Hard),
        (Soldier, [-1088, 1460, 64], 270, Hard),
        (Soldier, [800, 480, 0], 270, Hard),
        (Swordsman, [1350, 240, 0], 180, Hard),
        (Swordsman, [240, 620, 0], 270, Normal),
        (Soldier, [0, 930, 0], 270, Easy),
        (Soldier, [470, 760, 0], 240, Easy),
        (Soldier, [-470, 780, 0], 300, Easy),
        (Soldier, [-860, 1400, 64], 240, Easy),
        (Soldier, [-1360, 1400, 64], 290, Normal),
        (Swordsman, [-860, 950, 0], 200, Easy),
        (Swordsman, [-1310, 960, 0], 270, Hard),
        (Swordsman, [1088, 700, 0], 270, Easy),
        (Soldier, [1380, 560, 0], 200, Easy),
        (Soldier, [860, 1140, 48], 270, Normal),
        (Soldier, [1320, 1140, 48], 250, Easy),
    ]);
    level.ambushers(&[
        (Goblin, [-960, 224, -16], 0, Easy),
        (Goblin, [-1220, 100, 0], 0, Easy),
        (Goblin, [-900, 460, 0], 315, Normal),
        (Goblin, [-940, -10, 0], 45, Easy),
    ]);
    level.reinforcements(
        "throne",
        &[
            (Brute, [-1088, 740, 0], 90, Easy),
            (Goblin, [-780, 720, 0], 120, Normal),
            (Goblin, [-1320, 720, 0], 60, Easy),
        ],
    );
    level.reinforcements(
        "treasury",
        &[
            (Brute, [1088, 560, 0], 90, Easy),
            (Swordsman, [790, 700, 0], 70, Easy),
            (Swordsman, [1390, 780, 0], 110, Normal),
            (Brute, [1088, 300, 0], 90, Hard),
        ],
    );
}

fn keep(level: &mut LevelBuilder) {
    level.items(&[(Health, [460, 1860, 0]), (Health, [-460, 1200, 0]), (Shells, [370, 1370, ARMOURY_Z])]);
    level.items(&[(Rounds, [370, 1630, ARMOURY_Z]), (Health, [-300, 1860, ARMOURY_Z]), (Health, [0, 1200, ARMOURY_Z])]);
    level.guards(&[
        (Swordsman, [-330, 1520, 0], 300, Easy),
        (Swordsman, [330, 1520, 0], 240, Normal),
        (Soldier, [0, 1720, 0], 270, Easy),
        (Brute, [340, 1700, 0], 250, Hard),
        (Goblin, [-300, 1700, ARMOURY_Z], 0, Hard),
        (Soldier, [-60, 1400, ARMOURY_Z], 45, Easy),
        (Swordsman, [280, 1260, ARMOURY_Z], 90, Easy),
    ]);
}

fn last_stand(level: &mut LevelBuilder) {
    level.items(&[
        (Health, [600, 1300, KEEP_ROOF_Z]),
        (Health, [600, 2160, KEEP_ROOF_Z]),
        (Health, [-600, 2160, KEEP_ROOF_Z]),
    ]);
    level.items(&[
        (Health, [-600, 1500, KEEP_ROOF_Z]),
        (Shells, [600, 1730, KEEP_ROOF_Z]),
        (Shells, [-600, 1860, KEEP_ROOF_Z]),
    ]);
    level.items(&[
        (Bullets, [0, 2300, KEEP_ROOF_Z]),
        (Bullets, [200, 1160, KEEP_ROOF_Z]),
        (Rounds, [-200, 1160, KEEP_ROOF_Z]),
    ]);
    level.items(&[(Health, [240, 2300, KEEP_ROOF_Z]), (Health, [-240, 2300, KEEP_ROOF_Z])]);
    level
        .trigger_once(aabb(-560..-340, 1200..1340, KEEP_ROOF_Z..KEEP_ROOF_Z + 96), "first_wave")
        .message(["The fog gathers round the bell", "La niebla se cierra sobre la campana"]);
    level.wave(
        "first_wave",
        "second_wave",
        ["Steel rings in the fog", "Suena acero en la niebla"],
        &[
            (Goblin, [300, 1300, KEEP_ROOF_Z], 180, Easy),
            (Goblin, [-300, 2100, KEEP_ROOF_Z], 270, Easy),
            (Goblin, [320, 1720, KEEP_ROOF_Z], 220, Easy),
            (Goblin, [540, 1400, KEEP_ROOF_Z], 180, Normal),
            (Soldier, [160, 1420, KEEP_ROOF_Z], 190, Easy),
            (Goblin, [-560, 2060, KEEP_ROOF_Z], 270, Easy),
            (Goblin, [200, 2100, KEEP_ROOF_Z], 220, Hard),
        ],
    );
    level.wave(
        "second_wave",
        "third_wave",
        ["The leads shake", "Tiembla la azotea"],
        &[
            (Swordsman, [520, 2220, KEEP_ROOF_Z], 225, Easy),
            (Swordsman, [-500, 2220, KEEP_ROOF_Z], 315, Easy),
            (Swordsman, [500, 1240, KEEP_ROOF_Z], 135, Normal),
            (Soldier, [560, 1840, KEEP_ROOF_Z], 180, Easy),
            (Soldier, [-280, 1980, KEEP_ROOF_Z], 270, Normal),
            (Swordsman, [120, 2260, KEEP_ROOF_Z], 270, Hard),
            (Soldier, [-280, 1480, KEEP_ROOF_Z], 0, Hard),
        ],
    );
    level.wave(
        "third_wave",
        "bell",
        ["The bell is free. Ring it!", "La campana está libre. ¡Tócala!"],
        &[
            (Brute, [-140, 2240, KEEP_ROOF_Z], 270, Easy),
            (Brute, [540, 1620, KEEP_ROOF_Z], 180, Easy),
            (Brute, [-160, 1320, KEEP_ROOF_Z], 0, Normal),
            (Goblin, [340, 2180, KEEP_ROOF_Z], 225, Easy),
            (Goblin, [-340, 2260, KEEP_ROOF_Z], 300, Hard),
            (Soldier, [380, 1180, KEEP_ROOF_Z], 135, Normal),
            (Brute, [-480, 1860, KEEP_ROOF_Z], 0, Hard),
        ],
    );
}
