//! A level's title, the playback of a finished run, and the end (T12).

use super::Easel;
use super::flatland::Window;
use super::overlay::{self, AMBER, INK, PAPER, Rect, faded};
use crate::device::{State, TextureId};
use crate::input::Actions;
use crate::input::Command;
use crate::timeline::TICKS_PER_INSTANT;
use crate::view::typeface::{Style, Typeface};

const TITLE_TICKS: f32 = 260.0;
/// The playback waits this long at each end.
const REST: f64 = 20.0;
const SKY: [[u8; 4]; 2] = [[30, 38, 58, 255], [132, 140, 156, 255]];
const HILLS: [[u8; 4]; 3] = [[70, 80, 102, 255], [62, 72, 92, 255], [50, 58, 76, 255]];

impl Easel<'_> {
    fn headline(&mut self, top: f32, colour: [u8; 4], words: &str) -> f32 {
        let size = 1.7 * self.look.text_size(self.size);
        let width = self.whole().right;
        self.typeface.write_wrapped([width / 2.0, top], Style { size, anchor: 0.5, colour }, 0.9 * width, words)
    }

    /// The title fades in and out over the game, which does not wait for it.
    pub(super) fn draw_title(&mut self, title: &str) {
        let ticks = self.game.state.ticks as f32;
        let strength = (ticks / 15.0).min((TITLE_TICKS - ticks) / 50.0).min(1.0);
        let whole = self.whole();
        if strength > 0.0 {
            let top = 0.62 * whole.bottom;
            let margin = 0.3 * self.print_size();
            let bottom = self.headline(top, faded(AMBER, strength), title);
            self.panel(Rect { top: top - margin, bottom: bottom + margin, ..whole }, faded(INK, 0.8 * strength));
        }
    }

    /// Draws ranges of hills in the fog, with parallax.
    fn draw_hills(&mut self, travelled: f64) {
        const COLUMNS: u16 = 64;
        let whole = self.whole();
        let aspect = self.size.aspect();
        for (range, colour) in HILLS.into_iter().enumerate().map(|(range, colour)| (range as f32, colour)) {
            let crest = |column: u16| {
                let across = f32::from(column) / f32::from(COLUMNS);
                let along = across * aspect + travelled as f32 * 0.006 * (1.0 + 2.0 * range) + 7.0 * range;
                let height = 0.07 * (3.1 * along).sin() + 0.035 * (7.3 * along).sin() + 0.012 * (19.0 * along).sin();
                [across * whole.right, (0.46 + 0.15 * range + height) * whole.bottom]
            };
            let slope = |[left, right]: [[f32; 2]; 2]| {
                [(left, colour), (right, colour), ([right[0], whole.bottom], SKY[1]), ([left[0], whole.bottom], SKY[1])]
                    .map(overlay::point)
            };
            let slopes = (0..COLUMNS).map(|column| slope([crest(column), crest(column + 1)]));
            self.frame.push_quads(slopes, self.pixels(), State { blended: false, ..State::overlay(TextureId::WHITE) });
        }
    }

    /// Plays the flatter's run in a loop. Returns the instant shown.
    fn draw_run(&mut self, ticks: f64) -> f64 {
        let game = self.game;
        let whole = self.whole();
        let arrival = f64::from(game.life.arrival().unwrap_or(0));
        let time = ((ticks / f64::from(TICKS_PER_INSTANT)) % (arrival + 3.0 * REST) - REST).clamp(0.0, arrival);
        let [a, b, c, d] = whole.corners();
        let sky = [(a, SKY[0]), (b, SKY[0]), (c, SKY[1]), (d, SKY[1])].map(overlay::point);
        self.frame.push_quads([sky], self.pixels(), State { blended: false, ..State::overlay(TextureId::WHITE) });
        let focus = self.between(time, |instant| game.life.at(instant).body.at);
        self.draw_hills(focus.x);
        self.draw_flatland(
            &Window::following(whole, focus, self.flat_bounds(), 16.0 * f64::from(self.size.aspect())),
            time,
        );
        time
    }

    pub(super) fn draw_playback(&mut self, ticks: f64, title: &str) {
        let time = self.draw_run(ticks);
        if !self.look.hud {
            return;
        }
        let whole = self.whole();
        let orders = self.game.state.orders.iter().filter(|timed| timed.order.is_for_the_flatter()).count();
        let below = self.headline(0.04 * whole.bottom, AMBER, self.say(["Level complete", "Nivel superado"]));
        self.print([whole.right / 2.0, below], 0.5, PAPER, title);
        let (top, margin) = self.draw_footer(time);
        self.print([margin, top], 0.0, PAPER, format_args!("{}: {orders}", self.say(["Orders", "Órdenes"])));
        if let Some(key) = self.advice.key(Command::Act(Actions::JUMP)) {
            self.print(
                [whole.right - margin, top],
                1.0,
                AMBER,
                format_args!("{key}: {}", self.say(["go on", "seguir"])),
            );
        }
    }

    pub(super) fn draw_end(&mut self) {
        self.draw_run(self.game.state.ticks as f64);
        if !self.look.hud || self.game.puzzle.lvl.next.is_some() {
            return;
        }
        let whole = self.whole();
        let line = Typeface::line_height(self.print_size());
        self.panel(whole, faded(INK, 0.7));
        let below = self.headline(0.3 * whole.bottom, AMBER, self.say(["The end", "Fin"]));
        self.print(
            [whole.right / 2.0, below + line],
            0.5,
            PAPER,
            self.say(["It is home, and always was.", "Está en casa, y siempre lo estuvo."]),
        );
        self.print(
            [whole.right / 2.0, below + 3.0 * line],
            0.5,
            AMBER,
            self.say(["Any key starts again. Esc leaves.", "Una tecla vuelve a empezar. Esc sale."]),
        );
    }
}
