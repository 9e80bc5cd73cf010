//! `niebla autoplay`: the bot plays the campaign, in a window or headless.

use super::CommandContext;
use super::context::run_real_time;
use super::run_summary::RunSummary;
use crate::app::main_loop::{InputSource, StartParams};
use crate::app::{BotPlayer, DemoRecorder};
use crate::input::Mode;
use crate::platform::WindowPolicy;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, or a file [default: the whole campaign]
    level: Option<PathBuf>,
    /// Run the rules alone, as fast as they go, with no display or sound
    #[arg(long)]
    headless: bool,
    /// Keep a demo of the game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Leave after this many ticks of 10 ms
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let options = context.options;
    let loader = context.loader();
    ensure!(
        options.mode.is_none_or(|mode| mode == Mode::Campaign),
        "the AI plays by the campaign's rules; leave out `--mode` and `--as-2002`"
    );
    let assets = context.read_assets(arguments.level.as_deref(), Some(Mode::Campaign))?;
    let mut recorder = arguments.record.as_deref().map(|path| DemoRecorder::start(path, &assets.level)).transpose()?;
    let mut bot = BotPlayer::new(arguments.level.is_none());
    if !arguments.headless {
        let sounds = context.read_sounds(&assets)?;
        let mut video = context.open_configured_video(WindowPolicy::IfPossible)?;
        let play = assets.start(&loader, Some(&mut video))?;
        let params = StartParams {
            recorder,
            last_tick: arguments.ticks,
            ..StartParams::new(play, InputSource::Bot(bot), sounds)
        };
        return options.print(&run_real_time(context.app_context(), &mut video, params)?);
    }
    let mut play = assets.start(&loader, None)?;
    let start = Instant::now();
    while arguments.ticks != Some(play.ticks())
        && let Some(input) = bot.next_input(&play)
    {
        recorder.iter_mut().for_each(|recorder| recorder.demo.push(input));
        play.tick(&input, &loader, None)?;
    }
    let summary = RunSummary::new(&play, 0, start.elapsed());
    recorder.map(|recorder| recorder.finish(&play)).transpose()?;
    options.print(&summary)
}
