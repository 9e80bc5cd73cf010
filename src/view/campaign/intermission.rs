//! The death screen, a cutscene's bars and captions, the intermission with a level's stats, and the ending.

use super::hud::HudContext;
use super::messages::TICKS_PER_LETTER;
use super::scoreboard;
use super::story::CutsceneMoment;
use super::totals::{StatValue, Totals};
use crate::device::Frame;
use crate::i18n::Language;
use crate::input::{Actions, GameType, InputCommand};
use crate::rules::campaign::{LevelStatus, MIN_INTERMISSION_TICKS, MIN_SCOREBOARD_TICKS};
use crate::view::ui::font_atlas::{FontAtlas, TextStyle};
use crate::view::ui::overlay::{self, AMBER, NEAR_BLACK, OFF_WHITE, Rect, faded};

/// A page of the ending stays for as long as it takes to read, and at least this long.
const MIN_PAGE_TICKS: u32 = 900;
const MAX_PAGE_LINES: usize = 24;
const PAGE_FADE_TICKS: f32 = 80.0;
/// The part of the picture's height that each of a cutscene's black bars takes.
const BAR_FRACTION: f32 = 0.12;

/// A screen of centred text over the picture.
struct TextScreen<'a> {
    frame: &'a mut Frame,
    font: &'a mut FontAtlas,
    context: &'a HudContext<'a>,
    language: Language,
    text_size: f32,
    line: f32,
    width: f32,
    height: f32,
}

pub fn draw(frame: &mut Frame, font: &mut FontAtlas, context @ &HudContext { size, game, params, .. }: &HudContext) {
    let height = size.height as f32;
    let text_size = params.options.text_size(size).min(height / 20.0);
    let line = FontAtlas::line_height(text_size);
    let language = params.options.language;
    let mut screen = TextScreen { frame, font, context, language, text_size, line, width: size.width as f32, height };
    match (game.state.status, context.cutscene) {
        (LevelStatus::Won { ticks, .. }, _) if game.level_def.is_arena() => screen.draw_match_results(ticks),
        // A network game runs on a little past an exit, until the others have confirmed it.
        (LevelStatus::Finished { ticks: ..MIN_INTERMISSION_TICKS, .. }, None)
            if game.level_def.multiplayer.is_some() =>
        {
            screen.draw_level_results(u32::MAX)
        }
        (LevelStatus::Finished { ticks, .. }, _) => screen.draw_ending(ticks),
        (_, Some(cutscene)) => match cutscene.ticks_past_end() {
            Some(ticks) => screen.draw_level_results(ticks),
            None => screen.draw_cutscene(cutscene),
        },
        (LevelStatus::Won { ticks, .. }, None) => screen.draw_level_results(ticks),
        (LevelStatus::Dead { ticks }, None) => screen.draw_death(ticks),
        (LevelStatus::Playing, None) => {}
    }
}

impl<'a> TextScreen<'a> {
    fn style(&self, scale: f32, colour: [u8; 4]) -> TextStyle {
        TextStyle { size: self.text_size * scale, anchor: 0.5, colour }
    }

    fn column_width(&self) -> f32 {
        (0.9 * self.width).min(28.0 * self.text_size)
    }

    fn fill(&mut self, rect: Rect, colour: [u8; 4]) {
        overlay::draw_panel(self.frame, self.context.size, rect, colour);
    }

    /// Dims the picture over the first ticks. A cutscene's last shot is left brighter, as it is there to be seen.
    fn dim(&mut self, colour: [u8; 4], ticks: u32) {
        let strength = (ticks as f32 / 60.0).min(1.0) * if self.context.cutscene.is_some() { 0.6 } else { 1.0 };
        self.fill(Rect::new([0.0; 2], [self.width, self.height]), faded(colour, strength));
    }

    fn world_text(&self, key: &str) -> &'a str {
        self.context
            .level
            .info
            .worldspawn()
            .and_then(|world| world.properties.localised_text(key, self.language))
            .unwrap_or_default()
    }

    /// Writes what a button does, in a row counted up from the bottom.
    fn write_prompt(&mut self, row: u8, id: &str, command: InputCommand) {
        let button = self.context.story.prompts.button_name(command);
        let at = [self.width / 2.0, self.height - (2.0 + f32::from(row)) * self.line];
        self.font.write(at, self.style(0.85, AMBER), self.language.display(id, &[("button", &button)]));
    }

    fn draw_death(&mut self, ticks: u32) {
        self.dim([70, 4, 2, 150], ticks);
        self.font.write(
            [self.width / 2.0, 0.36 * self.height],
            self.style(2.0, OFF_WHITE),
            self.language.text("intermission-dead"),
        );
        if ticks >= MIN_INTERMISSION_TICKS {
            if self.context.params.can_reload {
                self.write_prompt(2, "intermission-reload-prompt", InputCommand::Action(Actions::FIRE));
            }
            self.write_prompt(1, "intermission-rewind-prompt", InputCommand::Rewind);
            self.write_prompt(0, "intermission-restart-prompt", InputCommand::Action(Actions::JUMP));
        }
    }

    fn draw_cutscene(&mut self, cutscene: CutsceneMoment) {
        let bar = BAR_FRACTION * self.height;
        for top in [0.0, self.height - bar] {
            self.fill(Rect::new([0.0, top], [self.width, bar]), [0, 0, 0, 255]);
        }
        if let Some((caption, strength)) = cutscene.caption(self.language) {
            let lines = FontAtlas::wrap_message(self.text_size, 0.94 * self.width, caption).count() as f32;
            let top = (self.height - (bar + lines * self.line) / 2.0).min(self.height - lines * self.line);
            self.font.write_message(
                [self.width / 2.0, top],
                self.style(1.0, faded(OFF_WHITE, strength)),
                0.94 * self.width,
                caption,
            );
        }
        if cutscene.ticks >= MIN_INTERMISSION_TICKS as f32 {
            let button = self.context.story.prompts.button_name(InputCommand::Action(Actions::JUMP));
            let style = TextStyle { anchor: 1.0, ..self.style(0.7, faded(OFF_WHITE, 0.45)) };
            self.font.write(
                [self.width - self.line, (bar - self.line) / 2.0],
                style,
                self.language.display("cutscene-skip-prompt", &[("button", &button)]),
            );
        }
    }

    /// Draws a title and the rows that are due after `ticks`. Returns the height below them.
    fn draw_table(&mut self, title: &str, totals: Totals, ticks: u32, strength: f32) -> f32 {
        let Self { text_size, line, .. } = *self;
        let middle = self.width / 2.0;
        let mut y = self.font.write_message(
            [middle, 0.13 * self.height],
            self.style(2.0, faded(AMBER, strength)),
            0.95 * self.width,
            title,
        ) + 0.4 * line;
        self.fill(
            Rect::new([middle - 7.0 * text_size, y], [14.0 * text_size, (text_size / 14.0).max(1.0)]),
            faded(AMBER, 0.6 * strength),
        );
        y += 0.8 * line;
        for (row, (name, value)) in (1..).zip(totals.rows(self.language)) {
            let is_perfect = matches!(value, StatValue::OutOf(part, whole) if part == whole && whole > 0);
            let style = |anchor, colour| TextStyle { size: text_size, anchor, colour: faded(colour, strength) };
            if ticks > 20 * row {
                self.font.write([middle - 6.0 * text_size, y], style(0.0, OFF_WHITE), name);
                self.font.write(
                    [middle + 6.0 * text_size, y],
                    style(1.0, if is_perfect { AMBER } else { OFF_WHITE }),
                    value,
                );
            }
            y += 1.25 * line;
        }
        y
    }

    fn draw_level_results(&mut self, ticks: u32) {
        self.dim(faded(NEAR_BLACK, 0.82), ticks);
        let title = self.context.level.info.title(self.language).unwrap_or(self.language.text("intermission-won"));
        let y = self.draw_table(title, Totals::of_level(self.context.game), ticks, 1.0);
        let style = self.style(0.85, faded(OFF_WHITE, 0.85));
        self.font.write_message(
            [self.width / 2.0, y + 0.7 * self.line],
            style,
            self.column_width(),
            self.world_text("_story"),
        );
        if ticks >= MIN_INTERMISSION_TICKS {
            let names_button = self.context.game.level_def.rules.ruleset().has_story;
            let id = if names_button { "intermission-won-prompt" } else { "intermission-won-plain-prompt" };
            self.write_prompt(0, id, InputCommand::Action(Actions::JUMP));
        }
    }

    fn draw_match_results(&mut self, ticks: u32) {
        let &HudContext { size, game, story, params, .. } = self.context;
        self.dim(faded(NEAR_BLACK, 0.6), ticks);
        let language = self.language;
        let mut scores = scoreboard::ranking(game).map(|id| (id, game.state.players[id].score));
        let at = [self.width / 2.0, 0.08 * self.height];
        let style = self.style(1.7, AMBER);
        match (game.level_def.multiplayer.zip(game.state.multiplayer.as_ref()), scores.next(), scores.next()) {
            (Some((config, state)), ..) if config.game == GameType::Survival => self.font.write(
                at,
                style,
                language.display("match-waves-survived", &[("count", &state.waves.survived)]),
            ),
            (_, Some((winner, best)), second) if second.is_none_or(|(_, score)| score < best) => {
                let name = story.seats.name(winner, language);
                self.font.write(at, style, language.display("match-winner", &[("name", &name)]))
            }
            _ => self.font.write(at, style, language.text("match-draw")),
        }
        scoreboard::draw(self.frame, self.font, size, (game, &story.seats), &params.options, 0.22);
        if ticks >= MIN_SCOREBOARD_TICKS {
            self.write_prompt(0, "match-again-prompt", InputCommand::Action(Actions::JUMP));
        }
    }

    /// The ending's text, the totals of the whole game and the credits follow each other. The last of them stays.
    fn draw_ending(&mut self, ticks: u32) {
        self.dim(faded(NEAR_BLACK, 0.82), u32::MAX);
        let [ending, credits] = ["_ending", "_credits"].map(|key| self.world_text(key));
        let past = self.context.params.past_totals;
        // A page without text is that of the totals.
        let pages = [
            (!ending.is_empty()).then_some(Some(ending)),
            (past.ticks > 0).then_some(None),
            (!credits.is_empty()).then_some(Some(credits)),
        ];
        let length = |page: Option<&str>| {
            page.map_or(0, |text| TICKS_PER_LETTER * text.len().min(600) as u32).max(MIN_PAGE_TICKS)
        };
        let mut pages = pages.into_iter().flatten().peekable();
        let mut page = pages.next().unwrap_or(Some(""));
        let mut elapsed = ticks;
        while let Some(next) = pages.next_if(|_| elapsed >= length(page)) {
            elapsed -= length(page);
            page = next;
        }
        let is_last = pages.peek().is_none();
        let nearest_end = if is_last { elapsed } else { elapsed.min(length(page) - elapsed) };
        let strength = (nearest_end as f32 / PAGE_FADE_TICKS).min(1.0);
        let y = match page {
            Some(text) => {
                let style = self.style(0.9, faded(OFF_WHITE, strength));
                let width = self.column_width();
                // An empty line is kept, as it parts the credits' groups.
                let lines = || {
                    text.split("\\n").flat_map(|part| {
                        FontAtlas::wrap(style.size, width, part).chain(part.trim().is_empty().then_some(""))
                    })
                };
                let line = FontAtlas::line_height(style.size);
                let mut y = ((self.height - lines().count() as f32 * line - 4.0 * self.line) / 2.0).max(0.0);
                for text in lines().take(MAX_PAGE_LINES) {
                    self.font.write([self.width / 2.0, y], style, text);
                    y += line;
                }
                y
            }
            None => {
                // The earlier levels' times include the tries that ended in death, so this one's does too.
                let game = self.context.game;
                let totals =
                    past + Totals { ticks: game.state.ticks.saturating_sub(ticks.into()), ..Totals::of_level(game) };
                self.draw_table(self.language.text("intermission-totals"), totals, elapsed, strength)
            }
        };
        if is_last {
            self.font.write(
                [self.width / 2.0, y + self.line],
                self.style(2.0, faded(AMBER, strength)),
                self.language.text("intermission-finished"),
            );
        }
        if is_last && elapsed >= 3 * MIN_INTERMISSION_TICKS {
            let at = [self.width / 2.0, self.height - 2.0 * self.line];
            self.font.write(at, self.style(0.85, AMBER), self.language.text("intermission-finished-prompt"));
        }
    }
}
