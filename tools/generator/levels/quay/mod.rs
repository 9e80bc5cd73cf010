//! Level 1, the Quay, at low tide. From the pier the route bends inland through the boatyard, market and warehouse,
//! goes out along the mole for the silver key, and comes back to the customs house and the sea gate.

mod atmosphere;
mod customs;
mod fights;
mod guidance;
mod harbour;
mod lighthouse;
mod market;
mod opening;
mod sea;
mod warehouse;

use super::builder::*;

const SEA_BED_Z: i32 = -96;
const SKY_Z: i32 = 640;

pub fn build() -> LevelBuilder {
    let mut level = LevelBuilder::new(
        ["The Quay", "El muelle"],
        [
            "The fog came in from the sea, and the garrison turned with it. Only the Alcázar's bell can clear it, and that is a long climb.",
            "La niebla vino del mar, y con ella cambió la guarnición. Solo la campana del Alcázar puede disiparla, y la subida es larga.",
        ],
        "0.16 0.54 0.61 0.70",
        "quay",
    );
    level.sun(56, [255, 214, 180], [150, -28]);
    level.skylight(200, [180, 205, 255]);
    level.min_light(72, [200, 210, 255]);
    sea::build(&mut level);
    harbour::build(&mut level);
    lighthouse::build(&mut level);
    market::build(&mut level);
    warehouse::build(&mut level);
    customs::build(&mut level);
    fights::build(&mut level);
    guidance::build(&mut level);
    atmosphere::build(&mut level);
    opening::build(&mut level);
    level
}
