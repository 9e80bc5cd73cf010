//! The enemies, kegs and supplies of each place, in the order in which the player meets them.

use super::customs::COURT_Z;
use super::lighthouse::TOP_Z;
use super::market::GROUND_Z;
use super::warehouse::GALLERY_Z;
use super::*;

pub fn build(level: &mut LevelBuilder) {
    pier_and_boatyard(level);
    market(level);
    warehouse(level);
    crane_quay(level);
    mole(level);
    customs(level);
}

fn pier_and_boatyard(level: &mut LevelBuilder) {
    level.monster(Soldier, [-1232, -200, 0], 90);
    level.ambushers(&[(Soldier, [-860, 220, 0], 0, Easy), (Goblin, [-680, 320, 0], 180, Hard)]);
    level.patrol(Soldier, &[[-1700, 230, 0], [-1420, 230, 0]]).not_on_easy();
    level.items(&[(Bullets, [-1136, -700, 0]), (SmallHealth, [-1750, 180, 0]), (Health, [-650, 340, 0])]);

    level.reinforcements(
        "shotgun",
        &[
            (Goblin, [-1430, 960, 0], 270, Easy),
            (Goblin, [-1720, 1050, GROUND_Z], 270, Easy),
            (Goblin, [-1430, 1060, GROUND_Z], 270, Normal),
        ],
    );
    level.items(&[(Bullets, [-1410, 450, 0]), (Health, [-1740, 1070, GROUND_Z])]);
}

fn market(level: &mut LevelBuilder) {
    level.ambushers(&[
        (Soldier, [-1700, 1540, GROUND_Z], 300, Easy),
        (Goblin, [-1480, 1520, GROUND_Z], 300, Hard),
        (Soldier, [-560, 1480, GROUND_Z], 180, Easy),
        (Soldier, [-640, 860, GROUND_Z], 130, Hard),
        (Swordsman, [-880, 1905, GROUND_Z], 270, Easy),
    ]);
    level.guards(&[(Soldier, [-1060, 860, GROUND_Z], 90, Normal)]);
    level.patrol(Soldier, &[[-420, 1450, GROUND_Z], [-420, 950, GROUND_Z]]);
    level.items(&[(SmallHealth, [-1760, 1370, GROUND_Z]), (Bullets, [-730, 1180, GROUND_Z + 8])]);
    level.items(&[(Health, [-696, 1900, GROUND_Z]), (Shells, [-1000, 1920, GROUND_Z])]);

    // The tavern's switch brings a patrol into the market, from both sides.
    level.reinforcements(
        "store",
        &[
            (Soldier, [-350, 1170, GROUND_Z], 180, Easy),
            (Soldier, [-480, 900, GROUND_Z], 120, Easy),
            (Soldier, [-844, 820, GROUND_Z], 90, Hard),
            (Soldier, [-1420, 1488, GROUND_Z], 0, Easy),
        ],
    );
    level.items(&[(SmallHealth, [-460, 820, GROUND_Z]), (Health, [-844, 720, GROUND_Z])]);
}

fn warehouse(level: &mut LevelBuilder) {
    level.powder_keg([-50, 860, 0]);
    level.powder_keg([440, 610, 0]);
    level.ambushers(&[
        (Soldier, [-90, 890, 0], 300, Easy),
        (Soldier, [0, 900, 0], 240, Easy),
        (Swordsman, [150, 1330, 0], 270, Easy),
        (Goblin, [630, 1000, 0], 180, Hard),
        (Soldier, [380, 590, 0], 130, Normal),
        (Soldier, [60, 510, GALLERY_Z], 60, Easy),
        (Soldier, [604, 700, GALLERY_Z], 160, Normal),
    ]);
    level.item(LightArmour, [-180, 476, GALLERY_Z]).target("armour");
    level.items(&[(Shells, [-190, 1360, 64]), (Health, [660, 1120, 0]), (SmallHealth, [-230, 460, 0])]);
    level.items(&[(Health, [660, 450, GALLERY_Z]), (Bullets, [300, 470, GALLERY_Z])]);
    level.reinforcements("loading", &[(Swordsman, [180, 330, 0], 90, Easy)]);
}

fn crane_quay(level: &mut LevelBuilder) {
    level.powder_keg([-480, 60, 0]);
    level.guards(&[(Soldier, [700, -30, 0], 160, Easy), (Soldier, [90, -470, 120], 70, Normal)]);
    level.patrol(Soldier, &[[1560, 120, 0], [1050, 160, 0]]);
    level.guards(&[(Soldier, [1330, 240, 0], 180, Normal), (Soldier, [-440, 120, 0], 0, Normal)]);
    level.items(&[(Health, [-150, -40, 0]), (Shells, [400, 140, 0]), (Health, [1660, 200, 0])]);

    level.trigger_once(aabb(240..352, -400..-340, 14..110), "aboard");
    level.reinforcements("aboard", &[(Harpy, [480, -600, 260], 150, Easy)]);
    level.items(&[(Bullets, [0, -476, 1]), (Health, [700, -540, 0])]);
    level.reinforcements(
        "mole",
        &[
            (Harpy, [420, -480, 240], 180, Normal),
            (Swordsman, [300, -120, 0], 270, Easy),
            (Soldier, [600, 120, 0], 250, Easy),
            (Soldier, [820, -100, 0], 200, Normal),
            (Goblin, [120, -100, 0], 300, Hard),
        ],
    );
}

fn mole(level: &mut LevelBuilder) {
    // These sentries stand beyond plain sight of the rifle, with their backs to it.
    level.ambushers(&[
        (Soldier, [1420, -1150, 0], 270, Easy),
        (Soldier, [1480, -1330, 0], 270, Easy),
        (Soldier, [1360, -1440, 0], 250, Normal),
    ]);
    level.powder_keg([1336, -760, 0]);
    level.items(&[(Rounds, [1500, -200, 0]), (Bullets, [1500, -950, 0]), (Rounds, [1440, -1480, 0])]);
    level.items(&[(Health, [1250, -1560, 0]), (Shells, [1600, -1520, 0]), (Health, [1310, -1800, TOP_Z])]);

    level.trigger_once(aabb(1300..1560, -900..-860, 0..96), "roost");
    level.reinforcements("roost", &[(Harpy, [1380, -1480, 300], 90, Easy), (Harpy, [1500, -1490, 360], 90, Normal)]);

    // The harpies appear at the height of the beam, and a party then comes down the mole.
    let beam = TOP_Z + 170;
    level.reinforcements(
        "key",
        &[
            (Harpy, [1700, -1700, beam], 180, Easy),
            (Harpy, [1690, -1800, beam], 170, Easy),
            (Harpy, [1670, -1610, beam - 40], 210, Easy),
            (Harpy, [1660, -1880, beam - 40], 150, Normal),
            (Harpy, [1720, -1750, beam - 70], 180, Normal),
            (Harpy, [1700, -1660, beam + 50], 190, Normal),
        ],
    );
    level.delay([1440, -1740, TOP_Z + 48], "key", 6, "party");
    level.reinforcements(
        "party",
        &[
            (Harpy, [1200, -1640, beam], 340, Hard),
            (Swordsman, [1440, -420, 0], 270, Easy),
            (Soldier, [1380, -300, 0], 270, Easy),
            (Soldier, [1480, -260, 0], 270, Normal),
        ],
    );
}

fn customs(level: &mut LevelBuilder) {
    // Unlocking the door brings enemies along the quay, behind the player.
    level.reinforcements("customs", &[(Soldier, [1640, 80, 0], 180, Easy), (Harpy, [640, 160, 220], 0, Hard)]);
    level.ambushers(&[
        (Soldier, [990, 1000, COURT_Z], 290, Easy),
        (Soldier, [1310, 1000, COURT_Z], 250, Hard),
        (Swordsman, [980, 880, 0], 270, Easy),
    ]);
    level.items(&[(Health, [960, 1044, COURT_Z]), (Shells, [1340, 1044, COURT_Z]), (Rounds, [1150, 1010, COURT_Z])]);

    level.item(LightArmour, [1150, 1150, COURT_Z]).only_on_hard();
    level.items(&[(Health, [1690, 1260, COURT_Z]), (Health, [970, 1140, COURT_Z])]);
    for [x, y] in [[1230, 1690], [1430, 1690]] {
        level.powder_keg([x, y, COURT_Z]);
    }
    level.trigger_once(aabb(936..1724, 1340..1380, COURT_Z..240), "gate");
    level.delay([1330, 1460, 200], "gate", 7, "barracks");
    level.reinforcements(
        "gate",
        &[
            (Soldier, [1294, 1930, COURT_Z], 270, Easy),
            (Soldier, [1366, 1930, COURT_Z], 270, Easy),
            (Swordsman, [1294, 1990, COURT_Z], 270, Hard),
            (Soldier, [1366, 1990, COURT_Z], 270, Normal),
            (Soldier, [1050, 1886, 360], 290, Hard),
        ],
    );
    level.wave(
        "barracks",
        "stair",
        ["The way to the town is open.", "El camino al pueblo está abierto."],
        &[
            (Swordsman, [880, 1460, COURT_Z], 0, Easy),
            (Soldier, [820, 1430, COURT_Z], 0, Easy),
            (Soldier, [1840, 1430, COURT_Z], 180, Easy),
            (Harpy, [1330, 1760, 420], 270, Easy),
            (Harpy, [1330, 1200, 420], 90, Hard),
        ],
    );
    level.items(&[
        (Shells, [1570, 1140, COURT_Z]),
        (Health, [980, 1780, COURT_Z]),
        (SmallHealth, [1680, 1780, COURT_Z]),
    ]);
    level.items(&[(Health, [1330, 2060, COURT_Z]), (Rounds, [1330, 1960, COURT_Z])]);
}
