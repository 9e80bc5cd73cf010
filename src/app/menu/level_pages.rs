//! The pages that list games and levels, with their pictures and the player's records.

use super::{MenuAction, MenuRow, Page, pictures};
use crate::app::context::AppContext;
use crate::app::records;
use crate::content::LevelName;
use crate::formats::text::printable;
use crate::game::{GAMES, GameInfo, Par};
use crate::i18n::Language;
use crate::input::Mode;
use crate::named::Named;
use crate::persist::{RecordKey, Records};
use crate::ruleset::ARENAS;
use crate::view::{MenuCard, MenuContent};

pub fn game_name(info: &GameInfo, language: Language) -> &'static str {
    language.text(&format!("mode-{}", info.mode.name()))
}

pub fn game_summary(info: &GameInfo, language: Language) -> &'static str {
    language.text(&format!("game-{}", info.mode.name()))
}

/// The name of the picture that stands for a game.
fn game_picture(info: &GameInfo) -> String {
    info.mode.name().into()
}

/// The cards are in the order in which the setting steps through the games.
pub fn game_cards(context: &mut AppContext) -> Vec<MenuCard> {
    pictures::load_level_pictures(context, GAMES.map(game_picture).iter());
    let language = context.language();
    let card = |info: &GameInfo| MenuCard {
        title: game_name(info, language),
        text: game_summary(info, language),
        picture: pictures::level_picture(context, &game_picture(info)),
        is_chosen: info.mode == context.settings().mode,
    };
    Mode::ALL.iter().map(|mode| card(mode.info())).collect()
}

/// The label and the par of one of a game's own levels.
pub fn numbered_title(context: &AppContext, info: &GameInfo, index: usize) -> (String, Option<Par>) {
    let vfs = context.config.loader.vfs;
    let name = (info.levels)(vfs.rules)[index];
    let (title, par) = (info.describe_level)(vfs, context.language(), &LevelName::Listed(name.into()));
    (format!("{}. {}", index + 1, printable(title.as_deref().unwrap_or(name))), par)
}

/// The levels that belong to no game: those in the player's folder, and those that data folders add.
pub fn loose_levels(context: &AppContext) -> impl Iterator<Item = LevelName> {
    let loader = context.config.loader;
    let is_taken = move |level: &LevelName| {
        GAMES.iter().any(|info| info.has_level(level, loader.vfs.rules))
            || matches!(level, LevelName::Listed(name) if ARENAS.contains(&name.as_str()))
    };
    loader.vfs.list_levels(&loader.home.levels_folder()).into_iter().filter(move |level| !is_taken(level))
}

/// A row for each game, and then one for each level that belongs to none.
pub fn group_rows(context: &AppContext, content: &mut MenuContent) -> Vec<MenuRow> {
    let language = context.language();
    let folder = context.config.loader.home.levels_folder();
    content.note = language.format("menu-levels-help", &[("folder", &folder.display())]);
    let games = GAMES.map(|info| {
        MenuRow::new(game_name(info, language), Page::LevelsOf(info.mode)).with_picture(game_picture(info))
    });
    let others = loose_levels(context);
    games
        .into_iter()
        .chain(others.map(|level| MenuRow::new(printable(&level.short_name()), MenuAction::Play(level, None))))
        .collect()
}

fn level_row(context: &AppContext, info: &GameInfo, index: usize, records: &Records) -> (MenuRow, RecordKey) {
    let name = (info.levels)(context.config.loader.vfs.rules)[index];
    let level = LevelName::Listed(name.into());
    let key = RecordKey::new(info, &level, context.settings().difficulty);
    let (label, par) = numbered_title(context, info, index);
    let best = records.best(&key);
    let mut row = MenuRow::new(label, MenuAction::Play(level, Some(info.mode))).with_picture(name);
    row.line.value = best.map_or("-".into(), |best| records::headline(best, par));
    (row.with_note(records::describe(best, par, context.language())), key)
}

/// A level that has a best run opens a page of its own. Any other starts at once.
pub fn level_rows(context: &mut AppContext, info: &GameInfo) -> Vec<MenuRow> {
    let records = records::read(context).unwrap_or_default();
    let row = |index| {
        let (row, key) = level_row(context, info, index, &records);
        let has_demo = key.demo_path(context.config.loader.home).is_file();
        if has_demo { MenuRow { action: Page::Level(info.mode, index).into(), ..row } } else { row }
    };
    let mut rows: Vec<_> = (0..(info.levels)(context.config.loader.vfs.rules).len()).map(row).collect();
    if info.has_difficulty {
        rows.push(MenuRow::setting(&mut context.settings_file.current, ("game", "difficulty")));
    }
    rows
}

pub fn best_run_rows(
    context: &mut AppContext,
    info: &GameInfo,
    index: usize,
    content: &mut MenuContent,
) -> Vec<MenuRow> {
    let records = records::read(context).unwrap_or_default();
    let (listed, key) = level_row(context, info, index, &records);
    let demo = key.demo_path(context.config.loader.home);
    content.title = listed.line.label;
    content.note = listed.note;
    let actions = [
        ("menu-play-level", listed.action),
        ("menu-race-ghost", MenuAction::Race(demo.clone()).into()),
        ("menu-watch-best", MenuAction::PlayDemo(demo).into()),
    ];
    actions
        .map(|(id, action)| MenuRow {
            picture: listed.picture.clone(),
            ..MenuRow::translated(context.language(), id, action)
        })
        .into()
}
