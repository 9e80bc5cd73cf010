//! The machine: its window, devices, folders and log.

mod buttons;
pub mod cascade;
mod desktop;
mod error_box;
mod events;
mod home;
#[cfg(unix)]
mod lifeline;
mod log;
mod pads;
mod pages;
mod pointer;
mod process;
mod screen;
mod startup;
mod video;
mod window;
#[cfg(unix)]
mod x11;

pub use buttons::{Button, Key, MouseButton, Pad};
pub use cascade::trial::COMMAND as TRIAL_COMMAND;
pub use error_box::show_error_box;
pub use events::Event;
pub use home::Home;
pub use log::{Log, tell};
pub use pads::Pads;
pub use pages::release_idle_pages;
pub use process::{StopSignal, without_stderr};
pub use startup::{Search, serve_trial};
pub use video::{Presence, StartError, Video, VideoRequest};
pub use window::WindowRequest;
