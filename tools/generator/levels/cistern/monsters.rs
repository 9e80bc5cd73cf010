//! The cistern's monsters, in the order that they are met. The serpent and its escort are in `serpent`.

use super::column_hall::GUARD_ROOM_Z;
use super::pumps::VENTS;
use super::sluice::BALCONY_Z;
use super::tanks::DAIS_Z;
use super::*;

/// The height at which an eel lies in a flooded room.
const EEL_Z: i32 = 1;

pub fn place(level: &mut LevelBuilder) {
    first_crossing(level);
    tanks(level);
    tanks_valve(level);
    pumps(level);
    workshop(level);
    ossuary(level);
    last_crossing(level);
}

/// The landing is too high for an eel's leap, so the first two can be watched in safety.
fn first_crossing(level: &mut LevelBuilder) {
    level.ambushers(&[(Soldier, [-30, -1400, GUARD_ROOM_Z], 90, Easy)]);
    level.guards(&[(Eel, [-110, -720, EEL_Z], 300, Easy), (Eel, [110, -690, EEL_Z], 240, Easy)]);
    level.message_trigger(
        aabb(-56..56, -1160..-1120, GUARD_ROOM_Z..GUARD_ROOM_Z + 96),
        [
            "Eels. They bite whoever wades, and leap at the bank.",
            "Anguilas. Muerden al que vadea y saltan a la orilla.",
        ],
    );
    level.trigger_once(aabb(-640..640, -700..-660, 0..256), "first_crossing");
    level.reinforcements(
        "first_crossing",
        &[
            (Soldier, [0, -40, DRY_FLOOR_Z], 270, Easy),
            (Soldier, [560, -480, DRY_FLOOR_Z], 180, Easy),
            (Eel, [300, -200, EEL_Z], 200, Easy),
        ],
    );
}

fn tanks(level: &mut LevelBuilder) {
    // These eels lie close together, for the first grenade.
    level.ambushers(&[
        (Eel, [1500, -290, EEL_Z], 220, Easy),
        (Eel, [1550, -260, EEL_Z], 220, Easy),
        (Eel, [1490, -220, EEL_Z], 220, Normal),
        (Swordsman, [2330, -200, DAIS_Z], 270, Hard),
        (Goblin, [2350, -540, DAIS_Z], 180, Hard),
    ]);
    level.trigger_once(aabb(1660..1690, -1040..80, 0..320), "gallery");
    level.reinforcements(
        "gallery",
        &[
            (Soldier, [2170, -600, DAIS_Z], 180, Easy),
            (Grenadier, [2170, -120, DAIS_Z], 200, Easy),
            (Harpy, [1760, -980, 180], 90, Normal),
            (Harpy, [1400, 0, 180], 315, Easy),
        ],
    );
    level.powder_keg([2180, -490, DAIS_Z]);
}

/// The valve empties the culvert's pack into the tank room, and the tanks' eels into the culvert and the hall.
fn tanks_valve(level: &mut LevelBuilder) {
    level.reinforcements(
        "tanks",
        &[
            (Goblin, [1660, 170, 0], 270, Easy),
            (Goblin, [1730, 170, 0], 270, Easy),
            (Goblin, [1660, 240, 0], 270, Easy),
            (Goblin, [1730, 240, 0], 270, Normal),
            (Goblin, [1660, 310, 0], 270, Normal),
            (Goblin, [1730, 310, 0], 270, Normal),
            (Soldier, [2230, -760, DAIS_Z], 90, Easy),
        ],
    );
    level.trigger_once(aabb(1400..1440, 880..1040, 0..160), "culvert");
    level.reinforcements(
        "culvert",
        &[
            (Eel, [1000, 830, EEL_Z], 90, Easy),
            (Eel, [1300, 1096, EEL_Z], 270, Easy),
            (Eel, [1696, 760, EEL_Z], 90, Normal),
            (Soldier, [760, 920, 0], 0, Easy),
            (Soldier, [700, 1000, 0], 0, Normal),
        ],
    );
    level.trigger_once(aabb(420..450, 880..1040, 0..160), "sluice_guard");
    level.reinforcements(
        "sluice_guard",
        &[(Grenadier, [-270, 950, BALCONY_Z], 0, Easy), (Soldier, [-230, 1190, DRY_FLOOR_Z], 330, Easy)],
    );
    level.trigger_once(aabb(-80..80, 444..452, DRY_FLOOR_Z..176), "second_crossing");
    level.reinforcements(
        "second_crossing",
        &[
            (Eel, [-260, 20, EEL_Z], 45, Easy),
            (Eel, [260, 20, EEL_Z], 135, Normal),
            (Soldier, [-560, -224, DRY_FLOOR_Z], 45, Easy),
            (Grenadier, [300, -480, DRY_FLOOR_Z], 90, Easy),
            (Swordsman, [0, 1100, 0], 270, Hard),
        ],
    );
    level.trigger_once(aabb(300..640, -160..416, 0..128), "collapse");
    level.reinforcements("collapse", &[(Harpy, [480, 0, 300], 180, Easy), (Harpy, [550, 60, 330], 180, Normal)]);
}

fn pumps(level: &mut LevelBuilder) {
    level.guards(&[
        (Lookout, [-1900, -110, DRY_FLOOR_Z], 0, Easy),
        (Soldier, [-1660, -540, DRY_FLOOR_Z], 45, Easy),
        (Soldier, [-1560, 70, BALCONY_Z], 290, Normal),
        (Grenadier, [-1990, -160, BALCONY_Z], 0, Easy),
    ]);
    level.alarm([-2020, -80, DRY_FLOOR_Z], "pump_alarm");
    level.bell([-2052, -80, 100], 14);
    level.trim(on_wall([-2080, -80, 128], East, 6, 6, 36), RUST);
    level.reinforcements(
        "pump_alarm",
        &[
            (Swordsman, [-900, -224, DRY_FLOOR_Z], 180, Easy),
            (Goblin, [-1400, 110, DRY_FLOOR_Z], 270, Easy),
            (Goblin, [-1560, -590, DRY_FLOOR_Z], 90, Normal),
        ],
    );
    level.powder_keg([-1720, -590, DRY_FLOOR_Z]);
    for [x, y] in VENTS {
        level.monster(Harpy, [x - 30, y - 30, 410], 90).in_ambush().named("pumps");
        level.monster(Harpy, [x + 30, y + 30, 410], 90).in_ambush().named("pumps").only_on_hard();
    }
    level.reinforcements("pumps", &[(Goblin, [-1400, 320, BALCONY_Z], 270, Easy)]);
}

fn workshop(level: &mut LevelBuilder) {
    level.monster(Swordsman, [-1680, 736, BALCONY_Z], 0).in_ambush().named("key");
    level.monster(Brute, [-1176, 1140, BALCONY_Z], 270).in_ambush().named("key");
    level.reinforcements("key", &[(Soldier, [-1000, 990, BALCONY_Z], 180, Normal)]);
    level.trigger_once(aabb(-420..-390, 936..1048, BALCONY_Z..BALCONY_Z + 128), "balcony");
    level.reinforcements(
        "balcony",
        &[
            (Harpy, [200, 780, 320], 150, Easy),
            (Harpy, [200, 1180, 320], 210, Normal),
            (Soldier, [240, 800, DRY_FLOOR_Z], 150, Easy),
        ],
    );
}

/// The last valve puts out the fires and opens the shrine's crypts.
fn ossuary(level: &mut LevelBuilder) {
    level.trigger_once(aabb(-1000..-880, -1790..-1760, DRY_FLOOR_Z..136), "tombs");
    level.reinforcements(
        "tombs",
        &[
            (Swordsman, [-1260, -1780, DRY_FLOOR_Z], 270, Easy),
            (Goblin, [-1260, -1900, DRY_FLOOR_Z], 0, Easy),
            (Goblin, [-760, -1660, DRY_FLOOR_Z], 180, Normal),
        ],
    );
    for (y, angle) in [(-1960, 90), (-1360, 270)] {
        level.monster(Goblin, [-2050, y, DRY_FLOOR_Z], angle).in_ambush().named("bones");
        level.monster(Goblin, [-2000, y, DRY_FLOOR_Z], angle).in_ambush().named("bones").only_on_hard();
        level.monster(Swordsman, [-1950, y, DRY_FLOOR_Z], angle).in_ambush().named("bones");
    }
    level.reinforcements("bones", &[(Goblin, [-1560, -1660, DRY_FLOOR_Z], 180, Normal)]);
}

/// The garrison waits in the hall for the player's return from the ossuary.
fn last_crossing(level: &mut LevelBuilder) {
    level.trigger_once(aabb(-500..-460, -1580..-1468, DRY_FLOOR_Z..240), "last_crossing").with_key("delay", 4);
    level.reinforcements(
        "last_crossing",
        &[
            (Soldier, [-30, -520, DRY_FLOOR_Z], 270, Easy),
            (Soldier, [130, -480, DRY_FLOOR_Z], 270, Normal),
            (Goblin, [30, -440, DRY_FLOOR_Z], 270, Easy),
            (Brute, [0, -300, DRY_FLOOR_Z], 270, Normal),
            (Soldier, [-130, -500, 0], 270, Easy),
            (Harpy, [-90, -500, 170], 270, Normal),
            (Harpy, [90, -500, 170], 270, Easy),
            (Eel, [190, -640, EEL_Z], 270, Normal),
            (Goblin, [-40, -380, DRY_FLOOR_Z], 270, Normal),
            (Eel, [-130, -700, EEL_Z], 270, Normal),
        ],
    );
}
