//! The whole timeline as a bar: its orders, distortions, switch flips, and how it ends.

use super::Easel;
use super::marks::{HINTED, UNHEEDED};
use super::overlay::{self, AMBER, PAPER, Rect, WHITE, faded};
use super::surfaces::Surface;
use crate::device::{State, TextureId};
use crate::timeline::solver::Hint;

impl Easel<'_> {
    /// The markers stand on `bar`, each `marker_size` pixels high. `now` counts instants.
    pub(super) fn draw_strip(&mut self, bar: Rect, side: f32, now: f64) {
        let game = self.game;
        let marks = self.marks;
        let length = game.puzzle.lvl.length;
        let width = bar.right - bar.left;
        let height = bar.bottom - bar.top;
        let x_of = |time: f64| bar.left + (time / f64::from(length)) as f32 * width;
        let run = |first: u32, last: u32| Rect { left: x_of(first.into()), right: x_of(f64::from(last + 1)), ..bar };
        self.panel(bar, faded(PAPER, 0.15));
        self.panel(run(0, self.last_seen()), faded(Surface::Flatter.colour(), 0.85));
        // The bar samples one instant every few pixels, so that a long level costs no more than a short one.
        let pitch = (side / 6.0).round().max(2.0);
        let mut flipped = 0;
        let ticks = (0..(width / pitch) as u32).filter_map(|column| {
            let left = bar.left + column as f32 * pitch;
            let instant = (column as f32 * pitch / width * length as f32) as u32;
            let now_flipped = game.life.at(instant.min(game.state.front)).machinery.flipped;
            let colour = match std::mem::replace(&mut flipped, now_flipped) != now_flipped {
                true => {
                    return Some(
                        Rect::at([left, bar.top - height], [pitch, 2.0 * height])
                            .quad(Rect::UNIT, Surface::Switch.colour()),
                    );
                }
                false if !game.puzzle.is_distorted(instant) => return None,
                false if column % 2 == 0 => Surface::Distorted.colour(),
                false => [96, 98, 104, 200],
            };
            Some(Rect::at([left, bar.top], [pitch, height]).quad(Rect::UNIT, colour))
        });
        self.frame.push_quads(ticks, overlay::pixels(self.size), State::overlay(TextureId::WHITE));

        let nearest = game.nearest_order().filter(|_| !game.is_completed());
        let mut rest = &game.state.orders[..];
        let mut free_from = f32::MIN;
        while let Some(&timed) = rest.first() {
            let (shape, colour) = marks.of(timed.order);
            let x = x_of(f64::from(timed.instant) + 0.5);
            let colour = if nearest == Some(timed) {
                AMBER
            } else if self.is_heeded(timed) {
                colour
            } else {
                UNHEEDED
            };
            // A marker that would cover another steps aside, and in a crowd some are left out.
            let shown_at = x.max(free_from);
            self.stamp((shape, colour), [shown_at, bar.top - 1.0], side);
            self.panel(Rect::at([x.round(), bar.top], [1.0, height]), WHITE);
            free_from = shown_at + 0.7 * side;
            let next = ((free_from - 1.5 * side - bar.left) / width * length as f32) as u32;
            rest = &rest[rest.partition_point(|other| other.instant < next).max(1)..];
        }
        if let Some((instant, fate)) = game.life.end().filter(|&(instant, _)| instant <= game.state.front) {
            let middle = (bar.top + bar.bottom) / 2.0;
            self.stamp(marks.of_the_end(fate), [x_of(instant.into()), middle + 0.6 * side], side);
        }
        if let Some(Some(Hint::Give(timed))) = self.advice.hint.filter(|_| self.is_blinking()) {
            self.stamp((marks.of(timed.order).0, HINTED), [x_of(f64::from(timed.instant) + 0.5), bar.top - 1.0], side);
        }
        self.panel(Rect::at([(x_of(now) - pitch / 2.0).round(), bar.top - height], [pitch, 2.6 * height]), AMBER);
    }
}
