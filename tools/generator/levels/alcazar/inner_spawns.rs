//! The monsters and items of the palace and the keep, in the order that they are met.

use super::*;

pub fn populate(level: &mut LevelBuilder) {
    pool_court(level);
    baths(level);
    garden(level);
    throne_hall(level);
    keep(level);
}

fn pool_court(level: &mut LevelBuilder) {
    level.items(&[(Health, [-150, -210, 0]), (Bullets, [150, -210, 0]), (Rounds, [150, -90, 0])]);
    level.item(LightArmour, [-150, -90, 0]).only_on_hard();
    level.items(&[(Health, [490, 560, 0]), (Health, [-490, 560, 0])]);
    level.items(&[(Health, [-330, 1040, 0]), (Health, [330, 1040, 0])]);
    level.trigger_once(aabb(-80..80, 0..32, 0..176), "palace");
    level.guards(&[(Eel, [0, 380, -16], 270, Easy)]);
    level.message_on([0, 100, 64], "palace", ["The fog takes shape in the court", "La niebla toma forma en el patio"]);
    level.reinforcements(
        "palace",
        &[
            (Sniper, [200, 1000, 0], 270, Easy),
            (Sniper, [-200, 1000, 0], 270, Normal),
            (Swordsman, [-220, 400, 0], 300, Easy),
            (Swordsman, [220, 400, 0], 240, Easy),
            (Soldier, [470, 380, 0], 220, Easy),
            (Soldier, [-470, 380, 0], 320, Normal),
            (Grenadier, [-240, 620, 0], 290, Normal),
            (Harpy, [160, 560, 160], 260, Normal),
            (Brute, [200, 660, 0], 260, Easy),
            (Soldier, [-160, 480, 0], 280, Normal),
            (Soldier, [160, 500, 0], 260, Normal),
        ],
    );
}

fn baths(level: &mut LevelBuilder) {
    level.item(HeavyArmour, [-1208, 680, 0]).only_on_hard();

    level.items(&[(Health, [-1230, 224, 0]), (Health, [-700, 330, 0]), (Bullets, [-1200, 570, 0])]);
    level.ambushers(&[(Eel, [-960, 224, -16], 0, Easy)]);
    level.trigger_once(aabb(-940..-900, -64..512, -16..128), "baths");
    level.reinforcements(
        "baths",
        &[
            (Wraith, [-1220, 100, 0], 0, Easy),
            (Wraith, [-700, 100, 0], 180, Normal),
            (Wraith, [-1100, 470, 0], 315, Normal),
            (Goblin, [-960, -20, 0], 90, Easy),
            (Grenadier, [-1208, 560, 0], 300, Normal),
        ],
    );
}

fn garden(level: &mut LevelBuilder) {
    level.items(&[(Shells, [-780, 1540, 64]), (Health, [-780, 1450, 64]), (Health, [-1420, 700, 0])]);
    level.items(&[(Bullets, [-1150, 1540, 64]), (Rounds, [-1030, 1540, 64]), (Health, [-760, 950, 0])]);
    level.items(&[(Health, [-1088, 740, 0])]);
    level.reinforcements("baths", &[(Soldier, [-860, 1420, 64], 240, Easy), (Grenadier, [-1360, 1420, 64], 290, Easy)]);
    level.reinforcements(
        "throne",
        &[
            (Brute, [-1088, 1100, 0], 90, Easy),
            (Goblin, [-800, 1380, 64], 150, Easy),
            (Wraith, [-1260, 1360, 64], 30, Normal),
            (Harpy, [-1300, 1240, 220], 45, Easy),
            (Harpy, [-880, 1240, 220], 135, Normal),
            (Grenadier, [-900, 1020, 0], 100, Normal),
            (Soldier, [-1280, 1520, 64], 0, Easy),
            (Sniper, [-1088, 700, 0], 90, Normal),
            (Sniper, [-800, 950, 0], 120, Hard),
        ],
    );
}

fn throne_hall(level: &mut LevelBuilder) {
    level.item(MegaHealth, [480, 952, 0]).only_on_hard();

    level.items(&[(Health, [1420, 90, 0]), (Shells, [900, 900, 0]), (Health, [760, 1220, 48])]);
    level.items(&[(Health, [760, 560, 0]), (Health, [1420, 560, 0]), (LightArmour, [760, 860, 0])]);
    level.items(&[(Bullets, [780, 90, 0])]);
    level.items(&[(Health, [1000, 1460, 48]), (Health, [1170, 1460, 48]), (Bullets, [1170, 1370, 48])]);
    level.item(GoldKey, [1088, 1420, 48]).target("treasury");
    for x in [1020, 1156] {
        level.powder_keg([x, 64, 0]);
    }
    level
        .trigger_once(aabb(1000..1472, 32..1280, 0..200), "guard")
        .message(["The palace guard", "La guardia de palacio"]);
    lock_in(level, [1088, 560, 64], "guard");
    level.wave(
        "guard",
        "rearguard",
        ["The hall whispers", "La sala susurra"],
        &[
            (Brute, [1088, 520, 0], 90, Easy),
            (Sniper, [1088, 130, 0], 90, Normal),
            (Soldier, [790, 700, 0], 70, Easy),
            (Swordsman, [1390, 780, 0], 110, Easy),
            (Soldier, [860, 1160, 48], 290, Easy),
            (Soldier, [1340, 1160, 48], 250, Normal),
            (Grenadier, [1360, 300, 0], 110, Normal),
        ],
    );
    level.wave(
        "rearguard",
        "guard_won",
        ["Bars rise behind the throne", "Se alza la reja tras el trono"],
        &[
            (Wraith, [790, 860, 0], 0, Easy),
            (Wraith, [1390, 680, 0], 180, Easy),
            (Wraith, [1088, 300, 0], 90, Normal),
            (Brute, [1200, 1200, 48], 260, Normal),
            (Grenadier, [820, 300, 0], 70, Easy),
            (Sniper, [980, 1230, 48], 280, Normal),
        ],
    );
}

fn keep(level: &mut LevelBuilder) {
    level.item(MegaHealth, [-280, 1780, ARMOURY_Z]).only_on_hard();

    level.items(&[(Health, [460, 1860, 0]), (Health, [-460, 1200, 0]), (Bullets, [-120, 1860, 0])]);
    let armoury = [
        (Shells, 370, 1370),
        (Rounds, 370, 1630),
        (Grenades, 300, 1720),
        (Bullets, 60, 1720),
        (Bullets, -60, 1720),
        (HeavyArmour, 0, 1510),
        (Health, -300, 1860),
        (Health, -300, 1700),
    ];
    level.items(&armoury.map(|(item, x, y)| (item, [x, y, ARMOURY_Z])));
    level.trigger_once(aabb(-512..512, 1440..1480, 0..128), "guardroom");
    level.reinforcements(
        "guardroom",
        &[
            (Soldier, [-300, 1260, 0], 30, Easy),
            (Wraith, [120, 1300, 0], 110, Normal),
            (Soldier, [0, 1220, 0], 90, Normal),
            (Soldier, [-300, 1700, 0], 320, Easy),
            (Brute, [300, 1700, 0], 230, Easy),
        ],
    );
    level.message_trigger(
        aabb(336..512, 1792..1920, ARMOURY_Z..ARMOURY_Z + 96),
        ["Overhead, an old voice calls midnight", "Arriba, una voz vieja canta las doce"],
    );
}
