//! What stays the same from frame to frame, as plain data, so that a lost device can load it again.

use crate::formats::Stowed;
use crate::formats::md2::Md2;
use crate::geometry::Vertex;
use image::{Rgba, RgbaImage, imageops};
use std::collections::HashMap;
use std::sync::Arc;

/// The most that an Intel 915 or a Radeon 9500 takes.
const LARGEST_TEXTURE: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextureId(pub(super) usize);

impl TextureId {
    pub const WHITE: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageId(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModelId(pub(super) usize);

pub struct Resources {
    pub(super) textures: Vec<Texture>,
    pub(super) pages: Vec<Arc<[Vertex]>>,
    pub(super) models: Vec<Model>,
}

impl Default for Resources {
    fn default() -> Self {
        let white = Texture::new(RgbaImage::from_pixel(1, 1, Rgba([255; 4])), TextureKind::Tiled);
        Self { textures: vec![white], pages: Vec::new(), models: Vec::new() }
    }
}

impl Resources {
    pub fn add_texture(&mut self, picture: impl Into<Stowed>, kind: TextureKind) -> TextureId {
        self.textures.push(Texture::new(picture, kind));
        TextureId(self.textures.len() - 1)
    }

    pub fn replace_texture(&mut self, texture: TextureId, picture: RgbaImage) {
        self.textures[texture.0] = Texture::new(picture, self.textures[texture.0].kind);
    }

    /// Passes each channel of every texture but the overlays through a table.
    pub fn recolour(&mut self, table: &[u8; 256]) {
        let (table, textures) = (Arc::new(*table), self.textures[1..].iter_mut());
        textures
            .filter(|texture| texture.kind != TextureKind::Overlay)
            .for_each(|texture| texture.table = Some(Arc::clone(&table)));
    }

    /// As a card holds them, with their mipmaps.
    pub fn bytes(&self) -> usize {
        let texture = |texture: &Texture| {
            4 * texture.picture.size().into_iter().product::<u32>() as usize
                * if texture.kind == TextureKind::Overlay { 3 } else { 4 }
                / 3
        };
        let model = |model: &Model| {
            size_of_val(&model.uvs[..]) + size_of_val(&model.indices[..]) + size_of_val(&model.positions[..])
        };
        let pages = self.pages.iter().map(|page| size_of_val(&page[..]));
        self.textures.iter().map(texture).chain(self.models.iter().map(model)).chain(pages).sum()
    }

    pub fn add_page(&mut self, vertices: Arc<[Vertex]>) -> PageId {
        self.pages.push(vertices);
        PageId(self.pages.len() - 1)
    }

    pub fn add_model(&mut self, model: &Md2) -> ModelId {
        self.models.push(model.into());
        ModelId(self.models.len() - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextureKind {
    /// Opaque, mipmapped and wrapped, with the frame's filter.
    Tiled,
    /// Tiled too, with holes.
    Cutout,
    /// With alpha, clamped at its edges, and always filtered linearly.
    Overlay,
}

pub struct Texture {
    /// Its sides are powers of two, as ES 2.0 can neither wrap nor mipmap any other.
    picture: Stowed,
    pub(super) kind: TextureKind,
    table: Option<Arc<[u8; 256]>>,
}

impl Texture {
    fn new(picture: impl Into<Stowed>, kind: TextureKind) -> Self {
        let mut texture = Self { picture: picture.into(), kind, table: None };
        let [width, height] = texture.picture.size().map(|side| side.next_power_of_two().min(LARGEST_TEXTURE));
        if texture.picture.size() != [width, height] {
            texture.picture = imageops::resize(&texture.unpacked(), width, height, imageops::Triangle).into();
        }
        texture
    }

    fn unpacked(&self) -> RgbaImage {
        let mut picture = self.picture.unpacked();
        match self.kind {
            TextureKind::Tiled => picture.as_chunks_mut::<4>().0.iter_mut().for_each(|pixel| pixel[3] = 255),
            TextureKind::Cutout => tint_holes(&mut picture),
            TextureKind::Overlay => {}
        }
        if let Some(table) = &self.table {
            picture
                .pixels_mut()
                .flat_map(|pixel| &mut pixel.0[..3])
                .for_each(|channel| *channel = table[usize::from(*channel)]);
        }
        picture
    }

    /// Its mipmaps, from the first that is no larger than `largest_side`. An overlay has only that one.
    pub(super) fn levels(&self, largest_side: u32) -> impl Iterator<Item = RgbaImage> {
        let fits = move |level: &RgbaImage| level.width().max(level.height()) <= largest_side;
        let next = move |level: &RgbaImage| {
            if self.kind == TextureKind::Overlay && fits(level) { None } else { halved(level) }
        };
        std::iter::successors(Some(self.unpacked()), next).filter(fits)
    }
}

/// Filtering mixes a hole's colour into its rim, so it is given the mean of the rest.
fn tint_holes(picture: &mut RgbaImage) {
    let solid = || picture.pixels().filter(|pixel| pixel[3] > 0);
    let count = solid().count().max(1) as u64;
    let [red, green, blue] =
        [0, 1, 2].map(|channel| (solid().map(|pixel| u64::from(pixel[channel])).sum::<u64>() / count) as u8);
    picture.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| *pixel = Rgba([red, green, blue, 0]));
}

fn halved(picture: &RgbaImage) -> Option<RgbaImage> {
    const ALTERNATE: u32 = 0x00FF_00FF;
    let (width, height) = picture.dimensions();
    let mean = |four: [[u8; 4]; 4]| {
        // Two channels at a time, each with room for its sum.
        let pair = |shift: u32| {
            (four.iter().map(|&texel| u32::from_le_bytes(texel) >> shift & ALTERNATE).sum::<u32>() + 0x0002_0002) >> 2
                & ALTERNATE
        };
        (pair(0) | pair(8) << 8).to_le_bytes()
    };
    let mut half = Vec::with_capacity(picture.len() / 16);
    for rows in picture.as_chunks::<4>().0.chunks(2 * width as usize) {
        let (upper, lower) = (&rows[..width as usize], &rows[rows.len() - width as usize..]);
        let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
        half.extend(squares.map(|(&[a, b], &[c, d])| mean([a, b, c, d])));
        half.extend((width == 1).then(|| mean([upper[0], upper[0], lower[0], lower[0]])));
    }
    RgbaImage::from_raw(width.div_ceil(2), height.div_ceil(2), half.into_flattened()).filter(|_| width * height > 1)
}

/// An MD2 with one vertex for each pair of position and texture coordinate. Its frames stay bytes,
/// which the draw's matrix unpacks (M5).
pub struct Model {
    pub(super) uvs: Vec<[f32; 2]>,
    pub(super) indices: Vec<u16>,
    /// Frame after frame, padded to four bytes, which old cards read faster than three.
    pub(super) positions: Vec<[u8; 4]>,
}

impl Model {
    pub(super) fn frame(&self, number: u16) -> &[[u8; 4]] {
        &self.positions[usize::from(number) * self.uvs.len()..][..self.uvs.len()]
    }
}

impl From<&Md2> for Model {
    fn from(model: &Md2) -> Self {
        let (mut corners, mut numbers) = (Vec::new(), HashMap::new());
        let number = |&corner| {
            *numbers.entry(corner).or_insert_with(|| {
                corners.push(corner);
                (corners.len() - 1) as u16
            })
        };
        let indices = model.triangles.iter().flatten().map(number).collect();
        let positions = model
            .frames
            .iter()
            .flat_map(|frame| corners.iter().map(|corner| frame.vertices[usize::from(corner.vertex)]));
        Self {
            uvs: corners.iter().map(|corner| model.uvs[usize::from(corner.uv)]).collect(),
            indices,
            positions: positions.map(|[x, y, z]| [x, y, z, 0]).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(texture: &Texture, largest_side: u32) -> Vec<(u32, u32)> {
        texture.levels(largest_side).map(|level| level.dimensions()).collect()
    }

    #[test]
    fn a_skin_becomes_a_power_of_two_and_shrinks_to_fit_the_device() {
        let skin = Texture::new(RgbaImage::new(13, 3), TextureKind::Tiled);
        assert_eq!(sizes(&skin, 2048), [(16, 4), (8, 2), (4, 1), (2, 1), (1, 1)]);
        assert_eq!(sizes(&skin, 4), [(4, 1), (2, 1), (1, 1)]);
        assert_eq!(sizes(&Texture::new(RgbaImage::new(4096, 8), TextureKind::Overlay), 64), [(64, 1)]);
    }

    #[test]
    fn d4_a_mipmap_is_the_mean_of_four_texels() {
        let picture = RgbaImage::from_fn(2, 2, |x, y| Rgba([(x * 200) as u8, (x * y * 200) as u8, 7, 0]));
        let last = Texture::new(picture, TextureKind::Tiled).levels(2).last().unwrap();
        assert_eq!(last.into_raw(), [100, 50, 7, 255]);
    }
}
