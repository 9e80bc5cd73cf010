//! Decides when ticks run and when frames are drawn.
//!
//! Classic draws and ticks in turn, as the original did. The other games draw at the display's rate, between ticks.

mod classic;

use crate::game::PacingStyle;
use crate::input::TICK;
use classic::ClassicPacer;
use std::time::Duration;

/// A longer frame slows the game down, so that a hitch does not cost the player a fight.
const MAX_FRAME_TIME: Duration = Duration::from_millis(250);
/// Frames are offered a little over the display's rate, so that vsync does the waiting where it works.
const VSYNC_HEADROOM: f32 = 1.1;
const DEFAULT_REFRESH_RATE: f32 = 60.0;
const UNLIMITED_FPS: f32 = 1000.0;
/// Under this frame rate a player could not even steer to the setting and put it right.
const MIN_FRAME_CAP: f32 = 5.0;

/// How a running screen wants its ticks and frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    pub style: PacingStyle,
    /// The game's time as a multiple of the clock's.
    pub speed: f32,
}

impl Pace {
    /// A pass holds exactly one tick, so at another speed even classic is interpolated.
    fn is_pass_per_tick(self) -> bool {
        self.style == PacingStyle::PassPerTick && self.speed == 1.0
    }
}

/// What the settings ask of the frame rate.
#[derive(Clone, Copy)]
pub struct FrameLimits {
    pub cap: Option<f32>,
    pub has_vsync: bool,
}

pub struct DueTicks {
    pub count: u32,
    /// How far the frame lies between the last two ticks, from 0 to 1.
    pub fraction: f32,
    /// False if the pass before skipped its draw.
    pub follows_a_draw: bool,
}

pub struct Pacer {
    emulates_2002: bool,
    classic: ClassicPacer,
    /// Whether the last pass drew. `None` after a reset, as a pass draws before it ticks (L1).
    last_pass_drew: Option<bool>,
    last_frame_at: Duration,
    /// The time that has passed and has not yet become ticks.
    accumulator: Duration,
    next_draw_at: Duration,
    refresh_rate: f32,
}

impl Pacer {
    pub fn new(emulates_2002: bool) -> Self {
        Self {
            emulates_2002,
            classic: ClassicPacer::starting_at(Duration::ZERO),
            last_pass_drew: None,
            last_frame_at: Duration::ZERO,
            accumulator: Duration::ZERO,
            next_draw_at: Duration::ZERO,
            refresh_rate: DEFAULT_REFRESH_RATE,
        }
    }

    /// Writes off the time since the last frame.
    pub fn reset(&mut self, now: Duration, refresh_rate: Option<f32>) {
        self.classic = if self.emulates_2002 { ClassicPacer::emulating_2002() } else { ClassicPacer::starting_at(now) };
        self.last_pass_drew = None;
        self.last_frame_at = now;
        self.next_draw_at = now;
        self.refresh_rate = refresh_rate.unwrap_or(DEFAULT_REFRESH_RATE);
    }

    pub fn refresh_rate(&self) -> f32 {
        self.refresh_rate
    }

    pub fn take_due_ticks(&mut self, now: Duration, pace: Pace) -> DueTicks {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.last_frame_at, now));
        if pace.is_pass_per_tick() {
            let count = self.last_pass_drew.is_some().into();
            return DueTicks { count, fraction: 1.0, follows_a_draw: self.last_pass_drew != Some(false) };
        }
        self.accumulator += elapsed.min(MAX_FRAME_TIME).mul_f64(pace.speed.into());
        let count = (self.accumulator.as_micros() / TICK.as_micros()) as u32;
        self.accumulator -= TICK * count;
        DueTicks { count, fraction: self.accumulator.div_duration_f32(TICK), follows_a_draw: true }
    }

    /// Call once a frame, after its ticks. `is_visible` is false while the window is hidden.
    pub fn should_draw(&mut self, now: Duration, pace: Pace, limits: FrameLimits, is_visible: bool) -> bool {
        let cap = limits.cap.map(|cap| cap.max(MIN_FRAME_CAP));
        let interval = |rate: f32| Duration::from_secs_f32(1.0 / rate);
        if pace.is_pass_per_tick() {
            let draws = self.classic.should_draw(now) && now >= self.next_draw_at && is_visible;
            if let Some(cap) = cap.filter(|_| draws && !self.emulates_2002) {
                self.next_draw_at = (self.next_draw_at + interval(cap)).max(now.saturating_sub(TICK));
            }
            self.last_pass_drew = Some(draws);
            return draws;
        }
        let mut rate = cap.unwrap_or(if limits.has_vsync { VSYNC_HEADROOM * self.refresh_rate } else { UNLIMITED_FPS });
        if let PacingStyle::Interpolated { max_fps: Some(max_fps) } = pace.style {
            rate = rate.min(max_fps);
        }
        let step = if is_visible { interval(rate) } else { TICK / 4 };
        self.next_draw_at = (self.next_draw_at + step).max(self.last_frame_at);
        is_visible
    }

    pub fn record_draw(&mut self, start: Duration, duration: Duration) {
        self.classic.record_draw(start, duration);
    }

    /// Input is read at this time, just before the next ticks and draw, so the mouse answers in the frame that reads it.
    pub fn next_frame_at(&mut self, now: Duration, pace: Pace) -> Duration {
        if pace.is_pass_per_tick() { now + self.classic.wait_for_tick(now) } else { self.next_draw_at }
    }
}
