//! The dust that hangs over the sand, and the sounds of the evening.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level
        .weather([30, 12], ["wind", "drone"])
        .mist(0.04, 0, 90)
        .banks(0.034)
        .mist_colour([206, 146, 124])
        .with_key("_sky_color", "255 170 140");
    level.sound("crickets", [1000, 1000, 30], 0.16, 700);
    level.sound("creak", [-1000, 1100, 90], 0.5, 500).every(7);
    level.sound("toll", [-1300, -600, 400], 0.4, 4200).every(31);
    level.point_entity("info_gulls", [0, 0, 420]).with_key("radius", 340).with_key("count", 4).with_key("volume", 0.3);
}
