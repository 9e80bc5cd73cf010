//! The steam puts the furnace out, with the player shut in its hall, and the wraiths come.

use super::*;

const MIDDLE: Point = [300, 300, 64];

pub fn build(level: &mut LevelBuilder) {
    // The hall is crossed once before, so the trigger lies in the passage by which the player comes back.
    level.trigger_once(aabb(432..560, 616..632, 0..128), "quench");
    level.delay(MIDDLE, "quench", MAX_FIGHT_SECONDS, "quench_won");
    level.counter(MIDDLE, "quench_won", 1, "quench_over");
    level.point_entity("trigger_relay", MIDDLE).named("quench").with_key("killtarget", "furnace_glow").message([
        "The steam drowns the furnace. The dark begins to whisper",
        "El vapor ahoga el horno. La oscuridad empieza a susurrar",
    ]);
    steam(level);
    waves(level);
}

fn steam(level: &mut LevelBuilder) {
    level.fog_change(MIDDLE, "quench", "0.2 0.03 0.035 0.05", 2).banks(0.1).mist_colour([62, 70, 86]);
    level.fog_change(MIDDLE, "quench_over", "0.135 0.22 0.16 0.15", 8).banks(0.08).mist_colour([132, 116, 112]);
    for side in Side::ALL {
        level.particles(Steam, side.step([0; 3], 200, 30)).scale(2.2).named("quench").flag(1);
    }
    level.sound("steam", [0, 0, 60], 0.6, 900).named("quench").flag(1);
}

fn waves(level: &mut LevelBuilder) {
    level.items(&[(Health, [400, 520, 0]), (Health, [240, -500, 0])]);
    level.delay(MIDDLE, "quench", 2, "quench_first");
    level
        .point_entity("trigger_relay", MIDDLE)
        .named("quench_first")
        .target("quench_second")
        .with_key("delay", 10)
        .message(["Something heavy moves in the steam", "Algo pesado se mueve en el vapor"]);
    level.reinforcements(
        "quench_first",
        &[
            (Wraith, [240, 500, 0], 330, Easy),
            (Wraith, [520, 200, 0], 90, Easy),
            (Wraith, [260, 280, 0], 0, Easy),
            (Wraith, [240, -260, 0], 70, Normal),
            (Wraith, [-300, -200, 0], 30, Normal),
            (Grenadier, [100, 300, 0], 0, Normal),
            (Grenadier, [440, 0, 0], 90, Easy),
            (Soldier, [260, 100, 0], 60, Hard),
        ],
    );
    level.wave(
        "quench_second",
        "quench_won",
        ["The hoist has steam", "El montacargas tiene vapor"],
        &[
            (Brute, [-300, 300, 0], 0, Easy),
            (Brute, [320, -300, 0], 90, Normal),
            (Wraith, [500, 500, 0], 225, Easy),
            (Wraith, [-500, -100, 0], 0, Easy),
            (Wraith, [0, -480, 0], 90, Normal),
            (Wraith, [0, 500, 0], 270, Normal),
            (Grenadier, [500, 60, 0], 180, Easy),
            (Soldier, [-340, -340, 0], 45, Hard),
        ],
    );
}
