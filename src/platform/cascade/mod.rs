//! The start-up cascade (S1): devices are tried in order, and the first that works is kept.

mod cache;
mod machine;
mod policy;
mod rung;
#[cfg(test)]
mod tests;
pub(super) mod trial;

pub(super) use cache::RungCache;
pub(super) use machine::{MachineInfo, driver_environment};
pub use policy::{Attempt, FailureReach, FormatFilter, Preferences, RungFailure};
pub(super) use policy::{rungs, try_in_order};
pub use rung::{Adapter, DriverRoute, GlPlatform, RendererKind, Rung, Tier};
