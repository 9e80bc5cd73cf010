//! Reads the largest image in a DirectDraw surface: DXT 1, 3 or 5, or uncompressed with channel masks.

use super::binary::{record_slice, u16_at, u32_at};
use super::{FormatError, image_file};
use image::{ImageFormat, Rgba, RgbaImage, imageops};

const HEADER_BYTES: usize = 128;
const DX10_HEADER_BYTES: usize = 20;
const HAS_ALPHA: u32 = 0x1 | 0x2;
const HAS_FOUR_CC: u32 = 0x4;
const IS_LUMINANCE: u32 = 0x2_0000;

/// How uncompressed pixels are stored. The masks are for red, green, blue and alpha.
struct PixelLayout {
    data_offset: usize,
    bytes_per_pixel: usize,
    masks: [u32; 4],
}

pub fn parse(file: &[u8], check_size: impl Fn(u32, u32) -> Result<(), FormatError>) -> Result<RgbaImage, FormatError> {
    let header = record_slice(file, 0, 1, HEADER_BYTES, "header")?;
    let width = u32_at(header, 16);
    let height = u32_at(header, 12);
    check_size(width, height)?;
    match uncompressed_layout(file)? {
        Some(layout) => unpack(file, width, height, &layout),
        None => decompress(file, width, height),
    }
}

fn uncompressed_layout(file: &[u8]) -> Result<Option<PixelLayout>, FormatError> {
    let flags = u32_at(file, 80);
    if flags & HAS_FOUR_CC != 0 {
        if &file[84..88] != b"DX10" {
            return Ok(None);
        }
        let masks = match u32_at(record_slice(file, HEADER_BYTES, 1, DX10_HEADER_BYTES, "header")?, 0) {
            27..=29 => [0xFF, 0xFF00, 0xFF_0000, 0xFF00_0000],
            87 | 90 | 91 => [0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000],
            88 | 92 | 93 => [0xFF_0000, 0xFF00, 0xFF, 0],
            _ => return Ok(None),
        };
        return Ok(Some(PixelLayout { data_offset: HEADER_BYTES + DX10_HEADER_BYTES, bytes_per_pixel: 4, masks }));
    }
    let bits = u32_at(file, 88);
    if !matches!(bits, 8 | 16 | 24 | 32) {
        return Err(FormatError::at_byte(88, format!("a pixel has {bits} bits, not 8, 16, 24 or 32")));
    }
    let mut masks = [92, 96, 100, 104].map(|at| u32_at(file, at));
    if flags & IS_LUMINANCE != 0 {
        masks = [masks[0], masks[0], masks[0], masks[3]];
    }
    if flags & HAS_ALPHA == 0 {
        masks[3] = 0;
    }
    Ok(Some(PixelLayout { data_offset: HEADER_BYTES, bytes_per_pixel: bits as usize / 8, masks }))
}

fn unpack(file: &[u8], width: u32, height: u32, layout: &PixelLayout) -> Result<RgbaImage, FormatError> {
    let packed = record_slice(file, layout.data_offset, (width * height) as usize, layout.bytes_per_pixel, "pixels")?;
    let mut image = RgbaImage::new(width, height);
    for (pixel, bytes) in image.pixels_mut().zip(packed.chunks_exact(layout.bytes_per_pixel)) {
        let bits = bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
        *pixel = Rgba(std::array::from_fn(|channel| match u64::from(layout.masks[channel]) {
            0 if channel == 3 => 255,
            0 => 0,
            mask => (((bits & mask) * 255 + mask / 2) / mask) as u8,
        }));
    }
    Ok(image)
}

/// The decoder needs whole blocks and certain flags, so the header is patched and the padding is cropped.
fn decompress(file: &[u8], width: u32, height: u32) -> Result<RgbaImage, FormatError> {
    const REQUIRED_FLAGS: u32 = 0x1007;
    let mut patched = file.to_vec();
    for (at, value) in [(8, REQUIRED_FLAGS), (12, height.next_multiple_of(4)), (16, width.next_multiple_of(4))] {
        patched[at..at + 4].copy_from_slice(&value.to_le_bytes());
    }
    let padded = image_file::decode(&patched, ImageFormat::Dds, |_, _| Ok(()))?;
    let mut image = imageops::crop_imm(&padded, 0, 0, width, height).to_image();
    if &file[84..88] == b"DXT1" {
        apply_dxt1_alpha(&mut image, &file[HEADER_BYTES..]);
    }
    Ok(image)
}

/// The decoder leaves out DXT1's one bit of alpha: in a block whose first colour is not the greater, the last of the
/// four is transparent.
fn apply_dxt1_alpha(image: &mut RgbaImage, blocks: &[u8]) {
    let blocks_across = image.width().div_ceil(4);
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let block = &blocks[8 * (y / 4 * blocks_across + x / 4) as usize..];
        if u16_at(block, 0) <= u16_at(block, 2) && block[4 + y as usize % 4] >> (x % 4 * 2) & 3 == 3 {
            pixel[3] = 0;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::formats::image_file::parse;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    fn file(size: [u32; 2], pixel_format: [u32; 7], pixels: &[u8]) -> Vec<u8> {
        let mut words = [0; 32];
        words[..5].copy_from_slice(&[u32::from_le_bytes(*b"DDS "), 124, 0x1007, size[1], size[0]]);
        words[19] = 32;
        words[20..27].copy_from_slice(&pixel_format);
        words.iter().flat_map(|word| word.to_le_bytes()).chain(pixels.iter().copied()).collect()
    }

    fn r5g6b5() -> Vec<u8> {
        file([2, 1], [0x40, 0, 16, 0xF800, 0x07E0, 0x001F, 0], &[0x00, 0xF8, 0xFF, 0x07])
    }

    fn dxt1() -> Vec<u8> {
        file([3, 2], [0x4, u32::from_le_bytes(*b"DXT1"), 0, 0, 0, 0, 0], &[0x00, 0xF8, 0x1F, 0x00, 4, 0, 0, 0])
    }

    #[test]
    fn masks_pick_the_channels() {
        assert_eq!(parse(&r5g6b5()).unwrap().into_raw(), [255, 0, 0, 255, 0, 255, 255, 255]);
    }

    #[test]
    fn a_compressed_image_need_not_fill_its_blocks() {
        let image = parse(&dxt1()).unwrap();
        assert_eq!(image.dimensions(), (3, 2));
        assert_eq!([image[(0, 0)].0, image[(1, 0)].0], [[255, 0, 0, 255], [0, 0, 255, 255]]);
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_damaged_surface_is_refused_or_small(bytes in prop_oneof![damaged(r5g6b5()), damaged(dxt1())]) {
            if let Ok(image) = parse(&bytes) {
                prop_assert!(image.width() * image.height() <= 16);
            }
        }
    }
}
