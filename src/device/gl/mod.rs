//! The device on OpenGL 2.1 or OpenGL ES 2.0, using nothing beyond them but framebuffer objects.
//!
//! Every `unsafe` block here calls GL, and relies on what [`GlDevice::new`] demands: that the
//! context stays current. Each GL name that is used came from that context.
#![allow(unsafe_code)]

mod canvas;
mod driver;
mod pipeline;
mod program;
mod samples;
mod store;

pub use driver::{Dialect, Driver};

use super::{Device, DeviceError, Frame, Layout, PixelFormat, Resources, Size};
use canvas::Canvas;
use glow::HasContext;
use image::{DynamicImage, RgbImage, RgbaImage};
use pipeline::Pipeline;
use std::ffi::{CStr, c_void};
use store::Store;

pub struct GlDevice {
    gl: glow::Context,
    driver: Driver,
    pipeline: Pipeline,
    store: Store,
    format: PixelFormat,
    /// Whether the window's own surface is of no use, being in another format or never shown.
    /// A change takes effect with the next layout.
    pub always_off_screen: bool,
    layout: Layout,
    canvas: Option<Canvas>,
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
        let gl = unsafe { glow::Context::from_loader_function_cstr(|name| driver.load(name, loader)) };
        let pipeline = Pipeline::new(&gl, driver.dialect)?;
        let store = Store::new(&gl)?;
        let layout = Layout::unscaled(Size::new(1, 1));
        Ok(Self { gl, driver, pipeline, store, format, always_off_screen: false, layout, canvas: None })
    }

    pub fn link_every_shader(&mut self) -> Result<(), DeviceError> {
        (0..program::VARIANTS).try_for_each(|variant| self.pipeline.link(&self.gl, variant))
    }

    /// The bits of red, green, blue and depth in what is being drawn on.
    pub fn bits(&mut self) -> [u8; 4] {
        const RED_GREEN_BLUE_AND_DEPTH_BITS: [u32; 4] = [0x0D52, 0x0D53, 0x0D54, 0x0D56];
        self.bind_target();
        // SAFETY: see the module's note.
        RED_GREEN_BLUE_AND_DEPTH_BITS.map(|name| unsafe { self.gl.get_parameter_i32(name) } as u8)
    }

    /// Does nothing unless the frame was drawn off screen.
    pub fn compose(&mut self) {
        if let Some(canvas) = &self.canvas {
            canvas.show(&self.gl, &mut self.pipeline, self.layout);
        }
    }

    fn bind_target(&mut self) {
        let framebuffer = self.canvas.as_ref().map(|canvas| canvas.framebuffer);
        self.pipeline.aim(&self.gl, framebuffer, [0, 0], self.layout.picture);
    }

    fn check(&self, doing: &str) -> Result<(), DeviceError> {
        // SAFETY: see the module's note.
        match unsafe { self.gl.get_error() } {
            glow::NO_ERROR => Ok(()),
            glow::OUT_OF_MEMORY => Err(DeviceError(format!("the card ran out of memory while {doing}"))),
            glow::CONTEXT_LOST => Err(DeviceError(format!("the context was lost while {doing}"))),
            code => Err(DeviceError(format!("the driver gave error {code:#06x} while {doing}"))),
        }
    }
}

impl Device for GlDevice {
    fn load(&mut self, resources: &Resources) -> Result<(), DeviceError> {
        self.store.load(&self.gl, resources, self.driver.largest_texture)?;
        self.pipeline.forget_bindings();
        self.check("loading textures and vertices")
    }

    fn set_layout(&mut self, layout: Layout) -> Result<(), DeviceError> {
        self.pipeline.aim(&self.gl, None, [0, 0], layout.window);
        if let Some(canvas) = self.canvas.take() {
            canvas.delete(&self.gl);
        }
        self.layout = layout;
        self.pipeline.forget_bindings();
        if self.always_off_screen || layout != Layout::unscaled(layout.window) {
            self.canvas = Some(Canvas::new(&self.gl, &self.driver, layout, self.format)?);
        }
        self.check("making an off-screen target")
    }

    fn draw(&mut self, frame: &Frame, _: &Resources) -> Result<(), DeviceError> {
        let samples = self.canvas.as_ref().and_then(|canvas| Some((canvas.samples.as_ref()?, canvas.framebuffer)));
        let target =
            samples.map(|(samples, _)| samples.framebuffer).or(self.canvas.as_ref().map(|canvas| canvas.framebuffer));
        self.pipeline.aim(&self.gl, target, [0, 0], self.layout.picture);
        self.pipeline.draw_frame(&self.gl, &mut self.store, frame)?;
        if let Some((samples, canvas)) = samples {
            self.pipeline.aim(&self.gl, Some(canvas), [0, 0], self.layout.picture);
            samples.resolve(&self.gl, canvas, self.layout.picture);
        }
        // SAFETY: see the module's note.
        unsafe { self.gl.finish() };
        self.check("drawing")
    }

    #[cfg(any(test, feature = "soak"))]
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
        let Size { width, height } = self.layout.picture;
        let mut picture = RgbaImage::new(width, height);
        let pixels = glow::PixelPackData::Slice(Some(&mut picture));
        // SAFETY: the buffer holds exactly these pixels, whose rows need no padding.
        unsafe { self.gl.read_pixels(0, 0, width as i32, height as i32, glow::RGBA, glow::UNSIGNED_BYTE, pixels) };
        DynamicImage::from(picture).flipv().into_rgb8()
    }
}
