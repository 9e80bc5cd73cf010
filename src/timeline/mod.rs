//! Timeline's rules: a flat creature, the flatter, whose time is the player's depth.
//!
//! The rules use no window, clock or file, and give the same bits on every machine.

mod body;
mod game;
mod layout;
mod life;
mod moment;
mod orders;
mod player;
mod puzzle;
mod shape;
mod slice;
pub mod solver;
#[cfg(test)]
pub mod tests;

pub use game::{Event, Game, Phase, TICKS_PER_INSTANT};
pub use life::Life;
pub use moment::{Fate, Moment, Refusal};
pub use orders::{Heading, Order, Orders, Timed};
pub use player::INSTANT_DEPTH;
pub use puzzle::{GOAL_SIZE, Puzzle, SWITCH_SIZE};
pub use shape::{Shape, corners_of};
pub use slice::Part;
