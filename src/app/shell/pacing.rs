//! The loop. Classic draws and ticks in turn, as the original did. The other games draw at the display's
//! rate, between their ticks.

use super::{Page, Pause, Role, Shell};
use crate::app::pacer::{LONGEST_STALL, Pacer};
use crate::input::{Actions, Command, Mode, TICK};
use crate::shooter::campaign::Progress;
use anyhow::Result;
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Ticks that are taken back in the time of one.
const REWIND_SPEED: u64 = 2;
const LAST_DEAD_TICK: u32 = 200;
/// A little over the display's rate, so that vsync does the waiting where it works.
const HEADROOM: f32 = 1.1;
const USUAL_REFRESH_RATE: f32 = 60.0;
const TIMELINE_RATE: f32 = 60.0; // T11

/// The time that has passed and is not yet ticks.
struct Clock {
    read_at: Instant,
    owed: Duration,
    next_frame: Instant,
    /// The display's own, asked for only now and then.
    refresh_rate: f32,
}

impl Shell<'_, '_> {
    pub(super) fn play(&mut self) -> Result<()> {
        let start = Instant::now();
        let mut pacer = Pacer::starting_at(Duration::ZERO);
        let mut clock =
            Clock { read_at: start, owed: Duration::ZERO, next_frame: start, refresh_rate: USUAL_REFRESH_RATE };
        while !self.is_over() {
            let is_still = self.is_still();
            self.video.capture_mouse(
                self.is_playing()
                    && self.menu.page().is_none()
                    && !matches!(self.pause, Some(Pause::Asked | Pause::Unfocused)),
            );
            self.session.sounds.set_paused(
                is_still && self.menu.page() != Some(&Page::Sound) && !matches!(self.pause, Some(Pause::Until(_))),
            );
            if is_still {
                self.stand_still()?;
                continue;
            }
            if std::mem::take(&mut self.has_stood_still) {
                let refresh_rate = self.video.refresh_rate().unwrap_or(USUAL_REFRESH_RATE);
                pacer = if self.host.is_as_in_2002 { Pacer::as_in_2002() } else { Pacer::starting_at(start.elapsed()) };
                clock = Clock { read_at: Instant::now(), refresh_rate, ..clock };
                self.controls.forget_pending();
                self.meter.restart();
            }
            if self.session.play.terms.mode == Mode::Classic && self.speed() == 1.0 {
                self.classic_pass(&mut pacer, start, &mut clock)?;
            } else {
                self.smooth_pass(&mut clock)?;
            }
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.is_leaving || self.last_tick.is_some_and(|last| self.session.play.ticks() >= last)
    }

    fn is_still(&self) -> bool {
        match &self.role {
            Role::Title(_) => self.pause.is_some(),
            Role::Demo(projector) if projector.is_paused => true,
            _ => self.pause.is_some() || self.menu.page().is_some(),
        }
    }

    fn speed(&self) -> f32 {
        if let Role::Demo(projector) = &self.role { projector.speed() } else { 1.0 }
    }

    /// Draws only when something has changed, so that a still menu costs next to nothing.
    fn stand_still(&mut self) -> Result<()> {
        self.has_stood_still = true;
        self.is_rewinding = false;
        self.session.framing.pending_look = None;
        if self.is_stale && self.video.wants_a_frame() {
            self.draw()?;
        }
        let events = self.host.inbox.wait(self.video, self.host.workshop.log, self.navigator.is_held());
        self.handle(events)
    }

    fn read_events(&mut self) -> Result<()> {
        let events = self.host.inbox.take(self.video, self.host.workshop.log, Duration::ZERO);
        self.handle(events)
    }

    fn can_tick(&self) -> bool {
        !(self.is_over() || self.is_still() || self.has_stood_still)
    }

    fn draw_and_measure(&mut self) -> Result<Duration> {
        let time = self.draw()?;
        if self.meter.is_slow_after(time) && !self.host.is_as_in_2002 {
            self.offer_help();
        }
        Ok(time)
    }

    /// A pass draws, sleeps until its tick is due, reads input and ticks (L1).
    fn classic_pass(&mut self, pacer: &mut Pacer, start: Instant, clock: &mut Clock) -> Result<()> {
        let cap = self.frame_cap().filter(|_| !self.host.is_as_in_2002);
        let now = Instant::now();
        let is_drawn = pacer.should_draw(now - start) && now >= clock.next_frame && self.video.wants_a_frame();
        if is_drawn {
            clock.next_frame =
                cap.map_or(now, |cap| (clock.next_frame + Duration::from_secs_f32(1.0 / cap)).max(now - TICK));
            pacer.drew(now - start, self.draw_and_measure()?);
        }
        sleep(pacer.wait_for_tick(start.elapsed()));
        self.read_events()?;
        clock.read_at = Instant::now();
        let imposed = if self.host.is_as_in_2002 && !is_drawn { Actions::UNDRAWN } else { Actions::empty() };
        if self.can_tick() { self.tick(imposed) } else { Ok(()) }
    }

    /// A slower picture could not be steered by, even to put the cap right.
    fn frame_cap(&self) -> Option<f32> {
        Some(self.host.preferences.now.frame_cap.value).filter(|&cap| cap > 0.0).map(|cap| cap.max(5.0))
    }

    /// Input is read just before the draw, so that the mouse answers in the frame that reads it.
    fn smooth_pass(&mut self, clock: &mut Clock) -> Result<()> {
        sleep(clock.next_frame.saturating_duration_since(Instant::now()));
        self.read_events()?;
        let now = Instant::now();
        let settings = &self.host.preferences.now;
        let rate = match self.frame_cap() {
            Some(cap) => cap,
            _ if self.shown.vsync => HEADROOM * clock.refresh_rate,
            _ => 1000.0,
        };
        let rate = if self.session.play.terms.mode == Mode::Timeline { rate.min(TIMELINE_RATE) } else { rate };
        let is_shown = self.video.wants_a_frame();
        clock.next_frame =
            (clock.next_frame + if is_shown { Duration::from_secs_f32(1.0 / rate) } else { TICK / 4 }).max(now);
        clock.owed += (now - std::mem::replace(&mut clock.read_at, now)).min(LONGEST_STALL).mul_f32(self.speed());
        let due = (clock.owed.as_micros() / TICK.as_micros()) as u32;
        clock.owed -= TICK * due;

        let is_campaign = self.session.play.terms.mode == Mode::Campaign;
        self.is_rewinding = self.is_playing() && is_campaign && self.controls.holds(Command::Rewind, settings);
        if self.is_rewinding && due > 0 && self.can_tick() {
            self.take_back(REWIND_SPEED * u64::from(due));
        }
        for _ in 0..if self.is_rewinding { 0 } else { due } {
            if self.can_tick() {
                self.tick(Actions::empty())?;
            }
        }
        let share = clock.owed.div_duration_f32(TICK);
        let scope = self.session.play.game.scope();
        let settings = &self.host.preferences.now;
        let [mouse_turn, mouse_look] = self.controls.pending_look(scope, settings);
        let [turn, look] = self.controls.steady_look(scope, settings);
        let is_steered = self.is_playing() && !self.is_rewinding;
        self.session.framing.pending_look =
            is_steered.then_some([mouse_turn + turn * share, mouse_look + look * share]);
        self.session.framing.share = if self.is_rewinding { 1.0 } else { share };
        if is_shown && !self.is_leaving {
            self.draw_and_measure()?;
        }
        Ok(())
    }

    fn take_back(&mut self, ticks: u64) {
        let ticks = ticks.min(self.rewind.depth());
        if ticks > 0 {
            self.rewind.take_back(&mut self.session.play, ticks);
            self.recording.iter_mut().for_each(|recording| recording.demo.take_back(ticks));
            self.session.skip();
        }
        self.controls.take_input(Mode::Campaign, None, &self.host.preferences.now);
    }

    fn tick(&mut self, imposed: Actions) -> Result<()> {
        self.start_sounds();
        let play = &self.session.play;
        let input = match &mut self.role {
            Role::Player => {
                Some(self.controls.take_input(play.terms.mode, play.game.scope(), &self.host.preferences.now))
            }
            Role::Pilot(pilot) | Role::Title(pilot) => pilot.input(play),
            Role::Demo(projector) => projector.input(play),
        };
        let Some(mut input) = input else { return self.end_show() };
        input.held |= imposed;
        if self.is_playing() && play.terms.mode == Mode::Campaign {
            // The world waits for the dead, or it would run out of what the rewind can take back.
            let is_long_dead = matches!(self.progress(), Some(Progress::Dead { ticks: LAST_DEAD_TICK.. }));
            if is_long_dead && self.rewind.last_input().is_some_and(|last| last.held == input.held) {
                return Ok(());
            }
            self.rewind.note(play, input);
        }
        self.recording.iter_mut().for_each(|recording| recording.demo.push(input));
        match self.session.tick(&input, self.video) {
            Ok(false) => {}
            Ok(true) => {
                self.rewind = Default::default();
                self.has_stood_still = true;
                self.save_at_start();
            }
            Err(error) if self.is_one_show => return Err(error),
            Err(error) => {
                // It may have come half way into another level.
                self.rewind = Default::default();
                self.recover_from(&error)?
            }
        }
        self.trace.iter_mut().try_for_each(|trace| trace.note(&self.session.play, self.session.frames_drawn))
    }
}
