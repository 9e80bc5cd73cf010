//! `niebla compare`: measures how two images differ, and writes them side by side with their difference.

use super::options::GlobalOptions;
use crate::files::{Asset, PendingFile};
use crate::formats::image_file;
use crate::view::render_captions;
use anyhow::Result;
use image::{DynamicImage, Rgb, RgbImage, imageops};
use serde::Serialize;
use std::fmt;
use std::path::{Path, PathBuf};

/// Larger images are shrunk on the sheet, but are measured at full size.
const MAX_PANEL_SIDE: u32 = 2048;
/// A panel this wide has room for its caption.
const MIN_PANEL_WIDTH: u32 = 240;
const PANEL_GAP: u32 = 4;
const MAX_GAIN: u8 = 32;

#[derive(clap::Args)]
pub struct Arguments {
    /// A picture, such as an old screenshot
    a: PathBuf,
    /// Another, which is scaled to the first one's size if need be
    b: PathBuf,
    /// Where the sheet goes
    #[arg(long, value_name = "FILE.png", default_value = "comparison.png")]
    out: PathBuf,
}

/// How two images differ. `mean`, `rms` and `largest` are in channel steps, from 0 to 255.
#[derive(Serialize)]
struct ImageDifference {
    width: u32,
    height: u32,
    scaled: bool,
    mean: f64,
    rms: f64,
    largest: u8,
    /// Peak signal-to-noise ratio in decibels. `None` if the images are identical.
    psnr: Option<f64>,
    /// The fraction of pixels that differ, from 0 to 1.
    share_differing: f64,
}

fn read_image(path: &Path) -> Result<RgbImage> {
    Ok(DynamicImage::from(Asset::read(path)?.parse(image_file::parse)?).into_rgb8())
}

fn resized(image: RgbImage, (width, height): (u32, u32)) -> RgbImage {
    if image.dimensions() == (width, height) {
        return image;
    }
    // A whole-number enlargement repeats pixels, so that the comparison is exact.
    if width % image.width() == 0 && height % image.height() == 0 {
        let [across, down] = [width / image.width(), height / image.height()];
        return RgbImage::from_fn(width, height, |x, y| image[(x / across, y / down)]);
    }
    imageops::thumbnail(&image, width, height)
}

pub fn run(arguments: &Arguments, options: &GlobalOptions) -> Result<()> {
    PendingFile::new_unless_input(&arguments.out, &arguments.a)?;
    let file = PendingFile::new_unless_input(&arguments.out, &arguments.b)?;
    let a = read_image(&arguments.a)?;
    let b = read_image(&arguments.b)?;
    let caption = |path: &Path, image: &RgbImage| {
        format!("{}\n{} × {}", path.file_name().unwrap_or_default().display(), image.width(), image.height())
    };
    let names = [caption(&arguments.a, &a), caption(&arguments.b, &b)];
    let scaled = a.dimensions() != b.dimensions();
    let b = resized(b, a.dimensions());
    let mut deltas = a.clone();
    deltas.iter_mut().zip(b.iter()).for_each(|(value, other)| *value = value.abs_diff(*other));
    let difference = ImageDifference::new(&deltas, scaled);
    let gain = (255 / difference.largest.max(1)).min(MAX_GAIN);
    deltas.iter_mut().for_each(|delta| *delta *= gain);

    let [first, second] = names;
    let ImageDifference { mean, largest, .. } = &difference;
    let third = format!("Difference × {gain}\nMean {mean:.2}, largest {largest}, of 255");
    let sheet = side_by_side([a, b, deltas], &[first, second + if scaled { ", scaled" } else { "" }, third])?;
    file.finish(&image_file::encode_for_path(&arguments.out, &sheet, Vec::new()))?;
    options.print(&difference)
}

fn side_by_side(images: [RgbImage; 3], texts: &[String; 3]) -> Result<RgbImage> {
    let (width, height) = images[0].dimensions();
    let divisor = width.max(height).div_ceil(MAX_PANEL_SIDE);
    let width = width.div_ceil(divisor);
    let height = height.div_ceil(divisor);
    let panel = width.max(MIN_PANEL_WIDTH);
    let strips = render_captions(panel, texts)?;
    let mut sheet = RgbImage::from_pixel(3 * panel + 2 * PANEL_GAP, height + strips[0].height(), Rgb([96; 3]));
    for ((index, image), strip) in (0..).zip(images).zip(&strips) {
        let left = i64::from(index * (panel + PANEL_GAP));
        imageops::replace(&mut sheet, &resized(image, (width, height)), left, 0);
        imageops::replace(&mut sheet, strip, left, height.into());
    }
    Ok(sheet)
}

impl ImageDifference {
    fn new(deltas: &RgbImage, scaled: bool) -> Self {
        let mean_power =
            |power| deltas.iter().map(|&delta| u64::from(delta).pow(power)).sum::<u64>() as f64 / deltas.len() as f64;
        let rms = mean_power(2).sqrt();
        let differing = deltas.pixels().filter(|pixel| pixel.0 != [0; 3]).count();
        Self {
            width: deltas.width(),
            height: deltas.height(),
            scaled,
            mean: mean_power(1),
            rms,
            largest: deltas.iter().copied().max().unwrap_or(0),
            psnr: (rms > 0.0).then(|| 20.0 * (255.0 / rms).log10()),
            share_differing: differing as f64 / deltas.pixels().len() as f64,
        }
    }
}

impl fmt::Display for ImageDifference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, mean, rms, largest, share_differing, .. } = *self;
        if self.scaled {
            writeln!(f, "the second picture was scaled to {width} × {height}")?;
        }
        let Some(psnr) = self.psnr else { return write!(f, "no pixel differs") };
        write!(f, "{:.1}% of the pixels differ: by {mean:.2} of 255 on average, ", 100.0 * share_differing)?;
        write!(f, "and {largest} at most; RMS {rms:.2}, PSNR {psnr:.1} dB")
    }
}
