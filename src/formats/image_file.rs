//! Decodes BMP, JPG, TGA, DDS, PCX and PNG images, detected by their content, and encodes PNG.

use super::binary::u16_at;
use super::{FormatError, dds};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage};
use std::fmt::Display;
use std::io::Cursor;
use std::path::Path;

pub const MAX_IMAGE_SIDE: u32 = 8192;
const PCX_HEADER_BYTES: usize = 128;
/// The most bytes of padding after a row.
const MAX_PCX_ROW_PADDING: usize = 64;
pub const EXTENSIONS: [&str; 7] = ["png", "bmp", "jpg", "jpeg", "tga", "dds", "pcx"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ImageKind {
    Png,
    Bmp,
    Jpeg,
    Tga,
    Dds,
    Pcx,
}

impl ImageKind {
    fn detect(file: &[u8]) -> Option<Self> {
        Some(match file {
            [0x89, b'P', b'N', b'G', ..] => ImageKind::Png,
            [b'B', b'M', ..] => ImageKind::Bmp,
            [0xFF, 0xD8, ..] => ImageKind::Jpeg,
            [b'D', b'D', b'S', b' ', ..] => ImageKind::Dds,
            [0x0A, 0 | 2..=5, 0 | 1, 1 | 2 | 4 | 8, ..] => ImageKind::Pcx,
            // TGA has no signature, only a colour-map flag and a few image types.
            [_, 0 | 1, 1..=3 | 9..=11, ..] => ImageKind::Tga,
            _ => return None,
        })
    }

    /// The format's best compression ratio, which exposes a header that claims too many pixels.
    fn max_pixels_per_byte(self) -> u64 {
        match self {
            ImageKind::Png => 8300,
            ImageKind::Jpeg => 1024,
            ImageKind::Bmp | ImageKind::Pcx => 256,
            ImageKind::Tga => 64,
            ImageKind::Dds => 2,
        }
    }

    fn check_size(self, width: u32, height: u32, file: &[u8]) -> Result<(), FormatError> {
        if width.min(height) == 0 || width.max(height) > MAX_IMAGE_SIDE {
            let cause = format!("the picture is {width} × {height}; each side must be 1 to {MAX_IMAGE_SIDE}");
            return Err(FormatError::whole_file(cause));
        }
        if u64::from(width) * u64::from(height) > file.len() as u64 * self.max_pixels_per_byte() {
            let cause = format!("the file is cut off here, too short for {width} × {height} pixels");
            return Err(FormatError::at_byte(file.len(), cause));
        }
        Ok(())
    }
}

pub fn recognises(file: &[u8]) -> bool {
    ImageKind::detect(file).is_some()
}

pub fn parse(file: &[u8]) -> Result<RgbaImage, FormatError> {
    let kind = ImageKind::detect(file)
        .ok_or_else(|| FormatError::at_byte(0, "this is not a BMP, JPG, TGA, DDS, PCX or PNG picture"))?;
    check_not_truncated(kind, file)?;
    let check_size = |width, height| kind.check_size(width, height, file);
    match kind {
        ImageKind::Png => decode(file, ImageFormat::Png, check_size),
        ImageKind::Bmp => decode(file, ImageFormat::Bmp, check_size),
        ImageKind::Jpeg => decode(file, ImageFormat::Jpeg, check_size),
        ImageKind::Tga => decode(file, ImageFormat::Tga, check_size),
        ImageKind::Dds => dds::parse(file, check_size),
        ImageKind::Pcx => decode_pcx(file, check_size),
    }
}

pub(super) fn decode_error(cause: impl Display) -> FormatError {
    FormatError::whole_file(format!("the picture is damaged or cut off ({})", cause.to_string().trim()))
}

/// The decoders accept a truncated JPEG, PNG or PCX, so the file's end is checked here.
fn check_not_truncated(kind: ImageKind, file: &[u8]) -> Result<(), FormatError> {
    let last = |marker: &[u8]| file.windows(marker.len()).rposition(|window| window == marker);
    let is_complete = match kind {
        // The end marker comes after the last scan's, which a thumbnail's does not.
        ImageKind::Jpeg => last(&[0xFF, 0xD9]) > last(&[0xFF, 0xDA]),
        ImageKind::Png => last(b"IEND").is_some_and(|at| at + 8 <= file.len()),
        // A 256-colour file ends with a marker and the palette.
        ImageKind::Pcx if file[3] == 8 && file.get(65) == Some(&1) => {
            file.len() > PCX_HEADER_BYTES + 769 && file[file.len() - 769] == 12
        }
        _ => true,
    };
    if is_complete { Ok(()) } else { Err(FormatError::at_byte(file.len(), "the picture is cut off here")) }
}

pub(super) fn decode(
    file: &[u8],
    format: ImageFormat,
    check_size: impl Fn(u32, u32) -> Result<(), FormatError>,
) -> Result<RgbaImage, FormatError> {
    let decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(decode_error)?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    Ok(DynamicImage::from_decoder(decoder).map_err(decode_error)?.into_rgba8())
}

fn decode_pcx(file: &[u8], check_size: impl Fn(u32, u32) -> Result<(), FormatError>) -> Result<RgbaImage, FormatError> {
    if file.len() > PCX_HEADER_BYTES && file[3] == 8 && file[65] == 4 {
        return decode_pcx_with_alpha(file, check_size);
    }
    let marked = with_palette_mark(file);
    let mut reader = pcx::Reader::from_mem(marked.as_deref().unwrap_or(file)).map_err(decode_error)?;
    let width = reader.width().into();
    let height = reader.height().into();
    check_size(width, height)?;
    let mut image = RgbImage::new(width, height);
    reader.read_rgb_pixels(&mut image).map_err(decode_error)?;
    Ok(DynamicImage::from(image).into_rgba8())
}

/// Some programs leave out the byte that comes before the palette. Returns `None` unless the pixels are all there without it.
fn with_palette_mark(file: &[u8]) -> Option<Vec<u8>> {
    const MARK: u8 = 12;
    let (start, palette) = file.split_last_chunk::<768>()?;
    let mut code =
        start.get(PCX_HEADER_BYTES..).filter(|_| [file[3], file[65]] == [8, 1] && start.last() != Some(&MARK))?.iter();
    let mut count = 0;
    while let Some(&byte) = code.next() {
        count += if byte >= 192 && file[2] == 1 { code.next().map_or(0, |_| usize::from(byte - 192)) } else { 1 };
    }
    let all_but_last_row =
        usize::from(u16_at(file, 10).saturating_sub(u16_at(file, 6))) * usize::from(u16_at(file, 66));
    (count > all_but_last_row).then(|| [start, &[MARK], palette].concat())
}

/// The pcx crate reads no fourth plane. A byte of 192 or more is a count, less 192, for the next.
fn decode_pcx_with_alpha(
    file: &[u8],
    check_size: impl Fn(u32, u32) -> Result<(), FormatError>,
) -> Result<RgbaImage, FormatError> {
    let side = |at| (u32::from(u16_at(file, at + 4)) + 1).saturating_sub(u16_at(file, at).into());
    let width = side(4);
    let height = side(6);
    let stride = usize::from(u16_at(file, 66));
    check_size(width, height)?;
    if !(width as usize..=width as usize + MAX_PCX_ROW_PADDING).contains(&stride) {
        return Err(FormatError::at_byte(66, format!("a row of {width} pixels cannot be {stride} bytes")));
    }
    let mut code = file[PCX_HEADER_BYTES..].iter().copied();
    let mut planes = Vec::new();
    while planes.len() < 4 * stride * height as usize {
        let run = code.next().and_then(|byte| {
            if byte >= 192 && file[2] == 1 { Some((code.next()?, byte - 192)) } else { Some((byte, 1)) }
        });
        let (value, count) = run.ok_or_else(|| FormatError::at_byte(file.len(), "the picture is cut off here"))?;
        planes.extend(std::iter::repeat_n(value, count.into()));
    }
    Ok(RgbaImage::from_fn(width, height, |x, y| {
        image::Rgba([0, 1, 2, 3].map(|plane| planes[(4 * y as usize + plane) * stride + x as usize]))
    }))
}

/// A PNG's text chunks, each a keyword and its text.
pub type PngText = Vec<(String, String)>;

/// Encodes in the format that the path's extension names, or else as a PNG. Only a PNG keeps the text.
pub fn encode_for_path(path: &Path, image: &RgbImage, text_chunks: PngText) -> Vec<u8> {
    const JPEG_QUALITY: u8 = 92;
    let mut file = Cursor::new(Vec::new());
    let written = match ImageFormat::from_path(path) {
        Ok(ImageFormat::Jpeg) => image.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY)),
        Ok(format @ (ImageFormat::Bmp | ImageFormat::Tga)) => image.write_to(&mut file, format),
        _ => return encode_png(image, text_chunks),
    };
    written.expect("an RGB picture encodes into memory");
    file.into_inner()
}

pub fn encode_png(image: &RgbImage, text_chunks: PngText) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    let encode = || {
        for (keyword, text) in text_chunks {
            if text.is_ascii() { encoder.add_text_chunk(keyword, text) } else { encoder.add_itxt_chunk(keyword, text) }?
        }
        encoder.write_header()?.write_image_data(image)
    };
    encode().expect("an RGB picture encodes into memory");
    file
}

/// Reads the uncompressed text chunks that come before the pixels. A file that is not a PNG has none.
pub fn read_png_text(file: &[u8]) -> PngText {
    let Ok(reader) = png::Decoder::new(Cursor::new(file)).read_info() else { return PngText::new() };
    let latin1 = reader.info().uncompressed_latin1_text.iter().map(|chunk| (chunk.keyword.clone(), chunk.text.clone()));
    let plain = reader.info().utf8_text.iter().filter(|chunk| !chunk.compressed);
    latin1.chain(plain.filter_map(|chunk| Some((chunk.keyword.clone(), chunk.get_text().ok()?)))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{damaged, seeded};
    use proptest::prelude::*;

    fn gradient(format: ImageFormat) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        RgbImage::from_fn(9, 5, |x, y| image::Rgb([x as u8 * 20, y as u8 * 40, 90]))
            .write_to(&mut file, format)
            .unwrap();
        file.into_inner()
    }

    const WRITABLE: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Tga, ImageFormat::Jpeg];

    #[test]
    fn each_format_is_known_by_its_content_and_refused_when_cut() {
        for format in WRITABLE {
            let file = gradient(format);
            let [red, green, ..] = parse(&file).unwrap().get_pixel(4, 2).0;
            assert!(red.abs_diff(80) < 8 && green.abs_diff(80) < 8, "{format:?}");
            for length in 0..file.len() - 4 {
                assert!(parse(&file[..length]).is_err(), "{format:?} cut to {length}");
            }
        }
    }

    #[test]
    fn a_pcx_may_have_a_plane_of_alpha() {
        let mut file =
            [&[10, 5, 1, 8, 0, 0, 0, 0, 1, 0, 0, 0][..], &[0; 116], &[194, 200, 1, 2, 3, 4, 0, 193, 255]].concat();
        file[65..67].copy_from_slice(&[4, 2]);
        assert_eq!(parse(&file).unwrap().into_raw(), [200, 1, 3, 0, 200, 2, 4, 255]);
    }

    #[test]
    fn a_header_that_claims_too_much_is_refused() {
        let mut file = gradient(ImageFormat::Tga);
        file[12..16].copy_from_slice(&[0x00, 0x20, 0x00, 0x20]);
        assert!(parse(&file).unwrap_err().cause.ends_with("too short for 8192 × 8192 pixels"));
        file[12] = 1;
        assert!(parse(&file).unwrap_err().cause.ends_with("each side must be 1 to 8192"));
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn a_damaged_image_is_refused_or_has_pixels(
            bytes in prop::sample::select(&WRITABLE[..]).prop_flat_map(|format| damaged(gradient(format))),
        ) {
            if let Ok(image) = parse(&bytes) {
                prop_assert!(image.width() > 0 && image.height() > 0);
            }
        }
    }
}
