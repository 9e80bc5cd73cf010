//! X11 queries that winit lacks: the pixel format, the window manager, mapping, focus, the pointer and key labels.

use super::absolute_pointer::PointerSpace;
use crate::device::PixelFormat;
use crate::input::Key;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt, EventMask, InputFocus, Screen, VisualClass, Visualtype,
};
use x11rb::rust_connection::RustConnection;

pub struct X11Connection {
    pub connection: RustConnection,
    screen: usize,
}

impl X11Connection {
    pub fn connect() -> Result<Self, String> {
        let Some(name) = std::env::var_os("DISPLAY").filter(|name| !name.is_empty()) else {
            return Err("neither DISPLAY nor WAYLAND_DISPLAY names one".into());
        };
        let (connection, screen) =
            x11rb::connect(None).map_err(|error| format!("DISPLAY is {}: {error}", name.display()))?;
        Ok(Self { connection, screen })
    }

    pub fn screen(&self) -> &Screen {
        &self.connection.setup().roots[self.screen]
    }

    /// `None` for a desktop with a palette.
    pub fn desktop_visual(&self) -> Option<&Visualtype> {
        let mut visuals = self.screen().allowed_depths.iter().flat_map(|depth| &depth.visuals);
        visuals.find(|visual| visual.visual_id == self.screen().root_visual && visual.class == VisualClass::TRUE_COLOR)
    }

    pub fn desktop_format(&self) -> Option<PixelFormat> {
        let visual = self.desktop_visual()?;
        PixelFormat::from_channel_bits(
            [visual.red_mask, visual.green_mask, visual.blue_mask].map(|mask| mask.count_ones() as u8),
        )
    }

    /// With no window manager, as under `xinit niebla`, nobody else sizes the window or gives it the keyboard.
    pub fn has_window_manager(&self) -> bool {
        let root =
            self.connection.get_window_attributes(self.screen().root).ok().and_then(|cookie| cookie.reply().ok());
        root.is_some_and(|root| root.all_event_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT))
    }

    /// winit has no event for a window that is minimised, or left on another workspace.
    pub fn watch_mapping(&self, window: u32) {
        let attributes = ChangeWindowAttributesAux::new().event_mask(EventMask::STRUCTURE_NOTIFY);
        let _ = self.connection.change_window_attributes(window, &attributes).map(|cookie| cookie.check());
    }

    /// Whether the window is mapped, if that has changed since the last call.
    pub fn mapping_change(&self, window: u32) -> Option<bool> {
        let events = std::iter::from_fn(|| self.connection.poll_for_event().ok().flatten());
        let changes = events.filter_map(|event| match event {
            Event::MapNotify(event) if event.window == window => Some(true),
            Event::UnmapNotify(event) if event.window == window => Some(false),
            _ => None,
        });
        changes.last()
    }

    /// Gives the window the keyboard focus. Returns false on failure, as before the window is mapped.
    pub fn focus(&self, window: u32) -> bool {
        let request = self.connection.set_input_focus(InputFocus::POINTER_ROOT, window, x11rb::CURRENT_TIME);
        request.is_ok_and(|cookie| cookie.check().is_ok())
    }

    /// The space of the pointer that moved last. One that names no range, as VNC's does not, counts in pixels.
    pub fn pointer_space(&self) -> Option<PointerSpace> {
        let root = self.connection.get_geometry(self.screen().root).ok()?.reply().ok()?;
        let screen = [root.width, root.height].map(f32::from);
        self.connection.xinput_xi_query_version(2, 0).ok()?.reply().ok()?;
        let masters = self.connection.xinput_xi_query_device(xinput::Device::ALL_MASTER).ok()?.reply().ok()?.infos;
        let classes = || masters.iter().flat_map(|master| &master.classes);
        let range = [0, 1].map(|axis| {
            let valuator = classes().filter_map(|class| class.data.as_valuator()).find(|found| found.number == axis);
            let span = valuator.map_or(0, |valuator| valuator.max.integral.saturating_sub(valuator.min.integral));
            if span > 0 { span as f32 } else { screen[usize::from(axis)] }
        });
        Some(PointerSpace { screen, range })
    }

    /// A key's first symbol, where that is a Latin-1 character.
    pub fn key_label(&self, key: Key) -> Option<char> {
        let keycode = u8::try_from(super::buttons::key_to_scancode(key)? + 8).ok()?;
        let symbol = *self.connection.get_keyboard_mapping(keycode, 1).ok()?.reply().ok()?.keysyms.first()?;
        u8::try_from(symbol).ok().map(char::from)
    }
}

pub fn window_id(window: &winit::window::Window) -> u32 {
    u64::from(window.id()) as u32
}
