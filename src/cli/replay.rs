//! `niebla replay`: plays a demo in real time, headless, as a timedemo, or to image files.

use super::Context;
use super::context::run_live;
use super::outcome::Outcome;
use crate::app::shell::{Opening, Role};
use crate::app::{Film, Projector, Script, Session, Trace, play_unpaced};
use crate::files::{self, PendingFile};
use crate::platform::{Presence, VideoRequest};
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

pub fn run(arguments: &Arguments, context: &Context) -> Result<()> {
    let options = context.options;
    let workshop = context.workshop();
    let (script, ingredients) = Script::read(&workshop, &arguments.demo, options.mode, options.difficulty())?;
    options.check_era(ingredients.terms.mode, &arguments.demo)?;
    let apart =
        |path| PendingFile::start_apart_from(path, &arguments.demo).and_then(|_| ingredients.level.start_output(path));
    let trace_file = arguments.trace.as_deref().map(apart).transpose()?;
    let film = arguments.frames.as_deref().map(|folder| Film { folder, every: arguments.every.unwrap_or(1) });
    film.map(|film| files::create_folder(film.folder)).transpose()?;

    let is_live = !(arguments.headless || arguments.timedemo || film.is_some());
    let sounds = if is_live { context.read_sounds(&ingredients)? } else { None };
    let unpaced = |presence| context.open_video(VideoRequest { vsync: false, ..options.video(presence) });
    let mut video = match film {
        _ if arguments.headless => None,
        _ if is_live => Some(context.open_live_video(Presence::WindowIfPossible)?),
        Some(_) => Some(unpaced(Presence::Unseen)?),
        None => Some(unpaced(Presence::WindowIfPossible)?),
    };
    if film.is_none() && video.as_ref().is_some_and(|video| !video.is_shown()) {
        context.log.warn("there is no display, so the demo plays off screen");
    }
    let mut play = script.begin(ingredients, &workshop, video.as_mut())?;
    let mut trace = trace_file.map(|file| Trace::start(file, &play)).transpose()?;
    let inputs = script.demo.inputs().take(arguments.ticks.unwrap_or(usize::MAX));

    let outcome = match &mut video {
        None => {
            let start = Instant::now();
            for input in inputs {
                play.tick(&input, &workshop, None).with_context(|| script.name.clone())?;
                trace.iter_mut().try_for_each(|trace| trace.note(&play, 0))?;
            }
            Outcome::new(&play, 0, start.elapsed())
        }
        Some(video) if is_live => {
            drop(inputs);
            let opening = Opening {
                trace: trace.take(),
                last_tick: arguments.ticks.map(|ticks| ticks as u64),
                slowest_draw: Duration::from_millis(arguments.slow_draw.unwrap_or(0).into()),
                ..Opening::new(play, Role::Demo(Projector::new(script.demo)), sounds)
            };
            run_live(context.host(), video, opening)?
        }
        Some(video) => {
            let mut session = Session::start(play, workshop, options.look(), video)?;
            let start = Instant::now();
            let times = play_unpaced(&mut session, video, inputs, film, trace.as_mut())?;
            let outcome = Outcome::new(&session.play, session.frames_drawn, start.elapsed());
            if arguments.timedemo { outcome.with_frame_rate(times) } else { outcome }
        }
    };
    trace.map(Trace::finish).transpose()?;
    options.print(&outcome)
}
