//! Door and window textures. Each leaves the sides of its wall alone, so that it tiles with the plain texture.

use super::colour::{ramp, rgb};
use super::layout::{Piece, grid, voussoirs};
use super::masonry::ASHLAR;
use super::metal::{RED_PAINT, STEEL, iron, rivet_ring, sheet};
use super::point::{Point, cover, point, repeat};
use super::surface::{Surface, Texel};
use super::weather::drip;
use super::wood::{OAK, board};
use crate::noise::smoothstep;

/// Sets a dressed stone into a wall, standing out by `height`.
fn set_stone(texel: &mut Texel, at: Point, piece: Piece, height: f32) {
    if piece.distance < 1.5 {
        let mut stone = ASHLAR.texel(at, piece).raised(height);
        stone.lighten(0.16);
        stone.water_stains(at, 231, 0.3);
        texel.lay(piece.distance - 0.8, stone);
    }
}

/// Draws a spoked handwheel about the origin of `offset`, in worn red paint.
pub fn handwheel(texel: &mut Texel, at: Point, offset: Point, radius: f32, height: f32) {
    if offset.circle(radius) < 6.0 {
        let mut paint = sheet(at, RED_PAINT).glossy(0.7);
        paint.rust(at, 232, -0.35);
        let spoke = offset.transposed().spoked(5.0).line(point(0.0, 0.0), point(radius, 0.0));
        texel.emboss(spoke - 2.4, 2.4, paint.raised(height));
        texel.emboss(offset.circle(radius).abs() - 3.8, 3.8, paint.raised(height));
        texel.emboss(offset.circle(7.0), 3.0, paint.raised(height + 1.0));
        texel.rivet(offset, 3.2, rgb(0x9a8450));
    }
}

fn studded_leaves(at: Point, door: Point) -> Texel {
    let across = at.transposed();
    let plank = grid(across, [1, 12]);
    let mut leaf = board(across, Piece { distance: plank.offset.y.abs() - 10.7, ..plank }, OAK);
    leaf.lighten(0.25 - 0.7 * cover(door.x.abs() - 1.5));
    leaf.tint(0x2a2f1e, 0.6 * smoothstep(200.0, 260.0, at.y + 40.0 * at.streaks(233, [40, 2], 2)));
    let stud = point(plank.offset.y, repeat(at.y - 92.0, 30.0));
    leaf.rivet(stud, 2.8, rgb(0x55524e));
    for level in [92.0, 212.0] {
        let hinge = point(door.x.abs(), at.y - level);
        let strap = hinge.from(50.0, 0.0).rectangle(34.0, 5.5).min(hinge.from(16.0, 0.0).diamond(11.0));
        leaf.emboss(strap, 1.5, iron(at).raised(3.0));
        leaf.rivet(point(plank.offset.y, hinge.y), 2.8, rgb(0x6c6a66));
    }
    let knocker = door.mirrored().from(16.0, 52.0);
    leaf.emboss(knocker.diamond(11.0), 1.5, iron(at).raised(3.0));
    let brass = Texel::new(rgb(0x8a7040), 5.0).glossy(0.8);
    leaf.emboss(knocker.from(0.0, 9.0).circle(9.0).abs() - 1.9, 1.9, brass);
    leaf.rivet(knocker, 3.6, brass.colour);
    leaf
}

pub fn wooden_door(ashlar: &Surface) -> Surface {
    ashlar.painted(|at, texel| {
        let door = at.from(128.0, 106.0);
        let opening = door.arch(72.0, 144.0);
        if opening < 0.5 {
            let mut leaves = studded_leaves(at, door).raised(-9.0);
            leaves.lighten(-0.5 * smoothstep(-18.0, 0.0, door.arch(72.0, 170.0)));
            texel.lay(opening, leaves);
        }
        let mut surround = voussoirs(door, 72.0, 23.0, 9.0);
        surround.distance = surround.distance.max(at.y - 254.0);
        set_stone(texel, at, surround, 2.5);
    })
}

pub fn bulkhead(panels: &Surface) -> Surface {
    panels.painted(|at, texel| {
        let door = at.from(128.0, 133.0);
        let outline = door.rounded(88.0, 118.0, 30.0);
        texel.lighten(-0.35 * smoothstep(10.0, 0.0, outline));
        if outline > 0.5 {
            return;
        }
        let mut frame = sheet(at, &[0x94701c, 0xc29a28]);
        frame.tint(0x1f1e1c, cover(repeat(at.x + at.y, 32.0).abs() * 0.707 - 5.6));
        frame.rust(at, 241, -0.3);
        texel.emboss(outline, 3.0, frame.raised(4.0));
        texel.lay(outline + 16.0, Texel::new(rgb(0x141414), 0.0));

        let mut leaf = sheet(at, &[0x3b4850, 0x55646a, 0x707c7a]);
        let recess = door.from(0.0, 62.0).rounded(46.0, 20.0, 6.0);
        leaf.height -= 3.0 * smoothstep(2.0, -2.0, recess);
        let louvre = door.from(0.0, 62.0).tiled(256.0, 9.0).rounded(38.0, 2.0, 2.0).max(recess + 6.0);
        leaf.lay(louvre, Texel::new(rgb(0x161818), -5.0));
        leaf.tint(0x5c3418, 0.6 * drip(at, door.from(0.0, -44.0), 16.0, 70.0));
        leaf.rivet(rivet_ring(door, 59.0, 88.0, 22.0), 2.8, rgb(0x717a7a));
        leaf.scratches(at, 242, 0.35);
        leaf.rust(at, 243, -0.45 + 0.5 * smoothstep(50.0, 110.0, door.y));
        texel.emboss(outline + 18.5, 3.5, leaf.raised(2.5));

        let port = door.from(0.0, -56.0);
        let glass = ramp(&[0x7f9c9c, 0x24393c, 0x142022], 0.5 + (port.x + port.y) / 44.0);
        texel.lay(port.circle(19.0), Texel::new(glass, 4.0));
        let brass = sheet(at, &[0x5a4c28, 0x94783a]).glossy(0.8);
        texel.emboss(port.circle(20.0).abs() - 4.5, 2.5, brass.raised(6.0));
        texel.rivet(port.spoked(8.0).from(20.0, 0.0), 1.9, rgb(0xa89058));
        let steel = sheet(at, STEEL).raised(7.0);
        texel.emboss(door.from(0.0, 4.0).rounded(76.0, 4.0, 2.0), 2.5, steel);
        texel.emboss(door.folded().from(70.0, 56.0).rounded(6.0, 13.0, 2.0), 4.0, steel);
        handwheel(texel, at, door.from(0.0, 4.0), 25.0, 12.0);
        texel.water_stains(at, 244, 0.3);
        texel.grime(at, 245, 0.35);
    })
}

pub fn window(brick: &Surface) -> Surface {
    brick.painted(|at, texel| {
        let window = at.from(128.0, 88.0);
        let opening = window.arch(48.0, 90.0);
        texel.tint(0x1f2418, 0.6 * drip(at, window.from(0.0, 104.0), 70.0, 34.0));
        let mut surround = voussoirs(window, 48.0, 19.0, 7.0);
        surround.distance = surround.distance.max(window.y - 90.0);
        set_stone(texel, at, surround, 2.0);
        set_stone(texel, at, Piece::block(7, window.from(0.0, 98.0), 76.0, 9.0), 6.0);
        if opening < 0.5 {
            // The thickness of the wall, lit from outside.
            let mut reveal = ASHLAR.face(at, 0.6).glowing();
            reveal.lighten(-0.25 - 0.06 * opening + 0.003 * window.y);
            texel.lay(opening, reveal);
            let haze = 0.3 + window.y / 130.0 + 0.4 * at.streaks(251, [4, 10], 3);
            let mut daylight = Texel::new(ramp(&[0xf8f8ec, 0xe2ecec, 0xaec2c6], haze), 0.0).glowing();
            // Another tower shows faintly through the fog.
            let tower = window.from(16.0, 26.0);
            let skyline = (tower.x.abs() - 15.0)
                .max(-tower.y - 5.0 * cover(repeat(tower.x, 12.0).abs() - 3.5))
                .min(34.0 - tower.y);
            daylight.tint(0x8498a0, 0.5 * cover(skyline / 2.0) * smoothstep(70.0, 0.0, tower.y));
            texel.lay(opening + 9.0, daylight);
            let upright = repeat(window.x - 9.5, 19.0).abs() - 2.4;
            texel.emboss(upright.max(opening), 2.4, iron(at));
            let level = repeat(window.y + 4.0, 56.0).abs() - 3.0;
            texel.emboss(level.max(opening), 2.0, iron(at).raised(2.0));
        }
        texel.tint(0xdce4dc, 0.16 * smoothstep(24.0, -8.0, opening) * cover(-opening));
    })
}
