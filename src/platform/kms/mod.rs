//! The window system of a Linux console with no X or Wayland: the picture goes through KMS, and input comes from evdev.
//!
//! Everything that it takes from the console belongs to an open file: the card, and the grab of each keyboard. The kernel
//! therefore gives the console back even if the process is killed, and the terminal's modes are never changed.

mod card;
mod console;
mod dumb_buffers;
mod gbm;
mod gl_surface;
mod grab_watchdog;
mod input_devices;
mod keyboard;
mod permissions;
mod pointer;
mod scanout;
mod terminal;
mod window;

pub use console::Console;
pub use terminal::is_on_virtual_terminal;
