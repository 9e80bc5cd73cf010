//! Level 4, the Aqueduct. The lower tier leads east, with a detour through the gorge to close its breach. The upper
//! tier leads back west for the gold key.

mod arches;
mod atmosphere;
mod banks;
mod gorge;
mod hermitage;
mod mill;
mod monsters;
mod objectives;
mod river;
mod supplies;

use super::builder::*;

/// The heights of the lower tier's road, of the upper tier's channel, and of the sky. The river's bank is at 0.
const ROAD_Z: i32 = 320;
const CHANNEL_Z: i32 = 576;
const SKY_HEIGHT: i32 = 1024;
const FOG: &str = "0.16 0.68 0.64 0.77";

pub fn build() -> LevelBuilder {
    let mut level = LevelBuilder::new(
        ["The Aqueduct", "El acueducto"],
        [
            "The water runs on into the hill, and comes out as steam. Someone has kept the foundry's fires alight.",
            "El agua se adentra en el monte y sale hecha vapor. Alguien mantiene encendidos los hornos de la fundición.",
        ],
        FOG,
        "aqueduct",
    );
    level.sun(64, [255, 196, 170], [50, -32]);
    level.skylight(230, [196, 188, 255]);
    level.min_light(44, [190, 180, 255]);
    gorge::build(&mut level);
    mill::build(&mut level);
    hermitage::build(&mut level);
    banks::build(&mut level);
    arches::build(&mut level);
    monsters::place(&mut level);
    supplies::place(&mut level);
    objectives::place(&mut level);
    atmosphere::build(&mut level);
    level
}

/// Boards that cover the target whose foot is at `foot`, and slide down when `name` is fired.
fn shutter(level: &mut LevelBuilder, foot: Point, facing: Side, name: &str) {
    let boards = on_wall(facing.step(foot, 0, -4), facing, 92, 88, 20);
    level.mover([Brush::block(boards, PLANKS)], -2).with_key("lip", 0).with_key("speed", 200).opened_by(name);
}
