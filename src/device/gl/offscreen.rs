//! An off-screen target, for a format or a size that the window does not have.

use super::errors::ErrorChecker;
use super::multisample::MultisampleTarget;
use super::pipeline::Pipeline;
use super::{Dialect, Driver, gpu_resources};
use crate::device::{DeviceError, PixelFormat, SurfaceLayout};
use crate::geometry::Vertex;
use glow::HasContext;

pub struct OffscreenTarget {
    pub framebuffer: glow::Framebuffer,
    colour: glow::Texture,
    depth: glow::Renderbuffer,
    quad: glow::Buffer,
    /// With multisampling, frames are drawn here and then resolved into `framebuffer`.
    pub multisample: Option<MultisampleTarget>,
}

impl OffscreenTarget {
    /// The window's framebuffer must be bound, and is again afterwards.
    pub fn new(
        gl: &glow::Context,
        driver: &Driver,
        errors: &ErrorChecker,
        layout: SurfaceLayout,
        format: PixelFormat,
    ) -> Result<Self, DeviceError> {
        if !driver.can_draw_off_screen() {
            return Err(DeviceError("the driver cannot draw off screen".into()));
        }
        let wanted = [layout.render_size.width, layout.render_size.height];
        let any_size =
            driver.has_extension("GL_ARB_texture_non_power_of_two") || driver.has_extension("GL_OES_texture_npot");
        let sides = wanted.map(|side| if any_size { side } else { side.next_power_of_two() });
        let max_side = driver.max_texture_size.min(driver.max_renderbuffer_size);
        if sides.iter().any(|&side| side > max_side) {
            return Err(DeviceError(format!("the driver draws at most {max_side} pixels a side off screen")));
        }
        let (internal, channels, packing) = colour_format(driver, format)?;
        let [width, height] = sides.map(|side| side as i32);
        let uv_extent = [0, 1].map(|axis| wanted[axis] as f32 / sides[axis] as f32);
        // SAFETY: see the note on `device::gl`. The driver has framebuffer objects.
        unsafe {
            let mut offscreen = Self {
                multisample: None,
                // Nearest filtering keeps a 16-bit image's colours exact.
                colour: gpu_resources::create_clamped_texture(gl, glow::NEAREST)?,
                framebuffer: gl.create_framebuffer().map_err(DeviceError)?,
                depth: gl.create_renderbuffer().map_err(DeviceError)?,
                quad: gpu_resources::create_buffer(gl, glow::ARRAY_BUFFER, bytemuck::cast_slice(&quad(uv_extent)))?,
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
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(offscreen.framebuffer));
            gl.framebuffer_texture_2d(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::TEXTURE_2D,
                Some(offscreen.colour),
                0,
            );
            gl.bind_renderbuffer(glow::RENDERBUFFER, Some(offscreen.depth));
            let attach_depth = |&storage: &u32| {
                gl.renderbuffer_storage(glow::RENDERBUFFER, storage, width, height);
                gl.framebuffer_renderbuffer(
                    glow::FRAMEBUFFER,
                    glow::DEPTH_ATTACHMENT,
                    glow::RENDERBUFFER,
                    Some(offscreen.depth),
                );
                errors.check(gl, "making a depth buffer").is_ok()
                    && gl.check_framebuffer_status(glow::FRAMEBUFFER) == glow::FRAMEBUFFER_COMPLETE
            };
            let depth = errors.check(gl, "making a colour buffer").and_then(|()| {
                let depth = depth_formats(driver, format).find(attach_depth);
                depth.ok_or_else(|| DeviceError(format!("the driver cannot draw {format} off screen")))
            });
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            let multisample = |depth| {
                MultisampleTarget::new(gl, driver, errors, layout.render_size, [sized_internal_format(format), depth])
            };
            match depth.and_then(|depth| layout.multisampled.then(|| multisample(depth)).transpose()) {
                Ok(multisample) => offscreen.multisample = multisample,
                Err(error) => {
                    offscreen.delete(gl);
                    return Err(error);
                }
            }
            Ok(offscreen)
        }
    }

    pub fn blit_to_window(&self, gl: &glow::Context, pipeline: &mut Pipeline, layout: SurfaceLayout) {
        let ([left, top], shown) = layout.viewport();
        pipeline.set_target(gl, None, [left, layout.window_size.height - top - shown.height], shown);
        pipeline.blit(gl, self.colour, self.quad);
    }

    pub fn delete(self, gl: &glow::Context) {
        if let Some(multisample) = self.multisample {
            multisample.delete(gl);
        }
        // SAFETY: see the note on `device::gl`.
        unsafe {
            gl.delete_framebuffer(self.framebuffer);
            gl.delete_texture(self.colour);
            gl.delete_renderbuffer(self.depth);
            gl.delete_buffer(self.quad);
        }
    }
}

fn sized_internal_format(format: PixelFormat) -> u32 {
    match format {
        PixelFormat::X8R8G8B8 => glow::RGBA8,
        PixelFormat::X1R5G5B5 => glow::RGB5_A1,
        PixelFormat::R5G6B5 => glow::RGB565,
    }
}

/// A texture's internal format, channels and packing.
fn colour_format(driver: &Driver, format: PixelFormat) -> Result<(u32, u32, u32), DeviceError> {
    let sized = sized_internal_format(format);
    let (channels, packing) = match format {
        PixelFormat::X8R8G8B8 => (glow::RGBA, glow::UNSIGNED_BYTE),
        PixelFormat::X1R5G5B5 => (glow::RGBA, glow::UNSIGNED_SHORT_5_5_5_1),
        PixelFormat::R5G6B5 => (glow::RGB, glow::UNSIGNED_SHORT_5_6_5),
    };
    match driver.dialect {
        Dialect::Embedded => Ok((channels, channels, packing)),
        Dialect::Desktop if sized == glow::RGB565 && !driver.has_extension("GL_ARB_ES2_compatibility") => {
            Err(DeviceError(format!("the driver cannot draw {format} off screen")))
        }
        Dialect::Desktop => Ok((sized, channels, packing)),
    }
}

fn depth_formats(driver: &Driver, format: PixelFormat) -> impl Iterator<Item = u32> {
    let has_24_bits = driver.dialect == Dialect::Desktop || driver.has_extension("GL_OES_depth24");
    format.depth_choices().into_iter().filter_map(move |bits| match bits {
        16 => Some(glow::DEPTH_COMPONENT16),
        24 if has_24_bits => Some(glow::DEPTH_COMPONENT24),
        _ => None,
    })
}

/// A quad over the whole viewport, showing this fraction of a texture's width and height.
fn quad(uv_extent: [f32; 2]) -> [Vertex; 6] {
    [[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [0.0, 0.0], [1.0, 1.0], [1.0, 0.0]].map(|[x, y]| Vertex {
        position: [2.0 * x - 1.0, 2.0 * y - 1.0, 0.0],
        uv: [x * uv_extent[0], y * uv_extent[1]],
        colour: [255; 4],
    })
}
