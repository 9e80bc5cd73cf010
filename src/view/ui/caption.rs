//! Renders captions to go under images, outside any game.

use super::font_atlas::{FontAtlas, TextStyle};
use super::overlay::{NEAR_BLACK, OFF_WHITE};
use crate::device::soft::SoftDevice;
use crate::device::{Device, DeviceError, Frame, PixelFormat, Resources, Size, SurfaceLayout};
use image::RgbImage;

const TEXT_SIZE: f32 = 16.0;
const MAX_LINES: usize = 3;
const MARGIN: f32 = 6.0;

/// Returns one strip, `width` pixels wide, for each text.
pub fn render_captions(width: u32, texts: &[String]) -> Result<Vec<RgbImage>, DeviceError> {
    let mut resources = Resources::default();
    let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
    let mut font = FontAtlas::load(&mut resources);
    let line_height = FontAtlas::line_height(TEXT_SIZE);
    let size = Size::new(width, (MAX_LINES as f32 * line_height + 2.0 * MARGIN) as u32);
    device.load(&resources).and_then(|()| device.set_layout(SurfaceLayout::unscaled(size)))?;
    let strip = |text: &String| {
        let mut frame = Frame { background: [NEAR_BLACK[0], NEAR_BLACK[1], NEAR_BLACK[2]], ..Frame::default() };
        for (row, line) in FontAtlas::wrap(TEXT_SIZE, width as f32 - 2.0 * MARGIN, text).take(MAX_LINES).enumerate() {
            let style = TextStyle { size: TEXT_SIZE, anchor: 0.0, colour: OFF_WHITE };
            font.write([MARGIN, MARGIN + row as f32 * line_height], style, line);
        }
        font.draw(&mut frame, size);
        device.draw(&frame, &resources).map(|()| device.read_back())
    };
    texts.iter().map(strip).collect()
}
