//! `niebla compare`: measures how two images differ, and writes them side by side with their difference.

use super::options::Options;
use crate::files::{Asset, PendingFile};
use crate::formats::picture;
use crate::view::captions;
use anyhow::Result;
use image::{DynamicImage, Rgb, RgbImage, imageops};
use serde::Serialize;
use std::fmt;
use std::path::{Path, PathBuf};

/// Larger images are shrunk on the sheet, but are measured at full size.
const LONGEST_SIDE: u32 = 2048;
/// A panel this wide has room for its caption.
const NARROWEST_PANEL: u32 = 240;
const GAP: u32 = 4;
const MOST_GAIN: u8 = 32;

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
struct Difference {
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

fn read(path: &Path) -> Result<RgbImage> {
    Ok(DynamicImage::from(Asset::read(path)?.parse(picture::parse)?).into_rgb8())
}

fn resized(picture: RgbImage, (width, height): (u32, u32)) -> RgbImage {
    if picture.dimensions() == (width, height) {
        return picture;
    }
    // A whole-number enlargement repeats pixels, so that the comparison is exact.
    if width % picture.width() == 0 && height % picture.height() == 0 {
        let [across, down] = [width / picture.width(), height / picture.height()];
        return RgbImage::from_fn(width, height, |x, y| picture[(x / across, y / down)]);
    }
    imageops::thumbnail(&picture, width, height)
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    PendingFile::start_apart_from(&arguments.out, &arguments.a)?;
    let file = PendingFile::start_apart_from(&arguments.out, &arguments.b)?;
    let a = read(&arguments.a)?;
    let b = read(&arguments.b)?;
    let named = |path: &Path, picture: &RgbImage| {
        format!("{}\n{} × {}", path.file_name().unwrap_or_default().display(), picture.width(), picture.height())
    };
    let names = [named(&arguments.a, &a), named(&arguments.b, &b)];
    let scaled = a.dimensions() != b.dimensions();
    let b = resized(b, a.dimensions());
    let mut gaps = a.clone();
    gaps.iter_mut().zip(b.iter()).for_each(|(own, other)| *own = own.abs_diff(*other));
    let difference = Difference::of(&gaps, scaled);
    let gain = (255 / difference.largest.max(1)).min(MOST_GAIN);
    gaps.iter_mut().for_each(|gap| *gap *= gain);

    let [first, second] = names;
    let Difference { mean, largest, .. } = &difference;
    let third = format!("Difference × {gain}\nMean {mean:.2}, largest {largest}, of 255");
    let sheet = side_by_side([a, b, gaps], &[first, second + if scaled { ", scaled" } else { "" }, third])?;
    file.finish(&picture::encode_png(&sheet, Vec::new()))?;
    options.print(&difference)
}

fn side_by_side(pictures: [RgbImage; 3], texts: &[String; 3]) -> Result<RgbImage> {
    let (width, height) = pictures[0].dimensions();
    let parts = width.max(height).div_ceil(LONGEST_SIDE);
    let width = width.div_ceil(parts);
    let height = height.div_ceil(parts);
    let panel = width.max(NARROWEST_PANEL);
    let strips = captions(panel, texts)?;
    let mut sheet = RgbImage::from_pixel(3 * panel + 2 * GAP, height + strips[0].height(), Rgb([96; 3]));
    for ((number, picture), strip) in (0..).zip(pictures).zip(&strips) {
        let left = i64::from(number * (panel + GAP));
        imageops::replace(&mut sheet, &resized(picture, (width, height)), left, 0);
        imageops::replace(&mut sheet, strip, left, height.into());
    }
    Ok(sheet)
}

impl Difference {
    fn of(gaps: &RgbImage, scaled: bool) -> Self {
        let mean_power =
            |power| gaps.iter().map(|&gap| u64::from(gap).pow(power)).sum::<u64>() as f64 / gaps.len() as f64;
        let rms = mean_power(2).sqrt();
        let differing = gaps.pixels().filter(|pixel| pixel.0 != [0; 3]).count();
        Self {
            width: gaps.width(),
            height: gaps.height(),
            scaled,
            mean: mean_power(1),
            rms,
            largest: gaps.iter().copied().max().unwrap_or(0),
            psnr: (rms > 0.0).then(|| 20.0 * (255.0 / rms).log10()),
            share_differing: differing as f64 / gaps.pixels().len() as f64,
        }
    }
}

impl fmt::Display for Difference {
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
