//! Steel wall and floor textures.

use super::colour::{ramp, rgb};
use super::point::{Point, bevel, coverage, point};
use super::surface::{Surface, Texel};
use super::tiling::{Piece, brick_rows, grid};
use super::weathering::{drip, water_streaks};
use crate::noise::smoothstep;

pub const GREEN_PAINT: &[u32] = &[0x2a4034, 0x405a42, 0x5f7452];
pub const RED_PAINT: &[u32] = &[0x64201a, 0x922c20, 0xa8452e];
pub const STEEL: &[u32] = &[0x3a3f42, 0x555a5a, 0x72736b];
pub const RUST_STAIN: u32 = 0x70401c;

/// Dark, hammered wrought iron.
pub fn iron(pos: Point) -> Texel {
    let dents = pos.cloud_noise(181, 36, 2);
    let mut texel = Texel::new(ramp(&[0x2c2d30, 0x4a4b4c], 0.5 + dents), 0.5 * dents).glossy(0.5);
    texel.tint(0x673c20, 0.7 * smoothstep(0.0, 0.5, pos.cloud_noise(182, 16, 3)));
    texel
}

/// Slightly buckled sheet, faded in patches.
pub fn sheet_metal(pos: Point, palette: &[u32]) -> Texel {
    let shade = 0.5 + 0.7 * pos.cloud_noise(183, 6, 5) + 0.2 * pos.streak_noise(184, [60, 4], 2);
    Texel::new(ramp(palette, shade), 1.6 * pos.cloud_noise(185, 7, 2)).glossy(0.3)
}

/// A sheet with a rounded edge, lighter towards the top as if it bulged.
fn plate(pos: Point, piece: Piece, palette: &[u32]) -> Texel {
    let edge = piece.distance + 0.7;
    let mut texel = sheet_metal(piece.noise_pos(pos), palette).raised(2.5 * bevel(edge, 2.5));
    texel.lighten(0.18 * (piece.random(21) - 0.5) - 0.0018 * piece.offset.y);
    texel.lighten(-0.2 * smoothstep(-16.0, 0.0, edge) - 0.6 * coverage(-edge));
    texel
}

/// The offset from the nearest of the rivets that run `pitch` apart round a rectangle.
pub fn rivet_ring(offset: Point, half_width: f32, half_height: f32, pitch: f32) -> Point {
    let along = |coordinate: f32, half: f32| {
        let step = half / (half / pitch).round();
        coordinate - (step * (coordinate / step).round()).clamp(-half, half)
    };
    let upright = point(offset.x - half_width.copysign(offset.x), along(offset.y, half_height));
    let level = point(along(offset.x, half_width), offset.y - half_height.copysign(offset.y));
    if upright.length() < level.length() { upright } else { level }
}

pub fn green_panels() -> Surface {
    Surface::new(|pos| {
        let panel = grid(pos, [2, 2]);
        let mut texel = plate(pos, panel, GREEN_PAINT);
        let pressed = panel.offset.rounded_box(45.0, 45.0, 7.0);
        texel.height -= 3.0 * smoothstep(2.0, -2.0, pressed);
        texel.lighten(0.1 * coverage(pressed));
        let rivet = rivet_ring(panel.offset, 55.0, 55.0, 18.0);
        let exposed = smoothstep(-7.0, 0.0, panel.distance).max(smoothstep(4.0, 0.0, pressed.abs()));
        texel.tint(RUST_STAIN, 0.5 * drip(pos, panel.offset.relative_to(0.0, -46.0), 44.0, 26.0));
        texel.rivet(rivet, 3.0, rgb(0x58705a));
        texel.scratches(pos, 191, 0.4);
        texel.rust(pos, 192, -0.36 + 0.34 * exposed + 0.1 * water_streaks(pos, 193));
        texel.water_stains(pos, 194, 0.3);
        texel.grime(pos, 195, 0.3);
        texel
    })
}

pub fn rusty_plate() -> Surface {
    Surface::new(|pos| {
        let piece = brick_rows(pos, [2, 2], 0.0);
        let mut texel = plate(pos, piece, STEEL);
        let near_edge = smoothstep(-30.0, 0.0, piece.distance);
        texel.rust(piece.noise_pos(pos), 201, 0.2 + 0.35 * near_edge);
        texel.tint(0x8a5028, 0.45 * water_streaks(pos, 202));
        texel.tint(0x2a1a12, 0.55 * drip(pos, piece.offset.relative_to(0.0, -62.0), 80.0, 30.0));
        texel.rivet(rivet_ring(piece.offset, 54.0, 54.0, 27.0), 4.0, rgb(0x69452e));
        texel.lighten(-0.5 * coverage(-piece.distance - 1.2));
        texel.grime(pos, 203, 0.3);
        texel
    })
}

pub fn grating() -> Surface {
    Surface::new(|pos| {
        // A pipe and the glint of water show far below.
        let mut texel = Texel::new(ramp(&[0x07090b, 0x142024], 0.4 + pos.cloud_noise(211, 6, 2)), -4.0);
        texel.tint(0x453426, bevel((pos.x - 84.0).abs() - 20.0, 30.0));
        let panel = grid(pos, [2, 2]);
        let mut steel = sheet_metal(pos, STEEL);
        steel.rust(pos, 212, -0.15);
        steel.water_stains(pos, 214, 0.3);
        let mesh = panel.offset.tiled(14.0, 28.0).mirrored_xy();
        texel.emboss(mesh.y - 2.0, 1.6, steel.raised(-1.5));
        texel.emboss(mesh.x - 2.3, 1.8, steel);
        let frame = (-panel.offset.rounded_box(54.0, 54.0, 3.0)).max(panel.distance + 0.6);
        texel.emboss(frame, 2.0, steel.raised(1.5));
        texel.rivet(rivet_ring(panel.offset, 58.5, 58.5, 58.5), 2.8, rgb(0x70706a));
        texel.grime(pos, 213, 0.25);
        texel
    })
}

pub fn tread_plate() -> Surface {
    Surface::new(|pos| {
        let panel = grid(pos, [2, 2]);
        let mut texel = plate(pos, panel, STEEL);
        texel.rust(pos, 221, -0.36 + 0.35 * smoothstep(-14.0, 0.0, panel.distance));
        let cell = grid(pos.relative_to(8.0, 8.0), [16, 16]);
        let lean = if (cell.id + cell.id / 16) % 2 == 0 { 1.0 } else { -1.0 };
        let lug = point(cell.offset.x + lean * cell.offset.y, cell.offset.x - lean * cell.offset.y);
        let lens = lug.scaled(0.707, 0.707).mirrored_xy().relative_to(0.0, -11.0).circle(13.2);
        let mut polished = texel.glossy(0.6);
        polished.tint(0x8b8e8a, 0.45 + 0.6 * pos.cloud_noise(222, 4, 2));
        texel.emboss(lens.max(panel.distance + 8.0), 1.8, polished);
        let bolt = panel.offset.mirrored_xy().relative_to(57.0, 57.0);
        texel.rivet(bolt, 3.0, rgb(0x6a6862));
        texel.scratches(pos, 223, 0.3);
        texel.grime(pos, 224, 0.42);
        texel
    })
}
