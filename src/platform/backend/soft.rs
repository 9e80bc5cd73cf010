//! The backend for the built-in software device, which needs no GL library.

use super::{Backend, BackendConfig, DeviceInfo, DeviceOutput};
use crate::device::soft::SoftDevice;
use crate::device::{Device, DeviceError, PixelFormat, SurfaceLayout};
use crate::platform::Window;
use anyhow::Result;

/// Copies the device's image to a window.
pub trait Presenter {
    /// Called after the layout is set. It may make the device draw straight into the window's buffer.
    fn prepare(&mut self, _: &mut SoftDevice, _: SurfaceLayout) {}

    fn present(&mut self, device: &SoftDevice, layout: SurfaceLayout) -> Result<()>;
}

struct SoftOutput {
    device: SoftDevice,
    layout: SurfaceLayout,
    presenter: Option<Box<dyn Presenter>>,
}

/// With no window, frames can only be read back.
pub fn open(
    format: PixelFormat,
    target: Option<(Box<dyn Window>, Box<dyn Presenter>)>,
    config: BackendConfig,
) -> Backend {
    let (window, presenter) = target.unzip();
    let device = SoftDevice::new(format, config.threads);
    let info = DeviceInfo {
        format,
        depth_bits: device.depth_bits(),
        adapter: format!("Niebla software device ({})", device.description()),
        driver: "Niebla".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        free_megabytes: None,
    };
    let layout = SurfaceLayout::unscaled(config.window.size_or_default());
    Backend { output: Box::new(SoftOutput { device, layout, presenter }), window, info }
}

impl DeviceOutput for SoftOutput {
    fn device(&mut self) -> &mut dyn Device {
        &mut self.device
    }

    fn set_layout(&mut self, layout: SurfaceLayout) -> Result<SurfaceLayout, DeviceError> {
        self.device.set_layout(layout)?;
        self.layout = layout;
        if let Some(presenter) = &mut self.presenter {
            presenter.prepare(&mut self.device, layout);
        }
        Ok(layout)
    }

    fn present(&mut self) -> Result<(), DeviceError> {
        let presented =
            self.presenter.as_mut().map_or(Ok(()), |presenter| presenter.present(&self.device, self.layout));
        presented.map_err(|error| DeviceError(format!("cannot present: {error}")))
    }
}
