//! Creates a current GL context for a route and a pixel format, through glutin.
#![allow(unsafe_code)]

use super::desktop::Desktop;
use super::window::DesktopWindow;
use crate::device::gl::Dialect;
use crate::device::{DeviceError, PixelFormat, Size};
use crate::platform::backend::gl::{self, GlContext};
use crate::platform::backend::{Backend, BackendConfig};
use crate::platform::cascade::{Adapter, DriverRoute, FailureReach, GlPlatform, Rung, RungFailure};
use crate::platform::{Window, WindowRequest};
use glutin::api::egl;
use glutin::config::{self, ColorBufferType, Config, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::{Display, DisplayApiPreference};
use glutin::prelude::*;
use glutin::surface::{PbufferSurface, Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawWindowHandle};
use std::ffi::{CStr, c_void};
use std::num::NonZeroU32;

/// The kind of context and surface to create.
#[derive(Clone, Copy)]
struct ContextRequest {
    dialect: Dialect,
    format: PixelFormat,
    /// Whether a surface of another format will do, as frames are drawn off screen.
    any_format: bool,
    window: WindowRequest,
}

enum TargetSurface {
    Window(Surface<WindowSurface>),
    Pbuffer(Surface<PbufferSurface>),
}

/// A GL context that is current on this thread from its creation to its drop.
struct CurrentContext {
    context: PossiblyCurrentContext,
    target: TargetSurface,
    display: Display,
}

/// Opens a GL rung in a window on the desktop, or with no desktop on an EGL device.
pub fn open_backend(
    rung: &Rung,
    route: &DriverRoute,
    format: PixelFormat,
    desktop: Option<&Desktop>,
    config: BackendConfig,
) -> Result<Backend, RungFailure> {
    let request =
        ContextRequest { dialect: gl::dialect_of(rung), format, any_format: rung.off_screen, window: config.window };
    let (window, context) = CurrentContext::open(route, desktop, request)?;
    let window = window.map(|window| Box::new(window) as Box<dyn Window>);
    gl::open(rung, route, format, window, Box::new(context), config)
}

impl CurrentContext {
    /// The window must outlive the context.
    fn open(
        route: &DriverRoute,
        desktop: Option<&Desktop>,
        request: ContextRequest,
    ) -> Result<(Option<DesktopWindow>, Self), RungFailure> {
        let create_window =
            |visual| desktop.map(|desktop| DesktopWindow::create(desktop, request.window, visual)).transpose();
        let no_window = |error| FailureReach::Rung.with_reason(format_args!("no window opens: {error}"));
        // WGL finds a driver through a window, while X11 makes the window to suit the config.
        let early_window = if route.api == GlPlatform::Wgl { create_window(None).map_err(no_window)? } else { None };
        let display = open_display(route, desktop, early_window.as_ref().and_then(raw_handle))
            .map_err(|error| FailureReach::Route.with_reason(format_args!("{route} does not open: {error}")))?;
        let config = choose_config(&display, request, desktop.is_some(), early_window.as_ref().and_then(raw_handle))?;
        let window = match early_window {
            Some(window) => Some(window),
            None => create_window(visual_of(&config)).map_err(no_window)?,
        };

        let handle = window.as_ref().and_then(raw_handle);
        let (api, name) = match request.dialect {
            Dialect::Desktop => (ContextApi::OpenGl(Some(Version::new(2, 1))), "OpenGL 2.1"),
            Dialect::Embedded => (ContextApi::Gles(Some(Version::new(2, 0))), "OpenGL ES 2.0"),
        };
        let [width, height] = non_zero_size(request.window.size_or_default());
        let failed = |step: &str, error| FailureReach::Rung.with_reason(format_args!("{step}: {error}"));
        // SAFETY: the handle is that of a live window, which is returned along with the context.
        let (context, target) = unsafe {
            let context =
                display.create_context(&config, &ContextAttributesBuilder::new().with_context_api(api).build(handle));
            let context = context.map_err(|error| failed(&format!("no {name} context"), error))?;
            let target = match handle {
                Some(handle) => {
                    let attributes = SurfaceAttributesBuilder::<WindowSurface>::new().build(handle, width, height);
                    display.create_window_surface(&config, &attributes).map(TargetSurface::Window)
                }
                None => {
                    let attributes = SurfaceAttributesBuilder::<PbufferSurface>::new().build(width, height);
                    display.create_pbuffer_surface(&config, &attributes).map(TargetSurface::Pbuffer)
                }
            };
            (context, target.map_err(|error| failed("no surface", error))?)
        };
        let context = match &target {
            TargetSurface::Window(surface) => context.make_current(surface),
            TargetSurface::Pbuffer(surface) => context.make_current(surface),
        };
        let context = context.map_err(|error| failed("the context cannot be used", error))?;
        Ok((window, Self { context, target, display }))
    }
}

// SAFETY: `open` makes the context current, and only its drop releases it.
unsafe impl GlContext for CurrentContext {
    fn proc_address(&self, function: &CStr) -> *const c_void {
        self.display.get_proc_address(function)
    }

    fn set_vsync(&self, is_on: bool) {
        if let TargetSurface::Window(surface) = &self.target {
            let interval = if is_on { SwapInterval::Wait(NonZeroU32::MIN) } else { SwapInterval::DontWait };
            // A driver that cannot set the interval keeps its default.
            let _ = surface.set_swap_interval(&self.context, interval);
        }
    }

    fn resize(&self, size: Size) {
        if let TargetSurface::Window(surface) = &self.target {
            let [width, height] = non_zero_size(size);
            surface.resize(&self.context, width, height);
        }
    }

    fn swap_buffers(&self) -> Result<(), DeviceError> {
        match &self.target {
            TargetSurface::Window(surface) => {
                surface.swap_buffers(&self.context).map_err(|error| DeviceError(format!("cannot present: {error}")))
            }
            TargetSurface::Pbuffer(_) => Ok(()),
        }
    }
}

impl Drop for CurrentContext {
    fn drop(&mut self) {
        // GLX and EGL each refuse a thread on which the other still has a context.
        let _ = self.context.make_not_current_in_place();
    }
}

fn non_zero_size(size: Size) -> [NonZeroU32; 2] {
    [size.width, size.height].map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN))
}

fn raw_handle(window: &DesktopWindow) -> Option<RawWindowHandle> {
    window.handle.window_handle().ok().map(|handle| handle.as_raw())
}

fn open_display(
    route: &DriverRoute,
    desktop: Option<&Desktop>,
    window: Option<RawWindowHandle>,
) -> anyhow::Result<Display> {
    let Some(desktop) = desktop else {
        return open_egl_device(&route.adapter);
    };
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

/// Opens an EGL display with no desktop. The default adapter is Mesa's software device.
fn open_egl_device(adapter: &Adapter) -> anyhow::Result<Display> {
    let (software, hardware): (Vec<_>, Vec<_>) = egl::device::Device::query_devices()?
        .partition(|device| device.extensions().contains("EGL_MESA_device_software"));
    let device = match adapter {
        Adapter::Numbered(index) => hardware.get(*index),
        _ => software.first(),
    };
    let device = device.ok_or_else(|| anyhow::anyhow!("there is no such device"))?;
    // SAFETY: no native display is passed.
    Ok(Display::Egl(unsafe { egl::display::Display::with_device(device, None) }?))
}

/// Asks for the smallest sizes and chooses from the list, as a larger request hides the 16-bit formats.
fn choose_config(
    display: &Display,
    request: ContextRequest,
    in_window: bool,
    window: Option<RawWindowHandle>,
) -> Result<Config, RungFailure> {
    let mut template = ConfigTemplateBuilder::new()
        .with_buffer_type(ColorBufferType::Rgb { r_size: 5, g_size: 5, b_size: 5 })
        .with_alpha_size(0)
        .with_stencil_size(0)
        .with_depth_size(16)
        .with_surface_type(if in_window { ConfigSurfaceTypes::WINDOW } else { ConfigSurfaceTypes::PBUFFER })
        .with_api(if request.dialect == Dialect::Desktop { config::Api::OPENGL } else { config::Api::GLES2 });
    if let Some(window) = window {
        template = template.compatible_with_native_window(window);
    }
    // SAFETY: the window, if there is one, is alive.
    let configs: Vec<_> = unsafe { display.find_configs(template.build()) }.into_iter().flatten().collect();
    if configs.is_empty() {
        return Err(FailureReach::Renderer.with_reason("the driver has no surface for this renderer"));
    }
    let is_suitable =
        |config: &Config| config_format(config).is_some_and(|format| request.any_format || format == request.format);
    let cost = |config: &Config| {
        let depth = request.format.depth_choices().iter().position(|&bits| bits == config.depth_size()); // S3
        let is_transparent = config.supports_transparency() == Some(true);
        (
            !config.hardware_accelerated(),
            config.num_samples(),
            is_transparent,
            depth.unwrap_or(usize::MAX),
            config.alpha_size(),
            config.stencil_size(),
        )
    };
    let kind = if in_window { "window" } else { "surface" };
    configs
        .into_iter()
        .filter(is_suitable)
        .min_by_key(cost)
        .ok_or_else(|| FailureReach::Rung.with_reason(format_args!("the driver has no {} {kind}", request.format)))
}

fn config_format(config: &Config) -> Option<PixelFormat> {
    match config.color_buffer_type()? {
        ColorBufferType::Rgb { r_size, g_size, b_size } => PixelFormat::from_channel_bits([r_size, g_size, b_size]),
        ColorBufferType::Luminance(_) => None,
    }
}

#[cfg(unix)]
fn visual_of(config: &Config) -> Option<u32> {
    glutin::platform::x11::X11GlConfigExt::x11_visual(config).map(|visual| visual.visual_id() as u32)
}

#[cfg(windows)]
fn visual_of(_: &Config) -> Option<u32> {
    None
}
