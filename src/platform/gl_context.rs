//! Creates a current GL context on a display that is open, through glutin.
#![allow(unsafe_code)]

use super::backend::gl::{self, GlContext};
use super::cascade::{DriverRoute, FailureReach, Rung, RungFailure};
use crate::device::gl::Dialect;
use crate::device::{DeviceError, PixelFormat, Size};
use glutin::config::{self, ColorBufferType, Config, ConfigSurfaceTypes, ConfigTemplateBuilder};
use glutin::context::{
    ContextApi, ContextAttributesBuilder, NotCurrentContext, PossiblyCurrentContext, Robustness, Version,
};
use glutin::display::Display;
use glutin::prelude::*;
use glutin::surface::{PbufferSurface, Surface, SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use raw_window_handle::RawWindowHandle;
use std::ffi::{CStr, c_void};
use std::num::NonZeroU32;

/// The kind of context and surface to create.
#[derive(Clone, Copy)]
pub struct ContextRequest {
    dialect: Dialect,
    format: PixelFormat,
    /// Whether a surface of another format will do, as frames are drawn off screen.
    any_format: bool,
    size: Size,
}

enum TargetSurface {
    Window(Surface<WindowSurface>),
    Pbuffer(Surface<PbufferSurface>),
}

/// A GL context that is current on this thread from its creation to its drop.
pub struct CurrentContext {
    context: PossiblyCurrentContext,
    target: TargetSurface,
    display: Display,
    dialect: Dialect,
}

impl ContextRequest {
    pub fn new(rung: &Rung, format: PixelFormat, size: Size) -> Self {
        Self { dialect: gl::dialect_of(rung), format, any_format: rung.off_screen, size }
    }
}

impl CurrentContext {
    /// With no window, the context draws on a pbuffer.
    ///
    /// # Safety
    ///
    /// The window must outlive the context.
    pub unsafe fn create(
        display: Display,
        config: &Config,
        handle: Option<RawWindowHandle>,
        request: ContextRequest,
    ) -> Result<Self, RungFailure> {
        let [width, height] = non_zero_size(request.size);
        let failed = |step: &str, error| FailureReach::Rung.with_reason(format_args!("{step}: {error}"));
        // SAFETY: the caller keeps the window alive.
        let (context, target) = unsafe {
            let context = create_context(&display, config, handle, request.dialect).map_err(|error| {
                let name = if request.dialect == Dialect::Desktop { "OpenGL" } else { "OpenGL ES 2.0" };
                failed(&format!("no {name} context"), error)
            })?;
            let target = match handle {
                Some(handle) => {
                    let attributes = SurfaceAttributesBuilder::<WindowSurface>::new().build(handle, width, height);
                    display.create_window_surface(config, &attributes).map(TargetSurface::Window)
                }
                None => {
                    let attributes = SurfaceAttributesBuilder::<PbufferSurface>::new().build(width, height);
                    display.create_pbuffer_surface(config, &attributes).map(TargetSurface::Pbuffer)
                }
            };
            (context, target.map_err(|error| failed("no surface", error))?)
        };
        let context = match &target {
            TargetSurface::Window(surface) => context.make_current(surface),
            TargetSurface::Pbuffer(surface) => context.make_current(surface),
        };
        let context = context.map_err(|error| failed("the context cannot be used", error))?;
        Ok(Self { context, target, display, dialect: request.dialect })
    }
}

/// Asks for less each time that the driver refuses. Only a robust context reports a reset of the GPU.
///
/// # Safety
///
/// The window must outlive the context.
unsafe fn create_context(
    display: &Display,
    config: &Config,
    handle: Option<RawWindowHandle>,
    dialect: Dialect,
) -> glutin::error::Result<NotCurrentContext> {
    let create = |display: &Display, api, robustness| {
        let attributes = ContextAttributesBuilder::new().with_context_api(api).with_robustness(robustness);
        // SAFETY: the caller keeps the window alive.
        unsafe { display.create_context(config, &attributes.build(handle)) }
    };
    let api = match dialect {
        Dialect::Desktop => ContextApi::OpenGl(Some(Version::new(2, 1))),
        Dialect::Embedded => ContextApi::Gles(Some(Version::new(2, 0))),
    };
    let context = create(display, api, Robustness::RobustLoseContextOnReset)
        .or_else(|_| create(display, api, Robustness::NotRobust));
    if dialect == Dialect::Embedded {
        return context;
    }
    context.or_else(|_| match display {
        // glutin always sends a profile mask, which is an error without `WGL_ARB_create_context_profile`. A display
        // that is opened with no window knows no extensions, and so calls the plain `wglCreateContext`.
        #[cfg(windows)]
        Display::Wgl(_) => {
            let handle = raw_window_handle::WindowsDisplayHandle::new().into();
            // SAFETY: the handle refers to nothing.
            let plain = unsafe { Display::new(handle, glutin::display::DisplayApiPreference::Wgl(None)) }?;
            create(&plain, api, Robustness::NotRobust)
        }
        _ => create(display, ContextApi::OpenGl(Some(Version::new(1, 5))), Robustness::NotRobust),
    })
}

/// Looks a function up in the GL or ES library, which then stays loaded, as a driver does.
#[cfg(target_os = "linux")]
fn exported_function(dialect: Dialect, function: &CStr) -> Option<*const c_void> {
    use libloading::Library;
    use std::sync::OnceLock;
    static DESKTOP: OnceLock<Option<Library>> = OnceLock::new();
    static EMBEDDED: OnceLock<Option<Library>> = OnceLock::new();
    let (library, names) = match dialect {
        Dialect::Desktop => (&DESKTOP, ["libGL.so.1", "libOpenGL.so.0"]),
        Dialect::Embedded => (&EMBEDDED, ["libGLESv2.so.2", "libGLESv2.so"]),
    };
    // SAFETY: these libraries are the driver's own, and a symbol is taken only as an address.
    unsafe {
        let library = library.get_or_init(|| names.into_iter().find_map(|name| Library::new(name).ok())).as_ref()?;
        library.get(function.to_bytes_with_nul()).ok().map(|symbol| *symbol)
    }
}

#[cfg(not(target_os = "linux"))]
fn exported_function(_: Dialect, _: &CStr) -> Option<*const c_void> {
    None
}

// SAFETY: `create` makes the context current, and only its drop releases it.
unsafe impl GlContext for CurrentContext {
    fn proc_address(&self, function: &CStr) -> *const c_void {
        let address = self.display.get_proc_address(function);
        // Before EGL 1.5, `eglGetProcAddress` need give only the functions of extensions.
        if address.is_null() { exported_function(self.dialect, function).unwrap_or(address) } else { address }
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

pub fn display_failure(route: &DriverRoute, error: impl std::fmt::Display) -> RungFailure {
    FailureReach::Route.with_reason(format_args!("{route} does not open: {error}"))
}

fn non_zero_size(size: Size) -> [NonZeroU32; 2] {
    [size.width, size.height].map(|side| NonZeroU32::new(side).unwrap_or(NonZeroU32::MIN))
}

/// Asks for the smallest sizes and chooses from the list, as a larger request hides the 16-bit formats.
pub fn choose_config(
    display: &Display,
    request: ContextRequest,
    in_window: bool,
    window: Option<RawWindowHandle>,
    is_usable: impl Fn(&Config) -> bool,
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
        .filter(|config| is_suitable(config) && is_usable(config))
        .min_by_key(cost)
        .ok_or_else(|| FailureReach::Rung.with_reason(format_args!("the driver has no {} {kind}", request.format)))
}

fn config_format(config: &Config) -> Option<PixelFormat> {
    match config.color_buffer_type()? {
        ColorBufferType::Rgb { r_size, g_size, b_size } => PixelFormat::from_channel_bits([r_size, g_size, b_size]),
        ColorBufferType::Luminance(_) => None,
    }
}
