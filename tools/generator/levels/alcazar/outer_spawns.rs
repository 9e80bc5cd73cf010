//! The monsters and items of the outer works, in the order that they are met.

use super::*;

pub fn populate(level: &mut LevelBuilder) {
    road(level);
    moat(level);
    dungeon(level);
    bailey(level);
    ramparts(level);
}

fn road(level: &mut LevelBuilder) {
    level.items(&[(Shotgun, [-832, -2300, 0]), (Knife, [-832, -2200, 0]), (Rifle, [-640, -2128, 0])]);
    level.items(&[(Rounds, [-60, -2040, 0]), (MachineGun, [230, -1790, 0]), (Health, [360, -1800, 0])]);
    level.guards(&[
        (Soldier, [-380, -2090, 0], 20, Easy),
        (Soldier, [0, -1620, 0], 270, Easy),
        (Swordsman, [200, -1900, 0], 200, Easy),
        (Sniper, [330, -1312, RAMPART_Z], 235, Hard),
    ]);
}

fn moat(level: &mut LevelBuilder) {
    level.item(HeavyArmour, [640, -1560, MOAT_Z]).only_on_hard();

    level.items(&[(Bullets, [680, -1500, MOAT_Z]), (Health, [-1230, -900, MOAT_Z])]);
    level.guards(&[(Eel, [500, -1420, MOAT_Z], 270, Easy)]);
    level.trigger_once(aabb(-640..-600, -1728..-1344, MOAT_Z..0), "moat");
    level.reinforcements(
        "moat",
        &[
            (Eel, [-380, -1450, MOAT_Z], 180, Easy),
            (Eel, [-800, -1620, MOAT_Z], 0, Easy),
            (Eel, [-800, -1420, MOAT_Z], 0, Easy),
            (Eel, [-380, -1620, MOAT_Z], 180, Normal),
            (Harpy, [-800, -1560, 20], 0, Easy),
            (Harpy, [-400, -1560, 20], 180, Normal),
            (Grenadier, [-1000, -1540, MOAT_Z], 0, Normal),
        ],
    );
}

fn dungeon(level: &mut LevelBuilder) {
    level.items(&[(Health, [-980, -530, MOAT_Z]), (Bullets, [-980, -1130, MOAT_Z]), (Health, [-530, -1130, MOAT_Z])]);
    level.items(&[(GrenadeWeapon, [-700, -760, MOAT_Z])]);
    level.trigger_once(aabb(-900..-860, -1184..-480, MOAT_Z..-32), "dungeon");
    level.reinforcements(
        "dungeon",
        &[
            (Goblin, [-900, -540, MOAT_Z], 270, Easy),
            (Wraith, [-810, -540, MOAT_Z], 270, Easy),
            (Wraith, [-810, -1120, MOAT_Z], 90, Normal),
            (Soldier, [-620, -780, MOAT_Z], 180, Normal),
            (Brute, [-600, -900, MOAT_Z], 160, Easy),
            (Swordsman, [-1180, -750, MOAT_Z], 0, Normal),
        ],
    );
}

fn bailey(level: &mut LevelBuilder) {
    level.items(&[(Health, [870, -990, 0]), (Shells, [870, -830, 0]), (Health, [-870, -840, 0])]);
    level.items(&[(Health, [-330, -1140, 0]), (Rounds, [-100, -820, 0]), (Health, [-200, -1060, 0])]);
    level.items(&[(Health, [-600, -380, 0]), (Bullets, [420, -660, 0]), (Health, [-300, -400, 0])]);
    level.monster(Lookout, [700, -640, 0], 180).named("bailey");
    level.trigger_once(aabb(-280..-250, -1000..-896, -64..64), "bailey");
    level.powder_keg([720, -1130, 0]);
    level.guards(&[
        (Swordsman, [0, -480, 0], 270, Easy),
        (Soldier, [560, -960, 0], 180, Easy),
        (Soldier, [-420, -520, 0], 300, Easy),
    ]);
    level.reinforcements(
        "bailey_alarm",
        &[
            (Swordsman, [850, -900, 0], 180, Easy),
            (Swordsman, [-490, -240, 0], 270, Normal),
            (Brute, [0, -1200, 0], 90, Easy),
            (Soldier, [850, -800, 0], 180, Normal),
            (Grenadier, [-400, -700, 0], 330, Normal),
            (Harpy, [0, -760, 300], 270, Normal),
            (Sniper, [-800, -700, 0], 345, Normal),
            (Soldier, [-620, -900, 0], 0, Hard),
        ],
    );
}

fn ramparts(level: &mut LevelBuilder) {
    level.item(MegaHealth, [-1008, -380, RAMPART_Z]).only_on_hard();
    level.item(HeavyArmour, [-700, -1264, RAMPART_Z]).only_on_hard();

    let items = [
        (Health, -1080, -440),
        (LightArmour, -930, -400),
        (Rounds, -1080, -1340),
        (Health, -940, -1340),
        (Health, -170, -1170),
        (Health, 170, -1170),
        (Shells, -60, -1170),
        (Bullets, 60, -1170),
        (Health, 1080, -1340),
        (Shells, 940, -1340),
        (Health, 1008, -1160),
        (Health, -1008, -1060),
        (Health, 930, -390),
    ];
    level.items(&items.map(|(item, x, y)| (item, [x, y, RAMPART_Z])));
    level.item(SilverKey, [1008, -420, RAMPART_Z]).target("silver");
    level.ambushers(&[(Swordsman, [-1060, -1280, RAMPART_Z], 45, Easy), (Soldier, [-60, -1280, RAMPART_Z], 0, Easy)]);
    level.trigger_once(aabb(-1088..-928, -820..-780, RAMPART_Z..RAMPART_Z + 128), "west_wall");
    level.reinforcements(
        "west_wall",
        &[
            (Harpy, [-760, -760, RAMPART_Z + 130], 180, Easy),
            (Harpy, [-1220, -800, RAMPART_Z + 130], 0, Easy),
            (Harpy, [-780, -980, RAMPART_Z + 160], 135, Normal),
            (Sniper, [-420, -1216, RAMPART_Z], 140, Normal),
            (Grenadier, [-1008, -1180, RAMPART_Z], 90, Normal),
            (Swordsman, [-1008, -470, RAMPART_Z], 270, Normal),
        ],
    );
    level.reinforcements(
        "winch",
        &[
            (Swordsman, [320, -1250, RAMPART_Z], 180, Easy),
            (Wraith, [-170, -1250, RAMPART_Z], 0, Easy),
            (Wraith, [150, -1220, RAMPART_Z], 220, Normal),
            (Soldier, [0, -1170, RAMPART_Z], 270, Hard),
            (Goblin, [-400, -1280, RAMPART_Z], 0, Normal),
            (Swordsman, [420, -1280, RAMPART_Z], 180, Normal),
            (Soldier, [700, -1260, RAMPART_Z], 180, Easy),
        ],
    );
    level.trigger_once(aabb(928..1088, -900..-860, RAMPART_Z..RAMPART_Z + 128), "east_wall");
    level.reinforcements(
        "east_wall",
        &[
            (Brute, [1008, -600, RAMPART_Z], 270, Easy),
            (Grenadier, [1008, -480, RAMPART_Z], 270, Easy),
            (Wraith, [1008, -1140, RAMPART_Z], 90, Easy),
            (Soldier, [1008, -1220, RAMPART_Z], 90, Hard),
            (Harpy, [780, -860, RAMPART_Z + 130], 0, Normal),
            (Harpy, [800, -1000, RAMPART_Z + 160], 45, Normal),
        ],
    );
}
