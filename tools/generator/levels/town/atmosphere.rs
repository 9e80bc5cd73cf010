//! Dust that lies in the streets, the fountain, chimneys, and the church's bell and sunbeams.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level
        .weather([38, -14], ["wind", "drone"])
        .mist(0.07, 10, 110)
        .banks(0.052)
        .mist_colour([226, 194, 146])
        .with_key("_sky_color", "255 232 190");
    // The town climbs, and the mist lies on each of its terraces.
    level.fog_region(aabb(-2800..700, -500..900, 0..784), 300).mist(0.1, PLAZA_Z + 10, 100);
    level.fog_region(aabb(-1200..700, 1300..2700, 0..784), 400).mist(0.13, 330, 110);
    level
        .fog_region(aabb(-2560..-1900, -134..346, PLAZA_Z..PLAZA_Z + 256), 70)
        .with_key("fog", "0.15 0.2 0.15 0.11")
        .mist(0.0, PLAZA_Z, 100)
        .banks(0.035);
    level.fog_change([-320, 1900, 400], "well", "0.19 0.5 0.5 0.38", 9);
    level.particles(Spray, [-200, -60, PLAZA_Z + 190]).rate(1.6).scale(1.25);
    level.particles(Drips, [-200, -60, PLAZA_Z + 78]).spread([150, 150, 0]).rate(6.0);
    level.sound("stream", [-200, -60, PLAZA_Z + 60], 0.7, 760);
    level.sound("toll", [-964, 240, PLAZA_Z + 420], 0.7, 4200).every(17);
    // The bell rings fast for as long as the fight for the plaza lasts.
    const STARTS_OFF: u32 = 1;
    level.sound("toll", [-964, 240, PLAZA_Z + 420], 1.2, 4200).every(2).named("peal").flag(STARTS_OFF);
    for name in ["muster", "patio"] {
        level.relay([-964, 240, PLAZA_Z + 380], name, "peal");
    }
    level.sound("crickets", [-1550, -1700, 40], 0.14, 900);
    level.sound("drips", [-320, 2400, 300], 0.8, 600);
    for x in [-2300, -1940] {
        level.light_beam([x, -128, PLAZA_Z + 160], [90, -38], [56, 300], [255, 226, 170]);
    }
    for position in [[-1700, -1500, 300], [-640, -1000, 380], [260, 560, 500], [-1380, -700, 380]] {
        level.particles(Smoke, position).scale(1.2);
    }
    level.point_entity("info_gulls", [-964, 240, PLAZA_Z + 520]).with_key("radius", 360).with_key("volume", 0.3);
    level.wall_torch([-1494, -1790, 62], West, 200);
    level.banner([-1606, -1765, 30], East, [56, 92]);
}
