//! The platform layer: window, input, graphics start-up, user folders and log.

mod backend;
mod buttons;
pub mod cascade;
#[cfg(unix)]
mod crash_restart;
mod desktop;
mod error_box;
mod events;
mod gamepads;
mod home;
mod idle_pages;
mod log;
mod mouse_capture;
mod process;
mod request;
mod startup;
mod trial_child;
mod video;
mod window;
#[cfg(unix)]
mod x11;

pub use buttons::{Button, Key, MouseButton, PadButton};
pub use cascade::trial::COMMAND as TRIAL_COMMAND;
pub use error_box::show_error_box;
pub use events::Event;
pub use gamepads::Gamepads;
pub use home::Home;
pub use idle_pages::release_idle_pages;
pub use log::{Log, print_to_stderr};
pub use process::{StopSignal, without_stderr};
pub use request::{VideoError, VideoRequest, WindowPolicy};
pub use startup::RungSearch;
pub use trial_child::run_trial_child;
pub use video::Video;
pub use window::WindowRequest;
