//! The Cloister, an arena at first light. Two storeys of arcades surround a garden with a well. The roofless chapel,
//! the graveyard, the orchard and the refectory make a second ring, and a flooded crypt runs under the graves.

mod arcades;
mod atmosphere;
mod chapel;
mod crypt;
mod grounds;
mod refectory;
mod ruins;
mod spawns;

use super::builder::*;

/// The height of the upper gallery and the chapel's choir loft.
const GALLERY_Z: i32 = 160;
const CRYPT_Z: i32 = -160;
const SKY_Z: i32 = 704;
const STONE: TextureSet = textures(FLAGSTONES, ASHLAR, ASHLAR);

pub fn build() -> LevelBuilder {
    let mut level = LevelBuilder::new(
        ["The Cloister", "El claustro"],
        ["The monks left long before the fog came.", "Los monjes se fueron mucho antes de que llegara la niebla."],
        "0.155 0.41 0.48 0.39",
        "aqueduct",
    );
    level.sun(120, [255, 240, 190], [130, -34]);
    level.skylight(250, [205, 235, 205]);
    level.min_light(60, [195, 230, 205]);
    grounds::build(&mut level);
    arcades::build(&mut level);
    chapel::build(&mut level);
    refectory::build(&mut level);
    crypt::build(&mut level);
    spawns::populate(&mut level);
    atmosphere::build(&mut level);
    level
}
