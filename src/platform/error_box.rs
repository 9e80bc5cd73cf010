//! The last resort, when no device opens (S2).

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};

/// Waits until the user closes it. Where even SDL can show nothing, stderr has the same words.
pub fn show_error_box(text: &str) {
    sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    let _ = show_simple_message_box(MessageBoxFlag::ERROR, "Niebla", text, None);
}
