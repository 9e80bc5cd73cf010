//! What happens when the process may have only so much memory, as under `ulimit -v`.
#![allow(unsafe_code)]

use super::cascade::{FailureReach, RungFailure};

/// Room for the largest built-in level, sound, and the driver's copies and shaders, beyond what an idle driver holds.
const HEADROOM_BYTES: usize = 96 << 20;

/// Fails if a driver that has just been loaded leaves too little memory for a game. No page is touched.
pub fn check_headroom() -> Result<(), RungFailure> {
    let mut room = Vec::<u8>::new();
    let reserved = room.try_reserve_exact(HEADROOM_BYTES);
    std::hint::black_box(room);
    reserved.map_err(|_| FailureReach::Route.with_reason("the driver leaves too little memory for the game"))
}

#[cfg(unix)]
pub use unix::{address_space_limit, prepare_for_limit, report_exhaustion_in};

#[cfg(unix)]
mod unix {
    use super::HEADROOM_BYTES;
    use std::fs::File;
    use std::os::fd::{IntoRawFd, RawFd};
    use std::path::Path;

    pub fn address_space_limit() -> Option<libc::rlim_t> {
        let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: 0 };
        // SAFETY: the call fills the local.
        unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
        Some(limit.rlim_cur).filter(|&bytes| bytes != libc::RLIM_INFINITY)
    }

    /// Keeps glibc from reserving 64 MB of a limited address space for each thread. Call it before any thread starts.
    pub fn prepare_for_limit() {
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        if address_space_limit().is_some() {
            // SAFETY: the call takes plain values.
            unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
        }
    }

    /// Makes an abort for want of memory, which is what Rust and drivers alike do, an error on stderr and in the log.
    pub fn report_exhaustion_in(log: &Path) {
        let log = File::options().append(true).open(log).map_or(-1, File::into_raw_fd);
        let handler = move || {
            exit_if_exhausted(log);
            let _ = signal_hook::low_level::emulate_default_handler(libc::SIGABRT);
        };
        // SAFETY: the handler makes only system calls.
        let _ = unsafe { signal_hook::low_level::register(libc::SIGABRT, handler) };
    }

    fn exit_if_exhausted(log: RawFd) {
        const MESSAGES: [&str; 2] = [
            "niebla: there is not enough memory. Close other programs, or try `--renderer soft`, which needs less\n",
            "Error: there is not enough memory\n",
        ];
        let protection = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: the mapping is new and never used, and each message is as long as is said.
        unsafe {
            let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
            // The allocation that failed has left this error in the thread that aborts.
            if std::io::Error::last_os_error().raw_os_error() == Some(libc::ENOMEM)
                || libc::mmap(std::ptr::null_mut(), HEADROOM_BYTES, protection, flags, -1, 0) == libc::MAP_FAILED
            {
                for (descriptor, message) in [libc::STDERR_FILENO, log].into_iter().zip(MESSAGES) {
                    libc::write(descriptor, message.as_ptr().cast(), message.len());
                }
                libc::_exit(1);
            }
        }
    }
}
