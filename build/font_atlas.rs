//! Rasterises the text font at a few sizes into one atlas, so that the game holds no font engine.

use ab_glyph::{Font, FontRef, ScaleFont};
use std::cmp::Reverse;
use std::collections::HashMap;

const ATLAS_SIZE: usize = 512;
/// Line heights in pixels. Larger text is scaled up from the last.
const LINE_HEIGHTS: [u8; 4] = [13, 17, 22, 40];
/// What French, Polish, Czech and Ukrainian need beyond Latin-1 and the Russian alphabet. The atlas has room for few more.
const MORE_LETTERS: &str = "ŒœŸĄąĆćĘęŁłŃńŚśŹźŻżČčĎďĚěŇňŘřŠšŤťŮůŽžЁёҐґЄєІіЇї";

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Bitmap {
    size: [usize; 2],
    coverage: Vec<u8>,
}

struct Glyph {
    character: char,
    bitmap: Bitmap,
    offset: [i8; 2],
    advance: u8,
}

/// The glyphs are in the order of their characters.
fn glyphs_at(font: &FontRef, line_height: u8) -> Vec<Glyph> {
    let scaled = font.as_scaled(f32::from(line_height) * 0.94);
    let mut characters: Vec<_> =
        (' '..='~').chain('\u{A0}'..='ÿ').chain('А'..='я').chain(MORE_LETTERS.chars()).collect();
    characters.sort_unstable();
    let rasterise = |character| {
        let mut outline = scaled.scaled_glyph(character);
        let advance = scaled.h_advance(outline.id).round() as u8;
        let mut glyph = Glyph { character, bitmap: Bitmap::default(), offset: [0; 2], advance };
        outline.position.y = (scaled.ascent() + 0.5).round();
        if let Some(outline) = scaled.outline_glyph(outline) {
            let bounds = outline.px_bounds();
            let size = [bounds.width() as usize, bounds.height() as usize];
            glyph.offset = [bounds.min.x as i8, bounds.min.y as i8];
            glyph.bitmap = Bitmap { size, coverage: vec![0; size[0] * size[1]] };
            // Thin strokes are strengthened, or small text would be grey.
            outline.draw(|right, down, coverage| {
                glyph.bitmap.coverage[down as usize * size[0] + right as usize] = (255.0 * coverage.powf(0.75)) as u8
            });
        }
        glyph
    };
    characters.into_iter().map(rasterise).collect()
}

/// Lays each distinct bitmap into rows, the tallest first. Returns the atlas, and each bitmap's corner.
fn pack(mut bitmaps: Vec<&Bitmap>) -> (Vec<u8>, HashMap<&Bitmap, [usize; 2]>) {
    bitmaps.sort_by_key(|bitmap| Reverse(bitmap.size[1]));
    let mut atlas = vec![0; ATLAS_SIZE * ATLAS_SIZE];
    let mut corners = HashMap::new();
    let [mut x, mut y, mut row_height] = [1, 1, 0];
    for bitmap in bitmaps {
        corners.entry(bitmap).or_insert_with(|| {
            let [width, height] = bitmap.size;
            if x + width >= ATLAS_SIZE {
                [x, y, row_height] = [1, y + row_height + 1, 0];
            }
            assert!(y + height < ATLAS_SIZE, "the font's atlas is full");
            for (down, row) in bitmap.coverage.chunks(width.max(1)).enumerate() {
                atlas[(y + down) * ATLAS_SIZE + x..][..width].copy_from_slice(row);
            }
            row_height = row_height.max(height);
            x += width + 1;
            [x - width - 1, y]
        });
    }
    (atlas, corners)
}

/// Returns the atlas's coverage bytes, and the Rust source of its glyph table.
pub fn rasterise() -> (Vec<u8>, String) {
    let font = FontRef::try_from_slice(dejavu::serif_condensed::bold()).expect("the crate's font is sound");
    let sizes = LINE_HEIGHTS.map(|line_height| (line_height, glyphs_at(&font, line_height)));
    let (atlas, corners) = pack(sizes.iter().flat_map(|(_, glyphs)| glyphs).map(|glyph| &glyph.bitmap).collect());
    let glyph_source = |Glyph { character, bitmap, offset, advance }: &Glyph| {
        let (corner, size) = (corners[bitmap], bitmap.size);
        format!(
            "Glyph {{ character: {character:?}, corner: {corner:?}, size: {size:?}, offset: {offset:?}, advance: {advance} }},"
        )
    };
    let font_source = |(line_height, glyphs): &(u8, Vec<Glyph>)| {
        let glyphs: String = glyphs.iter().map(glyph_source).collect();
        format!("BakedFont {{ line_height: {line_height}.0, glyphs: &[{glyphs}] }},")
    };
    (atlas, format!("&[{}]", sizes.iter().map(font_source).collect::<String>()))
}
