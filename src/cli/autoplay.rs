use super::Context;
use super::outcome::Outcome;
use super::recording::Recording;
use crate::app::{Pace, Playthrough, Session, Terms, actor, play_live};
use crate::input::Mode;
use crate::platform::Presence;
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

pub fn run(arguments: &Arguments, context: &Context) -> Result<()> {
    let (options, workshop) = (context.options, context.workshop());
    ensure!(options.mode != Some(Mode::Classic), "the AI plays by the campaign's rules; leave out `--mode classic`");
    let ingredients = context.read_game(context.level_name(arguments.level.as_deref(), Some(Mode::Campaign)))?;
    let terms = Terms { mode: Mode::Campaign, difficulty: options.difficulty(), has_puppet: false };
    let sounds = if arguments.headless { None } else { context.read_sounds(&ingredients, terms.mode)? };
    let mut recording = Recording::start(arguments.record.as_deref(), context, &ingredients.source)?;
    let mut video =
        (!arguments.headless).then(|| context.open_video(options.video(Presence::WindowIfPossible))).transpose()?;
    let mut play = Playthrough::new(context.produce(ingredients, video.as_mut())?, terms);
    let (mut actor, mut frames, start) = (actor::autoplay(arguments.level.is_none()), 0, Instant::now());
    let played = if let Some(video) = &mut video {
        let mut session = Session::start(play, workshop, options.look(), video)?;
        session.sounds = sounds.map(|plan| plan.start(context.log)).unwrap_or_default();
        let pace = Pace { last_tick: arguments.ticks, ..Pace::default() };
        let played = play_live(&mut session, video, Some(actor), recording.demo(), pace);
        (play, frames) = (session.play, session.frames_drawn);
        played
    } else {
        let mut played = Ok(());
        while played.is_ok()
            && arguments.ticks != Some(play.ticks())
            && let Some(input) = actor(&play)
        {
            recording.demo().into_iter().for_each(|demo| demo.push(input));
            played = play.tick(&input, &workshop, None).map(drop);
        }
        played
    };
    let outcome = Outcome::new(&play, frames, start.elapsed());
    recording.finish(&play)?;
    played?;
    options.print(&outcome)
}
