//! What the triangles of one draw share, and the choice of the loop that draws each.

use super::band::Target;
use super::light::{self, Atmosphere};
use super::mipmaps::Mipmaps;
use super::raster::{BILINEAR, Drawing, NEAREST, UNIFORM};
use super::runs::{self, Runs};
use super::simd::{Kernel, Register, Simd};
use super::triangle::ScreenVertex;
use crate::device::{DepthMode, DrawState, Frame, TextureFilter, TextureKind};

pub struct Material {
    state: DrawState,
    filter: TextureFilter,
    atmosphere: Atmosphere,
}

impl Material {
    pub fn new(state: DrawState, frame: &Frame, mist_colour: Option<[u8; 3]>, textures: &[Mipmaps]) -> Self {
        let glows = textures[state.texture.0].kind == TextureKind::Glowing;
        Self { state, filter: frame.filter, atmosphere: Atmosphere::new(frame, mist_colour, &state, glows) }
    }

    #[inline(always)]
    pub fn draw(&self, corners: [&ScreenVertex; 3], textures: &[Mipmaps], target: &mut Target, simd: Simd) {
        let (state, texture) = (self.state, &textures[self.state.texture.0]);
        let Some(runs) = simd.run(Listing { corners, material: self, texture, target }) else { return };
        let has_alpha = state.blended || state.cut_out;
        let is_plain = !has_alpha
            && state.depth != DepthMode::Off
            && texture.kind != TextureKind::Glowing
            && target.quantiser.is_none();
        let is_uniform = texture.size == [1.0; 2] || !has_alpha && light::is_lost_in_fog(corners);
        let is_filtered = texture.kind == TextureKind::Overlay || self.filter == TextureFilter::Linear;
        macro_rules! draw {
            ($sampling:ident) => {
                match is_plain {
                    true => simd.run(Drawing::<$sampling, true> { runs, state, texture, target }),
                    false => simd.run(Drawing::<$sampling, false> { runs, state, texture, target }),
                }
            };
        }
        match (is_uniform, is_filtered) {
            (true, _) => draw!(UNIFORM),
            (false, false) => draw!(NEAREST),
            (false, true) => draw!(BILINEAR),
        }
    }
}

struct Listing<'a, 'b> {
    corners: [&'a ScreenVertex; 3],
    material: &'a Material,
    texture: &'a Mipmaps,
    target: &'a mut Target<'b>,
}

impl Kernel for Listing<'_, '_> {
    type Output = Option<Runs>;

    #[inline(always)]
    fn run<R: Register>(self) -> Self::Output {
        let Self { corners, material: Material { state, atmosphere, .. }, texture, target } = self;
        runs::list::<R>(corners, texture, atmosphere, state.depth != DepthMode::Off, target)
    }
}
