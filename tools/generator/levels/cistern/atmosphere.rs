//! Mist on the black water, drips from the vaults, steam at the pumps, and daylight down a shaft.

use super::*;

pub fn build(level: &mut LevelBuilder) {
    level.weather([12, 20], ["drone", "drone"]).mist(0.13, 12, 70).banks(0.042).mist_colour([66, 112, 98]);
    level.fog_region(aabb(-240..240, -2080..-1340, 140..400), 160).mist(0.21, 160, 90).banks(0.084);
    level
        .fog_region(aabb(1280..2400, -1040..80, 0..320), 160)
        .with_key("fog", "0.17 0.1 0.19 0.05")
        .mist_colour([98, 150, 52]);
    level
        .fog_region(aabb(-2240..-560, -1960..-1360, 0..320), 160)
        .with_key("fog", "0.21 0.09 0.08 0.07")
        .mist_colour([92, 84, 74]);
    // The far side of the basin can lie beyond the fog's cut-off, where the sky would show.
    level.fog_region(aabb(-768..768, 1000..2840, -64..640), 128).with_key("skyfog", 1);
    level.fog_change([0, 1170, 200], "sluice", "0.17 0.1 0.19 0.18", 6).banks(0.084);
    level.sound("drips", [0, -350, 100], 0.9, 800).spread([1200, 1500, 100]);
    level.sound("drips", [0, -1860, 330], 0.8, 700);
    level.sound("stream", [0, 1600, 40], 0.55, 700).spread([150, 1300, 0]);
    level.sound("furnace", [-1780, -240, 80], 0.7, 800);
    level.sound("frogs", [1696, -480, 40], 0.3, 600).spread([700, 900, 0]);
    for position in [[-26, -1900, 396], [30, -1840, 396], [120, -1480, 348]] {
        level.particles(Drips, position);
    }
    level.particles(Steam, [0, -1800, 170]).spread([90, 120, 0]).scale(1.3).with_key("_color", "110 150 135");
    for [x, y] in [[-420, -760], [0, -760], [420, -760], [-420, -230], [0, -230], [420, -230], [-250, 230]] {
        level.particles(Drips, [x, y, 200]).spread([420, 420, 0]).rate(4.0);
    }
    level.particles(Drips, [0, 2200, 440]).spread([700, 700, 0]).rate(10.0);
    level.light_beam([512, 30, 420], [0, -90], [130, 560], PALE_LIGHT).with_key("angle", 10);
    level.light_beam([0, 1170, 430], [90, -80], [60, 520], PALE_LIGHT).with_key("alpha", 0.28);
    level.light_beam([0, 2200, 700], [0, -90], [150, 720], PALE_LIGHT).with_key("angle", 10).with_key("alpha", 0.2);
    for position in [[-1700, -330, 130], [-1860, -90, 150]] {
        level.particles(Steam, position);
        level.sound("steam", position, 0.25, 380);
    }
    level.wall_torch([64, -1915, 322], West, 240);
}
