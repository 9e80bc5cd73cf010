//! How fast frames come.

use std::time::{Duration, Instant};

const SAMPLE_PERIOD: Duration = Duration::from_millis(500);
/// Draws that take this long skip three ticks in four.
const SLOW_DRAW_TIME: Duration = Duration::from_millis(30);
const SLOW_PERIODS: u32 = 10;

#[derive(Default)]
pub struct FrameMeter {
    /// In frames a second, over the last period.
    pub fps: f32,
    started: Option<Instant>,
    frames: u32,
    draw_time: Duration,
    slow_periods: u32,
}

impl FrameMeter {
    pub fn restart(&mut self) {
        self.started = None;
        self.frames = 0;
        self.draw_time = Duration::ZERO;
    }

    /// Counts a frame, and says whether draws have been slow for some seconds on end.
    pub fn record_frame(&mut self, draw: Duration) -> bool {
        let Some(elapsed) = self.started.map(|started| started.elapsed()) else {
            self.started = Some(Instant::now());
            return false;
        };
        self.frames = self.frames + 1;
        self.draw_time = self.draw_time + draw;
        if elapsed >= SAMPLE_PERIOD {
            self.fps = self.frames as f32 / elapsed.as_secs_f32();
            self.slow_periods = if self.draw_time / self.frames >= SLOW_DRAW_TIME { self.slow_periods + 1 } else { 0 };
            self.started = Some(Instant::now());
            self.frames = 0;
            self.draw_time = Duration::ZERO;
        }
        self.slow_periods >= SLOW_PERIODS
    }
}
