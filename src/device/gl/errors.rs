//! Reads GL's error flags and its reset status, and tells a failed step from a lost context.

use super::Driver;
use crate::device::DeviceError;
use glow::HasContext;
use std::cell::Cell;
use std::ffi::{CStr, c_void};
use std::time::{Duration, Instant};

/// GL keeps a flag for each of its eight kinds of error, and a dead context may report one for ever.
const MAX_ERROR_FLAGS: usize = 8;
/// Some drivers never report the end of a reset.
const MAX_RESET_WAIT: Duration = Duration::from_secs(2);
const RESET_POLL_INTERVAL: Duration = Duration::from_millis(10);

type GetResetStatus = unsafe extern "system" fn() -> u32;

pub struct ErrorChecker {
    get_reset_status: Option<GetResetStatus>,
    /// A driver may report a loss only once, so it is remembered.
    is_context_lost: Cell<bool>,
}

impl ErrorChecker {
    pub fn new(driver: &Driver, loader: &dyn Fn(&CStr) -> *const c_void) -> Self {
        let address = driver.reset_status_function().map_or(std::ptr::null(), loader);
        // SAFETY: this is the function's signature, and a null pointer becomes `None`.
        let get_reset_status = unsafe { std::mem::transmute::<*const c_void, Option<GetResetStatus>>(address) };
        Self { get_reset_status, is_context_lost: Cell::new(false) }
    }

    /// Forgets the errors of earlier calls, so that the next step is not blamed for them.
    pub fn clear(&self, gl: &glow::Context) {
        self.take_first_error(gl);
    }

    /// Fails if the context is lost, or a call has raised an error since the last `clear` or `check`.
    pub fn check(&self, gl: &glow::Context, doing: &str) -> Result<(), DeviceError> {
        let error = self.take_first_error(gl);
        if !self.is_context_lost.get() && self.is_resetting() {
            self.is_context_lost.set(true);
            self.wait_for_end_of_reset();
            return Err(DeviceError(format!("the card was reset while {doing}")));
        }
        match error {
            _ if self.is_context_lost.get() => Err(DeviceError(format!("the context was lost while {doing}"))),
            None => Ok(()),
            Some(glow::OUT_OF_MEMORY) => Err(DeviceError(format!("the card ran out of memory while {doing}"))),
            Some(code) => Err(DeviceError(format!("the driver gave error {code:#06x} while {doing}"))),
        }
    }

    /// Clears every flag.
    fn take_first_error(&self, gl: &glow::Context) -> Option<u32> {
        // SAFETY: see the note on `device::gl`.
        let codes = std::iter::repeat_with(|| unsafe { gl.get_error() }).take(MAX_ERROR_FLAGS);
        let mut first = None;
        for code in codes.take_while(|&code| code != glow::NO_ERROR) {
            if code == glow::CONTEXT_LOST && !self.is_context_lost.replace(true) {
                self.wait_for_end_of_reset();
            }
            first = first.or(Some(code));
        }
        first
    }

    fn is_resetting(&self) -> bool {
        // SAFETY: see the note on `device::gl`. The driver has the extension.
        self.get_reset_status.is_some_and(|get_reset_status| unsafe { get_reset_status() } != glow::NO_ERROR)
    }

    /// No new context can be made until the reset is over.
    fn wait_for_end_of_reset(&self) {
        let start = Instant::now();
        while self.is_resetting() && start.elapsed() < MAX_RESET_WAIT {
            std::thread::sleep(RESET_POLL_INTERVAL);
        }
    }
}
