//! Submits a frame's draws to GL, setting only the state that differs from the last draw's.

use super::gpu_resources::{self, GpuModel, GpuResources};
use super::program::{
    self, COLOUR, NEXT_POSITION, POSITION, Program, ShaderFeatures, TexelAlpha, UV, normalise_channel,
};
use super::{Dialect, Driver};
use crate::device::flashlight::FlashlightParams;
use crate::device::{DepthMode, DeviceError, Draw, DrawState, Frame, Geometry, Size, TextureId, TextureKind, Viewport};
use crate::geometry::{Mat4, Vertex};
use cgmath::SquareMatrix;
use glow::HasContext;
use std::mem::offset_of;
use std::ops::Range;

/// The value that a piece of GL state was last set to, or `None` if that is unknown.
struct CachedGlState<T>(Option<T>);

impl<T> Default for CachedGlState<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Copy + PartialEq> CachedGlState<T> {
    /// Stores the value, and returns whether it changed, in which case the caller must set it in GL.
    fn update(&mut self, value: T) -> bool {
        self.0.replace(value) != Some(value)
    }
}

#[derive(Default)]
struct BindingCache {
    texture: CachedGlState<glow::Texture>,
    vertices: CachedGlState<glow::Buffer>,
    indices: CachedGlState<glow::Buffer>,
    /// The buffer that the attributes point into, and the vertex in it that they start at.
    attributes: CachedGlState<(glow::Buffer, u32)>,
    /// The buffer and byte offset of the model frame that the position attribute points at.
    positions: CachedGlState<(glow::Buffer, usize)>,
    next_positions: CachedGlState<(glow::Buffer, usize)>,
}

#[derive(Default)]
struct StateCache {
    viewport: CachedGlState<([u32; 2], Size)>,
    background: CachedGlState<[u8; 3]>,
    dither: CachedGlState<bool>,
    program: CachedGlState<usize>,
    blend: CachedGlState<bool>,
    depth_test: CachedGlState<bool>,
    depth_write: CachedGlState<bool>,
    depth_range: CachedGlState<[f32; 2]>,
    vertex_colours: CachedGlState<bool>,
    morphing: CachedGlState<bool>,
}

pub struct Pipeline {
    dialect: Dialect,
    glsl_version: u32,
    /// One program for each variant, linked on first use.
    programs: [Option<Program>; program::VARIANT_COUNT],
    framebuffer: Option<glow::Framebuffer>,
    bindings: BindingCache,
    cache: StateCache,
}

impl Pipeline {
    pub fn new(gl: &glow::Context, driver: &Driver) -> Result<Self, DeviceError> {
        let dialect = driver.dialect;
        let glsl_version = driver.glsl_version();
        let mut programs = [const { None }; program::VARIANT_COUNT];
        programs[0] = Some(Program::link(gl, dialect, glsl_version, 0)?);
        // SAFETY: see the note on `device::gl`.
        unsafe {
            gl.enable(glow::CULL_FACE);
            gl.front_face(glow::CW);
            gl.depth_func(glow::LEQUAL);
            // Alpha stays 1, or a compositor would show the desktop through the window.
            gl.blend_func_separate(glow::SRC_ALPHA, glow::ONE_MINUS_SRC_ALPHA, glow::ONE, glow::ONE_MINUS_SRC_ALPHA);
            gl.enable_vertex_attrib_array(POSITION);
            gl.enable_vertex_attrib_array(UV);
        }
        Ok(Self {
            dialect,
            glsl_version,
            programs,
            framebuffer: None,
            bindings: BindingCache::default(),
            cache: StateCache::default(),
        })
    }

    pub fn link(&mut self, gl: &glow::Context, variant: usize) -> Result<(), DeviceError> {
        if self.programs[variant].is_none() {
            self.programs[variant] = Some(Program::link(gl, self.dialect, self.glsl_version, variant)?);
        }
        Ok(())
    }

    /// Call this after creating textures or buffers, which changes what is bound.
    pub fn invalidate_bindings(&mut self) {
        self.bindings = BindingCache::default();
    }

    /// Draws into this part of a framebuffer from now on. `None` is the window's.
    pub fn set_target(
        &mut self,
        gl: &glow::Context,
        framebuffer: Option<glow::Framebuffer>,
        corner: [u32; 2],
        size: Size,
    ) {
        // SAFETY: see the note on `device::gl`. Without framebuffer objects, it is always `None`.
        unsafe {
            if std::mem::replace(&mut self.framebuffer, framebuffer) != framebuffer {
                gl.bind_framebuffer(glow::FRAMEBUFFER, framebuffer);
            }
            if self.cache.viewport.update((corner, size)) {
                gl.viewport(corner[0] as i32, corner[1] as i32, size.width as i32, size.height as i32);
            }
        }
    }

    pub fn draw_frame(&mut self, gl: &glow::Context, gpu: &mut GpuResources, frame: &Frame) -> Result<(), DeviceError> {
        set_capability(gl, &mut self.cache.dither, glow::DITHER, frame.dither);
        if frame.viewports.is_empty() {
            self.clear(gl, frame.background);
        }
        // SAFETY: see the note on `device::gl`.
        unsafe {
            if gpu.page_indices_revision.replace(frame.indices_revision) != Some(frame.indices_revision)
                && !frame.indices.is_empty()
            {
                self.bind_indices(gl, gpu.page_indices);
                gl.buffer_data_u8_slice(
                    glow::ELEMENT_ARRAY_BUFFER,
                    bytemuck::cast_slice(&frame.indices),
                    glow::DYNAMIC_DRAW,
                );
            }
            if !frame.stream.is_empty() {
                self.bind_vertices(gl, gpu.stream);
                gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, bytemuck::cast_slice(&frame.stream), glow::STREAM_DRAW);
            }
        }
        let flashlight = frame.flashlight.map(FlashlightParams::from);
        let mist = frame.mist_params();
        for draw in &frame.draws {
            let texture = &mut gpu.textures[draw.state.texture.0];
            self.bind_texture(gl, texture.name);
            if texture.filter.is_some_and(|filter| filter != frame.filter) {
                texture.filter = Some(frame.filter);
                gpu_resources::set_mipmapped_filter(gl, frame.filter);
            }
            let features = ShaderFeatures {
                fog: frame.fog.filter(|_| draw.state.fogged),
                mist: mist.as_ref().filter(|_| draw.state.fogged),
                is_sky: draw.state.is_sky,
                texel_alpha: match texture.kind {
                    TextureKind::Glowing => TexelAlpha::Glow,
                    _ if draw.state.cut_out => TexelAlpha::CutOut,
                    _ => TexelAlpha::Opacity,
                },
                flashlight: flashlight.filter(|_| draw.state.fogged && !draw.state.is_sky),
                morph_weights: if let Geometry::Morph { weights, .. } = draw.geometry { Some(weights) } else { None },
            };
            self.link(gl, features.variant())?;
            self.set_state(gl, &draw.state, &draw.transform, &features);
            self.submit(gl, gpu, draw);
        }
        Ok(())
    }

    /// Draws the parts of a split screen, on a target of this size.
    pub fn draw_viewports(
        &mut self,
        gl: &glow::Context,
        gpu: &mut GpuResources,
        viewports: &[Viewport],
        target_size: Size,
    ) -> Result<(), DeviceError> {
        self.clear(gl, [0; 3]);
        // SAFETY: see the note on `device::gl`.
        unsafe { gl.enable(glow::SCISSOR_TEST) };
        let drawn = viewports.iter().try_for_each(|&Viewport { corner: [left, top], size, ref frame }| {
            let bottom = target_size.height - top - size.height;
            self.set_target(gl, self.framebuffer, [left, bottom], size);
            // SAFETY: see the note on `device::gl`.
            unsafe { gl.scissor(left as i32, bottom as i32, size.width as i32, size.height as i32) };
            // Each frame counts the revisions of its own indices.
            gpu.page_indices_revision = None;
            self.draw_frame(gl, gpu, frame)
        });
        gpu.page_indices_revision = None;
        // SAFETY: see the note on `device::gl`.
        unsafe { gl.disable(glow::SCISSOR_TEST) };
        self.set_target(gl, self.framebuffer, [0, 0], target_size);
        drawn
    }

    /// Fills the viewport with a texture, through six vertices.
    pub fn blit(&mut self, gl: &glow::Context, texture: glow::Texture, quad: glow::Buffer) {
        self.clear(gl, [0; 3]);
        self.bind_texture(gl, texture);
        self.set_state(
            gl,
            &DrawState { blended: false, ..DrawState::overlay(TextureId::WHITE) },
            &Mat4::identity(),
            &ShaderFeatures::default(),
        );
        self.set_vertex_attributes(gl, quad, 0);
        // SAFETY: see the note on `device::gl`.
        unsafe { gl.draw_arrays(glow::TRIANGLES, 0, 6) };
    }

    /// Clears everything, which spares a tiling GPU from loading the last frame.
    fn clear(&mut self, gl: &glow::Context, colour: [u8; 3]) {
        // SAFETY: see the note on `device::gl`.
        unsafe {
            if self.cache.background.update(colour) {
                gl.clear_color(
                    normalise_channel(colour[0]),
                    normalise_channel(colour[1]),
                    normalise_channel(colour[2]),
                    1.0,
                );
            }
            if self.cache.depth_write.update(true) {
                gl.depth_mask(true);
            }
            gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
        }
    }

    fn set_state(&mut self, gl: &glow::Context, state: &DrawState, transform: &Mat4, features: &ShaderFeatures) {
        let cache = &mut self.cache;
        let variant = features.variant();
        let program = self.programs[variant].as_mut().expect("it has been linked");
        set_capability(gl, &mut cache.blend, glow::BLEND, state.blended);
        set_capability(gl, &mut cache.depth_test, glow::DEPTH_TEST, state.depth != DepthMode::Off);
        // SAFETY: see the note on `device::gl`.
        unsafe {
            if cache.program.update(variant) {
                gl.use_program(Some(program.name));
            }
            if state.depth != DepthMode::Off && cache.depth_write.update(!state.blended) {
                gl.depth_mask(!state.blended);
            }
            if cache.morphing.update(features.morph_weights.is_some()) {
                if features.morph_weights.is_some() {
                    gl.enable_vertex_attrib_array(NEXT_POSITION);
                } else {
                    gl.disable_vertex_attrib_array(NEXT_POSITION);
                    gl.vertex_attrib_4_f32(NEXT_POSITION, 0.0, 0.0, 0.0, 1.0);
                }
            }
            let [near, far] = state.depth.range();
            if state.depth != DepthMode::Off && cache.depth_range.update([near, far]) {
                match self.dialect {
                    Dialect::Desktop => gl.depth_range_f64(near.into(), far.into()),
                    Dialect::Embedded => gl.depth_range_f32(near, far),
                }
            }
        }
        program.set_uniforms(gl, transform, state.tint, features);
    }

    fn submit(&mut self, gl: &glow::Context, gpu: &GpuResources, draw: &Draw) {
        // SAFETY: see the note on `device::gl`. Every range lies within the buffer that was filled
        // from the same frame or the same resources.
        unsafe {
            match &draw.geometry {
                Geometry::Page { page, indices } => {
                    self.set_vertex_attributes(gl, gpu.pages[page.0], 0);
                    self.draw_indexed(gl, gpu, indices);
                }
                Geometry::Indexed { vertices, indices } => {
                    self.set_vertex_attributes(gl, gpu.stream, vertices.start);
                    self.draw_indexed(gl, gpu, indices);
                }
                Geometry::Model { model, frame } => self.draw_model(gl, &gpu.models[model.0], *frame, None),
                Geometry::Morph { model, frames: [frame, next], .. } => {
                    self.draw_model(gl, &gpu.models[model.0], *frame, Some(*next))
                }
                Geometry::Triangles(range) | Geometry::Lines(range) => {
                    let mode = if matches!(draw.geometry, Geometry::Lines(_)) { glow::LINES } else { glow::TRIANGLES };
                    self.set_vertex_attributes(gl, gpu.stream, 0);
                    gl.draw_arrays(mode, range.start as i32, range.len() as i32);
                }
            }
        }
    }

    fn draw_indexed(&mut self, gl: &glow::Context, gpu: &GpuResources, indices: &Range<u32>) {
        self.bind_indices(gl, gpu.page_indices);
        // SAFETY: see the note on `device::gl`. The range lies within the buffer that was filled from the same frame.
        unsafe {
            gl.draw_elements(glow::TRIANGLES, indices.len() as i32, glow::UNSIGNED_SHORT, 2 * indices.start as i32)
        };
    }

    fn set_vertex_attributes(&mut self, gl: &glow::Context, buffer: glow::Buffer, first_vertex: u32) {
        if !self.bindings.attributes.update((buffer, first_vertex)) {
            return;
        }
        self.bindings.positions = CachedGlState::default();
        self.bind_vertices(gl, buffer);
        let stride = size_of::<Vertex>() as i32;
        let at = |field: usize| first_vertex as i32 * stride + field as i32;
        // SAFETY: see the note on `device::gl`. The buffer holds `Vertex` values.
        unsafe {
            gl.vertex_attrib_pointer_f32(POSITION, 3, glow::FLOAT, false, stride, at(offset_of!(Vertex, position)));
            gl.vertex_attrib_pointer_f32(UV, 2, glow::FLOAT, false, stride, at(offset_of!(Vertex, uv)));
            gl.vertex_attrib_pointer_f32(COLOUR, 4, glow::UNSIGNED_BYTE, true, stride, at(offset_of!(Vertex, colour)));
            if self.cache.vertex_colours.update(true) {
                gl.enable_vertex_attrib_array(COLOUR);
            }
        }
    }

    /// An animation frame is selected by its offset in the vertex buffer alone.
    fn draw_model(&mut self, gl: &glow::Context, model: &GpuModel, frame: u16, next: Option<u16>) {
        let buffer = model.vertices;
        let offset = model.frame_offset(frame);
        self.bind_vertices(gl, buffer);
        self.bind_indices(gl, model.indices);
        // SAFETY: see the note on `device::gl`. The buffer is laid out as `GpuModel` says.
        unsafe {
            if self.bindings.attributes.update((buffer, 0)) {
                gl.vertex_attrib_pointer_f32(UV, 2, glow::FLOAT, false, 8, 0);
            }
            if self.bindings.positions.update((buffer, offset)) {
                gl.vertex_attrib_pointer_f32(POSITION, 4, glow::UNSIGNED_BYTE, false, 4, offset as i32);
            }
            if let Some(offset) = next.map(|next| model.frame_offset(next))
                && self.bindings.next_positions.update((buffer, offset))
            {
                gl.vertex_attrib_pointer_f32(NEXT_POSITION, 4, glow::UNSIGNED_BYTE, false, 4, offset as i32);
            }
            if self.cache.vertex_colours.update(false) {
                gl.disable_vertex_attrib_array(COLOUR);
                gl.vertex_attrib_4_f32(COLOUR, 1.0, 1.0, 1.0, 1.0);
            }
            gl.draw_elements(glow::TRIANGLES, model.index_count as i32, glow::UNSIGNED_SHORT, 0);
        }
    }

    fn bind_texture(&mut self, gl: &glow::Context, texture: glow::Texture) {
        if self.bindings.texture.update(texture) {
            // SAFETY: see the note on `device::gl`.
            unsafe { gl.bind_texture(glow::TEXTURE_2D, Some(texture)) };
        }
    }

    fn bind_vertices(&mut self, gl: &glow::Context, buffer: glow::Buffer) {
        bind_buffer(gl, &mut self.bindings.vertices, glow::ARRAY_BUFFER, buffer);
    }

    fn bind_indices(&mut self, gl: &glow::Context, buffer: glow::Buffer) {
        bind_buffer(gl, &mut self.bindings.indices, glow::ELEMENT_ARRAY_BUFFER, buffer);
    }
}

fn bind_buffer(gl: &glow::Context, cached: &mut CachedGlState<glow::Buffer>, target: u32, buffer: glow::Buffer) {
    if cached.update(buffer) {
        // SAFETY: see the note on `device::gl`.
        unsafe { gl.bind_buffer(target, Some(buffer)) };
    }
}

fn set_capability(gl: &glow::Context, cached: &mut CachedGlState<bool>, capability: u32, on: bool) {
    if cached.update(on) {
        // SAFETY: see the note on `device::gl`.
        unsafe { if on { gl.enable(capability) } else { gl.disable(capability) } };
    }
}
