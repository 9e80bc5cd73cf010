//! The campaign's opening, which ends where the player stands.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level
        .shot("opening", [860, -1380, 0], [-30, 16], 5)
        .moving([90, -60, 90], [-31, 22])
        .with_key("fog", "0.11 0.54 0.61 0.70")
        .message([
            "Three nights ago the fog came up from the sea\\ninto Aguas, and it has not lifted since.",
            "Hace tres noches la niebla subió del mar\\nhasta Aguas, y no ha vuelto a levantarse.",
        ]);
    level.shot("opening", [1060, -330, 150], [165, -10], 5).moving([-220, 180, -80], [178, -2]).message([
        "The town sleeps, and cannot wake.\\nThe garrison serves the fog now.",
        "El pueblo duerme y no puede despertar.\\nLa guarnición sirve ya a la niebla.",
    ]);
    level.shot("opening", [-1110, 830, 110], [50, 2], 6).moving([50, 260, 10], [22, 4]).message([
        "El Sereno, the night watchman, should have rung\\nthe Alcázar's bell against it. It took him first.",
        "El Sereno debía tocar contra ella la campana\\ndel Alcázar. Fue el primero al que se llevó.",
    ]);
    level.shot("opening", [1330, 1180, 140], [90, 4], 5).moving([0, 230, 110], [90, 18]).message([
        "Only that bell can lift the fog,\\nand it hangs at the very top of the hill.",
        "Solo esa campana puede levantar la niebla,\\ny cuelga en lo más alto del monte.",
    ]);
    level
        .shot("opening", [-1130, -1760, 110], [104, -14], 6)
        .moving([-102, 420, -64], [90, 0])
        .with_key("fog", "0.16 0.54 0.61 0.70")
        .with_key("fade", 5)
        .message([
            "You are the harbour pilot, and were out at sea.\\nNobody else is left to ring it.",
            "Eres el práctico del puerto, y estabas en el mar.\\nNo queda nadie más para tocarla.",
        ]);
}
