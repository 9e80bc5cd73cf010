//! The error message box that is shown when no device opens (S2), or when nobody would see stderr.

use sdl2::messagebox::{MessageBoxFlag, show_simple_message_box};
use std::panic::{self, UnwindSafe};

/// Blocks until the user closes the box. A failure to show it is ignored, as stderr has the same text.
pub fn show_error_box(text: &str) {
    sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
    let _ = show_simple_message_box(MessageBoxFlag::ERROR, "Niebla", text, None);
}

/// Runs `program`, and shows a panic's message if stderr is lost. The box waits for the unwinding, which saves the game
/// and closes its window.
pub fn with_panic_box<T>(program: impl FnOnce() -> T + UnwindSafe) -> T {
    panic::catch_unwind(program).unwrap_or_else(|payload| {
        if super::is_stderr_lost() {
            let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref().copied());
            show_error_box(&format!("Niebla has stopped on a fault of its own:\n{}", message.unwrap_or("unknown")));
        }
        panic::resume_unwind(payload)
    })
}
