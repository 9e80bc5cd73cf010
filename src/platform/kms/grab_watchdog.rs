//! Gives the keyboards back to the console while the game hangs, as it may in a driver. Ctrl+C and SysRq then work.
#![allow(unsafe_code)]

use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// The request that grabs or releases a device, from linux/input.h.
const EVIOCGRAB: u32 = 0x4004_4590;
const MAX_SILENCE: Duration = Duration::from_secs(10);
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

pub struct GrabWatchdog(Arc<Mutex<State>>);

struct State {
    last_poll: Instant,
    grabbed: Vec<OwnedFd>,
    has_released: bool,
}

/// Returns whether it worked. evdev's own call remembers a grab, and so would not repeat one that the watchdog has undone.
pub fn set_grabbed(device: BorrowedFd, is_grabbed: bool) -> bool {
    // SAFETY: the request takes a plain number.
    unsafe { libc::ioctl(device.as_raw_fd(), EVIOCGRAB as _, usize::from(is_grabbed)) == 0 }
}

fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl GrabWatchdog {
    /// Starts a thread, which ends after the watchdog is dropped.
    pub fn start() -> Self {
        let state = Arc::new(Mutex::new(State { last_poll: Instant::now(), grabbed: Vec::new(), has_released: false }));
        let watched = Arc::downgrade(&state);
        // The game can do without a watchdog.
        let _ = thread::Builder::new().name("grab watchdog".into()).spawn(move || {
            while watched.upgrade().map(|state| lock(&state).release_if_silent()).is_some() {
                thread::sleep(CHECK_INTERVAL);
            }
        });
        Self(state)
    }

    pub fn watch(&self, grabbed: BorrowedFd) {
        lock(&self.0).grabbed.extend(grabbed.try_clone_to_owned());
    }

    /// Says that the game is alive. Returns whether the devices have been released since the last call.
    pub fn record_poll(&self) -> bool {
        let mut state = lock(&self.0);
        state.last_poll = Instant::now();
        std::mem::take(&mut state.has_released)
    }
}

impl State {
    fn release_if_silent(&mut self) {
        if self.last_poll.elapsed() > MAX_SILENCE {
            self.has_released = true;
            for device in self.grabbed.drain(..) {
                set_grabbed(device.as_fd(), false);
            }
        }
    }
}
