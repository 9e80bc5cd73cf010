//! The title image and the icon.

use super::colour::{mix, opaque, ramp, rgb, translucent};
use super::fortress::{FOG, Tower, view, wisps};
use super::hud::centred;
use super::point::{Point, cover, point};
use crate::noise::smoothstep;
use image::{RgbImage, RgbaImage};

const CAP_HEIGHT: f32 = 72.0;
const THICK: f32 = 6.5;
const THIN: f32 = 2.4;

/// A stroke from the top of the capitals to their foot, flaring into serifs if `flares` says so.
fn stroke(at: Point, [top, foot]: [f32; 2], half_width: f32, flares: [bool; 2]) -> f32 {
    let slope = (foot - top) / CAP_HEIGHT;
    let flare = |from_end: f32, wanted: bool| {
        let share = (1.0 - (from_end - 2.0) / 8.0).clamp(0.0, 1.0);
        if wanted { 7.0 * share * share * share } else { 0.0 }
    };
    let across = (at.x - top - slope * at.y).abs() / (1.0 + slope * slope).sqrt();
    let serifs = flare(at.y, flares[0]) + flare(CAP_HEIGHT - at.y, flares[1]);
    (across - half_width - serifs).max(-at.y).max(at.y - CAP_HEIGHT)
}

/// A thin bar from the stem, whose end flares away from `level` by `beak`: down, or up if negative.
fn arm(at: Point, level: f32, length: f32, beak: f32) -> f32 {
    let share = (1.0 - (length - at.x) / 14.0).clamp(0.0, 1.0);
    let flare = beak * share * share * share / 2.0;
    ((at.y - level - flare).abs() - THIN - flare.abs()).max(-at.x).max(at.x - length)
}

/// A loop of the B, thick at its side and thin above and below.
fn bowl(at: Point, top: f32, foot: f32, reach: f32) -> f32 {
    let radius = (foot - top) / 2.0;
    let offset = at.from(0.0, top + radius);
    let inner = radius - 2.0 * THIN;
    let counter = offset.rounded(reach - 2.0 * THICK, inner, inner);
    offset.rounded(reach, radius, radius).max(-counter).max(-at.x)
}

/// The distance to the word NIEBLA in Roman capitals.
fn name(at: Point) -> f32 {
    let stem = |place: Point| stroke(place, [0.0, 0.0], THICK, [true, true]);
    let [n, i, e, b, l, a] = [62.0, 162.0, 210.0, 286.0, 358.0, 444.0].map(|x| at.from(x - 10.0, 32.0));
    let foot = CAP_HEIGHT - THIN;
    [
        stroke(n, [0.0, 0.0], THIN, [true, true]),
        stroke(n, [3.0, 51.0], THICK - 0.5, [false, false]).max(n.x - 56.0),
        stroke(n, [54.0, 54.0], THIN, [true, false]),
        stem(i),
        stem(e),
        arm(e, THIN, 40.0, 12.0),
        arm(e, 34.0, 31.0, 5.0).min(arm(e, 34.0, 31.0, -5.0)),
        arm(e, foot, 43.0, -14.0),
        stem(b),
        bowl(b, 0.0, 36.0, 39.0),
        bowl(b, 36.0 - 2.0 * THIN, CAP_HEIGHT, 44.0),
        stem(l),
        arm(l, foot, 42.0, -14.0),
        stroke(a, [-3.0, -27.0], THIN, [false, true]),
        stroke(a, [1.0, 26.0], THICK, [false, true]),
        a.from(0.0, 48.0).rectangle(18.0, THIN),
    ]
    .into_iter()
    .fold(f32::MAX, f32::min)
}

pub fn title() -> RgbImage {
    RgbImage::from_fn(512, 384, |column, row| {
        let at = Point::of_texel(column, row);
        let vignette = smoothstep(170.0, 400.0, at.from(256.0, 180.0).length());
        let mut colour = mix(view(at), rgb(0x24343c), 0.4 * vignette);
        if at.y < 130.0 {
            let distance = name(at);
            // The letters are cut to a ridge, whose upper left side catches the light.
            let facing = distance - name(at.from(-0.6, -0.8));
            let wear = at.clouds(440, 30, 4);
            let iron = ramp(&[0x0e161c, 0x26343c, 0x6a7c84], 0.38 + 0.42 * facing + 0.25 * wear);
            let mut letter = mix(iron, rgb(0x70401c), 0.5 * smoothstep(0.15, 0.5, wear));
            let veil = smoothstep(55.0, 135.0, at.y + 70.0 * (wisps(at, 441) - 0.5));
            letter = mix(letter, colour, 0.65 * veil);
            colour = mix(colour, letter, cover(distance));
        }
        // A little dither keeps the fog from banding.
        opaque(colour.map(|channel| channel + 0.004 * at.grain(9)), 2.0)
    })
}

pub fn icon() -> RgbaImage {
    centred(64, |at| {
        let mut colour = ramp(&[0x8ca4b4, FOG], 0.55 + at.y / 40.0);
        Tower(point(0.0, -18.0), 14.0).draw(&mut colour, at, 0.0, true);
        for (level, phase, density) in [(16.0, 0.6, 0.5), (23.0, 3.4, 0.85)] {
            let bank = at.y - level - 2.4 * libm::sinf(at.x * 0.14 + phase);
            colour = mix(colour, rgb(0xf2f5f4), density * smoothstep(-2.0, 2.0, bank));
        }
        let outline = at.rounded(31.0, 31.0, 11.0);
        translucent(mix(colour, rgb(0x24343c), cover(-outline - 1.6)), cover(outline))
    })
}
