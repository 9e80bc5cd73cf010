//! Shows the software device's image on an X11 desktop of any true-colour depth.
#![allow(unsafe_code)]

use super::x11::{self, X11Connection};
use crate::device::SurfaceLayout;
use crate::device::soft::SoftDevice;
use crate::platform::backend::blit;
use crate::platform::backend::soft::Presenter;
use anyhow::{Context, Result, bail};
use std::cell::Cell;
use std::os::fd::AsRawFd;
use std::rc::Rc;
use x11rb::connection::{Connection, RequestConnection, SequenceNumber};
use x11rb::protocol::shm::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, CreateGCAux, ImageFormat, ImageOrder};

/// The bytes reserved for a `PutImage` request's own fields.
const REQUEST_HEADER_BYTES: usize = 32;

pub struct X11Presenter {
    server: Rc<X11Connection>,
    window: u32,
    graphics_context: u32,
    encoding: PixelEncoding,
    buffer: ImageBuffer,
    fence: Rc<Fence>,
}

/// A request sent after the last image, whose reply tells that the server has read the image. Waiting for it only at the
/// next write lets the server copy one frame while the game prepares another.
struct Fence {
    server: Rc<X11Connection>,
    request: Cell<Option<SequenceNumber>>,
}

impl Fence {
    fn send(&self) -> Result<()> {
        self.wait();
        let cookie = self.server.connection.get_input_focus()?;
        self.request.set(Some(cookie.sequence_number()));
        // A cookie that is dropped discards its reply.
        std::mem::forget(cookie);
        Ok(self.server.connection.flush()?)
    }

    /// A lost server is reported by the next `send`.
    fn wait(&self) {
        if let Some(request) = self.request.take() {
            let _ = self.server.connection.wait_for_reply_or_raw_error(request);
        }
    }
}

#[derive(Clone, Copy)]
struct PixelEncoding {
    /// The bit masks of red, green and blue.
    masks: [u32; 3],
    bytes_per_pixel: usize,
    row_alignment: usize,
    is_big_endian: bool,
}

enum ImageBuffer {
    Shared(ShmSegment),
    /// The id of a shared segment in which the device itself draws.
    Direct(u32),
    /// Pixels sent over the socket, to a server on another machine or one too old to share memory.
    Private(Vec<u8>),
}

impl X11Presenter {
    pub fn new(server: Rc<X11Connection>, window: &winit::window::Window) -> Result<Self> {
        let connection = &server.connection;
        let depth = server.screen().root_depth;
        let format = connection
            .setup()
            .pixmap_formats
            .iter()
            .find(|format| format.depth == depth && format.bits_per_pixel >= 16);
        let (visual, format) = server
            .desktop_visual()
            .zip(format)
            .with_context(|| format!("the desktop has only {depth} bits of colour, or a palette"))?;
        let encoding = PixelEncoding {
            masks: [visual.red_mask, visual.green_mask, visual.blue_mask],
            bytes_per_pixel: usize::from(format.bits_per_pixel / 8),
            row_alignment: usize::from(format.scanline_pad / 8).max(1),
            is_big_endian: connection.setup().image_byte_order == ImageOrder::MSB_FIRST,
        };
        let window = x11::window_id(window);
        let graphics_context = connection.generate_id()?;
        connection
            .create_gc(graphics_context, server.screen().root, &CreateGCAux::new().graphics_exposures(0))?
            .check()?;
        let fence = Rc::new(Fence { server: Rc::clone(&server), request: Cell::new(None) });
        Ok(Self { server, window, graphics_context, encoding, buffer: ImageBuffer::Private(Vec::new()), fence })
    }

    fn stride(&self, layout: SurfaceLayout) -> usize {
        (layout.window_size.width as usize * self.encoding.bytes_per_pixel)
            .next_multiple_of(self.encoding.row_alignment)
    }
}

impl Drop for X11Presenter {
    fn drop(&mut self) {
        self.fence.wait();
        let _ = self.server.connection.free_gc(self.graphics_context).map(|request| request.ignore_error());
    }
}

impl Presenter for X11Presenter {
    fn prepare(&mut self, device: &mut SoftDevice, layout: SurfaceLayout) {
        let PixelEncoding { bytes_per_pixel, masks, is_big_endian, .. } = self.encoding;
        let is_same_format =
            (bytes_per_pixel, masks, is_big_endian) == (4, [0xFF_0000, 0xFF00, 0xFF], cfg!(target_endian = "big"));
        let is_direct = is_same_format && layout.render_size == layout.window_size;
        let rows = layout.window_size.height as usize;
        let length = rows * if is_direct { 4 * device.stride() } else { self.stride(layout) };
        self.buffer = match ShmSegment::new(&self.fence, length) {
            Ok(segment) if is_direct => {
                let direct = ImageBuffer::Direct(segment.id);
                device.set_pixel_buffer(Box::new(segment));
                direct
            }
            Ok(segment) => ImageBuffer::Shared(segment),
            Err(_) => ImageBuffer::Private(vec![0; rows * self.stride(layout)]),
        };
    }

    fn present(&mut self, device: &SoftDevice, layout: SurfaceLayout) -> Result<()> {
        let connection = &self.server.connection;
        let depth = self.server.screen().root_depth;
        let stride = self.stride(layout);
        let width = layout.window_size.width as u16;
        let height = layout.window_size.height as u16;
        let put_shared = |id: u32, row: u16| {
            let format = ImageFormat::Z_PIXMAP.into();
            let request = connection.shm_put_image(
                self.window,
                self.graphics_context,
                row,
                height,
                0,
                0,
                width,
                height,
                0,
                0,
                depth,
                format,
                false,
                id,
                0,
            );
            request.map(|cookie| cookie.ignore_error())
        };
        match &mut self.buffer {
            ImageBuffer::Direct(id) => put_shared(*id, device.stride() as u16)?,
            ImageBuffer::Shared(segment) => {
                self.encoding.write(device, layout, bytemuck::cast_slice_mut(segment), stride);
                put_shared(segment.id, width)?;
            }
            ImageBuffer::Private(bytes) => {
                self.encoding.write(device, layout, bytes, stride);
                let rows = ((connection.maximum_request_bytes() - REQUEST_HEADER_BYTES) / stride).max(1);
                for (index, strip) in bytes.chunks(rows * stride).enumerate() {
                    let top = (index * rows) as i16;
                    let height = (strip.len() / stride) as u16;
                    connection
                        .put_image(
                            ImageFormat::Z_PIXMAP,
                            self.window,
                            self.graphics_context,
                            width,
                            height,
                            0,
                            top,
                            0,
                            depth,
                            strip,
                        )?
                        .ignore_error();
                }
            }
        }
        self.fence.send()
    }
}

impl PixelEncoding {
    fn write(self, device: &SoftDevice, layout: SurfaceLayout, window: &mut [u8], stride: usize) {
        let row = |y| device.row(y);
        match (self.bytes_per_pixel, self.masks, self.is_big_endian) {
            (4, [0xFF_0000, 0xFF00, 0xFF], false) => blit::copy_scaled(row, layout, window, stride, u32::to_le_bytes),
            (2, [0xF800, 0x07E0, 0x1F], false) => blit::copy_scaled(row, layout, window, stride, blit::to_r5g6b5),
            (2, ..) => blit::copy_scaled(row, layout, window, stride, |pixel| self.encode::<2>(pixel)),
            (3, ..) => blit::copy_scaled(row, layout, window, stride, |pixel| self.encode::<3>(pixel)),
            _ => blit::copy_scaled(row, layout, window, stride, |pixel| self.encode::<4>(pixel)),
        }
    }

    #[inline(always)]
    fn encode<const N: usize>(self, pixel: u32) -> [u8; N] {
        // A channel repeated to 32 bits and moved to the top of its mask fills a mask of any width.
        let channel =
            |mask: u32, shift: u32| ((pixel >> shift & 0xFF) * 0x0101_0101).wrapping_shr(mask.leading_zeros()) & mask;
        let bytes = (channel(self.masks[0], 16) | channel(self.masks[1], 8) | channel(self.masks[2], 0)).to_le_bytes();
        std::array::from_fn(|index| bytes[if self.is_big_endian { N - 1 - index } else { index }])
    }
}

impl std::ops::Deref for ShmSegment {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        // SAFETY: the mapping is this long, starts on a page, and lives as long as the segment.
        unsafe { std::slice::from_raw_parts(self.address.cast(), self.length / 4) }
    }
}

impl std::ops::DerefMut for ShmSegment {
    fn deref_mut(&mut self) -> &mut [u32] {
        self.fence.wait();
        // SAFETY: the mapping is this long, starts on a page, and lives as long as the segment. The server has finished
        // reading it.
        unsafe { std::slice::from_raw_parts_mut(self.address.cast(), self.length / 4) }
    }
}

/// Memory that the server has mapped too.
struct ShmSegment {
    fence: Rc<Fence>,
    id: u32,
    address: *mut libc::c_void,
    length: usize,
}

impl ShmSegment {
    fn new(fence: &Rc<Fence>, length: usize) -> Result<Self> {
        let server = &fence.server;
        // A descriptor can be passed only over a local socket.
        if !std::env::var("DISPLAY").is_ok_and(|name| name.starts_with([':', '/']) || name.starts_with("unix:")) {
            bail!("the server is not local");
        }
        let id = server.connection.generate_id()?;
        let length = length.next_multiple_of(4);
        let file = server.connection.shm_create_segment(id, length as u32, false)?.reply()?.shm_fd;
        // SAFETY: a new mapping, of a file that the server has made this long.
        let address = unsafe {
            libc::mmap(
                std::ptr::null_mut(),
                length,
                libc::PROT_READ | libc::PROT_WRITE,
                libc::MAP_SHARED,
                file.as_raw_fd(),
                0,
            )
        };
        if address == libc::MAP_FAILED {
            server.connection.shm_detach(id)?.ignore_error();
            bail!("the memory cannot be mapped");
        }
        Ok(Self { fence: Rc::clone(fence), id, address, length })
    }
}

impl Drop for ShmSegment {
    fn drop(&mut self) {
        let _ = self.fence.server.connection.shm_detach(self.id).map(|cookie| cookie.ignore_error());
        // SAFETY: this is the mapping that `new` made, and no slice of it outlives the segment.
        unsafe { libc::munmap(self.address, self.length) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_fits_any_masks_and_byte_order() {
        let with = |masks, is_big_endian| PixelEncoding { masks, bytes_per_pixel: 0, row_alignment: 4, is_big_endian };
        assert_eq!(with([0x7C00, 0x03E0, 0x1F], false).encode(0xFF_FF_80_08), 0b0111_1110_0000_0001_u16.to_le_bytes());
        assert_eq!(with([0xFF, 0xFF00, 0xFF_0000], true).encode(0xFF_11_22_33), [0x33, 0x22, 0x11]);
        assert_eq!(with([0x3FF0_0000, 0xF_FC00, 0x3FF], false).encode(0xFF_FF_00_FF), 0x3FF0_03FF_u32.to_le_bytes());
    }
}
