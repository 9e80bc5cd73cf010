//! The tiers, the tunnels and stairs that cut through them, and the passage under the gallery.

use super::ring::{Sector, WHOLE, sectors};
use super::*;

const FIRST_TIER_Z: i32 = 112;
const TUNNEL_Z: i32 = FIRST_TIER_Z - 8;
const TIER_COUNT: i32 = (GALLERY_Z - FIRST_TIER_Z) / 16;
/// How much of a sector a tunnel or a flight of stairs takes, and what it leaves to each side.
const CUT: [i32; 2] = [22, 78];
const FLANKS: [[i32; 2]; 2] = [[0, CUT[0]], [CUT[1], 100]];

pub fn build(level: &mut LevelBuilder) {
    for sector in sectors() {
        let solid_parts = if sector.0 % 2 == 0 { &FLANKS[..] } else { &[WHOLE] };
        for &across in solid_parts {
            level.structural_brush(sector.block([TIERS, PASSAGE], across, [0, TUNNEL_Z], WHITEWASH));
            level.add_detail(DetailKind::Illusionary, sector.block([TIERS - 2, TIERS], across, [0, 30], RED_BOARDS));
        }
        for &across in if sector.has_stairs() { &FLANKS[..] } else { &[WHOLE] } {
            tiers(level, sector, across);
        }
        if sector.has_stairs() {
            stairs(level, sector);
        } else if sector.has_tunnel() {
            gate(level, sector);
        } else {
            sector.panel(level, TIERS, [40, 60], [44, 104], BANNER.cropped([26, 10, 74, 80]));
        }
        passage(level, sector);
    }
}

fn tiers(level: &mut LevelBuilder, sector: Sector, across: [i32; 2]) {
    // The top tier's back closes the passage, so it must block sight.
    let radius = |tier| TIERS + (PASSAGE - TIERS) * tier / TIER_COUNT;
    for tier in 0..TIER_COUNT {
        let z = [TUNNEL_Z, FIRST_TIER_Z + 16 * tier];
        let brush = sector.block([radius(tier), radius(tier + 1)], across, z, textures(CONCRETE, BRICK, BEAMS));
        if tier == TIER_COUNT - 1 { level.structural_brush(brush) } else { level.solid(brush) }
    }
}

fn stairs(level: &mut LevelBuilder, sector: Sector) {
    let count = GALLERY_Z / 16;
    let radius = |step| TIERS + (PASSAGE - TIERS) * step / count;
    for step in 0..count {
        // The steps reach into the flanks, so that rounding leaves no crack beside them.
        let brush =
            sector.block([radius(step), radius(step + 1)], [CUT[0] - 1, CUT[1] + 1], [0, 16 * (step + 1)], STONE);
        if step == count - 1 { level.structural_brush(brush) } else { level.solid(brush) }
    }
}

/// The brick portal at a tunnel's mouth, whose top shelters those on the first tier.
fn gate(level: &mut LevelBuilder, sector: Sector) {
    let radii = [TIERS - 8, TIERS + 12];
    for across in [[12, CUT[0] + 1], [CUT[1] - 1, 88]] {
        level.solid(sector.block(radii, across, [0, 144], BRICK));
    }
    for brush in sector.arch(radii, [CUT[0] + 1, CUT[1] - 1], [64, 38, 144], BRICK) {
        level.solid(brush);
    }
    // A pediment would hide the sand from the president's box, which is over the north gate.
    if sector.0 != 4 {
        level.solid(sector.wall(
            [TIERS - 12, TIERS + 16],
            &[[9, 144], [91, 144], [50, 176]],
            textures(ROOF, WHITEWASH, ASHLAR),
        ));
    }
    level.lantern(sector.point(TIERS - 20, 50, 122), 300, WARM_LIGHT);
}

fn passage(level: &mut LevelBuilder, sector: Sector) {
    const CEILING_Z: i32 = GALLERY_Z - 16;
    level.structural_brush(sector.block(
        [PASSAGE, WALL],
        WHOLE,
        [CEILING_Z, GALLERY_Z],
        textures(TERRACOTTA, BRICK, BEAMS),
    ));
    level
        .add_detail(DetailKind::Illusionary, sector.block([PASSAGE, WALL], [0, 5], [CEILING_Z - 20, CEILING_Z], BRICK));
    let radii = [WALL, OUTSIDE];
    // The outer doors face the stairs' backs, so that nobody sees from the street to the sand.
    if sector.has_stairs() {
        for across in [[0, 32], [68, 100]] {
            level.structural_brush(sector.block(radii, across, [0, GALLERY_Z], BRICK));
        }
        for brush in sector.arch(radii, [32, 68], [84, 52, GALLERY_Z], ASHLAR) {
            level.solid(brush);
        }
        for across in [[27, 33], [67, 73]] {
            level.solid(sector.block([WALL - 4, OUTSIDE + 8], across, [0, GALLERY_Z - 20], ASHLAR));
        }
        level.lantern(sector.point(OUTSIDE + 12, 50, 152), 340, WARM_LIGHT);
    } else {
        level.structural_brush(sector.block(radii, WHOLE, [0, GALLERY_Z], BRICK));
        sector.panel(level, OUTSIDE, [37, 63], [0, 116], if sector.has_tunnel() { GATE } else { BOARDED_DOOR });
    }
    if sector.has_tunnel() {
        let side = Side::ALL[sector.0 as usize / 4];
        level.wall_torch(sector.point(WALL, 50, 84), side.opposite(), 340);
        // A burst main has flooded the passage behind two of the tunnels.
        if side.axis() == Y {
            let flood = on_wall(sector.point(PASSAGE, 50, -12), side, 336, 12, WALL - PASSAGE);
            level.room(flood, STONE);
            level.liquid(flood.with_z(-12..-2), WATER);
            level.particles(Drips, sector.point(PASSAGE + 80, 50, CEILING_Z - 4)).spread([200, 100, 0]).rate(2.0);
            level.sound("drips", sector.point(PASSAGE + 80, 50, 60), 0.6, 380);
        }
    }
}
