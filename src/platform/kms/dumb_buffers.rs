//! Shows the software device's image through dumb buffers, which every KMS driver has.

use super::card::Card;
use super::scanout::{Framebuffer, Scanout, fourcc_of};
use crate::device::soft::SoftDevice;
use crate::device::{PixelFormat, SurfaceLayout};
use crate::platform::backend::blit;
use crate::platform::backend::soft::Presenter;
use drm::buffer::Buffer;
use drm::control::Device as _;
use drm::control::dumbbuffer::{DumbBuffer, DumbMapping};
use std::io;
use std::rc::Rc;

pub struct DumbPresenter {
    scanout: Rc<Scanout>,
    format: PixelFormat,
    /// The buffer to fill next, and then the one that is shown.
    buffers: [MappedBuffer; 2],
}

struct MappedBuffer {
    framebuffer: Framebuffer,
    pixels: DumbMapping<'static>,
    allocation: Allocation,
}

struct Allocation {
    card: Rc<Card>,
    buffer: DumbBuffer,
}

impl Drop for Allocation {
    fn drop(&mut self) {
        let _ = self.card.destroy_dumb_buffer(self.buffer);
    }
}

impl MappedBuffer {
    fn new(scanout: &Scanout, format: PixelFormat) -> io::Result<Self> {
        let card = &scanout.card;
        let size = scanout.monitor.size();
        let buffer =
            card.create_dumb_buffer((size.width, size.height), fourcc_of(format), format.bits_per_pixel().into())?;
        let allocation = Allocation { card: Rc::clone(card), buffer };
        // A mapping borrows the buffer's description, and mapping it anew for each frame would fault in every page.
        let pixels = card.map_dumb_buffer(Box::leak(Box::new(buffer)))?;
        Ok(Self { framebuffer: Framebuffer::new(card, &buffer, format)?, pixels, allocation })
    }
}

impl DumbPresenter {
    /// Takes the monitor, in `preferred` if the card can show that, and otherwise in the first format that it can.
    pub fn open(scanout: &Rc<Scanout>, preferred: PixelFormat) -> io::Result<Self> {
        let open_in = |format| {
            let buffers = [MappedBuffer::new(scanout, format)?, MappedBuffer::new(scanout, format)?];
            scanout.show(&buffers[1].framebuffer)?;
            Ok(Self { scanout: Rc::clone(scanout), format, buffers })
        };
        let others = [PixelFormat::X8R8G8B8, PixelFormat::R5G6B5, PixelFormat::X1R5G5B5];
        open_in(preferred).or_else(|error| others.into_iter().find_map(|format| open_in(format).ok()).ok_or(error))
    }
}

impl Presenter for DumbPresenter {
    fn present(&mut self, device: &SoftDevice, layout: SurfaceLayout) -> anyhow::Result<()> {
        self.scanout.wait_for_flip();
        let MappedBuffer { framebuffer, pixels, allocation } = &mut self.buffers[0];
        let stride = allocation.buffer.pitch() as usize;
        let row = |y| device.row(y);
        match self.format {
            PixelFormat::X8R8G8B8 => blit::copy_scaled(row, layout, pixels, stride, u32::to_le_bytes),
            PixelFormat::R5G6B5 => blit::copy_scaled(row, layout, pixels, stride, blit::to_r5g6b5),
            PixelFormat::X1R5G5B5 => blit::copy_scaled(row, layout, pixels, stride, blit::to_x1r5g5b5),
        }
        self.scanout.show(framebuffer)?;
        self.buffers.swap(0, 1);
        Ok(())
    }
}

impl Drop for DumbPresenter {
    fn drop(&mut self) {
        self.scanout.show_console();
    }
}
