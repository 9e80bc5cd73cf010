//! The menus: which page is open, what is on it, and what the player has picked.

mod button_names;
mod file_pages;
mod navigator;
mod pages;

pub use button_names::button_name;
pub use file_pages::SaveList;
pub use navigator::{MenuInput, MenuKey};
pub use pages::MenuContext;

use super::saves::SaveSlot;
use crate::content::LevelName;
use crate::input::InputCommand;
use crate::input::Mode;
use crate::platform::{Button, Event, MouseButton, Video};
use crate::settings::SettingKey;
use crate::view::{MenuContent, MenuLayout, MenuLine};
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Launcher,
    Title,
    Pause,
    NewGame,
    Levels,
    Save,
    Load,
    Demos,
    Options,
    Display,
    Picture,
    Sound,
    Controls,
    Keys,
    /// Waits for a button to bind to this command.
    BindButton(InputCommand),
    /// Asks whether to keep the new display settings.
    ConfirmDisplay,
    ErrorMessage(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum RowAction {
    Setting(SettingKey),
    Open(Page),
    Close,
    Run(MenuAction),
}

/// A request that the menu cannot carry out itself, and passes to the app.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuAction {
    Launch,
    Play(LevelName, Option<Mode>),
    Save(SaveSlot),
    Load(SaveSlot),
    PlayDemo(PathBuf),
    ToggleRecording,
    /// Sends Timeline's player back to the start, keeping the orders.
    ResetPlayer,
    RestartLevel,
    ApplyDisplay,
    KeepDisplay,
    RevertDisplay,
    ResetKeys,
    SpeedUp,
    ToTitle,
    Quit,
}

pub enum MenuResponse {
    StepSetting(SettingKey, i32),
    ClearBinding(InputCommand),
    Run(MenuAction),
    /// A page was opened or closed. `from` is the page that was closed, if any.
    PageChanged {
        from: Option<Page>,
    },
    SelectionMoved,
}

struct Row {
    line: MenuLine,
    action: RowAction,
    note: String,
    thumbnail: Option<usize>,
}

#[derive(Default)]
pub struct Menu {
    /// The open pages, each with the index of its selected row.
    stack: Vec<(Page, usize)>,
    rows: Vec<Row>,
    pub content: MenuContent,
    pub layout: MenuLayout,
    pointer: Option<[f32; 2]>,
}

fn is_a_small_move((from, to): ([f32; 2], [f32; 2])) -> bool {
    (0.5..32.0).contains(&(to[0] - from[0]).hypot(to[1] - from[1]))
}

impl Menu {
    pub fn page(&self) -> Option<&Page> {
        self.stack.last().map(|(page, _)| page)
    }

    pub fn open(&mut self, page: Page) {
        self.stack.push((page, 0));
        self.rows.clear();
    }

    pub fn close(&mut self) -> Option<Page> {
        self.rows.clear();
        self.stack.pop().map(|(page, _)| page)
    }

    pub fn close_all(&mut self) {
        while self.close().is_some() {}
    }

    /// Handles a mouse event. Call `rebuild` after any response.
    pub fn handle_mouse(&mut self, event: &Event, video: &Video) -> Option<MenuResponse> {
        let before = self.pointer;
        if let Event::CursorMoved(at) = *event {
            self.pointer = Some(video.window_to_image(at));
        }
        let hovered = self.pointer.and_then(|at| self.layout.line_at(at)).filter(|&(line, _)| line < self.rows.len());
        let selected = &mut self.stack.last_mut()?.1;
        match *event {
            // Only a small move selects. A long jump means that the window opened or grew under a still pointer.
            Event::CursorMoved(_) if before.zip(self.pointer).is_some_and(is_a_small_move) => {
                (std::mem::replace(selected, hovered?.0) != hovered?.0).then_some(MenuResponse::SelectionMoved)
            }
            Event::Pressed(Button::Mouse(MouseButton::Left)) => {
                let (line, is_on_left) = hovered?;
                *selected = line;
                match self.rows[line].action {
                    RowAction::Setting(name) => Some(MenuResponse::StepSetting(name, if is_on_left { -1 } else { 1 })),
                    _ => self.menu_key(MenuKey::Accept),
                }
            }
            Event::Pressed(Button::Mouse(MouseButton::Right)) => self.menu_key(MenuKey::Back),
            Event::Wheel(notches) if notches != 0.0 => {
                *selected =
                    selected.saturating_add_signed(-notches.signum() as isize).min(self.rows.len().checked_sub(1)?);
                Some(MenuResponse::SelectionMoved)
            }
            _ => None,
        }
    }

    pub fn reset_pointer(&mut self) {
        self.pointer = None;
    }

    pub fn menu_key(&mut self, key: MenuKey) -> Option<MenuResponse> {
        let (page, selected) = self.stack.last_mut()?;
        let action = self.rows.get(*selected)?.action.clone();
        let count = self.rows.len();
        Some(match (key, action) {
            (MenuKey::Up | MenuKey::Down, _) => {
                *selected = (*selected + if key == MenuKey::Up { count - 1 } else { 1 }) % count;
                MenuResponse::SelectionMoved
            }
            (MenuKey::Left, RowAction::Setting(name)) => MenuResponse::StepSetting(name, -1),
            (MenuKey::Accept, RowAction::Setting(_)) if *page == Page::Launcher => {
                MenuResponse::Run(MenuAction::Launch)
            }
            (MenuKey::Right | MenuKey::Accept, RowAction::Setting(name)) => MenuResponse::StepSetting(name, 1),
            (MenuKey::Clear, RowAction::Open(Page::BindButton(command))) => MenuResponse::ClearBinding(command),
            (MenuKey::Accept, RowAction::Open(next)) => {
                self.open(next);
                MenuResponse::PageChanged { from: None }
            }
            (MenuKey::Accept, RowAction::Run(menu_action)) => MenuResponse::Run(menu_action),
            (MenuKey::Back, _) if *page == Page::Launcher => MenuResponse::Run(MenuAction::Quit),
            (MenuKey::Back, _) if *page == Page::ConfirmDisplay => MenuResponse::Run(MenuAction::RevertDisplay),
            (MenuKey::Back, _) if *page == Page::Title => {
                *selected = count - 1;
                MenuResponse::SelectionMoved
            }
            (MenuKey::Back, _) | (MenuKey::Accept, RowAction::Close) => {
                MenuResponse::PageChanged { from: self.close() }
            }
            _ => return None,
        })
    }

    /// Rebuilds the open page's rows from the current state.
    pub fn rebuild(&mut self, context: &mut MenuContext) {
        let Some((page, selected)) = self.stack.last_mut() else { return };
        (self.content, self.rows) = context.build_page(page);
        *selected = (*selected).min(self.rows.len().saturating_sub(1));
        self.content.selected = *selected;
        self.content.lines = self.rows.iter().map(|row| row.line.clone()).collect();
        if let Some(row) = self.rows.get(*selected) {
            self.content.thumbnail =
                row.thumbnail.map(|index| (context.thumbnail_atlas, SaveList::thumbnail_rect(index)));
            if !row.note.is_empty() {
                self.content.note.clone_from(&row.note);
            }
        }
    }
}
