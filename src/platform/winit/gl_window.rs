//! Opens a GL rung in a window on the desktop.
#![allow(unsafe_code)]

use super::desktop::Desktop;
use super::window::DesktopWindow;
use crate::device::PixelFormat;
use crate::platform::backend::{Backend, BackendConfig, gl};
use crate::platform::cascade::{DriverRoute, FailureReach, GlPlatform, Rung, RungFailure};
use crate::platform::gl_context::{self, ContextRequest, CurrentContext};
use glutin::config::Config;
use glutin::display::{Display, DisplayApiPreference};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawWindowHandle};

pub fn open_backend(
    rung: &Rung,
    route: &DriverRoute,
    format: PixelFormat,
    desktop: &Desktop,
    config: BackendConfig,
) -> Result<Backend, RungFailure> {
    let request = ContextRequest::new(rung, format, config.window.size_or_default());
    let create_window = |visual| {
        DesktopWindow::create(desktop, config.window, visual)
            .map_err(|error| FailureReach::Rung.with_reason(format_args!("no window opens: {error}")))
    };
    // WGL finds a driver through a window, while X11 makes the window to suit the config.
    let early_window = (route.api == GlPlatform::Wgl).then(|| create_window(None)).transpose()?;
    let early_handle = early_window.as_ref().and_then(raw_handle);
    let display =
        open_display(route, desktop, early_handle).map_err(|error| gl_context::display_failure(route, error))?;
    let gl_config = gl_context::choose_config(&display, request, true, early_handle, |_| true)?;
    let window = early_window.map_or_else(|| create_window(visual_of(&gl_config)), Ok)?;
    // SAFETY: the backend drops its window after its context.
    let context = unsafe { CurrentContext::create(display, &gl_config, raw_handle(&window), request) }?;
    gl::open(rung, route, format, Some(Box::new(window)), Box::new(context), config)
}

fn raw_handle(window: &DesktopWindow) -> Option<RawWindowHandle> {
    window.handle.window_handle().ok().map(|handle| handle.as_raw())
}

fn open_display(route: &DriverRoute, desktop: &Desktop, window: Option<RawWindowHandle>) -> anyhow::Result<Display> {
    let preference = match (route.api, window) {
        #[cfg(unix)]
        (GlPlatform::Glx, _) => DisplayApiPreference::Glx(Box::new(winit::platform::x11::register_xlib_error_hook)),
        #[cfg(windows)]
        (GlPlatform::Wgl, window) => DisplayApiPreference::Wgl(window),
        _ => DisplayApiPreference::Egl,
    };
    let handle = desktop.event_loop.display_handle()?.as_raw();
    // SAFETY: the event loop, and so its display, outlives every backend.
    Ok(unsafe { Display::new(handle, preference) }?)
}

#[cfg(unix)]
fn visual_of(config: &Config) -> Option<u32> {
    glutin::platform::x11::X11GlConfigExt::x11_visual(config).map(|visual| visual.visual_id() as _)
}

#[cfg(windows)]
fn visual_of(_: &Config) -> Option<u32> {
    None
}
