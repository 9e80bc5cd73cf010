//! When each tick is due, and which passes draw. Times count from the loop's start (L5).

use crate::input::TICK;
use std::time::Duration;

/// Time lost beyond this is dropped, not caught up (L2).
pub const LONGEST_STALL: Duration = Duration::from_millis(250);

pub struct Pacer {
    due: Duration,
    passes_to_skip: u32,
}

impl Pacer {
    pub fn starting_at(now: Duration) -> Self {
        Self { due: now + TICK, passes_to_skip: 0 }
    }

    /// Starts a pass, and says whether it draws.
    pub fn should_draw(&mut self, now: Duration) -> bool {
        if now > self.due + LONGEST_STALL {
            *self = Self::starting_at(now);
        }
        if self.passes_to_skip > 0 {
            self.passes_to_skip -= 1;
            return false;
        }
        // A wait for vsync is no part of the draw's time, but it must be made up too.
        now < self.due
    }

    /// After a draw that took T ms, the next T / 10 passes skip theirs (L2).
    pub fn drew_in(&mut self, time: Duration) {
        self.passes_to_skip = (time.as_micros() / TICK.as_micros()) as u32;
    }

    /// How long to sleep before this pass's tick (L3).
    pub fn wait_for_tick(&mut self, now: Duration) -> Duration {
        let wait = self.due.saturating_sub(now);
        self.due += TICK;
        wait
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which passes draw, as `D` and `.`, and the time at the end in ms.
    fn run(passes: usize, mut draw_and_vsync_ms: impl FnMut(usize) -> [u64; 2]) -> (String, u128) {
        let (mut now, mut pattern) = (Duration::ZERO, String::new());
        let mut pacer = Pacer::starting_at(now);
        for pass in 0..passes {
            let draws = pacer.should_draw(now);
            if draws {
                let [draw, vsync] = draw_and_vsync_ms(pass).map(Duration::from_millis);
                pacer.drew_in(draw);
                now += draw + vsync;
            }
            now += pacer.wait_for_tick(now);
            pattern.push(if draws { 'D' } else { '.' });
        }
        (pattern, now.as_millis())
    }

    #[test]
    fn l2_30_ms_skips_3_passes_and_9_ms_none() {
        assert_eq!(run(8, |_| [30, 0]), ("D...D...".into(), 80));
        assert_eq!(run(8, |_| [39, 0]), ("D...D...".into(), 80));
        assert_eq!(run(4, |_| [10, 0]), ("D.D.".into(), 40));
        assert_eq!(run(4, |_| [9, 0]), ("DDDD".into(), 40));
    }

    #[test]
    fn l2_waiting_for_a_60_hz_display_does_not_slow_the_game() {
        let (pattern, elapsed) = run(1000, |_| [2, 15]);
        assert!((10_000..10_020).contains(&elapsed), "{elapsed}");
        assert!(pattern.matches('D').count().abs_diff(10_000 / 17) <= 1, "{pattern}");
    }

    #[test]
    fn l2_a_stall_of_over_250_ms_is_dropped_and_a_shorter_one_is_made_up() {
        let stalling_once = |ms| run(50, |pass| if pass == 0 { [ms, 0] } else { [1, 0] });
        assert_eq!(stalling_once(240).1, 500);
        assert_eq!(stalling_once(2000), ("D".repeat(50), 2000 + 490));
    }
}
