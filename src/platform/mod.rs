//! The platform layer: window, input, graphics start-up, user folders and log.

#[cfg(unix)]
mod abandonable;
mod backend;
pub mod cascade;
mod clock;
mod connect;
#[cfg(unix)]
mod crash_restart;
mod display_connection;
mod environment;
mod error_box;
mod events;
mod gamepads;
mod gl_context;
mod heap;
mod home;
#[cfg(target_os = "linux")]
mod kms;
mod log;
mod memory;
#[cfg(any(test, feature = "internals"))]
mod null;
mod off_screen;
mod process;
mod rung_search;
mod trial_child;
mod video;
mod video_request;
mod window_system;
#[cfg(windows)]
mod windows;
mod winit;

pub use cascade::trial::COMMAND as TRIAL_COMMAND;
pub use clock::{Clock, SystemClock};
pub use connect::BackendChoice;
pub use error_box::{show_error_box, with_panic_box};
pub use events::{Event, PadEvent, PadId};
pub use gamepads::Gamepads;
pub use heap::trim_heap;
pub use home::Home;
pub use log::{Log, print_to_stderr};
#[cfg(unix)]
pub use memory::{prepare_for_limit, report_exhaustion_in};
#[cfg(any(test, feature = "internals"))]
pub use null::{NullWindow, NullWindowSystem};
pub use process::{StopSignal, is_stderr_lost, prepare_process, without_stderr};
pub use rung_search::RungSearch;
pub use trial_child::run_trial_child;
pub use video::Video;
pub use video_request::{VideoError, VideoRequest, WindowPolicy, WindowRequest};
pub use window_system::{Window, WindowSystem};
