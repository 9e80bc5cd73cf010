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

    pub fn png(path: impl Into<String>, picture: impl Into<DynamicImage>) -> Self {
        let mut bytes = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Best, FilterType::Adaptive);
        picture.into().write_with_encoder(encoder).expect("a PNG is written to memory");
        Self::new(path, bytes)
    }
}
