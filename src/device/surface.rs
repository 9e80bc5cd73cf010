//! The size and the pixel format of what a device draws on.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub fn aspect(self) -> f32 {
        self.width as f32 / self.height as f32
    }
}

impl std::str::FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const SIDES: std::ops::RangeInclusive<u32> = 1..=8192;
        let side = |digits: &str| digits.trim().parse().ok().filter(|side| SIDES.contains(side));
        let size =
            text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)));
        size.ok_or_else(|| format!("a size is WxH, each from {} to {}", SIDES.start(), SIDES.end()))
    }
}

/// A picture, and the window that shows it as large as its shape allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub picture: Size,
    pub window: Size,
    pub multisampled: bool,
}

impl Layout {
    pub fn unscaled(size: Size) -> Self {
        Self { picture: size, window: size, multisampled: false }
    }

    /// The picture's left and top in the window, and its size there.
    pub fn placement(self) -> ([u32; 2], Size) {
        let Self { picture, window, .. } = self;
        let shown = if picture.width * window.height > window.width * picture.height {
            Size::new(window.width, (picture.height * window.width / picture.width).max(1))
        } else {
            Size::new((picture.width * window.height / picture.height).max(1), window.height)
        };
        ([(window.width - shown.width) / 2, (window.height - shown.height) / 2], shown)
    }
}

/// In the order that the cascade tries them (S1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
#[value(rename_all = "lower")]
pub enum PixelFormat {
    X8R8G8B8,
    X1R5G5B5,
    R5G6B5,
}

impl PixelFormat {
    pub const ALL: [Self; 3] = [Self::X8R8G8B8, Self::X1R5G5B5, Self::R5G6B5];

    pub fn with_channel_bits(bits: [u8; 3]) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.channel_bits() == bits)
    }

    /// Of red, green and blue.
    pub fn channel_bits(self) -> [u8; 3] {
        match self {
            Self::X8R8G8B8 => [8, 8, 8],
            Self::X1R5G5B5 => [5, 5, 5],
            Self::R5G6B5 => [5, 6, 5],
        }
    }

    pub fn bits_per_pixel(self) -> u8 {
        if self == Self::X8R8G8B8 { 32 } else { 16 }
    }

    /// Best first: some cards need a depth buffer as wide as the colour buffer (S3).
    pub fn depth_choices(self) -> [u8; 3] {
        if self == Self::X8R8G8B8 { [24, 32, 16] } else { [16, 24, 32] }
    }
}

impl fmt::Display for PixelFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scaled_picture_keeps_its_shape_between_bars() {
        let shown_in = |window| Layout { picture: Size::new(640, 480), ..Layout::unscaled(window) }.placement();
        assert_eq!(shown_in(Size::new(1920, 1080)), ([240, 0], Size::new(1440, 1080)));
        assert_eq!(shown_in(Size::new(1280, 1024)), ([0, 32], Size::new(1280, 960)));
    }
}
