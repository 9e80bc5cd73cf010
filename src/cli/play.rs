use super::Context;
use super::outcome::Outcome;
use super::recording::Recording;
use crate::app::{Pace, Playthrough, Session, Terms, play_live};
use crate::platform::Presence;
use anyhow::Result;
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(Default, clap::Args)]
pub struct Arguments {
    /// A built-in level's name, or a file [default: the mode's first]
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

pub fn run(arguments: &Arguments, context: &Context) -> Result<()> {
    let options = context.options;
    let ingredients = context.read_game(context.level_name(arguments.level.as_deref(), options.mode))?;
    let terms =
        Terms { mode: ingredients.mode(options.mode), difficulty: options.difficulty(), has_puppet: arguments.puppet };
    let sounds = context.read_sounds(&ingredients, terms.mode)?;
    let mut recording = Recording::start(arguments.record.as_deref(), context, &ingredients.source)?;

    let mut video = context.open_video(options.video(Presence::Window))?;
    let play = Playthrough::new(context.produce(ingredients, Some(&mut video))?, terms);
    let mut session = Session::start(play, context.workshop(), options.look(), &mut video)?;
    session.sounds = sounds.map(|plan| plan.start(context.log)).unwrap_or_default();
    let pace = Pace {
        last_tick: arguments.ticks,
        slowest_draw: Duration::from_millis(arguments.slow_draw.unwrap_or(0).into()),
    };
    let start = Instant::now();
    let played = play_live(&mut session, &mut video, None, recording.demo(), pace);
    let outcome = Outcome::new(&session.play, session.frames_drawn, start.elapsed());
    // What was played is kept even when the device gave out.
    recording.finish(&session.play)?;
    played?;
    options.print(&outcome)
}
