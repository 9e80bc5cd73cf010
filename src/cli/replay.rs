use super::Context;
use super::context::run_live;
use super::outcome::Outcome;
use crate::app::shell::{Opening, Role};
use crate::app::{Film, Ingredients, Projector, Script, Session, play_unpaced};
use crate::content::files;
use crate::platform::{Presence, Video, VideoRequest};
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
    /// Stop after this many ticks
    #[arg(long, value_name = "N")]
    ticks: Option<usize>,
    /// Make each draw last at least this long, as on a slow machine
    #[arg(long, value_name = "MS")]
    slow_draw: Option<u16>,
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<()> {
    let options = context.options;
    let (script, ingredients) = Script::read(&context.workshop(), &arguments.demo, options.mode, options.difficulty())?;
    let outcome = if arguments.headless {
        run_rules(arguments, context, &script, ingredients)?
    } else if arguments.timedemo || arguments.frames.is_some() {
        show_unpaced(arguments, context, &script, ingredients)?
    } else {
        show_live(arguments, context, script, ingredients)?
    };
    options.print(&outcome)
}

fn run_rules(arguments: &Arguments, context: &Context, script: &Script, ingredients: Ingredients) -> Result<Outcome> {
    let workshop = context.workshop();
    let (mut play, start) = (script.begin(ingredients, &workshop, None)?, Instant::now());
    for input in script.demo.inputs().take(arguments.ticks.unwrap_or(usize::MAX)) {
        play.tick(&input, &workshop, None).with_context(|| script.name.clone())?;
    }
    Ok(Outcome::new(&play, 0, start.elapsed()))
}

fn warn_if_unseen(context: &Context, video: &Video) {
    if !video.is_shown() {
        context.log.warn("there is no display, so the demo plays off screen");
    }
}

fn show_live(arguments: &Arguments, context: &Context, script: Script, ingredients: Ingredients) -> Result<Outcome> {
    let (sounds, mut video) =
        (context.read_sounds(&ingredients)?, context.open_live_video(Presence::WindowIfPossible)?);
    warn_if_unseen(context, &video);
    let play = script.begin(ingredients, &context.workshop(), Some(&mut video))?;
    let opening = Opening {
        last_tick: arguments.ticks.map(|ticks| ticks as u64),
        slowest_draw: Duration::from_millis(arguments.slow_draw.unwrap_or(0).into()),
        ..Opening::new(play, Role::Demo(Projector::new(script.demo)), sounds)
    };
    run_live(context.host(), &mut video, opening)
}

fn show_unpaced(
    arguments: &Arguments,
    context: &Context,
    script: &Script,
    ingredients: Ingredients,
) -> Result<Outcome> {
    let film = arguments.frames.as_deref().map(|folder| Film { folder, every: arguments.every.unwrap_or(1) });
    film.map(|film| files::create_folder(film.folder)).transpose()?;
    let request = context.options.video(if film.is_some() { Presence::Unseen } else { Presence::WindowIfPossible });
    let mut video = context.open_video(VideoRequest { vsync: false, ..request })?;
    if film.is_none() {
        warn_if_unseen(context, &video);
    }
    let play = script.begin(ingredients, &context.workshop(), Some(&mut video))?;
    let (mut session, start) =
        (Session::start(play, context.workshop(), context.options.look(), &mut video)?, Instant::now());
    let times =
        play_unpaced(&mut session, &mut video, script.demo.inputs().take(arguments.ticks.unwrap_or(usize::MAX)), film)?;
    let outcome = Outcome::new(&session.play, session.frames_drawn, start.elapsed());
    Ok(if arguments.timedemo { outcome.with_frame_rate(times) } else { outcome })
}
