//! Translucent text in the LCD font (D9).

use super::overlay::{self, Rect};
use crate::content::Vfs;
use crate::device::{DrawState, Frame, Resources, Size, TextureId, TextureKind};
use crate::geometry::Vertex;
use anyhow::Result;
use std::fmt::{self, Write};

/// The atlas has 16 cells to a row: U+0020 to U+007F, then U+00A0 to U+00FF. These three sizes are in its pixels.
const ATLAS_SIZE: f32 = 512.0;
const CELL_SIZE: [f32; 2] = [32.0, 40.0];
const ADVANCE: f32 = 24.0;

#[derive(Clone, Copy)]
pub struct LcdPen {
    /// Where the line's top is, and the point along it that `anchor` names.
    pub position: [f32; 2],
    /// The point of the line that lies at `position`: 0 for the left end, 0.5 for the middle, 1 for the right end.
    pub anchor: f32,
    /// At a scale of 1, the font is 32 pixels.
    pub scale: f32,
    /// The colour as 0xAARRGGBB.
    pub colour: u32,
}

impl LcdPen {
    pub fn line_height(scale: f32) -> f32 {
        CELL_SIZE[1] * scale
    }

    pub fn advance(scale: f32) -> f32 {
        ADVANCE * scale
    }
}

/// Gathers a frame's text, to draw it all at once.
pub struct LcdText {
    atlas: TextureId,
    text: String,
    quads: Vec<[Vertex; 4]>,
}

impl LcdText {
    pub fn load(vfs: &Vfs, resources: &mut Resources) -> Result<Self> {
        let atlas = resources.add_texture(vfs.image("hud/lcd")?, TextureKind::Overlay);
        Ok(Self { atlas, text: String::with_capacity(128), quads: Vec::with_capacity(256) })
    }

    pub fn write(&mut self, pen: LcdPen, text: impl fmt::Display) {
        self.text.clear();
        write!(self.text, "{text}").expect("a string takes any text");
        let [alpha, red, green, blue] = pen.colour.to_be_bytes();
        let width = self.text.chars().count() as f32 * ADVANCE * pen.scale;
        let left = (pen.position[0] - width * pen.anchor - (CELL_SIZE[0] - ADVANCE) / 2.0 * pen.scale).round();
        // A shadow keeps the text readable against white fog and dark stone alike.
        for (offset, colour) in
            [((2.0 * pen.scale).round().max(1.0), [0, 0, 0, alpha / 4 * 3]), (0.0, [red, green, blue, alpha])]
        {
            for (column, character) in self.text.chars().enumerate().filter(|&(_, character)| character != ' ') {
                let corner = [left + column as f32 * ADVANCE * pen.scale + offset, pen.position[1].round() + offset];
                self.quads
                    .push(Rect::new(corner, CELL_SIZE.map(|side| side * pen.scale)).quad(glyph_uv(character), colour));
            }
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, size: Size) {
        let state = self.state();
        frame.push_quads(self.quads.drain(..), overlay::pixels_to_clip(size), state);
    }

    pub fn state(&self) -> DrawState {
        DrawState::overlay(self.atlas)
    }
}

fn glyph_uv(character: char) -> Rect {
    let index = match u32::from(character) {
        code @ 0x20..0x80 => code - 0x20,
        code @ 0xA0..0x100 => code - 0x40,
        _ => return glyph_uv('?'),
    };
    let size = CELL_SIZE.map(|side| side / ATLAS_SIZE);
    Rect::new([(index % 16) as f32 * size[0], (index / 16) as f32 * size[1]], size)
}
