//! The console: what has been typed and answered. `docs/testing-levels.md` lists its commands.

mod commands;
mod completion;

pub use commands::run;
pub use completion::complete;

use crate::formats::text::printable;
use crate::view::{ConsoleLine, ConsoleView, LineKind};

const MAX_LINES: usize = 500;
const MAX_TYPED_BYTES: usize = 400;

#[derive(Default)]
pub struct Console {
    pub lines: Vec<ConsoleLine>,
    /// How many of the latest lines are scrolled out of sight.
    scroll: usize,
    /// The typed text before the cursor, and after it.
    before: String,
    after: String,
    /// The commands given so far, the latest last.
    history: Vec<String>,
    /// How many commands back the typed text was recalled from.
    recalled: usize,
}

impl Console {
    pub fn print(&mut self, kind: LineKind, text: &str) {
        self.lines.extend(text.lines().map(|line| ConsoleLine { kind, text: printable(line) }));
        self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
        self.scroll = 0;
    }

    pub fn clear(&mut self) {
        self.lines.clear();
        self.scroll = 0;
    }

    pub fn view(&self) -> ConsoleView<'_> {
        ConsoleView { lines: &self.lines[..self.lines.len() - self.scroll], typed: [&self.before, &self.after] }
    }

    pub fn scroll_back(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines).min(self.lines.len().saturating_sub(1));
    }

    pub fn insert(&mut self, character: char) {
        if self.before.len() + self.after.len() < MAX_TYPED_BYTES {
            self.before.push(character);
        }
    }

    pub fn delete_before(&mut self) {
        self.before.pop();
    }

    pub fn delete_after(&mut self) {
        self.after = self.after.chars().skip(1).collect();
    }

    /// Moves the cursor to the right by so many characters.
    pub fn move_cursor(&mut self, by: isize) {
        let index = self.before.chars().count().saturating_add_signed(by);
        let text = self.take_typed();
        self.before = text.chars().take(index).collect();
        self.after = text.chars().skip(index).collect();
    }

    /// Replaces the typed text with an earlier command, or with a later one if `by` is negative.
    pub fn recall(&mut self, by: isize) {
        self.recalled = self.recalled.saturating_add_signed(by).min(self.history.len());
        self.before = self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default();
        self.after.clear();
    }

    /// Takes the typed command, and adds it to the lines and the history.
    pub fn submit(&mut self) -> String {
        let command = self.take_typed().trim().to_owned();
        self.recalled = 0;
        if !command.is_empty() {
            self.print(LineKind::Command, &format!("> {command}"));
            self.history.retain(|earlier| *earlier != command);
            self.history.push(command.clone());
        }
        command
    }

    fn take_typed(&mut self) -> String {
        std::mem::take(&mut self.before) + &std::mem::take(&mut self.after)
    }
}
