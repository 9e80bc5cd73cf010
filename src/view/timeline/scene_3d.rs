//! The 3D scene: all the instants at once, one behind another. Each kind of surface is one draw.

use super::extrusion::{Extrusion, Knot, knots};
use super::markers::{CHECKPOINT_COLOUR, HINT_COLOUR, IGNORED_ORDER_COLOUR, TIME_PICKUP_COLOUR};
use super::surfaces::SurfaceKind;
use super::{DrawContext, HintStep};
use crate::device::{DepthMode, DrawState, TextureId};
use crate::geometry::{Camera, DVec2, Frustum, Lens, Mat4, Vec3, Vertex};
use crate::rules::timeline::solver::Hint;
use crate::rules::timeline::{INSTANT_DEPTH, Order, Shape, SolidId, TimedOrder};
use crate::view::figure::{draw_ghost, figure};
use crate::view::ui::overlay::{AMBER, NEAR_BLACK, Rect, WHITE, faded};
use cgmath::{vec2, vec3};

/// An outline on a surface is drawn this much nearer along each line of sight.
const DECAL_DEPTH_SCALE: f32 = 0.98;
pub const UNTEXTURED: DrawState = DrawState { fogged: false, ..DrawState::solid(TextureId::WHITE) };
/// Arrows further off than this are too small to read.
const ARROW_RANGE_INSTANTS: u32 = 400;
/// A time pickup or a checkpoint is in every instant, but is drawn in only some, so that it is no wall.
const REPEAT_INSTANTS: u32 = 20;
/// The raised view shows this much of the flatter's past.
const PAST_INSTANTS: u32 = 60;
const FIGURE_HEIGHT: f32 = 1.5;

/// Where the figures in the scene stand.
#[derive(Clone, Copy)]
pub struct Figures {
    /// The player is seen only in the raised view.
    pub player: Option<Vec3>,
    pub ghost: Option<Vec3>,
}

#[derive(Default)]
pub struct Scratch {
    knots: Vec<Knot>,
    vertices: Vec<Vertex>,
}

struct ExtrusionBatcher<'a> {
    /// The first and last instants in view.
    visible_instants: [u32; 2],
    scratch: &'a mut Scratch,
    objects: usize,
}

fn depth_of(instant: u32) -> f64 {
    f64::from(instant) * INSTANT_DEPTH
}

impl ExtrusionBatcher<'_> {
    fn clip_to_visible(&self, [first, last]: [u32; 2]) -> Option<[u32; 2]> {
        Some([first.max(self.visible_instants[0]), last.min(self.visible_instants[1])])
            .filter(|[first, last]| first <= last)
    }

    fn add_static(&mut self, extrusion: Extrusion, position: DVec2, instants: [u32; 2]) {
        if let Some([first, last]) = self.clip_to_visible(instants) {
            extrusion
                .extrude(&[(depth_of(first), position), (depth_of(last + 1), position)], &mut self.scratch.vertices);
            self.objects += 1;
        }
    }

    fn add_moving(&mut self, extrusion: Extrusion, instants: [u32; 2], position_at: impl Fn(u32) -> DVec2) {
        if let Some(instants) = self.clip_to_visible(instants) {
            knots(instants, position_at, &mut self.scratch.knots);
            extrusion.extrude(&self.scratch.knots, &mut self.scratch.vertices);
            self.objects += 1;
        }
    }

    /// Visits each run of visible instants over which a value stays the same.
    fn for_each_run<T: PartialEq>(&mut self, value: impl Fn(u32) -> T, mut visit: impl FnMut(&mut Self, [u32; 2], T)) {
        let [mut first, end] = self.visible_instants;
        while first <= end {
            let run_value = value(first);
            let last = (first..end).find(|&instant| value(instant + 1) != run_value).unwrap_or(end);
            visit(self, [first, last], run_value);
            first = last + 1;
        }
    }
}

impl<'a> DrawContext<'a> {
    fn flush(&mut self, batcher: &mut ExtrusionBatcher, transform: Mat4, state: DrawState) {
        self.frame.push_triangles(batcher.scratch.vertices.drain(..), transform, state);
    }

    /// Returns how many objects were drawn.
    pub(super) fn draw_scene_3d(
        &mut self,
        camera: &Camera,
        lens: &Lens,
        figures: Figures,
        scratch: &mut Scratch,
    ) -> usize {
        let bounds = Frustum::new(camera, lens).bounds;
        let last = self.game.trajectory.length - 1;
        let here = self.game.state.player.instant();
        // The range goes a little beyond the frustum, so that the caps at its ends are out of sight.
        let mut visible_instants =
            [bounds.min.z - 0.5, bounds.max.z + 0.5].map(|depth| ((f64::from(depth) / INSTANT_DEPTH) as u32).min(last));
        // The raised view cuts the past away, which lays the player's instant open like a 2D game.
        if figures.player.is_some() {
            visible_instants[0] = here;
        }
        let batcher = &mut ExtrusionBatcher { visible_instants, scratch, objects: 0 };
        let transform = lens.projection_matrix() * camera.view_matrix();
        let biased_transform =
            |depth_scale: f32| lens.projection_matrix() * Mat4::from_scale(depth_scale) * camera.view_matrix();
        for surface in SurfaceKind::ALL.into_iter().filter(|&surface| surface != SurfaceKind::Goal) {
            self.add_surface(surface, batcher);
            // A modeller may have laid a surface flush with the level, and it must win at any depth precision.
            let depth_scale = match surface {
                SurfaceKind::Death => 0.994,
                SurfaceKind::Platform | SurfaceKind::Stone => 0.997,
                _ => 1.0,
            };
            self.flush(batcher, biased_transform(depth_scale), self.surfaces.state(surface));
        }
        self.add_markers(batcher);
        self.add_pickups_and_checkpoints(batcher);
        self.flush(batcher, transform, UNTEXTURED);
        if self.options.hud {
            self.add_current_outline(batcher);
            self.flush(batcher, biased_transform(DECAL_DEPTH_SCALE), DrawState { blended: true, ..UNTEXTURED });
        }
        self.add_distortion_haze(batcher);
        self.flush(batcher, transform, DrawState { blended: true, ..self.surfaces.state(SurfaceKind::Distorted) });
        let touches = usize::from(self.game.state.player_touched_goal || self.game.flatter_touched_goal());
        let goal = Extrusion {
            shape: &self.markers.goals[touches],
            tint: faded(WHITE, [0.26, 0.5][touches]),
            is_two_sided: true,
        };
        batcher.add_static(goal, self.game.puzzle.lvl.goal, visible_instants);
        self.flush(batcher, transform, DrawState { blended: true, ..self.surfaces.state(SurfaceKind::Goal) }); // T11
        self.add_preview(batcher);
        draw_ghost(self.frame, figures.ghost, FIGURE_HEIGHT, camera, transform);
        if let Some(feet) = figures.player {
            self.add_past(batcher);
            self.flush(batcher, transform, DrawState { blended: true, ..UNTEXTURED });
            let feet = vec3(feet.x, feet.y, depth_of(here) as f32 - 0.1);
            self.frame.push_triangles(figure(feet, FIGURE_HEIGHT, WHITE), transform, UNTEXTURED);
            let state = self.game.trajectory.at(here);
            for (shape, offset, tint) in self.markers.flatter_with_face(state) {
                let knot = (depth_of(here), state.body.position + offset);
                Extrusion { tint, ..Extrusion::new(shape) }.add_cap(knot, false, &mut batcher.scratch.vertices);
            }
            self.flush(batcher, transform, DrawState { blended: true, depth: DepthMode::Off, ..UNTEXTURED });
        } else {
            self.flush(batcher, transform, DrawState { blended: true, ..UNTEXTURED });
        }
        batcher.objects
    }

    /// Adds the flatter's past as a faint worm, before the cut of the raised view.
    fn add_past(&self, batcher: &mut ExtrusionBatcher) {
        let Some(last) = self.game.state.player.instant().checked_sub(1) else { return };
        batcher.visible_instants = [last.saturating_sub(PAST_INSTANTS), last];
        let worm =
            Extrusion { tint: faded(SurfaceKind::Flatter.colour(), 0.16), ..Extrusion::new(&self.markers.flatter) };
        batcher.add_moving(worm, [0, self.last_visible_instant()], |instant| {
            self.game.trajectory.at(instant).body.position
        });
    }

    /// Adds the ghost of what the flatter would do after the previewed order.
    fn add_preview(&self, batcher: &mut ExtrusionBatcher) {
        let Some((first, last)) = self.preview.first().zip(self.preview.last()) else { return };
        let instants = [first, last].map(|state| state.machinery.instant);
        let position_at = |instant: u32| self.preview[(instant - instants[0]) as usize].body.position + vec2(0.0, 0.02);
        batcher.add_moving(
            Extrusion { tint: faded(WHITE, 0.5), ..Extrusion::new(&self.markers.flatter) },
            instants,
            position_at,
        );
        if let Some((shape, tint)) = last.fate.map(|fate| self.markers.for_fate(fate)) {
            let position = last.body.position + vec2(0.0, 1.6);
            batcher.add_static(
                Extrusion { tint: faded(tint, 0.7), ..Extrusion::new(shape) },
                position,
                [instants[1]; 2],
            );
        }
    }

    fn add_pickups_and_checkpoints(&self, batcher: &mut ExtrusionBatcher) {
        let lvl = &self.game.puzzle.lvl;
        let here = self.game.state.player.instant();
        let Some([first, last]) = self.near_instants(batcher) else { return };
        let repeats = (first.next_multiple_of(REPEAT_INSTANTS)..=last).step_by(REPEAT_INSTANTS as usize);
        for instant in repeats.chain(self.options.raised_view.then_some(here)) {
            let collected = self.game.trajectory.at(instant).collected;
            for (_, pickup) in lvl.time_pickups.iter().enumerate().filter(|(index, _)| collected >> index & 1 == 0) {
                let hourglass = Extrusion { tint: TIME_PICKUP_COLOUR, ..Extrusion::new(&self.markers.hourglass) };
                batcher.add_static(hourglass, pickup.position, [instant; 2]);
            }
            for checkpoint in &lvl.checkpoints {
                let flag = Extrusion { tint: CHECKPOINT_COLOUR, ..Extrusion::new(&self.markers.flag) };
                batcher.add_static(flag, checkpoint.position, [instant; 2]);
            }
        }
    }

    fn near_instants(&self, batcher: &ExtrusionBatcher) -> Option<[u32; 2]> {
        let here = self.game.state.player.instant();
        batcher.clip_to_visible([here.saturating_sub(ARROW_RANGE_INSTANTS), here + ARROW_RANGE_INSTANTS])
    }

    /// The blinking mark of a hint that has come as far as its place.
    pub(super) fn hint_marker(&self) -> Option<(&'a Shape, TimedOrder)> {
        let is_blink_on = !self.options.flashes || self.game.state.ticks % 80 < 55;
        match (self.help.hint.flatten().filter(|_| is_blink_on)?, self.help.hint_step) {
            (Hint::Give(timed), HintStep::Order) => Some((self.markers.for_order(timed.order).0, timed)),
            (Hint::Give(timed) | Hint::Cancel(timed), HintStep::Place) => Some((&self.markers.place, timed)),
            _ => None,
        }
    }

    /// The flatter is not drawn beyond its end, or beyond the wave's front (T4).
    pub(super) fn last_visible_instant(&self) -> u32 {
        self.game.trajectory.end().map_or(u32::MAX, |(instant, _)| instant).min(self.game.state.wave_front)
    }

    fn add_surface(&self, surface: SurfaceKind, batcher: &mut ExtrusionBatcher) {
        let puzzle = &*self.game.puzzle;
        let trajectory = &self.game.trajectory;
        let visible_instants = batcher.visible_instants;
        let locate = |solid, instant| puzzle.shape_and_origin(solid, &trajectory.at(instant).machinery);
        match surface {
            SurfaceKind::Level | SurfaceKind::Distorted => batcher.for_each_run(
                |instant| puzzle.is_distorted(instant),
                |batcher, run, is_distorted| {
                    if is_distorted == (surface == SurfaceKind::Distorted) {
                        batcher.add_static(Extrusion::new(locate(SolidId::Level, 0).0), vec2(0.0, 0.0), run);
                    }
                },
            ),
            SurfaceKind::Flatter => {
                batcher.add_moving(Extrusion::new(&self.markers.flatter), [0, self.last_visible_instant()], |instant| {
                    trajectory.at(instant).body.position
                })
            }
            SurfaceKind::Switch => puzzle.lvl.switches.iter().for_each(|switch| {
                batcher.for_each_run(
                    |instant| trajectory.at(instant).machinery.is_flipped(switch.circuit),
                    |batcher, run, is_flipped| {
                        let tint = if is_flipped { WHITE } else { [150, 150, 150, 255] };
                        batcher.add_static(
                            Extrusion { tint, ..Extrusion::new(&self.markers.switch) },
                            switch.position,
                            run,
                        );
                    },
                );
            }),
            _ => puzzle.solids().filter(|&solid| SurfaceKind::from(solid) == surface).for_each(|solid| {
                let extrusion = Extrusion::new(locate(solid, 0).0);
                match solid {
                    SolidId::Platform(_) => {
                        batcher.add_moving(extrusion, visible_instants, |instant| locate(solid, instant).1)
                    }
                    _ => batcher.for_each_run(
                        |instant| locate(solid, instant).1,
                        |batcher, run, position| batcher.add_static(extrusion, position, run),
                    ),
                }
            }),
        }
    }

    /// Adds the orders' arrows (T3), and the flatter's face at each end of its trajectory.
    fn add_markers(&self, batcher: &mut ExtrusionBatcher) {
        let game = self.game;
        let markers = self.markers;
        let last_visible_instant = self.last_visible_instant();
        let nearest = game.nearest_order();
        let marker_position = |TimedOrder { instant, order }: TimedOrder| match order {
            Order::Shift(stone) => {
                let (shape, position) =
                    game.puzzle.shape_and_origin(SolidId::Stone(stone), &game.trajectory.at(instant).machinery);
                position + vec2(shape.bounds[0].x / 2.0 + shape.bounds[1].x / 2.0, shape.bounds[1].y + 0.1)
            }
            Order::Checkpoint(index) => game.puzzle.lvl.checkpoints[usize::from(index)].position + vec2(0.0, 1.2),
            _ => {
                let is_second =
                    order == Order::Jump && matches!(game.state.orders.at(instant).next(), Some(Order::Move(_)));
                game.trajectory.at(instant).body.position + vec2(0.0, if is_second { 2.1 } else { 1.1 })
            }
        };
        let [first, last] = self.near_instants(batcher).unwrap_or([1, 0]);
        for &timed in game.state.orders.since(first).iter().take_while(|timed| timed.instant <= last) {
            let (shape, colour) = markers.for_order(timed.order);
            let tint = if nearest == Some(timed) && self.options.hud {
                AMBER
            } else if self.is_obeyed(timed) {
                colour
            } else {
                IGNORED_ORDER_COLOUR
            };
            batcher.add_static(Extrusion { tint, ..Extrusion::new(shape) }, marker_position(timed), [timed.instant; 2]);
        }
        if let Some((shape, timed)) = self.hint_marker() {
            batcher.add_static(
                Extrusion { tint: HINT_COLOUR, ..Extrusion::new(shape) },
                marker_position(timed),
                [timed.instant; 2],
            );
        }
        let ends = [(0, -1.0), (last_visible_instant, 1.0)];
        for (instant, direction) in ends.into_iter().filter(|_| !self.options.raised_view) {
            let state = game.trajectory.at(instant);
            let depth = depth_of(instant) + INSTANT_DEPTH * (0.5 + 0.5 * direction);
            for (layer, (shape, tint)) in
                [(&markers.eyes, WHITE), (&markers.pupils, NEAR_BLACK)].into_iter().enumerate()
            {
                let knot = (depth + direction * 0.03 * (layer + 1) as f64, state.body.position);
                Extrusion { tint, ..Extrusion::new(shape) }.add_cap(
                    knot,
                    direction > 0.0,
                    &mut batcher.scratch.vertices,
                );
            }
        }
        if let Some(fate) = game.trajectory.at(last_visible_instant).fate {
            let (shape, tint) = markers.for_fate(fate);
            batcher.add_static(
                Extrusion { tint, ..Extrusion::new(shape) },
                game.trajectory.at(last_visible_instant).body.position + vec2(0.0, 1.6),
                [last_visible_instant; 2],
            );
        }
    }

    pub(super) fn is_obeyed(&self, TimedOrder { instant, order }: TimedOrder) -> bool {
        self.game.trajectory.refusal(instant, order, &self.game.puzzle).is_none()
    }

    /// Adds a bright line round everything at the player's instant, and the next position of a stone in reach.
    fn add_current_outline(&self, batcher: &mut ExtrusionBatcher) {
        let game = self.game;
        let here = self.game.state.player.instant();
        let puzzle = &*game.puzzle;
        let state = game.trajectory.at(here);
        let flatter = (here <= self.last_visible_instant()).then_some((&self.markers.flatter, state.body.position));
        let ghost = |shape| Extrusion { tint: faded(WHITE, 0.55), ..Extrusion::new(shape) };
        for (shape, position) in
            puzzle.solids().map(|solid| puzzle.shape_and_origin(solid, &state.machinery)).chain(flatter)
        {
            ghost(shape).add_band(
                (depth_of(here), position),
                (depth_of(here + 1), position),
                &mut batcher.scratch.vertices,
            );
        }
        if let Some(Order::Shift(stone)) = game.usable_in_reach() {
            let (shape, position) = self.next_stone_position(stone, here);
            batcher.add_static(
                Extrusion { tint: faded(SurfaceKind::Stone.colour(), 0.4), ..Extrusion::new(shape) },
                position,
                [here, u32::MAX],
            );
        }
    }

    pub(super) fn next_stone_position(&self, stone: u8, instant: u32) -> (&Shape, DVec2) {
        let puzzle = &self.game.puzzle;
        let index = usize::from(stone);
        let stone = &puzzle.lvl.stones[index];
        let position_index = self.game.trajectory.at(instant).machinery.stone_positions[index];
        (&puzzle.shapes[stone.file], stone.positions[(usize::from(position_index) + 1) % stone.positions.len()])
    }

    /// Adds a haze across each end of the distortions near the player.
    fn add_distortion_haze(&self, batcher: &mut ExtrusionBatcher) {
        const MAX_DISTORTIONS: usize = 6;
        let puzzle = &self.game.puzzle;
        let [low, high] = puzzle.shapes[puzzle.lvl.solid].bounds.map(|corner| corner.map(|component| component as f32));
        let rect = Rect { left: low.x - 1.0, top: high.y + 3.0, right: high.x + 1.0, bottom: low.y - 1.0 };
        let here = self.game.state.player.instant();
        let first_shown =
            puzzle.distorted_ranges.partition_point(|&[_, last]| last < here).saturating_sub(MAX_DISTORTIONS / 2);
        for instant in puzzle.distorted_ranges[first_shown..]
            .iter()
            .take(MAX_DISTORTIONS)
            .flat_map(|&[first, last]| [first, last + 1])
            .filter(|&instant| instant <= self.game.trajectory.length && (instant > here || !self.options.raised_view))
        {
            let corner = |[x, y]: [f32; 2]| {
                let colour = faded(WHITE, if y == rect.top { 0.0 } else { 0.4 });
                Vertex {
                    position: [x, y, depth_of(instant) as f32],
                    uv: [(x - low.x) / 4.0, (y - low.y) / 4.0],
                    colour,
                }
            };
            let [a, b, c, d] = rect.corners().map(corner);
            batcher.scratch.vertices.extend([a, b, c, a, c, d, a, c, b, a, d, c]);
        }
    }
}
