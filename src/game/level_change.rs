//! The way from one level to the next.
//!
//! A tick only asks for a change. The caller then opens the level, waits for it to load, and enters it. Until then the
//! game stands as it did before that tick, so a level that fails to load costs nothing.

use super::registry::open_level;
use super::{
    Checkpoint, GameConfig, GameMode, GameStatus, LevelFile, LevelLoader, LevelStats, PendingLoad, Playthrough,
};
use crate::content::{LevelName, Vfs};
use crate::formats::text::quoted;
use crate::input::Input;
use crate::rules::campaign::Inventory;
use crate::stable_hash::StableHash;
use anyhow::{Context, Result, bail};

/// The rules' request for another level.
pub struct LevelExit {
    pub next: NextLevel,
    /// What each player takes along.
    pub inventories: Vec<Inventory>,
}

pub enum NextLevel {
    /// The level of this name. If there is none, the game ends.
    IfPresent(String),
    Required(String),
    /// The game's first level after one of its own, and otherwise the same level again.
    StartOver,
}

/// An exit that a tick has taken, with what is needed to undo that tick.
pub struct TakenExit {
    exit: LevelExit,
    before: Option<Checkpoint>,
}

/// A level to go to, and how to arrive there.
pub struct LevelChange {
    level: LevelName,
    arrival: Arrival,
}

enum Arrival {
    AtStart { finished: Option<LevelStats>, inventories: Vec<Inventory> },
    AtCheckpoint(Checkpoint),
}

/// A level whose files have been read and checked.
pub struct OpenedLevel {
    pub config: GameConfig,
    pub hash: StableHash,
    pub file_name: String,
    pub game: PendingLoad<Box<dyn GameMode>>,
}

/// A level that is ready to be entered.
pub struct LoadedChange {
    change: LevelChange,
    config: GameConfig,
    game: Box<dyn GameMode>,
}

impl LevelChange {
    /// A jump to a checkpoint in another level, for seeking in a demo.
    pub fn to_checkpoint(checkpoint: Checkpoint) -> Self {
        Self { level: checkpoint.level.clone(), arrival: Arrival::AtCheckpoint(checkpoint) }
    }
}

impl Playthrough {
    /// Runs one tick, with no I/O.
    pub fn tick(&mut self, inputs: &[Input]) -> Option<TakenExit> {
        // Only a key that is pressed between levels leads on.
        let is_between_levels = matches!(self.game.status(), GameStatus::Intermission | GameStatus::AwaitingRestart);
        let before =
            (is_between_levels && inputs.iter().any(|input| !input.held.is_empty())).then(|| self.checkpoint());
        self.game.tick(inputs).map(|exit| TakenExit { exit, before })
    }

    /// Finds the level that an exit leads to. Unless the game ends there, the tick that took the exit is undone.
    pub fn follow_exit(&mut self, TakenExit { exit, before }: TakenExit, vfs: &Vfs) -> Result<Option<LevelChange>> {
        let Some(level) = self.find_next_level(&exit.next, vfs).transpose() else { return Ok(None) };
        let arrival = Arrival::AtStart { finished: self.level_stats(), inventories: exit.inventories };
        if let Some(before) = before {
            // A state beyond the limits of a save cannot be restored, and the game must still go on.
            let _ = self.restore(&before);
        }
        Ok(Some(LevelChange { level: level?, arrival }))
    }

    fn find_next_level(&self, next: &NextLevel, vfs: &Vfs) -> Result<Option<LevelName>> {
        let find = |name| vfs.with_rules(self.next_rules).next_level(&self.level, name);
        Ok(match next {
            NextLevel::IfPresent(name) => find(name),
            NextLevel::Required(name) => {
                let missing = || format!("{}: its next level, {}, is not beside it", self.level, quoted(name));
                Some(find(name).with_context(missing)?)
            }
            NextLevel::StartOver if self.info().has_level(&self.level, self.config.rules) => {
                Some(self.info().first_level(self.next_rules))
            }
            NextLevel::StartOver => Some(self.level.clone()),
        })
    }

    /// Reads and checks the level's files.
    pub fn open_level(&self, change: LevelChange, loader: &LevelLoader) -> Result<PendingLoad<LoadedChange>> {
        let request = GameConfig { rules: self.next_rules, ..self.config }.to_request(change.level.clone());
        let (inventories, expected_hash) = match &change.arrival {
            Arrival::AtStart { inventories, .. } => {
                (inventories.clone(), self.level_hashes.get(self.past_stats.len() + 1).copied())
            }
            Arrival::AtCheckpoint(_) => (Vec::new(), None),
        };
        let OpenedLevel { config, hash, game, .. } = open_level(loader, &request, LevelFile::Named, inventories)?;
        check_recorded_hash(
            expected_hash,
            Some(hash),
            &format!("on another version of {}", change.level),
            "level-hash",
        )?;
        Ok(game.map(move |game| Ok(LoadedChange { change, config, game })))
    }

    pub fn enter_level(&mut self, LoadedChange { change, config, mut game }: LoadedChange) -> Result<()> {
        match change.arrival {
            Arrival::AtStart { finished, .. } => self.past_stats.extend(finished),
            Arrival::AtCheckpoint(checkpoint) => {
                checkpoint.restore_into(&mut *game)?;
                self.past_stats = checkpoint.past_stats;
            }
        }
        if self.level_hashes.len() == self.past_stats.len() {
            self.level_hashes.push(game.level_hash());
        }
        self.level = change.level;
        self.saved_source = None;
        self.ghost = None;
        self.config = config;
        self.game = game;
        self.set_seats(self.seats().clone());
        Ok(())
    }

    /// Opens, loads and enters a level in one blocking call, for commands that have no loading screen.
    pub fn change_level(&mut self, change: LevelChange, loader: &LevelLoader) -> Result<()> {
        self.enter_level(self.open_level(change, loader)?.finish(loader)?)
    }

    /// Runs one tick, and then blocks for any change of level that it asks for. Returns whether there was one.
    pub fn tick_and_follow(&mut self, inputs: &[Input], loader: &LevelLoader) -> Result<bool> {
        let Some(exit) = self.tick(inputs) else { return Ok(false) };
        let Some(change) = self.follow_exit(exit, loader.vfs)? else { return Ok(false) };
        self.change_level(change, loader).map(|()| true)
    }
}

/// Refuses a demo whose header `line` holds another hash than the one found.
pub fn check_recorded_hash(
    recorded: Option<StableHash>,
    found: Option<StableHash>,
    how: &str,
    line: &str,
) -> Result<()> {
    match recorded.zip(found) {
        Some((recorded, found)) if recorded != found => bail!(
            "it was recorded {how} ({recorded}, not {found}), so it would play wrongly; \
             delete its `{line}` line to play it anyway"
        ),
        _ => Ok(()),
    }
}
