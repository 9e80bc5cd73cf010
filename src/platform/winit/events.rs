//! Translates winit's events into the game's.

use super::buttons::{key_from_winit, mouse_button_from_winit};
use super::window::DesktopWindow;
use crate::input::{Button, Key};
use crate::platform::Event;
use std::time::Duration;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, ElementState, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use winit::platform::pump_events::{EventLoopExtPumpEvents, PumpStatus};
use winit::window::WindowId;

/// How far a touchpad scrolls for one click of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

/// Appends the pending events, waiting up to `timeout` for one.
pub fn pump(event_loop: &mut EventLoop<()>, window: &mut DesktopWindow, timeout: Duration, events: &mut Vec<Event>) {
    if let PumpStatus::Exit(_) = event_loop.pump_app_events(Some(timeout), &mut EventTranslator { window, events }) {
        events.push(Event::CloseRequested);
    }
}

struct EventTranslator<'a> {
    window: &'a mut DesktopWindow,
    events: &'a mut Vec<Event>,
}

impl EventTranslator<'_> {
    fn handle_button(&mut self, button: Button, state: ElementState) {
        self.events.push(if state.is_pressed() { Event::Pressed(button) } else { Event::Released(button) });
    }

    fn handle_key(&mut self, event: &KeyEvent, is_synthetic: bool) {
        // If a key was released between two windows, winit reports its next press as a repeat.
        let is_repeat = std::mem::replace(&mut self.window.has_seen_a_key, true) && event.repeat;
        if event.state.is_pressed() && !is_synthetic {
            let is_backspace = event.physical_key == KeyCode::Backspace;
            let text = event.text.iter().flat_map(|text| text.chars()).filter(|character| !character.is_control());
            self.events.extend(text.chain(is_backspace.then_some(Event::BACKSPACE)).map(Event::Typed));
        }
        // A key that was already down when the window got the focus was meant for another window.
        if is_synthetic || is_repeat {
            return;
        }
        let PhysicalKey::Code(code) = event.physical_key else { return };
        match key_from_winit(code) {
            Some(Key::Enter | Key::NumpadEnter) if event.state.is_pressed() && self.window.alt_is_down => {
                self.window.toggle_fullscreen();
                self.events.push(Event::ModeChanged);
            }
            Some(key) => {
                self.window.record_key_label(key, event.key_without_modifiers().to_text());
                self.handle_button(Button::Key(key), event.state)
            }
            None => {}
        }
    }

    fn handle_wheel(&mut self, delta: MouseScrollDelta) {
        let notches = match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => (pixels.y / PIXELS_PER_NOTCH) as f32,
        };
        if !std::mem::take(&mut self.window.is_wheel_button_release) {
            self.events.push(Event::Wheel(notches));
        }
    }
}

impl ApplicationHandler for EventTranslator<'_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if id != self.window.handle.id() {
            return;
        }
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => self.handle_key(&event, is_synthetic),
            WindowEvent::ModifiersChanged(modifiers) => self.window.alt_is_down = modifiers.state().alt_key(),
            WindowEvent::MouseInput { button, state, .. } => {
                if let Some(button) = mouse_button_from_winit(button) {
                    self.handle_button(Button::Mouse(button), state);
                }
            }
            WindowEvent::MouseWheel { delta, .. } => self.handle_wheel(delta),
            WindowEvent::CursorMoved { position, .. } => {
                self.window.mouse_capture.record_cursor(position.into());
                self.events.push(Event::CursorMoved(position.into()));
            }
            WindowEvent::Focused(has_focus) => self.events.extend(self.window.set_focus(has_focus)),
            WindowEvent::Occluded(is_covered) => self.window.is_occluded = is_covered,
            WindowEvent::Resized(size) => {
                self.window.set_size(size);
                self.events.push(Event::Exposed);
            }
            WindowEvent::RedrawRequested => self.events.extend(self.window.handle_redraw()),
            WindowEvent::DroppedFile(path) => self.events.push(Event::FileDropped(path)),
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.events.push(Event::CloseRequested),
            _ => {}
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        match event {
            DeviceEvent::MouseMotion { delta: (x, y) } => self.window.mouse_capture.record_report([x as f32, y as f32]),
            DeviceEvent::Button { button: 4 | 5, state } if cfg!(unix) => {
                self.window.is_wheel_button_release = !state.is_pressed()
            }
            _ => {}
        }
    }
}
