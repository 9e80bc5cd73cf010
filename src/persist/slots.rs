//! The names of the saves in the player's home.

use super::SaveGame;
use super::level_location::LevelLocation;
use super::save::EXTENSION;
use crate::content::LevelName;
use crate::files;
use crate::game::{GameConfig, GameInfo, Playthrough};
use crate::named::Named;
use crate::platform::Home;
use crate::ruleset::RulesVersion;
use crate::stable_hash::StableHash;
use anyhow::Result;
use std::cmp::Reverse;
use std::path::PathBuf;

pub const NUMBERED_SLOTS: u8 = 8;
const QUICK: &str = "quick";
const ON_LEAVING: &str = "last";
const LEVEL_START: &str = "start";
/// Release 0.1 put the saves of several games and levels under each of these.
const SHARED_SUFFIXES: [&str; 2] = ["", "-timeline"];
const MAX_STEM_LETTERS: usize = 24;

/// A save's file name, without the extension.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSlot(pub String);

/// What the names of a playthrough's quick and automatic saves end in. Each game has its own, and so has each level
/// that is not one of a game's own.
fn suffix(first_level: &LevelName, config: GameConfig, home: &Home) -> String {
    let info = config.mode.info();
    if info.has_level(first_level, config.rules) {
        return format!("{}{}", info.save_suffix, multiplayer_suffix(config));
    }
    suffix_at(&LevelLocation::from_level(first_level, home), config)
}

/// All the levels of a mod share one suffix.
fn suffix_at(location: &LevelLocation, config: GameConfig) -> String {
    let (path, name) = match location {
        LevelLocation::Listed(name) => (PathBuf::from(format!("listed:{name}")), name.clone()),
        LevelLocation::File(path) | LevelLocation::InHome(path) | LevelLocation::InMod(path, _) => {
            (path.clone(), path.file_name().unwrap_or_default().to_string_lossy().into())
        }
    };
    let mut hash = StableHash::EMPTY;
    path.iter().for_each(|part| hash.write_bytes(&[part.as_encoded_bytes(), b"/"].concat()));
    let name = name.to_lowercase();
    let letters = name.chars().take_while(|&letter| letter != '.').filter(char::is_ascii_alphanumeric);
    let stem: String = letters.take(MAX_STEM_LETTERS).collect();
    format!("-{}-{stem}-{:08x}{}", config.mode.name(), hash.0 as u32, multiplayer_suffix(config))
}

/// A co-op game's saves do not replace those of the same levels played alone.
fn multiplayer_suffix(config: GameConfig) -> &'static str {
    if config.multiplayer.is_some() { "-coop" } else { "" }
}

fn slot_suffix_for_save(save: &SaveGame, home: &Home) -> String {
    let level = save.first_level.resolve(home);
    level.map_or_else(|_| suffix_at(&save.first_level, save.config), |level| suffix(&level, save.config, home))
}

impl SaveSlot {
    pub fn numbered(number: u8) -> Self {
        Self(format!("slot{number}"))
    }

    pub fn quick(play: &Playthrough, home: &Home) -> Self {
        Self(QUICK.to_owned() + &suffix(&play.first_level, play.config, home))
    }

    pub fn on_leaving(play: &Playthrough, home: &Home) -> Self {
        Self(ON_LEAVING.to_owned() + &suffix(&play.first_level, play.config, home))
    }

    pub fn level_start(play: &Playthrough, home: &Home) -> Self {
        let is_own = |level| play.info().has_level(level, play.config.rules);
        Self(match is_own(&play.first_level) {
            true => format!("{LEVEL_START}-{}{}", play.level, multiplayer_suffix(play.config)),
            false => LEVEL_START.to_owned() + &suffix(&play.first_level, play.config, home),
        })
    }

    /// The playthrough's quick save, which release 0.1 may have left under a shared name.
    pub fn find_quick(play: &Playthrough, home: &Home) -> Option<Self> {
        let own = Self::quick(play, home);
        let shared = SHARED_SUFFIXES.map(|suffix| Self(format!("{QUICK}{suffix}")));
        // A damaged save in the playthrough's own slot is returned, so that the player hears of the damage.
        let holds_this_game = |slot: &Self| match slot.read(home) {
            Ok(save) => own.0 == QUICK.to_owned() + &slot_suffix_for_save(&save, home),
            Err(_) => *slot == own && slot.path(home).exists(),
        };
        std::iter::once(own.clone()).chain(shared).find(holds_this_game)
    }

    /// The newest save on a game's own levels. Only the slots that can hold one are read.
    pub fn newest_of_game(info: &GameInfo, home: &Home) -> Option<Self> {
        let automatic = [QUICK, ON_LEAVING].map(|kind| Self(format!("{kind}{}", info.save_suffix)));
        let starts = (info.levels)(RulesVersion::CURRENT).iter().map(|level| Self(format!("{LEVEL_START}-{level}")));
        let slots = starts.chain((1..=NUMBERED_SLOTS).map(Self::numbered)).chain(automatic).collect();
        let is_of_game =
            |save: SaveGame| save.config.mode == info.mode && slot_suffix_for_save(&save, home) == info.save_suffix;
        Self::sorted_newest_first(slots, home).into_iter().find(|slot| slot.read(home).is_ok_and(is_of_game))
    }

    /// The newest save of the level that is being played, unless that was made at its very start.
    pub fn newest_within_level(play: &Playthrough, home: &Home) -> Option<Self> {
        let automatic = [Self::quick(play, home), Self::on_leaving(play, home), Self::level_start(play, home)];
        let slots =
            Self::sorted_newest_first((1..=NUMBERED_SLOTS).map(Self::numbered).chain(automatic).collect(), home);
        let mut saves = slots.into_iter().filter_map(|slot| Some((slot.read(home).ok()?, slot)));
        // The save on leaving may be of this level's end, from before an earlier save was loaded.
        let is_ahead =
            |save: &SaveGame, slot: &Self| *slot == Self::on_leaving(play, home) && save.ticks > play.ticks();
        let (save, slot) = saves.find(|(save, slot)| save.matches_level(play, home) && !is_ahead(save, slot))?;
        (save.ticks > save.past_stats.iter().map(|stats| stats.ticks).fold(0, u64::saturating_add)).then_some(slot)
    }

    pub fn newest_first(home: &Home) -> Vec<Self> {
        let names = files::list_folder(&home.saves_folder());
        let from_name = |name: &String| Some(Self(name.strip_suffix(EXTENSION)?.strip_suffix('.')?.into()));
        Self::sorted_newest_first(names.iter().filter_map(from_name).collect(), home)
    }

    fn sorted_newest_first(mut slots: Vec<Self>, home: &Home) -> Vec<Self> {
        slots.sort_by_cached_key(|slot| Reverse(SaveGame::read_timestamp_ms(&slot.path(home))));
        slots
    }

    pub fn path(&self, home: &Home) -> PathBuf {
        home.saves_folder().join(format!("{}.{EXTENSION}", self.0))
    }

    pub fn read(&self, home: &Home) -> Result<SaveGame> {
        SaveGame::read(&self.path(home))
    }

    /// The earlier save stays whole until the new one is.
    pub fn write(&self, home: &Home, save: &SaveGame) -> Result<()> {
        files::create_folder(&home.saves_folder())?;
        if let Some(own) = self.migrated_slot(home).filter(|own| !own.path(home).exists()) {
            let path = own.path(home);
            std::fs::rename(self.path(home), &path).map_err(|error| files::write_error(&path, error))?;
        }
        files::write_atomically(&self.path(home), &save.to_bytes())
    }

    /// Where the save that lies under one of release 0.1's shared names belongs.
    fn migrated_slot(&self, home: &Home) -> Option<Self> {
        let is_shared = |kind: &&str| self.0.strip_prefix(kind).is_some_and(|suffix| SHARED_SUFFIXES.contains(&suffix));
        let kind = [QUICK, ON_LEAVING].into_iter().find(is_shared)?;
        Some(Self(kind.to_owned() + &slot_suffix_for_save(&self.read(home).ok()?, home)))
    }
}
