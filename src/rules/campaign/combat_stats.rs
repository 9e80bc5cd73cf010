//! The measures of how hard a level has been. All but `boss_ticks` include the tries that ended in death.

use super::tick::TickContext;
use super::weapons::WEAPON_COUNT;
use super::{CampaignPlayer, Enemy, PlayerId, SCOPE_SIGHT_FACTOR};
use cgmath::MetricSpace;

/// An enemy that has faded or sunk further than this is not in sight.
pub const MIN_VISIBLE_PRESENCE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CombatStats {
    /// The damage that has hit the players, including what their armour took.
    pub damage_taken: u32,
    pub lowest_health: i32,
    /// The ticks with a living, awake enemy in sight.
    pub combat_ticks: u32,
    /// The most such enemies at once.
    pub largest_fight: u32,
    /// The ticks with a boss awake, in the latest try.
    pub boss_ticks: u32,
    /// A barrel's kills count for the weapon that set it off.
    pub kills_by_weapon: [u32; WEAPON_COUNT],
}

impl CombatStats {
    pub fn new(health: i32) -> Self {
        Self {
            damage_taken: 0,
            lowest_health: health,
            combat_ticks: 0,
            largest_fight: 0,
            boss_ticks: 0,
            kills_by_weapon: [0; WEAPON_COUNT],
        }
    }
}

fn is_in_sight(enemy: &Enemy, player: &CampaignPlayer, sight_range: f32) -> bool {
    let range = sight_range * if player.weapon_state.scope_fov().is_some() { SCOPE_SIGHT_FACTOR } else { 1.0 };
    // An enemy's sight of the player stands for the line between them, which is then not traced twice.
    enemy.sees_player
        && enemy.presence >= MIN_VISIBLE_PRESENCE
        && enemy.body.feet.distance(player.body.feet) < range
        && (player.has_on_screen(enemy.body.centre()) || player.has_on_screen(enemy.eye()))
}

impl TickContext<'_> {
    pub fn update_combat_stats(&mut self) {
        let state = &mut *self.state;
        let player = &state.players[PlayerId::FIRST];
        if !player.is_alive() {
            return;
        }
        let sight_range = state.sight_range(self.level_def, PlayerId::FIRST);
        let awake = || state.enemies.iter().filter(|enemy| enemy.is_awake());
        let in_sight = awake().filter(|enemy| is_in_sight(enemy, player, sight_range)).count() as u32;
        let stats = &mut state.combat_stats;
        stats.combat_ticks = stats.combat_ticks.saturating_add((in_sight > 0).into());
        stats.largest_fight = stats.largest_fight.max(in_sight);
        stats.boss_ticks = stats.boss_ticks.saturating_add(awake().any(|enemy| enemy.kind.is_boss()).into());
    }
}
