//! The window systems that are built on winit, glutin and softbuffer. No other module names those crates.

mod buttons;
#[cfg(unix)]
mod connection;
mod desktop;
mod events;
mod gl_context;
mod mouse_capture;
mod off_screen;
mod softbuffer_presenter;
mod window;
#[cfg(unix)]
mod x11;
#[cfg(unix)]
mod x11_presenter;

pub use desktop::Desktop;
pub use off_screen::OffScreen;
