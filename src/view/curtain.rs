//! The loading screen: the title image, with a bar that fills while a level is compiled.

use super::lettering::{Lettering, Pen};
use super::overlay::{self, Rect, WHITE};
use crate::content::Library;
use crate::device::{Frame, Resources, Size, State, TextureId, TextureKind};
use anyhow::Result;

pub struct Curtain {
    title: TextureId,
    lettering: Lettering,
}

impl Curtain {
    pub fn load(library: &Library, resources: &mut Resources) -> Result<Self> {
        let title = resources.add_texture(library.picture("title")?, TextureKind::Overlay);
        Ok(Self { title, lettering: Lettering::load(library, resources)? })
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size, caption: &str, share: f32) {
        frame.clear();
        let scale = overlay::scale(size);
        let [left, top] = [(size.width as f32 - 640.0 * scale) / 2.0, (size.height as f32 - 480.0 * scale) / 2.0];
        let place = |x: f32, y: f32, width: f32, height: f32| {
            Rect::at([left + x * scale, top + y * scale], [width * scale, height * scale])
        };
        let picture = State { blended: false, ..State::overlay(self.title) };
        frame.push_quads([place(0.0, 0.0, 640.0, 480.0).quad(Rect::UNIT, WHITE)], overlay::pixels(size), picture);
        overlay::draw_panel(frame, size, place(0.0, 410.0, 640.0, 70.0), [16, 20, 26, 200]);
        overlay::draw_panel(frame, size, place(40.0, 454.0, 560.0, 8.0), [255, 255, 255, 50]);
        overlay::draw_panel(frame, size, place(40.0, 454.0, 560.0 * share, 8.0), [255, 180, 40, 255]);
        let pen = Pen {
            at: [left + 320.0 * scale, top + 424.0 * scale],
            anchor: 0.5,
            scale: scale / 2.0,
            colour: 0xFFFF_FFFF,
        };
        self.lettering.write(pen, format_args!("{caption}"));
        self.lettering.draw(frame, size);
    }
}
