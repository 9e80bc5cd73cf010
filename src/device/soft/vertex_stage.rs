//! Transforms, lights and projects one draw's vertices, a register of them at a time.

use super::air;
use super::band::DEPTH_RANGE;
use super::clip::ClipVertex;
use super::simd::{Floats, Kernel, MAX_LANES, Register, Simd, Words};
use super::triangle::{SUBPIXELS, ScreenVertex};
use crate::device::flashlight::FlashlightParams;
use crate::device::mist::MistParams;
use crate::device::{Draw, FogCurve, Size};
use crate::geometry::Vertex;
use cgmath::vec4;

/// The positions of some vertices, axis by axis. They enter in the draw's own space, and leave in clip space.
#[derive(Clone, Copy, Default)]
pub struct PositionBlock {
    axes: [[f32; MAX_LANES]; 4],
    /// One bit for each side of the view volume that a vertex is outside.
    outcodes: [u32; MAX_LANES],
}

/// The vertices of a frame.
#[derive(Default)]
pub struct Vertices {
    /// One that is outside the view volume has its varyings, but no meaningful place.
    pub on_screen: Vec<ScreenVertex>,
    /// The index of the current draw's first vertex, at which `blocks` begin.
    first: usize,
    blocks: Vec<PositionBlock>,
}

pub struct VertexStage<'a> {
    pub draw: &'a Draw,
    pub size: Size,
    pub simd: Simd,
    pub vertex_fog: Option<FogCurve>,
    pub flashlight: Option<&'a FlashlightParams>,
    pub mist: Option<&'a MistParams>,
}

impl Vertices {
    pub fn begin_draw(&mut self) {
        self.first = self.on_screen.len();
        self.blocks.clear();
    }

    /// Returns the vertex's index. It is not ready until `finish_draw`.
    #[inline(always)]
    pub fn push(&mut self, Vertex { position, uv: [u, v], colour }: Vertex, tint: [f32; 4]) -> u32 {
        let index = self.on_screen.len();
        let (block, lane) = ((index - self.first) / MAX_LANES, (index - self.first) % MAX_LANES);
        if lane == 0 {
            self.blocks.push(PositionBlock::default());
        }
        self.blocks[block].axes.iter_mut().zip(position).for_each(|(axis, value)| axis[lane] = value);
        let [red, green, blue, alpha] = std::array::from_fn(|channel| f32::from(colour[channel]) * tint[channel]);
        self.on_screen
            .push(ScreenVertex { varyings: [u, v, 1.0, red, green, blue, alpha, 1.0], ..ScreenVertex::default() });
        index as u32
    }

    pub fn finish_draw(&mut self, stage: &VertexStage) {
        stage.simd.run(Lighting { stage, blocks: &mut self.blocks, vertices: &mut self.on_screen[self.first..] });
        stage.simd.run(Projection { stage, blocks: &self.blocks, vertices: &mut self.on_screen[self.first..] });
    }

    #[inline(always)]
    pub fn outcode(&self, index: u32) -> u32 {
        let index = index as usize - self.first;
        self.blocks[index / MAX_LANES].outcodes[index % MAX_LANES]
    }

    pub fn in_clip_space(&self, index: u32) -> ClipVertex {
        let own = index as usize - self.first;
        let [x, y, z, w] = self.blocks[own / MAX_LANES].axes.each_ref().map(|axis| axis[own % MAX_LANES]);
        ClipVertex { position: vec4(x, y, z, w), varyings: self.on_screen[index as usize].varyings }
    }

    /// Adds the corners that clipping has made.
    pub fn push_clipped(&mut self, stage: &VertexStage, corners: &[ClipVertex]) {
        for corners in corners.chunks(MAX_LANES) {
            let (first, mut block) = (self.on_screen.len(), PositionBlock::default());
            for (lane, &ClipVertex { position, varyings }) in corners.iter().enumerate() {
                (0..4).for_each(|axis| block.axes[axis][lane] = position[axis]);
                self.on_screen.push(ScreenVertex { varyings, ..ScreenVertex::default() });
            }
            stage.simd.run(Projection {
                stage,
                blocks: std::slice::from_ref(&block),
                vertices: &mut self.on_screen[first..],
            });
        }
    }
}

struct Lighting<'a> {
    stage: &'a VertexStage<'a>,
    blocks: &'a mut [PositionBlock],
    vertices: &'a mut [ScreenVertex],
}

impl Kernel for Lighting<'_> {
    type Output = ();

    #[inline(always)]
    fn run<R: Register>(self) {
        let VertexStage { draw: Draw { transform, state, .. }, vertex_fog, flashlight, mist, .. } = self.stage;
        for (PositionBlock { axes, outcodes }, vertices) in
            self.blocks.iter_mut().zip(self.vertices.chunks_mut(MAX_LANES))
        {
            let [mut fogs, mut mists, mut beams] = [[1.0; MAX_LANES]; 3];
            for lane in (0..vertices.len()).step_by(R::LANES) {
                let [x, y, z] = [
                    Floats::<R>::load(&axes[0][lane..]),
                    Floats::load(&axes[1][lane..]),
                    Floats::load(&axes[2][lane..]),
                ];
                let mut clip = [x; 4];
                for axis in 0..4 {
                    clip[axis] =
                        x * transform.x[axis] + y * transform.y[axis] + z * transform.z[axis] + transform.w[axis];
                    clip[axis].store(&mut axes[axis][lane..]);
                }
                let [x, y, z, w] = clip;
                let mut outcode = Words::splat(0);
                for distance in [w + z, w - z, w + x, w - x, w + y, w - y] {
                    // What is not a number becomes negative.
                    outcode = (outcode << 1) | (distance.max(-1.0).to_bits() >> 31);
                }
                outcode.store(&mut outcodes[lane..]);
                if let Some(curve) = vertex_fog {
                    air::fog_factor(*curve, w).store(&mut fogs[lane..]);
                }
                if let Some(mist) = mist {
                    air::transmittance(mist, [x, y, w], state.is_sky).store(&mut mists[lane..]);
                }
                if let Some(flashlight) = flashlight {
                    air::beam_strength(flashlight, [x, y, w]).store(&mut beams[lane..]);
                }
            }
            for (lane, vertex) in vertices.iter_mut().enumerate() {
                let [_, _, fog, colour @ .., alpha, mist] = &mut vertex.varyings;
                (*fog, *mist) = (if state.is_sky { std::mem::replace(alpha, 1.0) } else { fogs[lane] }, mists[lane]);
                if let Some(flashlight) = flashlight {
                    for (channel, light) in colour.iter_mut().zip(flashlight.colour) {
                        let lit = *channel + light * beams[lane];
                        *channel = if lit < 1.0 { lit } else { 1.0 };
                    }
                }
            }
        }
    }
}

struct Projection<'a> {
    stage: &'a VertexStage<'a>,
    blocks: &'a [PositionBlock],
    vertices: &'a mut [ScreenVertex],
}

impl Kernel for Projection<'_> {
    type Output = ();

    #[inline(always)]
    fn run<R: Register>(self) {
        let VertexStage { draw, size, .. } = self.stage;
        let [near, far] = draw.state.depth.range().map(|fraction| fraction * DEPTH_RANGE);
        for (PositionBlock { axes: [x, y, z, w], .. }, vertices) in
            self.blocks.iter().zip(self.vertices.chunks_mut(MAX_LANES))
        {
            let ([mut columns, mut rows], [mut depths, mut inverse_ws]) = ([[0; MAX_LANES]; 2], [[0.0; MAX_LANES]; 2]);
            for lane in (0..vertices.len()).step_by(R::LANES) {
                let inverse_w = Floats::<R>::splat(1.0) / Floats::load(&w[lane..]);
                to_subpixels(Floats::load(&x[lane..]) * inverse_w, size.width).store(&mut columns[lane..]);
                to_subpixels(Floats::load(&y[lane..]) * inverse_w * -1.0, size.height).store(&mut rows[lane..]);
                (Floats::load(&z[lane..]) * inverse_w * ((far - near) / 2.0) + (far + near) / 2.0)
                    .store(&mut depths[lane..]);
                inverse_w.store(&mut inverse_ws[lane..]);
            }
            for (lane, vertex) in vertices.iter_mut().enumerate() {
                vertex.position = [columns[lane] as i32, rows[lane] as i32];
                (vertex.depth, vertex.inverse_w) = (depths[lane], inverse_ws[lane]);
            }
        }
    }
}

/// `across` runs from −1 to 1 over this many pixels.
#[inline(always)]
fn to_subpixels<R: Register>(across: Floats<R>, pixels: u32) -> Words<R> {
    let half = (pixels as i32 * SUBPIXELS / 2) as f32;
    (across.max(-1.0).min(1.0) * half + half).to_words()
}
