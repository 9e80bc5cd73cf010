//! The program's own messages over a game: a banner, a notification, a progress bar, captions and the frame rate.

use super::font_atlas::{FontAtlas, TextStyle};
use super::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, Rect, Spokes, faded};
use crate::device::{DrawState, Frame, Size, TextureId};
use crate::view::RenderOptions;

#[derive(Default)]
pub struct StatusOverlay<'a> {
    /// A centred title, and a hint under it.
    pub banner: Option<[&'a str; 2]>,
    pub notification: Option<&'a str>,
    /// A progress bar's label, and how full the bar is, from 0 to 1.
    pub progress: Option<(&'a str, f32)>,
    pub frame_rate: Option<f32>,
    pub captions: &'a [SoundCaption],
    /// What the other players have said and done, the latest last.
    pub chat: &'a [String],
    /// A heading, a paragraph and a line of keys, on a panel along the bottom.
    pub guide: Option<[&'a str; 3]>,
}

pub struct SoundCaption {
    pub text: String,
    /// The sound's direction, clockwise from straight ahead.
    pub angle: f32,
    pub is_warning: bool,
}

impl StatusOverlay<'_> {
    pub fn draw(&self, frame: &mut Frame, size: Size, font: &mut FontAtlas, options: &RenderOptions) {
        let width = size.width as f32;
        let height = size.height as f32;
        let text_size = options.text_size(size);
        let style = |size, anchor, colour| TextStyle { size, anchor, colour };
        let small = (0.8 * text_size).max(13.0);
        let line = FontAtlas::line_height(small);
        if let Some([title, hint]) = self.banner {
            let top = 0.2 * height;
            overlay::draw_panel(
                frame,
                size,
                Rect::new([0.0, top], [width, FontAtlas::line_height(1.9 * text_size) + 2.0 * line]),
                faded(NEAR_BLACK, 0.7),
            );
            font.write([width / 2.0, top + 0.3 * line], style(1.9 * text_size, 0.5, OFF_WHITE), title);
            font.write(
                [width / 2.0, top + 0.5 * line + FontAtlas::line_height(1.9 * text_size)],
                style(small, 0.5, AMBER),
                hint,
            );
        }
        if let Some(notification) = self.notification {
            let lines = || FontAtlas::wrap(small, 0.9 * width, notification).take(5);
            let panel_width = lines().map(|line| FontAtlas::width(small, line)).fold(0.0, f32::max) + line;
            overlay::draw_panel(
                frame,
                size,
                Rect::new([(width - panel_width) / 2.0, 0.0], [panel_width, (lines().count() as f32 + 0.6) * line]),
                faded(NEAR_BLACK, 0.85),
            );
            lines().enumerate().for_each(|(row, text)| {
                font.write([width / 2.0, (row as f32 + 0.3) * line], style(small, 0.5, OFF_WHITE), text)
            });
        }
        if let Some((text, fraction)) = self.progress {
            let top = 0.86 * height - 2.4 * line;
            let panel_width = (FontAtlas::width(small, text) + line).clamp(0.6 * width, width);
            let left = (width - panel_width) / 2.0;
            overlay::draw_panel(
                frame,
                size,
                Rect::new([left, top], [panel_width, 2.1 * line]),
                faded(NEAR_BLACK, 0.75),
            );
            font.write([width / 2.0, top + 0.25 * line], style(small, 0.5, OFF_WHITE), text);
            for (fraction, colour) in [(1.0, faded(OFF_WHITE, 0.2)), (fraction.clamp(0.0, 1.0), AMBER)] {
                overlay::draw_panel(
                    frame,
                    size,
                    Rect::new([left + line / 2.0, top + 1.5 * line], [(panel_width - line) * fraction, 0.25 * line]),
                    colour,
                );
            }
        }
        for (row, caption) in self.captions.iter().enumerate() {
            let panel_width = FontAtlas::width(small, &caption.text) + 1.9 * line;
            let corner = [(width - panel_width) / 2.0, (0.84 * height - (row + 1) as f32 * 1.25 * line).round()];
            let colour = if caption.is_warning { AMBER } else { OFF_WHITE };
            overlay::draw_panel(frame, size, Rect::new(corner, [panel_width, 1.2 * line]), faded(NEAR_BLACK, 0.75));
            let middle = [corner[0] + 0.75 * line, corner[1] + 0.6 * line];
            let spokes = Spokes { centre: middle, scale: line };
            let arrow = [([0.0, 0.5], [0.32, 0.0]), ([-0.45, 0.0], [0.09; 2])]
                .map(|(span, widths)| spokes.quad(caption.angle, span, widths, colour));
            frame.push_quads(arrow, overlay::pixels_to_clip(size), DrawState::overlay(TextureId::WHITE));
            font.write([corner[0] + 1.5 * line, corner[1] + 0.1 * line], style(small, 0.0, colour), &caption.text);
        }
        let chat = || self.chat.iter().flat_map(|text| FontAtlas::wrap(small, 0.6 * width, text));
        let rows = chat().count();
        for (row, text) in chat().enumerate().skip(rows.saturating_sub((0.4 * height / line) as usize)) {
            let corner = [0.0, (0.74 * height - (rows - row) as f32 * line).round()];
            overlay::draw_panel(
                frame,
                size,
                Rect::new(corner, [FontAtlas::width(small, text) + line, line.round()]),
                faded(NEAR_BLACK, 0.55),
            );
            font.write([0.5 * line, corner[1]], style(small, 0.0, OFF_WHITE), text);
        }
        if let Some(parts) = self.guide {
            let text_size = small.min(height / 28.0).max(13.0);
            let line = FontAtlas::line_height(text_size);
            let lines = parts.map(|part| FontAtlas::wrap_message(text_size, width - line, part).count());
            let mut y = height - (lines.iter().sum::<usize>() as f32 + 0.9) * line;
            overlay::draw_panel(
                frame,
                size,
                Rect { left: 0.0, top: y, right: width, bottom: height },
                faded(NEAR_BLACK, 0.85),
            );
            for (part, colour) in parts.into_iter().zip([AMBER, OFF_WHITE, faded(OFF_WHITE, 0.6)]) {
                y = font.write_message(
                    [width / 2.0, y + 0.2 * line],
                    style(text_size, 0.5, colour),
                    width - line,
                    part,
                );
            }
        }
        if let Some(rate) = self.frame_rate {
            font.write(
                [width - line / 2.0, 0.12 * height],
                style(small, 1.0, OFF_WHITE),
                options.language.display("overlay-frame-rate", &[("rate", &format_args!("{rate:.0}"))]),
            );
        }
    }
}
