//! Draws one instant as an ordinary 2D platform game, in a part of the screen.

use super::DrawContext;
use super::surfaces::{SurfaceKind, TEXTURE_WORLD_SIZE};
use crate::device::{DepthMode, DrawState, TextureId};
use crate::geometry::{DVec2, Vertex};
use crate::rules::timeline::{Fate, Shape, SolidId};
use crate::view::ui::overlay::{self, NEAR_BLACK, Rect, WHITE, faded};
use cgmath::{VectorSpace, vec2};

/// A part of the 2D world, and the rectangle of the screen that shows it.
#[derive(Clone, Copy)]
pub struct Viewport2d {
    pub rect: Rect,
    centre: DVec2,
    /// Pixels for each world unit.
    scale: f64,
}

/// The corners of a triangle that has been clipped by four sides, and how many there are.
type ClippedPolygon = ([DVec2; 7], usize);

impl Viewport2d {
    /// A viewport centred as near `focus` as it can be without leaving the box from `low` to `high`.
    pub fn following(rect: Rect, focus: DVec2, [low, high]: [DVec2; 2], max_width: f64) -> Self {
        let pixels = vec2(rect.right - rect.left, rect.bottom - rect.top).map(f64::from);
        let size = high - low;
        let scale = (pixels.x / size.x).min(pixels.y / size.y).max(pixels.x / max_width);
        let middle = |axis: usize| {
            let slack = ((size[axis] - pixels[axis] / scale) / 2.0).max(0.0);
            let centre = (low[axis] + high[axis]) / 2.0;
            centre + (focus[axis] - centre).clamp(-slack, slack)
        };
        Self { rect, centre: vec2(middle(0), middle(1)), scale }
    }

    fn world_bounds(&self) -> [DVec2; 2] {
        let half =
            vec2(self.rect.right - self.rect.left, self.rect.bottom - self.rect.top).map(f64::from) / 2.0 / self.scale;
        [self.centre - half, self.centre + half]
    }

    pub fn to_pixels(self, point: DVec2) -> [f32; 2] {
        let offset = (point - self.centre) * self.scale;
        let Rect { left, top, right, bottom } = self.rect;
        [(left + right) / 2.0 + offset.x as f32, (top + bottom) / 2.0 - offset.y as f32]
    }

    fn clip(&self, triangle: [DVec2; 3]) -> ClippedPolygon {
        let [low, high] = self.world_bounds();
        let mut clipped = (std::array::from_fn(|corner| triangle[corner % 3]), 3);
        for (axis, limit, sign) in [(0, low.x, 1.0), (0, high.x, -1.0), (1, low.y, 1.0), (1, high.y, -1.0)] {
            let (corners, count): ClippedPolygon = std::mem::replace(&mut clipped, ([low; 7], 0));
            for (from, to) in (0..count).map(|corner| (corners[corner], corners[(corner + 1) % count])) {
                let [start, end] = [from, to].map(|point| (point[axis] - limit) * sign);
                let crossing = (start * end < 0.0).then(|| from.lerp(to, start / (start - end)));
                for point in (start >= 0.0).then_some(from).into_iter().chain(crossing) {
                    (clipped.0[clipped.1.min(6)], clipped.1) = (point, (clipped.1 + 1).min(7));
                }
            }
        }
        clipped
    }
}

impl DrawContext<'_> {
    /// The box round all that there is to stand on, with room to jump.
    pub(super) fn level_bounds_2d(&self) -> [DVec2; 2] {
        let lvl = &self.game.puzzle.lvl;
        let standing =
            [lvl.goal, lvl.flatter, lvl.player].into_iter().flat_map(|position| [position, position + vec2(0.0, 3.0)]);
        let [low, high] = crate::rules::timeline::bounds_of_points(standing.chain(self.game.puzzle.bounds));
        [vec2(low.x, low.y.max(lvl.fall_threshold.min(lvl.flatter.y))) - vec2(0.8, 0.8), high + vec2(0.8, 0.8)]
    }

    fn fill(&mut self, viewport: &Viewport2d, shape: &Shape, position: DVec2, colour: [u8; 4], state: DrawState) {
        let start = self.frame.stream.len();
        let origin =
            ((viewport.centre - position) / TEXTURE_WORLD_SIZE).map(f64::floor) * TEXTURE_WORLD_SIZE + position;
        let vertex = |point: DVec2| Vertex {
            uv: ((point - origin) / TEXTURE_WORLD_SIZE).map(|component| component as f32).into(),
            ..overlay::flat_vertex((viewport.to_pixels(point), colour))
        };
        shape.triangles_near(viewport.world_bounds().map(|corner| corner - position), |&[a, b, c]| {
            // A wall with no thickness is given a little.
            let thickness = if b == c {
                cgmath::InnerSpace::normalize_to(vec2(a.y - b.y, b.x - a.x), 1.5 / viewport.scale)
            } else {
                vec2(0.0, 0.0)
            };
            for triangle in
                [[a, b, c + thickness], [a, c + thickness, a + thickness]].into_iter().take(1 + usize::from(b == c))
            {
                let (corners, count) = viewport.clip(triangle.map(|corner| corner + position));
                self.frame
                    .stream
                    .extend((2..count).flat_map(|last| [0, last, last - 1].map(|corner| vertex(corners[corner]))));
            }
        });
        self.frame.draw_streamed_since(start, self.pixels_to_clip(), DrawState { depth: DepthMode::Off, ..state });
    }

    pub(super) fn fill_untextured(&mut self, viewport: &Viewport2d, shape: &Shape, position: DVec2, colour: [u8; 4]) {
        self.fill(viewport, shape, position, colour, DrawState::overlay(TextureId::WHITE));
    }

    /// Draws a marker `side` pixels high, standing on a point of the screen.
    pub(super) fn draw_marker(&mut self, (shape, colour): (&Shape, [u8; 4]), [x, y]: [f32; 2], side: f32) {
        let viewport = Viewport2d {
            rect: Rect::new([x - side, y - 2.0 * side], [2.0 * side, 4.0 * side]),
            centre: vec2(0.0, 0.0),
            scale: side.into(),
        };
        self.fill_untextured(&viewport, shape, vec2(0.0, 0.0), colour);
    }

    /// A position at a time between two instants.
    pub(super) fn interpolate(&self, time: f64, position_at: impl Fn(u32) -> DVec2) -> DVec2 {
        position_at(time as u32).lerp(position_at((time as u32 + 1).min(self.game.puzzle.lvl.length - 1)), time.fract())
    }

    /// `time` counts instants, and may fall between two.
    pub(super) fn draw_slice_2d(&mut self, viewport: &Viewport2d, time: f64) {
        let game = self.game;
        let markers = self.markers;
        let instant = time as u32;
        let puzzle = &*game.puzzle;
        let state = game.trajectory.at(instant);
        for solid in puzzle.solids() {
            let locate = |instant| puzzle.shape_and_origin(solid, &game.trajectory.at(instant).machinery);
            let position = self
                .interpolate(if matches!(solid, SolidId::Stone(_)) { time.floor() } else { time }, |instant| {
                    locate(instant).1
                });
            let surface = if solid == SolidId::Level && puzzle.is_distorted(instant) {
                SurfaceKind::Distorted
            } else {
                solid.into()
            };
            self.fill(viewport, locate(instant).0, position, WHITE, self.surfaces.state(surface));
        }
        for switch in &puzzle.lvl.switches {
            let is_flipped = state.machinery.is_flipped(switch.circuit);
            self.fill_untextured(viewport, &markers.switch, switch.position, SurfaceKind::Switch.colour());
            self.fill_untextured(
                viewport,
                &markers.switch,
                switch.position + vec2(0.0, 0.15),
                if is_flipped { WHITE } else { SurfaceKind::Switch.colour() },
            );
        }
        if instant <= game.state.wave_front {
            let position = self.interpolate(time, |instant| game.trajectory.at(instant).body.position);
            let is_dead = state.fate.is_some_and(|fate| fate != Fate::ReachedGoal);
            self.fill_untextured(
                viewport,
                &markers.flatter,
                position,
                faded(SurfaceKind::Flatter.colour(), if is_dead { 0.4 } else { 1.0 }),
            );
            let gaze =
                vec2(0.06 * f64::from(state.heading as i8), (state.body.vertical_speed / 100.0).clamp(-0.06, 0.06));
            let face = [(&markers.eyes, gaze, WHITE), (&markers.pupils, 2.0 * gaze, NEAR_BLACK)];
            for (shape, offset, colour) in face.into_iter().filter(|_| !is_dead).chain(is_dead.then_some((
                &markers.cross,
                0.0 * gaze,
                super::markers::DEAD_COLOUR,
            ))) {
                self.fill_untextured(viewport, shape, position + offset, colour);
            }
        }
        let is_touched = !game.is_completed() && (game.state.player_touched_goal || game.flatter_touched_goal());
        self.fill_untextured(
            viewport,
            &markers.goals[usize::from(is_touched)],
            puzzle.lvl.goal,
            faded(SurfaceKind::Goal.colour(), if is_touched { 0.8 } else { 0.5 }),
        );
    }

    /// Draws dots along the flatter's path, for some seconds either side of an instant.
    pub(super) fn draw_trail(&mut self, viewport: &Viewport2d, instant: u32) {
        const RANGE_INSTANTS: u32 = 240;
        let side = (0.09 * viewport.scale as f32).max(1.0);
        let Rect { left, top, right, bottom } = viewport.rect;
        let dots = (instant.saturating_sub(RANGE_INSTANTS) / 3
            ..=(instant + RANGE_INSTANTS).min(self.last_visible_instant()) / 3)
            .filter_map(|third| {
                let [x, y] = viewport.to_pixels(self.game.trajectory.at(3 * third).body.position + vec2(0.0, 0.5));
                let colour = faded(SurfaceKind::Flatter.colour(), if 3 * third > instant { 0.9 } else { 0.35 });
                let is_inside = (left + side..right - side).contains(&x) && (top + side..bottom - side).contains(&y);
                is_inside.then(|| Rect::new([x - side / 2.0, y - side / 2.0], [side; 2]).quad(Rect::UNIT, colour))
            });
        self.frame.push_quads(dots, overlay::pixels_to_clip(self.size), DrawState::overlay(TextureId::WHITE));
    }
}
