//! What the host says of its game, and how a guest finds its own copy of the level. No file is ever sent.

use super::Departure;
use crate::content::{LevelName, Mod};
use crate::formats::text::{plain_line, quoted};
use crate::game::{GameRequest, GameStatus, LevelFile, LevelLoader, PendingGame, Playthrough};
use crate::input::{Difficulty, MatchConfig};
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::sync::Arc;

const MAX_FILE_NAME_CHARACTERS: usize = 80;

/// Where a game ends by itself, at the same tick for everyone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameEnd {
    pub tick_limit: Option<u64>,
    pub with_level: bool,
    pub with_last_level: bool,
}

impl GameEnd {
    pub fn is_reached(self, play: &Playthrough) -> bool {
        self.tick_limit.is_some_and(|limit| play.ticks() >= limit)
            || self.with_level && play.game.is_completed()
            || self.with_last_level && play.game.status() == GameStatus::Ending
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSetup {
    /// A listed level's name, or a file's without its folder.
    pub level: String,
    pub level_hash: u64,
    /// The file name of the level's mod, and a hash of all its levels.
    pub own_mod: Option<(String, u64)>,
    /// Its count of people is the most that there is room for.
    pub config: MatchConfig,
    pub difficulty: Difficulty,
    pub end: GameEnd,
}

/// White space is left out, so that a copy with other line ends is the same mod.
fn mod_hash(own: &Arc<Mod>, loader: &LevelLoader) -> Result<u64> {
    let mut hash = StableHash::EMPTY;
    for name in &own.levels {
        hash.write_bytes(name.as_bytes());
        loader
            .vfs
            .level_file(&own.level(name))?
            .bytes
            .split(u8::is_ascii_whitespace)
            .for_each(|word| hash.write_bytes(word));
    }
    Ok(hash.0)
}

/// A name from another machine must not lead out of the folders that are searched.
fn is_a_bare_name(name: &str) -> bool {
    plain_line(name, MAX_FILE_NAME_CHARACTERS) == name
        && !name.contains(['/', '\\', ':'])
        && !name.trim_matches('.').is_empty()
}

impl GameSetup {
    pub fn of(game: &PendingGame, end: GameEnd, loader: &LevelLoader) -> Result<Self> {
        let name_mod = |own: &Arc<Mod>| {
            let path = own.path.canonicalize().unwrap_or_else(|_| own.path.clone());
            mod_hash(own, loader).map(|hash| (path.file_name().unwrap_or_default().to_string_lossy().into(), hash))
        };
        let setup = Self {
            level: game.level.short_name(),
            level_hash: game.level_hash.0,
            own_mod: game.level.own_mod().map(name_mod).transpose()?,
            config: game.config.multiplayer.with_context(|| format!("{}: this is a game for one", game.file_name))?,
            difficulty: game.config.difficulty,
            end,
        };
        ensure!(
            setup.is_valid(),
            "{}: others can find a level or a mod only by a plain name of at most {MAX_FILE_NAME_CHARACTERS} characters",
            game.file_name
        );
        Ok(setup)
    }

    pub fn is_valid(&self) -> bool {
        self.config.check().is_ok()
            && is_a_bare_name(&self.level)
            && self.own_mod.iter().all(|(name, _)| is_a_bare_name(name))
    }

    pub fn request(&self, level: LevelName, config: MatchConfig) -> GameRequest {
        GameRequest::for_match(level, config, RulesVersion::CURRENT, self.difficulty)
    }

    /// Finds this machine's copy of the level, and checks it. `given` is a file or a mod that the player has named.
    ///
    /// With the error comes what to tell the host.
    pub fn find_level(
        &self,
        given: Option<&Path>,
        loader: &LevelLoader,
    ) -> Result<LevelName, (Departure, anyhow::Error)> {
        let blame = |departure: Departure| move |error: anyhow::Error| (departure, error);
        let level = match &self.own_mod {
            Some((name, hash)) => {
                self.find_in_mod(given.unwrap_or(name.as_ref()), *hash, loader).map_err(blame(Departure::OtherMod))?
            }
            None => {
                given.map_or_else(|| self.find_loose(loader), LevelName::at).map_err(blame(Departure::OtherLevel))?
            }
        };
        let check = || {
            let game = PendingGame::open(loader, &self.request(level.clone(), self.config), LevelFile::Named)?;
            let theirs = StableHash(self.level_hash);
            ensure!(
                game.level_hash == theirs,
                "{}: the host has another version of this level ({theirs}, not {})",
                game.file_name,
                game.level_hash
            );
            Ok(())
        };
        check().map_err(blame(Departure::OtherLevel)).map(|()| level)
    }

    fn find_in_mod(&self, path: &Path, hash: u64, loader: &LevelLoader) -> Result<LevelName> {
        let own = Mod::find_again(path, &loader.home.mods_folder()).context("the host plays a mod that you lack")?;
        ensure!(mod_hash(&own, loader)? == hash, "{}: the host has another version of this mod", own.path.display());
        Ok(own.level(&self.level))
    }

    fn find_loose(&self, loader: &LevelLoader) -> Result<LevelName> {
        let folder = loader.home.levels_folder();
        let mut levels = [&folder, Path::new(".")].into_iter().flat_map(|folder| loader.vfs.list_levels(folder));
        levels.find(|level| level.short_name().eq_ignore_ascii_case(&self.level)).with_context(|| {
            format!("the host plays the level {}, which you lack; put it in {}", quoted(&self.level), folder.display())
        })
    }
}
