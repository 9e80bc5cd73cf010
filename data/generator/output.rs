//! A generated file, and the encoding of pictures.

use image::DynamicImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

pub struct Asset {
    /// From the `data` folder, with forward slashes.
    pub path: String,
    pub bytes: Vec<u8>,
}

impl Asset {
    pub fn new(path: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { path: path.into(), bytes }
    }

    /// An opaque texture or skin gets a palette.
    pub fn png(path: impl Into<String>, picture: impl Into<DynamicImage>) -> Self {
        let (mut bytes, picture) = (Vec::new(), picture.into());
        if let Some(texture) = picture.as_rgb8().filter(|picture| picture.width().max(picture.height()) <= 256) {
            let (palette, places) = crate::palette::indexed(texture);
            let mut encoder = png::Encoder::new(&mut bytes, texture.width(), texture.height());
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(palette.as_flattened());
            encoder.set_compression(png::Compression::High);
            encoder.set_filter(png::Filter::NoFilter);
            encoder
                .write_header()
                .and_then(|mut writer| writer.write_image_data(&places))
                .expect("a PNG is written to memory");
            return Self::new(path, bytes);
        }
        let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Best, FilterType::Adaptive);
        picture.write_with_encoder(encoder).expect("a PNG is written to memory");
        Self::new(path, bytes)
    }
}
