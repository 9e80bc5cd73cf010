//! Parsers from bytes to plain data, one module for each format. Nothing here opens a file.

mod dds;
pub mod demo;
pub mod envelope;
mod error;
pub mod grid;
mod kind;
pub mod lvl;
pub mod map;
pub mod md2;
pub mod midi;
pub mod mtl;
pub mod mwm;
pub mod nlv;
pub mod obj;
pub mod picture;
pub mod reader;
pub mod riff;
mod stowed;
pub mod text;
pub mod wad;

pub use error::{FormatError, Place};
pub use kind::Kind;
pub use stowed::{Palette, Stowed};
