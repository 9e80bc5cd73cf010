//! A demo that is being watched. The menu keys pause it, set its speed and seek in it.

use super::game_screen;
use crate::app::context::AppContext;
use crate::app::menu::{MenuKey, button_name};
use crate::app::screen::{Activity, Screen};
use crate::app::session::{self, SessionRole};
use crate::device::Size;
use crate::formats::demo::Demo;
use crate::input::{Actions, GameTime, InputCommand, TICKS_PER_SECOND};
use crate::platform::Event;
use crate::replay::DemoPlayer;
use crate::rules::campaign::PlayerId;
use crate::view::StatusOverlay;
use anyhow::Result;
use std::time::Duration;

const SEEK_TICKS: u64 = 5 * TICKS_PER_SECOND as u64;
const BAR_DURATION: Duration = Duration::from_secs(3);

pub struct DemoScreen {
    player: DemoPlayer,
    /// The tick that a seek is on its way to, and the count of levels finished when it stopped to load one.
    seek: Option<(u64, usize)>,
    /// The count of ticks before the last tick, if that one took an exit.
    exit_tick: Option<u64>,
    /// `None` until the screen first comes to the top.
    bar_until: Option<Duration>,
}

impl DemoScreen {
    pub fn new(demo: Demo) -> Self {
        Self { player: DemoPlayer::new(demo), seek: None, exit_tick: None, bar_until: None }
    }

    fn seek_to(&mut self, context: &mut AppContext, target: u64) -> Result<()> {
        let vfs = context.config.loader.vfs;
        let play = &mut context.session().play;
        let change = self.player.seek(play, target, vfs).transpose();
        play.game.reset_view();
        self.seek = change.is_some().then_some((target, play.past_stats.len()));
        context.needs_redraw = true;
        context.needs_clock_reset = true;
        change.map_or(Ok(()), |change| session::begin_level_change(context, change, None))
    }
}

/// Says whose eyes a game of several is seen through, and how to change them.
fn watched_player(context: &mut AppContext) -> Option<String> {
    let language = context.language();
    let buttons = context.settings().bindings.buttons_for(InputCommand::Action(Actions::NEXT_WEAPON));
    let button = *buttons.iter().find(|button| button.is_on_pad() == context.uses_a_pad).or(buttons.first())?;
    let button = button_name(button, &mut context.video, language);
    let play = &context.session().play;
    let name = play.seats().name(play.seats().local[0], language);
    (play.config.player_count() > 1)
        .then(|| language.format("together-watching", &[("name", &name), ("button", &button)]))
}

impl Screen for DemoScreen {
    fn activity(&self, context: &AppContext, is_covered: bool) -> Activity {
        match self.seek {
            Some(_) => Activity::Busy { wants_draw: false },
            None => game_screen::activity(context, is_covered || self.player.is_paused, self.player.speed()),
        }
    }

    fn refresh(&mut self, context: &mut AppContext) {
        game_screen::name_buttons(context);
        // Only a demo from the menus starts with its bar, so that a command's frames hold nothing but the game.
        let duration = if context.role() == Some(SessionRole::Demo) { BAR_DURATION } else { Duration::ZERO };
        self.bar_until.get_or_insert(context.clock.now() + duration);
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        let next_player = InputCommand::Action(Actions::NEXT_WEAPON);
        match *event {
            Event::Pressed(button) if game_screen::commands_for(context, button).contains(&next_player) => {
                let play = &mut context.session().play;
                play.watch(vec![PlayerId((play.seats().local[0].0 + 1) % play.config.player_count() as u8)]);
                self.bar_until = Some(context.now + BAR_DURATION);
                context.needs_redraw = true;
                Ok(())
            }
            Event::Pressed(button) if MenuKey::from_button(button).is_some() && !super::is_escape(event) => Ok(()),
            _ => game_screen::handle_event(context, event),
        }
    }

    fn handle_menu_key(&mut self, context: &mut AppContext, key: MenuKey) -> Result<()> {
        self.bar_until = Some(context.now + BAR_DURATION);
        context.needs_redraw = true;
        context.needs_clock_reset = true;
        let ticks = self.seek.map_or(context.session().play.ticks(), |(target, _)| target);
        match key {
            MenuKey::Accept => self.player.is_paused ^= true,
            MenuKey::Up => self.player.change_speed(1),
            MenuKey::Down => self.player.change_speed(-1),
            MenuKey::Left => self.seek_to(context, ticks.saturating_sub(SEEK_TICKS))?,
            MenuKey::Right => self.seek_to(context, ticks + SEEK_TICKS)?,
            MenuKey::Back | MenuKey::Clear => {}
        }
        Ok(())
    }

    fn update(&mut self, context: &mut AppContext) -> Result<()> {
        match self.seek.take() {
            // A seek whose level did not load is given up.
            Some((target, finished_levels)) if finished_levels != context.session().play.past_stats.len() => {
                self.seek_to(context, target)
            }
            _ => Ok(()),
        }
    }

    fn tick(&mut self, context: &mut AppContext, follows_a_draw: bool) -> Result<()> {
        let play = &context.session().play;
        let ticks = play.ticks();
        // A level change that failed or was cancelled has undone its tick, which would only ask for it again.
        let is_stuck = self.exit_tick.take() == Some(ticks);
        match self.player.next_input(play).filter(|_| !is_stuck) {
            Some(input) => self.exit_tick = session::tick(context, input, follows_a_draw)?.then_some(ticks),
            None => {
                self.player.is_paused = true;
                game_screen::open_pause_menu(context);
            }
        }
        Ok(())
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        session::load_game_resources(context)
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, has_hud: bool) {
        game_screen::draw(context, size, has_hud);
        if has_hud && (self.player.is_paused || self.bar_until.is_some_and(|end| context.now < end)) {
            let ticks = context.session().play.ticks();
            let length = self.player.length_ticks();
            let text = context.language().format(
                "status-demo",
                &[("time", &GameTime(ticks)), ("length", &GameTime(length)), ("speed", &self.player.speed())],
            );
            let progress = Some((text.as_str(), ticks as f32 / length.max(1) as f32));
            let watched = watched_player(context);
            context.renderer.draw_overlay(
                size,
                StatusOverlay { progress, notification: watched.as_deref(), ..StatusOverlay::default() },
            );
        }
    }
}
