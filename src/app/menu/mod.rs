//! A menu: one page's rows, which of them is selected, and what a key or the mouse does to them.

mod atlas;
mod button_names;
mod file_pages;
mod input;
mod level_pages;
mod pages;
mod pictures;
mod row;
mod save_pages;
mod together_pages;

pub use button_names::button_name;
pub use input::{MenuInput, MenuKey};
pub use pages::Page;
pub use row::{MenuAction, MenuRow, RowAction};
pub use together_pages::TogetherPage;

use super::context::AppContext;
use crate::device::Size;
use crate::game::Renderer;
use crate::input::{Button, InputCommand, MouseButton};
use crate::platform::Event;
use crate::settings::SettingKey;
use crate::view::{MenuContent, MenuLayout, draw_menu};
use save_pages::SaveList;

/// What the menu's screen must do after a key or a click.
pub enum MenuResponse {
    SelectionMoved,
    StepSetting(SettingKey, i32),
    Bind(InputCommand),
    ClearBinding(InputCommand),
    Run(MenuAction),
    Open(Page),
    Close,
}

pub struct Menu {
    pub page: Page,
    pub rows: Vec<MenuRow>,
    pub selected: usize,
    pub content: MenuContent,
    /// The note that is shown unless the selected row has one.
    page_note: String,
    pub layout: MenuLayout,
    saves: SaveList,
}

fn is_small_pointer_move((from, to): ([f32; 2], [f32; 2])) -> bool {
    (0.5..32.0).contains(&(to[0] - from[0]).hypot(to[1] - from[1]))
}

impl Menu {
    /// The menu has no rows until `rebuild`.
    pub fn new(page: Page) -> Self {
        Self {
            page,
            rows: Vec::new(),
            selected: 0,
            content: MenuContent::default(),
            page_note: String::new(),
            layout: MenuLayout::default(),
            saves: SaveList::default(),
        }
    }

    /// Builds the page's rows from the current state.
    pub fn rebuild(&mut self, context: &mut AppContext) {
        let selected_action = self.rows.get(self.selected).map(|row| row.action.clone());
        (self.content, self.rows) = pages::build(&self.page, context, &mut self.saves);
        self.page_note.clone_from(&self.content.note);
        pictures::load_level_pictures(context, self.rows.iter().filter_map(|row| row.picture.as_ref()));
        self.content.has_thumbnails |= self.rows.iter().any(|row| row.picture.is_some());
        // The selection stays with its row when rows come or go above it.
        let is_same = |row: &MenuRow| Some(&row.action) == selected_action.as_ref();
        if !self.rows.get(self.selected).is_some_and(is_same) {
            self.selected = self.rows.iter().position(is_same).unwrap_or(self.selected);
        }
        self.selected = self.selected.min(self.rows.len().saturating_sub(1));
        self.sync_to_selection(context);
    }

    /// Updates the highlight, the note and the thumbnail for the selected row.
    pub fn sync_to_selection(&mut self, context: &mut AppContext) {
        self.content.thumbnail = self.saves.fill_rows_near(self.selected, &mut self.rows, context);
        if let Some(name) = self.rows.get(self.selected).and_then(|row| row.picture.as_ref()) {
            self.content.thumbnail = pictures::level_picture(context, name);
        }
        self.content.selected = self.selected;
        self.content.lines = self.rows.iter().map(|row| row.line.clone()).collect();
        let note = self.rows.get(self.selected).map(|row| &row.note).filter(|note| !note.is_empty());
        self.content.note.clone_from(note.unwrap_or(&self.page_note));
        context.needs_redraw = true;
    }

    /// Rebuilds a page that counts down, and asks for a redraw only when its note has changed.
    pub fn update_countdown(&mut self, context: &mut AppContext) {
        let note = self.content.note.clone();
        let needed_redraw = context.needs_redraw;
        self.rebuild(context);
        context.needs_redraw = needed_redraw || self.content.note != note;
    }

    pub fn draw(&mut self, renderer: &mut Renderer, size: Size) {
        let Renderer { frame, font, params, .. } = renderer;
        draw_menu(frame, size, font, &params.options, &self.content, &mut self.layout);
        // Whatever is drawn later must lie over the menu's words.
        font.draw(frame, size);
    }

    pub fn card_under_pointer(&self, context: &AppContext) -> Option<usize> {
        self.layout.card_at(context.menu_input.pointer?)
    }

    pub fn handle_mouse(&mut self, context: &mut AppContext, event: &Event) -> Option<MenuResponse> {
        let before = context.menu_input.pointer;
        if let Event::CursorMoved(position) = *event {
            context.menu_input.pointer = Some(context.video.window_to_image(position));
        }
        let pointer = context.menu_input.pointer;
        let hovered =
            pointer.and_then(|position| self.layout.line_at(position)).filter(|&(row, _)| row < self.rows.len());
        match *event {
            // Only a small move selects. A long jump means that the window opened or grew under a still pointer.
            Event::CursorMoved(_) if before.zip(pointer).is_some_and(is_small_pointer_move) => {
                let (row, _) = hovered?;
                (std::mem::replace(&mut self.selected, row) != row).then_some(MenuResponse::SelectionMoved)
            }
            Event::Pressed(Button::Mouse(MouseButton::Left)) => {
                let (row, is_on_left) = hovered?;
                self.selected = row;
                match self.rows[row].action {
                    RowAction::Setting(key) => Some(MenuResponse::StepSetting(key, if is_on_left { -1 } else { 1 })),
                    _ => self.handle_key(MenuKey::Accept),
                }
            }
            Event::Pressed(Button::Mouse(MouseButton::Right)) => self.handle_key(MenuKey::Back),
            Event::Wheel(notches) if notches != 0.0 => {
                let last = self.rows.len().checked_sub(1)?;
                self.selected = self.selected.saturating_add_signed(-notches.signum() as isize).min(last);
                Some(MenuResponse::SelectionMoved)
            }
            _ => None,
        }
    }

    pub fn handle_key(&mut self, key: MenuKey) -> Option<MenuResponse> {
        let action = self.rows.get(self.selected)?.action.clone();
        let count = self.rows.len();
        Some(match (key, action, &self.page) {
            (MenuKey::Up | MenuKey::Down, ..) => {
                self.selected = (self.selected + if key == MenuKey::Up { count - 1 } else { 1 }) % count;
                MenuResponse::SelectionMoved
            }
            (MenuKey::Left, RowAction::Setting(key), _) => MenuResponse::StepSetting(key, -1),
            (MenuKey::Accept, RowAction::Setting(_), Page::Launcher) => MenuResponse::Run(MenuAction::Launch),
            (MenuKey::Right | MenuKey::Accept, RowAction::Setting(key), _) => MenuResponse::StepSetting(key, 1),
            (MenuKey::Accept, RowAction::Bind(command), _) => MenuResponse::Bind(command),
            (MenuKey::Clear, RowAction::Bind(command), _) => MenuResponse::ClearBinding(command),
            (MenuKey::Accept, RowAction::Open(page), _) => MenuResponse::Open(page),
            (MenuKey::Accept, RowAction::Run(action), _) => MenuResponse::Run(action),
            (MenuKey::Back, _, Page::Launcher) => MenuResponse::Run(MenuAction::Quit),
            (MenuKey::Back, _, Page::ConfirmDisplay { .. }) => MenuResponse::Run(MenuAction::RevertDisplay),
            (MenuKey::Back, _, Page::Title) => {
                self.selected = count - 1;
                MenuResponse::SelectionMoved
            }
            (MenuKey::Back, ..) | (MenuKey::Accept, RowAction::Close, _) => MenuResponse::Close,
            _ => return None,
        })
    }
}
