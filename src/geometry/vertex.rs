//! The vertex format of everything that is drawn.

/// A vertex, laid out as a graphics card reads it.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 3],
    /// Texture coordinates, measured from the top left.
    pub uv: [f32; 2],
    /// Red, green, blue and alpha.
    pub colour: [u8; 4],
}
