//! An image as the devices take it, with its mipmaps.

use crate::formats::{PackedImage, Palette};
use image::{Rgba, RgbaImage, imageops};
use std::convert::identity;
use std::sync::Arc;

/// The longest side that an Intel 915 or a Radeon 9500 takes.
const MAX_TEXTURE_SIZE: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextureKind {
    /// A texture that is opaque, mipmapped and wrapped, with the frame's filter.
    Tiled,
    /// A mipmapped and wrapped texture with alpha, for holes or for blending.
    Cutout,
    /// A tiled texture in which no texel is lit by less than 1 − its alpha.
    Glowing,
    /// A texture with alpha that is clamped at its edges, and always filtered linearly.
    Overlay,
}

#[derive(Clone)]
pub struct Texture {
    /// The image's sides are powers of two, as ES 2.0 can neither wrap nor mipmap any other.
    image: PackedImage,
    pub(super) kind: TextureKind,
    pub(super) colour_table: Option<Arc<[u8; 256]>>,
}

impl Texture {
    pub(super) fn new(image: impl Into<PackedImage>, kind: TextureKind) -> Self {
        let mut texture = Self { image: image.into(), kind, colour_table: None };
        let [width, height] = texture.image.size().map(|side| side.next_power_of_two().min(MAX_TEXTURE_SIZE));
        if texture.image.size() != [width, height] {
            texture.image = imageops::resize(&texture.unpacked(identity), width, height, imageops::Triangle).into();
        }
        texture
    }

    /// A copy whose image is decoded, and so is quick to unpack repeatedly.
    pub(super) fn decoded(&self) -> Self {
        Self { image: self.image.decoded(), ..self.clone() }
    }

    pub(super) fn mip_sizes(&self) -> impl Iterator<Item = [u32; 2]> {
        let next = |size: &[u32; 2]| {
            (self.kind != TextureKind::Overlay && *size != [1, 1]).then(|| size.map(|side| side.div_ceil(2)))
        };
        std::iter::successors(Some(self.image.size()), next)
    }

    /// Whether the texture is an overlay that needs only a shade and an alpha for each texel.
    pub(super) fn is_greyscale(&self) -> bool {
        let is_grey = |&[red, green, blue, _]: &[u8; 4]| red == green && red == blue;
        self.indexed().is_some_and(|(palette, _)| palette.iter().all(is_grey))
    }

    /// An overlay's palette, if it has one, and each texel's index into it.
    pub(super) fn indexed(&self) -> Option<(Arc<Palette>, Arc<[u8]>)> {
        match (self.kind == TextureKind::Overlay).then(|| self.image.decoded())? {
            PackedImage::Indexed { palette, indices, .. } => Some((palette, indices)),
            _ => None,
        }
    }

    pub(super) fn gpu_bytes(&self) -> usize {
        let texels: u32 = self.mip_sizes().map(|[width, height]| width * height).sum();
        texels as usize * if self.is_greyscale() { 2 } else { 4 }
    }

    /// `arrange` may put red, green and blue in another order.
    fn unpacked(&self, arrange: fn([u8; 4]) -> [u8; 4]) -> RgbaImage {
        let mut image = self.image.map_colours(|[red, green, blue, alpha]| {
            let [red, green, blue] = [red, green, blue]
                .map(|channel| self.colour_table.as_ref().map_or(channel, |table| table[usize::from(channel)]));
            arrange([red, green, blue, if self.kind == TextureKind::Tiled { 255 } else { alpha }])
        });
        if self.kind == TextureKind::Cutout {
            tint_holes(&mut image);
        }
        image
    }

    /// The mipmaps, from the first that is no larger than `max_side`. An overlay has only that one.
    pub(super) fn mip_levels(&self, max_side: u32) -> impl Iterator<Item = RgbaImage> {
        self.arranged_mip_levels(max_side, identity)
    }

    /// All the mipmaps, with each texel's bytes as blue, green, red and alpha.
    pub(super) fn bgra_mip_levels(&self) -> impl Iterator<Item = RgbaImage> {
        self.arranged_mip_levels(u32::MAX, |[red, green, blue, alpha]| [blue, green, red, alpha])
    }

    fn arranged_mip_levels(&self, max_side: u32, arrange: fn([u8; 4]) -> [u8; 4]) -> impl Iterator<Item = RgbaImage> {
        let fits = move |level: &RgbaImage| level.width().max(level.height()) <= max_side;
        let next = move |level: &RgbaImage| {
            if self.kind == TextureKind::Overlay && fits(level) { None } else { next_mip_level(level) }
        };
        std::iter::successors(Some(self.unpacked(arrange)), next).filter(fits)
    }
}

/// Filtering mixes a hole's colour into its rim, so holes are given the mean colour of the other texels.
fn tint_holes(image: &mut RgbaImage) {
    let solid = || image.pixels().filter(|pixel| pixel[3] > 0);
    let count = solid().count().max(1) as u64;
    let [red, green, blue] =
        [0, 1, 2].map(|channel| (solid().map(|pixel| u64::from(pixel[channel])).sum::<u64>() / count) as u8);
    image.pixels_mut().filter(|pixel| pixel[3] == 0).for_each(|pixel| *pixel = Rgba([red, green, blue, 0]));
}

fn next_mip_level(image: &RgbaImage) -> Option<RgbaImage> {
    const ALTERNATE_BYTES_MASK: u32 = 0x00FF_00FF;
    let (width, height) = image.dimensions();
    let mean = |four: [[u8; 4]; 4]| {
        // Channels are averaged two at a time, each with room for its sum.
        let pair = |shift: u32| {
            (four.iter().map(|&texel| u32::from_le_bytes(texel) >> shift & ALTERNATE_BYTES_MASK).sum::<u32>()
                + 0x0002_0002)
                >> 2
                & ALTERNATE_BYTES_MASK
        };
        (pair(0) | pair(8) << 8).to_le_bytes()
    };
    let mut half = Vec::with_capacity(image.len() / 16);
    for rows in image.as_chunks::<4>().0.chunks(2 * width as usize) {
        let upper = &rows[..width as usize];
        let lower = &rows[rows.len() - width as usize..];
        let squares = upper.as_chunks::<2>().0.iter().zip(lower.as_chunks::<2>().0);
        half.extend(squares.map(|(&[a, b], &[c, d])| mean([a, b, c, d])));
        half.extend((width == 1).then(|| mean([upper[0], upper[0], lower[0], lower[0]])));
    }
    RgbaImage::from_raw(width.div_ceil(2), height.div_ceil(2), half.into_flattened()).filter(|_| width * height > 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sizes(texture: &Texture, max_side: u32) -> Vec<(u32, u32)> {
        texture.mip_levels(max_side).map(|level| level.dimensions()).collect()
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
        let image = RgbaImage::from_fn(2, 2, |x, y| Rgba([(x * 200) as u8, (x * y * 200) as u8, 7, 0]));
        let last = Texture::new(image, TextureKind::Tiled).mip_levels(2).last().unwrap();
        assert_eq!(last.into_raw(), [100, 50, 7, 255]);
    }
}
