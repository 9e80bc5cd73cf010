//! The console, over a game that it pauses.

use super::{game_screen, is_escape};
use crate::app::console;
use crate::app::context::AppContext;
use crate::app::screen::{Screen, Transition};
use crate::device::Size;
use crate::input::{Button, InputCommand, Key};
use crate::platform::Event;
use crate::view::LineKind;
use anyhow::Result;

const LINES_PER_PAGE: isize = 5;

pub struct ConsoleScreen {
    /// The last event typed a character, which is taken back if its key closes the console.
    has_just_typed: bool,
}

impl ConsoleScreen {
    pub fn open(context: &mut AppContext) {
        if context.console.lines.is_empty() {
            context.console.print(LineKind::Answer, context.text("console-welcome"));
        }
        context.toast.clear();
        context.push_screen(Self { has_just_typed: false });
    }
}

impl Screen for ConsoleScreen {
    fn is_overlay(&self) -> bool {
        true
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        let has_just_typed = std::mem::replace(&mut self.has_just_typed, matches!(event, Event::Typed(_)));
        let is_own_key = matches!(*event, Event::Pressed(button) if game_screen::commands_for(context, button).contains(&InputCommand::Console));
        context.needs_redraw |= matches!(event, Event::Typed(_) | Event::Pressed(_) | Event::Wheel(_));
        let console = &mut context.console;
        match *event {
            _ if is_own_key || is_escape(event) => {
                if is_own_key && has_just_typed {
                    console.delete_before();
                }
                context.transitions.push(Transition::Pop);
            }
            Event::Typed(Event::BACKSPACE) => console.delete_before(),
            Event::Typed(character) => console.insert(character),
            Event::Wheel(notches) => console.scroll_back(notches.round() as isize),
            Event::Pressed(Button::Key(key)) if !has_just_typed => match key {
                Key::Enter | Key::NumpadEnter => {
                    let line = console.submit();
                    console::run(context, &line)?;
                }
                Key::Tab => console::complete(context),
                Key::ArrowUp => console.recall(1),
                Key::ArrowDown => console.recall(-1),
                Key::ArrowLeft => console.move_cursor(-1),
                Key::ArrowRight => console.move_cursor(1),
                Key::Home => console.move_cursor(isize::MIN),
                Key::End => console.move_cursor(isize::MAX),
                Key::Delete => console.delete_after(),
                Key::PageUp => console.scroll_back(LINES_PER_PAGE),
                Key::PageDown => console.scroll_back(-LINES_PER_PAGE),
                _ => game_screen::handle_global_event(context, event)?,
            },
            Event::FileDropped(_) => game_screen::handle_global_event(context, event)?,
            _ => {}
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        let renderer = &mut context.renderer;
        context.console.view().draw(&mut renderer.frame, size, &mut renderer.font, &renderer.params.options);
    }
}
