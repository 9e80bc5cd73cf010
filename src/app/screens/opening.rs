//! The cutscene before a new game. The rules stand still until it has ended, or a button has skipped it.

use super::{PlayingScreen, game_screen, is_escape};
use crate::app::context::AppContext;
use crate::app::screen::{Activity, Screen};
use crate::app::session;
use crate::device::Size;
use crate::input::{Actions, InputCommand};
use crate::platform::Event;
use anyhow::Result;

#[derive(Default)]
pub struct OpeningScreen {
    tick: u32,
    has_ended: bool,
}

impl OpeningScreen {
    fn end(&mut self, context: &mut AppContext) {
        if !std::mem::replace(&mut self.has_ended, true) {
            session::show_game_screen(context, Box::<PlayingScreen>::default());
        }
    }
}

impl Screen for OpeningScreen {
    fn activity(&self, context: &AppContext, is_covered: bool) -> Activity {
        game_screen::activity(context, is_covered || !context.has_focus, 1.0)
    }

    fn captures_mouse(&self) -> bool {
        true
    }

    fn refresh(&mut self, context: &mut AppContext) {
        game_screen::name_buttons(context);
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        let skips = |button| {
            let commands = game_screen::commands_for(context, button);
            [Actions::JUMP, Actions::FIRE].into_iter().any(|action| commands.contains(&InputCommand::Action(action)))
        };
        if is_escape(event) || matches!(*event, Event::Pressed(button) if skips(button)) {
            self.end(context);
            return Ok(());
        }
        game_screen::handle_global_event(context, event)
    }

    fn tick(&mut self, context: &mut AppContext, _: bool) -> Result<()> {
        self.tick += 1;
        let Some(session) = context.session.as_mut().filter(|_| !self.has_ended) else { return Ok(()) };
        if session.play.game.show_opening(Some(self.tick)) {
            context.sounds.play_tick(&mut session.play, |_| {});
        } else {
            self.end(context);
        }
        Ok(())
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        session::load_game_resources(context)
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, has_hud: bool) {
        game_screen::draw(context, size, has_hud);
    }
}
