//! A console's Ctrl+C, Ctrl+Break and closing, as requests to stop.

use crate::platform::process::SignalFlags;
use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use windows_sys::Win32::Foundation::{BOOL, FALSE, TRUE};
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};

static FLAGS: OnceLock<SignalFlags> = OnceLock::new();

pub fn register(flags: &SignalFlags) {
    FLAGS.get_or_init(|| flags.clone());
    // SAFETY: the handler is a function, and so outlives its registration.
    unsafe { SetConsoleCtrlHandler(Some(handle_event), TRUE) };
}

/// Runs on a thread that Windows starts for it. `FALSE` leaves the event its usual effect, which is to end the process.
extern "system" fn handle_event(event: u32) -> BOOL {
    let Some(flags) = FLAGS.get().filter(|flags| !flags.is_unwatched.load(Ordering::Relaxed)) else { return FALSE };
    let was_raised = flags.is_raised.swap(true, Ordering::Relaxed);
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        return BOOL::from(!was_raised);
    }
    // The console is closing. Windows ends the process when this returns, or after five seconds, so the game has that
    // long to save and exit.
    loop {
        std::thread::park();
    }
}
