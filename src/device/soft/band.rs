//! Draws one band of rows.

use super::binning::BinnedScene;
use super::colour::{self, Quantiser};
use super::material::Material;
use super::mipmaps::Mipmaps;
use super::runs::RunBlock;
use super::simd::{Kernel, MAX_LANES, Register, Simd, Words};
use crate::device::{Frame, PixelFormat};
use std::ops::Range;

/// Depths run from 0 to this. The bits that a 16-bit depth buffer lacks are masked off.
pub const DEPTH_RANGE: f32 = (1 << 30) as f32;

/// What one thread needs to draw a band, which is small enough to stay in its cache.
#[derive(Default)]
pub struct BandBuffers {
    depths: Vec<u32>,
    runs: Vec<RunBlock>,
}

/// Some rows of the image and of the depth buffer, each padded by a register.
pub struct Target<'a> {
    pub pixels: &'a mut [u32],
    pub depths: &'a mut [u32],
    /// The runs of the triangle that is being drawn.
    pub runs: &'a mut Vec<RunBlock>,
    pub rows: Range<i32>,
    pub width: usize,
    pub stride: usize,
    pub depth_mask: u32,
    pub quantiser: Option<&'a Quantiser>,
}

/// What all the bands of a frame share.
pub struct Bands<'a> {
    pub scene: &'a BinnedScene,
    pub frame: &'a Frame,
    /// One for each of the frame's draws.
    pub materials: &'a [Material],
    pub textures: &'a [Mipmaps],
    pub format: PixelFormat,
    pub simd: Simd,
    pub stride: usize,
}

impl Bands<'_> {
    pub fn draw(&self, index: usize, pixels: &mut [u32], BandBuffers { depths, runs }: &mut BandBuffers) {
        let &Self { scene, frame, stride, simd, .. } = self;
        let quantiser = Quantiser::new(self.format, frame.dither);
        let top = (index << scene.band_bits) as i32;
        depths.resize(depths.len().max(pixels.len()), 0);
        let mut target = Target {
            rows: top..top + (pixels.len() / stride) as i32,
            depths: &mut depths[..pixels.len()],
            pixels,
            runs,
            width: stride - MAX_LANES,
            stride,
            depth_mask: if quantiser.is_some() {
                !((DEPTH_RANGE as u32 >> self.format.depth_choices()[0]) - 1)
            } else {
                !0
            },
            quantiser: quantiser.as_ref(),
        };
        // What lies over a split screen is menus and lines, which need neither a background nor depth.
        if frame.viewports.is_empty() {
            simd.run(Clear(&mut target, frame.background));
        }
        for triangle in &scene.bins[index] {
            let corners = triangle.corners.map(|corner| &scene.vertices.on_screen[corner as usize]);
            self.materials[triangle.draw as usize].draw(corners, self.textures, &mut target, simd);
        }
    }
}

struct Clear<'a, 'b>(&'a mut Target<'b>, [u8; 3]);

impl Kernel for Clear<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<R: Register>(self) {
        let Self(target, [red, green, blue]) = self;
        let background = colour::pack([red, green, blue, 255]);
        target.depths.fill(DEPTH_RANGE as u32);
        let Some(quantiser) = target.quantiser else { return target.pixels.fill(background) };
        for (y, row) in (target.rows.start as usize..).zip(target.pixels.chunks_exact_mut(target.stride)) {
            for (index, pixels) in row.chunks_exact_mut(R::LANES).enumerate() {
                quantiser.quantise(Words::<R>::splat(background), index * R::LANES, y).store(pixels);
            }
        }
    }
}
