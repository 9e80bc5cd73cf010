//! The HUD: the inset of the player's instant, the time bar, the keys and the level's texts.

use super::markers::DEAD_COLOUR;
use super::overlay::{AMBER, NEAR_BLACK, OFF_WHITE, Rect, WHITE, faded};
use super::slice_2d::Viewport2d;
use super::surfaces::SurfaceKind;
use super::{DrawContext, strings};
use crate::geometry::{Camera, Mat4, to_f32};
use crate::input::Actions;
use crate::input::InputCommand;
use crate::rules::timeline::solver::Hint;
use crate::rules::timeline::{INSTANT_DEPTH, TimedOrder, TimelineEvent};
use crate::view::font_atlas::{FontAtlas, TextStyle};
use cgmath::MetricSpace;
use std::fmt::Display;

const MESSAGE_TICKS: u64 = 300;
const TEXT_VISIBLE_DISTANCE: f32 = 8.0;
/// In a level wider than this, in world units, the inset follows the flatter.
const MAX_INSET_WIDTH: f64 = 42.0;

impl DrawContext<'_> {
    pub(super) fn write_small(&mut self, position: [f32; 2], anchor: f32, colour: [u8; 4], text: impl Display) {
        self.font.write(position, TextStyle { size: self.small_text_size(), anchor, colour }, text);
    }

    /// Draws the panel along the bottom, with the time bar. Returns the top of its line of text, and the margin.
    pub(super) fn draw_footer(&mut self, now: f64) -> (f32, f32) {
        let screen = self.screen();
        let line = FontAtlas::line_height(self.small_text_size());
        let top = (screen.bottom - 3.1 * line).round();
        let margin = (0.7 * line).round();
        self.draw_panel(Rect { top, ..screen }, faded(NEAR_BLACK, 0.85));
        let bar = Rect::new([margin, (top + 2.25 * line).round()], [screen.right - 2.0 * margin, (0.4 * line).round()]);
        self.draw_time_bar(bar, 0.95 * line, now);
        (top + 0.15 * line, margin)
    }

    pub(super) fn draw_hud(
        &mut self,
        camera: &Camera,
        transform: &Mat4,
        is_enlarged: bool,
        message: Option<(TimelineEvent, u64)>,
    ) {
        let game = self.game;
        let screen = self.screen();
        let line = FontAtlas::line_height(self.small_text_size());
        let instant = game.state.player.instant();
        let margin = (0.4 * line).round();
        let room = if is_enlarged {
            [screen.right - 2.0 * margin, screen.bottom - 6.0 * line]
        } else {
            [(0.42 * screen.right).min(0.62 * screen.bottom), 0.3 * screen.bottom]
        };
        let inset = self.inset_rect(room, [screen.right - margin, margin]);
        if !is_enlarged {
            let below_keys = self.draw_keys(margin);
            self.draw_level_texts(camera, transform, below_keys.max(inset.bottom + 1.2 * line) + 0.4 * line);
        }
        self.draw_inset(inset, is_enlarged);

        let (top, margin) = self.draw_footer(game.state.player.depth / INSTANT_DEPTH);
        self.write_small(
            [margin, top],
            0.0,
            AMBER,
            format_args!("{} {instant}", self.translate(["Instant", "Instante"])),
        );
        let activity = if instant > game.state.wave_front {
            "..."
        } else {
            self.translate(strings::flatter_activity(game.trajectory.at(instant)))
        };
        let distortion_note = if game.puzzle.is_distorted(instant) {
            self.translate([", and hears nothing", ", y no oye nada"])
        } else {
            ""
        };
        let who = self.translate(["The flatter ", "El plano "]);
        let size = self.small_text_size();
        let room = screen.right - 3.0 * margin - FontAtlas::width(size, "Instante 0000");
        let fits = |parts: &[&str; 3]| parts.iter().map(|part| FontAtlas::width(size, part)).sum::<f32>() <= room;
        if let Some([who, activity, distortion_note]) =
            [[who, activity, distortion_note], ["", activity, distortion_note], ["", activity, ""]]
                .into_iter()
                .find(fits)
        {
            self.write_small(
                [screen.right - margin, top],
                1.0,
                OFF_WHITE,
                format_args!("{who}{activity}{distortion_note}"),
            );
        }
        self.draw_message(top - 1.7 * line, message);
    }

    /// The largest rectangle of the level's aspect that fits a size, with its top right at the given point.
    fn inset_rect(&self, [width, height]: [f32; 2], [right, top]: [f32; 2]) -> Rect {
        let [low, high] = self.level_bounds_2d();
        let aspect = ((high.x - low.x).min(MAX_INSET_WIDTH) / (high.y - low.y)).clamp(1.2, 3.5) as f32;
        let height = height.min(width / aspect);
        Rect::new([(right - height * aspect).round(), top], [(height * aspect).round(), height.round()])
    }

    fn draw_inset(&mut self, placement: Rect, is_enlarged: bool) {
        let game = self.game;
        let markers = self.markers;
        let line = FontAtlas::line_height(self.small_text_size());
        let player = game.state.player.body.position;
        let instant = game.state.player.instant();
        let viewport = Viewport2d::following(
            placement,
            game.trajectory.at(instant).body.position,
            self.level_bounds_2d(),
            if is_enlarged { 3.0 } else { 1.0 } * MAX_INSET_WIDTH,
        );
        self.draw_panel(Rect { bottom: placement.bottom + 1.2 * line, ..placement }, faded(NEAR_BLACK, 0.9));
        for (index, stone) in game.puzzle.lvl.stones.iter().enumerate() {
            let shape = &game.puzzle.shapes[stone.file];
            let next = self.next_stone_position(index as u8, instant).1;
            for &placement in &stone.positions {
                self.fill_untextured(
                    &viewport,
                    shape,
                    placement,
                    faded(SurfaceKind::Stone.colour(), if placement == next { 0.4 } else { 0.18 }),
                );
            }
        }
        self.draw_trail(&viewport, instant);
        self.draw_slice_2d(&viewport, instant.into());
        self.fill_untextured(&viewport, &markers.player, player, WHITE);
        let touches =
            [(game.flatter_touched_goal(), ["Flatter", "Plano"]), (game.state.player_touched_goal, ["You", "Tú"])];
        for (half, (has_touched, who)) in touches.into_iter().enumerate() {
            let x = placement.left + (placement.right - placement.left) * (0.12 + 0.53 * half as f32);
            let colour = if has_touched { SurfaceKind::Goal.colour() } else { faded(OFF_WHITE, 0.55) };
            self.draw_marker(
                (&markers.goals[usize::from(has_touched)], colour),
                [x, placement.bottom + line],
                0.55 * line,
            );
            self.write_small([x + 0.6 * line, placement.bottom + 0.05 * line], 0.0, colour, self.translate(who));
        }
    }

    /// Returns the list's lower edge.
    fn draw_keys(&mut self, margin: f32) -> f32 {
        let size = self.small_text_size();
        let has_stones = !self.game.puzzle.lvl.stones.is_empty();
        let line = FontAtlas::line_height(size);
        let help = self.help;
        // A small viewport has room only for the orders.
        let count = if (self.size.height as f32) < 22.0 * line { 5 } else { strings::KEY_LABELS.len() };
        let rows = || {
            help.key_names
                .iter()
                .zip(strings::KEY_LABELS)
                .zip(super::TimelineHelp::COMMANDS)
                .take(count)
                .filter(|(_, command)| has_stones || *command != InputCommand::Action(Actions::STONE))
                .map(|(row, _)| row)
        };
        let key_width = rows().map(|(key, _)| FontAtlas::width(size, key)).fold(0.0, f32::max);
        let word_width = rows().map(|(_, words)| FontAtlas::width(size, self.translate(words))).fold(0.0, f32::max);
        self.draw_panel(
            Rect::new([margin; 2], [key_width + word_width + 3.0 * margin, rows().count() as f32 * line]),
            faded(NEAR_BLACK, 0.5),
        );
        for (row, (key, words)) in rows().enumerate() {
            let y = margin + row as f32 * line;
            self.write_small([2.0 * margin + key_width / 2.0, y], 0.5, AMBER, key);
            self.write_small([3.0 * margin + key_width, y], 0.0, OFF_WHITE, self.translate(words));
        }
        margin + rows().count() as f32 * line
    }

    /// Draws each text at its position and instant (T12), but never over another text or the inset.
    fn draw_level_texts(&mut self, camera: &Camera, transform: &Mat4, mut free_from: f32) {
        let texts = &self.game.puzzle.lvl.texts;
        let screen = self.screen();
        let size = self.small_text_size();
        let translated = self.options.language.pick(texts.each_ref());
        let line = FontAtlas::line_height(size);
        let width = (22.0 * size).min(0.62 * screen.right);
        for text in if translated.is_empty() { &texts[0] } else { translated } {
            let point = to_f32(text.position.extend(text.instant * INSTANT_DEPTH));
            let clip = transform * point.extend(1.0);
            let strength = ((TEXT_VISIBLE_DISTANCE - point.distance(camera.eye)) / 1.5).min(1.0);
            if strength <= 0.0 || clip.x.abs() > 1.3 * clip.w {
                continue;
            }
            let (text_width, count) = FontAtlas::wrap(size, width, &text.text)
                .fold((0.0f32, 0.0), |(text_width, count), words| {
                    (text_width.max(FontAtlas::width(size, words)), count + 1.0)
                });
            let x = (screen.right * (0.5 + 0.5 * clip.x / clip.w))
                .min(screen.right - text_width / 2.0 - line)
                .max(text_width / 2.0 + line);
            let top = (screen.bottom * (0.5 - 0.5 * clip.y / clip.w) - count * line).max(free_from);
            if top + (count + 5.0) * line < screen.bottom || free_from < screen.bottom / 2.0 && top == free_from {
                free_from = top + (count + 0.6) * line;
                self.draw_panel(
                    Rect::new(
                        [x - (text_width + line) / 2.0, top - 0.2 * line],
                        [text_width + line, (count + 0.4) * line],
                    ),
                    faded(NEAR_BLACK, 0.6 * strength),
                );
                self.font.write_wrapped(
                    [x, top],
                    TextStyle { size, anchor: 0.5, colour: faded(OFF_WHITE, strength) },
                    width,
                    &text.text,
                );
            }
        }
    }

    fn draw_message(&mut self, top: f32, message: Option<(TimelineEvent, u64)>) {
        let message = message.filter(|&(_, tick)| self.game.state.ticks < tick + MESSAGE_TICKS).map(|(event, _)| event);
        let stone_key = self.game.stone_in_reach().and(self.help.key_name(InputCommand::Action(Actions::STONE)));
        let (words, timed, colour) = match (message, self.help.hint) {
            (Some(event @ TimelineEvent::Refused(_)), _) => (strings::event_message(event), None, DEAD_COLOUR),
            (_, Some(None)) => (["Thinking...", "Pensando..."], None, AMBER),
            (_, Some(Some(Hint::Give(timed)))) => (["Try", "Prueba"], Some(timed), AMBER),
            (_, Some(Some(Hint::Cancel(timed)))) => (["Try without", "Prueba sin"], Some(timed), AMBER),
            (_, Some(Some(Hint::AlreadySolved))) => {
                (["It gets home. Now reach the goal yourself.", "Ya llega. Ahora alcanza tú la meta."], None, AMBER)
            }
            (_, Some(Some(Hint::Impossible))) => {
                (["No orders bring it home.", "Ninguna orden lo lleva a casa."], None, AMBER)
            }
            (_, Some(Some(Hint::GaveUp))) => {
                (["No hint was found in time.", "No se halló una pista a tiempo."], None, AMBER)
            }
            (Some(event @ (TimelineEvent::OrderGiven(timed) | TimelineEvent::OrderCancelled(timed))), _) => {
                (strings::event_message(event), Some(timed), OFF_WHITE)
            }
            (Some(event), _) => (strings::event_message(event), None, OFF_WHITE),
            (None, None) if stone_key.is_some() => (["shifts this stone", "mueve esta piedra"], None, OFF_WHITE),
            (None, None) => return,
        };
        let middle = self.screen().right / 2.0;
        let line = FontAtlas::line_height(self.small_text_size());
        let words = self.translate(words);
        let mut text_width = FontAtlas::width(self.small_text_size(), words) + line;
        match timed {
            Some(TimedOrder { instant, order }) => {
                let order = self.translate(strings::order_name(order));
                let at = self.translate(["at instant", "en el instante"]);
                text_width += [order, at, ":   0000"]
                    .map(|text| FontAtlas::width(self.small_text_size(), text))
                    .iter()
                    .sum::<f32>();
                self.write_small([middle, top], 0.5, colour, format_args!("{words}: {order} {at} {instant}"));
            }
            None => {
                let key = stone_key.filter(|_| message.is_none() && self.help.hint.is_none()).unwrap_or_default();
                text_width += FontAtlas::width(self.small_text_size(), key);
                self.write_small([middle, top], 0.5, colour, format_args!("{key} {words}"));
            }
        }
        self.draw_panel(
            Rect::new([middle - text_width / 2.0, top - 0.15 * line], [text_width, 1.3 * line]),
            faded(NEAR_BLACK, 0.85),
        );
    }
}
