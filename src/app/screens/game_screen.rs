//! What the screens that show a game have in common: their pace, their drawing and their keys.

use super::console::ConsoleScreen;
use super::is_escape;
use super::pause::PauseScreen;
use crate::app::context::AppContext;
use crate::app::menu::{Page, button_name};
use crate::app::pacing::Pace;
use crate::app::screen::Activity;
use crate::app::session::{self, SessionRole};
use crate::app::{menu_actions, save_load};
use crate::device::Size;
use crate::files;
use crate::input::{Button, InputCommand, PadButton};
use crate::platform::Event;
use crate::view::StatusOverlay;
use anyhow::{Context, Result};

/// The game runs at its own pace, unless `is_stopped` or the window is changing its size.
pub fn activity(context: &AppContext, is_stopped: bool, speed: f32) -> Activity {
    match &context.session {
        Some(session) if !is_stopped && !context.display.is_settling(context.now) => {
            Activity::Running(Pace { style: session.play.info().pacing, speed })
        }
        _ => Activity::Idle,
    }
}

pub fn draw(context: &mut AppContext, size: Size, has_hud: bool) {
    if let Some(session) = &mut context.session {
        context.renderer.build_game_frame(&mut session.play, &context.video, size, has_hud);
        if has_hud {
            let language = context.settings_file.current.language;
            let captions = session.captions.shown(session.play.game.camera(), language, context.now);
            context.renderer.draw_overlay(size, StatusOverlay { captions: &captions, ..StatusOverlay::default() });
        }
    }
}

/// Shows the record with the results of a level, unless a toast has its place.
pub fn draw_record(context: &mut AppContext, size: Size) {
    let is_free = context.toast.text().is_none();
    let session = context.session();
    if let Some(text) = session.record_text.as_ref().filter(|_| is_free && session.play.game.shows_results()).cloned() {
        context.renderer.draw_overlay(size, StatusOverlay { notification: Some(&text), ..StatusOverlay::default() });
    }
}

pub fn draw_pause_banner(context: &mut AppContext, size: Size) {
    let banner = Some([context.text("status-paused"), context.text("status-paused-help")]);
    context.renderer.draw_overlay(size, StatusOverlay { banner, ..StatusOverlay::default() });
}

/// Tells the game the name of each command's button, on the device last used. Where it has none there, another is named.
pub fn name_buttons(context: &mut AppContext) {
    let Some(session) = &mut context.session else { return };
    let settings = &context.settings_file.current;
    session.play.game.set_button_names(&mut |command| {
        let buttons = settings.bindings.buttons_for(command);
        let menu_button =
            (context.uses_a_pad && command == InputCommand::Preview).then_some(&Button::Pad(PadButton::Start));
        let button =
            buttons.iter().find(|button| button.is_on_pad() == context.uses_a_pad).or(menu_button).or(buttons.first());
        button.map_or("-".into(), |&button| button_name(button, &mut context.video, settings.language))
    });
}

/// The commands that a button gives in the current game.
pub fn commands_for(context: &AppContext, button: Button) -> Vec<InputCommand> {
    let scheme = context.session.as_ref().map(|session| session.play.info().controls);
    let commands = context.settings().bindings.commands_for(button);
    commands.filter(|command| scheme.is_some_and(|scheme| command.is_used_in(scheme))).collect()
}

/// Handles the events that work over any game, even with a menu open, such as the screenshot key.
pub fn handle_global_event(context: &mut AppContext, event: &Event) -> Result<()> {
    match event {
        Event::FileDropped(path) => menu_actions::open_dropped_file(context, path)?,
        &Event::Pressed(button) => {
            for command in commands_for(context, button) {
                match command {
                    InputCommand::Screenshot => take_screenshot(context),
                    InputCommand::QuickLoad
                        if context.role() != Some(SessionRole::Command) && context.network().is_none() =>
                    {
                        save_load::quick_load(context)?
                    }
                    _ => {}
                }
            }
        }
        _ => {}
    }
    Ok(())
}

/// Handles the events that a player's game, a demo and the bot share, while no menu is open.
pub fn handle_event(context: &mut AppContext, event: &Event) -> Result<()> {
    if is_escape(event) {
        open_pause_menu(context);
        return Ok(());
    }
    if let Event::Pressed(button) = *event {
        let has_debug_keys = context.config.has_debug_keys || context.session().play.info().has_debug_keys;
        for command in commands_for(context, button) {
            match command {
                InputCommand::FrustumTest | InputCommand::ToggleDebugView(_) if !has_debug_keys => {}
                InputCommand::FrustumTest => {
                    context.config.base_options.culling.frustum ^= true; // D2
                    announce_toggle(context, command, context.config.base_options.culling.frustum);
                }
                InputCommand::ToggleDebugView(debug_view) => {
                    let is_on = context.config.base_options.debug_views.toggle(debug_view);
                    announce_toggle(context, command, is_on);
                }
                InputCommand::Pause | InputCommand::Console if context.network().is_some() => {}
                InputCommand::Pause => context.push_screen(PauseScreen),
                InputCommand::Console if context.role() != Some(SessionRole::Command) => ConsoleScreen::open(context),
                InputCommand::Automap => {
                    context.renderer.params.shows_map ^= true;
                    context.renderer.params.map_view.offset = [0.0; 2];
                    context.needs_redraw = true;
                }
                _ => {}
            }
        }
    }
    handle_global_event(context, event)
}

/// A command's demo or bot has no menus, and quits instead.
pub fn open_pause_menu(context: &mut AppContext) {
    context.is_quitting |= context.role() == Some(SessionRole::Command);
    context.menu_input.reset_pointer();
    context.open_menu(Page::Pause);
}

fn announce_toggle(context: &mut AppContext, command: InputCommand, is_on: bool) {
    context.apply_settings();
    let label = context.text(command.label());
    let id = if is_on { "toast-switched-on" } else { "toast-switched-off" };
    context.show_toast(context.language().format(id, &[("what", &label)]));
}

fn take_screenshot(context: &mut AppContext) {
    let mut write = || {
        session::load_game_resources(context)?;
        let session = context.session.as_mut().context("there is no game")?;
        context.renderer.draw_for_capture(&mut session.play, &mut context.video, session.role != SessionRole::Title)?;
        let path = files::dated_path(&context.config.loader.home.screenshots_folder(), "png")?;
        let png = context.renderer.screenshot(&path, &session.play, &mut context.video)?;
        files::write_atomically(&path, &png).map(|()| path)
    };
    match write() {
        Ok(path) => context.show_toast(path.display().to_string()),
        Err(error) => context.report_error(&error),
    }
    context.needs_clock_reset = true;
}
