//! An image that is kept for a long time in little memory, and unpacked whenever a device needs it.

use image::RgbaImage;
use std::sync::Arc;

pub type Palette = [[u8; 4]; 256];

#[derive(Clone, Debug, PartialEq)]
pub enum PackedImage {
    Rgba(Arc<RgbaImage>),
    /// Each pixel is an index into a palette of 256 colours.
    Indexed {
        size: [u32; 2],
        palette: Arc<Palette>,
        indices: Arc<[u8]>,
    },
    /// A PNG file that is part of the program.
    BuiltIn(&'static [u8]),
}

impl From<RgbaImage> for PackedImage {
    fn from(image: RgbaImage) -> Self {
        Self::Rgba(image.into())
    }
}

impl PackedImage {
    /// Packs the image as `Indexed` if it has at most 256 colours.
    pub fn compact(image: RgbaImage) -> Self {
        const SLOTS: usize = 1024;
        let mut slots = [None::<u8>; SLOTS];
        let mut palette = [[0; 4]; 256];
        let mut count = 0;
        let index_of = |&colour: &[u8; 4]| {
            let first = (u32::from_le_bytes(colour).wrapping_mul(0x9E37_79B9) >> 22) as usize;
            let slot = (first..)
                .map(|slot| slot % SLOTS)
                .find(|&slot| slots[slot].is_none_or(|index| palette[usize::from(index)] == colour))?;
            if slots[slot].is_none() {
                (*palette.get_mut(count)?, slots[slot], count) = (colour, Some(count as u8), count + 1);
            }
            slots[slot]
        };
        match image.as_chunks().0.iter().map(index_of).collect::<Option<Vec<_>>>() {
            Some(indices) => {
                Self::Indexed { size: image.dimensions().into(), palette: palette.into(), indices: indices.into() }
            }
            None => image.into(),
        }
    }

    pub fn size(&self) -> [u32; 2] {
        match self {
            Self::Rgba(image) => image.dimensions().into(),
            Self::Indexed { size, .. } => *size,
            Self::BuiltIn(png) => [16, 20].map(|at| u32::from_be_bytes(std::array::from_fn(|byte| png[at + byte]))),
        }
    }

    pub fn unpacked(&self) -> RgbaImage {
        match self {
            Self::Rgba(image) => RgbaImage::clone(image),
            Self::Indexed { size: [width, height], palette, indices } => {
                let pixels: Vec<_> = indices.iter().map(|&index| palette[usize::from(index)]).collect();
                RgbaImage::from_raw(*width, *height, pixels.into_flattened()).expect("there is a place for each pixel")
            }
            Self::BuiltIn(_) => self.decoded().unpacked(),
        }
    }

    /// The same image in a form that is quick to unpack: a built-in PNG is decoded.
    pub fn decoded(&self) -> Self {
        let Self::BuiltIn(png) = self else { return self.clone() };
        indexed_png(png).unwrap_or_else(|| super::image_file::parse(png).expect("the generator made it").into())
    }

    /// Unpacks the image with `change` applied to each colour. An indexed image needs only its palette changed.
    pub fn map_colours(&self, change: impl Fn([u8; 4]) -> [u8; 4]) -> RgbaImage {
        match self.decoded() {
            Self::Indexed { size, palette, indices } => {
                Self::Indexed { size, palette: palette.map(change).into(), indices }.unpacked()
            }
            other => {
                let mut image = other.unpacked();
                image.as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = change(*pixel));
                image
            }
        }
    }
}

fn indexed_png(file: &[u8]) -> Option<PackedImage> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().ok()?;
    let info = Some(reader.info()).filter(|info| info.bit_depth == png::BitDepth::Eight)?;
    let colours = info.palette.as_deref()?.as_chunks().0;
    let alphas = info.trns.as_deref().unwrap_or_default();
    let palette = std::array::from_fn(|index| {
        let [red, green, blue] = colours.get(index).copied().unwrap_or_default();
        [red, green, blue, alphas.get(index).copied().unwrap_or(255)]
    });
    let size = [info.width, info.height];
    let mut indices: Arc<[u8]> = std::iter::repeat_n(0, (size[0] * size[1]) as usize).collect();
    reader.next_frame(Arc::get_mut(&mut indices)?).ok()?;
    Some(PackedImage::Indexed { size, palette: palette.into(), indices })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_built_in_image_is_what_the_usual_decoder_makes_of_it() {
        let files: [&[u8]; 3] = [
            include_bytes!("../../data/textures/1.png"),
            include_bytes!("../../data/hud/lcd.png"),
            include_bytes!("../../data/hud/flash.png"),
        ];
        for png in files {
            assert!(PackedImage::BuiltIn(png).unpacked() == crate::formats::image_file::parse(png).unwrap());
        }
    }

    #[test]
    fn an_image_comes_back_exactly_and_is_indexed_up_to_256_colours() {
        for colours in [1, 256, 257] {
            let picture =
                RgbaImage::from_fn(colours, 3, |x, _| image::Rgba([x as u8, (x >> 8) as u8, 0, (7 * x) as u8]));
            let packed = PackedImage::compact(picture.clone());
            assert_eq!(
                (matches!(packed, PackedImage::Indexed { .. }), packed.size(), packed.unpacked()),
                (colours <= 256, [colours, 3], picture)
            );
        }
    }
}
