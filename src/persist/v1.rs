//! Version 1 of a save's body. It is released, and must not change.

use crate::game as live;
use crate::input;
use crate::wire::{wire_enums, wire_structs};
use serde::{Deserialize, Serialize};

/// A version 1 save. Its state is under rules 1.
#[derive(Deserialize)]
pub struct Save {
    pub saved_at_ms: i64,
    pub english_title: String,
    pub spanish_title: String,
    pub ticks: u64,
    pub thumbnail: Vec<u8>,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub has_puppet: bool,
    pub level_hash: u64,
    pub models_hash: Option<u64>,
    pub level_source: Option<LevelSource>,
    pub level: LevelName,
    pub finished_levels: Vec<LevelStats>,
    pub state: Vec<u8>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct LevelSource {
    pub file_name: String,
    pub deflated: Vec<u8>,
}

#[derive(Deserialize)]
pub enum LevelName {
    Listed(String),
    /// The bytes of an absolute path, which need not be UTF-8.
    File(Vec<u8>),
}

wire_structs! {
    LevelStats for live::LevelStats {
        level: String, completed: bool, ticks: u64, kills: usize, enemies: usize, secrets_found: u32, secrets: usize,
        deaths: u32,
    } absent { combat: None };
}

wire_enums! {
    Mode for input::Mode { Classic, Campaign, Timeline };
    Difficulty for input::Difficulty { Easy, Normal, Hard };
}
