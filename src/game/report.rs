//! What a game says of itself in JSON results and traces. The fields' names are JSON keys.

use crate::named::Named;
use crate::rules::campaign::{CombatStats, WEAPONS};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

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
    pub kind: &'static str,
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
    /// `None` in Timeline, and for a level that release 0.1 finished.
    #[serde(flatten, serialize_with = "serialize_combat")]
    pub combat: Option<CombatStats>,
}

fn serialize_combat<S: Serializer>(combat: &Option<CombatStats>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    if let Some(combat) = combat {
        let kills =
            WEAPONS.map(|weapon| (weapon.name().replace('-', "_"), combat.kills_by_weapon[weapon as usize].into()));
        map.serialize_entry("damage_taken", &combat.damage_taken)?;
        map.serialize_entry("lowest_life", &combat.lowest_health)?;
        map.serialize_entry("combat_ticks", &combat.combat_ticks)?;
        map.serialize_entry("largest_fight", &combat.largest_fight)?;
        map.serialize_entry("boss_ticks", &combat.boss_ticks)?;
        map.serialize_entry("kills_by_weapon", &serde_json::Map::from_iter(kills))?;
    }
    map.end()
}

/// Where and why the bot has given up.
#[derive(Serialize)]
pub struct StuckReport {
    /// The bot's eye.
    pub pos: [f32; 3],
    pub reason: String,
}
