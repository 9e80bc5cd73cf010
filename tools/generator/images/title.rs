//! The title image, the logo and the icon.

use super::colour::{mix, ramp, rgb, to_rgb8, to_rgba8};
use super::hud::centred_image;
use super::point::{Point, coverage, point};
use super::title_scene::{FOG_COLOUR, Tower, fog_density, scene_colour};
use crate::noise::smoothstep;
use image::{RgbImage, RgbaImage};

const LOGO_TOP: f32 = 10.0;
const CAP_HEIGHT: f32 = 72.0;
const THICK_HALF_WIDTH: f32 = 6.5;
const THIN_HALF_WIDTH: f32 = 2.4;

/// A stroke from the top of the capitals to their foot, flaring into serifs if `flares` says so.
fn stroke(pos: Point, [top, foot]: [f32; 2], half_width: f32, flares: [bool; 2]) -> f32 {
    let slope = (foot - top) / CAP_HEIGHT;
    let flare = |from_end: f32, wanted: bool| {
        let fraction = (1.0 - (from_end - 2.0) / 8.0).clamp(0.0, 1.0);
        if wanted { 7.0 * fraction * fraction * fraction } else { 0.0 }
    };
    let across = (pos.x - top - slope * pos.y).abs() / (1.0 + slope * slope).sqrt();
    let serifs = flare(pos.y, flares[0]) + flare(CAP_HEIGHT - pos.y, flares[1]);
    (across - half_width - serifs).max(-pos.y).max(pos.y - CAP_HEIGHT)
}

/// A thin bar from the stem, whose end flares away from `level` by `beak`: down, or up if negative.
fn arm(pos: Point, level: f32, length: f32, beak: f32) -> f32 {
    let fraction = (1.0 - (length - pos.x) / 14.0).clamp(0.0, 1.0);
    let flare = beak * fraction * fraction * fraction / 2.0;
    ((pos.y - level - flare).abs() - THIN_HALF_WIDTH - flare.abs()).max(-pos.x).max(pos.x - length)
}

/// A loop of the B, thick at its side and thin above and below.
fn bowl(pos: Point, top: f32, foot: f32, reach: f32) -> f32 {
    let radius = (foot - top) / 2.0;
    let offset = pos.relative_to(0.0, top + radius);
    let inner = radius - 2.0 * THIN_HALF_WIDTH;
    let counter = offset.rounded_box(reach - 2.0 * THICK_HALF_WIDTH, inner, inner);
    offset.rounded_box(reach, radius, radius).max(-counter).max(-pos.x)
}

/// The distance to the word NIEBLA in Roman capitals.
fn logo_distance(pos: Point) -> f32 {
    let stem = |letter_pos: Point| stroke(letter_pos, [0.0, 0.0], THICK_HALF_WIDTH, [true, true]);
    let [n, i, e, b, l, a] = [62.0, 162.0, 210.0, 286.0, 358.0, 444.0].map(|x| pos.relative_to(x - 10.0, LOGO_TOP));
    let foot = CAP_HEIGHT - THIN_HALF_WIDTH;
    [
        stroke(n, [0.0, 0.0], THIN_HALF_WIDTH, [true, true]),
        stroke(n, [3.0, 51.0], THICK_HALF_WIDTH - 0.5, [false, false]).max(n.x - 56.0),
        stroke(n, [54.0, 54.0], THIN_HALF_WIDTH, [true, false]),
        stem(i),
        stem(e),
        arm(e, THIN_HALF_WIDTH, 40.0, 12.0),
        arm(e, 34.0, 31.0, 5.0).min(arm(e, 34.0, 31.0, -5.0)),
        arm(e, foot, 43.0, -14.0),
        stem(b),
        bowl(b, 0.0, 36.0, 39.0),
        bowl(b, 36.0 - 2.0 * THIN_HALF_WIDTH, CAP_HEIGHT, 44.0),
        stem(l),
        arm(l, foot, 42.0, -14.0),
        stroke(a, [-3.0, -27.0], THIN_HALF_WIDTH, [false, true]),
        stroke(a, [1.0, 26.0], THICK_HALF_WIDTH, [false, true]),
        a.relative_to(0.0, 48.0).rectangle(18.0, THIN_HALF_WIDTH),
    ]
    .into_iter()
    .fold(f32::MAX, f32::min)
}

pub fn title() -> RgbImage {
    RgbImage::from_fn(512, 384, |column, row| {
        let pos = Point::texel_centre(column, row);
        let vignette = smoothstep(170.0, 400.0, pos.relative_to(256.0, 180.0).length());
        let mut colour = mix(scene_colour(pos), rgb(0x24343c), 0.4 * vignette);
        if pos.y < 130.0 {
            let distance = logo_distance(pos);
            // The letters are cut to a ridge, whose upper left side catches the light.
            let facing = distance - logo_distance(pos.relative_to(-0.6, -0.8));
            let wear = pos.cloud_noise(440, 30, 4);
            let iron = ramp(&[0x0e161c, 0x26343c, 0x6a7c84], 0.38 + 0.42 * facing + 0.25 * wear);
            let mut letter = mix(iron, rgb(0x70401c), 0.5 * smoothstep(0.15, 0.5, wear));
            let veil = smoothstep(45.0, 125.0, pos.y + 70.0 * (fog_density(pos, 441) - 0.5));
            letter = mix(letter, colour, 0.65 * veil);
            colour = mix(colour, letter, coverage(distance));
        }
        // A little dither keeps the fog from banding.
        to_rgb8(colour.map(|channel| channel + 0.004 * pos.white_noise(9)), 2.0)
    })
}

/// The title's letters in a pale metal, with a shadow, to lie over any scene.
pub fn logo() -> RgbaImage {
    const SCALE: f32 = 2.0;
    RgbaImage::from_fn(1024, 256, |column, row| {
        let texel = Point::texel_centre(column, row);
        let pos = point(texel.x / SCALE, texel.y / SCALE + LOGO_TOP - 28.0);
        let distance = logo_distance(pos);
        let facing = distance - logo_distance(pos.relative_to(-0.6, -0.8));
        let letter = ramp(&[0x8c98a0, 0xe4e2da, 0xffffff], 0.55 + 0.45 * facing);
        let cover = coverage(SCALE * distance);
        let shadow = 0.75 * (1.0 - smoothstep(0.5, 5.0, logo_distance(pos.relative_to(0.6, 1.0))));
        to_rgba8(mix(rgb(0x0e161c), letter, cover), cover.max(shadow))
    })
}

pub fn icon() -> RgbaImage {
    centred_image(64, |pos| {
        let mut colour = ramp(&[0x8ca4b4, FOG_COLOUR], 0.55 + pos.y / 40.0);
        Tower(point(0.0, -18.0), 14.0).draw(&mut colour, pos, 0.0, true);
        for (level, phase, density) in [(16.0, 0.6, 0.5), (23.0, 3.4, 0.85)] {
            let bank = pos.y - level - 2.4 * libm::sinf(pos.x * 0.14 + phase);
            colour = mix(colour, rgb(0xf2f5f4), density * smoothstep(-2.0, 2.0, bank));
        }
        let outline = pos.rounded_box(31.0, 31.0, 11.0);
        to_rgba8(mix(colour, rgb(0x24343c), coverage(-outline - 1.6)), coverage(outline))
    })
}
