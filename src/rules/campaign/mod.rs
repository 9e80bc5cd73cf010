//! The campaign's rules. Demos and saves depend on every bit of them: a change needs new versions of both.

mod anim_clips;
mod bot;
mod cheats;
mod collision;
mod combat_stats;
mod enemy;
mod event;
mod explosions;
mod fog;
mod items;
mod layout;
mod level_def;
mod movers;
mod multiplayer;
mod nav;
mod physics;
mod player;
mod player_list;
mod projectiles;
mod raycast;
mod rng;
mod shots;
mod splashes;
mod teleports;
#[cfg(test)]
mod tests;
mod tick;
mod traps;
mod triggers;
mod validate;
mod weapons;

pub use anim_clips::{ClipTable, FrameBlend};
pub use bot::{Bot, BotStyle};
pub use cheats::CheatState;
pub use combat_stats::CombatStats;
pub use enemy::{DamageSource, Enemy, EnemyKind};
pub use event::{CampaignEvent, CampaignSound, SplashCause};
pub use items::{Ammunition, DoorKey, Inventory, Item, Keyring, Pickup, PowerUp};
pub use layout::CombatStatsV2;
pub use level_def::{LevelDef, MoverKind, ObjectId, TriggerEffect, enemy_kind};
pub use movers::{Mover, MoverPhase};
pub use multiplayer::{MatchState, Member, RESPAWN_TICKS, WAVE_ENEMIES};
pub use nav::{NavLinkKind, Terrain};
pub use player::{CampaignPlayer, SCOPE_SIGHT_FACTOR};
pub use player_list::{PlayerId, Players};
pub use projectiles::{FLAME_RADIUS, Projectile, ProjectileKind};
pub use rng::Rng;
pub use weapons::WEAPONS;

use crate::geometry::{Camera, Vec3};
use crate::input::{Actions, Input, MAX_PLAYERS};
use crate::rules::shooter;
use crate::scene::SceneGraph;
use crate::stable_hash::StableHash;
use crate::world::Level;
use cgmath::MetricSpace;
use explosions::Barrel;
use fog::FogFade;
use std::sync::Arc;
use tick::{PlayerCommand, Scratch, TickContext};
pub use triggers::MAX_SIGNALS;
use triggers::{Signal, TriggerState};

/// Presses are ignored for this long after a death or an exit, as they are still part of the fight.
pub const MIN_INTERMISSION_TICKS: u32 = 100;
/// A match's scores stay for at least this long.
pub const MIN_SCOREBOARD_TICKS: u32 = 400;
const TRAIL_SPACING: f32 = 8.0;

pub struct Campaign {
    pub level_def: Arc<LevelDef>,
    pub state: CampaignState,
    /// The scene is derived from `state`.
    pub scene: SceneGraph,
    /// The player through whose eyes the game is being drawn, heard or played by a bot. The rules never read it.
    pub viewpoint: PlayerId,
    scratch: Scratch,
}

/// Everything that changes during a level.
#[derive(Clone, Debug, PartialEq)]
pub struct CampaignState {
    /// Every tick since the level was entered, retries included.
    pub ticks: u64,
    /// The ticks of this attempt during which the world has moved.
    pub clock: u32,
    pub status: LevelStatus,
    pub deaths: u32,
    pub players: Players,
    /// All players share the keys.
    pub keys: Keyring,
    /// `None` in a game for one.
    pub multiplayer: Option<MatchState>,
    pub enemies: Vec<Enemy>,
    pub movers: Vec<Mover>,
    pub items: Vec<Item>,
    pub projectiles: Vec<Option<Projectile>>,
    barrels: Vec<Barrel>,
    pub secrets_found: u32,
    /// Rules 1 do not store these, so they start again when a save is loaded.
    pub combat_stats: CombatStats,
    /// Where the player's eye has been, for the automap.
    pub trail: Vec<Vec3>,
    trigger_states: Vec<TriggerState>,
    signals: Vec<Signal>,
    /// Whether each name has been fired an odd number of times, which is what switches a light. Empty under rules 1.
    toggled_names: Vec<bool>,
    /// The clock when each target link first acted, or 0. The objective and past messages follow from it. Empty under rules 1.
    pub link_times: Vec<u32>,
    /// The changes of fog that have been set off, the oldest first.
    fog_fades: Vec<FogFade>,
    rng: Rng,
    /// The node expansions that path-finding has spent ahead of its budget.
    search_debt: u32,
    /// The camera that a demo has set for this tick.
    camera_override: Option<Camera>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelStatus {
    Playing,
    Dead {
        ticks: u32,
    },
    /// The intermission is showing. `exit` is the index of the trigger that was reached, in a level that has one.
    Won {
        ticks: u32,
        exit: Option<u32>,
    },
    /// The player has dismissed the intermission. With no next level, the ending is showing.
    Finished {
        ticks: u32,
        exit: Option<u32>,
    },
}

impl CampaignState {
    fn new(level_def: &LevelDef, inventories: &[Inventory]) -> Self {
        let players = (0..).zip(inventories).map(|(id, &own)| CampaignPlayer::starting(level_def, PlayerId(id), own));
        let mut enemies: Vec<_> = level_def.enemy_spawns.iter().map(Enemy::new).collect();
        // An arena's enemies wait for their waves.
        enemies.iter_mut().filter(|_| level_def.is_arena()).for_each(Enemy::despawn);
        Self {
            ticks: 0,
            clock: 0,
            status: LevelStatus::Playing,
            deaths: 0,
            players: Players(players.collect()),
            keys: Keyring([level_def.is_arena(); 2]),
            multiplayer: level_def.multiplayer.map(|_| MatchState::new(level_def, inventories.len())),
            enemies,
            movers: level_def.mover_defs.iter().map(|def| Mover::new(def, inventories[0].runes)).collect(),
            items: level_def.item_spawns.iter().map(|spawn| Item { position: spawn.position }).collect(),
            projectiles: vec![None; level_def::MAX_PROJECTILES as usize],
            barrels: vec![Barrel::NEW; level_def.barrel_spawns.len()],
            secrets_found: 0,
            combat_stats: CombatStats::new(inventories[0].health),
            trail: Vec::with_capacity(1024),
            trigger_states: vec![TriggerState::default(); level_def.triggers.len()],
            signals: Vec::new(),
            toggled_names: vec![false; level_def.toggled_name_count()],
            link_times: vec![0; level_def.timed_link_count()],
            fog_fades: Vec::new(),
            rng: Rng::default(),
            search_debt: 0,
            camera_override: None,
        }
    }

    /// Whether the name with this index has been fired an odd number of times.
    pub fn is_toggled(&self, name: u32) -> bool {
        self.toggled_names.get(name as usize) == Some(&true)
    }

    pub fn kills(&self) -> usize {
        self.enemies.iter().filter(|enemy| enemy.health <= 0).count()
    }

    /// The clock when anything first fired the name with this index.
    pub fn first_fired_at(&self, level_def: &LevelDef, name: u32) -> Option<u32> {
        let links = level_def.target_links.iter().zip(&self.link_times);
        links.filter(|&(link, &time)| time > 0 && link.target == Some(name)).map(|(_, &time)| time).min()
    }

    /// The boss that is being fought, with its index.
    pub fn active_boss(&self) -> Option<(u32, &Enemy)> {
        (0..).zip(&self.enemies).find(|(_, enemy)| enemy.kind.is_boss() && enemy.is_awake())
    }

    fn record_link(&mut self, link: u32) {
        if let Some(time @ 0) = self.link_times.get_mut(link as usize) {
            *time = self.clock;
        }
    }

    fn extend_trail(&mut self, id: PlayerId) {
        let eye = self.players[id].eye();
        if self.clock % 10 == 1
            && self.trail.iter().rev().all(|point| point.distance2(eye) > TRAIL_SPACING * TRAIL_SPACING)
        {
            self.trail.push(eye);
        }
    }
}

impl Campaign {
    /// Starts a level with one player for each inventory.
    pub fn new(level_def: LevelDef, inventories: &[Inventory]) -> Self {
        Self::resume(CampaignState::new(&level_def, inventories), Arc::new(level_def))
    }

    /// `state` must be valid for `level_def`.
    pub fn resume(state: CampaignState, level_def: Arc<LevelDef>) -> Self {
        let scene = tick::build_scene(&level_def, &state);
        Self { scene, level_def, state, viewpoint: PlayerId::FIRST, scratch: Scratch::default() }
    }

    /// The player at the viewpoint.
    pub fn player(&self) -> &CampaignPlayer {
        &self.state.players[self.viewpoint]
    }

    pub fn camera(&self) -> Camera {
        self.camera_of(self.player())
    }

    pub fn camera_of(&self, player: &CampaignPlayer) -> Camera {
        self.state.camera_override.unwrap_or_else(|| player.camera())
    }

    /// An item's position in the world, or `None` once it is taken.
    pub fn item_position(&self, index: u32) -> Option<Vec3> {
        self.state.items[index as usize]
            .position
            .map(|_| self.scene.world_transform(self.level_def.scene_node(ObjectId::Item(index))).w.truncate())
    }

    pub fn has_camera_override(&self) -> bool {
        self.state.camera_override.is_some()
    }

    pub fn is_completed(&self) -> bool {
        matches!(self.state.status, LevelStatus::Won { .. } | LevelStatus::Finished { .. })
    }

    /// The next level's name, once an exit has been reached.
    pub fn next_level(&self) -> Option<&str> {
        let (LevelStatus::Won { exit, .. } | LevelStatus::Finished { exit, .. }) = self.state.status else {
            return None;
        };
        if let TriggerEffect::Exit(name) = &self.level_def.triggers[exit? as usize].effect { Some(name) } else { None }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        layout::encode(&self.state, self.level_def.rules)
    }

    /// Returns `None` if the bytes are not a valid state of this game.
    pub fn restore(&mut self, bytes: &[u8]) -> Option<()> {
        let mut state = layout::decode(bytes, &self.level_def).filter(|state| state.is_valid_for(&self.level_def))?;
        // A saved co-op game may be taken up by more players than it had.
        while let Some(multiplayer) = &mut state.multiplayer
            && state.players.len() < self.state.players.len()
        {
            let first = &state.players[PlayerId::FIRST];
            let inventory = Inventory { health: 0, ..first.inventory };
            state.players.0.push(CampaignPlayer { inventory, score: 0, ..first.clone() });
            multiplayer.members.push(Member { is_away: true, ..Member::new(multiplayer.members[0].safe_feet) });
        }
        self.state = state;
        self.scene = tick::build_scene(&self.level_def, &self.state);
        Some(())
    }

    /// Goes back to an earlier state of this same game, which needs no checking.
    pub fn roll_back_to(&mut self, state: &CampaignState) {
        self.state.clone_from(state);
        for object in self.level_def.objects() {
            tick::place_scene_node(&mut self.scene, &self.level_def, &self.state, object);
        }
    }

    pub fn hash(&self) -> StableHash {
        let mut hash = StableHash::EMPTY;
        hash.write_bytes(&self.to_bytes());
        hash
    }

    /// `inputs` has an entry for each player, in order. A player with no entry is away.
    pub fn tick(&mut self, level: &Level, inputs: &[Input], events: &mut Vec<shooter::ShooterEvent>) {
        let state = &mut self.state;
        state.ticks += 1;
        state.camera_override = inputs.first().and_then(|input| input.camera);
        if state.camera_override.is_some() {
            return;
        }
        let mut commands = [PlayerCommand::default(); MAX_PLAYERS];
        for (index, player) in state.players.0.iter_mut().enumerate() {
            let input = inputs.get(index).copied().unwrap_or(Actions::AWAY.into());
            let pressed = input.held - std::mem::replace(&mut player.held, input.held);
            commands[index] = PlayerCommand { input, pressed };
        }
        let confirms = commands.iter().any(|command| command.pressed.intersects(Actions::FIRE | Actions::JUMP));
        let is_arena = self.level_def.is_arena();
        let min_ticks = if is_arena { MIN_SCOREBOARD_TICKS } else { MIN_INTERMISSION_TICKS };
        let continues = |ticks: u32| ticks >= min_ticks && confirms;
        match state.status {
            LevelStatus::Won { ticks, .. } if is_arena && continues(ticks) => return self.retry(events),
            LevelStatus::Dead { ticks } if continues(ticks) => return self.retry(events),
            LevelStatus::Dead { ticks } => state.status = LevelStatus::Dead { ticks: ticks.saturating_add(1) },
            LevelStatus::Won { ticks, exit } if continues(ticks) => {
                state.status = LevelStatus::Finished { ticks: 0, exit }
            }
            LevelStatus::Won { ticks, exit } => {
                state.status = LevelStatus::Won { ticks: ticks.saturating_add(1), exit }
            }
            LevelStatus::Finished { ticks, exit } => {
                state.status = LevelStatus::Finished { ticks: ticks.saturating_add(1), exit }
            }
            LevelStatus::Playing => {}
        }
        if !self.is_completed() {
            let Self { level_def, state, scene, scratch, .. } = self;
            TickContext { level_def, tree: &level.tree, state, scene, scratch, events }.run_tick(&commands);
        }
    }

    pub fn restart(&mut self) {
        let inventories: Vec<_> = self.state.players.iter().map(|player| player.starting_inventory).collect();
        self.state = CampaignState { rng: self.state.rng, ..CampaignState::new(&self.level_def, &inventories) };
        self.scene = tick::build_scene(&self.level_def, &self.state);
    }

    /// Runs a cheat outside any tick, as when a level has been reloaded under the player.
    pub fn apply_cheat(&mut self, level: &Level, cheat: crate::input::Cheat) {
        let Self { level_def, state, scene, scratch, .. } = self;
        let events = &mut Vec::new();
        TickContext { level_def, tree: &level.tree, state, scene, scratch, events }.apply_cheat(PlayerId::FIRST, cheat);
    }

    /// Restarts the level after a death, or for another match. The RNG runs on, and the automap's trail is kept.
    fn retry(&mut self, events: &mut Vec<shooter::ShooterEvent>) {
        let CampaignState { ticks, deaths, combat_stats, .. } = self.state;
        let trail = std::mem::take(&mut self.state.trail);
        let before = self.state.players.clone();
        self.restart();
        self.state.ticks = ticks;
        self.state.deaths = deaths;
        self.state.combat_stats = CombatStats { boss_ticks: 0, ..combat_stats };
        self.state.trail = trail;
        for id in before.ids() {
            self.state.players[id].held = before[id].held;
        }
        events.push(shooter::ShooterEvent::Discontinuity);
    }
}
