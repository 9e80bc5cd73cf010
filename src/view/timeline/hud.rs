//! The HUD: the inset of the player's instant, the time bar, the keys and the level's texts.

use super::markers::DEAD_COLOUR;
use super::slice_2d::Viewport2d;
use super::surfaces::SurfaceKind;
use super::{DrawContext, message_ids};
use crate::geometry::{Camera, Mat4, to_f32};
use crate::input::Actions;
use crate::input::InputCommand;
use crate::rules::timeline::solver::Hint;
use crate::rules::timeline::{INSTANT_DEPTH, TimedOrder, TimelineEvent};
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{AMBER, NEAR_BLACK, OFF_WHITE, Rect, WHITE, faded};
use cgmath::MetricSpace;
use std::fmt::Display;

const MESSAGE_TICKS: u64 = 300;
/// Room is kept for this number, so that a panel stays the same size as the instant changes.
const WIDEST_INSTANT: &str = "0000";
/// The instant's label has at least the room of this one, in any language.
const MIN_INSTANT_LABEL: &str = "Instante 0000";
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
        let language = self.options.language;
        self.write_small([margin, top], 0.0, AMBER, language.display("timeline-instant", &[("instant", &instant)]));
        self.draw_activity(top, margin);
        self.draw_message(top - 1.7 * line, message);
    }

    /// Says what the flatter is doing, in the longest form that fits beside the instant.
    fn draw_activity(&mut self, top: f32, margin: f32) {
        let game = self.game;
        let language = self.options.language;
        let instant = game.state.player.instant();
        let id = if instant > game.state.wave_front {
            "timeline-flatter-unknown"
        } else {
            message_ids::flatter_activity(game.trajectory.at(instant))
        };
        let short = language.attribute(id, "short");
        let forms = if game.puzzle.is_distorted(instant) {
            [language.attribute(id, "deaf"), language.attribute(id, "short-deaf"), short]
        } else {
            [language.text(id), short, short]
        };
        let size = self.small_text_size();
        let right = self.screen().right;
        let label_width = FontAtlas::width(size, language.display("timeline-instant", &[("instant", &WIDEST_INSTANT)]));
        let room = right - 3.0 * margin - label_width.max(FontAtlas::width(size, MIN_INSTANT_LABEL));
        if let Some(form) = forms.into_iter().find(|form| FontAtlas::width(size, form) <= room) {
            self.write_small([right - margin, top], 1.0, OFF_WHITE, form);
        }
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
        let touches = [
            (game.flatter_touched_goal(), "timeline-goal-flatter"),
            (game.state.player_touched_goal, "timeline-goal-player"),
        ];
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
        let count = if (self.size.height as f32) < 22.0 * line { 5 } else { message_ids::KEY_LABELS.len() };
        let rows = || {
            help.key_names
                .iter()
                .zip(message_ids::KEY_LABELS)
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
        let screen = self.screen();
        let size = self.small_text_size();
        let line = FontAtlas::line_height(size);
        let width = (22.0 * size).min(0.62 * screen.right);
        for text in self.game.puzzle.texts(self.options.language) {
            let point = to_f32(text.position.extend(text.instant * INSTANT_DEPTH));
            let clip = transform * point.extend(1.0);
            let strength = ((TEXT_VISIBLE_DISTANCE - point.distance(camera.eye)) / 1.5).min(1.0);
            if strength <= 0.0 || clip.x.abs() > 1.3 * clip.w {
                continue;
            }
            let (text_width, count) = FontAtlas::wrap_message(size, width, &text.text)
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
                self.font.write_message(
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
        let event_id = message.and_then(message_ids::event_message);
        let (id, timed, colour) = match (message.zip(event_id), self.help.hint) {
            (Some((TimelineEvent::Refused(_), id)), _) => (id, None, DEAD_COLOUR),
            (_, Some(None)) => ("timeline-hint-thinking", None, AMBER),
            (_, Some(Some(Hint::Give(timed)))) => ("timeline-hint-give", Some(timed), AMBER),
            (_, Some(Some(Hint::Cancel(timed)))) => ("timeline-hint-cancel", Some(timed), AMBER),
            (_, Some(Some(Hint::AlreadySolved))) => ("timeline-hint-solved", None, AMBER),
            (_, Some(Some(Hint::Impossible))) => ("timeline-hint-impossible", None, AMBER),
            (_, Some(Some(Hint::GaveUp))) => ("timeline-hint-gave-up", None, AMBER),
            (Some((TimelineEvent::OrderGiven(timed) | TimelineEvent::OrderCancelled(timed), id)), _) => {
                (id, Some(timed), OFF_WHITE)
            }
            (Some((_, id)), _) => (id, None, OFF_WHITE),
            (None, None) if stone_key.is_some() => ("timeline-stone-prompt", None, OFF_WHITE),
            (None, None) => return,
        };
        let language = self.options.language;
        let size = self.small_text_size();
        let middle = self.screen().right / 2.0;
        let line = FontAtlas::line_height(size);
        let space = FontAtlas::width(size, ' ');
        let words_width = match (timed, stone_key.filter(|_| message.is_none() && self.help.hint.is_none())) {
            (Some(TimedOrder { instant, order }), _) => {
                let order = language.text(message_ids::order_name(order));
                self.write_small(
                    [middle, top],
                    0.5,
                    colour,
                    language.display(id, &[("order", &order), ("instant", &instant)]),
                );
                FontAtlas::width(size, language.display(id, &[("order", &order), ("instant", &WIDEST_INSTANT)]))
            }
            (None, Some(key)) => {
                self.write_small([middle, top], 0.5, colour, language.display(id, &[("key", &key)]));
                FontAtlas::width(size, language.display(id, &[("key", &key)])) - space
            }
            (None, None) => {
                // The released screenshots have these messages half a space to the right.
                self.write_small([middle + space / 2.0, top], 0.5, colour, language.text(id));
                FontAtlas::width(size, language.text(id))
            }
        };
        let text_width = words_width + line;
        self.draw_panel(
            Rect::new([middle - text_width / 2.0, top - 0.15 * line], [text_width, 1.3 * line]),
            faded(NEAR_BLACK, 0.85),
        );
    }
}
