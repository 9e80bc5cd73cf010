//! A GL context whose frames go to a monitor, through GBM.
#![allow(unsafe_code)]

use super::gbm::{GbmDevice, GbmSurface, LockedBuffer};
use super::scanout::{Framebuffer, Scanout, fourcc_of};
use crate::device::{DeviceError, PixelFormat, Size};
use crate::platform::backend::gl::GlContext;
use crate::platform::cascade::{DriverRoute, FailureReach, Rung, RungFailure};
use crate::platform::gl_context::{self, ContextRequest, CurrentContext};
use drm::buffer::{Buffer, Handle};
use glutin::config::Config;
use glutin::display::{Display, DisplayApiPreference};
use raw_window_handle::{GbmDisplayHandle, GbmWindowHandle};
use std::cell::RefCell;
use std::ffi::{CStr, c_void};
use std::rc::Rc;

/// The fields are dropped in this order, each before what it depends on.
pub struct GbmContext {
    swap_chain: RefCell<SwapChain>,
    context: CurrentContext,
    surface: Rc<GbmSurface>,
    scanout: Rc<Scanout>,
    format: PixelFormat,
}

#[derive(Default)]
struct SwapChain {
    /// The surface goes round a few buffers, and each needs a framebuffer only once.
    framebuffers: Vec<(Handle, Framebuffer)>,
    newest: Option<LockedBuffer>,
    /// The monitor shows this one until it flips to the newest.
    previous: Option<LockedBuffer>,
}

impl GbmContext {
    pub fn open(
        rung: &Rung,
        route: &DriverRoute,
        format: PixelFormat,
        device: &Rc<GbmDevice>,
        scanout: &Rc<Scanout>,
    ) -> Result<Self, RungFailure> {
        let size = scanout.monitor.size();
        let request = ContextRequest::new(rung, format, size);
        // SAFETY: a GBM device is never destroyed.
        let display = unsafe { Display::new(GbmDisplayHandle::new(device.pointer).into(), DisplayApiPreference::Egl) }
            .map_err(|error| gl_context::display_failure(route, error))?;
        let format = if rung.off_screen { scanout.card.console_format() } else { format };
        let fourcc = fourcc_of(format);
        let has_format =
            |config: &Config| matches!(config, Config::Egl(config) if config.native_visual() == fourcc as u32);
        let config = gl_context::choose_config(&display, request, true, None, has_format)?;
        let surface = GbmSurface::new(device, size, fourcc)
            .ok_or_else(|| FailureReach::Rung.with_reason(format_args!("GBM has no {format} surface")))?;
        // SAFETY: the surface is dropped after the context.
        let context = unsafe {
            CurrentContext::create(display, &config, Some(GbmWindowHandle::new(surface.pointer).into()), request)
        }?;
        Ok(Self {
            swap_chain: RefCell::default(),
            context,
            surface: surface.into(),
            scanout: Rc::clone(scanout),
            format,
        })
    }

    fn show_front_buffer(&self) -> std::io::Result<()> {
        let SwapChain { framebuffers, newest, previous } = &mut *self.swap_chain.borrow_mut();
        // SAFETY: the buffers have just been swapped, and the chain is dropped before the context.
        let buffer = unsafe { self.surface.lock_front_buffer() };
        let buffer = buffer.ok_or_else(|| std::io::Error::other("GBM gave no buffer"))?;
        let index =
            framebuffers.iter().position(|(handle, _)| *handle == buffer.handle()).unwrap_or(framebuffers.len());
        if index == framebuffers.len() {
            framebuffers.push((buffer.handle(), Framebuffer::new(&self.scanout.card, &buffer, self.format)?));
        }
        self.scanout.show(&framebuffers[index].1)?;
        *previous = newest.replace(buffer);
        Ok(())
    }
}

// SAFETY: the `CurrentContext` within stays current until it is dropped.
unsafe impl GlContext for GbmContext {
    fn proc_address(&self, function: &CStr) -> *const c_void {
        self.context.proc_address(function)
    }

    /// The scanout waits for the monitor, and EGL does not.
    fn set_vsync(&self, _: bool) {}

    /// The surface has the monitor's size for good.
    fn resize(&self, _: Size) {}

    fn swap_buffers(&self) -> Result<(), DeviceError> {
        self.context.swap_buffers()?;
        self.show_front_buffer().map_err(|error| DeviceError(format!("the card does not show the picture: {error}")))
    }
}

impl Drop for GbmContext {
    fn drop(&mut self) {
        self.scanout.show_console();
    }
}
