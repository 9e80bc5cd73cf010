//! The one loop: it waits for the next frame's time, collects events, and runs the frame.

use super::event_queue::EventQueue;
use super::{App, AppConfig, NextWake, StartMode};
use crate::game::Playthrough;
use crate::platform::{Clock, SystemClock, Video};
use crate::settings::SettingsFile;
use anyhow::Result;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

pub struct RunResult {
    /// The game that was running when the loop ended.
    pub play: Playthrough,
    pub frames_drawn: u64,
    /// The time since the first game began.
    pub duration: Duration,
}

/// Returns `None` if the player left before any game began.
pub fn run<'a>(
    config: AppConfig<'a>,
    settings_file: SettingsFile,
    video: Video<'a>,
    start: StartMode,
) -> Result<Option<RunResult>> {
    let clock = SystemClock::start();
    let mut queue = EventQueue::new();
    let mut app = App::new(config, settings_file, video, &clock);
    let played = panic::catch_unwind(AssertUnwindSafe(|| app.start(start).and_then(|()| app.run_loop(&mut queue))));
    // What was played is kept even after a panic, or when the device has given out.
    app.context.can_draw = matches!(played, Ok(Ok(())));
    let kept = app.shut_down();
    played.unwrap_or_else(|payload| panic::resume_unwind(payload)).and(kept)?;
    let context = app.context;
    Ok(context.session.map(|session| RunResult {
        play: session.play,
        frames_drawn: context.renderer.frames_drawn,
        duration: clock.now() - context.first_game_started_at,
    }))
}

impl App<'_> {
    fn run_loop(&mut self, queue: &mut EventQueue) -> Result<()> {
        let clock = self.context.clock;
        let log = self.context.config.loader.log;
        let mut events = Vec::with_capacity(64);
        while !self.is_done() {
            match self.frame(clock.now(), &events)? {
                _ if self.is_done() => {}
                NextWake::At(time) => {
                    clock.sleep_until(time);
                    queue.poll(&mut self.context.video, log, Duration::ZERO, &mut events);
                }
                NextWake::OnEvent { is_key_held } => queue.wait(&mut self.context.video, log, is_key_held, &mut events),
            }
        }
        Ok(())
    }
}
