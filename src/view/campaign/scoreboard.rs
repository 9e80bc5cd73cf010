//! The table of the players' scores.

use super::{Seats, player_colour};
use crate::device::{Frame, Size};
use crate::input::MAX_PLAYERS;
use crate::rules::campaign::{Campaign, PlayerId};
use crate::view::RenderOptions;
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, Rect, faded};

/// The players from the best down. Fewer deaths break a tie.
pub fn ranking(game: &Campaign) -> impl Iterator<Item = PlayerId> {
    let state = &game.state;
    let mut ids: [_; MAX_PLAYERS] = std::array::from_fn(|index| PlayerId(index as u8));
    let deaths = |id| state.member(id).map_or(0, |member| member.deaths);
    ids[..state.players.len()].sort_unstable_by_key(|&id| (-state.players[id].score, deaths(id), id.0));
    ids.into_iter().take(state.players.len())
}

/// `top` is a fraction of the picture's height. Returns the height below the table.
pub fn draw(
    frame: &mut Frame,
    font: &mut FontAtlas,
    size: Size,
    (game, seats): (&Campaign, &Seats),
    options: &RenderOptions,
    top: f32,
) -> f32 {
    let language = options.language;
    let height = size.height as f32;
    let rows = game.state.players.len() as f32 + 1.0;
    let text_size = options.text_size(size).min((0.9 - top) * height / (1.2 * rows));
    let line = FontAtlas::line_height(text_size);
    let pitch = (1.15 * line).round().min((0.98 - top) * height / rows);
    let width = (20.0 * text_size).min(0.96 * size.width as f32);
    let [left, top] = [(size.width as f32 - width) / 2.0, (top * height).round()];
    overlay::draw_panel(frame, size, Rect::new([left, top], [width, (rows + 0.3) * pitch]), faded(NEAR_BLACK, 0.8));
    let columns = [left + 0.7 * width, left + 0.96 * width];
    let style = |anchor, colour| TextStyle { size: text_size, anchor, colour };
    let is_deathmatch = game.level_def.is_deathmatch();
    let headings = [if is_deathmatch { "match-frags" } else { "intermission-enemies" }, "intermission-deaths"];
    for (x, id) in columns.into_iter().zip(headings) {
        font.write([x, top + 0.2 * pitch], TextStyle { size: 0.8 * text_size, ..style(1.0, AMBER) }, language.text(id));
    }
    for (row, id) in ranking(game).enumerate() {
        let y = top + (row as f32 + 1.1) * pitch;
        let strength = if game.state.is_away(id) { 0.4 } else { 1.0 };
        if id == game.viewpoint && (seats.local.len() == 1 || !game.is_completed()) {
            overlay::draw_panel(frame, size, Rect::new([left, y], [width, pitch]), faded(OFF_WHITE, 0.12));
        }
        let swatch = Rect::new([left + 0.4 * line, y + 0.2 * pitch], [0.6 * pitch; 2]);
        overlay::draw_panel(frame, size, swatch, faded(player_colour(id), strength));
        let y = y + (pitch - line) / 2.0;
        let colour = faded(OFF_WHITE, strength);
        let name = FontAtlas::wrap(text_size, 0.52 * width, seats.name(id, language)).next().unwrap_or_default();
        font.write([left + 1.5 * line, y], style(0.0, colour), name);
        font.write([columns[0], y], style(1.0, colour), game.state.players[id].score);
        font.write([columns[1], y], style(1.0, colour), game.state.member(id).map_or(0, |member| member.deaths));
    }
    top + (rows + 0.3) * pitch
}
