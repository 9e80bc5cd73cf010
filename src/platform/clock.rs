//! The clock that the main loop runs by. It is passed in, so that tests can run the loop without waiting.

use std::time::{Duration, Instant};

/// Times count from the clock's own start, and never go back (L5).
pub trait Clock {
    fn now(&self) -> Duration;

    /// Returns at once if the time has passed.
    fn sleep_until(&self, time: Duration);
}

pub struct SystemClock(Instant);

impl SystemClock {
    pub fn start() -> Self {
        Self(Instant::now())
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }

    fn sleep_until(&self, time: Duration) {
        std::thread::sleep(time.saturating_sub(self.now()));
    }
}
