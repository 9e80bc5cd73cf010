//! The aqueduct's monsters, in the order that they are met.

use super::gorge::{HIGH_LEDGES, LOW_LEDGES};
use super::*;

const BEACON_BALCONIES: [Point; 2] = [[820, -920, CHANNEL_Z - 4], [820, 920, CHANNEL_Z - 4]];

pub fn place(level: &mut LevelBuilder) {
    hamlet(level);
    lower_tier(level);
    mill(level);
    quarry(level);
    east_bank(level);
    crossing(level);
    way_back(level);
}

fn hamlet(level: &mut LevelBuilder) {
    level.ambushers(&[(Soldier, [-1728, -960, ROAD_Z], 90, Easy), (Swordsman, [-2240, -690, ROAD_Z], 0, Easy)]);
    level.trigger_once(aabb(-1952..-1280, -860..-830, ROAD_Z..ROAD_Z + 128), "hamlet");
    level.reinforcements(
        "hamlet",
        &[
            (Soldier, [-1500, -300, ROAD_Z], 250, Easy),
            (Swordsman, [-1560, 110, ROAD_Z], 270, Easy),
            (Goblin, [-1850, 200, ROAD_Z], 270, Hard),
        ],
    );

    // The first sniper comes out alone, once the hamlet is behind the player.
    level.trigger_once(aabb(-1290..-1104, -560..-400, ROAD_Z..ROAD_Z + 96), "first_sniper").message([
        "A glint is a sniper. Take cover, then find him with {scope}",
        "Un destello es un tirador. Cúbrete y búscalo con {scope}",
    ]);
    level.reinforcements("first_sniper", &[(Sniper, [-240, -398, ROAD_Z + 4], 190, Easy)]);
}

fn lower_tier(level: &mut LevelBuilder) {
    // The flock comes head on, for the machine gun's first use.
    level.trigger_once(aabb(-1216..-1190, -172..172, ROAD_Z..ROAD_Z + 128), "flock");
    level.reinforcements(
        "flock",
        &[
            (Harpy, [-640, -240, 420], 180, Easy),
            (Harpy, [-640, 240, 420], 180, Easy),
            (Harpy, [-580, -130, 400], 180, Easy),
            (Harpy, [-580, 130, 400], 180, Easy),
            (Harpy, [-600, -300, 450], 180, Normal),
            (Harpy, [-600, 300, 450], 180, Normal),
            (Harpy, [-620, 200, 470], 180, Normal),
        ],
    );
    level.trigger_once(aabb(-800..-770, -172..172, ROAD_Z..ROAD_Z + 128), "tower_guard");
    level.reinforcements(
        "tower_guard",
        &[
            (Soldier, [-300, 110, ROAD_Z], 180, Easy),
            (Soldier, [-300, -110, ROAD_Z], 180, Normal),
            (Brute, [-140, 0, ROAD_Z], 180, Easy),
            (Grenadier, [-1190, -110, ROAD_Z], 0, Easy),
        ],
    );
    level.reinforcements(
        "water_tower",
        &[(Swordsman, [-160, -220, ROAD_Z], 45, Easy), (Soldier, [160, 120, ROAD_Z], 225, Normal)],
    );
}

fn mill(level: &mut LevelBuilder) {
    level.trigger_once(aabb(0..576, -560..-530, 0..128), "mill_guard");
    level.reinforcements(
        "mill_guard",
        &[
            (Sniper, LOW_LEDGES[0], 130, Easy),
            (Soldier, [120, -1180, 0], 90, Easy),
            (Grenadier, [470, -1150, 0], 90, Easy),
            (Soldier, [300, -1220, 0], 90, Normal),
            (Harpy, [-300, -700, 140], 0, Easy),
            (Harpy, [900, -600, 140], 180, Normal),
        ],
    );
    level.powder_keg([520, -1220, 0]);
    level.reinforcements(
        "mill",
        &[
            (Goblin, [90, -1360, 0], 0, Easy),
            (Swordsman, [70, -1590, 0], 0, Normal),
            (Grenadier, [130, -1440, 0], 0, Easy),
            (Brute, [380, -1040, 0], 270, Easy),
            (Soldier, [200, -960, 0], 270, Normal),
        ],
    );
}

fn quarry(level: &mut LevelBuilder) {
    level.trigger_once(aabb(-576..576, 740..770, 0..128), "quarry");
    level.reinforcements(
        "quarry",
        &[
            (Lookout, [60, 1200, 0], 300, Easy),
            (Sniper, LOW_LEDGES[1], 230, Easy),
            (Grenadier, [108, 1000, 96], 300, Easy),
            (Brute, [-200, 960, 0], 330, Easy),
            (Soldier, [-236, 808, 80], 0, Easy),
        ],
    );
    level.reinforcements(
        "quarry_alarm",
        &[
            (Harpy, [0, 1380, 420], 270, Easy),
            (Goblin, [-160, 1360, 0], 270, Normal),
            (Swordsman, [300, 1600, 0], 270, Easy),
            (Swordsman, [-352, 1340, 0], 270, Normal),
        ],
    );
    level.powder_keg([190, 1090, 0]);
    level.powder_keg([-140, 900, 0]);
    level.trigger_once(aabb(-544..-160, 1520..1550, 0..128), "nave");
    level.reinforcements(
        "nave",
        &[
            (Swordsman, [-480, 1700, 0], 270, Easy),
            (Swordsman, [-220, 1680, 0], 270, Normal),
            (Grenadier, [-352, 1300, 0], 90, Normal),
        ],
    );
}

fn east_bank(level: &mut LevelBuilder) {
    level.trigger_once(aabb(900..930, -172..172, ROAD_Z..ROAD_Z + 128), "east_gate");
    level.reinforcements(
        "east_gate",
        &[
            (Brute, [1400, 0, ROAD_Z], 180, Easy),
            (Soldier, [300, -110, ROAD_Z], 0, Easy),
            (Sniper, [820, -1000, CHANNEL_Z - 4], 90, Easy),
            (Harpy, [900, 420, 420], 270, Normal),
        ],
    );
    level.trigger_once(aabb(1600..1630, -640..512, ROAD_Z..ROAD_Z + 128), "yard");
    level.reinforcements(
        "yard",
        &[
            (Lookout, [2040, -240, ROAD_Z], 180, Easy),
            (Soldier, [2000, 200, ROAD_Z], 180, Easy),
            (Grenadier, [1900, 400, ROAD_Z], 225, Easy),
            (Brute, [1300, 0, ROAD_Z], 0, Normal),
            (Swordsman, [1550, -400, ROAD_Z], 0, Normal),
        ],
    );
    level.reinforcements(
        "barrack_alarm",
        &[
            (Swordsman, [1792, 640, ROAD_Z], 270, Easy),
            (Soldier, [1720, 620, ROAD_Z], 270, Normal),
            (Soldier, [1550, -480, ROAD_Z], 45, Easy),
        ],
    );
    level.powder_keg([1990, 440, ROAD_Z]);
    level.trigger_once(aabb(1536..2080, 720..750, ROAD_Z..ROAD_Z + 128), "barracks");
    level.reinforcements(
        "barracks",
        &[
            (Grenadier, [2110, 760, CHANNEL_Z], 180, Easy),
            (Soldier, [2110, 620, CHANNEL_Z], 180, Normal),
            (Swordsman, [2170, 640, ROAD_Z], 180, Easy),
        ],
    );
}

/// The fog closes in on the channel. Snipers cover each half of it, while harpies dive.
fn crossing(level: &mut LevelBuilder) {
    let across = |x: i32| aabb(x..x + 30, -80..80, CHANNEL_Z..CHANNEL_Z + 128);
    level
        .trigger_once(across(800), "crossing")
        .message(["Snipers! Keep to the high parapets", "¡Tiradores! Pégate a los parapetos altos"]);
    level.fog_change([736, 0, 700], "crossing", "0.2 0.66 0.62 0.76", 5).banks(0.075);
    level.fog_change([736, 0, 700], "basin", FOG, 8).banks(0.061);
    level.reinforcements(
        "crossing",
        &[
            (Sniper, BEACON_BALCONIES[0], 90, Easy),
            (Sniper, BEACON_BALCONIES[1], 270, Easy),
            (Harpy, [600, -380, 680], 45, Easy),
            (Harpy, [600, 380, 680], 315, Easy),
            (Harpy, [1100, -480, 700], 90, Normal),
            (Soldier, [1330, 20, CHANNEL_Z], 180, Hard),
        ],
    );
    level.reinforcements(
        "sluice_catch",
        &[
            (Harpy, [400, -420, 700], 60, Easy),
            (Harpy, [400, 420, 700], 300, Hard),
            (Swordsman, [1344, 0, CHANNEL_Z], 180, Hard),
        ],
    );
    level
        .reinforcements("sluice", &[(Brute, [120, 0, CHANNEL_Z], 0, Easy), (Grenadier, [0, 20, CHANNEL_Z], 0, Normal)]);
    // If the player does not find both targets, the tower's guard raises the sluice and comes out.
    level.delay([0, 0, CHANNEL_Z + 64], "crossing", 150, "sluice");
    level.trigger_once(across(-720), "west_crossing");
    level.reinforcements(
        "west_crossing",
        &[
            (Sniper, HIGH_LEDGES[0], 100, Easy),
            (Sniper, HIGH_LEDGES[1], 270, Normal),
            (Grenadier, [-1240, -20, CHANNEL_Z], 0, Easy),
            (Harpy, [-900, -380, 680], 45, Easy),
            (Harpy, [-900, 380, 680], 315, Normal),
            (Harpy, [-360, 480, 700], 250, Normal),
        ],
    );
}

/// The gold key brings a pack into the basin, and a last guard to the spring.
fn way_back(level: &mut LevelBuilder) {
    level.reinforcements(
        "basin",
        &[
            (Brute, [-2370, 250, CHANNEL_Z], 270, Easy),
            (Soldier, [-2480, -250, CHANNEL_Z], 45, Easy),
            (Swordsman, [-2080, 240, CHANNEL_Z], 225, Normal),
            (Grenadier, [-2060, 0, CHANNEL_Z], 180, Easy),
        ],
    );
    level.trigger_once(Bounds::from_base_centre([-2660, 0, CHANNEL_Z], 40, 64), "spring");
    level.reinforcements(
        "spring",
        &[
            (Brute, [2600, 0, CHANNEL_Z], 180, Easy),
            (Soldier, [2520, 130, CHANNEL_Z], 200, Easy),
            (Soldier, [2520, -140, CHANNEL_Z], 160, Normal),
            (Swordsman, [2620, 130, CHANNEL_Z], 180, Normal),
            (Grenadier, [2620, -90, CHANNEL_Z], 180, Easy),
            (Harpy, [2540, 100, 720], 180, Easy),
            (Harpy, [2540, -100, 720], 180, Normal),
            (Harpy, [2580, 0, 740], 180, Hard),
        ],
    );
}
