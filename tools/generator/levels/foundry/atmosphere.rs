//! Smoke that hangs in the shops, sparks and steam, and the heat over the molten lake.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level
        .weather([-22, 30], ["wind", "furnace"])
        .mist(0.09, 10, 110)
        .banks(0.056)
        .mist_colour([128, 66, 38])
        .with_key("_sky_color", "190 110 80")
        .with_key("skyfog", 1);
    level
        .fog_region(aabb(-1024..1024, 1024..2112, -24..512), 200)
        .with_key("fog", "0.145 0.34 0.11 0.03")
        .mist(0.14, 0, 110)
        .mist_colour([168, 70, 24]);
    level
        .fog_region(aabb(-576..576, -2880..-1700, SECOND_GALLERY_Z..1024), 240)
        .with_key("fog", "0.16 0.14 0.13 0.22")
        .mist(0.1, SECOND_GALLERY_Z, 90)
        .mist_colour([84, 84, 120])
        .with_key("skyfog", 0.5);
    level.fog_region(aabb(-768..768, -1664..-640, 0..896), 120).with_key("skyfog", 0.5);
    // The coal store is dark, for the first wraith.
    level
        .fog_region(aabb(-1824..-900, -1408..-860, 0..224), 110)
        .with_key("fog", "0.3 0.012 0.012 0.02")
        .mist(0.22, 224, 90)
        .mist_colour([6, 6, 10]);
    level.fog_change([16, 1900, 100], "steam", "0.16 0.3 0.17 0.13", 7).banks(0.091).mist_colour([168, 130, 112]);
    level.sound("furnace", [0, 0, 200], 1.1, 1200).named("quench");
    level.sound("furnace", [0, 1570, 20], 0.8, 700).spread([1900, 1000, 0]);
    level.sound("hammer", [1280, -100, 100], 0.8, 2300).every(3);
    level.sound("drips", [1112, -1600, 100], 0.6, 500);
    level.particles(Drips, [1112, -1600, 140]).spread([120, 260, 0]).rate(2.0);
    level.particles(Embers, [0, 0, SECOND_GALLERY_Z + 44]).spread([90, 90, 0]).scale(1.8).rate(5.0).named("quench");
    level
        .point_entity("light_flame_large_yellow", [0, 0, SECOND_GALLERY_Z + 40])
        .scale(2.6)
        .with_key("_nostaticlight", 1)
        .with_key("_halo", 130)
        .named("quench");
    for [x, y] in [[-450, 1420], [-450, 1980], [0, 1380], [480, 1400], [480, 1920]] {
        level.particles(Embers, [x, y, 0]).spread([380, 380, 0]).scale(1.8).rate(3.0);
    }
    level.particles(Embers, [0, -1100, 60]).spread([1200, 800, 200]).scale(1.5).rate(9.0);
    for position in [[-100, 1990, 144], [130, 1990, 144], [1184, -1480, 10], [-1500, 1000, FIRST_GALLERY_Z + 120]] {
        level.particles(Steam, position);
        level.sound("steam", position, 0.25, 380);
    }
    for x in [-380, 380] {
        level.particles(Smoke, [x, -700, 200]).scale(2.0);
    }
    level.wall_torch([1036, -1640, 62], East, 260);
    level.particles(Steam, [1172, -1640, 0]).scale(1.2).rate(1.3);
}
