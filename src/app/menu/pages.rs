//! The menus' pages, and the title and rows of each.

use super::save_pages::SaveList;
use super::{
    MenuAction, MenuRow, RowAction, TogetherPage, button_name, file_pages, level_pages, pictures, together_pages,
};
use crate::app::context::AppContext;
use crate::app::screens::TextField;
use crate::app::session::{Session, SessionRole};
use crate::app::together::TogetherAction;
use crate::app::tour;
use crate::files::Folder;
use crate::game::{GAMES, GameInfo, GameStatus};
use crate::input::{InputCommand, Mode};
use crate::persist::SaveSlot;
use crate::settings::{SettingKey, SettingValue};
use crate::view::{Backdrop, MenuContent};
use std::time::Duration;

const CONFIRM_DISPLAY_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Launcher,
    Title,
    Pause,
    Messages,
    NewGame,
    Levels,
    LevelsOf(Mode),
    /// A level that has a best run, by its index among its game's.
    Level(Mode, usize),
    Mods,
    Together(TogetherPage),
    Save,
    Load,
    Demos,
    DemosOf(Mode),
    /// The stages of the guided tour, and the ledger's rows for one of them.
    Tour,
    Ledger(usize),
    Options,
    Display,
    Picture,
    Sound,
    Controls,
    Keys,
    /// Waits for a button to bind to the command.
    BindButton {
        command: InputCommand,
        deadline: Duration,
    },
    /// Asks whether to keep the new display.
    ConfirmDisplay {
        deadline: Duration,
    },
    ErrorMessage(String),
}

impl Page {
    pub fn confirm_display(now: Duration) -> Self {
        Self::ConfirmDisplay { deadline: now + CONFIRM_DISPLAY_TIMEOUT }
    }

    /// The id of the page's title, which is also the label of a row that opens it.
    fn title_id(&self) -> Option<&'static str> {
        Some(match self {
            Self::Launcher | Self::Title | Self::LevelsOf(_) | Self::Level(..) | Self::DemosOf(_) => return None,
            Self::Tour => "menu-tour",
            Self::Ledger(_) => "menu-ledger",
            Self::Pause => "menu-paused",
            Self::Messages => "menu-messages",
            Self::NewGame => "menu-new-game",
            Self::Levels => "menu-levels",
            Self::Mods => "menu-mods",
            Self::Together(page) => page.title_id(),
            Self::Save => "menu-save",
            Self::Load => "menu-load",
            Self::Demos => "menu-demos",
            Self::Options => "menu-options",
            Self::Display => "menu-display",
            Self::Picture => "menu-picture",
            Self::Sound => "menu-sound",
            Self::Controls => "menu-controls",
            Self::Keys => "menu-keys",
            Self::BindButton { command, .. } => command.label(),
            Self::ConfirmDisplay { .. } => "menu-confirm-display",
            Self::ErrorMessage(_) => "menu-error",
        })
    }

    fn has_back_row(&self) -> bool {
        !matches!(
            self,
            Self::Launcher
                | Self::Title
                | Self::Pause
                | Self::Together(TogetherPage::Lobby)
                | Self::ConfirmDisplay { .. }
                | Self::BindButton { .. }
        )
    }
}

pub fn build(page: &Page, context: &mut AppContext, saves: &mut SaveList) -> (MenuContent, Vec<MenuRow>) {
    let language = context.language();
    let row = |id, action: MenuAction| MenuRow::translated(language, id, action);
    let countdown = |id, deadline: &Duration, now| {
        language.format(id, &[("seconds", &(deadline.saturating_sub(now).as_secs() + 1))])
    };
    let title = page.title_id().map(|id| language.text(id).into()).unwrap_or_default();
    let mut content = MenuContent { title, ..MenuContent::default() };
    let mut rows = match page {
        Page::Launcher => {
            content.cards = level_pages::game_cards(context);
            content.note = format!("{}\n{}", adapter_note(context), language.text("menu-launcher-help"));
            let mut rows = setting_rows(context, [("game", "mode")]);
            rows.extend(display_rows(context));
            rows.extend(setting_rows(context, [("game", "language"), ("game", "launcher")]));
            rows.push(row("menu-start", MenuAction::Launch));
            rows
        }
        Page::Title => {
            content.backdrop = Backdrop::Title(pictures::logo(context));
            main_rows(context, &mut content, true)
        }
        Page::Pause => main_rows(context, &mut content, false),
        Page::NewGame => {
            let game_row = |info: &GameInfo| {
                MenuRow::new(level_pages::game_name(info, language), first_level(context, info))
                    .with_note(level_pages::game_summary(info, language))
            };
            let mut rows = Vec::from(GAMES.map(game_row));
            rows.extend([Page::Levels, Page::Mods, Page::Tour].map(|page| page_row(context, page)));
            rows.extend(setting_rows(context, [("game", "difficulty")]));
            rows
        }
        Page::Messages => {
            context.session().play.game.past_messages(language).iter().map(|text| message_row(text)).collect()
        }
        Page::Levels => level_pages::group_rows(context, &mut content),
        Page::LevelsOf(mode) => {
            content.title = level_pages::game_name(mode.info(), language).into();
            level_pages::level_rows(context, mode.info())
        }
        &Page::Level(mode, index) => level_pages::best_run_rows(context, mode.info(), index, &mut content),
        Page::Tour => {
            content.note = language.text("menu-tour-help").into();
            (0..tour::STAGES.len())
                .map(|stage| MenuRow::new(tour::heading(stage, language), MenuAction::Tour(stage)))
                .collect()
        }
        &Page::Ledger(stage) => ledger_rows(context, stage),
        Page::Mods => file_pages::mod_rows(context, &mut content),
        Page::Together(page) => together_pages::rows(page, context, &mut content),
        Page::Demos => file_pages::demo_group_rows(context, &mut content),
        Page::DemosOf(mode) => {
            content.title = level_pages::game_name(mode.info(), language).into();
            file_pages::demo_rows(context, mode.info())
        }
        Page::Save => saves.rows_for_saving(context, &mut content),
        Page::Load => saves.rows_for_loading(context, &mut content),
        Page::Options => {
            let pages = [Page::Display, Page::Picture, Page::Sound, Page::Controls, Page::Keys];
            let mut rows = Vec::from(pages.map(|page| page_row(context, page)));
            rows.extend(table_rows(context, "comfort"));
            rows.extend(setting_rows(context, [("game", "language"), ("game", "launcher")]));
            rows
        }
        Page::Display => {
            let is_pending = context.settings().display != context.display.active;
            content.note =
                if is_pending { language.text("menu-display-pending").into() } else { adapter_note(context) };
            let mut rows = display_rows(context);
            rows.extend(setting_rows(context, [("display", "vsync")]));
            rows.push(row("menu-apply", MenuAction::ApplyDisplay));
            rows
        }
        Page::Picture => {
            content.backdrop = Backdrop::Clear;
            table_rows(context, "picture")
        }
        Page::Sound => table_rows(context, "sound"),
        Page::Controls => table_rows(context, "controls"),
        Page::Keys => {
            content.note = language.text("menu-keys-help").into();
            let mut rows: Vec<_> = InputCommand::all().map(|command| key_row(context, command)).collect();
            rows.push(row("menu-reset-keys", MenuAction::ResetKeys));
            rows
        }
        Page::BindButton { deadline, .. } => {
            content.note = countdown("menu-bind-help", deadline, context.now);
            Vec::new()
        }
        Page::ConfirmDisplay { deadline } => {
            content.note = countdown("menu-confirm-display-countdown", deadline, context.clock.now());
            vec![
                row("menu-keep-display", MenuAction::KeepDisplay),
                row("menu-revert-display", MenuAction::RevertDisplay),
            ]
        }
        Page::ErrorMessage(message) => {
            content.note.clone_from(message);
            Vec::new()
        }
    };
    if page.has_back_row() {
        rows.push(MenuRow::translated(language, "menu-back", RowAction::Close));
    }
    (content, rows)
}

pub(super) fn page_row(context: &AppContext, page: Page) -> MenuRow {
    MenuRow::new(page.title_id().map_or("", |id| context.text(id)), page)
}

/// The row holds the message's first words, and its note holds all of it.
fn message_row(text: &str) -> MenuRow {
    const MAX_LETTERS: usize = 38;
    let cut = text.char_indices().nth(MAX_LETTERS).map(|(offset, _)| text[..offset].rfind(' ').unwrap_or(offset));
    MenuRow::new(cut.map_or(text.into(), |end| format!("{}...", &text[..end])), RowAction::Close).with_note(text)
}

fn ledger_rows(context: &AppContext, stage: usize) -> Vec<MenuRow> {
    let language = context.language();
    let row = |id, row: &tour::LedgerRow, note: &str| {
        let label = language.format(id, &[("id", &row.id), ("standing", &row.standing)]);
        MenuRow::new(label, RowAction::Close).with_note(note)
    };
    let pair = |own: tour::LedgerRow| {
        [row("menu-ledger-original", &own, &own.original), row("menu-ledger-niebla", &own, &own.niebla)]
    };
    tour::ledger_rows(stage).flat_map(pair).collect()
}

fn first_level(context: &AppContext, info: &GameInfo) -> MenuAction {
    MenuAction::Play(info.first_level(context.config.loader.vfs.rules), Some(info.mode))
}

fn main_rows(context: &AppContext, content: &mut MenuContent, is_title: bool) -> Vec<MenuRow> {
    let Some(session @ Session { play, role, network, .. }) = &context.session else { return Vec::new() };
    let language = context.language();
    let row = |id, action: MenuAction| MenuRow::translated(language, id, action);
    let info = play.info();
    let mut rows = Vec::new();
    if let Some(title_screen) = info.title_screen.as_ref().filter(|_| is_title) {
        content.title = title_screen.subtitle.map_or("", |id| language.text(id)).into();
        let newest = SaveSlot::newest_of_game(info, context.config.loader.home);
        rows.extend(newest.map(|slot| row("menu-continue", MenuAction::Load(slot))));
        rows.extend(title_screen.has_begin_row.then(|| row("menu-begin", first_level(context, info))));
    } else {
        rows.push(MenuRow::translated(language, "menu-resume", RowAction::Close));
        if let Some(objective) = play.game.objective(language).filter(|_| !play.game.is_completed()) {
            content.note = language.format("menu-objective", &[("objective", &objective)]);
        }
        rows.extend((!play.game.past_messages(language).is_empty()).then(|| page_row(context, Page::Messages)));
    }
    if network.is_some() {
        content.title = language.text("together-playing-on").into();
        rows.push(row("command-chat", TogetherAction::Type(TextField::Chat).into()));
    }
    if *role == SessionRole::Together && !play.config.is_in_arena() {
        content.note += &format!("\n{}", language.text("together-regroup-help"));
    }
    if *role == SessionRole::Player && info.has_restart_rows {
        rows.push(row("menu-reset-player", MenuAction::ResetPlayer).with_note(language.text("menu-reset-player-note")));
        rows.push(row("menu-restart-level", MenuAction::RestartLevel));
        // A controller has no button left for this.
        rows.extend(context.uses_a_pad.then(|| row(InputCommand::Preview.label(), MenuAction::Preview)));
    }
    if *role == SessionRole::Player && !info.has_restart_rows && matches!(play.level.folder(), Some(Folder::Disk(_))) {
        rows.push(row("menu-reload-level", MenuAction::ReloadLevel).with_note(language.text("menu-reload-level-note")));
        let mut watch =
            row("menu-watch-level", MenuAction::ToggleWatch).with_note(language.text("menu-watch-level-note"));
        watch.line.value = context.watch.is_on.display_text(language);
        rows.push(watch);
    }
    rows.extend((*role == SessionRole::Tour).then(|| page_row(context, Page::Tour)));
    rows.extend(context.speed_up.map(|speed_up| row(speed_up.label_id(), MenuAction::SpeedUp)));
    let others = [Page::NewGame, Page::Together(TogetherPage::Start)].map(|page| page_row(context, page));
    rows.extend(others.into_iter().filter(|_| network.is_none()));
    let can_save = session.has_saves() && !matches!(play.game.status(), GameStatus::Dead { .. });
    rows.extend(can_save.then(|| page_row(context, Page::Save)));
    rows.extend(
        [Page::Load, Page::Demos].map(|page| page_row(context, page)).into_iter().filter(|_| network.is_none()),
    );
    rows.push(page_row(context, Page::Options));
    rows.extend((!is_title).then(|| row("menu-to-title", MenuAction::ToTitle)));
    rows.push(row("menu-quit", MenuAction::Quit));
    rows
}

pub(super) fn setting_rows(context: &mut AppContext, keys: impl IntoIterator<Item = SettingKey>) -> Vec<MenuRow> {
    keys.into_iter().map(|key| MenuRow::setting(&mut context.settings_file.current, key)).collect()
}

/// A row for each setting in one table of the settings file.
fn table_rows(context: &mut AppContext, table: &str) -> Vec<MenuRow> {
    let keys = context.settings_file.current.keys();
    setting_rows(context, keys.into_iter().filter(|key| key.0 == table))
}

fn display_rows(context: &mut AppContext) -> Vec<MenuRow> {
    let display = context.settings().display;
    let mut keys = Vec::from_iter(context.video.has_windows().then_some(("display", "fullscreen")));
    keys.push(display.size_key());
    if context.video.monitor_count() > 1 || display.monitor.value >= 0.0 {
        keys.push(("display", "monitor"));
    }
    keys.extend([("display", "bpp"), ("display", "renderer")]);
    setting_rows(context, keys)
}

fn adapter_note(context: &AppContext) -> String {
    let info = context.video.device_info();
    context.language().format("menu-adapter", &[("adapter", &info.adapter), ("format", &info.format)])
}

fn key_row(context: &mut AppContext, command: InputCommand) -> MenuRow {
    let language = context.language();
    let bindings = &context.settings_file.current.bindings;
    let mut name = |button| button_name(button, &mut context.video, language);
    let names: Vec<_> = bindings.buttons_for(command).iter().copied().map(&mut name).collect();
    let mut row = MenuRow::translated(language, command.label(), RowAction::Bind(command));
    row.line.value = if names.is_empty() { "-".into() } else { names.join(", ") };
    if let Some((button, other)) = bindings.find_conflict(command) {
        row.line.has_warning = true;
        row.note = language
            .format("menu-key-conflict", &[("button", &name(button)), ("command", &language.text(other.label()))]);
    }
    row
}
