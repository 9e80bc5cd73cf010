//! The game's window. It never changes the display's mode: fullscreen is a borderless window (S5).

use super::absolute_pointer::PointerSpace;
use super::desktop::{self, Desktop, DisplayServer};
use super::mouse_capture::MouseCapture;
use super::screen_saver::ScreenSaverHold;
use super::window_size;
use crate::device::Size;
use crate::input::Key;
use crate::platform::{Event, Window, WindowRequest};
use std::rc::Rc;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Icon, WindowAttributes};

pub struct DesktopWindow {
    /// The hold is declared before the handle, so that it is dropped first.
    screen_saver_hold: Option<ScreenSaverHold>,
    wants_screen_on: bool,
    pub handle: Rc<winit::window::Window>,
    request: WindowRequest,
    size: Size,
    opening_size: Size,
    pub mouse_capture: MouseCapture,
    wants_mouse: bool,
    pub alt_is_down: bool,
    pub has_seen_a_key: bool,
    /// Where X11 has a wheel as buttons 4 and 5, winit reports their release as another notch.
    pub is_wheel_button_release: bool,
    pub is_occluded: bool,
    /// What is printed on the keys that have been pressed.
    key_labels: Vec<(Key, char)>,
    server: DisplayServer,
    has_window_manager: bool,
    /// `None` until the desktop first gives the window the focus.
    has_focus: Option<bool>,
    is_minimised: bool,
    /// Wayland says when it wants another frame, and never does for a hidden window.
    awaits_frame_callback: bool,
}

impl DesktopWindow {
    /// The window is hidden until it is shown. `visual` is the X11 visual that a GL config needs.
    pub fn create(desktop: &Desktop, request: WindowRequest, visual: Option<u32>) -> Result<Self, String> {
        let size = request.size_or_default();
        let attributes = WindowAttributes::default().with_title("Niebla").with_visible(false).with_window_icon(icon());
        let attributes = with_platform_attributes(attributes.with_inner_size(to_physical_size(size)), visual);
        #[expect(deprecated, reason = "the cascade makes windows before any event loop runs")]
        let handle = Rc::new(desktop.event_loop.create_window(attributes).map_err(desktop::winit_error_text)?);
        let (is_x11, has_window_manager) = match &desktop.server {
            #[cfg(unix)]
            DisplayServer::X11(server) => {
                server.watch_mapping(super::x11::window_id(&handle));
                (true, server.has_window_manager())
            }
            _ => (false, true),
        };
        Ok(Self {
            screen_saver_hold: None,
            wants_screen_on: false,
            handle,
            request,
            size,
            opening_size: size,
            mouse_capture: MouseCapture::new(is_x11),
            wants_mouse: false,
            alt_is_down: false,
            has_seen_a_key: false,
            is_wheel_button_release: false,
            is_occluded: false,
            key_labels: Vec::new(),
            server: desktop.server.clone(),
            has_window_manager,
            has_focus: None,
            is_minimised: false,
            awaits_frame_callback: false,
        })
    }

    fn monitor(&self) -> Option<MonitorHandle> {
        self.request.monitor.and_then(|index| self.handle.available_monitors().nth(index))
    }

    /// The largest size that the window's inside can have on a monitor.
    fn room_on(&self, monitor: &MonitorHandle) -> Size {
        // On Wayland, a window has a scale of 1 until it is shown.
        let room: PhysicalSize<u32> =
            monitor.size().to_logical::<f64>(monitor.scale_factor()).to_physical(self.handle.scale_factor());
        let outer = self.handle.outer_size();
        let inner = self.handle.inner_size();
        Size::new(
            room.width.saturating_sub(outer.width.saturating_sub(inner.width)),
            room.height.saturating_sub(outer.height.saturating_sub(inner.height)),
        )
    }

    fn centre_on(&self, monitor: &MonitorHandle) {
        let corner = monitor.position();
        let room = self.room_on(monitor);
        let margin = |room: u32, side: u32| (room.saturating_sub(side) / 2) as i32;
        let left = corner.x + margin(room.width, self.opening_size.width);
        let top = corner.y + margin(room.height, self.opening_size.height);
        self.handle.set_outer_position(PhysicalPosition::new(left, top));
    }

    /// Gives the window the size that was asked for, as far as it fits on its monitor.
    fn fit_to_monitor(&mut self, may_resize: bool) {
        let monitor = self
            .monitor()
            .or_else(|| self.handle.current_monitor())
            .or_else(|| self.handle.available_monitors().next());
        // An X server that does not know its monitors reports one of a single pixel.
        let monitor = monitor.filter(|monitor| monitor.size().width > 1);
        let room = monitor.as_ref().map(|monitor| self.room_on(monitor));
        self.opening_size = window_size::fitted(self.request.size, self.handle.scale_factor(), room);
        if may_resize && self.opening_size != self.size {
            self.resize(self.opening_size);
        }
        // Windows puts a new window near the top left whatever its size, so that a large one would overhang.
        if let Some(monitor) = monitor.filter(|_| self.request.monitor.is_some() || cfg!(windows)) {
            self.centre_on(&monitor);
        }
    }

    fn appear(&mut self, may_resize: bool) {
        self.fit_to_monitor(may_resize);
        self.handle.set_visible(true);
        if self.request.fullscreen {
            self.apply_mode();
        }
    }

    pub fn record_key_label(&mut self, key: Key, text: Option<&str>) {
        self.key_labels.retain(|&(known, _)| known != key);
        self.key_labels.extend(text.and_then(|text| text.parse().ok()).map(|label| (key, label)));
    }

    pub fn toggle_fullscreen(&mut self) {
        self.request.fullscreen ^= true;
        // From now on the window stays on whichever monitor the user has put it.
        self.request.monitor = None;
        self.apply_mode();
    }

    fn apply_mode(&mut self) {
        let monitor = self.monitor().or_else(|| self.handle.current_monitor());
        if self.has_window_manager {
            self.handle.set_fullscreen(self.request.fullscreen.then(|| Fullscreen::Borderless(monitor.clone())));
        }
        match monitor {
            Some(monitor) if self.request.fullscreen && !self.server.is_wayland() => {
                let size = Size::new(monitor.size().width, monitor.size().height);
                if self.has_window_manager {
                    self.size = size;
                } else {
                    self.handle.set_outer_position(monitor.position());
                    self.resize(size);
                }
            }
            _ if !self.has_window_manager => self.resize(self.opening_size),
            _ => {}
        }
    }

    fn resize(&mut self, size: Size) {
        self.set_size(self.handle.request_inner_size(to_physical_size(size)).unwrap_or(to_physical_size(size)));
    }

    pub fn set_size(&mut self, size: PhysicalSize<u32>) {
        // Windows gives a minimised window no size at all.
        let is_empty = size.width == 0 || size.height == 0;
        if cfg!(windows) {
            self.is_minimised = is_empty;
        }
        if !is_empty {
            self.size = Size::new(size.width, size.height);
        }
    }

    /// To Windows, a fullscreen window is one like any other, and so it can be left with another size than its monitor's.
    fn keep_monitor_covered(&self) {
        if let Some(monitor) = self.handle.fullscreen().and_then(|_| self.handle.current_monitor())
            && !self.is_minimised
            && self.handle.inner_size() != monitor.size()
        {
            self.handle.set_outer_position(monitor.position());
            let _ = self.handle.request_inner_size(monitor.size());
        }
    }

    pub fn set_focus(&mut self, has_focus: bool) -> Option<Event> {
        if self.has_focus.unwrap_or(false) == has_focus {
            return None;
        }
        self.has_focus = Some(has_focus);
        // With no window manager, nobody would ever give the focus back.
        Some(match (has_focus, self.has_window_manager) {
            (true, _) => Event::FocusGained,
            (false, true) => Event::FocusLost,
            (false, false) => Event::ModeChanged,
        })
    }

    /// Updates the focus, the mouse and the screen saver. Call it after each batch of events.
    pub fn after_events(&mut self, events: &mut Vec<Event>) {
        let size = [self.size.width, self.size.height].map(|side| side as f32);
        self.mouse_capture.take_motion(size, || pointer_space(&self.server, &self.handle), events);
        if cfg!(windows) && self.request.fullscreen {
            self.keep_monitor_covered();
        }
        #[cfg(unix)]
        if let DisplayServer::X11(server) = self.server.clone() {
            self.after_events_on_x11(&server, events);
        }
        self.mouse_capture.update(&self.handle, self.wants_mouse && self.has_focus == Some(true));
        if self.wants_screen_on && !self.is_minimised {
            self.screen_saver_hold.get_or_insert_with(|| ScreenSaverHold::new(&self.server, &self.handle)).renew();
        } else {
            self.screen_saver_hold = None;
        }
    }

    #[cfg(unix)]
    fn after_events_on_x11(&mut self, server: &super::x11::X11Connection, events: &mut Vec<Event>) {
        let id = super::x11::window_id(&self.handle);
        if !self.has_window_manager && self.has_focus.is_none() {
            self.has_focus = server.focus(id).then_some(true);
        }
        if let Some(is_mapped) = server.mapping_change(id) {
            self.is_minimised = !is_mapped;
            events.extend(if is_mapped { Some(Event::Exposed) } else { self.set_focus(false) });
        }
    }

    /// A redraw that the window asked for itself is no sign that its content is stale.
    pub fn handle_redraw(&mut self) -> Option<Event> {
        (!std::mem::take(&mut self.awaits_frame_callback)).then_some(Event::Exposed)
    }
}

impl Window for DesktopWindow {
    fn request(&self) -> WindowRequest {
        self.request
    }

    fn size(&self) -> Size {
        self.size
    }

    fn set_title(&mut self, title: &str) {
        self.handle.set_title(title);
    }

    fn capture_mouse(&mut self, is_wanted: bool) {
        self.wants_mouse = is_wanted;
    }

    fn hold_off_screen_saver(&mut self, is_wanted: bool) {
        self.wants_screen_on = is_wanted;
    }

    fn opening_size(&self) -> Size {
        self.opening_size
    }

    fn monitor_count(&self) -> usize {
        self.handle.available_monitors().count()
    }

    fn show(&mut self) {
        self.appear(true);
    }

    fn reconfigure(&mut self, request: WindowRequest) {
        let before = std::mem::replace(&mut self.request, request);
        if before.fullscreen {
            self.handle.set_fullscreen(None);
        }
        self.appear(!request.fullscreen || !before.fullscreen);
    }

    fn refresh_rate(&self) -> Option<f32> {
        Some(self.handle.current_monitor()?.refresh_rate_millihertz()? as f32 / 1000.0).filter(|&rate| rate > 20.0)
    }

    /// Only X11 knows a key's label before the key has been pressed.
    fn key_label(&self, key: Key) -> Option<char> {
        #[cfg(unix)]
        if let DisplayServer::X11(server) = &self.server {
            return server.key_label(key);
        }
        self.key_labels.iter().find(|&&(known, _)| known == key).map(|&(_, label)| label)
    }

    fn can_show_frame(&self) -> bool {
        !(self.is_occluded || self.is_minimised || self.awaits_frame_callback)
    }

    /// On Wayland, holds back further frames until the compositor wants one.
    fn request_frame_callback(&mut self) {
        if self.server.is_wayland() {
            self.handle.pre_present_notify();
            self.handle.request_redraw();
            self.awaits_frame_callback = true;
        }
    }
}

fn pointer_space(server: &DisplayServer, window: &winit::window::Window) -> Option<PointerSpace> {
    /// Windows scales an absolute pointer to this range.
    const WINDOWS_RANGE: f32 = 65536.0;
    match server {
        #[cfg(unix)]
        DisplayServer::X11(server) => server.pointer_space(),
        // A compositor sends only true motion.
        _ if server.is_wayland() => None,
        _ => Some(PointerSpace { screen: window.current_monitor()?.size().into(), range: [WINDOWS_RANGE; 2] }),
    }
}

fn to_physical_size(size: Size) -> PhysicalSize<u32> {
    PhysicalSize::new(size.width, size.height)
}

fn icon() -> Option<Icon> {
    let full_size = crate::formats::image_file::parse(include_bytes!("../../../data/icon.png")).ok()?;
    let small = image::imageops::thumbnail(&full_size, 64, 64);
    Icon::from_rgba(small.into_raw(), 64, 64).ok()
}

#[cfg(unix)]
fn with_platform_attributes(attributes: WindowAttributes, visual: Option<u32>) -> WindowAttributes {
    use winit::platform::x11::WindowAttributesExtX11;
    // The same name serves Wayland as the application's id.
    let attributes = attributes.with_name("niebla", "niebla");
    match visual {
        Some(visual) => attributes.with_x11_visual(visual),
        None => attributes,
    }
}

#[cfg(windows)]
fn with_platform_attributes(attributes: WindowAttributes, _: Option<u32>) -> WindowAttributes {
    attributes
}
