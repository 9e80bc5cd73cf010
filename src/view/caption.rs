//! Renders captions to go under images, outside any game.

use super::overlay::{INK, PAPER};
use super::typeface::{Style, Typeface};
use crate::device::soft::SoftDevice;
use crate::device::{Device, DeviceError, Frame, Layout, PixelFormat, Resources, Size};
use image::RgbImage;

const TEXT_SIZE: f32 = 16.0;
const LINES: usize = 3;
const MARGIN: f32 = 6.0;

/// Returns one strip, `width` pixels wide, for each text.
pub fn captions(width: u32, texts: &[String]) -> Result<Vec<RgbImage>, DeviceError> {
    let mut resources = Resources::default();
    let mut device = SoftDevice::new(PixelFormat::X8R8G8B8, 1);
    let mut typeface = Typeface::load(&mut resources);
    let line = Typeface::line_height(TEXT_SIZE);
    let size = Size::new(width, (LINES as f32 * line + 2.0 * MARGIN) as u32);
    device.load(&resources).and_then(|()| device.set_layout(Layout::unscaled(size)))?;
    let strip = |text: &String| {
        let mut frame = Frame { background: [INK[0], INK[1], INK[2]], ..Frame::default() };
        for (row, words) in Typeface::lines(TEXT_SIZE, width as f32 - 2.0 * MARGIN, text).take(LINES).enumerate() {
            let style = Style { size: TEXT_SIZE, anchor: 0.0, colour: PAPER };
            typeface.write([MARGIN, MARGIN + row as f32 * line], style, words);
        }
        typeface.draw(&mut frame, size);
        device.draw(&frame, &resources).map(|()| device.read_back())
    };
    texts.iter().map(strip).collect()
}
