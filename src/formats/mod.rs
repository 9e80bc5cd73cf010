//! Parsers from bytes to plain data, one module for each format. Nothing here opens a file.

pub mod binary;
mod dds;
pub mod demo;
pub mod envelope;
mod error;
mod file_kind;
pub mod grid;
pub mod image_file;
pub mod lvl;
pub mod map;
pub mod md2;
pub mod midi;
pub mod mod_file;
pub mod mtl;
pub mod mwm;
pub mod nlv;
pub mod obj;
mod packed_image;
pub mod riff;
pub mod text;
pub mod wad;

pub use error::{FileLocation, FormatError};
pub use file_kind::FileKind;
pub use packed_image::{PackedImage, Palette};
