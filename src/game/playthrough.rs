//! A game from its first level on.

use super::registry::open_level;
use super::{BotOptions, GameInfo, GameMode, Ghost, LevelFile, LevelLoader, LevelStats, OpenedLevel, PendingLoad};
use crate::content::LevelName;
use crate::files::Asset;
use crate::input::{Cheat, Difficulty, Input, MatchConfig, Mode, TickInputs};
use crate::rules::campaign::{BotStyle, PlayerId};
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use crate::view::{Seats, Totals};
use anyhow::{Context, Result, ensure};
use std::any::Any;
use std::rc::Rc;

/// What a player or a file asks to play.
#[derive(Clone, Debug)]
pub struct GameRequest {
    pub level: LevelName,
    /// With `None`, the game that suits the level plays it.
    pub mode: Option<Mode>,
    pub rules: RulesVersion,
    pub difficulty: Difficulty,
    pub has_puppet: bool,
    /// `None` for a game for one.
    pub multiplayer: Option<MatchConfig>,
}

impl GameRequest {
    /// A game for one, with no puppet.
    pub fn new(level: LevelName, mode: Option<Mode>, rules: RulesVersion, difficulty: Difficulty) -> Self {
        Self { level, mode, rules, difficulty, has_puppet: false, multiplayer: None }
    }

    /// A game of several, which is always the campaign.
    pub fn for_match(level: LevelName, config: MatchConfig, rules: RulesVersion, difficulty: Difficulty) -> Self {
        Self { multiplayer: Some(config), ..Self::new(level, Some(Mode::Campaign), rules, difficulty) }
    }
}

/// The choices that are fixed before a level begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameConfig {
    pub rules: RulesVersion,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub has_puppet: bool,
    /// `None` for a game for one.
    pub multiplayer: Option<MatchConfig>,
}

impl GameConfig {
    pub fn to_request(self, level: LevelName) -> GameRequest {
        let Self { rules, mode, difficulty, has_puppet, multiplayer } = self;
        GameRequest { level, mode: Some(mode), rules, difficulty, has_puppet, multiplayer }
    }

    pub fn takes_cheat(self, cheat: Cheat) -> bool {
        self.rules.ruleset().has_cheats && self.multiplayer.is_none() && (self.mode.info().takes_cheat)(cheat)
    }

    pub fn player_count(self) -> usize {
        self.multiplayer.map_or(1, MatchConfig::player_count)
    }

    /// Whether the game is a deathmatch or survival, which are neither saved nor lead anywhere.
    pub fn is_in_arena(self) -> bool {
        self.multiplayer.is_some_and(|config| config.game.is_in_arena())
    }
}

/// A game whose files have been read and checked. That comes before any window opens or any other game is given up.
pub struct PendingGame {
    pub level: LevelName,
    pub config: GameConfig,
    pub level_hash: StableHash,
    /// What to call the level's file in a message.
    pub file_name: String,
    pub loading: PendingLoad<Playthrough>,
}

impl PendingGame {
    pub fn open(loader: &LevelLoader, request: &GameRequest, file: LevelFile) -> Result<Self> {
        let OpenedLevel { config, hash, file_name, game } = open_level(loader, request, file, Vec::new())?;
        let level = request.level.clone();
        let loading = game.map(move |game| Ok(Playthrough::new(level, game, config)));
        Ok(Self { level: request.level.clone(), config, level_hash: hash, file_name, loading })
    }

    /// Adds a step that checks or changes the game once its level is loaded.
    pub fn then(self, step: impl FnOnce(&mut Playthrough) -> Result<()> + 'static) -> Self {
        Self { loading: self.loading.map(|mut play| step(&mut play).map(|()| play)), ..self }
    }
}

/// A snapshot of the game's state, which can be restored.
#[derive(Clone)]
pub struct Checkpoint {
    pub level: LevelName,
    pub past_stats: Vec<LevelStats>,
    pub state: Vec<u8>,
    /// A save has no history.
    pub event_history: Option<Rc<dyn Any>>,
}

impl Checkpoint {
    pub(super) fn restore_into(&self, game: &mut dyn GameMode) -> Result<()> {
        game.restore_state(&self.state).context("its state does not fit its level")?;
        if let Some(history) = &self.event_history {
            game.restore_event_history(&**history);
        }
        Ok(())
    }

    /// An estimate of the memory that the checkpoint takes.
    pub fn estimated_bytes(&self) -> usize {
        const USUAL_HISTORY_BYTES: usize = 2048;
        self.state.capacity()
            + self.event_history.as_ref().map_or(0, |_| USUAL_HISTORY_BYTES)
            + 256 * (1 + self.past_stats.len())
    }
}

pub struct Playthrough {
    pub level: LevelName,
    /// The level on which the game began, which decides the names of its quick and automatic saves.
    pub first_level: LevelName,
    /// The level's file as a save carried it, where the built-in level has since been edited.
    pub saved_source: Option<Asset>,
    pub game: Box<dyn GameMode>,
    pub config: GameConfig,
    /// The rules under which the next level is entered. A save from an earlier release moves on to the current ones.
    pub next_rules: RulesVersion,
    /// The results of the levels that have been left.
    pub past_stats: Vec<LevelStats>,
    /// The hash of each level entered, followed by those that a demo expects of the levels to come.
    pub level_hashes: Vec<StableHash>,
    /// The run that the player is racing in this level.
    pub ghost: Option<Ghost>,
    seats: Seats,
    /// The state in which the first level began, if a game of several was taken up from a save. Its demo holds it.
    pub start: Vec<u8>,
}

impl Playthrough {
    pub fn new(level: LevelName, game: Box<dyn GameMode>, config: GameConfig) -> Self {
        Self {
            first_level: level.clone(),
            level,
            saved_source: None,
            level_hashes: vec![game.level_hash()],
            game,
            config,
            next_rules: config.rules,
            past_stats: Vec::new(),
            ghost: None,
            seats: Seats::default(),
            start: Vec::new(),
        }
    }

    pub fn info(&self) -> &'static GameInfo {
        self.config.mode.info()
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn set_seats(&mut self, seats: Seats) {
        if let Some(game) = self.game.multiplayer() {
            game.set_seats(&seats);
        }
        self.seats = seats;
    }

    /// Shows the game through these players' eyes.
    pub fn watch(&mut self, local: Vec<PlayerId>) {
        self.set_seats(Seats { local, ..self.seats.clone() });
    }

    /// Takes up a saved game of several, as if its level began there.
    pub fn start_from(&mut self, state: &[u8]) -> Result<()> {
        self.game
            .multiplayer()
            .and_then(|game| game.start_from(state))
            .context("the saved game does not fit its level")?;
        self.start = self.game.encode_state();
        Ok(())
    }

    /// The people's inputs, followed by those of the bots that fill the other places.
    pub fn with_bots(&mut self, people: impl IntoIterator<Item = Input>) -> TickInputs {
        let config = self.config.multiplayer;
        let bots = config
            .into_iter()
            .flat_map(|config| (config.people..config.people + config.bots).map(move |id| (id, config)));
        let bots = bots.map(|(id, config)| {
            let options = BotOptions {
                plays_all_levels: true,
                style: BotStyle::companion(config.bot_skill),
                player: PlayerId(id),
            };
            self.game.bot_input(options).unwrap_or_default()
        });
        people.into_iter().chain(bots).collect()
    }

    /// The bot's input for the next tick. It stops at an exit to a level that it has played, or it would go round for ever.
    pub fn bot_input(&mut self, mut options: BotOptions) -> Option<Input> {
        if let Some(next) = self.game.exit_name() {
            let is_next = |name: &str| name.eq_ignore_ascii_case(next);
            options.plays_all_levels &=
                !is_next(&self.level.to_string()) && !self.past_stats.iter().any(|stats| is_next(&stats.level));
        }
        self.game.bot_input(options)
    }

    /// The ticks played in all levels.
    pub fn ticks(&self) -> u64 {
        self.past_stats.iter().map(|stats| stats.ticks).sum::<u64>() + self.game.ticks()
    }

    /// The sums over the levels that have been left.
    pub fn past_totals(&self) -> Totals {
        self.past_stats.iter().fold(Totals::default(), |sum, level| {
            sum + Totals {
                kills: [level.kills, level.enemies],
                secrets: [level.secrets_found as usize, level.secrets],
                ticks: level.ticks,
                deaths: level.deaths,
            }
        })
    }

    pub fn level_stats(&self) -> Option<LevelStats> {
        self.game.level_stats(LevelStats {
            level: self.level.to_string(),
            completed: self.game.is_completed(),
            ticks: self.game.ticks(),
            ..LevelStats::default()
        })
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let mut state = self.game.encode_state();
        state.shrink_to_fit();
        Checkpoint {
            level: self.level.clone(),
            past_stats: self.past_stats.clone(),
            state,
            event_history: self.game.event_history(),
        }
    }

    /// The checkpoint must be of the current level.
    pub fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        let ticks = checkpoint.past_stats.iter().fold(0u64, |sum, stats| sum.saturating_add(stats.ticks));
        ensure!(ticks < 1 << 40, "its count of ticks makes no sense");
        checkpoint.restore_into(&mut *self.game)?;
        self.past_stats.clone_from(&checkpoint.past_stats);
        Ok(())
    }
}
