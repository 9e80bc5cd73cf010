//! What a game says of itself in JSON results and traces. The fields' names are JSON keys.

use serde::Serialize;

#[derive(Serialize)]
pub struct PlayerReport {
    /// The player's eye.
    pub pos: [f32; 3],
    pub life: i32,
    /// The number of enemies that the player has killed in this level.
    pub score: i32,
}

#[derive(Serialize)]
pub struct EnemyReport {
    /// The enemy's feet.
    pub pos: [f32; 3],
    pub life: i32,
    /// The frame of its model that is shown.
    pub frame: u16,
}

#[derive(Serialize)]
pub struct TimelineReport {
    pub instant: u32,
    pub orders: usize,
    pub arrives_at: Option<u32>,
    pub player_touched: bool,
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
