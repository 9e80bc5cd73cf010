//! The death screen, the intermission with a level's stats, and the ending.

use super::hud::HudContext;
use crate::device::Frame;
use crate::i18n::Language;
use crate::input::GameTime;
use crate::rules::campaign::{Campaign, LevelStatus, MIN_INTERMISSION_TICKS};
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, Rect, faded};
use std::fmt;

pub enum StatValue {
    OutOf(usize, usize),
    Ticks(u32),
    Count(u32),
}

impl fmt::Display for StatValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOf(part, whole) => write!(f, "{part} / {whole}"),
            Self::Ticks(ticks) => GameTime(ticks.into()).fmt(f),
            Self::Count(count) => write!(f, "{count}"),
        }
    }
}

pub fn level_stats(Campaign { state, level_def, .. }: &Campaign, language: Language) -> [(&'static str, StatValue); 4] {
    [
        ("intermission-enemies", StatValue::OutOf(state.kills(), state.enemies.len())),
        ("intermission-secrets", StatValue::OutOf(state.secrets_found as usize, level_def.secret_count())),
        ("intermission-time", StatValue::Ticks(state.clock)),
        ("intermission-deaths", StatValue::Count(state.deaths)),
    ]
    .map(|(name, value)| (language.text(name), value))
}

pub fn draw(frame: &mut Frame, font: &mut FontAtlas, &HudContext { size, level, game, options, .. }: &HudContext) {
    let language = options.language;
    let width = size.width as f32;
    let height = size.height as f32;
    let text_size = options.text_size(size).min(height / 20.0);
    let middle = width / 2.0;
    let line = FontAtlas::line_height(text_size);
    let column = (0.9 * width).min(28.0 * text_size);
    let centred = |scale: f32, colour| TextStyle { size: text_size * scale, anchor: 0.5, colour };
    let mut fade_screen = |colour, ticks: u32| {
        overlay::draw_panel(
            frame,
            size,
            Rect::new([0.0; 2], [width, height]),
            faded(colour, (ticks as f32 / 60.0).min(1.0)),
        )
    };
    let worldspawn_text =
        |key| level.info.worldspawn().and_then(|worldspawn_text| worldspawn_text.localised_text(key, language));
    let (prompt, ticks) = match game.state.status {
        LevelStatus::Playing => return,
        LevelStatus::Dead { ticks } => {
            fade_screen([70, 4, 2, 150], ticks);
            font.write([middle, 0.36 * height], centred(2.0, OFF_WHITE), language.text("intermission-dead"));
            ("intermission-dead-prompt", ticks)
        }
        LevelStatus::Won { ticks, .. } => {
            fade_screen(faded(NEAR_BLACK, 0.82), ticks);
            let title = level.info.title(language).unwrap_or(language.text("intermission-won"));
            let mut y =
                font.write_message([middle, 0.13 * height], centred(2.0, AMBER), 0.95 * width, title) + 0.4 * line;
            overlay::draw_panel(
                frame,
                size,
                Rect::new([middle - 7.0 * text_size, y], [14.0 * text_size, (text_size / 14.0).max(1.0)]),
                faded(AMBER, 0.6),
            );
            y += 0.8 * line;
            for (row, (name, value)) in (1..).zip(level_stats(game, language)) {
                let is_perfect = matches!(value, StatValue::OutOf(part, whole) if part == whole && whole > 0);
                if ticks > 20 * row {
                    font.write(
                        [middle - 6.0 * text_size, y],
                        TextStyle { anchor: 0.0, ..centred(1.0, OFF_WHITE) },
                        name,
                    );
                    font.write(
                        [middle + 6.0 * text_size, y],
                        TextStyle { anchor: 1.0, ..centred(1.0, if is_perfect { AMBER } else { OFF_WHITE }) },
                        value,
                    );
                }
                y += 1.25 * line;
            }
            font.write_message(
                [middle, y + 0.7 * line],
                centred(0.85, faded(OFF_WHITE, 0.85)),
                column,
                worldspawn_text("_story").unwrap_or_default(),
            );
            ("intermission-won-prompt", ticks)
        }
        LevelStatus::Finished { ticks, .. } => {
            fade_screen(faded(NEAR_BLACK, 0.82), 60);
            let story = worldspawn_text("_ending").unwrap_or_default();
            let strength = (ticks as f32 / 150.0).min(1.0);
            let top =
                (height - (FontAtlas::wrap_message(0.9 * text_size, column, story).count() + 4) as f32 * line) / 2.0;
            let y = font.write_message([middle, top.max(0.0)], centred(0.9, faded(OFF_WHITE, strength)), column, story);
            font.write(
                [middle, y + line],
                centred(2.0, faded(AMBER, strength)),
                language.text("intermission-finished"),
            );
            ("intermission-finished-prompt", ticks / 3)
        }
    };
    if ticks >= MIN_INTERMISSION_TICKS {
        font.write([middle, height - 2.0 * line], centred(0.85, AMBER), language.text(prompt));
    }
}
