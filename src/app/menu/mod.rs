//! The menus: which page is open, what is on it, and what the player has picked.

mod lists;
mod names;
mod navigator;
mod pages;

pub use lists::SaveList;
pub use names::name_of;
pub use navigator::{Navigator, Stroke};
pub use pages::Facts;

use super::saves::Slot;
use crate::content::LevelName;
use crate::input::Command;
use crate::input::Mode;
use crate::platform::{Button, Event, MouseButton, Video};
use crate::settings::Name;
use crate::view::{Line, MenuLayout, Sheet};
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
    Capture(Command),
    /// Asks whether to keep the new display settings.
    Confirm,
    Message(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Dial(Name),
    Open(Page),
    Close,
    Do(Deed),
}

/// A request that the menu cannot carry out itself, and passes to the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Launch,
    Play(LevelName, Option<Mode>),
    Save(Slot),
    Load(Slot),
    Watch(PathBuf),
    Record,
    /// Sends Timeline's player back to the start, keeping the orders.
    Reset,
    Restart,
    ApplyDisplay,
    KeepDisplay,
    UndoDisplay,
    ResetKeys,
    SpeedUp,
    ToTitle,
    Quit,
}

pub enum Pick {
    Step(Name, i32),
    Clear(Command),
    Do(Deed),
    /// A page was opened or closed. `from` is the page that was closed, if any.
    Turned {
        from: Option<Page>,
    },
    Moved,
}

struct Row {
    line: Line,
    item: Item,
    note: String,
    picture: Option<usize>,
}

#[derive(Default)]
pub struct Menu {
    /// The open pages, each with the index of its selected row.
    stack: Vec<(Page, usize)>,
    rows: Vec<Row>,
    pub sheet: Sheet,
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
    pub fn point(&mut self, event: &Event, video: &Video) -> Option<Pick> {
        let before = self.pointer;
        if let Event::PointerAt(at) = *event {
            self.pointer = Some(video.in_picture(at));
        }
        let under = self.pointer.and_then(|at| self.layout.line_at(at)).filter(|&(line, _)| line < self.rows.len());
        let chosen = &mut self.stack.last_mut()?.1;
        match *event {
            // Only a small move selects. A long jump means that the window opened or grew under a still pointer.
            Event::PointerAt(_) if before.zip(self.pointer).is_some_and(is_a_small_move) => {
                (std::mem::replace(chosen, under?.0) != under?.0).then_some(Pick::Moved)
            }
            Event::Pressed(Button::Mouse(MouseButton::Left)) => {
                let (line, is_on_left) = under?;
                *chosen = line;
                match self.rows[line].item {
                    Item::Dial(name) => Some(Pick::Step(name, if is_on_left { -1 } else { 1 })),
                    _ => self.strike(Stroke::Accept),
                }
            }
            Event::Pressed(Button::Mouse(MouseButton::Right)) => self.strike(Stroke::Back),
            Event::Wheel(notches) if notches != 0.0 => {
                *chosen = chosen.saturating_add_signed(-notches.signum() as isize).min(self.rows.len().checked_sub(1)?);
                Some(Pick::Moved)
            }
            _ => None,
        }
    }

    pub fn forget_pointer(&mut self) {
        self.pointer = None;
    }

    pub fn strike(&mut self, stroke: Stroke) -> Option<Pick> {
        let (page, chosen) = self.stack.last_mut()?;
        let item = self.rows.get(*chosen)?.item.clone();
        let count = self.rows.len();
        Some(match (stroke, item) {
            (Stroke::Up | Stroke::Down, _) => {
                *chosen = (*chosen + if stroke == Stroke::Up { count - 1 } else { 1 }) % count;
                Pick::Moved
            }
            (Stroke::Left, Item::Dial(name)) => Pick::Step(name, -1),
            (Stroke::Accept, Item::Dial(_)) if *page == Page::Launcher => Pick::Do(Deed::Launch),
            (Stroke::Right | Stroke::Accept, Item::Dial(name)) => Pick::Step(name, 1),
            (Stroke::Clear, Item::Open(Page::Capture(command))) => Pick::Clear(command),
            (Stroke::Accept, Item::Open(next)) => {
                self.open(next);
                Pick::Turned { from: None }
            }
            (Stroke::Accept, Item::Do(deed)) => Pick::Do(deed),
            (Stroke::Back, _) if *page == Page::Launcher => Pick::Do(Deed::Quit),
            (Stroke::Back, _) if *page == Page::Confirm => Pick::Do(Deed::UndoDisplay),
            (Stroke::Back, _) if *page == Page::Title => {
                *chosen = count - 1;
                Pick::Moved
            }
            (Stroke::Back, _) | (Stroke::Accept, Item::Close) => Pick::Turned { from: self.close() },
            _ => return None,
        })
    }

    /// Rebuilds the open page's rows from the current state.
    pub fn rebuild(&mut self, facts: &mut Facts) {
        let Some((page, chosen)) = self.stack.last_mut() else { return };
        (self.sheet, self.rows) = facts.page(page);
        *chosen = (*chosen).min(self.rows.len().saturating_sub(1));
        self.sheet.chosen = *chosen;
        self.sheet.lines = self.rows.iter().map(|row| row.line.clone()).collect();
        if let Some(row) = self.rows.get(*chosen) {
            self.sheet.picture = row.picture.map(|place| (facts.canvas, SaveList::part_of_canvas(place)));
            if !row.note.is_empty() {
                self.sheet.note.clone_from(&row.note);
            }
        }
    }
}
