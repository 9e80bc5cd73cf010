//! A game over a network. It never pauses, as the others play on.

use super::{TextEntryScreen, TextField, game_screen, local_players};
use crate::app::context::AppContext;
use crate::app::pacing::Pace;
use crate::app::screen::{Activity, Screen};
use crate::app::session::{self, Session};
use crate::app::together::{self, NetworkPlan};
use crate::device::Size;
use crate::game::GameStatus;
use crate::input::{InputCommand, Mode};
use crate::net::{Ending, NetGame};
use crate::platform::Event;
use crate::view::StatusOverlay;
use anyhow::Result;

/// A machine that is less than this far behind runs a little faster. One that is further runs the ticks at once.
const CATCH_UP_TICKS: f64 = 40.0;
const MAX_CATCH_UP_TICKS_PER_FRAME: usize = 300;
const SPEED_PER_TICK_BEHIND: f64 = 0.015;
const MAX_SPEED_CHANGE: f64 = 0.3;

pub struct NetworkScreen {
    plan: NetworkPlan,
    speed: f32,
    has_begun: bool,
}

impl NetworkScreen {
    pub fn new(plan: NetworkPlan) -> Self {
        Self { plan, speed: 1.0, has_begun: false }
    }

    /// With no `ending`, the game has come to the end that its host set, or its next level was not loaded.
    fn end(&self, context: &mut AppContext, ending: Option<Ending>) -> Result<()> {
        session::leave_network(context);
        let id = match ending {
            None | Some(Ending::HostLeft) if self.plan.ends_program => {
                if let Some(ending) = ending {
                    context.config.loader.log.warn(ending);
                }
                context.is_quitting = true;
                return Ok(());
            }
            Some(ending) if self.plan.ends_program => return Err(ending.into()),
            None => "together-left",
            Some(Ending::HostLeft) => "together-host-left",
            Some(Ending::HostSilent) => "together-host-silent",
            Some(ending) => return together::show_ending(context, ending.to_string()),
        };
        together::show_ending(context, context.text(id).into())
    }

    fn advance(&self, context: &mut AppContext, is_heard: bool) -> Result<()> {
        let Some(Session { play, network: Some(network), .. }) = &mut context.session else { return Ok(()) };
        if !network.can_advance() {
            return Ok(());
        }
        let input = match self.plan.is_autoplay {
            true => network.bot_input(play).unwrap_or_default(),
            false => {
                Some(local_players::sample_input(context, 0)).filter(|_| !context.is_game_covered).unwrap_or_default()
            }
        };
        session::advance_network(context, input, is_heard)
    }
}

impl Screen for NetworkScreen {
    fn activity(&self, _: &AppContext, _: bool) -> Activity {
        Activity::Running(Pace { style: Mode::Campaign.info().pacing, speed: self.speed })
    }

    fn captures_mouse(&self) -> bool {
        !self.plan.is_autoplay
    }

    fn refresh(&mut self, context: &mut AppContext) {
        game_screen::name_buttons(context);
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        if matches!(*event, Event::Pressed(button) if game_screen::commands_for(context, button).contains(&InputCommand::Chat))
        {
            TextEntryScreen::open(context, TextField::Chat);
        }
        local_players::handle_event(context, event)
    }

    fn update(&mut self, context: &mut AppContext) -> Result<()> {
        let notices = context.network().map(NetGame::take_notices).unwrap_or_default();
        together::show_notices(context, &notices);
        let Some(Session { play, network: Some(game), .. }) = &mut context.session else { return Ok(()) };
        let has_failed_to_load =
            self.has_begun && game.is_between_rounds() && play.game.status() == GameStatus::Intermission;
        if game.is_finished(play) || has_failed_to_load || game.has_given_up(play) {
            return self.end(context, None);
        } else if let Some(ending) = game.ending() {
            return self.end(context, Some(ending));
        } else if game.is_between_rounds() {
            game.begin_round(play);
            self.has_begun = true;
        }
        let ticks_behind = |context: &AppContext| context.network().and_then(NetGame::ticks_behind).unwrap_or(0.0);
        if ticks_behind(context) > CATCH_UP_TICKS {
            for _ in 0..(ticks_behind(context) as usize).min(MAX_CATCH_UP_TICKS_PER_FRAME) {
                self.advance(context, false)?;
            }
            context.needs_clock_reset = true;
        }
        self.speed =
            1.0 + (ticks_behind(context) * SPEED_PER_TICK_BEHIND).clamp(-MAX_SPEED_CHANGE, MAX_SPEED_CHANGE) as f32;
        Ok(())
    }

    fn tick(&mut self, context: &mut AppContext, _: bool) -> Result<()> {
        self.advance(context, true)
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        session::load_game_resources(context)
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, has_hud: bool) {
        // A view that turned with the mouse while no tick ran would only swing back.
        let is_waiting = context.network().is_some_and(|game| game.ticks_behind().is_none());
        if is_waiting {
            context.together.controls.clear_pending();
        }
        local_players::draw(context, size, has_hud);
        if has_hud {
            let chat = context.together.chat.recent(context.now);
            let banner = is_waiting.then(|| [context.text("together-waiting"), context.text("together-waiting-help")]);
            context.renderer.draw_overlay(size, StatusOverlay { chat, banner, ..StatusOverlay::default() });
        }
    }
}
