//! The current game, with the recording and the trace that follow it.

mod level_change;
mod network;

pub use level_change::{begin_level_change, follow_pending_exit, show_new_level};
pub use network::{advance_network, leave_network};

use super::captions::Captions;
use super::context::AppContext;
use super::menu::Page;
use super::records;
use super::save_load::{self, Autosave};
use super::screen::{Screen, Transition};
use super::screens::{OpeningScreen, PlayingScreen, SplitScreen, load_then};
use crate::files::PendingFile;
use crate::game::{GameConfig, PendingGame, Playthrough, ResourceOwner, TakenExit};
use crate::input::{Actions, Cheat, TickInputs};
use crate::net::NetGame;
use crate::persist::SaveSlot;
use crate::replay::{DemoRecorder, RunLog, TraceWriter};
use crate::rules::campaign::PlayerId;
use anyhow::Result;

/// Who gives the game its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionRole {
    Player,
    /// People in a game of several, at this screen or over a network.
    Together,
    /// The bot, behind a title screen.
    Title,
    /// A person on the guided tour of classic.
    Tour,
    /// A demo that was picked in the menus.
    Demo,
    /// A demo or the bot that the command line asked for. The program ends with it.
    Command,
}

pub struct Session {
    pub play: Playthrough,
    pub role: SessionRole,
    pub autosave: Autosave,
    pub recorder: Option<DemoRecorder>,
    pub run: RunLog,
    /// `None` unless the game is being played over a network.
    pub network: Option<NetGame>,
    /// The record to show with the results of the level that has been finished.
    pub record_text: Option<String>,
    pub captions: Captions,
    /// The cheats that wait to be run, each in a tick of its own, so that a demo holds them.
    pub pending_cheats: Vec<Cheat>,
    trace: Option<TraceWriter>,
    /// The exit that the last tick took, with that tick's input. The frame follows it once the tick is over.
    pending_exit: Option<(TakenExit, TickInputs)>,
}

/// How a game is to be run, once it has loaded.
pub struct SessionPlan {
    pub role: SessionRole,
    pub screen: Box<dyn Screen>,
    pub recorder: Option<DemoRecorder>,
    pub trace_file: Option<PendingFile>,
    pub network: Option<NetGame>,
    /// The level's opening comes first, if it has one.
    pub has_opening: bool,
}

impl SessionPlan {
    pub fn new(role: SessionRole, screen: impl Screen) -> Self {
        Self { role, screen: Box::new(screen), recorder: None, trace_file: None, network: None, has_opening: false }
    }

    /// For a game that people play at this screen, alone or together.
    pub fn for_people(config: GameConfig) -> Self {
        match config.multiplayer {
            Some(_) => Self::new(SessionRole::Together, SplitScreen),
            None => Self::new(SessionRole::Player, PlayingScreen::default()),
        }
    }
}

impl Session {
    /// Whether people play a game that can be saved.
    pub fn has_saves(&self) -> bool {
        matches!(self.role, SessionRole::Player | SessionRole::Together) && !self.play.config.is_in_arena()
    }

    pub fn finish_recording(&mut self) -> Result<()> {
        self.recorder.take().map_or(Ok(()), |recorder| recorder.finish(&self.play))
    }

    pub fn finish_trace(&mut self) -> Result<()> {
        self.trace.take().map_or(Ok(()), TraceWriter::finish)
    }
}

/// Adds a tick that has taken effect to the recording and the trace.
fn record_tick(context: &mut AppContext, inputs: TickInputs) -> Result<()> {
    let frames_drawn = context.renderer.frames_drawn;
    let Session { play, role, recorder, run, trace, .. } = context.session();
    if *role == SessionRole::Player {
        run.push(inputs[0]);
    }
    let recorded = recorder.as_mut().map(|recorder| recorder.push(&inputs, play));
    trace.as_mut().map_or(Ok(()), |trace| trace.write_row(play, frames_drawn))?;
    if let Some(Err(error)) = recorded {
        context.report_error(&error);
    }
    Ok(())
}

/// Ends the recording, if there is one, and tells the player.
pub fn end_recording(context: &mut AppContext) {
    let Some(session) = &mut context.session else { return };
    let Some(path) = session.recorder.as_ref().map(|recorder| recorder.path().to_owned()) else { return };
    match session.finish_recording() {
        Ok(()) => {
            context.config.loader.log.warn(format_args!("{}: the recording has ended", path.display()));
            context.show_toast(context.language().format("toast-recording-ended", &[("file", &path.display())]));
        }
        Err(error) => context.report_error(&error),
    }
}

/// Loads a game, and then gives up the current one for it. If it fails to load, the current one goes on.
pub fn start_game(context: &mut AppContext, game: PendingGame, plan: SessionPlan) -> Result<()> {
    load_then(context, game.loading, |context, play| {
        let started = play.and_then(|play| replace_session(context, play, plan));
        context.show_error_or_propagate(started)
    })
}

fn replace_session(context: &mut AppContext, mut play: Playthrough, plan: SessionPlan) -> Result<()> {
    let loader = context.config.loader;
    let has_opening = plan.has_opening && play.game.show_opening(Some(0));
    let sounds = context.sounds.read(&play, loader.vfs, loader.log)?;
    play.game.show_opening(None);
    let trace = plan.trace_file.map(|file| TraceWriter::start(file, &play)).transpose()?;
    leave_network(context);
    // A game that gives way to one of its own saves has been given up on purpose.
    let leaving_slot = |play| SaveSlot::on_leaving(play, loader.home);
    if play.ticks() == 0 || context.session.as_ref().is_some_and(|old| leaving_slot(&old.play) != leaving_slot(&play)) {
        save_load::autosave_on_leaving(context);
    }
    context.apply_settings();
    if plan.role == SessionRole::Title {
        play.game.start_attract_mode();
    }
    context.renderer.start_game(&mut play, &mut context.video, loader.vfs, loader.log)?;
    context.sounds.replace(sounds);
    end_recording(context);
    match &mut context.session {
        Some(old) => {
            if let Err(error) = old.finish_trace() {
                context.report_error(&error);
            }
        }
        None => {
            context.first_game_started_at = context.clock.now();
            context.quit_at_tick = context.config.tick_limit.map(|limit| play.ticks().saturating_add(limit));
        }
    }
    if let Some(recorder) = plan.recorder.as_ref().filter(|_| context.session.is_some()) {
        context.show_toast(context.language().format("toast-recording", &[("file", &recorder.path().display())]));
    }
    let autosave = Autosave::new(&play, plan.network.as_ref().is_none_or(NetGame::is_host));
    if let Some(config) =
        play.config.multiplayer.filter(|_| plan.role == SessionRole::Together && plan.network.is_none())
    {
        play.watch((0..config.people).map(PlayerId).collect());
    }
    context.together.controls.set_player_count(play.seats().local.len());
    context.renderer.params.split = Default::default();
    context.session = Some(Session {
        run: RunLog::begin(&play),
        record_text: None,
        captions: Captions::default(),
        play,
        role: plan.role,
        autosave,
        recorder: plan.recorder,
        network: plan.network,
        pending_cheats: Vec::new(),
        trace,
        pending_exit: None,
    });
    show_game_screen(context, if has_opening { Box::<OpeningScreen>::default() } else { plan.screen });
    save_load::autosave_at_level_start(context);
    context.session().play.game.show_opening(has_opening.then_some(0));
    Ok(())
}

/// Clears the stack for a game that has just begun, or has been put at another moment by a save.
pub fn show_game_screen(context: &mut AppContext, screen: Box<dyn Screen>) {
    context.session().play.game.show_opening(None);
    context.controls.has_puppet = context.session().play.config.has_puppet;
    context.controls.clear_toggles();
    context.needs_clock_reset = true;
    context.transitions.push(Transition::ReplaceAll(screen));
    if context.role() == Some(SessionRole::Title) {
        context.open_menu(Page::Title);
    }
    if context.display.previous.is_some() {
        context.open_menu(Page::confirm_display(context.clock.now()));
    }
}

/// Loads the game's view again, if another screen has used the device or a setting has made it stale.
pub fn load_game_resources(context: &mut AppContext) -> Result<()> {
    match &mut context.session {
        Some(session) if context.renderer.owner != Some(ResourceOwner::Game) => {
            context.needs_clock_reset = true;
            context.renderer.load_game(&mut session.play, &mut context.video, context.config.loader.vfs)
        }
        _ => Ok(()),
    }
}

/// Runs one tick of the game, and passes its events to the view and the sound. Returns whether it took an exit.
pub fn tick(context: &mut AppContext, inputs: impl Into<TickInputs>, follows_a_draw: bool) -> Result<bool> {
    let mut inputs = inputs.into();
    if context.config.emulates_2002 && !follows_a_draw {
        inputs[0].held |= Actions::UNDRAWN;
    }
    let Some(session) = &mut context.session else { return Ok(false) };
    if let Some(exit) = session.play.tick(&inputs) {
        session.pending_exit = Some((exit, inputs));
        return Ok(true);
    }
    session.play.game.update_view();
    let listener = session.play.game.camera().eye;
    context.sounds.play_tick(&mut session.play, |sound| {
        if context.settings_file.current.captions {
            session.captions.add(sound, listener, context.now);
        }
    });
    record_tick(context, inputs)?;
    records::keep_if_finished(context);
    Ok(false)
}
