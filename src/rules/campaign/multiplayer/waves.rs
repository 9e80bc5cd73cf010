//! Survival's waves. Each has more enemies than the last, who come faster and hit harder, and a thicker fog.

use crate::geometry::curves::ease;
use crate::rules::campaign::level_def::{ObjectId, SpawnPoint};
use crate::rules::campaign::tick::TickContext;
use crate::rules::campaign::{CampaignEvent, CampaignSound, CampaignState, Enemy, EnemyKind};
use cgmath::MetricSpace;

const REST_TICKS: u32 = 900;
/// The enemies of wave n come this many ticks apart, divided by n + 3.
const SPAWN_SPACING_TICKS: u32 = 360;
/// Each wave's enemies hit harder than the first's by this many percent more, so that every game ends.
const DAMAGE_PERCENT_PER_WAVE: u32 = 12;
/// The next wave does not wait longer than this for stragglers.
const MAX_MOPPING_UP_TICKS: u32 = 6000;
/// The enemies are told where the nearest player is this often, so that nobody can hide.
const HUNT_INTERVAL_TICKS: u32 = 400;
const MAX_LIVING_ENEMIES: usize = 20;
const MIN_SPAWN_DISTANCE: f32 = 35.0;
const FOG_GROWTH_PER_WAVE: f32 = 0.12;
const MAX_FOG_THICKNESS: f32 = 2.5;

pub struct WaveEnemy {
    pub kind: EnemyKind,
    /// How many can be in the arena at once, the dead included.
    pub count: usize,
    first_wave: u32,
    cost: u32,
}

pub const WAVE_ENEMIES: [WaveEnemy; 7] = [
    WaveEnemy { kind: EnemyKind::Goblin, count: 10, first_wave: 1, cost: 1 },
    WaveEnemy { kind: EnemyKind::Soldier, count: 8, first_wave: 1, cost: 2 },
    WaveEnemy { kind: EnemyKind::Swordsman, count: 6, first_wave: 2, cost: 2 },
    WaveEnemy { kind: EnemyKind::Brute, count: 3, first_wave: 3, cost: 5 },
    WaveEnemy { kind: EnemyKind::Harpy, count: 4, first_wave: 4, cost: 2 },
    WaveEnemy { kind: EnemyKind::Grenadier, count: 3, first_wave: 5, cost: 4 },
    WaveEnemy { kind: EnemyKind::Wraith, count: 5, first_wave: 6, cost: 3 },
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waves {
    /// How many waves have begun, and how many of those are over.
    pub begun: u32,
    pub survived: u32,
    /// The clock when the last wave began or ended.
    pub changed_at: u32,
    /// The cost of the enemies that are still to come in this wave.
    pub(in crate::rules::campaign) budget: u32,
    pub(in crate::rules::campaign) spawned_at: u32,
}

impl Waves {
    pub fn is_resting(self) -> bool {
        self.survived == self.begun
    }

    /// The ticks until the next wave, during a rest.
    pub fn rest_left(self, clock: u32) -> Option<u32> {
        self.is_resting().then(|| REST_TICKS.saturating_sub(clock.saturating_sub(self.changed_at)))
    }

    pub(super) fn is_valid(self) -> bool {
        self.survived <= self.begun && self.begun < 1 << 20
    }
}

impl CampaignState {
    /// What an enemy's blow comes to in survival's present wave. In any other game it stays as it is.
    pub(in crate::rules::campaign) fn damage_in_wave(&self, damage: i32) -> i32 {
        let earlier_waves = self.multiplayer.as_ref().map_or(0, |state| state.waves.begun.saturating_sub(1));
        damage.saturating_add(damage.saturating_mul((earlier_waves * DAMAGE_PERCENT_PER_WAVE) as i32) / 100)
    }

    /// The factor on the fog's density. It grows in each rest between survival's waves, and is otherwise 1.
    pub fn fog_thickness(&self) -> f32 {
        let Some(waves) = self.multiplayer.as_ref().map(|state| state.waves) else { return 1.0 };
        let to_come = waves.rest_left(self.clock).map_or(0.0, |left| ease(left as f32 / REST_TICKS as f32));
        (1.0 + FOG_GROWTH_PER_WAVE * (waves.survived as f32 - to_come)).clamp(1.0, MAX_FOG_THICKNESS)
    }
}

impl TickContext<'_> {
    pub(super) fn update_waves(&mut self) {
        let Some(state) = &self.state.multiplayer else { return };
        let mut waves = state.waves;
        let clock = self.state.clock;
        let present = state.members.iter().filter(|member| !member.is_away).count() as u32;
        let living = self.state.enemies.iter().filter(|enemy| enemy.health > 0).count();
        let since_spawn = clock.saturating_sub(waves.spawned_at);
        if !self.state.players.iter().any(|player| player.is_alive()) {
            return self.end_match();
        } else if waves.rest_left(clock) == Some(0) {
            let begun = waves.begun + 1;
            waves = Waves { begun, changed_at: clock, budget: (2 + 2 * begun) * (1 + present), ..waves };
            self.emit(CampaignEvent::PartySound(CampaignSound::Bell));
        } else if waves.budget > 0 {
            let has_room = living < MAX_LIVING_ENEMIES.min((2 + waves.begun + 2 * present) as usize);
            if has_room && since_spawn >= SPAWN_SPACING_TICKS / (waves.begun + 3) {
                waves.budget = waves.budget.saturating_sub(self.spawn_wave_enemy(waves.begun));
                waves.spawned_at = clock;
            }
        } else if !waves.is_resting() && (living == 0 || since_spawn > MAX_MOPPING_UP_TICKS) {
            waves = Waves { survived: waves.begun, changed_at: clock, ..waves };
        }
        if let Some(state) = &mut self.state.multiplayer {
            state.waves = waves;
        }
        let index = clock % HUNT_INTERVAL_TICKS;
        if self.state.enemies.get(index as usize).is_some_and(|enemy| !enemy.sees_player) {
            self.activate_enemy(index);
        }
    }

    /// Returns the enemy's cost, or 0 if none of the chosen kind is free.
    fn spawn_wave_enemy(&mut self, wave: u32) -> u32 {
        let kinds = WAVE_ENEMIES.iter().filter(|enemy| enemy.first_wave <= wave).count();
        let WaveEnemy { kind, cost, .. } = WAVE_ENEMIES[self.state.rng.below(kinds as u32) as usize];
        // A corpse is taken away only when no unused enemy of its kind is left.
        let free = (0..).zip(&self.state.enemies).filter(|(_, enemy)| enemy.kind == kind && enemy.is_done_dying());
        let Some((index, _)) = free.min_by_key(|(_, enemy)| enemy.is_present()) else { return 0 };
        let start = self.choose_wave_start();
        self.state.enemies[index as usize] = Enemy::waiting_at(&self.level_def.enemy_spawns[index as usize], start);
        self.activate_enemy(index);
        self.update_scene_node(ObjectId::Enemy(index));
        cost
    }

    /// A start that is not beside any player, if there is one.
    fn choose_wave_start(&mut self) -> SpawnPoint {
        let starts = &self.level_def.wave_starts;
        let first = self.state.rng.below(starts.len() as u32) as usize;
        let is_clear = |start: &&SpawnPoint| {
            self.state.players.iter().all(|player| player.body.feet.distance(start.feet) > MIN_SPAWN_DISTANCE)
        };
        *starts.iter().cycle().skip(first).take(starts.len()).find(is_clear).unwrap_or(&starts[first])
    }
}
