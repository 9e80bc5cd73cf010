//! Classic's frame pacing: when each tick is due, and which passes draw. Times count from the loop's start (L5).

use crate::input::TICK;
use std::time::Duration;

/// Only the part of a stall beyond this is written off (L2).
const MAX_CATCH_UP: Duration = Duration::from_secs(1);

pub struct ClassicPacer {
    next_tick_at: Duration,
    passes_to_skip: u32,
    /// When set, the pacer never waits (L3), and does not measure a draw that crosses a whole second (L5).
    emulates_2002: bool,
}

impl ClassicPacer {
    pub fn starting_at(now: Duration) -> Self {
        Self { next_tick_at: now + TICK, passes_to_skip: 0, emulates_2002: false }
    }

    pub fn emulating_2002() -> Self {
        Self { emulates_2002: true, ..Self::starting_at(Duration::ZERO) }
    }

    /// Starts a pass. Returns whether it should draw.
    pub fn should_draw(&mut self, now: Duration) -> bool {
        if !self.emulates_2002 {
            // The pass that stalled has already had its tick, and this pass's is due a tick after that.
            self.next_tick_at = self.next_tick_at.max((now + 2 * TICK).saturating_sub(MAX_CATCH_UP));
        }
        if self.passes_to_skip > 0 {
            self.passes_to_skip -= 1;
            return false;
        }
        // A wait for vsync is no part of the draw's time, but it must be made up too.
        now < self.next_tick_at || self.emulates_2002
    }

    /// After a draw that took T ms, the next T / 10 passes skip theirs (L2).
    pub fn record_draw(&mut self, start: Duration, duration: Duration) {
        let is_unmeasured = self.emulates_2002 && start.as_secs() != (start + duration).as_secs();
        let counted = if self.emulates_2002 { duration } else { duration.min(MAX_CATCH_UP) };
        self.passes_to_skip = if is_unmeasured { 0 } else { (counted.as_micros() / TICK.as_micros()) as u32 };
    }

    /// How long to sleep before this pass's tick (L3).
    pub fn wait_for_tick(&mut self, now: Duration) -> Duration {
        let wait = self.next_tick_at.saturating_sub(now);
        self.next_tick_at += TICK;
        if self.emulates_2002 { Duration::ZERO } else { wait }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns which passes draw, as `D` and `.`, and the time at the end in ms.
    fn run(passes: usize, mut draw_and_vsync_ms: impl FnMut(usize) -> [u64; 2]) -> (String, u128) {
        let mut now = Duration::ZERO;
        let mut pattern = String::new();
        let mut pacer = ClassicPacer::starting_at(now);
        for pass in 0..passes {
            let draws = pacer.should_draw(now);
            if draws {
                let [draw, vsync] = draw_and_vsync_ms(pass).map(Duration::from_millis);
                pacer.record_draw(Duration::ZERO, draw);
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
    fn l2_only_the_part_of_a_draw_beyond_one_second_is_written_off() {
        let stalling_once = |ms| run(300, |pass| if pass == 0 { [ms, 0] } else { [1, 0] });
        assert_eq!([270, 1000, 2500].map(|ms| stalling_once(ms).1), [3000, 3000, 3000 + 1500]);
        assert_eq!(stalling_once(2500).0, format!("D{}{}", ".".repeat(100), "D".repeat(199)));
    }

    #[test]
    fn l2_the_game_keeps_up_with_the_clock_when_every_draw_takes_270_ms() {
        assert_eq!(run(28 * 18, |_| [270, 0]).1, 5040);
    }

    #[test]
    fn l3_as_in_2002_the_loop_never_sleeps() {
        let mut pacer = ClassicPacer::emulating_2002();
        for now in (0..1000).map(Duration::from_micros) {
            assert!(pacer.should_draw(now));
            pacer.record_draw(now, Duration::from_micros(1));
            assert_eq!(pacer.wait_for_tick(now), Duration::ZERO);
        }
    }

    #[test]
    fn l5_as_in_2002_a_draw_across_a_second_skips_nothing() {
        let skipped = |mut pacer: ClassicPacer, start| {
            pacer.record_draw(Duration::from_millis(start), Duration::from_millis(30));
            (0..10).take_while(|_| !pacer.should_draw(Duration::ZERO)).count()
        };
        assert_eq!([960, 980].map(|start| skipped(ClassicPacer::emulating_2002(), start)), [3, 0]);
        assert_eq!(skipped(ClassicPacer::starting_at(Duration::ZERO), 980), 3);
    }
}
