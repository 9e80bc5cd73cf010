//! Rasterises the text font at a few sizes into one atlas, so that the game holds no font engine.

use ab_glyph::{Font, FontRef, ScaleFont};
use std::fmt::Write;

const ATLAS_SIZE: usize = 512;
/// Line heights in pixels. Larger text is scaled up from the last.
const LINE_HEIGHTS: [u8; 4] = [13, 17, 22, 40];

/// Returns the atlas's coverage bytes, and the Rust source of its glyph table.
pub fn rasterise() -> (Vec<u8>, String) {
    let font = FontRef::try_from_slice(dejavu::serif_condensed::bold()).expect("the crate's font is sound");
    let mut atlas = vec![0; ATLAS_SIZE * ATLAS_SIZE];
    let mut table = String::from("&[");
    let mut x = 1;
    let mut y = 1;
    let mut row_height = 0;
    for line in LINE_HEIGHTS {
        let scaled = font.as_scaled(f32::from(line) * 0.94);
        write!(table, "BakedFont {{ line_height: {line}.0, glyphs: [").expect("a string takes any text");
        for character in (0x20..0x80).chain(0xA0..=0xFF).map(char::from) {
            let mut glyph = scaled.scaled_glyph(character);
            let advance = scaled.h_advance(glyph.id).round() as u8;
            glyph.position.y = (scaled.ascent() + 0.5).round();
            let mut size = [0; 2];
            let mut offset = [0; 2];
            if let Some(outline) = scaled.outline_glyph(glyph) {
                let bounds = outline.px_bounds();
                size = [bounds.width() as usize, bounds.height() as usize];
                offset = [bounds.min.x as i8, bounds.min.y as i8];
                if x + size[0] >= ATLAS_SIZE {
                    x = 1;
                    y = y + row_height + 1;
                    row_height = 0;
                }
                // Thin strokes are strengthened, or small text would be grey.
                outline.draw(|right, down, coverage| {
                    atlas[(y + down as usize) * ATLAS_SIZE + x + right as usize] = (255.0 * coverage.powf(0.75)) as u8
                });
            }
            write!(table, "Glyph {{ corner: [{x}, {y}], size: {size:?}, offset: {offset:?}, advance: {advance} }},")
                .expect("a string takes any text");
            x = x + size[0] + 1;
            row_height = row_height.max(size[1]);
        }
        table += "] },";
    }
    (atlas, table + "]")
}
