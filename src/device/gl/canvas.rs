//! An off-screen target, for a format or a size that the window does not have.

use super::pipeline::Pipeline;
use super::samples::Samples;
use super::{Dialect, Driver, store};
use crate::device::{DeviceError, Layout, PixelFormat};
use crate::geometry::Vertex;
use glow::HasContext;

pub struct Canvas {
    pub framebuffer: glow::Framebuffer,
    colour: glow::Texture,
    depth: glow::Renderbuffer,
    quad: glow::Buffer,
    /// With multisampling, frames are drawn here and then resolved into `framebuffer`.
    pub samples: Option<Samples>,
}

impl Canvas {
    /// The window's framebuffer must be bound, and is again afterwards.
    pub fn new(gl: &glow::Context, driver: &Driver, layout: Layout, format: PixelFormat) -> Result<Self, DeviceError> {
        if !driver.draws_off_screen() {
            return Err(DeviceError("the driver cannot draw off screen".into()));
        }
        let wanted = [layout.picture.width, layout.picture.height];
        let any_size = driver.has("GL_ARB_texture_non_power_of_two") || driver.has("GL_OES_texture_npot");
        let sides = wanted.map(|side| if any_size { side } else { side.next_power_of_two() });
        if sides.iter().any(|&side| side > driver.largest_texture) {
            return Err(DeviceError(format!(
                "the driver draws at most {} pixels a side off screen",
                driver.largest_texture
            )));
        }
        let (internal, channels, packing) = colour_storage(driver, format)?;
        let [width, height] = sides.map(|side| side as i32);
        let used = [0, 1].map(|axis| wanted[axis] as f32 / sides[axis] as f32);
        // SAFETY: see the note on `device::gl`. The driver has framebuffer objects.
        unsafe {
            let mut canvas = Self {
                samples: None,
                // Nearest filtering keeps a 16-bit image's colours exact.
                colour: store::clamped_texture(gl, glow::NEAREST)?,
                framebuffer: gl.create_framebuffer().map_err(DeviceError)?,
                depth: gl.create_renderbuffer().map_err(DeviceError)?,
                quad: store::buffer(gl, glow::ARRAY_BUFFER, bytemuck::cast_slice(&quad(used)))?,
            };
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                internal as i32,
                width,
                height,
                0,
                channels,
                packing,
                glow::PixelUnpackData::Slice(None),
            );
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(canvas.framebuffer));
            gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(canvas.colour),
                0,
            );
            gl.bind_renderbuffer(glow::RENDERBUFFER, Some(canvas.depth));
            let depth = depth_storages(driver, format).find(|&storage| {
                gl.renderbuffer_storage(glow::RENDERBUFFER, storage, width, height);
                gl.framebuffer_renderbuffer(
                    glow::FRAMEBUFFER,
                    glow::DEPTH_ATTACHMENT,
                    glow::RENDERBUFFER,
                    Some(canvas.depth),
                );
                gl.check_framebuffer_status(glow::FRAMEBUFFER) == glow::FRAMEBUFFER_COMPLETE
            });
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            let depth = depth.ok_or_else(|| DeviceError(format!("the driver cannot draw {format} off screen")));
            let samples = |depth| Samples::new(gl, driver, layout.picture, [sized_storage(format), depth]);
            match depth.and_then(|depth| layout.multisampled.then(|| samples(depth)).transpose()) {
                Ok(samples) => canvas.samples = samples,
                Err(error) => {
                    canvas.delete(gl);
                    return Err(error);
                }
            }
            Ok(canvas)
        }
    }

    pub fn show(&self, gl: &glow::Context, pipeline: &mut Pipeline, layout: Layout) {
        let ([left, top], shown) = layout.placement();
        pipeline.aim(gl, None, [left, layout.window.height - top - shown.height], shown);
        pipeline.blit(gl, self.colour, self.quad);
    }

    pub fn delete(self, gl: &glow::Context) {
        self.samples.into_iter().for_each(|samples| samples.delete(gl));
        // SAFETY: see the note on `device::gl`.
        unsafe {
            gl.delete_framebuffer(self.framebuffer);
            gl.delete_texture(self.colour);
            gl.delete_renderbuffer(self.depth);
            gl.delete_buffer(self.quad);
        }
    }
}

fn sized_storage(format: PixelFormat) -> u32 {
    match format {
        PixelFormat::X8R8G8B8 => glow::RGBA8,
        PixelFormat::X1R5G5B5 => glow::RGB5_A1,
        PixelFormat::R5G6B5 => glow::RGB565,
    }
}

/// A texture's internal format, channels and packing.
fn colour_storage(driver: &Driver, format: PixelFormat) -> Result<(u32, u32, u32), DeviceError> {
    let sized = sized_storage(format);
    let (channels, packing) = match format {
        PixelFormat::X8R8G8B8 => (glow::RGBA, glow::UNSIGNED_BYTE),
        PixelFormat::X1R5G5B5 => (glow::RGBA, glow::UNSIGNED_SHORT_5_5_5_1),
        PixelFormat::R5G6B5 => (glow::RGB, glow::UNSIGNED_SHORT_5_6_5),
    };
    match driver.dialect {
        Dialect::Embedded => Ok((channels, channels, packing)),
        Dialect::Desktop if sized == glow::RGB565 && !driver.has("GL_ARB_ES2_compatibility") => {
            Err(DeviceError(format!("the driver cannot draw {format} off screen")))
        }
        Dialect::Desktop => Ok((sized, channels, packing)),
    }
}

fn depth_storages(driver: &Driver, format: PixelFormat) -> impl Iterator<Item = u32> {
    let has_24_bits = driver.dialect == Dialect::Desktop || driver.has("GL_OES_depth24");
    format.depth_choices().into_iter().filter_map(move |bits| match bits {
        16 => Some(glow::DEPTH_COMPONENT16),
        24 if has_24_bits => Some(glow::DEPTH_COMPONENT24),
        _ => None,
    })
}

/// A quad over the whole viewport, showing this fraction of a texture's width and height.
fn quad(used: [f32; 2]) -> [Vertex; 6] {
    [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [0.0, 0.0], [1.0, 1.0], [1.0, 0.0]].map(|[x, y]| Vertex {
        position: [2.0 * x - 1.0, 2.0 * y - 1.0, 0.0],
        uv: [x * used[0], y * used[1]],
        colour: [255; 4],
    })
}
