//! `niebla` with no command: the launcher, and then the game that it chose.

use super::CommandContext;
use crate::app::{LAUNCHER_WINDOW_SIZE, StartMode};
use crate::platform::WindowPolicy;
use anyhow::Result;

pub fn run(context: &CommandContext) -> Result<()> {
    let settings = &context.settings_file.current;
    let (display, start) = match settings.shows_launcher {
        true => (
            settings.display.windowed(LAUNCHER_WINDOW_SIZE),
            StartMode::Launcher { keeps_mode: context.options.mode.is_some() },
        ),
        false => (settings.display, StartMode::Title),
    };
    let video = context.open_video(context.configured_request(&display, WindowPolicy::Required, None))?;
    match context.run_app(video, start, None, None)? {
        _ if !context.options.json => Ok(()),
        Some(summary) => context.options.print(&summary),
        None => context.options.print(&serde_json::json!({})),
    }
}
