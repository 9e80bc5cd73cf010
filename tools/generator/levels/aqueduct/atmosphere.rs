//! Cloud that fills the gorge, a high wind, and the river with its fall.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level
        .weather([10, -62], ["wind", "drone"])
        .mist(0.075, 0, 300)
        .banks(0.061)
        .mist_colour([226, 220, 240])
        .with_key("_sky_color", "250 232 255");
    level.fog_region(aabb(-2304..-1984, -1600..-1344, ROAD_Z..ROAD_Z + 176), 260).mist(0.12, ROAD_Z + 8, 70);
    level.fog_region(aabb(480..992, 1500..2176, -16..500), 320).with_key("fog", "0.16 0.6 0.58 0.72");
    level.sound("stream", [736, 64, 0], 0.6, 900).spread([256, 3700, 0]);
    level.sound("rain", [736, 1880, 160], 1.0, 1300);
    level.sound("stream", [0, 0, CHANNEL_Z + 10], 0.25, 300).spread([5200, 40, 0]);
    level.sound("drips", [-2140, -1470, ROAD_Z + 100], 0.7, 500);
    level.sound("toll", [0, 1600, CHANNEL_Z + 100], 0.55, 4000).every(29);
    level.particles(Spray, [736, 1880, 0]).spread([170, 30, 0]).scale(1.6).rate(1.8);
    level.particles(Steam, [736, 1850, 0]).spread([200, 60, 0]).scale(2.6);
    level.particles(Drips, [-2080, -1470, ROAD_Z + 170]).spread([160, 160, 0]).rate(3.0);
    level.particles(Smoke, [-2100, -670, ROAD_Z + 300]).scale(1.3);
    level.particles(Smoke, [280, -1470, 520]).scale(1.3);
    level
        .point_entity("info_gulls", [0, -420, 520])
        .with_key("radius", 480)
        .with_key("count", 3)
        .with_key("volume", 0.35);
}
