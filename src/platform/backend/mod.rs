//! A backend is an opened rung: a device, and the window that shows what it draws.

pub mod blit;
pub mod gl;
pub mod soft;

use super::{Window, WindowRequest};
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
    pub window: Option<Box<dyn Window>>,
    pub info: DeviceInfo,
}
