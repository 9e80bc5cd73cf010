//! The shooter's rules: a state, one tick's input, the next state.
//!
//! They know no window, clock or file, and give the same bits on every machine.

mod animation;
mod body;
pub mod campaign;
pub mod classic;
mod game;

pub use animation::{Animation, Animations, Sequence, TICKS_PER_FRAME, sequences};
pub use body::{Body, Cast, facing, standing};
pub use game::Game;

use crate::geometry::Vec3;
use crate::world::Level;

/// The level and models, which stay the same throughout a game.
#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub level: &'a Level,
    pub cast: &'a Cast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weapon {
    Pistol,
    Shotgun,
    Rifle,
}

/// Something that happened during a tick, to be heard or shown. The rules never read one back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Shot {
        weapon: Weapon,
        from: Vec3,
        to: Vec3,
    },
    Wounded {
        character: u8,
        at: Vec3,
    },
    Killed {
        character: u8,
        at: Vec3,
    },
    Jumped,
    Landed,
    ScopeRaised,
    /// The state has jumped to a moment that does not follow from the last tick.
    Skipped,
    Campaign(campaign::Event),
}
