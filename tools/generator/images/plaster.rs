//! Wall textures of plaster, plaster with a tiled dado, and concrete.

use super::colour::{ramp, rgb};
use super::point::{Point, bevel, coverage, point, repeat};
use super::surface::{Surface, Texel};
use super::tiling::grid;
use super::weathering::drip;
use crate::noise::smoothstep;

const COBALT: u32 = 0x24447f;
const SAFFRON: u32 = 0xb98a2e;

fn ochre(pos: Point) -> Texel {
    let trowel = pos.warped(101, 6, 8.0).cloud_noise(102, 10, 4);
    let colour = ramp(&[0x7c582e, 0x9c763c, 0xab8f5c], 0.5 + 0.9 * pos.cloud_noise(103, 5, 5));
    let mut texel =
        Texel::new(colour, 5.0 + 1.2 * trowel + 0.22 * smoothstep(0.0, 0.06, trowel) + 0.08 * pos.white_noise(4));
    texel.lighten(0.07 * smoothstep(0.0, 0.06, trowel));
    // The limewash flakes off the grey coat beneath.
    let flaked = smoothstep(0.27, 0.31, pos.cloud_noise(104, 6, 5) + 0.25 * pos.cloud_noise(108, 36, 2));
    texel.blend(Texel::new(rgb(0x968462), texel.height - 0.6), 0.8 * flaked);
    texel.cracks(pos, 105, 0.1);
    texel.grime(pos, 106, 0.26);
    texel.water_stains(pos, 107, 0.3);
    texel
}

pub fn plain() -> Surface {
    Surface::new(ochre)
}

pub fn cracked(plaster: &Surface, brick: &Surface) -> Surface {
    const HOLES: [(Point, f32); 4] = [
        (point(74.0, 176.0), 36.0),
        (point(112.0, 200.0), 22.0),
        (point(196.0, 70.0), 23.0),
        (point(220.0, 222.0), 7.0),
    ];
    plaster.painted(|pos, texel| {
        let ragged = pos.warped(111, 10, 15.0);
        let to_hole =
            |&(centre, radius): &(Point, f32)| ragged.relative_to(centre.x, centre.y).scaled(0.72, 1.0).circle(radius);
        let hole = HOLES.iter().map(to_hole).fold(f32::MAX, f32::min);
        texel.lighten(-0.15 * smoothstep(22.0, 4.0, hole));
        let undercoat = Texel::new(rgb(0x82755c), 3.8 + 0.25 * pos.white_noise(5));
        texel.fill_shape(hole - 4.0 - 9.0 * pos.cloud_noise(112, 12, 3), undercoat);
        texel.fill_shape(hole, brick.sample(pos).raised(-1.5));
    })
}

/// Paints the glazed pattern, which repeats every two tiles across and down.
fn paint_tile_pattern(glaze: &mut Texel, pos: Point) {
    let centre = pos.relative_to(32.0, 32.0).tiled(64.0, 64.0);
    let corner = pos.tiled(64.0, 64.0);
    let quatrefoil = centre.radial_repeat(4.0).relative_to(14.0, 0.0).circle(14.0);
    let petals = centre.radial_repeat(8.0).relative_to(11.5, 0.0).scaled(0.45, 1.0).circle(2.9);
    let star = corner.diamond(17.0).min(corner.rectangle(12.0, 12.0));
    let blue = (quatrefoil.abs() - 2.2).min(petals).min(star.max(-corner.diamond(8.0)));
    glaze.tint(0x6f8aa6, 0.75 * coverage(2.0 - quatrefoil.min(star - 1.0)));
    glaze.tint(COBALT, coverage(blue) * (0.92 + 0.25 * pos.cloud_noise(121, 40, 2)));
    glaze.tint(SAFFRON, coverage(centre.circle(3.8).min(corner.diamond(5.0))));
}

pub fn tiled_dado(plaster: &Surface) -> Surface {
    const BORDER_TOP: f32 = 144.0;
    const FIELD_TOP: f32 = 160.0;
    plaster.painted(|pos, texel| {
        let tile = grid(pos, [8, 8]);
        let mut glaze = Texel::new(rgb(0xb4b3a4), 4.5 + 0.5 * pos.cloud_noise(122, 20, 2)).glossy(0.5);
        let brush = pos.warped(123, 24, 0.7);
        if pos.y > FIELD_TOP {
            paint_tile_pattern(&mut glaze, brush.relative_to(0.0, FIELD_TOP));
        } else {
            let zigzag = brush.y - BORDER_TOP - 4.5 - repeat(brush.x, 16.0).abs();
            glaze.tint(COBALT, coverage(zigzag));
            glaze.tint(SAFFRON, coverage(zigzag.abs() - 1.3));
        }
        glaze.lighten(0.2 * (tile.random(6) - 0.6));
        let chipped = pos.cloud_noise(124, 22, 3) + 0.3 * smoothstep(-5.0, 0.0, tile.distance);
        glaze.blend(Texel::new(rgb(0x8a6647), 3.9), smoothstep(0.56, 0.62, chipped));

        // Where a tile has fallen, the combed bed shows.
        let mut dado = Texel::new(rgb(0x665c4a), 3.0 + 0.2 * repeat(pos.y + 0.2 * pos.x, 4.0).abs());
        dado.lighten(0.4 * pos.cloud_noise(125, 30, 3));
        if tile.id != 53 {
            dado.emboss(tile.distance + 0.5, 1.5, glaze);
        }
        texel.fill_shape(BORDER_TOP - pos.y, dado);
        for (middle, radius) in [(BORDER_TOP - 2.0, 3.5), (252.0, 4.0)] {
            let moulding = Texel::new(rgb(0x243c66), 4.5).glossy(0.7);
            let joint = 0.4 - repeat(pos.x - 16.0, 32.0).abs();
            texel.emboss(((pos.y - middle).abs() - radius).max(joint), radius, moulding);
        }
        let on_tiles = smoothstep(120.0, 160.0, pos.y);
        texel.grime(pos, 126, 0.3 * on_tiles);
        texel.tint(0x30321f, 0.4 * smoothstep(205.0, 270.0, pos.y + 30.0 * pos.cloud_noise(127, 10, 4)));
    })
}

pub fn concrete() -> Surface {
    Surface::new(|pos| {
        let panel = grid(pos, [2, 2]);
        let noise_pos = panel.noise_pos(pos);
        let board = grid(pos, [2, 12]);
        let colour = ramp(&[0x606665, 0x7f7e73, 0x968d76], 0.5 + noise_pos.cloud_noise(131, 6, 6));
        let edge = panel.distance + 1.0 + 4.0 * smoothstep(0.2, 0.8, pos.cloud_noise(132, 22, 3));
        let mut texel =
            Texel::new(colour, 1.5 * bevel(edge, 3.5) + 0.5 * (-edge).clamp(0.0, 4.0) + 0.1 * pos.white_noise(6));
        // The shuttering left the print of its boards.
        texel.height += 0.8 * noise_pos.cloud_noise(139, 14, 4)
            + 0.6 * board.random(7)
            + 0.2 * board.noise_pos(pos).streak_noise(133, [6, 80], 2);
        texel.lighten(0.1 * board.random(8) + 0.14 * panel.random(9) - 0.1 - 0.35 * coverage(-edge));
        let pores = smoothstep(0.66, 0.85, pos.cloud_noise(134, 80, 2));
        let spalled = smoothstep(0.42, 0.47, pos.cloud_noise(135, 7, 5));
        texel.height -= pores + spalled * (1.1 + 0.25 * pos.white_noise(7));
        texel.lighten(-0.15 * pores - 0.1 * spalled);

        let tie = panel.offset.mirrored_xy().relative_to(36.0, 36.0);
        for level in [-36.0, 36.0] {
            let below_tie = point(tie.x, panel.offset.y - level);
            texel.tint(0x633c1e, 0.7 * drip(pos, below_tie, 4.0, 22.0 - 0.3 * level));
        }
        texel.fill_shape(tie.circle(3.8), Texel::new(rgb(0x45382c), 0.0));
        texel.tint(0x252a22, 0.5 * drip(pos, panel.offset.relative_to(0.0, -63.0), 90.0, 34.0));
        texel.cracks(pos, 136, -0.08);
        texel.water_stains(pos, 137, 0.35);
        texel.grime(pos, 140, 0.3);
        let damp = panel.offset.y + 50.0 * pos.streak_noise(130, [12, 4], 4);
        texel.tint(0x3c4629, 0.45 * smoothstep(25.0, 75.0, damp));
        texel.moss(pos, 138, -1.0);
        texel
    })
}
