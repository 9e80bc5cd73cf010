//! The error message box that is shown when no device opens (S2).

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

/// Blocks until the user closes the box. A failure to show it is ignored, as stderr has the same text.
pub fn show_error_box(text: &str) {
    sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    let _ = show_simple_message_box(MessageBoxFlag::ERROR, "Niebla", text, None);
}
