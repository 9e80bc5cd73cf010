//! `niebla play`: plays a level or resumes a saved game.

use super::Context;
use super::context::run_live;
use crate::app::shell::{Opening, Role};
use crate::app::{Recording, Save, SoundPlan};
use crate::files::Asset;
use crate::platform::Presence;
use anyhow::{Context as _, Result, ensure};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, a level's file or a saved game [default: the mode's first]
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

impl Arguments {
    fn slowest_draw(&self) -> Duration {
        Duration::from_millis(self.slow_draw.unwrap_or(0).into())
    }
}

pub fn run(arguments: &Arguments, context: &Context) -> Result<()> {
    if let Some(path) = arguments.level.as_deref().filter(|path| Save::is_named(path)) {
        return resume(path, arguments, context);
    }
    let mut ingredients = context.read_game(arguments.level.as_deref(), context.options.mode)?;
    ingredients.terms.has_puppet = arguments.puppet;
    ingredients.terms.difficulty = context.preferences.now.difficulty;
    let sounds = context.read_sounds(&ingredients)?;
    let recording = arguments.record.as_deref().map(|path| Recording::start(path, &ingredients.level)).transpose()?;
    let mut video = context.open_live_video(Presence::Window)?;
    let opening = Opening {
        recording,
        last_tick: arguments.ticks,
        slowest_draw: arguments.slowest_draw(),
        ..Opening::new(ingredients.begin(&context.workshop(), Some(&mut video))?, Role::Player, sounds)
    };
    context.options.print(&run_live(context.host(), &mut video, opening)?)
}

fn resume(path: &Path, arguments: &Arguments, context: &Context) -> Result<()> {
    ensure!(
        arguments.record.is_none(),
        "{}: a demo starts at a level's beginning, and not from a saved game",
        path.display()
    );
    ensure!(!arguments.puppet, "{}: a saved game has a puppet only if it began with one", path.display());
    let play = Asset::read(path)?
        .parse(Save::parse)?
        .resume(&context.workshop(), None)
        .with_context(|| path.display().to_string())?;
    context.options.check_era(play.terms.mode, path)?;
    let host = context.host();
    let read = |wishes| SoundPlan::read(&context.library, play.terms.mode, play.game.song(), wishes);
    let sounds = host.sound.clone().map(read).transpose()?;
    let last_tick = arguments.ticks.map(|ticks| play.ticks().saturating_add(ticks));
    let opening =
        Opening { last_tick, slowest_draw: arguments.slowest_draw(), ..Opening::new(play, Role::Player, sounds) };
    context.options.print(&run_live(host, &mut context.open_live_video(Presence::Window)?, opening)?)
}
