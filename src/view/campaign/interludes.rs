//! The death screen, the intermission with a level's stats, and the ending.

use super::hud::Props;
use crate::device::Frame;
use crate::input::GameTime;
use crate::language::Language;
use crate::shooter::campaign::{Game, Progress, SHORTEST_INTERLUDE};
use crate::view::overlay::{self, AMBER, INK, PAPER, Rect, faded};
use crate::view::typeface::{Style, Typeface};
use std::fmt;

pub enum Figure {
    OutOf(usize, usize),
    Ticks(u32),
    Count(u32),
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOf(part, whole) => write!(f, "{part} / {whole}"),
            Self::Ticks(ticks) => GameTime(ticks.into()).fmt(f),
            Self::Count(count) => write!(f, "{count}"),
        }
    }
}

pub fn figures(Game { state, plan, .. }: &Game, language: Language) -> [(&'static str, Figure); 4] {
    [
        (["Enemies", "Enemigos"], Figure::OutOf(state.kills(), state.enemies.len())),
        (["Secrets", "Secretos"], Figure::OutOf(state.secrets_found as usize, plan.secrets())),
        (["Time", "Tiempo"], Figure::Ticks(state.clock)),
        (["Deaths", "Muertes"], Figure::Count(state.deaths)),
    ]
    .map(|(name, figure)| (language.of(name), figure))
}

pub fn draw(frame: &mut Frame, typeface: &mut Typeface, &Props { size, level, game, look, .. }: &Props) {
    let language = look.language;
    let width = size.width as f32;
    let height = size.height as f32;
    let text = look.text_size(size).min(height / 20.0);
    let middle = width / 2.0;
    let line = Typeface::line_height(text);
    let column = (0.9 * width).min(28.0 * text);
    let centred = |scale: f32, colour| Style { size: text * scale, anchor: 0.5, colour };
    let mut veil = |colour, ticks: u32| {
        overlay::draw_panel(
            frame,
            size,
            Rect::at([0.0; 2], [width, height]),
            faded(colour, (ticks as f32 / 60.0).min(1.0)),
        )
    };
    let world = |key| level.setting.world().and_then(|world| world.text_in(key, language));
    let (prompt, ticks) = match game.state.progress {
        Progress::Playing => return,
        Progress::Dead { ticks } => {
            veil([70, 4, 2, 150], ticks);
            typeface.write(
                [middle, 0.36 * height],
                centred(2.0, PAPER),
                language.of(["The fog takes you", "La niebla te lleva"]),
            );
            (["Fire or jump to try again, or rewind", "Dispara o salta para reintentar, o rebobina"], ticks)
        }
        Progress::Won { ticks, .. } => {
            veil(faded(INK, 0.82), ticks);
            let title = level.setting.title(language).unwrap_or(language.of(["Level clear", "Nivel despejado"]));
            let mut y =
                typeface.write_wrapped([middle, 0.13 * height], centred(2.0, AMBER), 0.95 * width, title) + 0.4 * line;
            overlay::draw_panel(
                frame,
                size,
                Rect::at([middle - 7.0 * text, y], [14.0 * text, (text / 14.0).max(1.0)]),
                faded(AMBER, 0.6),
            );
            y += 0.8 * line;
            for (row, (name, figure)) in (1..).zip(figures(game, language)) {
                let is_perfect = matches!(figure, Figure::OutOf(part, whole) if part == whole && whole > 0);
                if ticks > 20 * row {
                    typeface.write([middle - 6.0 * text, y], Style { anchor: 0.0, ..centred(1.0, PAPER) }, name);
                    typeface.write(
                        [middle + 6.0 * text, y],
                        Style { anchor: 1.0, ..centred(1.0, if is_perfect { AMBER } else { PAPER }) },
                        figure,
                    );
                }
                y += 1.25 * line;
            }
            typeface.write_wrapped(
                [middle, y + 0.7 * line],
                centred(0.85, faded(PAPER, 0.85)),
                column,
                world("_story").unwrap_or_default(),
            );
            (["Fire or jump to go on", "Dispara o salta para seguir"], ticks)
        }
        Progress::Left { ticks, .. } => {
            veil(faded(INK, 0.82), 60);
            let story = world("_ending").unwrap_or_default();
            let strength = (ticks as f32 / 150.0).min(1.0);
            let top = (height - (Typeface::lines(0.9 * text, column, story).count() + 4) as f32 * line) / 2.0;
            let y = typeface.write_wrapped([middle, top.max(0.0)], centred(0.9, faded(PAPER, strength)), column, story);
            typeface.write([middle, y + line], centred(2.0, faded(AMBER, strength)), language.of(["The End", "Fin"]));
            (["Esc for the menu", "Esc para el menú"], ticks / 3)
        }
    };
    if ticks >= SHORTEST_INTERLUDE {
        typeface.write([middle, height - 2.0 * line], centred(0.85, AMBER), language.of(prompt));
    }
}
