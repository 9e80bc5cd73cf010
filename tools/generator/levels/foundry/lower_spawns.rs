//! The monsters and items from the yard to the silver key, in the order that they are met.

use super::*;

pub fn populate(level: &mut LevelBuilder) {
    yard(level);
    coal_store(level);
    casting_floor(level);
    furnace_hall(level);
    forge(level);
}

fn yard(level: &mut LevelBuilder) {
    level.item(LightArmour, [820, -1336, 0]).only_on_hard();

    level.items(&[(Knife, [1112, -1660, 0]), (Shotgun, [1112, -1500, 0]), (Rifle, [900, -1336, 0])]);
    level.items(&[(Bullets, [330, -1140, 0]), (Health, [-600, -1200, 0])]);
    level.powder_keg([130, -800, 0]);
    level.monster(Lookout, [-100, -1060, 0], 345).named("yard");
    level.trigger_once(aabb(700..730, -1664..-640, 0..128), "yard");
    level.alarm([-250, -940, 0], "yard_alarm");
    level.guards(&[(Soldier, [620, -1330, 0], 180, Easy), (Sniper, [48, -760, SECOND_GALLERY_Z], 320, Hard)]);
    level.reinforcements(
        "yard_alarm",
        &[
            (Swordsman, [-20, -700, 0], 270, Easy),
            (Soldier, [60, -700, 0], 300, Easy),
            (Soldier, [-100, -1500, 0], 30, Normal),
            (Swordsman, [900, -1336, 0], 180, Easy),
            (Brute, [120, -940, 0], 300, Normal),
            (Harpy, [400, -1000, 300], 270, Normal),
        ],
    );
}

fn coal_store(level: &mut LevelBuilder) {
    level.trigger_once(aabb(-832..-790, -1184..-1072, 0..112), "coal_store").message([
        "Something whispers in the dark. Only your flashlight shows it: {flashlight}",
        "Algo susurra en la oscuridad. Solo se ve con la linterna: {flashlight}",
    ]);
    level.delay([-900, -1128, 64], "coal_store", 2, "first_wraith");
    level.monster(Wraith, [-1540, -1120, 0], 0).appears_on("first_wraith");
    level.items(&[(Health, [-1120, -1340, 0]), (MachineGun, [-1312, -780, 0]), (GrenadeWeapon, [-1312, -680, 0])]);
}

fn casting_floor(level: &mut LevelBuilder) {
    level.items(&[(Health, [-1000, -520, 0]), (Health, [-1660, 300, 0])]);
    level.items(&[(LightArmour, [-1312, -420, 0]), (Health, [-680, 264, 0])]);
    // The kegs stand close enough for each to set off the next, and far from the way through.
    for x in [-1520, -1400, -1280, -1160] {
        level.powder_keg([x, 548, 0]);
    }
    level.guards(&[
        (Soldier, [-1460, 490, 0], 80, Easy),
        (Swordsman, [-1340, 480, 0], 100, Easy),
        (Soldier, [-1220, 490, 0], 90, Easy),
    ]);
    level.trigger_once(aabb(-1856..-768, -20..20, 0..128), "casting");
    level.reinforcements(
        "casting",
        &[
            (Grenadier, [-1100, 24, FIRST_GALLERY_Z], 180, Easy),
            (Soldier, [-1520, -160, 0], 45, Normal),
            (Soldier, [-1100, -160, 0], 135, Easy),
            (Soldier, [-1100, 180, 0], 225, Normal),
            (Brute, [-1312, -300, 0], 90, Easy),
            (Wraith, [-1220, -200, 0], 90, Normal),
            (Sniper, [-1760, -420, 0], 45, Hard),
            (Harpy, [-1060, -100, 300], 180, Normal),
            (Harpy, [-1560, -60, 260], 0, Normal),
            (Goblin, [-1400, 300, 0], 290, Normal),
        ],
    );
}

fn furnace_hall(level: &mut LevelBuilder) {
    level.items(&[(Health, [-520, -400, 0]), (Health, [-400, 520, 0]), (Health, [520, 130, 0])]);
    level.items(&[(Bullets, [380, -480, 0]), (Health, [-520, 60, 0])]);
    level.trigger_once(aabb(-20..20, -576..576, 0..128), "stokers");
    level.reinforcements(
        "stokers",
        &[
            (Swordsman, [-380, 200, 0], 0, Easy),
            (Soldier, [-380, -200, 0], 0, Normal),
            (Soldier, [300, -300, 0], 150, Easy),
            (Soldier, [300, 300, 0], 210, Easy),
            (Brute, [460, 0, 0], 180, Normal),
            (Harpy, [260, 200, 260], 200, Normal),
            (Harpy, [260, -200, 260], 160, Normal),
        ],
    );
}

fn forge(level: &mut LevelBuilder) {
    level.item(HeavyArmour, [730, -264, 0]).only_on_hard();

    level.items(&[(Health, [830, 380, 0]), (Health, [1730, 40, 0])]);
    level.items(&[
        (Health, [1000, -570, 0]),
        (Bullets, [1290, -200, 0]),
        (Shells, [672, -264, 0]),
        (Health, [1560, 200, 0]),
    ]);
    let upstairs = [(Health, 1550, 560), (Shells, 1250, 830), (Health, 1330, 830), (Health, 830, 390)];
    level.items(&upstairs.map(|(item, x, y)| (item, [x, y, FIRST_GALLERY_Z])));
    level.item(SilverKey, [1450, 810, FIRST_GALLERY_Z]).target("office");
    level.trigger_once(aabb(1200..1240, -640..448, 0..128), "forge");
    level.reinforcements(
        "forge",
        &[
            (Brute, [1560, -160, 0], 180, Easy),
            (Sniper, [1700, 60, 0], 200, Normal),
            (Grenadier, [880, 40, FIRST_GALLERY_Z], 330, Easy),
            (Soldier, [1000, -460, 0], 30, Easy),
            (Soldier, [1000, -100, 0], 330, Normal),
            (Swordsman, [940, -264, 0], 0, Easy),
            (Brute, [1080, 100, 0], 300, Normal),
            (Wraith, [1400, -160, 0], 200, Easy),
        ],
    );
    level.trigger_once(aabb(432..576, 140..180, FIRST_GALLERY_Z..FIRST_GALLERY_Z + 128), "gallery");
    level.reinforcements(
        "gallery",
        &[
            (Sniper, [-300, -456, FIRST_GALLERY_Z], 40, Normal),
            (Grenadier, [220, 480, FIRST_GALLERY_Z], 320, Easy),
            (Harpy, [260, -160, FIRST_GALLERY_Z + 80], 60, Easy),
        ],
    );
    level.reinforcements(
        "office",
        &[
            (Wraith, [1540, 620, FIRST_GALLERY_Z], 110, Easy),
            (Wraith, [1230, 760, FIRST_GALLERY_Z], 0, Hard),
            (Swordsman, [1300, 640, FIRST_GALLERY_Z], 45, Easy),
            (Swordsman, [1280, 380, FIRST_GALLERY_Z], 90, Easy),
        ],
    );
}
