//! A chapter's backdrop: a sky, a sun or moon, and ranges that stand one before another in the mist.

use super::DrawContext;
use crate::device::{DrawState, TextureId};
use crate::formats::lvl::Backdrop;
use crate::view::ui::overlay::{FLAT_COLOUR, Rect, faded, flat_vertex};
use std::f32::consts::TAU;

/// The ranges are made of this many columns in a full turn.
const COLUMNS: i32 = 480;
/// Tall, thin triangles are slow in software, so this many columns share one wide quad below their lowest point.
const GROUP_COLUMNS: usize = 10;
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

        let sky_top = horizon - 0.5 * height;
        let [a, b, c, d] = Rect { top: sky_top, bottom: horizon + RANGES[0][0] * height, ..screen }.corners();
        let sky =
            [(a, 0.0), (b, 0.0), (c, 1.0), (d, 1.0)].map(|(at, along)| flat_vertex((at, mix(zenith, mist, along))));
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

        let group_angle = TAU * GROUP_COLUMNS as f32 / COLUMNS as f32;
        let half_turn = (screen.right / 2.0 / pixels_per_radian).min(TAU);
        let groups = ((yaw - half_turn) / group_angle).floor() as i32..((yaw + half_turn) / group_angle).ceil() as i32;
        let column_x = |column: i32| x_of(column as f32 * TAU / COLUMNS as f32);
        let start = self.frame.stream.len();
        for (range, [level, relief]) in (0..).zip(RANGES) {
            let next = RANGES.get(range as usize + 1);
            let top = horizon + (level - relief) * height;
            // A range is drawn only as far down as the next one can let it be seen.
            let bottom = next.map_or(height.max(horizon + height), |[level, _]| horizon + level * height);
            let shade = 0.33 + 0.21 * range as f32;
            let fade = if next.is_some() { 0.33 } else { 0.4 };
            let vertex =
                |[x, y]: [f32; 2]| flat_vertex(([x, y], mix(mist, ground, shade - fade * (y - top) / (bottom - top))));
            let mut fill = |[left, right]: [[f32; 2]; 2], bottom: f32| {
                let [a, b, c, d] = [left, right, [right[0], bottom], [left[0], bottom]].map(vertex);
                self.frame.stream.extend([a, b, c, a, c, d]);
            };
            for first in groups.clone().map(|group| group * GROUP_COLUMNS as i32) {
                let crests: [_; GROUP_COLUMNS] = std::array::from_fn(|column| {
                    crest(backdrop, range, first + column as i32).map(|crest| top + (1.0 - crest) * relief * height)
                });
                let base = crests.as_flattened().iter().copied().fold(top, f32::max);
                for (column, [left, right]) in (first..).zip(crests) {
                    fill([[column_x(column), left], [column_x(column + 1), right]], base);
                }
                fill([[column_x(first), base], [column_x(first + GROUP_COLUMNS as i32), base]], bottom);
            }
        }
        self.frame.draw_streamed_since(start, transform, FLAT_COLOUR);
    }
}
