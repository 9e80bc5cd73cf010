//! Level 6, the Alcázar. The route goes in by the moat, round the ramparts for the silver key, through the palace
//! for the gold key, and up the keep.

mod atmosphere;
mod keep;
mod palace;
mod spawns;
mod walls;

use super::builder::*;

/// Floor heights. The bailey and the palace are at 0.
const MOAT_Z: i32 = -192;
const RAMPART_Z: i32 = 256;
const ARMOURY_Z: i32 = 256;
const KEEP_ROOF_Z: i32 = 512;

const MASONRY: TextureSet = textures(FLAGSTONES, GREAT_ASHLAR, ASHLAR);
const CHAMBER: TextureSet = textures(FLAGSTONES, ASHLAR, BEAMS);

pub fn build() -> LevelBuilder {
    let mut level = LevelBuilder::new(
        ["The Alcázar", "El Alcázar"],
        ["You take the rope in both hands, and pull.", "Agarras la cuerda con las dos manos y tiras."],
        "0.15 0.10 0.15 0.31",
        "alcazar",
    );
    level.world.with_text(
        "_ending",
        [
            "The great bell speaks, and the fog shudders. At the third stroke it lets go of the keep; at the seventh it slides \
             from the roofs; at the twelfth it is a white line far out at sea, and what came with it has gone too. Below you, \
             shutters open one by one. The people of Aguas stand blinking in their doorways, and ask each other what day it is. \
             You sit down on the leads, and watch the sun come up.",
            "Habla la gran campana y la niebla se estremece. Al tercer toque suelta la torre; al séptimo resbala de los tejados; \
             al duodécimo es una raya blanca mar adentro, y lo que vino con ella se ha ido también. Abajo se abren los postigos, \
             uno a uno. La gente de Aguas parpadea en los umbrales y se pregunta qué día es. Te sientas en la azotea y ves salir \
             el sol.",
        ],
    );
    level.sun(72, [170, 200, 255], [60, -48]);
    level.skylight(200, [130, 160, 255]);
    level.min_light(60, [150, 170, 255]);
    walls::build(&mut level);
    palace::build(&mut level);
    keep::build(&mut level);
    spawns::populate(&mut level);
    atmosphere::build(&mut level);
    level
}
