//! The 3D scene: all the instants at once, one behind another. Each kind of surface is one draw.

use super::Easel;
use super::marks::{HINTED, UNHEEDED};
use super::overlay::{AMBER, INK, Rect, WHITE, faded};
use super::surfaces::Surface;
use super::sweep::{Knot, Sweep, knots};
use crate::device::{State, TextureId};
use crate::geometry::{Camera, DVec2, Frustum, Lens, Mat4, Vertex};
use crate::timeline::solver::Hint;
use crate::timeline::{INSTANT_DEPTH, Order, Part, Shape, Timed};
use cgmath::vec2;

/// An outline on a surface is drawn this much nearer along each line of sight.
const NEARER: f32 = 0.98;
const PLAIN: State = State { fogged: false, ..State::solid(TextureId::WHITE) };
/// Arrows further off than this are too small to read.
const ARROWS_REACH: u32 = 400;

#[derive(Default)]
pub struct Scratch {
    knots: Vec<Knot>,
    corners: Vec<Vertex>,
}

struct Batches<'a> {
    /// The first and last instants in view.
    span: [u32; 2],
    scratch: &'a mut Scratch,
    objects: usize,
}

fn depth_of(instant: u32) -> f64 {
    f64::from(instant) * INSTANT_DEPTH
}

impl Batches<'_> {
    fn within(&self, [first, last]: [u32; 2]) -> Option<[u32; 2]> {
        Some([first.max(self.span[0]), last.min(self.span[1])]).filter(|[first, last]| first <= last)
    }

    fn still(&mut self, sweep: Sweep, place: DVec2, instants: [u32; 2]) {
        if let Some([first, last]) = self.within(instants) {
            sweep.along(&[(depth_of(first), place), (depth_of(last + 1), place)], &mut self.scratch.corners);
            self.objects += 1;
        }
    }

    fn moving(&mut self, sweep: Sweep, instants: [u32; 2], place: impl Fn(u32) -> DVec2) {
        if let Some(instants) = self.within(instants) {
            knots(instants, place, &mut self.scratch.knots);
            sweep.along(&self.scratch.knots, &mut self.scratch.corners);
            self.objects += 1;
        }
    }

    /// Visits each run of visible instants over which a value stays the same.
    fn runs<T: PartialEq>(&mut self, value: impl Fn(u32) -> T, mut visit: impl FnMut(&mut Self, [u32; 2], T)) {
        let [mut first, end] = self.span;
        while first <= end {
            let own = value(first);
            let last = (first..end).find(|&instant| value(instant + 1) != own).unwrap_or(end);
            visit(self, [first, last], own);
            first = last + 1;
        }
    }
}

impl Easel<'_> {
    fn flush(&mut self, batches: &mut Batches, transform: Mat4, state: State) {
        self.frame.push_triangles(batches.scratch.corners.drain(..), transform, state);
    }

    /// Returns how many objects were drawn.
    pub(super) fn draw_solid(&mut self, camera: &Camera, lens: &Lens, scratch: &mut Scratch) -> usize {
        let bounds = Frustum::new(camera, lens).bounds;
        let last = self.game.puzzle.lvl.length - 1;
        // The range goes a little beyond the frustum, so that the caps at its ends are out of sight.
        let span =
            [bounds.min.z - 0.5, bounds.max.z + 0.5].map(|depth| ((f64::from(depth) / INSTANT_DEPTH) as u32).min(last));
        let batches = &mut Batches { span, scratch, objects: 0 };
        let transform = lens.projection() * camera.view();
        let nearer = |share: f32| lens.projection() * Mat4::from_scale(share) * camera.view();
        for surface in Surface::ALL.into_iter().filter(|&surface| surface != Surface::Goal) {
            self.gather(surface, batches);
            // A modeller may have laid a surface flush with the level, and it must win at any depth precision.
            let nearness = match surface {
                Surface::Death => 0.994,
                Surface::Platform | Surface::Stone => 0.997,
                _ => 1.0,
            };
            self.flush(batches, nearer(nearness), self.surfaces.solid(surface));
        }
        self.gather_marks(batches);
        self.flush(batches, transform, PLAIN);
        if self.look.hud {
            self.gather_the_present(batches);
            self.flush(batches, nearer(NEARER), State { blended: true, ..PLAIN });
        }
        self.gather_veils(batches);
        self.flush(batches, transform, State { blended: true, ..self.surfaces.solid(Surface::Distorted) });
        let touches = usize::from(self.game.state.player_has_touched || self.game.flatter_has_touched());
        let goal =
            Sweep { shape: &self.marks.goals[touches], tint: faded(WHITE, [0.26, 0.5][touches]), is_hollow: true };
        batches.still(goal, self.game.puzzle.lvl.goal, span);
        self.flush(batches, transform, State { blended: true, ..self.surfaces.solid(Surface::Goal) }); // T11
        batches.objects
    }

    /// The flatter is not drawn beyond its end, or beyond the wave's front (T4).
    pub(super) fn last_seen(&self) -> u32 {
        self.game.life.end().map_or(u32::MAX, |(instant, _)| instant).min(self.game.state.front)
    }

    fn gather(&self, surface: Surface, batches: &mut Batches) {
        let puzzle = &*self.game.puzzle;
        let life = &self.game.life;
        let span = batches.span;
        let locate = |part, instant| puzzle.locate(part, &life.at(instant).machinery);
        match surface {
            Surface::Level | Surface::Distorted => batches.runs(
                |instant| puzzle.is_distorted(instant),
                |batches, run, is_distorted| {
                    if is_distorted == (surface == Surface::Distorted) {
                        batches.still(Sweep::of(locate(Part::Level, 0).0), vec2(0.0, 0.0), run);
                    }
                },
            ),
            Surface::Flatter => {
                batches.moving(Sweep::of(&self.marks.body), [0, self.last_seen()], |instant| life.at(instant).body.at)
            }
            Surface::Switch => puzzle.lvl.switches.iter().for_each(|switch| {
                batches.runs(
                    |instant| life.at(instant).machinery.is_flipped(switch.circuit),
                    |batches, run, is_flipped| {
                        let tint = if is_flipped { WHITE } else { [150, 150, 150, 255] };
                        batches.still(Sweep { tint, ..Sweep::of(&self.marks.switch) }, switch.at, run);
                    },
                );
            }),
            _ => puzzle.parts().filter(|&part| Surface::from(part) == surface).for_each(|part| {
                let sweep = Sweep::of(locate(part, 0).0);
                match part {
                    Part::Platform(_) => batches.moving(sweep, span, |instant| locate(part, instant).1),
                    _ => batches.runs(
                        |instant| locate(part, instant).1,
                        |batches, run, place| batches.still(sweep, place, run),
                    ),
                }
            }),
        }
    }

    /// Adds the orders' arrows (T3), and the flatter's face at each end of its trajectory.
    fn gather_marks(&self, batches: &mut Batches) {
        let game = self.game;
        let marks = self.marks;
        let last_seen = self.last_seen();
        let here = game.state.player.instant();
        let nearest = game.nearest_order();
        let place_of = |Timed { instant, order }: Timed| match order {
            Order::Shift(stone) => {
                let (shape, place) = game.puzzle.locate(Part::Stone(stone), &game.life.at(instant).machinery);
                place + vec2(shape.corners[0].x / 2.0 + shape.corners[1].x / 2.0, shape.corners[1].y + 0.1)
            }
            _ => {
                let is_second =
                    order == Order::Jump && matches!(game.state.orders.at(instant).next(), Some(Order::Move(_)));
                game.life.at(instant).body.at + vec2(0.0, if is_second { 2.1 } else { 1.1 })
            }
        };
        let [first, last] = batches.within([here.saturating_sub(ARROWS_REACH), here + ARROWS_REACH]).unwrap_or([1, 0]);
        for &timed in game.state.orders.since(first).iter().take_while(|timed| timed.instant <= last) {
            let (shape, colour) = marks.of(timed.order);
            let tint = if nearest == Some(timed) && self.look.hud {
                AMBER
            } else if self.is_heeded(timed) {
                colour
            } else {
                UNHEEDED
            };
            batches.still(Sweep { tint, ..Sweep::of(shape) }, place_of(timed), [timed.instant; 2]);
        }
        if let Some(Some(Hint::Give(timed))) = self.advice.hint.filter(|_| self.is_blinking()) {
            batches.still(
                Sweep { tint: HINTED, ..Sweep::of(marks.of(timed.order).0) },
                place_of(timed),
                [timed.instant; 2],
            );
        }
        for (instant, way) in [(0, -1.0), (last_seen, 1.0)] {
            let moment = game.life.at(instant);
            let depth = depth_of(instant) + INSTANT_DEPTH * (0.5 + 0.5 * way);
            for (layer, (shape, tint)) in [(&marks.eyes, WHITE), (&marks.pupils, INK)].into_iter().enumerate() {
                let knot = (depth + way * 0.03 * (layer + 1) as f64, moment.body.at);
                Sweep { tint, ..Sweep::of(shape) }.lid(knot, way > 0.0, &mut batches.scratch.corners);
            }
        }
        if let Some(fate) = game.life.at(last_seen).fate {
            let (shape, tint) = marks.of_the_end(fate);
            batches.still(
                Sweep { tint, ..Sweep::of(shape) },
                game.life.at(last_seen).body.at + vec2(0.0, 1.6),
                [last_seen; 2],
            );
        }
    }

    pub(super) fn is_heeded(&self, Timed { instant, order }: Timed) -> bool {
        self.game.life.refusal(instant, order, &self.game.puzzle).is_none()
    }

    pub(super) fn is_blinking(&self) -> bool {
        !self.look.flashes || self.game.state.ticks % 80 < 55
    }

    /// Adds a bright line round everything at the player's instant, and the next position of a stone in reach.
    fn gather_the_present(&self, batches: &mut Batches) {
        let game = self.game;
        let here = self.game.state.player.instant();
        let puzzle = &*game.puzzle;
        let moment = game.life.at(here);
        let flatter = (here <= self.last_seen()).then_some((&self.marks.body, moment.body.at));
        let ghost = |shape| Sweep { tint: faded(WHITE, 0.55), ..Sweep::of(shape) };
        for (shape, place) in puzzle.parts().map(|part| puzzle.locate(part, &moment.machinery)).chain(flatter) {
            ghost(shape).band((depth_of(here), place), (depth_of(here + 1), place), &mut batches.scratch.corners);
        }
        if let Some((shape, place)) = game.stone_in_reach().map(|stone| self.next_place(stone, here)) {
            batches.still(
                Sweep { tint: faded(Surface::Stone.colour(), 0.4), ..Sweep::of(shape) },
                place,
                [here, u32::MAX],
            );
        }
    }

    pub(super) fn next_place(&self, stone: u8, instant: u32) -> (&Shape, DVec2) {
        let puzzle = &self.game.puzzle;
        let number = usize::from(stone);
        let stone = &puzzle.lvl.stones[number];
        let place = self.game.life.at(instant).machinery.stones[number];
        (&puzzle.shapes[stone.file], stone.places[(usize::from(place) + 1) % stone.places.len()])
    }

    /// Adds a haze across each end of the distortions near the player.
    fn gather_veils(&self, batches: &mut Batches) {
        const MOST: usize = 6;
        let puzzle = &self.game.puzzle;
        let [low, high] = puzzle.shapes[puzzle.lvl.solid].corners.map(|corner| corner.map(|part| part as f32));
        let place = Rect { left: low.x - 1.0, top: high.y + 3.0, right: high.x + 1.0, bottom: low.y - 1.0 };
        let here = self.game.state.player.instant();
        let coming = puzzle.deaf_spells.partition_point(|&[_, last]| last < here).saturating_sub(MOST / 2);
        for instant in puzzle.deaf_spells[coming..].iter().take(MOST).flat_map(|&[first, last]| [first, last + 1]) {
            let corner = |[x, y]: [f32; 2]| {
                let colour = faded(WHITE, if y == place.top { 0.0 } else { 0.4 });
                Vertex {
                    position: [x, y, depth_of(instant) as f32],
                    uv: [(x - low.x) / 4.0, (y - low.y) / 4.0],
                    colour,
                }
            };
            let [a, b, c, d] = place.corners().map(corner);
            batches.scratch.corners.extend([a, b, c, a, c, d, a, c, b, a, d, c]);
        }
    }
}
