//! `niebla play`: plays a level or resumes a saved game.

use super::CommandContext;
use super::context::run_real_time;
use crate::app::main_loop::{InputSource, StartParams};
use crate::app::{DemoRecorder, LoadedSounds, SaveGame};
use crate::files::Asset;
use crate::platform::WindowPolicy;
use anyhow::{Context as _, Result, ensure};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, a level's file or a saved game [default: the mode's first]
    level: Option<PathBuf>,
    /// Keep a demo of the game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Leave after this many ticks of 10 ms
    #[arg(long, value_name = "N")]
    pub ticks: Option<u64>,
    /// Make each draw last at least this long, as on a slow machine
    #[arg(long, value_name = "MS")]
    slow_draw: Option<u16>,
    /// W, S, A, D, E and X drive the first character instead of the player
    #[arg(long)]
    puppet: bool,
}

impl Arguments {
    fn min_draw_time(&self) -> Duration {
        Duration::from_millis(self.slow_draw.unwrap_or(0).into())
    }
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    if let Some(path) = arguments.level.as_deref().filter(|path| SaveGame::has_save_extension(path)) {
        return resume(path, arguments, context);
    }
    let mut assets = context.read_assets(arguments.level.as_deref(), context.options.mode)?;
    assets.config.has_puppet = arguments.puppet;
    assets.config.difficulty = context.settings_file.current.difficulty;
    let sounds = context.read_sounds(&assets)?;
    let recorder = arguments.record.as_deref().map(|path| DemoRecorder::start(path, &assets.level)).transpose()?;
    let mut video = context.open_configured_video(WindowPolicy::Required)?;
    let params = StartParams {
        recorder,
        last_tick: arguments.ticks,
        min_draw_time: arguments.min_draw_time(),
        ..StartParams::new(assets.start(&context.loader(), Some(&mut video))?, InputSource::Player, sounds)
    };
    context.options.print(&run_real_time(context.app_context(), &mut video, params)?)
}

fn resume(path: &Path, arguments: &Arguments, context: &CommandContext) -> Result<()> {
    ensure!(
        arguments.record.is_none(),
        "{}: a demo starts at a level's beginning, and not from a saved game",
        path.display()
    );
    ensure!(!arguments.puppet, "{}: a saved game has a puppet only if it began with one", path.display());
    let play = Asset::read(path)?
        .parse(SaveGame::parse)?
        .resume(&context.loader(), None)
        .with_context(|| path.display().to_string())?;
    context.options.check_as_2002(play.config.mode, path)?;
    let app_context = context.app_context();
    let read = |preferences| LoadedSounds::read(&context.vfs, play.config.mode, play.game.song(), preferences);
    let sounds = app_context.sound.clone().map(read).transpose()?;
    let last_tick = arguments.ticks.map(|ticks| play.ticks().saturating_add(ticks));
    let params = StartParams {
        last_tick,
        min_draw_time: arguments.min_draw_time(),
        ..StartParams::new(play, InputSource::Player, sounds)
    };
    context.options.print(&run_real_time(
        app_context,
        &mut context.open_configured_video(WindowPolicy::Required)?,
        params,
    )?)
}
