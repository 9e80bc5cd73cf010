//! Level 5, the Foundry. Each wing leads back into the furnace hall, and the route winds up its three storeys.

mod ambushes;
mod atmosphere;
mod fittings;
mod furnace;
mod hill;
mod lower_spawns;
mod objectives;
mod quench;
mod shops;
mod upper_spawns;

use super::builder::*;
use ambushes::*;
use fittings::*;

/// The heights of the first and second galleries. The ground is at 0.
const FIRST_GALLERY_Z: i32 = 224;
const SECOND_GALLERY_Z: i32 = 448;

const SHOP: TextureSet = textures(FLAGSTONES, BRICK.sized(96), RUST.sized(128));
const PASSAGE: TextureSet = textures(TREAD, BRICK, BRICK);

pub fn build() -> LevelBuilder {
    let mut level = LevelBuilder::new(
        ["The Foundry", "La fundición"],
        [
            "Here they cast the great bell, and of late the chains that hold it still. The ore road climbs to the Alcázar.",
            "Aquí fundieron la gran campana, y hace poco las cadenas que la callan. El camino de la mina sube al Alcázar.",
        ],
        "0.135 0.24 0.10 0.06",
        "foundry",
    );
    level.skylight(330, [255, 190, 160]);
    level.min_light(112, [205, 210, 240]);
    hill::build(&mut level);
    furnace::build(&mut level);
    shops::build(&mut level);
    lower_spawns::populate(&mut level);
    upper_spawns::populate(&mut level);
    quench::build(&mut level);
    objectives::build(&mut level);
    atmosphere::build(&mut level);
    level
}
