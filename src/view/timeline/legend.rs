//! The list of keys.

use super::DrawContext;
use crate::input::Actions;
use crate::input::InputCommand::{self, Action};
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{AMBER, NEAR_BLACK, OFF_WHITE, Rect, faded};

const ROWS: [(InputCommand, &str); 12] = [
    (Action(Actions::ORDER_FORWARD), "timeline-key-forward"),
    (Action(Actions::ORDER_BACK), "timeline-key-back"),
    (Action(Actions::ORDER_STOP), "timeline-key-stop"),
    (Action(Actions::ORDER_JUMP), "timeline-key-jump"),
    (Action(Actions::CANCEL), "timeline-key-cancel"),
    (Action(Actions::UNDO), "timeline-key-undo"),
    (Action(Actions::REDO), "timeline-key-redo"),
    (Action(Actions::STONE), "timeline-key-use"),
    (InputCommand::Preview, "timeline-key-preview"),
    (InputCommand::RaisedView, "timeline-key-view"),
    (InputCommand::Hint, "timeline-key-hint"),
    (InputCommand::Automap, "timeline-key-enlarge"),
];
/// The part of the picture's height that the list may take. Its text is made smaller to fit, and no row is left out.
const MAX_HEIGHT_FRACTION: f32 = 0.66;

impl DrawContext<'_> {
    /// Returns the list's panel.
    pub(super) fn draw_legend(&mut self, margin: f32) -> Rect {
        let language = self.options.language;
        let has_usables = self.game.puzzle.usable_orders().next().is_some();
        let rows = ROWS.map(|(command, id)| {
            let is_listed = has_usables || command != Action(Actions::STONE);
            self.button_name(command).filter(|_| is_listed).map(|key| (key, language.text(id)))
        });
        let rows = rows.iter().flatten();
        let size = self.tiny_text_size().min(MAX_HEIGHT_FRACTION * self.screen().bottom / (1.14 * ROWS.len() as f32));
        let line = FontAtlas::line_height(size);
        let gap = (0.25 * line).round();
        let key_width = rows.clone().map(|(key, _)| FontAtlas::width(size, key)).fold(0.0, f32::max);
        let word_width = rows.clone().map(|(_, words)| FontAtlas::width(size, words)).fold(0.0, f32::max);
        let panel = Rect::new([margin; 2], [key_width + word_width + 3.0 * gap, rows.clone().count() as f32 * line]);
        self.draw_panel(panel, faded(NEAR_BLACK, 0.6));
        for (row, (key, words)) in rows.enumerate() {
            let y = margin + row as f32 * line;
            self.font.write([margin + gap + key_width / 2.0, y], TextStyle { size, anchor: 0.5, colour: AMBER }, key);
            self.font.write(
                [margin + 2.0 * gap + key_width, y],
                TextStyle { size, anchor: 0.0, colour: OFF_WHITE },
                words,
            );
        }
        panel
    }
}
