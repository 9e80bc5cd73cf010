//! Preloaded, this makes a Rust program panic on request: after SIGURG, its main thread's next reading of the clock fails.
//! After SIGWINCH, that reading never returns.
#![cfg(target_os = "linux")]
#![allow(unsafe_code)]

use std::sync::Once;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

static LAST_SIGNAL: AtomicI32 = AtomicI32::new(0);

extern "C" fn record_signal(signal: i32) {
    LAST_SIGNAL.store(signal, Relaxed);
}

/// # Safety
/// `time` may be written to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clock_gettime(clock: libc::clockid_t, time: *mut libc::timespec) -> i32 {
    static HANDLER: Once = Once::new();
    // SAFETY: the handler only sets a flag, and the caller vouches for the pointer.
    unsafe {
        HANDLER.call_once(|| {
            for signal in [libc::SIGURG, libc::SIGWINCH] {
                libc::signal(signal, record_signal as *const () as _);
            }
        });
        if LAST_SIGNAL.load(Relaxed) != 0 && libc::gettid() == libc::getpid() {
            if LAST_SIGNAL.swap(0, Relaxed) == libc::SIGURG {
                return -1;
            }
            loop {
                libc::pause();
            }
        }
        libc::syscall(libc::SYS_clock_gettime, clock, time) as i32
    }
}
