//! What co-op, deathmatch and survival add to the campaign's rules.

mod regroup;
mod respawn;
mod waves;

pub use respawn::RESPAWN_TICKS;
pub use waves::{WAVE_ENEMIES, Waves};

use super::level_def::{LevelDef, ObjectId};
use super::tick::TickContext;
use super::{CampaignEvent, CampaignState, Inventory, LevelStatus, Pickup, PlayerId};
use crate::geometry::Vec3;
use crate::input::{GameType, MatchConfig, TICKS_PER_SECOND};
use crate::rules::shooter::Weapon;

#[derive(Clone, Debug, PartialEq)]
pub struct MatchState {
    /// An entry for each player.
    pub members: Vec<Member>,
    /// For each item, the clock at which it comes back, or 0.
    pub(super) item_returns: Vec<u32>,
    /// The player who last set something off.
    pub(super) activator: PlayerId,
    /// Who began the chain of signals that last reached each target link, and each mover.
    pub(super) link_activators: Vec<PlayerId>,
    pub(super) mover_activators: Vec<PlayerId>,
    pub waves: Waves,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Member {
    /// A player who is away is dead, and leaves no body.
    pub is_away: bool,
    pub dead_ticks: u32,
    pub deaths: u32,
    /// Where the player last stood on firm and harmless ground.
    pub(super) safe_feet: Vec3,
}

impl Member {
    pub(super) fn new(safe_feet: Vec3) -> Self {
        Self { is_away: false, dead_ticks: 0, deaths: 0, safe_feet }
    }
}

impl MatchState {
    pub(super) fn new(level_def: &LevelDef, player_count: usize) -> Self {
        Self {
            members: vec![Member::new(level_def.start.feet); player_count],
            item_returns: vec![0; level_def.item_spawns.len()],
            activator: PlayerId::FIRST,
            link_activators: vec![PlayerId::FIRST; level_def.target_links.len()],
            mover_activators: vec![PlayerId::FIRST; level_def.mover_defs.len()],
            waves: Waves::default(),
        }
    }

    pub(super) fn is_valid_for(&self, level_def: &LevelDef, player_count: usize) -> bool {
        let activators = || self.link_activators.iter().chain(&self.mover_activators).chain([&self.activator]);
        self.members.len() == player_count
            && self.item_returns.len() == level_def.item_spawns.len()
            && self.link_activators.len() == level_def.target_links.len()
            && self.mover_activators.len() == level_def.mover_defs.len()
            && activators().all(|id| id.index() < player_count)
            && self.members.iter().all(|member| member.deaths < 1 << 30)
            && self.waves.is_valid()
    }
}

impl Inventory {
    /// What a player begins with, where nothing is brought from another level.
    pub fn for_game(game: Option<GameType>) -> Self {
        let mut inventory = Self::default();
        inventory.weapons[Weapon::Knife as usize] = game.is_some_and(GameType::is_in_arena);
        inventory
    }
}

impl CampaignState {
    pub fn member(&self, id: PlayerId) -> Option<&Member> {
        self.multiplayer.as_ref().map(|state| &state.members[id.index()])
    }

    pub fn is_away(&self, id: PlayerId) -> bool {
        self.member(id).is_some_and(|member| member.is_away)
    }
}

/// How long an item stays away in an arena.
fn return_seconds(pickup: Pickup) -> u32 {
    match pickup {
        Pickup::Weapon(_) => 12,
        Pickup::Health(_) | Pickup::Ammunition(..) | Pickup::DoorKey(_) => 20,
        Pickup::Armour(_) => 30,
        Pickup::MegaHealth(_) => 60,
        Pickup::PowerUp(_) => 90,
    }
}

impl TickContext<'_> {
    /// `None` in a game for one, and in the bot's rehearsals.
    pub fn game_type(&self) -> Option<GameType> {
        self.state.multiplayer.as_ref().and(self.level_def.multiplayer).map(|config| config.game)
    }

    pub fn update_match(&mut self) {
        let Some(config) = self.level_def.multiplayer else { return };
        self.return_items();
        match config.game {
            GameType::Coop => {}
            GameType::Deathmatch => self.end_at_limits(config),
            GameType::Survival => self.update_waves(),
        }
    }

    fn end_at_limits(&mut self, MatchConfig { frag_limit, minutes, .. }: MatchConfig) {
        let has_a_winner = frag_limit > 0 && self.state.players.iter().any(|player| player.score >= frag_limit.into());
        if has_a_winner || minutes > 0 && self.state.clock >= u32::from(minutes) * 60 * TICKS_PER_SECOND {
            self.end_match();
        }
    }

    fn end_match(&mut self) {
        self.state.status = LevelStatus::Won { ticks: 0, exit: None };
        self.state.players.lower_scopes();
    }

    /// Damage from a player's weapon. Only in deathmatch does it hurt any player but its owner.
    pub fn attack_player(&mut self, victim: PlayerId, damage: i32, from: Vec3, attacker: PlayerId) {
        if victim == attacker || matches!(self.game_type(), None | Some(GameType::Deathmatch)) {
            self.wound_player(victim, damage, Some(from), Some(attacker));
        }
    }

    /// A kill is worth a frag in deathmatch, and any other death costs one.
    pub fn count_death(&mut self, victim: PlayerId, attacker: Option<PlayerId>) {
        let Some(state) = &mut self.state.multiplayer else { return };
        state.members[victim.index()].deaths += 1;
        let killer = attacker.filter(|&attacker| attacker != victim);
        if self.game_type() == Some(GameType::Deathmatch) {
            self.state.players[killer.unwrap_or(victim)].score += if killer.is_some() { 1 } else { -1 };
        }
        self.emit(CampaignEvent::PlayerDied { victim, killer });
    }

    /// In co-op a weapon goes to everyone, as a level may be impassable without it. In an arena the item will come back.
    pub fn note_pickup(&mut self, index: u32, taker: PlayerId) {
        let spawn = &self.level_def.item_spawns[index as usize];
        match (self.game_type(), &mut self.state.multiplayer) {
            (Some(GameType::Coop), Some(state)) => {
                if self.level_def.target_links[spawn.link as usize].acts() {
                    state.activator = taker;
                }
                let is_shared = matches!(spawn.pickup, Pickup::Weapon(_) | Pickup::DoorKey(_));
                for id in self.state.players.ids().filter(|&id| is_shared && id != taker) {
                    let in_hand = self.state.players[id].weapon_state.clone();
                    self.give(id, spawn.pickup);
                    self.state.players[id].weapon_state = in_hand;
                    self.emit(CampaignEvent::SharedPickup(id, spawn.pickup));
                }
            }
            (_, Some(state)) if spawn.position.is_some() => {
                state.item_returns[index as usize] = self.state.clock + return_seconds(spawn.pickup) * TICKS_PER_SECOND;
            }
            _ => {}
        }
    }

    fn return_items(&mut self) {
        for (index, spawn) in (0..).zip(&self.level_def.item_spawns) {
            if self
                .state
                .multiplayer
                .as_ref()
                .is_some_and(|state| state.item_returns[index as usize] == self.state.clock)
            {
                self.state.items[index as usize].position = spawn.position;
                self.update_scene_node(ObjectId::Item(index));
            }
        }
    }
}
