//! A title screen: the bot plays a level behind the main menu.

use super::game_screen;
use crate::app::context::AppContext;
use crate::app::screen::{Activity, Screen};
use crate::app::session;
use crate::device::Size;
use crate::game::BotOptions;
use crate::platform::Event;
use anyhow::Result;

pub struct TitleScreen;

impl Screen for TitleScreen {
    fn activity(&self, context: &AppContext, _: bool) -> Activity {
        game_screen::activity(context, !context.has_focus, 1.0)
    }

    /// The main menu lies on this screen at all times, and gets the events.
    fn handle_event(&mut self, _: &mut AppContext, _: &Event) -> Result<()> {
        Ok(())
    }

    fn tick(&mut self, context: &mut AppContext, follows_a_draw: bool) -> Result<()> {
        let game = &mut context.session().play.game;
        let Some(input) = game.bot_input(BotOptions::default()) else {
            game.start_attract_mode();
            game.reset_view();
            return Ok(());
        };
        session::tick(context, input, follows_a_draw).map(drop)
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        session::load_game_resources(context)
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, _: bool) {
        game_screen::draw(context, size, false);
    }
}
