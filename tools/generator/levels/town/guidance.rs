//! The objectives, and the messages that introduce the knife and the new enemies.

use super::church::BELFRY_Z;
use super::roofs::ROOFS_Z;
use super::well::{COURT_Z, TERRACE_Z};
use super::*;

pub fn build(level: &mut LevelBuilder) {
    objectives(level);
    hints(level);
}

fn objectives(level: &mut LevelBuilder) {
    let steps = [
        ("church", [-2530, 106, PLAZA_Z], ["Open the plaza from the altar", "Abre la plaza desde el altar"]),
        ("plaza", [-930, -1250, 14], ["Find the gold key, down in the lanes", "Busca la llave de oro en las callejas"]),
        ("gold", [400, -10, PLAZA_Z], ["Unlock the house on the plaza", "Abre la casa de la plaza"]),
        ("muster", [-200, -60, PLAZA_Z], ["Clear the plaza", "Despeja la plaza"]),
        (
            "patio",
            [780, 1400, ROOFS_Z],
            ["Cross the roofs to the silver key", "Busca la llave de plata en las azoteas"],
        ),
        ("key", [-200, 400, PLAZA_Z], ["Unlock the door under the town hall", "Abre la puerta bajo el ayuntamiento"]),
        ("silver", [-800, 1980, TERRACE_Z], ["Open the well house", "Abre la casa del pozo"]),
        ("well", [-320, 2560, COURT_Z - 128], ["Go down to the water", "Baja hasta el agua"]),
    ];
    level.objective_chain(([-1060, 370, BELFRY_Z], ["Climb the bell tower", "Sube al campanario"]), &steps);
}

fn hints(level: &mut LevelBuilder) {
    let hints = [
        (
            aabb(-1664..-1440, -1310..-1270, 0..96),
            ["A lookout. Do not let him reach his bell.", "Un vigía. No dejes que llegue a su campana."],
        ),
        (
            aabb(-900..-860, -116..12, PLAZA_Z..PLAZA_Z + 96),
            ["A grenadier on the balcony. Keep out of his fire.", "Un granadero en el balcón. No pises su fuego."],
        ),
        (
            aabb(134..246, -760..-720, 0..200),
            [
                "The lanes are a maze. Press {map} for the map.",
                "Las callejas son un laberinto. Pulsa {map} para ver el mapa.",
            ],
        ),
        (
            aabb(-264..-136, 560..600, PLAZA_Z..PLAZA_Z + 96),
            [
                "There is no way back from the well. {quick_save} saves.",
                "Del pozo no se vuelve. {quick_save} guarda la partida.",
            ],
        ),
    ];
    for (bounds, text) in hints {
        level.message_trigger(bounds, text);
    }
    let messages = [
        (
            "knife",
            [
                "The knife ({knife}) is silent. Take that sentry from behind.",
                "El cuchillo ({knife}) no hace ruido. Ataca al centinela por detrás.",
            ],
        ),
        ("nave", ["A brute! Step aside when he charges.", "¡Un bruto! Apártate cuando embista."]),
        ("muster", ["The bells! The whole garrison turns out.", "¡Las campanas! Sale toda la guarnición."]),
        ("key", ["A gate opens to the town hall.", "Se abre un paso al ayuntamiento."]),
    ];
    for (name, text) in messages {
        level.message_on([-1550, -1880, 64], name, text);
    }
}
