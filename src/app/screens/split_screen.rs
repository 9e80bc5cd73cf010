//! A game of several with no network: one to four people at this screen, and any bots.

use super::{game_screen, local_players};
use crate::app::context::AppContext;
use crate::app::menu::Page;
use crate::app::screen::{Activity, Screen};
use crate::app::session;
use crate::device::Size;
use crate::input::TickInputs;
use crate::platform::Event;
use crate::view::StatusOverlay;
use anyhow::Result;

pub struct SplitScreen;

impl Screen for SplitScreen {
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
        if *event == Event::PadPlugged(false) {
            context.open_menu(Page::Pause);
        }
        local_players::handle_event(context, event)
    }

    fn tick(&mut self, context: &mut AppContext, follows_a_draw: bool) -> Result<()> {
        let count = context.together.controls.players.len();
        let people: TickInputs = (0..count).map(|player| local_players::sample_input(context, player)).collect();
        let inputs = context.session().play.with_bots(people.iter().copied());
        session::tick(context, inputs, follows_a_draw).map(drop)
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        session::load_game_resources(context)
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, has_hud: bool) {
        local_players::draw(context, size, has_hud);
        if has_hud && !context.has_focus {
            game_screen::draw_pause_banner(context, size);
        } else if let Some(player) =
            context.together.controls.player_without_device().filter(|_| has_hud && context.toast.text().is_none())
        {
            let text = context.language().format("together-needs-pad", &[("number", &(player + 1))]);
            context
                .renderer
                .draw_overlay(size, StatusOverlay { notification: Some(&text), ..StatusOverlay::default() });
        }
    }
}
