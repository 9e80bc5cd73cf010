//! The window system of a machine with no display: it opens devices whose frames are only read back.
#![allow(unsafe_code)]

use super::backend::{Backend, BackendConfig, gl, soft};
use super::cascade::{Adapter, MachineInfo, Rung, RungFailure};
use super::gl_context::{self, ContextRequest, CurrentContext};
use super::{Event, Window, WindowSystem};
use crate::device::PixelFormat;
use glutin::api::egl;
use glutin::display::Display;
use std::time::Duration;

pub struct OffScreen;

impl WindowSystem for OffScreen {
    fn machine(&self) -> MachineInfo {
        MachineInfo::without_display()
    }

    fn open(&self, rung: &Rung, config: BackendConfig) -> Result<Backend, RungFailure> {
        let format = rung.format.unwrap_or(PixelFormat::X8R8G8B8);
        let Some(route) = &rung.route else { return Ok(soft::open(format, None, config)) };
        let request = ContextRequest::new(rung, format, config.window.size_or_default());
        let display = open_egl_device(&route.adapter).map_err(|error| gl_context::display_failure(route, error))?;
        let gl_config = gl_context::choose_config(&display, request, false, None, |_| true)?;
        // SAFETY: there is no window.
        let context = unsafe { CurrentContext::create(display, &gl_config, None, request) }?;
        gl::open(rung, route, format, None, Box::new(context), config)
    }

    fn poll(&mut self, _: Option<&mut dyn Window>, timeout: Duration, _: &mut Vec<Event>) {
        std::thread::sleep(timeout);
    }

    fn has_display(&self) -> bool {
        false
    }

    fn has_gamepads(&self) -> bool {
        false
    }
}

/// The default adapter is Mesa's software device.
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
