//! `niebla play`: plays a level or resumes a saved game.

use super::CommandContext;
use super::match_options::MatchOptions;
use super::value_parsers;
use crate::app::{MakerOptions, StartMode};
use crate::game::{GameRequest, LevelFile, PendingGame};
use crate::geometry::Vec3;
use crate::input::{Cheat, MAX_PLAYERS_ON_ONE_SCREEN};
use crate::persist::SaveGame;
use crate::platform::WindowPolicy;
use crate::replay::DemoRecorder;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, a level's file, a mod or a saved game [default: the mode's first]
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
    /// Take up the level again whenever one of its files is saved
    #[arg(long)]
    watch: bool,
    /// Start with the eye here
    #[arg(long, value_name = "X,Y,Z", value_parser = value_parsers::point, allow_hyphen_values = true)]
    pos: Option<Vec3>,
    /// Start facing this way, in radians: 0 looks along +Z, and positive turns towards +X
    #[arg(long, value_name = "R", value_parser = value_parsers::number, allow_hyphen_values = true)]
    yaw: Option<f32>,
    /// Start flying through walls
    #[arg(long)]
    noclip: bool,
    #[command(flatten)]
    together: MatchOptions,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let game = match arguments.level.as_deref() {
        Some(path) if SaveGame::has_save_extension(path) => open_save(path, arguments, context)?,
        level if arguments.together.is_given() => {
            let fits = arguments.together.players.is_none_or(|people| usize::from(people) <= MAX_PLAYERS_ON_ONE_SCREEN);
            ensure!(fits, "at most {MAX_PLAYERS_ON_ONE_SCREEN} people play on one screen");
            ensure!(!(arguments.puppet || arguments.watch), "`--puppet` and `--watch` are for a game for one");
            arguments.together.open(level, context.settings_file.current.difficulty, context)?
        }
        level => {
            let request = GameRequest {
                difficulty: context.settings_file.current.difficulty,
                has_puppet: arguments.puppet,
                ..context.game_request(level, context.options.mode)?
            };
            PendingGame::open(&context.loader(), &request, LevelFile::Named)?
        }
    };
    let Arguments { watch, pos, yaw, noclip, .. } = *arguments;
    let maker = MakerOptions { watches: watch, eye: pos, yaw, has_noclip: noclip };
    ensure!(
        !maker.has_cheats() || game.config.takes_cheat(Cheat::Noclip),
        "{}: `--pos`, `--yaw` and `--noclip` are cheats, which neither Timeline nor rules 1 have, nor a game of several",
        game.file_name
    );
    // A script that names a level or a length wants the game itself from the first frame.
    let has_opening = arguments.level.is_none() && arguments.ticks.is_none() && !maker.has_cheats();
    let recorder = arguments.record.as_deref().map(|path| DemoRecorder::start(path, &game.level)).transpose()?;
    let video = context.open_configured_video(WindowPolicy::Required, arguments.slow_draw)?;
    context.options.print(&context.run_game(
        video,
        StartMode::Play { game, recorder, has_opening, maker },
        arguments.ticks,
        arguments.slow_draw,
    )?)
}

fn open_save(path: &Path, arguments: &Arguments, context: &CommandContext) -> Result<PendingGame> {
    let name = path.display();
    ensure!(arguments.record.is_none(), "{name}: a demo starts at a level's beginning, and not from a saved game");
    ensure!(!arguments.puppet, "{name}: a saved game has a puppet only if it began with one");
    ensure!(!arguments.together.is_given(), "{name}: a saved game has its own kind and its own players");
    let save = SaveGame::read(path)?;
    context.options.check_as_2002(save.config.mode, path)?;
    save.open(path, &context.loader())
}
