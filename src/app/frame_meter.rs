//! Measures the frame rate, and notices when draws stay slow.

use std::time::Duration;

const SAMPLE_PERIOD: Duration = Duration::from_millis(500);
/// Draws that take this long skip three ticks in four.
const SLOW_DRAW_TIME: Duration = Duration::from_millis(30);
const SLOW_PERIODS: u32 = 10;

#[derive(Default)]
pub struct FrameMeter {
    /// The frames a second over the last period.
    pub fps: f32,
    period_start: Option<Duration>,
    frames: u32,
    draw_time: Duration,
    slow_periods: u32,
}

impl FrameMeter {
    pub fn restart(&mut self) {
        self.period_start = None;
        self.frames = 0;
        self.draw_time = Duration::ZERO;
    }

    /// Counts a frame, and returns whether draws have been slow for some seconds on end.
    pub fn record_frame(&mut self, now: Duration, draw_time: Duration) -> bool {
        let Some(elapsed) = self.period_start.map(|start| now - start) else {
            self.period_start = Some(now);
            return false;
        };
        self.frames += 1;
        self.draw_time += draw_time;
        if elapsed >= SAMPLE_PERIOD {
            self.fps = self.frames as f32 / elapsed.as_secs_f32();
            self.slow_periods = if self.draw_time / self.frames >= SLOW_DRAW_TIME { self.slow_periods + 1 } else { 0 };
            self.restart();
            self.period_start = Some(now);
        }
        self.slow_periods >= SLOW_PERIODS
    }
}
