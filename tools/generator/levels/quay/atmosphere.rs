//! The sea's mist, which rolls in when the key is taken, and the gulls, smoke and sounds of the harbour.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level
        .weather([34, 26], ["wind", "drone"])
        .mist(0.14, -70, 130)
        .banks(0.059)
        .mist_colour([196, 208, 222])
        .with_key("_sky_color", "235 240 255");
    level.fog_change([1440, -1740, 380], "key", "0.21 0.5 0.56 0.64", 12).banks(0.091);
    level.fog_change([1330, 1700, 200], "stair", "0.15 0.62 0.65 0.72", 8).banks(0.028);
    level.fog_region(aabb(-1960..1900, 760..2420, 0..704), 240).mist(0.1, 70, 90);
    // From the top of the lighthouse, the edge of the sea would show through thinner fog.
    level.fog_region(aabb(1100..1780, -2080..-1400, 260..SKY_Z), 160).with_key("fog", "0.22 0.52 0.58 0.67");
    level.sound("sea", [-50, -1100, -60], 0.75, 900).spread([3900, 2000, 0]);
    for position in [[-1070, -990, -20], [-1440, -940, -20], [300, -400, 20]] {
        level.sound("creak", position, 0.6, 500).every(5);
    }
    level.sound("toll", [-300, -2000, 100], 0.45, 4200).every(23);
    for (position, radius, count) in [
        ([-1180, -900, 190], 300, 5),
        ([300, -420, 300], 380, 4),
        ([1440, -1740, 420], 330, 3),
        ([-760, 1180, 380], 280, 3),
    ] {
        level.point_entity("info_gulls", position).with_key("radius", radius).with_key("count", count);
    }
    level.particles(Smoke, [-1150, -620, 190]);
    for position in [[1290, -1150, -84], [1060, -1700, -84], [-700, -900, -84]] {
        level.particles(Spray, position).spread([10, 160, 0]).rate(0.6);
    }
}
