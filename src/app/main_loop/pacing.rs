//! The loop. Classic draws and ticks in turn, as the original did. The other games draw at the display's
//! rate, between their ticks.

use super::{App, InputSource, Page, Pause};
use crate::app::pacer::{MAX_STALL, Pacer};
use crate::input::{Actions, InputCommand, Mode, TICK};
use crate::rules::campaign::LevelStatus;
use anyhow::Result;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Ticks that are taken back in the time of one.
const REWIND_SPEED: u64 = 2;
const MAX_DEAD_TICKS: u32 = 200;
/// A little over the display's rate, so that vsync does the waiting where it works.
const VSYNC_HEADROOM: f32 = 1.1;
const DEFAULT_REFRESH_RATE: f32 = 60.0;
const MAX_TIMELINE_FPS: f32 = 60.0; // T11

/// The time that has passed and is not yet ticks.
struct TickClock {
    last_read: Instant,
    accumulator: Duration,
    next_frame: Instant,
    /// The display's own, asked for only now and then.
    refresh_rate: f32,
}

impl App<'_, '_> {
    pub(super) fn run_loop(&mut self) -> Result<()> {
        let start = Instant::now();
        let mut pacer = Pacer::starting_at(Duration::ZERO);
        let mut clock = TickClock {
            last_read: start,
            accumulator: Duration::ZERO,
            next_frame: start,
            refresh_rate: DEFAULT_REFRESH_RATE,
        };
        while !self.should_exit() {
            let is_idle = self.is_idle();
            self.video.capture_mouse(
                self.is_playing()
                    && self.menu.page().is_none()
                    && !matches!(self.pause, Some(Pause::Manual | Pause::Unfocused)),
            );
            self.session.sounds.set_paused(
                is_idle && self.menu.page() != Some(&Page::Sound) && !matches!(self.pause, Some(Pause::Until(_))),
            );
            if is_idle {
                self.idle_pass()?;
                continue;
            }
            if std::mem::take(&mut self.needs_clock_reset) {
                let refresh_rate = self.video.refresh_rate().unwrap_or(DEFAULT_REFRESH_RATE);
                pacer = if self.context.emulates_2002 {
                    Pacer::emulating_2002()
                } else {
                    Pacer::starting_at(start.elapsed())
                };
                clock = TickClock { last_read: Instant::now(), refresh_rate, ..clock };
                self.controls.clear_pending();
                self.frame_meter.restart();
            }
            if self.session.play.config.mode == Mode::Classic && self.speed() == 1.0 {
                self.classic_pass(&mut pacer, start, &mut clock)?;
            } else {
                self.interpolated_pass(&mut clock)?;
            }
        }
        Ok(())
    }

    fn should_exit(&self) -> bool {
        self.is_quitting || self.last_tick.is_some_and(|last| self.session.play.ticks() >= last)
    }

    fn is_idle(&self) -> bool {
        match &self.input_source {
            InputSource::Title(_) => self.pause.is_some(),
            InputSource::Demo(demo_player) if demo_player.is_paused => true,
            _ => self.pause.is_some() || self.menu.page().is_some(),
        }
    }

    fn speed(&self) -> f32 {
        if let InputSource::Demo(demo_player) = &self.input_source { demo_player.speed() } else { 1.0 }
    }

    /// Draws only when something has changed, so that a still menu costs next to nothing.
    fn idle_pass(&mut self) -> Result<()> {
        self.needs_clock_reset = true;
        self.is_rewinding = false;
        self.session.frame_params.pending_look = None;
        if self.needs_redraw && self.video.wants_frame() {
            self.draw()?;
        }
        let events = self.context.event_queue.wait(self.video, self.context.loader.log, self.menu_input.is_held());
        self.handle_events(events)
    }

    fn poll_events(&mut self) -> Result<()> {
        let events = self.context.event_queue.poll(self.video, self.context.loader.log, Duration::ZERO);
        self.handle_events(events)
    }

    fn can_tick(&self) -> bool {
        !(self.should_exit() || self.is_idle() || self.needs_clock_reset)
    }

    fn draw_and_measure(&mut self) -> Result<Duration> {
        let time = self.draw()?;
        if self.frame_meter.record_frame(time) && !self.context.emulates_2002 {
            self.offer_speed_up();
        }
        Ok(time)
    }

    /// A pass draws, sleeps until its tick is due, reads input and ticks (L1).
    fn classic_pass(&mut self, pacer: &mut Pacer, start: Instant, clock: &mut TickClock) -> Result<()> {
        let cap = self.frame_cap().filter(|_| !self.context.emulates_2002);
        let now = Instant::now();
        let is_drawn = pacer.should_draw(now - start) && now >= clock.next_frame && self.video.wants_frame();
        if is_drawn {
            clock.next_frame =
                cap.map_or(now, |cap| (clock.next_frame + Duration::from_secs_f32(1.0 / cap)).max(now - TICK));
            pacer.record_draw(now - start, self.draw_and_measure()?);
        }
        sleep(pacer.wait_for_tick(start.elapsed()));
        self.poll_events()?;
        clock.last_read = Instant::now();
        let forced = if self.context.emulates_2002 && !is_drawn { Actions::UNDRAWN } else { Actions::empty() };
        if self.can_tick() { self.tick(forced) } else { Ok(()) }
    }

    /// A slower picture could not be steered by, even to put the cap right.
    fn frame_cap(&self) -> Option<f32> {
        Some(self.context.settings_file.current.frame_cap.value).filter(|&cap| cap > 0.0).map(|cap| cap.max(5.0))
    }

    /// Input is read just before the draw, so that the mouse answers in the frame that reads it.
    fn interpolated_pass(&mut self, clock: &mut TickClock) -> Result<()> {
        sleep(clock.next_frame.saturating_duration_since(Instant::now()));
        self.poll_events()?;
        let now = Instant::now();
        let settings = &self.context.settings_file.current;
        let rate = match self.frame_cap() {
            Some(cap) => cap,
            _ if self.active_display.vsync => VSYNC_HEADROOM * clock.refresh_rate,
            _ => 1000.0,
        };
        let rate = if self.session.play.config.mode == Mode::Timeline { rate.min(MAX_TIMELINE_FPS) } else { rate };
        let wants_frame = self.video.wants_frame();
        clock.next_frame =
            (clock.next_frame + if wants_frame { Duration::from_secs_f32(1.0 / rate) } else { TICK / 4 }).max(now);
        clock.accumulator += (now - std::mem::replace(&mut clock.last_read, now)).min(MAX_STALL).mul_f32(self.speed());
        let ticks_due = (clock.accumulator.as_micros() / TICK.as_micros()) as u32;
        clock.accumulator -= TICK * ticks_due;

        let is_campaign = self.session.play.config.mode == Mode::Campaign;
        self.is_rewinding = self.is_playing() && is_campaign && self.controls.is_held(InputCommand::Rewind, settings);
        if self.is_rewinding && ticks_due > 0 && self.can_tick() {
            self.rewind_by(REWIND_SPEED * u64::from(ticks_due));
        }
        for _ in 0..if self.is_rewinding { 0 } else { ticks_due } {
            if self.can_tick() {
                self.tick(Actions::empty())?;
            }
        }
        let fraction = clock.accumulator.div_duration_f32(TICK);
        let scope_fov = self.session.play.game.scope_fov();
        let settings = &self.context.settings_file.current;
        let [mouse_turn, mouse_look] = self.controls.mouse_look(scope_fov, settings);
        let [turn, look] = self.controls.stick_look(scope_fov, settings);
        let is_steered = self.is_playing() && !self.is_rewinding;
        self.session.frame_params.pending_look =
            is_steered.then_some([mouse_turn + turn * fraction, mouse_look + look * fraction]);
        self.session.frame_params.tick_fraction = if self.is_rewinding { 1.0 } else { fraction };
        if wants_frame && !self.is_quitting {
            self.draw_and_measure()?;
        }
        Ok(())
    }

    fn rewind_by(&mut self, ticks: u64) {
        let ticks = ticks.min(self.rewind.available_ticks());
        if ticks > 0 {
            self.rewind.step_back(&mut self.session.play, ticks);
            self.recorder.iter_mut().for_each(|recorder| recorder.demo.drop_last_ticks(ticks));
            self.session.on_time_jump();
        }
        self.controls.sample_input(Mode::Campaign, None, &self.context.settings_file.current);
    }

    fn tick(&mut self, forced: Actions) -> Result<()> {
        self.start_sounds();
        let play = &self.session.play;
        let input = match &mut self.input_source {
            InputSource::Player => Some(self.controls.sample_input(
                play.config.mode,
                play.game.scope_fov(),
                &self.context.settings_file.current,
            )),
            InputSource::Bot(bot) | InputSource::Title(bot) => bot.next_input(play),
            InputSource::Demo(demo_player) => demo_player.next_input(play),
        };
        let Some(mut input) = input else { return self.end_playback() };
        input.held |= forced;
        if self.is_playing() && play.config.mode == Mode::Campaign {
            // The world waits for the dead, or it would run out of what the rewind can take back.
            let is_long_dead = matches!(self.campaign_progress(), Some(LevelStatus::Dead { ticks: MAX_DEAD_TICKS.. }));
            if is_long_dead && self.rewind.last_input().is_some_and(|last| last.held == input.held) {
                return Ok(());
            }
            self.rewind.record(play, input);
        }
        self.recorder.iter_mut().for_each(|recorder| recorder.demo.push(input));
        match self.session.tick(&input, self.video) {
            Ok(false) => {}
            Ok(true) => {
                self.rewind = Default::default();
                self.needs_clock_reset = true;
                self.autosave_level_start();
            }
            Err(error) if self.quits_after_playback => return Err(error),
            Err(error) => {
                // It may have come half way into another level.
                self.rewind = Default::default();
                self.recover_from_error(&error)?
            }
        }
        self.trace.iter_mut().try_for_each(|trace| trace.write_row(&self.session.play, self.session.frames_drawn))
    }
}
