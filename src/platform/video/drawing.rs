//! Loads the device's resources, chooses the size of a frame, and draws, reads back and presents it.

use super::Video;
use crate::device::{Aspect, Frame, Resources, Size, SurfaceLayout, TextureId};
use crate::platform::cascade::RendererKind;
use crate::platform::trim_heap;
use anyhow::Result;
use image::RgbImage;

impl Video<'_> {
    pub fn resources(&self) -> &Resources {
        &self.resources
    }

    pub fn load(&mut self, resources: Resources) -> Result<()> {
        self.resources = resources;
        self.are_resources_loaded = false;
        let prepared = self.prepare_frame();
        trim_heap();
        prepared.map(drop)
    }

    pub fn replace_texture(&mut self, texture: TextureId, picture: image::RgbaImage) {
        self.resources.replace_texture(texture, picture);
        self.are_resources_loaded = false;
    }

    /// Converts a position from the window's pixels to the rendered image's.
    pub fn window_to_image(&self, position: [f32; 2]) -> [f32; 2] {
        let Some([_, layout]) = self.layouts else { return position };
        let (corner, shown) = layout.viewport();
        let render_size = layout.render_size;
        [
            (position[0] - corner[0] as f32) * render_size.width as f32 / shown.width as f32,
            (position[1] - corner[1] as f32) * render_size.height as f32 / shown.height as f32,
        ]
    }

    /// Whether the device has refused to draw at another size than the window's.
    pub fn has_refused_scaling(&self) -> bool {
        self.layouts.is_some_and(|[wanted, obtained]| wanted.render_size != obtained.render_size)
    }

    /// The size that would be drawn with another render scale.
    pub fn render_size_at(&mut self, scale: f32) -> Size {
        self.layout_at(scale).render_size
    }

    pub(super) fn wanted_layout(&mut self) -> SurfaceLayout {
        self.layout_at(self.render_scale)
    }

    fn layout_at(&mut self, scale: f32) -> SurfaceLayout {
        let multisampled = self.wants_multisampling && self.rung.renderer != RendererKind::Soft;
        let aspect = self.aspect;
        let headless_size = self.config.window.size_or_default();
        let layout = self.window().map_or(SurfaceLayout::unscaled(aspect.largest_within(headless_size)), |window| {
            let request = window.request();
            let size = window.size();
            // An image with a fixed aspect ratio keeps its resolution when its window is enlarged.
            let Size { width, height } = request.size_or_default();
            let kept = (aspect != Aspect::Window).then(|| Size::new(width.min(size.width), height.min(size.height)));
            let drawn = if request.fullscreen { request.fullscreen_size } else { kept };
            SurfaceLayout::new(drawn.unwrap_or(size), scale, aspect, size)
        });
        SurfaceLayout { multisampled, ..layout }
    }

    /// Readies the device for a frame, and gives that frame's size.
    pub fn prepare_frame(&mut self) -> Result<Size> {
        let (wanted, obtained) = loop {
            let wanted = self.wanted_layout();
            let known = self.layouts.filter(|&[asked, _]| asked == wanted).map(|[_, obtained]| obtained);
            let prepared = self.display.with_output(|output| {
                if !self.are_resources_loaded {
                    output.device().load(&self.resources)?;
                    self.are_resources_loaded = true;
                }
                known.map_or_else(|| output.set_layout(wanted), Ok)
            });
            match prepared? {
                Ok(obtained) => break (wanted, obtained),
                Err(error) => self.recover(&error)?,
            }
        };
        if self.layouts.replace([wanted, obtained]).is_none_or(|[asked, _]| !asked.multisampled) && wanted.multisampled
        {
            self.log.line(if obtained.multisampled {
                "Multimuestreo 4x"
            } else {
                "Sin multimuestreo: el controlador no lo da"
            });
        }
        Ok(obtained.render_size)
    }

    pub fn draw(&mut self, frame: &Frame) -> Result<()> {
        while let Err(error) = self.display.with_output(|output| output.device().draw(frame, &self.resources))? {
            self.recover(&error)?;
            self.prepare_frame()?;
        }
        self.frames_since_loss = self.frames_since_loss.saturating_add(1);
        Ok(())
    }

    /// Reads the frame just drawn, before it is presented. With no window, black bars pad it to the size asked for.
    pub fn read_back(&mut self) -> Result<RgbImage> {
        let picture = self.display.with_output(|output| output.device().read_back())?;
        let full_size = self.config.window.size_or_default();
        if self.is_shown || picture.dimensions() == (full_size.width, full_size.height) {
            return Ok(picture);
        }
        let mut letterboxed = RgbImage::new(full_size.width, full_size.height);
        let [left, top] =
            [full_size.width - picture.width(), full_size.height - picture.height()].map(|spare| spare / 2);
        image::imageops::replace(&mut letterboxed, &picture, left.into(), top.into());
        Ok(letterboxed)
    }

    #[cfg(feature = "internals")]
    pub fn count_objects(&mut self) -> usize {
        self.display.with_output(|output| output.device().count_objects()).unwrap_or(0)
    }

    pub fn present(&mut self) -> Result<()> {
        if !self.is_shown {
            return Ok(());
        }
        if self.config.vsync {
            self.with_window(|window| window.request_frame_callback());
        }
        self.display.with_output(|output| output.present())?.or_else(|error| self.recover(&error))
    }
}
