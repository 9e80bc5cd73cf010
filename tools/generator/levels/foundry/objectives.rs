//! The objectives, from the yard to the ore road.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level.objective([-800, -1128, 56], ["Get in through the coal store", "Entra por la carbonera"]).until("coal_store");
    let steps: [(&str, Point, Translations); 7] = [
        (
            "coal_store",
            [1450, 810, FIRST_GALLERY_Z + 24],
            ["Find the silver key above the forge", "Busca la llave de plata sobre la forja"],
        ),
        ("office", [16, 1980, 48], ["Start the boiler in the slag cavern", "Enciende la caldera de la caverna"]),
        ("steam", [300, 300, 40], ["Return to the furnace hall", "Vuelve a la nave del horno"]),
        ("quench", [0, 0, 100], ["Hold out in the dark", "Resiste en la oscuridad"]),
        ("quench_over", [320, 672, 40], ["Take the hoist to the gallery", "Sube a la galería en el montacargas"]),
        (
            "hoist",
            [1500, -30, SECOND_GALLERY_Z + 24],
            ["Climb to the gold key in the ore loft", "Sube a la tolva por la llave de oro"],
        ),
        (
            "bins",
            [0, -2760, SECOND_GALLERY_Z + 56],
            ["Cross the bridge to the ore road", "Cruza el puente al camino de la mina"],
        ),
    ];
    for (index, &(name, position, text)) in steps.iter().enumerate() {
        let objective = level.objective(position, text).named(name);
        if let Some((next, ..)) = steps.get(index + 1) {
            objective.until(next);
        }
    }
    level.trigger_once(aabb(256..384, 640..736, FIRST_GALLERY_Z + 8..FIRST_GALLERY_Z + 64), "hoist");
}
