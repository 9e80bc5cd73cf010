//! The page that waits for a button to bind to a command.

use super::is_escape;
use crate::app::context::AppContext;
use crate::app::menu::{Menu, MenuInput, Page};
use crate::app::screen::{Screen, Transition};
use crate::device::Size;
use crate::input::InputCommand;
use crate::platform::Event;
use anyhow::Result;
use std::time::Duration;

const TIMEOUT: Duration = Duration::from_secs(6);

pub struct BindButtonScreen {
    command: InputCommand,
    deadline: Duration,
    menu: Menu,
}

impl BindButtonScreen {
    pub fn new(command: InputCommand, now: Duration) -> Self {
        let deadline = now + TIMEOUT;
        Self { command, deadline, menu: Menu::new(Page::BindButton { command, deadline }) }
    }
}

impl Screen for BindButtonScreen {
    fn is_overlay(&self) -> bool {
        true
    }

    fn refresh(&mut self, context: &mut AppContext) {
        self.menu.rebuild(context);
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        // The wheel cannot be held.
        if let Event::Pressed(button) = *event
            && !(button.is_on_wheel() && self.command.needs_holding())
        {
            if !is_escape(event) {
                context.change_settings(|settings| settings.bindings.bind(self.command, button));
            }
            // An arrow key that has just been bound must not repeat on the page below.
            context.menu_input = MenuInput::default();
            context.transitions.push(Transition::Pop);
        }
        Ok(())
    }

    fn update(&mut self, context: &mut AppContext) -> Result<()> {
        if context.now >= self.deadline {
            context.transitions.push(Transition::Pop);
        } else {
            self.menu.update_countdown(context);
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        self.menu.draw(&mut context.renderer, size);
    }
}
