//! The HUD of rules 1, which stays as release 0.1 drew it.

use super::hud::TEXT_VISIBLE_DISTANCE;
use super::{DrawContext, message_ids};
use crate::geometry::{Camera, Mat4, to_f32};
use crate::rules::timeline::{INSTANT_DEPTH, TimelineEvent};
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{AMBER, NEAR_BLACK, OFF_WHITE, Rect, faded};
use cgmath::MetricSpace;

const TITLE_TICKS: f32 = 260.0;
/// Room is kept for this number, so that a panel stays the same size as the instant changes.
const WIDEST_INSTANT: &str = "0000";
/// The instant's label has at least the room of this one, in any language.
const MIN_INSTANT_LABEL: &str = "Instante 0000";

impl DrawContext<'_> {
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

    pub(super) fn draw_hud_v1(
        &mut self,
        camera: &Camera,
        transform: &Mat4,
        is_enlarged: bool,
        message: Option<TimelineEvent>,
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
            let below_keys = self.draw_legend(margin).bottom;
            self.draw_level_texts(camera, transform, below_keys.max(inset.bottom + 1.2 * line) + 0.4 * line);
        }
        self.draw_inset(inset, is_enlarged, self.small_text_size());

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

    /// Draws each text at its position and instant (T12), but never over another text or the inset.
    fn draw_level_texts(&mut self, camera: &Camera, transform: &Mat4, mut free_from: f32) {
        let screen = self.screen();
        let size = self.small_text_size();
        let line = FontAtlas::line_height(size);
        let width = (22.0 * size).min(0.62 * screen.right);
        for text in self.game.puzzle.lvl.texts.get(self.options.language.code()) {
            let words = self.options.language.translate(&text.text);
            let point = to_f32(text.position.extend(text.instant * INSTANT_DEPTH));
            let clip = transform * point.extend(1.0);
            let strength = ((TEXT_VISIBLE_DISTANCE - point.distance(camera.eye)) / 1.5).min(1.0);
            if strength <= 0.0 || clip.x.abs() > 1.3 * clip.w {
                continue;
            }
            let (text_width, count) = FontAtlas::wrap_message(size, width, words)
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
                    words,
                );
            }
        }
    }

    fn draw_message(&mut self, top: f32, event: Option<TimelineEvent>) {
        let Some(colour) = self.compose_message(event) else { return };
        let size = self.small_text_size();
        let middle = self.screen().right / 2.0;
        let line = FontAtlas::line_height(size);
        let (shift, padding) = match event {
            Some(TimelineEvent::OrderGiven(timed) | TimelineEvent::OrderCancelled(timed)) => {
                (0.0, FontAtlas::width(size, WIDEST_INSTANT) - FontAtlas::width(size, timed.instant))
            }
            _ => (FontAtlas::width(size, ' ') / 2.0, 0.0),
        };
        let width = self.screen().right - line;
        let lines = FontAtlas::wrap_message(size, width, self.text).count() as f32;
        let top = top - (lines - 1.0) * line;
        self.font.write_message([middle + shift, top], TextStyle { size, anchor: 0.5, colour }, width, self.text);
        let panel_width = FontAtlas::width(size, &*self.text).min(width) + padding + line;
        self.draw_panel(
            Rect::new([middle - panel_width / 2.0, top - 0.15 * line], [panel_width, (lines + 0.3) * line]),
            faded(NEAR_BLACK, 0.85),
        );
    }

    /// The title fades in and out over the game, which does not wait for it.
    pub(super) fn draw_title(&mut self, title: &str) {
        let ticks = self.game.state.ticks as f32;
        let strength = (ticks / 15.0).min((TITLE_TICKS - ticks) / 50.0).min(1.0);
        let screen = self.screen();
        if strength > 0.0 {
            let top = 0.62 * screen.bottom;
            let margin = 0.3 * self.small_text_size();
            let bottom = self.write_headline(top, faded(AMBER, strength), title);
            self.draw_panel(
                Rect { top: top - margin, bottom: bottom + margin, ..screen },
                faded(NEAR_BLACK, 0.8 * strength),
            );
        }
    }
}
