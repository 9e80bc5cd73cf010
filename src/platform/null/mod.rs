//! A window system with no display, for tests and tools. Its window counts as shown, and only the software device
//! draws in it.

#[cfg(test)]
mod tests;

use super::backend::soft::{self, Presenter};
use super::backend::{Backend, BackendConfig};
use super::cascade::{FailureReach, MachineInfo, Rung, RungFailure};
use super::{Event, Window, WindowRequest, WindowSystem};
use crate::device::soft::SoftDevice;
use crate::device::{PixelFormat, Size, SurfaceLayout};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const MONITOR_SIZE: Size = Size::new(800, 600);
const FORMAT: PixelFormat = PixelFormat::X8R8G8B8;

pub struct NullWindowSystem(NullWindow);

/// A handle through which to play the user's part. It stays valid when the game opens another window.
#[derive(Clone)]
pub struct NullWindow(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    request: WindowRequest,
    /// The size that the user has dragged the window to, since the last request.
    dragged_size: Option<Size>,
    events: Vec<Event>,
    wants_mouse: bool,
    has_lost_focus: bool,
    frames_presented: u64,
    is_disconnected: bool,
    is_hidden: bool,
}

impl NullWindowSystem {
    pub fn new() -> (Self, NullWindow) {
        let window = NullWindow(Arc::default());
        (Self(window.clone()), window)
    }
}

impl NullWindow {
    /// Queues an event for the next poll.
    pub fn send(&self, event: Event) {
        let mut state = self.state();
        match event {
            Event::FocusLost => state.has_lost_focus = true,
            Event::FocusGained => state.has_lost_focus = false,
            _ => {}
        }
        state.events.push(event);
    }

    /// Resizes the window, as a user does by dragging its edge. A fullscreen window keeps the monitor's size.
    pub fn resize(&self, size: Size) {
        self.state().dragged_size = Some(size);
        self.send(Event::Exposed);
    }

    pub fn is_mouse_captured(&self) -> bool {
        let state = self.state();
        state.wants_mouse && !state.has_lost_focus && !state.is_disconnected
    }

    pub fn frames_presented(&self) -> u64 {
        self.state().frames_presented
    }

    /// Minimises the window.
    pub fn hide(&self) {
        self.state().is_hidden = true;
    }

    /// Takes the display away for good, as when an X server dies.
    pub fn disconnect(&self) {
        self.state().is_disconnected = true;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl WindowSystem for NullWindowSystem {
    fn machine(&self) -> MachineInfo {
        MachineInfo { desktop_format: Some(FORMAT), apis: Vec::new(), adapters: Vec::new() }
    }

    fn open(&self, rung: &Rung, config: BackendConfig) -> Result<Backend, RungFailure> {
        if self.is_disconnected() {
            return Err(FailureReach::Route.with_reason("the display is gone"));
        }
        let mut window = OpenWindow(self.0.clone());
        window.reconfigure(config.window);
        window.capture_mouse(false);
        let presenter: Box<dyn Presenter> = Box::new(FrameCounter(self.0.clone()));
        let target = config.is_for_window.then(|| (Box::new(window) as Box<dyn Window>, presenter));
        Ok(soft::open(rung.format.unwrap_or(FORMAT), target, config))
    }

    fn poll(&mut self, _: Option<&mut dyn Window>, _: Duration, events: &mut Vec<Event>) {
        events.append(&mut self.0.state().events);
    }

    fn has_display(&self) -> bool {
        true
    }

    fn has_gamepads(&self) -> bool {
        false
    }

    fn is_disconnected(&self) -> bool {
        self.0.state().is_disconnected
    }
}

/// The game's side of a `NullWindow`.
struct OpenWindow(NullWindow);

impl Window for OpenWindow {
    fn can_show_frame(&self) -> bool {
        !self.0.state().is_hidden
    }

    fn request(&self) -> WindowRequest {
        self.0.state().request
    }

    fn size(&self) -> Size {
        let state = self.0.state();
        if state.request.fullscreen {
            MONITOR_SIZE
        } else {
            state.dragged_size.unwrap_or(state.request.size_or_default())
        }
    }

    fn show(&mut self) {}

    fn reconfigure(&mut self, request: WindowRequest) {
        let mut state = self.0.state();
        state.request = request;
        state.dragged_size = None;
    }

    fn capture_mouse(&mut self, is_wanted: bool) {
        self.0.state().wants_mouse = is_wanted;
    }
}

struct FrameCounter(NullWindow);

impl Presenter for FrameCounter {
    fn present(&mut self, _: &SoftDevice, _: SurfaceLayout) -> anyhow::Result<()> {
        self.0.state().frames_presented += 1;
        Ok(())
    }
}
