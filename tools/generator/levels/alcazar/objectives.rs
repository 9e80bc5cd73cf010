//! The objectives, from the moat to the bell's rope.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level
        .objective([-1056, -748, MOAT_Z + 40], ["Find a way in by the moat", "Busca una entrada por el foso"])
        .until("dungeon");
    let steps: [(&str, Point, Translations); 8] = [
        ("dungeon", [0, -1380, RAMPART_Z + 48], ["Reach the winch over the gate", "Llega al torno sobre la puerta"]),
        (
            "winch",
            [1008, -420, RAMPART_Z + 24],
            ["Find the silver key in the east tower", "Busca la llave de plata en la torre este"],
        ),
        ("silver", [0, -290, 60], ["Unlock the palace", "Abre el palacio"]),
        ("palace", [-1088, 1590, 110], ["Find the switch in the garden", "Busca el resorte del jardín"]),
        ("throne", [1088, 1420, 72], ["Take the gold key behind the throne", "Coge la llave de oro tras el trono"]),
        ("treasury", [0, 1920, TERRACE_Z + 40], ["Climb the keep", "Sube a la torre del homenaje"]),
        (
            "watchman",
            [0, 2420, TERRACE_Z + 60],
            ["Break the lantern, then the Watchman", "Rompe el farol y vence al Sereno"],
        ),
        (
            "bell",
            East.step(belfry::ROPE, 0, 56),
            ["Pull the rope of the great bell", "Tira de la cuerda de la gran campana"],
        ),
    ];
    for (index, &(name, position, text)) in steps.iter().enumerate() {
        let objective = level.objective(position, text).named(name);
        if let Some((next, ..)) = steps.get(index + 1) {
            objective.until(next);
        }
        // The Watchman has to be found by his lantern.
        if name == "watchman" {
            objective.flag(1);
        }
    }
}
