use super::Context;
use super::outcome::Outcome;
use crate::app::{
    Film, Pace, Playthrough, Production, Session, SoundPlan, Terms, actor, mismatch, play_live, play_unpaced,
};
use crate::content::{Asset, LevelName, files};
use crate::formats::demo::{self, Demo};
use crate::platform::{Presence, Video, VideoRequest};
use anyhow::{Context as _, Result, bail};
use std::path::{Path, PathBuf};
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
    let file = read_demo(&arguments.demo, context)?;
    let demo = file.parse(demo::parse)?;
    let folder = files::folder_of(&arguments.demo);
    let mode = demo.mode.or(context.options.mode);
    let level = demo
        .level
        .as_ref()
        .map_or_else(|| LevelName::first(mode), |level| context.library.level_written(level, folder));
    let ingredients = context.read_game(level).with_context(|| file.name.clone())?;
    let difficulty = demo.difficulty.unwrap_or(context.options.difficulty());
    let terms = Terms { mode: ingredients.mode(mode), difficulty, has_puppet: demo.puppet };
    let is_heard = !arguments.headless && arguments.frames.is_none() && !arguments.timedemo;
    let sounds = if is_heard { context.read_sounds(&ingredients, terms.mode)? } else { None };
    let begin = |video: Option<&mut Video>| {
        let production = context.produce(ingredients, video)?;
        check_hashes(&demo, &production).with_context(|| file.name.clone())?;
        Ok(Playthrough { level_digests: demo.level_hashes.clone(), ..Playthrough::new(production, terms) })
    };
    let outcome = if arguments.headless {
        run_rules(arguments, context, &demo, begin(None)?).with_context(|| file.name.clone())?
    } else {
        show(arguments, context, (&demo, sounds), begin)?
    };
    context.options.print(&outcome)
}

fn read_demo(given: &Path, context: &Context) -> Result<Asset> {
    let name = given.to_str().filter(|name| !name.contains(['/', '\\']) && !given.is_file());
    name.and_then(|name| context.library.find(&format!("demos/{name}"), &["demo"]))
        .unwrap_or_else(|| Asset::read(given))
}

fn check_hashes(demo: &Demo, production: &Production) -> Result<()> {
    let checks = [
        (
            demo.level_hashes.first().copied(),
            production.level.setting.digest,
            "on another version of its level",
            "level-hash",
        ),
        (demo.models_hash, production.models_digest(), "with other character models", "models-hash"),
    ];
    for (recorded, found, how, line) in checks {
        if let Some(recorded) = recorded.filter(|&recorded| recorded != found) {
            bail!(mismatch(how, [recorded, found], line));
        }
    }
    Ok(())
}

fn run_rules(arguments: &Arguments, context: &Context, demo: &Demo, mut play: Playthrough) -> Result<Outcome> {
    let (start, workshop) = (Instant::now(), context.workshop());
    for input in demo.inputs().take(arguments.ticks.unwrap_or(usize::MAX)) {
        play.tick(&input, &workshop, None)?;
    }
    Ok(Outcome::new(&play, 0, start.elapsed()))
}

fn show(
    arguments: &Arguments,
    context: &Context,
    (demo, sounds): (&Demo, Option<SoundPlan>),
    begin: impl FnOnce(Option<&mut Video>) -> Result<Playthrough>,
) -> Result<Outcome> {
    let Context { options, log, .. } = context;
    let film = arguments.frames.as_deref().map(|folder| Film { folder, every: arguments.every.unwrap_or(1) });
    let is_paced = film.is_none() && !arguments.timedemo;
    film.map(|film| files::create_folder(film.folder)).transpose()?;

    let request = options.video(if film.is_some() { Presence::Unseen } else { Presence::WindowIfPossible });
    let mut video = context.open_video(VideoRequest { vsync: request.vsync && is_paced, ..request })?;
    if film.is_none() && !video.is_shown() {
        log.warn("there is no display, so the demo plays off screen");
    }
    let mut session = Session::start(begin(Some(&mut video))?, context.workshop(), options.look(), &mut video)?;
    session.sounds = sounds.map(|plan| plan.start(log)).unwrap_or_default();

    let inputs = demo.inputs().take(arguments.ticks.unwrap_or(usize::MAX));
    let start = Instant::now();
    if is_paced {
        let slowest_draw = Duration::from_millis(arguments.slow_draw.unwrap_or(0).into());
        play_live(
            &mut session,
            &mut video,
            Some(actor::from_inputs(inputs)),
            None,
            Pace { last_tick: None, slowest_draw },
        )?;
    } else {
        play_unpaced(&mut session, &mut video, inputs, film)?;
    }
    let outcome = Outcome::new(&session.play, session.frames_drawn, start.elapsed());
    Ok(if arguments.timedemo { outcome.with_frame_rate() } else { outcome })
}
