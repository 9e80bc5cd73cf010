//! Dispatch to whichever shooter is being played: classic or the campaign.

use super::{Event, Stage, campaign, classic};
use crate::digest::Digest;
use crate::geometry::Camera;
use crate::input::Input;

pub enum Game {
    Classic(Box<classic::Game>),
    Campaign(Box<campaign::Game>),
}

impl Game {
    pub fn tick(&mut self, stage: Stage, input: &Input, events: &mut Vec<Event>) {
        match self {
            Self::Classic(game) => game.tick(stage, input, events),
            Self::Campaign(game) => game.tick(stage.level, std::slice::from_ref(input), events),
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

    pub fn digest(&self) -> Digest {
        match self {
            Self::Classic(game) => game.digest(),
            Self::Campaign(game) => game.digest(),
        }
    }

    /// Serialises the whole state.
    pub fn packed(&self) -> Vec<u8> {
        match self {
            Self::Classic(game) => game.packed(),
            Self::Campaign(game) => game.packed(),
        }
    }

    /// Returns `None` if the bytes are not a valid state of this game.
    pub fn unpack(&mut self, stage: Stage, bytes: &[u8]) -> Option<()> {
        match self {
            Self::Classic(game) => game.unpack(stage, bytes),
            Self::Campaign(game) => game.unpack(bytes),
        }
    }

    pub fn campaign(&self) -> Option<&campaign::Game> {
        if let Self::Campaign(game) = self { Some(game) } else { None }
    }

    /// The field of view through the scope, while it is raised.
    pub fn scope(&self) -> Option<f32> {
        match self {
            Self::Classic(game) => game.player.scope(),
            Self::Campaign(game) => game.player().hands.scope(),
        }
    }

    pub fn is_completed(&self) -> bool {
        match self {
            Self::Classic(game) => game.is_completed(),
            Self::Campaign(game) => game.is_completed(),
        }
    }
}
