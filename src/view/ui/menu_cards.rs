//! The launcher's cards: a picture of each game, with its name and a line on what it is.

use super::font_atlas::{FontAtlas, TextStyle};
use super::menu::MenuPicture;
use super::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, Rect, WHITE, faded};
use crate::device::{DrawState, Frame, Size};

const TEXT_LINES: usize = 3;

pub struct MenuCard {
    pub title: &'static str,
    pub text: &'static str,
    pub picture: Option<MenuPicture>,
    pub is_chosen: bool,
}

/// Draws one card, and returns whether its text has fitted.
pub(super) fn draw_card(frame: &mut Frame, size: Size, font: &mut FontAtlas, card: &MenuCard, rect: Rect) -> bool {
    let text_size = (rect.width() / 12.5).max(13.0);
    let line = FontAtlas::line_height(text_size);
    if card.is_chosen {
        let edge =
            Rect { left: rect.left - 2.0, top: rect.top - 2.0, right: rect.right + 2.0, bottom: rect.bottom + 2.0 };
        overlay::draw_panel(frame, size, edge, AMBER);
    }
    overlay::draw_panel(frame, size, rect, NEAR_BLACK);
    let slot = Rect { bottom: rect.bottom - (TEXT_LINES as f32 + 0.3) * line, ..rect };
    if let Some((texture, [[left, top], [width, height]])) = card.picture.filter(|_| slot.bottom > slot.top) {
        // The slot is wider than the picture, and shows a strip from its middle.
        let shown = ((slot.bottom - slot.top) / (0.75 * slot.width())).min(1.0) * height;
        let part = Rect::new([left, top + 0.45 * (height - shown)], [width, shown]);
        let tint = if card.is_chosen { WHITE } else { [150, 150, 150, 255] };
        frame.push_quads([slot.quad(part, tint)], overlay::pixels_to_clip(size), DrawState::overlay(texture));
    }
    let title_size = 1.3 * text_size;
    let title_top = slot.bottom - FontAtlas::line_height(title_size);
    overlay::draw_panel(frame, size, Rect { top: title_top, ..slot }, faded(NEAR_BLACK, 0.6));
    let middle = (rect.left + rect.right) / 2.0;
    let colour = if card.is_chosen { AMBER } else { OFF_WHITE };
    font.write([middle, title_top], TextStyle { size: title_size, anchor: 0.5, colour }, card.title);
    let style =
        TextStyle { size: text_size, anchor: 0.5, colour: faded(OFF_WHITE, if card.is_chosen { 1.0 } else { 0.7 }) };
    let mut lines = FontAtlas::wrap(text_size, rect.width() - 6.0, card.text);
    for (row, words) in lines.by_ref().take(TEXT_LINES).enumerate() {
        font.write([middle, slot.bottom + (row as f32 + 0.1) * line], style, words);
    }
    lines.next().is_none() && FontAtlas::width(title_size, card.title) <= rect.width()
}
