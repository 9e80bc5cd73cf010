//! The names of the saves in the player's home.

use super::SaveGame;
use super::save::EXTENSION;
use crate::content::LevelName;
use crate::files::{self, Asset};
use crate::game::Playthrough;
use crate::platform::Home;
use anyhow::Result;
use std::path::PathBuf;

pub const NUMBERED_SLOTS: u8 = 8;

/// A save's file name, without the extension.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSlot(pub String);

impl SaveSlot {
    pub fn numbered(number: u8) -> Self {
        Self(format!("slot{number}"))
    }

    pub fn quick(play: &Playthrough) -> Self {
        Self(format!("quick{}", play.info().save_suffix))
    }

    pub fn on_leaving(play: &Playthrough) -> Self {
        Self(format!("last{}", play.info().save_suffix))
    }

    pub fn level_start(play: &Playthrough) -> Self {
        Self(if let LevelName::Listed(name) = &play.level { format!("start-{name}") } else { "start".into() })
    }

    pub fn newest_first(home: &Home) -> Vec<Self> {
        let names = files::list_folder(&home.saves_folder());
        let from_name = |name: &String| Some(Self(name.strip_suffix(EXTENSION)?.strip_suffix('.')?.into()));
        let mut slots: Vec<_> = names.iter().filter_map(from_name).collect();
        slots.sort_by_cached_key(|slot| std::cmp::Reverse(slot.read(home).ok().map(|save| save.timestamp_ms)));
        slots
    }

    pub fn path(&self, home: &Home) -> PathBuf {
        home.saves_folder().join(format!("{}.{EXTENSION}", self.0))
    }

    pub fn read(&self, home: &Home) -> Result<SaveGame> {
        Asset::read(&self.path(home))?.parse(SaveGame::parse)
    }

    /// The earlier save stays whole until the new one is.
    pub fn write(&self, home: &Home, save: &SaveGame) -> Result<()> {
        files::create_folder(&home.saves_folder())?;
        files::write_atomically(&self.path(home), &save.to_bytes())
    }
}
