//! The Bullring, an arena at sunset. Its loops lie one inside another: the sand, the alley behind the barrier, the dark
//! passage under the stands, and the street with its pens. Stairs climb through the tiers to a covered gallery.

mod atmosphere;
mod bull;
mod gallery;
mod ring;
mod sand;
mod spawns;
mod stands;
mod streets;

use super::builder::*;

/// The distances from the middle to the barrier, the first tier, the passage and the outer wall.
const BARRIER: i32 = 472;
const TIERS: i32 = 600;
const PASSAGE: i32 = 864;
const WALL: i32 = 1024;
const OUTSIDE: i32 = WALL + 32;
const GALLERY_Z: i32 = 176;
const EAVES_Z: i32 = GALLERY_Z + 136;
const SKY_Z: i32 = 640;
const STONE: TextureSet = textures(FLAGSTONES, ASHLAR, ASHLAR);

pub fn build() -> LevelBuilder {
    let mut level = LevelBuilder::new(
        ["The Bullring", "La plaza de toros"],
        ["The seats are empty, and every gate is open.", "Los tendidos están vacíos y todas las puertas, abiertas."],
        "0.155 0.53 0.32 0.30",
        "town",
    );
    level.sun(150, [255, 205, 150], [25, -32]);
    level.skylight(190, [245, 205, 225]);
    level.min_light(50, [235, 195, 215]);
    streets::build(&mut level);
    sand::build(&mut level);
    bull::build(&mut level);
    stands::build(&mut level);
    gallery::build(&mut level);
    spawns::populate(&mut level);
    atmosphere::build(&mut level);
    level
}
