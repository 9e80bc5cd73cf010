//! The enemies, kegs and supplies of each place, in the order in which the player meets them.
//!
//! Each lookout has his back to the way in, and his bell opens a guardhouse that otherwise stays shut.

use super::church::BELFRY_Z;
use super::plaza::BALCONY_Z;
use super::roofs::{ALLEY_Z, GALLERY_Z, ROOFS_Z};
use super::well::{COURT_Z, TERRACE_Z};
use super::*;

pub fn build(level: &mut LevelBuilder) {
    streets(level);
    church(level);
    plaza(level);
    lanes(level);
    muster(level);
    roofs(level);
    well(level);
}

fn streets(level: &mut LevelBuilder) {
    level.ambushers(&[(Soldier, [-1460, -1530, 0], 45, Easy)]);
    level.guards(&[(Lookout, [-1636, -900, 0], 90, Easy)]);
    level.reinforcements(
        "street_bell",
        &[(Swordsman, [-1710, -540, 64], 0, Easy), (Soldier, [-1764, -570, 64], 0, Normal)],
    );
    level.items(&[(Bullets, [-1690, -1660, 0]), (SmallHealth, [-1470, -600, 64])]);

    level.guards(&[(Soldier, [-1400, 200, PLAZA_Z], 80, Easy), (Lookout, [-1310, -156, PLAZA_Z], 0, Easy)]);
    level.reinforcements(
        "square_bell",
        &[
            (Swordsman, [-1440, 444, PLAZA_Z], 270, Easy),
            (Soldier, [-1480, 500, PLAZA_Z], 270, Easy),
            (Soldier, [-1400, 500, PLAZA_Z], 270, Normal),
        ],
    );
    level.items(&[(Health, [-1280, 370, PLAZA_Z]), (SmallHealth, [-860, 350, BELFRY_Z])]);
    level.item(LightArmour, [-1040, 340, BELFRY_Z]).only_on_hard();
}

fn church(level: &mut LevelBuilder) {
    level.ambushers(&[(Goblin, [-864, 340, PLAZA_Z + 128], 270, Normal)]);
    level.trigger_once(aabb(-1900..-1860, -134..346, PLAZA_Z..PLAZA_Z + 96), "nave");
    level.reinforcements("nave", &[(Brute, [-2460, 106, PLAZA_Z + 16], 0, Easy)]);
    // The altar's switch brings enemies down both aisles, and in at the door.
    level.reinforcements(
        "plaza",
        &[
            (Swordsman, [-2060, 296, PLAZA_Z], 180, Easy),
            (Swordsman, [-2060, -84, PLAZA_Z], 180, Hard),
            (Soldier, [-1880, 70, PLAZA_Z], 180, Easy),
            (Soldier, [-1880, 150, PLAZA_Z], 180, Normal),
        ],
    );
    level.items(&[
        (Health, [-2520, 300, PLAZA_Z]),
        (Health, [-1870, -90, PLAZA_Z]),
        (Shells, [-2470, 190, PLAZA_Z + 16]),
    ]);
}

fn plaza(level: &mut LevelBuilder) {
    level.reinforcements("plaza", &[(Grenadier, [-420, 298, BALCONY_Z], 230, Easy)]);
    level.guards(&[
        (Lookout, [-220, -490, PLAZA_Z], 270, Easy),
        (Soldier, [300, -200, PLAZA_Z], 170, Normal),
        (Soldier, [300, 160, PLAZA_Z], 190, Normal),
    ]);
    level.reinforcements(
        "plaza_bell",
        &[
            (Swordsman, [-682, 444, PLAZA_Z], 270, Easy),
            (Soldier, [-720, 500, PLAZA_Z], 270, Easy),
            (Swordsman, [-644, 500, PLAZA_Z], 270, Normal),
        ],
    );
    level.items(&[(Health, [-480, -480, PLAZA_Z]), (Health, [-760, 120, PLAZA_Z])]);
    level.items(&[
        (Shells, [-460, 360, PLAZA_Z]),
        (Health, [360, 130, PLAZA_Z]),
        (Rounds, [340, -140, PLAZA_Z]),
        (Bullets, [-100, 360, PLAZA_Z]),
    ]);
}

fn lanes(level: &mut LevelBuilder) {
    level.guards(&[
        (Soldier, [200, -1500, 0], 90, Easy),
        (Lookout, [-270, -1280, 0], 330, Easy),
        (Soldier, [-420, -960, 0], 0, Normal),
    ]);
    level.reinforcements(
        "lanes_bell",
        &[
            (Swordsman, [-360, -1644, 0], 90, Easy),
            (Soldier, [-400, -1700, 0], 90, Easy),
            (Grenadier, [-360, -1572, BALCONY_RISE], 90, Normal),
        ],
    );
    // The key stands between a guardhouse and the mouth of a lane.
    level.reinforcements(
        "gold",
        &[
            (Brute, [-1100, -1000, 0], 0, Easy),
            (Swordsman, [-940, -1540, 0], 0, Easy),
            (Soldier, [-1000, -1560, 0], 0, Normal),
            (Soldier, [-860, -940, 0], 260, Hard),
        ],
    );
    level.items(&[(Health, [-280, -1400, 0]), (Rounds, [-740, -940, 0]), (Health, [-800, -940, 0])]);
    level.items(&[(Rounds, [-1010, -1350, 0]), (Shells, [-670, -836, 0]), (Health, [-600, -940, 0])]);
}

/// The fight for the plaza comes from all sides. The short cut from the lanes sets it off, or else the gold door does.
fn muster(level: &mut LevelBuilder) {
    level.trigger_once(aabb(-726..-614, -600..-580, 0..264), "muster").named("return").with_key("delay", 2.5);
    level.items(&[(Rounds, [-670, -480, PLAZA_Z]), (Rounds, [300, -10, PLAZA_Z])]);
    let balcony = PLAZA_Z + BALCONY_RISE;
    for [x, y] in [[370, -490], [370, 370]] {
        level.powder_keg([x, y, PLAZA_Z]);
    }
    level.wave(
        "muster",
        "patio",
        ["The plaza is yours. The bars rise.", "La plaza es tuya. Se alza la reja."],
        &[
            (Soldier, [-906, -344, PLAZA_Z], 0, Easy),
            (Soldier, [-906, -264, PLAZA_Z], 0, Normal),
            (Soldier, [-20, 296, BALCONY_Z], 240, Hard),
            (Brute, [448, -400, PLAZA_Z], 180, Easy),
            (Soldier, [500, -440, PLAZA_Z], 180, Normal),
            (Soldier, [500, -360, PLAZA_Z], 180, Normal),
            (Swordsman, [280, 444, PLAZA_Z], 270, Easy),
            (Soldier, [240, 500, PLAZA_Z], 270, Easy),
            (Grenadier, [372, -400, balcony], 120, Easy),
            (Grenadier, [280, 372, balcony], 270, Normal),
            (Soldier, [-300, 296, BALCONY_Z], 300, Easy),
            (Grenadier, [-776, -304, balcony], 0, Normal),
            (Harpy, [-100, 200, PLAZA_Z + 320], 250, Normal),
        ],
    );
}

fn roofs(level: &mut LevelBuilder) {
    // The patio is empty until the player is well inside.
    level.trigger_once(aabb(860..900, -330..310, PLAZA_Z..PLAZA_Z + 96), "galleries");
    level.reinforcements(
        "galleries",
        &[
            (Swordsman, [1230, 240, PLAZA_Z], 180, Easy),
            (Goblin, [560, -10, PLAZA_Z], 0, Hard),
            (Soldier, [1240, -100, PLAZA_Z], 180, Normal),
            (Soldier, [730, 230, PLAZA_Z], 320, Normal),
            (Grenadier, [1190, -80, GALLERY_Z], 180, Easy),
            (Soldier, [976, 204, GALLERY_Z], 270, Easy),
        ],
    );
    level.items(&[
        (Health, [830, -280, PLAZA_Z]),
        (Shells, [1230, -260, GALLERY_Z]),
        (SmallHealth, [1230, 200, GALLERY_Z]),
    ]);

    level.guards(&[
        (Grenadier, [1300, 1470, ROOFS_Z], 270, Easy),
        (Soldier, [900, 1300, ROOFS_Z], 320, Easy),
        (Harpy, [1500, 1200, ROOFS_Z + 200], 230, Easy),
        (Harpy, [900, 1100, ROOFS_Z + 220], 320, Normal),
    ]);
    level.ambushers(&[(Swordsman, [1070, 1400, ALLEY_Z], 270, Hard)]);
    level.reinforcements(
        "key",
        &[
            (Harpy, [1020, 1120, ROOFS_Z + 200], 130, Easy),
            (Harpy, [1160, 1450, ROOFS_Z + 220], 180, Normal),
            (Harpy, [1080, 1280, ROOFS_Z + 160], 160, Easy),
            (Harpy, [1280, 1300, ROOFS_Z + 260], 170, Normal),
            (Harpy, [1200, 1100, ROOFS_Z + 260], 140, Normal),
            (Grenadier, [1300, 1220, ROOFS_Z], 160, Normal),
            (Soldier, [1200, 1500, ROOFS_Z], 180, Easy),
            (Soldier, [1180, 1330, ROOFS_Z], 170, Normal),
        ],
    );
    level.items(&[(Bullets, [1600, 960, ROOFS_Z]), (Health, [1600, 1520, ROOFS_Z]), (Health, [680, 1240, ROOFS_Z])]);

    level.ambushers(&[(Soldier, [300, 610, BALCONY_Z], 180, Easy)]);
    level.reinforcements(
        "hall",
        &[(Harpy, [0, -250, PLAZA_Z + 300], 110, Easy), (Harpy, [-500, -100, PLAZA_Z + 300], 60, Hard)],
    );
    level.items(&[(Health, [-290, 610, BALCONY_Z]), (Rounds, [0, 690, BALCONY_Z + 30])]);
}

fn well(level: &mut LevelBuilder) {
    level.items(&[(Shells, [-164, 740, PLAZA_Z]), (Rounds, [-230, 660, PLAZA_Z]), (Health, [-164, 680, PLAZA_Z])]);
    level.item(LightArmour, [-230, 710, PLAZA_Z]).only_on_hard();
    level.guards(&[
        (Soldier, [-320, 1540, COURT_Z], 110, Easy),
        (Lookout, [160, 1420, COURT_Z], 290, Easy),
        (Grenadier, [-760, 1760, TERRACE_Z], 60, Normal),
    ]);
    level.reinforcements(
        "well_bell",
        &[
            (Swordsman, [244, 1500, COURT_Z], 180, Easy),
            (Swordsman, [300, 1460, COURT_Z], 180, Normal),
            (Soldier, [300, 1540, COURT_Z], 180, Hard),
        ],
    );
    level.reinforcements(
        "well",
        &[
            (Brute, [-320, 2080, COURT_Z], 270, Easy),
            (Brute, [-350, 2170, COURT_Z], 270, Hard),
            (Harpy, [-600, 1400, COURT_Z + 280], 90, Normal),
            (Soldier, [-480, 1560, COURT_Z], 130, Normal),
            (Swordsman, [-280, 2170, COURT_Z], 270, Normal),
            (Grenadier, [120, 1700, COURT_Z], 180, Easy),
        ],
    );
    level.powder_keg([-450, 1950, COURT_Z]);
    level.items(&[(Health, [-860, 1950, TERRACE_Z]), (Rounds, [-860, 1880, TERRACE_Z])]);
    level.items(&[(SmallHealth, [-240, 2200, COURT_Z]), (Health, [-400, 2080, COURT_Z])]);
}
