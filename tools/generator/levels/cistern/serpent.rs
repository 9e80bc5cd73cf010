//! The fight with the serpent, and how its phases change the basin.

use super::basin::{BOUNDS, SURFACE_Z, at};
use super::*;

const HEALTH: i32 = 4650;
const CLEAR_FOG: &str = "0.1 0.08 0.18 0.16";
/// Where the serpent rises, from the basin's centre. No line between two of these crosses an island.
const CORNERS: [[i32; 2]; 8] =
    [[260, 260], [0, 170], [-260, 260], [-170, 0], [-260, -260], [0, -170], [260, -260], [170, 0]];

pub fn build(level: &mut LevelBuilder) {
    serpent(level);
    phases(level);
}

fn serpent(level: &mut LevelBuilder) {
    // A boss's death fires the name of its first corner.
    let name = |corner: usize| match corner % CORNERS.len() {
        0 => "serpent_dead".to_owned(),
        corner => format!("serpent_corner{corner}"),
    };
    for (corner, [east, north]) in CORNERS.into_iter().enumerate() {
        level
            .point_entity("path_corner", at(east, north, SURFACE_Z + 24))
            .named(&name(corner))
            .target(&name(corner + 1));
    }
    level
        .monster(Serpent, at(0, 0, SURFACE_Z), 270)
        .appears_on("serpent")
        .target(&name(0))
        .with_key("health", HEALTH)
        .with_key("target_phase2", "serpent_hurt")
        .with_key("target_phase3", "serpent_raging");
    level.trigger_once(BOUNDS.with_span(Y, 1640..2840), "serpent");
    level.dropping_bars(aabb(-112..112, 1400..1408, 0..240), "serpent");
}

fn phases(level: &mut LevelBuilder) {
    let above = at(0, 0, 200);
    level.fog_change(above, "sluice_passed", CLEAR_FOG, 3).mist(0.05, 12, 70).banks(0.015);
    level.trigger_once(aabb(-112..112, 1320..1340, 0..240), "sluice_passed");
    level.fog_change(above, "serpent_raging", "0.15 0.05 0.13 0.12", 5).mist(0.12, 12, 70).banks(0.04);
    level.fog_change(above, "serpent_dead", CLEAR_FOG, 4).mist(0.05, 12, 70).banks(0.015);
    level.point_entity("trigger_relay", above).named("serpent").with_key("delay", 5).message([
        "When it dives, a grenade in the water brings it up.",
        "Si se sumerge, una granada al agua la hace salir.",
    ]);
    level.message_on(
        above,
        "serpent_hurt",
        ["Eels pour in. The west store opens.", "Entran anguilas. Se abre el almacén oeste."],
    );
    level.message_on(
        above,
        "serpent_raging",
        ["The fires die. The east store opens.", "Se apagan los fuegos. Se abre el almacén este."],
    );
    level.reinforcements(
        "serpent_hurt",
        &[
            (Eel, at(300, 300, -6), 225, Easy),
            (Eel, at(-300, -300, -6), 45, Easy),
            (Eel, at(-300, 300, -6), 315, Normal),
            (Eel, at(300, -300, -6), 135, Hard),
        ],
    );
    level.reinforcements(
        "serpent_raging",
        &[
            (Eel, at(-300, 300, -6), 315, Easy),
            (Eel, at(300, -300, -6), 135, Normal),
            (Harpy, at(-40, 0, 520), 270, Easy),
            (Harpy, at(40, 40, 520), 270, Normal),
            (Harpy, at(-40, 60, 520), 270, Hard),
        ],
    );
}
