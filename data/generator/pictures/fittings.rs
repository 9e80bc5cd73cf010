//! Wall textures with pipes and signs on them.

use super::colour::{ramp, rgb};
use super::lettering::word;
use super::metal::{RUST_STAIN, iron, sheet};
use super::openings::handwheel;
use super::point::{Point, cover, point};
use super::surface::{Surface, Texel};
use super::weather::drip;
use crate::noise::smoothstep;

const MAIN_PAINT: &[u32] = &[0x27424e, 0x3c6068, 0x587c78];
const COPPER: &[u32] = &[0x3f6a58, 0x48584a, 0x6c442c, 0x865632];
const ENAMEL_WHITE: u32 = 0xd2cdb4;
const ENAMEL_BLACK: u32 = 0x1b1a18;

/// Draws a pipe whose axis is `off_axis` away, with its soft shadow on the wall.
fn pipe(texel: &mut Texel, off_axis: f32, radius: f32, metal: Texel) {
    let distance = off_axis.abs() - radius;
    let shadow = if off_axis > 0.0 { radius } else { radius * 0.3 };
    texel.lighten(-0.45 * smoothstep(shadow + 3.0, 0.0, distance));
    texel.emboss(distance, radius, metal.glossy(0.55).raised(4.0));
}

fn gauge(texel: &mut Texel, dial: Point) {
    let mut face = Texel::new(rgb(0xc4bc9c), 14.0);
    let tick = dial.spoked(12.0).from(11.0, 0.0).rectangle(2.0, 0.6);
    face.tint(ENAMEL_BLACK, cover(tick.max(dial.y - 8.0)));
    face.tint(0x9c2018, cover(dial.line(point(-2.0, 2.0), point(8.0, -8.0)) - 1.0));
    texel.lay(dial.circle(16.0), face);
    texel.emboss(dial.circle(16.5).abs() - 2.4, 2.4, Texel::new(rgb(0x8c7238), 14.0).glossy(0.8));
}

pub fn pipes(concrete: &Surface) -> Surface {
    concrete.painted(|at, texel| {
        let mut paint = sheet(at, MAIN_PAINT);
        paint.rust(at, 261, -0.2);
        paint.water_stains(at, 262, 0.4);
        let copper = sheet(at, COPPER);
        let valve = at.from(84.0, 132.0);
        texel.tint(RUST_STAIN, 0.5 * drip(at, at.from(140.0, 196.0), 30.0, 30.0));
        for (axis, radius) in [(184.0, 8.0), (210.0, 5.0)] {
            pipe(texel, at.x - axis, radius, copper);
            let sleeve = at.from(axis, axis - 100.0).tiled(256.0, 128.0).rectangle(radius + 2.0, 5.0);
            let mut coupling = *texel;
            pipe(&mut coupling, at.x - axis, radius + 2.0, copper);
            texel.lay(sleeve, coupling);
        }
        let clamp = at.from(196.0, 44.0).tiled(256.0, 128.0);
        texel.lay(clamp.rectangle(28.0, 3.5), iron(at).raised(texel.height + 1.5));

        // A branch leaves the main and turns into the wall.
        texel.emboss(at.from(140.0, 190.0).circle(17.0), 2.0, iron(at).raised(4.0));
        let branch = at.line(point(84.0, 190.0), point(140.0, 190.0));
        texel.emboss(branch - 11.0, 11.0, paint.raised(5.0));
        texel.emboss(
            at.line(point(84.0, 92.0), point(138.0, 92.0)).min(at.line(point(138.0, 92.0), point(138.0, 70.0))) - 3.0,
            3.0,
            copper.raised(6.0),
        );
        gauge(texel, at.from(138.0, 64.0));

        pipe(texel, valve.x, 19.0, paint);
        texel.emboss(valve.circle(26.0), 25.0, paint.glossy(0.5).raised(2.0));
        let flange = valve.folded().from(0.0, 94.0);
        let mut collar = *texel;
        pipe(&mut collar, valve.x, 26.0, paint);
        collar.lighten(-0.6 * cover(flange.y.abs() - 0.7));
        texel.lay(flange.rounded(26.0, 7.0, 2.0), collar);
        let nut = flange.folded().from(0.0, 9.0).tiled(14.0, 256.0).rectangle(2.8, 2.4);
        texel.emboss(nut.max(flange.x - 19.0), 1.5, iron(at).raised(texel.height + 2.0));
        handwheel(texel, at, valve, 33.0, 30.0);
    })
}

/// Draws a chipped, rust-streaked enamel plate about the origin of `offset`.
fn enamel_sign(texel: &mut Texel, at: Point, offset: Point, half: Point, artwork: Texel) {
    let outline = offset.rounded(half.x, half.y, 7.0);
    let screw = half.from(10.0, 10.0);
    texel.tint(0x3c2412, 0.5 * drip(at, offset.from(0.0, half.y), half.x - 6.0, 26.0));
    if outline > 0.5 {
        return;
    }
    let mut plate = artwork.glossy(0.5).raised(6.0 + at.clouds(271, 8, 2));
    plate.lighten(-0.0012 * (offset.x + offset.y));
    for level in [-screw.y, screw.y] {
        plate.tint(RUST_STAIN, 0.7 * drip(at, offset.mirrored().from(screw.x, level), 3.0, 30.0));
    }
    let chips = at.clouds(272, 20, 4) - 0.07 + 0.5 * smoothstep(-9.0, 0.0, outline);
    plate.tint(RUST_STAIN, 0.5 * smoothstep(0.3, 0.6, chips));
    plate.blend(Texel::new(rgb(0x2c1f18), 5.4), smoothstep(0.54, 0.6, chips));
    plate.grime(at, 273, 0.2);
    plate.water_stains(at, 274, 0.18);
    plate.rivet(offset.folded().from(screw.x, screw.y), 2.8, rgb(0x6b5a48));
    texel.emboss(outline, 2.0, plate);
}

pub fn exit_sign(brick: &Surface) -> Surface {
    brick.painted(|at, texel| {
        let sign = at.from(128.0, 100.0);
        let mut artwork = Texel::new(ramp(&[0x1c5c40, 0x174834], at.y / 160.0), 0.0);
        let arrow = sign.from(0.0, 23.0);
        let head = arrow.from(30.0, 0.0).diamond(17.0).max(30.0 - arrow.x);
        let ink = (word(sign.from(0.0, -14.0), "SALIDA", 4.6) - 2.7)
            .min(arrow.from(-6.0, 0.0).rectangle(38.0, 4.0))
            .min(head.max(arrow.y.abs() - 15.0))
            .min(sign.rounded(93.0, 43.0, 5.0).abs() - 1.2);
        artwork.tint(ENAMEL_WHITE, cover(ink));
        enamel_sign(texel, at, sign, point(98.0, 48.0), artwork);
    })
}

pub fn danger_sign(concrete: &Surface) -> Surface {
    concrete.painted(|at, texel| {
        let sign = at.from(128.0, 108.0);
        let mut artwork = Texel::new(rgb(0xbb9328), 0.0);
        let mark = sign.from(0.0, -10.0);
        let triangle = (0.866 * mark.x.abs() - 0.5 * mark.y).max(mark.y) - 21.0;
        let ink = (triangle.abs() - 3.0)
            .min(mark.line(point(0.0, -19.0), point(0.0, 0.0)) - 3.2 + 0.05 * mark.y)
            .min(mark.from(0.0, 10.0).circle(3.6))
            .min(sign.rounded(87.0, 65.0, 5.0).abs() - 1.2);
        artwork.tint(ENAMEL_BLACK, cover(ink));
        let caption = sign.from(0.0, 38.0);
        artwork.tint(0x92221a, cover(caption.rectangle(84.0, 17.0)));
        artwork.tint(ENAMEL_WHITE, cover(word(caption, "PELIGRO", 3.7) - 2.2));
        enamel_sign(texel, at, sign, point(92.0, 70.0), artwork);
    })
}
