//! One row of a menu, and what choosing it does.

use super::Page;
use crate::app::together::TogetherAction;
use crate::content::LevelName;
use crate::i18n::Language;
use crate::input::{InputCommand, Mode};
use crate::persist::SaveSlot;
use crate::settings::{SettingKey, Settings};
use crate::view::MenuLine;
use std::path::PathBuf;

pub struct MenuRow {
    pub line: MenuLine,
    /// What the row does, which also identifies it on its page.
    pub action: RowAction,
    /// The text that is shown while the row is selected.
    pub note: String,
    /// The name of the built-in picture that is shown with it.
    pub picture: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RowAction {
    Setting(SettingKey),
    Bind(InputCommand),
    Open(Page),
    Close,
    /// The row only shows something. The number tells it from others of its kind.
    Nothing(usize),
    Run(MenuAction),
}

/// A request that the menu cannot carry out itself.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuAction {
    Launch,
    Play(LevelName, Option<Mode>),
    /// Plays a level's file or a mod.
    PlayPath(PathBuf),
    Save(SaveSlot),
    Load(SaveSlot),
    PlayDemo(PathBuf),
    /// Plays the level of a best run's demo, against its ghost.
    Race(PathBuf),
    /// Goes to a stage of the guided tour.
    Tour(usize),
    Together(TogetherAction),
    StartRecording,
    StopRecording,
    /// Sends the player back to the start, and keeps what they have done to the level.
    ResetPlayer,
    RestartLevel,
    /// Shows the ghost of Timeline's next order.
    Preview,
    /// Reads the level's files again, and keeps the player where they are.
    ReloadLevel,
    ToggleWatch,
    ApplyDisplay,
    KeepDisplay,
    RevertDisplay,
    ResetKeys,
    SpeedUp,
    ToTitle,
    Quit,
}

impl From<MenuAction> for RowAction {
    fn from(action: MenuAction) -> Self {
        Self::Run(action)
    }
}

impl From<TogetherAction> for MenuAction {
    fn from(action: TogetherAction) -> Self {
        Self::Together(action)
    }
}

impl From<TogetherAction> for RowAction {
    fn from(action: TogetherAction) -> Self {
        Self::Run(action.into())
    }
}

impl From<Page> for RowAction {
    fn from(page: Page) -> Self {
        Self::Open(page)
    }
}

impl MenuRow {
    pub fn new(label: impl Into<String>, action: impl Into<RowAction>) -> Self {
        Self {
            line: MenuLine { label: label.into(), ..MenuLine::default() },
            action: action.into(),
            note: String::new(),
            picture: None,
        }
    }

    pub fn translated(language: Language, id: &str, action: impl Into<RowAction>) -> Self {
        Self::new(language.text(id), action)
    }

    pub fn setting(settings: &mut Settings, key: SettingKey) -> Self {
        let language = settings.language;
        let entry = settings.entry(key);
        let mut row = Self::translated(language, entry.label, RowAction::Setting(key));
        row.line.value = entry.value.display_text(language);
        row.line.has_arrows = true;
        row.line.slider = entry.value.fraction_of_range();
        row
    }

    pub fn with_value(mut self, value: impl Into<String>) -> Self {
        self.line.value = value.into();
        self
    }

    pub fn with_picture(self, name: impl Into<String>) -> Self {
        Self { picture: Some(name.into()), ..self }
    }

    pub fn with_note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}
