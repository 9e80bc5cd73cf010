//! Timeline's rules: a flat creature, the flatter, whose time is the player's depth.
//!
//! The rules use no window, clock or file, and give the same bits on every machine.

mod body;
mod game;
mod instant_state;
mod layout;
mod orders;
mod platform_set;
mod player;
mod puzzle;
mod shape;
mod slice;
pub mod solver;
#[cfg(test)]
pub mod tests;
mod trajectory;

pub use game::{Phase, TICKS_PER_INSTANT, Timeline, TimelineEvent};
pub use instant_state::{Fate, InstantState, Refusal};
pub use orders::{Heading, Order, Orders, TimedOrder};
pub use player::INSTANT_DEPTH;
pub use puzzle::{GOAL_SIZE, Puzzle, SWITCH_SIZE, TIME_PICKUP_SIZE};
pub use shape::{Shape, bounds_of_points};
pub use slice::SolidId;
pub use trajectory::Trajectory;
