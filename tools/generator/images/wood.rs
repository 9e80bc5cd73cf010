//! Wood textures: planks, beams and crates.

use super::colour::{ramp, rgb};
use super::metal::iron;
use super::point::{Point, bevel, coverage, point, repeat};
use super::stroke_font;
use super::surface::{Surface, Texel};
use super::tiling::{Piece, brick_rows, grid};
use crate::noise::smoothstep;

pub const OAK: &[u32] = &[0x2c1d13, 0x503420, 0x6d4c2e];
const DECKING: &[u32] = &[0x3e2d1e, 0x6a4d30, 0x87704e];
const PINE: &[u32] = &[0x59401f, 0x8a6738, 0xa88650];
const NAIL: u32 = 0x45403c;

/// One board, with the grain along x, parting round a knot.
pub fn board(pos: Point, piece: Piece, palette: &[u32]) -> Texel {
    let knot = piece.offset.relative_to(90.0 * (piece.random(11) - 0.5), 14.0 * (piece.random(12) - 0.5));
    let to_knot = knot.scaled(0.45, 1.0).length();
    let noise_pos = piece.noise_pos(pos);
    let swerve = knot.y * 40.0 / (to_knot * to_knot + 22.0) + 4.0 * noise_pos.streak_noise(141, [3, 8], 2);
    let along = noise_pos.relative_to(0.0, swerve);
    let fibres = along.streak_noise(142, [5, 110], 2);
    let rings = repeat(4.0 * along.streak_noise(143, [2, 12], 2), 1.0).abs();
    let split = smoothstep(0.68, 0.88, along.streak_noise(144, [4, 90], 1));
    let shade = 0.12 + 0.45 * piece.random(13) + 0.3 * fibres + 0.5 * rings + 0.2 * noise_pos.cloud_noise(145, 8, 3);
    let edge = piece.distance + 0.6 + 1.5 * smoothstep(0.2, 0.8, noise_pos.cloud_noise(146, 24, 2));
    let mut texel = Texel::new(ramp(palette, shade), 2.2 * bevel(edge, 2.2) + 0.35 * fibres - split);
    texel.tint(palette[0], 0.8 * smoothstep(3.8, 1.5, to_knot));
    texel.lighten(-0.35 * split - 0.15 * smoothstep(-6.0, 0.0, edge) - 0.6 * coverage(-edge));
    texel
}

/// Draws a board with its top at `height`.
pub fn draw_board(texel: &mut Texel, pos: Point, piece: Piece, palette: &[u32], height: f32) {
    if piece.distance < 0.5 {
        texel.fill_shape(piece.distance, board(pos, piece, palette).raised(height));
    }
}

/// `count` upright boards across a texture, each as tall as the texture.
pub fn upright_planks(pos: Point, count: i32, half_width: f32, palette: &[u32]) -> Texel {
    let across = pos.transposed();
    let plank = grid(across, [1, count]);
    board(across, Piece { distance: plank.offset.y.abs() - half_width, ..plank }, palette)
}

pub fn planks() -> Surface {
    Surface::new(|pos| {
        let across = pos.transposed();
        let piece = brick_rows(across, [1, 8], 0.22);
        let mut texel = board(across, piece, DECKING);
        let from_end = 128.0 - piece.offset.x.abs();
        let nail = point(from_end - 7.0, piece.offset.y.abs() - 8.0);
        texel.rivet(nail, 1.8, rgb(NAIL));
        texel.tint(0x7a7668, 0.35 * smoothstep(0.0, 0.6, pos.streak_noise(151, [10, 3], 4)));
        texel.grime(pos, 152, 0.3);
        texel
    })
}

pub fn beamed_ceiling() -> Surface {
    Surface::new(|pos| {
        let mut texel = board(pos, grid(pos.relative_to(64.0, 0.0), [2, 10]), DECKING);
        let across = pos.transposed();
        let beam = grid(across, [1, 2]);
        let side = beam.offset.y.abs() - 22.0 + 1.2 * pos.streak_noise(161, [8, 6], 2);
        texel.lighten(-0.5 * smoothstep(26.0, 0.0, side));
        let mut timber = board(across, Piece { distance: side, ..beam }, OAK);
        // The beam is chamfered, and scalloped by the adze.
        timber.height += 7.0 + (-side).min(5.0) + 1.2 * pos.streak_noise(162, [16, 10], 1);
        timber.lighten(0.15);
        timber.tint(0x5c5040, 0.3);
        texel.fill_shape(side, timber);
        let strap = beam.offset.relative_to(70.0 - 128.0 * beam.id as f32, 0.0);
        texel.emboss(strap.rounded_box(6.0, 23.5, 2.0), 1.5, iron(pos).raised(14.0));
        texel.rivet(strap.mirrored_xy().relative_to(0.0, 13.0), 3.0, rgb(NAIL));
        texel.grime(pos, 163, 0.3);
        texel
    })
}

pub fn crate_face() -> Surface {
    Surface::new(|pos| {
        let middle = pos.relative_to(128.0, 128.0);
        let across = pos.transposed();
        let mut texel = board(across, grid(across, [1, 7]), PINE);
        texel.lighten(-0.12 - 0.3 * smoothstep(-26.0, 0.0, middle.rectangle(100.0, 100.0)));
        let stencil = stroke_font::text_distance(pos.relative_to(100.0, 58.0), "AGUAS", 3.7)
            .min(stroke_font::text_distance(pos.relative_to(164.0, 198.0), "1874", 3.4));
        let worn = smoothstep(-0.9, -0.1, pos.cloud_noise(171, 50, 2));
        texel.tint(0x14100c, 0.92 * worn * coverage(stencil - 2.0));

        let slant = point(middle.x - middle.y, middle.x + middle.y).scaled(0.707, 0.707);
        draw_board(&mut texel, slant, Piece::block(20, slant, 180.0, 16.0), PINE, 4.0);
        for (id, along, from_centre) in [(21, across, middle.transposed()), (23, pos, middle)] {
            let offset = from_centre.relative_to(0.0, 113.0_f32.copysign(from_centre.y));
            let rail = Piece::block(id + i32::from(from_centre.y > 0.0), offset, 128.0, 15.0);
            draw_board(&mut texel, along, rail, PINE, 8.0);
            texel.rivet(from_centre.mirrored_xy().relative_to(30.0, 113.0), 2.2, rgb(NAIL));
        }
        let corner = middle.mirrored_xy().relative_to(127.0, 127.0);
        let bracket = corner.rounded_box(54.0, 22.0, 6.0).min(corner.rounded_box(22.0, 54.0, 6.0));
        texel.emboss(bracket.max(middle.rectangle(127.5, 127.5)), 1.5, iron(pos).raised(10.5));
        for (x, y) in [(-11.0, -11.0), (-44.0, -11.0), (-11.0, -44.0)] {
            texel.rivet(corner.relative_to(x, y), 3.2, rgb(0x66625c));
        }
        texel.scratches(pos, 172, 0.25);
        texel.grime(pos, 173, 0.3);
        texel
    })
}
