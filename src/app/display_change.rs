//! Changes to the window and the device. One that is not confirmed is undone.

use super::context::AppContext;
use super::controls::Controls;
use super::menu::{MenuInput, Page};
use super::screen::Transition;
use super::session::SessionRole;
use super::{tuning, video_request};
use crate::device::Aspect;
use crate::platform::VideoRequest;
use crate::settings::{DisplaySettings, RendererChoice, SizeChoice};
use anyhow::Result;
use std::time::Duration;

/// The game stands still for this long while a window finds its new size.
const SETTLING_TIME: Duration = Duration::from_millis(300);
/// The factor by which a speed-up scales each side of the image, which halves the pixels.
const RENDER_SCALE_STEP: f32 = 0.7;

pub struct DisplayState {
    /// The display in use. The settings may hold changes that are not applied yet.
    pub active: DisplaySettings,
    /// The display to go back to, until the one in use is confirmed.
    pub previous: Option<DisplaySettings>,
    settles_at: Duration,
}

/// A change that would make a slow machine faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpeedUp {
    BuiltInRenderer,
    LowerRenderSize,
}

impl DisplayState {
    pub fn new(active: DisplaySettings) -> Self {
        Self { active, previous: None, settles_at: Duration::ZERO }
    }

    pub fn is_settling(&self, now: Duration) -> bool {
        now < self.settles_at
    }
}

impl SpeedUp {
    pub fn label_id(self) -> &'static str {
        match self {
            Self::BuiltInRenderer => "menu-speed-up-renderer",
            Self::LowerRenderSize => "menu-speed-up-size",
        }
    }
}

/// Reconfigures the window and the device. If no device suits the new settings, the active ones stay.
pub fn switch_display(context: &mut AppContext, display: DisplaySettings) -> Result<()> {
    let base = VideoRequest { avoids_slow_driver: tuning::is_enabled(context), ..context.config.video_request };
    let changed = context.video.reconfigure(video_request(&display, base));
    if changed.is_ok() {
        context.display.active = display;
        context
            .speed_up
            .take_if(|offer| *offer == SpeedUp::BuiltInRenderer && !context.video.rung.is_software_driver());
    }
    context.settings_file.current.display = context.display.active;
    tuning::start_over(context);
    forget_held_input(context);
    changed
}

/// Another window may have taken the last one's place, and it knows of no key that is down.
pub fn forget_held_input(context: &mut AppContext) {
    context.menu_input = MenuInput::default();
    context.controls = Controls::with_puppet(context.controls.has_puppet);
    context.has_focus = true;
}

pub fn apply_pending(context: &mut AppContext) -> Result<()> {
    let before = context.display.active;
    let wanted = context.settings().display;
    if wanted != before {
        switch_display(context, wanted)?;
        context.display.previous = Some(before);
        context.open_menu(Page::confirm_display(context.clock.now()));
    }
    Ok(())
}

pub fn confirm(context: &mut AppContext) {
    context.transitions.push(Transition::Pop);
    let active = context.display.active;
    // Only what differs from the settings is written to the file.
    context.settings_file.current.display = context.display.previous.take().unwrap_or(active);
    context.change_settings(|settings| settings.display = active);
}

pub fn revert(context: &mut AppContext) -> Result<()> {
    context.transitions.push(Transition::Pop);
    context.display.previous.take().map_or(Ok(()), |previous| switch_display(context, previous))
}

/// Follows Alt+Enter, which needs no confirming as it undoes itself.
pub fn handle_fullscreen_toggle(context: &mut AppContext) {
    context.display.settles_at = context.now + SETTLING_TIME;
    context.needs_redraw = true;
    if let Some((fullscreen, _)) = context.video.window_state()
        && fullscreen != context.display.active.fullscreen
        && context.session.is_some()
    {
        context.display.active.fullscreen = fullscreen;
        context.change_settings(|settings| settings.display.fullscreen = fullscreen);
        tuning::start_over(context);
        context.transitions.push(Transition::Refresh);
    }
}

/// Keeps the window's size, if the player has dragged it to another than the one asked for.
pub fn save_window_size(context: &mut AppContext) {
    context.settings_file.current.display = context.display.active;
    if let Some(size) = context.video.dragged_size()
        && context.display.previous.is_none()
    {
        context.change_settings(|settings| settings.display.window_size = SizeChoice::at_least_minimum(size));
    }
}

/// Tells the player, once, what would help a machine whose draws stay slow, unless tuning is seeing to that.
pub fn offer_speed_up(context: &mut AppContext) {
    let has_menus = context.role().is_some_and(|role| role != SessionRole::Command);
    if !context.settings().offers_speed_up
        || !has_menus
        || context.config.emulates_2002
        || tuning::controls_render_size(context)
    {
        return;
    }
    let (speed_up, logged) = match context.video.rung.is_software_driver() {
        true => (SpeedUp::BuiltInRenderer, "dispositivo propio"),
        false => (SpeedUp::LowerRenderSize, "dibujar más pequeño"),
    };
    context.config.loader.log.line(format_args!("Se pierden imágenes: Acelerar: {logged}"));
    context.speed_up = Some(speed_up);
    let label = context.text(speed_up.label_id());
    context.show_toast(context.language().format("toast-slow", &[("row", &label)]));
    // A draw that was slowed on purpose says nothing of this machine.
    if context.config.min_draw_time.is_zero() {
        context.change_settings(|settings| settings.offers_speed_up = false);
    }
    context.settings_file.current.offers_speed_up = false;
    context.transitions.push(Transition::Refresh);
}

pub fn apply_speed_up(context: &mut AppContext) -> Result<()> {
    if context.speed_up.take() == Some(SpeedUp::BuiltInRenderer) {
        context.settings_file.current.display.renderer = RendererChoice::Soft;
        return apply_pending(context);
    }
    // A fixed shape shrinks only by whole numbers.
    let factor = if context.video.aspect == Aspect::Window { RENDER_SCALE_STEP } else { 0.5 };
    context.change_settings(|settings| {
        settings.render_scale.value = (settings.render_scale.value * factor).round().max(25.0)
    });
    Ok(())
}
