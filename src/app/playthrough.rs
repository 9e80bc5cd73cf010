//! A game from its first level on: the rules alone, with no picture or sound.

use super::{ActiveGame, LevelLoader, LoadedLevel, ShooterGame};
use crate::content::{LevelName, PuzzleSource};
use crate::formats::text::quoted;
use crate::input::{Difficulty, Input, Mode};
use crate::platform::Video;
use crate::rules::campaign::{self, Inventory, LevelDef, LevelStatus};
use crate::rules::classic;
use crate::rules::shooter::{self};
use crate::rules::timeline::Phase;
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;

/// What is settled before a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameConfig {
    pub rules: RulesVersion,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub has_puppet: bool,
}

/// How a level has gone. In Timeline, a death is a fall.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct LevelStats {
    pub level: String,
    pub completed: bool,
    pub ticks: u64,
    pub kills: usize,
    pub enemies: usize,
    pub secrets_found: u32,
    pub secrets: usize,
    pub deaths: u32,
}

/// A moment to come back to.
#[derive(Clone)]
pub struct Checkpoint {
    pub level: LevelName,
    pub past_stats: Vec<LevelStats>,
    pub state: Vec<u8>,
}

impl Checkpoint {
    pub fn bytes(&self) -> usize {
        self.state.capacity() + 256 * (1 + self.past_stats.len())
    }
}

pub struct Playthrough {
    pub level: LevelName,
    /// A built-in level's file as an old save had it, where the level has since been edited.
    pub saved_source: Option<(String, Vec<u8>)>,
    pub game: ActiveGame,
    pub config: GameConfig,
    /// The rules under which the next level is entered. A save from an earlier release moves on to the current ones.
    pub next_rules: RulesVersion,
    /// Of the levels left behind.
    pub past_stats: Vec<LevelStats>,
    /// Of each level entered. Those beyond are what a demo expects of the levels to come.
    pub level_hashes: Vec<StableHash>,
}

impl ShooterGame {
    pub fn new(loaded: LoadedLevel, config: GameConfig) -> Self {
        let rules = match config.mode {
            Mode::Campaign => Self::new_campaign(&loaded, config, Inventory::default()),
            _ => shooter::Game::Classic(classic::Classic::new(loaded.context(), config.has_puppet).into()),
        };
        Self { loaded, rules, events: Vec::with_capacity(64) }
    }

    fn new_campaign(loaded: &LoadedLevel, config: GameConfig, inventory: Inventory) -> shooter::Game {
        shooter::Game::Campaign(
            campaign::Campaign::new(LevelDef::new(&loaded.level, config.difficulty, config.rules), &[inventory]).into(),
        )
    }
}

impl Playthrough {
    pub fn new(level: LevelName, game: ActiveGame, config: GameConfig) -> Self {
        Self {
            level,
            saved_source: None,
            level_hashes: vec![game.level_hash()],
            game,
            config,
            next_rules: config.rules,
            past_stats: Vec::new(),
        }
    }

    /// In all its levels.
    pub fn ticks(&self) -> u64 {
        self.past_stats.iter().map(|stats| stats.ticks).sum::<u64>() + self.game.ticks()
    }

    pub fn level_stats(&self) -> Option<LevelStats> {
        let stats = LevelStats {
            level: self.level.to_string(),
            completed: self.game.is_completed(),
            ticks: self.game.ticks(),
            ..LevelStats::default()
        };
        if let Some(game) = self.game.timeline() {
            return Some(LevelStats { deaths: game.state.falls, ..stats });
        }
        let campaign::Campaign { state, level_def: plan, .. } = self.game.campaign()?;
        Some(LevelStats {
            kills: state.kills(),
            enemies: state.enemies.len(),
            secrets_found: state.secrets_found,
            secrets: plan.secret_count(),
            deaths: state.deaths,
            ..stats
        })
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let mut state = self.game.serialise_state();
        state.shrink_to_fit();
        Checkpoint { level: self.level.clone(), past_stats: self.past_stats.clone(), state }
    }

    /// It must be of the level in hand.
    pub fn restore(&mut self, checkpoint: &Checkpoint) -> Result<()> {
        let ticks = checkpoint.past_stats.iter().fold(0u64, |sum, stats| sum.saturating_add(stats.ticks));
        ensure!(ticks < 1 << 40, "its count of ticks makes no sense");
        self.game.restore_state(&checkpoint.state).context("its state does not fit its level")?;
        self.past_stats.clone_from(&checkpoint.past_stats);
        Ok(())
    }

    pub fn enter_level(
        &mut self,
        name: LevelName,
        inventory: Inventory,
        loader: &LevelLoader,
        video: Option<&mut Video>,
    ) -> Result<()> {
        let vfs = loader.vfs.under(self.next_rules);
        let loader = &LevelLoader { vfs: &vfs, ..*loader };
        let config = GameConfig { rules: self.next_rules, ..self.config };
        match &mut self.game {
            ActiveGame::Shooter(game) => {
                let source = loader.read_cached_or_parse(name.clone(), loader.vfs.level_file(&name)?)?;
                game.loaded.level = loader.load_or_compile(source, video)?;
                game.rules = ShooterGame::new_campaign(&game.loaded, config, inventory);
            }
            ActiveGame::Timeline(_) => self.game = loader.vfs.load_puzzle(&name)?.into(),
        }
        self.level = name;
        self.saved_source = None;
        self.config = config;
        Ok(())
    }

    /// Goes on in a Timeline level whose files have changed.
    pub fn reload_puzzle(&mut self, source: PuzzleSource) {
        let old = std::mem::replace(&mut self.game, source.into());
        if let (ActiveGame::Timeline(new), Some(old)) = (&mut self.game, old.timeline()) {
            new.rules.carry_over(old);
        }
    }

    /// A campaign's level, from the start.
    pub fn restart_level(&mut self) {
        if let ActiveGame::Shooter(game) = &mut self.game
            && let shooter::Game::Campaign(game) = &mut game.rules
        {
            game.restart();
        }
    }

    /// The level that the rules have just asked for, and what the player takes there.
    fn next_level(&self, loader: &LevelLoader) -> Result<Option<(LevelName, Inventory)>> {
        let after = |next| loader.vfs.under(self.next_rules).next_level(&self.level, next);
        if let Some(game) = self.game.timeline().filter(|game| game.state.phase == Phase::Exited) {
            let next = match (&game.puzzle.lvl.next_level, &self.level) {
                (Some(next), _) => after(next)
                    .with_context(|| format!("{}: its next level, {}, is not beside it", self.level, quoted(next)))?,
                (None, LevelName::Listed(name))
                    if self.config.rules.ruleset().timeline_levels.contains(&name.as_str()) =>
                {
                    LevelName::first(Some(Mode::Timeline), self.next_rules)
                }
                (None, _) => self.level.clone(),
            };
            return Ok(Some((next, Inventory::default())));
        }
        let game =
            self.game.campaign().filter(|game| matches!(game.state.status, LevelStatus::Finished { ticks: 0, .. }));
        Ok(game.and_then(|game| Some((after(game.next_level()?)?, game.player().inventory.for_next_level()))))
    }

    /// Says whether that led into another level.
    pub fn tick(&mut self, input: &Input, loader: &LevelLoader, video: Option<&mut Video>) -> Result<bool> {
        self.game.tick(input);
        let Some((next, inventory)) = self.next_level(loader)? else { return Ok(false) };
        let stats = self.level_stats();
        self.enter_level(next, inventory, loader, video)?;
        self.past_stats.extend(stats);
        let found = self.game.level_hash();
        match self.level_hashes.get(self.past_stats.len()) {
            Some(&expected) if expected != found => {
                bail!(hash_mismatch_message(
                    &format!("on another version of {}", self.level),
                    [expected, found],
                    "level-hash"
                ))
            }
            None if self.level_hashes.len() == self.past_stats.len() => self.level_hashes.push(found),
            _ => {}
        }
        Ok(true)
    }
}

/// Why a demo is refused.
pub fn hash_mismatch_message(how: &str, [recorded, found]: [StableHash; 2], line: &str) -> String {
    format!(
        "it was recorded {how} ({recorded}, not {found}), so it would play wrongly; delete its `{line}` line to play it anyway"
    )
}
