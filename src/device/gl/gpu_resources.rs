//! The textures and buffers on the GPU.

use crate::device::{DeviceError, Model, Resources, Texture, TextureFilter, TextureKind};
use glow::HasContext;

pub struct GpuTexture {
    pub name: glow::Texture,
    /// The texture's current filter. `None` for an overlay, whose filter never changes.
    pub filter: Option<TextureFilter>,
    pub kind: TextureKind,
}

pub struct GpuModel {
    /// The texture coordinates, then every frame's positions.
    pub vertices: glow::Buffer,
    pub indices: glow::Buffer,
    pub vertex_count: usize,
    frame_slots: Vec<u16>,
    pub index_count: usize,
}

impl GpuModel {
    /// The byte offset in `vertices` at which an animation frame starts.
    pub fn frame_offset(&self, frame: u16) -> usize {
        self.vertex_count * (8 + 4 * usize::from(self.frame_slots[usize::from(frame)]))
    }
}

pub struct GpuResources {
    pub textures: Vec<GpuTexture>,
    pub pages: Vec<glow::Buffer>,
    pub models: Vec<GpuModel>,
    pub page_indices: glow::Buffer,
    pub page_indices_revision: Option<u64>,
    pub stream: glow::Buffer,
}

impl GpuResources {
    pub fn new(gl: &glow::Context) -> Result<Self, DeviceError> {
        Ok(Self {
            textures: Vec::new(),
            pages: Vec::new(),
            models: Vec::new(),
            page_indices: create_buffer(gl, glow::ELEMENT_ARRAY_BUFFER, &[0; 4])?,
            page_indices_revision: None,
            stream: create_buffer(gl, glow::ARRAY_BUFFER, &[0; 4])?,
        })
    }

    /// Replaces everything uploaded before. It changes which texture and buffers are bound.
    pub fn load(
        &mut self,
        gl: &glow::Context,
        resources: &Resources,
        max_texture_size: u32,
    ) -> Result<(), DeviceError> {
        // SAFETY: see the note on `device::gl`.
        unsafe {
            self.textures.drain(..).for_each(|texture| gl.delete_texture(texture.name));
            let models = self.models.drain(..).flat_map(|model| [model.vertices, model.indices]);
            self.pages.drain(..).chain(models).for_each(|buffer| gl.delete_buffer(buffer));
        }
        self.page_indices_revision = None;
        for texture in &resources.textures {
            self.textures.push(upload_texture(gl, texture, max_texture_size)?);
        }
        for page in &resources.pages {
            self.pages.push(create_buffer(gl, glow::ARRAY_BUFFER, bytemuck::cast_slice(page))?);
        }
        for model in &resources.models {
            self.models.push(upload_model(gl, model)?);
        }
        Ok(())
    }
}

pub fn create_buffer(gl: &glow::Context, target: u32, bytes: &[u8]) -> Result<glow::Buffer, DeviceError> {
    // SAFETY: see the note on `device::gl`.
    unsafe {
        let buffer = gl.create_buffer().map_err(DeviceError)?;
        gl.bind_buffer(target, Some(buffer));
        gl.buffer_data_u8_slice(target, bytes, glow::STATIC_DRAW);
        Ok(buffer)
    }
}

fn upload_model(gl: &glow::Context, model: &Model) -> Result<GpuModel, DeviceError> {
    let vertices = [bytemuck::cast_slice(&model.uvs), model.padded_positions().as_flattened()].concat();
    Ok(GpuModel {
        vertices: create_buffer(gl, glow::ARRAY_BUFFER, &vertices)?,
        indices: create_buffer(gl, glow::ELEMENT_ARRAY_BUFFER, bytemuck::cast_slice(&model.indices))?,
        vertex_count: model.uvs.len(),
        frame_slots: model.frame_slots.clone(),
        index_count: model.indices.len(),
    })
}

fn upload_texture(gl: &glow::Context, texture: &Texture, max_side: u32) -> Result<GpuTexture, DeviceError> {
    let name = create_clamped_texture(gl, glow::LINEAR)?;
    let filter = (texture.kind != TextureKind::Overlay).then_some(TextureFilter::Nearest);
    let texture = texture.decoded();
    for (index, level) in (0..).zip(texture.mip_levels(max_side)) {
        let width = level.width() as i32;
        let height = level.height() as i32;
        // Rows are read in whole words.
        let (format, texels) = match width > 1 && texture.is_greyscale() {
            true => (glow::LUMINANCE_ALPHA, level.pixels().flat_map(|texel| [texel[0], texel[3]]).collect()),
            false => (glow::RGBA, level.into_raw()),
        };
        let texels = glow::PixelUnpackData::Slice(Some(&texels));
        // SAFETY: see the note on `device::gl`. Each level holds exactly the texels that its size says.
        unsafe {
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                index,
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
    Ok(GpuTexture { name, filter, kind: texture.kind })
}

/// A new texture without mipmaps, left bound.
pub fn create_clamped_texture(gl: &glow::Context, filter: u32) -> Result<glow::Texture, DeviceError> {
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

pub fn set_mipmapped_filter(gl: &glow::Context, filter: TextureFilter) {
    let (min_filter, mag_filter) = match filter {
        TextureFilter::Nearest => (glow::NEAREST_MIPMAP_NEAREST, glow::NEAREST),
        TextureFilter::Linear => (glow::LINEAR_MIPMAP_NEAREST, glow::LINEAR),
    };
    set_parameters(gl, [(glow::TEXTURE_MIN_FILTER, min_filter), (glow::TEXTURE_MAG_FILTER, mag_filter)]);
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
