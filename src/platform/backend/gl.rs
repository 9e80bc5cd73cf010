//! The backend for a GL rung: a context, and the checks that it is what the rung asked for.
#![allow(unsafe_code)]

use super::{Backend, BackendConfig, DeviceInfo, DeviceOutput};
use crate::device::gl::{Dialect, Driver, GlDevice};
use crate::device::{Device, DeviceError, PixelFormat, Size, SurfaceLayout, test_card};
use crate::platform::Window;
use crate::platform::cascade::{DriverRoute, FailureReach, RendererKind, Rung, RungFailure, Tier};
use std::ffi::{CStr, c_void};

/// A GL context, and the surface that it draws on.
///
/// # Safety
///
/// The context must be current on this thread for as long as the value lives.
pub unsafe trait GlContext {
    fn proc_address(&self, function: &CStr) -> *const c_void;

    fn set_vsync(&self, is_on: bool);

    fn resize(&self, size: Size);

    fn swap_buffers(&self) -> Result<(), DeviceError>;
}

struct GlOutput {
    /// The device is declared before the context, which it needs while it is dropped.
    device: GlDevice,
    context: Box<dyn GlContext>,
}

pub fn dialect_of(rung: &Rung) -> Dialect {
    if rung.renderer == RendererKind::Gl { Dialect::Desktop } else { Dialect::Embedded }
}

/// The window comes before the context, so that it is dropped after it on a failure.
pub fn open(
    rung: &Rung,
    route: &DriverRoute,
    format: PixelFormat,
    window: Option<Box<dyn Window>>,
    context: Box<dyn GlContext>,
    config: BackendConfig,
) -> Result<Backend, RungFailure> {
    let dialect = dialect_of(rung);
    let loader = |name: &CStr| context.proc_address(name);
    // SAFETY: a `GlContext` is current for as long as it lives.
    let driver = unsafe { Driver::identify(dialect, &loader) }?;
    match (rung.tier, driver.is_software()) {
        (Tier::Hardware, true) => {
            return Err(FailureReach::Route.with_reason(format_args!("{} is a software driver", driver.renderer)));
        }
        (Tier::Software, false) => {
            return Err(FailureReach::Route.with_reason(format_args!("{} is not a software driver", driver.renderer)));
        }
        _ => driver.check_version().map_err(|error| FailureReach::Renderer.with_reason(error))?,
    }
    let adapter = driver.renderer.clone();
    let version = driver.version.clone();
    let free_megabytes = driver.free_megabytes;
    let library = format!("{} ({route})", driver.vendor);
    // SAFETY: the context is current, and the device is dropped before it.
    let device =
        unsafe { GlDevice::new(driver, &loader, format) }.map_err(|error| FailureReach::Renderer.with_reason(error))?;
    context.set_vsync(config.vsync);

    let mut output = GlOutput { device, context };
    let layout = SurfaceLayout::unscaled(config.window.size_or_default());
    // Some drivers keep no pixels for a window that is not shown.
    let prefers_off_screen = rung.off_screen || (!config.is_for_window && window.is_some());
    output.device.always_off_screen = prefers_off_screen;
    let mut depth_bits = output.set_layout_and_check_format(layout, format);
    if depth_bits.is_err() && prefers_off_screen && !rung.off_screen {
        output.device.always_off_screen = false;
        depth_bits = output.set_layout_and_check_format(layout, format);
    }
    let info = DeviceInfo { format, depth_bits: depth_bits?, adapter, driver: library, version, free_megabytes };
    Ok(Backend { output: Box::new(output), window, info })
}

impl GlOutput {
    /// Returns the depth buffer's bits. Fails if the driver has quietly given another format.
    fn set_layout_and_check_format(&mut self, layout: SurfaceLayout, format: PixelFormat) -> Result<u8, DeviceError> {
        self.device.set_layout(layout)?;
        match self.device.target_bits() {
            [red, green, blue, depth] if [red, green, blue] == format.channel_bits() && depth >= 16 => Ok(depth),
            [red, green, blue, depth] => Err(DeviceError(format!(
                "asked for {format}, the driver gave {red}, {green} and {blue} bits with {depth} of depth"
            ))),
        }
    }
}

impl DeviceOutput for GlOutput {
    fn device(&mut self) -> &mut dyn Device {
        &mut self.device
    }

    fn set_layout(&mut self, layout: SurfaceLayout) -> Result<SurfaceLayout, DeviceError> {
        self.context.resize(layout.window_size);
        let mut try_layout = |layout| self.device.set_layout(layout).map(|()| layout);
        try_layout(layout)
            .or_else(|_| try_layout(SurfaceLayout { multisampled: false, ..layout }))
            .or_else(|_| try_layout(SurfaceLayout::unscaled(layout.window_size)))
    }

    fn present(&mut self) -> Result<(), DeviceError> {
        self.device.blit_to_window();
        self.context.swap_buffers()
    }

    fn self_test(&mut self, every_shader: bool) -> Result<(), DeviceError> {
        if every_shader {
            self.device.link_every_shader()?;
        }
        let Err(error) = test_card::check(&mut self.device) else { return Ok(()) };
        // The window is not shown yet, which may be all that is wrong.
        let before = std::mem::replace(&mut self.device.always_off_screen, true);
        let second_try = test_card::check(&mut self.device);
        self.device.always_off_screen = before;
        second_try.map_err(|_| error)
    }
}
