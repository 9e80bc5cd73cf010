//! Draws one instant as an ordinary 2D platform game, in a part of the screen.

use super::DrawContext;
use super::markers::{CHECKPOINT_COLOUR, TIME_PICKUP_COLOUR};
use super::surfaces::{SurfaceKind, TEXTURE_WORLD_SIZE};
use crate::device::{DepthMode, DrawState, TextureId};
use crate::geometry::{DVec2, Vertex};
use crate::rules::timeline::{Shape, SolidId};
use crate::view::ui::overlay::{self, Rect, WHITE, faded};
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
                    clipped.0[clipped.1.min(6)] = point;
                    clipped.1 = (clipped.1 + 1).min(7);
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
        position_at(time as u32).lerp(position_at((time as u32 + 1).min(self.game.trajectory.length - 1)), time.fract())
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
        for (index, pickup) in puzzle.lvl.time_pickups.iter().enumerate() {
            let strength = if state.collected >> index & 1 == 1 { 0.2 } else { 1.0 };
            self.fill_untextured(viewport, &markers.hourglass, pickup.position, faded(TIME_PICKUP_COLOUR, strength));
        }
        for checkpoint in &puzzle.lvl.checkpoints {
            self.fill_untextured(viewport, &markers.flag, checkpoint.position, CHECKPOINT_COLOUR);
        }
        if instant <= game.state.wave_front {
            let position = self.interpolate(time, |instant| game.trajectory.at(instant).body.position);
            for (shape, offset, colour) in markers.flatter_with_face(state) {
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
        let trajectory = &self.game.trajectory;
        let thirds = instant.saturating_sub(RANGE_INSTANTS) / 3
            ..=(instant + RANGE_INSTANTS).min(self.last_visible_instant()) / 3;
        let colour = |own| faded(SurfaceKind::Flatter.colour(), if own > instant { 0.9 } else { 0.35 });
        self.draw_dots(viewport, thirds.map(|third| (trajectory.at(3 * third).body.position, colour(3 * third))));
    }

    pub(super) fn draw_preview_trail(&mut self, viewport: &Viewport2d) {
        let preview = self.preview;
        self.draw_dots(viewport, preview.iter().step_by(2).map(|state| (state.body.position, WHITE)));
    }

    /// Draws a dot at the middle of a body at each position.
    fn draw_dots(&mut self, viewport: &Viewport2d, dots: impl Iterator<Item = (DVec2, [u8; 4])>) {
        let side = (0.09 * viewport.scale as f32).max(1.0);
        let Rect { left, top, right, bottom } = viewport.rect;
        let quads = dots.filter_map(|(position, colour)| {
            let [x, y] = viewport.to_pixels(position + vec2(0.0, 0.5));
            let is_inside = (left + side..right - side).contains(&x) && (top + side..bottom - side).contains(&y);
            is_inside.then(|| Rect::new([x - side / 2.0, y - side / 2.0], [side; 2]).quad(Rect::UNIT, colour))
        });
        self.frame.push_quads(quads, overlay::pixels_to_clip(self.size), DrawState::overlay(TextureId::WHITE));
    }
}
