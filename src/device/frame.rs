//! One frame's draws. A frame is kept and refilled, so that a steady one allocates nothing.

use super::mist::MistParams;
use super::{Flashlight, Fog, FogCurve, Mist, ModelId, PageId, Resources, Size, TextureId, WarmUp};
use crate::geometry::{Mat4, Vertex};
use crate::named::named;
use std::ops::Range;

#[derive(Default)]
pub struct Frame {
    pub background: [u8; 3],
    pub fog: Option<Fog>,
    /// Mist is drawn only with a fog of the `Exp2` curve.
    pub mist: Option<Mist>,
    pub flashlight: Option<Flashlight>,
    pub filter: TextureFilter,
    /// Whether the 16-bit formats use ordered dithering.
    pub dither: bool,
    /// Whether the device waits until the image is complete, so that the caller can time it (L2).
    pub is_timed: bool,
    pub draws: Vec<Draw>,
    /// The indices that [`Geometry::Page`] and [`Geometry::Indexed`] draws refer to.
    pub indices: Vec<u16>,
    /// A counter that changes whenever `indices` does, so that they are uploaded only then.
    pub indices_revision: u64,
    /// The vertices that [`Geometry::Indexed`], [`Geometry::Triangles`] and [`Geometry::Lines`] draws refer to.
    pub stream: Vec<Vertex>,
    pub warm_up: WarmUp,
    /// The parts of a split screen, which cover it. The frame's own draws lie over them, with no background.
    pub viewports: Vec<Viewport>,
    /// Frames that earlier viewports have left, for the next ones to fill.
    pub spare_frames: Vec<Frame>,
}

/// A rectangle of the picture, with a frame of its own.
pub struct Viewport {
    /// The top left corner, in pixels.
    pub corner: [u32; 2],
    pub size: Size,
    pub frame: Frame,
}

impl Frame {
    /// Returns the new viewport's frame, which may still hold an earlier one's draws.
    pub fn add_viewport(&mut self, corner: [u32; 2], size: Size) -> &mut Frame {
        let frame = self.spare_frames.pop().unwrap_or_default();
        let index = self.viewports.len();
        self.viewports.push(Viewport { corner, size, frame });
        &mut self.viewports[index].frame
    }

    pub fn clear(&mut self) {
        self.spare_frames.extend(self.viewports.drain(..).rev().map(|viewport| viewport.frame));
        self.mist = None;
        self.flashlight = None;
        self.is_timed = false;
        self.draws.clear();
        self.stream.clear();
    }

    pub(super) fn mist_params(&self) -> Option<MistParams> {
        let has_mist_shader = matches!(self.fog, Some(Fog { curve: FogCurve::Exp2 { .. }, .. }));
        self.mist.filter(|_| has_mist_shader).map(MistParams::from)
    }

    /// Draws quads, each clockwise from its first corner, in one go.
    pub fn push_quads(&mut self, quads: impl IntoIterator<Item = [Vertex; 4]>, transform: Mat4, state: DrawState) {
        let triangles = quads.into_iter().flat_map(|[a, b, c, d]| [a, b, c, a, c, d]);
        self.push_triangles(triangles, transform, state);
    }

    /// Draws triangles, each given as three clockwise corners.
    pub fn push_triangles(&mut self, corners: impl IntoIterator<Item = Vertex>, transform: Mat4, state: DrawState) {
        let start = self.stream.len();
        self.stream.extend(corners);
        self.draw_streamed_since(start, transform, state);
    }

    /// Draws the triangles in `stream` from `start` on. They join the last draw if its state and transform match.
    pub fn draw_streamed_since(&mut self, start: usize, transform: Mat4, state: DrawState) {
        let range = start as u32..self.stream.len() as u32;
        match self.draws.last_mut() {
            _ if range.is_empty() => {}
            Some(Draw { geometry: Geometry::Triangles(last), transform: last_transform, state: last_state })
                if (last.end, *last_state) == (range.start, state) && *last_transform == transform =>
            {
                last.end = range.end
            }
            _ => self.draws.push(Draw { geometry: Geometry::Triangles(range), transform, state }),
        }
    }

    pub fn push_lines(&mut self, lines: impl IntoIterator<Item = [Vertex; 2]>, transform: Mat4, state: DrawState) {
        let start = self.stream.len() as u32;
        self.stream.extend(lines.into_iter().flatten());
        let range = start..self.stream.len() as u32;
        self.draws.extend((!range.is_empty()).then_some(Draw { geometry: Geometry::Lines(range), transform, state }));
    }

    /// Moves the alpha-tested draws after the others. The software device shades a pixel only once up to the first of them.
    pub fn draw_cut_outs_last(&mut self) {
        let mut end = self.draws.len();
        for index in (0..end).rev() {
            if self.draws[index].state.cut_out {
                self.draws[index..end].rotate_left(1);
                end -= 1;
            }
        }
    }

    pub fn triangle_count(&self, resources: &Resources) -> usize {
        let corners = |draw: &Draw| match &draw.geometry {
            Geometry::Page { indices: range, .. }
            | Geometry::Indexed { indices: range, .. }
            | Geometry::Triangles(range) => range.len(),
            Geometry::Model { model, .. } | Geometry::Morph { model, .. } => resources.models[model.0].indices.len(),
            Geometry::Lines(_) => 0,
        };
        let in_viewports = self.viewports.iter().map(|viewport| viewport.frame.triangle_count(resources));
        self.draws.iter().map(corners).sum::<usize>() / 3 + in_viewports.sum::<usize>()
    }
}

/// How a tiled texture is read within the nearest mipmap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextureFilter {
    #[default]
    Nearest, // D4
    Linear,
}

named!(TextureFilter { Nearest => "nearest", Linear => "linear" });

#[derive(Clone, Debug)]
pub struct Draw {
    pub geometry: Geometry,
    /// The transform to clip space, where w is the depth that fog goes by.
    pub transform: Mat4,
    pub state: DrawState,
}

#[derive(Clone, Debug)]
pub enum Geometry {
    Page {
        page: PageId,
        indices: Range<u32>,
    },
    Model {
        model: ModelId,
        frame: u16,
    },
    /// Each position is the sum of two frames' bytes, each times its weight along each axis.
    Morph {
        model: ModelId,
        frames: [u16; 2],
        weights: [[f32; 3]; 2],
    },
    /// Triangles whose indices count from the start of this part of the stream.
    Indexed {
        vertices: Range<u32>,
        indices: Range<u32>,
    },
    Triangles(Range<u32>),
    Lines(Range<u32>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawState {
    pub texture: TextureId,
    /// A colour that multiplies the vertex colour.
    pub tint: [u8; 4],
    /// Whether the frame's fog, mist and flashlight affect the draw.
    pub fogged: bool,
    /// Whether a fogged draw counts as endlessly far: each vertex's alpha is its fog factor, and no flashlight reaches it.
    pub is_sky: bool,
    /// Whether the draw blends by source alpha and inverse source alpha. A blended draw writes no depth.
    pub blended: bool,
    /// Whether an alpha test discards pixels that are less than half opaque. Use with a depth test and no blending.
    pub cut_out: bool,
    pub depth: DepthMode,
}

impl DrawState {
    pub const fn solid(texture: TextureId) -> Self {
        Self {
            texture,
            tint: [255; 4],
            fogged: true,
            is_sky: false,
            blended: false,
            cut_out: false,
            depth: DepthMode::Scene,
        }
    }

    pub const fn overlay(texture: TextureId) -> Self {
        Self {
            texture,
            tint: [255; 4],
            fogged: false,
            is_sky: false,
            blended: true,
            cut_out: false,
            depth: DepthMode::Off,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DepthMode {
    Off,
    Scene,
    /// The draw is in front of the whole scene, with no need to clear the depth buffer again.
    Foreground,
}

impl DepthMode {
    /// The part of the depth buffer's range that this mode uses.
    pub(super) fn range(self) -> [f32; 2] {
        const FOREGROUND_DEPTH_FRACTION: f32 = 1.0 / 32.0;
        if self == DepthMode::Foreground { [0.0, FOREGROUND_DEPTH_FRACTION] } else { [FOREGROUND_DEPTH_FRACTION, 1.0] }
    }
}
