//! A generated file, and PNG encoding.

use image::DynamicImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

pub struct Asset {
    /// The path within the `data` folder, with forward slashes.
    pub path: String,
    pub bytes: Vec<u8>,
}

impl Asset {
    pub fn new(path: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { path: path.into(), bytes }
    }

    /// An opaque texture or skin gets a palette, and so does an overlay that is only a shape in one colour.
    pub fn png(path: impl Into<String>, image: impl Into<DynamicImage>) -> Self {
        let mut bytes = Vec::new();
        let image = image.into();
        let texture = image.as_rgb8().filter(|image| image.width().max(image.height()) <= 256);
        let stencil = image.as_rgba8().filter(|image| image.pixels().all(|pixel| pixel.0[..3] == image[(0, 0)].0[..3]));
        let indexed = texture.map(crate::palette::quantise).or_else(|| {
            let colour = stencil?[(0, 0)].0;
            Some((vec![[colour[0], colour[1], colour[2]]; 256], stencil?.pixels().map(|pixel| pixel[3]).collect()))
        });
        if let Some((palette, indices)) = indexed {
            let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(palette.as_flattened());
            if stencil.is_some() {
                encoder.set_trns((0..=255).collect::<Vec<u8>>());
            }
            encoder.set_compression(png::Compression::High);
            encoder.set_filter(png::Filter::NoFilter);
            encoder
                .write_header()
                .and_then(|mut writer| writer.write_image_data(&indices))
                .expect("a PNG is written to memory");
            return Self::new(path, bytes);
        }
        let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Best, FilterType::Adaptive);
        image.write_with_encoder(encoder).expect("a PNG is written to memory");
        Self::new(path, bytes)
    }
}
