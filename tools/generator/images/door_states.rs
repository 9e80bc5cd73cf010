//! Doors that show whether they open. Fog hides detail first, so each has its own colour and its own large shapes.

use super::colour::{ramp, rgb};
use super::doors_and_windows::{arched_doorway, bulkhead_outline};
use super::mechanisms::GOLD;
use super::metal::{RUST_STAIN, STEEL, iron, rivet_ring, rusty_plate, sheet_metal};
use super::point::{Point, point, repeat};
use super::surface::{Surface, Texel};
use super::tiling::Piece;
use super::weathering::{drip, water_streaks};
use super::wood::{board, draw_board, upright_planks};
use crate::noise::smoothstep;

const GREY_WOOD: &[u32] = &[0x262626, 0x41403e, 0x5a5955];
const PALE_WOOD: &[u32] = &[0x94886c, 0xbfb393, 0xd8cfb4];
const TEAL_PAINT: &[u32] = &[0x006a5e, 0x009a86, 0x08b49c];

/// Grey planks in the arch of the wooden door, with pale ones nailed across them.
pub fn boarded(ashlar: &Surface) -> Surface {
    let doorway = arched_doorway(ashlar, |pos, _| {
        let mut leaf = upright_planks(pos, 12, 10.0, GREY_WOOD);
        leaf.water_stains(pos, 930, 0.4);
        leaf
    });
    doorway.painted(|pos, texel| {
        // Each plank has the height of its middle, its slope in radians and half its length.
        let planks = [(84.0, -0.07, 92.0), (226.0, 0.05, 96.0), (154.0, 0.52, 106.0), (156.0, -0.47, 104.0)];
        for (id, (level, slope, half_length)) in (30..).zip(planks) {
            let along = pos.relative_to(128.0, level).rotated(slope);
            let plank = Piece::block(id, along, half_length, 12.5);
            texel.lighten(-0.45 * smoothstep(6.0, 0.0, plank.distance));
            draw_board(texel, along, plank, PALE_WOOD, 4.0 + 2.0 * (id - 30) as f32);
            texel.rivet(along.mirrored_xy().relative_to(half_length - 11.0, 5.5), 2.6, rgb(0x3c2c24));
        }
    })
}

/// Draws a chain along the x axis of `along`, between two bolts. It has no padlock, which would promise a key.
fn draw_chain(texel: &mut Texel, pos: Point, along: Point, height: f32) {
    const HALF_LENGTH: f32 = 108.0;
    let mut steel = sheet_metal(pos, &[0x7c8084, 0xb4b8b8]).glossy(0.8).raised(height);
    steel.rust(pos, 936, -0.4);
    let face_on = point(repeat(along.x, 32.0), along.y).rounded_box(10.5, 6.5, 6.5).abs() - 2.9;
    let edge_on = point(repeat(along.x - 16.0, 32.0), along.y).rounded_box(10.0, 3.1, 3.1);
    let chain = face_on.min(edge_on).max(along.x.abs() - HALF_LENGTH);
    texel.lighten(-0.55 * smoothstep(5.0, 0.0, chain));
    texel.emboss(chain, 2.9, steel);
    texel.rivet(along.mirrored_x().relative_to(HALF_LENGTH, 0.0), 7.0, rgb(0x55524e));
}

/// The bulkhead rusted over, strapped down and chained.
pub fn welded() -> Surface {
    rusty_plate().painted(|pos, texel| {
        let door = pos.relative_to(128.0, 133.0);
        let outline = bulkhead_outline(door);
        texel.lighten(-0.2 - 0.4 * smoothstep(10.0, 0.0, outline));
        texel.emboss(outline, 3.0, iron(pos).raised(3.0));
        let mut leaf = sheet_metal(pos, &[0x5c2c16, 0x8a4620, 0xa85e2c]).glossy(0.0);
        leaf.rust(pos, 931, -0.1);
        leaf.tint(RUST_STAIN, 0.5 * water_streaks(pos, 932));
        texel.emboss(outline + 14.0, 3.0, leaf.raised(2.0));
        let weld = (outline + 14.0).abs() - 2.6 - 1.5 * pos.cloud_noise(933, 60, 1);
        texel.emboss(weld, 2.5, Texel::new(rgb(0x564840), 5.0));
        for level in [-72.0, 78.0] {
            let strap = door.relative_to(0.0, level);
            texel.tint(0x2a160c, 0.6 * drip(pos, strap.relative_to(0.0, 12.0), 100.0, 26.0));
            let mut steel = sheet_metal(pos, STEEL).raised(7.0);
            steel.rust(pos, 934, -0.25);
            texel.emboss(strap.rounded_box(110.0, 13.0, 3.0), 2.5, steel);
            texel.rivet(point(repeat(strap.x.abs().min(112.0), 32.0), strap.y), 5.0, rgb(0x8c8478));
        }
        for (slope, height) in [(0.45, 8.0), (-0.45, 11.0)] {
            draw_chain(texel, pos, door.relative_to(0.0, 3.0).rotated(slope), height);
        }
        texel.grime(pos, 935, 0.2);
    })
}

/// Draws a half round of lit glass, whose foot is at the origin of `offset`.
fn draw_fanlight(texel: &mut Texel, offset: Point, brass: Texel) {
    let round = offset.scaled(0.75, 1.0);
    let outline = round.arch(42.0, 0.0);
    let glass = ramp(&[0xfff0b0, 0xffc450, 0xf09428], round.length() / 42.0);
    texel.fill_shape(outline, Texel::new(glass, 0.0).emissive());
    let bars = round.radial_repeat(8.0).y.abs() - 1.6;
    texel.emboss(bars.max(outline), 1.6, Texel::new(rgb(0x403018), 1.0));
    texel.emboss(outline.abs() - 3.5, 3.0, brass);
}

/// A door that opens. It has no wall round it, since the whole picture moves.
pub fn painted_door() -> Surface {
    Surface::new(|pos| {
        let middle = pos.relative_to(128.0, 128.0);
        let brass = sheet_metal(pos, GOLD).glossy(0.9).raised(4.0);
        let mut texel = upright_planks(pos, 8, 16.0, TEAL_PAINT).glossy(0.35);
        let frame = (-middle.rectangle(106.0, 112.0)).max(middle.rectangle(128.0, 128.0));
        let rail = Piece { id: 40, offset: middle, distance: frame };
        let mut paint = board(pos, rail, TEAL_PAINT).raised(3.0);
        paint.lighten(-0.25);
        texel.fill_shape(frame, paint);
        texel.rivet(rivet_ring(middle, 117.0, 120.0, 30.0), 5.0, rgb(GOLD[2]));
        for level in [-38.0, 62.0] {
            let stud = point(repeat(middle.x.abs().min(96.0) - 16.0, 32.0), middle.y - level);
            texel.rivet(stud, 5.0, rgb(GOLD[2]));
        }
        let kick_plate = middle.relative_to(0.0, 96.0);
        texel.emboss(kick_plate.rounded_box(104.0, 17.0, 3.0), 2.0, brass);
        texel.rivet(rivet_ring(kick_plate, 95.0, 9.0, 95.0), 2.8, rgb(GOLD[0]));
        let ring = middle.relative_to(0.0, 18.0).circle(26.0).abs() - 5.5;
        texel.lighten(-0.4 * smoothstep(6.0, 0.0, ring));
        texel.emboss(ring, 5.5, brass.raised(2.0));
        texel.emboss(middle.relative_to(0.0, -10.0).circle(12.0), 7.0, brass.raised(5.0));
        draw_fanlight(&mut texel, middle.relative_to(0.0, -58.0), brass);
        texel
    })
}
