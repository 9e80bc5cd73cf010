//! `niebla` with no command: the launcher, and then the game that it chose.

use super::CommandContext;
use super::context::run_real_time;
use crate::app::main_loop::{InputSource, StartParams};
use crate::app::{BotPlayer, GameAssets, LoadedSounds, launcher};
use crate::input::Mode;
use crate::platform::WindowPolicy;
use crate::settings::Settings;
use anyhow::Result;

pub fn run(context: &CommandContext) -> Result<()> {
    let mut app_context = context.app_context();
    let before = context.settings_file.current.clone();
    let first_display =
        if before.shows_launcher { before.display.windowed(launcher::WINDOW_SIZE) } else { before.display };
    let mut video = context
        .open_video(crate::app::video_request(&first_display, context.options.video_request(WindowPolicy::Required)))?;
    let mut previous_display = None;
    if before.shows_launcher {
        if !launcher::run(
            &mut app_context.settings_file.current,
            app_context.loader,
            &mut video,
            &mut app_context.event_queue,
        )? {
            return if context.options.json { context.options.print(&serde_json::json!({})) } else { Ok(()) };
        }
        let chosen = &mut app_context.settings_file.current.display;
        if let Err(error) = video.reconfigure(crate::app::video_request(&chosen, app_context.video_request)) {
            context.log.warn(format_args!("{error:#}"));
            chosen.colour_depth = before.display.colour_depth;
            chosen.renderer = before.display.renderer;
            video.reconfigure(crate::app::video_request(&chosen, app_context.video_request))?;
        }
        // The new display settings are saved only once the user has confirmed them.
        let chosen = *chosen;
        previous_display = (chosen != before.display).then_some(before.display);
        if let Err(error) = app_context.settings_file.save_changes_since(Settings { display: chosen, ..before }) {
            context.log.warn(format_args!("{error:#}"));
        }
    }
    let mode = app_context.settings_file.current.mode;
    let difficulty = app_context.settings_file.current.difficulty;
    let assets = GameAssets::for_title(&app_context.loader, mode, difficulty)?;
    let sounds = app_context
        .sound
        .clone()
        .map(|preferences| LoadedSounds::read(&context.vfs, mode, assets.song(), preferences))
        .transpose()?;
    let input_source =
        if mode == Mode::Classic { InputSource::Player } else { InputSource::Title(BotPlayer::new(false)) };
    let params = StartParams {
        previous_display,
        ..StartParams::new(assets.start(&app_context.loader, Some(&mut video))?, input_source, sounds)
    };
    let summary = run_real_time(app_context, &mut video, params)?;
    if context.options.json { context.options.print(&summary) } else { Ok(()) }
}
