//! Draws one instant as an ordinary 2D platform game, in a part of the screen.

use super::Easel;
use super::overlay::{self, INK, Rect, WHITE, faded};
use super::surfaces::{REPEAT, Surface};
use crate::device::{Depth, State, TextureId};
use crate::geometry::{DVec2, Vertex};
use crate::timeline::{Fate, Part, Shape};
use cgmath::{VectorSpace, vec2};

/// A part of the 2D world, and the rectangle of the screen that shows it.
#[derive(Clone, Copy)]
pub struct Window {
    pub place: Rect,
    middle: DVec2,
    /// Pixels for each world unit.
    scale: f64,
}

/// The corners of a triangle that has been clipped by four sides, and how many there are.
type Cut = ([DVec2; 7], usize);

impl Window {
    /// A viewport centred as near `focus` as it can be without leaving the box from `low` to `high`.
    pub fn following(place: Rect, focus: DVec2, [low, high]: [DVec2; 2], widest: f64) -> Self {
        let pixels = vec2(place.right - place.left, place.bottom - place.top).map(f64::from);
        let size = high - low;
        let scale = (pixels.x / size.x).min(pixels.y / size.y).max(pixels.x / widest);
        let middle = |axis: usize| {
            let slack = ((size[axis] - pixels[axis] / scale) / 2.0).max(0.0);
            let centre = (low[axis] + high[axis]) / 2.0;
            centre + (focus[axis] - centre).clamp(-slack, slack)
        };
        Self { place, middle: vec2(middle(0), middle(1)), scale }
    }

    fn corners(&self) -> [DVec2; 2] {
        let half = vec2(self.place.right - self.place.left, self.place.bottom - self.place.top).map(f64::from)
            / 2.0
            / self.scale;
        [self.middle - half, self.middle + half]
    }

    pub fn pixel(&self, point: DVec2) -> [f32; 2] {
        let offset = (point - self.middle) * self.scale;
        let Rect { left, top, right, bottom } = self.place;
        [(left + right) / 2.0 + offset.x as f32, (top + bottom) / 2.0 - offset.y as f32]
    }

    fn cut(&self, triangle: [DVec2; 3]) -> Cut {
        let [low, high] = self.corners();
        let mut cut = (std::array::from_fn(|corner| triangle[corner % 3]), 3);
        for (axis, limit, way) in [(0, low.x, 1.0), (0, high.x, -1.0), (1, low.y, 1.0), (1, high.y, -1.0)] {
            let (corners, count): Cut = std::mem::replace(&mut cut, ([low; 7], 0));
            for (from, to) in (0..count).map(|corner| (corners[corner], corners[(corner + 1) % count])) {
                let [start, end] = [from, to].map(|point| (point[axis] - limit) * way);
                let crossing = (start * end < 0.0).then(|| from.lerp(to, start / (start - end)));
                for point in (start >= 0.0).then_some(from).into_iter().chain(crossing) {
                    (cut.0[cut.1.min(6)], cut.1) = (point, (cut.1 + 1).min(7));
                }
            }
        }
        cut
    }
}

impl Easel<'_> {
    /// The box round all that there is to stand on, with room to jump.
    pub(super) fn flat_bounds(&self) -> [DVec2; 2] {
        let lvl = &self.game.puzzle.lvl;
        let standing =
            [lvl.goal, lvl.flatter, lvl.player].into_iter().flat_map(|place| [place, place + vec2(0.0, 3.0)]);
        let [low, high] = crate::timeline::corners_of(standing.chain(self.game.puzzle.extent));
        [vec2(low.x, low.y.max(lvl.threshold.min(lvl.flatter.y))) - vec2(0.8, 0.8), high + vec2(0.8, 0.8)]
    }

    fn fill(&mut self, window: &Window, shape: &Shape, place: DVec2, colour: [u8; 4], state: State) {
        let start = self.frame.stream.len();
        let origin = ((window.middle - place) / REPEAT).map(f64::floor) * REPEAT + place;
        let vertex = |point: DVec2| Vertex {
            uv: ((point - origin) / REPEAT).map(|part| part as f32).into(),
            ..overlay::point((window.pixel(point), colour))
        };
        shape.triangles_near(window.corners().map(|corner| corner - place), |&[a, b, c]| {
            // A wall with no thickness is given a little.
            let thickness = if b == c {
                cgmath::InnerSpace::normalize_to(vec2(a.y - b.y, b.x - a.x), 1.5 / window.scale)
            } else {
                vec2(0.0, 0.0)
            };
            for triangle in
                [[a, b, c + thickness], [a, c + thickness, a + thickness]].into_iter().take(1 + usize::from(b == c))
            {
                let (corners, count) = window.cut(triangle.map(|corner| corner + place));
                self.frame
                    .stream
                    .extend((2..count).flat_map(|last| [0, last, last - 1].map(|corner| vertex(corners[corner]))));
            }
        });
        self.frame.draw_streamed_since(start, self.pixels(), State { depth: Depth::Off, ..state });
    }

    pub(super) fn fill_plain(&mut self, window: &Window, shape: &Shape, place: DVec2, colour: [u8; 4]) {
        self.fill(window, shape, place, colour, State::overlay(TextureId::WHITE));
    }

    /// Draws a marker `side` pixels high, standing on a point of the screen.
    pub(super) fn stamp(&mut self, (shape, colour): (&Shape, [u8; 4]), [x, y]: [f32; 2], side: f32) {
        let window = Window {
            place: Rect::at([x - side, y - 2.0 * side], [2.0 * side, 4.0 * side]),
            middle: vec2(0.0, 0.0),
            scale: side.into(),
        };
        self.fill_plain(&window, shape, vec2(0.0, 0.0), colour);
    }

    /// A position at a time between two instants.
    pub(super) fn between(&self, time: f64, place: impl Fn(u32) -> DVec2) -> DVec2 {
        place(time as u32).lerp(place((time as u32 + 1).min(self.game.puzzle.lvl.length - 1)), time.fract())
    }

    /// `time` counts instants, and may fall between two.
    pub(super) fn draw_flatland(&mut self, window: &Window, time: f64) {
        let game = self.game;
        let marks = self.marks;
        let instant = time as u32;
        let puzzle = &*game.puzzle;
        let moment = game.life.at(instant);
        for part in puzzle.parts() {
            let locate = |instant| puzzle.locate(part, &game.life.at(instant).machinery);
            let place = self
                .between(if matches!(part, Part::Stone(_)) { time.floor() } else { time }, |instant| locate(instant).1);
            let surface =
                if part == Part::Level && puzzle.is_distorted(instant) { Surface::Distorted } else { part.into() };
            self.fill(window, locate(instant).0, place, WHITE, self.surfaces.solid(surface));
        }
        for switch in &puzzle.lvl.switches {
            let is_flipped = moment.machinery.is_flipped(switch.circuit);
            self.fill_plain(window, &marks.switch, switch.at, Surface::Switch.colour());
            self.fill_plain(
                window,
                &marks.switch,
                switch.at + vec2(0.0, 0.15),
                if is_flipped { WHITE } else { Surface::Switch.colour() },
            );
        }
        if instant <= game.state.front {
            let place = self.between(time, |instant| game.life.at(instant).body.at);
            let is_dead = moment.fate.is_some_and(|fate| fate != Fate::Home);
            self.fill_plain(
                window,
                &marks.body,
                place,
                faded(Surface::Flatter.colour(), if is_dead { 0.4 } else { 1.0 }),
            );
            let gaze = vec2(0.06 * f64::from(moment.heading as i8), (moment.body.rise / 100.0).clamp(-0.06, 0.06));
            let face = [(&marks.eyes, gaze, WHITE), (&marks.pupils, 2.0 * gaze, INK)];
            for (shape, shift, colour) in face.into_iter().filter(|_| !is_dead).chain(is_dead.then_some((
                &marks.cross,
                0.0 * gaze,
                super::marks::DEAD,
            ))) {
                self.fill_plain(window, shape, place + shift, colour);
            }
        }
        let is_touched = !game.is_completed() && (game.state.player_has_touched || game.flatter_has_touched());
        self.fill_plain(
            window,
            &marks.goals[usize::from(is_touched)],
            puzzle.lvl.goal,
            faded(Surface::Goal.colour(), if is_touched { 0.8 } else { 0.5 }),
        );
    }

    /// Draws dots along the flatter's path, for some seconds either side of an instant.
    pub(super) fn draw_trail(&mut self, window: &Window, instant: u32) {
        const REACH: u32 = 240;
        let side = (0.09 * window.scale as f32).max(1.0);
        let Rect { left, top, right, bottom } = window.place;
        let dots =
            (instant.saturating_sub(REACH) / 3..=(instant + REACH).min(self.last_seen()) / 3).filter_map(|third| {
                let [x, y] = window.pixel(self.game.life.at(3 * third).body.at + vec2(0.0, 0.5));
                let colour = faded(Surface::Flatter.colour(), if 3 * third > instant { 0.9 } else { 0.35 });
                let is_inside = (left + side..right - side).contains(&x) && (top + side..bottom - side).contains(&y);
                is_inside.then(|| Rect::at([x - side / 2.0, y - side / 2.0], [side; 2]).quad(Rect::UNIT, colour))
            });
        self.frame.push_quads(dots, overlay::pixels(self.size), State::overlay(TextureId::WHITE));
    }
}
