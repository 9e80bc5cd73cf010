//! `niebla autoplay`: the bot plays the campaign, in a window or headless.

use super::Context;
use super::context::run_live;
use super::outcome::Outcome;
use crate::app::shell::{Opening, Role};
use crate::app::{Pilot, Recording};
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
    let options = context.options;
    let workshop = context.workshop();
    ensure!(
        options.mode.is_none_or(|mode| mode == Mode::Campaign),
        "the AI plays by the campaign's rules; leave out `--mode` and `--as-2002`"
    );
    let ingredients = context.read_game(arguments.level.as_deref(), Some(Mode::Campaign))?;
    let mut recording =
        arguments.record.as_deref().map(|path| Recording::start(path, &ingredients.level)).transpose()?;
    let mut pilot = Pilot::new(arguments.level.is_none());
    if !arguments.headless {
        let sounds = context.read_sounds(&ingredients)?;
        let mut video = context.open_live_video(Presence::WindowIfPossible)?;
        let play = ingredients.begin(&workshop, Some(&mut video))?;
        let opening =
            Opening { recording, last_tick: arguments.ticks, ..Opening::new(play, Role::Pilot(pilot), sounds) };
        return options.print(&run_live(context.host(), &mut video, opening)?);
    }
    let mut play = ingredients.begin(&workshop, None)?;
    let start = Instant::now();
    while arguments.ticks != Some(play.ticks())
        && let Some(input) = pilot.input(&play)
    {
        recording.iter_mut().for_each(|recording| recording.demo.push(input));
        play.tick(&input, &workshop, None)?;
    }
    let outcome = Outcome::new(&play, 0, start.elapsed());
    recording.map(|recording| recording.finish(&play)).transpose()?;
    options.print(&outcome)
}
