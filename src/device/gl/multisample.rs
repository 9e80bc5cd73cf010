//! A target with several samples for each pixel (T11), which is resolved into the off-screen target.

use super::Driver;
use super::errors::ErrorChecker;
use crate::device::{DeviceError, Size};
use glow::HasContext;

const SAMPLE_COUNT: i32 = 4;

pub struct MultisampleTarget {
    pub framebuffer: glow::Framebuffer,
    buffers: [glow::Renderbuffer; 2],
}

impl MultisampleTarget {
    /// `colour` is the off-screen target's format. The window's framebuffer must be bound, and is again afterwards.
    pub fn new(
        gl: &glow::Context,
        driver: &Driver,
        errors: &ErrorChecker,
        size: Size,
        [colour, depth]: [u32; 2],
    ) -> Result<Self, DeviceError> {
        // SAFETY: see the note on `device::gl`. The name is asked for only where it is known.
        if !driver.can_multisample() || unsafe { gl.get_parameter_i32(glow::MAX_SAMPLES) } < SAMPLE_COUNT {
            return Err(DeviceError(format!("the driver has no {SAMPLE_COUNT}× multisampling")));
        }
        // SAFETY: see the note on `device::gl`. The driver has these functions.
        unsafe {
            let buffer = || gl.create_renderbuffer().map_err(DeviceError);
            let target =
                Self { framebuffer: gl.create_framebuffer().map_err(DeviceError)?, buffers: [buffer()?, buffer()?] };
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(target.framebuffer));
            for (buffer, (storage, attachment)) in
                target.buffers.into_iter().zip([(colour, glow::COLOR_ATTACHMENT0), (depth, glow::DEPTH_ATTACHMENT)])
            {
                gl.bind_renderbuffer(glow::RENDERBUFFER, Some(buffer));
                gl.renderbuffer_storage_multisample(
                    glow::RENDERBUFFER,
                    SAMPLE_COUNT,
                    storage,
                    size.width as i32,
                    size.height as i32,
                );
                gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, glow::RENDERBUFFER, Some(buffer));
            }
            let is_complete = gl.check_framebuffer_status(glow::FRAMEBUFFER) == glow::FRAMEBUFFER_COMPLETE;
            gl.bind_framebuffer(glow::FRAMEBUFFER, None);
            if errors.check(gl, "making a multisampled target").is_err() || !is_complete {
                target.delete(gl);
                return Err(DeviceError(format!("the driver refuses {SAMPLE_COUNT}× multisampling in this format")));
            }
            Ok(target)
        }
    }

    /// Resolves the samples into `into`, which must be bound.
    pub fn resolve(&self, gl: &glow::Context, into: glow::Framebuffer, size: Size) {
        let [width, height] = [size.width as i32, size.height as i32];
        // SAFETY: see the note on `device::gl`.
        unsafe {
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(self.framebuffer));
            gl.blit_framebuffer(0, 0, width, height, 0, 0, width, height, glow::COLOR_BUFFER_BIT, glow::NEAREST);
            gl.bind_framebuffer(glow::READ_FRAMEBUFFER, Some(into));
        }
    }

    pub fn delete(self, gl: &glow::Context) {
        // SAFETY: see the note on `device::gl`.
        unsafe {
            gl.delete_framebuffer(self.framebuffer);
            self.buffers.into_iter().for_each(|buffer| gl.delete_renderbuffer(buffer));
        }
    }
}
