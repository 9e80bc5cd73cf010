//! Makes a game that cannot hold 30 frames a second faster, with what the player has left automatic.
//!
//! It first leaves a software GL driver for the built-in device, then lowers the effects, and then the render size.
//! The new values lie in the current settings, as a flag's value does, and are never saved.

use super::context::AppContext;
use super::display_change;
use super::screen::Transition;
use crate::device::EffectsLevel;
use crate::game::Playthrough;
use crate::settings::{RendererChoice, Settings, TuningChoice};
use anyhow::Result;
use std::time::Duration;

const TARGET_FPS: f32 = 30.0;
/// Half of a display's rate falls a little short of 30, and must pass.
const TOLERANCE: f32 = 0.95;
/// A step aims this far above the target, so that the next room does not need another.
const AIMED_FPS: f32 = 36.0;
const SAMPLE_PERIOD: Duration = Duration::from_secs(1);
/// A hitch spoils one sample, or two.
const SLOW_SAMPLES: u32 = 3;
/// Under this gain at the smallest size, pixels are not what takes the time.
const MIN_WORTHWHILE_GAIN: f32 = 1.15;
const FULL_SIZE: f32 = 100.0;
const SMALLER_PERCENTS: std::ops::Range<u8> = 25..100;
const PERCENT_STEP: usize = 5;

#[derive(Default)]
pub struct Tuner {
    /// When the current sample began, and the frames since.
    sample: Option<(Duration, u32)>,
    slow_samples: u32,
    /// The best rate among those slow samples.
    best_slow_fps: f32,
    /// The rate before the render size was lowered. `None` unless the present size is the tuner's.
    full_size_fps: Option<f32>,
    has_given_up_on_size: bool,
    has_lowered_effects: bool,
}

impl Tuner {
    /// Forgets the frames so far, after a pause or a stall.
    pub fn restart(&mut self) {
        self.sample = None;
        self.slow_samples = 0;
        self.best_slow_fps = 0.0;
    }

    /// Counts a frame. Returns the frame rate once that has stayed under `target_fps` for some seconds.
    fn record_frame(&mut self, now: Duration, target_fps: f32) -> Option<f32> {
        let (start, frames) = self.sample.map_or((now, 0), |(start, frames)| (start, frames + 1));
        self.sample = Some((start, frames));
        if now - start < SAMPLE_PERIOD {
            return None;
        }
        let fps = frames as f32 / (now - start).as_secs_f32();
        if fps < TOLERANCE * target_fps {
            self.slow_samples += 1;
            self.best_slow_fps = self.best_slow_fps.max(fps);
        } else {
            self.restart();
        }
        self.sample = Some((now, 0));
        let slow_fps = (self.slow_samples == SLOW_SAMPLES).then_some(self.best_slow_fps)?;
        self.restart();
        Some(slow_fps)
    }
}

/// False in a run whose slowness or picture is deliberate.
pub fn may_tune(settings: &Settings, min_draw_time: Duration, emulates_2002: bool) -> bool {
    settings.tuning != TuningChoice::Off && min_draw_time.is_zero() && !emulates_2002
}

pub fn is_enabled(context: &AppContext) -> bool {
    may_tune(context.settings(), context.config.min_draw_time, context.config.emulates_2002)
}

pub fn controls_render_size(context: &AppContext) -> bool {
    let settings = context.settings();
    let display = context.display.active;
    is_enabled(context)
        && settings.tuning == TuningChoice::All
        && (settings.render_scale.value == FULL_SIZE || context.tuner.full_size_fps.is_some())
        && !(display.fullscreen && display.fullscreen_size.0.is_some())
}

/// Call this after each frame of a running game. `refresh_rate` is the monitor's.
pub fn follow_frame(context: &mut AppContext, now: Duration, refresh_rate: f32) -> Result<()> {
    // A desktop may slow down a window that is in the background.
    if !is_enabled(context) || context.session.is_none() || !context.has_focus || !context.video.is_shown() {
        context.tuner.restart();
        return Ok(());
    }
    let target_fps = TARGET_FPS.min(refresh_rate).min(context.frame_limits().cap.unwrap_or(TARGET_FPS));
    let Some(fps) = context.tuner.record_frame(now, target_fps) else { return Ok(()) };
    if context.display.active.renderer == RendererChoice::Auto && context.video.rung.is_software_driver() {
        context.video.leave_slow_driver()?;
        display_change::forget_held_input(context);
        announce(context, fps, "toast-tuned-renderer", "dibuja el dispositivo propio");
    } else if may_lower_effects(context) {
        context.tuner.has_lowered_effects = true;
        set_effects(context, EffectsLevel::Low);
        announce(context, fps, "toast-tuned-effects", "se dibujan menos efectos");
    } else if controls_render_size(context) && !context.tuner.has_given_up_on_size {
        lower_render_size(context, fps)?;
    }
    Ok(())
}

fn may_lower_effects(context: &AppContext) -> bool {
    let settings = context.settings();
    let has_effects = |play: &Playthrough| play.info().has_effects && play.config.rules.ruleset().has_effects;
    settings.tuning == TuningChoice::All
        && settings.effects == EffectsLevel::High
        && !context.config.keeps_effects
        && context.session.as_ref().is_some_and(|session| has_effects(&session.play))
}

fn set_effects(context: &mut AppContext, effects: EffectsLevel) {
    context.settings_file.current.effects = effects;
    context.apply_settings();
}

fn lower_render_size(context: &mut AppContext, fps: f32) -> Result<()> {
    let current = context.settings().render_scale.value;
    // The time goes with the pixels, and so with the square of the scale.
    let aim = current * (fps / AIMED_FPS).sqrt().max(0.5);
    let mut width_at = |percent: f32| context.video.render_size_at(percent / FULL_SIZE).width;
    let mut chosen = None;
    let mut chosen_width = width_at(current);
    for percent in SMALLER_PERCENTS.step_by(PERCENT_STEP).rev().map(f32::from).filter(|&percent| percent < current) {
        // The size has a floor, and a fixed shape shrinks only by whole numbers.
        if chosen.is_none_or(|chosen| chosen > aim) && width_at(percent) < chosen_width {
            chosen = Some(percent);
            chosen_width = width_at(percent);
        }
    }
    if let Some(percent) = chosen {
        set_render_scale(context, percent);
        context.video.prepare_frame()?;
        if context.video.has_refused_scaling() {
            context.tuner.has_given_up_on_size = true;
            set_render_scale(context, current);
        } else {
            context.tuner.full_size_fps.get_or_insert(fps);
            announce(context, fps, "toast-tuned-size", &format!("se dibuja al {percent}%"));
        }
        return Ok(());
    }
    context.tuner.has_given_up_on_size = true;
    if context.tuner.full_size_fps.is_some_and(|before| fps < MIN_WORTHWHILE_GAIN * before) {
        context.tuner.full_size_fps = None;
        set_render_scale(context, FULL_SIZE);
        announce(context, fps, "toast-tuned-back", "dibujar más pequeño no ayuda; se dibuja al 100%");
    }
    Ok(())
}

fn set_render_scale(context: &mut AppContext, percent: f32) {
    context.settings_file.current.render_scale.value = percent;
    context.apply_settings();
}

fn announce(context: &mut AppContext, fps: f32, toast_id: &str, logged: &str) {
    context.config.loader.log.line(format_args!("Ajuste automático a {fps:.0} imágenes por segundo: {logged}"));
    let percent = context.settings().render_scale.value;
    context.show_toast(context.language().format(toast_id, &[("percent", &percent)]));
    context.transitions.push(Transition::Refresh);
    context.needs_clock_reset = true;
}

/// Goes back to the full size and effects, because what was measured says nothing of another window or device.
pub fn start_over(context: &mut AppContext) {
    let tuner = std::mem::take(&mut context.tuner);
    if tuner.full_size_fps.is_some() {
        set_render_scale(context, FULL_SIZE);
    }
    if tuner.has_lowered_effects {
        set_effects(context, EffectsLevel::High);
    }
}

/// Makes a render size or effects that the player has just set a choice of theirs. The full size or high effects alone
/// would not say so in the file, being the default.
pub fn yield_to_player(tuner: &mut Tuner, before: &Settings, settings: &mut Settings) {
    if settings.effects != before.effects && std::mem::take(&mut tuner.has_lowered_effects) {
        settings.tuning = TuningChoice::Renderer;
    }
    if settings.render_scale != before.render_scale {
        *tuner = Tuner { has_lowered_effects: tuner.has_lowered_effects, ..Tuner::default() };
        if settings.render_scale.value == FULL_SIZE && settings.tuning == TuningChoice::All {
            settings.tuning = TuningChoice::Renderer;
        }
    }
}
