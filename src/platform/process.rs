//! Process-wide state: signals, stderr and shared libraries.
#![allow(unsafe_code)]

#[cfg(windows)]
use super::windows;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};

/// Prepares the process, before anything is printed or `StopSignal` is used.
pub fn prepare_process() {
    super::heap::grow_heap_in_large_steps();
    #[cfg(windows)]
    {
        windows::console::attach_to_parent();
        windows::process::request_millisecond_timer();
    }
}

/// Whether what is printed on stderr is lost, as it is after a double click on Windows.
pub fn is_stderr_lost() -> bool {
    #[cfg(windows)]
    return !windows::console::has_stderr();
    #[cfg(unix)]
    false
}

/// Turns Ctrl+C, other termination signals and the closing of a console into a request to quit cleanly.
///
/// A second Ctrl+C ends the process. Other signals do not, because a logout sends SIGTERM and SIGHUP together.
pub struct StopSignal(());

#[derive(Clone, Default)]
pub(super) struct SignalFlags {
    pub is_raised: Arc<AtomicBool>,
    pub is_unwatched: Arc<AtomicBool>,
}

static FLAGS: LazyLock<SignalFlags> = LazyLock::new(|| {
    let flags = SignalFlags::default();
    #[cfg(unix)]
    register_signals(&flags);
    #[cfg(windows)]
    windows::stop_events::register(&flags);
    flags
});

#[cfg(unix)]
fn register_signals(flags: &SignalFlags) {
    use signal_hook::consts::{SIGHUP, SIGINT, TERM_SIGNALS};
    use signal_hook::flag;
    // A signal that cannot be caught keeps its usual effect.
    let _ = flag::register_conditional_default(SIGINT, Arc::clone(&flags.is_raised));
    for &signal in TERM_SIGNALS.iter().chain(&[SIGHUP]) {
        let _ = flag::register_conditional_default(signal, Arc::clone(&flags.is_unwatched))
            .and_then(|_| flag::register(signal, Arc::clone(&flags.is_raised)));
    }
}

static WATCHERS: AtomicU32 = AtomicU32::new(0);

impl StopSignal {
    pub fn watch() -> Self {
        if WATCHERS.fetch_add(1, Ordering::Relaxed) == 0 {
            FLAGS.is_raised.store(false, Ordering::Relaxed);
            FLAGS.is_unwatched.store(false, Ordering::Relaxed);
        }
        Self(())
    }

    pub fn is_raised(&self) -> bool {
        FLAGS.is_raised.load(Ordering::Relaxed)
    }
}

impl Drop for StopSignal {
    fn drop(&mut self) {
        if WATCHERS.fetch_sub(1, Ordering::Relaxed) == 1 {
            FLAGS.is_unwatched.store(true, Ordering::Relaxed);
        }
    }
}

/// Runs `action` with stderr silenced. ALSA, for one, prints a page of complaints on a machine with no sound card.
pub fn without_stderr<T>(action: impl FnOnce() -> T) -> T {
    #[cfg(unix)]
    {
        use std::os::fd::{AsFd, AsRawFd};
        let saved = std::io::stderr().as_fd().try_clone_to_owned();
        if let (Ok(saved), Ok(sink)) = (saved, std::fs::File::options().write(true).open("/dev/null")) {
            // SAFETY: both descriptors are open, and descriptor 2 stays open throughout.
            let redirect_to = |target: i32| unsafe { libc::dup2(target, libc::STDERR_FILENO) };
            redirect_to(sink.as_raw_fd());
            let result = action();
            redirect_to(saved.as_raw_fd());
            return result;
        }
    }
    action()
}

/// Sets up a child that a driver may kill or hang: it leaves no core file, shows no dialog, and does not outlive its parent.
pub fn prepare_trial_child() {
    #[cfg(unix)]
    // SAFETY: both calls take plain values, and touch no memory but the limit that they are given.
    unsafe {
        libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
        #[cfg(target_os = "linux")]
        libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
    }
    #[cfg(windows)]
    {
        windows::process::suppress_error_dialogs();
        windows::process::exit_when_stdin_closes();
    }
}

/// Whether a shared library loads. winit panics if its keyboard library is missing.
#[cfg(unix)]
pub fn has_library(name: &std::ffi::CStr) -> bool {
    // SAFETY: the name ends in a zero. The library stays loaded, for winit.
    unsafe { !libc::dlopen(name.as_ptr(), libc::RTLD_LAZY).is_null() }
}

/// Waits up to `timeout` for one of `poll`'s events on a descriptor. Returns those that came: none after a signal.
#[cfg(unix)]
pub fn poll_descriptor(
    descriptor: std::os::fd::RawFd,
    events: libc::c_short,
    timeout: std::time::Duration,
) -> libc::c_short {
    let mut entry = libc::pollfd { fd: descriptor, events, revents: 0 };
    let timeout =
        libc::timespec { tv_sec: timeout.as_secs().min(i32::MAX as u64) as _, tv_nsec: timeout.subsec_nanos() as _ };
    // SAFETY: the list is of one entry, and both pointers are to locals.
    unsafe { libc::ppoll(&mut entry, 1, &timeout, std::ptr::null()) };
    entry.revents
}
