//! Rasterises the text font at a few sizes into one atlas, so that the game holds no font engine.

use ab_glyph::{Font, FontRef, ScaleFont};
use std::fmt::Write;

const SIDE: usize = 512;
/// Line heights in pixels. Larger text is scaled up from the last.
const LINES: [u8; 4] = [13, 17, 22, 40];

/// Returns the atlas's coverage bytes, and the Rust source of its glyph table.
pub fn draw() -> (Vec<u8>, String) {
    let font = FontRef::try_from_slice(dejavu::serif_condensed::bold()).expect("the crate's font is sound");
    let mut sheet = vec![0; SIDE * SIDE];
    let mut table = String::from("&[");
    let mut x = 1;
    let mut y = 1;
    let mut row = 0;
    for line in LINES {
        let cut = font.as_scaled(f32::from(line) * 0.94);
        write!(table, "Cut {{ line: {line}.0, glyphs: [").expect("a string takes any text");
        for character in (0x20..0x80).chain(0xA0..=0xFF).map(char::from) {
            let mut glyph = cut.scaled_glyph(character);
            let advance = cut.h_advance(glyph.id).round() as u8;
            glyph.position.y = (cut.ascent() + 0.5).round();
            let mut size = [0; 2];
            let mut offset = [0; 2];
            if let Some(outline) = cut.outline_glyph(glyph) {
                let bounds = outline.px_bounds();
                size = [bounds.width() as usize, bounds.height() as usize];
                offset = [bounds.min.x as i8, bounds.min.y as i8];
                if x + size[0] >= SIDE {
                    x = 1;
                    y = y + row + 1;
                    row = 0;
                }
                // Thin strokes are strengthened, or small text would be grey.
                outline.draw(|right, down, cover| {
                    sheet[(y + down as usize) * SIDE + x + right as usize] = (255.0 * cover.powf(0.75)) as u8
                });
            }
            write!(table, "Glyph {{ corner: [{x}, {y}], size: {size:?}, offset: {offset:?}, advance: {advance} }},")
                .expect("a string takes any text");
            x = x + size[0] + 1;
            row = row.max(size[1]);
        }
        table += "] },";
    }
    (sheet, table + "]")
}
