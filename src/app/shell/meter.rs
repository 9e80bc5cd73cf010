//! How fast frames come.

use std::time::{Duration, Instant};

const PERIOD: Duration = Duration::from_millis(500);
/// Draws that take this long skip three ticks in four.
const SLOW_DRAW: Duration = Duration::from_millis(30);
const SLOW_PERIODS: u32 = 10;

#[derive(Default)]
pub struct Meter {
    /// In frames a second, over the last period.
    pub rate: f32,
    started: Option<Instant>,
    frames: u32,
    drawing: Duration,
    slow_periods: u32,
}

impl Meter {
    pub fn restart(&mut self) {
        self.started = None;
        self.frames = 0;
        self.drawing = Duration::ZERO;
    }

    /// Counts a frame, and says whether draws have been slow for some seconds on end.
    pub fn is_slow_after(&mut self, draw: Duration) -> bool {
        let Some(elapsed) = self.started.map(|started| started.elapsed()) else {
            self.started = Some(Instant::now());
            return false;
        };
        self.frames = self.frames + 1;
        self.drawing = self.drawing + draw;
        if elapsed >= PERIOD {
            self.rate = self.frames as f32 / elapsed.as_secs_f32();
            self.slow_periods = if self.drawing / self.frames >= SLOW_DRAW { self.slow_periods + 1 } else { 0 };
            self.started = Some(Instant::now());
            self.frames = 0;
            self.drawing = Duration::ZERO;
        }
        self.slow_periods >= SLOW_PERIODS
    }
}
