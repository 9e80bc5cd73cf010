//! The pages of games for several: on one screen, hosted or joined.

use super::pages::{page_row, setting_rows};
use super::{MenuRow, Page, RowAction, file_pages, level_pages};
use crate::app::context::AppContext;
use crate::app::records;
use crate::app::screens::TextField;
use crate::app::together::{self, TogetherAction};
use crate::content::{LevelName, Mod};
use crate::formats::text::printable;
use crate::i18n::Language;
use crate::input::{GameType, Mode};
use crate::net::{FoundGame, Search};
use crate::persist::{RecordKey, SaveSlot};
use crate::settings::SettingValue;
use crate::view::MenuContent;

#[derive(Clone, Debug, PartialEq)]
pub enum TogetherPage {
    Start,
    OneScreen,
    Host,
    /// The levels to choose from. Survival's records are shown for so many players.
    Levels(usize),
    Join,
    Search,
    Lobby,
    /// Asks where a saved co-op game is to go on.
    Resume(SaveSlot),
    /// Says why a network's game is over.
    Ended(String),
}

impl TogetherPage {
    pub fn title_id(&self) -> &'static str {
        match self {
            Self::Start | Self::Resume(_) => "together-title",
            Self::OneScreen => "together-one-screen",
            Self::Host => "together-host",
            Self::Levels(_) => "together-level",
            Self::Join => "together-join",
            Self::Search => "together-search",
            Self::Lobby => "together-lobby",
            Self::Ended(_) => "together-ended",
        }
    }
}

pub fn rows(page: &TogetherPage, context: &mut AppContext, content: &mut MenuContent) -> Vec<MenuRow> {
    let language = context.language();
    let row = |id, action: TogetherAction| MenuRow::translated(language, id, action);
    let open = |context: &AppContext, page| page_row(context, Page::Together(page));
    match page {
        TogetherPage::Start => vec![
            open(context, TogetherPage::OneScreen).with_note(language.text("together-one-screen-note")),
            open(context, TogetherPage::Host).with_note(language.text("together-host-note")),
            open(context, TogetherPage::Join).with_note(language.text("together-join-note")),
        ],
        TogetherPage::OneScreen => {
            let together = &context.settings().together;
            let players = together.config(together.people.value as u8).player_count();
            [row("menu-start", TogetherAction::PlayHere)]
                .into_iter()
                .chain(choice_rows(context, content, Some(players)))
                .collect()
        }
        TogetherPage::Host => {
            let mut rows = vec![row("together-open-lobby", TogetherAction::Host)];
            rows.extend(choice_rows(context, content, None).into_iter().chain(identity_rows(context)));
            rows
        }
        &TogetherPage::Levels(players) => level_rows(context, players),
        TogetherPage::Join => {
            let address = context.settings().together.address.display_text(language);
            let mut rows = vec![open(context, TogetherPage::Search), text_row(language, TextField::Address, address)];
            rows.extend(identity_rows(context).into_iter().chain(setting_rows(context, [("together", "record")])));
            rows
        }
        TogetherPage::Search => {
            content.note = language.text("together-searching").into();
            context.together.found_games.iter().map(|game| found_row(game, language)).collect()
        }
        TogetherPage::Lobby => lobby_rows(context, content),
        TogetherPage::Resume(slot) => {
            let mut rows = vec![
                row("together-one-screen", TogetherAction::ResumeHere(slot.clone())),
                row("together-host", TogetherAction::HostSave(slot.clone())),
            ];
            rows.extend(identity_rows(context));
            rows
        }
        TogetherPage::Ended(reason) => {
            content.note.clone_from(reason);
            Vec::new()
        }
    }
}

fn text_row(language: Language, field: TextField, value: String) -> MenuRow {
    MenuRow::translated(language, field.label(), TogetherAction::Type(field)).with_value(value)
}

fn identity_rows(context: &AppContext) -> [MenuRow; 2] {
    let language = context.language();
    let name = printable(context.settings().together.shown_name(language));
    let password = if context.together.password.is_empty() { "-" } else { "*****" };
    [text_row(language, TextField::Name, name), text_row(language, TextField::Password, password.into())]
}

fn built_in_title(name: &str, language: Language) -> Option<&'static str> {
    let is_built_in = [GameType::Coop, GameType::Deathmatch].into_iter().any(|game| game.levels().contains(&name));
    is_built_in.then(|| language.text(&format!("level-{name}")))
}

fn level_title(level: &LevelName, language: Language) -> String {
    match level {
        LevelName::Listed(name) => built_in_title(name, language).map_or_else(|| printable(name), String::from),
        LevelName::InMod(own, name) => printable(&format!("{}: {name}", own.title)),
        LevelName::File(_) => printable(&level.short_name()),
    }
}

/// The rows that choose the game. `players` is the count at one screen, bots included.
fn choice_rows(context: &mut AppContext, content: &mut MenuContent, players: Option<usize>) -> Vec<MenuRow> {
    let language = context.language();
    let together = &context.settings().together;
    let (game, has_bots) = (together.game, together.bots.value > 0.0);
    content.note = language
        .text(match game {
            GameType::Coop => "together-coop-note",
            GameType::Deathmatch => "together-deathmatch-note",
            GameType::Survival => "together-survival-note",
        })
        .into();
    let mut rows = setting_rows(context, [("together", "game")]);
    let levels = Page::Together(TogetherPage::Levels(players.unwrap_or(2)));
    rows.push(page_row(context, levels).with_value(level_title(&together::chosen_level(context), language)));
    let is_deathmatch = game == GameType::Deathmatch;
    let keys = [
        (("together", "players"), players.is_some()),
        (("together", "bots"), true),
        (("together", "bot_skill"), has_bots),
        (("together", "frags"), is_deathmatch),
        (("together", "minutes"), is_deathmatch),
        (("game", "difficulty"), !is_deathmatch),
        (("together", "record"), true),
    ];
    rows.extend(setting_rows(context, keys.into_iter().filter_map(|(key, is_shown)| is_shown.then_some(key))));
    rows
}

fn level_rows(context: &mut AppContext, players: usize) -> Vec<MenuRow> {
    let language = context.language();
    let game = context.settings().together.game;
    let records = (game == GameType::Survival).then(|| records::read(context)).flatten();
    let folder = context.config.loader.home.mods_folder();
    let mods = file_pages::mod_names(&folder).filter_map(|name| Mod::open(&folder.join(name)).ok());
    let in_mods = mods.flat_map(|own| {
        if game.is_in_arena() {
            own.levels.iter().map(|name| own.level(name)).collect()
        } else {
            vec![own.first_level()]
        }
    });
    let loose = level_pages::loose_levels(context).filter(|level| !level.short_name().to_lowercase().ends_with(".lvl"));
    let row = |level: LevelName| {
        let key = RecordKey::new(Mode::Campaign.info(), &level, context.settings().difficulty).for_survival(players);
        let row = MenuRow::new(level_title(&level, language), TogetherAction::ChooseLevel(level));
        match records.as_ref().map(|records| records.best(&key)) {
            Some(best) => row
                .with_value(best.map_or("-".into(), |best| records::headline(best, None)))
                .with_note(records::describe(best, None, language)),
            None => row,
        }
    };
    let built_in = game.levels().iter().map(|&name| row(LevelName::Listed(name.into())).with_picture(name));
    built_in.chain(loose.chain(in_mods).map(row)).collect()
}

fn found_row(FoundGame { address, info }: &FoundGame, language: Language) -> MenuRow {
    let action = TogetherAction::Join(*address);
    let info = match info {
        Ok(info) => info,
        Err(version) => {
            return MenuRow::new(address.to_string(), action)
                .with_note(language.format("together-other-version", &[("version", version)]));
        }
    };
    let level = built_in_title(&info.level, language).unwrap_or(&info.level);
    let flags = [(info.has_begun, "together-has-begun"), (info.has_password, "together-has-password")];
    let flags = flags.into_iter().filter(|flag| flag.0).map(|flag| format!(" · {}", language.text(flag.1)));
    let mut row = MenuRow::new(&info.host_name, action)
        .with_value(format!("{}  {} / {}", info.game.display_text(language), info.people[0], info.people[1]))
        .with_note(format!("{level} · {address}{}", flags.collect::<String>()));
    row.line.has_warning = info.has_begun;
    row
}

fn lobby_rows(context: &AppContext, content: &mut MenuContent) -> Vec<MenuRow> {
    let language = context.language();
    let row = |id, action: TogetherAction| MenuRow::translated(language, id, action);
    let mut rows = vec![
        row("command-chat", TogetherAction::Type(TextField::Chat)),
        row("together-leave", TogetherAction::LeaveLobby),
    ];
    let Some(lobby) = &context.together.lobby else { return rows };
    rows.splice(..0, lobby.is_host.then(|| row("menu-start", TogetherAction::Begin)));
    let Some((config, level)) = lobby.config().zip(lobby.level.as_ref()) else {
        content.note = language.format("together-joining", &[("address", &lobby.address)]);
        return rows;
    };
    content.title = format!("{} · {}", config.game.display_text(language), level_title(level, language));
    let addresses =
        || Search::addresses_for(lobby.address).iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
    let status = match lobby.is_host {
        true => language.format("together-hosting-at", &[("address", &addresses())]),
        false => language.text("together-awaiting-host").into(),
    };
    content.note = [status].iter().chain(context.together.chat.lines()).cloned().collect::<Vec<_>>().join("\n");
    let person =
        |(index, name): (usize, String)| MenuRow::new(format!("{}. {name}", index + 1), RowAction::Nothing(index));
    rows.extend(lobby.names().into_iter().enumerate().map(person));
    rows
}
