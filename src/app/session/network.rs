//! Runs the current game's ticks through the network, and keeps those that the host has confirmed.

use super::Session;
use crate::app::context::AppContext;
use crate::app::records;
use crate::input::Input;
use crate::net::ConfirmedTick;
use anyhow::Result;

/// Runs one tick, if the network allows one. A tick that is not `is_heard` is one of many that make up for a stall.
pub fn advance_network(context: &mut AppContext, input: Input, is_heard: bool) -> Result<()> {
    let Some(Session { play, network: Some(network), captions, .. }) = &mut context.session else { return Ok(()) };
    let confirmed = network.advance(play, input, &mut |play, is_new| {
        let listener = play.game.camera().eye;
        let caption = |sound: &_| {
            if context.settings_file.current.captions {
                captions.add(sound, listener, context.now);
            }
        };
        if is_new {
            play.game.update_view();
        }
        match is_new {
            _ if !is_heard => {}
            true => context.sounds.play_tick(play, caption),
            false => context.sounds.play_events(play, caption),
        }
    });
    confirmed.into_iter().try_for_each(|tick| keep(context, tick))
}

fn keep(context: &mut AppContext, tick: ConfirmedTick) -> Result<()> {
    if let Some(exit) = tick.exit {
        context.session().pending_exit = Some((exit, tick.inputs));
        return super::follow_pending_exit(context);
    }
    // A finish that is only a guess must set no record.
    if tick.is_completed == context.session().play.game.is_completed() {
        records::keep_if_finished(context);
    }
    super::record_tick(context, tick.inputs)
}

/// Leaves the network's game, if there is one. The game then stands where its demo ends.
pub fn leave_network(context: &mut AppContext) {
    let Some(session) = &mut context.session else { return };
    let last_ticks = session
        .network
        .take()
        .map(|network| network.leave(&mut session.play, context.config.loader.vfs))
        .unwrap_or_default();
    if let Err(error) = last_ticks.into_iter().try_for_each(|tick| keep(context, tick)) {
        context.report_error(&error);
    }
}
