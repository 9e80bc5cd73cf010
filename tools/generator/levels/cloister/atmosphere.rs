//! The dew that lies on the ground, and the birds and the bell of the early morning.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level
        .weather([18, 22], ["wind", "drone"])
        .mist(0.07, 0, 64)
        .banks(0.036)
        .mist_colour([164, 182, 156])
        .with_key("_sky_color", "235 245 205");
    level
        .fog_region(aabb(-1056..-680, -340..340, 0..304), 70)
        .with_key("fog", "0.155 0.11 0.13 0.10")
        .mist(0.0, 0, 80)
        .banks(0.02);
    level.sound("birds", [300, -850, 120], 0.4, 900);
    level.sound("crickets", [850, 0, 30], 0.14, 600);
    level.sound("toll", [0, 592, 450], 0.5, 3000).every(29);
}
