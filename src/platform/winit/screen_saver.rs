//! Holds the screen saver off, as neither a demo nor a controller counts as activity to a desktop.
#![allow(unsafe_code)]

use super::desktop::DisplayServer;
use winit::window::Window;

/// The saver stays off until this is dropped, which must be before its window is.
pub enum ScreenSaverHold {
    #[cfg(unix)]
    X11(x11::Suspension),
    #[cfg(unix)]
    Wayland { _inhibitor: Option<wayland::Inhibitor> },
    #[cfg(windows)]
    Windows,
}

impl ScreenSaverHold {
    #[cfg(unix)]
    pub fn new(server: &DisplayServer, window: &Window) -> Self {
        match server {
            DisplayServer::X11(server) => Self::X11(x11::Suspension::new(server.clone())),
            DisplayServer::Wayland => Self::Wayland { _inhibitor: wayland::Inhibitor::new(window) },
        }
    }

    #[cfg(windows)]
    pub fn new(_: &DisplayServer, _: &Window) -> Self {
        use windows_sys::Win32::System::Power::{ES_CONTINUOUS, ES_DISPLAY_REQUIRED, SetThreadExecutionState};
        // SAFETY: the call takes plain flags.
        unsafe { SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED) };
        Self::Windows
    }

    /// Call this every frame.
    pub fn renew(&mut self) {
        #[cfg(unix)]
        if let Self::X11(suspension) = self {
            suspension.renew();
        }
    }
}

#[cfg(windows)]
impl Drop for ScreenSaverHold {
    fn drop(&mut self) {
        use windows_sys::Win32::System::Power::{ES_CONTINUOUS, SetThreadExecutionState};
        // SAFETY: the call takes plain flags.
        unsafe { SetThreadExecutionState(ES_CONTINUOUS) };
    }
}

#[cfg(unix)]
mod x11 {
    use crate::platform::winit::x11::X11Connection;
    use std::rc::Rc;
    use std::time::{Duration, Instant};
    use x11rb::connection::Connection;
    use x11rb::protocol::screensaver::ConnectionExt as _;
    use x11rb::protocol::xproto::{ConnectionExt as _, ScreenSaver};

    /// Desktops' own savers go by the server's idle time, and wait for a minute at least.
    const IDLE_RESET_INTERVAL: Duration = Duration::from_secs(20);

    pub struct Suspension {
        server: Rc<X11Connection>,
        renewed_at: Instant,
    }

    impl Suspension {
        pub fn new(server: Rc<X11Connection>) -> Self {
            let suspension = Self { server, renewed_at: Instant::now() };
            suspension.suspend(true);
            suspension
        }

        pub fn renew(&mut self) {
            if self.renewed_at.elapsed() >= IDLE_RESET_INTERVAL {
                self.renewed_at = Instant::now();
                let connection = &self.server.connection;
                let _ = connection.force_screen_saver(ScreenSaver::RESET).and_then(|_| connection.flush());
            }
        }

        fn suspend(&self, is_suspended: bool) {
            let connection = &self.server.connection;
            let _ = connection.screensaver_suspend(is_suspended.into()).and_then(|_| connection.flush());
        }
    }

    impl Drop for Suspension {
        fn drop(&mut self) {
            self.suspend(false);
        }
    }
}

#[cfg(unix)]
mod wayland {
    use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
    use wayland_client::backend::{Backend, ObjectId};
    use wayland_client::globals::{GlobalListContents, registry_queue_init};
    use wayland_client::protocol::{wl_registry, wl_surface::WlSurface};
    use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, delegate_noop};
    use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1;
    use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1;
    use winit::window::Window;

    pub struct Inhibitor {
        inhibitor: ZwpIdleInhibitorV1,
        connection: Connection,
    }

    struct NoEvents;

    impl Dispatch<wl_registry::WlRegistry, GlobalListContents> for NoEvents {
        fn event(
            _: &mut Self,
            _: &wl_registry::WlRegistry,
            _: wl_registry::Event,
            _: &GlobalListContents,
            _: &Connection,
            _: &QueueHandle<Self>,
        ) {
        }
    }

    delegate_noop!(NoEvents: ZwpIdleInhibitManagerV1);
    delegate_noop!(NoEvents: ZwpIdleInhibitorV1);

    impl Inhibitor {
        /// Gives `None` if the compositor lacks the protocol.
        pub fn new(window: &Window) -> Option<Self> {
            let handles = (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
            let (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(window)) = handles else { return None };
            // SAFETY: both pointers are winit's, and its window outlives this value.
            let (backend, surface) = unsafe {
                (
                    Backend::from_foreign_display(display.display.as_ptr().cast()),
                    ObjectId::from_ptr(WlSurface::interface(), window.surface.as_ptr().cast()).ok()?,
                )
            };
            let connection = Connection::from_backend(backend);
            let surface = WlSurface::from_id(&connection, surface).ok()?;
            let (globals, queue) = registry_queue_init::<NoEvents>(&connection).ok()?;
            let manager: ZwpIdleInhibitManagerV1 = globals.bind(&queue.handle(), 1..=1, ()).ok()?;
            let inhibitor = manager.create_inhibitor(&surface, &queue.handle(), ());
            manager.destroy();
            Some(Self { inhibitor, connection })
        }
    }

    impl Drop for Inhibitor {
        fn drop(&mut self) {
            self.inhibitor.destroy();
            let _ = self.connection.flush();
        }
    }
}
