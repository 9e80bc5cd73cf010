//! Colour quantisation: finds the 256 colours that suit an image best, which makes its file a third smaller.

use image::RgbImage;
use std::collections::BTreeMap;

const MAX_COLOURS: usize = 256;
const K_MEANS_PASSES: usize = 4;

/// A colour, and how many pixels have it.
type ColourCount = ([u8; 3], u64);

fn mean(group: &[ColourCount]) -> [u8; 3] {
    let total: u64 = group.iter().map(|entry| entry.1).sum();
    [0, 1, 2].map(|channel| {
        ((group.iter().map(|(colour, count)| u64::from(colour[channel]) * count).sum::<u64>() + total / 2) / total)
            as u8
    })
}

fn squared_difference(a: u8, b: u8) -> u64 {
    u64::from(a.abs_diff(b)).pow(2)
}

/// The sum of the squared errors in the channel that has the most, and that channel.
fn worst_channel_error(group: &[ColourCount]) -> (u64, usize) {
    let middle = mean(group);
    let error = |channel: usize| {
        group.iter().map(|(colour, count)| squared_difference(colour[channel], middle[channel]) * count).sum()
    };
    (0..3).map(|channel| (error(channel), channel)).max().unwrap_or_default()
}

fn nearest(palette: &[[u8; 3]], colour: [u8; 3]) -> usize {
    (0..palette.len())
        .min_by_key(|&index| {
            (0..3).map(|channel| squared_difference(palette[index][channel], colour[channel])).sum::<u64>()
        })
        .unwrap_or(0)
}

/// The palette, and each pixel's index in it.
pub fn quantise(image: &RgbImage) -> (Vec<[u8; 3]>, Vec<u8>) {
    let mut counts = BTreeMap::new();
    image.pixels().for_each(|pixel| *counts.entry(pixel.0).or_insert(0) += 1);
    let histogram: Vec<ColourCount> = counts.into_iter().collect();
    let mut groups = vec![(worst_channel_error(&histogram), histogram.clone())];
    while groups.len() < MAX_COLOURS && groups[groups.len() - 1].0.0 > 0 {
        let Some(((_, channel), widest)) = groups.pop() else { break };
        let middle = mean(&widest)[channel];
        let top = widest.iter().map(|entry| entry.0[channel]).max().unwrap_or(0);
        let halves: (Vec<_>, Vec<_>) = widest.into_iter().partition(|entry| entry.0[channel] <= middle.min(top - 1));
        groups.extend([halves.0, halves.1].map(|half| (worst_channel_error(&half), half)));
        groups.sort_by_key(|group| group.0);
    }
    let mut palette: Vec<_> = groups.iter().map(|group| mean(&group.1)).collect();
    for _ in 0..K_MEANS_PASSES {
        let mut groups = vec![Vec::new(); palette.len()];
        histogram.iter().for_each(|&entry| groups[nearest(&palette, entry.0)].push(entry));
        palette = groups.iter().filter(|group| !group.is_empty()).map(|group| mean(group)).collect();
    }
    let index_by_colour: BTreeMap<_, _> =
        histogram.iter().map(|&(colour, _)| (colour, nearest(&palette, colour) as u8)).collect();
    (palette, image.pixels().map(|pixel| index_by_colour[&pixel.0]).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_image_of_few_colours_is_kept_exactly_and_one_of_many_nearly() {
        for (side, worst) in [(16, 0), (64, 3)] {
            let source = RgbImage::from_fn(side, side, |x, y| image::Rgb([x as u8, y as u8, 9]));
            let (palette, indices) = quantise(&source);
            let errors = source.pixels().zip(indices).flat_map(|(pixel, index)| {
                [0, 1, 2].map(|channel| pixel[channel].abs_diff(palette[usize::from(index)][channel]))
            });
            assert!(errors.max() <= Some(worst));
        }
    }
}
