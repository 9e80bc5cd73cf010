//! The sea, the rocks round it, and the rails and booms that keep the player out of all but one pool of it.

use super::lighthouse::TOWER;
use super::*;

pub fn build(level: &mut LevelBuilder) {
    level.open_air(aabb(-2000..1900, 0..560, SEA_BED_Z..SKY_Z), SKIP);
    // The sea reaches only as far as can be seen through the fog, and there meets the sky. It hides its bed, which
    // would only cost triangles.
    let reaches = [(-1920..-704, -1856..0), (-704..832, -1152..0), (832..1792, -2240..0), (1792..1984, -2240..-1280)];
    for (x, y) in reaches {
        let sea = aabb(x, y, SEA_BED_Z..SKY_Z);
        level.open_air(sea, SKIP);
        level.liquid(sea.with_z(SEA_BED_Z..SEA_BED_Z + 14), WATER);
    }
    rocks(level);
    pool(level);
    edges(level);
}

fn rocks(level: &mut LevelBuilder) {
    let headland =
        [(-1880, -110, 150, 300), (-1850, -380, 170, 230), (-1830, -700, 180, 280), (-1860, -1030, 150, 170)];
    let reef = [(-1760, -1420, 150, 140), (-1500, -1740, 110, 150), (-810, -1560, 100, 110), (200, -1050, 100, 110)];
    let groyne = [(-570, -250, 120, 170), (-590, -440, 130, 120), (-550, -650, 140, 160), (-600, -870, 100, 80)];
    let mole = [(1680, -300, 120, 190), (1690, -800, 130, 250), (1690, -1290, 140, 230), (1260, -1130, 50, 50)];
    let lighthouse = [(1090, -1860, 90, 110), (1240, -2090, 110, 90), (1640, -2100, 120, 130), (1850, -1720, 110, 110)];
    for (x, y, radius, height) in [headland, reef, groyne, mole, lighthouse].concat() {
        level.crag([x, y, SEA_BED_Z], radius, height, CLIFF);
    }
}

/// The water beside and under the pier, from which the slipway leads back up.
fn pool(level: &mut LevelBuilder) {
    boom(level, &[[-1460, -6], [-1470, -200], [-1470, -400], [-1450, -600], [-1376, -796]]);
    boom(level, &[[-980, -6], [-970, -200], [-970, -400], [-1000, -600], [-1088, -796]]);
    let under_hut = aabb(-1376..-1088, -800..-792, SEA_BED_Z..-12);
    level.add_detail(DetailKind::Fence, Brush::block(under_hut, BARS));
}

fn edges(level: &mut LevelBuilder) {
    let pier_head = [[-1300, -1204], [-1396, -1204], [-1396, -1396], [-1068, -1396], [-1068, -1204], [-1164, -1204]];
    rail(level, &[&[[-1300, -800]], &pier_head[..], &[[-1164, -800]]].concat(), BEAMS);
    rail(level, &[[-1800, 4], [-1460, 4]], RUST);
    rail(level, &[[-980, 4], [-600, 4]], RUST);
    rail(level, &[[-536, 4], [-196, 4], [-196, -316], [240, -316]], RUST);
    rail(level, &[[352, -316], [896, -316], [896, 4], [1280, 4]], RUST);
    let port = [[240, -316], [240, -380], [160, -376], [-140, -425]];
    let starboard = [[-140, -655], [160, -700], [560, -687], [860, -540]];
    barrier(level, &[&port[..], &starboard, &[[560, -393], [352, -382], [352, -316]]].concat());
    // The rail leaves out the side of the lighthouse's platform that the mole joins.
    let mut platform: Vec<_> = regular_polygon(326, 8).map(|[x, y]| [TOWER[0] + x, TOWER[1] + y]).collect();
    platform.rotate_left(2);
    rail(level, &[&[[1305, -64]], &platform[..]].concat(), RUST);
}

/// Posts and a rail, with fewer faces than a railing has, since there is so much of it.
fn rail(level: &mut LevelBuilder, corners: &[[i32; 2]], texture: Texture) {
    for pair in corners.windows(2) {
        let [from, to] = [pair[0], pair[1]];
        let bays = ((to[0] - from[0]).abs().max((to[1] - from[1]).abs()) / 150).max(1);
        for post in 0..bays {
            let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * post / bays);
            level.add_detail(DetailKind::Fence, Brush::rod([([x, y, 0], 3), ([x, y, 40], 3)], 3, texture));
        }
        level.add_detail(DetailKind::Illusionary, Brush::rod([from, to].map(|[x, y]| ([x, y, 34], 1)), 3, texture));
    }
    barrier(level, corners);
}

/// Piles, joined by two courses of logs.
fn boom(level: &mut LevelBuilder, piles: &[[i32; 2]]) {
    for pair in piles.windows(2) {
        let [x, y] = pair[1];
        level.lathe([x, y, SEA_BED_Z], 5, &[[10, 0], [8, 92]], BEAMS);
        for (z, thickness) in [(SEA_BED_Z + 16, 12), (SEA_BED_Z + 62, 6)] {
            level.add_detail(
                DetailKind::Illusionary,
                Brush::rod([pair[0], pair[1]].map(|[x, y]| ([x, y, z], thickness / 2)), 3, BEAMS),
            );
        }
    }
    barrier(level, piles);
}

/// An unseen wall up to the sky, since a rail can be jumped and the lighthouse can be jumped from.
fn barrier(level: &mut LevelBuilder, corners: &[[i32; 2]]) {
    for pair in corners.windows(2) {
        let [from, to] =
            [pair[0], pair[1]].map(|[x, y]| Bounds::from_base_centre([x, y, SEA_BED_Z], 8, SKY_Z - SEA_BED_Z));
        level.liquid_brush(Brush::loft(from, to, CLIP));
    }
}
