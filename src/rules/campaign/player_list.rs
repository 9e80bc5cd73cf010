//! The list of a game's players.

use super::CampaignPlayer;
use crate::geometry::Vec3;
use cgmath::MetricSpace;
use std::ops::{Deref, Index, IndexMut};

/// A player's index in the list, and in each tick's list of inputs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerId(pub u8);

impl PlayerId {
    /// The only player of a game for one.
    pub const FIRST: Self = Self(0);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The list is never empty. Players act in its order.
#[derive(Clone, Debug, PartialEq)]
pub struct Players(pub(super) Vec<CampaignPlayer>);

impl Players {
    pub fn ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.0.len() as u8).map(PlayerId)
    }

    pub(super) fn lower_scopes(&mut self) {
        for player in &mut self.0 {
            player.weapon_state.lower_scope();
        }
    }

    /// A dead player is chosen only when all are dead.
    pub fn nearest_to(&self, point: Vec3) -> PlayerId {
        let rank = |&id: &PlayerId| (!self[id].is_alive(), self[id].body.feet.distance2(point).to_bits());
        self.ids().min_by_key(rank).unwrap_or(PlayerId::FIRST)
    }
}

impl Deref for Players {
    type Target = [CampaignPlayer];

    fn deref(&self) -> &[CampaignPlayer] {
        &self.0
    }
}

impl Index<PlayerId> for Players {
    type Output = CampaignPlayer;

    fn index(&self, id: PlayerId) -> &CampaignPlayer {
        &self.0[id.index()]
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, id: PlayerId) -> &mut CampaignPlayer {
        &mut self.0[id.index()]
    }
}
