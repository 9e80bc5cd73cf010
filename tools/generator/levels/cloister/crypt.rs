//! The flooded crypt, a hidden way between the chapel and the orchard.

use super::ruins::tomb;
use super::*;

const VAULT: Bounds = aabb(576..1024, -384..384, CRYPT_Z - 12..-24);

pub fn build(level: &mut LevelBuilder) {
    level.room(VAULT, textures(FLAGSTONES, RUBBLE, BRICK));
    level.liquid(VAULT.with_z(VAULT.bottom()..CRYPT_Z - 2), WATER);
    for y in [-140, 116] {
        level.arcade(VAULT.with_span(Y, y..y + 24), X, 3, 24, ASHLAR);
    }
    for foot in [[620, -270], [980, -270], [620, 270], [980, 270], [800, 0]] {
        tomb(level, [foot[0], foot[1], VAULT.bottom()]);
    }
    for side in [North, South] {
        let stretch =
            |from: i32, to: i32| aabb(736..864, 0..0, CRYPT_Z..0).with_span(Y, side.sign() * from..side.sign() * to);
        level.archway(stretch(384, 616).with_z(CRYPT_Z..-32), Y, textures(FLAGSTONES, RUBBLE, BRICK));
        let well = stretch(616, 856);
        level.room(well, STONE);
        level.stairs(well, side, STONE);
        for edge in [East, West, side.opposite()] {
            level.block(well.side_slab(edge, -12).with_z(0..30), STONE);
        }
        level.wall_torch([736, side.sign() * 660, -70], East, 260);
    }
    level.flame([800, 0, VAULT.bottom() + 42], 0.4, 340, 460);
    level
        .fog_region(aabb(576..1024, -560..560, CRYPT_Z - 12..-40), 56)
        .with_key("fog", "0.155 0.04 0.07 0.06")
        .with_key("skyfog", 1)
        .mist(0.0, CRYPT_Z, 60)
        .banks(0.0);
    level.particles(Drips, [800, 0, -30]).spread([400, 700, 0]).rate(3.0);
    level.sound("drips", [800, 0, -100], 0.8, 520);
}
