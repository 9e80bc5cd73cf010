//! The platform layer: window, input, graphics start-up, user folders and log.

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
mod request;
mod screen;
mod startup;
mod trial_child;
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
pub use request::{Presence, StartError, VideoRequest};
pub use startup::Search;
pub use trial_child::serve_trial;
pub use video::Video;
pub use window::WindowRequest;
