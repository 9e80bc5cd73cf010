//! A backend is an opened rung: a device, and the window that shows what it draws.

mod blit;
mod gl;
mod gl_context;
mod soft;
#[cfg(unix)]
mod x11;

use super::cascade::{FailureReach, RendererKind, Rung, RungFailure};
use super::desktop::Desktop;
use super::window::{GameWindow, WindowRequest};
use crate::device::{Device, DeviceError, PixelFormat, SurfaceLayout};

/// The format and driver that an opened rung really has.
#[derive(Clone, Debug)]
pub struct DeviceInfo {
    pub format: PixelFormat,
    pub depth_bits: u8,
    pub adapter: String,
    pub driver: String,
    pub version: String,
    pub free_megabytes: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct BackendConfig {
    pub window: WindowRequest,
    /// False if frames are only read back.
    pub is_for_window: bool,
    pub vsync: bool,
    pub threads: usize,
}

/// A device, and the means to present its frames in the window.
pub trait DeviceOutput {
    fn device(&mut self) -> &mut dyn Device;

    /// Returns the layout obtained, as not every driver can scale.
    fn set_layout(&mut self, layout: SurfaceLayout) -> Result<SurfaceLayout, DeviceError>;

    fn present(&mut self) -> Result<(), DeviceError>;

    /// Draws the test card and checks what reads back.
    fn self_test(&mut self, _every_shader: bool) -> Result<(), DeviceError> {
        crate::device::test_card::check(self.device())
    }
}

pub struct Backend {
    /// The output is declared before the window, so that it is dropped first.
    pub output: Box<dyn DeviceOutput>,
    pub window: Option<GameWindow>,
    pub info: DeviceInfo,
}

impl Backend {
    pub fn open(rung: &Rung, desktop: Option<&Desktop>, config: BackendConfig) -> Result<Self, RungFailure> {
        let desktop_format = desktop.map_or(Some(PixelFormat::X8R8G8B8), Desktop::format);
        let format = rung
            .format
            .or(desktop_format)
            .ok_or_else(|| FailureReach::Rung.because("the desktop has neither 15, 16 nor 24 bits of colour"))?;
        match (&rung.route, rung.renderer) {
            (Some(route), RendererKind::Gl | RendererKind::Gles) => gl::open(rung, route, format, desktop, config),
            _ => soft::open(format, desktop.filter(|_| config.is_for_window), config),
        }
    }
}
