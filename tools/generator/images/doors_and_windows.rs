//! Door and window textures. Each leaves the sides of its wall alone, so that it tiles with the plain texture.

use super::colour::{ramp, rgb};
use super::masonry::ASHLAR;
use super::metal::{RED_PAINT, STEEL, iron, rivet_ring, sheet_metal};
use super::point::{Point, coverage, point, repeat};
use super::surface::{Surface, Texel};
use super::tiling::{Piece, arch_stones, grid};
use super::weathering::drip;
use super::wood::{OAK, upright_planks};
use crate::noise::smoothstep;

/// Sets a dressed stone into a wall, standing out by `height`.
fn draw_stone(texel: &mut Texel, pos: Point, piece: Piece, height: f32) {
    if piece.distance < 1.5 {
        let mut stone = ASHLAR.texel(pos, piece).raised(height);
        stone.lighten(0.16);
        stone.water_stains(pos, 231, 0.3);
        texel.fill_shape(piece.distance - 0.8, stone);
    }
}

/// Draws a spoked handwheel about the origin of `offset`, in worn red paint.
pub fn draw_handwheel(texel: &mut Texel, pos: Point, offset: Point, radius: f32, height: f32) {
    if offset.circle(radius) < 6.0 {
        let mut paint = sheet_metal(pos, RED_PAINT).glossy(0.7);
        paint.rust(pos, 232, -0.35);
        let spoke = offset.transposed().radial_repeat(5.0).line(point(0.0, 0.0), point(radius, 0.0));
        texel.emboss(spoke - 2.4, 2.4, paint.raised(height));
        texel.emboss(offset.circle(radius).abs() - 3.8, 3.8, paint.raised(height));
        texel.emboss(offset.circle(7.0), 3.0, paint.raised(height + 1.0));
        texel.rivet(offset, 3.2, rgb(0x9a8450));
    }
}

fn studded_doors(pos: Point, door: Point) -> Texel {
    let plank = grid(pos.transposed(), [1, 12]);
    let mut leaf = upright_planks(pos, 12, 10.7, OAK);
    leaf.lighten(0.25 - 0.7 * coverage(door.x.abs() - 1.5));
    leaf.tint(0x2a2f1e, 0.6 * smoothstep(200.0, 260.0, pos.y + 40.0 * pos.streak_noise(233, [40, 2], 2)));
    let stud = point(plank.offset.y, repeat(pos.y - 92.0, 30.0));
    leaf.rivet(stud, 2.8, rgb(0x55524e));
    for level in [92.0, 212.0] {
        let hinge = point(door.x.abs(), pos.y - level);
        let strap = hinge.relative_to(50.0, 0.0).rectangle(34.0, 5.5).min(hinge.relative_to(16.0, 0.0).diamond(11.0));
        leaf.emboss(strap, 1.5, iron(pos).raised(3.0));
        leaf.rivet(point(plank.offset.y, hinge.y), 2.8, rgb(0x6c6a66));
    }
    let knocker = door.mirrored_x().relative_to(16.0, 52.0);
    leaf.emboss(knocker.diamond(11.0), 1.5, iron(pos).raised(3.0));
    let brass = Texel::new(rgb(0x8a7040), 5.0).glossy(0.8);
    leaf.emboss(knocker.relative_to(0.0, 9.0).circle(9.0).abs() - 1.9, 1.9, brass);
    leaf.rivet(knocker, 3.6, brass.colour);
    leaf
}

pub fn wooden_door(ashlar: &Surface) -> Surface {
    arched_doorway(ashlar, studded_doors)
}

/// `leaves_at` paints what fills the arch, from the point in the texture and its offset from the arch's centre.
pub fn arched_doorway(ashlar: &Surface, leaves_at: impl Fn(Point, Point) -> Texel) -> Surface {
    ashlar.painted(|pos, texel| {
        let door = pos.relative_to(128.0, 106.0);
        let opening = door.arch(72.0, 144.0);
        if opening < 0.5 {
            let mut leaves = leaves_at(pos, door).raised(-9.0);
            leaves.lighten(-0.5 * smoothstep(-18.0, 0.0, door.arch(72.0, 170.0)));
            texel.fill_shape(opening, leaves);
        }
        let mut surround = arch_stones(door, 72.0, 23.0, 9.0);
        surround.distance = surround.distance.max(pos.y - 254.0);
        draw_stone(texel, pos, surround, 2.5);
    })
}

pub fn bulkhead_outline(offset: Point) -> f32 {
    offset.rounded_box(88.0, 118.0, 30.0)
}

pub fn bulkhead(panels: &Surface) -> Surface {
    panels.painted(|pos, texel| {
        let door = pos.relative_to(128.0, 133.0);
        let outline = bulkhead_outline(door);
        texel.lighten(-0.35 * smoothstep(10.0, 0.0, outline));
        if outline > 0.5 {
            return;
        }
        let mut frame = sheet_metal(pos, &[0x94701c, 0xc29a28]);
        frame.tint(0x1f1e1c, coverage(repeat(pos.x + pos.y, 32.0).abs() * 0.707 - 5.6));
        frame.rust(pos, 241, -0.3);
        texel.emboss(outline, 3.0, frame.raised(4.0));
        texel.fill_shape(outline + 16.0, Texel::new(rgb(0x141414), 0.0));

        let mut leaf = sheet_metal(pos, &[0x3b4850, 0x55646a, 0x707c7a]);
        let recess = door.relative_to(0.0, 62.0).rounded_box(46.0, 20.0, 6.0);
        leaf.height -= 3.0 * smoothstep(2.0, -2.0, recess);
        let louvre = door.relative_to(0.0, 62.0).tiled(256.0, 9.0).rounded_box(38.0, 2.0, 2.0).max(recess + 6.0);
        leaf.fill_shape(louvre, Texel::new(rgb(0x161818), -5.0));
        leaf.tint(0x5c3418, 0.6 * drip(pos, door.relative_to(0.0, -44.0), 16.0, 70.0));
        leaf.rivet(rivet_ring(door, 59.0, 88.0, 22.0), 2.8, rgb(0x717a7a));
        leaf.scratches(pos, 242, 0.35);
        leaf.rust(pos, 243, -0.45 + 0.5 * smoothstep(50.0, 110.0, door.y));
        texel.emboss(outline + 18.5, 3.5, leaf.raised(2.5));

        let port = door.relative_to(0.0, -56.0);
        let glass = ramp(&[0x7f9c9c, 0x24393c, 0x142022], 0.5 + (port.x + port.y) / 44.0);
        texel.fill_shape(port.circle(19.0), Texel::new(glass, 4.0));
        let brass = sheet_metal(pos, &[0x5a4c28, 0x94783a]).glossy(0.8);
        texel.emboss(port.circle(20.0).abs() - 4.5, 2.5, brass.raised(6.0));
        texel.rivet(port.radial_repeat(8.0).relative_to(20.0, 0.0), 1.9, rgb(0xa89058));
        let steel = sheet_metal(pos, STEEL).raised(7.0);
        texel.emboss(door.relative_to(0.0, 4.0).rounded_box(76.0, 4.0, 2.0), 2.5, steel);
        texel.emboss(door.mirrored_xy().relative_to(70.0, 56.0).rounded_box(6.0, 13.0, 2.0), 4.0, steel);
        draw_handwheel(texel, pos, door.relative_to(0.0, 4.0), 25.0, 12.0);
        texel.water_stains(pos, 244, 0.3);
        texel.grime(pos, 245, 0.35);
    })
}

pub fn window(brick: &Surface) -> Surface {
    brick.painted(|pos, texel| {
        let window = pos.relative_to(128.0, 88.0);
        let opening = window.arch(48.0, 90.0);
        texel.tint(0x1f2418, 0.6 * drip(pos, window.relative_to(0.0, 104.0), 70.0, 34.0));
        let mut surround = arch_stones(window, 48.0, 19.0, 7.0);
        surround.distance = surround.distance.max(window.y - 90.0);
        draw_stone(texel, pos, surround, 2.0);
        draw_stone(texel, pos, Piece::block(7, window.relative_to(0.0, 98.0), 76.0, 9.0), 6.0);
        if opening < 0.5 {
            // The thickness of the wall, lit from outside.
            let mut reveal = ASHLAR.face(pos, 0.6).emissive();
            reveal.lighten(-0.25 - 0.06 * opening + 0.003 * window.y);
            texel.fill_shape(opening, reveal);
            let haze = 0.3 + window.y / 130.0 + 0.4 * pos.streak_noise(251, [4, 10], 3);
            let mut daylight = Texel::new(ramp(&[0xf8f8ec, 0xe2ecec, 0xaec2c6], haze), 0.0).emissive();
            // Another tower shows faintly through the fog.
            let tower = window.relative_to(16.0, 26.0);
            let skyline = (tower.x.abs() - 15.0)
                .max(-tower.y - 5.0 * coverage(repeat(tower.x, 12.0).abs() - 3.5))
                .min(34.0 - tower.y);
            daylight.tint(0x8498a0, 0.5 * coverage(skyline / 2.0) * smoothstep(70.0, 0.0, tower.y));
            texel.fill_shape(opening + 9.0, daylight);
            let upright = repeat(window.x - 9.5, 19.0).abs() - 2.4;
            texel.emboss(upright.max(opening), 2.4, iron(pos));
            let level = repeat(window.y + 4.0, 56.0).abs() - 3.0;
            texel.emboss(level.max(opening), 2.0, iron(pos).raised(2.0));
        }
        texel.tint(0xdce4dc, 0.16 * smoothstep(24.0, -8.0, opening) * coverage(-opening));
    })
}
