//! The HUD: the time bar, the keys, the inset, and one text at a time. Together they cover under a fifth of the picture.

use super::DrawContext;
use crate::geometry::{Camera, Mat4, to_f32};
use crate::rules::timeline::{INSTANT_DEPTH, TimelineEvent};
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{AMBER, NEAR_BLACK, OFF_WHITE, Rect, faded};
use cgmath::MetricSpace;

pub const TITLE_TICKS: u64 = 200;
pub const TEXT_VISIBLE_DISTANCE: f32 = 8.0;
/// The parts of the picture that the keys and the inset share, and that a text takes, at the usual text size.
const KEYS_AND_INSET_SHARE: f32 = 0.098;
const TEXT_SHARE: f32 = 0.042;

/// What the HUD shows besides the game's state.
#[derive(Clone, Copy)]
pub struct HudContent<'a> {
    pub title: &'a str,
    pub lesson: Option<&'a str>,
    pub event: Option<TimelineEvent>,
    pub is_enlarged: bool,
}

/// Where a text may go: inside the rectangle, and not over the pointer to the flatter.
#[derive(Clone, Copy)]
struct FreeSpace {
    rect: Rect,
    pointer: Option<Rect>,
}

impl DrawContext<'_> {
    pub(super) fn draw_hud(&mut self, camera: &Camera, transform: &Mat4, content: HudContent) {
        let screen = self.screen();
        let size = self.tiny_text_size();
        let line = FontAtlas::line_height(size);
        let margin = (0.4 * line).round();
        let footer_top = self.draw_compact_footer();
        let mut free = Rect { bottom: footer_top - margin, ..screen };
        if content.is_enlarged {
            let room = [screen.right - 2.0 * margin, screen.bottom - 7.0 * line];
            self.draw_inset(self.inset_rect(room, [screen.right - margin, margin]), true, size);
        } else if content.lesson.is_none() {
            let legend = self.draw_legend(margin);
            let room = [0.36 * screen.right, 0.26 * screen.bottom];
            let full = self.inset_rect(room, [screen.right - margin, margin]);
            let area = self.share_in_pixels(KEYS_AND_INSET_SHARE) - legend.area() - 1.2 * line * full.width();
            let scale = (area.max(0.0) / full.area()).sqrt().clamp(0.6, 1.0);
            let inset = self.inset_rect(room.map(|side| side * scale), [screen.right - margin, margin]);
            self.draw_inset(inset, false, size.min(inset.width() / 11.0));
            free.top = legend.bottom.max(inset.bottom + 1.2 * line) + margin;
        }
        let pointer = (!self.options.raised_view && !content.is_enlarged).then(|| self.draw_flatter_pointer(transform));
        let free = FreeSpace { rect: free, pointer };
        let bottom_middle = [screen.right / 2.0, free.rect.bottom];
        if let Some(colour) = self.compose_message(content.event) {
            self.draw_text(bottom_middle, free, colour, 1.0);
        } else if self.game.state.ticks < TITLE_TICKS {
            content.title.clone_into(self.text);
            self.draw_text(bottom_middle, free, AMBER, 1.7);
        } else if let Some(lesson) = content.lesson {
            self.help.prompts.fill_into(lesson, self.text);
            self.draw_text(bottom_middle, free, OFF_WHITE, 1.3);
        } else if !content.is_enlarged {
            self.draw_nearest_label(camera, transform, free);
        }
    }

    fn share_in_pixels(&self, share: f32) -> f32 {
        share * self.screen().area() * self.options.text_scale.powi(2)
    }

    /// Returns the footer's top.
    fn draw_compact_footer(&mut self) -> f32 {
        let screen = self.screen();
        let size = self.tiny_text_size();
        let line = FontAtlas::line_height(size);
        let top = (screen.bottom - 1.85 * line).round();
        let margin = (0.5 * line).round();
        let player = &self.game.state.player;
        let language = self.options.language;
        self.draw_panel(Rect { top, ..screen }, faded(NEAR_BLACK, 0.8));
        let style = TextStyle { size, anchor: 0.0, colour: AMBER };
        self.font.write(
            [margin, top + 0.4 * line],
            style,
            language.display("timeline-instant", &[("instant", &player.instant())]),
        );
        let left = 2.0 * margin + FontAtlas::width(size, language.display("timeline-instant", &[("instant", &"0000")]));
        let bar = Rect::new([left, (top + 1.2 * line).round()], [screen.right - left - margin, (0.4 * line).round()]);
        self.draw_time_bar(bar, 1.05 * line, player.depth / INSTANT_DEPTH);
        top
    }

    /// Draws `self.text` on a panel that stands on a point, or as near it as `space` allows. A long text is set smaller.
    fn draw_text(&mut self, [x, bottom]: [f32; 2], space: FreeSpace, colour: [u8; 4], scale: f32) {
        let free = space.rect;
        let max_width = 0.9 * free.width();
        let layout = |size: f32| {
            let line = FontAtlas::line_height(size);
            let whole = FontAtlas::width(size, &*self.text);
            // Lines of about equal length need the smallest panel.
            let width = (whole / (whole / max_width).ceil().max(1.0) + 3.0 * line).min(max_width);
            let widths = FontAtlas::wrap_message(size, width, self.text).map(|words| FontAtlas::width(size, words));
            let (widest, count) = widths.fold((0.0f32, 0.0), |(widest, count), own| (widest.max(own), count + 1.0));
            (size, width, [widest + 0.7 * line, (count + 0.2) * line])
        };
        let max_area = self.share_in_pixels(TEXT_SHARE) * scale * scale;
        let sizes = [scale * self.small_text_size(), self.small_text_size()];
        let fitting = sizes.map(layout).into_iter().find(|&(.., [width, height])| width * height <= max_area);
        let (size, width, panel) = fitting.unwrap_or_else(|| layout(self.tiny_text_size()));
        let left = (x - panel[0] / 2.0).min(free.right - panel[0]).max(free.left).round();
        let top = (bottom - panel[1]).max(free.top).min(free.bottom - panel[1]).round();
        let is_in_the_way = space.pointer.is_some_and(|pointer| pointer.overlaps(Rect::new([left, top], panel)));
        let top = if is_in_the_way { (free.bottom - panel[1]).round() } else { top };
        self.draw_panel(Rect::new([left, top], panel), faded(NEAR_BLACK, 0.75));
        let position = [left + panel[0] / 2.0, top + 0.05 * size];
        self.font.write_message(position, TextStyle { size, anchor: 0.5, colour }, width, self.text);
    }

    /// Draws the level's nearest text at its position and instant (T12).
    fn draw_nearest_label(&mut self, camera: &Camera, transform: &Mat4, free: FreeSpace) {
        let language = self.options.language;
        let screen = self.screen();
        let is_raised = self.options.raised_view;
        let eye = if is_raised { self.game.camera().eye } else { camera.eye };
        let labels = self.game.puzzle.lvl.texts.get(language.code()).filter_map(|label| {
            let point = to_f32(label.position.extend(label.instant * INSTANT_DEPTH));
            let clip = transform * point.extend(1.0);
            let is_in_view = point.z > eye.z - 1.0 || !is_raised;
            (point.distance(eye) < TEXT_VISIBLE_DISTANCE && clip.x.abs() < 1.3 * clip.w && is_in_view).then_some((
                point.distance(eye),
                clip,
                label,
            ))
        });
        let Some((_, clip, label)) = labels.min_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        self.help.prompts.fill_into(language.translate(&label.text), self.text);
        // From above, the text's own place is where the flatter's future lies.
        let at = match is_raised {
            true => [screen.right / 2.0, free.rect.bottom],
            false => [screen.right * (0.5 + 0.5 * clip.x / clip.w), screen.bottom * (0.5 - 0.5 * clip.y / clip.w)],
        };
        self.draw_text(at, free, OFF_WHITE, 1.0);
    }
}
