//! The loading screen: the title image, with a bar that fills while a level is compiled.

use super::lcd_text::{LcdPen, LcdText};
use super::overlay::{self, Rect, WHITE};
use crate::content::Vfs;
use crate::device::{DrawState, Frame, Resources, Size, TextureId, TextureKind};
use anyhow::Result;

pub struct LoadingView {
    title: TextureId,
    lcd_text: LcdText,
}

impl LoadingView {
    pub fn load(vfs: &Vfs, resources: &mut Resources) -> Result<Self> {
        let title = resources.add_texture(vfs.image("title")?, TextureKind::Overlay);
        Ok(Self { title, lcd_text: LcdText::load(vfs, resources)? })
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size, caption: &str, progress: f32) {
        frame.clear();
        let scale = overlay::scale(size);
        let [left, top] = [(size.width as f32 - 640.0 * scale) / 2.0, (size.height as f32 - 480.0 * scale) / 2.0];
        let rect = |x: f32, y: f32, width: f32, height: f32| {
            Rect::new([left + x * scale, top + y * scale], [width * scale, height * scale])
        };
        let image_state = DrawState { blended: false, ..DrawState::overlay(self.title) };
        frame.push_quads(
            [rect(0.0, 0.0, 640.0, 480.0).quad(Rect::UNIT, WHITE)],
            overlay::pixels_to_clip(size),
            image_state,
        );
        overlay::draw_panel(frame, size, rect(0.0, 410.0, 640.0, 70.0), [16, 20, 26, 200]);
        overlay::draw_panel(frame, size, rect(40.0, 454.0, 560.0, 8.0), [255, 255, 255, 50]);
        overlay::draw_panel(frame, size, rect(40.0, 454.0, 560.0 * progress, 8.0), [255, 180, 40, 255]);
        let pen = LcdPen {
            position: [left + 320.0 * scale, top + 424.0 * scale],
            anchor: 0.5,
            scale: scale / 2.0,
            colour: 0xFFFF_FFFF,
        };
        self.lcd_text.write(pen, caption);
        self.lcd_text.draw(frame, size);
    }
}
