//! `niebla replay`: plays a demo in real time, headless, as a timedemo, or to image files.

use super::CommandContext;
use super::context::run_real_time;
use super::run_summary::RunSummary;
use crate::app::main_loop::{InputSource, StartParams};
use crate::app::{DemoFile, DemoPlayer, FrameDump, Session, TraceWriter, run_timedemo};
use crate::files::{self, PendingFile};
use crate::platform::{VideoRequest, WindowPolicy};
use anyhow::{Context as _, Result};
use std::path::PathBuf;
use std::time::{Duration, Instant};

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
    /// Make each draw last at least this long, as on a slow machine
    #[arg(long, value_name = "MS", conflicts_with_all = ["headless", "timedemo", "frames"])]
    slow_draw: Option<u16>,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let options = context.options;
    let loader = context.loader();
    let (demo_file, assets) = DemoFile::read(&loader, &arguments.demo, options.mode, options.difficulty())?;
    options.check_as_2002(assets.config.mode, &arguments.demo)?;
    let start_output =
        |path| PendingFile::new_unless_input(path, &arguments.demo).and_then(|_| assets.level.pending_output(path));
    let trace_file = arguments.trace.as_deref().map(start_output).transpose()?;
    let frame_dump =
        arguments.frames.as_deref().map(|folder| FrameDump { folder, interval_ticks: arguments.every.unwrap_or(1) });
    frame_dump.map(|frame_dump| files::create_folder(frame_dump.folder)).transpose()?;

    let is_real_time = !(arguments.headless || arguments.timedemo || frame_dump.is_some());
    let sounds = if is_real_time { context.read_sounds(&assets)? } else { None };
    let open_unpaced = |presence| context.open_video(VideoRequest { vsync: false, ..options.video_request(presence) });
    let mut video = match frame_dump {
        _ if arguments.headless => None,
        _ if is_real_time => Some(context.open_configured_video(WindowPolicy::IfPossible)?),
        Some(_) => Some(open_unpaced(WindowPolicy::Headless)?),
        None => Some(open_unpaced(WindowPolicy::IfPossible)?),
    };
    if frame_dump.is_none() && video.as_ref().is_some_and(|video| !video.is_shown()) {
        context.log.warn("there is no display, so the demo plays off screen");
    }
    let mut play = demo_file.start(assets, &loader, video.as_mut())?;
    let mut trace = trace_file.map(|file| TraceWriter::start(file, &play)).transpose()?;
    let inputs = demo_file.demo.inputs().take(arguments.ticks.unwrap_or(usize::MAX));

    let summary = match &mut video {
        None => {
            let start = Instant::now();
            for input in inputs {
                play.tick(&input, &loader, None).with_context(|| demo_file.name.clone())?;
                trace.iter_mut().try_for_each(|trace| trace.write_row(&play, 0))?;
            }
            RunSummary::new(&play, 0, start.elapsed())
        }
        Some(video) if is_real_time => {
            drop(inputs);
            let params = StartParams {
                trace: trace.take(),
                last_tick: arguments.ticks.map(|ticks| ticks as u64),
                min_draw_time: Duration::from_millis(arguments.slow_draw.unwrap_or(0).into()),
                ..StartParams::new(play, InputSource::Demo(DemoPlayer::new(demo_file.demo)), sounds)
            };
            run_real_time(context.app_context(), video, params)?
        }
        Some(video) => {
            let mut session = Session::start(play, loader, options.render_options(), video)?;
            let start = Instant::now();
            let times = run_timedemo(&mut session, video, inputs, frame_dump, trace.as_mut())?;
            let summary = RunSummary::new(&session.play, session.frames_drawn, start.elapsed());
            if arguments.timedemo { summary.with_frame_rate(times) } else { summary }
        }
    };
    trace.map(TraceWriter::finish).transpose()?;
    options.print(&summary)
}
