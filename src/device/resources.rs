//! Textures, vertex pages and models, kept as plain data so that a lost device can load them again.

use super::{Model, Texture, TextureKind};
use crate::formats::PackedImage;
use crate::formats::md2::Md2;
use crate::geometry::Vertex;
use image::{Rgba, RgbaImage};
use std::sync::Arc;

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
    pub fn add_texture(&mut self, image: impl Into<PackedImage>, kind: TextureKind) -> TextureId {
        self.textures.push(Texture::new(image, kind));
        TextureId(self.textures.len() - 1)
    }

    pub fn replace_texture(&mut self, texture: TextureId, image: RgbaImage) {
        self.textures[texture.0] = Texture::new(image, self.textures[texture.0].kind);
    }

    /// Passes each channel of every texture but the overlays through a table.
    pub fn apply_colour_table(&mut self, table: &[u8; 256]) {
        let table = Arc::new(*table);
        let textures = self.textures[1..].iter_mut();
        textures
            .filter(|texture| texture.kind != TextureKind::Overlay)
            .for_each(|texture| texture.colour_table = Some(Arc::clone(&table)));
    }

    /// The size of all the resources on a GPU, mipmaps included.
    pub fn gpu_bytes(&self) -> usize {
        let pages = self.pages.iter().map(|page| size_of_val(&page[..]));
        self.textures.iter().map(Texture::gpu_bytes).chain(self.models.iter().map(Model::gpu_bytes)).chain(pages).sum()
    }

    pub fn add_page(&mut self, vertices: Arc<[Vertex]>) -> PageId {
        self.pages.push(vertices);
        PageId(self.pages.len() - 1)
    }

    /// Keeps only the frames that will be drawn, to spare GPU memory.
    pub fn add_model(&mut self, model: &Md2, is_drawn: impl Fn(u16) -> bool) -> ModelId {
        self.models.push(Model::new(model, is_drawn));
        ModelId(self.models.len() - 1)
    }
}
