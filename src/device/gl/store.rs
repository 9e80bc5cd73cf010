//! The textures and buffers on the GPU.

use crate::device::{DeviceError, Filter, Model, Resources, Texture, TextureKind};
use glow::HasContext;

pub struct StoredTexture {
    pub name: glow::Texture,
    /// The texture's current filter. `None` for an overlay, whose filter never changes.
    pub filter: Option<Filter>,
}

pub struct StoredModel {
    /// The texture coordinates, then every frame's positions.
    pub vertices: glow::Buffer,
    pub indices: glow::Buffer,
    pub vertex_count: usize,
    slots: Vec<u16>,
    pub index_count: usize,
}

impl StoredModel {
    /// The byte offset in `vertices` at which an animation frame starts.
    pub fn offset_of(&self, frame: u16) -> usize {
        self.vertex_count * (8 + 4 * usize::from(self.slots[usize::from(frame)]))
    }
}

pub struct Store {
    pub textures: Vec<StoredTexture>,
    pub pages: Vec<glow::Buffer>,
    pub models: Vec<StoredModel>,
    pub page_indices: glow::Buffer,
    pub page_indices_revision: Option<u64>,
    pub stream: glow::Buffer,
}

impl Store {
    pub fn new(gl: &glow::Context) -> Result<Self, DeviceError> {
        Ok(Self {
            textures: Vec::new(),
            pages: Vec::new(),
            models: Vec::new(),
            page_indices: buffer(gl, glow::ELEMENT_ARRAY_BUFFER, &[0; 4])?,
            page_indices_revision: None,
            stream: buffer(gl, glow::ARRAY_BUFFER, &[0; 4])?,
        })
    }

    /// Replaces everything uploaded before. It changes which texture and buffers are bound.
    pub fn load(&mut self, gl: &glow::Context, resources: &Resources, largest_texture: u32) -> Result<(), DeviceError> {
        // SAFETY: see the note on `device::gl`.
        unsafe {
            self.textures.drain(..).for_each(|texture| gl.delete_texture(texture.name));
            let models = self.models.drain(..).flat_map(|model| [model.vertices, model.indices]);
            self.pages.drain(..).chain(models).for_each(|buffer| gl.delete_buffer(buffer));
        }
        self.page_indices_revision = None;
        for texture in &resources.textures {
            self.textures.push(store_texture(gl, texture, largest_texture)?);
        }
        for page in &resources.pages {
            self.pages.push(buffer(gl, glow::ARRAY_BUFFER, bytemuck::cast_slice(page))?);
        }
        for model in &resources.models {
            self.models.push(store_model(gl, model)?);
        }
        Ok(())
    }
}

pub fn buffer(gl: &glow::Context, target: u32, bytes: &[u8]) -> Result<glow::Buffer, DeviceError> {
    // SAFETY: see the note on `device::gl`.
    unsafe {
        let buffer = gl.create_buffer().map_err(DeviceError)?;
        gl.bind_buffer(target, Some(buffer));
        gl.buffer_data_u8_slice(target, bytes, glow::STATIC_DRAW);
        Ok(buffer)
    }
}

fn store_model(gl: &glow::Context, model: &Model) -> Result<StoredModel, DeviceError> {
    let vertices = [bytemuck::cast_slice(&model.uvs), model.positions().as_flattened()].concat();
    Ok(StoredModel {
        vertices: buffer(gl, glow::ARRAY_BUFFER, &vertices)?,
        indices: buffer(gl, glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&model.indices))?,
        vertex_count: model.uvs.len(),
        slots: model.slots.clone(),
        index_count: model.indices.len(),
    })
}

fn store_texture(gl: &glow::Context, texture: &Texture, largest_side: u32) -> Result<StoredTexture, DeviceError> {
    let name = clamped_texture(gl, glow::LINEAR)?;
    let filter = (texture.kind != TextureKind::Overlay).then_some(Filter::Nearest);
    let texture = texture.decoded();
    for (number, level) in (0..).zip(texture.levels(largest_side)) {
        let width = level.width() as i32;
        let height = level.height() as i32;
        // Rows are read in whole words.
        let (format, texels) = match width > 1 && texture.is_colourless() {
            true => (glow::LUMINANCE_ALPHA, level.pixels().flat_map(|texel| [texel[0], texel[3]]).collect()),
            false => (glow::RGBA, level.into_raw()),
        };
        let texels = glow::PixelUnpackData::Slice(Some(&texels));
        // SAFETY: see the note on `device::gl`. Each level holds exactly the texels that its size says.
        unsafe {
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                number,
                format as i32,
                width,
                height,
                0,
                format,
                glow::UNSIGNED_BYTE,
                texels,
            )
        };
    }
    if let Some(filter) = filter {
        set_wrapping(gl, glow::REPEAT);
        set_mipmapped_filter(gl, filter);
    }
    Ok(StoredTexture { name, filter })
}

/// A new texture without mipmaps, left bound.
pub fn clamped_texture(gl: &glow::Context, filter: u32) -> Result<glow::Texture, DeviceError> {
    // SAFETY: see the note on `device::gl`.
    let name = unsafe {
        let name = gl.create_texture().map_err(DeviceError)?;
        gl.bind_texture(glow::TEXTURE_2D, Some(name));
        name
    };
    set_wrapping(gl, glow::CLAMP_TO_EDGE);
    set_parameters(gl, [(glow::TEXTURE_MIN_FILTER, filter), (glow::TEXTURE_MAG_FILTER, filter)]);
    Ok(name)
}

pub fn set_mipmapped_filter(gl: &glow::Context, filter: Filter) {
    let (far, near) = match filter {
        Filter::Nearest => (glow::NEAREST_MIPMAP_NEAREST, glow::NEAREST),
        Filter::Linear => (glow::LINEAR_MIPMAP_NEAREST, glow::LINEAR),
    };
    set_parameters(gl, [(glow::TEXTURE_MIN_FILTER, far), (glow::TEXTURE_MAG_FILTER, near)]);
}

fn set_wrapping(gl: &glow::Context, mode: u32) {
    set_parameters(gl, [(glow::TEXTURE_WRAP_S, mode), (glow::TEXTURE_WRAP_T, mode)]);
}

fn set_parameters(gl: &glow::Context, parameters: [(u32, u32); 2]) {
    for (parameter, value) in parameters {
        // SAFETY: see the note on `device::gl`.
        unsafe { gl.tex_parameter_i32(glow::TEXTURE_2D, parameter, value as i32) };
    }
}
