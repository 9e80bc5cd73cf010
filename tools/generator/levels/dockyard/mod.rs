//! The Dockyard, an arena on a wet night. A steamer stands on the stocks of a dry dock. Gangways join her deck to the
//! plating shop and to a crane, a culvert joins the dock's floor to the pump house, and the yard runs round them all.

mod atmosphere;
mod cranes;
mod dock;
mod sheds;
mod ship;
mod spawns;
mod yard;

use super::builder::*;

const DOCK_Z: i32 = -160;
/// The floor under the water that stands in the dock and the culvert.
const BILGE_Z: i32 = DOCK_Z - 12;
/// The height of the ship's deck, the gangways and the shop's gallery.
const DECK_Z: i32 = 128;
const SKY_Z: i32 = 704;
const STONE: TextureSet = textures(FLAGSTONES, ASHLAR, ASHLAR);
const TIMBER: TextureSet = textures(PLANKS, BEAMS, BEAMS);

pub fn build() -> LevelBuilder {
    let mut level = LevelBuilder::new(
        ["The Dockyard", "El astillero"],
        ["The last ship was never launched.", "El último barco nunca llegó a botarse."],
        "0.17 0.19 0.29 0.32",
        "quay",
    );
    level.sun(60, [200, 235, 255], [215, -42]);
    level.skylight(210, [170, 220, 235]);
    level.min_light(48, [170, 215, 230]);
    yard::build(&mut level);
    dock::build(&mut level);
    ship::build(&mut level);
    sheds::build(&mut level);
    cranes::build(&mut level);
    spawns::populate(&mut level);
    atmosphere::build(&mut level);
    level
}
