//! The whole monitor, standing in for a window.

use super::pointer::PointerMotion;
use super::scanout::Scanout;
use super::terminal::Terminal;
use crate::device::Size;
use crate::input::Key;
use crate::platform::winit::key_to_scancode;
use crate::platform::{Event, Window, WindowRequest};
use std::rc::Rc;

pub struct ConsoleWindow {
    pub scanout: Rc<Scanout>,
    terminal: Option<Rc<Terminal>>,
    request: WindowRequest,
    is_mouse_captured: bool,
    /// `None` until a pointer moves, so that a machine with no mouse shows no cursor.
    cursor: Option<[f32; 2]>,
}

impl ConsoleWindow {
    pub fn new(scanout: Rc<Scanout>, terminal: Option<Rc<Terminal>>, request: WindowRequest) -> Self {
        Self { scanout, terminal, request, is_mouse_captured: false, cursor: None }
    }

    pub fn move_pointer(&mut self, motion: PointerMotion, events: &mut Vec<Event>) {
        let size = [self.size().width, self.size().height].map(|side| side as f32);
        let in_pixels = |fractions: [f32; 2]| [0, 1].map(|axis| fractions[axis] * size[axis]);
        let cursor = self.cursor.unwrap_or(in_pixels([0.5; 2]));
        let (counts, position) = match motion {
            PointerMotion::By(counts) => (counts, [0, 1].map(|axis| cursor[axis] + counts[axis])),
            PointerMotion::To { position, by } => (in_pixels(by), in_pixels(position)),
        };
        if self.is_mouse_captured {
            return events.push(Event::MouseMoved(counts));
        }
        let position = [0, 1].map(|axis| position[axis].clamp(0.0, size[axis] - 1.0));
        self.cursor = Some(position);
        // The cursor is part of the picture.
        events.extend([Event::CursorMoved(position), Event::Exposed]);
    }
}

impl Window for ConsoleWindow {
    fn request(&self) -> WindowRequest {
        WindowRequest { fullscreen: true, ..self.request }
    }

    fn size(&self) -> Size {
        self.scanout.monitor.size()
    }

    fn show(&mut self) {}

    fn reconfigure(&mut self, request: WindowRequest) {
        self.request = request;
    }

    fn capture_mouse(&mut self, is_wanted: bool) {
        self.is_mouse_captured = is_wanted;
    }

    fn cursor_to_draw(&self) -> Option<[f32; 2]> {
        self.cursor.filter(|_| !self.is_mouse_captured)
    }

    fn monitor_count(&self) -> usize {
        self.scanout.card.monitors.len()
    }

    fn refresh_rate(&self) -> Option<f32> {
        Some(self.scanout.monitor.mode.vrefresh() as f32).filter(|&rate| rate > 20.0)
    }

    fn key_label(&self, key: Key) -> Option<char> {
        self.terminal.as_ref()?.key_label(key_to_scancode(key)?)
    }

    fn can_show_frame(&self) -> bool {
        !self.scanout.is_suspended()
    }
}
