//! Running text, in a proportional font that the build has baked into an atlas at a few sizes.

use super::overlay::{self, Rect};
use crate::device::{DrawState, Frame, Resources, Size, TextureId, TextureKind};
use crate::formats::PackedImage;
use crate::geometry::Vertex;
use std::fmt::{self, Write};

/// A glyph's rectangle and metrics, in pixels of the atlas.
struct Glyph {
    character: char,
    corner: [u16; 2],
    size: [u8; 2],
    /// The glyph's offset from the pen, which is at the top of the line.
    offset: [i8; 2],
    advance: u8,
}

/// The font at one size. Its glyphs are in the order of their characters, and start with all of ASCII's.
struct BakedFont {
    line_height: f32,
    glyphs: &'static [Glyph],
}

const MAX_WRAPPED_LINES: usize = 24;
const ATLAS_SIZE: u32 = 512;
static DEFLATED_ATLAS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font_atlas.deflated"));
/// The baked sizes, from the smallest.
static BAKED_FONTS: &[BakedFont] = include!(concat!(env!("OUT_DIR"), "/font_atlas.rs"));

#[derive(Clone, Copy)]
pub struct TextStyle {
    /// The height of a line, in pixels. Text snaps to a baked size that is near, to stay sharp.
    pub size: f32,
    /// The alignment: 0 for the left end, 0.5 for the middle, 1 for the right end.
    pub anchor: f32,
    pub colour: [u8; 4],
}

/// Gathers a frame's text, to draw it all at once.
#[derive(Clone)]
pub struct FontAtlas {
    atlas: TextureId,
    text: String,
    quads: Vec<[Vertex; 4]>,
}

impl BakedFont {
    /// The baked font to use for a size, and the factor to scale it by.
    fn for_size(size: f32) -> (&'static Self, f32) {
        let baked = BAKED_FONTS
            .iter()
            .find(|baked| size < 1.2 * baked.line_height)
            .unwrap_or(&BAKED_FONTS[BAKED_FONTS.len() - 1]);
        let is_near = (0.88..1.2).contains(&(size / baked.line_height)) || size < BAKED_FONTS[0].line_height;
        (baked, if is_near { 1.0 } else { size / baked.line_height })
    }

    fn glyph(&self, character: char) -> &Glyph {
        match u32::from(character) {
            code @ 0x20..0x7F => &self.glyphs[code as usize - 0x20],
            0x2018 | 0x2019 => self.glyph('\''),
            0x201C..=0x201E => self.glyph('"'),
            0x2010..=0x2015 | 0x2212 => self.glyph('-'),
            0x2026 => self.glyph('.'),
            _ => match self.glyphs.binary_search_by_key(&character, |glyph| glyph.character) {
                Ok(index) => &self.glyphs[index],
                Err(_) => self.glyph(if character.is_whitespace() { ' ' } else { '?' }),
            },
        }
    }
}

/// Adds up the width of what is written to it.
struct WidthMeasure {
    baked: &'static BakedFont,
    scale: f32,
    width: f32,
}

impl Write for WidthMeasure {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            self.width += f32::from(self.baked.glyph(character).advance) * self.scale;
        }
        Ok(())
    }
}

impl FontAtlas {
    pub fn load(resources: &mut Resources) -> Self {
        let coverage = fdeflate::decompress_to_vec(DEFLATED_ATLAS).expect("the build deflated it");
        let palette = std::array::from_fn(|alpha| [255, 255, 255, alpha as u8]);
        let atlas = PackedImage::Indexed { size: [ATLAS_SIZE; 2], palette: palette.into(), indices: coverage.into() };
        Self {
            atlas: resources.add_texture(atlas, TextureKind::Overlay),
            text: String::with_capacity(128),
            quads: Vec::with_capacity(512),
        }
    }

    pub fn line_height(size: f32) -> f32 {
        let (baked, scale) = BakedFont::for_size(size);
        (baked.line_height * scale).round()
    }

    pub fn width(size: f32, text: impl fmt::Display) -> f32 {
        let (baked, scale) = BakedFont::for_size(size);
        let mut measure = WidthMeasure { baked, scale, width: 0.0 };
        write!(measure, "{text}").expect("measuring cannot fail");
        measure.width
    }

    /// Whether a character is drawn as itself or as its plain form, and not as a question mark.
    #[cfg(test)]
    pub fn has_glyph(character: char) -> bool {
        character == '?' || !std::ptr::eq(BAKED_FONTS[0].glyph(character), BAKED_FONTS[0].glyph('?'))
    }

    /// Breaks a level's message into lines. There, and not in a path, a backslash and an `n` stand for a line's end.
    pub fn wrap_message(size: f32, width: f32, text: &str) -> impl Iterator<Item = &str> {
        text.split("\\n").flat_map(move |part| Self::wrap(size, width, part)).take(MAX_WRAPPED_LINES)
    }

    /// Breaks a text into lines, at spaces.
    pub fn wrap(size: f32, width: f32, text: &str) -> impl Iterator<Item = &str> {
        const MAX_LINE_BYTES: usize = 1024;
        let lines = text.lines().flat_map(move |mut rest| {
            std::iter::from_fn(move || {
                rest = Some(rest.trim_start()).filter(|rest| !rest.is_empty())?;
                let fits = |&end: &usize| end <= MAX_LINE_BYTES && Self::width(size, &rest[..end]) <= width;
                let spaces = rest.match_indices(' ').map(|(offset, _)| offset).chain([rest.len()]);
                let letters = || rest.char_indices().map(|(offset, letter)| offset + letter.len_utf8());
                let end = spaces
                    .take_while(fits)
                    .last()
                    .or_else(|| letters().take_while(fits).last())
                    .or_else(|| letters().next())?;
                let line;
                (line, rest) = rest.split_at(end);
                Some(line)
            })
        });
        lines.take(MAX_WRAPPED_LINES)
    }

    /// `position` is the top of the line, at the point along it that the style's anchor names.
    pub fn write(&mut self, position: [f32; 2], style: TextStyle, text: impl fmt::Display) {
        self.text.clear();
        write!(self.text, "{text}").expect("a string takes any text");
        let (baked, scale) = BakedFont::for_size(style.size);
        let left = (position[0] - Self::width(style.size, &self.text) * style.anchor).round();
        // A shadow keeps the text readable against white fog and dark stone alike.
        for (shift, colour) in
            [((style.size / 20.0).round().max(1.0), [0, 0, 0, style.colour[3] / 5 * 4]), (0.0, style.colour)]
        {
            let mut pen = [left + shift, position[1].round() + shift];
            for Glyph { corner, size, offset, advance, .. } in self.text.chars().map(|character| baked.glyph(character))
            {
                let rect = Rect::new(
                    [0, 1].map(|axis| pen[axis] + f32::from(offset[axis]) * scale),
                    size.map(|side| f32::from(side) * scale),
                );
                let uv = Rect::new(
                    corner.map(|along| f32::from(along) / ATLAS_SIZE as f32),
                    size.map(|side| f32::from(side) / ATLAS_SIZE as f32),
                );
                self.quads.extend((size[0] > 0).then(|| rect.quad(uv, colour)));
                pen[0] += f32::from(*advance) * scale;
            }
        }
    }

    /// Writes a message as `wrap_message` breaks it, and returns the top of the line that would follow.
    pub fn write_message(&mut self, [x, mut y]: [f32; 2], style: TextStyle, width: f32, text: &str) -> f32 {
        for line in Self::wrap_message(style.size, width, text) {
            self.write([x, y], style, line);
            y += Self::line_height(style.size);
        }
        y
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size) {
        let state = self.state();
        frame.push_quads(self.quads.drain(..), overlay::pixels_to_clip(size), state);
    }

    pub fn state(&self) -> DrawState {
        DrawState::overlay(self.atlas)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_breaks_at_spaces_and_a_word_that_is_too_long_is_cut() {
        let width = FontAtlas::width(16.0, "la niebla ");
        let lines: Vec<_> = FontAtlas::wrap_message(16.0, width, "la niebla subió\\nya ññññññññññ").collect();
        assert_eq!(lines[..3], ["la niebla", "subió", "ya"]);
        assert!(lines.len() > 4 && lines[3..].concat() == "ññññññññññ", "{lines:?}");
    }

    #[test]
    fn a_windows_path_stays_whole() {
        let path = r"C:\Users\nuria\AppData\Roaming\niebla\data\screenshots\1.png";
        assert_eq!(FontAtlas::wrap(16.0, 1000.0, path).collect::<Vec<_>>(), [path]);
    }
}
