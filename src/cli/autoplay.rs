//! `niebla autoplay`: the bot plays the campaign, in a window or headless.

use super::CommandContext;
use super::run_summary::RunSummary;
use crate::app::StartMode;
use crate::game::{BotOptions, LevelFile, PendingGame};
use crate::input::Mode;
use crate::platform::WindowPolicy;
use crate::replay::DemoRecorder;
use crate::rules::campaign::BotStyle;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, a file or a mod [default: the whole campaign]
    level: Option<PathBuf>,
    /// Run the rules alone, as fast as they go, with no display or sound
    #[arg(long)]
    headless: bool,
    /// Keep a demo of the game
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Stand still in fights, to show what dodging is worth
    #[arg(long)]
    no_dodge: bool,
    /// Take no harm, and only look for a way through
    #[arg(long)]
    invulnerable: bool,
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
    ensure!(
        !arguments.invulnerable || context.vfs.rules.ruleset().has_cheats,
        "`--invulnerable` is a cheat, and rules 1 have none"
    );
    let request = context.game_request(arguments.level.as_deref(), Some(Mode::Campaign))?;
    let game = PendingGame::open(&loader, &request, LevelFile::Named)?;
    let mut recorder = arguments.record.as_deref().map(|path| DemoRecorder::start(path, &game.level)).transpose()?;
    let bot = BotOptions {
        plays_all_levels: arguments.level.is_none()
            || game.level.own_mod().is_some_and(|own| Some(&own.path) == arguments.level.as_ref()),
        style: BotStyle { dodges: !arguments.no_dodge, is_invulnerable: arguments.invulnerable, ..BotStyle::default() },
        ..BotOptions::default()
    };
    if !arguments.headless {
        let video = context.open_configured_video(WindowPolicy::IfPossible, None)?;
        let start = StartMode::Autoplay { game, recorder, bot };
        return options.print(&context.run_game(video, start, arguments.ticks, None)?);
    }
    let mut play = game.loading.finish(&loader)?;
    let start = Instant::now();
    let mut play_to_the_end = || -> Result<()> {
        while arguments.ticks != Some(play.ticks())
            && let Some(input) = play.bot_input(bot)
        {
            play.tick_and_follow(&[input], &loader)?;
            recorder.as_mut().map(|recorder| recorder.push(&[input], &play)).transpose()?;
        }
        Ok(())
    };
    let played = play_to_the_end();
    let summary = RunSummary::new(&play, 0, start.elapsed());
    played.and(recorder.map_or(Ok(()), |recorder| recorder.finish(&play)))?;
    options.print(&summary)
}
