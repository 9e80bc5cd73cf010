//! The flags that describe a game of several, for `play` and `host`.

use super::{CommandContext, value_parsers};
use crate::content::LevelName;
use crate::game::{GameRequest, LevelFile, PendingGame};
use crate::input::{Difficulty, GameType, MAX_FRAG_LIMIT, MAX_MINUTES, MAX_PLAYERS, MatchConfig, Mode};
use anyhow::{Result, ensure};
use clap::value_parser;
use std::path::Path;

#[derive(clap::Args, Default, PartialEq)]
pub struct MatchOptions {
    /// The game for several players [default: coop]
    #[arg(long, value_parser = value_parsers::named::<GameType>())]
    game: Option<GameType>,
    /// How many people play. A host starts the game when so many are in, itself included
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MAX_PLAYERS as i64))]
    pub players: Option<u8>,
    /// How many bots play beside them
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..MAX_PLAYERS as i64))]
    bots: Option<u8>,
    /// How well the bots play [default: normal]
    #[arg(long, value_name = "SKILL", value_parser = value_parsers::named::<Difficulty>())]
    bot_skill: Option<Difficulty>,
    /// A deathmatch ends when someone has this many frags; 0 is no limit [default: 20]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(0..=i64::from(MAX_FRAG_LIMIT)))]
    frags: Option<u16>,
    /// A deathmatch ends after this many minutes; 0 is no limit [default: 10]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(0..=i64::from(MAX_MINUTES)))]
    minutes: Option<u16>,
}

impl MatchOptions {
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// Whether any flag but `--players` is given.
    pub fn describes_a_game(&self) -> bool {
        *self != Self { players: self.players, ..Self::default() }
    }

    pub fn open(&self, level: Option<&Path>, difficulty: Difficulty, context: &CommandContext) -> Result<PendingGame> {
        ensure!(
            context.options.mode.is_none_or(|mode| mode == Mode::Campaign),
            "several can play only the campaign; leave out `--mode` and `--as-2002`"
        );
        let usual = MatchConfig::new(self.game.unwrap_or(GameType::Coop));
        let config = MatchConfig {
            people: self.players.unwrap_or(usual.people),
            bots: self.bots.unwrap_or(usual.bots),
            bot_skill: self.bot_skill.unwrap_or(usual.bot_skill),
            frag_limit: self.frags.unwrap_or(usual.frag_limit),
            minutes: self.minutes.unwrap_or(usual.minutes),
            ..usual
        };
        let level: LevelName =
            level.map_or_else(|| Ok(config.game.first_level()), |level| context.vfs.level_from_argument(level))?;
        let request = GameRequest::for_match(level, config, context.vfs.rules, difficulty);
        PendingGame::open(&context.loader(), &request, LevelFile::Named)
    }
}
