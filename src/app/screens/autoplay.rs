//! A game that the bot plays, for `niebla autoplay`.

use super::game_screen;
use crate::app::context::AppContext;
use crate::app::screen::{Activity, Screen};
use crate::app::session;
use crate::device::Size;
use crate::game::BotOptions;
use crate::platform::Event;
use anyhow::Result;

pub struct AutoplayScreen {
    pub bot: BotOptions,
}

impl Screen for AutoplayScreen {
    fn activity(&self, context: &AppContext, is_covered: bool) -> Activity {
        game_screen::activity(context, is_covered, 1.0)
    }

    fn refresh(&mut self, context: &mut AppContext) {
        game_screen::name_buttons(context);
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        game_screen::handle_event(context, event)
    }

    fn tick(&mut self, context: &mut AppContext, follows_a_draw: bool) -> Result<()> {
        match context.session().play.bot_input(self.bot) {
            Some(input) => _ = session::tick(context, input, follows_a_draw)?,
            None => context.is_quitting = true,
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
