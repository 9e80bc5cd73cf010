//! The monsters and items from the slag cavern to the pithead, in the order that they are met.

use super::*;

pub fn populate(level: &mut LevelBuilder) {
    cavern(level);
    blowing_house(level);
    ore_loft(level);
    pithead(level);
}

fn cavern(level: &mut LevelBuilder) {
    level.item(MegaHealth, [496, 960, 0]).only_on_hard();

    level.items(&[(Bullets, [-380, 1070, FIRST_GALLERY_Z]), (Health, [-960, 1090, 0]), (Health, [-820, 1960, 0])]);
    level.items(&[(Health, [-220, 1940, 0]), (Health, [250, 1940, 0]), (Health, [800, 1200, 0])]);
    level.items(&[(Bullets, [600, 1090, 0]), (Health, [420, 1090, 0])]);
    level.items(&[(Health, [496, 900, 0]), (Shells, [496, 820, 0]), (LightArmour, [496, 770, 0])]);
    level.item(Shield, [-690, 1330, 0]).target("shield");
    level.message_on(
        [-690, 1330, 64],
        "shield",
        ["For 20 seconds nothing can hurt you, not even lava", "Durante 20 segundos nada te hiere, ni la lava"],
    );
    level.items(&[(HeavyArmour, [-312, 1342, -4]), (Grenades, [-312, 1380, -4])]);
    level.guards(&[(Soldier, [-60, 1560, 0], 270, Easy)]);
    level.reinforcements(
        "steam",
        &[
            (Brute, [260, 1690, 0], 130, Easy),
            (Swordsman, [-450, 1800, 4], 0, Easy),
            (Harpy, [-380, 1980, 160], 0, Easy),
            (Harpy, [420, 1900, 160], 180, Normal),
            (Harpy, [20, 1700, 200], 90, Normal),
            (Wraith, [200, 1600, 0], 110, Hard),
        ],
    );
    level.trigger_once(aabb(640..1024, 1400..1440, 0..128), "east_shore");
    level.reinforcements(
        "east_shore",
        &[
            (Brute, [760, 1120, 0], 90, Easy),
            (Grenadier, [480, 1130, 0], 45, Easy),
            (Sniper, [420, 1170, 0], 40, Normal),
            (Wraith, [760, 1660, 0], 270, Normal),
            (Harpy, [460, 1400, 180], 0, Normal),
        ],
    );
}

fn blowing_house(level: &mut LevelBuilder) {
    let items = [
        (Health, 100, 510),
        (Bullets, -60, 510),
        (Shells, -500, 200),
        (Health, -500, 400),
        (Health, -640, 0),
        (Health, -1150, 700),
        (Bullets, -1312, 500),
    ];
    level.items(&items.map(|(item, x, y)| (item, [x, y, FIRST_GALLERY_Z])));
    level.items(&[(Health, [-1150, 1290, SECOND_GALLERY_Z]), (Shells, [-500, 760, SECOND_GALLERY_Z])]);
    level.item(LightArmour, [-700, 0, FIRST_GALLERY_Z]).only_on_hard();
    level.powder_keg([-1900, 1280, FIRST_GALLERY_Z]);
    level.trigger_once(aabb(-1100..-1060, -56..56, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 128), "crane");
    level.reinforcements(
        "crane",
        &[
            (Harpy, [-1300, -220, FIRST_GALLERY_Z + 90], 45, Easy),
            (Harpy, [-1120, 200, FIRST_GALLERY_Z + 110], 270, Normal),
            (Grenadier, [-1312, 300, FIRST_GALLERY_Z], 300, Easy),
            (Wraith, [-800, 0, FIRST_GALLERY_Z], 180, Normal),
        ],
    );
    level.trigger_once(aabb(-1984..-1088, 840..870, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 128), "bellows");
    level.reinforcements(
        "bellows",
        &[
            (Brute, [-1480, 1130, FIRST_GALLERY_Z], 290, Easy),
            (Grenadier, [-1204, 1000, SECOND_GALLERY_Z], 200, Easy),
            (Soldier, [-1204, 720, SECOND_GALLERY_Z], 140, Normal),
            (Soldier, [-1780, 1220, FIRST_GALLERY_Z], 315, Easy),
            (Wraith, [-1600, 690, FIRST_GALLERY_Z], 20, Easy),
            (Wraith, [-1150, 1150, FIRST_GALLERY_Z], 225, Normal),
            (Soldier, [-1150, 760, FIRST_GALLERY_Z], 150, Normal),
            (Sniper, [-1200, 1180, SECOND_GALLERY_Z], 240, Hard),
        ],
    );
}

fn ore_loft(level: &mut LevelBuilder) {
    let at = |x, y| [x, y, SECOND_GALLERY_Z];
    level.items(&[(Health, at(-500, 300)), (Health, at(760, 330)), (Health, at(1540, -390))]);
    level.items(&[(Bullets, at(1040, -30)), (Health, at(640, 0)), (Health, at(760, -390))]);
    level.item(HeavyArmour, at(680, 0)).only_on_hard();
    level.item(GoldKey, at(1500, -30)).target("bins");
    level.trigger_once(aabb(-400..-360, -56..56, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 128), "furnace_top");
    level.reinforcements(
        "furnace_top",
        &[
            (Sniper, at(400, -480), 150, Easy),
            (Grenadier, at(0, 125), 190, Easy),
            (Wraith, at(-500, 240), 270, Easy),
            (Harpy, [-300, -260, SECOND_GALLERY_Z + 100], 90, Normal),
            (Harpy, [-260, 300, SECOND_GALLERY_Z + 100], 270, Normal),
        ],
    );
    level.reinforcements(
        "bins",
        &[
            (Brute, at(1240, -30), 0, Easy),
            (Wraith, at(1540, 180), 270, Easy),
            (Wraith, at(1540, -240), 90, Normal),
            (Grenadier, at(1000, -100), 0, Hard),
            (Soldier, at(1270, 120), 315, Easy),
            (Soldier, at(1270, -190), 45, Hard),
        ],
    );
}

fn pithead(level: &mut LevelBuilder) {
    level.item(HeavyArmour, [0, -700, SECOND_GALLERY_Z]).only_on_hard();

    let at = |x, y| [x, y, SECOND_GALLERY_Z];
    level.items(&[(Health, at(500, -500)), (Shells, at(0, -860)), (Health, at(0, -1600))]);
    level.items(&[(Health, at(-380, -1760)), (Health, at(380, -1760)), (Health, at(-380, -2400))]);
    level.items(&[(Health, at(380, -2400)), (Bullets, at(0, -2100)), (Bullets, at(0, -1760))]);
    level.items(&[
        (Bullets, at(30, -2690)),
        (Bullets, at(-30, -2640)),
        (Grenades, at(30, -2640)),
        (Shells, at(-16, -2690)),
        (Shells, at(16, -2600)),
    ]);
    level.item(LightArmour, at(-60, -1800));
    level.powder_keg(at(-150, -2500));
    level.trigger_once(aabb(-72..72, -1020..-980, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 128), "bridge");
    level.reinforcements(
        "bridge",
        &[
            (Sniper, at(0, -1900), 90, Easy),
            (Wraith, at(0, -720), 270, Hard),
            (Harpy, [-260, -1100, SECOND_GALLERY_Z + 120], 0, Easy),
            (Harpy, [260, -1000, SECOND_GALLERY_Z + 120], 180, Normal),
            (Harpy, [200, -1300, SECOND_GALLERY_Z + 160], 110, Normal),
        ],
    );
    level.trigger_once(aabb(-576..576, -2040..-2000, SECOND_GALLERY_Z..SECOND_GALLERY_Z + 160), "pithead");
    level.wave(
        "pithead",
        "road",
        ["The ore road is open", "El camino de la mina está abierto"],
        &[
            (Brute, at(-60, -2420), 90, Easy),
            (Brute, at(330, -2290), 110, Hard),
            (Soldier, at(40, -2500), 90, Normal),
            (Swordsman, at(-170, -2380), 70, Normal),
            (Wraith, at(-320, -1860), 315, Easy),
            (Wraith, at(320, -1860), 225, Normal),
            (Grenadier, at(-340, -2320), 60, Easy),
            (Grenadier, at(120, -2460), 90, Normal),
            (Harpy, [-200, -2100, SECOND_GALLERY_Z + 180], 0, Normal),
            (Harpy, [0, -2330, SECOND_GALLERY_Z + 180], 90, Normal),
            (Soldier, at(-80, -1800), 290, Easy),
        ],
    );
    level.delay(at(0, -2100), "pithead", MAX_FIGHT_SECONDS, "road");
}
