//! `Video` owns the window and the graphics device, and keeps them working through resizes and lost devices.
//!
//! This file passes calls on to the window. `device.rs` opens and replaces the device, and `drawing.rs` draws on it.

mod device;
mod drawing;

use super::backend::{BackendConfig, DeviceInfo};
use super::cascade::{Attempt, Preferences, Rung};
use super::display_connection::DisplayConnection;
use super::{Event, Home, Log, Window};
use crate::device::{Aspect, Resources, Size, SurfaceLayout};
use crate::input::Key;
use std::time::Duration;

pub struct Video<'a> {
    pub attempts: Vec<Attempt>,
    pub rung: Rung,
    display: DisplayConnection,
    /// Describes the last device that was open.
    device_info: DeviceInfo,
    config: BackendConfig,
    preferences: Preferences,
    /// The fraction of the full width and height that is drawn.
    pub render_scale: f32,
    pub aspect: Aspect,
    /// Multisampling is used only if the device supports it.
    pub wants_multisampling: bool,
    is_shown: bool,
    /// The layout last asked of the backend, and the layout that it gave.
    layouts: Option<[SurfaceLayout; 2]>,
    resources: Resources,
    are_resources_loaded: bool,
    /// The size that the user had given the window before another took its place.
    inherited_size: Option<Size>,
    wants_mouse: bool,
    title: Option<String>,
    has_logged_disconnection: bool,
    device_losses: u32,
    frames_since_loss: u32,
    home: &'a Home,
    log: &'a Log,
}

impl Video<'_> {
    /// Whether the window is fullscreen, and its size.
    pub fn window_state(&mut self) -> Option<(bool, Size)> {
        self.window().map(|window| (window.request().fullscreen, window.size()))
    }

    /// The window's size, if the user has changed it.
    pub fn dragged_size(&mut self) -> Option<Size> {
        let inherited_size = self.inherited_size;
        let window = self.window().filter(|window| !window.request().fullscreen)?;
        Some(window.size()).filter(|&size| size != window.opening_size() || Some(size) == inherited_size)
    }

    pub fn hold_off_screen_saver(&mut self, is_wanted: bool) {
        if let Some(window) = self.window() {
            window.hold_off_screen_saver(is_wanted);
        }
    }

    /// False on a console, where the picture always fills the monitor.
    pub fn has_windows(&self) -> bool {
        self.display.system.has_windows()
    }

    /// The cursor's position in the rendered image, where the frame must show it.
    pub fn cursor_to_draw(&mut self) -> Option<[f32; 2]> {
        let position = self.window()?.cursor_to_draw()?;
        Some(self.window_to_image(position))
    }

    pub fn monitor_count(&mut self) -> usize {
        self.with_window(|window| window.monitor_count()).unwrap_or(0)
    }

    pub fn refresh_rate(&mut self) -> Option<f32> {
        self.with_window(|window| window.refresh_rate())?
    }

    pub fn key_label(&mut self, key: Key) -> Option<char> {
        self.with_window(|window| window.key_label(key))?.filter(|label| !label.is_whitespace() && !label.is_control())
    }

    /// Describes the open device, or the last one if none is open.
    pub fn device_info(&self) -> &DeviceInfo {
        &self.device_info
    }

    /// The window that is shown, for calls that do not reach the display's server.
    fn window(&mut self) -> Option<&mut dyn Window> {
        self.display.window().filter(|_| self.is_shown)
    }

    /// Gives `None` if no window is shown, or the display is gone.
    fn with_window<T>(&mut self, action: impl FnOnce(&mut dyn Window) -> T) -> Option<T> {
        self.display.while_connected(|display| display.window().filter(|_| self.is_shown).map(action)).ok()?
    }

    /// False once the display is gone, or no device could be opened to replace the last one.
    pub fn is_open(&self) -> bool {
        self.display.backend.is_some() && !self.display.system.is_disconnected()
    }

    /// Whether controllers are to be read through SDL.
    pub fn has_gamepads(&self) -> bool {
        self.is_shown && self.display.system.has_gamepads()
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn set_title(&mut self, title: &str) {
        self.title = Some(title.into());
        self.with_window(|window| window.set_title(&crate::formats::text::printable(title)));
    }

    /// The mouse is captured only while the window also has the focus.
    pub fn capture_mouse(&mut self, is_wanted: bool) {
        self.wants_mouse = is_wanted;
        if let Some(window) = self.window() {
            window.capture_mouse(is_wanted);
        }
    }

    /// Replaces `events` with the pending events, waiting up to `timeout` for one. Once the display is gone, every call
    /// gives `CloseRequested` at once.
    pub fn poll(&mut self, timeout: Duration, events: &mut Vec<Event>) {
        events.clear();
        let polled = self.display.while_connected(|DisplayConnection { system, backend }| {
            let window = backend.as_mut().and_then(|backend| backend.window.as_deref_mut());
            system.poll(window.filter(|_| self.is_shown), timeout, events);
        });
        if polled.is_err() {
            if !std::mem::replace(&mut self.has_logged_disconnection, true) {
                self.log.line("Se perdió la conexión con la pantalla");
            }
            events.push(Event::CloseRequested);
        }
    }

    /// False while the window is hidden, when nothing should be drawn.
    pub fn wants_frame(&mut self) -> bool {
        self.window().is_none_or(|window| window.can_show_frame())
    }
}
