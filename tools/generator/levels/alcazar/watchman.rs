//! The fight with the Watchman: his corners, his fog, his helpers and the supplies.

use super::*;

const MIDDLE: Point = [0, 1920, TERRACE_Z + 64];
/// The places where he appears. He starts at the last, before the belfry.
const CORNERS: [[i32; 2]; 8] =
    [[520, 2400], [560, 1900], [470, 1330], [0, 1220], [-540, 1620], [-560, 1980], [-520, 2400], [0, 2420]];
const THICK_FOG: &str = "0.22 0.13 0.19 0.3";

pub fn build(level: &mut LevelBuilder) {
    watchman(level);
    fog(level);
    helpers(level);
    supplies(level);
}

fn on_terrace([x, y]: [i32; 2]) -> Point {
    [x, y, TERRACE_Z]
}

fn watchman(level: &mut LevelBuilder) {
    let name = |corner: usize| format!("corner{}", corner % CORNERS.len());
    for (index, [x, y]) in CORNERS.into_iter().enumerate() {
        level.point_entity("path_corner", [x, y, TERRACE_Z + 24]).named(&name(index)).target(&name(index + 1));
    }
    let boss = level
        .monster(Watchman, on_terrace(CORNERS[7]), 270)
        .appears_on("watchman")
        .target(&name(0))
        .with_key("health", 3300);
    boss.with_key("target_phase2", "second_phase").with_key("target_phase3", "third_phase");
    boss.with_key("target_stunned", "lantern_out").with_key("target_recovered", "lantern_lit");
    level
        .trigger_once(TERRACE.with_span(Y, 1860..1900), "watchman")
        .message(["The Watchman! The fog pours from his lantern", "¡El Sereno! La niebla mana de su farol"]);
    level.point_entity("trigger_relay", MIDDLE).named("watchman").with_key("delay", 4).message([
        "His lantern guards him. Break it through the scope: {scope}",
        "Su farol lo protege. Rómpelo con la mira: {scope}",
    ]);
    level.message_on(MIDDLE, "lantern_out", ["The lantern is out. Strike now!", "El farol se apaga. ¡Ahora!"]);
    // His death fires his target, which is the first corner's name.
    level
        .relay(MIDDLE, &name(0), "bell")
        .message(["The Watchman rests. Go and pull the bell's rope", "El Sereno descansa. Ve y tira de la cuerda"]);
}

fn fog(level: &mut LevelBuilder) {
    level.fog_change(MIDDLE, "watchman", THICK_FOG, 3);
    level.fog_change(MIDDLE, "lantern_out", "0.11 0.1 0.15 0.31", 1).with_key("wait", 0.1);
    level.fog_change(MIDDLE, "lantern_lit", THICK_FOG, 2).with_key("wait", 0.1);
    level.fog_change(MIDDLE, "bell", "0.12 0.13 0.16 0.34", 5).banks(0.021);
}

fn helpers(level: &mut LevelBuilder) {
    let aloft = |x, y| [x, y, TERRACE_Z + 220];
    level.reinforcements(
        "second_phase",
        &[
            (Wraith, on_terrace([-420, 2260]), 315, Easy),
            (Wraith, on_terrace([420, 1500]), 135, Easy),
            (Wraith, on_terrace([420, 2260]), 225, Normal),
            (Harpy, aloft(-300, 1900), 0, Normal),
            (Harpy, aloft(300, 1900), 180, Normal),
            (Soldier, on_terrace([0, 1500]), 90, Normal),
            (Soldier, on_terrace([0, 2360]), 270, Normal),
        ],
    );
    level.reinforcements(
        "third_phase",
        &[
            (Harpy, aloft(0, 2300), 270, Easy),
            (Harpy, aloft(0, 1400), 90, Easy),
            (Sniper, on_terrace([560, 1240]), 120, Normal),
            (Wraith, on_terrace([-420, 1760]), 0, Easy),
            (Wraith, on_terrace([420, 2060]), 180, Normal),
            (Wraith, on_terrace([0, 1500]), 90, Normal),
            (Soldier, on_terrace([-480, 2100]), 0, Normal),
            (Soldier, on_terrace([480, 1700]), 180, Hard),
        ],
    );
}

fn supplies(level: &mut LevelBuilder) {
    let lying_out = [
        (Rounds, [-300, 1180]),
        (Rounds, [-140, 1560]),
        (Rounds, [140, 1560]),
        (Rounds, [-140, 2280]),
        (Rounds, [140, 2280]),
        (Rounds, [-400, 1920]),
        (Rounds, [400, 1920]),
        (Shells, [600, 1640]),
        (Shells, [-600, 2180]),
        (Bullets, [600, 2180]),
        (Bullets, [-600, 1800]),
        (Health, [-340, 1660]),
        (Health, [340, 1660]),
        (Health, [-340, 2180]),
        (Health, [340, 2180]),
        (Health, [0, 1400]),
        (Health, [0, 2480]),
    ];
    level.items(&lying_out.map(|(item, position)| (item, on_terrace(position))));
    for x in [-432, 432] {
        let stored = [
            (Rounds, -64, 2660),
            (Rounds, 64, 2660),
            (Bullets, -24, 2660),
            (Shells, 24, 2660),
            (Health, -64, 2616),
            (Health, 64, 2616),
            (Health, 0, 2620),
        ];
        level.items(&stored.map(|(item, east, y)| (item, on_terrace([x + east, y]))));
    }
}
