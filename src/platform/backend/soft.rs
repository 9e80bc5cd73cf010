//! The backend for the built-in software device, which needs no GL library.

use super::{Backend, BackendConfig, DeviceInfo, DeviceOutput, blit};
use crate::device::soft::SoftDevice;
use crate::device::{Device, DeviceError, PixelFormat, SurfaceLayout};
use crate::platform::cascade::{FailureReach, RungFailure};
use crate::platform::desktop::Desktop;
use crate::platform::window::GameWindow;
use anyhow::{Result, anyhow};
use std::num::NonZeroU32;
use std::rc::Rc;
use winit::window::Window;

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

pub fn open(format: PixelFormat, desktop: Option<&Desktop>, config: BackendConfig) -> Result<Backend, RungFailure> {
    let (window, presenter) = desktop
        .map(|desktop| open_window(desktop, config))
        .transpose()
        .map_err(|error| FailureReach::Renderer.because(error))?
        .unzip();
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
    Ok(Backend { output: Box::new(SoftOutput { device, layout, presenter }), window, info })
}

fn open_window(desktop: &Desktop, config: BackendConfig) -> Result<(GameWindow, Box<dyn Presenter>)> {
    let window =
        GameWindow::create(desktop, config.window, None).map_err(|error| anyhow!("no window opens: {error}"))?;
    let presenter: Box<dyn Presenter> = match &desktop.system {
        #[cfg(unix)]
        crate::platform::desktop::WindowSystem::X11(server) => {
            Box::new(super::x11::X11Presenter::new(Rc::clone(server), &window.handle)?)
        }
        _ => {
            let context = softbuffer::Context::new(Rc::clone(&window.handle)).map_err(to_anyhow)?;
            Box::new(softbuffer::Surface::new(&context, Rc::clone(&window.handle)).map_err(to_anyhow)?)
        }
    };
    Ok((window, presenter))
}

impl DeviceOutput for SoftOutput {
    fn device(&mut self) -> &mut dyn Device {
        &mut self.device
    }

    fn set_layout(&mut self, layout: SurfaceLayout) -> Result<SurfaceLayout, DeviceError> {
        self.device.set_layout(layout)?;
        self.layout = layout;
        self.presenter.iter_mut().for_each(|presenter| presenter.prepare(&mut self.device, layout));
        Ok(layout)
    }

    fn present(&mut self) -> Result<(), DeviceError> {
        let presented =
            self.presenter.as_mut().map_or(Ok(()), |presenter| presenter.present(&self.device, self.layout));
        presented.map_err(|error| DeviceError(format!("cannot present: {error}")))
    }
}

/// The presenter for Wayland and Windows, whose windows always take 32 bits.
impl Presenter for softbuffer::Surface<Rc<Window>, Rc<Window>> {
    fn present(&mut self, device: &SoftDevice, layout: SurfaceLayout) -> Result<()> {
        let side = |pixels| NonZeroU32::new(pixels).unwrap_or(NonZeroU32::MIN);
        self.resize(side(layout.window_size.width), side(layout.window_size.height)).map_err(to_anyhow)?;
        let mut buffer = self.buffer_mut().map_err(to_anyhow)?;
        let stride = 4 * layout.window_size.width as usize;
        blit::copy_scaled(|y| device.row(y), layout, bytemuck::cast_slice_mut(&mut buffer), stride, u32::to_ne_bytes);
        buffer.present().map_err(to_anyhow)
    }
}

/// softbuffer's errors cannot be sent between threads, as anyhow's must.
fn to_anyhow(error: softbuffer::SoftBufferError) -> anyhow::Error {
    anyhow!("{error}")
}
