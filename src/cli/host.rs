//! `niebla host`: opens a game that others can join.

use super::CommandContext;
use super::match_options::MatchOptions;
use super::network::NetworkOptions;
use crate::input::MatchConfig;
use crate::net::{self, GameEnd, HostOptions, Lobby};
use crate::persist::SaveGame;
use anyhow::{Result, ensure};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in level's name, a level's file, a mod or a saved co-op game [default: the game's first]
    level: Option<PathBuf>,
    #[command(flatten)]
    game: MatchOptions,
    /// Where to listen for guests
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "0.0.0.0:27202")]
    listen: String,
    /// End the game for everyone after this many ticks of 10 ms
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    #[command(flatten)]
    network: NetworkOptions,
}

pub fn run(arguments: &Arguments, context: &CommandContext) -> Result<()> {
    let Arguments { level, network, .. } = arguments;
    let address = net::resolve(&arguments.listen)?;
    // Nobody is there to begin the game, or to end it.
    let is_unattended = network.headless || network.autoplay;
    let (game, saved_state) = match level.as_deref() {
        Some(path) if SaveGame::has_save_extension(path) => {
            ensure!(
                !arguments.game.describes_a_game(),
                "{}: a saved game has its own kind and its own bots",
                path.display()
            );
            let save = SaveGame::read(path)?;
            let state = save.state().into();
            (save.open(path, &context.loader())?, state)
        }
        level => {
            let difficulty =
                if is_unattended { context.options.difficulty() } else { context.settings_file.current.difficulty };
            (arguments.game.open(level, difficulty, context)?, Vec::new())
        }
    };
    network.record.as_deref().map(|path| game.level.pending_output(path)).transpose()?;
    let is_one_level = game.config.is_in_arena()
        || level.as_ref().is_some_and(|path| game.level.own_mod().is_none_or(|own| own.path != *path));
    let end = GameEnd {
        tick_limit: arguments.ticks,
        with_level: is_unattended && is_one_level,
        with_last_level: is_unattended,
    };
    let most = game.config.multiplayer.map_or(1, MatchConfig::room);
    let room = arguments.game.players.unwrap_or(if is_unattended { most.min(2) } else { most });
    let options =
        HostOptions { room, starts_when_full: is_unattended || arguments.game.players.is_some(), saved_state };
    network.run(context, |identity| {
        let lobby = Lobby::host(&game, address, (options, end), &identity, &context.loader())?;
        context.log.warn(format_args!("listening on {}", lobby.address));
        drop(game);
        Ok(lobby)
    })
}
