//! The ending: the bell tolls, the fog lifts from the town at sunrise, and the last texts follow.

use super::vista::placed;
use super::*;

pub fn build(level: &mut LevelBuilder) {
    bell_shots(level);
    town_shots(level);
    texts(level);
}

fn fade_fog<'a>(shot: &'a mut Entity, fog: &str, sky: &str, seconds: i32) -> &'a mut Entity {
    shot.with_key("fog", fog).with_key("_sky_color", sky).with_key("fade", seconds)
}

fn toll(shot: &mut Entity, period: i32) {
    shot.with_key("noise", "ambient/great_bell").with_key("period", period);
}

fn bell_shots(level: &mut LevelBuilder) {
    let sea_level = placed([0; 3])[2];
    let shot = level.shot("ending", [70, 2400, TERRACE_Z + 300], [102, 13], 6).moving([-100, -50, 10], [86, 12]);
    shot.target("toll")
        .message(["You take the rope in both hands, and pull.", "Agarras la cuerda con las dos manos y tiras."]);
    // The mist is set here, far above it, so that it already lies on the town when that is first seen.
    toll(shot.mist(0.7, sea_level + 130, 80).banks(0.0).mist_colour([150, 124, 190]), 2);

    let shot = level.shot("ending", [-150, 2300, TERRACE_Z + 250], [72, 16], 6).moving([-40, -170, -10], [73, 17]);
    fade_fog(shot, "0.1 0.42 0.32 0.58", "190 150 230", 6).with_key("skyfog", 0.1).target("first_light");
    toll(
        shot.message([
            "The great bell speaks, and the fog shudders.",
            "Habla la gran campana y la niebla se estremece.",
        ]),
        2,
    );
    level.light([500, 2200, TERRACE_Z + 520], 420, 1500, [255, 150, 130]).named("first_light").flag(1);
}

fn town_shots(level: &mut LevelBuilder) {
    let sea_level = placed([0; 3])[2];
    let shot = level.shot("ending", placed([-400, -60, 190]), [2, -9], 8).moving([70, 20, -16], [-3, -10]);
    fade_fog(shot, "0.085 0.7 0.44 0.5", "220 160 210", 8).mist(0.2, sea_level + 20, 50).mist_colour([236, 170, 170]);
    toll(shot.message(["Stroke by stroke, it lets go of the roofs.", "Toque a toque, va soltando los tejados."]), 4);

    let shot = level.shot("ending", placed([-250, 330, 140]), [18, -8], 7).moving([50, -130, -6], [-4, -8]);
    fade_fog(shot, "0.07 0.92 0.6 0.38", "240 190 190", 7).mist(0.12, sea_level + 4, 44).mist_colour([255, 206, 150]);
    toll(shot.target("sunrise"), 4);

    let shot = level.shot("ending", placed([90, -30, 46]), [3, 2], 6).moving([70, 14, -6], [0, 3]);
    fade_fog(shot, "0.064 0.95 0.66 0.38", "150 170 240", 6)
        .mist(0.11, sea_level + 4, 44)
        .mist_colour([255, 190, 120])
        .with_key("noise", "ambient/birds");
    shot.message(["It draws back over the sea, and is gone.", "Se retira mar adentro, y ya no está."]);

    let shot = level.shot("ending", placed([-250, 70, 130]), [-5, -6], 10).moving([-130, 20, 50], [0, -7]);
    fade_fog(shot, "0.055 1 0.7 0.4", "160 185 255", 8)
        .with_key("_mist", 0.05)
        .with_key("skyfog", 0)
        .with_key("noise", "ambient/birds")
        .with_key("period", 5);
    shot.message(["It is morning in Aguas.", "Amanece en Aguas."]);
}

fn texts(level: &mut LevelBuilder) {
    level.world.with_text(
        "_ending",
        [
            "Below you, shutters open one by one. The people of Aguas stand blinking in their doorways, and ask each other \
             what day it is. A boat puts out past the lighthouse. On the terrace lies an old man's lantern, and nothing more. \
             Someone must call the hour in his place, so you lean over the wall and call it: six o'clock, and clear.",
            "Abajo se abren los postigos, uno a uno. La gente de Aguas parpadea en los umbrales y se pregunta qué día es. Una \
             barca sale más allá del faro. En la terraza queda el farol de un viejo, y nada más. Alguien tiene que cantar la \
             hora por él, así que te asomas al muro y la cantas: las seis en punto, y sereno.",
        ],
    );
    level.world.with_text(
        "_credits",
        [
            "NIEBLA\\n \\nAfter the report of a Spanish\\nstudent project of 2001-2002\\n \\nCode, levels, art and music\\n\
             made for Niebla by language models\\n \\nText set in DejaVu Serif\\n \\nThank you for playing",
            "NIEBLA\\n \\nA partir de la memoria de un proyecto\\nestudiantil español de 2001-2002\\n \\nCódigo, niveles, arte y música\\n\
             hechos para Niebla por modelos de lenguaje\\n \\nTexto compuesto en DejaVu Serif\\n \\nGracias por jugar",
        ],
    );
}
