//! Carries out what the menus ask for.

use super::context::AppContext;
use super::menu::{MenuAction, Page, TogetherPage};
use super::screen::Transition;
use super::screens::{DemoScreen, PlayingScreen, TitleScreen, TourScreen};
use super::session::{self, SessionPlan, SessionRole};
use super::{display_change, level_watch, save_load, together, tour};
use crate::content::LevelName;
use crate::files;
use crate::game::{GAMES, GameInfo, GameRequest, Ghost, LevelFile, PendingGame};
use crate::input::{Actions, Difficulty, InputCommand, Mode};
use crate::replay::{DemoFile, DemoRecorder};
use crate::settings::Bindings;
use anyhow::Result;
use std::path::Path;

/// Runs a menu action. Fails only if the device does: any other error is shown, and the current game goes on.
pub fn run(context: &mut AppContext, action: MenuAction) -> Result<()> {
    let outcome = try_run(context, action);
    context.show_error_or_propagate(outcome)
}

fn try_run(context: &mut AppContext, action: MenuAction) -> Result<()> {
    match action {
        MenuAction::Play(level, mode) => play_level(context, level, mode, None)?,
        MenuAction::PlayPath(path) => play_level(context, LevelName::at(&path)?, None, None)?,
        MenuAction::RestartLevel => {
            let play = &context.session().play;
            let (level, mode) = (play.level.clone(), play.config.mode);
            let game = open_game(context, level, Some(mode))?;
            session::start_game(context, game, SessionPlan::new(SessionRole::Player, PlayingScreen::default()))?;
        }
        MenuAction::ReloadLevel => {
            context.transitions.push(Transition::CloseOverlays);
            level_watch::reload(context);
        }
        MenuAction::ToggleWatch => context.watch.is_on ^= true,
        MenuAction::Preview => {
            context.transitions.push(Transition::CloseOverlays);
            context.session().play.game.run_command(InputCommand::Preview);
        }
        MenuAction::ResetPlayer => {
            context.transitions.push(Transition::CloseOverlays);
            context.controls.tap(Actions::RESET);
        }
        MenuAction::Load(slot) if slot.read(context.config.loader.home)?.config.multiplayer.is_some() => {
            context.open_menu(Page::Together(TogetherPage::Resume(slot)))
        }
        MenuAction::Load(slot) => save_load::load(context, &slot)?,
        MenuAction::Save(slot) => {
            save_load::save(context, &slot)?;
            context.transitions.push(Transition::CloseOverlays);
            context.show_toast(context.text("toast-saved"));
        }
        MenuAction::PlayDemo(path) => {
            let file = DemoFile::open(&context.config.loader, &path, None, Difficulty::default())?;
            session::start_game(context, file.game, SessionPlan::new(SessionRole::Demo, DemoScreen::new(file.demo)))?;
        }
        MenuAction::Race(path) => {
            let DemoFile { demo, game, .. } =
                DemoFile::open(&context.config.loader, &path, None, Difficulty::default())?;
            let game = game.then(move |play| Ghost::trace(play, &demo).map(|ghost| play.ghost = Some(ghost)));
            session::start_game(context, game, SessionPlan::new(SessionRole::Player, PlayingScreen::default()))?;
        }
        MenuAction::Tour(stage) => {
            let game = tour::open_stage(&context.config.loader, stage)?;
            session::start_game(context, game, SessionPlan::new(SessionRole::Tour, TourScreen::new(stage)))?;
        }
        MenuAction::Together(action) => together::run(context, action)?,
        MenuAction::StartRecording => start_recording(context)?,
        MenuAction::StopRecording => session::end_recording(context),
        MenuAction::ToTitle => {
            let info = context.session().play.info();
            show_title(context, if info.title_screen.is_some() { info } else { GAMES[0] })?;
        }
        MenuAction::ApplyDisplay => display_change::apply_pending(context)?,
        MenuAction::KeepDisplay => display_change::confirm(context),
        MenuAction::RevertDisplay => display_change::revert(context)?,
        MenuAction::SpeedUp => display_change::apply_speed_up(context)?,
        MenuAction::ResetKeys => context.change_settings(|settings| settings.bindings = Bindings::default()),
        MenuAction::Quit => context.is_quitting = true,
        MenuAction::Launch => start_chosen_game(context)?,
    }
    Ok(())
}

/// Plays a level, a mod or a demo that has been dropped on the window.
pub fn open_dropped_file(context: &mut AppContext, path: &Path) -> Result<()> {
    let is_a_demo = files::has_extension(path, "demo");
    run(context, if is_a_demo { MenuAction::PlayDemo(path.into()) } else { MenuAction::PlayPath(path.into()) })
}

/// Starts the game that the settings name, at its title screen if it has one.
pub fn start_chosen_game(context: &mut AppContext) -> Result<()> {
    show_title(context, context.settings().mode.info())
}

fn show_title(context: &mut AppContext, info: &GameInfo) -> Result<()> {
    let Some(title_screen) = &info.title_screen else {
        return play_level(context, info.first_level(context.config.loader.vfs.rules), Some(info.mode), None);
    };
    let game = open_game(context, LevelName::Listed(title_screen.level.into()), Some(info.mode))?;
    session::start_game(context, game, SessionPlan::new(SessionRole::Title, TitleScreen))
}

fn open_game(context: &AppContext, level: LevelName, mode: Option<Mode>) -> Result<PendingGame> {
    let loader = &context.config.loader;
    let difficulty = context.settings().difficulty;
    let request = GameRequest::new(level, mode, loader.vfs.rules, difficulty);
    PendingGame::open(loader, &request, LevelFile::Named)
}

fn play_level(
    context: &mut AppContext,
    level: LevelName,
    mode: Option<Mode>,
    recorder: Option<DemoRecorder>,
) -> Result<()> {
    let game = open_game(context, level, mode)?;
    let plan = SessionPlan {
        has_opening: recorder.is_none(),
        recorder,
        ..SessionPlan::new(SessionRole::Player, PlayingScreen::default())
    };
    session::start_game(context, game, plan)
}

/// A demo starts at a level's beginning, so the level starts again.
fn start_recording(context: &mut AppContext) -> Result<()> {
    let play = &context.session().play;
    let level = play.level.clone();
    let mode = play.config.mode;
    let path = files::dated_path(&context.config.loader.home.demos_folder(), "demo")?;
    let recorder = DemoRecorder::start(&path, &level)?;
    play_level(context, level, Some(mode), Some(recorder))
}
