//! How a player leaves a game of several, and where a fallen one comes back.

use crate::input::{Actions, GameType};
use crate::rules::campaign::collision::Collider;
use crate::rules::campaign::items::FULL_HEALTH;
use crate::rules::campaign::level_def::SpawnPoint;
use crate::rules::campaign::tick::{PlayerCommand, TickContext};
use crate::rules::campaign::{CampaignEvent, CampaignPlayer, CampaignState, Inventory, PlayerId, PowerUp};
use cgmath::MetricSpace;

/// A fallen player comes back after this long. In deathmatch a button brings them back after a third of it.
pub const RESPAWN_TICKS: u32 = 400;
const SAFE_GROUND_INTERVAL_TICKS: u32 = 10;
/// How long nothing hurts a player who has come back, in deathmatch and among enemies.
const SHIELD_TICKS: [u16; 2] = [100, 300];
const MIN_RESPAWN_BULLETS: u16 = 20;

impl CampaignState {
    /// The living player whom another joins: the one who last set something off, or else the first.
    pub(super) fn partner_of(&self, id: PlayerId) -> Option<PlayerId> {
        let activator = self.multiplayer.as_ref()?.activator;
        [activator].into_iter().chain(self.players.ids()).find(|&other| other != id && self.players[other].is_alive())
    }
}

impl TickContext<'_> {
    /// Call before the player moves.
    pub fn update_member(&mut self, id: PlayerId, PlayerCommand { input, pressed }: &PlayerCommand) {
        let (Some(game), Some(state)) = (self.game_type(), &mut self.state.multiplayer) else { return };
        let member = &mut state.members[id.index()];
        let player = &mut self.state.players[id];
        let is_away = input.held.contains(Actions::AWAY);
        let has_returned = std::mem::replace(&mut member.is_away, is_away) && !is_away;
        if is_away {
            player.inventory.health = 0;
            player.has_flashlight_on = false;
        } else if player.is_alive() {
            self.note_safe_ground(id);
            if game == GameType::Coop && pressed.contains(Actions::REGROUP) {
                self.regroup(id);
            }
        } else {
            member.dead_ticks = member.dead_ticks.saturating_add(1);
            let is_eager = member.dead_ticks >= RESPAWN_TICKS / 3 && pressed.intersects(Actions::FIRE | Actions::JUMP);
            let is_due = match game {
                GameType::Coop => has_returned || member.dead_ticks >= RESPAWN_TICKS,
                GameType::Deathmatch => has_returned || is_eager || member.dead_ticks >= RESPAWN_TICKS,
                GameType::Survival => state.waves.is_resting() && member.dead_ticks >= RESPAWN_TICKS / 3,
            };
            if is_due {
                self.respawn(id, game);
            }
        }
    }

    fn note_safe_ground(&mut self, id: PlayerId) {
        let body = self.state.players[id].body;
        if !self.state.clock.is_multiple_of(SAFE_GROUND_INTERVAL_TICKS) || body.ground != Some(Collider::World) {
            return;
        }
        // The graph has no node where standing hurts.
        let nav = self.level_def.nav();
        let node = nav.node_under(body.feet).map(|node| nav.node(node));
        let is_safe = node.is_some_and(|node| node.terrain.is_safe() && node.feet.distance(body.feet) < 1.8);
        if let Some(state) = self.state.multiplayer.as_mut().filter(|_| is_safe) {
            state.members[id.index()].safe_feet = body.feet;
        }
    }

    fn respawn(&mut self, id: PlayerId, game: GameType) {
        let old = self.state.players[id].clone();
        let (start, inventory) = if game == GameType::Deathmatch {
            (self.choose_far_start(), Inventory::for_game(Some(game)))
        } else {
            let partner = self.state.partner_of(id).unwrap_or(id);
            let feet = self.state.member(partner).map_or(old.body.feet, |member| member.safe_feet);
            let mut inventory = Inventory { health: FULL_HEALTH, ..old.inventory };
            inventory.ammunition[0] = inventory.ammunition[0].max(MIN_RESPAWN_BULLETS);
            (SpawnPoint { feet, yaw: self.state.players[partner].yaw }, inventory)
        };
        let mut player = CampaignPlayer {
            score: old.score,
            held: old.held,
            starting_inventory: old.starting_inventory,
            ..CampaignPlayer::new(self.level_def, start, inventory)
        };
        player.power_up_ticks[PowerUp::Shield as usize] = SHIELD_TICKS[usize::from(game != GameType::Deathmatch)];
        if inventory.can_fire(old.weapon_state.selected) && game != GameType::Deathmatch {
            player.weapon_state.select(old.weapon_state.selected);
        }
        self.state.players[id] = player;
        if let Some(state) = &mut self.state.multiplayer {
            state.members[id.index()].dead_ticks = 0;
            state.members[id.index()].safe_feet = start.feet;
        }
        self.emit(CampaignEvent::Teleported(id));
    }

    /// One of the starts that lie farthest from every living player.
    fn choose_far_start(&mut self) -> SpawnPoint {
        let living = || self.state.players.iter().filter(|player| player.is_alive());
        let room = |start: &SpawnPoint| living().map(|player| player.body.feet.distance2(start.feet).to_bits()).min();
        let mut starts = self.level_def.starts.clone();
        starts.sort_by_key(|start| std::cmp::Reverse(room(start)));
        starts[self.state.rng.below(starts.len().div_ceil(3) as u32) as usize]
    }
}
