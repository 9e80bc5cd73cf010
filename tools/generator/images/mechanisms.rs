//! Textures for switches, gates, teleporters and lamps. They are bold, to be recognised at the edge of the fog.

use super::colour::{ramp, rgb};
use super::metal::{RED_PAINT, iron, rivet_ring, sheet_metal};
use super::outdoors::bronze_at;
use super::point::{Point, coverage, point, repeat};
use super::surface::{Surface, Texel};
use super::wood::{OAK, upright_planks};
use crate::noise::smoothstep;

pub const SILVER: &[u32] = &[0x8494a8, 0xbccadc, 0xe4ecf4];
pub const GOLD: &[u32] = &[0xa87018, 0xdca82c, 0xf4d468];

fn from_middle(pos: Point) -> Point {
    pos.relative_to(128.0, 128.0)
}

/// Rivets a border of `metal` round the texture.
fn draw_frame(texel: &mut Texel, pos: Point, width: f32, metal: Texel) {
    let middle = from_middle(pos);
    let inner = 128.0 - width;
    texel.emboss((-middle.rounded_box(inner, inner, 6.0)).max(middle.rectangle(128.0, 128.0)), 4.0, metal.raised(5.0));
    let ring = 128.0 - width / 2.0;
    texel.rivet(rivet_ring(middle, ring, ring, 58.0), width / 4.0, metal.colour * 1.2);
}

fn oak_planks(pos: Point) -> Texel {
    let mut texel = upright_planks(pos, 6, 21.0, OAK);
    texel.lighten(0.3);
    texel
}

pub fn gate() -> Surface {
    Surface::new(|pos| {
        let mut texel = oak_planks(pos);
        let across = repeat(pos.x - 21.3, 256.0 / 6.0);
        let strap = repeat(pos.y - 64.0, 128.0);
        texel.emboss(strap.abs() - 11.0, 2.5, iron(pos).raised(3.0));
        texel.rivet(point(across, strap), 5.5, rgb(0x78746c));
        texel.rivet(point(across, repeat(pos.y - 21.3, 256.0 / 6.0)), 4.5, rgb(0x5c5852));
        texel.grime(pos, 351, 0.25);
        texel
    })
}

pub fn key_panel(palette: &[u32]) -> Surface {
    Surface::new(|pos| {
        let middle = from_middle(pos);
        let metal = sheet_metal(pos, palette).glossy(0.9);
        let mut texel = oak_planks(pos);
        texel.lighten(-0.35);
        let bow = middle.relative_to(0.0, -48.0);
        let bit = middle.relative_to(20.0, 62.0);
        let key = (bow.transposed().radial_repeat(4.0).relative_to(17.0, 0.0).circle(17.0).abs() - 6.5)
            .min(middle.line(point(0.0, -12.0), point(0.0, 82.0)) - 8.0)
            .min(middle.relative_to(0.0, 4.0).rounded_box(17.0, 5.0, 4.0))
            .min(bit.rectangle(20.0, 18.0).max(-bit.relative_to(14.0, 0.0).rectangle(13.0, 5.0)));
        texel.emboss(key, 5.0, metal.raised(4.0));
        texel.emboss(middle.mirrored_xy().relative_to(108.0, 108.0).diamond(42.0), 3.0, metal.raised(2.0));
        draw_frame(&mut texel, pos, 22.0, metal);
        texel.grime(pos, 352, 0.1);
        texel
    })
}

/// A red boss in a ring of lit glass.
pub fn switch() -> Surface {
    Surface::new(|pos| {
        let middle = from_middle(pos);
        let mut texel = iron(pos);
        let glass = ramp(&[0xfff0b0, 0xf0a030, 0x8c4010], middle.circle(72.0).abs() / 16.0);
        texel.fill_shape(middle.circle(90.0), Texel::new(glass, 1.0).emissive());
        texel.emboss(
            middle.radial_repeat(8.0).line(point(50.0, 0.0), point(90.0, 0.0)) - 3.5,
            3.0,
            iron(pos).raised(2.0),
        );
        for radius in [54.0, 90.0] {
            texel.emboss(middle.circle(radius).abs() - 6.0, 6.0, bronze_at(pos).raised(3.0));
        }
        let mut boss = sheet_metal(pos, RED_PAINT).glossy(0.9);
        boss.lighten(0.4);
        texel.emboss(middle.circle(47.0), 36.0, boss.raised(-6.0));
        draw_frame(&mut texel, pos, 22.0, bronze_at(pos));
        texel
    })
}

pub fn target() -> Surface {
    Surface::new(|pos| {
        let middle = from_middle(pos);
        let mut texel = oak_planks(pos);
        let mut paint = Texel::new(rgb(0xf4ecd4), texel.height + 4.0);
        paint.tint(0xd8281c, coverage(repeat(middle.length() - 10.0, 48.0).abs() - 13.0));
        paint.tint(0xffd040, coverage(middle.circle(12.0)));
        paint.tint(0x503420, 0.8 * smoothstep(0.52, 0.6, pos.cloud_noise(353, 22, 3)));
        paint.emission = 0.6;
        texel.fill_shape(middle.circle(120.0), paint);
        texel.emboss(middle.circle(121.0).abs() - 5.0, 4.0, iron(pos).raised(6.0));
        texel
    })
}

/// A whirl of lit fog.
pub fn teleporter() -> Surface {
    Surface::new(|pos| {
        let middle = from_middle(pos);
        let whirl = middle.warped(354, 8, 12.0);
        let arm = repeat(3.0 * whirl.angle_in_turns() + 0.3 * whirl.length().sqrt(), 1.0).abs();
        let outwards = smoothstep(0.0, 150.0, middle.length());
        let shade = 1.0 - 0.85 * outwards + (0.25 - arm) * 3.6 * outwards * (1.0 - outwards);
        let stops = [0x140c38, 0x3c2488, 0x6c64d8, 0x9cd4f4, 0xf4ffff];
        Texel::new(ramp(&stops, shade + 0.15 * pos.cloud_noise(355, 14, 3)), 0.0).emissive()
    })
}

/// Leaded amber glass with a flame behind it.
pub fn lamp() -> Surface {
    Surface::new(|pos| {
        let middle = from_middle(pos);
        let dimness =
            middle.relative_to(0.0, 14.0).scaled(1.0, 0.75).length() / 135.0 + 0.12 * pos.cloud_noise(356, 14, 3);
        let mut texel = Texel::new(ramp(&[0xfffff0, 0xfff0b0, 0xffcc68, 0xe08c30], dimness), 0.0).emissive();
        let lead = repeat(middle.x.abs() + 0.66 * middle.y.abs() - 70.0, 140.0).abs() * 0.83 - 2.5;
        texel.tint(0x6c4420, 0.8 * coverage(lead));
        draw_frame(&mut texel, pos, 18.0, iron(pos));
        texel
    })
}
