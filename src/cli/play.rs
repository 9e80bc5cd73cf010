use super::Context;
use super::outcome::Outcome;
use crate::app::{Actor, Pace, Session, play_live};
use crate::content::files;
use crate::formats::demo::Demo;
use crate::platform::Presence;
use crate::shooter::Game;
use anyhow::Result;
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(Default, clap::Args)]
pub struct Arguments {
    /// A built-in level's name, or a file [default: arena]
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
    let Context { options, library, log, .. } = context;
    let ingredients = context.read_game(context.level_name(arguments.level.as_deref()))?;
    let sounds = context.read_sounds()?;
    let demo_file =
        arguments.record.as_deref().map(|path| context.start_output(path, &ingredients.source)).transpose()?;
    let level = arguments.record.as_deref().map(|path| ingredients.source.name.written_from(files::folder_of(path)));

    let mut video = context.open_video(options.video(Presence::Window))?;
    let mode = ingredients.mode(options.mode);
    let production = context.produce(ingredients, Some(&mut video))?;
    let game = Game::new(mode, production.stage(), arguments.puppet);
    let mut session = Session::start(&production, game, library, options.look(), &mut video, log)?;
    session.sounds = sounds.map(|plan| plan.start(log)).unwrap_or_default();
    let mut demo = Demo {
        mode: Some(mode),
        level,
        level_hash: Some(production.level.setting.digest),
        models_hash: Some(production.models_digest()),
        puppet: arguments.puppet,
        runs: Vec::new(),
    };

    let actor = Actor::Player { has_puppet: arguments.puppet, recording: demo_file.is_some().then_some(&mut demo) };
    let pace = Pace {
        last_tick: arguments.ticks,
        slowest_draw: Duration::from_millis(arguments.slow_draw.unwrap_or(0).into()),
    };
    let start = Instant::now();
    let played = play_live(&mut session, &mut video, actor, pace);
    let outcome = Outcome::new(&session.game, &production, session.frames_drawn, start.elapsed());
    // What was played is kept even when the device gave out.
    demo_file.map(|file| file.finish(demo.to_string().as_bytes())).transpose()?;
    played?;
    options.print(&outcome)
}
