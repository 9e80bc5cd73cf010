//! The HUD: the inset of the player's instant, the time bar, the keys and the level's texts.

use super::flatland::Window;
use super::marks::DEAD;
use super::overlay::{AMBER, INK, PAPER, Rect, WHITE, faded};
use super::surfaces::Surface;
use super::{Easel, words};
use crate::geometry::{Camera, Mat4, narrow};
use crate::input::Actions;
use crate::input::Command;
use crate::timeline::solver::Hint;
use crate::timeline::{Event, INSTANT_DEPTH, Timed};
use crate::view::typeface::{Style, Typeface};
use cgmath::MetricSpace;
use std::fmt::Display;

const NEWS_TICKS: u64 = 300;
const TEXT_REACH: f32 = 8.0;
/// In a level wider than this, in world units, the inset follows the flatter.
const WIDEST_INSET: f64 = 42.0;

impl Easel<'_> {
    pub(super) fn print(&mut self, at: [f32; 2], anchor: f32, colour: [u8; 4], text: impl Display) {
        self.typeface.write(at, Style { size: self.print_size(), anchor, colour }, text);
    }

    /// Draws the panel along the bottom, with the time bar. Returns the top of its line of text, and the margin.
    pub(super) fn draw_footer(&mut self, now: f64) -> (f32, f32) {
        let whole = self.whole();
        let line = Typeface::line_height(self.print_size());
        let top = (whole.bottom - 3.1 * line).round();
        let margin = (0.7 * line).round();
        self.panel(Rect { top, ..whole }, faded(INK, 0.85));
        let bar = Rect::at([margin, (top + 2.25 * line).round()], [whole.right - 2.0 * margin, (0.4 * line).round()]);
        self.draw_strip(bar, 0.95 * line, now);
        (top + 0.15 * line, margin)
    }

    pub(super) fn draw_hud(
        &mut self,
        camera: &Camera,
        transform: &Mat4,
        is_enlarged: bool,
        news: Option<(Event, u64)>,
    ) {
        let game = self.game;
        let whole = self.whole();
        let line = Typeface::line_height(self.print_size());
        let instant = game.state.player.instant();
        let margin = (0.4 * line).round();
        let room = if is_enlarged {
            [whole.right - 2.0 * margin, whole.bottom - 6.0 * line]
        } else {
            [(0.42 * whole.right).min(0.62 * whole.bottom), 0.3 * whole.bottom]
        };
        let inset = self.inset_within(room, [whole.right - margin, margin]);
        if !is_enlarged {
            let below_keys = self.draw_keys(margin);
            self.draw_texts(camera, transform, below_keys.max(inset.bottom + 1.2 * line) + 0.4 * line);
        }
        self.draw_inset(inset, is_enlarged);

        let (top, margin) = self.draw_footer(game.state.player.depth / INSTANT_DEPTH);
        self.print([margin, top], 0.0, AMBER, format_args!("{} {instant}", self.say(["Instant", "Instante"])));
        let doing = if instant > game.state.front { "..." } else { self.say(words::of_moment(game.life.at(instant))) };
        let deaf =
            if game.puzzle.is_distorted(instant) { self.say([", and hears nothing", ", y no oye nada"]) } else { "" };
        let who = self.say(["The flatter ", "El plano "]);
        let size = self.print_size();
        let room = whole.right - 3.0 * margin - Typeface::width(size, "Instante 0000");
        let fits = |parts: &[&str; 3]| parts.iter().map(|part| Typeface::width(size, part)).sum::<f32>() <= room;
        if let Some([who, doing, deaf]) =
            [[who, doing, deaf], ["", doing, deaf], ["", doing, ""]].into_iter().find(fits)
        {
            self.print([whole.right - margin, top], 1.0, PAPER, format_args!("{who}{doing}{deaf}"));
        }
        self.draw_news(top - 1.7 * line, news);
    }

    /// The largest rectangle of the level's aspect that fits a size, with its top right at the given point.
    fn inset_within(&self, [width, height]: [f32; 2], [right, top]: [f32; 2]) -> Rect {
        let [low, high] = self.flat_bounds();
        let aspect = ((high.x - low.x).min(WIDEST_INSET) / (high.y - low.y)).clamp(1.2, 3.5) as f32;
        let height = height.min(width / aspect);
        Rect::at([(right - height * aspect).round(), top], [(height * aspect).round(), height.round()])
    }

    fn draw_inset(&mut self, place: Rect, is_enlarged: bool) {
        let game = self.game;
        let marks = self.marks;
        let line = Typeface::line_height(self.print_size());
        let player = game.state.player.body.at;
        let instant = game.state.player.instant();
        let window = Window::following(
            place,
            game.life.at(instant).body.at,
            self.flat_bounds(),
            if is_enlarged { 3.0 } else { 1.0 } * WIDEST_INSET,
        );
        self.panel(Rect { bottom: place.bottom + 1.2 * line, ..place }, faded(INK, 0.9));
        for (number, stone) in game.puzzle.lvl.stones.iter().enumerate() {
            let shape = &game.puzzle.shapes[stone.file];
            let next = self.next_place(number as u8, instant).1;
            for &place in &stone.places {
                self.fill_plain(
                    &window,
                    shape,
                    place,
                    faded(Surface::Stone.colour(), if place == next { 0.4 } else { 0.18 }),
                );
            }
        }
        self.draw_trail(&window, instant);
        self.draw_flatland(&window, instant.into());
        self.fill_plain(&window, &marks.person, player, WHITE);
        let touches =
            [(game.flatter_has_touched(), ["Flatter", "Plano"]), (game.state.player_has_touched, ["You", "Tú"])];
        for (half, (has_touched, who)) in touches.into_iter().enumerate() {
            let x = place.left + (place.right - place.left) * (0.12 + 0.53 * half as f32);
            let colour = if has_touched { Surface::Goal.colour() } else { faded(PAPER, 0.55) };
            self.stamp((&marks.goals[usize::from(has_touched)], colour), [x, place.bottom + line], 0.55 * line);
            self.print([x + 0.6 * line, place.bottom + 0.05 * line], 0.0, colour, self.say(who));
        }
    }

    /// Returns the list's lower edge.
    fn draw_keys(&mut self, margin: f32) -> f32 {
        let size = self.print_size();
        let has_stones = !self.game.puzzle.lvl.stones.is_empty();
        let line = Typeface::line_height(size);
        let advice = self.advice;
        // A small viewport has room only for the orders.
        let count = if (self.size.height as f32) < 22.0 * line { 5 } else { words::KEYS.len() };
        let rows = || {
            advice
                .keys
                .iter()
                .zip(words::KEYS)
                .zip(super::Advice::COMMANDS)
                .take(count)
                .filter(|(_, command)| has_stones || *command != Command::Act(Actions::STONE))
                .map(|(row, _)| row)
        };
        let key_width = rows().map(|(key, _)| Typeface::width(size, key)).fold(0.0, f32::max);
        let word_width = rows().map(|(_, words)| Typeface::width(size, self.say(words))).fold(0.0, f32::max);
        self.panel(
            Rect::at([margin; 2], [key_width + word_width + 3.0 * margin, rows().count() as f32 * line]),
            faded(INK, 0.5),
        );
        for (row, (key, words)) in rows().enumerate() {
            let y = margin + row as f32 * line;
            self.print([2.0 * margin + key_width / 2.0, y], 0.5, AMBER, key);
            self.print([3.0 * margin + key_width, y], 0.0, PAPER, self.say(words));
        }
        margin + rows().count() as f32 * line
    }

    /// Draws each text at its position and instant (T12), but never over another text or the inset.
    fn draw_texts(&mut self, camera: &Camera, transform: &Mat4, mut free_from: f32) {
        let texts = &self.game.puzzle.lvl.texts;
        let whole = self.whole();
        let size = self.print_size();
        let own = self.look.language.of(texts.each_ref());
        let line = Typeface::line_height(size);
        let width = (22.0 * size).min(0.62 * whole.right);
        for text in if own.is_empty() { &texts[0] } else { own } {
            let point = narrow(text.at.extend(text.instant * INSTANT_DEPTH));
            let clip = transform * point.extend(1.0);
            let strength = ((TEXT_REACH - point.distance(camera.eye)) / 1.5).min(1.0);
            if strength <= 0.0 || clip.x.abs() > 1.3 * clip.w {
                continue;
            }
            let (span, count) = Typeface::lines(size, width, &text.words)
                .fold((0.0f32, 0.0), |(span, count), words| (span.max(Typeface::width(size, words)), count + 1.0));
            let x = (whole.right * (0.5 + 0.5 * clip.x / clip.w))
                .min(whole.right - span / 2.0 - line)
                .max(span / 2.0 + line);
            let top = (whole.bottom * (0.5 - 0.5 * clip.y / clip.w) - count * line).max(free_from);
            if top + (count + 5.0) * line < whole.bottom || free_from < whole.bottom / 2.0 && top == free_from {
                free_from = top + (count + 0.6) * line;
                self.panel(
                    Rect::at([x - (span + line) / 2.0, top - 0.2 * line], [span + line, (count + 0.4) * line]),
                    faded(INK, 0.6 * strength),
                );
                self.typeface.write_wrapped(
                    [x, top],
                    Style { size, anchor: 0.5, colour: faded(PAPER, strength) },
                    width,
                    &text.words,
                );
            }
        }
    }

    fn draw_news(&mut self, top: f32, news: Option<(Event, u64)>) {
        let news = news.filter(|&(_, tick)| self.game.state.ticks < tick + NEWS_TICKS).map(|(event, _)| event);
        let stone_key = self.game.stone_in_reach().and(self.advice.key(Command::Act(Actions::STONE)));
        let (words, timed, colour) = match (news, self.advice.hint) {
            (Some(event @ Event::Refused(_)), _) => (words::of_event(event), None, DEAD),
            (_, Some(None)) => (["Thinking...", "Pensando..."], None, AMBER),
            (_, Some(Some(Hint::Give(timed)))) => (["Try", "Prueba"], Some(timed), AMBER),
            (_, Some(Some(Hint::Cancel(timed)))) => (["Try without", "Prueba sin"], Some(timed), AMBER),
            (_, Some(Some(Hint::AlreadyHome))) => {
                (["It gets home. Now reach the goal yourself.", "Ya llega. Ahora alcanza tú la meta."], None, AMBER)
            }
            (_, Some(Some(Hint::Impossible))) => {
                (["No orders bring it home.", "Ninguna orden lo lleva a casa."], None, AMBER)
            }
            (_, Some(Some(Hint::GaveUp))) => {
                (["No hint was found in time.", "No se halló una pista a tiempo."], None, AMBER)
            }
            (Some(event @ (Event::Given(timed) | Event::Cancelled(timed))), _) => {
                (words::of_event(event), Some(timed), PAPER)
            }
            (Some(event), _) => (words::of_event(event), None, PAPER),
            (None, None) if stone_key.is_some() => (["shifts this stone", "mueve esta piedra"], None, PAPER),
            (None, None) => return,
        };
        let middle = self.whole().right / 2.0;
        let line = Typeface::line_height(self.print_size());
        let words = self.say(words);
        let mut span = Typeface::width(self.print_size(), words) + line;
        match timed {
            Some(Timed { instant, order }) => {
                let order = self.say(words::of_order(order));
                let at = self.say(["at instant", "en el instante"]);
                span +=
                    [order, at, ":   0000"].map(|text| Typeface::width(self.print_size(), text)).iter().sum::<f32>();
                self.print([middle, top], 0.5, colour, format_args!("{words}: {order} {at} {instant}"));
            }
            None => {
                let key = stone_key.filter(|_| news.is_none() && self.advice.hint.is_none()).unwrap_or_default();
                span += Typeface::width(self.print_size(), key);
                self.print([middle, top], 0.5, colour, format_args!("{key} {words}"));
            }
        }
        self.panel(Rect::at([middle - span / 2.0, top - 0.15 * line], [span, 1.3 * line]), faded(INK, 0.85));
    }
}
