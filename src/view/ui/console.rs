//! The console: past lines above the line that is being typed.

use super::font_atlas::{FontAtlas, TextStyle};
use super::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, Rect, faded};
use crate::device::{Frame, Size};
use crate::view::RenderOptions;

const PROMPT: &str = "> ";
const WARNING_COLOUR: [u8; 4] = [255, 140, 110, 255];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    Command,
    Answer,
    Warning,
}

pub struct ConsoleLine {
    pub kind: LineKind,
    pub text: String,
}

pub struct ConsoleView<'a> {
    /// The past lines, the latest last.
    pub lines: &'a [ConsoleLine],
    /// The typed text before the cursor, and after it.
    pub typed: [&'a str; 2],
}

impl ConsoleView<'_> {
    pub fn draw(&self, frame: &mut Frame, size: Size, font: &mut FontAtlas, options: &RenderOptions) {
        let text_size = (0.75 * options.text_size(size)).max(13.0);
        let line_height = FontAtlas::line_height(text_size);
        let style = |colour| TextStyle { size: text_size, anchor: 0.0, colour };
        let margin = (0.5 * line_height).round();
        let width = size.width as f32;
        let height = (0.5 * size.height as f32).round();
        let room = width - 2.0 * margin;
        // The game's words would otherwise be drawn last, over the panel.
        font.draw(frame, size);
        overlay::draw_panel(frame, size, Rect::new([0.0, 0.0], [width, height]), faded(NEAR_BLACK, 0.88));
        overlay::draw_panel(frame, size, Rect::new([0.0, height], [width, overlay::scale(size).max(1.0)]), AMBER);

        let mut top = height - line_height - 0.5 * margin;
        let [before, after] = self.typed;
        let cursor = FontAtlas::width(text_size, format_args!("{PROMPT}{before}"));
        let left = margin - (cursor - room).max(0.0);
        font.write([left, top], style(OFF_WHITE), format_args!("{PROMPT}{before}{after}"));
        overlay::draw_panel(frame, size, Rect::new([left + cursor, top], [2.0, line_height]), AMBER);
        top -= 0.5 * margin;
        for line in self.lines.iter().rev() {
            let colour = match line.kind {
                LineKind::Command => AMBER,
                LineKind::Answer => faded(OFF_WHITE, 0.85),
                LineKind::Warning => WARNING_COLOUR,
            };
            for row in FontAtlas::wrap(text_size, room, &line.text).collect::<Vec<_>>().into_iter().rev() {
                top -= line_height;
                if top < 0.0 {
                    return;
                }
                font.write([margin, top], style(colour), row);
            }
        }
    }
}
