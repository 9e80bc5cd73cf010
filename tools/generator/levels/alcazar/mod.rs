//! Level 6, the Alcázar. The route goes in by the moat, round the ramparts for the silver key, through the palace
//! for the gold key, and up the keep to the Watchman and the bell.

mod ambushes;
mod atmosphere;
mod belfry;
mod ending;
mod inner_spawns;
mod keep;
mod objectives;
mod outer_spawns;
mod palace;
mod terrace;
mod vista;
mod walls;
mod watchman;

use super::builder::*;
use ambushes::*;
use terrace::TERRACE;

/// Floor heights. The bailey and the palace are at 0.
const MOAT_Z: i32 = -192;
const RAMPART_Z: i32 = 256;
const ARMOURY_Z: i32 = 256;
const TERRACE_Z: i32 = 512;

const MASONRY: TextureSet = textures(FLAGSTONES, GREAT_ASHLAR, ASHLAR);
const CHAMBER: TextureSet = textures(FLAGSTONES, ASHLAR, BEAMS);

pub fn build() -> LevelBuilder {
    let mut level = LevelBuilder::new(
        ["The Alcázar", "El Alcázar"],
        ["The bell has rung, and the night is over.", "Ha sonado la campana y la noche ha terminado."],
        "0.135 0.10 0.15 0.31",
        "alcazar",
    );
    level.skylight(232, [136, 166, 255]);
    level.min_light(60, [150, 170, 255]);
    walls::build(&mut level);
    palace::build(&mut level);
    keep::build(&mut level);
    terrace::build(&mut level);
    belfry::build(&mut level);
    outer_spawns::populate(&mut level);
    inner_spawns::populate(&mut level);
    watchman::build(&mut level);
    objectives::build(&mut level);
    atmosphere::build(&mut level);
    vista::build(&mut level);
    ending::build(&mut level);
    level
}
