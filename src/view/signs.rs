//! The program's own messages over a game: a banner, a notification, a progress bar and the frame rate.

use super::Look;
use super::overlay::{self, AMBER, INK, PAPER, Rect, faded};
use super::typeface::{Style, Typeface};
use crate::device::{Frame, Size};

#[derive(Default)]
pub struct Signs<'a> {
    /// A centred title, and a hint under it.
    pub banner: Option<[&'a str; 2]>,
    pub news: Option<&'a str>,
    /// A progress bar's label, and how full the bar is, from 0 to 1.
    pub progress: Option<(&'a str, f32)>,
    pub frame_rate: Option<f32>,
}

impl Signs<'_> {
    pub fn draw(&self, frame: &mut Frame, size: Size, typeface: &mut Typeface, look: &Look) {
        let width = size.width as f32;
        let height = size.height as f32;
        let text = look.text_size(size);
        let style = |size, anchor, colour| Style { size, anchor, colour };
        let small = (0.8 * text).max(13.0);
        let line = Typeface::line_height(small);
        if let Some([word, hint]) = self.banner {
            let top = 0.2 * height;
            overlay::draw_panel(
                frame,
                size,
                Rect::at([0.0, top], [width, Typeface::line_height(1.9 * text) + 2.0 * line]),
                faded(INK, 0.7),
            );
            typeface.write([width / 2.0, top + 0.3 * line], style(1.9 * text, 0.5, PAPER), word);
            typeface.write(
                [width / 2.0, top + 0.5 * line + Typeface::line_height(1.9 * text)],
                style(small, 0.5, AMBER),
                hint,
            );
        }
        if let Some(news) = self.news {
            let lines = || Typeface::lines(small, 0.9 * width, news).take(5);
            let span = lines().map(|line| Typeface::width(small, line)).fold(0.0, f32::max) + line;
            overlay::draw_panel(
                frame,
                size,
                Rect::at([(width - span) / 2.0, 0.0], [span, (lines().count() as f32 + 0.6) * line]),
                faded(INK, 0.85),
            );
            lines().enumerate().for_each(|(row, words)| {
                typeface.write([width / 2.0, (row as f32 + 0.3) * line], style(small, 0.5, PAPER), words)
            });
        }
        if let Some((words, share)) = self.progress {
            let top = 0.86 * height - 2.4 * line;
            let span = (Typeface::width(small, words) + line).clamp(0.6 * width, width);
            let left = (width - span) / 2.0;
            overlay::draw_panel(frame, size, Rect::at([left, top], [span, 2.1 * line]), faded(INK, 0.75));
            typeface.write([width / 2.0, top + 0.25 * line], style(small, 0.5, PAPER), words);
            for (share, colour) in [(1.0, faded(PAPER, 0.2)), (share.clamp(0.0, 1.0), AMBER)] {
                overlay::draw_panel(
                    frame,
                    size,
                    Rect::at([left + line / 2.0, top + 1.5 * line], [(span - line) * share, 0.25 * line]),
                    colour,
                );
            }
        }
        if let Some(rate) = self.frame_rate {
            typeface.write(
                [width - line / 2.0, 0.12 * height],
                style(small, 1.0, PAPER),
                format_args!("{rate:.0} fps"),
            );
        }
    }
}
