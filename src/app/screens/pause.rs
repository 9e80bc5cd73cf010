//! The pause that the Pause key gives, with no menu.

use super::{game_screen, is_escape};
use crate::app::context::AppContext;
use crate::app::screen::{Screen, Transition};
use crate::device::Size;
use crate::input::{Button, InputCommand};
use crate::platform::Event;
use anyhow::Result;

pub struct PauseScreen;

impl Screen for PauseScreen {
    fn is_overlay(&self) -> bool {
        true
    }

    fn hides_hud(&self) -> bool {
        false
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        let resumes = |button| {
            !(matches!(button, Button::Key(_)) || button.is_on_wheel())
                || game_screen::commands_for(context, button).contains(&InputCommand::Pause)
        };
        match *event {
            _ if is_escape(event) => {
                context.transitions.push(Transition::Pop);
                game_screen::open_pause_menu(context);
            }
            Event::Pressed(button) if resumes(button) => context.transitions.push(Transition::Pop),
            _ => game_screen::handle_event(context, event)?,
        }
        Ok(())
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        game_screen::draw_pause_banner(context, size);
    }
}
