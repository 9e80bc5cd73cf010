use super::Context;
use super::context::run_live;
use crate::app::Recording;
use crate::app::shell::{Opening, Role};
use crate::platform::Presence;
use anyhow::Result;
use std::path::PathBuf;
use std::time::Duration;

#[derive(clap::Args)]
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
    let mut ingredients = context.read_game(arguments.level.as_deref(), context.options.mode)?;
    (ingredients.terms.has_puppet, ingredients.terms.difficulty) =
        (arguments.puppet, context.preferences.now.difficulty);
    let sounds = context.read_sounds(&ingredients)?;
    let recording =
        arguments.record.as_deref().map(|path| Recording::start(path, &ingredients.source.name)).transpose()?;
    let mut video = context.open_live_video(Presence::Window)?;
    let opening = Opening {
        recording,
        last_tick: arguments.ticks,
        slowest_draw: Duration::from_millis(arguments.slow_draw.unwrap_or(0).into()),
        ..Opening::new(ingredients.begin(&context.workshop(), Some(&mut video))?, Role::Player, sounds)
    };
    context.options.print(&run_live(context.host(), &mut video, opening)?)
}
