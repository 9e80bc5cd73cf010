//! The playback of a finished run, and the end (T12).

use super::DrawContext;
use super::slice_2d::Viewport2d;
use crate::device::{DrawState, TextureId};
use crate::input::Actions;
use crate::input::InputCommand;
use crate::rules::timeline::TICKS_PER_INSTANT;
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, faded};

/// The playback waits this long at each end.
const PAUSE_INSTANTS: f64 = 20.0;
const SKY_COLOURS: [[u8; 4]; 2] = [[30, 38, 58, 255], [132, 140, 156, 255]];
const HILL_COLOURS: [[u8; 4]; 3] = [[70, 80, 102, 255], [62, 72, 92, 255], [50, 58, 76, 255]];

impl DrawContext<'_> {
    pub(super) fn write_headline(&mut self, top: f32, colour: [u8; 4], text: &str) -> f32 {
        let size = 1.7 * self.options.text_size(self.size);
        let width = self.screen().right;
        self.font.write_message([width / 2.0, top], TextStyle { size, anchor: 0.5, colour }, 0.9 * width, text)
    }

    /// Draws a grey sky and ranges of hills with parallax, for a level with no backdrop.
    fn draw_hills(&mut self, travelled: f64) {
        const COLUMNS: u16 = 64;
        let screen = self.screen();
        let aspect = self.size.aspect();
        let [a, b, c, d] = screen.corners();
        let sky = [(a, SKY_COLOURS[0]), (b, SKY_COLOURS[0]), (c, SKY_COLOURS[1]), (d, SKY_COLOURS[1])]
            .map(overlay::flat_vertex);
        self.frame.push_quads(
            [sky],
            self.pixels_to_clip(),
            DrawState { blended: false, ..DrawState::overlay(TextureId::WHITE) },
        );
        for (range, colour) in HILL_COLOURS.into_iter().enumerate().map(|(range, colour)| (range as f32, colour)) {
            let crest = |column: u16| {
                let across = f32::from(column) / f32::from(COLUMNS);
                let along = across * aspect + travelled as f32 * 0.006 * (1.0 + 2.0 * range) + 7.0 * range;
                let height = 0.07 * (3.1 * along).sin() + 0.035 * (7.3 * along).sin() + 0.012 * (19.0 * along).sin();
                [across * screen.right, (0.46 + 0.15 * range + height) * screen.bottom]
            };
            let slope = |[left, right]: [[f32; 2]; 2]| {
                [
                    (left, colour),
                    (right, colour),
                    ([right[0], screen.bottom], SKY_COLOURS[1]),
                    ([left[0], screen.bottom], SKY_COLOURS[1]),
                ]
                .map(overlay::flat_vertex)
            };
            let slopes = (0..COLUMNS).map(|column| slope([crest(column), crest(column + 1)]));
            self.frame.push_quads(
                slopes,
                self.pixels_to_clip(),
                DrawState { blended: false, ..DrawState::overlay(TextureId::WHITE) },
            );
        }
    }

    /// Plays the flatter's run in a loop. Returns the instant shown.
    fn draw_run(&mut self, ticks: f64) -> f64 {
        let game = self.game;
        let screen = self.screen();
        let arrival = f64::from(game.trajectory.arrival_instant().unwrap_or(0));
        let time = ((ticks / f64::from(TICKS_PER_INSTANT)) % (arrival + 3.0 * PAUSE_INSTANTS) - PAUSE_INSTANTS)
            .clamp(0.0, arrival);
        let focus = self.interpolate(time, |instant| game.trajectory.at(instant).body.position);
        match self.backdrop() {
            Some(backdrop) => self.draw_backdrop(backdrop, [0.012 * focus.x as f32, 0.0], 1.0),
            None => self.draw_hills(focus.x),
        }
        self.draw_slice_2d(
            &Viewport2d::following(screen, focus, self.level_bounds_2d(), 16.0 * f64::from(self.size.aspect())),
            time,
        );
        time
    }

    pub(super) fn draw_playback(&mut self, ticks: f64, title: &str) {
        let time = self.draw_run(ticks);
        if !self.options.hud {
            return;
        }
        let screen = self.screen();
        let orders = self.game.flatter_order_count();
        let below = self.write_headline(
            if self.is_compact { 0.1 } else { 0.04 } * screen.bottom,
            AMBER,
            self.translate("timeline-complete"),
        );
        self.write_small([screen.right / 2.0, below], 0.5, OFF_WHITE, title);
        let (top, margin) = self.draw_footer(time);
        self.write_small(
            [margin, top],
            0.0,
            OFF_WHITE,
            self.options.language.display("timeline-complete-orders", &[("count", &orders)]),
        );
        if let Some(key) = self.button_name(InputCommand::Action(Actions::JUMP)) {
            self.write_small(
                [screen.right - margin, top],
                1.0,
                AMBER,
                self.options.language.display("timeline-complete-prompt", &[("key", &key)]),
            );
        }
    }

    pub(super) fn draw_end(&mut self) {
        self.draw_run(self.game.state.ticks as f64);
        if !self.options.hud || self.game.puzzle.lvl.next_level.is_some() {
            return;
        }
        let screen = self.screen();
        let line = FontAtlas::line_height(self.small_text_size());
        self.draw_panel(screen, faded(NEAR_BLACK, 0.7));
        let below = self.write_headline(0.3 * screen.bottom, AMBER, self.translate("timeline-end"));
        self.write_small([screen.right / 2.0, below + line], 0.5, OFF_WHITE, self.translate("timeline-end-story"));
        self.write_small([screen.right / 2.0, below + 3.0 * line], 0.5, AMBER, self.translate("timeline-end-prompt"));
    }
}
