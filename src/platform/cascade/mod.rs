//! The start-up cascade (S1): devices are tried in order, and the first that works is kept.

mod machine;
mod memory;
mod policy;
mod rung;
#[cfg(test)]
mod tests;
pub(super) mod trial;

pub(super) use machine::{Machine, environment};
pub(super) use memory::Memory;
pub use policy::{Attempt, Failure, Formats, Reach, Wishes};
pub(super) use policy::{descend, rungs};
pub use rung::{Adapter, Api, Renderer, Route, Rung, Tier};
