//! What follows from the rules being deterministic: playing and recording demos, rewinding, traces and timedemos.

mod demo_file;
mod demo_player;
mod recorder;
mod rewind;
mod run_log;
#[cfg(test)]
mod tests;
mod timedemo;
mod trace;

pub use demo_file::DemoFile;
pub use demo_player::DemoPlayer;
pub use recorder::DemoRecorder;
pub use rewind::{MAX_REWIND_TICKS, RewindBuffer};
pub use run_log::RunLog;
pub use timedemo::{FrameDump, run_timedemo};
pub use trace::TraceWriter;
