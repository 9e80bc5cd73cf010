//! The size and the pixel format of what a device draws on.

use crate::named::{Named, named};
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

/// The image's aspect ratio.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aspect {
    #[default]
    Window,
    FourByThree,
    Square,
}

named!(Aspect { Window => "window", FourByThree => "4:3", Square => "1:1" });

impl Aspect {
    /// The largest size of this aspect ratio that fits in `size`.
    pub fn largest_within(self, size: Size) -> Size {
        let Size { width, height } = size;
        let steps = (width / 4).min(height / 3);
        match self {
            Self::FourByThree if steps > 0 => Size::new(4 * steps, 3 * steps),
            Self::Square => Size::new(width.min(height), width.min(height)),
            _ => size,
        }
    }
}

/// The size of the rendered image, and of the window that shows it as large as its aspect ratio allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SurfaceLayout {
    pub render_size: Size,
    pub window_size: Size,
    pub multisampled: bool,
    /// Whether the image is enlarged only by a whole number, so that all its pixels stay one size.
    pub is_integer_scaled: bool,
}

impl SurfaceLayout {
    /// `render_scale` is the fraction of each side of `requested` that is really drawn.
    pub fn new(requested: Size, render_scale: f32, aspect: Aspect, window_size: Size) -> Self {
        let Size { width, height } = aspect.largest_within(requested);
        // Below this scale, menus could not be read.
        let min_scale = (240.0 / height as f32).max(320.0 / width as f32).min(1.0);
        let render_size = if aspect == Aspect::Window {
            let render_scale = render_scale.max(min_scale).min(1.0);
            Size::new((width as f32 * render_scale).round() as u32, (height as f32 * render_scale).round() as u32)
        } else {
            let divisor = (1.0 / render_scale).round().min(1.0 / min_scale).max(1.0) as u32;
            aspect.largest_within(Size::new(width / divisor, height / divisor))
        };
        let is_integer_scaled = aspect != Aspect::Window && render_size != window_size;
        Self { render_size, window_size, multisampled: false, is_integer_scaled }
    }

    pub fn unscaled(size: Size) -> Self {
        Self { render_size: size, window_size: size, multisampled: false, is_integer_scaled: false }
    }

    /// The image's left and top in the window, and its size there.
    pub fn viewport(self) -> ([u32; 2], Size) {
        let Self { render_size, window_size, .. } = self;
        let factor = (window_size.width / render_size.width).min(window_size.height / render_size.height);
        let shown = if self.is_integer_scaled && factor > 0 {
            Size::new(factor * render_size.width, factor * render_size.height)
        } else if render_size.width * window_size.height > window_size.width * render_size.height {
            Size::new(window_size.width, (render_size.height * window_size.width / render_size.width).max(1))
        } else {
            Size::new((render_size.width * window_size.height / render_size.height).max(1), window_size.height)
        };
        ([(window_size.width - shown.width) / 2, (window_size.height - shown.height) / 2], shown)
    }
}

/// The colour buffer formats, in the order that the cascade tries them (S1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PixelFormat {
    X8R8G8B8,
    X1R5G5B5,
    R5G6B5,
}

named!(PixelFormat { X8R8G8B8 => "x8r8g8b8", X1R5G5B5 => "x1r5g5b5", R5G6B5 => "r5g6b5" });

impl PixelFormat {
    pub const ALL: [Self; 3] = [Self::X8R8G8B8, Self::X1R5G5B5, Self::R5G6B5];

    pub fn from_channel_bits(bits: [u8; 3]) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.channel_bits() == bits)
    }

    /// The bits of red, green and blue.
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

    /// Depth buffer widths in bits, best first: some cards need a depth buffer as wide as the colour buffer (S3).
    pub fn depth_choices(self) -> [u8; 3] {
        if self == Self::X8R8G8B8 { [24, 32, 16] } else { [16, 24, 32] }
    }
}

impl fmt::Display for PixelFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scaled_image_keeps_its_shape_between_bars() {
        let shown_in =
            |window| SurfaceLayout { render_size: Size::new(640, 480), ..SurfaceLayout::unscaled(window) }.viewport();
        assert_eq!(shown_in(Size::new(1920, 1080)), ([240, 0], Size::new(1440, 1080)));
        assert_eq!(shown_in(Size::new(1280, 1024)), ([0, 32], Size::new(1280, 960)));
    }

    #[test]
    fn a_fixed_shape_gets_bars_and_whole_pixels() {
        let vga = Size::new(640, 480);
        let wide = Size::new(1920, 1080);
        let shown = |drawn, fraction, aspect| {
            let layout = SurfaceLayout::new(drawn, fraction, aspect, wide);
            (layout.render_size, layout.viewport())
        };
        assert_eq!(shown(vga, 1.0, Aspect::Window), (vga, ([240, 0], Size::new(1440, 1080))));
        assert_eq!(shown(vga, 1.0, Aspect::FourByThree), (vga, ([320, 60], Size::new(1280, 960))));
        assert_eq!(shown(vga, 1.0, Aspect::Square), (Size::new(480, 480), ([480, 60], Size::new(960, 960))));
        assert_eq!(shown(wide, 0.45, Aspect::FourByThree), (Size::new(720, 540), ([240, 0], Size::new(1440, 1080))));
    }
}
