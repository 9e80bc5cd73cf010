//! A game that a person plays.

use super::{game_screen, is_escape};
use crate::app::context::AppContext;
use crate::app::menu::Page;
use crate::app::screen::{Activity, Screen};
use crate::app::session;
use crate::app::sound_player::LevelSoundNames;
use crate::app::{MakerOptions, level_watch, save_load};
use crate::device::Size;
use crate::game::GameStatus;
use crate::input::{Actions, Button, Input, InputCommand};
use crate::persist::SaveSlot;
use crate::platform::Event;
use crate::replay::{MAX_REWIND_TICKS, RewindBuffer};
use crate::rules::campaign::MIN_INTERMISSION_TICKS;
use crate::stable_hash::StableHash;
use crate::view::StatusOverlay;
use anyhow::Result;
use std::time::Duration;

/// A rewind undoes this many ticks in the time of one.
const REWIND_SPEED: u64 = 2;
/// The world stops this many ticks after the player dies, or it would run on beyond what the rewind can undo.
const MAX_DEAD_TICKS: u32 = 200;
const FILE_POLL_INTERVAL: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct PlayingScreen {
    rewind: RewindBuffer,
    /// The ticks to take back before the next draw. Each step back replays from a checkpoint, so they are gathered.
    ticks_to_rewind: u64,
    is_rewinding: bool,
    next_file_poll_at: Duration,
    /// While the player is dead: the save to go back to, if there is one.
    save_after_death: Option<Option<SaveSlot>>,
    /// The start that the command line asked for, until it is carried out.
    start: Option<MakerOptions>,
    /// The level that the rewind's checkpoints are of.
    level_hash: Option<StableHash>,
}

impl PlayingScreen {
    pub fn new(start: MakerOptions) -> Self {
        Self { start: Some(start), ..Self::default() }
    }

    fn run_tick(&mut self, context: &mut AppContext, input: Input, follows_a_draw: bool) -> Result<()> {
        let play = &context.session().play;
        if play.info().has_rewind {
            self.rewind.record(play, input);
        }
        if session::tick(context, input, follows_a_draw)? {
            self.rewind = RewindBuffer::default();
        }
        Ok(())
    }

    fn run_pending_cheats(&mut self, context: &mut AppContext) -> Result<()> {
        let session = context.session();
        let start = self.start.take().unwrap_or_default().cheats(session.play.game.camera());
        for cheat in start.chain(std::mem::take(&mut session.pending_cheats)) {
            self.run_tick(context, Input { cheat: Some(cheat), ..Input::default() }, true)?;
            context.session().play.game.reset_view();
            context.needs_redraw = true;
        }
        Ok(())
    }

    fn handle_button(&mut self, context: &mut AppContext, button: Button) -> Result<()> {
        for command in game_screen::commands_for(context, button) {
            match command {
                InputCommand::QuickSave => save_load::quick_save(context),
                InputCommand::RaisedView => context.change_settings(|settings| settings.raised_view ^= true),
                InputCommand::Action(Actions::FIRE) => {
                    let status = context.session().play.game.status();
                    if let (GameStatus::Dead { ticks: MIN_INTERMISSION_TICKS.. }, Some(Some(slot))) =
                        (status, &self.save_after_death)
                    {
                        let loaded = save_load::load(context, slot);
                        return context.show_error_or_propagate(loaded);
                    }
                }
                command => context.session().play.game.run_command(command),
            }
        }
        Ok(())
    }

    fn sample_input(&self, context: &mut AppContext) -> Input {
        let play = &context.session().play;
        let info = play.info();
        let scope_fov = play.game.scope_fov();
        let is_playing = play.game.status() == GameStatus::Playing;
        let mut input = context.controls.sample_input(info, scope_fov, &context.settings_file.current);
        // A demo under rules 1 must stay one that release 0.1 can read.
        if !context.session().play.config.rules.ruleset().has_full_combat {
            input.held -= Actions::SINCE_RULES_2;
        }
        let options = context.renderer.params.options;
        context.session().play.game.adapt_input(&mut input, &options);
        let params = &mut context.renderer.params;
        if params.shows_map && info.has_automap && is_playing {
            params.map_view.take_input(&mut input);
        }
        // The rules would start the level again, where the button is to load the save.
        if params.can_reload && self.save_after_death.is_some() {
            input.held -= Actions::FIRE;
        }
        input
    }

    /// Looks for a save once at each death.
    fn update_save_after_death(&mut self, context: &mut AppContext) {
        let home = context.config.loader.home;
        let play = &context.session().play;
        let is_dead = matches!(play.game.status(), GameStatus::Dead { .. });
        self.save_after_death =
            is_dead.then(|| self.save_after_death.take().unwrap_or_else(|| SaveSlot::newest_within_level(play, home)));
        context.renderer.params.can_reload = matches!(self.save_after_death, Some(Some(_)));
    }

    fn apply_rewind(&mut self, context: &mut AppContext) {
        let ticks = std::mem::take(&mut self.ticks_to_rewind).min(self.rewind.available_ticks());
        if ticks > 0 {
            let session = context.session();
            self.rewind.step_back(&mut session.play, ticks);
            session.play.game.reset_view();
            session.run.go_back_to(&session.play);
            if let Some(recorder) = &mut session.recorder {
                recorder.drop_last_ticks(ticks);
            }
        }
    }

    fn reload_edited_level(context: &mut AppContext) -> Result<()> {
        let vfs = context.config.loader.vfs;
        let session = context.session();
        let play = &mut session.play;
        if !play.game.reload_if_edited(&vfs.with_rules(play.config.rules), &play.level)? {
            return Ok(());
        }
        let playing = LevelSoundNames::of(&context.session().play);
        context.show_toast(context.text("toast-level-reloaded"));
        // The demo so far belongs to the level as it was.
        session::end_recording(context);
        session::show_new_level(context, &playing)
    }

    /// Turns the view by what the mouse and the stick have done since the last tick.
    fn add_pending_look(context: &mut AppContext) {
        let scope_fov = context.session().play.game.scope_fov();
        let params = &mut context.renderer.params;
        params.pending_look =
            Some(context.controls.pending_look(scope_fov, &context.settings_file.current, params.tick_fraction));
    }
}

impl Screen for PlayingScreen {
    fn activity(&self, context: &AppContext, is_covered: bool) -> Activity {
        // An edit shows sooner if the compiler has all the cores.
        game_screen::activity(context, is_covered || !context.has_focus || context.watch.is_drafting(), 1.0)
    }

    fn captures_mouse(&self) -> bool {
        true
    }

    fn refresh(&mut self, context: &mut AppContext) {
        game_screen::name_buttons(context);
    }

    fn handle_event(&mut self, context: &mut AppContext, event: &Event) -> Result<()> {
        match *event {
            Event::Pressed(_) if context.session().play.game.status() == GameStatus::AwaitingRestart => {
                context.is_quitting |= is_escape(event);
                context.controls.tap(Actions::JUMP);
                return Ok(());
            }
            Event::Pressed(button) => {
                context.controls.handle_event(event, &context.settings_file.current);
                self.handle_button(context, button)?;
            }
            Event::PadPlugged(false) => context.open_menu(Page::Pause),
            _ => {}
        }
        game_screen::handle_event(context, event)
    }

    fn update(&mut self, context: &mut AppContext) -> Result<()> {
        self.apply_rewind(context);
        level_watch::update(context);
        let level_hash = Some(context.session().play.game.level_hash());
        if std::mem::replace(&mut self.level_hash, level_hash).is_some_and(|old| Some(old) != level_hash) {
            self.rewind = RewindBuffer::default();
        }
        self.run_pending_cheats(context)?;
        self.update_save_after_death(context);
        self.is_rewinding = context.session().play.info().has_rewind
            && context.controls.is_held(InputCommand::Rewind, context.settings());
        if context.now >= self.next_file_poll_at {
            self.next_file_poll_at = context.now + FILE_POLL_INTERVAL;
            if let Err(error) = Self::reload_edited_level(context) {
                context.report_error(&error);
            }
        }
        Ok(())
    }

    fn tick(&mut self, context: &mut AppContext, follows_a_draw: bool) -> Result<()> {
        let input = self.sample_input(context);
        if self.is_rewinding {
            self.ticks_to_rewind += REWIND_SPEED;
            return Ok(());
        }
        let play = &context.session().play;
        let is_long_dead = matches!(play.game.status(), GameStatus::Dead { ticks: MAX_DEAD_TICKS.. });
        if is_long_dead && self.rewind.last_input().is_some_and(|last| last.held == input.held) {
            return Ok(());
        }
        self.run_tick(context, input, follows_a_draw)
    }

    fn load_resources(&mut self, context: &mut AppContext) -> Result<()> {
        session::load_game_resources(context)
    }

    fn draw(&mut self, context: &mut AppContext, size: Size, has_hud: bool) {
        self.apply_rewind(context);
        if self.is_rewinding {
            context.renderer.params.tick_fraction = 1.0;
            context.renderer.params.pending_look = None;
        } else if !context.needs_clock_reset {
            Self::add_pending_look(context);
        }
        game_screen::draw(context, size, has_hud);
        if has_hud {
            game_screen::draw_record(context, size);
        }
        // A maker who watches from the editor wants to see the level.
        if has_hud && !context.has_focus && !context.watch.is_on {
            game_screen::draw_pause_banner(context, size);
        } else if has_hud && self.is_rewinding {
            let fraction = self.rewind.available_ticks() as f32 / MAX_REWIND_TICKS as f32;
            let progress = Some((context.text("status-rewinding"), fraction));
            context.renderer.draw_overlay(size, StatusOverlay { progress, ..StatusOverlay::default() });
        }
    }
}
