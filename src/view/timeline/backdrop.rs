//! A chapter's backdrop: a sky, a sun or moon, and ranges that stand one before another in the mist.

use super::DrawContext;
use crate::device::{DrawState, TextureId};
use crate::formats::lvl::Backdrop;
use crate::view::ui::overlay::{FLAT_COLOUR, Rect, faded, flat_vertex};
use std::f32::consts::TAU;

/// The ranges are made of this many columns in a full turn.
const COLUMNS: i32 = 480;
/// Each range's level below the horizon and the height of its crest, in picture heights, from the farthest.
const RANGES: [[f32; 2]; 4] = [[0.03, 0.13], [0.15, 0.13], [0.33, 0.17], [0.58, 0.2]];
/// The backdrop follows only this much of the camera's pitch, so that a view from above still has a sky.
const PITCH_SHARE: f32 = 0.55;
const DISC_YAW: f32 = -0.12;
const STAR_COUNT: i32 = 500;

struct Palette {
    /// The sky's colour high up, and at the horizon, which is also the mist's.
    sky: [u32; 2],
    ground: u32,
    disc: u32,
    disc_radius: f32,
}

fn palette(backdrop: Backdrop) -> Palette {
    let (sky, ground, disc, disc_radius) = match backdrop {
        Backdrop::Hills => ([0x4878b8, 0xd4e0e4], 0x1c4450, 0xfffae0, 0.035),
        Backdrop::Volcanoes => ([0x1c1020, 0x84404c], 0x140c18, 0xff9c70, 0.07),
        Backdrop::City => ([0x1c2050, 0x9c78a8], 0x141430, 0xffe0c8, 0.045),
        Backdrop::Desert => ([0x306880, 0xe4d0b8], 0x48303c, 0xfff4d8, 0.055),
        Backdrop::Night => ([0x040818, 0x34507c], 0x060c1c, 0xe4ecff, 0.04),
    };
    Palette { sky, ground, disc, disc_radius }
}

/// A number from 0 to 1 that is the same for the same seed.
fn noise(seed: i32) -> f32 {
    let mixed = (seed as u32).wrapping_mul(0x9E37_79B9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 16) as f32 / 65536.0
}

/// The height of a range's crest at a column's two edges, from 0 to 1.
fn crest(backdrop: Backdrop, range: i32, column: i32) -> [f32; 2] {
    let seed = |column: i32, period: i32| column.rem_euclid(COLUMNS) / period + 1000 * range + 77 * period;
    let ridge = |column: i32, period: i32, ease: fn(f32) -> f32| {
        let [from, to] = [column, column + period].map(|column| noise(seed(column, period)));
        from + (to - from) * ease(column.rem_euclid(period) as f32 / period as f32)
    };
    let smooth = |along: f32| along * along * (3.0 - 2.0 * along);
    [column, column + 1].map(|edge| match backdrop {
        Backdrop::Hills => 0.75 * ridge(edge, 24, smooth) + 0.25 * ridge(edge, 8, smooth),
        Backdrop::Volcanoes => {
            (1.7 * ridge(edge, 12, |along| along).powi(2)).min(1.0) * 0.92 + 0.08 * ridge(edge, 1, smooth)
        }
        Backdrop::City => 0.45 * noise(seed(column, 2 + range)) + 0.55 * noise(seed(column, 5)).powi(3),
        Backdrop::Desert => {
            0.7 * (7.0 * ridge(edge, 15, smooth) - 3.2).clamp(0.0, 1.0) + 0.25 * ridge(edge, 20, smooth)
        }
        Backdrop::Night => 0.7 * ridge(edge, 15, |along| along) + 0.3 * ridge(edge, 3, |along| along),
    })
}

impl DrawContext<'_> {
    pub(super) fn backdrop(&self) -> Option<Backdrop> {
        self.game.puzzle.lvl.backdrop.filter(|_| self.options.timeline_backdrops)
    }

    pub(super) fn draw_backdrop(&mut self, backdrop: Backdrop, [yaw, pitch]: [f32; 2], fov: f32) {
        let Palette { sky: [zenith, mist], ground, disc, disc_radius } = palette(backdrop);
        let options = self.options;
        let mix = |from: u32, to: u32, along: f32| {
            let [from, to] = [from, to].map(|colour| colour.to_be_bytes().map(f32::from));
            let channel = |at: usize| options.apply_gamma((from[at] + (to[at] - from[at]) * along) as u8);
            [channel(1), channel(2), channel(3), 255]
        };
        let screen = self.screen();
        let height = screen.bottom;
        let pixels_per_radian = height / fov;
        let horizon = height / 2.0 + PITCH_SHARE * pitch * pixels_per_radian;
        let x_of = |angle: f32| screen.right / 2.0 + (angle - yaw) * pixels_per_radian;
        let nearest_x = |angle: f32| x_of(yaw + crate::geometry::yaw_between(yaw, angle));
        let transform = self.pixels_to_clip();
        let [red, green, blue, _] = mix(zenith, mist, 0.0);
        self.frame.background = [red, green, blue];

        let band = |[left, right]: [[f32; 2]; 2], bottom: f32, [upper, lower]: [[u8; 4]; 2]| {
            [(left, upper), (right, upper), ([right[0], bottom], lower), ([left[0], bottom], lower)].map(flat_vertex)
        };
        let sky_top = horizon - 0.5 * height;
        let sky = band(
            [[0.0, sky_top], [screen.right, sky_top]],
            horizon + RANGES[0][0] * height,
            [0.0, 1.0].map(|along| mix(zenith, mist, along)),
        );
        self.frame.push_quads([sky], transform, FLAT_COLOUR);

        let light = mix(disc, disc, 0.0);
        let stars =
            (0..if matches!(backdrop, Backdrop::Night | Backdrop::City) { STAR_COUNT } else { 0 }).map(|star| {
                let corner = [nearest_x(TAU * noise(3 * star)), horizon - (0.08 + 1.2 * noise(3 * star + 1)) * height];
                let side = (height / 400.0).max(1.0) * (1.0 + (star % 5 / 4) as f32);
                Rect::new(corner, [side; 2]).quad(Rect::UNIT, faded(light, noise(3 * star + 2)))
            });
        let centre = [nearest_x(DISC_YAW), horizon - 0.15 * height];
        let rings = [([0.0, 1.0], [1.0, 1.0]), ([1.0, 3.2], [0.3, 0.0])].into_iter().flat_map(|(radii, strengths)| {
            (0..24u8).map(move |step| {
                [(1, step), (1, step + 1), (0, step + 1), (0, step)].map(|(ring, step): (usize, u8)| {
                    let (sin, cos) = libm::sincosf(f32::from(step) * TAU / 24.0);
                    let radius = radii[ring] * disc_radius * height;
                    flat_vertex(([centre[0] + sin * radius, centre[1] - cos * radius], faded(light, strengths[ring])))
                })
            })
        });
        self.frame.push_quads(stars.chain(rings), transform, DrawState::overlay(TextureId::WHITE));

        let step = TAU / COLUMNS as f32;
        let half_turn = (screen.right / 2.0 / pixels_per_radian).min(TAU);
        let columns = ((yaw - half_turn) / step).floor() as i32..((yaw + half_turn) / step).ceil() as i32;
        let ranges = (0..).zip(RANGES).flat_map(|(range, [level, relief])| {
            let next = RANGES.get(range as usize + 1);
            // A range is drawn only as far down as the next one can let it be seen.
            let bottom = next.map_or(height.max(horizon + height), |[level, _]| horizon + level * height);
            let shade = 0.25 + 0.22 * range as f32;
            let colours =
                [mix(mist, ground, shade), mix(mist, ground, if next.is_some() { shade - 0.25 } else { 0.6 })];
            columns.clone().map(move |column| {
                let crest = crest(backdrop, range, column);
                let edge = |side: usize| {
                    [x_of((column + side as i32) as f32 * step), horizon + (level - relief * crest[side]) * height]
                };
                band([edge(0), edge(1)], bottom, colours)
            })
        });
        self.frame.push_quads(ranges, transform, FLAT_COLOUR);
    }
}
