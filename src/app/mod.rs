//! The program in real time: one loop over a stack of screens.

mod captions;
mod console;
mod context;
mod controls;
mod display_change;
mod event_queue;
mod frame_meter;
mod from_settings;
mod level_watch;
mod main_loop;
mod menu;
mod menu_actions;
mod pacing;
mod records;
mod save_load;
mod screen;
mod screens;
mod session;
mod sound_player;
mod start_mode;
#[cfg(test)]
mod tests;
mod toast;
mod together;
mod tour;
mod tuning;

pub use context::AppConfig;
pub use from_settings::{render_options, video_request};
pub use main_loop::{RunResult, run};
pub use screens::{LAUNCHER_WINDOW_SIZE, ViewerScreen};
pub use sound_player::{SoundPlayer, SoundPreferences};
pub use start_mode::{MakerOptions, StartMode};
pub use together::{NetworkPlan, describe_notice};
pub use tuning::may_tune;

use crate::input::Button;
use crate::platform::{Clock, Event, PadEvent, Video};
use crate::settings::SettingsFile;
use crate::view::{StatusOverlay, draw_cursor};
use anyhow::Result;
use context::AppContext;
use frame_meter::FrameMeter;
use pacing::{Pace, Pacer};
use screen::{Activity, ScreenStack};
use session::SessionRole;
use std::time::Duration;

const RELOAD_POLL_INTERVAL: Duration = Duration::from_millis(10);

pub struct App<'a> {
    context: AppContext<'a>,
    screens: ScreenStack,
    pacer: Pacer,
    frame_meter: FrameMeter,
    /// The part of a notch by which the wheel has turned since it last counted as a press.
    wheel_fraction: f32,
}

/// When the loop should run the next frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NextWake {
    At(Duration),
    /// Nothing moves, so the loop can wait for an event. A held key must still repeat.
    OnEvent {
        is_key_held: bool,
    },
}

impl<'a> App<'a> {
    pub fn new(config: AppConfig<'a>, settings_file: SettingsFile, video: Video<'a>, clock: &'a dyn Clock) -> Self {
        Self {
            pacer: Pacer::new(config.emulates_2002),
            context: AppContext::new(config, settings_file, video, clock),
            screens: ScreenStack::default(),
            frame_meter: FrameMeter::default(),
            wheel_fraction: 0.0,
        }
    }

    pub fn start(&mut self, start: StartMode) -> Result<()> {
        start.begin(&mut self.context)?;
        self.apply_transitions();
        Ok(())
    }

    pub fn is_done(&self) -> bool {
        self.context.is_quitting || self.context.has_reached_tick_limit()
    }

    /// Runs one pass of the loop: events, ticks, and a draw if one is due. Every outside event enters here.
    ///
    /// An error ends the program. Screens show the errors that a game can outlive.
    pub fn frame(&mut self, now: Duration, events: &[Event]) -> Result<NextWake> {
        self.context.now = now;
        for event in events {
            self.handle_event(event)?;
            if let Event::Wheel(notches) = *event {
                self.wheel_fraction += notches;
                if self.wheel_fraction.abs() >= 1.0 {
                    let button = Button::of_wheel(std::mem::take(&mut self.wheel_fraction));
                    self.handle_event(&Event::Pressed(button))?;
                }
            }
        }
        if let Some(key) = self.context.menu_input.poll_repeat(now) {
            self.screens.top().handle_menu_key(&mut self.context, key)?;
            self.apply_transitions();
        }
        self.context.needs_redraw |= self.context.toast.expire(now);
        if !self.is_done() {
            self.screens.update(&mut self.context)?;
            self.apply_transitions();
        }
        let activity = self.screens.activity(&self.context);
        self.update_window_and_sound(activity);
        if !matches!(activity, Activity::Busy { .. }) && !self.context.watch.is_drafting() {
            self.context.show_problems();
        }
        match activity {
            _ if self.is_done() => Ok(NextWake::At(now)),
            Activity::Running(pace) => self.run_ticks_and_draw(pace),
            // Only a change is drawn, so that a still menu costs next to nothing.
            Activity::Idle => {
                self.run_frame_without_ticks(self.context.needs_redraw)?;
                Ok(match self.context.watch.is_busy() && self.context.role() == Some(SessionRole::Player) {
                    true => NextWake::At(now + RELOAD_POLL_INTERVAL),
                    false => NextWake::OnEvent { is_key_held: self.context.menu_input.is_held() },
                })
            }
            Activity::Busy { wants_draw } => self.run_frame_without_ticks(wants_draw).map(|()| NextWake::At(now)),
        }
    }

    fn run_frame_without_ticks(&mut self, wants_draw: bool) -> Result<()> {
        self.context.needs_clock_reset = true;
        self.context.renderer.params.pending_look = None;
        self.context.renderer.params.split.iter_mut().for_each(|viewport| viewport.pending_look = None);
        if wants_draw && self.context.video.wants_frame() {
            self.draw()?;
        }
        Ok(())
    }

    fn handle_event(&mut self, event: &Event) -> Result<()> {
        let context = &mut self.context;
        // A press is the top screen's alone, or a key that works a menu would also be held in the game behind it.
        if !matches!(event, Event::Pressed(_)) {
            context.controls.handle_event(event, &context.settings_file.current);
        }
        if !matches!(event, Event::Pressed(_) | Event::OnPad(_, PadEvent::Pressed(_))) {
            context.together.controls.handle_event(event, &context.settings_file.current);
        }
        match *event {
            Event::Pressed(button) if context.uses_a_pad != button.is_on_pad() => {
                context.uses_a_pad = button.is_on_pad();
                screens::name_buttons(context);
            }
            Event::CloseRequested => context.is_quitting = true,
            Event::Exposed => context.needs_redraw = true,
            Event::FocusLost | Event::FocusGained => {
                context.has_focus = *event == Event::FocusGained;
                context.needs_redraw = true;
            }
            Event::ModeChanged => display_change::handle_fullscreen_toggle(context),
            Event::PadPlugged(true) => context.show_toast(context.text("toast-pad-connected")),
            _ => {}
        }
        let key = context.menu_input.handle_event(event, context.now);
        let screen = self.screens.top();
        screen.handle_event(context, event)?;
        if let Some(key) = key {
            screen.handle_menu_key(context, key)?;
        }
        self.apply_transitions();
        Ok(())
    }

    /// Returns whether the stack has changed.
    fn apply_transitions(&mut self) -> bool {
        self.screens.apply_transitions(&mut self.context)
    }

    fn update_window_and_sound(&mut self, activity: Activity) {
        let context = &mut self.context;
        let top = self.screens.top();
        context.video.capture_mouse(top.captures_mouse() && context.has_focus);
        // A title screen would run for ever.
        let is_watched = matches!(activity, Activity::Running(_)) && context.role() != Some(SessionRole::Title);
        context.video.hold_off_screen_saver(is_watched);
        let is_stopped =
            activity == Activity::Idle && !top.keeps_sound_on() && !context.display.is_settling(context.now);
        context.sounds.set_paused(is_stopped);
    }

    fn run_ticks_and_draw(&mut self, pace: Pace) -> Result<NextWake> {
        let context = &mut self.context;
        if std::mem::take(&mut context.needs_clock_reset) {
            context.now = context.clock.now();
            self.pacer.reset(context.now, context.video.refresh_rate());
            self.frame_meter.restart();
            context.tuner.restart();
            context.controls.clear_pending();
            context.together.controls.clear_pending();
        }
        let due = self.pacer.take_due_ticks(context.now, pace);
        if due.count > 0 {
            context.start_pending_sounds();
        }
        for _ in 0..due.count {
            self.screens.base().tick(&mut self.context, due.follows_a_draw)?;
            session::follow_pending_exit(&mut self.context)?;
            // What follows a change of screen or a stall belongs to a frame of its own.
            if self.apply_transitions() || self.is_done() || self.context.needs_clock_reset {
                return Ok(NextWake::At(self.context.now));
            }
        }
        let context = &mut self.context;
        context.renderer.params.tick_fraction = due.fraction;
        let limits = context.frame_limits();
        let start = context.clock.now();
        if self.pacer.should_draw(start, pace, limits, context.video.wants_frame()) {
            let draw_time = self.draw()?;
            self.pacer.record_draw(start, draw_time);
            // A card that was not waited for works on while the frame is presented, as does a wait for vsync.
            let refresh_interval = Duration::from_secs_f32(1.0 / self.pacer.refresh_rate());
            let busy_time = (self.context.clock.now() - start).saturating_sub(refresh_interval).max(draw_time);
            if self.frame_meter.record_frame(start, busy_time) {
                display_change::offer_speed_up(&mut self.context);
            }
            tuning::follow_frame(&mut self.context, start, self.pacer.refresh_rate())?;
        }
        Ok(NextWake::At(self.pacer.next_frame_at(self.context.clock.now(), pace)))
    }

    /// Returns the time taken, which leaves out presenting and so any wait for vsync (L2).
    fn draw(&mut self) -> Result<Duration> {
        let context = &mut self.context;
        self.screens.base().load_resources(context)?;
        let start = context.clock.now();
        let size = context.video.prepare_frame()?;
        self.screens.draw(context, size);
        let shows_frame_rate = context.settings_file.current.frame_counter && context.session.is_some();
        let overlay = StatusOverlay {
            notification: context.toast.text(),
            frame_rate: shows_frame_rate.then_some(self.frame_meter.fps),
            ..StatusOverlay::default()
        };
        let renderer = &mut context.renderer;
        renderer.draw_overlay(size, overlay);
        if let Some(position) = context.video.cursor_to_draw() {
            // The text would otherwise be drawn last, over the cursor.
            renderer.font.draw(&mut renderer.frame, size);
            draw_cursor(&mut renderer.frame, size, position);
        }
        renderer.submit(&mut context.video, size)?;
        context.clock.sleep_until(start + context.config.min_draw_time);
        let draw_time = context.clock.now() - start;
        context.video.present()?;
        context.needs_redraw = false;
        context.start_pending_sounds();
        Ok(draw_time)
    }

    /// Keeps whatever the player would otherwise lose. Each part is tried even if another fails.
    pub fn shut_down(&mut self) -> Result<()> {
        session::leave_network(&mut self.context);
        save_load::autosave_on_leaving(&mut self.context);
        let Some(session) = &mut self.context.session else { return Ok(()) };
        let recorded = session.finish_recording();
        let traced = session.finish_trace();
        display_change::save_window_size(&mut self.context);
        recorded.and(traced)
    }
}
