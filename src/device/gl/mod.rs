//! The device on OpenGL 2.1 or OpenGL ES 2.0, or on OpenGL 1.5 with the shader extensions. It uses nothing beyond them
//! but framebuffer objects and the reset status, where a driver has those.
//!
//! Every `unsafe` block here calls GL, and relies on what [`GlDevice::new`] demands: that the
//! context stays current. Each GL name that is used came from that context.
#![allow(unsafe_code)]

mod driver;
mod errors;
mod gpu_resources;
mod multisample;
mod offscreen;
mod pipeline;
mod program;

pub use driver::{Dialect, Driver};

use super::{Device, DeviceError, Frame, PixelFormat, Resources, Size, SurfaceLayout};
use errors::ErrorChecker;
use glow::HasContext;
use gpu_resources::GpuResources;
use image::{DynamicImage, RgbImage, RgbaImage};
use offscreen::OffscreenTarget;
use pipeline::Pipeline;
use std::ffi::{CStr, c_void};

pub struct GlDevice {
    gl: glow::Context,
    driver: Driver,
    errors: ErrorChecker,
    pipeline: Pipeline,
    gpu: GpuResources,
    format: PixelFormat,
    /// Whether the window's own surface is of no use, being in another format or never shown.
    /// A change to this flag takes effect with the next layout.
    pub always_off_screen: bool,
    layout: SurfaceLayout,
    offscreen: Option<OffscreenTarget>,
    /// The revision of the warm-up that has been drawn with these resources on this target.
    warm_up_revision: Option<u64>,
}

impl GlDevice {
    /// # Safety
    /// The context that `driver` describes and `loader` serves must stay current on this thread
    /// for as long as the device lives.
    pub unsafe fn new(
        driver: Driver,
        loader: &dyn Fn(&CStr) -> *const c_void,
        format: PixelFormat,
    ) -> Result<Self, DeviceError> {
        // SAFETY: the caller keeps the context current.
        let gl = unsafe { glow::Context::from_loader_function_cstr(|name| driver.load_function(name, loader)) };
        let errors = ErrorChecker::new(&driver, loader);
        let pipeline = Pipeline::new(&gl, &driver)?;
        let gpu = GpuResources::new(&gl)?;
        let layout = SurfaceLayout::unscaled(Size::new(1, 1));
        Ok(Self {
            gl,
            driver,
            errors,
            pipeline,
            gpu,
            format,
            always_off_screen: false,
            layout,
            offscreen: None,
            warm_up_revision: None,
        })
    }

    pub fn link_every_shader(&mut self) -> Result<(), DeviceError> {
        (0..program::VARIANT_COUNT).try_for_each(|variant| self.pipeline.link(&self.gl, variant))
    }

    /// The bits of red, green, blue and depth in what is being drawn on.
    pub fn target_bits(&mut self) -> [u8; 4] {
        const RED_GREEN_BLUE_AND_DEPTH_BITS: [u32; 4] = [0x0D52, 0x0D53, 0x0D54, 0x0D56];
        self.bind_target();
        // SAFETY: see the module's note.
        RED_GREEN_BLUE_AND_DEPTH_BITS.map(|name| unsafe { self.gl.get_parameter_i32(name) } as u8)
    }

    /// Does nothing unless the frame was drawn off screen.
    pub fn blit_to_window(&mut self) {
        if let Some(offscreen) = &self.offscreen {
            offscreen.blit_to_window(&self.gl, &mut self.pipeline, self.layout);
        }
    }

    fn bind_target(&mut self) {
        let framebuffer = self.offscreen.as_ref().map(|offscreen| offscreen.framebuffer);
        self.pipeline.set_target(&self.gl, framebuffer, [0, 0], self.layout.render_size);
    }

    /// Draws frames whose pixels the next frame's clear wipes out.
    fn warm_up(&mut self, frames: &[Frame]) -> Result<(), DeviceError> {
        // Each frame counts the revisions of its own indices, so none can be taken for another's.
        for frame in frames {
            self.gpu.page_indices_revision = None;
            self.pipeline.draw_frame(&self.gl, &mut self.gpu, frame)?;
        }
        self.gpu.page_indices_revision = None;
        Ok(())
    }
}

impl Device for GlDevice {
    fn load(&mut self, resources: &Resources) -> Result<(), DeviceError> {
        self.errors.clear(&self.gl);
        self.warm_up_revision = None;
        self.gpu.load(&self.gl, resources, self.driver.max_texture_size)?;
        self.pipeline.invalidate_bindings();
        self.errors.check(&self.gl, "loading textures and vertices")
    }

    fn set_layout(&mut self, layout: SurfaceLayout) -> Result<(), DeviceError> {
        self.errors.clear(&self.gl);
        self.warm_up_revision = None;
        self.pipeline.set_target(&self.gl, None, [0, 0], layout.window_size);
        if let Some(offscreen) = self.offscreen.take() {
            offscreen.delete(&self.gl);
        }
        self.layout = layout;
        self.pipeline.invalidate_bindings();
        if self.always_off_screen || layout != SurfaceLayout::unscaled(layout.window_size) {
            self.offscreen = Some(OffscreenTarget::new(&self.gl, &self.driver, &self.errors, layout, self.format)?);
        }
        self.errors.check(&self.gl, "making an off-screen target")
    }

    fn draw(&mut self, frame: &Frame, _: &Resources) -> Result<(), DeviceError> {
        self.errors.clear(&self.gl);
        let target = self.offscreen.as_ref().map(|offscreen| {
            offscreen.multisample.as_ref().map_or(offscreen.framebuffer, |multisample| multisample.framebuffer)
        });
        self.pipeline.set_target(&self.gl, target, [0, 0], self.layout.render_size);
        if self.warm_up_revision.replace(frame.warm_up.revision()) != Some(frame.warm_up.revision()) {
            self.warm_up(frame.warm_up.frames())?;
        }
        if !frame.viewports.is_empty() {
            self.pipeline.draw_viewports(&self.gl, &mut self.gpu, &frame.viewports, self.layout.render_size)?;
        }
        self.pipeline.draw_frame(&self.gl, &mut self.gpu, frame)?;
        if let Some(OffscreenTarget { framebuffer, multisample: Some(multisample), .. }) = &self.offscreen {
            self.pipeline.set_target(&self.gl, Some(*framebuffer), [0, 0], self.layout.render_size);
            multisample.resolve(&self.gl, *framebuffer, self.layout.render_size);
        }
        if frame.is_timed {
            // SAFETY: see the module's note.
            unsafe { self.gl.finish() };
        }
        self.errors.check(&self.gl, "drawing")
    }

    #[cfg(feature = "internals")]
    fn count_objects(&self) -> usize {
        let gl = &self.gl;
        let names = (1..100_000).filter_map(std::num::NonZeroU32::new);
        // SAFETY: see the module's note. Any name may be asked about.
        let kinds_with = |name| unsafe {
            [
                gl.is_texture(glow::NativeTexture(name)),
                gl.is_buffer(glow::NativeBuffer(name)),
                gl.is_shader(glow::NativeShader(name)),
                gl.is_program(glow::NativeProgram(name)),
                gl.is_framebuffer(glow::NativeFramebuffer(name)),
                gl.is_renderbuffer(glow::NativeRenderbuffer(name)),
            ]
        };
        names.flat_map(kinds_with).filter(|&exists| exists).count()
    }

    fn read_back(&mut self) -> RgbImage {
        self.bind_target();
        let Size { width, height } = self.layout.render_size;
        let mut image = RgbaImage::new(width, height);
        let pixels = glow::PixelPackData::Slice(Some(&mut image));
        // SAFETY: the buffer holds exactly these pixels, whose rows need no padding.
        unsafe { self.gl.read_pixels(0, 0, width as i32, height as i32, glow::RGBA, glow::UNSIGNED_BYTE, pixels) };
        DynamicImage::from(image).flipv().into_rgb8()
    }
}
