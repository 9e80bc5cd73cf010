//! What the player is told to do, and what each valve is said to have done.

use super::basin::at;
use super::sluice::BALCONY_Z;
use super::tanks::DAIS_Z;
use super::*;

pub fn place(level: &mut LevelBuilder) {
    let steps = [
        (
            "tanks",
            [-1760, 140, BALCONY_Z + 40],
            ["Open the valve in the west pump room", "Abre la válvula de las bombas, al oeste"],
        ),
        (
            "pumps",
            [-1588, 862, BALCONY_Z + 40],
            ["Take the silver key from the workshop", "Coge la llave de plata del taller"],
        ),
        (
            "key",
            [-2220, -1660, 56],
            ["Open the valve beyond the silver door", "Abre la válvula tras la puerta de plata"],
        ),
        ("bones", [0, 1560, 56], ["Go through the sluice, to the north", "Cruza la compuerta, al norte"]),
        ("serpent", [0, 2200, 56], ["Kill the serpent", "Mata a la serpiente"]),
        ("serpent_dead", at(0, 800, 56), ["Take the lift up to daylight", "Sube en el montacargas hacia la luz"]),
    ];
    level.objective_chain(
        (
            [2272, 60, DAIS_Z + 40],
            ["Open the valve above the east tanks", "Abre la válvula sobre los tanques del este"],
        ),
        &steps,
    );
    for (name, text) in [
        ("tanks", ["The culvert opens, and something runs out.", "Se abre la alcantarilla, y algo sale corriendo."]),
        ("pumps", ["The air shafts open. Wings!", "Se abren los respiraderos. ¡Alas!"]),
        ("bones", ["The sluice rises, and so do the tombs' slabs.", "Se alza la compuerta, y también las losas."]),
    ] {
        // The delay lets the count of valves be read first.
        level.point_entity("trigger_relay", [0, 1040, 100]).named(name).with_key("delay", 1).message(text);
    }
}
