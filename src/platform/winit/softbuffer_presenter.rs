//! Shows the software device's image on Wayland and Windows, whose windows always take 32 bits.

use crate::device::SurfaceLayout;
use crate::device::soft::SoftDevice;
use crate::platform::backend::blit;
use crate::platform::backend::soft::Presenter;
use anyhow::{Result, anyhow};
use std::num::NonZeroU32;
use std::rc::Rc;
use winit::window::Window;

pub fn open(window: &Rc<Window>) -> Result<Box<dyn Presenter>> {
    let context = softbuffer::Context::new(Rc::clone(window)).map_err(to_anyhow)?;
    Ok(Box::new(softbuffer::Surface::new(&context, Rc::clone(window)).map_err(to_anyhow)?))
}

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
