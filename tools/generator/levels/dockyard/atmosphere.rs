//! The drizzle, the mist that fills the dock, and the sounds of the sea beyond the wall.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level
        .weather([-36, 14], ["rain", "drone"])
        .mist(0.11, DOCK_Z + 20, 170)
        .banks(0.05)
        .mist_colour([104, 138, 144])
        .with_key("_sky_color", "120 165 175")
        .with_key("skyfog", 0.7);
    level.brush_entity("func_rain", [Brush::block(aabb(-1152..1152, -960..960, BILGE_Z..640), TRIGGER)]).rate(0.5);
    level.fog_region(aabb(-536..280, 560..936, 0..288), 60).with_key("fog", "0.17 0.10 0.11 0.11").banks(0.02);
    level.sound("sea", [1300, 0, 60], 0.7, 900).spread([0, 1900, 0]);
    level.sound("creak", [60, 0, 40], 0.6, 700).every(6);
    level.sound("hum", [-600, -680, 60], 0.5, 420);
    level.point_entity("info_gulls", [300, 0, 520]).with_key("radius", 380).with_key("count", 4);
}
