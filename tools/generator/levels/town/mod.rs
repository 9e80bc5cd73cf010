//! Level 2, the Old Town. Stepped streets climb to the church and the plaza. From there one loop goes down through the
//! lanes to the gold key, and another through the patio and over the roofs to the silver key, which opens the way
//! to the well.

mod atmosphere;
mod church;
mod fights;
mod guidance;
mod lanes;
mod plaza;
mod roofs;
mod shared_parts;
mod well;

use super::builder::*;
use shared_parts::{BALCONY_RISE, Plot::*, alarm_bell, balcony, passage, ring_with_houses, tree, washing_line};

/// The height of the church square, the plaza and the patio.
const PLAZA_Z: i32 = 128;
const STEP_TEXTURES: TextureSet = textures(FLAGSTONES, ASHLAR, ASHLAR);

pub fn build() -> LevelBuilder {
    let mut level = LevelBuilder::new(
        ["The Old Town", "El casco viejo"],
        [
            "Every street that leads up is barricaded. But the town drinks from the hill, and where water comes down, you can go up.",
            "Todas las calles que suben están cortadas. Pero el pueblo bebe del monte, y por donde baja el agua se puede subir.",
        ],
        "0.15 0.66 0.52 0.35",
        "town",
    );
    level.sun(120, [255, 220, 160], [60, -48]);
    level.skylight(215, [255, 232, 205]);
    level.min_light(96, [255, 225, 200]);
    lanes::build(&mut level);
    plaza::build(&mut level);
    church::build(&mut level);
    roofs::build(&mut level);
    well::build(&mut level);
    lanes::cut_passages(&mut level);
    fights::build(&mut level);
    guidance::build(&mut level);
    atmosphere::build(&mut level);
    level
}
