//! Wall textures with pipes and signs on them.

use super::colour::{ramp, rgb};
use super::doors_and_windows::draw_handwheel;
use super::metal::{RUST_STAIN, iron, sheet_metal};
use super::point::{Point, coverage, point};
use super::stroke_font::text_distance;
use super::surface::{Surface, Texel};
use super::weathering::drip;
use crate::noise::smoothstep;

const WATER_MAIN_PAINT: &[u32] = &[0x27424e, 0x3c6068, 0x587c78];
const COPPER: &[u32] = &[0x3f6a58, 0x48584a, 0x6c442c, 0x865632];
const ENAMEL_WHITE: u32 = 0xd2cdb4;
const ENAMEL_BLACK: u32 = 0x1b1a18;

/// Draws a pipe whose axis is `off_axis` away, with its soft shadow on the wall.
fn draw_pipe(texel: &mut Texel, off_axis: f32, radius: f32, metal: Texel) {
    let distance = off_axis.abs() - radius;
    let shadow = if off_axis > 0.0 { radius } else { radius * 0.3 };
    texel.lighten(-0.45 * smoothstep(shadow + 3.0, 0.0, distance));
    texel.emboss(distance, radius, metal.glossy(0.55).raised(4.0));
}

fn draw_gauge(texel: &mut Texel, dial: Point) {
    let mut face = Texel::new(rgb(0xc4bc9c), 14.0);
    let tick = dial.radial_repeat(12.0).relative_to(11.0, 0.0).rectangle(2.0, 0.6);
    face.tint(ENAMEL_BLACK, coverage(tick.max(dial.y - 8.0)));
    face.tint(0x9c2018, coverage(dial.line(point(-2.0, 2.0), point(8.0, -8.0)) - 1.0));
    texel.fill_shape(dial.circle(16.0), face);
    texel.emboss(dial.circle(16.5).abs() - 2.4, 2.4, Texel::new(rgb(0x8c7238), 14.0).glossy(0.8));
}

pub fn pipes(concrete: &Surface) -> Surface {
    concrete.painted(|pos, texel| {
        let mut paint = sheet_metal(pos, WATER_MAIN_PAINT);
        paint.rust(pos, 261, -0.2);
        paint.water_stains(pos, 262, 0.4);
        let copper = sheet_metal(pos, COPPER);
        let valve = pos.relative_to(84.0, 132.0);
        texel.tint(RUST_STAIN, 0.5 * drip(pos, pos.relative_to(140.0, 196.0), 30.0, 30.0));
        for (axis, radius) in [(184.0, 8.0), (210.0, 5.0)] {
            draw_pipe(texel, pos.x - axis, radius, copper);
            let sleeve = pos.relative_to(axis, axis - 100.0).tiled(256.0, 128.0).rectangle(radius + 2.0, 5.0);
            let mut coupling = *texel;
            draw_pipe(&mut coupling, pos.x - axis, radius + 2.0, copper);
            texel.fill_shape(sleeve, coupling);
        }
        let clamp = pos.relative_to(196.0, 44.0).tiled(256.0, 128.0);
        texel.fill_shape(clamp.rectangle(28.0, 3.5), iron(pos).raised(texel.height + 1.5));

        // A branch leaves the main and turns into the wall.
        texel.emboss(pos.relative_to(140.0, 190.0).circle(17.0), 2.0, iron(pos).raised(4.0));
        let branch = pos.line(point(84.0, 190.0), point(140.0, 190.0));
        texel.emboss(branch - 11.0, 11.0, paint.raised(5.0));
        texel.emboss(
            pos.line(point(84.0, 92.0), point(138.0, 92.0)).min(pos.line(point(138.0, 92.0), point(138.0, 70.0))) - 3.0,
            3.0,
            copper.raised(6.0),
        );
        draw_gauge(texel, pos.relative_to(138.0, 64.0));

        draw_pipe(texel, valve.x, 19.0, paint);
        texel.emboss(valve.circle(26.0), 25.0, paint.glossy(0.5).raised(2.0));
        let flange = valve.mirrored_xy().relative_to(0.0, 94.0);
        let mut collar = *texel;
        draw_pipe(&mut collar, valve.x, 26.0, paint);
        collar.lighten(-0.6 * coverage(flange.y.abs() - 0.7));
        texel.fill_shape(flange.rounded_box(26.0, 7.0, 2.0), collar);
        let nut = flange.mirrored_xy().relative_to(0.0, 9.0).tiled(14.0, 256.0).rectangle(2.8, 2.4);
        texel.emboss(nut.max(flange.x - 19.0), 1.5, iron(pos).raised(texel.height + 2.0));
        draw_handwheel(texel, pos, valve, 33.0, 30.0);
    })
}

/// Draws a chipped, rust-streaked enamel plate about the origin of `offset`.
fn draw_enamel_sign(texel: &mut Texel, pos: Point, offset: Point, half: Point, artwork: Texel) {
    let outline = offset.rounded_box(half.x, half.y, 7.0);
    let screw = half.relative_to(10.0, 10.0);
    texel.tint(0x3c2412, 0.5 * drip(pos, offset.relative_to(0.0, half.y), half.x - 6.0, 26.0));
    if outline > 0.5 {
        return;
    }
    let mut plate = artwork.glossy(0.5).raised(6.0 + pos.cloud_noise(271, 8, 2));
    plate.lighten(-0.0012 * (offset.x + offset.y));
    for level in [-screw.y, screw.y] {
        plate.tint(RUST_STAIN, 0.7 * drip(pos, offset.mirrored_x().relative_to(screw.x, level), 3.0, 30.0));
    }
    let chips = pos.cloud_noise(272, 20, 4) - 0.07 + 0.5 * smoothstep(-9.0, 0.0, outline);
    plate.tint(RUST_STAIN, 0.5 * smoothstep(0.3, 0.6, chips));
    plate.blend(Texel::new(rgb(0x2c1f18), 5.4), smoothstep(0.54, 0.6, chips));
    plate.grime(pos, 273, 0.2);
    plate.water_stains(pos, 274, 0.18);
    plate.rivet(offset.mirrored_xy().relative_to(screw.x, screw.y), 2.8, rgb(0x6b5a48));
    texel.emboss(outline, 2.0, plate);
}

pub fn exit_sign(brick: &Surface) -> Surface {
    brick.painted(|pos, texel| {
        let sign = pos.relative_to(128.0, 100.0);
        let mut artwork = Texel::new(ramp(&[0x1c5c40, 0x174834], pos.y / 160.0), 0.0);
        let arrow = sign.relative_to(0.0, 23.0);
        let head = arrow.relative_to(30.0, 0.0).diamond(17.0).max(30.0 - arrow.x);
        let ink = (text_distance(sign.relative_to(0.0, -14.0), "SALIDA", 4.6) - 2.7)
            .min(arrow.relative_to(-6.0, 0.0).rectangle(38.0, 4.0))
            .min(head.max(arrow.y.abs() - 15.0))
            .min(sign.rounded_box(93.0, 43.0, 5.0).abs() - 1.2);
        artwork.tint(ENAMEL_WHITE, coverage(ink));
        draw_enamel_sign(texel, pos, sign, point(98.0, 48.0), artwork);
    })
}

pub fn danger_sign(concrete: &Surface) -> Surface {
    concrete.painted(|pos, texel| {
        let sign = pos.relative_to(128.0, 108.0);
        let mut artwork = Texel::new(rgb(0xbb9328), 0.0);
        let mark = sign.relative_to(0.0, -10.0);
        let triangle = (0.866 * mark.x.abs() - 0.5 * mark.y).max(mark.y) - 21.0;
        let ink = (triangle.abs() - 3.0)
            .min(mark.line(point(0.0, -19.0), point(0.0, 0.0)) - 3.2 + 0.05 * mark.y)
            .min(mark.relative_to(0.0, 10.0).circle(3.6))
            .min(sign.rounded_box(87.0, 65.0, 5.0).abs() - 1.2);
        artwork.tint(ENAMEL_BLACK, coverage(ink));
        let caption = sign.relative_to(0.0, 38.0);
        artwork.tint(0x92221a, coverage(caption.rectangle(84.0, 17.0)));
        artwork.tint(ENAMEL_WHITE, coverage(text_distance(caption, "PELIGRO", 3.7) - 2.2));
        draw_enamel_sign(texel, pos, sign, point(92.0, 70.0), artwork);
    })
}
