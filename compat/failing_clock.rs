//! Preloaded, this makes a Rust program panic on request: after SIGURG, its main thread's next reading of the clock fails.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static MUST_FAIL: AtomicBool = AtomicBool::new(false);

extern "C" fn request_failure(_signal: i32) {
    MUST_FAIL.store(true, Relaxed);
}

/// # Safety
/// `time` may be written to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clock_gettime(clock: libc::clockid_t, time: *mut libc::timespec) -> i32 {
    static HANDLER: Once = Once::new();
    // SAFETY: the handler only sets a flag, and the caller vouches for the pointer.
    unsafe {
        HANDLER.call_once(|| _ = libc::signal(libc::SIGURG, request_failure as *const () as _));
        if MUST_FAIL.load(Relaxed) && libc::gettid() == libc::getpid() {
            MUST_FAIL.store(false, Relaxed);
            return -1;
        }
        libc::syscall(libc::SYS_clock_gettime, clock, time) as i32
    }
}
