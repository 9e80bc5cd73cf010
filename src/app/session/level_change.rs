//! Takes the current game into another level, by way of the loading screen.

use super::SessionRole;
use crate::app::context::AppContext;
use crate::app::save_load;
use crate::app::screen::Transition;
use crate::app::screens::load_then;
use crate::app::sound_player::LevelSoundNames;
use crate::game::LevelChange;
use crate::input::TickInputs;
use crate::replay::RunLog;
use anyhow::Result;

/// The tick that took the exit is recorded only if the exit leads anywhere or ends the game.
pub fn follow_pending_exit(context: &mut AppContext) -> Result<()> {
    let Some((exit, input)) = context.session.as_mut().and_then(|session| session.pending_exit.take()) else {
        return Ok(());
    };
    let vfs = context.config.loader.vfs;
    let Some(change) = context.session().play.follow_exit(exit, vfs).transpose() else {
        return super::record_tick(context, input);
    };
    save_load::autosave_at_intermission(context);
    begin_level_change(context, change, Some(input))
}

/// Loads the level and enters it. If that fails or is cancelled, the game stays where it is.
pub fn begin_level_change(
    context: &mut AppContext,
    change: Result<LevelChange>,
    input: Option<TickInputs>,
) -> Result<()> {
    let loader = context.config.loader;
    let playing = LevelSoundNames::of(&context.session().play);
    let loading = match change.and_then(|change| context.session().play.open_level(change, &loader)) {
        Ok(loading) => loading,
        Err(error) => return show_error_or_propagate(context, Err(error)),
    };
    load_then(context, loading, move |context, loaded| {
        let entered = loaded.and_then(|loaded| {
            context.session().play.enter_level(loaded)?;
            input.map_or(Ok(()), |input| super::record_tick(context, input))?;
            show_new_level(context, &playing)?;
            save_load::autosave_at_level_start(context);
            Ok(())
        });
        show_error_or_propagate(context, entered)
    })
}

/// A command's demo or bot has nobody to show an error to.
fn show_error_or_propagate(context: &mut AppContext, outcome: Result<()>) -> Result<()> {
    if context.role() == Some(SessionRole::Command) { outcome } else { context.show_error_or_propagate(outcome) }
}

/// Loads the view of a level that has just been entered or read again, and its sounds unless those are playing.
pub fn show_new_level(context: &mut AppContext, playing: &LevelSoundNames) -> Result<()> {
    let session = context.session();
    session.run = RunLog::begin(&session.play);
    session.record_text = None;
    context.renderer.owner = None;
    context.renderer.params.frozen_camera = None;
    super::load_game_resources(context)?;
    if let Some(session) = context.session.as_ref().filter(|session| LevelSoundNames::of(&session.play) != *playing) {
        let sounds = context.sounds.read(&session.play, context.config.loader.vfs, context.config.loader.log)?;
        context.sounds.replace(sounds);
    }
    context.transitions.push(Transition::Refresh);
    Ok(())
}
