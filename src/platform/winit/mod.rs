//! The window system that is built on winit and softbuffer. No other module names those crates.

mod absolute_pointer;
mod buttons;
#[cfg(unix)]
mod connection;
mod desktop;
mod events;
mod gl_window;
mod mouse_capture;
mod screen_saver;
mod softbuffer_presenter;
mod window;
mod window_size;
#[cfg(unix)]
mod x11;
#[cfg(unix)]
mod x11_presenter;

#[cfg(target_os = "linux")]
pub use buttons::{key_from_scancode, key_to_scancode};
pub use desktop::Desktop;
