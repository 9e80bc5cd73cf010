//! The whole timeline as a bar: its orders, distortions, switch flips, and how it ends.

use super::DrawContext;
use super::markers::{HINT_COLOUR, IGNORED_ORDER_COLOUR, TIME_PICKUP_COLOUR};
use super::surfaces::SurfaceKind;
use crate::device::{DrawState, TextureId};
use crate::view::ui::overlay::{self, AMBER, OFF_WHITE, Rect, WHITE, faded};

impl DrawContext<'_> {
    /// The markers stand on `bar`, each `marker_size` pixels high. `now` counts instants.
    pub(super) fn draw_time_bar(&mut self, bar: Rect, marker_size: f32, now: f64) {
        let game = self.game;
        let markers = self.markers;
        let length = game.puzzle.lvl.max_length();
        let width = bar.right - bar.left;
        let height = bar.bottom - bar.top;
        let x_of = |time: f64| bar.left + (time / f64::from(length)) as f32 * width;
        let run = |first: u32, last: u32| Rect { left: x_of(first.into()), right: x_of(f64::from(last + 1)), ..bar };
        self.draw_panel(run(0, game.trajectory.length - 1), faded(OFF_WHITE, 0.15));
        if game.trajectory.length < length {
            let locked = run(game.trajectory.length, length - 1);
            self.draw_panel(Rect { top: locked.bottom - 1.0, ..locked }, faded(TIME_PICKUP_COLOUR, 0.6));
            self.draw_marker((&markers.hourglass, TIME_PICKUP_COLOUR), [locked.left, bar.bottom], 1.3 * marker_size);
        }
        self.draw_panel(run(0, self.last_visible_instant()), faded(SurfaceKind::Flatter.colour(), 0.85));
        // The bar samples one instant every few pixels, so that a long level costs no more than a short one.
        let pitch = (marker_size / 6.0).round().max(2.0);
        let mut flipped = 0;
        let ticks = (0..(width / pitch) as u32).filter_map(|column| {
            let left = bar.left + column as f32 * pitch;
            let instant = (column as f32 * pitch / width * length as f32) as u32;
            let now_flipped = game.trajectory.at(instant.min(game.state.wave_front)).machinery.flipped;
            let colour = match std::mem::replace(&mut flipped, now_flipped) != now_flipped {
                true => {
                    return Some(
                        Rect::new([left, bar.top - height], [pitch, 2.0 * height])
                            .quad(Rect::UNIT, SurfaceKind::Switch.colour()),
                    );
                }
                false if !game.puzzle.is_distorted(instant) => return None,
                false if column % 2 == 0 => SurfaceKind::Distorted.colour(),
                false => [96, 98, 104, 200],
            };
            Some(Rect::new([left, bar.top], [pitch, height]).quad(Rect::UNIT, colour))
        });
        self.frame.push_quads(ticks, overlay::pixels_to_clip(self.size), DrawState::overlay(TextureId::WHITE));

        let nearest = game.nearest_order().filter(|_| !game.is_completed());
        let mut remaining = &game.state.orders[..];
        let mut free_from = f32::MIN;
        while let Some(&timed) = remaining.first() {
            let (shape, colour) = markers.for_order(timed.order);
            let x = x_of(f64::from(timed.instant) + 0.5);
            let colour = if nearest == Some(timed) {
                AMBER
            } else if self.is_obeyed(timed) {
                colour
            } else {
                IGNORED_ORDER_COLOUR
            };
            // A marker that would cover another steps aside, and in a crowd some are left out.
            let shown_at = x.max(free_from);
            self.draw_marker((shape, colour), [shown_at, bar.top - 1.0], marker_size);
            self.draw_panel(Rect::new([x.round(), bar.top], [1.0, height]), WHITE);
            free_from = shown_at + 0.7 * marker_size;
            let next = ((free_from - 1.5 * marker_size - bar.left) / width * length as f32) as u32;
            remaining = &remaining[remaining.partition_point(|other| other.instant < next).max(1)..];
        }
        if let Some((instant, fate)) = game.trajectory.end().filter(|&(instant, _)| instant <= game.state.wave_front) {
            let middle = (bar.top + bar.bottom) / 2.0;
            self.draw_marker(markers.for_fate(fate), [x_of(instant.into()), middle + 0.6 * marker_size], marker_size);
        }
        if let Some((shape, timed)) = self.hint_marker() {
            self.draw_marker((shape, HINT_COLOUR), [x_of(f64::from(timed.instant) + 0.5), bar.top - 1.0], marker_size);
        }
        self.draw_panel(Rect::new([(x_of(now) - pitch / 2.0).round(), bar.top - height], [pitch, 2.6 * height]), AMBER);
    }
}
