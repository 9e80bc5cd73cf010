//! Dispatch to whichever shooter is being played: classic or the campaign.

use super::{LevelContext, ShooterEvent};
use crate::geometry::Camera;
use crate::input::Input;
use crate::rules::{campaign, classic};
use crate::stable_hash::StableHash;

pub enum Game {
    Classic(Box<classic::Classic>),
    Campaign(Box<campaign::Campaign>),
}

impl Game {
    pub fn tick(&mut self, context: LevelContext, input: &Input, events: &mut Vec<ShooterEvent>) {
        match self {
            Self::Classic(game) => game.tick(context, input, events),
            Self::Campaign(game) => game.tick(context.level, std::slice::from_ref(input), events),
        }
    }

    pub fn ticks(&self) -> u64 {
        match self {
            Self::Classic(game) => game.ticks,
            Self::Campaign(game) => game.state.ticks,
        }
    }

    pub fn camera(&self) -> Camera {
        match self {
            Self::Classic(game) => game.camera(),
            Self::Campaign(game) => game.camera(),
        }
    }

    pub fn hash(&self) -> StableHash {
        match self {
            Self::Classic(game) => game.hash(),
            Self::Campaign(game) => game.hash(),
        }
    }

    /// Serialises the whole state.
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Classic(game) => game.to_bytes(),
            Self::Campaign(game) => game.to_bytes(),
        }
    }

    /// Returns `None` if the bytes are not a valid state of this game.
    pub fn restore(&mut self, context: LevelContext, bytes: &[u8]) -> Option<()> {
        match self {
            Self::Classic(game) => game.restore(context, bytes),
            Self::Campaign(game) => game.restore(bytes),
        }
    }

    pub fn campaign(&self) -> Option<&campaign::Campaign> {
        if let Self::Campaign(game) = self { Some(game) } else { None }
    }

    /// The field of view through the scope, while it is raised.
    pub fn scope(&self) -> Option<f32> {
        match self {
            Self::Classic(game) => game.player.scope_fov(),
            Self::Campaign(game) => game.player().weapon_state.scope_fov(),
        }
    }

    pub fn is_completed(&self) -> bool {
        match self {
            Self::Classic(game) => game.is_completed(),
            Self::Campaign(game) => game.is_completed(),
        }
    }
}
