//! Version 2 of a save's body, and the migration from version 1.

use super::level_location::LevelLocation;
use super::v1::{self, Difficulty, LevelSource, Mode};
use crate::game::{self, GameConfig};
use crate::input;
use crate::rules::campaign::CombatStatsV2;
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use crate::wire::{Wire, wire_enums, wire_structs};
use serde::{Deserialize, Serialize};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// What a list of saves shows comes first, so that it can be read alone.
#[derive(Serialize, Deserialize)]
pub struct Save {
    saved_at_ms: i64,
    rules: Rules,
    mode: Mode,
    difficulty: Difficulty,
    ticks: u64,
    /// Each language's code, with the level's title in it.
    titles: Vec<(String, String)>,
    thumbnail: Vec<u8>,
    has_puppet: bool,
    multiplayer: Option<MatchConfig>,
    level: LevelName,
    first_level: LevelName,
    level_hash: u64,
    models_hash: Option<u64>,
    level_source: Option<LevelSource>,
    finished_levels: Vec<LevelStats>,
    /// The game's state, in the layout of `rules`.
    state: Vec<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
enum LevelName {
    Listed(String),
    /// The bytes of an absolute path, which need not be UTF-8.
    File(Vec<u8>),
    /// The bytes of a path from the home's data folder, with `/` between its parts.
    InHome(Vec<u8>),
    /// A mod's path, in either of those forms, and the name of a level in it.
    InMod(Vec<u8>, String),
}

impl Wire<LevelLocation> for LevelName {
    fn from_live(live: &LevelLocation) -> Self {
        match live {
            LevelLocation::Listed(name) => Self::Listed(name.clone()),
            LevelLocation::File(path) => Self::File(path_to_bytes(path)),
            LevelLocation::InHome(path) => Self::InHome(path_to_bytes(path)),
            LevelLocation::InMod(path, name) => Self::InMod(path_to_bytes(path), name.clone()),
        }
    }

    fn into_live(self) -> LevelLocation {
        match self {
            Self::Listed(name) => LevelLocation::Listed(name),
            Self::File(path) => LevelLocation::File(path_from_bytes(path)),
            Self::InHome(path) => LevelLocation::InHome(path_from_bytes(path)),
            Self::InMod(path, name) => LevelLocation::InMod(path_from_bytes(path), name),
        }
    }
}

wire_structs! {
    LevelStats for game::LevelStats {
        level: String, completed: bool, ticks: u64, kills: usize, enemies: usize, secrets_found: u32, secrets: usize,
        deaths: u32, combat: Option<CombatStatsV2>,
    };
    MatchConfig for input::MatchConfig { game: GameType, people: u8, bots: u8, bot_skill: Difficulty, frag_limit: u16, minutes: u16 };
}

wire_enums! {
    Rules for RulesVersion { V1, V2 };
    GameType for input::GameType { Coop, Deathmatch, Survival };
}

impl From<v1::Save> for Save {
    fn from(old: v1::Save) -> Self {
        let level = match old.level {
            v1::LevelName::Listed(name) => LevelName::Listed(name),
            v1::LevelName::File(path) => LevelName::File(path),
        };
        Self {
            saved_at_ms: old.saved_at_ms,
            rules: Rules::V1,
            mode: old.mode,
            difficulty: old.difficulty,
            ticks: old.ticks,
            titles: vec![("en".into(), old.english_title), ("es".into(), old.spanish_title)],
            thumbnail: old.thumbnail,
            has_puppet: old.has_puppet,
            multiplayer: None,
            first_level: level.clone(),
            level,
            level_hash: old.level_hash,
            models_hash: old.models_hash,
            level_source: old.level_source,
            finished_levels: Wire::<Vec<game::LevelStats>>::from_live(&old.finished_levels.into_live()),
            state: old.state,
        }
    }
}

impl From<&super::SaveGame> for Save {
    fn from(live: &super::SaveGame) -> Self {
        Self {
            saved_at_ms: live.timestamp_ms,
            rules: Wire::from_live(&live.config.rules),
            mode: Wire::from_live(&live.config.mode),
            difficulty: Wire::from_live(&live.config.difficulty),
            ticks: live.ticks,
            titles: live.titles.clone(),
            thumbnail: live.thumbnail.clone(),
            has_puppet: live.config.has_puppet,
            multiplayer: Wire::from_live(&live.config.multiplayer),
            level: Wire::from_live(&live.level),
            first_level: Wire::from_live(&live.first_level),
            level_hash: live.level_hash.0,
            models_hash: live.models_hash.map(|hash| hash.0),
            level_source: live.source.clone(),
            finished_levels: Wire::from_live(&live.past_stats),
            state: live.state.clone(),
        }
    }
}

impl From<Save> for super::SaveGame {
    fn from(stored: Save) -> Self {
        Self {
            timestamp_ms: stored.saved_at_ms,
            titles: stored.titles,
            ticks: stored.ticks,
            thumbnail: stored.thumbnail,
            config: GameConfig {
                rules: stored.rules.into_live(),
                mode: stored.mode.into_live(),
                difficulty: stored.difficulty.into_live(),
                has_puppet: stored.has_puppet,
                multiplayer: stored.multiplayer.into_live(),
            },
            level_hash: StableHash(stored.level_hash),
            models_hash: stored.models_hash.map(StableHash),
            source: stored.level_source,
            level: stored.level.into_live(),
            first_level: stored.first_level.into_live(),
            past_stats: stored.finished_levels.into_live(),
            state: stored.state,
        }
    }
}

fn path_to_bytes(path: &Path) -> Vec<u8> {
    match path.is_absolute() {
        true => path.as_os_str().as_encoded_bytes().into(),
        false => path.iter().map(OsStr::as_encoded_bytes).collect::<Vec<_>>().join(&b'/'),
    }
}

fn path_from_bytes(bytes: Vec<u8>) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into();
    #[cfg(not(unix))]
    String::from_utf8_lossy(&bytes).into_owned().into()
}
