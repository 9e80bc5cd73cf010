//! `niebla replay`: plays a demo in real time, headless, as a timedemo, or to image files.

use super::CommandContext;
use super::run_summary::RunSummary;
use crate::app::StartMode;
use crate::files::{self, PendingFile};
use crate::game::Renderer;
use crate::input::MAX_PLAYERS_ON_ONE_SCREEN;
use crate::platform::{StopSignal, Video, VideoRequest, WindowPolicy};
use crate::replay::{DemoFile, FrameDump, TraceWriter, run_timedemo};
use crate::rules::campaign::PlayerId;
use anyhow::{Context as _, Result, ensure};
use std::path::PathBuf;
use std::time::Instant;

#[derive(clap::Args)]
pub struct Arguments {
    /// A demo file, or a built-in demo's name
    demo: PathBuf,
    /// Run the rules alone, with no display or sound
    #[arg(long, conflicts_with_all = ["timedemo", "frames"])]
    headless: bool,
    /// Draw every tick as fast as possible, and report the frame rate
    #[arg(long)]
    timedemo: bool,
    /// Write pictures to this folder, each named for its tick, with no window or sound
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// Write a picture only every N ticks
    #[arg(long, value_name = "N", requires = "frames", value_parser = clap::value_parser!(u64).range(1..))]
    every: Option<u64>,
    /// Write each tick's state, and whether it was drawn
    #[arg(long, value_name = "FILE.csv")]
    trace: Option<PathBuf>,
    /// Stop after this many ticks
    #[arg(long, value_name = "N")]
    ticks: Option<usize>,
    /// In a game of several, the player through whose eyes it is seen, from 1. Up to four, with commas, split the screen
    #[arg(long, value_name = "N", default_value = "1", value_delimiter = ',', value_parser = clap::value_parser!(u8).range(1..))]
    player: Vec<u8>,
    /// Make each draw last at least this long, as on a slow machine
    #[arg(long, value_name = "MS", conflicts_with_all = ["headless", "timedemo", "frames"])]
    slow_draw: Option<u16>,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let options = context.options;
    let mut file = DemoFile::open(&context.loader(), &arguments.demo, options.mode, options.difficulty())?;
    options.check_as_2002(file.game.config.mode, &arguments.demo)?;
    let count = file.game.config.player_count();
    let is_there = |&number: &u8| usize::from(number) <= count;
    ensure!(arguments.player.iter().all(is_there), "{}: `--player` goes up to {count} in this game", file.name);
    ensure!(
        arguments.player.len() <= MAX_PLAYERS_ON_ONE_SCREEN,
        "a screen has at most {MAX_PLAYERS_ON_ONE_SCREEN} views"
    );
    let players = arguments.player.iter().map(|number| PlayerId(number - 1)).collect();
    file.game = file.game.then(move |play| {
        play.watch(players);
        Ok(())
    });
    let start_output =
        |path| PendingFile::new_unless_input(path, &arguments.demo).and_then(|_| file.game.level.pending_output(path));
    let trace_file = arguments.trace.as_deref().map(start_output).transpose()?;
    let summary = if arguments.headless || arguments.timedemo || arguments.frames.is_some() {
        run_unpaced(arguments, context, file, trace_file)?
    } else {
        let video = context.open_configured_video(WindowPolicy::IfPossible, arguments.slow_draw)?;
        warn_if_off_screen(context, &video);
        let start = StartMode::Demo { file: file.into(), trace_file };
        context.run_game(video, start, arguments.ticks.map(|ticks| ticks as u64), arguments.slow_draw)?
    };
    options.print(&summary)
}

fn warn_if_off_screen(context: &CommandContext, video: &Video) {
    if !video.is_shown() {
        context.log.warn("there is no display, so the demo plays off screen");
    }
}

/// Plays as fast as the rules, or the rules and the device, can go.
fn run_unpaced(
    arguments: &Arguments,
    context: &CommandContext,
    file: DemoFile,
    trace_file: Option<PendingFile>,
) -> Result<RunSummary> {
    let options = context.options;
    let loader = context.loader();
    let interval_ticks = arguments.every.unwrap_or(1);
    let frame_dump = arguments.frames.as_deref().map(|folder| FrameDump { folder, interval_ticks });
    let open_video = |policy| context.open_video(VideoRequest { vsync: false, ..options.video_request(policy) });
    let mut video = match frame_dump {
        _ if arguments.headless => None,
        Some(frame_dump) => {
            files::create_folder(frame_dump.folder)?;
            Some(open_video(WindowPolicy::Headless)?)
        }
        None => Some(open_video(WindowPolicy::IfPossible).inspect(|video| warn_if_off_screen(context, video))?),
    };
    let mut play = file.game.loading.finish(&loader)?;
    let mut trace = trace_file.map(|file| TraceWriter::start(file, &play)).transpose()?;
    let inputs = file.demo.ticks().take(arguments.ticks.unwrap_or(usize::MAX));
    let summary = if let Some(video) = &mut video {
        let mut renderer = Renderer::for_game(&mut play, options.render_options(), video, loader.vfs, loader.log)?;
        if arguments.timedemo {
            // A thread that is still loading would slow the first frames, even with `--threads 1`.
            play.game.finish_loading();
        }
        let start = Instant::now();
        let times = run_timedemo(&mut play, &mut renderer, video, &loader, inputs, frame_dump, trace.as_mut())?;
        let summary = RunSummary::new(&play, renderer.frames_drawn, start.elapsed());
        if arguments.timedemo { summary.with_frame_rate(times) } else { summary }
    } else {
        let start = Instant::now();
        // A signal would otherwise leave the unfinished trace behind.
        let stop = trace.is_some().then(StopSignal::watch);
        for input in inputs {
            ensure!(!stop.as_ref().is_some_and(StopSignal::is_raised), "{}: the replay was stopped", file.name);
            play.tick_and_follow(&input, &loader).with_context(|| file.name.clone())?;
            if let Some(trace) = &mut trace {
                trace.write_row(&play, 0)?;
            }
        }
        RunSummary::new(&play, 0, start.elapsed())
    };
    trace.map(TraceWriter::finish).transpose()?;
    Ok(summary)
}
