//! A night of rain and thunder, mist in the moat, and the rain's end when the Watchman dies.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level
        .weather([46, 18], ["wind", "drone"])
        .mist(0.1, 0, 100)
        .banks(0.049)
        .mist_colour([78, 98, 150])
        .with_key("_sky_color", "110 130 200");
    level.fog_region(aabb(-1408..1408, -1728..-320, MOAT_Z..-100), 90).mist(0.18, MOAT_Z + 14, 90);
    level.fog_region(TERRACE.with_span(Y, 1088..3008), 120).with_key("_mist_height", TERRACE_Z);
    level
        .fog_region(aabb(704..1472, 32..1504, 0..384), 120)
        .with_key("fog", "0.15 0.13 0.09 0.1")
        .mist_colour([92, 70, 62]);
    level.brush_entity("func_rain", [Brush::block(aabb(-1472..1472, -2496..2560, MOAT_Z..880), TRIGGER)]).named("bell");
    level.point_entity("ambient_thunder", [0, 0, 800]).with_key("radius", 9000).every(19).named("bell");
    // The rain's sound is placed, because the level's own ambience cannot be switched off.
    for (middle, size) in [
        ([0, -1320, 200], [2400, 1900, 600]),
        ([0, 560, 100], [700, 1000, 200]),
        ([-1088, 1120, 100], [700, 900, 200]),
        ([0, 1824, TERRACE_Z + 120], [1300, 1400, 200]),
    ] {
        level.sound("rain", middle, 0.7, 420).spread(size).named("bell");
    }
    level.sound("frogs", [-300, -1536, MOAT_Z + 20], 0.5, 700).spread([2200, 380, 0]);
    level.sound("stream", [0, 544, 40], 0.5, 560);
    level.sound("crickets", [-1088, 1100, 30], 0.2, 700);
    level.sound("drips", [-750, -830, MOAT_Z + 80], 0.8, 500);
    level.particles(Spray, [0, 544, 54]);
    level.particles(Drips, [-750, -830, -40]).spread([460, 600, 0]).rate(4.0);
    level.particles(Steam, [-960, 224, 0]).spread([200, 200, 0]).scale(1.3).rate(1.4);
    level.wall_torch([-768, -2325, 62], West, 280);
    level.particles(Drips, [-850, -2330, 140]).spread([70, 90, 0]).rate(5.0);
}
