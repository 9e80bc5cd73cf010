//! The people at this screen in a game of several: their buttons, their inputs and their views.

use super::game_screen;
use crate::app::context::AppContext;
use crate::app::save_load;
use crate::device::Size;
use crate::game::GameStatus;
use crate::input::{Actions, GameType, Input, InputCommand};
use crate::platform::{Event, PadEvent};
use anyhow::Result;

pub fn handle_event(context: &mut AppContext, event: &Event) -> Result<()> {
    let is_press = matches!(event, Event::Pressed(_) | Event::OnPad(_, PadEvent::Pressed(_)));
    let pressed =
        is_press.then(|| context.together.controls.handle_event(event, &context.settings_file.current)).flatten();
    if let Some((player, button)) = pressed {
        for command in game_screen::commands_for(context, button) {
            match command {
                InputCommand::QuickSave => save_load::quick_save(context),
                // A game of several cannot be rewound, so the button is free.
                InputCommand::Rewind => context.together.controls.players[player].tap(Actions::REGROUP),
                InputCommand::Automap => context.renderer.params.split[player].shows_map ^= true,
                _ => {}
            }
        }
    }
    game_screen::handle_event(context, event)?;
    context.renderer.params.shows_map = context.renderer.params.split[0].shows_map;
    Ok(())
}

fn scope_fov(context: &mut AppContext, player: usize) -> Option<f32> {
    let play = &mut context.session().play;
    let id = play.seats().local[player];
    play.game.multiplayer()?.scope_fov_of(id)
}

pub fn sample_input(context: &mut AppContext, player: usize) -> Input {
    let scope_fov = scope_fov(context, player);
    let play = &context.session().play;
    let info = play.info();
    // In deathmatch, the map's button shows the scores.
    let has_map = play.game.status() == GameStatus::Playing
        && play.config.multiplayer.is_some_and(|config| config.game != GameType::Deathmatch);
    let mut input =
        context.together.controls.players[player].sample_input(info, scope_fov, &context.settings_file.current);
    let params = &mut context.renderer.params;
    if params.shows_map && has_map && context.together.controls.players.len() == 1 {
        params.map_view.take_input(&mut input);
    }
    input
}

/// Each view is turned by what its player has done since the last tick.
pub fn draw(context: &mut AppContext, size: Size, has_hud: bool) {
    for player in 0..context.together.controls.players.len() {
        let scope_fov = scope_fov(context, player);
        let params = &mut context.renderer.params;
        let look = context.together.controls.players[player].pending_look(
            scope_fov,
            &context.settings_file.current,
            params.tick_fraction,
        );
        params.split[player].pending_look = (!context.needs_clock_reset && !context.is_game_covered).then_some(look);
    }
    context.renderer.params.pending_look = context.renderer.params.split[0].pending_look;
    game_screen::draw(context, size, has_hud);
    if has_hud {
        game_screen::draw_record(context, size);
    }
}
