//! The three games' rules. Each takes a state and one tick's input, and gives the next state.
//!
//! They know no window, clock or file, and give the same bits on every machine.

pub mod campaign;
pub mod classic;
pub mod shooter;
pub mod timeline;
