//! Helpers that compare images and recognise what is on screen.

use image::{Rgb, RgbImage};

const TILE_SIZE: u32 = 32;

/// Mean absolute channel differences, from 0 to 255: over the whole image, and in its worst tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImageDifference {
    pub mean: f64,
    pub worst_tile: f64,
}

impl ImageDifference {
    pub fn between(a: &RgbImage, b: &RgbImage) -> Self {
        assert_eq!(a.dimensions(), b.dimensions());
        let (width, height) = a.dimensions();
        let mean_over = |left: u32, top: u32, side: u32| {
            let pixels: Vec<_> = (top..height.min(top + side))
                .flat_map(|y| (left..width.min(left + side)).map(move |x| (x, y)))
                .collect();
            let sum: u64 = pixels
                .iter()
                .flat_map(|&at| (0..3).map(move |channel| u64::from(a[at][channel].abs_diff(b[at][channel]))))
                .sum();
            sum as f64 / (3 * pixels.len()) as f64
        };
        let tiles = (0..height)
            .step_by(TILE_SIZE as usize)
            .flat_map(|top| (0..width).step_by(TILE_SIZE as usize).map(move |left| (left, top)));
        Self {
            mean: mean_over(0, 0, width.max(height)),
            worst_tile: tiles.map(|(left, top)| mean_over(left, top, TILE_SIZE)).fold(0.0, f64::max),
        }
    }

    pub fn max(self, other: Self) -> Self {
        Self { mean: self.mean.max(other.mean), worst_tile: self.worst_tile.max(other.worst_tile) }
    }

    /// Whether the difference is small enough for two devices to count as having drawn the same frame.
    pub fn is_small(self, is_16_bit: bool) -> bool {
        let (mean, tile) = if is_16_bit { (8.0, 20.0) } else { (3.0, 12.0) };
        self.mean <= mean && self.worst_tile <= tile
    }
}

pub fn centre(image: &RgbImage) -> [u8; 3] {
    image[(image.width() / 2, image.height() / 2)].0
}

pub fn has_crosshair(image: &RgbImage) -> bool {
    centre(image) == [255, 0, 0]
}

pub fn has_scope(image: &RgbImage) -> bool {
    let width = image.width();
    let middle = image.height() / 2;
    image[(2, middle + 30)].0 == [0; 3] && image[(width / 2 + 30, middle - 30)].0 != [0; 3]
}

/// The y of the middle of a menu's selected row, found by the amber bar at its left.
pub fn selected_menu_row(image: &RgbImage) -> Option<u32> {
    let bar_in = |x: u32| {
        let rows: Vec<_> = (0..image.height()).filter(|&y| image[(x, y)].0 == [255, 180, 40]).collect();
        rows.chunk_by(|a, b| a + 1 == *b).find(|run| run.len() >= 16).map(|run| run[run.len() / 2])
    };
    (0..image.width() / 2).find_map(bar_in)
}

pub fn solid_png(colour: [u8; 3]) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    RgbImage::from_pixel(8, 8, Rgb(colour)).write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

/// The left, top, right and bottom of the pixels that differ by more than rounding.
pub fn changed_area(a: &RgbImage, b: &RgbImage) -> [u32; 4] {
    let changed = a
        .enumerate_pixels()
        .filter(|&(x, y, pixel)| (0..3).any(|channel| pixel[channel].abs_diff(b[(x, y)][channel]) > 1));
    changed.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

/// How many different values red, green and blue each take.
pub fn distinct_channel_values(image: &RgbImage) -> [usize; 3] {
    [0, 1, 2].map(|channel| image.pixels().map(|pixel| pixel[channel]).collect::<std::collections::HashSet<_>>().len())
}
